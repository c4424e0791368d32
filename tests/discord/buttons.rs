//! A button acts on nothing but what it was made for, and only once.

use std::fs;

use crate::loopback::{Bot, Table, running};
use crate::moderation::admin;

/// Takes the bot back to `copy.db`, as a host might by hand.
fn restore(bot: &mut Bot) {
    bot.kill();
    for log in ["morris.db-wal", "morris.db-shm"] {
        drop(fs::remove_file(bot.path(log)));
    }
    fs::copy(bot.path("copy.db"), bot.path("morris.db")).unwrap();
    bot.start();
}

#[test]
fn after_a_restore_no_old_button_acts_on_what_has_its_number_now() {
    let (discord, mut bot) = running();
    let ([ada, bob, cleo], meg) = (discord.people(["ada", "bob", "cleo"]), admin(&discord));
    let mut kept = Table::between(&ada, &bob);
    kept.board();
    bot.run(&["backup", "copy.db"]);
    kept.tap("d6 f4");
    let (lost_turn, lost_offer) = (kept.board(), ada.run("/morris draw game:1").reply());
    let lost_game = Table::between(&ada, &cleo).board();
    let lost_card = meg.run("/morris-tournament create name:Lost").reply();
    meg.click(&meg.run("/morris-admin season").reply(), "Confirm").answered();
    let lost_season = meg.run("/morris-admin season").reply();
    discord.settle();

    restore(&mut bot);
    ada.run("/morris move move:a1 game:1").answered();
    bob.run("/morris move move:g7 game:1").answered();
    ada.run("/morris draw game:1").reply();
    Table::between(&ada, &bob).board();
    meg.run("/morris-tournament create name:New").reply();

    for (person, message, label) in [
        (&ada, &lost_turn, "d2"),
        (&bob, &lost_offer, "Accept"),
        (&ada, &lost_game, "d2"),
        (&cleo, &lost_card, "Join"),
        (&meg, &lost_season, "Confirm"),
    ] {
        discord.forgive(crate::loopback::ApiError::UnknownMessage);
        person.click(message, label).refusal().snapshot();
    }
    assert_eq!(bot.stored(1), ["a1", "g7", "*"]);
    assert_eq!(bot.stored(2), ["*"]);
    assert_eq!(bot.number("SELECT count(*) FROM entrants"), 0);
}

#[test]
fn a_button_that_cannot_be_read_has_its_message_drawn_afresh() {
    let (discord, bot) = running();
    let ([ada, bob], meg) = (discord.people(["ada", "bob"]), admin(&discord));
    let mut table = Table::between(&ada, &bob);
    let (board, card) = (table.board(), meg.run("/morris-tournament create name:Cup").reply());
    discord.until_swept(&bot);

    ada.click_id(&board, "1:1:0:play:d6").private_reply().snapshot();
    ada.click_id(&card, "1:1:0:tournament:join").private_reply().snapshot();

    discord.until_true("the card's edit", || !discord.requests("PATCH").is_empty());
    assert_ne!(discord.latest(&board), board, "its picture was sent again");
    table.tap("a1");
    assert_eq!(bot.stored(1), ["a1", "*"]);
}

#[test]
fn a_double_tap_on_the_levels_starts_one_game() {
    let (discord, bot) = running();
    let ada = discord.person("ada");
    let levels = ada.click(&ada.run("/morris help").reply(), "Play").reply();

    let taps = ["Easy", "Easy", "Medium"].map(|level| ada.click(&levels, level));

    let answers = taps.map(|tap| tap.reply());
    assert_eq!(answers.iter().filter(|it| it.says("no second one")).count(), 2);
    assert_eq!(bot.number("SELECT count(*) FROM games"), 1);
}
