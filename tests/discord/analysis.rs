//! The analysis board, and games from a set-up position.

use crate::loopback::{Table, running};
use crate::scripts::*;

/// After `BEFORE_A_MILL`, and the same mirrored with the colours swapped.
const THREATENING: &str = ".W./.W./.../.B..B./.../.../... w 7 7 0";
const MIRRORED: &str = ".../.../.../.W..W./.../.B./.B. b 7 7 0";
const BLACK_WINS_AT_ONCE: &str = "BB./.../..W/.W...B/..W/.B./... b 0 0 0";
const SANMILLS: &str = "O@@O@*O*/O@*O**@*/*OOO*@*O w m s 9 0 6 0 0 0 0 0 0 0 0 0 1";

#[test]
fn both_sides_are_moved_and_taken_back_and_the_computer_plays_on() {
    let (discord, mut bot) = running();
    let ada = discord.person("ada");
    let start = ada.run("/morris analyse").private_reply();
    assert_eq!(start.content.matches("a proven draw").count(), 3);

    let page = ada.play(&start, BEFORE_A_MILL);
    assert!(page.alt_text().starts_with("White: d7 d6. Black: b4 f4."));
    bot.kill_and_restart();
    let menu = ada.turn(&page, "⋯");
    let earlier = ada.turn(menu.assert_says(THREATENING), "◀ Take back");
    assert!(earlier.assert_says("Best moves for Black").alt_text().contains("Black: f4."));
    assert_eq!(ada.turn(&earlier, "Keypad").points().len(), 21);

    let levels = ada.click(&earlier, "Play on against the computer").private_reply();
    let board = ada.click(&levels, "Easy").private_reply();
    assert!(board.assert_says("⚫ ada").alt_text().starts_with("White: d7 d6. Black: f4."));
}

#[test]
fn a_position_in_either_notation_is_opened_or_refused_with_its_reason() {
    let (discord, _bot) = running();
    let ada = discord.person("ada");

    let page = ada.run(&format!("/morris analyse position:{BLACK_WINS_AT_ONCE}")).private_reply();
    let over = ada.play(page.snapshot(), "g4-g7xb4");
    assert_eq!(over.snapshot().buttons(), ["◀ Take back"]);

    let pasted = ada.submit(&ada.run("/morris import"), &[SANMILLS]).private_reply();
    assert!(pasted.snapshot().alt_text().starts_with("White: a7 g7 d6"));
    for command in ["analyse", "play", "challenge"] {
        let ask =
            |position: &str| ada.run(&format!("/morris {command} position:{position}")).refusal();
        ask(&THREATENING.replace("7 7", "8 7")).snapshot();
        ask("d6 f4").snapshot();
    }
    let lost = BLACK_WINS_AT_ONCE.replacen('W', ".", 1);
    ada.run(&format!("/morris play position:{lost}")).refusal().snapshot();
}

#[test]
fn a_challenge_from_a_position_shows_it_is_unrated_and_survives_a_restart() {
    let (discord, mut bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let command = format!("/morris challenge opponent:{bob} color:Black position:{MIRRORED}");
    ada.run(&format!("{command} rated:true")).refusal().snapshot();

    let challenge = ada.run(&command).reply();
    assert!(challenge.snapshot().alt_text().starts_with("White: b4 f4."));
    bob.click(&challenge, "Accept").answered();
    bot.kill_and_restart();
    ada.run("/morris move move:d3xb4").answered();

    let record = bot.record(1);
    assert!(
        record.contains(&format!("[Position \"{MIRRORED}\"]")) && record.contains("1... d3xb4"),
        "{record}"
    );
    let again = bob.submit(&bob.run("/morris import"), &[&record]).private_reply();
    assert!(again.alt_text().starts_with("White: f4. Black: d3 d2 d1."));
}

#[test]
fn the_position_of_a_live_game_between_people_gets_no_analysis_by_any_route() {
    let (discord, _bot) = running();
    let [ada, bob, cleo] = discord.people(["ada", "bob", "cleo"]);
    let page = ada.run("/morris analyse").private_reply();
    let opened_earlier = ada.play(&page, BEFORE_A_MILL);
    let mut table = Table::between(&ada, &bob);
    table.tap(BEFORE_A_MILL);
    let withheld = "still being played";

    for (person, position) in [(&ada.in_dm(), THREATENING), (&cleo, MIRRORED)] {
        person.run(&format!("/morris analyse position:{position}")).refusal().assert_says(withheld);
    }
    cleo.run("/morris analyse game:1").refusal().assert_says(withheld);
    ada.click(&opened_earlier, "a1").refusal().assert_says(withheld);
    ada.run(&format!("/morris play color:Black position:{THREATENING}"))
        .refusal()
        .assert_says(withheld);
    ada.run(&format!("/morris play position:{THREATENING}")).reply();
    ada.run("/morris hint").refusal().assert_says(withheld);
    ada.run("/morris analyse").private_reply().snapshot();

    table.tap("a1 d5");
    ada.run("/morris hint").refusal().assert_says(withheld);
    table.tap("g1");
    ada.run("/morris hint").private_reply().snapshot();
}

#[test]
fn a_replay_jumps_to_a_move_and_leads_into_the_analysis() {
    let (discord, _bot) = running();
    let ada = discord.person("ada");
    ada.submit(&ada.run("/morris import"), &[BEFORE_A_BLOCK]).private_reply();

    let replay = ada.run("/morris replay at:3").private_reply();
    ada.select(replay.snapshot(), "2. d1 a7").answered();
    let jumped = discord.until(&replay, |it| it.says("Move 2 of 9"));

    let board = ada.click(&jumped, "Analyse").private_reply();
    assert_eq!(board.alt_text(), jumped.alt_text());
    assert!(ada.turn(&board, "⋯").offers("◀ Take back"));
}
