//! `morris-bot backup`, and the backup that comes before a migration.

use std::fs;
use std::os::unix::fs::symlink;

use rusqlite::Connection;

use crate::hosting::mode;
use crate::loopback::{Discord, Table, running};

#[test]
fn a_backup_beside_a_running_bot_is_private_and_can_be_played_on() {
    let (discord, mut bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let mut table = Table::between(&ada, &bob);
    table.tap("d6 f4");
    table.board();

    let exit = bot.run(&["backup", "it's a copy.db"]);

    assert_eq!((exit.code, mode(&bot, "it's a copy.db")), (Some(0), 0o600), "{exit:?}");
    bot.kill();
    let mut restored = discord.bot();
    fs::copy(bot.path("it's a copy.db"), restored.path("morris.db")).unwrap();
    restored.start();
    table.tap("d7");
    assert_eq!(restored.stored(table.number), ["d6", "f4", "d7", "*"]);
}

#[test]
fn a_backup_replaces_another_file_only_by_force_and_the_database_never() {
    let (_discord, bot) = running();
    fs::write(bot.path("notes"), "mine").unwrap();
    symlink("morris.db", bot.path("link.db")).unwrap();

    assert!(bot.run(&["backup", "notes"]).stderr.contains("--force"));
    assert_eq!(fs::read(bot.path("notes")).unwrap(), b"mine");
    for own in ["morris.db", "link.db", "./morris.db-wal", "morris.db-journal", "morris.db.lock"] {
        let exit = bot.run(&["backup", "--force", own]);
        assert!(exit.code == Some(2) && exit.stderr.contains("in use"), "{exit:?}");
    }
    assert!(bot.run(&["backup", "nowhere/copy.db"]).stderr.contains("folder does not exist"));

    assert_eq!(bot.run(&["backup", "--force", "notes"]).code, Some(0));
    assert!(fs::read(bot.path("notes")).unwrap().starts_with(b"SQLite format 3"));
}

#[test]
fn a_backup_of_no_database_creates_neither() {
    let discord = Discord::new();
    let bot = discord.bot();

    assert_eq!(bot.run(&["backup", "copy.db"]).code, Some(1));

    assert!(!bot.path("copy.db").exists() && !bot.path("morris.db").exists());
}

#[test]
fn an_older_file_is_exported_as_it_is_and_backed_up_before_its_migration() {
    let discord = Discord::new();
    let mut bot = discord.bot();
    let schema = |path| {
        let file = Connection::open(path).unwrap();
        file.query_row("PRAGMA user_version", [], |row| row.get::<_, i64>(0)).unwrap()
    };
    let older = Connection::open(bot.path("morris.db")).unwrap();
    older.execute_batch(include_str!("../../migrations/0001_games.sql")).unwrap();
    let game = "PRAGMA user_version = 1; ATTACH 'FIXTURE' AS fixture;
        INSERT INTO games SELECT id, guild, channel, locale, variant, seed, host, by_lot, status,
            winner, reason, offer_kind, offer_by, offer_revision, step, revision, board_revision,
            created_at, active_at, NULL, NULL FROM fixture.games WHERE id = 2;
        INSERT INTO seats SELECT * FROM fixture.seats WHERE game = 2;
        INSERT INTO moves SELECT * FROM fixture.moves WHERE game = 2;";
    fs::write(bot.path("fixture.db"), crate::fixture::read("db")).unwrap();
    older
        .execute_batch(&game.replace("FIXTURE", bot.path("fixture.db").to_str().unwrap()))
        .unwrap();
    drop(older);
    fs::write(bot.path("morris.db.schema-1.backup"), "an earlier one").unwrap();
    let record = bot.record(2);
    assert_eq!(schema(bot.path("morris.db")), 1);

    bot.start();
    bot.kill_and_restart();

    let backup = "morris.db.schema-1.2.backup";
    assert_eq!((mode(&bot, backup), schema(bot.path(backup))), (0o600, 1));
    assert!(schema(bot.path("morris.db")) > 1 && bot.record(2) == record);
    assert_eq!(fs::read(bot.path("morris.db.schema-1.backup")).unwrap(), b"an earlier one");
    assert!(!bot.path("morris.db.schema-1.3.backup").exists());
    let reader = discord.bot().env("MORRIS_DATABASE", bot.path(backup).to_str().unwrap());
    assert_eq!(reader.record(2), record);
}
