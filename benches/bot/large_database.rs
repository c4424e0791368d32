//! What a million finished games do to everyday commands, and to an erasure.

use std::fs;
use std::process::Stdio;
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::figures::{mebibytes, percentile, spread};
use crate::loopback::{Bot, Discord, Table, running};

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

/// Makes moves until `is_done`, and prints how long they waited.
fn move_until(label: &str, discord: &Discord, bot: &Bot, is_done: impl Fn() -> bool) {
    let (began, mut waits) = (Instant::now(), Vec::new());
    while waits.is_empty() || !is_done() {
        let [white, black] = discord.people(["white", "black"]);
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

pub(crate) fn forgetting_among_a_million_games() {
    let (discord, mut bot) = running();
    let [ada, bob, stranger] = discord.people(["zenobia", "bob", "stranger"]);
    let mut first = Table::between(&ada, &bob);
    first.tap("d6 f4 d7 b4 d5xb4 b4");
    ada.click(&ada.run("/morris resign").reply(), "Confirm").answered();
    first.final_board();
    bot.terminate();
    let open = || rusqlite::Connection::open(bot.path("morris.db")).unwrap();
    open().execute_batch("UPDATE games SET paint_at = NULL").unwrap();
    multiply_first_game(&bot, 1_000_000);
    // One game in ten stays the heavy player's, and the rest go to 45,000 others.
    let share_out = "PRAGMA secure_delete = ON; PRAGMA cache_size = -200000;
        UPDATE seats SET user = game % 50000, name = 'someone' WHERE game % 10 != 1";
    open().execute_batch(share_out).unwrap();
    let database = open();
    bot.start();
    let is_clean = || {
        let sql = "SELECT 1 FROM erasures UNION ALL SELECT 1 FROM unfinished_erasures
                   UNION ALL SELECT 1 FROM host WHERE unclean_from IS NOT NULL";
        !database.prepare_cached(sql).unwrap().exists([]).unwrap()
    };

    move_until("the first pass over the file", &discord, &bot, is_clean);
    for (label, person) in [("a stranger", &stranger), ("100,000 games", &ada)] {
        let question = person.run("/morris forget").private_reply();
        let _confirmed = person.click(&question, "Confirm");
        let is_done = || discord.latest(&question).buttons().is_empty() && is_clean();
        move_until(label, &discord, &bot, is_done);
    }

    bot.kill();
    for file in ["morris.db", "morris.db-wal"] {
        let bytes = fs::read(bot.path(file)).unwrap();
        for trace in [&b"zenobia"[..], &ada.id.to_be_bytes()] {
            assert!(!bytes.windows(trace.len()).any(|window| window == trace), "{file}");
        }
    }
}
