//! How games end: on the board, by resignation and by agreement.

use crate::loopback::{Table, running};
use crate::scripts::*;

#[test]
fn a_finished_board_says_why_and_refuses_every_tap() {
    let (discord, bot) = running();
    let [ada, bob, cleo] = discord.people(["ada", "bob", "cleo"]);
    let mut table = Table::between(&ada, &bob);
    table.tap(BEFORE_A_BLOCK);
    let last_live = table.board();

    table.tap("g1");

    table.final_board().snapshot();
    for person in [&ada, &bob, &cleo] {
        person.click(&last_live, "c5").refusal().snapshot();
    }
    assert_eq!(bot.stored(table.number).last().unwrap(), "0-1");
}

#[test]
fn taking_the_seventh_piece_wins() {
    let (discord, bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let mut table = Table::between(&ada, &bob);

    table.type_in(BEFORE_54_FLIGHTS);
    table.tap("c4-b6xd7");

    table.final_board().snapshot();
    assert_eq!(bot.stored(table.number).last().unwrap(), "1-0");
}

#[test]
fn resigning_takes_a_confirmation_which_then_shows_the_outcome() {
    let (discord, bot) = running();
    let [ada, bob, cleo] = discord.people(["ada", "bob", "cleo"]);
    let table = Table::between(&ada, &bob).opened();
    cleo.run(&format!("/morris resign game:{}", table.number)).refusal();

    let question = ada.run("/morris resign").private_reply();
    assert_eq!(bot.stored(table.number), ["a1", "g7", "*"]);
    ada.click(&question, "Confirm").answered();

    assert!(!discord.until(&question, |answered| !answered.offers("Confirm")).snapshot().deleted);
    table.final_board().snapshot();
    assert_eq!(bot.stored(table.number), ["a1", "g7", "0-1"]);
}

#[test]
fn the_private_menu_resigns_and_offers_a_draw_for_players_only() {
    let (discord, bot) = running();
    let [ada, bob, cleo] = discord.people(["ada", "bob", "cleo"]);
    let table = Table::between(&ada, &bob).opened();
    let for_onlooker = cleo.click(&table.board(), "⋯").private_reply();
    assert!(!for_onlooker.offers("Resign") && !for_onlooker.offers("Offer draw"));

    let menu = ada.click(&table.board(), "⋯").private_reply();
    ada.click(&menu, "Offer draw").answered();
    assert!(!discord.find(discord.general, |offer| offer.offers("Accept")).is_private());

    let menu = bob.click(&table.board(), "⋯").private_reply();
    bob.click(&menu, "Resign").answered();
    bob.click(&discord.find(discord.general, |question| question.offers("Confirm")), "Confirm")
        .answered();

    table.final_board();
    assert_eq!(bot.stored(table.number), ["a1", "g7", "1-0"]);
}

#[test]
fn a_draw_offer_is_a_message_of_its_own_that_only_the_opponent_can_accept() {
    let (discord, bot) = running();
    let [ada, bob, cleo] = discord.people(["ada", "bob", "cleo"]);
    let table = Table::between(&ada, &bob).opened();

    let offer = ada.run("/morris draw").reply();
    assert_eq!(offer.buttons(), ["Accept", "Decline"]);
    assert!(offer.pings(&bob) && !table.board().offers("Accept"));
    ada.click(&offer, "Accept").refusal();
    cleo.click(&offer, "Accept").refusal();
    bob.click(&offer, "Accept").answered();

    assert!(!discord.until(&offer, |answered| answered.buttons().is_empty()).snapshot().deleted);
    table.final_board().snapshot();
    assert_eq!(bot.stored(table.number), ["a1", "g7", "1/2-1/2"]);
}

#[test]
fn a_player_gets_one_draw_offer_per_move() {
    let (discord, _bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let mut table = Table::between(&ada, &bob);
    let offer = ada.run("/morris draw").reply();

    bob.click(&offer, "Decline").answered();
    discord.until(&offer, |answered| answered.buttons().is_empty()).snapshot();
    ada.run("/morris draw").refusal();

    table.tap("d6 f4");
    assert!(ada.run("/morris draw").reply().offers("Accept"));
}

#[test]
fn a_draw_offer_lapses_when_its_receiver_moves() {
    let (discord, bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let mut table = Table::between(&ada, &bob);
    let offer = ada.run("/morris draw").reply();

    table.tap("d6 f4");

    bob.click(&offer, "Accept").refusal();
    assert_eq!(bot.stored(table.number), ["d6", "f4", "*"]);
}

#[test]
fn a_winning_move_and_a_resignation_at_once_give_one_result() {
    let (discord, bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let mut table = Table::between(&ada, &bob);
    table.type_in(BEFORE_A_BLOCK);
    let (board, question) = (table.board(), bob.run("/morris resign").private_reply());

    let both = [bob.click(&board, "g1"), bob.click(&question, "Confirm")];
    both.iter().for_each(|press| press.answered());

    let stored = bot.stored(table.number);
    let won = stored[17..] == ["g1", "0-1"];
    assert!(won || stored[17..] == ["1-0"], "{stored:?}");
    if won {
        table.expect("g1");
    }
    assert_eq!(table.final_board().says("resigned"), !won);
}
