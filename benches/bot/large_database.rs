//! What a million finished games do to everyday commands, and to an erasure.

use std::fs;
use std::process::Stdio;
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::figures::{mebibytes, percentile, spread};
use crate::loopback::{Bot, Discord, Person, Profile, Table, running};

/// Copies finished game 1 until there are `count`, all by the same people in the same channel.
fn multiply_first_game(bot: &Bot, count: u32) {
    let database = rusqlite::Connection::open(bot.path("morris.db")).unwrap();
    database
        .execute_batch("PRAGMA synchronous = OFF; BEGIN; UPDATE games SET created_at = 0")
        .unwrap();
    for (table, key) in [("games", "id"), ("seats", "game"), ("moves", "game"), ("posts", "game")] {
        let others = format!(
            "SELECT group_concat(name) FROM pragma_table_info('{table}') WHERE name != '{key}'"
        );
        let others: String = database.query_row(&others, [], |row| row.get(0)).unwrap();
        let copy = format!(
            "WITH RECURSIVE numbers(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM numbers WHERE n < {count})
             INSERT INTO {table} ({key}, {others}) SELECT n, {others} FROM numbers CROSS JOIN {table} WHERE {key} = 1"
        );
        database.execute(&copy, []).unwrap();
    }
    database.execute_batch("COMMIT; PRAGMA wal_checkpoint(TRUNCATE)").unwrap();
    fs::File::open(bot.path("morris.db")).unwrap().sync_all().unwrap();
}

/// Medians in milliseconds, and then the memory that `export` takes.
fn costs_with_finished_games(count: u32) -> [f64; 5] {
    let discord = Discord::new();
    let mut bot = discord.bot().config("[limits]\nchallenges_per_minute = 100");
    bot.start();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let mut first = Table::between(&ada, &bob);
    first.tap("d6 f4 d7 b4 d5xb4 b4");
    ada.click(&ada.run("/morris resign").reply(), "Confirm").answered();
    first.final_board();
    bot.terminate();
    multiply_first_game(&bot, count);

    let mut times: [Vec<Duration>; 4] = Default::default();
    for _ in 0..15 {
        bot.kill();
        let began = Instant::now();
        bot.start();
        times[0].push(began.elapsed());
        let mut table = Table::between(&ada, &bob);
        for point in ["d6", "f4", "b4", "d2"] {
            times[1].push(table.mover().click(&table.board(), point).latency());
            table.expect(point);
            times[2].push(ada.run("/morris games").latency());
            times[3].push(ada.autocomplete("/morris board game:").latency());
        }
    }
    let mut export = bot.command().arg("export").stdout(Stdio::null()).spawn().unwrap();
    let mut memory = 0.0;
    while export.try_wait().unwrap().is_none() {
        memory = mebibytes(export.id(), "VmHWM:").unwrap_or(memory);
        sleep(Duration::from_millis(1));
    }
    let [start, tap, list, suggest] = times.map(|mut times| percentile(&mut times, 50));
    [start, tap, list, suggest, memory]
}

pub(crate) fn a_million_finished_games_against_a_thousand() {
    let (few, many) = (costs_with_finished_games(1000), costs_with_finished_games(1_000_000));
    let names =
        ["start-up, ms", "a tap, ms", "/morris games, ms", "autocomplete, ms", "export, MiB"];
    for ((name, few), many) in names.iter().zip(few).zip(many) {
        println!("{name}: {few:.2} and {many:.2}, ratio {:.2}", many / few);
    }
}

/// Makes moves until `is_done`, and prints how long they waited. `seat` puts a player in a channel.
pub(crate) fn move_until(
    label: &str,
    discord: &Discord,
    bot: &Bot,
    seat: impl Fn(Person) -> Person,
    is_done: impl Fn() -> bool,
) {
    let (began, mut waits) = (Instant::now(), Vec::new());
    while waits.is_empty() || !is_done() {
        let [white, black] = discord.people(["white", "black"]).map(&seat);
        let challenge = white.run(&format!("/morris challenge opponent:{black} color:White"));
        let board = challenge.reply();
        waits.push(challenge.latency());
        let presses = [(&black, "Accept"), (&white, "d6"), (&black, "f4"), (&white, "b4")];
        for (person, label) in presses {
            waits.push(person.click(&discord.latest(&board), label).latency());
            sleep(Duration::from_millis(5));
        }
    }
    let (seconds, memory) = (began.elapsed().as_secs_f64(), mebibytes(bot.process_id(), "VmHWM:"));
    println!("{label}: {seconds:.1} s, moves {}, peak {:.0} MiB", spread(waits), memory.unwrap());
}

/// Adds people until there are 100,000. One game in ten keeps its players, and the rest go to those.
const SHARE_OUT: &str = "PRAGMA synchronous = OFF; PRAGMA secure_delete = ON; PRAGMA cache_size = -200000;
    WITH RECURSIVE numbers(n) AS (SELECT 3 UNION ALL SELECT n + 1 FROM numbers WHERE n < 100000)
    INSERT INTO people (id, discord_id, username)
    SELECT n, 200000000000000000 + n * 48271 % 100003 * 1000000007, printf('player%06d', n) FROM numbers;
    INSERT INTO names (person, server, name)
    SELECT id, (SELECT guild FROM games WHERE id = 1), username FROM people WHERE id > 2;
    UPDATE seats SET person = 3 + (2 * game + (color = 'black')) % 99998 WHERE game % 10 != 1;
    PRAGMA wal_checkpoint(TRUNCATE)";

/// Whether the database's files hold the id as SQLite stores it, the id as text, and the name.
fn traces(bot: &Bot, person: &Person, name: &str) -> [bool; 3] {
    let entries = fs::read_dir(bot.path("")).unwrap().map(Result::unwrap);
    let files = entries.filter(|it| it.file_name().to_string_lossy().starts_with("morris.db"));
    let files = Vec::from_iter(files.map(|file| fs::read(file.path()).unwrap()));
    [&person.id.to_be_bytes(), person.id.to_string().as_bytes(), name.as_bytes()]
        .map(|trace| files.iter().any(|bytes| bytes.windows(trace.len()).any(|it| it == trace)))
}

pub(crate) fn forgetting_among_a_million_games() {
    let (discord, mut bot) = running();
    let [ada, bob] = discord.people(["zenobia", "bob"]);
    let mut first = Table::between(&ada, &bob);
    first.tap("d6 f4 d7 b4 d5xb4 b4");
    ada.click(&ada.run("/morris resign").reply(), "Confirm").answered();
    first.final_board();
    bot.terminate();
    let open = || rusqlite::Connection::open(bot.path("morris.db")).unwrap();
    open().execute_batch("UPDATE games SET paint_at = NULL").unwrap();
    multiply_first_game(&bot, 1_000_000);
    open().execute_batch(SHARE_OUT).unwrap();
    fs::File::open(bot.path("morris.db")).unwrap().sync_all().unwrap();
    let count = |table| bot.number(&format!("SELECT count(*) FROM {table}"));
    assert_eq!(["games", "people"].map(count), [1_000_000, 100_000]);
    let id = bot.number("SELECT discord_id FROM people WHERE id = 50000").cast_unsigned();
    let casual = discord.join_as(id, Profile::named("player050000"));
    bot.start();

    for (person, name) in [(&casual, "player050000"), (&ada, "zenobia")] {
        let games = bot.number(&format!(
            "SELECT count(*) FROM seats WHERE person = (SELECT id FROM people WHERE discord_id = {})",
            person.id
        ));
        assert!(matches!(traces(&bot, person, name), [true, _, true]), "the search must work");
        let question = person.run("/morris forget").private_reply();
        let _confirmed = person.click(&question, "Confirm");
        move_until(
            &format!("a player of {games} games"),
            &discord,
            &bot,
            |here| here,
            || {
                discord.latest(&question).buttons().is_empty()
                    && bot.number("SELECT count(*) FROM erasures") == 0
            },
        );
        assert_eq!(traces(&bot, person, name), [false; 3], "the id, the id as text, the name");
        println!("no file holds the id or the name");
    }
}
