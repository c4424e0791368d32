//! One meeting in a tournament, and how it went.

use crate::game::{GameId, Outcome, Reason, Time};
use crate::morris::Color;

/// What keeps a game's board, or the call to it, out of chat. The kebab-case names are stored.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr, strum::EnumString,
)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Obstacle {
    /// Discord will not take this one message.
    Refused,
    NoAccess,
    ChannelGone,
}

/// Two entrants, by their seeds, or one who has no opponent in this round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pairing {
    pub(crate) round: u16,
    pub(crate) white: usize,
    pub(crate) black: Option<usize>,
    /// `None` where the outcome was clear without a game.
    pub(crate) game: Option<GameId>,
    pub(crate) outcome: Option<Outcome>,
    /// Of both sides, once the game has ended.
    pub(crate) moves: u32,
    pub(crate) ended_at: Option<Time>,
    pub(crate) obstacle: Option<Obstacle>,
}

impl Pairing {
    pub(super) fn new(round: u16, white: usize, black: usize) -> Self {
        Self { round, white, black: Some(black), ..Self::default() }
    }

    /// A round without an opponent, which may be worth a point.
    pub(super) fn bye(round: u16, seed: usize, scores: bool, now: Time) -> Self {
        let alone = Self { round, white: seed, ..Self::default() };
        alone.unplayed(scores.then_some(Color::White), now)
    }

    pub(super) fn unplayed(self, winner: Option<Color>, now: Time) -> Self {
        let outcome = Some(Outcome { winner, reason: Reason::Forfeit });
        Self { outcome, ended_at: Some(now), ..self }
    }

    pub(crate) fn seed(&self, side: Color) -> Option<usize> {
        if side == Color::White { Some(self.white) } else { self.black }
    }

    pub(crate) fn sides(&self) -> impl Iterator<Item = (Color, usize)> {
        Color::BOTH.into_iter().filter_map(|side| Some((side, self.seed(side)?)))
    }

    /// The colour that the entrant has in it.
    pub(super) fn side_of(&self, seed: usize) -> Option<Color> {
        Color::BOTH.into_iter().find(|&side| self.seed(side) == Some(seed))
    }

    /// Before any format's own rules on what counts.
    pub(super) fn half_points(&self, side: Color) -> u32 {
        self.outcome.map_or(0, |outcome| outcome.half_points(side))
    }

    /// Whether it has a result for which both sides have moved, as opposed to a bye or a forfeit.
    pub(crate) fn was_played(&self) -> bool {
        let is_given = |it: Outcome| {
            it.is_forfeit() || matches!(it.reason, Reason::Awarded | Reason::RuledDraw)
        };
        self.outcome.is_some_and(|it| it.has_result() && (self.moves >= 2 || !is_given(it)))
    }

    pub(super) fn was_forfeited_by(&self, side: Color) -> bool {
        self.black.is_some()
            && self.outcome.is_some_and(|it| it.is_forfeit() && it.winner != Some(side))
    }

    pub(super) fn was_missed_by(&self, side: Color) -> bool {
        self.outcome.is_some_and(|it| it.reason == Reason::NoShow && it.winner != Some(side))
    }

    pub(super) fn is_void(&self) -> bool {
        self.outcome.is_some_and(|it| matches!(it.reason, Reason::Voided | Reason::Aborted))
    }
}
