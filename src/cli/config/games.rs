//! The `[games]` and `[limits]` sections.

use std::num::NonZeroU32;
use std::time::Duration;

use serde::Deserialize;

use crate::game::Timers;
use crate::morris::LONGEST_TYPED_MOVE;
use crate::service::{Limits, Policy};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct GamesSection {
    remind_after: Option<Span>,
    challenge_expires: Option<Span>,
    abandon_after: Option<Span>,
    round_break: Option<Span>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct LimitsSection {
    live_games: Option<NonZeroU32>,
    challenges_per_minute: Option<NonZeroU32>,
    challenges_per_pair: Option<NonZeroU32>,
    posts_per_minute: Option<NonZeroU32>,
    typed_length: Option<TypedLength>,
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
struct Span(Duration);

impl TryFrom<String> for Span {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let span = humantime::parse_duration(text.trim()).ok().filter(|span| span.as_secs() >= 1);
        span.map(Self)
            .ok_or(r#"expected a duration of at least "1s", such as "90s", "3m", "1h" or "14d""#)
    }
}

#[derive(Deserialize)]
#[serde(try_from = "usize")]
struct TypedLength(usize);

impl TryFrom<usize> for TypedLength {
    type Error = String;

    fn try_from(length: usize) -> Result<Self, Self::Error> {
        let shortest = "d6-d5xb4".len();
        match (shortest..=LONGEST_TYPED_MOVE).contains(&length) {
            true => Ok(Self(length)),
            false => Err(format!("expected a length from {shortest} to {LONGEST_TYPED_MOVE}")),
        }
    }
}

pub(super) fn policy(games: GamesSection, limits: LimitsSection) -> Policy {
    let Policy { timers, limits: usual, round_break } = Policy::default();
    let span = |given: Option<Span>, usual: Duration| given.map_or(usual, |span| span.0);
    let count = |given: Option<NonZeroU32>, usual: u32| given.map_or(usual, NonZeroU32::get);
    let timers = Timers {
        remind_after: span(games.remind_after, timers.remind_after),
        challenge_expires: span(games.challenge_expires, timers.challenge_expires),
        abandon_after: span(games.abandon_after, timers.abandon_after),
    };
    let limits = Limits {
        live_games: count(limits.live_games, usual.live_games),
        challenges_per_minute: count(limits.challenges_per_minute, usual.challenges_per_minute),
        challenges_per_pair: count(limits.challenges_per_pair, usual.challenges_per_pair),
        posts_per_minute: count(limits.posts_per_minute, usual.posts_per_minute),
        typed_length: limits.typed_length.map_or(usual.typed_length, |length| length.0),
    };
    Policy { timers, limits, round_break: span(games.round_break, round_break) }
}
