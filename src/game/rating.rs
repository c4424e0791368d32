//! Glicko-2 ratings. Each game is rated as it ends, and idle time makes a rating less certain.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2};

use super::Time;
use crate::morris::Color;

/// A rating whose deviation is above this is provisional.
const MOST_SETTLED_DEVIATION: f64 = 110.0;
/// Five days. At this pace a regular's rating turns provisional after about an idle year.
const PERIOD_MILLISECONDS: i64 = 5 * 24 * 3600 * 1000;
/// By then any deviation is back at a newcomer's.
const MOST_IDLE_PERIODS: i64 = 2000;

/// The default is a newcomer's.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Rating(pub(crate) Glicko2Rating);

impl Rating {
    pub(crate) fn points(self) -> i32 {
        self.0.rating.round() as i32
    }

    pub(crate) fn is_provisional(self) -> bool {
        self.0.deviation > MOST_SETTLED_DEVIATION
    }

    /// This rating after no game from `since` to `now`.
    pub(crate) fn idle(self, since: Time, now: Time) -> Self {
        let periods = (now.0.saturating_sub(since.0) / PERIOD_MILLISECONDS).min(MOST_IDLE_PERIODS);
        Self((0..periods).fold(self.0, |rating, _| decay_deviation(&rating)))
    }

    /// This rating after a game as `side`. No winner is a draw.
    pub(crate) fn after(self, side: Color, opponent: Self, winner: Option<Color>) -> Self {
        let result = match winner {
            Some(winner) if winner == side => Outcomes::WIN,
            Some(_) => Outcomes::LOSS,
            None => Outcomes::DRAW,
        };
        Self(glicko2(&self.0, &opponent.0, &result, &Glicko2Config::new()).0)
    }
}

/// A rating as people see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ShownRating {
    pub(crate) points: i32,
    pub(crate) is_provisional: bool,
}

impl From<Rating> for ShownRating {
    fn from(rating: Rating) -> Self {
        Self { points: rating.points(), is_provisional: rating.is_provisional() }
    }
}

/// What a game did to a rating, in whole points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RatingChange {
    pub(crate) before: i32,
    pub(crate) after: i32,
    pub(crate) is_provisional: bool,
}

#[cfg(test)]
mod tests {
    use super::*;

    const DAY: i64 = 24 * 3600 * 1000;

    #[test]
    fn a_regulars_rating_turns_provisional_after_about_an_idle_year() {
        let draw = |rating: Rating, _| rating.after(Color::White, rating, None);
        let regular = (0..100).fold(Rating::default(), draw);
        let after_days = |days: i64| regular.idle(Time(0), Time(days * DAY));

        assert!(!after_days(300).is_provisional());
        assert!(after_days(450).is_provisional());
        assert_eq!(after_days(450).points(), regular.points());
        assert_eq!(after_days(100_000).0.deviation, Rating::default().0.deviation);
        assert_eq!(after_days(-30), regular);
    }
}
