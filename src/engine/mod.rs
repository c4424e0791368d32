//! The one minimax engine. It is synchronous, and takes limits, a seed and a stop flag.

pub(crate) mod bench;
mod board;
mod evaluation;
mod expert;
mod horizon;
mod known;
mod landings;
mod levels;
mod ordering;
mod perft;
mod root;
mod score;
mod search;
mod symmetry;
mod table;
#[cfg(feature = "dev")]
pub(crate) mod tuning;

#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::endgame::Tables;
use crate::morris::{Color, Level, Move, Position};
use levels::Style;
use root::Root;
use score::Score;
use search::Search;
use table::Table;

pub(crate) use perft::perft;
pub(crate) use score::Verdict;

pub(crate) const DEFAULT_HASH_MEGABYTES: usize = 16;
pub(crate) const MAX_HASH_MEGABYTES: usize = 1024;

const DRAW_OFFER_DEPTH: u8 = 6;
const DRAW_OFFER_TIME: Duration = Duration::from_millis(40);
/// A lead this small comes and goes with every slide.
const LEVEL_GAME: Score = evaluation::PIECE / 4;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Request {
    pub(crate) position: Position,
    pub(crate) level: Level,
    pub(crate) seed: u64,
    /// `None` is the level's own depth, which no request can exceed.
    pub(crate) depth: Option<u8>,
    /// `None` is the level's own time. Easy and Medium always finish their few milliseconds.
    pub(crate) time: Option<Duration>,
    /// Ends any level's search, and replaces its own time, so that a seed repeats on any machine.
    /// Every move is looked at once, however low the limit.
    pub(crate) nodes: Option<u64>,
}

impl Request {
    pub(crate) fn new(position: Position, level: Level, seed: u64) -> Self {
        Self { position, level, seed, depth: None, time: None, nodes: None }
    }
}

/// What the search knows after finishing one depth.
#[derive(Clone, Debug)]
pub(crate) struct Iteration {
    pub(crate) depth: u8,
    pub(crate) verdict: Verdict,
    /// Positions entered since the search began.
    pub(crate) nodes: u64,
    pub(crate) elapsed: Duration,
    /// The best move, and the expected replies as far as the table has them.
    pub(crate) line: Vec<Move>,
}

pub(crate) struct Engine {
    table: Table,
    memory: expert::Memory,
    tables: Option<Arc<Tables>>,
}

impl Engine {
    /// Hard and Expert each have a table, which takes no memory until that level searches.
    pub(crate) fn new(hash_megabytes: usize) -> Self {
        let megabytes = hash_megabytes.min(MAX_HASH_MEGABYTES);
        Self {
            table: Table::new(megabytes),
            memory: expert::Memory::new(megabytes << 20),
            tables: None,
        }
    }

    /// The endgame tables, which only Expert reads.
    pub(crate) fn set_tables(&mut self, tables: Option<Arc<Tables>>) {
        self.tables = tables;
    }

    /// Empties the table that `level` uses, allocating it if need be.
    pub(crate) fn forget(&mut self, level: Level) {
        match level {
            Level::Easy | Level::Medium => {}
            Level::Hard => self.table.clear(),
            Level::Expert => self.memory.clear(),
        }
    }

    /// The level's move, however early it is stopped. `None` means that the game is over.
    pub(crate) fn choose(&mut self, request: &Request, stop: &AtomicBool) -> Option<Move> {
        self.think(request, stop, |_| {})
    }

    /// [`Self::choose`], with a report after each depth.
    pub(crate) fn think(
        &mut self,
        request: &Request,
        stop: &AtomicBool,
        mut report: impl FnMut(Iteration),
    ) -> Option<Move> {
        if let Some((mv, iteration)) = known::answer(self.tables.as_deref(), request) {
            report(iteration);
            return Some(mv);
        }
        let style = Style::of(request.level);
        let mut random = StdRng::seed_from_u64(request.seed);
        let deepest = request.depth.unwrap_or(style.depth).clamp(1, style.depth);
        let began = Instant::now();
        // What a table holds steers Expert and changes Hard's node count, and these must repeat.
        if request.nodes.is_some() || request.level == Level::Expert && request.depth.is_some() {
            self.forget(request.level);
        }
        let own_time = if request.nodes.is_some() { Duration::MAX } else { levels::OWN_TIME };
        let time = request.time.unwrap_or(own_time).saturating_sub(began.elapsed());
        let nodes = request.nodes.unwrap_or(u64::MAX);
        if request.level == Level::Expert {
            let may_answer_early = request.depth.is_none();
            let limits = expert::Limits { depth: deepest, time, nodes, may_answer_early, stop };
            let mut search = expert::Search::new(
                &expert::network::SHIPPED,
                self.tables.as_deref(),
                &mut self.memory,
                limits,
            );
            return search.run(&request.position, &mut random, report).map(|(mv, _)| mv);
        }
        let mut root = Root::shuffled(&request.position, &mut random)?;
        let never = AtomicBool::new(false);
        let mut search = if style.slips() {
            Search::new(None, Duration::MAX, &never)
        } else {
            self.table.begin_search();
            Search::new(Some(&mut self.table), time, stop)
        };
        for depth in 1..=deepest {
            let finished = if style.slips() {
                root.score_all(&mut search, depth)
            } else {
                root.find_best(&mut search, depth)
            };
            let Ok(score) = finished else { break };
            // Only now, so that the move is never a blind one.
            search.limit_nodes(nodes);
            report(Iteration {
                depth,
                verdict: Verdict::of(score),
                nodes: search.nodes(),
                elapsed: search.elapsed(),
                line: root.line(&search, depth),
            });
            let settled = score::is_decisive(score) || root.candidates().len() == 1;
            if settled && request.depth.is_none() && !style.slips() {
                break;
            }
        }
        style.pick(root.candidates(), &mut random)
    }

    /// Whether `computer` stands no better than its opponent, by a quick search for either mover.
    pub(crate) fn accepts_draw(
        &mut self,
        position: &Position,
        computer: Color,
        level: Level,
    ) -> bool {
        if let Some(ending) = position.ending() {
            return ending.winner() != Some(computer);
        }
        // The network often rates a lead in pieces as drawn, but only the tables can be sure of that.
        let is_known = self.tables.as_ref().is_some_and(|tables| tables.value(position).is_some());
        if level == Level::Expert
            && !is_known
            && !self.accepts_draw(position, computer, Level::Hard)
        {
            return false;
        }
        let request = Request {
            depth: Some(DRAW_OFFER_DEPTH),
            time: Some(DRAW_OFFER_TIME),
            ..Request::new(*position, level, 0)
        };
        let mut verdict = Verdict::Estimate(0);
        self.think(&request, &AtomicBool::new(false), |iteration| verdict = iteration.verdict);
        let to_move = position.turn() == computer;
        match verdict {
            Verdict::Estimate(score) => (if to_move { score } else { -score }) <= LEVEL_GAME,
            Verdict::WinsIn(_) => !to_move,
            Verdict::LosesIn(_) => to_move,
        }
    }
}
