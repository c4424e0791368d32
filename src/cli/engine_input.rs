//! Reads the engine's commands ahead of their turn, so that `stop` reaches a running search.

use std::io::{self, BufRead, BufReader, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use super::engine_command::{Setting, position, setting};
use super::engine_limits::GoOptions;
use super::engine_limits::quote;
use super::text_file;
use crate::morris::{Position, Variant};

/// `quit` stops any `go` only after this, so that a script which ends in it gets its quick answers.
const QUIT_GRACE: Duration = Duration::from_millis(500);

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

/// The commands on standard input, in order. The channel closes at the end of input.
pub(super) fn jobs() -> Receiver<Job> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        Reader { sender, variant: Variant::Standard, unstopped: Vec::new() }.run()
    });
    receiver
}

struct Reader {
    sender: Sender<Job>,
    /// As last set, for reading positions.
    variant: Variant,
    /// The searches and counts that are queued or running, with their flags.
    unstopped: Vec<(Command, Arc<AtomicBool>)>,
}

impl Reader {
    fn run(mut self) {
        let mut input = BufReader::new(io::stdin());
        let mut bytes = Vec::new();
        let mut after_go = false;
        loop {
            // A line that came in one piece with the line before belongs to a script.
            let scripted = !input.buffer().is_empty();
            bytes.clear();
            if !matches!(input.read_until(b'\n', &mut bytes), Ok(1..)) {
                return self.stop(is_infinite);
            }
            let line = text_file::line(&bytes);
            if line.trim().is_empty() {
                continue;
            }
            // The job holds the flag's other reference until it is done.
            self.unstopped.retain(|(_, flag)| Arc::strong_count(flag) > 1);
            let endless = self.unstopped.iter().any(|(command, _)| is_infinite(command));
            match parse(self.variant, &line) {
                Ok(Command::IsReady) if endless || after_go && !scripted => {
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
            Ok(Command::Stop) => self.stop(|_| true),
            Ok(Command::Set(Setting::Variant(variant))) => self.variant = *variant,
            Ok(long @ (Command::Go(_) | Command::Perft(_))) => {
                self.unstopped.push((long.clone(), Arc::clone(&stop)));
            }
            _ => {}
        }
        // The receiver goes only when the process ends.
        let _ = self.sender.send(Job { command, stop });
    }

    fn quit(mut self) {
        self.queue(Ok(Command::Quit));
        self.stop(is_infinite);
        thread::sleep(QUIT_GRACE);
        self.stop(|_| true);
    }

    fn stop(&mut self, chosen: impl Fn(&Command) -> bool) {
        for (_, flag) in self.unstopped.extract_if(.., |(command, _)| chosen(command)) {
            flag.store(true, Relaxed);
        }
    }
}

fn is_infinite(command: &Command) -> bool {
    matches!(command, Command::Go(GoOptions { infinite: true, .. }))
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
