//! What real clients need: compact keys, printed clocks, and `game` as text.

use std::time::Duration;

use crate::loopback::{Fault, Table, running};
use crate::scripts::*;

#[test]
fn a_typed_mill_shows_the_landed_piece_in_private() {
    let (discord, _bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    Table::between(&ada, &bob).tap(BEFORE_A_MILL);

    let question = ada.run("/morris move move:d5").private_reply();

    assert!(question.alt_text().starts_with("White: d7 d6 d5. Black: b4 f4."));
    assert!(question.alt_text().contains("may take b4 or f4"));
}

#[test]
fn compact_keys_are_chosen_in_the_menu_follow_the_mover_and_slide_in_one_tap() {
    let (discord, bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let mut table = Table::between(&ada, &bob);
    table.type_in(ALL_PLACED);

    let menu = ada.click(&table.board(), "⋯").private_reply();
    ada.click(&menu, "Compact keys").answered();
    discord.until(&menu, |menu| menu.offers("Full keypad"));
    let compact = table.board_where(|board| board.offers("d6-d5"));
    assert_eq!(compact.layout().join(" "), compact.buttons().join(" "));
    assert_eq!(compact.buttons(), ["d6-d5", "g4-g1", "d1-a1", "d1-g1", "⋯"]);

    ada.click(&compact, "d6-d5").answered();
    table.expect("d6-d5");
    assert_eq!(table.board().layout()[0], "a7 d7 d6 f6 ⚫");
    assert_eq!(bot.stored(1)[18], "d6-d5");
    ada.run("/morris preferences").private_reply().snapshot();
    let puzzle = ada.run("/morris puzzle").private_reply();
    assert_eq!(puzzle.layout().join(" "), puzzle.buttons().join(" "));
}

#[test]
fn a_rated_blitz_board_says_so_prints_both_clocks_and_does_not_teach() {
    let (discord, _bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let line = format!("/morris challenge opponent:{bob} color:White clock:10 rated:true");

    let mut table = Table::accept(&ada.run(&line).reply(), &ada, &bob);

    assert!(!table.board().snapshot().says("mill"));
    table.tap("d6 f4");
    table.board().assert_says("⏱️ 10+0 · ⚪ **").assert_says("· ⚫ 10:00");
}

#[test]
fn a_game_is_named_by_number_or_by_label() {
    let (discord, _bot) = running();
    let [ada, bob, cleo] = discord.people(["ada", "bob", "cleo"]);
    Table::between(&ada, &bob);
    Table::between(&ada, &cleo);

    for game in ["2", "#2", "#2 ada – cleo"] {
        ada.run(&format!("/morris resign game:{game}")).private_reply().assert_says("#2");
    }
    ada.run("/morris resign game:cleo").refusal().assert_says("not a game's number");
}

#[test]
fn an_option_that_cannot_be_read_is_named_as_such_and_logged() {
    let (discord, bot) = running();

    let command = discord.person("ada").run_with_value("/morris play difficulty:Easy", 99);

    command.refusal().assert_says("could not read that command's options");
    bot.until_logged("out of bounds choice key");
}

#[test]
fn a_large_gif_follows_an_acknowledgement_and_may_take_its_time() {
    let (discord, _bot) = running();
    let ada = discord.person("ada");
    ada.submit(&ada.run("/morris import"), &[BEFORE_26_SLIDES]).private_reply();
    let replay = ada.run("/morris replay").private_reply();
    discord.fault("POST /webhooks", Fault::Delay(Duration::from_secs(11)));

    let press = ada.click(&replay, "Post as GIF");

    assert_eq!(press.reply().attachments[0].filename, "game.gif");
    assert_eq!(discord.requests("POST /interactions").pop().unwrap().json["type"], 6);
    assert_eq!(discord.requests("POST /webhooks").len(), 1);
}
