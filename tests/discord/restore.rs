//! `morris-bot restore`, and backups that are put in place by hand.

use std::fs;

use crate::hosting::{mode, spoil, with_database};
use crate::loopback::{Bot, Discord, Table, running};

/// A bot whose `copy.db` has game 1, and whose database has games 1 and 2.
fn with_a_game_since_the_backup() -> (Discord, Bot) {
    let (discord, bot) = running();
    let [ada, bob, cleo] = discord.people(["ada", "bob", "cleo"]);
    Table::between(&ada, &bob).tap("d6");
    assert_eq!(bot.run(&["backup", "copy.db"]).code, Some(0));
    Table::between(&ada, &cleo).tap("a1 g7");
    (discord, bot)
}

/// How many games the file holds when it is copied alone.
pub(crate) fn games_in(discord: &Discord, bot: &Bot, name: &str) -> usize {
    let reader = discord.bot();
    fs::copy(bot.path(name), reader.path("morris.db")).unwrap();
    reader.run(&["export"]).stdout.matches("[Game ").count()
}

#[test]
fn a_restore_keeps_what_it_replaces_with_its_log_and_uses_no_number_again() {
    let (discord, mut bot) = with_a_game_since_the_backup();
    let refused = bot.run(&["restore", "copy.db"]);
    assert!(refused.code == Some(1) && refused.stderr.contains("Stop it"), "{refused:?}");
    bot.kill();
    let backup = fs::read(bot.path("copy.db")).unwrap();

    let exit = bot.run(&["restore", "copy.db"]);

    assert!(exit.code == Some(0) && exit.stdout.contains("morris.db.replaced-1"), "{exit:?}");
    let names = ["morris.db", "morris.db.replaced-1"];
    assert_eq!(names.map(|name| games_in(&discord, &bot, name)), [1, 2]);
    assert_eq!(names.map(|name| mode(&bot, name)), [0o600; 2]);
    assert_eq!(fs::read(bot.path("copy.db")).unwrap(), backup);
    bot.start();
    assert_eq!(Table::against_computer(&discord.person("dan"), "Easy").number, 3);
}

#[test]
fn a_backup_copied_over_a_killed_bots_file_is_refused_until_it_is_restored() {
    let (discord, mut bot) = with_a_game_since_the_backup();
    assert_eq!(bot.terminate(), Some(0));
    fs::copy(bot.path("morris.db"), bot.path("by-hand.db")).unwrap();
    for (backup, games) in [("copy.db", 1), ("by-hand.db", 2)] {
        bot.start();
        Table::against_computer(&discord.person("dan"), "Easy").board();
        bot.kill();
        fs::copy(bot.path(backup), bot.path("morris.db")).unwrap();

        for command in [&["run"][..], &["export"], &["backup", "other.db"]] {
            let exit = bot.run(command);
            assert!(exit.code == Some(1) && exit.stderr.contains("-wal file"), "{exit:?}");
        }

        assert_eq!(fs::read(bot.path("morris.db")).unwrap(), fs::read(bot.path(backup)).unwrap());
        assert_eq!(bot.run(&["restore", backup]).code, Some(0));
        assert!(!bot.path("morris.db-wal").exists());
        assert_eq!(games_in(&discord, &bot, "morris.db"), games);
    }
}

#[test]
fn a_backup_copied_over_a_stopped_bots_file_is_what_the_next_start_has() {
    let (_discord, mut bot) = with_a_game_since_the_backup();
    assert_eq!(bot.terminate(), Some(0));

    fs::copy(bot.path("copy.db"), bot.path("morris.db")).unwrap();
    bot.start();

    assert_eq!(bot.number("SELECT count(*) FROM games"), 1);
}

#[test]
fn a_file_that_is_no_sound_backup_changes_nothing() {
    let discord = Discord::new();
    let bot = with_database(&discord, "");
    let before = fs::read(bot.path("morris.db")).unwrap();
    let mut damaged = before.clone();
    damaged[4096..8192].fill(0xa5);
    fs::write(bot.path("damaged.db"), damaged).unwrap();
    fs::write(bot.path("empty.db"), "").unwrap();
    fs::write(bot.path("notes"), "a shopping list").unwrap();

    for (name, cause) in [
        ("damaged.db", "is damaged"),
        ("empty.db", "not a morris-bot"),
        ("notes", "not a morris-bot"),
        ("absent.db", "no such file"),
        ("./morris.db", "itself"),
    ] {
        let exit = bot.run(&["restore", name]);

        assert!(exit.code != Some(0) && exit.stderr.contains(cause), "{exit:?}");
        assert_eq!(fs::read(bot.path("morris.db")).unwrap(), before);
        assert!(!bot.path("morris.db.replaced-1").exists());
    }
}

#[test]
fn a_damaged_or_lost_database_is_replaced_and_what_there_was_is_kept() {
    let discord = Discord::new();
    let bot = with_database(&discord, "");
    fs::write(bot.path("old.db"), crate::fixture::read("db")).unwrap();
    spoil(&bot, |bytes| bytes[..200].fill(0xa5));
    fs::write(bot.path("morris.db-wal"), "its log").unwrap();
    let damaged = fs::read(bot.path("morris.db")).unwrap();

    assert_eq!(bot.run(&["restore", "old.db"]).code, Some(0));

    assert_eq!(fs::read(bot.path("morris.db.replaced-1")).unwrap(), damaged);
    assert_eq!(fs::read(bot.path("morris.db.replaced-1-wal")).unwrap(), b"its log");
    let record = bot.record(2);
    fs::remove_file(bot.path("morris.db")).unwrap();
    assert_eq!(bot.run(&["restore", "old.db"]).code, Some(0));
    assert!(bot.record(2) == record && !bot.path("morris.db.replaced-2").exists());
}

#[test]
fn a_backup_from_before_tournaments_goes_on_from_the_last_tournaments_number() {
    let (discord, mut bot) = running();
    let meg = crate::moderation::admin(&discord);
    meg.run("/morris-tournament create name:Spring").reply();
    bot.terminate();
    fs::write(bot.path("old.db"), crate::fixture::read("db")).unwrap();
    // This Discord has none of the old channels.
    discord.forgive(crate::loopback::ApiError::UnknownChannel);

    assert_eq!(bot.run(&["restore", "old.db"]).code, Some(0));

    bot.start();
    meg.run("/morris-tournament create name:Summer").reply();
    assert_eq!(bot.number("SELECT min(id) FROM tournaments"), 2);
}

#[test]
fn an_interrupted_restore_fails_and_changes_nothing() {
    let discord = Discord::new();
    let mut bot = with_database(&discord, "").env("MORRIS_DEV_STALL", "backup");
    fs::write(bot.path("old.db"), crate::fixture::read("db")).unwrap();
    let before = fs::read(bot.path("morris.db")).unwrap();
    bot.launch_with(&["restore", "old.db"]);
    bot.until_logged("stalled");

    assert_eq!(bot.terminate(), Some(1));

    assert_eq!(fs::read(bot.path("morris.db")).unwrap(), before);
    assert!(!bot.path("morris.db.migration-draft").exists());
}
