//! A record that someone brought, as a finished match in which nobody has a seat.

use super::{ChannelId, Game, Moment, Outcome, Place, Played, Player, Reason, Record, Setup};
use super::{GameId, Status, Terms, Time, Uptime, UserId};
use crate::morris::topology::{SYMMETRIES, image};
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
            private: false,
        };
        let position = positions(&record.moves).pop().unwrap_or(Position::START);
        Self {
            status: Status::Over(outcome(record.score, &position)),
            moves: (0..)
                .zip(&record.moves)
                .map(|(step, &mv)| Played { mv, step, at, clock_left: None })
                .collect(),
            position,
            import: Some(Import { by, tags: record.tags }),
            ..Self::new(setup, 0, Moment { time: at, uptime: Uptime(0) })
        }
    }

    /// Whether this import would tell about `other`, an unfinished game between people.
    pub(crate) fn mirrors(&self, other: &Self) -> bool {
        let shared = self.moves.len().min(other.moves.len());
        let begins_alike = (shared >= TELLING_MOVES || self.moves.len() == other.moves.len())
            && self.moves.iter().zip(&other.moves).all(|(ours, theirs)| ours.mv == theirs.mv);
        // Another order of moves, or a mirrored board, reaches the same position.
        let passes_through = || {
            other.moves.len() >= TELLING_MOVES
                && self.history().iter().any(|ours| are_alike(ours, &other.position))
        };
        self.import.is_some()
            && other.is_live()
            && other.computer().is_none()
            && (begins_alike || passes_through())
    }

    /// Whether advice on `position` would help a player of this game, which is rated and under way.
    /// Every game starts from the empty board, so that gives nothing away.
    pub(crate) fn forbids_advice_on(&self, position: &Position) -> bool {
        self.is_live()
            && self.terms.rated
            && !self.moves.is_empty()
            && are_alike(&self.position, position)
    }

    /// The game that an import says it was exported from.
    pub(crate) fn exported_from(&self) -> Option<GameId> {
        let (_, number) =
            self.import.as_ref()?.tags.iter().find(|(tag, _)| tag.eq_ignore_ascii_case("Game"))?;
        number.trim().parse().ok().map(GameId)
    }
}

fn are_alike(a: &Position, b: &Position) -> bool {
    let matches = |symmetry: u32, side: Color| {
        a.hand(side) == b.hand(side)
            && image(a.pieces(side).bits(), symmetry) == b.pieces(side).bits()
    };
    a.turn() == b.turn()
        && (0..SYMMETRIES)
            .any(|symmetry| Color::BOTH.into_iter().all(|side| matches(symmetry, side)))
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
