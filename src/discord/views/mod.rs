//! What messages say. Pure functions from a game and a language to [`Content`](super::content::Content).

mod again;
mod board;
mod challenge;
mod clock;
pub(super) mod coach;
mod dialogs;
mod keypad;
mod list;
mod menu;
mod moderation;
mod names;
mod preferences;
mod puzzle;
mod ratings;
mod records;
mod refusal;
mod replay;
mod stats;

#[cfg(test)]
mod tests;

pub(super) use board::{Look, board, moved, scene, snapshot};
pub(super) use clock::{alert, notice, time_control};
pub(super) use dialogs::{confirm_resignation, offer, offer_answered, offer_closed, which_game};
pub(super) use keypad::is_possible;
pub(super) use list::{Listed, game_list};
pub(super) use menu::{capture_list, confirm_move, menu, move_played};
pub(super) use moderation::{line, ruled, server_settings};
pub(super) use names::{caption, link};
pub(super) use preferences::preferences;
pub(super) use puzzle::{PuzzlePage, Stage};
pub(super) use ratings::leaderboard;
pub(super) use records::{bad_record, exported, import_form, imported};
pub(super) use refusal::refusal;
pub(super) use replay::{animation, onlooker_menu, replay};
pub(super) use stats::{Stats, stats};
