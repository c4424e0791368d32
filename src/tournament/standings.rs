//! What each entrant has played and scored, and the order that follows.

use std::cmp::Reverse;
use std::fmt;

use super::{Presence, Tournament};
use crate::game::{Outcome, Time};
use crate::morris::Color;

/// Points in quarters, which is as fine as Sonneborn-Berger gets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Score(pub(super) u32);

impl Score {
    pub(crate) fn of_halves(halves: u32) -> Self {
        Self(2 * halves)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.0 / 4, ["", "¼", "½", "¾"][self.0 as usize % 4]) {
            (0, part) if !part.is_empty() => f.pad(part),
            (whole, part) => f.pad(&format!("{whole}{part}")),
        }
    }
}

/// One entrant's line in the standings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) seed: usize,
    /// From 1. Those who are level in all three scores share one.
    pub(crate) rank: usize,
    /// Removed or banned, and so placed after all others.
    pub(crate) is_expelled: bool,
    pub(crate) points: Score,
    /// The points of all opponents.
    pub(crate) buchholz: Score,
    /// The points of beaten opponents, and half those of drawn ones.
    pub(crate) sonneborn_berger: Score,
}

/// What pairing needs to know of an entrant. A forfeited or void game counts as a meeting too.
#[derive(Clone, Debug, Default)]
pub(super) struct History {
    pub(super) half_points: u32,
    pub(super) opponents: Vec<usize>,
    pub(super) colors: Vec<Color>,
    pub(super) had_bye: bool,
    pub(super) is_busy: bool,
    pub(super) free_since: Time,
}

impl History {
    /// Games as White, less games as Black.
    pub(super) fn balance(&self) -> i32 {
        self.colors.iter().map(|&color| if color == Color::White { 1 } else { -1 }).sum()
    }

    /// Positive if Black is due and negative if White is; the further from 0, the more urgently.
    pub(super) fn leaning(&self) -> i32 {
        let run = match self.colors[..] {
            [.., Color::White, Color::White] => 3,
            [.., Color::Black, Color::Black] => -3,
            [.., Color::White] => 1,
            [.., Color::Black] => -1,
            [] => 0,
        };
        3 * self.balance() + run
    }
}

impl Tournament {
    /// By seed.
    pub(super) fn histories(&self) -> Vec<History> {
        let mut histories = vec![History::default(); self.entrants.len()];
        for pairing in &self.pairings {
            for (side, seed) in pairing.sides() {
                let Some(history) = histories.get_mut(seed) else { continue };
                history.half_points += pairing.half_points(side);
                history.opponents.extend(pairing.seed(!side));
                history.colors.extend(pairing.black.map(|_| side));
                history.had_bye |= pairing.black.is_none();
                history.is_busy |= pairing.outcome.is_none();
                history.free_since = pairing.ended_at.unwrap_or(history.free_since);
            }
        }
        histories
    }

    /// Best first, without those who withdrew before they were ever paired.
    pub(crate) fn standings(&self) -> Vec<Tally> {
        let histories = self.histories();
        let halves = |seed: usize| histories.get(seed).map_or(0, |it| it.half_points);
        let unranked = |seed: usize| Tally {
            seed,
            is_expelled: matches!(
                self.entrants[seed].presence,
                Presence::Removed | Presence::Banned
            ),
            points: Score::of_halves(halves(seed)),
            ..Tally::default()
        };
        let mut tallies = Vec::from_iter((0..histories.len()).map(unranked));
        for pairing in self.pairings.iter().filter(|it| it.outcome.is_some_and(Outcome::has_result))
        {
            for (side, seed) in pairing.sides() {
                let Some(tally) = tallies.get_mut(seed) else { continue };
                let theirs = pairing.seed(!side).map_or(0, halves);
                tally.buchholz.0 += 2 * theirs;
                tally.sonneborn_berger.0 += pairing.half_points(side) * theirs;
            }
        }
        tallies.retain(|&Tally { seed, .. }| {
            let History { had_bye, opponents, .. } = &histories[seed];
            self.entrants[seed].is_playing() || *had_bye || !opponents.is_empty()
        });
        let scores =
            |it: &Tally| Reverse((!it.is_expelled, it.points, it.buchholz, it.sonneborn_berger));
        tallies.sort_by_key(scores);
        let mut rank = 1;
        for level in tallies.chunk_by_mut(|a, b| scores(a) == scores(b)) {
            level.iter_mut().for_each(|tally| tally.rank = rank);
            rank += level.len();
        }
        tallies
    }
}
