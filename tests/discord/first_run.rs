//! Starting the bot: what it prints and registers, and what it says when it cannot start.

use serde_json::{Value, json};

use crate::loopback::{ApiError, Discord, Exit, Fault, Profile, Settings, TOKEN, Table, running};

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
fn a_bot_that_has_run_before_begins_an_empty_database_only_if_told_to() {
    let discord = Discord::new();
    discord.bot().start();
    let mut bot = discord.bot();
    let assert_refused = || {
        let (exit, doctor) = (bot.run(&[]), bot.run(&["doctor"]));
        assert_eq!((exit.code, doctor.code), (Some(2), Some(2)), "{exit:?} {doctor:?}");
        for words in [bot.path("morris.db").to_str().unwrap(), "restore", "--new-database"] {
            assert!(exit.stderr.contains(words) && doctor.stdout.contains(words), "{exit:?}");
        }
    };

    assert_refused();
    discord.fault("GET /gateway/bot", Fault::Error(ApiError::Unauthorized));
    assert!(bot.run(&["run", "--new-database"]).stderr.contains("rejected the token"));
    let names = std::fs::read_dir(bot.path("")).unwrap().map(|entry| entry.unwrap().file_name());
    assert_eq!(names.filter(|name| !name.to_string_lossy().starts_with("run.")).count(), 0);
    std::fs::write(bot.path("morris.db"), "").unwrap();
    assert_refused();

    bot.launch_with(&["run", "--new-database"]);
    bot.until_logged("commands registered");
    discord.until_online();
    Table::against_computer(&discord.person("ada"), "Easy");
    bot.terminate();
    bot.launch_with(&["--new-database"]);
    bot.until_logged("exists and is kept");
    assert_eq!(bot.stored(1), ["*"]);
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
    bot.until_logged("integration_type=1");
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
        "play difficulty color private position variant",
        "challenge opponent color clock rated position variant",
        "move move* game",
        "board game player share",
        "games player finished",
        "stats player share",
        "leaderboard share season variant",
        "resign game",
        "hint game",
        "review game",
        "analyse game position variant",
        "draw game",
        "undo game",
        "replay game at",
        "export game",
        "import",
        "preferences",
        "puzzle number theme",
        "forget",
        "learn",
        "rules variant",
        "help",
    ];
    assert_eq!(registered, expected);
    assert!(morris["contexts"].is_array() && morris["integration_types"].is_array());
}

#[test]
fn an_entry_point_command_is_kept_whole_and_other_strangers_go() {
    let discord = Discord::new();
    let launch = json!({
        "id": "7", "type": 4, "name": "launch", "description": "Launch", "handler": 2,
        "name_localizations": { "de": "starten" }, "integration_types": [0, 1],
    });
    let stranger = json!({ "id": "8", "type": 1, "name": "ping", "description": "Ping" });
    discord.change_commands(|all| all.extend([launch.clone(), stranger]));
    let mut bot = discord.bot();

    bot.start();

    let commands = discord.commands();
    assert_eq!(
        Value::from_iter(commands.iter().map(|it| it["name"].clone())),
        json!(["morris", "morris-admin", "morris-tournament", "Challenge at morris", "launch"])
    );
    assert_eq!(commands[4], launch);
    assert_eq!(bot.run(&["doctor"]).code, Some(0));
}

#[test]
fn without_user_install_the_commands_are_for_servers_and_the_bots_own_dm() {
    let discord = Discord::with(Settings { user_install: false, ..Settings::default() });
    let mut bot = discord.bot();

    bot.start();

    let morris = &discord.commands()[0];
    assert_eq!((&morris["integration_types"], &morris["contexts"]), (&json!([0]), &json!([0, 1])));
    let log = bot.log();
    assert!(log.contains("scope=bot") && log.contains("switch on User Install"));
    assert!(!log.contains("integration_type=1"));
    Table::against_computer(&discord.person("ada"), "Easy").tap("d6");
}

#[test]
fn without_guild_install_the_game_is_for_peoples_own_accounts() {
    let discord = Discord::with(Settings { server_install: false, ..Settings::default() });
    let mut bot = discord.bot();

    bot.start();

    let installs =
        discord.commands().into_iter().map(|it| json!([it["name"], it["integration_types"]]));
    assert_eq!(Value::from_iter(installs), json!([["morris", [1]], ["Challenge at morris", [1]]]));
    let log = bot.log();
    assert!(log.contains("integration_type=1") && log.contains("switch on Guild Install"));
    assert!(!log.contains("scope=bot"));
    let ada = discord.join(Profile { installed_app: true, ..Profile::named("ada") });
    Table::against_computer(&ada.at(discord.server_without_bot()), "Easy").tap("d6");
}

#[test]
fn a_proxy_that_does_not_list_the_commands_needs_the_flag_for_a_first_start() {
    let discord = Discord::new();
    let route = format!("GET /applications/{}/commands", discord.bot_user().id);
    for _ in 0..2 {
        discord.fault(&route, Fault::Error(ApiError::UnknownRoute));
    }

    let mut bot = discord.bot();

    bot.launch_with(&["run"]);
    assert_eq!(bot.exit_code(), Some(1));
    assert!(bot.log().contains("--new-database") && !bot.path("morris.db").exists());
    bot.launch_with(&["run", "--new-database"]);

    discord.until_true("the registration", || discord.commands().len() == 4);
}

#[test]
fn a_refused_registration_is_explained_and_earlier_commands_keep_working() {
    let discord = Discord::new();
    discord.bot().start();
    let refusals = [
        (ApiError::TooManyNewCommands, "30034", "restart the bot tomorrow"),
        (ApiError::EntryPointRemoved, "50240", "Entry Point"),
        (ApiError::InvalidBody("odd".into()), "odd", "Installation page"),
    ];
    for (error, cause, remedy) in refusals {
        discord.fault("PUT", Fault::Error(error));
        let mut bot = discord.bot();

        bot.launch();
        bot.until_logged("keep working");

        let log = bot.log();
        let line = log.lines().find(|line| line.contains("not registered")).unwrap();
        assert!(line.contains("ERROR") && line.contains(cause) && line.contains(remedy), "{line}");
        discord.until_online();
        Table::against_computer(&discord.person("ada"), "Easy").tap("d6");
    }
}
