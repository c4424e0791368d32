//! Going back and playing again: undoing a move, looking at an earlier board, and rematches.

use super::{Game, Moment, OfferKind, Permitted, Person, Player, Refusal, Series, Setup, Status};
use crate::morris::{ByColor, Color};

impl Game {
    /// How many moves stay once `side` has taken back its last one, and any reply to it.
    pub(crate) fn kept_by_undo(&self, side: Color) -> Result<usize, Refusal> {
        if self.terms.rated {
            return Err(Refusal::UndoInRatedGame);
        } else if self.event.is_some() {
            return Err(Refusal::UndoInTournament);
        }
        let undone = if self.position().turn() == side { 2 } else { 1 };
        self.line.len().checked_sub(undone).ok_or(Refusal::NothingToUndo)
    }

    /// At once against the computer. A person is asked first.
    pub(super) fn undo(&mut self, side: Color, version: Option<u32>, now: Moment) -> Permitted {
        self.require_version(version.unwrap_or(self.version))?;
        if self.computer().is_some() {
            return self.take_back(side, now);
        }
        self.kept_by_undo(side)?;
        if let Some(offer) = self.offer {
            return Err(if offer.by == side { Refusal::OfferOpen } else { Refusal::AnswerFirst });
        }
        self.make_offer(OfferKind::Undo, side, now)
    }

    pub(super) fn take_back(&mut self, side: Color, now: Moment) -> Permitted {
        self.truncate(self.kept_by_undo(side)?);
        self.version += 1;
        self.seats[side].assisted = true;
        self.mark_board_changed(now);
        Ok(())
    }

    /// The game after its first `kept` moves, or as it stands if it has no more. Only the board and
    /// the status go back, so the result must never be stored.
    pub(crate) fn rewound(&self, kept: usize) -> Self {
        let mut earlier = self.clone();
        if kept < self.line.len() {
            earlier.truncate(kept);
            earlier.status = Status::Live;
        }
        earlier
    }

    fn truncate(&mut self, kept: usize) {
        self.line.truncate(kept);
        self.stamps.truncate(kept);
    }

    /// The running score, with this game's result once it has one.
    pub(crate) fn half_points(&self) -> ByColor<u32> {
        ByColor::from_fn(|color| {
            let earned = self.outcome().map_or(0, |outcome| outcome.half_points(color));
            earned + self.series.map_or(0, |series| series.half_points[color])
        })
    }

    /// Whether the game was played to its end by two sides that are both still known. A tournament
    /// gives its players their next game itself.
    pub(crate) fn allows_rematch(&self) -> bool {
        let is_known =
            |color| matches!(self.player(color), Player::Person(_) | Player::Computer(_));
        let was_played = self.has_begun() && !self.is_live();
        self.event.is_none() && was_played && Color::BOTH.into_iter().all(is_known)
    }

    /// The same terms in the same place with the colours swapped, as `asker` would start them.
    pub(crate) fn rematch(&self, asker: &Person) -> Result<Setup, Refusal> {
        let side = self.side_of(asker.id).ok_or(Refusal::NotAPlayer)?;
        if !self.allows_rematch() {
            return Err(Refusal::NoRematch);
        }
        let score = self.half_points();
        let half_points = ByColor::from_fn(|color| score[!color]);
        Ok(Setup {
            theme: self.theme,
            place: self.place,
            locale: self.locale.clone(),
            host: Player::Person(asker.clone()),
            guest: self.player(!side).clone(),
            color: Some(!side),
            terms: self.terms,
            start: *self.line.start(),
            private: self.private && !self.quiet,
            series: Some(Series { previous: self.id, half_points }),
        })
    }

    /// Whether the position has come up three times or more. That is no draw, only a reason for one.
    pub(crate) fn is_repeating(&self) -> bool {
        let now = self.position().without_count();
        self.line.positions().iter().filter(|earlier| earlier.without_count() == now).count() >= 3
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::game::testing::{NOON, actor, at, game_after, with_moves};
    use crate::game::{Action, Terms};
    use crate::morris::testing::{black_begins, moves};

    #[test]
    fn an_undo_restores_the_position_and_the_clock_but_not_the_version() {
        let terms = Terms { clock: "5+3".parse().ok(), rated: false };
        let before = Game { terms, ..game_after("d6 f4") };
        let later = at(60);
        let play = Action::Play { version: 2, mv: "d7".parse().unwrap() };
        let moved = before.clone().apply(&actor(1), play, later).unwrap();
        assert_eq!(moved.time_left(Color::White), Some(Duration::from_secs(243)));

        let asked = moved.apply(&actor(1), Action::Undo { version: None }, later).unwrap();
        let answer = Action::AnswerOffer { revision: asked.revision, accepted: true };
        let undone = asked.apply(&actor(2), answer, later).unwrap();

        assert_eq!((undone.position(), undone.version), (before.position(), 4));
        assert_eq!(undone.flag_falls_at(), Some(at(6 * 60).time));
    }

    #[test]
    fn a_game_that_black_begins_keeps_each_sides_clock_and_undoes_to_its_own_start() {
        let terms = Terms { clock: "5+3".parse().ok(), rated: false };
        let begun = Game { terms, line: black_begins(""), ..game_after("") };
        let mut game = with_moves(begun, &moves("f4 d6 b4"));
        let clocks = |game: &Game| Color::BOTH.map(|side| game.time_left(side).unwrap().as_secs());
        assert_eq!(clocks(&game), [300, 303]);
        assert!(game.was_played(2, moves("b4")[0]));

        game.take_back(Color::White, NOON).unwrap();
        assert_eq!((&game.line, clocks(&game)), (&black_begins("f4"), [300, 300]));
        assert!(!game.was_played(2, moves("b4")[0]));
        assert_eq!(game.kept_by_undo(Color::White), Err(Refusal::NothingToUndo));
    }
}
