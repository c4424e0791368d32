//! 200 kills at seeded random moments, in four games at once. It takes minutes, so it runs on request:
//!
//! ```sh
//! cargo test --test discord random_kills -- --ignored --nocapture
//! ```
//!
//! In each round every game gets one action (a tap, the same tap twice, or a typed point), and the bot is
//! killed while it works on them. The seed fixes the choices and delays, but not the machine's timing.

use std::thread::sleep;
use std::time::{Duration, Instant};

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use rusqlite::{Connection, OpenFlags};

use crate::loopback::{ApiError, Bot, Discord, Message, Table};

const KILLS: u64 = 200;
const SEED: u64 = 9;
const LONGEST_PAUSE_MS: u64 = 30;
/// The bot's clock moves on this far at each kill, which saves waiting for its sweep.
const DOWNTIME_MS: u64 = 1100;
const TIME_TO_CATCH_UP: Duration = Duration::from_secs(10);
const OPPONENTS: [Option<&str>; 4] = [None, Some("Easy"), None, Some("Medium")];

#[derive(Debug, Default)]
struct Tally {
    moves: usize,
    /// Games that a kill caught with a move stored but not yet shown.
    caught_unshown: usize,
    /// A move that chat had shown, or that was stored before, is not in the database.
    lost: usize,
    /// The database has a move that no action asked for.
    doubled: usize,
    /// After the restart no board shows the stored position, or a keypad shows another.
    boards_behind: usize,
}

struct Match {
    table: Table,
    computer: Option<&'static str>,
    /// The moves stored when the round began.
    moves: Vec<String>,
    /// The point that this round's action named.
    point: String,
}

impl Match {
    fn begin(discord: &Discord, computer: Option<&'static str>) -> Self {
        let [white, black] = discord.people(["ada", "bob"]);
        let white = white.at(discord.channel());
        let table = match computer {
            Some(level) => Table::against_computer(&white, level),
            None => Table::between(&white, &black),
        };
        Self { table, computer, moves: Vec::new(), point: String::new() }
    }

    /// The stored moves, and whether the game is over.
    fn stored(&self, bot: &Bot) -> (Vec<String>, bool) {
        let mode = OpenFlags::SQLITE_OPEN_READ_ONLY;
        let mut database = Connection::open_with_flags(bot.path("morris.db"), mode).unwrap();
        let (snapshot, game) = (database.transaction().unwrap(), [self.table.number as i64]);
        let mut select =
            snapshot.prepare("SELECT notation FROM moves WHERE game = ? ORDER BY ply").unwrap();
        let moves = select.query_map(game, |row| row.get(0)).unwrap().map(Result::unwrap).collect();
        let sql = "SELECT status = 'over' FROM games WHERE id = ?";
        (moves, snapshot.query_row(sql, game, |row| row.get(0)).unwrap())
    }

    /// The public messages with a picture, oldest first.
    fn boards(&self, discord: &Discord) -> Vec<Message> {
        let mut messages = discord.messages(self.table.channel());
        messages.retain(|message| !message.is_private() && !message.attachments.is_empty());
        messages
    }

    fn act(&mut self, discord: &Discord, random: &mut StdRng) {
        let board =
            self.boards(discord).into_iter().rfind(|board| !board.points().is_empty()).unwrap();
        let points = board.points();
        self.point = points[random.random_range(0..points.len())].to_owned();
        let mover = self.table.mover();
        match random.random_range(0..5) {
            0 => drop(mover.run(&format!("/morris move move:{}", self.point))),
            1 => drop([mover.click(&board, &self.point), mover.click(&board, &self.point)]),
            _ => drop(mover.click(&board, &self.point)),
        }
    }

    /// With the bot dead: chat may lag behind the database, but must not be ahead of it.
    fn audit_kill(&mut self, discord: &Discord, bot: &Bot, tally: &mut Tally) {
        let (stored, _) = self.stored(bot);
        let newest = self.boards(discord).pop().unwrap();
        let shown = (self.moves.len()..=stored.len()).rfind(|&plies| {
            self.table.replay(&stored[..plies]);
            self.table.is_shown_by(&newest)
        });
        tally.lost += usize::from(shown.is_none() || !stored.starts_with(&self.moves));
        tally.caught_unshown += usize::from(shown.is_some_and(|plies| plies < stored.len()));
    }

    fn has_caught_up(&mut self, discord: &Discord, bot: &Bot) -> bool {
        let (stored, is_over) = self.stored(bot);
        self.table.replay(&stored);
        let boards = self.boards(discord);
        let keypads: Vec<_> = boards.iter().filter(|board| !board.points().is_empty()).collect();
        if is_over {
            return keypads.is_empty() && boards.iter().any(|board| self.table.is_shown_by(board));
        }
        let computer_is_due = self.computer.is_some() && stored.len() % 2 == 1;
        !computer_is_due && matches!(keypads[..], [board] if self.table.is_shown_by(board))
    }

    /// After the restart. Returns whether the game can go on.
    fn audit_recovery(&mut self, discord: &Discord, bot: &Bot, tally: &mut Tally) -> bool {
        let start = Instant::now();
        while !self.has_caught_up(discord, bot) {
            if start.elapsed() > TIME_TO_CATCH_UP {
                tally.boards_behind += 1;
                return false;
            }
            sleep(Duration::from_millis(20));
        }
        let (stored, is_over) = self.stored(bot);
        let new = stored.get(self.moves.len()..).unwrap_or_default();
        let asked_for = match new.first() {
            Some(mv) if mv.contains(&self.point) => 1 + usize::from(self.computer.is_some()),
            _ => 0,
        };
        tally.moves += new.len();
        tally.doubled += new.len().saturating_sub(asked_for);
        self.moves = stored;
        !is_over
    }
}

#[test]
#[ignore = "takes minutes"]
fn two_hundred_kills_lose_no_move_double_none_and_leave_no_board_behind() {
    let discord = Discord::new();
    discord.forgive(ApiError::UnknownWebhook);
    let mut bot = discord.bot().env("MORRIS_DEV_CLOCK", "clock");
    bot.start();
    let (mut random, mut tally) = (StdRng::seed_from_u64(SEED), Tally::default());
    let mut games = OPPONENTS.map(|computer| Match::begin(&discord, computer));

    for kill in 1..=KILLS {
        for game in &mut games {
            game.act(&discord, &mut random);
            sleep(Duration::from_millis(random.random_range(0..=LONGEST_PAUSE_MS)));
        }
        bot.kill();
        discord.settle();
        games.iter_mut().for_each(|game| game.audit_kill(&discord, &bot, &mut tally));
        std::fs::write(bot.path("clock"), (kill * DOWNTIME_MS).to_string()).unwrap();
        bot.start();
        for game in &mut games {
            if !game.audit_recovery(&discord, &bot, &mut tally) {
                *game = Match::begin(&discord, game.computer);
            }
        }
    }

    println!("{KILLS} kills, seed {SEED}: {tally:?}");
    assert_eq!((tally.lost, tally.doubled, tally.boards_behind), (0, 0, 0));
    assert!(tally.caught_unshown > 0, "no kill fell between a commit and its reply");
}
