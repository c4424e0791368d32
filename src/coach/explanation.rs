//! Why a mistake fails, as a tactic that can be followed on the board, and whether another move does better.

use serde::{Deserialize, Serialize};

use super::analyst::{Analyst, Outlook};
use super::review::Mistake;
use crate::morris::{Color, Move, Position};
use crate::tactics::{Forcing, Idea, Tactic};

const FORCING_NODES: u32 = 150_000;
/// Of the attacker's moves.
const LONGEST_TACTIC: usize = 5;
/// For telling whether a move of a tactic is a good one too.
const NODES_PER_CANDIDATE: u64 = 6_000;
const NODES_PER_MOVE: u64 = 10_000;
const NODES_FOR_A_RETRY: u64 = 150_000;
/// Of both sides' moves. A blockade can be followed for longer, since every move tightens it.
const LONGEST_PLAY: usize = 9;
const LONGEST_BLOCKADE: usize = 17;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Explanation {
    pub(crate) fault: Fault,
    pub(crate) tactic: Tactic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Fault {
    /// The tactic is the opponent's after the mistake, and no defence stops it.
    Allows,
    /// The same, but it is only the best play found.
    LeadsTo,
    /// The tactic is the mover's own, and begins with the better move.
    Misses,
}

impl Explanation {
    /// Where its tactic begins, if `played` is the mistake in `position`.
    pub(crate) fn start(&self, position: &Position, played: Move) -> Position {
        if self.fault == Fault::Misses { *position } else { position.play_unchecked(played) }
    }

    /// The moves that punish `played`. There are none to show where it only misses something, or where
    /// its side would still be ahead at their end.
    pub(crate) fn refutation(&self, position: &Position, played: Move) -> &[Move] {
        let end = self.start(position, played).after(&self.tactic.moves);
        let is_shown = self.fault != Fault::Misses && !looks_better(&end, position.turn());
        if is_shown { &self.tactic.moves } else { &[] }
    }

    /// Every position along its tactic.
    pub(crate) fn positions(&self, position: &Position, played: Move) -> Vec<Position> {
        let (start, moves) = (self.start(position, played), &self.tactic.moves);
        (0..=moves.len()).map(|made| start.after(&moves[..made])).collect()
    }
}

/// How a move fares in place of a mistake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Retry {
    Good(Outlook),
    Bad(Outlook, Option<Explanation>),
}

impl Analyst {
    /// The shortest reason that holds, if any does. `position` is the one before the mistake.
    pub(super) fn explain(
        &mut self,
        position: &Position,
        mistake: &Mistake,
    ) -> Option<Explanation> {
        let with = |fault: Fault| move |tactic: Tactic| Explanation { fault, tactic };
        let harm = self.forced_harm(position, mistake).map(with(Fault::Allows));
        // Of two reasons that are as short, the harm is told, unless the mover had a mill to close.
        let had_mill = mistake.played.take.is_none() && mistake.better.take.is_some();
        let shorter =
            harm.as_ref().map_or(LONGEST_TACTIC, |it| it.tactic.length() - usize::from(!had_mill));
        let miss = self.missed_gain(position, mistake, shorter).map(with(Fault::Misses));
        let found = miss.or(harm);
        let mut why =
            found.or_else(|| self.likely_harm(position, mistake).map(with(Fault::LeadsTo)))?;
        let is_same_step = |mv: Move| (mv.from, mv.to) == (mistake.played.from, mistake.played.to);
        match why.fault {
            Fault::Misses if is_same_step(why.tactic.moves[0]) => {
                why.tactic = Tactic::of_capture(position, why.tactic.moves)?;
            }
            Fault::Allows | Fault::LeadsTo if is_same_step(mistake.better) => {
                why.tactic.idea = Idea::RightCapture
            }
            _ => {}
        }
        Some(why)
    }

    /// Any legal `mv` is good that comes nearer to the better move than to the mistake, and keeps what
    /// is proven. One that concedes a mill has to be fully as good.
    pub(crate) fn retry(&mut self, position: &Position, mistake: &Mistake, mv: Move) -> Retry {
        if mv == mistake.better {
            return Retry::Good(mistake.kept);
        } else if mv == mistake.played {
            return Retry::Bad(mistake.left, mistake.why.clone());
        }
        let left = -self.assess(&position.play_unchecked(mv), NODES_FOR_A_RETRY);
        let concedes_mill =
            |mv: Move| !position.play_unchecked(mv).threats(!position.turn()).is_empty();
        let is_strict = left.is_proven() && mistake.kept.is_proven()
            || concedes_mill(mv) && !concedes_mill(mistake.better);
        if left.expectation()
            >= mistake.kept.expectation() - if is_strict { 0 } else { slack(mistake) }
        {
            return Retry::Good(left);
        }
        Retry::Bad(
            left,
            self.explain(position, &Mistake { played: mv, left, why: None, ..*mistake }),
        )
    }

    /// What the opponent can force after the mistake, and could not after the better move.
    fn forced_harm(&mut self, position: &Position, mistake: &Mistake) -> Option<Tactic> {
        let side = position.turn();
        let [after, instead] =
            [mistake.played, mistake.better].map(|mv| position.play_unchecked(mv));
        let least = 1 - after.lead(side).min(instead.lead(side));
        let mut harm = |lead: i32, deepest: usize| {
            let mut search = forcing(!side, lead);
            let mut choose = |it: &Position, moves: &[Move]| {
                self.keeping(it, moves, -mistake.left, slack(mistake))
            };
            let tactic = Tactic::recognise(
                &after,
                search.line(&after, &after.moves(), deepest, &mut choose)?,
            )?;
            forcing(!side, lead).fails(&instead, tactic.length()).then_some(tactic)
        };
        // A side that stays ahead sees no harm at the end of a line, so only a single move tells then.
        let other = if least < 0 { (least, 1) } else { (least + 1, LONGEST_TACTIC) };
        [(least.max(0), LONGEST_TACTIC), other]
            .into_iter()
            .find_map(|(lead, deepest)| harm(lead, deepest))
    }

    /// What the mover could have forced within `deepest` moves, and cannot after the mistake.
    fn missed_gain(
        &mut self,
        position: &Position,
        mistake: &Mistake,
        deepest: usize,
    ) -> Option<Tactic> {
        let side = position.turn();
        let lead = position.play_unchecked(mistake.played).lead(side) + 1;
        let mut choose = |it: &Position, moves: &[Move]| match it == position
            && moves.contains(&mistake.better)
        {
            true => Some(mistake.better),
            // Another first move becomes the better one, and so must keep all that is claimed for that.
            false if it == position => self.keeping(it, moves, mistake.kept, 0),
            false => self.keeping(it, moves, mistake.kept, slack(mistake)),
        };
        let line = forcing(side, lead).line(position, &position.moves(), deepest, &mut choose)?;
        let tactic = Tactic::recognise(position, line)?;
        let mut search = forcing(side, lead);
        search.fails_with(position, mistake.played, tactic.length() + 1).then_some(tactic)
    }

    /// The best play after the mistake, if it soon costs a piece or shuts the mover in.
    fn likely_harm(&mut self, position: &Position, mistake: &Mistake) -> Option<Tactic> {
        let side = position.turn();
        let [after, instead] =
            [mistake.played, mistake.better].map(|mv| position.play_unchecked(mv));
        let lead = after.lead(side).min(instead.lead(side));
        let tactic = self.play_until_harm(&after, lead)?;
        let is_followed = tactic.idea == Idea::Blockade || tactic.moves.len() <= LONGEST_PLAY;
        (is_followed && self.play_until_harm(&instead, lead).is_none()).then_some(tactic)
    }

    /// Until the side that has just moved is worse off than with `lead`, as anyone can see.
    fn play_until_harm(&mut self, start: &Position, lead: i32) -> Option<Tactic> {
        let (side, mut moves, mut end) = (!start.turn(), Vec::new(), *start);
        while moves.len() < LONGEST_BLOCKADE {
            moves.push(self.best(&end, &[], NODES_PER_MOVE)?.0);
            end = start.after(&moves);
            let is_over = end.ending().is_some_and(|it| it.winner() == Some(!side));
            let is_settled =
                end.turn() == side && end.threats(side).is_empty() && !looks_better(&end, side);
            if is_over || is_settled && end.lead(side) < lead {
                return Tactic::recognise(start, moves);
            } else if is_settled
                && let Some(tactic) =
                    Tactic::recognise(start, moves.clone()).filter(|it| it.idea == Idea::Blockade)
            {
                return Some(tactic);
            }
        }
        None
    }

    /// The best of `moves`, unless it falls short of `outlook` by more than `slack`, or of a proof.
    fn keeping(
        &mut self,
        position: &Position,
        moves: &[Move],
        outlook: Outlook,
        slack: i32,
    ) -> Option<Move> {
        let rated = moves
            .iter()
            .rev()
            .map(|&mv| (mv, -self.assess(&position.play_unchecked(mv), NODES_PER_CANDIDATE)));
        let (mv, reached) = rated.max_by_key(|(_, it)| it.expectation())?;
        let is_proof_lost = slack == 0 && outlook.is_proven() && !reached.is_proven();
        (reached.expectation() >= outlook.expectation() - slack && !is_proof_lost).then_some(mv)
    }
}

/// A test's ceiling on searches holds here too, though it takes more of these nodes to see as far.
fn forcing(attacker: Color, lead: i32) -> Forcing {
    let ceiling = crate::hooks::most_nodes().and_then(|most| u32::try_from(most).ok());
    let nodes = ceiling.map_or(FORCING_NODES, |most| FORCING_NODES.min(most.saturating_mul(20)));
    Forcing::new(attacker, lead, nodes)
}

/// How far an estimate may fall short, and still be nearer to one of a mistake's outlooks than to the other.
fn slack(mistake: &Mistake) -> i32 {
    (mistake.loss() / 3).max(1)
}

fn looks_better(position: &Position, side: Color) -> bool {
    position.lead(side) > 0 && position.ending().is_none()
}
