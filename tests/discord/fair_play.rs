//! Ways to a rating or to advice that must stay shut.

use std::time::Duration;

use crate::loopback::{Message, Person, Table, running};
use crate::moderation::admin;
use crate::scripts::*;

fn rated(white: &Person, black: &Person, moves: &str) -> Table {
    let line = format!("/morris challenge opponent:{black} color:White rated:true");
    let mut table = Table::accept(&white.run(&line).reply(), white, black);
    table.tap(moves);
    table
}

fn confirm(person: &Person, command: &str) {
    person.click(&person.run(command).private_reply(), "Confirm").answered();
}

fn beat(winner: &Person, loser: &Person, moves: &str) -> Message {
    let table = rated(winner, loser, moves);
    confirm(loser, "/morris resign");
    table.final_board()
}

#[test]
fn ending_a_game_before_both_have_moved_aborts_it_unless_an_admin_rules() {
    let (discord, bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);

    beat(&ada, &bob, "d6").assert_says("Aborted");
    let table = rated(&ada, &bob, "");
    bob.click(&ada.run("/morris draw").reply(), "Accept").answered();
    table.final_board().assert_says("Aborted");
    ada.run("/morris leaderboard").private_reply().assert_says("Nobody");

    let table = rated(&ada, &bob, "");
    admin(&discord).run("/morris-admin end game:3 result:White wins").private_reply();
    table.final_board().assert_says("1662");
    assert_eq!([bot.stored(1), bot.stored(2)], [vec!["d6", "*"], vec!["*"]]);
}

#[test]
fn a_confirmed_abort_never_costs_the_game() {
    let (discord, bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let mut table = rated(&ada, &bob, "d6");
    let question = ada.run("/morris resign").private_reply();
    table.tap("f4");

    ada.click(question.assert_says("no result"), "Confirm").answered();

    discord.latest(&question).assert_says("bob will win");
    assert_eq!(bot.stored(1), ["d6", "f4", "*"]);
}

#[test]
fn a_pair_has_three_rated_short_games_a_day_whatever_is_forgotten() {
    let (discord, bot) = running();
    let [ada, bob, cleo] = discord.people(["ada", "bob", "cleo"]);
    let ten_moves = "f4 f6 f2 b4 d2 b2 b6 d7 d6 d3";
    for (winner, loser) in [(&ada, &bob), (&bob, &ada), (&ada, &bob)] {
        beat(winner, loser, "d6 f4").assert_says("→");
    }
    confirm(&bob, "/morris forget");

    assert!(!beat(&ada, &bob, ten_moves).assert_says("this short").says("→"));
    beat(&ada, &bob, &format!("{ten_moves} d1")).assert_says("→");
    let table = rated(&ada, &cleo, "d6 f4");
    confirm(&cleo, "/morris forget");
    table.final_board().assert_says("this short");
    bot.skip(Duration::from_secs(24 * 3600));
    beat(&ada, &bob, "d6 f4").assert_says("→");
}

#[test]
fn a_banned_member_posts_no_board_and_is_off_the_leaderboard() {
    let (discord, _bot) = running();
    let ([ada, bob], meg) = (discord.people(["ada", "bob"]), admin(&discord));
    beat(&ada, &bob, "d6 f4");
    rated(&ada, &bob, "d6");

    meg.run(&format!("/morris-admin ban member:{ada}")).private_reply().assert_says("ada can");

    for game in [1, 2] {
        ada.run(&format!("/morris board game:{game}")).private_reply();
        ada.run(&format!("/morris board game:{game} share:true")).refusal().assert_says("banned");
    }
    assert!(!bob.run("/morris leaderboard").private_reply().assert_says("bob").says("ada"));
    meg.run(&format!("/morris-admin unban member:{ada}")).private_reply();
    bob.run("/morris leaderboard").private_reply().assert_says("ada");
}

#[test]
fn advice_is_withheld_on_the_position_of_a_live_rated_game_only_while_it_stands() {
    let (discord, _bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let review = || {
        let reply = ada.run("/morris review game:2").private_reply();
        discord.until(&reply, |message| message.says("Review of game"))
    };
    let mut table = rated(&ada, &bob, "");
    ada.submit(&ada.run("/morris import"), &[&format!("{BEFORE_A_MILL} a1 c4 d5xf4 a4xa1")])
        .reply();
    review().assert_says("3. a1?");

    table.tap(BEFORE_A_MILL);
    assert!(!review().assert_says("left out").says("3. a1"));
    table.tap("g1");
    review().assert_says("3. a1?");
}

#[test]
fn a_win_with_help_is_counted_apart() {
    let (discord, _bot) = running();
    let ([ada, bob], meg) = (discord.people(["ada", "bob"]), admin(&discord));
    for (game, help) in [(1, "hint"), (2, "undo"), (3, "rules")] {
        Table::against_computer(&ada, "Easy").opened();
        ada.run(&format!("/morris {help}")).private_reply();
        meg.run(&format!("/morris-admin end game:{game} result:White wins")).private_reply();
    }

    let stats = bob.run(&format!("/morris stats player:{ada}")).private_reply();

    stats.assert_says("(Easy): 1 won, 0 drawn, 0 lost, and 2 won with hints or undo");
}
