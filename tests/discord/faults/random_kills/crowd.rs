//! People who use every feature at random, and note the moves and undos that they ask for.

use std::time::Duration;

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::boards::{Board, slots};
use super::desk::Desk;
use super::moves::{Ask, Asked, IMPORTED};
use super::stored::Games;
use crate::loopback::{Discord, Interaction, Message, Person, Profile};
use crate::scripts::BEFORE_A_MILL;

const NAMES: [&str; 5] = ["adaline", "boris", "cleo", "dmitri", "evelyn"];
/// How long a person waits for an answer before doing something else.
pub(super) const PATIENCE: Duration = Duration::from_millis(250);

#[derive(Clone, Copy)]
enum Deed {
    /// Taps, or types, until a move is made.
    Move,
    /// Presses something on a recent challenge, offer or final board.
    Answer,
    /// A player runs this for a live game.
    InGame(&'static str),
    /// Anyone runs this for a finished game.
    AfterGame(&'static str),
    Run(&'static str),
    Menu,
    Play,
    Challenge,
    Import,
    Rule,
    Correct,
    /// Edits, pauses or resumes the newest tournament.
    Order,
    Administer,
    /// Brings the newest tournament a step on, or opens one.
    Organise,
    /// Resigns the newest tournament game, so that rounds end.
    Concede,
}

/// Dealt in a shuffled order, so that even a short run has every deed.
const DECK: [(Deed, usize); 35] = [
    (Deed::Move, 50),
    (Deed::Answer, 8),
    (Deed::InGame("undo"), 3),
    (Deed::InGame("draw"), 2),
    (Deed::InGame("resign"), 1),
    (Deed::InGame("board"), 2),
    (Deed::InGame("hint"), 2),
    (Deed::InGame("replay"), 1),
    (Deed::InGame("export"), 1),
    (Deed::AfterGame("review"), 1),
    (Deed::AfterGame("replay"), 1),
    (Deed::AfterGame("board"), 1),
    (Deed::AfterGame("export"), 1),
    (Deed::Run("puzzle"), 1),
    (Deed::Run("preferences"), 2),
    (Deed::Run("leaderboard"), 1),
    (Deed::Run("stats"), 1),
    (Deed::Run("games"), 1),
    (Deed::Run("games finished:true"), 1),
    (Deed::Run("learn"), 1),
    (Deed::AfterGame("analyse"), 1),
    (Deed::Run("rules"), 1),
    (Deed::Run("help"), 1),
    (Deed::Run("review"), 1),
    (Deed::Run("forget"), 1),
    (Deed::Menu, 3),
    (Deed::Play, 1),
    (Deed::Challenge, 4),
    (Deed::Import, 1),
    (Deed::Rule, 2),
    (Deed::Correct, 4),
    (Deed::Order, 6),
    (Deed::Administer, 1),
    (Deed::Organise, 7),
    (Deed::Concede, 7),
];

pub(super) struct Crowd<'a> {
    pub(super) discord: &'a Discord,
    pub(super) random: StdRng,
    deck: Vec<Deed>,
    pub(super) people: [Person; 5],
    pub(super) admin: Person,
    pub(super) desk: Desk,
    pub(super) orders: usize,
    pub(super) next_format: usize,
    banned: Option<Person>,
    asked: Asked,
    /// Whoever has answered `/morris forget` since the last kill. Records no longer name them, so
    /// there is only one.
    leaver: Option<usize>,
}

impl<'a> Crowd<'a> {
    pub(super) fn new(discord: &'a Discord, seed: u64) -> Self {
        Self {
            discord,
            random: StdRng::seed_from_u64(seed),
            deck: Vec::new(),
            people: discord.people(NAMES),
            admin: discord.join(Profile { admin: true, ..Profile::named("root") }),
            desk: Desk::default(),
            orders: 0,
            next_format: seed as usize,
            banned: None,
            asked: Asked::default(),
            leaver: None,
        }
    }

    /// What was asked since the last call, and the name of whoever may have been forgotten.
    pub(super) fn take_notes(&mut self) -> (Asked, Option<&'static str>) {
        (std::mem::take(&mut self.asked), self.leaver.take().map(|index| NAMES[index]))
    }

    /// A ban hides a rating, and a kill may have swallowed its lifting.
    pub(super) fn leaderboard(&self) -> Message {
        for person in &self.people {
            self.admin.run(&format!("/morris-admin unban member:{person}")).reply();
        }
        self.admin.run("/morris leaderboard").reply()
    }

    /// Does the next deed, if there is a game or message for it. `games` is as of the last kill.
    pub(super) fn act(&mut self, games: &Games) -> Option<()> {
        if self.deck.is_empty() {
            self.deck = DECK.iter().flat_map(|&(deed, count)| vec![deed; count]).collect();
            self.deck.shuffle(&mut self.random);
        }
        let [person, other] = self.people.sample_array(&mut self.random)?;
        match self.deck.pop()? {
            Deed::Move => self.make_move(true),
            Deed::Answer => {
                let offers = self.discord.gather(|message| {
                    let is_offer = message.offers("Accept") || message.offers("Rematch");
                    (is_offer && !message.is_private()).then_some(message.id)
                });
                let id = *offers[offers.len().saturating_sub(3)..].choose(&mut self.random)?;
                self.answer(&self.discord.message(id))
            }
            Deed::InGame(command) => {
                let (board, game) = self.keypad()?;
                let player = self.mover(&board)?;
                let player = self.here_or_in_dm(&player);
                self.asked.undos.extend((command == "undo").then_some(game));
                self.converse(&player, &format!("/morris {command} game:{game}"))
            }
            Deed::AfterGame(command) => {
                let over = Vec::from_iter(games.iter().filter(|(_, game)| game.is_over));
                let (game, _) = over.choose(&mut self.random)?;
                self.converse(&person, &format!("/morris {command} game:{game}"))
            }
            Deed::Run(command) => self.converse(&person, &format!("/morris {command}")),
            Deed::Menu => {
                let (board, _) = self.keypad().filter(|(board, _)| board.offers("⋯"))?;
                let player = self.mover(&board)?;
                self.follow(&player, &player.click(&board, "⋯"))
            }
            Deed::Play => {
                let level = self.pick(&["Beginner", "Easy", "Medium", "Adaptive"]);
                let option = self.pick(&[
                    "color:White",
                    "color:Black",
                    "private:true",
                    "variant:Lasker",
                    "variant:Twelve",
                    "variant:No flying",
                ]);
                let person = self.here_or_in_dm(&person);
                self.converse(&person, &format!("/morris play difficulty:{level} {option}"))
            }
            Deed::Challenge => {
                let opponent = self.pick(&["", &format!(" opponent:{other}")]);
                let clock = self.pick(&["", "", " clock:1+0", " clock:5+3", " clock:3d"]);
                let rated = self.random.random_bool(0.6);
                self.converse(&person, &format!("/morris challenge rated:{rated}{opponent}{clock}"))
            }
            Deed::Import => {
                let form = Some(person.run("/morris import"));
                let form = form.filter(|form| form.is_answered_within(PATIENCE))?;
                let record = format!("[White \"{IMPORTED}\"]\n{BEFORE_A_MILL}");
                self.follow(&person, &person.submit(&form, &[&record]))
            }
            Deed::Rule => self.rule(games),
            Deed::Correct => self.correct(games),
            Deed::Order => self.give_order(),
            Deed::Organise => self.organise(&person),
            Deed::Concede => {
                let (game, _) =
                    games.iter().rfind(|(_, game)| game.is_in_tournament && !game.is_over)?;
                let boards = self.discord.gather(|it| {
                    Board::in_message(it).filter(|board| board.game == *game).map(|_| it.id)
                });
                let player = self.mover(&self.discord.message(*boards.last()?))?;
                self.converse(&player, &format!("/morris resign game:{game}"))
            }
            Deed::Administer => match self.banned.take() {
                Some(member) => self.administer(&format!("unban member:{member}")),
                None if self.random.random_bool(0.3) => {
                    self.banned = Some(person.clone());
                    self.administer(&format!("ban member:{person}"))
                }
                None => {
                    let threads: bool = self.random.random();
                    self.administer(&format!("settings threads:{threads}"))
                }
            },
        }
    }

    /// Unless it `waits`, it returns while the bot works on the first tap.
    pub(super) fn make_move(&mut self, waits: bool) -> Option<()> {
        let (mut board, game) = self.keypad()?;
        let player = self.mover(&board)?;
        for _piece_target_and_capture in 0..3 {
            let mut keys = board.controls();
            keys.retain(|(label, _)| !["⋯", "↩"].contains(label));
            let (label, id) = *keys.choose(&mut self.random)?;
            let (_, _, verb, mv) = slots(id)?;
            let action = if verb == "play" && self.random.random_bool(0.25) {
                let typist = self.here_or_in_dm(&player);
                let typed = typist.run(&format!("/morris move move:{mv} game:{game}"));
                let (mv, token) = (mv.to_owned(), typed.token());
                self.asked.moves.push(Ask { game, step: None, mv, token });
                typed
            } else {
                if self.random.random_bool(0.1) {
                    self.press(&player, &board, label, id);
                }
                self.press(&player, &board, label, id)?
            };
            if !waits || !action.is_answered_within(PATIENCE) {
                break;
            }
            if verb == "play" {
                let question = action.reply_within(Duration::ZERO)?;
                return question.offers("Confirm").then(|| self.follow(&player, &action))?;
            }
            board = self.discord.latest(&board);
        }
        Some(())
    }

    pub(super) fn pick(&mut self, choices: &[&str]) -> String {
        (*choices.choose(&mut self.random).unwrap()).to_owned()
    }

    fn here_or_in_dm(&mut self, person: &Person) -> Person {
        if self.random.random_bool(0.2) { person.in_dm() } else { person.clone() }
    }

    /// Any keypad in chat, an outdated private copy included, and its game.
    fn keypad(&mut self) -> Option<(Message, u64)> {
        let keypads = self.discord.gather(|message| {
            let board = Board::in_message(message).filter(|board| board.step.is_some())?;
            Some((message.id, board.game))
        });
        let &(id, game) = keypads.choose(&mut self.random)?;
        Some((self.discord.message(id), game))
    }

    fn named_in(&self, text: &str) -> Vec<Person> {
        let people = self.people.iter().zip(NAMES);
        let named =
            people.filter(|(it, name)| text.contains(name) || text.contains(&it.to_string()));
        named.map(|(person, _)| person.clone()).collect()
    }

    /// Whoever the board waits for, or else either player. A private copy has only its reader.
    fn mover(&mut self, board: &Message) -> Option<Person> {
        let (white, black) = board.content.lines().next()?.split_once('⚫')?;
        let side = if board.alt_text().ends_with("Black to move.") { black } else { white };
        let is_sure = board.alt_text().ends_with("to move.") && !board.is_private();
        let mut players = self.named_in(if is_sure { side } else { &board.content });
        players.retain(|player| board.is_visible_to(player));
        Some(players.choose(&mut self.random)?.at(board.channel))
    }

    pub(super) fn administer(&mut self, line: &str) -> Option<()> {
        self.converse(&self.admin.clone(), &format!("/morris-admin {line}"))
    }

    pub(super) fn converse(&mut self, person: &Person, line: &str) -> Option<()> {
        self.follow(person, &person.run(line))
    }

    /// Presses on through a private reply, or has others answer a public one.
    pub(super) fn follow(&mut self, person: &Person, action: &Interaction) -> Option<()> {
        let mut reply = action.reply_within(PATIENCE)?;
        if !reply.is_private() {
            return reply.offers("Accept").then(|| self.answer(&reply))?;
        }
        for _ in 0..2 {
            let (label, id) = self.control(&reply, "Confirm")?;
            self.press(person, &reply, label, id)?.is_answered_within(PATIENCE).then_some(())?;
            reply = self.discord.latest(&reply);
        }
        Some(())
    }

    /// Two people press at once, as only some may.
    fn answer(&mut self, message: &Message) -> Option<()> {
        let mut people = self.named_in(&message.content);
        if people.len() < 2 {
            people = self.people.sample_array::<_, 2>(&mut self.random)?.into();
        }
        let (label, id) = self.control(message, "Accept")?;
        let presses = Vec::from_iter(people.iter().map(|it| self.press(it, message, label, id)));
        presses.iter().flatten().all(|press| press.is_answered_within(PATIENCE)).then_some(())
    }

    /// A label and id, more often than not those of `favourite`.
    fn control<'m>(&mut self, message: &'m Message, favourite: &str) -> Option<(&'m str, &'m str)> {
        let mut controls = message.controls();
        if message.offers(favourite) && self.random.random_bool(0.7) {
            controls.retain(|(label, _)| *label == favourite);
        }
        controls.choose(&mut self.random).copied()
    }

    fn press(&mut self, who: &Person, on: &Message, label: &str, id: &str) -> Option<Interaction> {
        if id.contains("forget") {
            let index = self.people.iter().position(|person| person.id == who.id)?;
            (*self.leaver.get_or_insert(index) == index).then_some(())?;
        }
        let press = if on.offers(label) { who.click_id(on, id) } else { who.select(on, label) };
        match slots(id) {
            Some((game, step, "play" | "confirm" | "confirm-typed" | "pick", mv)) => {
                let (mv, token) = (mv.to_owned(), press.token());
                self.asked.moves.push(Ask { game, step: Some(step), mv, token });
            }
            Some((game, _, "undo" | "answer", _)) => self.asked.undos.push(game),
            _ => {}
        }
        Some(press)
    }
}
