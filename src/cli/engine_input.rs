//! Reads the engine's commands ahead of their turn, so that `stop` reaches a running search.

use std::collections::VecDeque;
use std::io::{self, BufReader, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, SyncSender, TrySendError};
use std::thread;
use std::time::Duration;

use super::engine_command::{Command, parse};
use super::engine_limits::GoOptions;
use super::text_file;
use crate::morris::Variant;

/// `quit` stops any `go` only after this, so that a script which ends in it gets its quick answers.
const QUIT_GRACE: Duration = Duration::from_millis(500);
/// With this many commands waiting, input is read no faster than it is carried out.
const MOST_WAITING: usize = 100_000;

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
            Ok(Command::SetVariant(variant)) => self.variant = *variant,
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
