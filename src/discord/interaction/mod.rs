//! One interaction, from the gateway's event to its answer.

mod button_id;
mod call;
mod dispatch;
mod halt;
mod keys;
mod options;
mod permissions;
mod responder;

pub(super) use button_id::{UnknownButton, buttons};
pub(super) use call::{Authority, Call, Pressed};
pub(super) use dispatch::Dispatcher;
pub(super) use halt::{Halt, Handled};
pub(super) use keys::{GameKey, OfferKey, ReviewKey, TournamentKey, TurnKey};
pub(super) use options::{
    Context, Suggestions, choice_parameter, choices, clocks, game_choices, game_number,
    named_clock, named_game, named_person, named_position, own_games, visible_games,
};
pub(super) use permissions::lacking;
pub(super) use responder::Sent;
