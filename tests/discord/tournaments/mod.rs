//! Tournaments, from the card to the podium.

mod absences;
mod formats;
mod mishaps;
mod organising;
mod rulings;
mod waiting;

use std::time::Duration;

use crate::clocks::countdown;
use crate::loopback::{Bot, Discord, Message, Person, Profile, Table, running};

const NAMES: [&str; 5] = ["ada", "bob", "cleo", "dan", "eve"];
const ROUND_BREAK: Duration = Duration::from_secs(30);
const FIRST_MOVE: Duration = Duration::from_secs(120);

/// A tournament that everyone in `players` has joined.
struct Night {
    // The bot goes first, as Discord gives its verdict when it is dropped.
    bot: Bot,
    discord: Discord,
    organiser: Person,
    players: Vec<Person>,
    card: Message,
}

impl Night {
    fn signed_up(options: &str, players: usize) -> Self {
        let (discord, bot) = running();
        let organiser = discord.join(Profile { organiser: true, ..Profile::named("olga") });
        let line = format!("/morris-tournament create name:Club night {options}");
        let card = organiser.run(line.trim()).reply();
        let players = Vec::from_iter(NAMES[..players].iter().map(|name| discord.person(name)));
        for player in &players {
            player.click(&card, "Join").private_reply().assert_says("You have joined");
        }
        Self { discord, bot, organiser, players, card }
    }

    fn started(options: &str, players: usize) -> Self {
        let night = Self::signed_up(options, players);
        night.organiser.click(&night.card, "Start").private_reply().assert_says("has started");
        night
    }

    #[track_caller]
    fn card_says(&self, words: &str) -> Message {
        self.discord.until(&self.card, |card| card.says(words))
    }

    #[track_caller]
    fn assert_first_move_has_its_whole_time(&self, game: u64) {
        let (board, _) = self.board(game);
        let left = countdown(board.assert_says("White forfeits")) - self.bot.now().as_secs() as i64;
        // The board was drawn a moment ago.
        let whole = FIRST_MOVE.as_secs() as i64;
        assert!((whole - 5..=whole + 1).contains(&left), "{left} s are left on {board:?}");
    }

    /// The game's board, once it is in chat, and White and Black as numbers in `players`.
    #[track_caller]
    fn board(&self, game: u64) -> (Message, [usize; 2]) {
        let find = || {
            let is_it = |it: &Message| {
                it.game_numbers().first() == Some(&game)
                    && !it.is_private()
                    && it.alt_text().starts_with("White: ")
            };
            self.discord.gather(|it| is_it(it).then(|| it.clone())).pop()
        };
        self.discord.until_true(&format!("the board of #{game}"), || find().is_some());
        let board = find().unwrap();
        let side =
            |mark| NAMES.iter().position(|name| board.says(&format!("{mark} {name}"))).unwrap();
        let sides = ['⚪', '⚫'].map(side);
        (board, sides)
    }

    /// Both sides make a first move. Returns White and Black.
    #[track_caller]
    fn open(&self, game: u64) -> [usize; 2] {
        let (board, sides) = self.board(game);
        let [white, black] = sides.map(|side| self.players[side].at(board.channel));
        Table::of(&board, &white, Some(black)).opened();
        sides
    }

    #[track_caller]
    fn resign(&self, game: u64, player: usize) {
        let player = &self.players[player];
        let question = player.run(&format!("/morris resign game:{game}")).reply();
        player.turn(&question, "Confirm").assert_says("You resigned");
    }

    /// Whoever comes first in the alphabet wins.
    #[track_caller]
    fn play(&self, game: u64) {
        let [white, black] = self.open(game);
        self.resign(game, white.max(black));
    }

    /// Runs `/morris-tournament` with these words as the organiser.
    #[track_caller]
    fn organise(&self, words: &str) -> Message {
        self.organiser.run(&format!("/morris-tournament {words}")).private_reply()
    }

    fn count(&self, rows: &str) -> i64 {
        self.bot.number(&format!("SELECT count(*) FROM {rows}"))
    }

    #[track_caller]
    fn podium(&self) -> Message {
        self.discord.find(self.discord.general, |it| it.says("🥇"))
    }
}
