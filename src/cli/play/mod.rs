//! `morris-bot play`: a game against the computer in the terminal.

mod question;
mod terminal;
mod view;

use std::io::{self, Write};
use std::ops::ControlFlow::{self, Break, Continue};
use std::path::Path;
use std::sync::Arc;

use clap::{Args, ValueEnum};
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

use self::question::Question;
use self::terminal::{LANGUAGE, TIE, read_line, tell, width};
use super::start::Start;
use super::{Config, Failure};
use crate::coach::{Analyst, Hint};
use crate::endgame::Library;
use crate::engine::{DEFAULT_HASH_MEGABYTES, Engine, Request};
use crate::game::Refusal;
use crate::i18n::say;
use crate::morris::{Color, Ending, Level, Line, Move, Reading, read_move};

#[derive(Args)]
pub(super) struct Arguments {
    /// The computer's level: beginner, easy, medium, hard, expert, perfect, or step-1 to step-20
    #[arg(long, default_value = "medium")]
    difficulty: Level,
    #[command(flatten)]
    start: Start,
    /// Your side; White moves first
    #[arg(long, default_value = "white", ignore_case = true)]
    color: Seat,
    /// Repeats the computer's random choices
    #[arg(long)]
    seed: Option<u64>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Seat {
    White,
    Black,
    Random,
}

pub(super) fn run(arguments: &Arguments, config: Option<&Path>) -> Result<(), Failure> {
    let (start, traits) = (arguments.start.position()?, arguments.difficulty.traits());
    if start.ending().is_some() {
        return Err(Failure::Usage(LANGUAGE.refusal(Refusal::PositionOver)));
    } else if traits.needs_solution && !start.variant().is_standard() {
        return Err(Failure::Usage(say!(LANGUAGE, "refused-perfect-in-variant")));
    }
    // A mistake in the settings need not keep anyone from a level that reads no tables.
    let folder = Config::tables(config);
    let folder = if traits.reads_tables { Some(folder?) } else { folder.ok() };
    let library = folder.map(|it| Library::new(it, |fault| eprintln!("{fault}.")));
    let solution = library.as_ref().and_then(|library| library.solution());
    if traits.needs_solution && solution.is_none() {
        return Err(Failure::Failed(say!(LANGUAGE, "terminal-unsolved")));
    }
    let library = library.filter(|_| solution.is_some() || traits.reads_tables);

    let seed = arguments.seed.unwrap_or_else(|| rand::random::<u32>().into());
    let mut seeds = StdRng::seed_from_u64(seed);
    let player = match arguments.color {
        Seat::White => Color::White,
        Seat::Black => Color::Black,
        Seat::Random => Color::BOTH[seeds.next_u32() as usize % 2],
    };
    let (side, level) = (LANGUAGE.color(player), LANGUAGE.level(arguments.difficulty));
    tell(say!(LANGUAGE, "terminal-opening", side, level, seed = seed.to_string()))?;
    LANGUAGE.difference(start.variant()).map_or(Ok(()), tell)?;
    let mut game = Game {
        line: Line::new(start),
        player,
        level: arguments.difficulty,
        engine: Engine::new(DEFAULT_HASH_MEGABYTES),
        library,
        seeds,
    };
    let (farewell, result) = match game.play()? {
        Finish::Ended(ending) => {
            game.show_board()?;
            (view::ending(ending, player), Ending::score(ending.winner()))
        }
        Finish::Resigned => (say!(LANGUAGE, "terminal-resigned"), Ending::score(Some(!player))),
        Finish::DrawAgreed => (say!(LANGUAGE, "terminal-draw-accepted"), Ending::score(None)),
        Finish::Left => (say!(LANGUAGE, "terminal-left"), "*"),
    };
    tell(farewell)?;
    if !game.line.is_empty() {
        tell(view::move_list(&game.line, result))?;
    }
    Ok(())
}

enum Finish {
    Ended(Ending),
    Resigned,
    DrawAgreed,
    Left,
}

/// A move, or the end of the game without one.
type Turn = ControlFlow<Finish, Move>;

struct Game {
    line: Line,
    player: Color,
    level: Level,
    engine: Engine,
    /// For Expert, and for any level where the solution is built.
    library: Option<Arc<Library>>,
    seeds: StdRng,
}

impl Game {
    fn play(&mut self) -> io::Result<Finish> {
        loop {
            if let Some(ending) = self.line.position().ending() {
                return Ok(Finish::Ended(ending));
            }
            if let Some(library) = &self.library {
                self.engine.set_tables(library.best_for(self.line.position()));
            }
            let mover = self.line.position().turn();
            let turn =
                if mover == self.player { self.players_turn()? } else { self.computers_turn()? };
            let mv = match turn {
                Continue(mv) => mv,
                Break(finish) => return Ok(finish),
            };
            let played = LANGUAGE.played(self.line.start().variant(), mover, mv);
            tell(format!("{} {played}", self.line.label(self.line.len())))?;
            self.line.play(mv).map_err(io::Error::other)?;
        }
    }

    fn computers_turn(&mut self) -> io::Result<Turn> {
        let request = Request::new(*self.line.position(), self.level, self.seeds.next_u64());
        let chosen = self.engine.play(&request);
        let solution = || self.library.as_ref().and_then(|library| library.solution());
        if self.level.traits().needs_solution && solution().is_none() {
            self.level = Level::Expert;
            tell(say!(LANGUAGE, "note-demoted"))?;
        }
        Ok(chosen.map_or(Break(Finish::Left), Continue))
    }

    fn players_turn(&mut self) -> io::Result<Turn> {
        self.show_board()?;
        let mut question: Option<Question> = None;
        loop {
            let position = *self.line.position();
            tell(match &question {
                Some(question) => question.ask(&position),
                None => view::task(&position),
            })?;
            let Some(line) = read_line()? else { return Ok(Break(Finish::Left)) };
            match line.trim().to_lowercase().as_str() {
                "" => {}
                "quit" | "exit" | "q" => return Ok(Break(Finish::Left)),
                "resign" => return Ok(Break(Finish::Resigned)),
                "draw" if self.offer_draw()? => return Ok(Break(Finish::DrawAgreed)),
                "draw" => {}
                "help" | "rules" | "h" | "?" => self.show_help()?,
                "board" => self.show_board()?,
                "moves" => self.show_legal_moves()?,
                "hint" => {
                    let hinted = self.show_hint()?;
                    question =
                        question.filter(|it| hinted.is_some_and(|mv| it.allows(&position, mv)));
                }
                "back" | "cancel" => question = None,
                "undo" if question.is_some() => question = None,
                "undo" => self.undo()?,
                typed => {
                    let reading = match &question {
                        Some(question) => question.answer(&position, typed),
                        None => read_move(&position, typed),
                    };
                    match reading {
                        Ok(Reading::Move(mv)) => return Ok(Continue(mv)),
                        Ok(reading) => question = Some(Question { reading, typed: typed.into() }),
                        Err(misread) => tell(LANGUAGE.misread(&misread))?,
                    }
                }
            }
        }
    }

    /// Whether the computer accepts. If it does not, it says why.
    fn offer_draw(&mut self) -> io::Result<bool> {
        if self.line.position().is_opening() {
            tell(say!(LANGUAGE, "terminal-draw-too-early"))?;
        } else if self.engine.accepts_draw(self.line.position(), !self.player, self.level) {
            return Ok(true);
        } else {
            tell(say!(LANGUAGE, "terminal-draw-declined"))?;
        }
        Ok(false)
    }

    /// Takes back the player's last move and the reply to it.
    fn undo(&mut self) -> io::Result<()> {
        let [.., own, reply] = *self.line.moves() else {
            return tell(say!(LANGUAGE, "terminal-nothing-to-undo"));
        };
        let ply = self.line.len() - 2;
        self.line.truncate(ply);
        let [own, reply] = [(ply, own), (ply + 1, reply)]
            .map(|(ply, mv)| format!("{}{TIE}{mv}", self.line.label(ply)));
        tell(say!(LANGUAGE, "terminal-undone", own, reply))?;
        self.show_board()
    }

    fn show_hint(&self) -> io::Result<Option<Move>> {
        let position = self.line.position();
        let tables = self.library.as_ref().and_then(|library| library.tables_for(position));
        let Some(Hint { mv, reason }) = Analyst::new(tables).hint(position) else {
            return Ok(None);
        };
        let reason = LANGUAGE.reason(reason);
        tell(say!(LANGUAGE, "terminal-hint", mv, reason))?;
        Ok(Some(mv))
    }

    fn show_help(&self) -> io::Result<()> {
        tell(say!(LANGUAGE, "terminal-help", variant = self.line.start().variant().key()))
    }

    fn show_board(&self) -> io::Result<()> {
        writeln!(io::stdout(), "\n{}\n", view::board(self.line.position(), width()))
    }

    fn show_legal_moves(&self) -> io::Result<()> {
        tell(self.line.position().moves().iter().map(Move::to_string).collect::<Vec<_>>().join(" "))
    }
}
