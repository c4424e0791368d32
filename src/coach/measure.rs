//! How well a review finds blunders that are planted where the tables know the truth.
//!
//! `MORRIS_TABLES=tables cargo test --release --lib planted_blunders -- --ignored --nocapture`

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

use super::review;
use crate::endgame::{Folder, Tables};
use crate::engine::{Engine, Request};
use crate::morris::{Level, Line, Move, Position};

const GAMES: usize = 100;
const MOVES: usize = 24;
/// One move in this many is a blunder, where the position has one.
const BLUNDER_ODDS: u32 = 5;

struct Planted {
    line: Line,
    is_blunder: Vec<bool>,
}

fn self_play(level: Level, seed: u64) -> Line {
    let (mut engine, mut line) = (Engine::new(1), Line::default());
    loop {
        let request = Request::new(*line.position(), level, seed * 1000 + line.len() as u64);
        let Some(mv) = engine.choose(&request, &AtomicBool::new(false)) else { return line };
        line.play(mv).unwrap();
    }
}

/// 1, 0 or -1 for the side to move.
fn result(tables: &Tables, position: &Position) -> i16 {
    use crate::endgame::Value::{Draw, Loss, Win};
    match tables.value(position).unwrap() {
        Win(_) => 1,
        Draw => 0,
        Loss(_) => -1,
    }
}

/// A sound move is any that keeps the result, however odd it looks; a blunder any that worsens it.
fn plant(tables: &Tables, start: Position, random: &mut StdRng) -> Planted {
    let mut game = Planted { line: Line::new(start), is_blunder: Vec::new() };
    while game.line.len() < MOVES && game.line.position().ending().is_none() {
        let position = *game.line.position();
        let keeps =
            |mv: &Move| -result(tables, &position.play_unchecked(*mv)) == result(tables, &position);
        let (sound, blunders): (Vec<Move>, Vec<Move>) =
            position.moves().into_iter().partition(keeps);
        let errs = random.next_u32().is_multiple_of(BLUNDER_ODDS) && !blunders.is_empty();
        let mv = *if errs { blunders } else { sound }.choose(random).unwrap();
        game.line.play(mv).unwrap();
        game.is_blunder.push(errs);
    }
    game
}

fn open(pieces: Option<u8>) -> Arc<Tables> {
    let folder = Folder::new(std::env::var_os("MORRIS_TABLES").expect("MORRIS_TABLES").into());
    let mut tables = Tables::default();
    folder.open(&mut tables, pieces.or(folder.largest()).unwrap()).unwrap();
    Arc::new(tables)
}

#[test]
#[ignore = "a measurement, which needs endgame tables"]
fn planted_blunders_are_found_and_sound_moves_are_spared() {
    let (truth, mut random) = (open(None), StdRng::seed_from_u64(1));
    let is_open =
        |position: &Position| position.ending().is_none() && truth.value(position).is_some();
    let starts =
        (0..).filter_map(|seed| self_play(Level::Easy, seed).positions().into_iter().find(is_open));
    let games: Vec<Planted> =
        starts.take(GAMES).map(|start| plant(&truth, start, &mut random)).collect();
    let moves = || games.iter().flat_map(|game| &game.is_blunder);
    let planted = moves().filter(|&&errs| errs).count();
    let sound = moves().count() - planted;

    for tables in [None, Some(open(Some(8))), Some(Arc::clone(&truth))] {
        let (mut found, mut marked) = (0, 0);
        for game in &games {
            let review = review(&game.line, tables.clone());
            for mistake in review.mistakes {
                *if game.is_blunder[mistake.ply] { &mut found } else { &mut marked } += 1;
            }
        }
        let pieces = tables.map_or(0, |tables| tables.most_pieces());
        println!(
            "tables to {pieces}: {found} of {planted} found, {marked} of {sound} sound marked"
        );
        assert!(pieces < truth.most_pieces() || (found, marked) == (planted, 0));
    }
}

#[test]
#[ignore = "a measurement"]
fn sixty_moves_are_timed() {
    for level in [Level::Easy, Level::Medium] {
        let games = (0..).map(|seed| self_play(level, seed)).filter(|line| line.len() >= 60);
        let time = |mut line: Line| {
            line.truncate(60);
            let began = Instant::now();
            let review = review(&line, None);
            assert_eq!(review.outlooks.len(), 61);
            began.elapsed()
        };
        let mut times: Vec<Duration> = games.take(9).map(time).collect();
        times.sort();
        println!("{level} against itself: median {:.2?}, slowest {:.2?}", times[4], times[8]);
    }
}
