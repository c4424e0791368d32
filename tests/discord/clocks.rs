//! Clocks, reminders and warnings, with time skipped and not slept through.

use std::time::{Duration, UNIX_EPOCH};

use crate::loopback::{ApiError, Bot, Discord, Fault, Message, Person, Table, running};
use crate::moderation::admin;

const SECOND: Duration = Duration::from_secs(1);
const MINUTE: Duration = Duration::from_secs(60);
const HOUR: Duration = Duration::from_secs(3600);

/// A bot whose time passes only when it is skipped.
fn frozen() -> (Discord, Bot) {
    let discord = Discord::new();
    let now = UNIX_EPOCH.elapsed().unwrap().as_secs().to_string();
    let mut bot = discord.bot().env("MORRIS_DEV_NOW", &now);
    bot.start();
    // From its first answer on, deadlines wait for the gateway.
    discord.until_true("a request", || discord.gateway().member_requests > 0);
    (discord, bot)
}

fn clocked(white: &Person, black: &Person, clock: &str) -> Table {
    let challenge =
        white.run(&format!("/morris challenge opponent:{black} color:White clock:{clock}")).reply();
    challenge.assert_says("Clock");
    Table::accept(&challenge, white, black)
}

pub(crate) fn countdown(board: &Message) -> i64 {
    board.content.split_once("<t:").unwrap().1.split_once(':').unwrap().0.parse().unwrap()
}

fn ping_that_says(discord: &Discord, person: &Person, words: &str) -> Message {
    discord.find(discord.general, |message| message.pings(person) && message.says(words))
}

fn until_removed(discord: &Discord, message: &Message) {
    discord.until(message, |message| message.deleted);
}

#[test]
fn the_clock_option_suggests_the_usual_ones_and_explains_a_bad_one() {
    let (discord, _bot) = running();
    let ada = discord.person("ada");

    assert_eq!(
        ada.autocomplete("/morris challenge clock:").suggestions(),
        ["5+3", "10+5", "1d", "3d"]
    );
    assert_eq!(ada.autocomplete("/morris challenge clock:7+2").suggestions(), ["7+2"]);
    ada.run("/morris challenge clock:200+0").refusal().snapshot();
}

#[test]
fn the_flag_falls_by_itself_and_a_missing_first_move_aborts() {
    let (discord, bot) = frozen();
    let [ada, bob, cleo] = discord.people(["ada", "bob", "cleo"]);
    let (mut begun, unstarted) = (clocked(&ada, &bob, "5+3"), clocked(&ada, &cleo, "5+3"));
    begun.tap("d6 f4");
    begun.board().assert_says("⚫ 5:00");

    bot.skip(MINUTE + SECOND);
    ping_that_says(&discord, &ada, &format!("#{}", unstarted.number));
    bot.skip(MINUTE);
    unstarted.final_board().assert_says("no result");
    begun.tap("b4");
    begun.board().assert_says("⚪ 3:02");
    bot.skip(5 * MINUTE);

    begun.final_board().assert_says("Black ran out of time");
    assert!(bot.record(begun.number).contains("[TimeControl \"300+3\"]"));
    assert_eq!(bot.stored(begun.number), ["d6", "f4", "b4", "1-0"]);
}

#[test]
fn an_outage_is_given_back_and_the_board_shows_the_new_time() {
    let (discord, mut bot) = frozen();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let mut table = clocked(&ada, &bob, "5+0");
    // The sweep runs a moment behind the timers, so it does nothing while they are at zero.
    bot.skip(SECOND);
    table.tap("d6 f4");
    let before = countdown(&table.board());

    bot.kill();
    bot.skip(HOUR);
    bot.start();

    let after = countdown(&table.board_where(|board| countdown(board) != before));
    assert_eq!(after - before, 3600);
    bot.skip(10 * SECOND);
    table.tap("b4");
    table.board().assert_says("⚪ 4:50");
}

#[test]
fn a_clock_does_not_run_while_discord_refuses_the_move_before() {
    let (discord, bot) = frozen();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let mut table = clocked(&ada, &bob, "5+0");
    table.tap("d6 f4");
    let before = countdown(&table.board());
    discord.expire_tokens();
    // One more than the quick retries get through.
    (0..5).for_each(|_| discord.fault("PATCH /channels", Fault::Error(ApiError::Unavailable)));

    ada.in_dm().run("/morris move move:b4").reply();
    discord.until_true("a failed edit", || bot.number("SELECT max(failures) FROM posts") > 0);
    bot.skip(HOUR);

    let board = table.board_where(|board| countdown(board) != before);
    assert_eq!(countdown(&board) - before, 3600);
    discord.until_swept(&bot);
    bot.skip(10 * SECOND);
    bob.in_dm().run("/morris move move:a1").reply();
    table.board_where(|board| board.says("⚫ 4:50"));
}

#[test]
fn the_time_for_a_first_move_starts_when_the_board_is_in_its_thread() {
    let (discord, bot) = frozen();
    admin(&discord).run("/morris-admin settings threads:true").private_reply();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let line = ada.run(&format!("/morris challenge opponent:{bob} color:White clock:5+0")).reply();
    let posting = format!("POST /channels/{}/messages", line.thread().0);
    (0..5).for_each(|_| discord.fault(&posting, Fault::Error(ApiError::Unavailable)));

    bob.click(&line, "Accept").answered();
    discord.until_true("a failed post", || bot.number("SELECT max(failures) FROM posts") > 0);
    bot.skip(HOUR);

    let board = discord.find(line.thread(), |board| board.offers("d6"));
    discord.until_swept(&bot);
    ada.at(line.thread()).click(&discord.latest(&board), "d6").answered();
    assert_eq!(bot.stored(1), ["d6", "*"]);
}

#[test]
fn a_held_clock_starts_once_its_game_can_be_read_again() {
    let (discord, mut bot) = frozen();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let mut table = clocked(&ada, &bob, "5+0");
    table.tap("d6 f4");
    discord.until_swept(&bot);
    bot.kill();
    let database = rusqlite::Connection::open(bot.path("morris.db")).unwrap();
    let damage = "UPDATE moves SET notation = 'z9' WHERE ply = 1;
                  UPDATE games SET clock_held = 1, wake_at = NULL, paint_at = 1";
    database.execute_batch(damage).unwrap();
    bot.start();
    discord.until_true("a pause", || bot.number("SELECT count(wake_at) FROM games") == 1);

    database.execute_batch("UPDATE moves SET notation = 'd6' WHERE ply = 1").unwrap();
    bot.skip(2 * HOUR);

    discord.until_true("a running clock", || bot.number("SELECT clock_held FROM games") == 0);
    bot.skip(5 * MINUTE);
    table.final_board().snapshot();
}

#[test]
fn a_silent_gateway_costs_no_time_and_drops_no_flag() {
    let (discord, bot) = frozen();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let mut table = clocked(&ada, &bob, "5+0");
    table.tap("d6 f4");
    discord.until_swept(&bot);

    discord.silence_gateway(true);
    bot.skip(HOUR);
    bot.until_logged("the gateway is silent");
    discord.silence_gateway(false);

    table.tap("b4");
    table.board_where(|board| board.says("⚪ 5:00"));
    assert_eq!(bot.stored(table.number)[..3], ["d6", "f4", "b4"]);
    discord.until_swept(&bot);
    bot.skip(5 * MINUTE);
    table.final_board().snapshot();
}

/// A game on `5+0` with White to move, in which Discord then fails every request for `span`.
fn outage_of(span: Duration) -> (Discord, Bot, Table) {
    let (discord, bot) = frozen();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let mut table = clocked(&ada, &bob, "5+0");
    table.tap("d6 f4");
    discord.until_swept(&bot);
    discord.set_down(true);
    bot.skip(span);
    discord.until_probed();
    discord.until_probed();
    (discord, bot, table)
}

#[test]
fn failing_requests_cost_no_time_whether_or_not_they_outlast_the_clock() {
    for span in [MINUTE, HOUR] {
        let (discord, bot, mut table) = outage_of(span);

        discord.set_down(false);

        table.tap("b4");
        table.board_where(|board| board.says("⚪ 5:00"));
        discord.until_swept(&bot);
        bot.skip(5 * MINUTE);
        table.final_board().snapshot();
    }
}

#[test]
fn a_crash_during_an_outage_costs_no_time() {
    let (discord, mut bot, mut table) = outage_of(HOUR);

    bot.kill();
    discord.set_down(false);
    bot.start();

    table.tap("b4");
    table.board_where(|board| board.says("⚪ 5:00"));
}

#[test]
fn a_move_that_ends_an_unnoticed_silence_is_not_too_late() {
    let (discord, bot) = frozen();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let mut table = clocked(&ada, &bob, "5+3");
    table.tap("d6 f4");
    discord.until_swept(&bot);

    discord.silence_gateway(true);
    bot.skip(HOUR);
    table.tap("b4");

    table.board();
    assert_eq!(bot.stored(table.number), ["d6", "f4", "b4", "*"]);
}

#[test]
fn a_challenge_does_not_lapse_during_an_outage() {
    let (discord, bot) = frozen();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let challenge = ada.run(&format!("/morris challenge opponent:{bob} color:White")).reply();
    discord.until_swept(&bot);

    discord.set_down(true);
    bot.skip(2 * HOUR);
    discord.until_probed();
    discord.until_probed();
    discord.set_down(false);

    Table::accept(&challenge, &ada, &bob).tap("d6");
}

#[test]
fn an_idle_player_is_pinged_once_across_a_restart_and_the_ping_goes_when_they_move() {
    let (discord, mut bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let mut table = Table::between(&ada, &bob);
    Table::against_computer(&bob, "Easy");
    table.tap("d6 f4");
    let board = table.board();

    bot.skip(3 * MINUTE);
    let reminder = ping_that_says(&discord, &ada, "your turn");
    reminder.assert_says(&format!("/{}", board.id));
    bot.kill_and_restart();
    discord.assert_quiet_across(&bot, HOUR);
    assert_eq!(
        discord
            .messages(discord.general)
            .iter()
            .filter(|message| message.says("your turn"))
            .count(),
        1
    );

    table.tap("b4");
    until_removed(&discord, &reminder);
}

#[test]
fn a_days_long_clock_and_an_idle_game_each_give_one_warning() {
    let (discord, bot) = running();
    let [ada, bob, cleo] = discord.people(["ada", "bob", "cleo"]);
    let (mut daily, mut idle) = (clocked(&ada, &bob, "1d"), Table::between(&cleo, &bob));
    daily.tap("d6 f4");
    idle.tap("d6 f4");

    bot.skip(18 * HOUR);
    let warning = ping_that_says(&discord, &ada, "runs out");
    bot.skip(6 * HOUR);
    daily.final_board().snapshot();
    until_removed(&discord, &warning);

    bot.skip(12 * 24 * HOUR);
    ping_that_says(&discord, &cleo, "runs out");
}
