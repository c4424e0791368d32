//! What one position is worth, keeping proofs apart from estimates.

use serde::{Deserialize, Serialize};
use std::ops::Neg;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use crate::endgame::{Tables, Truth, book};
use crate::engine::{Engine, Request, Verdict};
use crate::morris::{Level, Move, Position};

const HASH_MEGABYTES: usize = 1;
/// The sound search gets this part of the nodes. It is there only for short, forced wins.
const SOUND_SHARE: u64 = 4;

/// Expert's expected result is `tanh(score / SCORE_SCALE)`.
const SCORE_SCALE: f32 = 200.0;
const CERTAIN: i32 = 100;

/// A position's worth to one side. All but an estimate are proven.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Outlook {
    Won,
    Drawn,
    Lost,
    /// The expected result, strictly between -100 (a loss) and 100 (a win).
    Estimate(i8),
}

impl Outlook {
    /// From -100 to 100.
    pub(crate) fn expectation(self) -> i32 {
        match self {
            Self::Won => CERTAIN,
            Self::Drawn => 0,
            Self::Lost => -CERTAIN,
            Self::Estimate(expected) => expected.into(),
        }
    }

    /// The expected score.
    pub(crate) fn percent(self) -> u8 {
        (50 + self.expectation() / 2) as u8
    }

    pub(crate) fn is_proven(self) -> bool {
        !matches!(self, Self::Estimate(_))
    }

    /// Expert prunes, so even a win that it announces is only an estimate.
    fn estimated(verdict: Verdict) -> Self {
        let expected = match verdict {
            Verdict::Estimate(score) => (score as f32 / SCORE_SCALE).tanh(),
            Verdict::WinsIn(_) => 1.0,
            Verdict::LosesIn(_) => -1.0,
        };
        Self::Estimate((expected * CERTAIN as f32).round().clamp(-98.0, 98.0) as i8)
    }
}

impl From<Truth> for Outlook {
    fn from(truth: Truth) -> Self {
        match truth {
            Truth::Win => Self::Won,
            Truth::Draw => Self::Drawn,
            Truth::Loss => Self::Lost,
        }
    }
}

impl Neg for Outlook {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Self::Won => Self::Lost,
            Self::Drawn => Self::Drawn,
            Self::Lost => Self::Won,
            Self::Estimate(expected) => Self::Estimate(expected.saturating_neg()),
        }
    }
}

pub(crate) struct Analyst {
    engine: Engine,
    tables: Option<Arc<Tables>>,
    stop: Arc<AtomicBool>,
}

impl Analyst {
    pub(crate) fn new(tables: Option<Arc<Tables>>) -> Self {
        let mut engine = Engine::new(HASH_MEGABYTES);
        engine.set_tables(tables.clone());
        Self { engine, tables, stop: Arc::default() }
    }

    /// Once `stop` is raised, its searches end at once and its answers mean nothing.
    pub(crate) fn stopped_by(self, stop: Arc<AtomicBool>) -> Self {
        Self { stop, ..self }
    }

    /// For the side to move: by the tables or the book, else a forced line, else Expert's estimate.
    pub(super) fn assess(&mut self, position: &Position, nodes: u64) -> Outlook {
        if let Some(truth) = self.truth(position) {
            return truth.into();
        }
        match self.search(position, Level::Hard, &[], nodes / SOUND_SHARE).1 {
            Verdict::WinsIn(_) => Outlook::Won,
            Verdict::LosesIn(_) => Outlook::Lost,
            Verdict::Estimate(_) => {
                Outlook::estimated(self.search(position, Level::Perfect, &[], nodes).1)
            }
        }
    }

    /// The best move that is not `barred`, and what it keeps for its side.
    pub(super) fn best(
        &mut self,
        position: &Position,
        barred: &[Move],
        nodes: u64,
    ) -> Option<(Move, Outlook)> {
        let proof =
            self.truth(position).is_none().then(|| self.forced_win(position, nodes / SOUND_SHARE));
        if let Some((mv, _)) = proof.flatten().filter(|(mv, _)| !barred.contains(mv)) {
            return Some((mv, Outlook::Won));
        }
        let (best, verdict) = self.search(position, Level::Perfect, barred, nodes);
        let mv = best.filter(|mv| !barred.contains(mv))?;
        let truth = self.truth(&position.play_unchecked(mv));
        Some((mv, truth.map_or(Outlook::estimated(verdict), |reply| (-reply).into())))
    }

    /// A move that wins against any defence, and the most moves that the winner needs.
    pub(super) fn forced_win(&mut self, position: &Position, nodes: u64) -> Option<(Move, i32)> {
        match self.search(position, Level::Hard, &[], nodes) {
            (Some(mv), Verdict::WinsIn(moves)) => Some((mv, moves)),
            _ => None,
        }
    }

    /// The most moves that the opponent needs to win against any defence.
    pub(super) fn forced_loss(&mut self, position: &Position, nodes: u64) -> Option<i32> {
        match self.search(position, Level::Hard, &[], nodes).1 {
            Verdict::LosesIn(moves) => Some(moves),
            _ => None,
        }
    }

    pub(super) fn truth(&self, position: &Position) -> Option<Truth> {
        self.tables.as_deref().into_iter().chain([book()]).find_map(|tables| tables.truth(position))
    }

    pub(super) fn knowledge(&self) -> u8 {
        knowledge(self.tables.as_deref())
    }

    /// Perfect is Expert with all the tables that there are.
    fn search(
        &mut self,
        position: &Position,
        level: Level,
        barred: &[Move],
        nodes: u64,
    ) -> (Option<Move>, Verdict) {
        let nodes = Some(crate::hooks::most_nodes().map_or(nodes, |most| nodes.min(most)));
        let (request, mut verdict) =
            (Request { nodes, ..Request::new(*position, level, 0) }, Verdict::Estimate(0));
        let best =
            self.engine.think_without(barred, &request, &self.stop, |it| verdict = it.verdict);
        (best, verdict)
    }
}

/// How much an analysis with these tables knows. More is better.
pub(crate) fn knowledge(tables: Option<&Tables>) -> u8 {
    match tables {
        Some(tables) if tables.is_solution() => u8::MAX,
        tables => tables.map_or(0, Tables::most_pieces),
    }
}
