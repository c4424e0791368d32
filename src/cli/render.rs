//! `morris-bot render`: the board after some moves, as a PNG file, or all of them as a GIF.

use std::fs;
use std::path::PathBuf;

use super::Failure;
use super::start::Start;
use crate::game::Theme;
use crate::i18n::Language;
use crate::morris::{Line, Reading, read_move};
use crate::render;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    start: Start,
    /// The moves as one string, such as "1. d6 f4 2. d7 b4 3. d5xb4"
    moves: Option<String>,
    /// The look: wood, dark or high-contrast
    #[arg(long, default_value_t, value_parser = theme)]
    theme: Theme,
    /// The file to write: .png for the last board, .gif to animate the moves
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

pub(super) fn run(arguments: Arguments) -> Result<(), Failure> {
    let Arguments { start, moves, theme, output } = arguments;
    let file = output.display();
    let is = |kind: &str| output.extension().is_some_and(|it| it.eq_ignore_ascii_case(kind));
    if !is("png") && !is("gif") {
        let problem = format!("Cannot write {file}: the name must end in .png or .gif.");
        return Err(Failure::Usage(problem));
    }
    let mut line = Line::new(start.position()?);
    for (number, text) in (1..).zip(split(&moves.unwrap_or_default())) {
        play(&mut line, &text).map_err(|cause| {
            let text = text.escape_debug();
            Failure::usage(format!("Move {number} ({text}) cannot be played: {cause}."))
        })?;
    }
    let scenes = Language::ENGLISH.scenes(&line);
    let drawn = match scenes.last() {
        Some(last) if is("png") => render::png(last, theme),
        _ => render::gif(&scenes, theme),
    };
    let bytes = drawn.map_err(|error| Failure::failed(format!("No picture: {error}.")))?;
    fs::write(&output, bytes)
        .map_err(|error| Failure::failed(format!("Cannot write {file}: {error}.")))
}

fn theme(name: &str) -> Result<Theme, &'static str> {
    name.parse().map_err(|_| "the themes are wood, dark and high-contrast")
}

fn play(line: &mut Line, text: &str) -> Result<(), String> {
    match read_move(line.position(), text).map_err(|misread| misread.to_string())? {
        Reading::Move(mv) => line.play(mv).map_err(|illegal| illegal.to_string()),
        Reading::NeedsCapture { to, .. } => {
            Err(format!("{to} closes a mill, so name the piece to take"))
        }
        Reading::NeedsSource { to, sources } => {
            Err(format!("several pieces can reach {to} ({sources}), so name one"))
        }
        Reading::NeedsTarget { from } => Err(format!("name the point that {from} goes to")),
    }
}

/// One string a move, without move numbers or a closing result, and with detached captures joined.
fn split(text: &str) -> Vec<String> {
    const TAKES: [char; 3] = ['x', 'X', '×'];

    let mut words: Vec<&str> = text.split([',', ';']).flat_map(str::split_whitespace).collect();
    words.pop_if(|last| ["*", "1-0", "0-1", "1/2-1/2"].contains(last));
    let mut moves: Vec<String> = Vec::new();
    for word in words.into_iter().map(without_number).filter(|word| !word.is_empty()) {
        match moves.last_mut() {
            Some(last) if word.starts_with(TAKES) || last.ends_with(TAKES) => last.push_str(word),
            _ => moves.push(word.to_owned()),
        }
    }
    moves
}

/// Drops a leading `12.` or `12...`.
fn without_number(word: &str) -> &str {
    let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.starts_with('.') { rest.trim_start_matches('.') } else { word }
}
