//! The messages that the painter keeps up to date and that features share. Views are pure functions.

mod buttons;
mod challenge;
mod clock;
mod keypad;
mod names;
mod notices;
mod position;
mod view;

#[cfg(test)]
mod tests;

pub(super) use buttons::{MenuButton, AnswerButton, KeyButton, ChallengeButton, ReviewButton, Key};
pub(super) use challenge::{challenge};
pub(super) use clock::{time_control};
pub(super) use keypad::{keys};
pub(super) use names::{caption, in_order, name, ending, link};
pub(super) use notices::{news, offer_closed, open_offer, reminder};
pub(super) use position::{notes, picture, task, with_draft, alt_text, advice};
pub(super) use view::{board, marked_rating, Look, scene, snapshot, moved, one_line};
