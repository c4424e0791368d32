//! The computer as a player: it gives a request to the level's search, or to the tables, or to both.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::board::with_variant;
use super::deepening::{Budget, Iteration};
use super::ladder::Method;
use super::root::Root;
use super::score::{Score, TABLE_WIN, Verdict};
use super::search::Search;
use super::table::TranspositionTable;
use super::{evaluation, expert};
use crate::endgame::{Tables, Truth, Value, book};
use crate::morris::{Color, Level, Move, Position, Variant};

pub(crate) const DEFAULT_HASH_MEGABYTES: usize = 16;
pub(crate) const MAX_HASH_MEGABYTES: usize = 1024;

/// For the levels that think long. It leaves room to answer within two seconds.
const OWN_TIME: Duration = Duration::from_millis(1_950);
/// The solution has made every choice safe, and a cold disk may have taken its time over that.
const PERFECT_TIME: Duration = Duration::from_millis(1_000);
/// With more pieces, a search sets better traps in a drawn game than the tables' count of losing
/// replies. It must then not probe such tables, in which one draw is as good as another.
const FEW_PIECES: u8 = 9;
const BYTES_PER_NODE: usize = 8;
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

    /// Limited by depth alone, so that the machine's speed changes nothing.
    pub(crate) fn to_depth(position: Position, level: Level, seed: u64, depth: u8) -> Self {
        Self { depth: Some(depth), time: Some(Duration::MAX), ..Self::new(position, level, seed) }
    }
}

pub(crate) struct Engine {
    sound: TranspositionTable,
    selective: TranspositionTable,
    tables: Option<Arc<Tables>>,
}

impl Engine {
    /// Hard and Expert each have a transposition table, which takes no memory until it is used.
    pub(crate) fn new(hash_megabytes: usize) -> Self {
        let bytes = hash_megabytes.min(MAX_HASH_MEGABYTES) << 20;
        let sound = TranspositionTable::sound(bytes);
        Self { sound, selective: TranspositionTable::selective(bytes), tables: None }
    }

    /// Unpacks the network that `level` plays `variant` with, so that its first search need not.
    pub(crate) fn prepare(level: Level, variant: Variant) {
        if level.traits().search.is_selective() {
            expert::network::shipped(variant);
        }
    }

    /// Only Expert and Perfect take moves from them.
    pub(crate) fn set_tables(&mut self, tables: Option<Arc<Tables>>) {
        self.tables = tables;
    }

    /// Empties the transposition table that `level` uses, allocating it if need be.
    pub(crate) fn forget(&mut self, level: Level) {
        if let Some(table) = self.transpositions(level) {
            table.clear();
        }
    }

    fn transpositions(&mut self, level: Level) -> Option<&mut TranspositionTable> {
        let search = level.traits().search;
        let table = if search.is_selective() { &mut self.selective } else { &mut self.sound };
        (!search.is_plain()).then_some(table)
    }

    /// The level's move, however early it is stopped. `None` means that the game is over.
    pub(crate) fn choose(&mut self, request: &Request, stop: &AtomicBool) -> Option<Move> {
        self.think(request, stop, |_| {})
    }

    /// [`Self::choose`], where nothing can stop it.
    pub(crate) fn play(&mut self, request: &Request) -> Option<Move> {
        self.choose(request, &AtomicBool::new(false))
    }

    /// [`Self::choose`], with a report after each depth.
    pub(crate) fn think(
        &mut self,
        request: &Request,
        stop: &AtomicBool,
        report: impl FnMut(Iteration),
    ) -> Option<Move> {
        self.think_without(&[], request, stop, report)
    }

    /// [`Self::think`], where a selective search passes over some moves.
    pub(crate) fn think_without(
        &mut self,
        barred: &[Move],
        request: &Request,
        stop: &AtomicBool,
        mut report: impl FnMut(Iteration),
    ) -> Option<Move> {
        let Request { position, level, seed, mut depth, time, mut nodes } = *request;
        let (traits, began) = (level.traits(), Instant::now());
        let (random, mut blur) = (&mut StdRng::seed_from_u64(seed), 0);
        match level.rung().map(Method::of) {
            Some(Method::Heuristic(heuristic)) => {
                let (mv, score) = with_variant!(position.variant(), V => heuristic.choose::<V>(&position, random))?;
                let (verdict, elapsed) = (Verdict::Estimate(score), began.elapsed());
                report(Iteration { depth: 1, verdict, nodes: 1, elapsed, line: vec![mv] });
                return Some(mv);
            }
            Some(Method::Search { depth: deepest, nodes: most, blur: own }) => {
                depth = Some(depth.map_or(deepest, |depth| depth.min(deepest)));
                (nodes, blur) = (Some(nodes.map_or(most, |nodes| nodes.min(most))), own);
            }
            None => {}
        }
        let tables =
            self.tables.clone().filter(|_| traits.reads_tables && position.variant().is_standard());
        let looked_up = tables.as_ref().and_then(|it| look_up(it, request));
        if let Some((mv, iteration)) = looked_up.filter(|(mv, _)| !barred.contains(mv)) {
            report(iteration);
            return Some(mv);
        }
        let known = traits.reads_tables.then(|| best_moves(tables.as_deref(), request, barred));
        // Old entries change the selective search's move and any search's node count.
        // A rung has a small table of its own, so that no setting changes its play.
        let mut rung_table = level
            .rung()
            .and(nodes)
            .map(|nodes| TranspositionTable::selective(BYTES_PER_NODE * nodes as usize));
        if rung_table.is_none()
            && (nodes.is_some() || traits.search.is_selective() && depth.is_some())
        {
            self.forget(level);
        }
        let mut budget = Budget::to_depth(depth.unwrap_or(traits.depth).clamp(1, traits.depth));
        budget.nodes = nodes.unwrap_or(u64::MAX);
        if traits.thinks_long {
            let own_time = if nodes.is_some() { Duration::MAX } else { OWN_TIME };
            let most =
                if traits.needs_solution && nodes.is_none() { PERFECT_TIME } else { Duration::MAX };
            let time = time.unwrap_or(own_time).min(most).saturating_sub(began.elapsed());
            budget = Budget { time, stop, may_answer_early: depth.is_none(), ..budget };
        }
        if traits.search.is_selective() {
            let network = expert::network::shipped(position.variant());
            let table = rung_table.as_mut().unwrap_or(&mut self.selective);
            let mut search = expert::Search::new(network, tables.as_deref(), table, budget);
            search.estimator.blur = (blur, seed);
            let (mut moves, truth) = known
                .flatten()
                .map_or_else(|| (position.moves(), None), |(moves, truth)| (moves, Some(truth)));
            moves.retain(|mv| !barred.contains(mv));
            if truth.is_some() {
                search.endgame_pieces = search.endgame_pieces.min(FEW_PIECES);
            }
            let report =
                |it: Iteration| report(Iteration { verdict: corrected(it.verdict, truth), ..it });
            return search.run(&position, moves, random, report).map(|(mv, _)| mv);
        }
        let search = Search::new(self.transpositions(level), budget);
        with_variant!(position.variant(), V => Root::<V>::shuffled(&position, random)?.choose(search, traits.choices, random, &mut report as &mut dyn FnMut(Iteration)))
    }

    /// Whether `computer` stands no better than its opponent, by the tables or else a quick search.
    pub(crate) fn accepts_draw(
        &mut self,
        position: &Position,
        computer: Color,
        level: Level,
    ) -> bool {
        if let Some(ending) = position.ending() {
            return ending.winner() != Some(computer);
        }
        let tables =
            self.tables.as_ref().filter(|it| level.traits().reads_tables || it.is_solution());
        if let Some(truth) = tables.and_then(|tables| tables.truth(position)) {
            return Truth::Win != if position.turn() == computer { truth } else { -truth };
        }
        if level.rung().is_some() && !level.traits().reads_tables {
            return self.accepts_draw(position, computer, Level::Medium);
        }
        // Expert's network often rates a lead in pieces as drawn, but only the tables can be sure of
        // that. Outside them, Hard has to agree.
        if level.traits().search.is_selective()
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

/// The best of the moves that are not barred, and their value, if the level has tables that tell.
fn best_moves(
    tables: Option<&Tables>,
    request: &Request,
    barred: &[Move],
) -> Option<(Vec<Move>, Truth)> {
    let own = tables
        .filter(|_| request.level.traits().needs_solution || request.position.hands_are_empty());
    let mut judged =
        own.into_iter().chain([book()]).find_map(|it| it.truth_of_moves(&request.position))?;
    judged.retain(|(mv, _)| !barred.contains(mv));
    let best = judged.iter().map(|&(_, truth)| truth).max()?;
    Some((judged.into_iter().filter(|&(_, truth)| truth == best).map(|(mv, _)| mv).collect(), best))
}

/// A search's verdict, unless it contradicts the truth or falls short of it.
fn corrected(verdict: Verdict, truth: Option<Truth>) -> Verdict {
    match (truth, verdict) {
        (None, _)
        | (Some(Truth::Win), Verdict::WinsIn(_))
        | (Some(Truth::Loss), Verdict::LosesIn(_)) => verdict,
        (Some(Truth::Win), _) => Verdict::Estimate(TABLE_WIN),
        (Some(Truth::Loss), _) => Verdict::Estimate(-TABLE_WIN),
        (Some(Truth::Draw), Verdict::Estimate(score)) => {
            Verdict::Estimate(score.clamp(-evaluation::PIECE, evaluation::PIECE))
        }
        (Some(Truth::Draw), _) => Verdict::Estimate(0),
    }
}

/// The move from the endgame tables, if they need no search to choose. They count only to the next
/// capture, so the verdict's distance is that of their own line of play.
fn look_up(tables: &Tables, request: &Request) -> Option<(Move, Iteration)> {
    let (position, began) = (&request.position, Instant::now());
    if tables.value(position)? == Value::Draw && position.on_board() > FEW_PIECES {
        return None;
    }
    let (mv, value) = tables.choose(position, &mut StdRng::seed_from_u64(request.seed))?;
    let mut line = vec![mv];
    let verdict = if tables.is_quick(position) {
        line.extend(tables.line(&position.play_unchecked(mv)));
        let winners_moves = line.len().div_ceil(2) as i32;
        match value {
            Value::Win(_) => Verdict::WinsIn(winners_moves),
            Value::Draw => Verdict::Estimate(0),
            Value::Loss(_) => Verdict::LosesIn(winners_moves),
        }
    } else {
        corrected(Verdict::Estimate(0), Some(value.into()))
    };
    Some((mv, Iteration { depth: 1, verdict, nodes: 1, elapsed: began.elapsed(), line }))
}
