//! A record that someone brought, as a finished match in which nobody has a seat.

use super::{ChannelId, Game, Moment, Outcome, Place, Player, Reason, Record, Setup};
use super::{GameId, Import, Stamp, Status, Time, Uptime, UserId};
use crate::morris::{Color, Ending, Position};

/// As long as a name in Discord, which is what messages have room for.
const LONGEST_NAME: usize = 32;

impl Game {
    pub(crate) fn imported(record: Record, by: UserId, locale: String, at: Time) -> Self {
        let player = |tag| {
            let name = record.tag(tag).map(str::trim).filter(|name| !name.is_empty());
            Player::Named(name.unwrap_or("?").chars().take(LONGEST_NAME).collect())
        };
        let place = Place { guild: None, channel: ChannelId::default() };
        let setup = Setup::new(place, locale, player("White"), player("Black"));
        let stamp = |version| Stamp { version, at, clock_left: None };
        Self {
            status: Status::Over(outcome(record.score, record.line.position())),
            stamps: (0..).take(record.line.len()).map(stamp).collect(),
            line: record.line,
            import: Some(Import { by, tags: record.tags }),
            ..Self::new(setup, 0, Moment { time: at, uptime: Uptime(0) })
        }
    }

    /// The game that an import says it was exported from.
    pub(crate) fn exported_from(&self) -> Option<GameId> {
        let (_, number) =
            self.import.as_ref()?.tags.iter().find(|(tag, _)| tag.eq_ignore_ascii_case("Game"))?;
        number.trim().parse().ok().map(GameId)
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
