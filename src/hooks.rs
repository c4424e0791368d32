//! Hooks for the end-to-end tests, each set by an environment variable.

use std::str::FromStr;
use std::time::Duration;

/// Always `None` without the `dev` feature, and in a release build even with it.
fn setting<T: FromStr>(variable: &str) -> Option<T> {
    if cfg!(all(feature = "dev", debug_assertions)) {
        std::env::var(variable).ok()?.parse().ok()
    } else {
        None
    }
}

/// Panics if `MORRIS_DEV_PANIC` names `place`.
#[expect(clippy::panic, reason = "the planted fault")]
pub(crate) fn panic_if_planted(place: &str) {
    if setting::<String>("MORRIS_DEV_PANIC").is_some_and(|planted| planted == place) {
        panic!("a fault planted in {place}");
    }
}

/// Says so and never returns if `MORRIS_DEV_STALL` names `place`.
pub(crate) fn stall_if_planted(place: &str) {
    if setting::<String>("MORRIS_DEV_STALL").is_some_and(|planted| planted == place) {
        eprintln!("stalled in {place}");
        std::thread::sleep(Duration::MAX);
    }
}

/// How far a test has moved the clocks on: the milliseconds in the file that `MORRIS_DEV_CLOCK` names.
pub(crate) fn skipped_time() -> Duration {
    let file = setting::<String>("MORRIS_DEV_CLOCK");
    let milliseconds =
        file.and_then(|file| std::fs::read_to_string(file).ok()?.trim().parse().ok());
    Duration::from_millis(milliseconds.unwrap_or(0))
}

/// A shorter patience for the gateway's watchdog: the milliseconds in `MORRIS_DEV_OUTAGE`.
pub(crate) fn longest_outage() -> Option<Duration> {
    setting("MORRIS_DEV_OUTAGE").map(Duration::from_millis)
}

/// Fewer pieces for the tables that build themselves: the number in `MORRIS_DEV_TABLES`.
pub(crate) fn automatic_tables() -> Option<u8> {
    setting("MORRIS_DEV_TABLES")
}

/// A smaller game to solve: the pieces a side in `MORRIS_DEV_SOLVE`.
pub(crate) fn solved_pieces() -> Option<u8> {
    setting("MORRIS_DEV_SOLVE")
}

/// A ceiling on each of the coach's searches: the number in `MORRIS_DEV_NODES`.
pub(crate) fn most_nodes() -> Option<u64> {
    setting("MORRIS_DEV_NODES")
}

/// A time that passes only by [`skipped_time`]: the Unix seconds in `MORRIS_DEV_NOW`.
pub(crate) fn frozen_time() -> Option<Duration> {
    setting("MORRIS_DEV_NOW").map(Duration::from_secs)
}

/// The seed of every new game: the number in `MORRIS_DEV_SEED`.
pub(crate) fn game_seed() -> Option<u64> {
    setting("MORRIS_DEV_SEED")
}

/// Whether nobody counts as a newcomer, so that no offer of the tutorial crosses with a planted fault:
/// `MORRIS_DEV_VETERANS` is set.
pub(crate) fn all_are_veterans() -> bool {
    setting::<String>("MORRIS_DEV_VETERANS").is_some()
}
