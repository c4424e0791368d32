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

    beat(&ada, &bob, "d6").snapshot();
    let table = rated(&ada, &bob, "");
    bob.click(&ada.run("/morris draw").reply(), "Accept").answered();
    table.final_board().snapshot();
    ada.run("/morris leaderboard").private_reply().snapshot();

    let table = rated(&ada, &bob, "");
    admin(&discord).run("/morris-admin end game:3 result:White wins").private_reply();
    table.final_board().snapshot();
    assert_eq!([bot.stored(1), bot.stored(2)], [vec!["d6", "*"], vec!["*"]]);
}

#[test]
fn a_confirmed_abort_never_costs_the_game() {
    let (discord, bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let mut table = rated(&ada, &bob, "d6");
    let question = ada.run("/morris resign").private_reply();
    table.tap("f4");

    ada.click(question.snapshot(), "Confirm").answered();

    discord.latest(&question).snapshot();
    assert_eq!(bot.stored(1), ["d6", "f4", "*"]);
}

#[test]
fn a_pair_has_three_rated_short_games_a_day_whatever_is_forgotten() {
    let (discord, bot) = running();
    let [ada, bob, cleo] = discord.people(["ada", "bob", "cleo"]);
    let ten_moves = "f4 f6 f2 b4 d2 b2 b6 d7 d6 d3";
    for (winner, loser) in [(&ada, &bob), (&bob, &ada), (&ada, &bob)] {
        beat(winner, loser, "d6 f4").snapshot();
    }
    confirm(&bob, "/morris forget");

    assert!(!beat(&ada, &bob, ten_moves).snapshot().says("→"));
    beat(&ada, &bob, &format!("{ten_moves} d1")).snapshot();
    let table = rated(&ada, &cleo, "d6 f4");
    confirm(&cleo, "/morris forget");
    table.final_board().snapshot();
    bot.skip(Duration::from_secs(24 * 3600));
    beat(&ada, &bob, "d6 f4").snapshot();
}

#[test]
fn a_banned_member_posts_no_board_and_is_off_the_leaderboard() {
    let (discord, _bot) = running();
    let ([ada, bob], meg) = (discord.people(["ada", "bob"]), admin(&discord));
    beat(&ada, &bob, "d6 f4");
    rated(&ada, &bob, "d6");

    meg.run(&format!("/morris-admin ban member:{ada}")).private_reply().snapshot();

    for game in [1, 2] {
        ada.run(&format!("/morris board game:{game}")).private_reply();
        ada.run(&format!("/morris board game:{game} share:true")).refusal().snapshot();
    }
    assert!(!bob.run("/morris leaderboard").private_reply().snapshot().says("ada"));
    meg.run(&format!("/morris-admin unban member:{ada}")).private_reply();
    bob.run("/morris leaderboard").private_reply().snapshot();
}

const OPENING: &str = "d6 f4 d2 b4 d7 a1 g1 e4";
const WITHHELD: &str = "within two moves";

#[test]
fn a_review_leaves_out_the_moves_near_a_live_game_only_while_it_is_near() {
    let (discord, _bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let review = || {
        let reply = ada.run("/morris review game:1").private_reply();
        discord.until(&reply, |message| message.says("Review of game"))
    };
    ada.submit(&ada.run("/morris import"), &[&format!("{BEFORE_A_MILL} a1 c4 d5xf4 a4xa1")])
        .reply();
    let whole = review();
    let mistake = ada.turn(&review(), "Go through the mistakes");
    whole.snapshot();

    let mut table = rated(&ada, &bob, BEFORE_A_MILL);
    let partial = review();
    assert!(!partial.snapshot().says("3. a1"));
    assert!(partial.attachments[0].bytes != whole.attachments[0].bytes);
    ada.turn(&mistake, "Try again").snapshot();

    table.tap("g1 d5 e3 c3 f2 b2 g7");
    review().snapshot();
}

#[test]
fn nobody_anywhere_gets_analysis_near_a_rated_game_even_after_a_restart() {
    let (discord, mut bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let friend = discord.person("eve").in_dm();
    let analyse = |position: &str| friend.run(&format!("/morris analyse position:{position}"));
    let after_a4 = ".W./.W./.../WB.BB./.../.W./B.W b 4 5 0";
    let disguised = "W.B/.B./.../BW.WW./.../.B./.B. b 0 0 3 variant:Lasker";
    let mut table = rated(&ada, &bob, OPENING);

    analyse(after_a4).refusal().assert_says(WITHHELD);
    bot.kill_and_restart();
    analyse(disguised).refusal().assert_says(WITHHELD);

    table.type_in("a4 d5 c3 f2");
    analyse(after_a4).private_reply().snapshot();
}

#[test]
fn the_computer_waits_in_a_set_up_game_until_the_rated_one_has_ended() {
    let (discord, mut bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let friend = discord.person("eve").at(discord.server());
    rated(&ada, &bob, OPENING);
    let before_e4 = ".W./.W./.../.B..B./.../.W./B.W b 5 6 0";
    friend.run(&format!("/morris play difficulty:Easy color:Black position:{before_e4}")).reply();

    let board = friend.run("/morris move move:e4").reply();

    discord.until(&board, |board| board.says(WITHHELD));
    bot.kill_and_restart();
    let silent = friend.run("/morris analyse game:2").private_reply();
    assert!(!silent.assert_says(WITHHELD).says("Best") && silent.alt_text().ends_with("to move."));
    assert_eq!(bot.stored(2), ["e4", "*"]);
    confirm(&bob, "/morris resign");
    assert!(!discord.find(friend.channel, |board| board.says("White placed")).says(WITHHELD));
}

#[test]
fn the_computer_waits_in_a_thread_from_which_a_casual_game_can_be_watched() {
    let (discord, bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let friend = discord.person("eve").at(discord.thread(discord.general));
    let before_e4 = ".W./.W./.../.B..B./.../.W./B.W b 5 6 0";
    friend.run(&format!("/morris play difficulty:Easy color:Black position:{before_e4}")).reply();
    Table::between(&ada, &bob).tap(OPENING);

    let board = friend.run("/morris move move:e4").reply();

    discord.until(&board, |board| board.says(WITHHELD));
    assert_eq!(bot.stored(1), ["e4", "*"]);
}

#[test]
fn the_computer_gives_no_verdict_on_a_draw_near_a_live_game() {
    let (discord, _bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let position = "position:W.W/B.B/.B./W.BB.B/.B./B../..W w 0 0 0";
    let challenge = ada.run(&format!("/morris challenge opponent:{bob} {position}")).reply();
    bob.click(&challenge, "Accept").answered();
    ada.run(&format!("/morris play {position}")).reply();

    ada.run("/morris draw game:2").refusal().assert_says(WITHHELD);

    confirm(&bob, "/morris resign");
    ada.run("/morris draw game:2").reply().snapshot();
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

    stats.snapshot();
}
