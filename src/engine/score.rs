//! Scores, always for the side to move: an estimate, or a forced result with its distance.

pub(super) type Score = i32;

pub(super) const DRAW: Score = 0;
/// A game won `n` moves from the root scores `WIN - n`, so that quicker wins rank higher.
pub(super) const WIN: Score = 30_000;
pub(super) const INFINITE: Score = WIN + 1;
/// No evaluation comes near this.
const SLOWEST_WIN: Score = WIN - 1_000;

pub(super) const fn is_decisive(score: Score) -> bool {
    score.abs() >= SLOWEST_WIN
}

/// The same result as seen from `moves` moves earlier (later, if negative).
pub(super) const fn delayed(score: Score, moves: Score) -> Score {
    if is_decisive(score) { score - score.signum() * moves } else { score }
}

/// A score as others read it. Distances count the winner's moves.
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
