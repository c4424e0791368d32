//! Holds an exercise to the solution, by the same judgement that people's moves get.

use crate::endgame::{Tables, Truth};
use crate::puzzle::{Exercise, Goal, Judgement};

/// What is wrong with it, if anything is.
pub(crate) fn flaw(solution: &Tables, exercise: &Exercise) -> Option<String> {
    let value = if exercise.goal == Goal::Win { Truth::Win } else { Truth::Draw };
    for turn in 0..exercise.length() as u8 {
        let position = exercise.position(turn);
        if solution.truth(&position) != Some(value) {
            return Some(format!("{position} is no {value}"));
        }
        for mv in position.moves() {
            let after = position.play_unchecked(mv);
            let left = solution.truth(&after).map(|reply| -reply);
            let is_sound = match exercise.judge(turn, mv) {
                Some(Judgement::Wrong(reply)) => {
                    let is_in_line = exercise.line.moves()[2 * usize::from(turn)] == mv;
                    let answered = after.play(reply).ok().and_then(|next| solution.truth(&next));
                    !is_in_line && left.is_some_and(|left| left < value) && answered == left
                }
                Some(_) => left == Some(value),
                None => false,
            };
            if !is_sound {
                return Some(format!("{mv} is misjudged in {position}"));
            }
        }
    }
    None
}
