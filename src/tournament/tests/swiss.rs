use super::*;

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
    #![proptest_config(seeded(48))]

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
    fn a_forfeit_gives_no_colour_and_its_winner_no_later_bye(players in 2..20_u64, seed: u64) {
        let (mut tournament, mut rng) = (started(SWISS, players), StdRng::seed_from_u64(seed));
        let (mut given_a_point, mut games) = (HashSet::new(), vec![0; players as usize]);
        while !tournament.is_over() {
            for bye in pair(&mut tournament).iter().filter(|it| it.black.is_none()) {
                prop_assert!(given_a_point.insert(bye.white));
            }
            finish_round(&mut tournament, |it| {
                let outcome = any_outcome(&mut rng);
                if outcome.is_forfeit() {
                    given_a_point.extend(outcome.winner.and_then(|side| it.seed(side)));
                } else if outcome.has_result() {
                    it.sides().for_each(|(_, seed)| games[seed] += 1);
                }
                outcome
            });
        }
        prop_assert_eq!(Vec::from_iter(tournament.histories().iter().map(|it| it.colors.len())), games);
    }

    #[test]
    fn a_rough_swiss_ends_within_its_rounds(players in 2..20_u64, rounds in 1..9_u16, seed: u64) {
        let tournament = rough_event(started(Format::Swiss { rounds: Some(rounds) }, players), seed, |_| {});
        prop_assert!(nobody_meets_twice(&tournament) && tournament.round() <= rounds);
    }
}

/// A round is `out`, `bye`, or the opponent, the colour and the result, as in `7b1`.
fn event_of(rows: &[Vec<&str>]) -> Tournament {
    let mut tournament = started(SWISS, rows.len() as u64);
    for (seed, row) in rows.iter().enumerate() {
        for (round, cell) in (1..).zip(row[2].split(' ')) {
            if cell == "bye" {
                tournament.pairings.push(Pairing::bye(round, seed, true, NOON.time));
            }
            let Some((opponent, result)) = cell.split_once('w') else { continue };
            let black = opponent.parse::<usize>().unwrap() - 1;
            let theirs = rows[black][2].split(' ').nth(usize::from(round) - 1).unwrap();
            let outcome = match result {
                "1" => win(Color::White, Reason::Blocked),
                "0" => win(Color::Black, Reason::Blocked),
                "=" => DRAW,
                "+" => win(Color::White, Reason::NoShow),
                _ if theirs.ends_with('+') => win(Color::Black, Reason::NoShow),
                _ => NEITHER_CAME,
            };
            let mut pairing = Pairing::new(round, seed, black);
            finish(&mut pairing, 0, outcome, NOON.time);
            tournament.pairings.push(pairing);
        }
    }
    tournament
}

#[test]
fn the_standings_are_those_of_fides_checker() {
    let lines = include_str!("../../../tests/data/standings.tsv").lines().skip(1);
    let rows = Vec::from_iter(lines.map(|line| Vec::from_iter(line.split('\t'))));
    assert_eq!(rows.len(), 51);
    for event in rows.chunk_by(|a, b| a[0] == b[0]) {
        let standings = event_of(event).standings();
        assert_eq!(standings.len(), event.len());
        for it in standings {
            let ties = [TieBreak::Buchholz, TieBreak::SonnebornBerger];
            let [buchholz, berger] = ties.map(|kind| it.tie_break(kind).decimal());
            let found = format!("{} {buchholz} {berger} {}", it.points.decimal(), it.rank);
            assert_eq!(found, event[it.seed][3..].join(" "), "{:?}", event[it.seed]);
        }
    }
}

#[test]
fn entries_close_at_half_way_but_a_leaver_may_come_back() {
    for (rounds, half) in [(2, 1), (4, 2), (5, 3), (7, 4)] {
        let mut tournament = started(Format::Swiss { rounds: Some(rounds) }, 16);
        for round in 0..half {
            assert_eq!(tournament.join(person(100 + round), 1500), Ok(()));
            play_round(&mut tournament, higher_seed_wins);
        }
        assert_eq!(tournament.join(person(99), 1500), Err(Refusal::EntriesClosed));
        tournament.withdraw(UserId(1), Presence::Left).unwrap();
        assert_eq!(tournament.join(person(1), 1500), Ok(()));
    }
}

#[test]
fn late_entries_let_the_rounds_grow_to_what_was_asked() {
    let mut tournament = started(Format::Swiss { rounds: Some(4) }, 2);
    pair(&mut tournament);
    assert_eq!(tournament.rounds(), Some(1));
    for (id, rounds) in [(3, 3), (4, 3), (5, 4), (6, 4), (7, 4), (8, 4)] {
        tournament.join(person(id), 1500).unwrap();
        assert_eq!(tournament.rounds(), Some(rounds));
    }
    finish_round(&mut tournament, higher_seed_wins);
    play_out(&mut tournament, higher_seed_wins);
    assert_eq!((tournament.stage, tournament.round()), (Stage::Over(Ending::Completed), 4));
}
