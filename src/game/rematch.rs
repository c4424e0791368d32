//! Playing again: the same terms with the colours swapped, and the score that runs through the games.

use super::{Game, GameId, Person, Player, Refusal, Setup};
use crate::morris::{ByColor, Color};

/// What a rematch inherits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Series {
    pub(crate) previous: GameId,
    /// From the games before this one, by the colours of this one.
    pub(crate) half_points: ByColor<u32>,
}

impl Game {
    /// The running score, with this game's result once it has one.
    pub(crate) fn half_points(&self) -> ByColor<u32> {
        ByColor::from_fn(|color| {
            let earned = match self.outcome() {
                Some(outcome) if outcome.winner == Some(color) => 2,
                Some(outcome) if outcome.is_draw() => 1,
                _ => 0,
            };
            earned + self.series.map_or(0, |series| series.half_points[color])
        })
    }

    /// Whether the game was played to its end by two sides that are both still known.
    pub(crate) fn allows_rematch(&self) -> bool {
        let is_known =
            |color| matches!(self.player(color), Player::Person(_) | Player::Computer(_));
        self.has_begun() && !self.is_live() && Color::BOTH.into_iter().all(is_known)
    }

    /// The next game, as `asker` would start it in the same place.
    pub(crate) fn rematch(&self, asker: &Person) -> Result<Setup, Refusal> {
        let side = self.side_of(asker.id).ok_or(Refusal::NotAPlayer)?;
        if !self.allows_rematch() {
            return Err(Refusal::NoRematch);
        }
        let score = self.half_points();
        let half_points = ByColor::from_fn(|color| score[!color]);
        Ok(Setup {
            place: self.place,
            locale: self.locale.clone(),
            host: Player::Person(asker.clone()),
            guest: self.player(!side).clone(),
            color: Some(!side),
            terms: self.terms,
            private: self.private && !self.quiet,
            series: Some(Series { previous: self.id, half_points }),
        })
    }
}
