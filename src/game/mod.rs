//! A match between two players. Pure: time is an argument, and a refusal is a value without wording.

mod action;
mod due;
mod ids;
mod outcome;
mod player;
mod record;
mod state;

#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;

pub(crate) use action::{Action, Actor, Refusal};
pub(crate) use due::Due;
pub(crate) use ids::{ChannelId, GameId, GuildId, InteractionId, MessageId, Time, UserId};
pub(crate) use outcome::{Outcome, Reason};
pub(crate) use player::{Person, Player, Seat};
pub(crate) use state::{Game, Offer, OfferKind, Place, Played, Setup, Status, Viewpoint};
