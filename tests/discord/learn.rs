//! `/morris learn`, and the ways that lead to it.

use crate::loopback::{Discord, Message, Profile, Table, running};
use crate::puzzles::{Exercise, rows};

/// For each lesson a wrong move, and then the right ones.
const LESSONS: [(&str, &str); 9] = [
    ("a7", "d6"),
    ("e3", "d5xb4"),
    ("f2xe5", "f2xb4"),
    ("d2-d3", "g4-g7xb4"),
    ("a1-a4", "d5-d6"),
    ("b6-b4", "d7-d6xg1 d6-d7xa1"),
    ("a7-g7", "c3-g7xa1"),
    ("a7-d7", "f4-f2xd6"),
    ("d2-d3", "d2-d1"),
];

#[test]
fn a_newcomer_errs_in_every_lesson_solves_it_and_ends_in_a_game_against_beginner() {
    let (discord, mut bot) = running();
    let ada = discord.person("ada");
    let mut page = ada.run("/morris learn").private_reply();

    for (number, (wrong, right)) in (1..).zip(LESSONS) {
        let start = page.assert_says(&format!("Lesson {number} of 9")).clone();
        let shown = ada.play(&start, wrong);
        assert_ne!(shown.snapshot().alt_text(), start.alt_text());
        assert_eq!(shown.says("Black placed") || shown.says("Black slid"), matches!(number, 3 | 5));
        page = ada.play(&ada.turn(&shown, "Try again"), right);
        page.snapshot();
        if number == 4 {
            bot.kill_and_restart();
            page = ada.run("/morris learn").private_reply();
        } else if number < 9 {
            page = ada.turn(&page, "Next lesson");
        }
    }

    let board = ada.click(&page, "Play against Beginner").private_reply();
    assert_eq!(board.snapshot().points().len(), 24);
    ada.turn(&page, "Next lesson").assert_says("Strategy 1 of 15");
}

#[test]
fn the_course_is_chosen_from_the_list_goes_on_after_a_restart_and_is_forgotten() {
    let (discord, mut bot) = running();
    let ada = discord.person("ada");
    let learn = || ada.run("/morris learn").private_reply();
    let course = rows(include_str!("../../src/lessons/course.tsv"));
    let parts = Vec::from_iter(course.filter(|row| row[0] == "crossings"));
    let [first, second, third] = [0, 1, 2].map(|part| Exercise::of(&parts[part]));
    let list = ada.turn(&learn(), "⋯");
    assert_eq!(list.choices().len(), 9 + 15);

    ada.select(&list, "The crossings").answered();
    let page = discord.until(&list, |it| it.says("Strategy 1 of 15: The crossings"));
    let wrong = ada.play(page.assert_says("four neighbours"), first.placements(0, false)[0]);
    let again = ada.turn(wrong.assert_says("❌").assert_says("💡"), "Try again");
    assert!(first.solve(&ada, &again).assert_says("Solved!").offers("Next position"));
    bot.kill_and_restart();

    let page = second.solve(&ada, learn().assert_says("position 2 of 3"));
    let done = third.solve(&ada, &ada.turn(&page, "Next position"));
    assert!(done.choices().contains(&"✓ The crossings") && done.offers("Next lesson"));
    learn().assert_says("Strategy 2 of 15");

    ada.turn(&ada.run("/morris forget").private_reply(), "Confirm");
    assert_eq!(bot.number("SELECT count(*) FROM lessons"), 0);
    learn().assert_says("Lesson 1 of 9");
}

#[test]
fn every_lesson_can_be_skipped_and_speaks_the_learners_language() {
    let (discord, _bot) = running();
    let mut titles = std::collections::HashSet::new();
    for locale in ["en-US", "de", "es-ES", "fr", "hu", "pt-BR", "ro"] {
        let person = discord.join(Profile { locale, ..Profile::named(locale) });
        let page = person.run("/morris learn").private_reply();
        let menu = person.turn(&page, "⋯");
        let second = person.turn(&menu, menu.buttons()[1]);
        assert!(second.says("2") && titles.insert(second.content));
    }
}

#[test]
fn help_and_the_rules_lead_to_the_tutorial_and_to_a_game() {
    let (discord, bot) = running();
    let ada = discord.person("ada");
    let [help, rules] =
        ["help", "rules"].map(|page| ada.run(&format!("/morris {page}")).private_reply());

    assert!(rules.snapshot().alt_text().contains("not joined"));
    assert!(ada.turn(&rules, "Show the four moves").alt_text().contains("flies"));
    let levels = ada.click(&rules, "Play").private_reply();
    assert!(!ada.click(&levels, "Hard").reply().is_private());
    assert!(bot.record(1).contains("[Black \"Computer (Hard)\"]") && help.offers("Play"));
    ada.turn(&help, "Learn in 5 minutes").snapshot();
}

#[test]
fn only_someones_first_game_offers_the_tutorial_and_not_against_expert() {
    let discord = Discord::new();
    let mut bot = discord.bot().without_env("MORRIS_DEV_VETERANS");
    bot.start();
    let [ada, bob] = discord.people(["ada", "bob"]);

    let is_offer = |message: &Message| message.is_private() && message.offers("Learn in 5 minutes");
    let offers = || discord.gather(|message| is_offer(message).then(|| message.clone()));

    Table::against_computer(&discord.person("cleo"), "Expert");
    Table::against_computer(&ada, "Easy");
    discord.until_true("an offer to ada", || offers().len() == 1);
    Table::between(&ada, &bob).tap("d6");
    discord.until_true("an offer to bob", || offers().len() == 2);
    Table::against_computer(&bob, "Easy");

    discord.settle();
    let readers = offers().into_iter().map(|offer| [&ada, &bob].map(|it| offer.is_visible_to(it)));
    assert_eq!(Vec::from_iter(readers), [[true, false], [false, true]]);
}

#[test]
fn the_whole_course_can_be_solved_and_then_leads_back_to_the_lessons_that_were_skipped() {
    let (discord, _bot) = running();
    let ada = discord.person("ada");
    let learn = || ada.run("/morris learn").private_reply();
    let list = ada.turn(&learn(), "⋯");
    ada.select(&list, "The crossings").answered();
    let mut page = discord.until(&list, |it| it.says("Strategy 1 of 15"));

    for row in rows(include_str!("../../src/lessons/course.tsv")) {
        page = Exercise::of(&row).solve(&ada, &page);
        page.assert_says("Solved!");
        if let Some(next) = ["Next position", "Next lesson"].into_iter().find(|it| page.offers(it))
        {
            page = ada.turn(&page, next);
        }
    }
    assert!(page.assert_says("Strategy 15 of 15").offers("Play"));

    for (number, (_, right)) in (1..).zip(LESSONS) {
        ada.play(learn().assert_says(&format!("Lesson {number} of 9")), right);
    }
    assert!(learn().snapshot().choices().iter().all(|it| it.starts_with('✓')));
}
