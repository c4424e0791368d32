//! Makes an exercise of a position, where the solution and a visible tactic agree.

use crate::endgame::{Tables, Truth};
use crate::morris::{Color, Line, Move, Phase, Position};
use crate::puzzle::exercise::{FORCING_NODES, RIGHT};
use crate::puzzle::{Exercise, Goal, Reason};
use crate::tactics::{Forcing, Idea, defences};

/// Of the solver's moves.
const LONGEST: usize = 5;
const FEWEST_WRONG_MOVES: usize = 3;
/// Before the last move. With more, the rest of the line is no longer the point.
const MOST_RIGHT_MOVES: usize = 4;

/// The position's value, and the moves that keep it.
pub(crate) fn keepers(solution: &Tables, position: &Position) -> Option<(Truth, Vec<Move>)> {
    let judged = solution.truth_of_moves(position)?;
    let value = judged.iter().map(|&(_, truth)| truth).max()?;
    Some((value, judged.into_iter().filter(|&(_, it)| it == value).map(|(mv, _)| mv).collect()))
}

/// A theme, and an exercise that has yet to be [`answered`]. One piece has one place to go; for the
/// ideas that games seldom show, two moves may do.
pub(crate) fn tactical(solution: &Tables, position: &Position) -> Option<(Idea, Exercise)> {
    let (value, firsts) = keepers(solution, position)?;
    let landings = firsts.chunk_by(|a, b| (a.from, a.to) == (b.from, b.to)).count();
    let (theme, draft) = match (value, landings) {
        (Truth::Draw, 1) => defence(position, &firsts)?,
        (Truth::Win, 1) => attack(solution, position, &firsts)?,
        (Truth::Win, 2) if firsts.iter().all(|mv| mv.take.is_none()) => {
            attack(solution, position, &firsts).filter(|(it, _)| {
                matches!(it, Idea::Blockade | Idea::Sacrifice | Idea::RunningMill)
            })?
        }
        _ => return None,
    };
    let flies = Color::BOTH.iter().any(|&side| position.phase(side) == Phase::Flying);
    (position.landings().len() >= landings + FEWEST_WRONG_MOVES)
        .then_some((if flies { Idea::Flying } else { theme }, draft))
}

/// The same, where any move that keeps the value solves it.
pub(crate) fn one_move(solution: &Tables, position: &Position) -> Option<Exercise> {
    let (value, firsts) = keepers(solution, position).filter(|&(value, _)| value != Truth::Loss)?;
    let goal = if value == Truth::Win { Goal::Win } else { Goal::Draw };
    draft(position, goal, &firsts[..1])
}

fn draft(position: &Position, goal: Goal, moves: &[Move]) -> Option<Exercise> {
    Some(Exercise { goal, line: Line::of(*position, moves).ok()?, answers: "".into() })
}

/// Whether the mill that `firsts` close could also take a wrong piece, and at most two right ones.
fn is_choice_of_capture(position: &Position, firsts: &[Move]) -> bool {
    firsts[0].take.is_some()
        && firsts.len() <= 2
        && usize::from(position.takeable().len()) > 2 * firsts.len()
}

/// Blocking the one open mill in the only way is no puzzle, and nor is closing one.
fn defence(position: &Position, firsts: &[Move]) -> Option<(Idea, Exercise)> {
    let (mv, threats) = (firsts[0], position.threats(!position.turn()));
    let blocks = position.landings().into_iter().filter(|it| threats.contains(it.to)).count();
    let is_obvious = mv.take.is_some() || threats.contains(mv.to) && blocks == 1;
    (!is_obvious).then_some((Idea::OnlyDefence, draft(position, Goal::Draw, &[mv])?))
}

fn attack(solution: &Tables, position: &Position, firsts: &[Move]) -> Option<(Idea, Exercise)> {
    let solver = position.turn();
    let mut keeping = |it: &Position, moves: &[Move]| {
        moves
            .iter()
            .copied()
            .find(|&mv| solution.truth(&it.play_unchecked(mv)) == Some(Truth::Loss))
    };
    let mut line = |gain: i32| {
        let mut forcing = Forcing::new(solver, position.lead(solver) + gain, FORCING_NODES);
        draft(position, Goal::Win, &forcing.line(position, firsts, LONGEST, &mut keeping)?)
    };
    if firsts[0].take.is_some() {
        // The right capture either wins a second piece, or is the one that keeps the first.
        let exercise =
            is_choice_of_capture(position, firsts).then(|| line(2).or_else(|| line(1)))??;
        return Some((Idea::RightCapture, exercise));
    }
    let exercise = line(1)?;
    Some((exercise.tactic()?.pattern.idea(), exercise)).filter(|(_, it)| it.length() > 1)
}

/// Fills in the answers. Each reply keeps what the wrong move has given away.
pub(crate) fn answered(
    solution: &Tables,
    draft: Exercise,
    needs_reasons: bool,
) -> Option<Exercise> {
    let mut turns = Vec::new();
    for turn in 0..draft.length() as u8 {
        let position = draft.position(turn);
        let (_, right) = keepers(solution, &position)?;
        if right.len() > MOST_RIGHT_MOVES && usize::from(turn) + 1 < draft.length() {
            return None;
        }
        let answer = |mv: Move| match right.contains(&mv) {
            true => Some(RIGHT.to_owned()),
            false => reply(solution, &draft, turn, mv)
                .filter(|&(_, has_reason)| has_reason || !needs_reasons)
                .map(|(it, _)| it.to_string()),
        };
        turns.push(position.moves().into_iter().map(answer).collect::<Option<Vec<_>>>()?.join(" "));
    }
    Some(Exercise { answers: turns.join("|").into(), ..draft })
}

/// The one whose reason is plainest, and whether it has any.
fn reply(solution: &Tables, draft: &Exercise, turn: u8, mv: Move) -> Option<(Move, bool)> {
    let after = draft.position(turn).play_unchecked(mv);
    let (_, holding) = keepers(solution, &after)?;
    let mut best: Option<(usize, Move)> = None;
    for reply in defences(&after).into_iter().filter(|it| holding.contains(it)) {
        let effort = match draft.refute(turn, mv, reply).reason {
            Reason::Punished(tactic) => tactic.length(),
            Reason::Blocked(_) => 2,
            Reason::Parried => 3,
            Reason::Deep => usize::MAX,
        };
        best = best.filter(|&(least, _)| least <= effort).or(Some((effort, reply)));
        if effort <= 2 {
            break;
        }
    }
    best.map(|(effort, reply)| (reply, effort < usize::MAX))
}
