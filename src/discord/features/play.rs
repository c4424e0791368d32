//! `/morris play`, and the start of any game.

use crate::discord::content::{Button, Content, Style};
use crate::discord::interaction::{Call, Context, Halt, Handled, buttons};
use crate::discord::painter::Placement;
use crate::game::{Player, Setup, Terms};
use crate::i18n::{Language, say};
use crate::morris::{Color, Level};
use crate::store::{Post, Role};

// A choice travels as its index, so these lists are only ever appended to.
#[derive(Clone, Copy, poise::ChoiceParameter)]
pub(super) enum Difficulty {
    Easy,
    Medium,
    Hard,
    Expert,
    Perfect,
}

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
        /// Offered where Perfect cannot be had.
        Expert { side: Side, private: bool } = [_, _, "expert", side, private],
    }
}

#[poise::command(slash_command)]
pub(super) async fn play(
    context: Context<'_>,
    difficulty: Option<Difficulty>,
    color: Option<Side>,
    private: Option<bool>,
) -> Handled {
    let level = match difficulty.unwrap_or(Difficulty::Medium) {
        Difficulty::Easy => Level::Easy,
        Difficulty::Medium => Level::Medium,
        Difficulty::Hard => Level::Hard,
        Difficulty::Expert => Level::Expert,
        Difficulty::Perfect => Level::Perfect,
    };
    start(context.data(), level, color.unwrap_or(Side::White), private.unwrap_or(false)).await
}

pub(super) async fn press(
    call: &Call,
    PlayButton::Expert { side, private }: PlayButton,
) -> Handled {
    start(call, Level::Expert, side, private).await
}

async fn start(call: &Call, level: Level, side: Side, private: bool) -> Handled {
    let setup = setup(call, Player::Computer(level), side.color()).await;
    begin(call, Setup { private, ..setup }).await
}

fn offer_of_expert(setup: &Setup, language: Language) -> Content {
    let sides = [Side::White, Side::Black];
    let side = sides.into_iter().find(|side| side.color() == setup.color).unwrap_or(Side::Random);
    let expert = PlayButton::Expert { side, private: setup.private };
    let button = Button::new(expert, say!(language, "button-play-expert"), Style::Blue);
    Content::text(say!(language, "refused-unsolved")).with_buttons(&[button])
}

/// A public, casual game that the caller hosts here.
pub(super) async fn setup(call: &Call, guest: Player, color: Option<Color>) -> Setup {
    let (place, locale, host) =
        (call.viewpoint.place, call.place_locale().await, Player::Person(call.person.clone()));
    Setup {
        place,
        locale,
        host,
        guest,
        color,
        series: None,
        terms: Terms::default(),
        private: false,
    }
}

/// Creates the game, and answers with its first message.
pub(super) async fn begin(call: &Call, mut setup: Setup) -> Handled {
    if call.is_forced_private && setup.guest.level().is_none() {
        return Err(Halt::Told(say!(call.language, "refused-unseen-challenge")));
    }
    if setup.terms.rated && !call.has_bot {
        return Err(Halt::Told(say!(call.language, "refused-rated-without-bot")));
    }
    if let Some(level) = setup.guest.level()
        && !call.service().offers(level).await
    {
        return call.tell(&offer_of_expert(&setup, call.language)).await;
    }
    setup.private |= call.is_forced_private;

    // With the token stored, a crash just after the answer still finds its message again.
    let board = Post {
        token: Some(call.responder.token()),
        locale: Some(call.locale.clone()),
        ..call.unsent_post(Role::Board)
    };
    let game = call.service().create(call.caller(), setup, board).await?;
    call.service().await_computer(&game).await;
    call.show(game.id, Placement::AtBottom).await?;
    if game.private && game.quiet {
        call.tell(&Content::text(call.kept_private())).await?;
    }
    Ok(())
}
