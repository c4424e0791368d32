//! Adaptive's rating of a person: a staircase that goes up with a win and down with a loss.
//!
//! Whatever the rungs are worth, that settles where half the games are won. A run of like results
//! lengthens the stride, so a strong newcomer climbs within a few games, and a turn shortens it.

use super::Game;
use crate::morris::{Level, Rung};

/// Ratings and strides are in hundredths of a rung.
const RUNG: i32 = 100;
const SHORTEST_STRIDE: i32 = 40;
const LONGEST_STRIDE: i32 = 300;
/// The rating may go this far past either end, so that someone who belongs there mostly stays.
const OVERHANG: i32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct AdaptiveRating {
    pub(crate) rating: i32,
    /// The last change: negative after a loss, and 0 before the first result.
    pub(crate) stride: i32,
}

impl Default for AdaptiveRating {
    fn default() -> Self {
        Self { rating: RUNG * i32::from(Rung::BEGINNER.number()), stride: 0 }
    }
}

impl AdaptiveRating {
    pub(crate) fn rung(self) -> Rung {
        Rung::nearest((self.rating + RUNG / 2).div_euclid(RUNG))
    }

    pub(crate) fn after(self, has_won: bool) -> Self {
        let direction = if has_won { 1 } else { -1 };
        let length = match self.stride * direction {
            0 => RUNG,
            onwards @ 1.. => (onwards * 3 / 2).min(LONGEST_STRIDE),
            backwards => (-backwards / 2).max(SHORTEST_STRIDE),
        };
        let [lowest, highest] =
            [Rung::LOWEST, Rung::HIGHEST].map(|it| RUNG * i32::from(it.number()));
        let stride = direction * length;
        Self { rating: (self.rating + stride).clamp(lowest - OVERHANG, highest + OVERHANG), stride }
    }
}

impl Game {
    pub(crate) fn adaptive_rung(&self) -> Option<Rung> {
        if let (_, Level::Rung(rung)) = self.computer()? { Some(rung) } else { None }
    }

    /// Its player's rating after this game, if it counts: one against Adaptive, from the empty
    /// board, with a result. A draw changes nothing, and nor does a win with help.
    pub(crate) fn adaptive_rating_after(&self, before: AdaptiveRating) -> Option<AdaptiveRating> {
        self.adaptive_rung().filter(|_| !self.is_set_up())?;
        let (side, outcome) = (!self.computer()?.0, self.outcome().filter(|it| it.has_result())?);
        Some(match outcome.winner {
            Some(winner) if winner != side => before.after(false),
            Some(_) if !self.seats[side].assisted => before.after(true),
            _ => before,
        })
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn from_the_tenth_game_on_a_player_of_any_strength_wins_about_half() {
        let mut random = StdRng::seed_from_u64(1);
        for strength in 1..=20 {
            let mut wins = 0;
            for _ in 0..100 {
                let mut rating = AdaptiveRating::default();
                for game in 1..30 {
                    // Each rung wins 70% against the one below.
                    let odds = (7.0_f64 / 3.0).powi(strength - i32::from(rating.rung().number()));
                    let has_won = random.random_bool(odds / (1.0 + odds));
                    wins += u32::from(has_won && game >= 10);
                    rating = rating.after(has_won);
                }
            }
            assert!((800..=1200).contains(&wins), "{strength}: {wins} of 2000");
        }
    }
}
