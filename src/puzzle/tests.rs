//! The shipped puzzles, checked by a minimax that shares nothing with the generator but the rules.

use std::collections::HashSet;

use super::collection::{PUZZLES, ROWS};
use super::generator::{generate, shape, table};
use super::*;
use crate::morris::Phase;
use crate::morris::topology::PLAIN;

const PHASES: [Phase; 3] = [Phase::Placing, Phase::Sliding, Phase::Flying];

fn of_kind(phase: Phase, length: usize) -> impl Iterator<Item = &'static Puzzle> {
    let of_phase = PUZZLES.iter().filter(move |it| it.line.start().phase(it.solver()) == phase);
    of_phase.filter(move |it| it.length() == length)
}

/// Whether `mv` reaches the goal within `moves`, itself included.
fn succeeds(position: &Position, mv: Move, goal: Goal, moves: usize) -> bool {
    let after = position.play_unchecked(mv);
    let decides = |mv: Move| goal == Goal::Capture && mv.take.is_some();
    match after.ending() {
        _ if decides(mv) => true,
        Some(ending) => ending.winner() == Some(position.turn()),
        None if moves == 1 => false,
        None => blocks_first(&after).into_iter().all(|reply| {
            !decides(reply) && can_succeed(&after.play_unchecked(reply), goal, moves - 1)
        }),
    }
}

/// Every legal move. The order only saves time.
fn blocks_first(position: &Position) -> Vec<Move> {
    let threats = PLAIN.closers(position.pieces(!position.turn()).bits());
    let mut moves = position.moves();
    moves.sort_by_key(|mv| mv.take.is_none() && threats & mv.to.bit() == 0);
    moves
}

fn can_succeed(position: &Position, goal: Goal, moves: usize) -> bool {
    moves > 0 && position.moves().into_iter().any(|mv| succeeds(position, mv, goal, moves))
}

fn prove(puzzle: &Puzzle) {
    for turn in 0..puzzle.length() {
        let (position, left) = (puzzle.position(turn as u8), puzzle.length() - turn);
        let expected = puzzle.line.moves()[2 * turn];
        assert!(!can_succeed(&position, puzzle.goal, left - 1), "a quicker way: {puzzle:?}");
        assert!(succeeds(&position, expected, puzzle.goal, left), "refuted: {puzzle:?}");
        for mv in position.moves() {
            let works = mv == expected || succeeds(&position, mv, puzzle.goal, left);
            let is_same_step = left == 1 && (mv.from, mv.to) == (expected.from, expected.to);
            assert!(!works || mv == expected || is_same_step, "{mv} works too: {puzzle:?}");
            assert_eq!(puzzle.judge(turn as u8, mv) != Some(Judgement::Wrong), works);
        }
    }
}

#[test]
fn released_numbers_keep_their_puzzles() {
    let released = Vec::from_iter(ROWS.lines().skip(1).take(369)).join("\n");

    assert_eq!(crc32fast::hash(released.as_bytes()), 0x1F8F_CC38);
}

#[test]
fn there_is_a_year_of_distinct_puzzles_in_every_phase_and_length() {
    assert_eq!(table(&PUZZLES), ROWS);
    assert!(PUZZLES.iter().zip(1..).all(|(puzzle, row)| puzzle.number == row));
    let shapes: HashSet<_> = PUZZLES.iter().map(|puzzle| shape(puzzle.line.start())).collect();
    assert_eq!(shapes.len(), PUZZLES.len());
    let year: HashSet<_> = (20_000..20_366).map(|day| of_day(day).unwrap().number).collect();
    assert_eq!(year.len(), 366);
    for phase in PHASES {
        assert_eq!([2, 3, 4].map(|length| of_kind(phase, length).count()), [66, 35, 22]);
    }
}

#[test]
fn a_turned_board_with_the_colours_swapped_has_the_same_shape() {
    let shape = |text: &str| shape(&text.parse().unwrap());
    let original = shape("WB./.../.../....../.../.../... w 8 8 0");
    assert_eq!(original, shape(".../.../.../....../.WB/.../... b 8 8 0"));
    assert_ne!(original, shape(".../WB./.../....../.../.../... w 8 8 0"));
}

#[test]
fn every_line_is_legal_and_ends_at_its_goal() {
    for puzzle in PUZZLES.iter() {
        let (solver, start, end) = (puzzle.solver(), puzzle.line.start(), puzzle.line.position());
        match puzzle.goal {
            Goal::Win => assert_eq!(end.ending().unwrap().winner(), Some(solver)),
            Goal::Capture => assert_eq!(
                [end.lost(solver), end.lost(!solver)],
                [start.lost(solver), start.lost(!solver) + 1]
            ),
        }
    }
}

#[test]
fn plain_minimax_proves_a_sample_again() {
    for phase in PHASES {
        of_kind(phase, 2).take(10).for_each(prove);
        of_kind(phase, 3).take(1).for_each(prove);
    }
    of_kind(Phase::Sliding, 4).take(1).for_each(prove);
}

#[test]
#[ignore = "slow; run it with --release after changing the collection"]
fn plain_minimax_proves_every_puzzle_again() {
    PUZZLES.iter().for_each(prove);
}

#[test]
#[ignore = "slow; run it with --release after changing the generator"]
fn the_generator_makes_the_shipped_collection() {
    assert_eq!(table(&generate(1).0), ROWS);
}

#[test]
fn more_puzzles_repeat_only_once_all_of_their_difficulty_are_tried() {
    let (mut current, mut progress) = (numbered(1).unwrap(), Progress::default());
    let hard = PUZZLES.iter().filter(|it| it.difficulty() == Difficulty::Hard).count();
    for asked in 0..hard + 4 {
        current = another(current, Difficulty::Hard, &progress).unwrap();
        assert_eq!(current.difficulty(), Difficulty::Hard);
        assert_eq!(progress.has_tried(current), asked >= hard);
        progress.0.push(Attempt { puzzle: current.number, solved: true });
    }
}

#[test]
fn a_miss_ends_the_streak_and_leaves_the_best() {
    let attempts = [true, true, false, true].into_iter().zip(1..);
    let progress = Progress(attempts.map(|(solved, puzzle)| Attempt { puzzle, solved }).collect());
    assert_eq!((progress.streak(), progress.best_streak(), progress.solved()), (1, 2, 3));
}

#[test]
fn no_easy_puzzle_is_a_flying_ending() {
    let easy = Vec::from_iter(PUZZLES.iter().filter(|it| it.difficulty() == Difficulty::Easy));
    let flies =
        |it: &Puzzle| Color::BOTH.iter().any(|&side| it.line.start().phase(side) == Phase::Flying);

    assert!(easy.len() >= 66 && !easy.into_iter().any(flies));
}

#[test]
fn the_answer_to_a_wrong_move_holds_out_past_the_limit() {
    for puzzle in PHASES.into_iter().flat_map(|phase| of_kind(phase, 2).take(3)) {
        let start = puzzle.line.start();
        for mv in
            start.moves().into_iter().filter(|&mv| puzzle.judge(0, mv) == Some(Judgement::Wrong))
        {
            let reply = puzzle.refutation(0, mv).unwrap();
            let after = start.play(mv).unwrap().play(reply).unwrap();
            let took_first = puzzle.goal == Goal::Capture && reply.take.is_some();
            assert!(took_first || !can_succeed(&after, puzzle.goal, 1), "{mv} {reply} {puzzle:?}");
        }
    }
}
