//! A match between two players. Pure: time is an argument, and a refusal is a value without wording.

mod action;
mod adaptive;
mod apply;
mod clock;
mod due;
mod fair_play;
mod import;
mod numbers;
mod outcome;
mod player;
mod rating;
mod record;
mod ruling;
mod state;
mod terms;
mod theme;
mod undo_and_rematch;

#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;

use action::Permitted;
pub(crate) use action::{Action, Actor, Refusal, Ruling};
pub(crate) use adaptive::AdaptiveRating;
pub(crate) use due::Timers;
pub(crate) use fair_play::{FairPlay, LiveBoard};
pub(crate) use numbers::{ChannelId, GameId, GuildId, InteractionId, MessageId, UserId};
pub(crate) use numbers::{Moment, Time, TournamentId, Uptime};
pub(crate) use outcome::{Outcome, Reason};
pub(crate) use player::{Alert, Person, Place, Player, Seat, Viewpoint};
pub(crate) use rating::{Rating, RatingChange, ShownRating};
pub(crate) use record::{Annotation, BadMove, Problem, Record, RecordError, read_records};
pub(crate) use record::{DEEPEST_VARIATION, LARGEST_RECORD, MOST_MOVES, MOST_TAGS};
pub(crate) use state::{Event, RatingEffect, Series, Setup, Stamp, Status, Wait};
pub(crate) use state::{Game, Import, Notice, NoticeKind, Offer, OfferKind};
pub(crate) use terms::{Terms, TimeControl, read_span};
pub(crate) use theme::Theme;
