//! `/morris play`, and the start of any game.

use super::newcomers::offer_to_newcomer;
use crate::discord::board::Packed;
use crate::discord::content::{Button, Content};
use crate::discord::interaction::{Call, Context, Halt, Handled, buttons, named_position};
use crate::discord::painter::Placement;
use crate::endgame::is_in_solution;
use crate::game::{Game, Player, Setup};
use crate::i18n::{Language, say};
use crate::morris::{Color, Level, Position, Variant};
use crate::service::Caller;
use crate::store::{Post, Role};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, poise::ChoiceParameter, strum::Display, strum::EnumString,
)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Side {
    White,
    Black,
    Random,
}

impl Side {
    pub(super) fn of(color: Option<Color>) -> Self {
        match color {
            Some(Color::White) => Self::White,
            Some(Color::Black) => Self::Black,
            None => Self::Random,
        }
    }

    pub(super) fn color(self) -> Option<Color> {
        match self {
            Self::White => Some(Color::White),
            Self::Black => Some(Color::Black),
            Self::Random => None,
        }
    }
}

buttons! {
    pub(super) enum PlayButton {
        Choose { side: Side, private: bool, start: Packed } = "levels",
        Start { level: Level, side: Side, private: bool, start: Packed } = "start",
    }
}

impl PlayButton {
    /// A game as White from the empty board.
    pub(super) fn in_private(level: Level) -> Self {
        Self::Start { level, side: Side::White, private: true, start: Packed::default() }
    }
}

#[poise::command(slash_command)]
pub(super) async fn play(
    context: Context<'_>,
    difficulty: Option<Level>,
    color: Option<Side>,
    private: Option<bool>,
    position: Option<String>,
    variant: Option<Variant>,
) -> Handled {
    let call = context.data();
    let button = PlayButton::Start {
        level: difficulty.unwrap_or(Level::ADAPTIVE),
        side: color.unwrap_or(Side::White),
        private: private.unwrap_or(false),
        start: Packed::at(named_position(call, variant, position)?),
    };
    press(call, button).await
}

pub(super) async fn press(call: &Call, button: PlayButton) -> Handled {
    match button {
        PlayButton::Choose { side, private, start } => {
            offer_levels(call, side, private, start).await
        }
        PlayButton::Start { level, side, private, start } => {
            let setup = setup(call, Player::Computer(level), side.color()).await;
            begin_once(call, Setup { private, start: *start.line().position(), ..setup }).await
        }
    }
}

/// For a game like this one.
pub(super) async fn offer_another_level(call: &Call, game: &Game) -> Handled {
    let side = Side::of(game.computer().map(|(computer, _)| !computer));
    offer_levels(call, side, game.private && !game.quiet, Packed::at(*game.line.start())).await
}

async fn offer_levels(call: &Call, side: Side, private: bool, start: Packed) -> Handled {
    let has_perfect = obstacle(call, Level::Perfect, start.line().position()).await.is_none();
    let plays_it = |it: &Level| has_perfect || !it.traits().needs_solution;
    let mut buttons = Level::OFFERED.into_iter().filter(plays_it).map(|level| {
        let label = say!(call.language, "level", level = level.key());
        Button::blue(PlayButton::Start { level, side, private, start: start.clone() }, label)
    });
    let page = Content::text(say!(call.language, "levels"));
    call.tell(&page.with_buttons(buttons.by_ref().take(4)).with_buttons(buttons)).await
}

/// A double tap, on one level or on two, starts one game.
pub(super) async fn begin_once(call: &Call, setup: Setup) -> Handled {
    let Some(pressed) = call.pressed else { return begin(call, setup).await };
    let (starts, tap) = (&call.app.game_starts, (pressed.message, call.user()));
    if !starts.claim(tap) {
        return Err(Halt::Told(say!(call.language, "refused-double-start")));
    }
    begin(call, setup).await.inspect_err(|_| starts.remove(&tap))
}

/// Why the level cannot play from `start`.
async fn obstacle(call: &Call, level: Level, start: &Position) -> Option<String> {
    let language = call.language;
    if !level.traits().needs_solution {
        None
    } else if !start.variant().is_standard() {
        Some(say!(language, "refused-perfect-in-variant"))
    } else if !call.service().computer.has_solution().await {
        Some(say!(language, "refused-unsolved"))
    } else {
        (!is_in_solution(start)).then(|| say!(language, "position-unsolved"))
    }
}

fn offer_of_expert(setup: &Setup, reason: String, language: Language) -> Halt {
    let (side, private, start) = (Side::of(setup.color), setup.private, Packed::at(setup.start));
    let expert = PlayButton::Start { level: Level::Expert, side, private, start };
    let button = Button::blue(expert, say!(language, "button-play-expert"));
    Halt::Asked(Content::text(reason).with_buttons([button]).into())
}

/// A public, casual game that the caller hosts here.
pub(super) async fn setup(call: &Call, guest: Player, color: Option<Color>) -> Setup {
    let host = Player::Person(call.person.clone());
    Setup { color, ..Setup::new(call.viewpoint.place, call.place_locale().await, host, guest) }
}

/// Creates the game, and answers with its first message.
pub(super) async fn begin(call: &Call, mut setup: Setup) -> Handled {
    if call.is_forced_private && setup.guest.level().is_none() {
        return Err(Halt::Told(say!(call.language, "refused-unseen-challenge")));
    }
    if setup.terms.rated && !call.has_bot {
        return Err(Halt::Told(say!(call.language, "refused-rated-without-bot")));
    }
    if let Some(level) = setup.guest.level() {
        if let Some(reason) = obstacle(call, level, &setup.start).await {
            return Err(offer_of_expert(&setup, reason, call.language));
        } else if !setup.start.is_start() && setup.color != Some(setup.start.turn()) {
            call.service().adviser(call.viewpoint).require_fair(&setup.start).await?;
        }
    }
    setup.private |= call.is_forced_private;

    // With the token stored, a crash just after the answer still finds its message again.
    let board = Post {
        token: Some(call.responder.token()),
        locale: Some(call.locale.clone()),
        ..call.unsent_post(Role::Board)
    };
    // No version tells a press that Discord delivers again from a new one.
    let caller = Caller { command: Some(call.id), ..call.caller() };
    let game = call.service().create(caller, call.viewpoint, setup, board).await?;
    call.service().await_computer(&game).await;
    call.show(game.id, Placement::AtBottom).await?;
    if game.private && game.quiet {
        call.say(call.kept_private().await?).await?;
    } else if call.pressed.is_none() {
        offer_to_newcomer(call, &game).await?;
    }
    Ok(())
}
