//! An exhaustive search for a way to win pieces, or the game, against any defence.

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::morris::{Color, Move, Phase, Position};

/// One question: whether `attacker` can force the game, or a lead that no capture takes back at once.
/// Depths count the attacker's moves.
pub(crate) struct Forcing {
    attacker: Color,
    lead: i32,
    nodes_left: u32,
    known: HashMap<(Position, usize), bool>,
}

impl Forcing {
    /// After `nodes` moves it proves nothing more, so that its answers repeat on any machine.
    pub(crate) fn new(attacker: Color, lead: i32, nodes: u32) -> Self {
        Self { attacker, lead, nodes_left: nodes, known: HashMap::new() }
    }

    /// Whether the attacker, who is to move, surely cannot do it within `depth`.
    pub(crate) fn fails(&mut self, position: &Position, depth: usize) -> bool {
        !self.succeeds(position, depth) && self.nodes_left > 0
    }

    /// The same, if the attacker begins with `mv`.
    pub(crate) fn fails_with(&mut self, position: &Position, mv: Move, depth: usize) -> bool {
        !self.works(position, mv, depth) && self.nodes_left > 0
    }

    /// The shortest line that begins with one of `firsts`, against the longest defence. `choose` is
    /// offered the attacker's moves that work, and may turn them all down.
    pub(crate) fn line(
        &mut self,
        position: &Position,
        firsts: &[Move],
        deepest: usize,
        choose: &mut dyn FnMut(&Position, &[Move]) -> Option<Move>,
    ) -> Option<Vec<Move>> {
        let (depth, mv) = (1..=deepest).find_map(|depth| {
            let mut working = firsts.to_vec();
            working.retain(|&mv| self.works(position, mv, depth));
            (!working.is_empty()).then(|| Some((depth, choose(position, &working)?)))?
        })?;
        let after = position.play_unchecked(mv);
        let replies = self.replies(&after);
        let resistance = |&reply: &Move| {
            let next = after.play_unchecked(reply);
            Reverse((1..depth).find(|&left| self.succeeds(&next, left)))
        };
        let Some(reply) = replies.into_iter().min_by_key(resistance) else {
            return Some(vec![mv]);
        };
        let next = after.play_unchecked(reply);
        Some([vec![mv, reply], self.line(&next, &next.moves(), depth - 1, choose)?].concat())
    }

    fn succeeds(&mut self, position: &Position, depth: usize) -> bool {
        if depth == 0 || self.is_hopeless(position, depth) {
            return false;
        } else if let Some(&known) = self.known.get(&(*position, depth)) {
            return known;
        }
        let mut moves = position.moves();
        moves.sort_by_key(|mv| mv.take.is_none());
        let succeeds = moves.into_iter().any(|mv| self.works(position, mv, depth));
        self.known.insert((*position, depth), succeeds);
        succeeds
    }

    fn works(&mut self, position: &Position, mv: Move, depth: usize) -> bool {
        let Some(left) = self.nodes_left.checked_sub(1) else { return false };
        self.nodes_left = left;
        let after = position.play_unchecked(mv);
        if let Some(ending) = after.ending() {
            return ending.winner() == Some(self.attacker);
        } else if depth == 1 {
            return after.lead(self.attacker) >= self.lead
                && after.threats(!self.attacker).is_empty();
        }
        let replies = self.replies(&after);
        replies.into_iter().all(|reply| self.succeeds(&after.play_unchecked(reply), depth - 1))
    }

    /// The defences that matter: once the attacker has its lead, only captures can undo it.
    fn replies(&self, position: &Position) -> Vec<Move> {
        let mut replies = defences(position);
        replies.retain(|reply| reply.take.is_some() || position.lead(self.attacker) < self.lead);
        replies
    }

    /// With too few captures left to make, only blocking the defender or its third last piece would do.
    fn is_hopeless(&self, position: &Position, depth: usize) -> bool {
        let defender = !self.attacker;
        let captures = depth as i32 - i32::from(position.threats(self.attacker).is_empty());
        let remaining = i32::from(position.hand(defender) + position.pieces(defender).len());
        let (own, empty) = (position.pieces(defender).bits(), position.empty().bits());
        // A move fills only one of the points that the defender can slide to.
        let exits = (position.rules().topology.neighbours(own) & empty).count_ones() as usize;
        let stays_free = usize::from(position.hand(defender)) >= depth
            || position.phase(defender) == Phase::Flying
            || depth == 1 && captures == 0 && exits > 1;
        stays_free
            && position.lead(self.attacker) + captures < self.lead
            && remaining - captures > 2
    }
}

/// Every move: captures, then blocks, then the rest. They refute soonest, and are what a person would try.
pub(crate) fn defences(position: &Position) -> Vec<Move> {
    let (threats, mut moves) = (position.threats(!position.turn()), position.moves());
    moves.sort_by_key(|mv| (mv.take.is_none(), !threats.contains(mv.to)));
    moves
}
