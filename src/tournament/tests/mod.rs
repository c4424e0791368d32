//! The rules of each format, for set events and for random fields, results and withdrawals.

mod arena;
mod field;
mod knockout;
mod round_robin;
mod swiss;

use std::collections::HashSet;
use std::time::Duration;

use proptest::prelude::*;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::testing::{SWISS, finish, finish_round, signed_up};
use super::*;
use crate::game::testing::{NOON, at, person};
use crate::game::{Moment, Outcome, Reason, Refusal, UserId};
use crate::morris::Color;
use crate::morris::testing::seeded;

const ROUND_ROBIN: Format = Format::RoundRobin { is_double: false };
const DRAW: Outcome = Outcome { winner: None, reason: Reason::Agreement };
const NEITHER_CAME: Outcome = Outcome { winner: None, reason: Reason::NoShow };
const ARENA: Format = Format::Arena { minutes: 30 };

fn win(side: Color, reason: Reason) -> Outcome {
    Outcome { winner: Some(side), reason }
}

fn any_outcome(rng: &mut StdRng) -> Outcome {
    let side = Color::BOTH[rng.random_range(0..2)];
    match rng.random_range(0..20) {
        0 => Outcome { winner: None, reason: Reason::Voided },
        1 => win(side, Reason::NoShow),
        2 => NEITHER_CAME,
        3 => win(side, Reason::Forfeit),
        4..10 => DRAW,
        _ => win(side, Reason::Blocked),
    }
}

fn played_outcome(rng: &mut StdRng) -> Outcome {
    [DRAW, win(Color::White, Reason::Time), win(Color::Black, Reason::Time)][rng.random_range(0..3)]
}

fn started(format: Format, players: u64) -> Tournament {
    let mut tournament = signed_up(format, players);
    tournament.start(NOON.time).unwrap();
    tournament
}

/// The new pairings.
fn pair(tournament: &mut Tournament) -> Vec<Pairing> {
    let known = tournament.pairings.len();
    tournament.advance(Duration::ZERO, NOON);
    tournament.pairings[known..].to_vec()
}

fn seeds(pairings: &[Pairing]) -> Vec<usize> {
    let mut seeds = Vec::from_iter(pairings.iter().flat_map(Pairing::sides).map(|(_, seed)| seed));
    seeds.sort_unstable();
    seeds
}

/// Someone leaves, comes back or is new.
fn stir(tournament: &mut Tournament, rng: &mut StdRng) {
    let id = rng.random_range(1..=tournament.entrants.len() as u64 + 1);
    if rng.random_bool(0.5) && tournament.withdraw(UserId(id), Presence::Left).is_err() {
        let _ = tournament.join(person(id), 1500);
    }
}

/// A bye counts as meeting nobody.
fn nobody_meets_twice(tournament: &Tournament) -> bool {
    let mut met = HashSet::new();
    tournament.pairings.iter().all(|it| met.insert(seeds(&[*it])))
}

fn won_by(seed: usize, pairing: &Pairing, reason: Reason) -> Outcome {
    win(if pairing.white == seed { Color::White } else { Color::Black }, reason)
}

fn higher_seed_wins(pairing: &Pairing) -> Outcome {
    won_by(seeds(&[*pairing])[0], pairing, Reason::Blocked)
}

fn play_round(tournament: &mut Tournament, outcome: impl FnMut(&Pairing) -> Outcome) {
    assert_ne!(pair(tournament), []);
    finish_round(tournament, outcome);
}

fn play_out(tournament: &mut Tournament, mut outcome: impl FnMut(&Pairing) -> Outcome) {
    while !tournament.is_over() {
        play_round(tournament, &mut outcome);
    }
}

/// Seeds and ranks.
fn places(tallies: &[Tally]) -> Vec<(usize, usize)> {
    tallies.iter().map(|it| (it.seed, it.rank)).collect()
}

/// Games end in any order, results are corrected and people come and go, minute by minute.
/// Checks what holds in every format, and calls `check` whenever all that is due has been paired.
fn rough_event(mut tournament: Tournament, seed: u64, check: impl Fn(&Tournament)) -> Tournament {
    let mut rng = StdRng::seed_from_u64(seed);
    for minute in 0.. {
        assert!(minute < 1000, "it never ends");
        let (now, known) = (at(60 * minute), tournament.pairings.len());
        tournament.advance(Duration::ZERO, now);
        let games = tournament.pairings[known..].iter().filter(|it| it.outcome.is_none());
        assert!(games.flat_map(Pairing::sides).all(|it| tournament.entrants[it.1].is_playing()));
        let busy = seeds(&Vec::from_iter(tournament.unfinished().copied()));
        assert!(busy.windows(2).all(|pair| pair[0] != pair[1]), "two games at once");
        if tournament.is_over() {
            assert_eq!(busy, [0_usize; 0]);
            break;
        }
        check(&tournament);
        let corrected = rng.random_range(0..=3 * tournament.pairings.len());
        for (number, pairing) in tournament.pairings.iter_mut().enumerate() {
            let is_corrected = number == corrected && pairing.game.is_some();
            if is_corrected || pairing.outcome.is_none() && rng.random_bool(0.7) {
                finish(pairing, number, any_outcome(&mut rng), now.time);
            }
        }
        tournament.settle(now);
        if rng.random_bool(0.4) {
            stir(&mut tournament, &mut rng);
        }
    }
    for tally in tournament.final_places() {
        let played = tournament.pairings.iter().filter(|it| it.moves > 0 && it.was_played());
        assert!(played.flat_map(Pairing::sides).any(|it| it.1 == tally.seed));
    }
    tournament
}
