//! Options that several commands take, above all `game`: the one named, else the only one that fits,
//! else the bot asks. Autocomplete cannot be deferred, so it only reads, and suggests nothing when it fails.

use std::fmt::Display;

use serenity::all::{AutocompleteChoice, CreateAutocompleteResponse, User};

use super::call::{Call, person};
use super::halt::{Halt, Handled};
use crate::discord::board::{caption, dated_caption, time_control};
use crate::discord::content::{Button, Content, LONGEST_CHOICE, MOST_CHOICES, clip, length};
use crate::game::{Game, GameId, Person, Refusal, TimeControl};
use crate::i18n::{Language, say};
use crate::morris::{Level, Position, Variant, read_position};
use crate::service::Wanted;

pub(crate) type Context<'a> = poise::Context<'a, Call, Halt>;
pub(crate) type Suggestions = CreateAutocompleteResponse;

const LONGEST_ID: usize = 100;

/// Someone named in an option, under their name in this server.
pub(crate) fn named_person(context: Context<'_>, user: &User) -> Person {
    let poise::Context::Application(context) = context else { return person(user, None) };
    let member = context.interaction.data.resolved.members.get(&user.id);
    person(user, member.and_then(|member| member.nick.as_deref()))
}

/// Reads `12`, `#12`, or a suggestion's label, which some clients send in place of its value.
pub(crate) fn game_number(typed: &str) -> Option<GameId> {
    let number = typed.trim_start().trim_start_matches(['#', '＃']).split_whitespace().next()?;
    number.trim_end_matches('.').parse().ok().map(GameId)
}

pub(crate) fn named_game(call: &Call, typed: &str) -> Handled<GameId> {
    game_number(typed).ok_or_else(|| Halt::Told(say!(call.language, "refused-not-a-game-number")))
}

/// Makes a type a choice among `$all`. poise's derive would tie the rules of the game to Discord.
macro_rules! choice_parameter {
    ($type:ty, $all:expr, $name:expr) => {
        impl poise::ChoiceParameter for $type {
            fn list() -> std::borrow::Cow<'static, [poise::CommandParameterChoice]> {
                let choice = |choice: Self| poise::CommandParameterChoice {
                    name: $name(choice).into(),
                    localizations: Vec::new().into(),
                    __non_exhaustive: (),
                };
                $all.into_iter().map(choice).collect()
            }

            fn from_index(index: usize) -> Option<Self> {
                $all.into_iter().nth(index)
            }

            fn from_name(name: &str) -> Option<Self> {
                $all.into_iter().find(|&choice| $name(choice) == name)
            }

            fn name(&self) -> &'static str {
                $name(*self)
            }

            fn localized_name(&self, _locale: &str) -> Option<&'static str> {
                None
            }
        }
    };
}

pub(crate) use choice_parameter;

choice_parameter!(Level, Level::OFFERED, Level::name);
choice_parameter!(Variant, Variant::ALL, Variant::name);

/// The `variant` and `position` options. Left out, they are Standard and the empty board.
pub(crate) fn named_position(
    call: &Call,
    variant: Option<Variant>,
    typed: Option<String>,
) -> Handled<Position> {
    let variant = variant.unwrap_or_default();
    let read = typed.map_or(Ok(Position::start(variant)), |typed| read_position(variant, &typed));
    read.map_err(|error| Halt::Told(call.language.bad_position(variant, error)))
}

impl Call {
    /// The game that a command means. If several fit, the person is asked, with a `button` for each.
    pub(crate) async fn choose_game<B: Display>(
        &self,
        named: Option<String>,
        wanted: Wanted,
        button: impl Fn(&Game) -> B,
    ) -> Handled<Game> {
        if let Some(typed) = named {
            return self.visible_game(named_game(self, &typed)?).await;
        }
        let mut games = self.service().games_that_fit(self.viewpoint, wanted).await?;
        match games.len() {
            0 => Err(Halt::Told(match wanted {
                Wanted::Reviewable => say!(self.language, "review-no-game"),
                Wanted::Board(_) => say!(self.language, "no-game-to-show"),
                Wanted::LiveOrPast => say!(self.language, "no-game-to-look-back-on"),
                Wanted::Live | Wanted::OwnTurn | Wanted::AgainstComputer => {
                    say!(self.language, "no-game-of-yours")
                }
            })),
            _ if wanted == Wanted::OwnTurn && !games[0].awaits(self.user()) => {
                Err(Refusal::NotYourTurn.into())
            }
            1 => Ok(games.remove(0)),
            _ => Err(Halt::Asked(which_game(&games, button, self.language).into())),
        }
    }
}

fn which_game<B: Display>(games: &[Game], id: impl Fn(&Game) -> B, language: Language) -> Content {
    let games = || games.iter().take(MOST_CHOICES);
    let mut buttons =
        Vec::from_iter(games().map(|game| Button::grey(id(game), caption(game, language))));
    // A long typed move does not fit in an id. The `game` option still does the job.
    buttons.retain(|button| length(&button.id) <= LONGEST_ID);
    let numbers = Vec::from_iter(games().map(|game| format!("#{}", game.id)));
    Content::text(say!(language, "which-game", games = numbers.join(", "))).with_buttons(buttons)
}

pub(crate) fn choices(choices: impl Iterator<Item = AutocompleteChoice>) -> Suggestions {
    Suggestions::new().set_choices(choices.take(MOST_CHOICES).collect())
}

pub(crate) fn game_choices(context: Context<'_>, games: &[Game], typed: &str) -> Suggestions {
    let typed = typed.trim().to_lowercase();
    let mut offered = std::collections::HashSet::new();
    choices(games.iter().filter_map(|game| {
        let caption = dated_caption(game, context.data().user(), context.data().language);
        let fits = caption.to_lowercase().contains(&typed) && offered.insert(game.id);
        fits.then(|| AutocompleteChoice::new(clip(&caption, LONGEST_CHOICE), game.id.to_string()))
    }))
}

pub(crate) async fn own_games(context: Context<'_>, typed: &str) -> Suggestions {
    let (call, user) = (context.data(), context.data().user());
    let mut games = call.service().read().open_games_of(user).await.unwrap_or_default();
    games.retain(Game::is_live);
    games.sort_by_key(|game| !game.awaits(user));
    game_choices(context, &games, typed)
}

pub(crate) async fn visible_games(context: Context<'_>, typed: &str) -> Suggestions {
    let call = context.data();
    let games = call.service().games_to_suggest(call.viewpoint, game_number(typed)).await;
    game_choices(context, &games.unwrap_or_default(), typed)
}

pub(crate) fn named_clock(call: &Call, typed: &str) -> Handled<TimeControl> {
    typed.parse().map_err(|_| Halt::Told(say!(call.language, "refused-clock")))
}

pub(crate) async fn clocks(context: Context<'_>, typed: &str) -> Suggestions {
    let usual =
        ["5+3", "10+5", "1d", "3d"].into_iter().filter(|usual| usual.starts_with(typed.trim()));
    let mut clocks: Vec<TimeControl> =
        std::iter::once(typed).chain(usual).filter_map(|text| text.parse().ok()).collect();
    clocks.dedup();
    choices(clocks.into_iter().map(|clock| {
        let label = format!("{clock} · {}", time_control(clock, context.data().language));
        AutocompleteChoice::new(label, clock.to_string())
    }))
}
