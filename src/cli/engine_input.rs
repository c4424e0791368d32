//! Reads the engine's commands ahead of their turn, so that `stop` reaches a running search.

use std::io::{self, BufRead, BufReader, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use super::engine_command::{Command, parse};
use super::engine_limits::Limits;
use super::text_file;

/// `quit` stops any `go` only after this, so that a script which ends in it gets its quick answers.
const QUIT_GRACE: Duration = Duration::from_millis(500);

pub(super) struct Job {
    pub(super) command: Result<Command, String>,
    pub(super) stop: Arc<AtomicBool>,
}

/// The commands on standard input, in order. The channel closes at the end of input.
pub(super) fn jobs() -> Receiver<Job> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || Reader { sender, unstopped: Vec::new() }.run());
    receiver
}

struct Reader {
    sender: Sender<Job>,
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
            match parse(&line) {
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
    matches!(command, Command::Go(Limits { infinite: true, .. }))
}
