//! Measurements, which print figures and are not run by `cargo test`. `docs/hosts/performance.md` has the command.

use std::fs;
use std::process::Stdio;
use std::thread::sleep;
use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use crate::loopback::{Bot, Discord, Message, Person, Table, running};

fn percentile(times: &mut [Duration], percent: usize) -> f64 {
    times.sort();
    times[(times.len() - 1) * percent / 100].as_secs_f64() * 1e3
}

fn spread(mut times: Vec<Duration>) -> String {
    let [p50, p99, most] = [50, 99, 100].map(|percent| percentile(&mut times, percent));
    format!("p50 {p50:.1} ms, p99 {p99:.1} ms, longest {most:.0} ms")
}

fn mebibytes(process: u32, field: &str) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    Some(status.split_once(field)?.1.split_whitespace().next()?.parse::<f64>().ok()? / 1024.0)
}

fn processor_seconds(bot: &Bot) -> f64 {
    let stat = fs::read_to_string(format!("/proc/{}/stat", bot.process_id())).unwrap();
    let ticks = stat.rsplit_once(')').unwrap().1.split_whitespace().skip(11).take(2);
    ticks.map(|ticks| ticks.parse::<f64>().unwrap()).sum::<f64>() / 100.0
}

#[test]
#[ignore = "a benchmark"]
fn taps_in_5000_live_games() {
    let (discord, bot) = running();
    tap_steadily(&discord, &bot, 5000);
}

#[test]
#[ignore = "a benchmark"]
#[cfg(target_os = "linux")]
fn taps_on_a_slow_disk() {
    let discord = Discord::new();
    let mut bot = discord.bot().preload(include_str!("slow_syncs.c"));
    bot.start();
    tap_steadily(&discord, &bot, 500);
}

/// Places pieces at random in 450 of the games, so that their pictures differ as real ones do.
fn tap_steadily(discord: &Discord, bot: &Bot, games: usize) {
    const TAPS: u32 = 3600;
    const PLAYED: usize = 450;
    let seat = |_| {
        let [white, black] = discord.people(["white", "black"]);
        let challenge =
            white.run(&format!("/morris challenge opponent:{black} color:White")).reply();
        black.click(&challenge, "Accept").answered();
        ([white, black], challenge)
    };
    let games: Vec<_> = (0..games).map(seat).collect();
    let played: Vec<_> = games.iter().step_by(games.len() / PLAYED).take(PLAYED).collect();
    let mut random = StdRng::seed_from_u64(1);

    let (began, processor) = (Instant::now(), processor_seconds(bot));
    let tap = |(count, (players, board)): (u32, &&([Person; 2], Message))| {
        let due = began + Duration::from_secs(1) * count / 120;
        sleep(due.saturating_duration_since(Instant::now()));
        let board = discord.latest(board);
        let says = |words| board.alt_text().contains(words);
        let is_blacks = if says("may take") { says("Black placed") } else { says("Black to move") };
        let mover = &players[usize::from(is_blacks)];
        mover.click(&board, board.points().choose(&mut random).unwrap())
    };
    let taps: Vec<_> = (0..TAPS).zip(played.iter().cycle()).map(tap).collect();

    println!("rate: {:.1} taps a second", f64::from(TAPS) / began.elapsed().as_secs_f64());

    println!("first response: {}", spread(taps.iter().map(|tap| tap.latency()).collect()));
    println!(
        "processor: {:.2} ms a tap",
        (processor_seconds(bot) - processor) * 1e3 / f64::from(TAPS)
    );
    println!("peak memory: {:.0} MiB", mebibytes(bot.process_id(), "VmHWM:").unwrap());
}

#[test]
#[ignore = "a benchmark"]
fn a_hundred_expert_searches_queued() {
    let (discord, _bot) = running();
    let start = |_| {
        let person = discord.person("ada");
        let board = person.run("/morris play difficulty:Expert").reply();
        (person, board)
    };
    let games: Vec<_> = (0..100).map(start).collect();

    let began = Instant::now();
    let taps: Vec<_> = games.iter().map(|(person, board)| person.click(board, "d6")).collect();
    let mut easy = Vec::new();
    while games.iter().any(|(_, board)| !discord.latest(board).says("Black placed")) {
        let mut table = Table::against_computer(&discord.person("bob"), "Easy");
        let tapped = Instant::now();
        table.tap("d6");
        table.computer_moves();
        easy.push(tapped.elapsed());
        sleep(Duration::from_millis(200));
    }

    println!("first response: {}", spread(taps.iter().map(|tap| tap.latency()).collect()));
    println!("Easy's reply meanwhile: {}", spread(easy));
    println!("the last Expert reply: {:.1} s", began.elapsed().as_secs_f64());
}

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

#[test]
#[ignore = "a benchmark"]
fn a_million_finished_games_against_a_thousand() {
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

#[test]
#[ignore = "a benchmark"]
fn forgetting_among_a_million_games() {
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

#[test]
#[ignore = "a benchmark"]
fn memory_over_100_000_interactions() {
    let (discord, bot) = running();
    for round in 1..=5000 {
        // Twenty interactions of every common kind, by people whom the bot has not seen before.
        let [ada, bob, cleo] = discord.people(["ada", "bob", "cleo"]);
        let board = ada.run(&format!("/morris challenge opponent:{bob} color:White")).reply();
        let press =
            |person: &Person, label| person.click(&discord.latest(&board), label).answered();
        press(&bob, "Accept");
        for (person, label) in [(&ada, "d6"), (&bob, "f4"), (&ada, "d7"), (&bob, "b4")] {
            press(person, label);
        }
        for _ in 0..2 {
            [(&ada, "d5"), (&ada, "↩"), (&cleo, "a1"), (&bob, "⋯")]
                .into_iter()
                .for_each(|(person, label)| press(person, label));
            ada.autocomplete("/morris move move:d").answered();
        }
        ada.run("/morris games").answered();
        ada.run("/morris draw").answered();
        ada.click(&ada.run("/morris resign").reply(), "Confirm").answered();
        if round % 500 == 0 {
            println!(
                "{} interactions: {:.1} MiB",
                round * 20,
                mebibytes(bot.process_id(), "VmRSS:").unwrap()
            );
        }
    }
}
