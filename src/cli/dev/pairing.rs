//! How long it takes to pair each round of the largest Swiss, with random results.

use std::io::Write;
use std::time::{Duration, Instant};

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::cli::Failure;
use crate::game::{ChannelId, GuildId, Moment, Outcome, Person, Reason, Time, Uptime, UserId};
use crate::morris::Color;
use crate::tournament::{Format, Plan, Tournament};

pub(super) fn run() -> Result<(), Failure> {
    let (now, mut random) = (Time(0), StdRng::seed_from_u64(1));
    let plan = Plan {
        theme: Default::default(),
        name: String::new(),
        format: Format::Swiss { rounds: Some(20) },
        variant: Default::default(),
        terms: Default::default(),
        starts_at: Some(now),
    };
    let mut tournament = Tournament::new(plan, GuildId(1), ChannelId(1), String::new());
    for id in 1..=256 {
        let joined = tournament
            .join(Person { id: UserId(id), name: String::new(), username: String::new() }, 1500);
        joined.map_err(|refusal| Failure::Failed(format!("Cannot join: {refusal:?}.")))?;
    }
    let moment = Moment { time: now, uptime: Uptime(0) };
    while !tournament.is_over() {
        let (known, began) = (tournament.pairings.len(), Instant::now());
        tournament.advance(Duration::ZERO, moment);
        writeln!(std::io::stdout(), "round {}: {:.0?}", tournament.round(), began.elapsed())?;
        for pairing in &mut tournament.pairings[known..] {
            let winner = Color::BOTH.get(random.random_range(0..3)).copied();
            pairing.outcome = Some(Outcome { winner, reason: Reason::Agreement });
        }
        tournament.settle(moment);
    }
    Ok(())
}
