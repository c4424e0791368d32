//! One interaction, from the gateway's event to its answer.

mod button_id;
mod call;
mod dispatch;
mod halt;
mod options;
mod responder;

pub(super) use button_id::{UnknownButton, buttons};
pub(super) use call::{Pressed, lacking_for_threads, Call};
pub(super) use dispatch::{Dispatcher};
pub(super) use halt::{Handled, Halt};
pub(super) use options::{choices, game_number, own_games, named_game, game_choices, Context, visible_games, named_person};
pub(super) use responder::{Sent};
