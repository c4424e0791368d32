use super::*;

proptest! {
    #![proptest_config(seeded(48))]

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
    fn a_rough_round_robin_repeats_no_game(players in 2..9_u64, is_double: bool, seed: u64) {
        let tournament = rough_event(started(Format::RoundRobin { is_double }, players), seed, |_| {});
        let games = Vec::from_iter(tournament.pairings.iter().filter_map(|it| Some((it.white, it.black?))));
        prop_assert_eq!(games.iter().collect::<HashSet<_>>().len(), games.len());
        if tournament.stage == Stage::Over(Ending::Completed) {
            prop_assert_eq!(games.len() as u64, players * (players - 1) / if is_double { 1 } else { 2 });
        }
    }

    #[test]
    fn in_a_league_no_two_free_players_wait_for_their_game(players in 2..9_u64, is_double: bool, seed: u64) {
        let mut league = started(Format::RoundRobin { is_double }, players);
        league.plan.terms.clock = "3d".parse().ok();
        prop_assert!(league.is_league());
        rough_event(league, seed, |league| {
            let histories = league.histories();
            let is_free = |seed: usize| league.entrants[seed].is_playing() && !histories[seed].is_busy;
            assert!(!league.unpaired_meetings().iter().any(|it| it.sides().all(|it| is_free(it.1))));
        });
    }
}

#[test]
fn in_every_round_robin_all_meet_once_and_colours_differ_by_at_most_one() {
    for players in 2..=16 {
        let mut tournament = started(ROUND_ROBIN, players);
        play_out(&mut tournament, |_| DRAW);
        assert!(nobody_meets_twice(&tournament));
        for history in tournament.histories() {
            assert_eq!(history.opponents.len() as u64, players - 1);
            assert!(history.balance().abs() <= 1, "{players}: {history:?}");
            let has_no_run = history.colors.windows(3).all(|run| run != [run[0]; 3]);
            assert!(has_no_run, "{players}: {history:?}");
        }
    }
}

#[test]
fn a_double_round_robin_gives_each_pair_both_colours_and_nobody_one_thrice_running() {
    for players in 2..=10 {
        let mut tournament = started(Format::RoundRobin { is_double: true }, players);
        play_out(&mut tournament, |_| DRAW);
        assert_eq!(Some(tournament.round()), tournament.rounds());
        for it in tournament.histories() {
            assert_eq!((it.opponents.len() as u64, it.balance()), (2 * (players - 1), 0));
            assert!(it.colors.windows(3).all(|run| run != [run[0]; 3]), "{players}: {it:?}");
        }
    }
}

/// `wins` are winner and loser. All other games are drawn.
fn standings_after(players: u64, wins: &[(usize, usize)]) -> Vec<Tally> {
    let mut tournament = started(ROUND_ROBIN, players);
    play_out(&mut tournament, |it| {
        let won = wins.iter().find(|&&(a, b)| seeds(&[*it]) == [a.min(b), a.max(b)]);
        won.map_or(DRAW, |&(winner, _)| won_by(winner, it, Reason::Blocked))
    });
    tournament.standings()
}

#[test]
fn the_direct_encounter_comes_before_sonneborn_berger() {
    // 0 and 1 have 3 each. 0 has beaten the stronger players, but lost to 1.
    let of_the_two = [(1, 0), (1, 4), (1, 5), (2, 1), (3, 1), (0, 2), (0, 3), (0, 4), (5, 0)];
    let all = standings_after(6, &[&of_the_two[..], &[(2, 5), (3, 5), (4, 2), (4, 3)]].concat());
    assert_eq!(places(&all[..2]), [(1, 1), (0, 2)]);
    assert_eq!(all[0].points, all[1].points);
    let berger = |it: &Tally| it.tie_break(TieBreak::SonnebornBerger);
    assert!(berger(&all[0]) < berger(&all[1]));
}

#[test]
fn after_a_drawn_encounter_sonneborn_berger_decides_and_is_shown() {
    let all = standings_after(4, &[(1, 2), (0, 3), (2, 3)]);
    assert_eq!(places(&all), [(1, 1), (0, 2), (2, 3), (3, 4)]);
    let shown = started(ROUND_ROBIN, 4).deciding_tie_breaks(&all[0], &all);
    assert_eq!(shown, [TieBreak::DirectEncounter, TieBreak::SonnebornBerger]);
}

#[test]
fn the_results_of_someone_who_left_before_half_their_games_count_for_nobody() {
    for (rounds, points) in
        [(2, [4.0, 3.0, 2.0, 1.0, 0.0, 0.0]), (3, [5.0, 4.0, 3.0, 2.0, 1.0, 0.0])]
    {
        let mut tournament = started(ROUND_ROBIN, 6);
        (0..rounds).for_each(|_| play_round(&mut tournament, higher_seed_wins));
        tournament.withdraw(UserId(6), Presence::Left).unwrap();
        play_out(&mut tournament, higher_seed_wins);
        let standings = tournament.standings();
        assert_eq!(Vec::from_iter(standings.iter().map(|it| it.points.decimal())), points);
        assert_eq!((standings[5].seed, standings[5].is_annulled), (5, rounds == 2));
    }
}
