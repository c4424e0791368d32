//! A record that someone brought, as a finished match in which nobody has a seat.

use super::{ChannelId, Game, Moment, Outcome, Place, Played, Player, Reason, Record, Setup};
use super::{Status, Terms, Time, Uptime, UserId};
use crate::morris::{Color, Ending, Position, positions};

/// As long as a name in Discord, which is what messages have room for.
const LONGEST_NAME: usize = 32;
/// Unrelated games share openings that are shorter than this.
const TELLING_MOVES: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Import {
    /// The only person who can reach the game.
    pub(crate) by: UserId,
    pub(crate) tags: Vec<(String, String)>,
}

impl Game {
    pub(crate) fn imported(record: Record, by: UserId, locale: String, at: Time) -> Self {
        let player = |tag| {
            let name = record.tag(tag).map(str::trim).filter(|name| !name.is_empty());
            Player::Named(name.unwrap_or("?").chars().take(LONGEST_NAME).collect())
        };
        let setup = Setup {
            place: Place { guild: None, channel: ChannelId::default() },
            locale,
            host: player("White"),
            guest: player("Black"),
            color: Some(Color::White),
            series: None,
            terms: Terms::default(),
        };
        let position = positions(&record.moves).pop().unwrap_or(Position::START);
        Self {
            status: Status::Over(outcome(record.score, &position)),
            moves: record.moves.iter().map(|&mv| Played { mv, at, clock_left: None }).collect(),
            position,
            import: Some(Import { by, tags: record.tags }),
            ..Self::new(setup, 0, Moment { time: at, uptime: Uptime(0) })
        }
    }

    /// Whether this import would tell about `other`, an unfinished game between people.
    pub(crate) fn mirrors(&self, other: &Self) -> bool {
        let shared = self.moves.len().min(other.moves.len());
        self.import.is_some()
            && other.is_live()
            && other.computer().is_none()
            && (shared >= TELLING_MOVES || self.moves.len() == other.moves.len())
            && self.moves.iter().zip(&other.moves).all(|(ours, theirs)| ours.mv == theirs.mv)
    }
}

fn outcome(score: &str, last: &Position) -> Outcome {
    if let Some(ending) = last.ending().filter(|_| last.score() == score) {
        return ending.into();
    }
    let winner = Color::BOTH.into_iter().find(|&color| Ending::score(Some(color)) == score);
    let reason = match winner {
        Some(_) => Reason::RecordedWin,
        None if score == Ending::score(None) => Reason::RecordedDraw,
        None => Reason::Unrecorded,
    };
    Outcome { winner, reason }
}
