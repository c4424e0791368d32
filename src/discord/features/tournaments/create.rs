//! `/morris-tournament create` and `edit`: from the organiser's options to a plan and its card.

use super::choosing::{named_or_only_open, open_tournaments};
use super::starts::{start_time, start_times};
use crate::discord::interaction::{Authority, Call, Context, Halt, Handled, clocks, named_clock};
use crate::game::{Refusal, Terms, TimeControl};
use crate::i18n::say;
use crate::morris::Variant;
use crate::service::Request;
use crate::store::{Post, Role};
use crate::tournament::{Amendment, Format, Plan, Tournament};

const USUAL_CLOCK: TimeControl = TimeControl::Minutes { minutes: 5, increment: 3 };
const USUAL_MINUTES: u16 = 30;
// The commands' attributes repeat these for Discord, since they take literals only.
const LONGEST_NAME: usize = 60;
const MOST_ROUNDS: u16 = 20;
const MOST_MINUTES: u16 = 720;

#[derive(Clone, Copy, poise::ChoiceParameter)]
enum FormatChoice {
    Swiss,
    #[name = "Round robin"]
    RoundRobin,
    Arena,
    Knockout,
    #[name = "Double round robin"]
    DoubleRoundRobin,
}

/// The options that `create` and `edit` share, as they were given.
struct Typed {
    name: Option<String>,
    starts: Option<String>,
    clock: Option<String>,
    rounds: Option<u16>,
    minutes: Option<u16>,
}

#[poise::command(slash_command)]
#[expect(clippy::too_many_arguments, reason = "each is an option of the command")]
pub(super) async fn create(
    context: Context<'_>,
    #[max_length = 60] name: String,
    format: Option<FormatChoice>,
    #[autocomplete = "clocks"] clock: Option<String>,
    #[min = 1]
    #[max = 20]
    rounds: Option<u16>,
    #[min = 1]
    #[max = 720]
    minutes: Option<u16>,
    #[autocomplete = "start_times"] starts: Option<String>,
    rated: Option<bool>,
    variant: Option<Variant>,
) -> Handled {
    let (call, language) = (context.data(), context.data().language);
    let guild = call.server_as(Authority::Organiser)?;
    let format = match format {
        None | Some(FormatChoice::Swiss) => Format::Swiss { rounds },
        Some(FormatChoice::RoundRobin) => Format::RoundRobin { is_double: false },
        Some(FormatChoice::DoubleRoundRobin) => Format::RoundRobin { is_double: true },
        Some(FormatChoice::Arena) => Format::Arena { minutes: minutes.unwrap_or(USUAL_MINUTES) },
        Some(FormatChoice::Knockout) => Format::Knockout,
    };
    let typed = Typed { name: Some(name), starts, clock, rounds, minutes };
    let Amendment { name, starts_at, clock, .. } = read(call, format, typed).await?;
    if !call.access.send {
        return Err(Refusal::CannotPost.into());
    }
    let terms = Terms { clock: clock.or(Some(USUAL_CLOCK)), rated: rated.unwrap_or(false) };
    let (name, variant) = (name.unwrap_or_default(), variant.unwrap_or_default());
    let theme = call.preferences().await?.theme;
    let plan = Plan { name, format, variant, theme, terms, starts_at };
    let new = Tournament {
        is_private: call.is_in_private_thread,
        ..Tournament::new(plan, guild, call.viewpoint.place.channel, call.place_locale().await)
    };
    // With the token stored, a crash just after the answer still finds the card again.
    let card = Post { token: Some(call.responder.token()), ..call.unsent_post(Role::Card(0)) };
    let id = call.service().create_tournament(call.caller(), call.viewpoint, new, card).await?;
    call.show_card(id).await?;

    if !call.lacks_for_threads.is_empty() {
        let permissions = call.lacks_for_threads.join(", ");
        call.say(say!(language, "settings-threads-lack", permissions)).await?;
    }
    Ok(())
}

#[poise::command(slash_command)]
pub(super) async fn edit(
    context: Context<'_>,
    #[autocomplete = "open_tournaments"] tournament: Option<String>,
    #[max_length = 60] name: Option<String>,
    #[autocomplete = "start_times"] starts: Option<String>,
    #[autocomplete = "clocks"] clock: Option<String>,
    #[min = 1]
    #[max = 20]
    rounds: Option<u16>,
    #[min = 1]
    #[max = 720]
    minutes: Option<u16>,
) -> Handled {
    let call = context.data();
    let tournament = named_or_only_open(call, tournament).await?;
    let typed = Typed { name, starts, clock, rounds, minutes };
    let amendment = read(call, tournament.plan.format, typed).await?;
    if amendment == Amendment::default() {
        return Err(Halt::Told(say!(call.language, "refused-nothing-to-edit")));
    }
    let after = super::request(call, tournament.id, Request::Amend(amendment)).await?;
    let mut copy = super::own_copy(call, &after, 0);
    copy.text = format!("{}\n{}", say!(call.language, "tournament-edited"), copy.text);
    call.tell(&copy).await
}

/// An option that the format has no use for is refused.
async fn read(call: &Call, format: Format, typed: Typed) -> Handled<Amendment> {
    let (language, Typed { name, starts, clock, rounds, minutes }) = (call.language, typed);
    let tidy = |name: String| {
        Vec::from_iter(name.replace(char::is_control, " ").split_whitespace()).join(" ")
    };
    let (name, clock) = (name.map(tidy), clock.map(|typed| named_clock(call, &typed)).transpose()?);
    let starts_at = match starts {
        Some(typed) => Some(start_time(call, &typed).await?),
        None => None,
    };
    let fits = |number: Option<u16>, applies: bool, most: u16| {
        number.is_none_or(|number| applies && (1..=most).contains(&number))
    };
    let is_slow = clock.is_some() && !Terms { clock, rated: false }.is_quick();
    let is_bad_name = |name: &String| !(1..=LONGEST_NAME).contains(&name.chars().count());
    Err(Halt::Told(if name.as_ref().is_some_and(is_bad_name) {
        say!(language, "refused-tournament-name", most = LONGEST_NAME)
    } else if !fits(rounds, format.is_swiss(), MOST_ROUNDS) {
        say!(language, "refused-rounds", most = MOST_ROUNDS)
    } else if !fits(minutes, format.is_arena(), MOST_MINUTES) {
        say!(language, "refused-minutes", most = MOST_MINUTES)
    } else if format.is_arena() && is_slow {
        say!(language, "refused-slow-arena")
    } else {
        return Ok(Amendment { name, starts_at, clock, rounds, minutes });
    }))
}
