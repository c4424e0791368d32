//! What parts players who have the same points. A Swiss and a round robin follow FIDE's rules.

use super::history::History;
use super::{Format, Pairing, Score, Tally, Tournament};
use crate::morris::Color;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TieBreak {
    /// The points of all opponents.
    Buchholz,
    /// The points of beaten opponents, and half those of drawn ones.
    SonnebornBerger,
    /// How many of those with the same points are behind in the games among them.
    DirectEncounter,
    /// Fewer are better.
    Games,
}

impl TieBreak {
    pub(crate) fn label(self) -> &'static str {
        ["BH", "SB", "DE", "G"][self as usize]
    }
}

impl Format {
    /// In the order in which they apply.
    pub(crate) fn tie_breaks(self) -> &'static [TieBreak] {
        match self {
            Self::Swiss { .. } => &[TieBreak::Buchholz, TieBreak::SonnebornBerger],
            Self::RoundRobin { .. } => &[TieBreak::DirectEncounter, TieBreak::SonnebornBerger],
            Self::Arena { .. } => &[TieBreak::Games],
            Self::Knockout => &[],
        }
    }
}

/// One player's round of a Swiss. `None` if they were not paired in it.
type Round<'a> = Option<(&'a Pairing, Color)>;

impl Tournament {
    /// `tallies` are by seed, and have their points.
    pub(super) fn fill_in_tie_breaks(
        &self,
        tallies: &mut [Tally],
        histories: &[History],
        annulled: &[bool],
    ) {
        match self.plan.format {
            Format::Swiss { .. } => self.break_swiss_ties(tallies),
            Format::RoundRobin { .. } => {
                break_round_robin_ties(tallies, &Vec::from_iter(self.counted_pairings(annulled)));
            }
            Format::Arena { .. } => {
                for (tally, it) in tallies.iter_mut().zip(histories) {
                    let games =
                        it.opponents.len() - it.void_games as usize - usize::from(it.is_busy);
                    tally.tie_breaks[TieBreak::Games as usize] = Score::of_count(games);
                }
            }
            Format::Knockout => {
                for (round, ties) in (1..).zip(self.bracket()) {
                    for tie in ties.iter().filter(|tie| tie.is_decided) {
                        let losers = tie.seeds.into_iter().filter(|&seed| seed != tie.winner);
                        losers.flatten().for_each(|seed| tallies[seed].out_in = Some(round));
                    }
                }
            }
        }
    }

    /// An unplayed round counts as a game against someone with the player's own points, though at
    /// most those of the opponent who was missed, or else half the rounds.
    fn break_swiss_ties(&self, tallies: &mut [Tally]) {
        let count = usize::from(self.round());
        let mut rounds: Vec<Vec<Round<'_>>> = vec![vec![None; count]; tallies.len()];
        for pairing in &self.pairings {
            for (side, seed) in pairing.sides() {
                rounds[seed][usize::from(pairing.round).saturating_sub(1)] = Some((pairing, side));
            }
        }
        let worth = |(tally, rounds): (&Tally, &Vec<Round<'_>>)| {
            tally.points.0 + Score::of_halves(rounds_after_leaving(rounds)).0
        };
        let as_opponent = Vec::from_iter(tallies.iter().zip(&rounds).map(worth));
        for (tally, rounds) in tallies.iter_mut().zip(rounds) {
            for round in rounds {
                let opponent = round.and_then(|(pairing, side)| pairing.seed(!side));
                let theirs =
                    opponent.map_or(Score::of_halves(count as u32).0, |it| as_opponent[it]);
                let counted = match round {
                    Some((pairing, _)) if pairing.outcome.is_none() => continue,
                    Some((pairing, _)) if pairing.was_played() => theirs,
                    _ => theirs.min(tally.points.0),
                };
                let halves = round.map_or(0, |(pairing, side)| pairing.half_points(side));
                tally.tie_breaks[TieBreak::Buchholz as usize].0 += counted;
                tally.tie_breaks[TieBreak::SonnebornBerger as usize].0 += counted * halves / 2;
            }
        }
    }
}

/// Each counts as a draw to the leaver's opponents. A return that ended in forfeits is no return.
fn rounds_after_leaving(rounds: &[Round<'_>]) -> u32 {
    let was_away = |round: &&Round<'_>| {
        round.is_none_or(|(pairing, side)| !pairing.was_played() && pairing.was_forfeited_by(side))
    };
    rounds.iter().rev().take_while(was_away).filter(|round| round.is_none()).count() as u32
}

/// Here a forfeit counts like a game, as everyone has the same opponents.
fn break_round_robin_ties(tallies: &mut [Tally], pairings: &[&Pairing]) {
    for pairing in pairings {
        for (side, seed) in pairing.sides() {
            let theirs = pairing.seed(!side).map_or(0, |opponent| tallies[opponent].points.0);
            tallies[seed].tie_breaks[TieBreak::SonnebornBerger as usize].0 +=
                theirs * pairing.half_points(side) / 2;
        }
    }
    for seed in 0..tallies.len() {
        let level = tallies.iter().filter(|it| it.is_level_with(&tallies[seed]));
        let behind =
            behind_in_direct_encounter(seed, Vec::from_iter(level.map(|it| it.seed)), pairings);
        tallies[seed].tie_breaks[TieBreak::DirectEncounter as usize] = Score::of_count(behind);
    }
}

/// The games within `level` make a table of their own, and so again for those still level in it.
fn behind_in_direct_encounter(seed: usize, level: Vec<usize>, pairings: &[&Pairing]) -> usize {
    let score = |player: usize| -> u32 {
        let among = pairings.iter().filter(|it| it.sides().all(|(_, it)| level.contains(&it)));
        among.filter_map(|it| Some(it.half_points(it.side_of(player)?))).sum()
    };
    let own = score(seed);
    let still_level = Vec::from_iter(level.iter().copied().filter(|&it| score(it) == own));
    if still_level.len() == level.len() {
        return 0;
    }
    let behind = level.iter().filter(|&&it| score(it) < own).count();
    behind + behind_in_direct_encounter(seed, still_level, pairings)
}
