//! Counting recent uses of what is limited. The rows name nobody, so an erasure resets no limit.

use std::time::Duration;

use rusqlite::params;

use super::{Result, Tx};
use crate::game::{GuildId, Time, UserId};

const MINUTE: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, Debug)]
pub(crate) enum Throttle {
    /// Public posts by a member in a server.
    Posts(GuildId, UserId),
    Challenges(UserId),
    /// Challenges from `host` to `guest` that were declined or withdrawn.
    Refusals {
        host: UserId,
        guest: UserId,
    },
    /// Short rated games between two people, in either order.
    ShortGames(GuildId, [UserId; 2]),
}

impl Throttle {
    /// What is hashed, and for how long a use counts.
    fn terms(self) -> ([u64; 4], Duration) {
        match self {
            Self::Posts(guild, user) => ([1, guild.0, user.0, 0], MINUTE),
            Self::Challenges(user) => ([2, user.0, 0, 0], MINUTE),
            Self::Refusals { host, guest } => ([3, host.0, guest.0, 0], 10 * MINUTE),
            Self::ShortGames(guild, [a, b]) => {
                ([4, guild.0, a.min(b).0, a.max(b).0], 24 * 60 * MINUTE)
            }
        }
    }
}

impl Tx<'_> {
    pub(crate) fn uses(&self, throttle: Throttle, now: Time) -> Result<u32> {
        let hash = self.keyed_hash(&throttle.terms().0)?;
        let sql = "SELECT count(*) FROM throttles WHERE hash = ? AND expires_at > ?";
        self.value(sql, params![hash, now])
    }

    /// Counts one more use, unless there have been `most` already.
    pub(crate) fn try_use(&self, throttle: Throttle, most: u32, now: Time) -> Result<bool> {
        if self.uses(throttle, now)? >= most {
            return Ok(false);
        }
        let (subject, span) = throttle.terms();
        self.run("DELETE FROM throttles WHERE expires_at <= ?", [now])?;
        let hash = self.keyed_hash(&subject)?;
        self.changes("INSERT INTO throttles VALUES (?, ?)", params![hash, now + span])
    }
}
