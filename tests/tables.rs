//! The endgame tables as a host and an engine's user meet them. Only the smallest is built.
#![cfg(test)]

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

const LOST_IN_26: &str = ".../.../.W./..BW../BWB/.../... w 0 0 0";

/// The exit code, and everything printed.
fn run(folder: &Path, arguments: &str, input: &str) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_morris-bot"));
    command.args(arguments.split(' ')).env("MORRIS_TABLES", folder).env("MORRIS_DEV_TABLES", "6");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut process = command.spawn().unwrap();
    process.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = process.wait_with_output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (output.status.code().unwrap(), text)
}

#[track_caller]
fn assert_says((code, text): (i32, String), expected_code: i32, expected: &str) {
    assert!(code == expected_code && text.contains(expected), "{code}: {text}");
}

#[test]
fn tables_are_built_counted_verified_and_mended() {
    let folder = tempfile::tempdir().unwrap();
    let tables = |action: &str| run(folder.path(), &format!("tables {action}"), "");

    assert_says(tables("stats"), 1, "There are no tables");
    assert_says(tables("build --pieces 19"), 2, "6..=18");
    assert_says(tables("build --pieces 6"), 0, "Built 3v3.");
    assert!(!tables("build --pieces 6").1.contains("Built"));
    assert_says(tables("stats"), 0, "2,232,160");
    fs::write(folder.path().join("3v3.table"), "MORRIS").unwrap();
    assert_says(tables("verify"), 1, "3v3.table is damaged");
    assert_says(tables("build --pieces 6"), 0, "Rebuilding it.");
    assert_says(tables("verify"), 0, "up to 6 pieces are sound");
}

#[test]
fn a_table_of_format_1_opens() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/tables-1");

    assert_says(run(&folder, "tables verify", ""), 0, "up to 6 pieces are sound");
}

#[test]
fn only_expert_with_tables_switched_on_builds_and_reads_them() {
    let folder = tempfile::tempdir().unwrap();
    let tables = folder.path().join("tables");
    let script = format!("isready\nposition fen {LOST_IN_26}\ngo depth 2\n");

    for option in ["Tables value false", "Level value hard"] {
        let answer = run(&tables, "engine", &format!("setoption name {option}\n{script}"));
        assert_says(answer, 0, "depth 2 score cp");
        assert!(!tables.exists());
    }
    assert_says(run(&tables, "engine", &script), 0, "readyok\ninfo depth 1 score mate -13 ");
}

#[test]
fn the_engine_plays_on_when_the_folder_cannot_be_written() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let script = format!("isready\nposition fen {LOST_IN_26}\ngo depth 2\n");

    let (code, text) = run(&file.path().join("tables"), "engine", &script);

    assert!(text.starts_with("info string ") && text.contains("cannot be written"), "{text}");
    assert_says((code, text), 0, "bestmove ");
}
