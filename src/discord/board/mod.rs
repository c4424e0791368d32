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

pub(super) use buttons::{AnswerButton, ChallengeButton, Key, KeyButton, MenuButton, ReviewButton};
pub(super) use challenge::challenge;
pub(super) use clock::time_control;
pub(super) use keypad::keys;
pub(super) use names::{caption, ending, in_order, link, name};
pub(super) use notices::{news, offer_closed, open_offer, reminder};
pub(super) use position::{advice, alt_text, notes, picture, task, with_draft};
pub(super) use view::{Look, board, marked_rating, moved, one_line, scene, snapshot};
