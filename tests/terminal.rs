//! `morris-bot play`, driven as a player would.
#![cfg(test)]
// A release build lacks the hooks that these tests set.
#![cfg(debug_assertions)]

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
        game[game.rfind("\n1. ").unwrap()..].to_owned()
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
    assert!(
        String::from_utf8_lossy(&output.stderr)
            .contains("beginner, easy, medium, hard, expert, perfect")
    );
}

#[test]
fn a_byte_order_mark_is_skipped() {
    assert!(typing("--seed 1", "\u{feff}d6\r\n").contains("\n1. White placed on d6.\n"));
}

#[test]
fn a_hint_gives_a_move_and_its_reason_and_following_hints_beats_easy() {
    let mut process = start("--difficulty easy --seed 1");
    let mut input = process.stdin.take().unwrap();
    let (mut transcript, mut hinted) = (String::new(), None::<String>);
    for line in BufReader::new(process.stdout.take().unwrap()).lines().map(Result::unwrap) {
        if let Some(hint) = line.strip_prefix("Hint: play ") {
            hinted = Some(hint.split_once(". It ").unwrap().0.to_owned());
        } else if line.starts_with("Your move") {
            writeln!(input, "{}", hinted.take().as_deref().unwrap_or("hint")).unwrap();
        }
        transcript += &(line + "\n");
    }
    assert!(process.wait().unwrap().success());
    for expected in ["It closes a mill and takes", "It wins the game at once.", "You win!"] {
        assert!(transcript.contains(expected), "{expected}: {transcript}");
    }
}

#[test]
fn undo_takes_back_a_move_and_the_reply_under_their_record_numbers() {
    for (color, undone, reply, kept) in [("white", "1.", "1…", 0), ("black", "1…", "2.", 1)] {
        let game = typing(&format!("--color {color} --seed 1"), "undo\na1\nundo\nundo\na1\n");
        assert_eq!(game.matches("You have no move to take back.").count(), 2, "{game}");
        assert!(game.contains(&format!("your move {undone} a1 and the reply {reply} ")), "{game}");
        let record = game.lines().last().unwrap().split(' ');
        let moves: Vec<_> = record.filter(|word| !word.ends_with(['.', '*'])).collect();
        assert_eq!((moves.len(), moves[kept]), (kept + 2, "a1"), "{game}");
    }
}

#[test]
fn help_lists_hint_and_undo_and_no_piped_line_passes_80_columns() {
    let help = typing("--seed 1", "help\nmoves\n");
    assert!(help.contains("\n  hint  ") && help.contains("\n  undo  "), "{help}");
    for line in (help + &following_the_prompts("--seed 1")).lines() {
        assert!(line.chars().count() <= 80 && !line.contains('\u{a0}'), "{line}");
    }
}

#[test]
fn a_huge_or_endless_settings_file_is_bad_usage_and_the_limit_is_named() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let with_config = |path: &std::path::Path| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_morris-bot"));
        command.env("MORRIS_TABLES", concat!(env!("CARGO_TARGET_TMPDIR"), "/tables"));
        command.args(["play", "--difficulty", "expert", "--config"]).arg(path);
        command.env("MORRIS_DEV_TABLES", "6").output().unwrap()
    };
    std::fs::write(&file, "#".repeat(1 << 20)).unwrap();
    assert!(with_config(file.path()).status.success());

    file.as_file().set_len((1 << 20) + 1).unwrap();
    for path in [file.path()].into_iter().chain(cfg!(unix).then_some("/dev/zero".as_ref())) {
        let output = with_config(path);
        assert_eq!(output.status.code(), Some(2), "{output:?}");
        assert!(String::from_utf8_lossy(&output.stderr).contains("the limit of 1 MiB"));
    }
}

#[test]
fn a_variant_is_explained_and_played_by_its_rules_but_not_by_perfect() {
    let transcript = typing("--variant lasker --difficulty easy --seed 1", "a7\na7\nhelp\n");
    for words in ["Lasker: ten pieces", "10 in hand", "Where does a7 go", "or else to slide"] {
        assert!(transcript.replace('\n', " ").contains(words), "{words}: {transcript}");
    }
    assert!(!transcript.contains("nine"), "{transcript}");
    let refused = start("--variant twelve --difficulty perfect").wait_with_output().unwrap();
    assert_eq!(refused.status.code(), Some(2));
}
