//! Pairing an arena's free players: whoever has waited longest first.

use std::time::Duration;

use super::standings::History;
use super::{Pairing, Tournament};
use crate::game::Time;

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
        Self {
            histories,
            free,
            rematch_wait: if has_others { round_break } else { Duration::ZERO },
        }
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
            u16::try_from(ours.colors.len().max(theirs.colors.len()) + 1).unwrap_or(u16::MAX);
        pairings.push(match ours.leaning() <= theirs.leaning() {
            true => Pairing::new(round, one, other),
            false => Pairing::new(round, other, one),
        });
    }
    pairings
}
