//! What one position is worth, keeping proofs apart from estimates.

use std::ops::Neg;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::StdRng;
use serde::{Deserialize, Serialize};

use crate::endgame::{Tables, Value};
use crate::engine::{Engine, Request, Verdict};
use crate::morris::{Level, Move, Position};

const HASH_MEGABYTES: usize = 1;
/// Bounds a search whose tree is too thin to use up its nodes.
const DEEPEST: u8 = 24;
/// Expert's expected result is `tanh(score / SCORE_SCALE)`.
const SCORE_SCALE: f32 = 200.0;
const CERTAIN: i32 = 100;

/// A position's worth to one side. All but an estimate are proven.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

/// For the side to move.
#[derive(Clone, Copy, Debug)]
pub(super) struct Assessment {
    pub(super) outlook: Outlook,
    /// `None` when the game is over.
    pub(super) best: Option<Move>,
}

pub(super) struct Analyst {
    engine: Engine,
    tables: Option<Arc<Tables>>,
}

impl Analyst {
    pub(super) fn new(tables: Option<Arc<Tables>>) -> Self {
        let mut engine = Engine::new(HASH_MEGABYTES);
        engine.set_tables(tables.clone());
        Self { engine, tables }
    }

    /// By the rules, else the tables, else a forced line, else Expert's estimate.
    pub(super) fn assess(&mut self, position: &Position, nodes: u64) -> Assessment {
        if let Some(ending) = position.ending() {
            // Nobody loses by their own move, so the side to move has not won.
            let outlook = ending.winner().map_or(Outlook::Drawn, |_| Outlook::Lost);
            return Assessment { outlook, best: None };
        }
        let (best, outlook) = self.look_up(position).unwrap_or_else(|| {
            match self.search(position, Level::Hard, nodes) {
                (best, Verdict::WinsIn(_)) => (best, Outlook::Won),
                (best, Verdict::LosesIn(_)) => (best, Outlook::Lost),
                (_, Verdict::Estimate(_)) => {
                    let (best, verdict) = self.search(position, Level::Expert, nodes);
                    (best, Outlook::estimated(verdict))
                }
            }
        });
        Assessment { outlook, best }
    }

    /// What `mv` leaves to the side that plays it.
    pub(super) fn after(&mut self, position: &Position, mv: Move, nodes: u64) -> Outlook {
        -self.assess(&position.play_unchecked(mv), nodes).outlook
    }

    /// A move that wins against any defence, and the most moves that the winner needs.
    pub(super) fn forced_win(&mut self, position: &Position, nodes: u64) -> Option<(Move, i32)> {
        match self.search(position, Level::Hard, nodes) {
            (Some(mv), Verdict::WinsIn(moves)) => Some((mv, moves)),
            _ => None,
        }
    }

    pub(super) fn has_in_tables(&self, position: &Position) -> bool {
        self.tables.as_ref().is_some_and(|tables| tables.value(position).is_some())
    }

    fn look_up(&self, position: &Position) -> Option<(Option<Move>, Outlook)> {
        let (mv, value) = self.tables.as_ref()?.choose(position, &mut StdRng::seed_from_u64(0))?;
        let outlook = match value {
            Value::Win(_) => Outlook::Won,
            Value::Draw => Outlook::Drawn,
            Value::Loss(_) => Outlook::Lost,
        };
        Some((Some(mv), outlook))
    }

    /// Deepens until a finished depth has passed `nodes` or has found the game's end.
    fn search(&mut self, position: &Position, level: Level, nodes: u64) -> (Option<Move>, Verdict) {
        let nodes = crate::hooks::most_nodes().map_or(nodes, |most| nodes.min(most));
        let request = Request {
            depth: Some(DEEPEST),
            time: Some(Duration::MAX),
            ..Request::new(*position, level, 0)
        };
        let (enough, mut found) = (AtomicBool::new(false), (None, Verdict::Estimate(0)));
        self.engine.think(&request, &enough, |iteration| {
            if !enough.load(Relaxed) {
                found = (iteration.line.first().copied(), iteration.verdict);
                let is_open = matches!(iteration.verdict, Verdict::Estimate(_));
                enough.store(!is_open || iteration.nodes >= nodes, Relaxed);
            }
        });
        found
    }
}
