//! `/morris puzzle`, solved on the keypad with the shipped solutions.

use std::time::Duration;

use crate::loopback::{Message, Person, permission, running};

const READING_ORDER: &str =
    "a7 d7 g7 b6 d6 f6 c5 d5 e5 a4 b4 c4 e4 f4 g4 c3 d3 e3 b2 d2 f2 a1 d1 g1";

pub(crate) fn rows(table: &'static str) -> impl Iterator<Item = Vec<&'static str>> {
    table.lines().skip(1).map(|row| row.split('\t').collect())
}

/// The last columns of a puzzle or of a lesson's position.
pub(crate) struct Exercise {
    position: &'static str,
    /// Both sides' moves.
    line: Vec<&'static str>,
    answers: &'static str,
}

impl Exercise {
    pub(crate) fn of(row: &[&'static str]) -> Self {
        let &[position, _, line, answers] = row.last_chunk().unwrap();
        Self { position, line: line.split(' ').collect(), answers }
    }

    pub(crate) fn solve(&self, person: &Person, page: &Message) -> Message {
        self.play(person, page, 0..self.line.len().div_ceil(2))
    }

    fn play(&self, person: &Person, page: &Message, turns: std::ops::Range<usize>) -> Message {
        turns.fold(page.clone(), |page, turn| person.play(&page, self.line[2 * turn]))
    }

    /// The right or the wrong points, if all that the solver can do at this turn is to place a piece.
    pub(crate) fn placements(&self, turn: usize, are_right: bool) -> Vec<&'static str> {
        let Some(answers) = self.answers.split('|').nth(turn) else { return Vec::new() };
        let (fields, played) = (Vec::from_iter(self.position.split(' ')), &self.line[..2 * turn]);
        let hand: usize = fields[if fields[1] == "w" { 2 } else { 3 }].parse().unwrap();
        let board = READING_ORDER.split(' ').zip(fields[0].chars().filter(|&it| it != '/'));
        let empty = board.filter(|(point, piece)| *piece == '.' && !played.contains(point));
        let (empty, answers) = (Vec::from_iter(empty), Vec::from_iter(answers.split(' ')));
        if hand <= turn || empty.len() != answers.len() || played.iter().any(|mv| mv.len() > 2) {
            return Vec::new();
        }
        let judged = empty.into_iter().zip(answers);
        judged.filter(|(_, answer)| (*answer == "+") == are_right).map(|(it, _)| it.0).collect()
    }
}

pub(crate) struct Puzzle {
    pub(crate) number: &'static str,
    theme: &'static str,
    pub(crate) exercise: Exercise,
}

pub(crate) fn puzzles() -> impl Iterator<Item = Puzzle> {
    let rows = rows(include_str!("../../src/puzzle/puzzles.tsv"));
    rows.map(|row| Puzzle { number: row[0], theme: row[1], exercise: Exercise::of(&row) })
}

impl Puzzle {
    fn on(page: &Message) -> Self {
        let number = page.content.split(|c: char| !c.is_ascii_digit()).find(|it| !it.is_empty());
        puzzles().find(|puzzle| Some(puzzle.number) == number).unwrap()
    }

    pub(crate) fn open(&self, person: &Person) -> Message {
        person.run(&format!("/morris puzzle number:{}", self.number)).private_reply()
    }
}

fn solve(person: &Person, page: &Message) -> Message {
    Puzzle::on(page).exercise.solve(person, page)
}

fn rating(page: &Message) -> u32 {
    let (_, rest) = page.content.split_once("Puzzle rating: **").unwrap();
    rest.split(['?', '*']).next().unwrap().parse().unwrap()
}

#[test]
fn the_days_puzzle_is_everyones_until_midnight_utc_and_is_shared_without_its_answer() {
    let (discord, bot) = running();
    let now = std::time::UNIX_EPOCH.elapsed().unwrap().as_secs();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let todays = |person: &Person| person.run("/morris puzzle").private_reply();

    bot.skip(Duration::from_secs(86_400 - now % 86_400 + 60));
    let early = todays(&ada);
    let (puzzle, solved) = (Puzzle::on(&early), solve(&ada, &early));
    let shared = ada.click(&solved, "Share my result").reply();
    bot.skip(Duration::from_secs(86_400 - 600));
    let late = todays(&bob.in_dm());
    bot.skip(Duration::from_secs(600));

    assert!(early.alt_text().starts_with("White: ") && early.alt_text().ends_with("to move."));
    assert_eq!((&early.content, early.alt_text()), (&late.content, late.alt_text()));
    assert_ne!(Puzzle::on(&todays(&ada)).number, puzzle.number);
    let theme = puzzle.theme.replace('-', " ");
    assert!(solved.says(&theme) && !early.says(&theme) && !shared.says(&theme));
    assert!(!shared.assert_says("**ada** solved the daily puzzle").is_private());
    assert!(READING_ORDER.split(' ').all(|point| !shared.says(point)));
    assert_eq!(shared.alt_text(), early.alt_text());
    let own = bob.click(&shared, "Solve it privately").private_reply();
    assert_eq!(own.alt_text(), early.alt_text());
}

#[test]
fn a_rating_and_a_streak_grow_across_a_restart_and_old_buttons_add_nothing() {
    let (discord, mut bot) = running();
    let ada = discord.person("ada");
    let puzzle = puzzles().find(|it| it.exercise.line.len() == 3).unwrap();
    let (first, moves) = (puzzle.open(&ada), &puzzle.exercise.line);

    let defended = ada.play(&first, moves[0]);
    defended.assert_says("Right").assert_says("Move 2 of 2");
    assert!(moves[1].split(['-', 'x']).all(|point| defended.says(point)));
    bot.kill_and_restart();
    let solved = ada.play(&defended, moves[2]);
    assert!(!solved.assert_says("Solved!").assert_says("Streak: 1 ").says("tried this"));
    let board = ada.click(&solved, "Analyse").private_reply();
    assert!(board.assert_says("Best moves").alt_text().starts_with(first.alt_text()));
    let repeated = solve(&ada, &first);
    assert_eq!(
        rating(repeated.assert_says("Streak: 1 ").assert_says("tried this")),
        rating(&solved)
    );

    let hard = solve(&ada, ada.turn(&repeated, "Hard").assert_says("Hard"));
    ada.select(&hard, "Running mill").answered();
    let themed = discord.until(&hard, |it| it.says("Move 1 of") && it.says("Running mill"));
    assert_eq!(Puzzle::on(&themed).theme, "running-mill");
    let themed = ada.run("/morris puzzle theme:The only defence").private_reply();
    let last = solve(&ada, themed.assert_says("Hold the draw"));
    last.assert_says("Streak: 3 · Best: 3");
    assert_eq!(Puzzle::on(&ada.turn(&last, "Next puzzle")).theme, "only-defence");

    assert!([1200, rating(&solved), rating(&hard), rating(&last)].is_sorted_by(|a, b| a < b));
    let stats = ada.run("/morris stats").private_reply();
    assert_eq!(rating(&stats), rating(&last));
    assert!(stats.alt_text().contains("Puzzle rating, as a line chart: from 1200"));
}

#[test]
fn a_move_that_is_as_good_solves_and_a_wrong_one_is_refuted_and_ends_the_streak() {
    let (discord, _bot) = running();
    let ada = discord.person("ada");
    let other_way = |puzzle: Puzzle| {
        let Puzzle { exercise, .. } = &puzzle;
        let (turn, point) = (0..exercise.line.len().div_ceil(2)).find_map(|turn| {
            let mut right = exercise.placements(turn, true).into_iter();
            Some((turn, right.find(|&point| point != exercise.line[2 * turn])?))
        })?;
        Some(ada.play(&exercise.play(&ada, &puzzle.open(&ada), 0..turn), point))
    };
    let solved = puzzles().find_map(other_way).unwrap();
    solved.assert_says("Solved!").assert_says("just as good").assert_says("Streak: 1 ");

    // With no mill open, the punishment takes more than a move.
    let puzzle = puzzles()
        .filter(|it| it.theme == "only-defence" && !it.exercise.placements(0, false).is_empty())
        .find(|it| !it.exercise.answers.contains('x'))
        .unwrap();
    let (start, point) = (puzzle.open(&ada), puzzle.exercise.placements(0, false)[0]);
    let wrong = ada.play(&start, point);

    wrong.assert_says(&format!("{point} loses.")).assert_says("Streak: 0 · Best: 1");
    assert!(rating(&wrong) < rating(&solved) && wrong.alt_text().contains("Marked with diamonds"));
    let mut page = wrong.assert_says("has won a piece").clone();
    while page.offers("Forward ▶") {
        page = ada.turn(&page, "Forward ▶");
    }
    assert!(page.alt_text().contains("closed a mill") && page.alt_text() != wrong.alt_text());
    let again = ada.turn(&page, "Try again");
    assert_eq!(again.alt_text(), start.alt_text());
    solve(&ada, &again).assert_says("Solved!").assert_says("Streak: 0 ");
}

#[test]
fn a_solution_is_played_out_and_earns_nothing_and_forgetting_erases_the_attempts() {
    let (discord, _bot) = running();
    let ada = discord.person("ada");
    let puzzle = puzzles().find(|it| it.exercise.line.len() == 3).unwrap();
    let start = puzzle.open(&ada);

    let shown = ada.turn(&ada.turn(&start, "⋯"), "Show the solution");

    let mut page = ada.turn(shown.assert_says(&puzzle.exercise.line.join(" · ")), "◀ Back");
    assert!(page.alt_text().starts_with(start.alt_text()));
    for mv in &puzzle.exercise.line {
        page = ada.turn(&page, "Forward ▶");
        assert!(mv.split(['-', 'x']).all(|point| page.alt_text().contains(point)), "{mv}");
    }
    assert!(!page.offers("Forward ▶"));
    solve(&ada, &start).assert_says("tried this").assert_says("Solved at the first try: 0");
    ada.turn(&ada.run("/morris forget").private_reply(), "Confirm");
    assert!(!puzzle.open(&ada).says("tried this"));
}

#[test]
fn a_puzzle_is_text_without_files_and_what_cannot_be_had_is_refused() {
    let (discord, _bot) = running();
    discord.deny(discord.general, permission::ATTACH_FILES);
    let ada = discord.person("ada");
    let puzzle = puzzles().next().unwrap();
    let page = puzzle.open(&ada);

    page.assert_says("a  b  c");
    for options in ["number:49", "number:49 theme:Flying"] {
        ada.run(&format!("/morris puzzle {options}")).refusal().snapshot();
    }
    ada.run("/morris puzzle number:0").refusal().assert_says("I do not have that puzzle");
    for tap in ["255:menu", "9:play:d6", "0:play:a1-a1", "0:refutation:9:a1-a1"] {
        ada.click_id(&page, &format!("puzzle:{}:any:{tap}", puzzle.number)).refusal();
    }
    solve(&ada, &page).assert_says("Solved!").assert_says("a  b  c");
}
