//! The bot under a steady stream of taps, and as it stops.

use std::thread::sleep;
use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use crate::figures::{mebibytes, processor_seconds, spread};
use crate::loopback::{Bot, Discord, Fault, Message, Person, Table, running};

pub(crate) fn taps_in_5000_live_games() {
    let (discord, bot) = running();
    tap_steadily(&discord, &bot, 5000);
}

pub(crate) fn taps_on_a_slow_disk() {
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

pub(crate) fn memory_over_100_000_interactions() {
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

pub(crate) fn a_stop_while_discord_hangs() {
    let (discord, mut bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let board = Table::between(&ada, &bob).board();
    let heard = discord.requests("POST /interactions").len();
    discord.fault("POST /interactions", Fault::Ignored);
    let _unanswered = ada.click(&board, "d6");
    discord.until_requests("POST /interactions", heard + 1);
    discord.silence_gateway(true);

    let began = Instant::now();
    assert_eq!(bot.terminate(), Some(0));
    println!("from SIGTERM to the exit: {:.2?}", began.elapsed());
}
