//! Stepping through a game in private, and posting it as a GIF.

use std::fs;

use crate::loopback::{ApiError, Discord, Fault, Message, Person, Table, permission, running};
use crate::scripts::*;

const FIRST: &str = "⏮ First";
const BACK: &str = "◀ Back";
const FORWARD: &str = "Forward ▶";
const LAST: &str = "Last ⏭";
const POST: &str = "Post as GIF";

/// The replay, once the press has changed it to one with these words.
#[track_caller]
fn seek(discord: &Discord, who: &Person, replay: &Message, button: &str, words: &str) -> Message {
    who.click(replay, button).answered();
    discord.until(replay, |replay| replay.says(words))
}

/// Black resigns after `moves`.
fn resigned(white: &Person, black: &Person, moves: &str) -> Table {
    let mut table = Table::between(white, black);
    table.type_in(moves);
    let question = black.run(&format!("/morris resign game:{}", table.number)).private_reply();
    black.click(&question, "Confirm").answered();
    table.final_board();
    table
}

fn delays(gif: &[u8]) -> Vec<u16> {
    let frames = gif::DecodeOptions::new().read_info(gif).unwrap().into_iter();
    frames.map(|frame| frame.unwrap().delay).collect()
}

fn gifs(discord: &Discord) -> usize {
    discord.settle();
    let files = discord.messages(discord.general).into_iter().flat_map(|it| it.attachments);
    files.filter(|file| file.filename == "game.gif").count()
}

#[test]
fn a_player_steps_through_a_finished_game_across_a_restart() {
    let (discord, mut bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    ada.run("/morris replay").refusal().snapshot();
    let table = resigned(&ada, &bob, &format!("{BEFORE_A_MILL} d5xb4"));

    let end = ada.in_dm().run("/morris replay").private_reply();
    end.snapshot();
    assert_eq!(end.buttons(), [FIRST, BACK, "Analyse", POST]);
    assert!(end.attachments[0].bytes == table.final_board().attachments[0].bytes);

    let before = seek(&discord, &ada, &end, BACK, "Move 2 of 3.** Black");
    assert!(
        before.alt_text().starts_with("White: d7 d6. Black: b4 f4.") && !before.says("resigned")
    );
    let start = seek(&discord, &ada, &before, FIRST, "The start");
    assert!(start.alt_text().starts_with("White: none. Black: none."));
    assert_eq!(start.buttons(), [FORWARD, LAST, "Analyse", POST]);

    bot.kill_and_restart();
    let first = seek(&discord, &ada, &start, FORWARD, "Move 1 of 3.** White");
    assert!(first.alt_text().starts_with("White: d6. Black: none."));
    assert!(table.is_shown_by(&seek(&discord, &ada, &first, LAST, "Move 3 of 3")));
}

#[test]
fn an_onlooker_follows_a_live_game_through_new_moves_and_an_undo() {
    let (discord, _bot) = running();
    let [ada, bob, cleo] = discord.people(["ada", "bob", "cleo"]);
    let mut table = Table::between(&ada, &bob);
    table.tap("d6 f4");
    assert_eq!(cleo.run("/morris replay").private_reply().buttons(), [FIRST, BACK, FORWARD, LAST]);

    let menu = cleo.click(&table.board(), "⋯").private_reply();
    menu.snapshot();
    let replay = seek(&discord, &cleo, &menu, "Replay", "Move 1 of 1");
    table.tap("d7 b4");
    let latest = seek(&discord, &cleo, &replay, LAST, "Move 2 of 2");
    cleo.click_id(&latest, &format!("gif:{}", game_key(&table.board()))).refusal().snapshot();

    bob.click(&ada.run("/morris undo").reply(), "Accept").answered();
    let shortened = seek(&discord, &cleo, &latest, BACK, "Move 1 of 1");
    assert!(shortened.alt_text().starts_with("White: d6. Black: f4."));
}

#[test]
fn every_press_checks_again_that_the_game_is_in_sight() {
    let (discord, _bot) = running();
    let [ada, bob, cleo] = discord.people(["ada", "bob", "cleo"]);
    let table = resigned(&ada, &bob, "d6 f4");
    let (number, key) = (table.number, game_key(&table.final_board()));
    let outsider = cleo.at(discord.channel());

    let missing = outsider.run("/morris replay game:777").refusal();
    assert_eq!(
        outsider.run(&format!("/morris replay game:{number}")).refusal().text(),
        missing.text()
    );
    assert_eq!(outsider.autocomplete("/morris replay game:").choices(), []);
    for verb in ["replay:@", "seek:@:1:back", "gif:@"] {
        let refusal = outsider.click_id(&missing, &verb.replace('@', &key)).refusal();
        assert_eq!(refusal.text(), missing.text());
    }
}

#[test]
fn the_bot_asks_among_live_and_finished_games_and_refuses_a_challenge() {
    let (discord, _bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let finished = resigned(&ada, &bob, "d6 f4").number;
    let live = Table::between(&ada, &bob).number;
    let challenge = ada.run("/morris challenge").reply().game_numbers()[0];

    let question = ada.run("/morris replay").private_reply();
    assert_eq!(question.game_numbers(), [live, finished]);
    seek(&discord, &ada, &question, &format!("#{finished} ada – bob"), "Move 1 of 1");
    ada.run(&format!("/morris replay game:{challenge}")).refusal().snapshot();
}

#[test]
fn a_double_press_posts_one_gif_of_the_same_frames_as_the_command_line_makes() {
    let (discord, bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let (mut table, moves) = (Table::between(&ada, &bob), format!("{BEFORE_A_BLOCK} g1"));
    table.type_in(&moves);
    let replay = ada.run("/morris replay").private_reply();

    let mut answers =
        [ada.click(&replay, POST), ada.click(&replay, POST)].map(|press| press.reply());
    answers.sort_by_key(Message::is_private);
    let [posted, refusal] = answers;
    refusal.snapshot();
    posted.snapshot();
    assert!(!posted.is_private() && !posted.pings(&bob));
    assert_eq!(gifs(&discord), 1);

    let file = bot.path("game.gif");
    assert_eq!(bot.run(&["render", &moves, "-o", file.to_str().unwrap()]).code, Some(0));
    // Only the posted one has the players' names.
    let rendered = fs::read(file).unwrap();
    assert!(posted.picture() != rendered);
    assert_eq!(delays(posted.picture()), delays(&rendered));
}

#[test]
fn without_attach_files_the_replay_is_text_and_a_failed_post_can_be_tried_again() {
    let (discord, _bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    resigned(&ada, &bob, "d6 f4");

    discord.deny(discord.general, permission::ATTACH_FILES);
    let replay = ada.run("/morris replay").private_reply();
    assert!(replay.snapshot().attachments.is_empty());
    ada.click(&replay, POST).refusal().snapshot();

    discord.allow(discord.general, permission::ATTACH_FILES);
    discord.fault("POST /interactions", Fault::Error(ApiError::MissingPermissions));
    ada.click(&replay, POST).refusal().snapshot();
    ada.click(&replay, POST).reply().snapshot();
    assert_eq!(gifs(&discord), 1);
}

#[test]
fn an_imported_game_has_a_note_from_the_move_at_which_ours_would_be_drawn() {
    let (discord, _bot) = running();
    let ada = discord.person("ada");
    let placing = "b4 d2 d6 f4 b6 d7 f6xf4 b2 f2 f4 g4 d3 d1 a7 g7 g1 e3 d5";
    let record = format!("{placing}{}", " e3-e4 a7-a4 e4-e3 a4-a7".repeat(13));
    ada.submit(&ada.run("/morris import"), &[&record]).reply();

    let mut replay = ada.run("/morris replay").private_reply();
    for (number, side) in [(35, "White"), (34, "Black"), (34, "White")] {
        replay.snapshot();
        replay = seek(&discord, &ada, &replay, BACK, &format!("Move {number} of 35.** {side}"));
    }
    assert!(!replay.says("drawn"));
}
