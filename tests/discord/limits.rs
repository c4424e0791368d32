//! What one person may start, and what ends by itself.

use std::time::Duration;

use crate::loopback::{Table, running, running_with};

const HOUR: Duration = Duration::from_secs(3600);
const DAY: Duration = Duration::from_secs(24 * 3600);

#[test]
fn live_games_are_limited_for_makers_and_takers_but_challenges_received_take_no_room() {
    let (discord, _bot) = running_with("[limits]\nlive_games = 1");
    let [ada, bob] = discord.people(["ada", "bob"]);
    let challenge = bob.run(&format!("/morris challenge opponent:{ada}")).reply();
    Table::against_computer(&ada, "Easy");

    ada.run("/morris play").refusal().snapshot();
    bob.run("/morris play").refusal().snapshot();
    ada.click(&challenge, "Accept").refusal().snapshot();

    ada.click(&ada.run("/morris resign").reply(), "Confirm").answered();
    ada.click(&challenge, "Accept").answered();
    discord.until(&challenge, |board| board.offers("d6"));
}

#[test]
fn withdrawing_does_not_get_round_the_challenges_per_minute() {
    let (discord, bot) = running_with("[limits]\nchallenges_per_minute = 2");
    let [ada, bob] = discord.people(["ada", "bob"]);
    let challenge = || ada.run(&format!("/morris challenge opponent:{bob}"));
    for _ in 0..2 {
        ada.click(&challenge().reply(), "Withdraw").answered();
    }

    challenge().refusal().snapshot();
    bot.skip(Duration::from_secs(61));
    assert!(challenge().reply().offers("Accept"));
}

#[test]
fn an_overlong_move_is_refused_with_the_limit() {
    let (discord, _bot) = running_with("[limits]\ntyped_length = 10");
    let ada = discord.person("ada");
    Table::against_computer(&ada, "Easy");

    ada.run("/morris move move:d6..........").refusal().snapshot();
}

#[test]
fn an_unanswered_challenge_expires_and_loses_its_buttons() {
    let (discord, bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let challenge = ada.run(&format!("/morris challenge opponent:{bob}")).reply();

    bot.skip(HOUR);

    assert!(discord.until(&challenge, |message| message.says("expired")).buttons().is_empty());
    bob.click(&challenge, "Accept").refusal().snapshot();
}

#[test]
fn the_idle_side_loses_once_both_have_moved_and_the_last_board_stays() {
    let (discord, bot) = running();
    let [ada, bob, cleo] = discord.people(["ada", "bob", "cleo"]);
    let (mut begun, mut barely) = (Table::between(&ada, &bob), Table::between(&ada, &cleo));
    begun.tap("d6 f4");
    barely.tap("d6");

    bot.skip(14 * DAY);

    begun.final_board().snapshot();
    barely.final_board().snapshot();
    assert_eq!(bot.stored(begun.number), ["d6", "f4", "0-1"]);
    assert_eq!(bot.stored(barely.number), ["d6", "*"]);
}

#[test]
fn time_while_the_bot_is_down_does_not_count() {
    let (discord, mut bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let mut table = Table::between(&ada, &bob);
    table.tap("d6 f4");

    bot.kill();
    bot.skip(30 * DAY);
    bot.start();

    table.tap("d7");
    assert_eq!(bot.stored(table.number), ["d6", "f4", "d7", "*"]);
}

#[test]
fn a_shorter_timer_applies_to_games_that_are_waiting_already() {
    let (discord, mut bot) = running();
    let challenge = discord.person("ada").run("/morris challenge").reply();

    bot.kill();
    let mut bot = bot.config("[games]\nchallenge_expires = '1s'");
    bot.start();

    discord.until(&challenge, |message| message.says("expired"));
}
