//! A knockout's bracket, which follows from its seeds and its games so far.

use std::cmp::Ordering;
use std::time::Duration;

use super::{Pairing, Score, Tournament};
use crate::game::{Terms, Time};

/// With colours swapped. If they leave a tie level, the next win decides it.
const REGULAR_GAMES: usize = 2;
/// After these the higher seed goes on.
const MOST_GAMES: usize = 4;

/// The games between two players, of whom one goes on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tie {
    /// `None` is a bye, or a place that is not known yet or that nobody has reached.
    pub(crate) seeds: [Option<usize>; 2],
    pub(crate) points: [Score; 2],
    pub(crate) games: usize,
    /// `None` in a decided tie if both have withdrawn.
    pub(crate) winner: Option<usize>,
    pub(crate) is_decided: bool,
}

impl Tie {
    pub(crate) fn was_won_by_seed(&self) -> bool {
        self.winner.is_some()
            && self.winner == self.seeds[0].min(self.seeds[1])
            && self.games >= REGULAR_GAMES
            && self.points[0] == self.points[1]
    }
}

impl Tournament {
    /// From the first round to the final. Ties 2k and 2k + 1 feed tie k of the next round.
    pub(crate) fn bracket(&self) -> Vec<Vec<Tie>> {
        let players = self.entrants.len();
        let entered = |seed: usize| Tie {
            winner: (seed < players).then_some(seed),
            is_decided: true,
            ..Tie::default()
        };
        let mut feeders = Vec::from_iter(seeding(players).into_iter().map(entered));
        let mut rounds = Vec::new();
        while feeders.len() > 1 {
            let round = rounds.len() as u16 + 1;
            let ties = feeders.as_chunks().0.iter().map(|&feeders| self.tie(round, feeders));
            feeders = ties.collect();
            rounds.push(feeders.clone());
        }
        rounds
    }

    fn tie(&self, round: u16, feeders: [Tie; 2]) -> Tie {
        let mut tie = Tie { seeds: feeders.map(|feeder| feeder.winner), ..Tie::default() };
        // A correction does not take back a place in a later round that has been played for.
        let has_played_on = |&seed: &usize| {
            self.pairings.iter().any(|it| it.round > round && it.side_of(seed).is_some())
        };
        let [Some(one), Some(other)] = tie.seeds else {
            tie.is_decided = feeders.iter().all(|feeder| feeder.is_decided)
                || tie.seeds.iter().flatten().any(has_played_on);
            tie.winner = tie.seeds[0].or(tie.seeds[1]).filter(|_| tie.is_decided);
            return tie;
        };
        let mut is_under_way = false;
        for game in self.games_of(one, round) {
            tie.games += 1;
            is_under_way |= game.outcome.is_none();
            for (side, seed) in game.sides() {
                tie.points[usize::from(seed == other)].0 += 2 * game.half_points(side);
            }
        }
        let by_results = match tie.points[0].cmp(&tie.points[1]) {
            _ if is_under_way || tie.games < REGULAR_GAMES => None,
            Ordering::Greater => Some(one),
            Ordering::Less => Some(other),
            // A correction after the end can leave a tie level with no game to follow.
            Ordering::Equal => {
                (tie.games >= MOST_GAMES || self.has_podium()).then_some(one.min(other))
            }
        };
        let present =
            Vec::from_iter([one, other].into_iter().filter(|&it| self.entrants[it].is_playing()));
        // Someone who misses games or leaves cannot go on by seed.
        let by_results =
            by_results.filter(|it| tie.points[0] != tie.points[1] || present.contains(it));
        tie.winner = [one, other].into_iter().find(has_played_on).or(by_results);
        tie.is_decided = tie.winner.is_some() || !is_under_way && present.len() < 2;
        Tie { winner: tie.winner.or(present.first().copied().filter(|_| tie.is_decided)), ..tie }
    }

    fn games_of(&self, seed: usize, round: u16) -> impl Iterator<Item = &Pairing> {
        self.pairings.iter().filter(move |it| it.round == round && it.side_of(seed).is_some())
    }

    /// For the game of a pairing that has just been made. A level tie goes on at half the clock.
    pub(crate) fn terms_for(&self, pairing: &Pairing) -> Terms {
        let (terms, games) = (self.plan.terms, self.games_of(pairing.white, pairing.round));
        match self.plan.format.is_knockout() && games.count() > REGULAR_GAMES {
            true => Terms { clock: terms.clock.map(|clock| clock.halved()), ..terms },
            false => terms,
        }
    }
}

/// The seeds from top to bottom, so that the best meet last. Those past the field are byes.
fn seeding(players: usize) -> Vec<usize> {
    let mut seeds = vec![0];
    while seeds.len() < players {
        let last = 2 * seeds.len() - 1;
        seeds = seeds.into_iter().flat_map(|seed| [seed, last - seed]).collect();
    }
    seeds
}

/// The games that can come next, and from when. With a clock in minutes, a round waits for the one before.
fn next_games(tournament: &Tournament, round_break: Duration) -> Vec<(Time, Pairing)> {
    let (histories, mut games) = (tournament.histories(), Vec::new());
    for (round, ties) in (1..).zip(tournament.bracket()) {
        for tie in ties.iter().filter(|tie| !tie.is_decided) {
            let [Some(one), Some(other)] = tie.seeds else { continue };
            let (higher, lower) = (one.min(other), one.max(other));
            let free_since = histories[one].free_since.max(histories[other].free_since);
            let game = match tie.games % 2 {
                0 => Pairing::new(round, higher, lower),
                _ => Pairing::new(round, lower, higher),
            };
            games.extend((!histories[one].is_busy).then_some((free_since + round_break, game)));
        }
        if tournament.plan.terms.is_quick() && ties.iter().any(|tie| !tie.is_decided) {
            break;
        }
    }
    games
}

pub(super) fn next_pairing_at(tournament: &Tournament, round_break: Duration) -> Option<Time> {
    next_games(tournament, round_break).into_iter().map(|(at, _)| at).min()
}

pub(super) fn pair(tournament: &Tournament, round_break: Duration, now: Time) -> Vec<Pairing> {
    let due = next_games(tournament, round_break).into_iter().filter(|&(at, _)| at <= now);
    let mut pairings = Vec::from_iter(due.map(|(_, game)| game));
    if tournament.pairings.is_empty() {
        let first_round = tournament.bracket().into_iter().take(1).flatten();
        let unopposed =
            first_round.filter(|tie| tie.seeds.contains(&None)).filter_map(|tie| tie.winner);
        pairings.extend(unopposed.map(|seed| Pairing::bye(1, seed, false, now)));
    }
    pairings
}
