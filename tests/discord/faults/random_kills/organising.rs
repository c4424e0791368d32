//! The crowd's tournaments, and the rulings on its games.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::boards::slots;
use super::crowd::{Crowd, PATIENCE};
use super::stored::Games;
use crate::loopback::{Message, Person};

/// Taken in turn, from where the seed says. With a clock in days, a round robin is a league.
const FORMATS: [&str; 7] = [
    "Swiss",
    "Knockout",
    "Double round robin clock:3d",
    "Arena minutes:1",
    "Round robin",
    "Knockout clock:3d",
    "Double round robin",
];

fn number(card: &Message) -> u64 {
    card.controls().into_iter().find_map(|(_, id)| slots(id)).unwrap().0
}

impl Crowd<'_> {
    fn open_card(&self) -> Option<Message> {
        let open = |it: &Message| (it.offers("Leave") && !it.is_private()).then(|| it.clone());
        self.discord.gather(open).pop()
    }

    pub(super) fn organise(&mut self, person: &Person) -> Option<()> {
        let admin = self.admin.clone();
        let Some(card) = self.open_card() else {
            let format = FORMATS[self.next_format % FORMATS.len()];
            self.next_format += 1;
            let rated: bool = self.random.random();
            let line = format!("/morris-tournament create name:Cup rated:{rated} format:{format}");
            return admin.run(&line).reply_within(PATIENCE).map(drop);
        };
        if card.offers("Start") {
            let joins = self.people.each_ref().map(|it| it.click(&card, "Join"));
            joins.iter().all(|join| join.is_answered_within(PATIENCE)).then_some(())?;
            return self.desk.start(&admin, number(&card), &card).reply_within(PATIENCE).map(drop);
        }
        match self.random.random_range(0..12) {
            0 => self.converse(&admin, "/morris-tournament cancel"),
            1 => self.converse(&admin, &format!("/morris-tournament remove player:{person}")),
            2..4 => self.follow(person, &person.click(&card, "Leave")),
            4..8 if card.offers("Join") => self.follow(person, &person.click(&card, "Join")),
            _ => self.converse(person, "/morris-tournament standings"),
        }
    }

    /// Pauses, resumes and edits in turn, so that a tournament mostly runs.
    pub(super) fn give_order(&mut self) -> Option<()> {
        let id = number(&self.open_card()?);
        // A new clock can turn a round robin into a league, and back.
        let clock = self.pick(&["", " clock:5+3", " clock:3d"]);
        self.orders += 1;
        let order = match self.orders % 4 {
            1 => self.desk.set_paused(&self.admin, id, true),
            3 => self.desk.edit(&self.admin, id, &format!("Cup{}", self.orders), &clock),
            _ => self.desk.set_paused(&self.admin, id, false),
        };
        order.reply_within(PATIENCE).map(drop)
    }

    /// Ends one of the newest games, or corrects its result.
    pub(super) fn rule(&mut self, games: &Games) -> Option<()> {
        let newest = Vec::from_iter(games.iter().rev().take(8));
        let &(&number, game) = newest.choose(&mut self.random)?;
        // A result that came and went between two kills could not be recomputed.
        self.rule_on(number, game.is_over || !game.is_rated)
    }

    /// Gives another result to a finished game that counts for a rating or a tournament.
    pub(super) fn correct(&mut self, games: &Games) -> Option<()> {
        let counted =
            games.iter().filter(|(_, it)| it.is_over && (it.is_rated || it.is_in_tournament));
        let number = *Vec::from_iter(counted).choose(&mut self.random)?.0;
        self.rule_on(number, true)
    }

    fn rule_on(&mut self, game: u64, may_void: bool) -> Option<()> {
        // Voiding and restoring between two kills would reorder the ratings without a trace.
        self.desk.rulings.insert(game).then_some(())?;
        let results = ["Void", "White wins", "Black wins", "Draw"];
        let result = self.pick(&results[usize::from(!may_void)..]);
        self.administer(&format!("end game:{game} result:{result}"))
    }
}
