//! The ways into the lessons: their buttons, and the offer that comes with a person's first game.

use super::exercise::Step;
use crate::discord::board::{Key, Packed};
use crate::discord::content::{Button, Content};
use crate::discord::interaction::{Call, Handled, buttons};
use crate::game::Game;
use crate::i18n::{Language, say};
use crate::lessons::{Lesson, Rule, Topic};
use crate::morris::Level;

buttons! {
    pub(super) enum LearnButton {
        Open { lesson: Lesson } = "learn",
        /// In a message of its own.
        Beside { lesson: Lesson } = "learn-beside",
        Key { rule: Rule, line: Packed, key: Key } = "lesson",
        /// In one of a topic's positions, after `turn` of the learner's moves.
        Step { topic: Topic, part: u8, turn: u8, step: Step } = "course",
    }
}

pub(super) fn learn_button(language: Language) -> Button {
    Button::green(LearnButton::Open { lesson: Lesson::FIRST }, say!(language, "button-learn"))
}

/// Not where a clock in minutes would run out meanwhile, nor to someone who chose a strong level.
pub(super) async fn offer_to_newcomer(call: &Call, game: &Game) -> Handled {
    let is_strong =
        matches!(game.computer(), Some((_, Level::Hard | Level::Expert | Level::Perfect)));
    let suits = !is_strong && !game.terms.is_quick();
    if suits && call.service().is_first_game(call.user(), game.id).await {
        let offer = Content::text(say!(call.language, "learn-offer"));
        call.tell(&offer.with_buttons([learn_button(call.language)])).await?;
    }
    Ok(())
}
