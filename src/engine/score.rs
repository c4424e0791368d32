//! Scores, always for the side to move: an estimate, or a forced result with its distance.
//! A search gives them exactly inside its window, and as bounds outside it.

pub(super) type Score = i32;

pub(super) const DRAW: Score = 0;
/// A game won `n` moves from the root scores `WIN - n`, so that quicker wins rank higher.
pub(super) const WIN: Score = 30_000;
pub(super) const INFINITE: Score = WIN + 1;
const SLOWEST_WIN: Score = WIN - 1_000;
/// A win that the endgame tables prove. It ranks below any that the search sees to its end.
pub(super) const TABLE_WIN: Score = 20_000;
/// Every win of either kind scores at least this, and no evaluation comes near it.
pub(super) const PROVEN: Score = TABLE_WIN - 1_000;

/// Whether the search has seen the game to its end.
pub(super) const fn is_decisive(score: Score) -> bool {
    score.abs() >= SLOWEST_WIN
}

/// The same result as seen from `moves` moves earlier (later, if negative).
pub(super) const fn delayed(score: Score, moves: Score) -> Score {
    if score.abs() >= PROVEN { score - score.signum() * moves } else { score }
}

/// What a search's result says about the true score.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    Lower,
    Upper,
    Exact,
}

/// The scores that matter to the caller lie strictly between these.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(super) alpha: Score,
    pub(super) beta: Score,
}

impl Window {
    pub(super) const FULL: Self = Self { alpha: -INFINITE, beta: INFINITE };

    pub(super) fn for_opponent(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }

    pub(super) fn bound(self, score: Score) -> Bound {
        if score >= self.beta {
            Bound::Lower
        } else if score <= self.alpha {
            Bound::Upper
        } else {
            Bound::Exact
        }
    }
}

/// A score for use outside the engine. Distances count the winner's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// In hundredths of a piece.
    Estimate(i32),
    WinsIn(i32),
    LosesIn(i32),
}

impl Verdict {
    pub(super) const fn of(score: Score) -> Self {
        let moves = WIN - score.abs();
        if !is_decisive(score) {
            Self::Estimate(score)
        } else if score > 0 {
            Self::WinsIn((moves + 1) / 2)
        } else {
            Self::LosesIn(moves / 2)
        }
    }
}
