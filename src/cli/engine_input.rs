//! Reads the engine's commands ahead of their turn, so that `stop` reaches a running search.

use std::collections::VecDeque;
use std::io::{self, BufReader, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, SyncSender, TrySendError};
use std::thread;
use std::time::Duration;

use super::engine_command::{Setting, position, setting};
use super::engine_limits::{GoOptions, quote};
use super::text_file;
use crate::morris::{Position, Variant};

/// `quit` stops any `go` only after this, so that a script which ends in it gets its quick answers.
const QUIT_GRACE: Duration = Duration::from_millis(500);
/// With this many commands waiting, input is read no faster than it is carried out.
const MOST_WAITING: usize = 100_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Command {
    Uci,
    IsReady,
    NewGame,
    Set(Setting),
    Position(Position),
    Go(GoOptions),
    Perft(u8),
    Value,
    Show,
    Stop,
    Quit,
}

pub(super) struct Job {
    pub(super) command: Result<Command, String>,
    pub(super) stop: Arc<AtomicBool>,
}

/// The commands on standard input, in order. The channel closes at the end of input, or after an error.
/// Jobs are boxed because the channel sets aside all its room at once.
pub(super) fn jobs() -> Receiver<io::Result<Box<Job>>> {
    let (sender, receiver) = mpsc::sync_channel(MOST_WAITING);
    let (finite, infinite) = Default::default();
    thread::spawn(move || Reader { sender, variant: Variant::Standard, finite, infinite }.run());
    receiver
}

/// The flags that stop searches and counts which are queued or running, oldest first.
#[derive(Default)]
struct StopFlags(VecDeque<Arc<AtomicBool>>);

impl StopFlags {
    /// A job holds its flag's other reference until it is done.
    fn forget_finished(&mut self) {
        while self.0.front().is_some_and(|flag| Arc::strong_count(flag) == 1) {
            self.0.pop_front();
        }
    }

    fn raise(&mut self) {
        self.0.drain(..).for_each(|flag| flag.store(true, Relaxed));
    }
}

struct Reader {
    sender: SyncSender<io::Result<Box<Job>>>,
    /// As last set, for reading positions.
    variant: Variant,
    finite: StopFlags,
    /// Of `go infinite`.
    infinite: StopFlags,
}

impl Reader {
    fn run(mut self) {
        let mut input = BufReader::new(io::stdin());
        let mut after_go = false;
        loop {
            // A line that came in one piece with the line before belongs to a script.
            let scripted = !input.buffer().is_empty();
            let line = match text_file::read_line(&mut input) {
                Ok(Some(line)) if line.trim().is_empty() => continue,
                Ok(Some(line)) => line,
                Ok(None) => return self.infinite.raise(),
                Err(error) => {
                    self.infinite.raise();
                    return self.send(Err(error));
                }
            };
            self.finite.forget_finished();
            self.infinite.forget_finished();
            match parse(self.variant, &line) {
                Ok(Command::IsReady) if !self.infinite.0.is_empty() || after_go && !scripted => {
                    // A closed output ends the main thread at its next line.
                    let _ = writeln!(io::stdout(), "readyok");
                }
                Ok(Command::Quit) => return self.quit(),
                command => {
                    after_go = matches!(command, Ok(Command::Go(_)));
                    self.queue(command);
                }
            }
        }
    }

    fn queue(&mut self, command: Result<Command, String>) {
        let stop = Arc::default();
        match &command {
            Ok(Command::Stop) => {
                self.finite.raise();
                self.infinite.raise();
            }
            Ok(Command::Set(Setting::Variant(variant))) => self.variant = *variant,
            Ok(Command::Go(GoOptions { infinite: true, .. })) => {
                self.infinite.0.push_back(Arc::clone(&stop));
            }
            Ok(Command::Go(_) | Command::Perft(_)) => self.finite.0.push_back(Arc::clone(&stop)),
            _ => {}
        }
        self.send(Ok(Box::new(Job { command, stop })));
    }

    fn send(&mut self, job: io::Result<Box<Job>>) {
        if let Err(TrySendError::Full(job)) = self.sender.try_send(job) {
            // No `stop` is read while this waits, so a search that only `stop` can end must end now.
            self.infinite.raise();
            // The receiver goes only when the process ends.
            let _ = self.sender.send(job);
        }
    }

    fn quit(mut self) {
        self.queue(Ok(Command::Quit));
        self.infinite.raise();
        thread::sleep(QUIT_GRACE);
        self.finite.raise();
    }
}

/// The error is one printable line that names the cause.
fn parse(variant: Variant, line: &str) -> Result<Command, String> {
    let words: Vec<&str> = line.split_whitespace().collect();
    match words[..] {
        ["uci"] => Ok(Command::Uci),
        ["isready"] => Ok(Command::IsReady),
        ["ucinewgame"] => Ok(Command::NewGame),
        ["value"] => Ok(Command::Value),
        ["d"] => Ok(Command::Show),
        ["stop"] => Ok(Command::Stop),
        ["quit"] => Ok(Command::Quit),
        ["setoption", "name", name, "value", value] => setting(name, value).map(Command::Set),
        ["setoption", ..] => Err("expected: setoption name NAME value VALUE".into()),
        ["position", ref rest @ ..] => position(variant, rest).map(Command::Position),
        ["go", ref rest @ ..] => Ok(go(rest)),
        _ => Err(format!("unknown command {}", quote(line.trim()))),
    }
}

fn go(words: &[&str]) -> Command {
    let perft = match words {
        ["perft", depth] => depth.parse().ok(),
        _ => None,
    };
    perft.map_or_else(|| Command::Go(GoOptions::parse(words)), Command::Perft)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::morris::testing::{any_game, seeded};

    const NEARLY_COMMANDS: &str = "(go|position|position startpos moves|position fen|setoption name)\
        ( (depth|movetime|nodes|wtime|perft|moves|value|Hash|Seed|Level|w|-?[0-9]{1,22}|x?[a-h][0-8]|.{1,3}\
        |([WB.]{3}/){3}[WB.]{6}(/[WB.]{3}){3})){0,7}";

    proptest! {
        #![proptest_config(seeded(1024))]

        #[test]
        fn any_text_is_a_usable_command_or_one_printable_line_of_error(
            line in prop_oneof![any::<String>(), "(?s).{0,60}", NEARLY_COMMANDS],
        ) {
            match parse(Variant::Standard, &line) {
                Err(error) => prop_assert!(!error.is_empty() && !error.contains(char::is_control)),
                Ok(Command::Position(set)) => prop_assert_eq!(set.to_string().parse(), Ok(set)),
                Ok(Command::Go(limits)) => {
                    prop_assert_ne!(limits.depth, Some(0));
                    prop_assert!(!limits.remarks.concat().contains(char::is_control));
                }
                Ok(_) => {}
            }
        }

        #[test]
        fn captures_may_be_joined_or_stand_alone(game in any_game()) {
            let reached = Position::START.after(&game);
            let joined: String = game.iter().map(|mv| format!(" {mv}")).collect();
            for moves in [joined.replace('x', " x"), joined] {
                let line = format!("position startpos moves{moves}");
                prop_assert_eq!(parse(Variant::Standard, &line), Ok(Command::Position(reached)));
            }
        }
    }
}
