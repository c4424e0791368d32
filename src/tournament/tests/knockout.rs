use super::*;

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn a_rough_knockout_ends_with_ties_of_at_most_four_games(players in 2..=64_u64, is_slow: bool, seed: u64) {
        let mut tournament = started(Format::Knockout, players);
        tournament.plan.terms.clock = if is_slow { "3d" } else { "5+3" }.parse().ok();
        let tournament = rough_event(tournament, seed, |_| {});
        prop_assert_eq!(tournament.stage, Stage::Over(Ending::Completed));
        let bracket = tournament.bracket();
        prop_assert!(bracket.iter().flatten().all(|tie| tie.games <= 4));
        for game in tournament.pairings.iter().filter(|it| it.black.is_some()) {
            let is_its_tie = |tie: &Tie| game.sides().all(|it| tie.seeds.contains(&Some(it.1)));
            prop_assert!(bracket[usize::from(game.round) - 1].iter().any(is_its_tie));
        }
    }
}

#[test]
fn in_every_field_the_best_seeds_get_the_byes_and_meet_last() {
    for players in 2..=64_usize {
        let mut tournament = started(Format::Knockout, players as u64);
        play_out(&mut tournament, higher_seed_wins);
        let (byes, games): (Vec<Pairing>, Vec<Pairing>) =
            tournament.pairings.iter().partition(|it| it.black.is_none());
        assert_eq!(seeds(&byes), Vec::from_iter(0..players.next_power_of_two() - players));
        assert_eq!(games.len(), 2 * (players - 1));
        for tally in tournament.standings() {
            assert_eq!(tally.rank, (tally.seed + 1).next_power_of_two() / 2 + 1);
        }
    }
}

#[test]
fn a_level_tie_has_up_to_two_more_games_at_half_the_clock_and_then_goes_to_the_higher_seed() {
    let (draw, first, second) = (None, Some(0), Some(1));
    for (results, winner) in [
        (vec![second, draw], 1),
        (vec![first, second, second], 1),
        (vec![draw, draw, draw, second], 1),
        (vec![second, first, draw, draw], 0),
    ] {
        let mut tournament = started(Format::Knockout, 2);
        tournament.plan.terms.clock = "10+4".parse().ok();
        for (number, result) in results.into_iter().enumerate() {
            let game = pair(&mut tournament)[0];
            assert_eq!(game.white, number % 2);
            let clock = if number < 2 { "10+4" } else { "5+2" };
            assert_eq!(tournament.terms_for(&game).clock, clock.parse().ok());
            finish_round(&mut tournament, |it| {
                result.map_or(DRAW, |seed| won_by(seed, it, Reason::Time))
            });
        }
        assert_eq!(places(&tournament.final_places()), [(winner, 1), (1 - winner, 2)]);
        assert_eq!(tournament.bracket()[0][0].was_won_by_seed(), winner == 0);
    }
}

#[test]
fn someone_whose_absences_are_corrected_to_wins_plays_on() {
    let mut tournament = started(Format::Knockout, 3);
    (0..2).for_each(|_| play_round(&mut tournament, |it| won_by(1, it, Reason::NoShow)));
    assert_eq!(tournament.entrants[2].presence, Presence::Absent);
    for game in tournament.pairings.iter_mut().filter(|it| it.black.is_some()) {
        game.outcome = Some(won_by(2, game, Reason::Awarded));
    }
    assert_eq!(seeds(&pair(&mut tournament)), [0, 2]);
}

#[test]
fn a_correction_leaves_a_later_tie_that_has_begun_as_it_is() {
    let mut tournament = started(Format::Knockout, 8);
    (0..2).for_each(|_| play_round(&mut tournament, higher_seed_wins));
    tournament.withdraw(UserId(4), Presence::Left).unwrap();
    (0..2).for_each(|_| play_round(&mut tournament, higher_seed_wins));
    assert_eq!(seeds(&pair(&mut tournament)), [0, 1]);
    for game in tournament.pairings.iter_mut().filter(|it| seeds(&[**it]) == [3, 4]) {
        game.outcome = Some(DRAW);
    }
    assert_eq!(tournament.bracket()[2][0].seeds, [Some(0), Some(1)]);
}

#[test]
fn a_final_that_is_corrected_to_level_after_the_end_goes_to_the_higher_seed() {
    let mut tournament = started(Format::Knockout, 2);
    play_out(&mut tournament, |game| won_by(1, game, Reason::Blocked));
    tournament.pairings[0].outcome = Some(won_by(0, &tournament.pairings[0], Reason::Awarded));
    assert_eq!(places(&tournament.final_places()), [(0, 1), (1, 2)]);
}

#[test]
fn a_win_that_is_ruled_before_both_have_moved_earns_no_medal() {
    let mut tournament = started(Format::Knockout, 2);
    play_out(&mut tournament, |game| won_by(0, game, Reason::Awarded));
    assert_eq!(tournament.final_places().len(), 2);
    tournament.pairings.iter_mut().for_each(|game| game.moves = 1);
    assert_eq!(tournament.final_places(), []);
}
