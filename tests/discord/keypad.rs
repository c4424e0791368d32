//! Playing by buttons: what a tap does, what the board teaches, and which taps are refused.

use std::collections::BTreeSet;

use crate::loopback::{Table, running};
use crate::scripts::*;

#[test]
fn a_new_board_has_one_picture_and_the_whole_keypad() {
    let (discord, _bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);

    let board = Table::between(&ada, &bob).board();

    assert_eq!(
        board.layout(),
        ["a7 d7 d6 f6 g7", "b6 c5 d5 e5 g4", "b4 c4 ⋯ e4 f4", "a4 c3 d3 e3 f2", "a1 b2 d2 d1 g1"]
    );
    assert!(board.alt_text().starts_with("White: none. Black: none."));
    assert_eq!(board.attachments.len(), 1);
    assert!(
        image::load_from_memory_with_format(&board.attachments[0].bytes, image::ImageFormat::Png)
            .is_ok()
    );
    board.snapshot();
}

#[test]
fn a_move_edits_the_board_in_place_and_names_the_next_player() {
    let (discord, _bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let mut table = Table::between(&ada, &bob);
    let before = table.board();

    table.tap("d6");

    let after = table.board();
    assert_eq!(after.id, before.id);
    assert!(after.alt_text().starts_with("White: d6. Black: none."));
    assert!(
        after.attachments.len() == 1 && after.attachments[0].bytes != before.attachments[0].bytes
    );
    assert!(after.points().len() == 23 && !after.offers("d6"));
    after.snapshot();
}

#[test]
fn a_target_is_the_whole_move_unless_several_pieces_reach_it() {
    let (discord, bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let mut table = Table::between(&ada, &bob);
    table.type_in(ALL_PLACED);

    let board = table.board();
    assert_eq!(
        board.snapshot().layout(),
        ["⚫ ⚫ d6 ⚫ ⚫", "⚪ c5 d5 e5 g4", "⚫ c4 ⋯ ⚫ ⚪", "a4 ⚫ ⚫ ⚪ ⚪", "a1 ⚫ ⚪ d1 g1"]
    );
    assert_eq!(board.green_keys(), ["d5", "a1"]);
    assert_eq!(board.blue_keys(), ["d6", "g4", "d1", "g1"]);

    let picked = table.begin(&board, "d6");
    assert_eq!((picked.green_keys(), picked.blue_keys()), (vec!["d5"], vec!["⚪"]));
    assert!(picked.picture() != board.picture());
    ada.click(&picked, "↩").answered();
    assert!(table.board().picture() == board.picture());
    ada.click(&board, "d5").answered();
    table.expect("d6-d5");

    let board = table.board();
    let question = table.begin(&board, "d6");
    assert_eq!(question.snapshot().green_keys(), ["d7", "f6"]);
    assert!(question.picture() != board.picture());
    bob.click(&question, "d7").answered();
    table.expect("d7-d6");
    table.tap("d1-a1");

    let question = table.begin(&table.board(), "d7");
    assert_eq!((question.green_keys(), question.blue_keys()), (vec!["a7", "g7"], vec!["d7", "d6"]));
    let capture = table.begin(&question, "d6");
    assert!(capture.is_red("a1"));
    assert_eq!(capture.layout()[0], "⚫ ⚫ d6 ⚫ ⚫");
    bob.click(&capture, "a1").answered();
    assert_eq!(bot.stored(table.number)[18..], ["d6-d5", "d7-d6", "d1-a1", "d6-d7xa1", "*"]);
}

#[test]
fn a_closed_mill_is_drawn_until_it_is_taken_back() {
    let (discord, bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let mut table = Table::between(&ada, &bob);
    table.tap(BEFORE_A_MILL);
    let board = table.board();

    let half_made = table.begin(&board, "d5");
    assert_eq!(half_made.points(), ["b4", "f4"]);
    assert!(half_made.is_red("b4") && half_made.is_red("f4") && !half_made.offers("⋯"));

    assert!(half_made.alt_text().starts_with("White: d7 d6 d5. Black: b4 f4."));
    assert!(
        half_made.attachments.len() == 1
            && half_made.attachments[0].bytes != board.attachments[0].bytes
    );

    ada.click(&half_made, "↩").answered();
    let taken_back = table.board();
    assert_eq!(taken_back.buttons(), board.buttons());

    ada.click(&taken_back, "⋯").private_reply();
    for seen in [taken_back, discord.latest(&board)] {
        assert!(
            seen.attachments.len() == 1 && seen.attachments[0].bytes == board.attachments[0].bytes,
            "{seen:?}"
        );
        assert_eq!(seen.alt_text(), board.alt_text());
    }
    assert_eq!(bot.stored(table.number), ["d6", "f4", "d7", "b4", "*"]);
}

#[test]
fn the_board_says_why_pieces_in_a_mill_cannot_be_taken() {
    let (discord, _bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let mut table = Table::between(&ada, &bob);
    table.tap(BEFORE_A_MILL_AGAINST_A_MILL);

    let half_made = table.begin(&table.board(), "g1");

    assert_eq!(half_made.points(), ["b4"]);
    half_made.snapshot();
}

#[test]
fn the_fifty_move_count_shows_once_it_passes_thirty_and_then_draws() {
    let (discord, bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let mut table = Table::between(&ada, &bob);
    table.type_in(ALL_PLACED);
    let mut shuffle = ["d6-d5", "b4-a4", "d5-d6", "a4-b4"].into_iter().cycle();
    let mut slide =
        |table: &mut Table, count| shuffle.by_ref().take(count).for_each(|mv| table.type_in(mv));

    slide(&mut table, 30);
    assert!(!table.board().says("without a capture"));
    slide(&mut table, 1);
    table.board().snapshot();
    slide(&mut table, 19);

    table.final_board().snapshot();
    assert_eq!(bot.stored(table.number).last().unwrap(), "1/2-1/2");
}

#[test]
fn onlookers_and_the_waiting_player_are_told_why_their_taps_do_nothing() {
    let (discord, _bot) = running();
    let [ada, bob, cleo] = discord.people(["ada", "bob", "cleo"]);
    let mut table = Table::between(&ada, &bob);
    table.tap(BEFORE_A_MILL);
    let board = table.board();

    let to_onlooker = cleo.click(&board, "a1").refusal();
    let to_waiting = bob.click(&board, "a1").refusal();
    assert_ne!(to_onlooker.text(), to_waiting.snapshot().text());
    assert_eq!(discord.latest(&board), board);

    let half_made = table.begin(&board, "d5");
    for label in ["↩", "b4"] {
        cleo.click(&half_made, label).refusal();
        bob.click(&half_made, label).refusal();
    }
    assert_eq!(discord.latest(&board), half_made);
}

#[test]
fn a_tap_on_a_board_that_has_moved_on_is_refused_though_the_move_is_legal() {
    let (discord, bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let mut table = Table::between(&ada, &bob);
    let old = table.board();
    table.tap("d6 f4");

    ada.click(&old, "a1").refusal();

    assert_eq!(bot.stored(table.number), ["d6", "f4", "*"]);
}

#[test]
fn buttons_that_this_version_does_not_know_get_an_answer() {
    let (discord, bot) = running();
    let ada = discord.person("ada");
    let board = Table::against_computer(&ada, "Easy").board();
    let stored = "SELECT count(*) FROM posts WHERE message IS NOT NULL";
    discord.until_true("the board's id to be stored", || bot.number(stored) == 1);

    let key = game_key(&board);
    for id in ["x", "key:", "1:1:0:play:d6", "key:1@0/0/0:play:d6", &format!("dance:{key}"), "⋯"]
    {
        ada.click_id(&board, id).private_reply().snapshot();
    }

    assert_eq!(discord.latest(&board).alt_text(), board.alt_text());
}

#[test]
fn two_games_in_one_channel_each_change_only_their_own_board() {
    let (discord, _bot) = running();
    let [ada, bob, cleo] = discord.people(["ada", "bob", "cleo"]);
    let (mut first, mut second) = (Table::between(&ada, &bob), Table::between(&ada, &cleo));

    let untouched = second.board();
    first.tap("d6 f4");
    assert_eq!(discord.latest(&untouched), untouched);

    let untouched = first.board();
    second.tap("a1");
    assert_ne!(second.board().id, untouched.id);
    assert_eq!(discord.latest(&untouched), untouched);
}

/// Holds the keypad and autocomplete to each piece's targets, in alphabetical order.
fn assert_moves_offered(table: &Table, targets: &[(&str, &str)]) {
    let mover = table.mover();
    let named = targets.iter().flat_map(|(from, targets)| targets.split(' ').chain([*from]));
    assert_eq!(table.board().points(), Vec::from_iter(BTreeSet::from_iter(named)));
    assert_eq!(mover.autocomplete("/morris move move:").suggestions().len(), 25);
    for (from, targets) in targets {
        let half_made = table.begin(&table.board(), from);
        assert_eq!(half_made.points().join(" "), *targets);
        mover.click(&half_made, "↩").answered();

        let suggested = mover.autocomplete(&format!("/morris move move:{from}")).suggestions();
        for to in targets.split(' ') {
            assert!(
                suggested.iter().any(|mv| mv.starts_with(&format!("{from}-{to}"))),
                "{from}-{to}: {suggested:?}"
            );
        }
    }
}

#[test]
fn all_26_slides_are_on_the_keypad_and_in_autocomplete() {
    let (discord, _bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let mut table = Table::between(&ada, &bob);
    table.tap(BEFORE_26_SLIDES);

    let targets = [
        ("a1", "a4 d1"),
        ("a7", "a4 d7"),
        ("b4", "a4 b2 b6 c4"),
        ("c3", "c4 d3"),
        ("d2", "b2 d1 d3 f2"),
        ("d6", "b6 d5 d7 f6"),
        ("f4", "e4 f2 f6 g4"),
        ("g1", "d1 g4"),
        ("g7", "d7 g4"),
    ];
    assert_moves_offered(&table, &targets);
}

#[test]
fn all_54_flights_are_on_the_keypad_and_in_autocomplete() {
    let (discord, _bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let mut table = Table::between(&ada, &bob);
    table.tap(BEFORE_54_FLIGHTS);
    table.board().snapshot();

    let empty = "a1 a4 b6 c3 c5 d1 d2 d3 d5 d6 e3 e4 e5 f2 f4 f6 g1 g4";
    assert_moves_offered(&table, &[("b2", empty), ("b4", empty), ("c4", empty)]);

    let question = table.begin(&table.board(), "g1");
    assert_eq!(question.points(), ["b2", "b4", "c4"]);
    ada.click(&question, "c4").answered();
    table.expect("c4-g1");
    table.board();
}
