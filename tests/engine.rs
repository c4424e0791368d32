//! `morris-bot engine`, driven through its standard input and output.
#![cfg(test)]
// A release build lacks the hooks that these tests set.
#![cfg(debug_assertions)]

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

struct Engine {
    process: Child,
    output: Lines<BufReader<ChildStdout>>,
}

impl Engine {
    fn start() -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_morris-bot"));
        command
            .env("MORRIS_DEV_TABLES", "6")
            .env("MORRIS_TABLES", concat!(env!("CARGO_TARGET_TMPDIR"), "/tables"));
        let mut process =
            command.arg("engine").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(process.stdout.take().unwrap()).lines();
        Self { process, output }
    }

    fn send(&mut self, text: impl AsRef<[u8]>) {
        self.process.stdin.as_mut().unwrap().write_all(text.as_ref()).unwrap();
    }

    /// The lines before the first that starts with `prefix`.
    fn lines_before(&mut self, prefix: &str) -> Vec<String> {
        let mut lines = Vec::new();
        loop {
            match self.output.next().expect("the engine has exited").unwrap() {
                line if line.starts_with(prefix) => return lines,
                line => lines.push(line),
            }
        }
    }

    /// Ends the input, and returns the rest of the output of an engine that exits with 0.
    fn finish(mut self) -> Vec<String> {
        drop(self.process.stdin.take());
        let lines = self.output.map(Result::unwrap).collect();
        assert!(self.process.wait().unwrap().success());
        lines
    }
}

fn piped(script: impl AsRef<[u8]>) -> Vec<String> {
    let mut engine = Engine::start();
    engine.send(script);
    engine.finish()
}

fn starting<'a>(prefix: &str, lines: &'a [String]) -> Vec<&'a str> {
    lines.iter().filter_map(|line| line.strip_prefix(prefix)).collect()
}

#[test]
fn every_announced_option_is_accepted() {
    let lines = piped(
        "uci\nsetoption name Level value easy\nsetoption name Seed value 7\n\
         setoption name Hash value 2\nsetoption name Threads value 2\n\
         setoption name Strength value 7\nsetoption name Tables value false\nucinewgame\nisready\n",
    );
    assert_eq!(starting("option name ", &lines).len(), 7);
    assert_eq!(lines[lines.len() - 2..], ["uciok", "readyok"]);
}

#[test]
fn piped_commands_are_all_carried_out_in_order() {
    let lines = piped("go depth 5\nposition startpos moves d6 f4 d7 b4 d5 xb4\ngo perft 1\nd");
    assert!(lines[4].starts_with("info depth 5 score cp "), "{lines:?}");
    assert!(lines[5].starts_with("bestmove "));
    assert_eq!(starting("Nodes searched: ", &lines), ["20"]);
    assert_eq!(starting("Position: ", &lines), [".W./.W./.W./....B./.../.../... b 6 7 0"]);
    assert_eq!(starting("Result: ", &lines), ["*"]);
}

#[test]
fn a_bad_command_names_its_cause_and_changes_nothing() {
    let lines = piped(
        b"position startpos moves a1\nposition startpos moves d6 f4 d6\n\xff\xfe\n\
          go depth 0\nsetoption name Level value master\nd\n",
    );
    let errors = starting("info string error ", &lines);
    assert_eq!(errors.len(), 4, "{lines:?}");
    assert_eq!(errors[0], "move 3, \"d6\": d6 is taken");
    assert_eq!(starting("Position: ", &lines), [".../.../.../....../.../.../W.. b 8 9 0"]);
}

#[test]
fn a_limit_never_takes_a_level_past_its_own_depth() {
    let position = "position fen ..W/BBW/.WB/.WBWWB/.WB/WBB/BW. w 0 0 0";
    for (level, depth) in [("easy", 2), ("medium", 4), ("hard", 10), ("expert", 11)] {
        let lines = piped(format!("setoption name Level value {level}\n{position}\ngo depth 11\n"));
        assert_eq!(starting("info depth ", &lines).len(), depth, "{level}");
    }
}

#[test]
fn forced_results_count_the_winners_moves_and_a_finished_game_has_no_move() {
    let position = "position fen WW./.../.../.....W/.../BB./..B";
    let lines =
        piped(format!("{position} w 0 0 0\ngo\n{position} w 0 0 0 moves g4-g7xb2\ngo\nd\n"));
    assert!(lines[0].starts_with("info depth 1 score mate 1 "), "{lines:?}");
    assert!(lines[1].starts_with("bestmove g4-g7x"));
    assert_eq!(lines[2], "bestmove none");
    assert_eq!(starting("Result: ", &lines), ["1-0"]);

    let lines = piped("position fen WW./.../WW./...W.W/.../B../B.B b 0 0 0\ngo depth 2\n");
    assert!(lines[1].starts_with("info depth 2 score mate -1 "), "{lines:?}");
}

#[test]
fn setting_the_seed_restarts_the_random_sequence() {
    let round = format!("setoption name Seed value 5\n{}", "go\n".repeat(8));
    let lines = piped(format!("setoption name Level value easy\n{round}{round}"));
    let moves = starting("bestmove ", &lines);
    assert_eq!(moves[..8], moves[8..]);
    assert!(moves.iter().any(|mv| *mv != moves[0]));
}

#[test]
fn a_running_search_answers_isready_and_obeys_stop() {
    let mut engine = Engine::start();
    for go in ["go depth 60\n", "go infinite\n"] {
        engine.send(go);
        engine.lines_before("info depth 2 ");
        engine.send("isready\n");
        assert!(starting("bestmove", &engine.lines_before("readyok")).is_empty());
        engine.send("stop\n");
        engine.lines_before("bestmove ");
    }
    assert!(engine.finish().is_empty());
}

#[test]
fn quit_ends_a_long_search_and_the_end_of_input_an_infinite_one() {
    for script in ["go depth 60\nquit\nd\n", "go infinite\n", "go movetime 1\n"] {
        assert!(piped(script).last().unwrap().starts_with("bestmove "), "{script}");
    }
}

#[test]
fn every_go_is_answered_with_a_legal_move_at_every_level() {
    let usable = [
        "nodes 0",
        "nodes 2000",
        "nodes 2000 depth 60 movetime 60000",
        "wtime 200 btime 200 winc 10 binc 10",
        "wtime 0 btime 0",
        "wtime -20 winc -1 movestogo 0",
        "btime 100 depth 60",
        "winc 60",
        "wtime 100 movestogo 1 movetime 600000",
        "wtime 99999999999999999999999 nodes 9",
    ];
    let faulty = [
        "ponder wtime 100",
        "searchmoves a1 d6 depth 2",
        "mate 3 nodes 50",
        "depth 0",
        "depth 999 movetime 1",
        "nodes many movetime 1",
        "movetime 1 wtime",
        "perft x depth 1",
        "\u{7} ? depth 1",
    ];
    for level in ["easy", "medium", "hard", "expert"] {
        for (limits, is_faulty) in [(&usable[..], false), (&faulty[..], true)] {
            let mut engine = Engine::start();
            engine.send(format!("setoption name Level value {level}\n"));
            for limits in limits {
                engine.send(format!("position startpos\ngo {limits}\nd\n"));
                let lines = engine.lines_before("Result: ");
                assert_eq!(!starting("info string ", &lines).is_empty(), is_faulty, "{limits}");
                let [mv] = starting("bestmove ", &lines)[..] else { panic!("{limits}: {lines:?}") };
                engine.send(format!("position startpos moves {mv}\nd\n"));
                assert!(engine.lines_before("Result: ").last().unwrap().ends_with(" b 8 9 0"));
            }
            assert!(engine.finish().is_empty());
        }
    }
}

#[test]
fn a_node_limit_ends_the_search_at_the_same_place_each_time() {
    for level in ["medium", "hard", "expert"] {
        let round = "setoption name Seed value 3\ngo nodes 300\ngo nodes 30000\n";
        let lines = piped(format!("setoption name Level value {level}\n{round}{round}"));
        let untimed: Vec<_> = lines.iter().map(|it| it.split(" nps ").next().unwrap()).collect();
        let (first, second) = untimed.split_at(untimed.len() / 2);
        assert_eq!(first, second);
        let searches = first.split_inclusive(|line| line.starts_with("bestmove "));
        let depths: Vec<_> = searches.map(<[_]>::len).collect();
        assert!(depths[0] < depths[1], "{first:?}");
    }
}

#[test]
fn a_byte_order_mark_is_skipped() {
    assert_eq!(piped("\u{feff}isready\r\n"), ["readyok"]);
}

#[test]
fn stop_and_quit_end_a_long_perft_after_the_commands_before_it() {
    let mut engine = Engine::start();
    engine.send("go perft 1\ngo perft 20\n");
    engine.lines_before("Nodes searched: 24");
    engine.send("stop\n");
    engine.lines_before("info string perft was stopped");
    engine.send("go perft 2\ngo perft 20\nd\nquit\n");
    let _open_input = engine.process.stdin.take();
    let lines = engine.finish();
    assert_eq!(starting("Nodes searched: ", &lines), ["552"]);
    assert_eq!(starting("info string ", &lines), ["perft was stopped"]);
    assert_eq!(lines.last().unwrap(), "Result: *");
}

#[cfg(unix)]
#[test]
fn sigterm_makes_it_fail() {
    let mut engine = Engine::start();
    engine.send("isready\n");
    engine.lines_before("readyok");
    let _open_input = engine.process.stdin.take();
    Command::new("sh").args(["-c", &format!("kill {}", engine.process.id())]).status().unwrap();
    assert_eq!(engine.process.wait().unwrap().code(), Some(1));
}

#[test]
fn a_variant_holds_for_the_commands_after_it_and_gets_no_value_from_the_book() {
    let lines = piped(
        "setoption name Variant value twelve\nd\nsetoption name Variant value lasker\n\
         position startpos moves d6 f4\ngo perft 1\n\
         setoption name Variant value no-flying\nvalue\nsetoption name Level value perfect\ngo depth 2\n\
         setoption name Variant value standard\nposition startpos moves d6 f4 d6-d5\nvalue\n",
    );
    assert_eq!(starting("Position: ", &lines), [".../.../.../....../.../.../... w 12 12 0"]);
    assert_eq!(starting("Nodes searched: ", &lines), ["26"]);
    assert_eq!(starting("Value: ", &lines), ["unknown", "draw"]);
    assert_eq!(starting("info string Perfect knows the standard game only", &lines).len(), 1);
    assert_eq!(starting("info string error", &lines).len(), 1);
}

#[test]
fn a_line_without_end_is_refused_after_the_commands_before_it() {
    let mut engine = Engine::start();
    engine.send("go infinite\n");
    let input = engine.process.stdin.as_mut().unwrap();
    while input.write_all(&[b'a'; 4096]).is_ok() {}

    engine.lines_before("bestmove");
    assert_eq!(engine.process.wait().unwrap().code(), Some(1));
}

#[test]
fn a_flood_of_commands_ends_an_infinite_search_and_is_carried_out_in_full() {
    let mut engine = Engine::start();
    engine.send(format!("go infinite\n{}go perft 1\n", "position startpos\n".repeat(100_100)));

    engine.lines_before("bestmove");
    assert_eq!(starting("Nodes searched: ", &engine.finish()), ["24"]);
}
