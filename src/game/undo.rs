//! Taking a move back: freely against the computer, by consent in a casual game.

use super::{Game, Moment, Offer, OfferKind, Refusal};
use crate::morris::{Color, Position};

impl Game {
    /// How many moves stay once `side` has taken back its last one, and any reply to it.
    pub(crate) fn kept_by_undo(&self, side: Color) -> Result<usize, Refusal> {
        if self.terms.rated {
            return Err(Refusal::UndoInRatedGame);
        }
        let undone = if self.position.turn() == side { 2 } else { 1 };
        self.moves.len().checked_sub(undone).ok_or(Refusal::NothingToUndo)
    }

    pub(super) fn undo(
        &mut self,
        side: Color,
        step: Option<u32>,
        now: Moment,
    ) -> Result<(), Refusal> {
        if step.is_some_and(|step| step != self.step) {
            return Err(Refusal::Stale);
        }
        if self.computer().is_some() {
            return self.take_back(side, now);
        }
        self.kept_by_undo(side)?;
        if let Some(offer) = self.offer {
            return Err(if offer.by == side { Refusal::OfferOpen } else { Refusal::AnswerFirst });
        }
        self.spend_offer(side)?;
        self.offer = Some(Offer { kind: OfferKind::Undo, by: side, revision: self.revision });
        Ok(())
    }

    pub(super) fn take_back(&mut self, side: Color, now: Moment) -> Result<(), Refusal> {
        self.moves.truncate(self.kept_by_undo(side)?);
        self.position = self.positions().last().unwrap_or(Position::START);
        self.step += 1;
        self.seats[side].assisted = true;
        self.mark_board_changed(now);
        Ok(())
    }

    /// The position after each move.
    pub(super) fn positions(&self) -> impl Iterator<Item = Position> {
        self.moves.iter().scan(Position::START, |position, played| {
            *position = position.play_unchecked(played.mv);
            Some(*position)
        })
    }

    /// Whether the position has come up three times or more. That is no draw, only a reason for one.
    pub(crate) fn is_repeating(&self) -> bool {
        let look = |position: &Position| {
            (
                position.turn(),
                Color::BOTH.map(|color| (position.pieces(color), position.hand(color))),
            )
        };
        self.positions().filter(|earlier| look(earlier) == look(&self.position)).count() >= 3
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::game::testing::{NOON, actor, game_after};
    use crate::game::{Action, Terms};

    #[test]
    fn an_undo_restores_the_position_and_the_clock_but_not_the_step() {
        let terms = Terms { clock: "5+3".parse().ok(), rated: false };
        let before = Game { terms, ..game_after("d6 f4") };
        let minute = Duration::from_secs(60);
        let later = Moment { time: NOON.time + minute, uptime: NOON.uptime + minute };
        let play = Action::Play { step: 2, mv: "d7".parse().unwrap() };
        let moved = before.clone().apply(&actor(1), play, later).unwrap();
        assert_eq!(moved.time_left(Color::White), Some(Duration::from_secs(243)));

        let asked = moved.apply(&actor(1), Action::Undo { step: None }, later).unwrap();
        let answer = Action::AnswerOffer { revision: asked.revision, accepted: true };
        let undone = asked.apply(&actor(2), answer, later).unwrap();

        assert_eq!((undone.position, undone.step), (before.position, 4));
        assert_eq!(undone.flag_falls_at(), Some(later.time + 5 * minute));
    }
}
