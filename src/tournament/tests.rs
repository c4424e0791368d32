//! The pairing rules, for random fields, results and withdrawals.

use std::collections::HashSet;
use std::time::Duration;

use proptest::prelude::*;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::testing::{SWISS, finish, finish_round, signed_up};
use super::*;
use crate::game::testing::{NOON, at, person};
use crate::game::{Outcome, Reason, Refusal, UserId};
use crate::morris::Color;
use crate::morris::testing::seeded;

const ROUND_ROBIN: Format = Format::RoundRobin { is_double: false };
const DRAW: Outcome = Outcome { winner: None, reason: Reason::Agreement };

fn win(side: Color, reason: Reason) -> Outcome {
    Outcome { winner: Some(side), reason }
}

fn any_outcome(rng: &mut StdRng) -> Outcome {
    let side = Color::BOTH[rng.random_range(0..2)];
    match rng.random_range(0..20) {
        0 => Outcome { winner: None, reason: Reason::Voided },
        1 => win(side, Reason::NoShow),
        2..8 => DRAW,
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

/// The least sum of squared score gaps with which strangers can be paired, by trying every way.
fn least_gaps(free: &[usize], cost: &impl Fn(usize, usize) -> Option<u32>) -> Option<u32> {
    let Some((&first, others)) = free.split_first() else { return Some(0) };
    let with = |&mate: &usize| {
        let rest = Vec::from_iter(others.iter().copied().filter(|&it| it != mate));
        Some(cost(first, mate)? + least_gaps(&rest, cost)?)
    };
    others.iter().filter_map(with).min()
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn a_swiss_pairs_everyone_once_a_round_and_repeats_no_meeting_or_bye(players in 2..40_u64, seed: u64) {
        let (mut tournament, mut rng) = (started(SWISS, players), StdRng::seed_from_u64(seed));
        while !tournament.is_over() {
            let present = Vec::from_iter(tournament.playing());
            let round = pair(&mut tournament);
            if tournament.stage != Stage::Over(Ending::NoPairing) {
                prop_assert_eq!(seeds(&round), present.clone());
                prop_assert_eq!(round.iter().filter(|it| it.black.is_none()).count(), present.len() % 2);
                prop_assert_eq!(pair(&mut tournament), []);
            }
            stir(&mut tournament, &mut rng);
            finish_round(&mut tournament, |_| any_outcome(&mut rng));
        }
        prop_assert!(nobody_meets_twice(&tournament));
        prop_assert!(Some(tournament.round()) <= tournament.rounds());
    }

    #[test]
    fn a_steady_swiss_plays_all_its_rounds_with_balanced_colours(players in 2..48_u64, seed: u64) {
        let (mut tournament, mut rng) = (started(SWISS, players), StdRng::seed_from_u64(seed));
        while !pair(&mut tournament).is_empty() {
            finish_round(&mut tournament, |_| played_outcome(&mut rng));
        }
        prop_assert_eq!(tournament.stage, Stage::Over(Ending::Completed));
        // A small field that has nearly all met has no choice of opponents left.
        for history in tournament.histories().iter().filter(|_| players >= 10) {
            prop_assert!(history.balance().abs() <= 2);
            prop_assert!(history.colors.windows(3).all(|run| run != [run[0]; 3]));
        }
    }

    #[test]
    fn no_other_pairing_of_a_swiss_round_has_closer_scores(pairs in 5..7_u64, seed: u64) {
        let (mut tournament, mut rng) = (started(SWISS, 2 * pairs), StdRng::seed_from_u64(seed));
        for _ in 0..4 {
            let before = tournament.histories();
            let may_have = |seed: usize, side: Color, sign: i32| {
                sign * before[seed].balance() < 2 && !before[seed].colors.ends_with(&[side, side])
            };
            let fits = |white, black| may_have(white, Color::White, 1) && may_have(black, Color::Black, -1);
            let gap = |a: usize, b: usize| {
                let is_allowed = !before[a].opponents.contains(&b) && (fits(a, b) || fits(b, a));
                is_allowed.then(|| before[a].half_points.abs_diff(before[b].half_points).pow(2))
            };
            let gaps: Option<u32> = pair(&mut tournament).iter().map(|it| gap(it.white, it.black?)).sum();
            prop_assert_eq!(gaps, least_gaps(&Vec::from_iter(0..before.len()), &gap));
            finish_round(&mut tournament, |_| played_outcome(&mut rng));
        }
    }

    #[test]
    fn a_round_robin_gives_no_game_to_someone_who_has_withdrawn(players in 2..=16_u64, seed: u64) {
        let (mut tournament, mut rng) = (started(ROUND_ROBIN, players), StdRng::seed_from_u64(seed));
        while !tournament.is_over() {
            let present = Vec::from_iter(tournament.playing());
            let mut round = pair(&mut tournament);
            prop_assert_eq!(seeds(&round), Vec::from_iter(0..players as usize));
            round.retain(|it| it.outcome.is_none());
            prop_assert!(seeds(&round).iter().all(|seed| present.contains(seed)));
            stir(&mut tournament, &mut rng);
            finish_round(&mut tournament, |_| any_outcome(&mut rng));
        }
        prop_assert!(nobody_meets_twice(&tournament));
    }

    #[test]
    fn an_arena_leaves_at_most_one_player_waiting_and_gives_nobody_two_games(players in 2..20_u64, seed: u64) {
        let (mut tournament, mut rng) = (started(Format::Arena { minutes: 30 }, players), StdRng::seed_from_u64(seed));
        for minute in 0..=30 {
            let now = at(60 * minute);
            let (known, present) = (tournament.pairings.len(), Vec::from_iter(tournament.playing()));
            tournament.advance(Duration::from_secs(30), now);
            prop_assert!(seeds(&tournament.pairings[known..]).iter().all(|it| present.contains(it)));
            let busy = seeds(&Vec::from_iter(tournament.unfinished().copied()));
            prop_assert!(busy.windows(2).all(|pair| pair[0] != pair[1]));
            match minute {
                30 => prop_assert_eq!(tournament.pairings.len(), known),
                _ => prop_assert!(present.iter().filter(|it| !busy.contains(it)).count() <= 1),
            }
            for number in 0..tournament.pairings.len() {
                if tournament.pairings[number].outcome.is_none() && rng.random_bool(0.4) {
                    finish(&mut tournament.pairings[number], number, any_outcome(&mut rng), now.time);
                }
            }
            stir(&mut tournament, &mut rng);
        }
        finish_round(&mut tournament, |_| DRAW);
        prop_assert_eq!(tournament.stage, Stage::Over(Ending::Completed));
    }
}

#[test]
fn in_every_round_robin_all_meet_once_and_colours_differ_by_at_most_one() {
    for players in 2..=16 {
        let mut tournament = started(ROUND_ROBIN, players);
        while !pair(&mut tournament).is_empty() {
            finish_round(&mut tournament, |_| DRAW);
        }
        assert!(nobody_meets_twice(&tournament));
        for history in tournament.histories() {
            assert_eq!(history.opponents.len() as u64, players - 1);
            assert!(history.balance().abs() <= 1, "{players}: {history:?}");
            assert!(
                history.colors.windows(3).all(|run| run != [run[0]; 3]),
                "{players}: {history:?}"
            );
        }
    }
}

#[test]
fn the_second_no_show_withdraws_and_a_removed_player_stays_out() {
    let mut tournament = started(SWISS, 8);
    for presence in [Presence::Playing, Presence::Absent] {
        pair(&mut tournament);
        finish_round(&mut tournament, |it| match it.sides().find(|&(_, seed)| seed == 7) {
            Some((side, _)) => win(!side, Reason::NoShow),
            None => DRAW,
        });
        assert_eq!(tournament.entrants[7].presence, presence);
    }
    tournament.withdraw(UserId(1), Presence::Removed).unwrap();
    assert_eq!(tournament.join(person(1), 1500), Err(Refusal::RemovedByOrganiser));
    assert_eq!(seeds(&pair(&mut tournament)), [1, 2, 3, 4, 5, 6]);
    assert_eq!(tournament.standings().last().map(|it| (it.seed, it.rank)), Some((0, 8)));
}
