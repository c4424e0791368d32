//! The messages that the painter keeps up to date and that features share. Views are pure functions.

mod announcements;
mod buttons;
mod card;
mod challenge;
mod clock;
mod keypad;
mod names;
mod notices;
mod packed;
mod position;
mod results;
mod scene;
mod standing;
mod view;

#[cfg(test)]
mod tests;

pub(super) use announcements::{bye_ping, podium, start_ping};
pub(super) use buttons::{
    AnswerButton, ChallengeButton, CheckInButton, FinalButton, Key, KeyButton, MenuButton,
    ReviewButton, TournamentButton,
};
pub(super) use card::{card, needs, standings};
pub(super) use challenge::challenge;
pub(super) use clock::time_control;
pub(super) use keypad::usable_keys;
pub(super) use names::{caption, dated_caption, ending, in_order, link, name, result};
pub(super) use notices::{
    news, offer_closed, open_offer, reminder, reminder_with_board, with_link,
};
pub(super) use packed::Packed;
pub(super) use position::{advice, alt_text, keypad, picture, step_of_line, task, told};
pub(super) use results::crosstable_csv;
pub(super) use scene::{drawn_name, marked_rating, scene};
pub(super) use view::{Look, board, moved, one_line, snapshot};

/// A line through two points shows nothing that a sentence does not.
pub(super) const FEWEST_CHART_POINTS: usize = 3;
