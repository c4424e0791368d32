//! The endgame tables as a host and an engine's user meet them. Only the smallest is built,
//! and the solution is that of a game with three pieces a side.
#![cfg(test)]
// A release build lacks the hooks that these tests set.
#![cfg(debug_assertions)]

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

const LOST_IN_26: &str = ".../.../.W./..BW../BWB/.../... w 0 0 0";

const MUST_BLOCK: &str = "WW./B../.../....../.../.../... b 1 2 0";

/// The exit code, and everything printed.
fn run(folder: &Path, arguments: &str, input: &str) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_morris-bot"));
    command.args(arguments.split(' ')).env("MORRIS_TABLES", folder).env("MORRIS_DEV_TABLES", "6");
    command.env("MORRIS_DEV_SOLVE", "3");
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
fn a_solution_of_format_2_opens_from_a_copy_and_gives_values() {
    let folder = tempfile::tempdir().unwrap();
    for fixture in ["tables-1", "tables-2"] {
        let files = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(fixture);
        for file in fs::read_dir(files).unwrap().map(Result::unwrap) {
            fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
        }
    }
    let value =
        |position| run(folder.path(), "engine", &format!("position fen {position}\nvalue\n"));

    assert_says(run(folder.path(), "tables verify", ""), 0, "The solution is sound.");
    assert_says(value(MUST_BLOCK), 0, "a4: loss\n");
    assert_says(value(LOST_IN_26), 0, "Value: loss\n");
    assert_says(value("WWW/W../.../....../BBB/B../... w 1 1 0"), 0, "Value: unknown\n");
}

#[test]
fn the_solution_is_built_mended_and_needed_for_perfect() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &str, input: &str| run(folder.path(), arguments, input);
    let script =
        format!("setoption name Level value perfect\nposition fen {MUST_BLOCK}\ngo nodes 1\n");

    assert_says(run("play --difficulty perfect", ""), 1, "tables build --all");
    assert_says(run("engine", &script), 0, "so the move may be Expert's");
    assert_says(run("tables build --all", ""), 0, "Memory: about");
    assert_says(run("play --difficulty perfect", ""), 0, "Perfect");
    assert!(!run("engine", &script).1.contains("Expert's"));

    let file = folder.path().join("1v2+3.table");
    let mut bytes = fs::read(&file).unwrap();
    *bytes.last_mut().unwrap() ^= 1;
    fs::write(&file, bytes).unwrap();
    let answer = run("engine", &format!("position fen {MUST_BLOCK}\nvalue\n"));
    assert_says(answer, 0, "Value: unknown");
    assert_says(run("engine", &script), 0, "1v2+3.table is damaged");
    assert_says(run("tables verify", ""), 1, "1v2+3.table is damaged");
    assert_says(run("tables build --all", ""), 0, "Rebuilding it.");
    assert_says(run("tables verify", ""), 0, "The solution is sound.");
}

#[test]
#[cfg(target_os = "linux")]
fn too_little_memory_is_refused_before_anything_is_built() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new("prlimit");
    command.args([
        "--data=500000000",
        env!("CARGO_BIN_EXE_morris-bot"),
        "tables",
        "build",
        "--all",
    ]);

    let output = command.env("MORRIS_TABLES", folder.path()).output().unwrap();

    let refusal = String::from_utf8(output.stderr).unwrap();
    assert_says((output.status.code().unwrap(), refusal), 1, "There is too little");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn the_book_gives_values_with_no_table_at_all() {
    let folder = tempfile::tempdir().unwrap();

    let (_, answer) = run(folder.path(), "engine", "setoption name Tables value false\nvalue\n");

    assert!(
        answer.matches(": draw\n").count() == 25 && answer.ends_with("Value: draw\n"),
        "{answer}"
    );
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
