//! An arena's minutes, and pairing its free players: whoever has waited longest first.

use std::time::Duration;

use super::history::History;
use super::{Pairing, Stage, Tournament};
use crate::game::{Moment, Time, Uptime};

/// The card's countdown is put right once an outage has made it this wrong.
const TOLERANCE: Duration = Duration::from_secs(1);

/// Like a game's clock, it stands during an outage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ArenaClock {
    /// `at` is the same moment by the calendar, if no outage comes first.
    Running {
        until: Uptime,
        at: Time,
    },
    Standing {
        left: Duration,
    },
}

impl ArenaClock {
    /// For an arena that lasts for `after` instead of `before`.
    pub(super) fn resized(self, before: Duration, after: Duration) -> Self {
        match self {
            Self::Running { until, at } => Self::Running {
                until: (until + after).before(before),
                at: (at + after).before(before),
            },
            Self::Standing { left } => {
                Self::Standing { left: (left + after).saturating_sub(before) }
            }
        }
    }
}

impl Tournament {
    /// When an arena stops pairing, unless its minutes stand.
    pub(crate) fn closes_at(&self) -> Option<Time> {
        if let Some(ArenaClock::Running { at, .. }) = self.arena_clock { Some(at) } else { None }
    }

    /// Starts or stops an open arena's clock, and closes the arena once it has run out.
    pub(super) fn keep_arena_time(&mut self, now: Moment) {
        let (Stage::Running, Some(minutes)) = (self.stage, self.plan.format.minutes()) else {
            return;
        };
        let left = match self.arena_clock {
            Some(ArenaClock::Running { until, .. }) => until.since(now.uptime),
            Some(ArenaClock::Standing { left }) => left,
            None => Duration::from_secs(60 * u64::from(minutes)),
        };
        let (until, at) = (now.uptime + left, now.time + left);
        let is_right =
            |shown: Time| shown > now.time && shown.since(at).max(at.since(shown)) < TOLERANCE;
        if left.is_zero() {
            self.stage = Stage::Closing;
        } else if self.is_waiting() {
            self.arena_clock = Some(ArenaClock::Standing { left });
        } else if !self.closes_at().is_some_and(is_right) {
            self.arena_clock = Some(ArenaClock::Running { until, at });
        }
    }
}

struct Lobby {
    histories: Vec<History>,
    /// Seeds, longest wait first.
    free: Vec<usize>,
    /// How long two who have just met wait for someone else to come free.
    rematch_wait: Duration,
}

impl Lobby {
    fn of(tournament: &Tournament, round_break: Duration) -> Self {
        let histories = tournament.histories();
        let mut free = Vec::from_iter(tournament.playing().filter(|&it| !histories[it].is_busy));
        free.sort_by_key(|&seed| histories[seed].free_since);
        let has_others = tournament.playing().count() > 2;
        let rematch_wait = if has_others { round_break } else { Duration::ZERO };
        Self { histories, free, rematch_wait }
    }

    fn may_meet_at(&self, one: usize, other: usize) -> Time {
        let [ours, theirs] = [one, other].map(|seed| &self.histories[seed]);
        match ours.opponents.last() == Some(&other) && theirs.opponents.last() == Some(&one) {
            true => ours.free_since + self.rematch_wait,
            false => Time::default(),
        }
    }
}

pub(super) fn next_pairing_at(tournament: &Tournament, round_break: Duration) -> Option<Time> {
    let lobby = Lobby::of(tournament, round_break);
    let (&first, others) = lobby.free.split_first()?;
    others.iter().map(|&other| lobby.may_meet_at(first, other)).min()
}

/// Each gets the free player whom they have met least, and among those the nearest in score.
pub(super) fn pair(tournament: &Tournament, round_break: Duration, now: Time) -> Vec<Pairing> {
    let lobby = Lobby::of(tournament, round_break);
    let (mut waiting, mut pairings) = (lobby.free.clone(), Vec::new());
    while !waiting.is_empty() {
        let one = waiting.remove(0);
        let ours = &lobby.histories[one];
        let drawback = |&other: &usize| {
            let meetings = ours.opponents.iter().filter(|&&met| met == other).count();
            (meetings, ours.half_points.abs_diff(lobby.histories[other].half_points))
        };
        let fitting = waiting.iter().copied().filter(|&other| lobby.may_meet_at(one, other) <= now);
        let Some(other) = fitting.min_by_key(drawback) else { continue };
        waiting.retain(|&seed| seed != other);
        let theirs = &lobby.histories[other];
        let round =
            u16::try_from(ours.opponents.len().max(theirs.opponents.len()) + 1).unwrap_or(u16::MAX);
        let is_meeting = |it: &&Pairing| it.side_of(one).and(it.side_of(other)).is_some();
        let has_white = match tournament.pairings.iter().rfind(is_meeting) {
            Some(last) => last.white == other,
            None => ours.leaning() <= theirs.leaning(),
        };
        pairings.push(match has_white {
            true => Pairing::new(round, one, other),
            false => Pairing::new(round, other, one),
        });
    }
    pairings
}
