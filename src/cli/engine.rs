//! `morris-bot engine`: the engine on standard input and output, in the mill dialect of UCI.

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

use super::engine_command::{Command, MAX_THREADS};
use super::engine_input::{self, Job};
use super::engine_limits::GoOptions;
use super::engine_tables::EngineTables;
use super::failure::Failure;
use crate::endgame::{self, Tables};
use crate::engine::{DEFAULT_HASH_MEGABYTES, MAX_HASH_MEGABYTES};
use crate::engine::{Engine, Iteration, Request, Verdict, perft};
use crate::morris::{Level, Move, Position, Rung, Variant};

const DEFAULT_LEVEL: Level = Level::Expert;
const NOT_PERFECT: &str = "Perfect has no solution for this position, or a damaged one, so the move may be Expert's; \
    see `morris-bot tables build --all`";
const STANDARD_ONLY: &str = "Perfect knows the standard game only, so the move is Expert's";
const STOP_POLL: Duration = Duration::from_millis(2);

pub(super) fn run(config: Option<&Path>) -> Result<(), Failure> {
    let mut session = Session {
        engine: Engine::new(DEFAULT_HASH_MEGABYTES),
        tables: EngineTables::new(config.map(Path::to_owned)),
        position: Position::START,
        level: DEFAULT_LEVEL,
        seeds: StdRng::seed_from_u64(rand::random()),
        out: io::stdout(),
    };
    for job in engine_input::jobs() {
        let Job { command, stop } = *job?;
        match command {
            Ok(Command::Quit) => break,
            Ok(command) => session.carry_out(command, &stop)?,
            Err(cause) => writeln!(session.out, "info string error {cause}")?,
        }
    }
    Ok(())
}

struct Session {
    engine: Engine,
    tables: EngineTables,
    position: Position,
    level: Level,
    /// One seed is drawn for each search.
    seeds: StdRng,
    out: io::Stdout,
}

impl Session {
    fn carry_out(&mut self, command: Command, stop: &AtomicBool) -> io::Result<()> {
        match command {
            Command::Uci => self.introduce()?,
            Command::IsReady => {
                self.prepare_tables();
                Engine::prepare(self.level, self.position.variant());
                writeln!(self.out, "readyok")?;
            }
            Command::NewGame => self.engine.forget(self.level),
            Command::SetLevel(level) => self.level = level,
            Command::SetVariant(variant) if variant != self.position.variant() => {
                self.position = Position::start(variant)
            }
            Command::SetSeed(seed) => self.seeds = StdRng::seed_from_u64(seed),
            Command::SetHash(megabytes) => self.engine = Engine::new(megabytes),
            Command::SetTables(wanted) => self.tables.wanted = wanted,
            Command::Position(position) => self.position = position,
            Command::Go(limits) => self.go(&limits, stop)?,
            Command::Perft(depth) => self.divide(depth, stop)?,
            Command::Value => self.value()?,
            Command::Show => {
                let (position, result) = (self.position, self.position.score());
                let diagram = position.diagram();
                writeln!(self.out, "{diagram}\nPosition: {position}\nResult: {result}")?;
            }
            Command::SetVariant(_) | Command::SetThreads | Command::Stop | Command::Quit => {}
        }
        Ok(())
    }

    fn prepare_tables(&mut self) {
        if self.level.traits().reads_tables && self.position.variant().is_standard() {
            self.tables.prepare();
        }
    }

    fn introduce(&mut self) -> io::Result<()> {
        let levels = Level::ALL.map(Level::key).join(" var ");
        writeln!(
            self.out,
            "id name morris-bot {version}\n\
             id author the morris-bot project\n\
             option name Level type combo default {level} var {levels}\n\
             option name Strength type spin default {highest} min 1 max {highest}\n\
             option name Variant type combo default standard var {variants}\n\
             option name Seed type string default <empty>\n\
             option name Hash type spin default {DEFAULT_HASH_MEGABYTES} min 1 max {MAX_HASH_MEGABYTES}\n\
             option name Threads type spin default 1 min 1 max {MAX_THREADS}\n\
             option name Tables type check default true\n\
             uciok",
            version = env!("CARGO_PKG_VERSION"),
            level = DEFAULT_LEVEL.key(),
            variants = Variant::ALL.map(Variant::key).join(" var "),
            highest = Rung::HIGHEST.number(),
        )
    }

    fn go(&mut self, limits: &GoOptions, stop: &AtomicBool) -> io::Result<()> {
        for remark in &limits.remarks {
            writeln!(self.out, "info string {remark}")?;
        }
        let mover = self.position.turn();
        // A script need not have sent `isready`, but a running clock cannot wait for a build.
        let needs_solution = self.level.traits().needs_solution;
        if needs_solution
            || endgame::is_near(&self.position) && limits.clock.budget(mover).is_none()
        {
            self.prepare_tables();
        }
        self.engine.set_tables(self.tables.usable());
        let request = Request {
            depth: limits.depth,
            time: limits.time_for(mover),
            nodes: limits.nodes,
            ..Request::new(self.position, self.level, self.seeds.next_u64())
        };
        let best = self.engine.think(&request, stop, |iteration| {
            if writeln!(self.out, "{}", info(&iteration)).is_err() {
                stop.store(true, Relaxed);
            }
        });
        let knows = |it: Arc<Tables>| it.truth(&self.position).is_some() && it.is_solution();
        if needs_solution && !self.position.variant().is_standard() {
            writeln!(self.out, "info string {STANDARD_ONLY}")?;
        } else if needs_solution && best.is_some() && !self.tables.usable().is_some_and(knows) {
            writeln!(self.out, "info string {NOT_PERFECT}")?;
        }
        self.tables.report_fault();
        while limits.infinite && !stop.load(Relaxed) {
            thread::sleep(STOP_POLL);
        }
        writeln!(self.out, "bestmove {}", best.map_or("none".into(), |mv| mv.to_string()))
    }

    fn value(&mut self) -> io::Result<()> {
        if self.position.variant().is_standard() {
            self.tables.prepare();
        }
        let (own, position) = (self.tables.usable(), &self.position);
        let judge =
            |tables: &Tables| Some((tables.truth_of_moves(position)?, tables.truth(position)?));
        let judged = own.as_deref().into_iter().chain([endgame::book()]).find_map(judge);
        self.tables.report_fault();
        let Some((moves, truth)) = judged else { return writeln!(self.out, "Value: unknown") };
        moves.iter().try_for_each(|(mv, truth)| writeln!(self.out, "{mv}: {truth}"))?;
        writeln!(self.out, "Value: {truth}")
    }

    fn divide(&mut self, depth: u8, stop: &AtomicBool) -> io::Result<()> {
        let Some(below) = depth.checked_sub(1) else {
            return writeln!(self.out, "Nodes searched: 1");
        };
        let mut total = 0;
        for mv in self.position.moves() {
            let Some(count) = perft(&self.position.play_unchecked(mv), below, stop) else {
                return writeln!(self.out, "info string perft was stopped");
            };
            writeln!(self.out, "{mv}: {count}")?;
            total += count;
        }
        writeln!(self.out, "Nodes searched: {total}")
    }
}

fn info(Iteration { depth, verdict, nodes, elapsed, line }: &Iteration) -> String {
    let score = match verdict {
        Verdict::Estimate(score) => format!("cp {score}"),
        Verdict::WinsIn(moves) => format!("mate {moves}"),
        Verdict::LosesIn(moves) => format!("mate {}", -moves),
    };
    let speed = u128::from(*nodes) * 1_000_000 / elapsed.as_micros().max(1);
    let time = elapsed.as_millis();
    let line = line.iter().map(Move::to_string).collect::<Vec<_>>().join(" ");
    format!("info depth {depth} score {score} nodes {nodes} nps {speed} time {time} pv {line}")
}
