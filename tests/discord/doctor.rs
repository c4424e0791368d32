//! `morris-bot doctor`.

use std::fs;

use serde_json::json;

use crate::hosting::{GROW, loosen, mode, spoil, with_database};
use crate::loopback::{ApiError, Bot, Discord, Fault, Settings, TOKEN, Table, permission, running};

#[track_caller]
fn assert_reports(bot: &Bot, code: i32, phrases: &[&str]) {
    let exit = bot.run(&["doctor"]);
    assert_eq!(exit.code, Some(code), "{exit:?}");
    assert!(phrases.iter().all(|phrase| exit.stdout.contains(phrase)), "{exit:?}");
    assert!(!format!("{exit:?}").contains(TOKEN));
}

#[test]
fn doctor_creates_nothing_and_only_reads_from_discord() {
    let discord = Discord::new();
    let bot = discord.bot();

    assert_reports(&bot, 0, &["does not exist yet", "Accepted", "Granted in every server"]);

    let names = fs::read_dir(bot.path("")).unwrap().map(|entry| entry.unwrap().file_name());
    assert_eq!(names.filter(|name| !name.to_string_lossy().starts_with("run.")).count(), 0);
    assert_eq!(discord.requests("GET").len(), discord.requests("").len());
    assert_eq!(discord.gateway().identifies, 0);
}

#[test]
fn doctor_works_beside_a_running_bot() {
    let (discord, bot) = running();
    let mut table = Table::against_computer(&discord.person("ada"), "Easy");

    assert_reports(&bot, 0, &["is sound", "A bot is running", "Registered."]);

    table.tap("d6");
    table.computer_moves();
}

#[test]
fn doctor_says_how_to_mend_settings_and_tokens() {
    let discord = Discord::new();
    discord.forgive(ApiError::Unauthorized);

    assert_reports(&discord.bot().config("[database]\npaht = 1"), 2, &["line 2", "paht"]);
    assert_reports(&discord.bot().without_env("DISCORD_TOKEN"), 2, &["no token", "Reset Token"]);
    assert_reports(&discord.bot().env("DISCORD_TOKEN", "old"), 2, &["rejected", "Reset Token"]);
    let lost = discord.bot().env("MORRIS_DATABASE", "nowhere/morris.db");
    assert_reports(&lost, 1, &["Create the folder", "Accepted"]);
}

#[test]
fn doctor_names_loose_files_and_missing_permissions_and_leaves_them() {
    let discord = Discord::new();
    discord.bot().start();
    discord.deny(discord.general, permission::ATTACH_FILES);
    let bot = with_database(&discord, "").config(&format!("discord.token = '{TOKEN}'"));
    ["morris.db", "config.toml"].iter().for_each(|name| loosen(&bot, name));

    let phrases = ["chmod 600 'config.toml'", "can read the database", "lacks Attach Files."];
    assert_reports(&bot, 0, &phrases);

    assert!(mode(&bot, "morris.db") == 0o644 && !bot.path("morris.db-wal").exists());
}

#[test]
fn doctor_and_backup_find_damage_deep_in_a_large_file() {
    let discord = Discord::new();
    let bot = with_database(&discord, GROW);
    spoil(&bot, |bytes| {
        let middle = bytes.len() / 4096 * 3 / 4 * 4096;
        bytes[middle..middle + 4096].fill(0);
    });

    assert_reports(&bot, 1, &["damaged", "put a backup in its place"]);
    assert!(bot.run(&["backup", "copy.db"]).stderr.contains("damaged"));
    assert!(!bot.path("copy.db").exists());
}

#[test]
fn one_bad_row_is_no_reason_to_restore_a_backup() {
    let discord = Discord::new();
    discord.bot().start();
    let sql = "PRAGMA ignore_check_constraints = ON;
        INSERT INTO games (channel, locale, seed, host, by_lot, status, step, revision,
            board_revision, created_at, active_at) VALUES (1, 'en', 1, 'white', 0, 'odd', 0, 0, 0, 0, 0)";

    assert_reports(&with_database(&discord, sql), 0, &["is sound"]);
}

#[test]
fn doctor_fails_when_the_bot_would_wait_for_session_starts() {
    for (starts_remaining, code, phrase) in [(10, 1, "Too few"), (11, 0, "Accepted")] {
        let discord = Discord::with(Settings { starts_remaining, ..Settings::default() });

        assert_reports(&discord.bot(), code, &[phrase]);
    }
}

#[test]
fn missing_commands_are_a_failure_only_if_a_running_bot_has_none() {
    let discord = Discord::new();
    let mut bot = discord.bot();
    assert_reports(&bot, 0, &["note  commands", "/morris is missing", "The next start"]);

    discord.fault("PUT", Fault::Error(ApiError::TooManyNewCommands));
    bot.launch();
    bot.until_logged("not registered");
    assert_reports(&bot, 1, &["FAIL  commands", "/morris is missing", "Restart the bot"]);
    bot.kill();
    assert_reports(&bot, 0, &["note  commands", "/morris-admin is missing"]);

    bot.start();
    assert_reports(&bot, 0, &["Registered."]);
}

#[test]
fn doctor_passes_beside_an_older_version_with_other_commands() {
    let (discord, bot) = running();
    discord.change_commands(|all| all[0]["description"] = json!("An older wording"));
    assert_reports(&bot, 0, &["Registered."]);

    discord.change_commands(|all| all[1]["name"] = json!("morris-setup"));
    assert_reports(&bot, 0, &["/morris-admin is missing, /morris-setup is left over"]);

    discord.change_commands(|all| drop(all.pop()));
    assert_reports(&bot, 0, &["\"Challenge at morris\" is missing, /morris-admin is missing"]);
}

#[test]
fn doctor_passes_once_a_wrong_token_is_mended() {
    let discord = Discord::new();
    discord.forgive(ApiError::Unauthorized);
    let bot = discord.bot().env("DISCORD_TOKEN", "your-token");
    assert_eq!(bot.run(&[]).code, Some(2));

    assert_reports(&bot.env("DISCORD_TOKEN", TOKEN), 0, &["does not exist yet"]);
}

#[test]
fn doctor_tells_of_the_portals_settings_without_failing() {
    let usual = Settings::default();
    for (settings, phrase) in [
        (Settings { user_install: false, ..usual }, "note  application  User Install is off"),
        (Settings { server_install: false, ..usual }, "warn  application  Guild Install is off"),
        (Settings { privacy_policy: false, ..usual }, "fill in Privacy Policy URL"),
    ] {
        let discord = Discord::with(settings);
        let mut bot = discord.bot();
        bot.start();

        assert_reports(&bot, 0, &[phrase, "Registered."]);
    }
    assert!(!Discord::new().bot().run(&["doctor"]).stdout.contains("  application  "));
}
