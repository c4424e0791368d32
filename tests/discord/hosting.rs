//! The host's files: one bot per database, files that are refused, privacy, and settings as they are saved.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

use rusqlite::Connection;

use crate::loopback::{Bot, Discord, TOKEN, Table, running};

const PAGE: usize = 4096;

pub(crate) fn mode(bot: &Bot, name: &str) -> u32 {
    fs::metadata(bot.path(name)).unwrap().permissions().mode() & 0o777
}

pub(crate) fn loosen(bot: &Bot, name: &str) {
    fs::set_permissions(bot.path(name), fs::Permissions::from_mode(0o644)).unwrap();
}

/// A stopped bot whose database is the fixture, after `sql`.
pub(crate) fn with_database(discord: &Discord, sql: &str) -> Bot {
    let bot = discord.bot();
    fs::write(bot.path("morris.db"), crate::fixture::read("db")).unwrap();
    let database = Connection::open(bot.path("morris.db")).unwrap();
    database.execute_batch(&format!("PRAGMA journal_mode = WAL; {sql}")).unwrap();
    bot
}

/// Adds moves until the file has some 4 MB.
pub(crate) const GROW: &str = "
    WITH RECURSIVE n(ply) AS (SELECT 1000 UNION ALL SELECT ply + 1 FROM n WHERE ply < 9000)
    INSERT INTO moves (game, ply, notation, played_at) SELECT 5, ply, hex(zeroblob(200)), 0 FROM n";

pub(crate) fn spoil(bot: &Bot, change: impl FnOnce(&mut Vec<u8>)) {
    let mut bytes = fs::read(bot.path("morris.db")).unwrap();
    change(&mut bytes);
    fs::write(bot.path("morris.db"), bytes).unwrap();
}

#[track_caller]
fn assert_refused_untouched(bot: &Bot, cause: &str) {
    let contents = || ["morris.db", "morris.db-wal"].map(|name| fs::read(bot.path(name)).ok());
    loosen(bot, "morris.db");
    let before = contents();
    for command in ["run", "doctor"] {
        let exit = bot.run(&[command]);

        assert_eq!(exit.code, Some(1), "{exit:?}");
        assert!(exit.stderr.contains(cause) || exit.stdout.contains(cause), "{exit:?}");
        assert!(contents() == before && mode(bot, "morris.db") == 0o644, "{command} changed it");
    }
}

#[test]
fn a_second_bot_is_refused_by_any_path_and_the_first_plays_on() {
    let (discord, bot) = running();
    symlink("morris.db", bot.path("link.db")).unwrap();
    symlink(".", bot.path("here")).unwrap();

    let seconds = ["morris.db", "link.db", "here/link.db"]
        .map(|name| discord.bot().env("MORRIS_DATABASE", bot.path(name).to_str().unwrap()));

    for second in &seconds {
        let exit = second.run(&[]);

        assert!(exit.code == Some(1) && exit.stderr.contains("already running"), "{exit:?}");
    }
    fs::hard_link(bot.path("morris.db"), bot.path("hard.db")).unwrap();
    let third = discord.bot().env("MORRIS_DATABASE", bot.path("hard.db").to_str().unwrap());
    assert!(third.run(&[]).stderr.contains("hard link"));
    assert_eq!(discord.gateway().identifies, 1);
    Table::against_computer(&discord.person("ada"), "Easy").tap("d6");
}

#[test]
fn a_truncated_file_is_refused_untouched() {
    let discord = Discord::new();
    let cuts: [fn(usize) -> usize; 3] = [|whole| whole - PAGE, |whole| whole - 7, |_| 60];
    for cut in cuts {
        let bot = with_database(&discord, "");
        spoil(&bot, |bytes| bytes.truncate(cut(bytes.len())));

        assert_refused_untouched(&bot, "damaged");
    }
}

#[test]
fn a_damaged_file_is_not_upgraded() {
    let discord = Discord::new();
    let bot = with_database(&discord, "");
    spoil(&bot, |bytes| bytes[PAGE..2 * PAGE].fill(0xa5));

    assert_refused_untouched(&bot, "damaged");
}

#[test]
fn a_link_to_no_file_is_refused() {
    let discord = Discord::new();
    let bot = discord.bot();
    symlink("unmounted.db", bot.path("morris.db")).unwrap();

    assert!(bot.run(&[]).stderr.contains("leads to no file") && !bot.path("unmounted.db").exists());
}

#[test]
fn a_file_that_is_not_ours_is_refused_untouched() {
    let discord = Discord::new();
    for text in ["\n", "a shopping list\n"] {
        let bot = discord.bot();
        fs::write(bot.path("morris.db"), text).unwrap();
        assert_refused_untouched(&bot, "not a morris-bot database");
    }
    let bot = discord.bot();
    let other = Connection::open(bot.path("morris.db")).unwrap();
    other.execute_batch("CREATE TABLE games (title)").unwrap();
    assert_refused_untouched(&bot, "not a morris-bot database");
}

#[test]
fn a_newer_schema_is_refused_untouched_even_if_only_its_log_says_so() {
    let discord = Discord::new();
    let newer = "PRAGMA user_version = 9999";
    assert_refused_untouched(&with_database(&discord, newer), "newer morris-bot");

    let (source, crashed) = (with_database(&discord, ""), discord.bot());
    let open = Connection::open(source.path("morris.db")).unwrap();
    open.execute_batch(newer).unwrap();
    for name in ["morris.db", "morris.db-wal"] {
        fs::copy(source.path(name), crashed.path(name)).unwrap();
    }
    assert_refused_untouched(&crashed, "newer morris-bot");
}

#[test]
fn the_database_is_private_and_a_looser_one_is_made_so() {
    let (_discord, mut bot) = running();
    let names = ["morris.db", "morris.db-wal", "morris.db-shm"];
    assert_eq!(names.map(|name| mode(&bot, name)), [0o600; 3]);
    bot.kill();
    names.iter().for_each(|name| loosen(&bot, name));

    bot.start();

    assert_eq!(names.map(|name| mode(&bot, name)), [0o600; 3]);
}

#[test]
fn a_token_works_as_it_was_pasted_into_notepad_or_a_variable() {
    let discord = Discord::new();
    let mut bot = discord.bot().without_env("DISCORD_TOKEN");
    let text = format!("\u{feff}[discord]\r\ntoken = \"Bot {TOKEN} \"\r\n");
    let bytes = Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    fs::write(bot.path("config.toml"), bytes).unwrap();
    bot.start();
    bot.kill();

    discord.bot().env("DISCORD_TOKEN", &format!(" \"Bot {TOKEN}\"\r")).start();

    assert_eq!(discord.gateway().identifies, 2);
}
