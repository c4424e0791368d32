//! SIGTERM and Ctrl-C, at awkward moments.

use crate::hosting::with_database;
use crate::loopback::{ApiError, Bot, Discord, Fault, Outage, Table, running};
use crate::restore::games_in;

#[track_caller]
fn assert_stops(bot: &mut Bot, signal: &str) {
    assert_eq!(bot.stop_by(signal), Some(0));
}

#[test]
fn either_signal_ends_the_session_and_opens_no_other() {
    for signal in ["TERM", "INT"] {
        let (discord, mut bot) = running();

        assert_stops(&mut bot, signal);

        let counts = discord.gateway();
        assert_eq!((counts.goodbyes, counts.identifies, counts.resumes), (1, 1, 0));
    }
}

#[track_caller]
fn assert_is_one_file(bot: &Bot) {
    assert!(!bot.path("morris.db-wal").exists() && !bot.path("morris.db-shm").exists());
}

#[test]
fn a_stop_leaves_one_complete_file_and_so_does_a_start_that_fails_or_is_stopped() {
    let endings: [fn(&Discord, &mut Bot); 3] = [
        |_, bot| assert_stops(bot, "TERM"),
        |discord, bot| {
            bot.kill();
            discord.fault("GET /gateway/bot", Fault::Error(ApiError::Unauthorized));
            assert_eq!(bot.run(&[]).code, Some(2));
        },
        |discord, bot| {
            bot.kill();
            discord.fault("GET /gateway/bot", Fault::Ignored);
            bot.launch();
            discord.until_requests("GET /gateway/bot", 2);
            assert_stops(bot, "INT");
        },
    ];
    for end in endings {
        let (discord, mut bot) = running();
        let [ada, bob] = discord.people(["ada", "bob"]);
        Table::between(&ada, &bob).tap("d6");

        end(&discord, &mut bot);

        assert_eq!(bot.stored(1), ["d6", "*"]);
        assert_is_one_file(&bot);
        assert_eq!(games_in(&discord, &bot, "morris.db"), 1);
    }
}

#[test]
fn the_file_is_complete_after_a_stop_although_another_program_has_it_open() {
    let (discord, mut bot) = running();
    let other = rusqlite::Connection::open(bot.path("morris.db")).unwrap();
    other.execute_batch("SELECT count(*) FROM games").unwrap();
    Table::against_computer(&discord.person("ada"), "Easy");

    assert_stops(&mut bot, "TERM");

    assert_eq!(games_in(&discord, &bot, "morris.db"), 1);
}

#[test]
fn a_search_cut_short_is_made_again_at_the_next_start() {
    let (discord, mut bot) = running();
    let mut table = Table::against_computer(&discord.person("ada"), "Expert");
    table.tap("d6");

    assert_stops(&mut bot, "TERM");

    assert_eq!(bot.stored(table.number), ["d6", "*"]);
    bot.start();
    table.computer_moves();
}

#[test]
fn an_answer_under_way_is_finished_first() {
    let (discord, mut bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let table = Table::between(&ada, &bob);
    let (board, heard) = (table.board(), discord.requests("POST /interactions").len());
    discord.fault("POST /interactions", Fault::Held);
    let _under_way = ada.click(&board, "d6");
    discord.until_requests("POST /interactions", heard + 1);

    bot.signal("TERM");
    discord.until_true("the gateway to close", || discord.gateway().goodbyes == 1);
    discord.release();

    assert_eq!(bot.exit_code(), Some(0));
    assert!(discord.latest(&board).alt_text().starts_with("White: d6."));
}

#[test]
fn a_slow_discord_does_not_hold_the_bot_up_or_cost_the_move() {
    let (discord, mut bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let mut table = Table::between(&ada, &bob);
    discord.expire_tokens();
    discord.fault("PATCH /channels", Fault::Ignored);
    ada.in_dm().run("/morris move move:d6").answered();
    discord.until_requests("PATCH /channels", 1);

    assert_stops(&mut bot, "TERM");

    assert_eq!(bot.stored(table.number), ["d6", "*"]);
    bot.start();
    table.expect("d6");
    table.board();
}

#[test]
fn a_signal_during_sign_in_ends_the_bot() {
    let discord = Discord::new();
    discord.fault("GET /gateway/bot", Fault::Ignored);
    let mut bot = discord.bot();
    bot.launch();
    discord.until_requests("GET /gateway/bot", 1);

    assert_stops(&mut bot, "INT");

    assert_eq!((discord.requests("GET /gateway/bot").len(), discord.gateway().identifies), (1, 0));
}

#[test]
fn a_signal_during_a_gateway_outage_ends_the_bot() {
    let (discord, mut bot) = running();
    discord.mute_gateway();
    discord.interrupt(Outage::Invalidate);
    bot.until_logged("disconnected");

    assert_stops(&mut bot, "TERM");
}

pub(crate) fn names(bot: &Bot) -> Vec<String> {
    let entries = std::fs::read_dir(bot.path("")).unwrap();
    entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

#[test]
fn a_signal_makes_doctor_fail() {
    let discord = Discord::new();
    discord.fault("GET /gateway/bot", Fault::Ignored);
    let mut bot = discord.bot();
    bot.launch_with(&["doctor"]);
    discord.until_requests("GET /gateway/bot", 1);

    assert_eq!(bot.stop_by("INT"), Some(1));
}

#[test]
fn an_interrupted_backup_fails_and_leaves_no_draft() {
    let discord = Discord::new();
    let mut bot = with_database(&discord, "").env("MORRIS_DEV_STALL", "backup");
    let is_copy = |name: &String| name.starts_with(".morris-backup-") || name == "copy.db";
    bot.launch_with(&["backup", "copy.db"]);
    bot.until_logged("stalled");
    assert!(names(&bot).iter().any(is_copy));

    assert_eq!(bot.stop_by("INT"), Some(1));

    assert!(bot.log().contains("no copy was made") && !names(&bot).iter().any(is_copy));
}

#[test]
fn the_backup_before_a_migration_can_be_stopped_or_killed() {
    let discord = Discord::new();
    let mut bot = discord.bot().env("MORRIS_DEV_STALL", "backup");
    let schema =
        concat!(include_str!("../../migrations/0001_games.sql"), "PRAGMA user_version = 1");
    rusqlite::Connection::open(bot.path("morris.db")).unwrap().execute_batch(schema).unwrap();
    let (draft, backup) =
        (bot.path("morris.db.migration-draft"), bot.path("morris.db.schema-1.backup"));
    bot.launch();
    bot.until_logged("stalled");

    assert_stops(&mut bot, "TERM");
    assert!(!draft.exists() && !backup.exists());
    assert_is_one_file(&bot);

    std::fs::remove_file(bot.path("bot.log")).unwrap();
    bot.launch();
    bot.until_logged("stalled");
    bot.kill();
    assert!(draft.exists());

    let mut bot = bot.without_env("MORRIS_DEV_STALL");
    bot.start();
    assert!(!draft.exists() && backup.exists());
}
