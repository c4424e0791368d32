//! What the log holds, and what it never may.

use std::time::Duration;

use serde_json::Value;

use crate::loopback::{ApiError, Discord, Fault, Outage, TOKEN, Table};

#[test]
fn no_token_reaches_the_log_at_any_level_whatever_goes_wrong() {
    for format in ["text", "json"] {
        let discord = Discord::new();
        let config = format!("[log]\nformat = '{format}'");
        let mut bot = discord.bot().config(&config).env("RUST_LOG", "trace");
        bot.start();
        let [ada, bob] = discord.people(["ada", "bob"]);
        let mut table = Table::between(&ada, &bob);
        let limit = Fault::RateLimit { retry_after: Duration::from_millis(50), global: false };

        let mut token = String::new();
        for (fault, point) in
            [(Fault::LostAnswer, "d6"), (Fault::Error(ApiError::Unavailable), "f4"), (limit, "d7")]
        {
            let board = table.board();
            discord.fault("POST /interactions", fault);
            token = table.mover().click(&board, point).token();
            table.expect(point);
        }
        table.board();
        discord.expire_tokens();
        discord.interrupt(Outage::Drop);
        discord.until_online();
        bob.in_dm().run("/morris move move:b4").answered();
        table.expect("b4");
        table.board();
        discord.interrupt(Outage::Close(4004));
        bot.exit_code();

        let log = bot.log();
        assert!(log.contains("commands registered"));
        let start_of_every_interaction_token = token.trim_end_matches(char::is_numeric);
        for secret in [TOKEN, start_of_every_interaction_token, "[masked]"] {
            assert!(!log.contains(secret), "{secret} is in the log");
        }
    }
}

#[test]
fn a_panic_is_logged_as_json_with_its_cause_and_place() {
    let discord = Discord::new();
    let mut bot = discord.bot().config("[log]\nformat = 'json'").env("MORRIS_DEV_PANIC", "handler");
    bot.start();

    discord.person("ada").run("/morris play").answered();

    let log = bot.log();
    let line = log.lines().find(|line| line.contains("planted")).unwrap();
    let event: Value = serde_json::from_str(line).unwrap();
    assert_eq!([&event["level"], &event["cause"]], ["ERROR", "a fault planted in handler"]);
    assert!(event["place"].as_str().unwrap().contains("hooks.rs"));
}

#[test]
fn rust_log_sets_the_level() {
    for (level, is_shown) in [("info", true), ("warn", false)] {
        let discord = Discord::new();
        let mut bot = discord.bot().env("RUST_LOG", level);
        bot.start();

        bot.terminate();

        assert_eq!(bot.log().contains("stopping"), is_shown);
    }
}
