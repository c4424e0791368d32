//! `/morris puzzle`, solved on the keypad with the shipped solutions.

use std::time::Duration;

use crate::loopback::{Discord, Message, Person, permission, running};

const ROWS: &str = include_str!("../../src/puzzle/puzzles.tsv");

fn number(page: &Message) -> usize {
    page.content.split(|c: char| !c.is_ascii_digit()).find_map(|it| it.parse().ok()).unwrap()
}

/// Both sides' moves.
fn line(page: &Message) -> Vec<&'static str> {
    ROWS.lines().nth(number(page)).unwrap().rsplit('\t').next().unwrap().split(' ').collect()
}

struct Solver {
    person: Person,
}

impl Solver {
    fn new(discord: &Discord, name: &str) -> Self {
        Self { person: discord.person(name) }
    }

    fn todays(&self) -> Message {
        self.person.run("/morris puzzle").private_reply()
    }

    fn solve(&self, page: &Message) -> Message {
        line(page).into_iter().step_by(2).fold(page.clone(), |page, mv| self.person.play(&page, mv))
    }

    /// Plays a first move other than the solution's.
    fn slip(&self, page: &Message) -> Message {
        let (right, mut page) = (line(page)[0], page.clone());
        while let Some(&first) = page.points().first() {
            let wrong = page.points().into_iter().find(|point| !right.contains(point));
            page = self.person.turn(&page, wrong.unwrap_or(first));
        }
        page
    }
}

#[test]
fn the_days_puzzle_is_the_same_for_everyone_and_changes_at_midnight_utc() {
    let (discord, bot) = running();
    let now = std::time::UNIX_EPOCH.elapsed().unwrap().as_secs();
    let [ada, bob] = ["ada", "bob"].map(|name| Solver::new(&discord, name));

    bot.skip(Duration::from_secs(86_400 - now % 86_400 + 60));
    let early = ada.todays();
    bot.skip(Duration::from_secs(86_400 - 180));
    let late = bob.person.in_dm().run("/morris puzzle").private_reply();
    bot.skip(Duration::from_secs(180));

    early.snapshot();
    assert!(early.alt_text().starts_with("White: ") && early.alt_text().ends_with("to move."));
    assert_eq!((&early.content, early.alt_text()), (&late.content, late.alt_text()));
    assert_ne!(number(&ada.todays()), number(&early));
}

#[test]
fn a_streak_grows_across_a_restart_and_old_buttons_add_nothing() {
    let (discord, mut bot) = running();
    let ada = Solver::new(&discord, "ada");
    let first = ada.todays();
    let moves = line(&first);

    let defended = ada.person.play(&first, moves[0]);
    defended.assert_says("Right").assert_says("Move 2 of");
    assert!(moves[1].split(['-', 'x']).all(|point| defended.says(point)));
    bot.kill_and_restart();
    let mut page =
        moves[2..].iter().step_by(2).fold(defended, |page, mv| ada.person.play(&page, mv));
    assert!(!page.assert_says("Solved!").assert_says("Streak: 1 ").says("tried this"));
    ada.solve(&first).assert_says("Streak: 1 ").assert_says("tried this");

    for (difficulty, lengths) in [("Easy", [2, 2]), ("Hard", [3, 4])] {
        let next = ada.person.turn(&page, difficulty);
        assert!(lengths.iter().any(|length| next.says(&format!("in {length} moves"))));
        page = ada.solve(next.assert_says(difficulty));
    }
    page.assert_says("Streak: 3 · Best: 3");
    ada.person.turn(&first, "⋯").assert_says("Streak: 3 ");
}

#[test]
fn a_wrong_move_ends_the_streak_and_can_be_tried_again_for_nothing() {
    let (discord, _bot) = running();
    let ada = Solver::new(&discord, "ada");
    let second = ada.person.turn(&ada.solve(&ada.todays()), "Easy");

    let wrong = ada.slip(&second);

    wrong.assert_says("is not it").assert_says("Streak: 0 · Best: 1");
    assert!(wrong.offers("Show the solution"));
    assert!(wrong.says("White") && wrong.says("Black"), "the defence is told");
    let pieces =
        |page: &Message| page.alt_text().split(". ").take(2).map(String::from).collect::<Vec<_>>();
    assert!(
        pieces(&wrong).iter().zip(pieces(&second)).all(|(now, before)| *now != before),
        "and shown"
    );
    let again = ada.person.turn(&wrong, "Try again");
    assert_eq!(again.alt_text(), second.alt_text());
    ada.solve(&again).assert_says("Solved!").assert_says("Streak: 0 ");
}

#[test]
fn a_solution_once_seen_earns_nothing_and_forgetting_erases_the_attempts() {
    let (discord, _bot) = running();
    let ada = Solver::new(&discord, "ada");
    let page = ada.todays();

    let shown = ada.person.turn(&ada.person.turn(&page, "⋯"), "Show the solution");

    assert!(line(&page).iter().flat_map(|mv| mv.split(['-', 'x'])).all(|point| shown.says(point)));
    ada.solve(&page).snapshot();
    ada.person.turn(&ada.person.run("/morris forget").private_reply(), "Confirm");
    assert!(!ada.todays().says("tried this"));
}

#[test]
fn a_puzzle_is_text_without_files_and_impossible_buttons_are_refused() {
    let (discord, _bot) = running();
    discord.deny(discord.general, permission::ATTACH_FILES);
    let ada = Solver::new(&discord, "ada");
    let page = ada.todays();

    page.snapshot();
    ada.person.click_id(&page, "puzzle-solution:9999").refusal().snapshot();
    for tap in ["255:menu", "9:play:d6", "0:play:a1-a1"] {
        ada.person.click_id(&page, &format!("puzzle:{}:{tap}", number(&page))).refusal();
    }
    ada.solve(&page).snapshot();
}

#[test]
fn a_puzzle_is_asked_for_by_its_number_and_its_solution_is_played_out() {
    let (discord, _bot) = running();
    let ada = discord.person("ada");
    ada.run("/morris puzzle number:0").refusal().snapshot();
    let start = ada.run("/morris puzzle number:17").private_reply();
    assert_eq!(number(&start), 17);

    let mut page = ada.turn(&ada.turn(&start, "⋯"), "Show the solution");
    assert_eq!(ada.turn(&page, "◀ Back").alt_text(), start.alt_text());
    for mv in line(&start) {
        page = ada.turn(&discord.latest(&page), "Forward ▶");
        assert!(mv.split(['-', 'x']).all(|point| page.alt_text().contains(point)), "{mv}");
    }
    assert!(!page.offers("Forward ▶"));
}
