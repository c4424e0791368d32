//! The figures of `docs/hosts/performance.md`, measured on Linux through the tests' loopback Discord.
//!
//! `cargo bench` runs them all on the release binary, or on the one that `MORRIS_BINARY` names.
//! `cargo bench --bench bot -- erasure` runs those whose name contains the word.
#![cfg(test)]

mod figures;
mod large_database;
mod load;
#[path = "../../tests/discord/long_games.rs"]
mod long_games;
#[allow(dead_code, unused_imports, reason = "the tests use more of it")]
#[path = "../../tests/discord/loopback/mod.rs"]
mod loopback;
mod queue;
mod tournament;

const BENCHMARKS: [(&str, fn()); 9] = [
    ("taps", load::taps_in_5000_live_games),
    ("slow-disk", load::taps_on_a_slow_disk),
    ("memory", load::memory_over_100_000_interactions),
    ("shutdown", load::a_stop_while_discord_hangs),
    ("million-games", large_database::a_million_finished_games_against_a_thousand),
    ("erasure", large_database::forgetting_among_a_million_games),
    ("queue", queue::a_short_job_behind_long_ones),
    ("pairing", pairing),
    ("tournament", tournament::an_arena_of_256_after_18_000_games),
];

fn main() {
    let (flags, words): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|argument| argument.starts_with('-'));
    // `cargo test --all-targets` starts this program too, without the flag.
    if !flags.iter().any(|flag| flag == "--bench") {
        return;
    }
    let is_chosen = |name: &str| words.is_empty() || words.iter().any(|word| name.contains(word));
    let chosen = Vec::from_iter(BENCHMARKS.into_iter().filter(|(name, _)| is_chosen(name)));
    assert!(!chosen.is_empty(), "the benchmarks are {:?}", BENCHMARKS.map(|(name, _)| name));
    for (name, run) in chosen {
        println!("# {name}");
        run();
    }
}

/// Only the program can time this, so a `MORRIS_BINARY` needs the `dev` feature here.
fn pairing() {
    let discord = loopback::Discord::new();
    assert!(discord.bot().command().arg("pairing").status().unwrap().success());
}
