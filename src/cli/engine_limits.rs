//! The limits of a `go` command, and how much of a clock one move may use.

use std::time::Duration;

use crate::morris::{ByColor, Color};

/// Kept back for the pipe, the GUI and a busy machine.
const RESERVE_MILLIS: u64 = 50;
/// The most moves that a clock is shared between.
const MOVES_AHEAD: u64 = 30;
const LONGEST_QUOTE: usize = 40;
const MOST_REMARKS: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct GoOptions {
    pub(super) depth: Option<u8>,
    pub(super) nodes: Option<u64>,
    pub(super) time: Option<Duration>,
    pub(super) clock: Clock,
    /// The answer waits for `stop`.
    pub(super) infinite: bool,
    /// Printable lines about what could not be used.
    pub(super) remarks: Vec<String>,
}

impl GoOptions {
    /// Never fails, since a GUI waits for `bestmove` whatever it has sent.
    pub(super) fn parse(words: &[&str]) -> Self {
        let (mut limits, mut unknown) = (Self::default(), Vec::new());
        let mut words = words.iter().copied().peekable();
        while let Some(word) = words.next() {
            let mut number = || {
                let number = words.peek().and_then(|next| next.parse::<i128>().ok());
                match number {
                    Some(_) => drop(words.next()),
                    None => limits.remarks.push(format!("error {word} needs a whole number")),
                }
                // A GUI sends a negative time once a flag has fallen.
                number.map(|number| u64::try_from(number.max(0)).unwrap_or(u64::MAX))
            };
            match word {
                "depth" => {
                    let Some(depth) = number() else { continue };
                    if !(1..=255).contains(&depth) {
                        limits.remarks.push("error depth must be from 1 to 255".into());
                    }
                    limits.depth = u8::try_from(depth.max(1)).ok();
                }
                "nodes" => limits.nodes = number(),
                "movetime" => limits.time = number().map(Duration::from_millis),
                "wtime" => limits.clock.left[Color::White] = number(),
                "btime" => limits.clock.left[Color::Black] = number(),
                "winc" => limits.clock.increment[Color::White] = number(),
                "binc" => limits.clock.increment[Color::Black] = number(),
                "movestogo" => limits.clock.moves_to_go = number().filter(|&moves| moves > 0),
                "infinite" => limits.infinite = true,
                "perft" => limits.remarks.push("error expected: go perft N, from 0 to 255".into()),
                _ => unknown.push(word),
            }
        }
        // The options may wait in a long queue, and a line may repeat its mistakes without end.
        limits.remarks = limits.remarks.iter().take(MOST_REMARKS).cloned().collect();
        if !unknown.is_empty() {
            limits.remarks.push(format!("ignoring {}", quote(&unknown.join(" "))));
        }
        limits
    }

    /// `None` leaves it to the level.
    pub(super) fn time_for(&self, mover: Color) -> Option<Duration> {
        // A search to a given depth repeats only if the level's own clock stays out of it.
        let untimed = (self.depth.is_some() || self.infinite).then_some(Duration::MAX);
        [self.time, self.clock.budget(mover), untimed].into_iter().flatten().min()
    }
}

pub(super) fn quote(text: &str) -> String {
    format!("{:?}", text.chars().take(LONGEST_QUOTE).collect::<String>())
}

/// In milliseconds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Clock {
    left: ByColor<Option<u64>>,
    increment: ByColor<Option<u64>>,
    moves_to_go: Option<u64>,
}

impl Clock {
    /// `None` if nothing tells how much time `mover` has.
    pub(super) fn budget(&self, mover: Color) -> Option<Duration> {
        let increment = self.increment[mover];
        let left = self.left[mover].or(self.left[!mover]).or(increment.filter(|&it| it > 0))?;
        let usable = left.saturating_sub(RESERVE_MILLIS);
        let share = usable / self.moves_to_go.unwrap_or(MOVES_AHEAD).min(MOVES_AHEAD);
        // The increment comes only after the move, so it cannot be spent in advance.
        let wanted = share.saturating_add(increment.unwrap_or(0) / 4 * 3);
        Some(Duration::from_millis(wanted.min(usable / 2)))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::morris::testing::seeded;

    fn limits(line: &str) -> GoOptions {
        GoOptions::parse(&line.split_whitespace().collect::<Vec<_>>())
    }

    #[test]
    fn the_mover_gets_a_share_of_its_own_clock_and_the_tightest_limit_wins() {
        for (line, white, black) in [
            ("wtime 30050 btime 3050", Some(1000), Some(100)),
            ("wtime 30050 btime 3050 winc 400 binc 40", Some(1300), Some(130)),
            ("wtime 250 btime 0 winc 9000 binc 9000", Some(100), Some(0)),
            ("wtime 1050 btime -7 movestogo 5", Some(200), Some(0)),
            ("wtime 3050 movestogo 0", Some(100), Some(100)),
            ("wtime 30050 btime 3050 movetime 500 depth 9", Some(500), Some(100)),
            ("winc 450 binc 0", Some(200), None),
            ("nodes 5 movestogo 3", None, None),
        ] {
            let millis = |mover| limits(line).time_for(mover).map(|time| time.as_millis());
            assert_eq!((millis(Color::White), millis(Color::Black)), (white, black), "{line}");
        }
    }

    #[test]
    fn what_cannot_be_used_is_named_and_the_rest_still_counts() {
        let read = limits("ponder depth nodes 7 searchmoves a1 d6 mate 3");
        assert_eq!((read.depth, read.nodes), (None, Some(7)));
        let ignored = "ignoring \"ponder searchmoves a1 d6 mate 3\"";
        assert_eq!(read.remarks, ["error depth needs a whole number", ignored]);
    }

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn a_move_never_gets_more_than_half_of_what_is_left(
            left in prop_oneof![-100..5_000_i128, any::<i128>()],
            increment in prop_oneof![-100..5_000_i128, any::<i128>()],
            moves in -2..50,
        ) {
            let line = format!("wtime 60000 btime {left} binc {increment} movestogo {moves}");
            let time = limits(&line).time_for(Color::Black).unwrap();
            prop_assert!(time.as_millis() <= left.max(0).unsigned_abs() / 2);
        }
    }
}
