//! How the player of a slow game hears of their turn, and moves from there.

use std::time::Duration;

use crate::anywhere::{assert_no_bot_token, friends};
use crate::loopback::{Message, Person, Table, running};
use crate::scripts::*;

fn clocked(white: &Person, black: &Person, clock: &str) -> Table {
    let line = format!("/morris challenge opponent:{black} color:White clock:{clock}");
    let challenge = white.run(&line).reply();
    assert_eq!(challenge.says("reminders cannot come"), clock == "5+3");
    Table::accept(&challenge, white, black)
}

#[test]
fn a_reminder_by_dm_has_a_board_to_move_on_which_never_becomes_the_live_one() {
    let (discord, bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    ada.prefer("Remind by DM");
    let mut table = Table::between(&ada, &bob);
    table.tap(BEFORE_A_MILL);
    let live = table.board();

    bot.skip(Duration::from_secs(180));

    let reminder = discord.find(ada.in_dm().channel, |message| message.says("your turn"));
    assert!(reminder.snapshot().pings(&ada) && reminder.picture() == live.picture());
    let capture = ada.turn(&reminder, "d5");
    assert!(capture.is_red("b4") && discord.latest(&live) == live);
    let moved = ada.turn(&capture, "b4");
    table.expect("d5xb4");
    assert!(table.is_shown_by(moved.snapshot()) && moved.buttons().is_empty());
    assert_eq!(table.board().id, live.id);

    table.tap("a1");
    ada.click(&reminder, "a7").refusal();
    let renewed = discord.latest(&reminder);
    assert!(table.is_shown_by(&renewed) && !renewed.deleted);
    ada.turn(&renewed, "a7");
    table.expect("a7");
    table.tap("g1");
    assert_eq!(table.board().id, live.id);
    discord.until_swept(&bot);
    assert!(!discord.latest(&live).deleted && discord.latest(&reminder).buttons().is_empty());
}

#[test]
fn between_friends_a_move_in_a_slow_game_brings_a_new_board_that_pings_the_opponent() {
    let (discord, _bot) = running();
    let channel = discord.dm_between_people();
    let [ada, bob] = friends(&discord).map(|person| person.at(channel));
    let mut table = clocked(&ada, &bob, "3d");
    let assert_replaced = |old: Message, table: &Table| {
        let new = table.board();
        assert!(new.id != old.id && new.pings(table.mover()), "{new:?}");
        discord.until(&old, |old| old.deleted);
        new
    };

    let mut board = table.board();
    table.tap("d6");
    board = assert_replaced(board, &table);
    table.type_in("f4");
    board = assert_replaced(board, &table);
    assert_eq!(board.snapshot().content.matches("3d").count(), 1);
    discord.expire_tokens();
    table.tap("d7");
    board = assert_replaced(board, &table);

    bob.prefer("Confirm each move");
    discord.expire_tokens();
    bob.click(&bob.click(&board, "b4").private_reply(), "Confirm").answered();
    table.expect("b4");
    board = assert_replaced(board, &table);

    // The capture is chosen on a private board.
    let copy = ada.run("/morris move move:d5").private_reply();
    ada.click(&copy, "b4").answered();
    table.expect("d5xb4");
    board = assert_replaced(board, &table);
    discord.until(&copy, |copy| !copy.offers("↩"));

    bob.prefer("Play moves at once");
    ada.prefer("Reminders off");
    table.tap("a1");
    assert_eq!(table.board().id, board.id);

    let mut quick = clocked(&ada, &bob, "5+3");
    let board = quick.board();
    quick.tap("d6");
    assert_eq!(quick.board().id, board.id);
    assert_no_bot_token(&discord);
}
