//! A match between two players. Pure: time is an argument, and a refusal is a value without wording.

mod action;
mod clock;
mod due;
mod ids;
mod import;
mod outcome;
mod player;
mod rating;
mod record;
mod rematch;
mod ruling;
mod state;
mod time;
mod undo;

#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;

pub(crate) use action::{Action, Actor, Refusal};
pub(crate) use clock::{Terms, TimeControl};
pub(crate) use due::{Notice, NoticeKind, Timers};
pub(crate) use ids::{ChannelId, GameId, GuildId, InteractionId, MessageId, UserId};
pub(crate) use import::Import;
pub(crate) use outcome::{Outcome, Reason};
pub(crate) use player::{Alert, Person, Player, Seat};
pub(crate) use rating::{Rating, RatingChange};
pub(crate) use record::read_records;
pub(crate) use record::{Annotation, BadMove, Mark, Problem, Record, RecordError};
pub(crate) use record::{DEEPEST_VARIATION, LARGEST_RECORD, MOST_MOVES, MOST_TAGS};
pub(crate) use rematch::Series;
pub(crate) use ruling::Ruling;
pub(crate) use state::{Game, Offer, OfferKind, Place, Setup, Stamp, Status, Viewpoint};
pub(crate) use time::{Moment, Time, Uptime};
