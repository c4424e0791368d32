use super::*;

#[test]
fn the_second_no_show_withdraws_and_a_removed_player_stays_out() {
    let mut tournament = started(SWISS, 8);
    for presence in [Presence::Playing, Presence::Absent] {
        pair(&mut tournament);
        finish_round(&mut tournament, |it| match it.side_of(7) {
            Some(side) => win(!side, Reason::NoShow),
            None => DRAW,
        });
        assert_eq!(tournament.entrants[7].presence, presence);
    }
    tournament.withdraw(UserId(1), Presence::Removed).unwrap();
    assert_eq!(tournament.join(person(1), 1500), Err(Refusal::RemovedByOrganiser));
    assert_eq!(seeds(&pair(&mut tournament)), [1, 2, 3, 4, 5, 6]);
    assert_eq!(tournament.standings().last().map(|it| (it.seed, it.rank)), Some((0, 8)));
}

#[test]
fn there_is_no_medal_without_a_game_played() {
    let mut tournament = started(ROUND_ROBIN, 3);
    play_out(&mut tournament, |it| match seeds(&[*it])[0] {
        0 => won_by(0, it, Reason::NoShow),
        _ => higher_seed_wins(it),
    });
    assert_eq!(tournament.standings()[0].seed, 0);
    assert_eq!(places(&tournament.final_places()), [(1, 1), (2, 2)]);
}

#[test]
fn leaving_first_spares_nobody_a_removal_or_a_ban() {
    for why in [Presence::Removed, Presence::Banned] {
        let mut tournament = started(SWISS, 8);
        (0..3).for_each(|_| play_round(&mut tournament, higher_seed_wins));
        tournament.withdraw(UserId(1), Presence::Left).unwrap();
        tournament.withdraw(UserId(1), why).unwrap();
        assert_eq!(tournament.withdraw(UserId(1), Presence::Left), Err(Refusal::NotJoined));
        play_out(&mut tournament, higher_seed_wins);
        assert_eq!(places(&tournament.standings())[7], (0, 8));
        assert!(tournament.final_places().iter().all(|it| it.seed != 0));
    }
}

#[test]
fn the_reminder_comes_five_minutes_before_a_set_start_and_again_if_that_is_moved() {
    let mut tournament = signed_up(SWISS, 3);
    for start in [1000, 2000] {
        let moved = Amendment { starts_at: Some(at(start).time), ..Amendment::default() };
        tournament.amend(moved).unwrap();
        for (before, reminded) in [(301, None), (300, Some(3)), (1, Some(3))] {
            tournament.advance(Duration::ZERO, at(start - before));
            assert_eq!((tournament.stage, tournament.reminded), (Stage::SignUp, reminded));
        }
    }
    tournament.advance(Duration::ZERO, at(2000));
    assert_eq!((tournament.stage, tournament.round()), (Stage::Running, 1));
}
