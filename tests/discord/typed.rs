//! `/morris move`: reading what people type, asking for what is missing, and finding the game meant.

use crate::loopback::{Table, running};
use crate::scripts::*;

#[test]
fn moves_are_read_as_people_type_them_and_shown_to_the_mover_at_once() {
    let (discord, _bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let mut table = Table::between(&ada, &bob);

    for (typed, means) in
        [("D6", "d6"), ("f4.", "f4"), ("2", "d7"), ("b4", "b4"), ("D5 × B4", "d5xb4")]
    {
        let reply = table.mover().run(&format!("/morris move move:{typed}")).reply();
        table.expect(means);
        assert!(table.is_shown_by(&reply), "{typed} gave {reply:?}");
    }

    let live = table.board();
    for other in discord
        .messages(discord.general)
        .iter()
        .filter(|other| !other.is_private() && other.id != live.id)
    {
        discord.until(other, |other| other.deleted);
    }
}

#[test]
fn an_illegal_move_is_refused_with_its_reason() {
    let (discord, bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let mut table = Table::between(&ada, &bob);
    table.tap(BEFORE_A_MILL);

    for (typed, reason) in
        [("d6", "d6 is taken"), ("d4", "not a point"), ("a1xb4", "no mill"), ("@everyone", "not a")]
    {
        ada.run(&format!("/morris move move:{typed}")).refusal().assert_says(reason);
    }
    ada.run(&format!("/morris move move:{}", "é".repeat(6000))).refusal();
    bob.run("/morris move move:a1").refusal().snapshot();

    assert_eq!(bot.stored(table.number), ["d6", "f4", "d7", "b4", "*"]);
}

#[test]
fn a_mill_without_its_capture_asks_which_piece_to_take() {
    let (discord, _bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let mut table = Table::between(&ada, &bob);
    table.tap(BEFORE_A_MILL);

    let question = ada.run("/morris move move:d5").private_reply();
    assert_eq!(question.points(), ["b4", "f4"]);
    ada.click(&question, "b4").answered();

    table.expect("d5xb4");
    table.board();
    ada.click(&question, "f4").refusal();
}

#[test]
fn a_target_that_two_pieces_reach_asks_which_one_moves() {
    let (discord, _bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let mut table = Table::between(&ada, &bob);
    table.type_in(ALL_PLACED);

    let question = ada.run("/morris move move:g1").private_reply();
    assert_eq!(question.points(), ["d1", "g4"]);
    ada.click(&question, "g4").answered();

    table.expect("g4-g1");
    table.board().snapshot();
}

#[test]
fn the_game_may_be_left_out_when_only_one_fits() {
    let (discord, bot) = running();
    let [ada, bob, cleo] = discord.people(["ada", "bob", "cleo"]);
    ada.run("/morris move move:d6").refusal();
    let (mut first, mut second) = (Table::between(&ada, &bob), Table::between(&ada, &cleo));

    let question = ada.run("/morris move move:d6").private_reply();
    assert_eq!(bot.stored(first.number), ["*"], "{question:?}");
    assert_eq!(bot.stored(second.number), ["*"]);

    first.type_in("d6");
    ada.run("/morris move move:a1").answered();
    second.expect("a1");
    second.board();
}

#[test]
fn a_player_moves_from_anywhere_and_the_board_at_home_follows() {
    let (discord, _bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let mut table = Table::between(&ada, &bob);

    let reply = ada.in_dm().run("/morris move move:d6").reply();

    table.expect("d6");
    assert!(table.is_shown_by(&reply));
    table.board();
}
