//! What each entrant has played so far.

use super::{Format, Pairing, Tournament};
use crate::game::{Reason, Time};
use crate::morris::Color;

/// Counting both sides. In an arena such a draw scores nothing, or two friends could farm them.
const EARLY_DRAW: u32 = 10;

#[derive(Clone, Debug, Default)]
pub(super) struct History {
    /// Before any results are left out of a round robin.
    pub(super) half_points: u32,
    /// A forfeited or void game counts as a meeting too.
    pub(super) opponents: Vec<usize>,
    /// Only a game that was played gives a colour.
    pub(super) colors: Vec<Color>,
    pub(super) bye_round: Option<u16>,
    /// Byes that scored, and wins by forfeit.
    pub(super) unplayed_wins: u32,
    pub(super) forfeits: u32,
    pub(super) absences: u32,
    pub(super) void_games: u32,
    pub(super) is_busy: bool,
    pub(super) free_since: Time,
}

impl History {
    /// Games as White, less games as Black.
    pub(super) fn balance(&self) -> i32 {
        self.colors.iter().map(|&color| if color == Color::White { 1 } else { -1 }).sum()
    }

    /// Positive if Black is due and negative if White is; the further from 0, the more urgently.
    pub(super) fn leaning(&self) -> i32 {
        let run = match self.colors[..] {
            [.., Color::White, Color::White] => 3,
            [.., Color::Black, Color::Black] => -3,
            [.., Color::White] => 1,
            [.., Color::Black] => -1,
            [] => 0,
        };
        3 * self.balance() + run
    }
}

impl Tournament {
    /// What the pairing gives one side in this format.
    pub(crate) fn half_points(&self, pairing: &Pairing, side: Color) -> u32 {
        let is_agreed = pairing.outcome.is_some_and(|it| it.reason == Reason::Agreement);
        match self.plan.format {
            Format::Arena { .. } if is_agreed && pairing.moves <= EARLY_DRAW => 0,
            _ => pairing.half_points(side),
        }
    }

    /// By seed.
    pub(super) fn histories(&self) -> Vec<History> {
        let mut histories = vec![History::default(); self.entrants.len()];
        for pairing in &self.pairings {
            for (side, seed) in pairing.sides() {
                let Some(history) = histories.get_mut(seed) else { continue };
                let (half_points, was_played) =
                    (self.half_points(pairing, side), pairing.was_played());
                history.half_points += half_points;
                history.opponents.extend(pairing.seed(!side));
                history.colors.extend(was_played.then_some(side));
                if pairing.black.is_none() {
                    history.bye_round = Some(pairing.round);
                }
                history.unplayed_wins += u32::from(!was_played && half_points > 0);
                history.forfeits += u32::from(pairing.was_forfeited_by(side));
                history.absences += u32::from(pairing.was_missed_by(side));
                history.void_games += u32::from(pairing.is_void());
                history.is_busy |= pairing.outcome.is_none();
                history.free_since = pairing.ended_at.unwrap_or(history.free_since);
            }
        }
        histories
    }

    /// False for someone who withdrew before they were ever paired.
    pub(super) fn takes_part(&self, seed: usize, histories: &[History]) -> bool {
        let History { bye_round, opponents, .. } = &histories[seed];
        self.entrants[seed].is_playing() || bye_round.is_some() || !opponents.is_empty()
    }
}
