//! Five people use every feature at random while Discord fails and the bot is killed.
//!
//! `MORRIS_KILLS` sets the number of kills, and `MORRIS_SEED` the seed. A seed fixes the random
//! numbers but not the machine's timing, so a failure may take several runs to come back.

mod boards;
mod crowd;
mod desk;
mod moves;
mod organising;
mod pairings;
mod power;
mod ratings;
mod self_test;
mod stored;

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::thread::sleep;
use std::time::{Duration, Instant};

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::loopback::{ApiError, Bot, Discord, Fault, Outage, Settings, Table};
use crowd::Crowd;
use moves::Ledger;
use pairings::Pairings;
use ratings::Ratings;

/// A longer run starts afresh with the next seed, as the loopback Discord keeps every picture.
const KILLS_PER_SEED: u64 = 40;
/// In between, people carry on at once, so that kills also fall during recovery.
const KILLS_PER_LULL: u64 = 4;
const PATIENCE: Duration = Duration::from_secs(30);
/// People here act far faster than the usual limits allow.
const CONFIG: &str = "[limits]\nchallenges_per_minute = 1000\nposts_per_minute = 1000\n[games]\nround_break = \"1s\"";
const ROUTES: [&str; 7] = [
    "POST /interactions",
    "POST /interactions",
    "PATCH /webhooks",
    "POST /webhooks",
    "PATCH /channels",
    "POST /channels",
    "DELETE",
];

/// What is wrong, if anything.
type Verdict = Result<(), String>;
type Tally = BTreeMap<&'static str, usize>;

#[derive(Clone, Copy, PartialEq)]
enum Crash {
    Kill,
    PowerCut,
}

struct Run<'a> {
    discord: &'a Discord,
    bot: Bot,
    crash: Crash,
    crowd: Crowd<'a>,
    ledger: Ledger,
    ratings: Ratings,
    pairings: Pairings,
    tally: Tally,
}

fn discord() -> Discord {
    let discord = Discord::with(Settings { deadline: PATIENCE, ..Settings::default() });
    // A restarted bot cannot know which of its last requests arrived.
    for error in [ApiError::UnknownWebhook, ApiError::UnknownMessage, ApiError::ThreadExists] {
        discord.forgive(error);
    }
    discord
}

impl<'a> Run<'a> {
    /// Begins with a rated result (#1), a game between people (#2) and one against the computer.
    fn new(discord: &'a Discord, crash: Crash, seed: u64) -> Self {
        let mut bot = discord.bot().config(CONFIG).without_env("MORRIS_DEV_VETERANS");
        if crash == Crash::PowerCut {
            bot = power::record_syncs(bot);
        }
        bot.start();
        let crowd = Crowd::new(discord, seed);
        let [a, b, c, d, e] = &crowd.people;
        let challenge = a.run(&format!("/morris challenge opponent:{b} color:White rated:true"));
        let rated = Table::accept(&challenge.reply(), a, b).opened();
        b.click(&b.run("/morris resign").reply(), "Confirm").answered();
        rated.final_board();
        Table::between(c, d).opened().board();
        Table::against_computer(e, "Easy");
        d.click(&d.run("/morris preferences").reply(), "Confirm each move").answered();
        let ledger = Ledger::new(discord, stored::games(&bot));
        Self {
            discord,
            bot,
            crash,
            crowd,
            ledger,
            ratings: Ratings::default(),
            pairings: Pairings::default(),
            tally: Tally::new(),
        }
    }

    fn count(&mut self, what: &'static str, count: usize) {
        *self.tally.entry(what).or_default() += count;
    }

    fn upset_discord(&mut self, random: &mut StdRng) {
        let pause = Duration::from_millis(random.random_range(10..150));
        let (fault, times) = match random.random_range(0..6) {
            0 => (Fault::RateLimit { retry_after: pause, global: random.random() }, 1),
            1 => (Fault::Error(ApiError::Unavailable), 1),
            // This outlasts the quick retries.
            2 => (Fault::Error(ApiError::Unavailable), 4),
            3 => (Fault::Delay(pause), 1),
            4 => (Fault::SlowAnswer(pause), 1),
            _ => (Fault::LostAnswer, 1),
        };
        let route = ROUTES.choose(random).unwrap();
        (0..times).for_each(|_| self.discord.fault(route, fault.clone()));
    }

    /// Ends with the bot at work on several moves.
    fn bustle(&mut self, random: &mut StdRng) {
        for _ in 0..random.random_range(1..30) {
            match random.random_range(0..100) {
                0..8 => self.upset_discord(random),
                // Flags fall, reminders come due, and in time tokens expire.
                8 => self.bot.skip(Duration::from_secs(random.random_range(60..400))),
                _ => {}
            }
            self.crowd.act(&self.ledger.games);
        }
        // Most lives are shorter than a tick of the sweep, which would then never pair anyone.
        let is_due = "SELECT count(*) FROM tournaments WHERE wake_at IS NOT NULL AND NOT paused";
        if self.bot.number(is_due) > 0 {
            sleep(Duration::from_millis(random.random_range(100..500)));
        }
        for _ in 0..random.random_range(0..4) {
            self.crowd.make_move(false);
        }
        if random.random_bool(0.1) {
            self.discord.interrupt(Outage::Drop);
        }
        sleep(Duration::from_micros(random.random_range(0..20_000)));
    }

    fn crash_and_check(&mut self) -> Verdict {
        self.bot.kill();
        self.discord.settle();
        self.discord.cancel_faults();
        if self.crash == Crash::PowerCut {
            let has_dropped = power::drop_unsynced(&self.bot);
            self.count("cuts that dropped writes", has_dropped.into());
        }
        assert_eq!(stored::integrity(&self.bot), "ok");
        let (games, (asked, leaver)) = (stored::games(&self.bot), self.crowd.take_notes());
        let is_behind = boards::check(self.discord, &games).is_err();
        self.count("crashes with chat behind", is_behind.into());
        self.ledger.check(self.discord, games, asked)?;
        let desk = std::mem::take(&mut self.crowd.desk);
        self.count("confirmed orders", desk.check(&self.bot)?);
        self.pairings.check(&self.bot, &desk)?;
        let (records, ratings) = (stored::records(&self.bot), stored::ratings(&self.bot));
        self.ratings.check(&self.ledger.games, records, ratings, leaver)
    }

    fn restart(&mut self) {
        // The downtime saves waiting for retries that were planned before the kill.
        self.bot.skip(Duration::from_secs(5));
        self.bot.start();
    }

    /// Nobody does anything meanwhile.
    fn await_boards(&self, patience: Duration) -> Verdict {
        let start = Instant::now();
        loop {
            let verdict = boards::check(self.discord, &stored::games(&self.bot))
                .and_then(|()| pairings::check_concluded(&self.bot));
            if verdict.is_ok() || start.elapsed() >= patience {
                return verdict;
            }
            sleep(Duration::from_millis(30));
        }
    }

    /// Leaves the bot dead.
    fn check_leaderboard(&mut self) -> Verdict {
        let (rows, shown) = (self.ratings.rows(), self.crowd.leaderboard());
        self.crash_and_check()?;
        if rows != self.ratings.rows() {
            // A flag has fallen meanwhile.
            self.restart();
            return self.check_leaderboard();
        }
        let text = shown.content.replace('?', "");
        let agrees = rows.iter().all(|row| text.contains(row))
            && text.lines().filter(|line| line.starts_with('`')).count() == rows.len();
        if agrees { Ok(()) } else { Err(format!("the leaderboard differs from {rows:?}: {text}")) }
    }

    fn play(&mut self, seed: u64, kills: u64) -> Verdict {
        let mut random = StdRng::seed_from_u64(!seed);
        for kill in 1..=kills {
            self.bustle(&mut random);
            self.crash_and_check()?;
            self.restart();
            if kill % KILLS_PER_LULL == 0 || kill == kills {
                self.await_boards(PATIENCE)?;
            }
        }
        self.check_leaderboard()?;

        self.count("games", self.ledger.games.len());
        self.count("moves", self.ledger.moves);
        self.count("moves undone", self.ledger.undone);
        self.count("acknowledgements", self.ledger.acknowledgements);
        self.count("rated results", self.ratings.results);
        self.count("rated results voided", self.ratings.voids);
        self.count("rated results corrected", self.ratings.corrections);
        self.count("tournament results corrected", self.pairings.corrections);
        self.count("erasures", self.ratings.erasures);
        for (what, sql) in [
            ("tournament games", "SELECT count(game) FROM pairings"),
            (
                "knockout games",
                "SELECT count(game) FROM pairings JOIN tournaments ON id = tournament WHERE format = 'knockout'",
            ),
            (
                "double round robin games",
                "SELECT count(game) FROM pairings JOIN tournaments ON id = tournament WHERE double",
            ),
            ("rounds", "SELECT count(*) FROM (SELECT DISTINCT tournament, round FROM pairings)"),
            ("podiums", "SELECT count(DISTINCT tournament) FROM entrants WHERE rank"),
        ] {
            self.count(what, self.bot.number(sql) as usize);
        }
        Ok(())
    }
}

impl Drop for Run<'_> {
    fn drop(&mut self) {
        self.bot.kill();
        self.discord.excuse_thinking();
        // A kill can cut a request's body off.
        self.discord.excuse("Error parsing `multipart");
        self.discord.excuse("Failed to buffer");
        // The second of two quick taps may keep a picture that the first replaced. It is sent anew.
        self.discord.excuse("no such attachment");
    }
}

fn setting(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |text| text.parse().expect("a whole number"))
}

fn survive(crash: Crash) {
    let (first_seed, kills) = (setting("MORRIS_SEED", 1), setting("MORRIS_KILLS", 8));
    let mut tally = Tally::new();
    for (seed, done) in (first_seed..).zip((0..kills).step_by(KILLS_PER_SEED as usize)) {
        let kills = KILLS_PER_SEED.min(kills - done);
        let outcome = catch_unwind(AssertUnwindSafe(|| {
            let discord = discord();
            let mut run = Run::new(&discord, crash, seed);
            run.play(seed, kills).unwrap_or_else(|fault| panic!("{fault}"));
            run.tally.iter().for_each(|(what, count)| *tally.entry(what).or_default() += count);
        }));
        assert!(outcome.is_ok(), "failed with MORRIS_SEED={seed} MORRIS_KILLS={kills}");
    }
    println!("{kills} crashes from seed {first_seed}: {tally:?}");
    assert!(tally["moves"] > 0 && tally["acknowledgements"] > 0, "nothing was played");
}

#[test]
fn kills_leave_moves_ratings_and_boards_right() {
    survive(Crash::Kill);
}

#[test]
#[cfg(target_os = "linux")]
fn power_cuts_leave_moves_ratings_and_boards_right() {
    survive(Crash::PowerCut);
}
