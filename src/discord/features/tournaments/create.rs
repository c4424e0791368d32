//! `/morris-tournament create`: from the organiser's options to a plan and its card.

use serenity::all::{AutocompleteChoice, CreateAutocompleteResponse};

use crate::discord::interaction::{
    Authority, Call, Context, Halt, Handled, choices, clocks, lacking_for_threads, named_clock,
};
use crate::game::{Terms, TimeControl};
use crate::i18n::say;
use crate::morris::Variant;
use crate::store::{Post, Role};
use crate::tournament::{Format, LATEST_START_DAYS, Plan, Tournament, read_start};

const USUAL_CLOCK: TimeControl = TimeControl::Minutes { minutes: 5, increment: 3 };
const USUAL_MINUTES: u16 = 30;
// The attributes of `create` repeat these for Discord, since they take literals only.
const LONGEST_NAME: usize = 60;
const MOST_ROUNDS: u16 = 20;
const MOST_MINUTES: u16 = 720;

#[derive(Clone, Copy, poise::ChoiceParameter)]
enum FormatChoice {
    Swiss,
    #[name = "Round robin"]
    RoundRobin,
    Arena,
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
        Some(FormatChoice::RoundRobin) => Format::RoundRobin { rounds: None },
        Some(FormatChoice::Arena) => Format::Arena { minutes: minutes.unwrap_or(USUAL_MINUTES) },
    };
    let start = |typed: String| {
        let unreadable = || Halt::Told(say!(language, "refused-start", days = LATEST_START_DAYS));
        read_start(&typed, call.received_at.time).ok_or_else(unreadable)
    };
    let clock = Some(clock.map_or(Ok(USUAL_CLOCK), |typed| named_clock(call, &typed))?);
    let plan = Plan {
        name: Vec::from_iter(name.replace(char::is_control, " ").split_whitespace()).join(" "),
        format,
        variant: variant.unwrap_or_default(),
        terms: Terms { clock, rated: rated.unwrap_or(false) },
        starts_at: starts.map(start).transpose()?,
    };
    require_sound(call, &plan, rounds, minutes)?;
    let new = Tournament::new(plan, guild, call.viewpoint.place.channel, call.place_locale().await);
    // With the token stored, a crash just after the answer still finds the card again.
    let card = Post { token: Some(call.responder.token()), ..call.unsent_post(Role::Card(0)) };
    let id = call.service().create_tournament(call.caller(), call.viewpoint, new, card).await?;
    call.show_card(id).await?;

    let poise::Context::Application(context) = context else { return Ok(()) };
    let lacking = lacking_for_threads(context.interaction.app_permissions);
    if !lacking.is_empty() {
        call.say(say!(language, "settings-threads-lack", permissions = lacking.join(", "))).await?;
    }
    Ok(())
}

/// `rounds` and `minutes` are as given, since a format that has no use for one refuses it.
fn require_sound(call: &Call, plan: &Plan, rounds: Option<u16>, minutes: Option<u16>) -> Handled {
    let (language, is_quick) = (call.language, plan.terms.is_quick());
    let fits = |number: Option<u16>, applies: bool, most: u16| {
        number.is_none_or(|number| applies && (1..=most).contains(&number))
    };
    Err(Halt::Told(if !(1..=LONGEST_NAME).contains(&plan.name.chars().count()) {
        say!(language, "refused-tournament-name", most = LONGEST_NAME)
    } else if !fits(rounds, plan.format.is_swiss(), MOST_ROUNDS) {
        say!(language, "refused-rounds", most = MOST_ROUNDS)
    } else if !fits(minutes, plan.format.is_arena(), MOST_MINUTES) {
        say!(language, "refused-minutes", most = MOST_MINUTES)
    } else if plan.format.is_arena() && !is_quick {
        say!(language, "refused-slow-arena")
    } else if !call.access.send {
        say!(language, "refused-cannot-post")
    } else {
        return Ok(());
    }))
}

/// Shows how a time is read, since one without an offset is UTC.
async fn start_times(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let now = context.data().received_at.time;
    let texts =
        if typed.trim().is_empty() { vec!["10 min", "30 min", "1 h"] } else { vec![typed.trim()] };
    choices(texts.into_iter().filter(|text| text.len() <= LONGEST_NAME).filter_map(|text| {
        let at = jiff::Timestamp::from_millisecond(read_start(text, now)?.0).ok()?;
        Some(AutocompleteChoice::new(format!("{text} · {} UTC", at.strftime("%F %H:%M")), text))
    }))
}
