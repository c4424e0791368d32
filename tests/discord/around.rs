//! Undo, rematches, the menu's lists and the hint at a repetition.

use crate::loopback::{Discord, Message, Person, Table, running};
use crate::scripts::*;

fn resign(discord: &Discord, person: &Person, board: &Message) -> Message {
    let command = format!("/morris resign game:{}", board.game_numbers()[0]);
    person.click(&person.run(&command).private_reply(), "Confirm").answered();
    discord.until(board, |board| board.offers("Rematch"))
}

#[test]
fn undo_is_free_against_the_computer_and_a_double_tap_takes_back_one_move() {
    let (discord, mut bot) = running();
    let ada = discord.person("ada");
    let mut table = Table::against_computer(&ada, "Easy");
    let first = table.board();
    ada.run("/morris undo").refusal().snapshot();
    for _ in 0..2 {
        let point = table.board().points()[0].to_owned();
        table.tap(&point);
        table.computer_moves();
    }
    let played = bot.stored(table.number);

    let menu = ada.click(&table.board(), "⋯").private_reply();
    ada.click(&menu, "Undo").answered();
    ada.click(&menu, "Undo").refusal().snapshot();
    table.replay(&played[..2]);
    table.board();
    assert_eq!(bot.stored(table.number).len(), 3);

    ada.run("/morris undo").private_reply().snapshot();
    table.replay(&[]);
    table.board();
    bot.kill_and_restart();
    ada.click(&first, "d6").refusal().snapshot();
    table.tap("g1");
    table.computer_moves();
    assert_eq!(bot.stored(table.number)[0], "g1");
}

#[test]
fn undo_while_the_computer_thinks_discards_its_answer() {
    let (discord, bot) = running();
    let ada = discord.person("ada");
    let mut table = Table::against_computer(&ada, "Expert");
    table.tap("d6");
    table.board().assert_says("thinking");

    ada.run("/morris undo").private_reply().assert_says("taken back");
    table.replay(&[]);
    table.tap("a1");

    table.computer_moves();
    let stored = bot.stored(table.number);
    assert_eq!((stored[0].as_str(), stored.len()), ("a1", 3));
}

#[test]
fn undo_between_people_needs_consent_and_is_asked_once_per_move() {
    let (discord, mut bot) = running();
    let [ada, bob, cleo] = discord.people(["ada", "bob", "cleo"]);
    let mut table = Table::between(&ada, &bob);
    table.tap(BEFORE_A_MILL);
    table.tap("d5xb4");

    let offer = ada.run("/morris undo").reply();
    assert!(offer.snapshot().pings(&bob));
    ada.click(&offer, "Accept").refusal();
    cleo.click(&offer, "Accept").refusal();
    bob.run("/morris draw").refusal().snapshot();
    bob.click(&offer, "Decline").answered();
    discord.until(&offer, |offer| offer.says("declined the undo"));
    ada.run("/morris undo").refusal().snapshot();

    table.tap("a1");
    let offer = ada.run("/morris undo").reply();
    offer.snapshot();
    bot.kill_and_restart();
    bob.click(&offer, "Accept").answered();

    assert!(discord.until(&offer, |offer| offer.says("taken back")).buttons().is_empty());
    assert_eq!(bot.stored(table.number), ["d6", "f4", "d7", "b4", "*"]);
    table.replay(&bot.stored(table.number)[..4]);
    table.tap("d5xf4");
    assert_eq!(bot.stored(table.number)[4..], ["d5xf4", "*"]);
}

#[test]
fn a_request_to_undo_lapses_when_its_giver_moves_and_can_be_accepted_from_the_menu() {
    let (discord, bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let mut table = Table::between(&ada, &bob);
    table.tap("d6 f4");
    let lapsing = ada.run("/morris undo").reply();

    table.tap("d7");
    discord.until(&lapsing, |offer| offer.says("has lapsed"));
    bob.click(&lapsing, "Accept").refusal();

    let offer = ada.run("/morris undo").reply();
    bob.click(&bob.click(&table.board(), "⋯").private_reply(), "Accept undo").answered();
    discord.until(&offer, |offer| offer.says("taken back"));
    assert_eq!(bot.stored(table.number), ["d6", "f4", "*"]);
}

#[test]
fn a_rated_game_has_no_undo_and_its_rematch_keeps_the_terms() {
    let (discord, _bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let command = format!("/morris challenge opponent:{bob} color:White clock:10+5 rated:true");
    let mut table = Table::accept(&ada.run(&command).reply(), &ada, &bob);
    table.tap("d6 f4");

    ada.run("/morris undo").refusal().snapshot();
    assert!(!ada.click(&table.board(), "⋯").private_reply().offers("Undo"));

    let finished = resign(&discord, &ada, &table.board());
    ada.click(&finished, "Rematch").reply().snapshot();
}

#[test]
fn a_rematch_with_the_computer_starts_at_once_and_only_once() {
    let (discord, bot) = running();
    let [ada, cleo] = discord.people(["ada", "cleo"]);
    let finished = resign(&discord, &ada, &Table::against_computer(&ada, "Easy").opened().board());
    cleo.click(&finished, "Rematch").refusal().assert_says("not playing");

    let presses = [ada.click(&finished, "Rematch"), ada.click(&finished, "Rematch")];
    let mut replies = presses.map(|press| press.reply());
    replies.sort_by_key(Message::is_private);

    replies[1].assert_says("already has its rematch: #2");
    discord.until(&replies[0], |board| board.points().len() == 23).assert_says("**1 – 0** ada");
    assert!(bot.record(2).contains("[White \"Computer (Easy)\"]"));
}

#[test]
fn a_rematch_between_people_is_an_offer_and_the_score_runs_on() {
    let (discord, mut bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let finished = resign(&discord, &bob, &Table::between(&ada, &bob).opened().board());
    let declined = ada.click(&finished, "Rematch").reply();
    bob.click(&declined, "Decline").answered();

    let offer = bob.click(&finished, "Rematch").reply();
    assert!(offer.snapshot().pings(&ada));
    bot.kill_and_restart();
    let second = Table::accept(&offer, &bob, &ada).opened();
    second.board().snapshot();
    bob.click(&ada.run("/morris draw").reply(), "Accept").answered();
    let finished = second.final_board();
    finished.snapshot();

    for press in [ada.click(&finished, "Rematch"), bob.click(&finished, "Rematch")] {
        press.reply();
    }
    let third = discord.find(discord.general, |board| board.says("#4") && board.offers("d6"));
    third.snapshot();

    crate::moderation::correct(&crate::moderation::admin(&discord), "game:#1");
    discord.until(&finished, |board| board.says("bob **½ – ½** ada"));
    discord.until(&third, |board| board.says("ada **½ – ½** bob"));
    ada.run("/morris board game:5").refusal();
}

#[test]
fn the_menu_lists_the_moves_and_every_flight_with_its_captures() {
    let (discord, bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let mut table = Table::between(&ada, &bob);
    table.type_in(BEFORE_54_FLIGHTS);
    assert!(bob.click(&table.board(), "⋯").private_reply().choices().is_empty());

    let menu = ada.click(&table.board(), "⋯").private_reply();
    menu.snapshot();
    assert_eq!(menu.choices().len(), 54);
    ada.select(&menu, "c4-b6").answered();
    let captures = discord.until(&menu, |list| list.offers("Back"));
    assert_eq!(captures.choices().len(), 3);
    ada.select(&captures, "c4-b6xd7").answered();

    discord.until(&menu, |played| played.says("took d7") && played.choices().is_empty());
    table.expect("c4-b6xd7");
    table.final_board();
    assert_eq!(bot.stored(table.number).last().unwrap(), "1-0");
}

#[test]
fn a_pick_from_an_old_list_is_refused_though_the_move_is_legal() {
    let (discord, bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let mut table = Table::between(&ada, &bob);
    let menu = ada.click(&table.board(), "⋯").private_reply();
    table.tap("d6 f4");

    ada.select(&menu, "a1").answered();

    discord.until(&menu, |refused| refused.says("moved on"));
    assert_eq!(bot.stored(table.number), ["d6", "f4", "*"]);
}

#[test]
fn the_board_suggests_a_draw_when_a_position_comes_up_a_third_time() {
    let (discord, _bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let mut table = Table::between(&ada, &bob);
    table.type_in(ALL_PLACED);

    table.type_in("d6-d5 c3-c4 d5-d6 c4-c3");
    assert!(!table.board().says("/morris draw"));
    table.type_in("d6-d5 c3-c4 d5-d6");
    assert!(!table.board().says("/morris draw"));
    table.type_in("c4-c3");

    assert!(table.board().snapshot().offers("d6"));
}
