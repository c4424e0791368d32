//! Starting the bot: what it prints and registers, and what it says when it cannot start.

use serde_json::Value;

use crate::loopback::{ApiError, Discord, Exit, Fault, TOKEN, running};

#[track_caller]
fn assert_one_line_about(exit: &Exit, subject: &str) {
    assert_eq!(exit.stderr.lines().count(), 1, "{exit:?}");
    assert!(exit.stderr.contains(subject), "{exit:?}");
}

#[test]
fn without_a_token_the_bot_says_how_to_get_one_and_how_to_play_meanwhile() {
    let discord = Discord::new();
    let bot = discord.bot().without_env("DISCORD_TOKEN");

    let exit = bot.run(&[]);

    assert_eq!(exit.code, Some(2));
    for words in ["discord.com/developers", "DISCORD_TOKEN", "morris-bot play"] {
        assert!(exit.stderr.contains(words), "{exit:?}");
    }
    assert!(discord.requests("").is_empty() && !bot.path("morris.db").exists());
}

#[test]
fn a_rejected_token_gets_one_sentence() {
    let discord = Discord::new();
    discord.forgive(ApiError::Unauthorized);
    let revoked = TOKEN.replace("loop", "gone");

    let exit = discord.bot().env("DISCORD_TOKEN", &revoked).run(&["run"]);

    assert_eq!(exit.code, Some(2));
    assert_one_line_about(&exit, "token");
    assert!(!exit.stderr.contains(&revoked));
    assert_eq!(discord.gateway().identifies, 0);
}

#[test]
fn an_unknown_config_key_gets_one_sentence() {
    let discord = Discord::new();

    let exit = discord.bot().config("[database]\npaht = \"games.db\"\n").run(&[]);

    assert_eq!(exit.code, Some(2));
    assert_one_line_about(&exit, "paht");
}

#[test]
fn an_unwritable_database_gets_one_sentence() {
    let discord = Discord::new();
    // Nothing can be created below a file, not even by root.
    let bot = discord.bot().config("").env("MORRIS_DATABASE", "config.toml/morris.db");

    let exit = bot.run(&[]);

    assert!(matches!(exit.code, Some(1 | 2)), "{exit:?}");
    assert_one_line_about(&exit, "config.toml/morris.db");
}

#[test]
fn the_bot_prints_its_invite_link_and_where_its_database_is() {
    let (discord, bot) = running();

    bot.until_logged(&format!(
        "https://discord.com/oauth2/authorize?client_id={}",
        discord.bot_user().id
    ));
    bot.until_logged(bot.path("morris.db").to_str().unwrap());

    assert!(bot.path("morris.db").exists());
}

#[test]
fn the_file_supplies_settings_and_variables_beat_it() {
    let discord = Discord::new();
    let config = format!("[discord]\ntoken = \"{TOKEN}\"\n[database]\npath = \"file.db\"\n");
    let mut bot = discord
        .bot()
        .config(&config)
        .without_env("DISCORD_TOKEN")
        .env("MORRIS_DATABASE", "variable.db");

    bot.start();

    assert!(bot.path("variable.db").exists() && !bot.path("file.db").exists());
}

#[test]
fn a_failed_first_request_does_not_turn_the_bot_to_another_gateway() {
    let discord = Discord::new();
    discord.fault("GET /gateway/bot", Fault::Error(ApiError::Unavailable));

    discord.bot().start();

    assert_eq!(discord.requests("GET /gateway/bot").len(), 2);
    assert_eq!(discord.gateway().identifies, 1);
}

#[test]
fn the_commands_and_their_options_are_registered() {
    let (discord, _bot) = running();
    let below = |node: &Value| node["options"].as_array().cloned().unwrap_or_default();
    let name = |node: &Value| {
        node["name"].as_str().unwrap().to_owned() + if node["required"] == true { "*" } else { "" }
    };
    let morris =
        discord.commands().into_iter().find(|command| command["name"] == "morris").unwrap();

    let usage = |command: &Value| {
        [name(command)].into_iter().chain(below(command).iter().map(name)).collect::<Vec<_>>()
    };
    let registered: Vec<_> =
        below(&morris).iter().map(|command| usage(command).join(" ")).collect();

    let expected = [
        "play difficulty color",
        "challenge opponent color clock rated",
        "move move* game",
        "board game player share",
        "games player",
        "stats player",
        "leaderboard",
        "resign game",
        "hint game",
        "review game",
        "draw game",
        "undo game",
        "replay game",
        "export game",
        "import",
        "preferences",
        "puzzle",
        "forget",
        "rules",
        "help",
    ];
    assert_eq!(registered, expected);
    assert!(morris["contexts"].is_array() && morris["integration_types"].is_array());
}
