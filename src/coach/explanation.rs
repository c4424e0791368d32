//! Why a mistake fails, in a way that can be checked on the board, and whether another move does better.

use std::sync::Arc;

use super::analyst::{Analyst, Outlook};
use super::hint::threats;
use super::review::Mistake;
use crate::endgame::Tables;
use crate::morris::{Color, Move, Phase, Point, Position};

const NODES_PER_MOVE: u64 = 20_000;
const NODES_FOR_A_RETRY: u64 = 150_000;
/// Of both sides.
const LONGEST_REFUTATION: usize = 9;
/// A side with no more moves than this is hemmed in.
const FEW_MOVES: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Explanation {
    pub(crate) fault: Fault,
    /// The best play found after the mistake, until its harm shows.
    pub(crate) refutation: Vec<Move>,
}

impl Explanation {
    /// Ends the refutation of the move that led to `start` at the first position that is withheld.
    pub(crate) fn until(
        mut self,
        start: Position,
        is_withheld: impl Fn(&Position) -> bool,
    ) -> Self {
        let is_cut = |&made: &usize| is_withheld(&start.after(&self.refutation[..made]));
        let Some(made) = (1..=self.refutation.len()).find(is_cut) else { return self };
        self.refutation.truncate(made);
        // These would tell how the line goes on.
        if let Fault::LosesIn(_)
        | Fault::LosesPieceIn(_)
        | Fault::HemmedIn(_)
        | Fault::Cramped { .. } = self.fault
        {
            self.fault = Fault::Deep;
        }
        self
    }
}

/// In order of preference. Numbers of moves count one side's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    /// The best reply closes a mill there, which the better move would have stopped.
    LeavesOpen(Point),
    /// The better move closes a mill there, and this one closes none.
    MissesMill(Point),
    /// The same landing, with another capture.
    WrongPiece {
        taken: Point,
        better: Point,
    },
    /// Against any defence.
    LosesIn(i32),
    MissesWinIn(i32),
    /// The best reply threatens mills on both points.
    AllowsDoubleThreat(Point, Point),
    /// The refutation ends with a capture that puts the opponent a piece ahead of where they were.
    LosesPieceIn(usize),
    /// The refutation ends with only so many moves left to choose from.
    HemmedIn(usize),
    /// The best reply goes to the point that the better move would have held.
    Yields(Point),
    /// The refutation ends with fewer free steps than the opponent has.
    Cramped {
        own: u32,
        theirs: u32,
    },
    /// Nothing shows within the refutation.
    Deep,
}

/// How a move fares in place of a mistake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Retry {
    Good(Outlook),
    Bad(Explanation),
}

/// `position` is the one before the mistake.
pub(crate) fn explain(
    position: &Position,
    mistake: &Mistake,
    tables: Option<Arc<Tables>>,
) -> Explanation {
    Analyst::new(tables).explain(position, mistake)
}

impl Analyst {
    pub(crate) fn explain(&mut self, position: &Position, mistake: &Mistake) -> Explanation {
        explain_move(self, position, mistake.played, mistake.better, NODES_PER_MOVE)
    }

    /// Any legal `mv` is good that comes nearer to the better move than to the mistake, and keeps what is proven.
    /// One that concedes a mill has to be fully as good.
    pub(crate) fn retry(&mut self, position: &Position, mistake: &Mistake, mv: Move) -> Retry {
        if mv == mistake.better {
            return Retry::Good(mistake.kept);
        }
        let outlook = -self.assess(&position.play_unchecked(mv), NODES_FOR_A_RETRY);
        let [reached, kept, left] = [outlook, mistake.kept, mistake.left].map(Outlook::expectation);
        let concedes_mill =
            |mv: Move| !threats(&position.play_unchecked(mv), !position.turn()).is_empty();
        let is_strict = outlook.is_proven() && mistake.kept.is_proven()
            || concedes_mill(mv) && !concedes_mill(mistake.better);
        let slack = if is_strict { 0 } else { (kept - left) / 3 };
        if mv != mistake.played && reached >= kept - slack {
            Retry::Good(outlook)
        } else {
            Retry::Bad(explain_move(self, position, mv, mistake.better, NODES_PER_MOVE))
        }
    }
}

fn explain_move(
    analyst: &mut Analyst,
    position: &Position,
    played: Move,
    better: Move,
    nodes: u64,
) -> Explanation {
    let (side, after) = (position.turn(), position.play_unchecked(played));
    let forced_loss = analyst.forced_win(&after, nodes).map(|(_, moves)| moves);
    let (mut end, mut refutation) = (after, Vec::new());
    let has_lost_a_piece =
        |now: &Position| lead(now, side) < lead(position, side) && threats(now, side).is_empty();
    while refutation.len() < LONGEST_REFUTATION
        && (forced_loss.is_some() || !has_lost_a_piece(&end))
        && let Some((mv, _)) = analyst.best(&end, &[], nodes)
    {
        refutation.push(mv);
        end = end.play_unchecked(mv);
    }

    let reply = refutation.first().copied();
    let is_preventable = |to: Point| !threats(&position.play_unchecked(better), !side).contains(to);
    let double_threat = reply.filter(|it| it.take.is_none()).and_then(|reply| {
        let mut points = threats(&after.play_unchecked(reply), !side).in_reading_order();
        points.next().zip(points.next())
    });
    let mut missed_win = || {
        let (mv, moves) = analyst.forced_win(position, nodes)?;
        (mv == better).then_some(moves)
    };
    let is_hemmed_in = end.turn() == side
        && end.phase(side) == Phase::Sliding
        && (1..=FEW_MOVES).contains(&end.landings().len());
    let fault = if let Some(reply) = reply.filter(|it| it.take.is_some() && is_preventable(it.to)) {
        Fault::LeavesOpen(reply.to)
    } else if played.take.is_none() && better.take.is_some() {
        Fault::MissesMill(better.to)
    } else if let (Some(taken), Some(other)) = (played.take, better.take)
        && (played.from, played.to) == (better.from, better.to)
    {
        Fault::WrongPiece { taken, better: other }
    } else if let Some(moves) = forced_loss {
        Fault::LosesIn(moves)
    } else if let Some(moves) = missed_win() {
        Fault::MissesWinIn(moves)
    } else if let Some((first, second)) = double_threat {
        Fault::AllowsDoubleThreat(first, second)
    } else if has_lost_a_piece(&end)
        && end.turn() == side
        && refutation.last().is_some_and(|it| it.take.is_some())
    {
        Fault::LosesPieceIn(refutation.len().div_ceil(2))
    } else if is_hemmed_in {
        Fault::HemmedIn(end.landings().len())
    } else if reply.is_some_and(|reply| reply.to == better.to) {
        Fault::Yields(better.to)
    } else if let [Some(own), Some(theirs)] = [side, !side].map(|it| free_steps(&end, it))
        && own < theirs
    {
        Fault::Cramped { own, theirs }
    } else {
        Fault::Deep
    };
    Explanation { fault, refutation }
}

/// From a piece to an empty point beside it. They mean nothing to a side that flies.
fn free_steps(position: &Position, side: Color) -> Option<u32> {
    let steps =
        position.rules().topology.slides(position.pieces(side).bits(), position.empty().bits());
    (position.phase(side) != Phase::Flying).then_some(steps)
}

/// In pieces.
fn lead(position: &Position, side: Color) -> i32 {
    i32::from(position.lost(!side)) - i32::from(position.lost(side))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use rand::SeedableRng;
    use rand::rngs::StdRng;
    use rand::seq::IndexedRandom;

    use super::*;
    use crate::morris::Line;
    use crate::morris::testing::line;

    fn wins_within(position: &Position, moves: i32) -> bool {
        let wins = |mv: Move| {
            let next = position.play_unchecked(mv);
            match next.ending() {
                Some(ending) => ending.winner().is_some(),
                None => {
                    moves > 1
                        && next
                            .moves()
                            .iter()
                            .all(|&it| wins_within(&next.play_unchecked(it), moves - 1))
                }
            }
        };
        position.moves().into_iter().any(wins)
    }

    #[test]
    fn every_sentence_holds_by_the_rules() {
        let (mut random, mut analyst, mut kinds) =
            (StdRng::seed_from_u64(1), Analyst::new(None), HashSet::new());
        let mut position = Position::START;
        for _ in 0..120 {
            let played = *position.moves().choose(&mut random).unwrap();
            let after = position.play_unchecked(played);
            if let Some((better, _)) = analyst.best(&position, &[played], 500) {
                let Explanation { fault, refutation } =
                    explain_move(&mut analyst, &position, played, better, 2_000);
                let end = *Line::of(after, &refutation).unwrap().position();
                let closes_on = |it: &Position, point| {
                    it.moves().iter().any(|mv| mv.to == point && mv.take.is_some())
                };
                let holds = match fault {
                    Fault::LeavesOpen(point) => {
                        closes_on(&after, point)
                            && !closes_on(&position.play_unchecked(better), point)
                    }
                    Fault::MissesMill(point) => {
                        closes_on(&position, point) && played.take.is_none()
                    }
                    Fault::WrongPiece { taken, better } => {
                        position.play(Move { take: Some(better), ..played }).is_ok()
                            && played.take == Some(taken)
                    }
                    Fault::LosesIn(moves) => moves > 2 || wins_within(&after, moves),
                    Fault::MissesWinIn(moves) => moves > 2 || wins_within(&position, moves),
                    Fault::AllowsDoubleThreat(first, second) => {
                        let again = after.play_unchecked(refutation[0]).with_turn(after.turn());
                        first != second && closes_on(&again, first) && closes_on(&again, second)
                    }
                    Fault::LosesPieceIn(moves) => refutation[2 * moves - 2].take.is_some(),
                    Fault::HemmedIn(moves) => {
                        end.turn() == position.turn() && end.landings().len() == moves
                    }
                    Fault::Yields(point) => refutation[0].to == point && better.to == point,
                    Fault::Cramped { own, theirs } => {
                        let steps = |side| {
                            end.pieces(side)
                                .flat_map(|point| point.neighbours(end.variant()))
                                .filter(|&it| end.owner(it).is_none())
                                .count() as u32
                        };
                        own < theirs
                            && [own, theirs] == [position.turn(), !position.turn()].map(steps)
                    }
                    Fault::Deep => true,
                };
                assert!(holds, "{position} {played} {better}: {fault:?}");
                kinds.insert(std::mem::discriminant(&fault));
            }
            position = if after.ending().is_some() { Position::START } else { after };
        }
        assert!(kinds.len() >= 5, "{}", kinds.len());
    }

    #[test]
    fn a_retry_accepts_only_what_mends_the_mistake() {
        let position = *line("d6 a1 f4 a4").position();
        let [played, better, as_bad] = ["g1", "a7", "c3"].map(|mv| mv.parse().unwrap());
        let mistake = Mistake { ply: 4, played, better, left: Outlook::Lost, kept: Outlook::Won };

        assert_eq!(
            Analyst::new(None).retry(&position, &mistake, better),
            Retry::Good(Outlook::Won)
        );
        for mv in [played, as_bad] {
            assert!(matches!(Analyst::new(None).retry(&position, &mistake, mv), Retry::Bad(_)));
        }
    }
}
