use proptest::prelude::*;

use super::*;
use crate::morris::testing::{line, position_of_any_variant, seeded};
use crate::morris::{Color, Points};

/// The same question as [`Forcing`]'s, with nothing left out.
fn is_forced(position: &Position, lead: i32, depth: usize) -> bool {
    let attacker = position.turn();
    depth > 0
        && position.moves().into_iter().any(|mv| {
            let after = position.play_unchecked(mv);
            let is_met = |reply: Move| {
                reply.take.is_none() && after.lead(attacker) >= lead
                    || is_forced(&after.play_unchecked(reply), lead, depth - 1)
            };
            match after.ending() {
                Some(ending) => ending.winner() == Some(attacker),
                None => after.moves().into_iter().all(is_met),
            }
        })
}

fn quickest(position: &Position, depth: usize) -> Option<Vec<Move>> {
    let mut forcing = Forcing::new(position.turn(), position.lead(position.turn()) + 1, u32::MAX);
    forcing.line(position, &position.moves(), depth, &mut |_, moves| moves.first().copied())
}

#[test]
fn a_double_threat_is_found_with_a_block_as_its_defence() {
    let position = *line("a7 d3 g1 e4").position();
    let tactic = Tactic::recognise(&position, quickest(&position, 3).unwrap()).unwrap();

    assert_eq!((tactic.idea, tactic.length()), (Idea::DoubleThreat, 2));
    assert!(tactic.pattern.points().contains(tactic.moves[1].to));
}

#[test]
fn a_search_that_runs_out_of_nodes_claims_nothing() {
    let mut forcing = Forcing::new(Color::White, 1, 10);

    assert!(!forcing.fails(&Position::START, 4));
    assert!(Forcing::new(Color::White, 1, u32::MAX).fails(&Position::START, 3));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_search_agrees_with_plain_minimax(position in position_of_any_variant()) {
        let lead = position.lead(position.turn()) + 1;
        let depth = if position.moves().len() > 12 { 2 } else { 3 };
        let shortest = (1..=depth).find(|&depth| is_forced(&position, lead, depth));
        prop_assert_eq!(quickest(&position, depth).map(|line| line.len().div_ceil(2)), shortest);
    }

    #[test]
    fn threats_are_the_points_on_which_a_move_captures(position in position_of_any_variant()) {
        prop_assume!(position.ending().is_none());
        let closing: Points = position.moves().iter().filter(|mv| mv.take.is_some()).map(|mv| mv.to).collect();
        prop_assert_eq!(position.threats(position.turn()), closing);
    }
}
