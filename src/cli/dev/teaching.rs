//! `morris-bot puzzles`, `course` and `prove`: what the bot teaches, made from the solution and held to it.

use std::io::{self, Write};
use std::path::PathBuf;

use rayon::prelude::*;

use crate::cli::Failure;
use crate::endgame::Tables;
use crate::lessons::{self, Rule, Topic};
use crate::morris::{Line, Move, Position};
use crate::puzzle::{self, mining};
use crate::tactics::Idea;

#[derive(clap::Args)]
pub(in crate::cli) struct Mining {
    /// Where the table goes
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The most games that are looked through
    #[arg(long, default_value_t = 100_000)]
    games: u64,
    /// That of the first game
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

#[derive(clap::Args)]
pub(in crate::cli) struct Puzzles {
    #[command(flatten)]
    mining: Mining,
    /// The last release's table. Its puzzles keep their numbers if they pass, and none is used again
    #[arg(long, value_name = "FILE")]
    released: PathBuf,
}

pub(super) fn puzzles(
    Puzzles { mining: plan, released }: &Puzzles,
    solution: &Tables,
) -> Result<(), Failure> {
    let released = read_released(&std::fs::read_to_string(released)?);
    let released = released.ok_or_else(|| {
        Failure::usage("The released table needs the columns number, position and line.".to_owned())
    })?;
    let first = released.iter().map(|&(number, ..)| number).max().unwrap_or(0) + 1;
    let taught =
        Topic::ALL.iter().flat_map(|topic| topic.exercises()).flat_map(mining::shapes).collect();
    let puzzles =
        mining::mine(solution, &released, (first, taught), plan.seed..plan.seed + plan.games);
    std::fs::write(&plan.output, mining::table(&puzzles))?;
    for theme in Idea::THEMES {
        writeln!(
            io::stdout(),
            "{theme}: {}",
            puzzles.iter().filter(|it| it.theme == theme).count()
        )?;
    }
    let kept = puzzles.iter().filter(|it| it.number < first).count();
    Ok(writeln!(io::stdout(), "{} puzzles, {kept} of them from the release", puzzles.len())?)
}

fn read_released(table: &str) -> Option<Vec<(u32, Position, Move)>> {
    let mut rows = table.lines().map(|row| Vec::from_iter(row.split('\t')));
    let header = rows.next()?;
    let read = |row: Vec<&str>| {
        let cell = |name: &str| row.get(header.iter().position(|&it| it == name)?).copied();
        let first = cell("line")?.split(' ').next()?;
        Some((cell("number")?.parse().ok()?, cell("position")?.parse().ok()?, first.parse().ok()?))
    };
    rows.map(read).collect()
}

pub(super) fn course(plan: &Mining, solution: &Tables) -> Result<(), Failure> {
    Ok(std::fs::write(
        &plan.output,
        lessons::mining::mine(solution, plan.seed..plan.seed + plan.games),
    )?)
}

pub(super) fn prove(solution: &Tables) -> Result<(), Failure> {
    let puzzles = puzzle::all().iter().map(|it| (format!("Puzzle {}", it.number), &it.exercise));
    let course = Topic::ALL.iter().flat_map(|topic| {
        topic.exercises().into_iter().map(move |it| (format!("Lesson {topic}"), it))
    });
    let exercises = Vec::from_iter(puzzles.chain(course));
    let flawed = exercises
        .par_iter()
        .filter_map(|(name, it)| Some(format!("{name}: {}.", mining::flaw(solution, it)?)));
    let mut flaws = Vec::from_par_iter(flawed);
    flaws.extend(Rule::ALL.iter().filter_map(|&rule| {
        Some(format!(
            "Lesson {rule}: {}.",
            lessons::mining::flaw(solution, rule, &Line::new(rule.start()))?
        ))
    }));
    if !flaws.is_empty() {
        return Err(Failure::Failed(flaws.join("\n")));
    }
    let (puzzles, all) = (puzzle::all().len(), exercises.len() + Rule::ALL.len());
    Ok(writeln!(
        io::stdout(),
        "{puzzles} puzzles and {} positions of lessons hold.",
        all - puzzles
    )?)
}
