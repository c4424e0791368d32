//! `morris-bot review`, run as a person runs it.
#![cfg(test)]
// A release build lacks the hooks that these tests set.
#![cfg(debug_assertions)]

use std::io::Write;
use std::process::{Command, Output, Stdio};

/// Black's b2 passes up a mill, and the book proves that this loses.
const GAME: &str = "b6 a1 d1 a7 d2 b2 d6";

fn run(subcommand: &str, input: &str) -> Output {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_morris-bot"));
    command.args([subcommand, "-"]).current_dir(folder.path()).env_remove("MORRIS_TABLES");
    command.env("MORRIS_DEV_NODES", "300");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child.wait_with_output().unwrap()
}

#[test]
fn a_review_marks_and_explains_a_mistake_and_is_still_the_same_record() {
    let review = String::from_utf8(run("review", GAME).stdout).unwrap();

    let unwrapped = review.replace('\n', " ");
    let reason = "It leaves a mill open. White closes a mill on d3. After d3x";
    assert!(unwrapped.contains(" b2?") && unwrapped.contains(reason), "{review}");
    assert_eq!(unwrapped.matches("Accuracy ").count(), 2, "{review}");
    assert!(
        unwrapped.contains("a proven loss. Better was ") && unwrapped.contains("a proven draw"),
        "{review}"
    );
    assert_eq!(run("convert", &review).stdout, run("convert", GAME).stdout);
}

#[test]
fn a_bad_record_fails_with_the_text_found() {
    let output = run("review", "1. d6 d6");

    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
    assert!(String::from_utf8_lossy(&output.stderr).contains("d6"));
}

#[test]
fn an_export_of_several_mebibytes_is_converted_whole() {
    let game =
        format!("[Game \"1\"]\n[Site \"{}\"]\n[Result \"*\"]\n\n1. d6 *\n", "a".repeat(50_000));
    let export = vec![game; 50].join("\n");

    assert!(run("convert", &export).stdout == export.as_bytes());
}

#[test]
#[cfg(unix)]
fn endless_input_is_refused_with_the_limit() {
    for arguments in
        [&["convert", "-"][..], &["review", "/dev/zero"], &["play", "--difficulty", "easy"]]
    {
        let zeros = std::fs::File::open("/dev/zero").unwrap();
        let output = Command::new(env!("CARGO_BIN_EXE_morris-bot"))
            .args(arguments)
            .stdin(zeros)
            .output()
            .unwrap();

        assert_eq!(output.status.code(), Some(1), "{arguments:?}");
        assert!(String::from_utf8_lossy(&output.stderr).contains("the limit"), "{output:?}");
    }
}
