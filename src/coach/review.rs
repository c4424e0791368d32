//! A game's evaluation move by move, its mistakes, and what follows from them.

use serde::{Deserialize, Serialize};

use super::analyst::Outlook;
use super::explanation::{Explanation, Fault};
use crate::morris::{Color, Line, Move, Position};

/// Losses of expectation, on which a win is 100 above a draw. From the first, a move is marked even if
/// the next one gives the value back.
pub(super) const MISTAKE: i32 = 42;
const BLUNDER: i32 = 65;
/// A side whose expectation is no higher is as good as lost.
pub(super) const HOPELESS: i32 = -50;
/// A move that costs this much expectation counts as 1/e accurate. Less than `NOISE` is within the
/// error of two estimates.
const ACCURACY_SCALE: f64 = 40.0;
const NOISE: i32 = 8;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Review {
    /// For White, at the start and after each move.
    pub(crate) outlooks: Vec<Outlook>,
    /// In the order of play.
    pub(crate) mistakes: Vec<Mistake>,
    /// The plies of moves that were hard to find, where no other would have done.
    pub(crate) only_moves: Vec<usize>,
    /// The [knowledge](super::knowledge) of the tables that it was made with.
    pub(crate) edition: u8,
    /// Something was withheld.
    #[serde(skip)]
    pub(crate) has_gaps: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Mistake {
    /// The number of moves before it.
    pub(crate) ply: usize,
    pub(crate) played: Move,
    pub(crate) better: Move,
    /// What the move played left to its side.
    pub(crate) left: Outlook,
    /// What the better move would have kept.
    pub(crate) kept: Outlook,
    /// `None` if its harm lies too deep to be shown.
    pub(crate) why: Option<Explanation>,
}

impl Mistake {
    pub(super) fn loss(&self) -> i32 {
        self.kept.expectation() - self.left.expectation()
    }

    /// Some mistakes are known only from the game's later course, and their own outlooks show no loss.
    pub(crate) fn outlooks_show_loss(&self) -> bool {
        self.loss() > NOISE || self.left == Outlook::Lost && self.kept != Outlook::Lost
    }

    pub(crate) fn is_blunder(&self) -> bool {
        self.loss() >= BLUNDER
    }

    pub(crate) fn mark(&self) -> &'static str {
        if self.is_blunder() { "??" } else { "?" }
    }
}

impl Review {
    /// Leaves out the positions of `line` that fair play forbids, the moves from and to them, and
    /// mistakes whose explanations pass through any. The evaluation stays level across them.
    pub(crate) fn withhold(&mut self, line: &Line, forbids: impl Fn(&Position) -> bool) {
        let (positions, known) = (line.positions_as_played(), self.mistakes.len());
        let is_withheld = Vec::from_iter(positions.iter().map(&forbids));
        let is_shown = |ply: usize| !is_withheld.iter().skip(ply).take(2).any(|&is| is);
        self.only_moves.retain(|&ply| is_shown(ply));
        self.mistakes.retain(|it| {
            let passed = it.why.iter().flat_map(|why| why.positions(&positions[it.ply], it.played));
            is_shown(it.ply) && !passed.into_iter().any(|position| forbids(&position))
        });
        self.has_gaps = is_withheld.contains(&true) || self.mistakes.len() < known;
        let mut shown = Outlook::Estimate(0);
        for (outlook, is_withheld) in self.outlooks.iter_mut().zip(is_withheld) {
            shown = if is_withheld { shown } else { *outlook };
            *outlook = shown;
        }
    }

    /// The mistakes of one side, in the review of `line`.
    pub(crate) fn mistakes_of(&self, line: &Line, side: Color) -> Vec<&Mistake> {
        self.mistakes.iter().filter(|mistake| line.mover(mistake.ply) == side).collect()
    }

    /// One side's mistakes that have a reason: the deciding one, and then from the easiest to see.
    pub(crate) fn explained(&self, line: &Line, side: Color) -> Vec<&Mistake> {
        let (mut explained, deciding) = (self.mistakes_of(line, side), self.deciding(line));
        explained.retain(|mistake| mistake.why.is_some());
        explained.sort_by_key(|it| {
            let depth =
                it.why.as_ref().map(|why| (why.fault == Fault::LeadsTo, why.tactic.length()));
            (Some(it.ply) != deciding, depth)
        });
        explained
    }

    /// The ply of the last mistake that changed the result to what it is on the final board: a side's
    /// step into its loss, or in a level game the last win that was let go.
    pub(crate) fn deciding(&self, line: &Line) -> Option<usize> {
        let result = |outlook: Outlook| (outlook.expectation() / -HOPELESS).signum();
        let last = *self.outlooks.last().filter(|_| !self.has_gaps)?;
        let decides = |it: &&Mistake| {
            let end = if line.mover(it.ply) == Color::White { last } else { -last };
            result(it.kept) > result(end) && result(it.left) <= result(end)
        };
        let by_loser = |it: &&Mistake| {
            result(last) != 0 && (line.mover(it.ply) == Color::White) == (result(last) < 0)
        };
        let found = self.mistakes.iter().rfind(decides);
        found.or_else(|| self.mistakes.iter().rfind(by_loser)).map(|it| it.ply)
    }

    /// In percent: the mean over the moves in which that side had a choice and something to lose.
    pub(crate) fn accuracy(&self, line: &Line, side: Color) -> Option<u8> {
        let sign = if side == Color::White { 1 } else { -1 };
        let positions = line.positions_as_played();
        let of_move = |(ply, pair): (usize, &[Outlook])| {
            let [before, after] = [pair[0], pair[1]].map(|it| sign * it.expectation());
            let mistake = self.mistakes.iter().find(|it| it.ply == ply);
            let loss = mistake.map_or(before - after - NOISE, |it| it.loss().max(MISTAKE)).max(0);
            let matters =
                mistake.is_some() || before > HOPELESS && positions[ply].moves().len() > 1;
            (line.mover(ply) == side && matters).then(|| (-f64::from(loss) / ACCURACY_SCALE).exp())
        };
        let moves = Vec::from_iter(self.outlooks.windows(2).enumerate().filter_map(of_move));
        let mean = moves.iter().sum::<f64>() / moves.len() as f64;
        (!moves.is_empty() && !self.has_gaps).then(|| (100.0 * mean).round() as u8)
    }
}
