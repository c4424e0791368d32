//! What each entrant has scored, and the order that follows.

use std::cmp::Reverse;
use std::fmt;

use super::history::History;
use super::{Format, TieBreak, Tournament};

/// Points in quarters, which is as fine as Sonneborn-Berger gets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Score(pub(super) u32);

impl Score {
    pub(crate) fn of_halves(halves: u32) -> Self {
        Self(2 * halves)
    }

    pub(super) fn of_count(count: usize) -> Self {
        Self(4 * count as u32)
    }

    pub(crate) fn decimal(self) -> f64 {
        f64::from(self.0) / 4.0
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
    /// From 1. Those whom no tie-break parts share one.
    pub(crate) rank: usize,
    /// Removed or banned, and so placed after all others.
    pub(crate) is_expelled: bool,
    /// Left a round robin early, so that their results count for nobody.
    pub(crate) is_annulled: bool,
    pub(crate) points: Score,
    /// In the order of [`TieBreak`]'s variants.
    pub(super) tie_breaks: [Score; 4],
    /// The round in which they were knocked out.
    pub(crate) out_in: Option<u16>,
    /// Not counting byes, forfeits and void games.
    pub(crate) games_played: usize,
    pub(crate) is_busy: bool,
    pub(crate) bye_round: Option<u16>,
    pub(crate) forfeits: u32,
    pub(crate) void_games: u32,
}

impl Tally {
    pub(crate) fn tie_break(&self, kind: TieBreak) -> Score {
        self.tie_breaks[kind as usize]
    }

    /// Whether only tie-breaks can part the two.
    pub(super) fn is_level_with(&self, other: &Self) -> bool {
        (self.points, self.is_expelled, self.is_annulled)
            == (other.points, other.is_expelled, other.is_annulled)
    }

    /// The greater, the better placed.
    fn merit(&self, format: Format) -> (bool, bool, u32, [i64; 2]) {
        let tie_break = |nth: usize| i64::from(self.tie_break(format.tie_breaks()[nth]).0);
        let (main, ties) = match format {
            Format::Swiss { .. } | Format::RoundRobin { .. } => {
                (self.points.0, [0, 1].map(tie_break))
            }
            // Having no games at all is not the best way to have few.
            Format::Arena { .. } => {
                (self.points.0, [(self.games_played > 0).into(), -tie_break(0)])
            }
            Format::Knockout => (self.out_in.map_or(u32::MAX, u32::from), [0; 2]),
        };
        (!self.is_expelled, !self.is_annulled, main, ties)
    }
}

impl Tournament {
    /// Best first, without those who withdrew before they were ever paired.
    pub(crate) fn standings(&self) -> Vec<Tally> {
        let (histories, annulled, format) = (self.histories(), self.annulled(), self.plan.format);
        let unranked = |(seed, history): (usize, &History)| Tally {
            seed,
            is_expelled: self.entrants[seed].is_expelled(),
            is_annulled: annulled[seed],
            games_played: history.colors.len(),
            is_busy: history.is_busy,
            bye_round: history.bye_round,
            forfeits: history.forfeits,
            void_games: history.void_games,
            ..Tally::default()
        };
        let mut tallies = Vec::from_iter(histories.iter().enumerate().map(unranked));
        for pairing in self.counted_pairings(&annulled) {
            for (side, seed) in pairing.sides() {
                tallies[seed].points.0 += 2 * self.half_points(pairing, side);
            }
        }
        self.fill_in_tie_breaks(&mut tallies, &histories, &annulled);
        tallies.retain(|it| format.is_knockout() || self.takes_part(it.seed, &histories));
        rank(&mut tallies, format);
        tallies
    }

    /// Those who can win a medal, ranked among themselves. That takes a game played.
    pub(crate) fn final_places(&self) -> Vec<Tally> {
        let mut tallies = if self.has_podium() { self.standings() } else { Vec::new() };
        tallies.retain(|it| it.games_played > 0 && !it.is_expelled && !it.is_annulled);
        rank(&mut tallies, self.plan.format);
        tallies
    }

    /// The tie-breaks that it takes to part `tally` from all who have the same points.
    pub(crate) fn deciding_tie_breaks(&self, tally: &Tally, all: &[Tally]) -> &'static [TieBreak] {
        let kinds = self.plan.format.tie_breaks();
        let parting = |other: &Tally| {
            kinds.iter().position(|&kind| other.tie_break(kind) != tally.tie_break(kind))
        };
        let last = all.iter().filter(|it| it.is_level_with(tally)).filter_map(parting).max();
        &kinds[..last.map_or(0, |last| last + 1)]
    }
}

fn rank(tallies: &mut [Tally], format: Format) {
    tallies.sort_by_key(|tally| Reverse(tally.merit(format)));
    let mut rank = 1;
    for level in tallies.chunk_by_mut(|a, b| a.merit(format) == b.merit(format)) {
        level.iter_mut().for_each(|tally| tally.rank = rank);
        rank += level.len();
    }
}
