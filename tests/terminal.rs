//! `morris-bot play`, driven as a player would.
#![cfg(test)]

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

fn start(options: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_morris-bot"));
    command
        .env("MORRIS_DEV_TABLES", "6")
        .env("MORRIS_TABLES", concat!(env!("CARGO_TARGET_TMPDIR"), "/tables"));
    command.arg("play").args(options.split_whitespace());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn typing(options: &str, input: impl AsRef<[u8]>) -> String {
    let mut process = start(options);
    process.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
    let output = process.wait_with_output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// Plays a whole game, giving each prompt's example and each question's last choice. A slide is
/// named by its target alone.
fn following_the_prompts(options: &str) -> String {
    let mut process = start(options);
    let mut input = process.stdin.take().unwrap();
    let mut transcript = String::new();
    for line in BufReader::new(process.stdout.take().unwrap()).lines().map(Result::unwrap) {
        if line.starts_with("Your move") || line.ends_with('?') {
            writeln!(input, "{}", &line[line.len() - 3..line.len() - 1]).unwrap();
        }
        transcript += &(line + "\n");
    }
    assert!(process.wait().unwrap().success());
    transcript
}

#[test]
fn a_player_who_follows_the_prompts_reaches_the_end_of_the_game() {
    let games =
        [1, 2, 3, 4].map(|seed| following_the_prompts(&format!("--difficulty Easy --seed {seed}")));
    for game in &games {
        let result = game.split_whitespace().last().unwrap();
        let sentence = match result {
            "1-0" => "You win!",
            "0-1" => "The computer wins",
            _ => "The game is drawn",
        };
        assert!(game.contains(sentence), "{game}");
    }
    for question in ["Which piece goes to", "Which piece do you take"] {
        assert!(games.concat().contains(question), "{question}");
    }
}

#[test]
fn a_seed_repeats_the_game_and_another_changes_it() {
    let moves = |seed: u8| {
        let game = following_the_prompts(&format!("--color random --seed {seed}"));
        game.lines().last().unwrap().to_owned()
    };
    assert_eq!(moves(1), moves(1));
    assert_ne!(moves(1), moves(2));
}

#[test]
fn a_refused_move_gets_its_reason_and_costs_no_turn() {
    let game = typing("--seed 1", b"d4\n\xff\n\nD6\nd6\ndraw\nhelp\nresign\n");
    for expected in [
        "d4 is not a point",
        "That is not a move",
        "White placed on d6.",
        "d6 is taken.",
        "only once all pieces are placed",
        "offer a draw",
        "You resigned.",
    ] {
        assert!(game.contains(expected), "{expected}: {game}");
    }
    assert_eq!(game.matches("Black placed").count(), 1);
    assert!(game.ends_with(" 0-1\n"));
}

#[test]
fn quit_and_the_end_of_input_leave_the_game_unfinished() {
    for input in ["", "QUIT\na1\n"] {
        let game = typing("--color Black --seed 1", input);
        assert!(game.contains("White placed on") && !game.contains("Black placed on"), "{game}");
        assert!(game.contains("left unfinished") && game.ends_with(" *\n"), "{game}");
    }
}

#[test]
fn an_unknown_difficulty_is_bad_usage_and_lists_the_levels() {
    let output = start("--difficulty master").wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("easy, medium, hard and expert"));
}
