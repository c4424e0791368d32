//! No flying, Lasker and Twelve.

use crate::loopback::{Discord, Message, Person, Table, running};
use crate::moderation::admin;

/// The moves and the result of the shortest finished game of a variant in the shared rows.
fn finished_game(variant: &str, is_drawn: bool) -> (&'static str, &'static str) {
    let rows =
        include_str!("../data/variants.tsv").lines().map(|row| Vec::from_iter(row.split('\t')));
    let fitting =
        rows.filter(|row| row[1] == variant && row[4] != "*" && (row[4] == "1/2-1/2") == is_drawn);
    fitting.map(|row| (row[2], row[4])).min_by_key(|(moves, _)| moves.len()).unwrap()
}

fn rated(discord: &Discord, variant: &str) -> (Table, [Person; 2]) {
    let [ada, bob] = discord.people(["ada", "bob"]);
    let line = format!("/morris challenge opponent:{bob} color:White rated:true variant:{variant}");
    let challenge = ada.run(&line).reply();
    challenge.assert_says(&format!("{variant}:"));
    (Table::accept(&challenge, &ada, &bob), [ada, bob])
}

/// Plays a whole rated game on the keypad, with a restart, and returns its final board.
fn whole_game(key: &str, name: &str, is_drawn: bool) -> Message {
    let (discord, mut bot) = running();
    let ((mut table, [ada, bob]), (moves, result)) =
        (rated(&discord, name), finished_game(key, is_drawn));
    let moves = Vec::from_iter(moves.split(' '));
    table.board().assert_says(&format!("bob · {name}")).assert_says(&format!("-# {name}:"));
    table.tap(&moves[..10].join(" "));
    assert!(!table.board().says(&format!("{name}:")), "the variant is explained only at first");
    ada.run("/morris games").reply().assert_says(&format!("bob · {name}"));
    bot.kill_and_restart();
    table.tap(&moves[10..].join(" "));
    let last = table.final_board();
    assert_eq!(bot.stored(1), [&moves[..], &[result]].concat());

    let record = bot.record(1);
    assert!(record.contains(&format!("[Variant \"{name}\"]")), "{record}");
    assert_eq!(bot.run_with_input(&["convert", "-"], &record).stdout.trim(), record.trim());
    ada.submit(&ada.run("/morris import"), &[&record]).private_reply().assert_says(name);
    let standard = ada.run("/morris leaderboard").reply();
    standard.assert_says("rated game of Standard yet").assert_says(&format!("ratings in: {name}."));
    ada.run("/morris games finished:true").reply().assert_says(name);
    ada.run(&format!("/morris leaderboard variant:{name}"))
        .reply()
        .assert_says("bob · 1 rated game");
    ada.run("/morris stats").reply().assert_says(&format!("{name} · Rating here"));
    ada.run("/morris replay game:1").private_reply().assert_says(name);
    ada.run("/morris analyse game:1").private_reply().assert_says(name).assert_says("- **");
    discord
        .until(&ada.run("/morris review game:1").private_reply(), |it| !it.attachments.is_empty());
    bob.click(&last, "Rematch").reply().assert_says(&format!("{name}:"));
    last
}

#[test]
fn a_whole_game_of_no_flying() {
    whole_game("no-flying", "No flying", false).snapshot();
}

#[test]
fn a_whole_game_of_lasker() {
    whole_game("lasker", "Lasker", false).snapshot();
}

#[test]
fn a_whole_game_of_twelve_that_fills_the_board() {
    whole_game("twelve", "Twelve", true).snapshot();
}

#[test]
fn in_lasker_one_keypad_places_and_slides_and_typed_moves_tell_them_apart() {
    let (discord, bot) = running();
    let (mut table, [ada, _]) = rated(&discord, "Lasker");
    table.tap("d6 f4");
    let board = table.board();
    board.snapshot();
    assert_eq!(board.points().len(), 23);
    // d5 places a piece, though one could slide there.
    assert_eq!((board.green_keys().len(), board.blue_keys()), (22, vec!["d6"]));
    assert_eq!(ada.run("/morris move move:d6").private_reply().points(), ["b6", "d5", "d7", "f6"]);
    table.tap("d6-d5");
    table.type_in("f4-g4 d6");
    assert_eq!(bot.stored(1), ["d6", "f4", "d6-d5", "f4-g4", "d6", "*"]);
}

#[test]
fn the_computer_plays_and_hints_in_a_variant_but_not_as_perfect() {
    let (discord, _bot) = running();
    let ada = discord.person("ada");
    let refusal = ada.run("/morris play difficulty:Perfect variant:Twelve").private_reply();
    refusal.snapshot();
    ada.click(&refusal, "Play Expert").reply().snapshot();
    let position = "W../W../.../B....B/.../.../... w 10 10 0";
    ada.run(&format!("/morris play position:{position}")).refusal().snapshot();
    let board = ada
        .run(&format!("/morris play difficulty:Hard variant:Twelve position:{position}"))
        .reply();
    ada.run("/morris hint game:2").private_reply().snapshot();
    ada.click(&board, "c5").answered();
    discord.until(&board, |board| board.says("c5 closes a mill"));
    assert!(!ada.run("/morris play").reply().says("Standard"));
}

#[test]
fn a_variants_rules_say_nothing_that_holds_only_in_standard() {
    let (discord, _bot) = running();
    let ada = discord.person("ada");
    for (variant, own, standards) in [
        ("No flying", "you still slide", "**Fly.**"),
        ("Lasker", "without a capture or a placement", "**Slide.** Once"),
        ("Twelve", "a7-b6-c5", "nine pieces"),
    ] {
        let page = ada.run(&format!("/morris rules variant:{variant}")).private_reply();
        page.assert_says(&format!("{variant}:")).assert_says(own);
        assert!(!page.says(standards) && page.attachments.len() == 1);
        ada.run("/morris rules").private_reply().assert_says(standards);
    }
    ada.run("/morris analyse variant:Lasker position:junk").refusal().snapshot();
}

#[test]
fn a_game_set_up_on_the_empty_board_leaves_that_board_open_to_analysis() {
    let (discord, _bot) = running();
    let [ada, bob, cy] = discord.people(["ada", "bob", "cy"]);
    let empty = ".../.../.../....../.../.../... w 9 9 0";
    let line =
        format!("/morris challenge opponent:{bob} color:White variant:Twelve position:{empty}");
    Table::accept(&ada.run(&line).reply(), &ada, &bob).board();
    assert_eq!(cy.run("/morris analyse").private_reply().points().len(), 24);
}

#[test]
fn a_tournament_plays_its_variant() {
    let (discord, _bot) = running();
    let meg = admin(&discord);
    let card = meg.run("/morris-tournament create name:Cup variant:Lasker").reply();
    card.snapshot();
    meg.run("/morris-tournament list").reply().snapshot();
    for player in discord.people(["ada", "bob"]) {
        player.click(&card, "Join").reply();
    }
    meg.click(&card, "Start").reply();
    let line = discord.find(discord.general, |it| it.game_numbers() == [1]);
    discord.find(line.thread(), |board| board.alt_text().contains("White 10, Black 10"));
}
