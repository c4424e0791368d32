//! Games outlive the process, and `export` prints them.

use std::time::Duration;

use crate::loopback::{Fault, Table, running};
use crate::scripts::*;

#[test]
fn a_move_is_stored_before_discord_hears_of_it() {
    let (discord, mut bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let table = Table::between(&ada, &bob);
    let heard = discord.requests("POST /interactions").len();
    discord.fault("POST /interactions", Fault::Delay(Duration::from_millis(200)));

    let _unanswered = ada.click(&table.board(), "d6");
    discord.until_requests("POST /interactions", heard + 1);
    bot.kill();

    assert_eq!(bot.stored(table.number), ["d6", "*"]);
}

#[test]
fn after_a_kill_old_buttons_work_and_a_half_made_move_can_be_finished() {
    let (discord, mut bot) = running();
    let [ada, bob, cleo] = discord.people(["ada", "bob", "cleo"]);
    let challenge = ada.run(&format!("/morris challenge opponent:{cleo} color:White")).reply();
    let mut table = Table::between(&ada, &bob);
    table.tap(BEFORE_A_MILL);
    let half_made = table.begin(&table.board(), "d5");

    bot.kill_and_restart();

    ada.click(&half_made, "b4").answered();
    table.expect("d5xb4");
    table.board();
    Table::accept(&challenge, &ada, &cleo).board();
}

#[test]
fn a_computer_killed_while_thinking_moves_once_without_being_asked() {
    let (discord, mut bot) = running();
    let ada = discord.person("ada");
    let mut table = Table::against_computer(&ada, "Expert");
    table.tap("d6");

    bot.kill();
    assert_eq!(bot.stored(table.number), ["d6", "*"]);
    bot.start();

    assert_eq!(table.computer_moves().points().len(), 22);
    assert_eq!(bot.stored(table.number).len(), ["d6", "a reply", "*"].len());
}

#[test]
fn sigterm_ends_the_bot_cleanly_even_in_the_middle_of_a_search() {
    let (discord, mut bot) = running();
    let mut table = Table::against_computer(&discord.person("ada"), "Expert");
    table.tap("d6");

    assert_eq!(bot.terminate(), Some(0));

    assert_eq!(bot.stored(table.number), ["d6", "*"]);
}

#[test]
fn a_move_that_cannot_be_saved_is_answered_in_time_and_can_be_made_again() {
    let (discord, bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let mut table = Table::between(&ada, &bob);
    let board = table.board();
    let other_program = rusqlite::Connection::open(bot.path("morris.db")).unwrap();
    other_program.execute_batch("BEGIN IMMEDIATE").unwrap();

    let apology = ada.click(&board, "d6").refusal();

    assert!(!apology.says("sqlite") && !apology.says("locked"), "{apology:?}");
    assert_eq!(discord.latest(&board), board);
    drop(other_program);
    table.tap("d6");
    table.board();
}

#[test]
fn export_prints_every_game_oldest_first_beside_the_running_bot() {
    let (discord, bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let mut first = Table::between(&ada, &bob);
    first.tap("d6 f4 d7 b4 d5xb4");
    let second = Table::against_computer(&bob, "Hard");

    let all = bot.run(&["export"]);

    let [first, second] = [first.number, second.number].map(|number| bot.record(number));
    assert!(
        first.starts_with("[Game \"1\"]\n[White \"ada\"]\n[Black \"bob\"]\n[Result \"*\"]\n"),
        "{first}"
    );
    assert!(first.trim_end().ends_with("]\n\n1. d6 f4 2. d7 b4 3. d5xb4 *"), "{first}");
    assert!(second.contains("[Black \"Computer (Hard)\"]"), "{second}");
    assert_eq!(all.stdout.trim_end(), format!("{}\n\n{}", first.trim_end(), second.trim_end()));

    let missing = bot.run(&["export", "--game", "777"]);
    assert!(
        missing.code != Some(0) && missing.stdout.is_empty() && missing.stderr.contains("777"),
        "{missing:?}"
    );
}
