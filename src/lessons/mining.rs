//! Chooses the course's positions from the computer's games, and holds all lessons to the solution.

use std::ops::Range;

use rayon::prelude::*;

use super::course::EARLY_HAND;
use super::{Rule, Topic, Verdict};
use crate::endgame::{Tables, Truth};
use crate::morris::{Line, Move, Phase, Position};
use crate::puzzle::mining::{
    COLUMNS, GAMES_AT_ONCE, answered, columns, game, keepers, one_move, rating, shape, tactical,
};
use crate::puzzle::{Exercise, Goal};
use crate::tactics::{Idea, Pattern};

const POSITIONS: usize = 3;
/// A topic's positions are the easiest of this many.
const CANDIDATES: usize = 12;

/// The text of `course.tsv`.
pub(crate) fn mine(solution: &Tables, seeds: Range<u64>) -> String {
    let mut found: Vec<Vec<Exercise>> = vec![Vec::new(); Topic::ALL.len()];
    for batch in seeds.clone().step_by(GAMES_AT_ONCE as usize) {
        // One position a game, so that no two look alike.
        let of_game = |seed: u64| {
            let wanted = game(seed).into_iter().filter_map(|it| lesson(solution, &it));
            wanted.filter(|(topic, _)| found[*topic as usize].len() < CANDIDATES).find_map(
                |(topic, draft)| {
                    let needs_reasons = !matches!(topic, Topic::Crossings | Topic::EarlyMill);
                    Some((topic, answered(solution, draft, needs_reasons)?))
                },
            )
        };
        let batch = batch..seeds.end.min(batch + GAMES_AT_ONCE);
        for (topic, exercise) in Vec::from_par_iter(batch.into_par_iter().filter_map(of_game)) {
            let known = &mut found[topic as usize];
            if known.len() < CANDIDATES
                && known.iter().all(|it| shape(it.line.start()) != shape(exercise.line.start()))
            {
                known.push(exercise);
            }
        }
    }
    let mut rows = format!("topic\t{COLUMNS}\n");
    for (topic, mut exercises) in Topic::ALL.iter().zip(found) {
        exercises.sort_by_cached_key(|it| (it.length(), rating(it)));
        rows.extend(
            exercises.iter().take(POSITIONS).map(|it| format!("{topic}\t{}\n", columns(it))),
        );
    }
    rows
}

fn lesson(solution: &Tables, position: &Position) -> Option<(Topic, Exercise)> {
    if let Some(topic) = opening_topic(solution, position) {
        return Some((topic, one_move(solution, position)?));
    }
    let (theme, exercise) = tactical(solution, position)?;
    let (solver, length) = (position.turn(), exercise.length());
    let flies = [solver, !solver].map(|side| position.phase(side) == Phase::Flying);
    let (hand, pattern) =
        (usize::from(position.hand(solver)), exercise.tactic().map(|it| it.pattern));
    let is_double_threat = matches!(pattern, Some(Pattern::DoubleThreat { .. }));
    let topic = match (theme, flies, exercise.goal) {
        (_, [true, true], _) if is_double_threat => Topic::ThreeAgainstThree,
        (_, [false, true], _) if is_double_threat => Topic::AgainstThree,
        (_, [true, false], Goal::Draw) => Topic::HoldingWithThree,
        _ if flies.contains(&true) || position.lead(solver).abs() > 1 => return None,
        (Idea::RightCapture, ..) => Topic::RightCapture,
        (_, _, Goal::Win) if hand == 1 => Topic::LastPlacement,
        (Idea::OnlyDefence, ..) if hand > 1 => Topic::Defence,
        (Idea::DoubleThreat, ..) if hand >= length && length == 2 => Topic::DoubleThreat,
        (Idea::DoubleThreat, ..) if hand >= length && length == 3 => Topic::ForcingMoves,
        (Idea::UnstoppableMill, ..) if hand == 0 => Topic::UnstoppableMill,

        (Idea::Blockade, ..) if matches!(pattern, Some(Pattern::Zugzwang { .. })) => {
            Topic::Zugzwang
        }
        (Idea::Blockade, ..) if exercise.line.moves().iter().all(|mv| mv.take.is_none()) => {
            Topic::ShuttingIn
        }
        (Idea::RunningMill, ..) if hand == 0 => Topic::RunningMill,
        (Idea::Sacrifice, ..) => Topic::Sacrifice,
        _ => return None,
    };
    Some((topic, exercise))
}

/// Where nothing is threatened, and only crossings keep the value or closing a mill loses.
fn opening_topic(solution: &Tables, position: &Position) -> Option<Topic> {
    let solver = position.turn();
    let is_calm =
        position.hand(solver) >= EARLY_HAND && position.lost(solver) + position.lost(!solver) == 0;
    let (value, right) = (is_calm && position.threats(!solver).is_empty())
        .then(|| keepers(solution, position))??;
    let is_crossing = |mv: &Move| mv.to.neighbours(position.variant()).len() == 4;
    let is_quiet = |mv: &Move| position.play_unchecked(*mv).threats(solver).is_empty();
    match position.threats(solver).is_empty() {
        _ if value != Truth::Draw => None,
        true => right.iter().all(|mv| is_crossing(mv) && is_quiet(mv)).then_some(Topic::Crossings),
        false => {
            let shuns_mill = right.iter().all(|mv| mv.take.is_none());
            (shuns_mill && right.iter().any(is_crossing)).then_some(Topic::EarlyMill)
        }
    }
}

/// What is wrong with a position of the tutorial. It asks for one kind of move, so others may be as good.
pub(crate) fn flaw(solution: &Tables, rule: Rule, line: &Line) -> Option<String> {
    let position = line.position();
    let Some((_, right)) = keepers(solution, position).filter(|&(value, _)| value != Truth::Loss)
    else {
        return Some(format!("{position} is lost"));
    };
    position.moves().into_iter().find_map(|mv| match rule.judge(line, mv) {
        Verdict::Wrong(_) => None,
        _ if !right.contains(&mv) => Some(format!("{mv} gives up the value of {position}")),
        Verdict::Right(reply) => flaw(solution, rule, &Line::of(*position, &[mv, reply]).ok()?),
        Verdict::Solved => None,
    })
}
