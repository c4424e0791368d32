//! The analysis board, and games from a set-up position.

use crate::loopback::{Table, running};
use crate::scripts::*;

/// After `BEFORE_A_MILL`, and the same mirrored with the colours swapped.
const THREATENING: &str = ".W./.W./.../.B..B./.../.../... w 7 7 0";
const MIRRORED: &str = ".../.../.../.W..W./.../.B./.B. b 7 7 0";
const BLACK_WINS_AT_ONCE: &str = "BB./.../..W/.W...B/..W/.B./... b 0 0 0";
const WHITE_WINS_IN_TWO: &str = "W../.W./B../....../.B./..B/..W w 0 0 0";
const SANMILLS: &str = "O@@O@*O*/O@*O**@*/*OOO*@*O w m s 9 0 6 0 0 0 0 0 0 0 0 0 1";

#[test]
fn both_sides_are_moved_and_taken_back_and_the_computer_plays_on() {
    let (discord, mut bot) = running();
    let ada = discord.person("ada");
    let start = ada.run("/morris analyse").private_reply();
    assert_eq!(start.snapshot().content.matches("a proven draw; losing replies").count(), 3);
    let (_, drawing) = start.alt_text().split_once("Drawing: ").unwrap();
    assert!(start.points().iter().all(|point| drawing.contains(point)));

    let page = ada.play(&start, BEFORE_A_MILL);
    assert!(page.snapshot().alt_text().starts_with("White: d7 d6. Black: b4 f4."));
    page.assert_says("Best line: ");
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
    let over = ada.play(page.snapshot().assert_says("wins at once"), "g4-g7xb4");
    assert_eq!(over.snapshot().buttons(), ["◀ Take back"]);

    let forced = ada.run(&format!("/morris analyse position:{WHITE_WINS_IN_TWO}")).private_reply();
    forced.assert_says("wins in 2 moves");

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
    ada.run("/morris analyse").private_reply().assert_says("Best moves for White");

    let passing = format!("{BEFORE_A_MILL} a1 d5 g1");
    let copy = cleo.submit(&cleo.run("/morris import"), &[&passing]).private_reply();
    let number = copy.game_numbers()[0];
    let end = cleo.run(&format!("/morris analyse game:{number}")).private_reply();
    let near = cleo.turn(end.assert_says("Best moves"), "◀");
    assert!(near.snapshot().assert_says(withheld).alt_text().ends_with("White to move."));
    assert!(!near.says("Best") && near.offers("◀"));
    assert_eq!(cleo.turn(&near, "▶").content, end.content);

    table.tap("a1 d5");
    ada.run("/morris hint").refusal().assert_says(withheld);
    table.tap("g1");
    ada.run("/morris hint").private_reply().snapshot();
}

#[test]
fn a_replay_leads_into_the_analysis_which_steps_through_the_game_and_back_from_a_side_line() {
    let (discord, _bot) = running();
    let (ada, game) = (discord.person("ada"), format!("{BEFORE_A_BLOCK} g1"));
    ada.submit(&ada.run("/morris import"), &[&game]).private_reply();

    let replay = ada.run("/morris replay at:3").private_reply();
    ada.select(replay.snapshot(), "2. d1 a7").answered();
    let jumped = discord.until(&replay, |it| it.says("Move 2 of 9"));
    let fork = ada.click(&jumped, "Analyse").private_reply();
    assert!(fork.snapshot().alt_text().starts_with(jumped.alt_text()));

    let aside = ada.play(&fork, "a4 g7");
    let shorter = ada.turn(aside.snapshot(), "◀");
    shorter.assert_says("side line after move 2: a4\n");
    let mut page = ada.turn(&shorter, "Back to the game");
    assert_eq!(page.content, fork.content);
    assert!(ada.turn(&page, "⋯").offers("Play on against the computer"));

    while page.offers("◀") {
        page = ada.turn(&page, "◀");
    }
    assert_eq!(page.points().len(), 24);
    for (ply, mv) in game.split(' ').enumerate() {
        assert_eq!(page.offers("◀"), ply > 0);
        // The game's own move is as good as the arrow.
        let key = if ply == 1 { mv } else { "▶" };
        page = ada.turn(page.assert_says(&format!("went on with **{mv}**")), key);
    }
    assert_eq!(page.snapshot().buttons(), ["◀"]);
}
