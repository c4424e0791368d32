//! Beginner and Adaptive, and the way from a final board to another level.

use crate::loopback::{Person, Table, running};
use crate::moderation::admin;

fn resign(person: &Person) {
    person.click(&person.run("/morris resign").private_reply(), "Confirm").answered();
}

#[test]
fn the_levels_are_listed_from_weak_to_strong() {
    let (discord, _bot) = running();
    let choices = discord.commands()[0]["options"][0]["options"][0]["choices"].clone();

    let listed = choices
        .as_array()
        .unwrap()
        .iter()
        .map(|it| format!("{}={}", it["name"].as_str().unwrap(), it["value"]));

    assert_eq!(
        Vec::from_iter(listed).join(" "),
        "Beginner=0 Easy=1 Medium=2 Hard=3 Expert=4 Perfect=5 Adaptive=6"
    );
}

#[test]
fn adaptive_follows_the_results_but_not_a_win_with_help_and_is_erased_with_its_player() {
    let (discord, mut bot) = crate::loopback::running_with("[limits]\nposts_per_minute = 50");
    let (ada, meg) = (discord.person("ada"), admin(&discord));
    let game = |step: u8, end: &dyn Fn(u64)| {
        let table = Table::against_computer(&ada, "Adaptive").opened();
        table.board().assert_says(&format!("Adaptive, step {step})"));
        end(table.number);
        table.final_board()
    };
    let win = |game: u64| {
        drop(meg.run(&format!("/morris-admin end game:{game} result:White wins")).private_reply())
    };

    game(4, &win).assert_says("up to step **5** of 20");
    game(5, &|number| {
        ada.run("/morris hint").private_reply();
        win(number);
    })
    .assert_says("does not raise it");
    bot.kill_and_restart();
    game(5, &win).assert_says("up to step **7**");
    game(7, &|_| resign(&ada)).assert_says("down to step **6**");

    let stats = ada.run("/morris stats").private_reply();
    stats
        .assert_says("step with Adaptive: **6**")
        .assert_says("(Adaptive): 2 won, 0 drawn, 1 lost, and 1");
    assert!(stats.alt_text().ends_with("from 4 to 6. Lowest 4, highest 7."));
    ada.turn(&ada.run("/morris forget").private_reply(), "Confirm");
    Table::against_computer(&ada, "Adaptive").board().assert_says("step 4");
}

#[test]
fn the_final_board_leads_to_the_replay_and_to_another_level() {
    let (discord, bot) = running();
    let ada = discord.person("ada");
    let table = Table::against_computer(&ada, "Beginner").opened();
    resign(&ada);
    let board = table.final_board();

    ada.click(&board, "Replay").private_reply().snapshot();
    let levels = ada.click(&board, "Another level").private_reply();
    assert!(!ada.click(&levels, "Medium").reply().is_private());

    assert!(
        bot.record(1).contains("(Beginner)")
            && bot.record(2).contains("[Black \"Computer (Medium)\"]")
    );
}
