//! A database that cannot be written, and a game that cannot be read.

use std::time::Duration;

use rusqlite::Connection;

use super::game;
use crate::loopback::{Table, running};

#[test]
#[cfg(target_os = "linux")]
fn on_a_full_disk_the_player_is_told_and_play_resumes_once_there_is_room() {
    let (_discord, bot, mut table) = game();
    table.tap("d6");
    let board = table.board();

    bot.set_disk_full(true);
    table.mover().click(&board, "f4").refusal().assert_says("not saved");
    table.mover().run("/morris move move:f4").refusal().assert_says("not saved");
    bot.set_disk_full(false);

    table.tap("b4");
    table.board();
    assert_eq!(bot.stored(table.number), ["d6", "b4", "*"]);
}

#[test]
fn the_computer_moves_once_when_another_program_lets_go_of_the_database() {
    let (discord, bot) = running();
    let mut table = Table::against_computer(&discord.person("ada"), "Expert");
    table.tap("d6");
    let other_program = Connection::open(bot.path("morris.db")).unwrap();
    other_program.busy_timeout(Duration::from_secs(5)).unwrap();
    other_program.execute_batch("BEGIN IMMEDIATE").unwrap();

    bot.until_logged("the computer's move was not saved");
    drop(other_program);

    table.computer_moves();
    assert_eq!(bot.stored(table.number).len(), ["d6", "a reply", "*"].len());
}

#[test]
fn one_unreadable_game_stops_no_other() {
    let (discord, mut bot, mut damaged) = game();
    let ada = damaged.mover().clone();
    let mut sound = Table::against_computer(&ada, "Easy");
    damaged.tap("d6");
    let board = damaged.board();
    bot.kill();
    let damage =
        "UPDATE moves SET notation = 'z9'; UPDATE games SET wake_at = 1, paint_at = 1 WHERE id = 1";
    Connection::open(bot.path("morris.db")).unwrap().execute_batch(damage).unwrap();
    bot.start();

    damaged.mover().click(&board, "f4").refusal().snapshot();

    assert_eq!(ada.run("/morris games").reply().game_numbers(), [sound.number]);
    sound.tap("d6");
    sound.computer_moves();
    assert_eq!(discord.latest(&board), board);
}
