use super::*;

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn an_arena_leaves_at_most_one_player_waiting_and_gives_nobody_two_games(players in 2..20_u64, seed: u64) {
        let (mut tournament, mut rng) = (started(ARENA, players), StdRng::seed_from_u64(seed));
        for minute in 0..=30 {
            let now = at(60 * minute);
            let (known, present) = (tournament.pairings.len(), Vec::from_iter(tournament.playing()));
            tournament.advance(Duration::from_secs(30), now);
            if tournament.is_over() {
                prop_assert!(minute == 30 || present.len() < 2);
                return Ok(());
            }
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
            tournament.settle(now);
            stir(&mut tournament, &mut rng);
        }
        finish_round(&mut tournament, |_| DRAW);
        prop_assert_eq!(tournament.stage, Stage::Over(Ending::Completed));
    }

    #[test]
    fn in_a_rough_arena_each_further_meeting_swaps_the_colours(players in 2..10_u64, seed: u64) {
        let games = rough_event(started(ARENA, players), seed, |_| {}).pairings;
        for (number, game) in games.iter().enumerate() {
            let last = games[..number].iter().rfind(|it| seeds(&[**it]) == seeds(&[*game]));
            prop_assert!(last.is_none_or(|last| last.black == Some(game.white)));
        }
    }
}

#[test]
fn a_draw_within_ten_moves_scores_nothing() {
    for (moves, points) in [(10, 0.0), (11, 0.5)] {
        let mut tournament = started(ARENA, 2);
        play_round(&mut tournament, |_| DRAW);
        tournament.pairings[0].moves = moves;
        assert!(tournament.standings().iter().all(|it| it.points.decimal() == points));
    }
}

#[test]
fn ties_go_to_fewer_games() {
    let mut tournament = started(ARENA, 3);
    tournament.pairings = vec![Pairing::new(1, 0, 1), Pairing::new(2, 2, 0)];
    finish_round(&mut tournament, |_| win(Color::White, Reason::Blocked));
    assert_eq!(places(&tournament.standings()), [(2, 1), (0, 2), (1, 3)]);
}

#[test]
fn the_minutes_stand_during_an_outage_and_a_pause_and_follow_an_edit() {
    let mut tournament = started(ARENA, 2);
    pair(&mut tournament);
    assert_eq!(tournament.closes_at(), Some(at(1800).time));
    let after_outage = |seconds: u64| Moment { uptime: at(seconds - 3600).uptime, ..at(seconds) };
    tournament.advance(Duration::ZERO, after_outage(4200));
    assert_eq!(tournament.closes_at(), Some(at(5400).time));

    tournament.pause().unwrap();
    tournament.settle(after_outage(4200));
    assert_eq!((tournament.closes_at(), tournament.due(Duration::ZERO)), (None, None));
    tournament.resume().unwrap();
    tournament.settle(after_outage(9000));
    assert_eq!(tournament.closes_at(), Some(at(10_200).time));

    // An arena has no use for `rounds`.
    let longer = Amendment { minutes: Some(40), rounds: Some(0), ..Amendment::default() };
    tournament.amend(longer).unwrap();
    for (seconds, stage) in [(10_799, Stage::Running), (10_800, Stage::Closing)] {
        tournament.settle(after_outage(seconds));
        assert_eq!(tournament.stage, stage);
    }
}
