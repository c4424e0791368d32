//! `morris-bot render`, through the real binary.
#![cfg(test)]

use std::fs;
use std::process::Command;

/// The file that was written, or the exit code and message of a run that wrote none.
fn render(arguments: &[&str], file: &str) -> Result<Vec<u8>, (i32, String)> {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_morris-bot"));
    command.current_dir(&folder).arg("render").args(arguments).args(["-o", file]);
    let output = command.output().unwrap();
    let written = fs::read(folder.path().join(file));
    assert_eq!(written.is_ok(), output.status.success());
    written.map_err(|_| (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap()))
}

fn board(arguments: &[&str]) -> Vec<u8> {
    render(arguments, "board.png").unwrap()
}

#[test]
fn without_moves_it_writes_the_empty_board() {
    let empty = board(&[]);
    let picture = image::load_from_memory(&empty).unwrap();
    assert_eq!((picture.width(), picture.height()), (600, 736));
    assert!(empty == board(&["--position", ".../.../.../....../.../.../... w 9 9 0"]));
    assert!(empty != board(&["d6"]));
}

/// After a deliberate change, `REWRITE_BOARDS=1 cargo test --test render` draws the references anew.
#[test]
fn boards_look_like_their_reference_images() {
    for (name, arguments) in [
        ("capture", &["d6 f4 d7 b4 d5xb4"][..]),
        (
            "flight",
            &["--theme", "dark", "--position", "B.B/.W./.B./.B.BW./B../.W./... w 0 0 0", "d6-g1"],
        ),
        (
            "blocked",
            &["--theme", "high-contrast", "--position", "BBW/BWB/.../WWWWW./.../BWB/... b 0 0 2"],
        ),
        ("twelve", &["--variant", "twelve", "a7 d7 b6 d6 c5xd7"]),
    ] {
        let path = format!("{}/tests/data/boards/{name}.png", env!("CARGO_MANIFEST_DIR"));
        let png = board(arguments);
        if std::env::var_os("REWRITE_BOARDS").is_some() {
            fs::write(&path, &png).unwrap();
        }
        let drawn = image::load_from_memory(&png).unwrap().to_rgb8();
        let reference = image::open(&path).unwrap().to_rgb8();

        assert_eq!(drawn.dimensions(), reference.dimensions(), "{name}");
        // Processors may round the anti-aliasing differently.
        let changed =
            drawn.iter().zip(reference.iter()).filter(|(a, b)| a.abs_diff(**b) > 8).count();
        assert!(changed <= 60, "{name}: {changed} colour values differ");
    }
}

#[test]
fn every_spelling_of_a_game_gives_the_same_picture() {
    let plain = board(&["d6 f4 d7 b4 d5xb4"]);
    for moves in ["1. d6 f4 2. d7 b4 3. d5 xb4 *", "1.D6 1...F4\n2.d7, b4, 3.d5 × b4"] {
        assert!(plain == board(&[moves]), "{moves}");
    }
    assert!(plain == board(&["--position", ".W./.W./.../.B..B./.../.../... w 7 7 0", "d5xb4"]));
}

#[test]
fn a_gif_of_sixty_moves_runs_for_about_25_seconds_and_is_under_a_megabyte() {
    let longest = include_str!("data/games.tsv").lines().max_by_key(|row| row.len()).unwrap();
    let moves: Vec<&str> = longest.split('\t').nth(1).unwrap().split(' ').take(60).collect();
    let bytes = render(&[&moves.join(" ")], "game.GIF").unwrap();

    let frames = gif::DecodeOptions::new().read_info(bytes.as_slice()).unwrap().into_iter();
    let delays = Vec::from_iter(frames.map(|frame| frame.unwrap().delay));
    assert!(
        delays.len() > 3 * 60 && (2400..=2600).contains(&delays.iter().sum::<u16>()),
        "{delays:?}"
    );
    assert!(bytes.len() < 1_000_000, "{} bytes", bytes.len());
}

#[test]
fn a_bad_move_is_named_with_its_cause() {
    for (moves, message) in [
        ("d6 d6", "Move 2 (d6) cannot be played: d6 is taken."),
        ("1. d6 d4", "Move 2 (d4) cannot be played: d4 is not a point."),
        (
            "d6 f4 d7 b4 d5",
            "Move 5 (d5) cannot be played: d5 closes a mill, so name the piece to take.",
        ),
        ("d6 f4 xd6", "Move 2 (f4xd6) cannot be played: f4 closes no mill."),
    ] {
        assert_eq!(render(&[moves], "board.png"), Err((2, format!("{message}\n"))));
    }
}

#[test]
fn a_bad_position_or_file_is_named_with_its_cause() {
    for (arguments, file, code, cause) in [
        (&["--position", "WWW w 9 9 0"][..], "board.png", 2, "seven ranks"),
        (&["--theme", "neon"], "board.png", 2, "wood, dark and high-contrast"),
        (&[], "board.jpg", 2, "board.jpg: the name must end in .png or .gif"),
        (&[], "missing/board.png", 1, "Cannot write missing/board.png"),
    ] {
        let (exit, message) = render(arguments, file).unwrap_err();
        assert_eq!(exit, code, "{message}");
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_variant_has_its_own_board_and_its_own_moves() {
    // Without the nameplates.
    let rows = |variant| {
        let png = board(&["--variant", variant]);
        image::load_from_memory(&png).unwrap().crop_imm(0, 100, 600, 536).into_bytes()
    };
    assert!(rows("twelve") != rows("standard") && rows("lasker") == rows("standard"));
    assert!(render(&["--variant", "twelve", "a7 d7 b6 d6 c5xd7"], "game.gif").is_ok());
    assert_eq!(render(&["a7 d7 b6 d6 c5xd7"], "game.gif").unwrap_err().0, 2);
}
