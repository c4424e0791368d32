//! What a large arena costs late in its day, and how long it holds up another server.

use std::fs;
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::figures::{processor_seconds, spread};
use crate::large_database::move_until;
use crate::loopback::{Bot, Discord, Interaction, Message, Person, Profile};

const PLAYERS: usize = 256;
const FINISHED: u32 = 18_000;
const RESULTS: u32 = 30;
const CONFIG: &str = "[limits]\nposts_per_minute = 1000\n[games]\nround_break = \"1s\"";
const LIVE: &str = "SELECT count(*) FROM pairings WHERE reason IS NULL";
/// Long enough for the sweep to pair again, and for the card to be painted.
const AFTERMATH: Duration = Duration::from_secs(3);

/// Copies game 1, which is finished and rated, to all kinds of pairs.
fn add_finished_games(bot: &Bot) {
    let database = rusqlite::Connection::open(bot.path("morris.db")).unwrap();
    let plan = format!(
        "PRAGMA synchronous = OFF; BEGIN;
         CREATE TEMP TABLE copies AS
         WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {FINISHED})
         SELECT n, n + (SELECT max(id) FROM games) AS copy, 2 + 2 * n / {PLAYERS} AS turn,
             n % {PLAYERS} AS one, (n + 1 + n / {PLAYERS}) % {PLAYERS} AS other FROM numbers;
         UPDATE pairings SET number = number + {FINISHED} WHERE number > 0"
    );
    database.execute_batch(&plan).unwrap();
    let value = |table: &str, column: &str| {
        match (table, column) {
        ("games", "id") | (_, "game") => "copy".to_owned(),
        (_, "id" | "wake_at" | "paint_at") => "NULL".to_owned(),
        (_, "number") => "n".to_owned(),
        (_, "round") => "turn".to_owned(),
        (_, "white") => "one".to_owned(),
        (_, "black") => "other".to_owned(),
        (_, "person") => "(SELECT person FROM entrants WHERE tournament = 1 AND seed = iif(color = 'white', one, other))".to_owned(),
        _ => column.to_owned(),
    }
    };
    for table in ["games", "seats", "moves", "pairings", "rating_changes"] {
        let sql = "SELECT group_concat(name) FROM pragma_table_info(?)";
        let columns: String = database.query_row(sql, [table], |row| row.get(0)).unwrap();
        let values = Vec::from_iter(columns.split(',').map(|it| value(table, it))).join(",");
        let key = if table == "games" { "id" } else { "game" };
        let copy = format!(
            "INSERT INTO {table} ({columns}) SELECT {values} FROM copies CROSS JOIN {table} WHERE {key} = 1 ORDER BY n"
        );
        assert!(database.execute(&copy, []).unwrap() >= FINISHED as usize, "nothing in {table}");
    }
    database.execute_batch("COMMIT; PRAGMA wal_checkpoint(TRUNCATE)").unwrap();
    fs::File::open(bot.path("morris.db")).unwrap().sync_all().unwrap();
}

/// Waits until everyone is playing and has a board.
fn await_full_hall(bot: &Bot) {
    let (began, unpainted) =
        (Instant::now(), "SELECT count(*) FROM games WHERE paint_at IS NOT NULL");
    while bot.number(LIVE) < PLAYERS as i64 / 2 || bot.number(unpainted) > 0 {
        assert!(began.elapsed().as_secs() < 300, "{} games are live", bot.number(LIVE));
        sleep(Duration::from_millis(100));
    }
}

/// Has both move in the oldest live game, and Black ask to resign. Returns Black and the question.
fn prepare_result<'a>(bot: &Bot, players: &'a [Person]) -> (&'a Person, Message) {
    let game = bot.number("SELECT min(game) FROM pairings WHERE reason IS NULL");
    let [_, black] = [("white", "d6"), ("black", "f4")].map(|(color, point)| {
        let id = bot.number(&format!(
            "SELECT discord_id FROM seats JOIN people ON id = person WHERE game = {game} AND color = '{color}'"
        ));
        let player = players.iter().find(|it| it.id == id.cast_unsigned()).unwrap();
        player.run(&format!("/morris move move:{point} game:{game}")).reply();
        player
    });
    (black, black.run(&format!("/morris resign game:{game}")).reply())
}

fn time_results(label: &str, discord: &Discord, bot: &Bot, players: &[Person]) {
    await_full_hall(bot);
    let processor = processor_seconds(bot);
    let resign = |_| {
        let (loser, question) = prepare_result(bot, players);
        let latency = loser.click(&question, "Confirm").latency();
        discord.until(&question, |it| !it.offers("Confirm"));
        // The sweep takes each result up by itself.
        sleep(Duration::from_millis(300));
        latency
    };
    println!("a result {label}: {}", spread((0..RESULTS).map(resign).collect()));
    await_full_hall(bot);
    let processor = (processor_seconds(bot) - processor) * 1e3 / f64::from(RESULTS);
    println!("processor {label}: {processor:.0} ms a game, with its pairing, boards and card");
}

pub(crate) fn an_arena_of_256_after_18_000_games() {
    let discord = Discord::new();
    let (elsewhere, mut bot) = (discord.server(), discord.bot().config(CONFIG));
    bot.start();
    let admin = discord.join(Profile { admin: true, ..Profile::named("meg") });
    let players = Vec::from_iter((0..PLAYERS).map(|n| discord.person(&format!("player{n}"))));
    let create =
        "/morris-tournament create name:Marathon format:Arena minutes:720 clock:30+0 rated:true";
    let card = admin.run(create).reply();
    for player in &players {
        player.click(&card, "Join").reply();
    }
    admin.click(&card, "Start").reply();
    time_results("early", &discord, &bot, &players);
    bot.terminate();
    add_finished_games(&bot);
    bot.start();
    time_results("late", &discord, &bot, &players);

    let seat = |player: Person| player.at(elsewhere);
    // `outcome` counts what the action must leave behind, once all its work is done.
    let watch = |label: &str, action: &dyn Fn() -> Interaction, outcome: &str| {
        let label = format!("another server during {label}, with {} live", bot.number(LIVE));
        let (began, _action) = (Instant::now(), action());
        move_until(&label, &discord, &bot, seat, || {
            assert!(began.elapsed().as_secs() < 120, "waited in vain for {outcome}");
            began.elapsed() > AFTERMATH
                && bot.number(&format!("SELECT count(*) FROM {outcome}")) > 0
        });
    };
    let (loser, question) = prepare_result(&bot, &players);
    let game = bot.number("SELECT min(game) FROM pairings WHERE reason IS NULL");
    let resigned = format!("pairings WHERE game = {game} AND winner = 'white'");
    watch("a result", &|| loser.click(&question, "Confirm"), &resigned);

    // The arena is full, so the one who joins is one who has left.
    loser.click(&discord.latest(&card), "Leave").reply();
    let card = discord.until(&card, |it| it.offers("Join"));
    let all_in = "tournaments WHERE NOT EXISTS (SELECT 1 FROM entrants WHERE presence = 'left')";
    watch("a join", &|| loser.click(&card, "Join"), all_in);

    let question = admin.run("/morris-admin end game:1 result:Black wins").reply();
    let rated = "rating_changes WHERE game = 1 AND winner = 'black' AND NOT EXISTS (SELECT 1 FROM pools_to_rate)";
    watch("a correction of the first game", &|| admin.click(&question, "Confirm"), rated);

    watch("a pause", &|| admin.run("/morris-tournament pause"), "tournaments WHERE paused");

    let question = admin.run("/morris-tournament cancel").reply();
    watch("the cancel", &|| admin.click(&question, "Confirm"), "tournaments WHERE stage = 'over'");
}
