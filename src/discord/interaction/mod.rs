//! One interaction, from the gateway's event to its answer.

mod button_id;
mod call;
mod dispatch;
mod halt;
mod keys;
mod options;
mod responder;

pub(super) use button_id::{UnknownButton, buttons};
pub(super) use call::{Authority, Call, Pressed, lacking_for_threads};
pub(super) use dispatch::Dispatcher;
pub(super) use halt::{Halt, Handled};
pub(super) use keys::{GameKey, OfferKey, ReviewKey, TournamentKey, TurnKey};
pub(super) use options::{
    BoardLanguage, Context, choices, clocks, game_choices, game_number, named_clock, named_game,
    named_person, named_position, own_games, visible_games,
};
pub(super) use responder::Sent;
