//! Another process that speaks the engine protocol.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use crate::cli::Failure;
use crate::morris::{Line, Move};

/// Ours may have to build its tables before it is ready.
const PATIENCE: Duration = Duration::from_secs(120);
const SANMILL: &str = "id name TGF Mill";
/// These give Sanmill our rules and its full strength.
const SANMILL_OPTIONS: &str = "NMoveRule=50 EndgameNMoveRule=50 ThreefoldRepetitionRule=false \
    SkillLevel=30 IDSEnabled=true MoveTimeMs=0 DeveloperMode=false DrawOnHumanExperience=false";

pub(super) struct Opponent {
    command: String,
    process: Child,
    input: ChildStdin,
    lines: Receiver<String>,
    /// Its `movetime` is for each depth, so it has to be stopped instead.
    is_sanmill: bool,
}

impl Opponent {
    pub(super) fn start(command: &str, options: &[String]) -> Result<Self, Failure> {
        let failure =
            |cause: String| Failure::Failed(format!("Cannot start {command:?}: {cause}."));
        let mut words = command.split_whitespace();
        let mut program = Command::new(words.next().unwrap_or_default());
        program.args(words).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = program.spawn().map_err(|error| failure(error.to_string()))?;
        let pipes = process.stdin.take().zip(process.stdout.take());
        let (input, output) = pipes.ok_or_else(|| failure("it has no pipes".into()))?;
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || {
            BufReader::new(output).lines().map_while(Result::ok).try_for_each(|it| sender.send(it))
        });

        let mut opponent =
            Self { command: command.to_owned(), process, input, lines, is_sanmill: false };
        opponent.send("uci")?;
        opponent.is_sanmill =
            opponent.hear("id name", PATIENCE)?.is_some_and(|it| it.starts_with(SANMILL));
        let fixed = if opponent.is_sanmill { SANMILL_OPTIONS } else { "" };
        for option in fixed.split_whitespace().chain(options.iter().map(String::as_str)) {
            let (name, value) = option
                .split_once('=')
                .ok_or_else(|| failure(format!("{option:?} is not NAME=VALUE")))?;
            opponent.send(&format!("setoption name {name} value {value}"))?;
        }
        Ok(opponent)
    }

    pub(super) fn new_game(&mut self) -> Result<(), Failure> {
        self.send("ucinewgame\nisready")?;
        self.hear("readyok", PATIENCE)?.map(drop).ok_or_else(|| self.fault("is not ready"))
    }

    /// Adds its move to `line`. An engine that names the capture separately is asked twice.
    pub(super) fn play(&mut self, line: &mut Line, time: Duration) -> Result<(), Failure> {
        let (began, legal) = (Instant::now(), line.position().moves());
        let so_far: String =
            line.moves().iter().map(|mv| format!(" {mv}").replace('x', " x")).collect();
        let for_capture = if self.is_sanmill && legal.iter().any(|mv| mv.take.is_some()) {
            time / 3
        } else {
            Duration::ZERO
        };
        let mut answer = self.ask(&so_far, time - for_capture)?;
        if legal.iter().any(|mv| mv.to_string().starts_with(&format!("{answer}x"))) {
            let left = time.saturating_sub(began.elapsed()).max(for_capture);
            answer += &self.ask(&format!("{so_far} {answer}"), left)?;
        }
        let played = answer.parse::<Move>().ok().and_then(|mv| line.play(mv).ok());
        played.ok_or_else(|| self.fault(&format!("played {answer:?} after{so_far}")))
    }

    fn ask(&mut self, moves: &str, time: Duration) -> Result<String, Failure> {
        let limit = if self.is_sanmill {
            "depth 60".to_owned()
        } else {
            format!("movetime {}", time.as_millis())
        };
        self.send(&format!("position startpos moves{moves}\ngo {limit}"))?;
        let mut answer = self.hear("bestmove ", if self.is_sanmill { time } else { 2 * time })?;
        if answer.is_none() {
            self.send("stop")?;
            answer = self.hear("bestmove ", PATIENCE)?;
        }
        let word = answer
            .as_deref()
            .and_then(|it| it.split_once("bestmove ")?.1.split_whitespace().next());
        word.map(str::to_owned).ok_or_else(|| self.fault("gave no move"))
    }

    fn send(&mut self, commands: &str) -> Result<(), Failure> {
        self.input
            .write_all(format!("{commands}\n").as_bytes())
            .map_err(|_| self.fault("has ended"))
    }

    /// The next line that has these words, if one comes in time.
    fn hear(&self, words: &str, patience: Duration) -> Result<Option<String>, Failure> {
        let deadline = Instant::now() + patience;
        loop {
            match self.lines.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(line) if line.contains(words) => return Ok(Some(line)),
                Ok(line) if line.starts_with("info string error") => {
                    return Err(self.fault(&format!("says {line:?}")));
                }
                Ok(_) => {}
                Err(RecvTimeoutError::Timeout) => return Ok(None),
                Err(RecvTimeoutError::Disconnected) => return Err(self.fault("has ended")),
            }
        }
    }

    fn fault(&self, what: &str) -> Failure {
        Failure::Failed(format!("{:?} {what}.", self.command))
    }
}

impl Drop for Opponent {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}
