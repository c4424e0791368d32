//! The Perfect level and exact advice. The solution here is that of a game with three pieces a side.

use std::fs;

use crate::loopback::{Bot, Discord, Table};
use crate::scripts::*;

fn small_game(discord: &Discord) -> Bot {
    discord.bot().env("MORRIS_DEV_SOLVE", "3")
}

fn solve(bot: &Bot) {
    assert_eq!(bot.run(&["tables", "build", "--all"]).code, Some(0));
}

#[test]
fn without_the_solution_perfect_is_explained_in_private_and_expert_is_offered() {
    let discord = Discord::new();
    let mut bot = small_game(&discord);
    bot.start();
    let ada = discord.person("ada");

    let offer = ada.run("/morris play difficulty:Perfect color:Black").private_reply();

    offer.snapshot();
    let levels = || ada.click(&ada.run("/morris help").reply(), "Play").private_reply();
    assert_eq!(levels().buttons(), ["Beginner", "Easy", "Medium", "Hard", "Expert", "Adaptive"]);
    assert_eq!(bot.number("SELECT count(*) FROM games"), 0);
    let board = ada.click(&offer, "Play Expert").reply();
    assert!(!board.is_private() && bot.record(1).contains("[White \"Computer (Expert)\"]"));

    solve(&bot);
    assert!(levels().offers("Perfect"));
    ada.run("/morris play difficulty:Perfect").reply().snapshot();
    assert!(bot.record(2).contains("[Black \"Computer (Perfect)\"]"));
}

#[test]
fn the_bot_solves_the_game_by_itself_and_doctor_says_what_is_there() {
    let discord = Discord::new();
    let mut bot = small_game(&discord).config("[engine]\nsolve = true");
    assert!(bot.run(&["doctor"]).stdout.contains("engine.solve is on"));

    bot.start();
    bot.until_logged("the solution is ready");

    assert!(bot.run(&["doctor"]).stdout.contains("holds the whole solution"));
    let mut table = Table::against_computer(&discord.person("ada"), "Perfect");
    table.tap("d6");
    assert!(!table.computer_moves().says("Expert"));

    let file = bot.path("tables/1v2+3.table");
    let mut bytes = fs::read(&file).unwrap();
    *bytes.last_mut().unwrap() ^= 1;
    fs::write(&file, bytes).unwrap();
    let exit = bot.run(&["doctor"]);
    assert!(exit.code == Some(1) && exit.stdout.contains("1v2+3.table is damaged"), "{exit:?}");
}

#[test]
fn perfect_says_so_when_it_has_lost_its_solution() {
    let discord = Discord::new();
    let mut bot = small_game(&discord);
    solve(&bot);
    bot.start();
    let mut table = Table::against_computer(&discord.person("ada"), "Perfect");
    table.board();
    bot.terminate();
    fs::remove_dir_all(bot.path("tables")).unwrap();
    bot.start();

    table.tap("d6");

    table.computer_moves().assert_says("Expert plays the rest");
    assert!(bot.record(1).contains("[Black \"Computer (Expert)\"]"));
}

#[test]
fn a_stored_review_is_made_again_once_the_solution_is_there_but_not_under_its_reader() {
    let discord = Discord::new();
    let mut bot = small_game(&discord);
    bot.start();
    let ada = discord.person("ada");
    ada.submit(&ada.run("/morris import"), &[&format!("{BEFORE_A_MILL} a1 c4")]).private_reply();
    let review =
        || discord.until(&ada.run("/morris review").reply(), |it| it.says("Review of game"));
    let made = || bot.log().matches("reviewed a game").count();

    let [first, _] = [review(), review()];
    assert_eq!(made(), 1);
    solve(&bot);
    let reading = ada.turn(&first, "Go through the mistakes");
    assert_eq!(made(), 1);
    let [newer, _] = [review(), review()];

    assert_eq!(made(), 2);
    assert_ne!(newer.controls(), first.controls());
    let kept = ada.turn(&reading, "Overview");
    assert_eq!((&kept.content, kept.controls()), (&first.content, first.controls()));
}
