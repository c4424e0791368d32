//! Each check fails when the fault that it looks for is planted.

use std::time::Duration;

use super::{Crash, PATIENCE, Run, Verdict, discord};

#[track_caller]
fn assert_finds(verdict: Verdict, fault: &str) {
    assert!(verdict.as_ref().is_err_and(|found| found.contains(fault)), "{verdict:?}");
}

fn tamper(run: &Run<'_>, sql: &str) {
    rusqlite::Connection::open(run.bot.path("morris.db")).unwrap().execute_batch(sql).unwrap();
}

#[test]
#[cfg(target_os = "linux")]
fn a_disk_that_ignores_syncs_is_caught_losing_a_move() {
    let discord = discord();
    let mut run = Run::new(&discord, Crash::PowerCut, 0);
    std::fs::write(run.bot.path("ignore-syncs"), "").unwrap();

    run.crowd.people[2].run("/morris move move:d6").reply();

    assert_finds(run.crash_and_check(), "an acknowledged move is lost");
}

#[test]
fn a_stale_board_a_wrong_rating_and_a_move_too_many_or_too_few_are_caught() {
    let discord = discord();
    let mut run = Run::new(&discord, Crash::Kill, 0);
    let board = discord.find(discord.general, |board| board.says("Game #3"));
    run.await_boards(PATIENCE).unwrap();
    run.crowd.people[4].click(&board, "d6").answered();
    discord.until(&board, |board| board.points().len() == 22);
    discord.until_swept(&run.bot);

    discord.revert(&board);
    assert_finds(run.await_boards(Duration::ZERO), "a board is behind");

    // The crowd has no note of that tap.
    assert_finds(run.crash_and_check(), "nobody asked for d6");
    run.ledger.games = super::stored::games(&run.bot);
    run.crash_and_check().unwrap();

    tamper(&run, "UPDATE ratings SET rating = rating + 1");
    run.restart();
    assert_finds(run.check_leaderboard(), "the leaderboard differs");

    tamper(&run, "UPDATE rating_changes SET rating = rating + 1");
    assert_finds(run.crash_and_check(), "the ratings differ");

    tamper(&run, "DELETE FROM moves WHERE game = 2 AND notation = 'g7'");
    assert_finds(run.crash_and_check(), "a stored move is lost");
}

#[test]
fn a_lost_tournament_result_and_a_round_paired_twice_are_caught() {
    let discord = discord();
    let mut run = Run::new(&discord, Crash::Kill, 0);
    let card = crate::moderation::admin(&discord)
        .run("/morris-tournament create name:Cup starts:1m")
        .reply();
    for person in &run.crowd.people {
        person.click(&card, "Join").reply();
    }
    run.bot.skip(Duration::from_secs(60));
    discord.until(&card, |card| card.says("Round 1"));
    run.crash_and_check().unwrap();
    tamper(&run, "UPDATE pairings SET black = 0 WHERE number = 1");
    assert_finds(run.crash_and_check(), "a round is paired twice");
    tamper(&run, "UPDATE pairings SET reason = 'time' WHERE number = 0");
    assert_finds(run.crash_and_check(), "a result has not reached its tournament");
}

#[test]
fn a_lost_order_a_broken_pause_and_a_wrong_tie_or_meeting_are_caught() {
    let discord = discord();
    let mut run = Run::new(&discord, Crash::Kill, 0);
    let admin = run.crowd.admin.clone();
    let card = admin.run("/morris-tournament create name:Cup format:Knockout").reply();
    for person in &run.crowd.people[..2] {
        person.click(&card, "Join").reply();
    }
    admin.click(&card, "Start").reply();
    discord.until_true("a game", || run.bot.number("SELECT count(game) FROM pairings") == 1);
    run.crowd.desk.set_paused(&admin, 1, true).reply();
    run.crowd.desk.edit(&admin, 1, "Plate", "").reply();
    tamper(&run, "UPDATE tournaments SET name = 'Cup'");
    assert_finds(run.crash_and_check(), "a confirmed order is lost");
    run.crash_and_check().unwrap();

    tamper(&run, "UPDATE games SET status = 'over', reason = 'voided' WHERE tournament;
        UPDATE pairings SET reason = 'voided', ended_at = 1;
        INSERT INTO pairings (tournament, number, round, white, black, reason) VALUES (1, 1, 1, 1, 0, 'forfeit')");
    assert_finds(run.crash_and_check(), "went on while it was paused");
    tamper(&run, "UPDATE pairings SET white = 0, black = 1");
    assert_finds(run.crash_and_check(), "does not swap the colours");
    tamper(
        &run,
        "UPDATE tournaments SET format = 'round-robin', double = 1, wake_at = 1; UPDATE pairings SET round = number",
    );
    assert_finds(run.crash_and_check(), "repeats a meeting");
    assert_finds(super::pairings::check_concluded(&run.bot), "has not drawn the conclusions");
}
