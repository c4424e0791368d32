//! The whole solution, for a game of four pieces a side, and tables in compressed blocks.

use std::fs;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use tempfile::TempDir;

use super::blocks::compress;
use super::file::{self, Table, header_in_blocks};
use super::*;
use crate::engine::{Engine, Request};
use crate::morris::testing::rows;
use crate::morris::{Color, Level, Line, Position};

const START: &str = ".../.../.../....../.../.../... w 4 4 0";
const OPENING: Material = Material { mover: 2, other: 3, in_hand: 3 };

static SOLVED: LazyLock<Arc<Tables>> = LazyLock::new(|| {
    let (mut tables, (_guard, folder)) = (Tables::default(), folder(4));
    folder.build(&mut tables, Goal::Solution, &|_| {}).unwrap();
    Arc::new(tables.unpacked().unwrap())
});

fn folder(each: u8) -> (TempDir, Folder) {
    let guard = tempfile::tempdir().unwrap();
    let mut folder = Folder::new(guard.path().to_owned());
    folder.each = each;
    (guard, folder)
}

fn random_game(seed: u64) -> Line {
    let (mut random, mut line) = (StdRng::seed_from_u64(seed), Line::new(START.parse().unwrap()));
    while line.position().moves().choose(&mut random).is_some_and(|&mv| line.play(mv).is_ok()) {}
    line
}

/// Tries every move to `depth`, and there asks `horizon`.
fn minimax(position: &Position, depth: u8, horizon: &impl Fn(&Position) -> Truth) -> Truth {
    match position.ending().map(|ending| ending.winner()) {
        Some(None) => Truth::Draw,
        Some(Some(winner)) if winner == position.turn() => Truth::Win,
        Some(Some(_)) => Truth::Loss,
        None if depth == 0 => horizon(position),
        None => {
            let after = position.moves().into_iter().map(|mv| position.play_unchecked(mv));
            after.map(|next| -minimax(&next, depth - 1, horizon)).max().unwrap()
        }
    }
}

#[test]
fn every_phase_of_a_small_game_agrees_with_plain_minimax() {
    let (mut seen, mut decided) = ([0; 3], 0);
    for seed in 0..60 {
        for (ply, position) in random_game(seed).positions().iter().enumerate().take(14) {
            let (truth, left) = (SOLVED.truth(position).unwrap(), 8_usize.saturating_sub(ply));
            // By the rules alone, as far as they reach in three moves.
            let forced = minimax(position, 3, &|_| Truth::Draw);
            assert!(forced == Truth::Draw || forced == truth, "{position}");
            decided += usize::from(forced != Truth::Draw);
            if left <= 3 || left == 4 && seed < 6 {
                let ending = |position: &Position| SOLVED.value(position).unwrap().into();
                assert_eq!(minimax(position, left.max(1) as u8, &ending), truth, "{position}");
            } else {
                let next = |position: &Position| SOLVED.truth(position).unwrap();
                assert_eq!(minimax(position, 1, &next), truth, "{position}");
            }
            seen[truth as usize] += 1;
        }
    }
    assert!(seen.iter().all(|&count| count > 1) && decided > 10, "{seen:?} {decided}");
}

#[test]
fn perfect_never_gives_up_the_value_and_wins_what_is_won() {
    let mut engine = Engine::new(1);
    engine.set_tables(Some(Arc::clone(&SOLVED)));
    let mut wins = 0;
    for seed in 0..30 {
        let (mut position, side) =
            (random_game(seed).positions()[4], Color::BOTH[seed as usize % 2]);
        let (mut random, mut best) = (StdRng::seed_from_u64(seed), Truth::Loss);
        while position.ending().is_none() {
            let mut mv = *position.moves().choose(&mut random).unwrap();
            if position.turn() == side {
                let request =
                    Request { nodes: Some(1), ..Request::new(position, Level::Perfect, seed) };
                (mv, best) = (engine.play(&request).unwrap(), SOLVED.truth(&position).unwrap());
                assert_eq!(SOLVED.truth(&position.play_unchecked(mv)), Some(-best), "{position}");
            }
            position = position.play_unchecked(mv);
        }
        wins += usize::from(best == Truth::Win);
        assert!(best != Truth::Win || position.ending().unwrap().winner() == Some(side));
    }
    assert!(wins > 10);
}

#[test]
fn a_review_with_the_solution_marks_exactly_the_moves_that_change_the_value() {
    let mut marked = 0;
    for line in (0..8).map(random_game) {
        let truths = Vec::from_iter(line.positions().iter().map(|it| SOLVED.truth(it).unwrap()));
        let changes =
            Vec::from_iter((0..line.len()).filter(|&ply| -truths[ply + 1] != truths[ply]));

        let review = crate::coach::review(&line, Some(Arc::clone(&SOLVED)));

        assert_eq!(Vec::from_iter(review.mistakes.iter().map(|mistake| mistake.ply)), changes);
        for mistake in &review.mistakes {
            let better = line.positions()[mistake.ply].play(mistake.better).unwrap();
            assert_eq!(SOLVED.truth(&better), Some(-truths[mistake.ply]));
        }
        marked += changes.len();
    }
    assert!(marked > 10);
}

#[test]
fn the_book_knows_the_first_nine_placements_as_an_independent_solver_does() {
    let mut known = 0;
    for row in rows(include_str!("../../tests/data/solved.tsv")) {
        let position: Position = row[1].parse().unwrap();
        let in_hand = position.hand(Color::White) + position.hand(Color::Black);
        let truth = book().truth(&position).map(|truth| truth.to_string());
        assert_eq!(truth.as_deref(), (in_hand >= 9).then_some(row[2]), "{}", row[0]);
        known += usize::from(truth.is_some());
    }
    assert!(known > 5);
}

#[test]
fn no_damage_to_a_block_or_its_index_gives_a_wrong_value() {
    let entries = SOLVED.read(OPENING, 0..index::Layout::of(OPENING).entries()).unwrap();
    let sound = compress(header_in_blocks(OPENING), 3, |run| Ok(entries[run].to_vec())).unwrap();
    let (_guard, folder) = folder(4);
    let path = folder.file(OPENING);
    assert!(entries.len() > 1 << 14, "several blocks");

    for place in (0..64).chain((64..sound.len()).step_by(37)) {
        let mut bytes = sound.clone();
        bytes[place] ^= 1 << (place % 8);
        fs::write(&path, bytes).unwrap();
        let Ok(table) = Table::open(&path, OPENING) else { continue };
        assert!(table.check().is_err(), "{place}");
        for at in (0..entries.len()).step_by(5000) {
            assert!(table.read(at..at + 9).map_or(true, |read| read[..] == entries[at..at + 9]));
        }
    }
}

#[test]
fn a_build_resumes_and_mends_and_verifying_finds_a_wrong_placement() {
    let (_guard, folder) = folder(3);
    let build = || {
        let (mut tables, [done, kept]) = (Tables::default(), [0, 0].map(AtomicU64::new));
        let tell = |event: Event| match event {
            Event::Advanced(work) => _ = done.fetch_add(work, Relaxed),
            Event::Kept(work) => _ = kept.fetch_add(work, Relaxed),
            _ => {}
        };
        folder.build(&mut tables, Goal::Solution, &tell).unwrap();
        (tables, done.into_inner(), kept.into_inner())
    };
    let (work, material) =
        (folder.needs_to_build(Goal::Solution).work, Material { mover: 1, other: 2, in_hand: 3 });
    let (tables, done, _) = build();
    assert!(done == work && tables.is_solution());
    folder.verify(&tables, Goal::Solution, &|_| {}, |_, _| {}).unwrap();

    let mut bytes = fs::read(folder.file(material)).unwrap();
    *bytes.last_mut().unwrap() ^= 1;
    fs::write(folder.file(material), bytes).unwrap();
    assert_eq!(tables.truth(&"WW./B../.../....../.../.../... b 1 2 0".parse().unwrap()), None);
    assert!(!tables.is_solution() && tables.fault().unwrap().to_string().contains("1v2+3.table"));
    let (tables, done, kept) = build();
    assert!(done > 0 && kept > done && done + kept == work && tables.check().is_ok());

    let all_won = compress(header_in_blocks(material), 1, |run| Ok(vec![1; run.len()])).unwrap();
    file::write(&folder.file(material), &[&all_won]).unwrap();
    let flaw = folder.verify(&build().0, Goal::Solution, &|_| {}, |_, _| {}).unwrap_err();
    assert!(flaw.to_string().starts_with("1v2+3 is wrong"), "{flaw}");
}
