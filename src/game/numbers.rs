//! Numbers that must not be mixed up: ids, the calendar's time, and the time that timers run on.

use std::fmt;
use std::ops::Add;
use std::time::Duration;

pub(super) const MINUTE: Duration = Duration::from_secs(60);
pub(super) const DAY: Duration = Duration::from_secs(24 * 3600);

macro_rules! id {
    ($($name:ident($number:ty)),*) => {$(
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) struct $name(pub(crate) $number);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl std::str::FromStr for $name {
            type Err = std::num::ParseIntError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                text.parse().map(Self)
            }
        }
    )*};
}

id!(GameId(i64), TournamentId(i64));
id!(UserId(u64), GuildId(u64), ChannelId(u64), MessageId(u64), InteractionId(u64));

macro_rules! milliseconds {
    ($(#[$doc:meta] $name:ident),*) => {$(
        #[$doc]
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) struct $name(pub(crate) i64);

        impl Add<Duration> for $name {
            type Output = Self;

            fn add(self, span: Duration) -> Self {
                Self(self.0.saturating_add(i64::try_from(span.as_millis()).unwrap_or(i64::MAX)))
            }
        }

        impl $name {
            /// Zero if `earlier` is in fact later.
            pub(crate) fn since(self, earlier: Self) -> Duration {
                Duration::from_millis(self.0.saturating_sub(earlier.0).try_into().unwrap_or(0))
            }

            pub(crate) fn before(self, span: Duration) -> Self {
                Self(self.0.saturating_sub((Self(0) + span).0))
            }
        }
    )*};
}

milliseconds! {
    /// Milliseconds since the Unix epoch.
    Time,
    /// Milliseconds for which players could reach the bot, over all its runs. An outage adds nothing.
    Uptime
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Moment {
    pub(crate) time: Time,
    pub(crate) uptime: Uptime,
}
