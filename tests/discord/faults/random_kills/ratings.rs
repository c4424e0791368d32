//! The ratings worked out afresh from exported results, by Glickman's Glicko-2 and the rules in
//! `docs/organisers/ratings.md`. No run lasts the five days after which idle time counts.

use std::collections::{BTreeMap, BTreeSet};
use std::f64::consts::PI;

use super::Verdict;
use super::stored::{Games, Record, Seat};

const FORMER: &str = "a former player";
const SCALE: f64 = 173.7178;
const TAU: f64 = 0.5;
const NEWCOMER: Rating = Rating { mu: 0.0, phi: 350.0 / SCALE, sigma: 0.06 };

#[derive(Clone, Copy, Debug)]
struct Rating {
    mu: f64,
    phi: f64,
    sigma: f64,
}

impl Rating {
    fn points(self) -> f64 {
        1500.0 + SCALE * self.mu
    }

    fn after(self, opponent: Self, score: f64) -> Self {
        let g = (1.0 + 3.0 * (opponent.phi / PI).powi(2)).sqrt().recip();
        let expected = (1.0 + (g * (opponent.mu - self.mu)).exp()).recip();
        let variance = (g * g * expected * (1.0 - expected)).recip();
        let delta = variance * g * (score - expected);
        let (spread, start) = (self.phi.powi(2) + variance, self.sigma.powi(2).ln());
        let slope = |x: f64| {
            x.exp() * (delta * delta - spread - x.exp()) / (2.0 * (spread + x.exp()).powi(2))
                - (x - start) / (TAU * TAU)
        };
        let (root, _) = (0..50).fold((start - 2.0, start + 2.0), |(low, high), _| {
            let middle = f64::midpoint(low, high);
            if slope(middle) > 0.0 { (middle, high) } else { (low, middle) }
        });
        let phi = ((self.phi.powi(2) + root.exp()).recip() + variance.recip()).sqrt().recip();
        Self { mu: self.mu + phi * phi * g * (score - expected), phi, sigma: (root / 2.0).exp() }
    }
}

#[derive(Clone, Debug)]
enum Event {
    /// It `lapses` if it restores a void game, and one of its players is forgotten first.
    Result {
        game: u64,
        names: [String; 2],
        white_score: f64,
        lapses: bool,
    },
    /// The game keeps its place in the order.
    Correct {
        game: u64,
        white_score: f64,
    },
    Void(u64),
    Forget(String),
}

/// One player's part in a rated game.
#[derive(Clone, Debug)]
struct Entry {
    seat: Seat,
    name: String,
    score: f64,
    opponent: Rating,
    after: Rating,
}

/// Oldest first.
#[derive(Clone, Debug, Default)]
struct History(Vec<Entry>);

impl History {
    fn rating(&self, name: &str) -> Rating {
        self.0.iter().rfind(|entry| entry.name == name).map_or(NEWCOMER, |entry| entry.after)
    }

    /// Adds one game's entries, and rates them.
    fn add(&mut self, entries: &[Entry]) {
        let rated = Vec::from_iter(entries.iter().map(|own| {
            let other = entries.iter().find(|other| other.seat != own.seat);
            let opponent = other.map_or(own.opponent, |other| self.rating(&other.name));
            let after = self.rating(&own.name).after(opponent, own.score);
            Entry { opponent, after, ..own.clone() }
        }));
        self.0.extend(rated);
    }

    /// Rates the game, and all after it, again once `change` has had their entries.
    fn revise(&mut self, game: u64, change: impl FnOnce(&mut Vec<Entry>)) {
        let first = self.0.iter().position(|entry| entry.seat.0 == game);
        let mut since = self.0.split_off(first.unwrap_or(self.0.len()));
        change(&mut since);
        since.chunk_by(|a, b| a.seat.0 == b.seat.0).for_each(|entries| self.add(entries));
    }

    fn with(mut self, event: &Event) -> Self {
        match event {
            Event::Result { game, names, white_score, .. } => {
                let entries = [(0, *white_score), (1, 1.0 - white_score)].map(|(side, score)| {
                    let (seat, name) = ((*game, side), names[side].clone());
                    Entry { seat, name, score, opponent: NEWCOMER, after: NEWCOMER }
                });
                self.add(&entries);
            }
            &Event::Correct { game, white_score } => self.revise(game, |since| {
                for entry in since.iter_mut().filter(|it| it.seat.0 == game) {
                    entry.score = [white_score, 1.0 - white_score][entry.seat.1];
                }
            }),
            &Event::Void(game) => self.revise(game, |since| since.retain(|it| it.seat.0 != game)),
            Event::Forget(name) => {
                // Their games still count for others, under a name that nobody comes back to.
                let mut theirs = self.0.iter_mut().filter(|entry| entry.name == *name).peekable();
                let former = format!("{FORMER} {:?}", theirs.peek().map(|entry| entry.seat));
                theirs.for_each(|entry| entry.name.clone_from(&former));
            }
        }
        self
    }

    /// Events between two kills race each other, so any order of them may be the true one.
    fn reaching(&self, stored: &BTreeMap<Seat, (f64, bool)>, events: &[Event]) -> Option<Self> {
        if events.is_empty() {
            let agrees = |entry: &Entry| {
                stored.get(&entry.seat).is_some_and(|&(points, is_former)| {
                    (points - entry.after.points()).abs() < 0.01
                        && is_former == entry.name.starts_with(FORMER)
                })
            };
            return (self.0.len() == stored.len() && self.0.iter().all(agrees))
                .then(|| self.clone());
        }
        (0..events.len()).find_map(|first| {
            let mut rest = events.to_vec();
            let event = rest.remove(first);
            if matches!(event, Event::Forget(_)) {
                rest.retain(|later| !matches!(later, Event::Result { lapses: true, .. }));
            }
            self.clone().with(&event).reaching(stored, &rest)
        })
    }
}

#[derive(Default)]
pub(super) struct Ratings {
    history: History,
    /// As of the last check.
    records: BTreeMap<u64, Record>,
    finished: BTreeSet<u64>,
    pub(super) corrections: usize,
    pub(super) results: usize,
    pub(super) voids: usize,
    pub(super) erasures: usize,
}

impl Ratings {
    /// `leaver` is the one person who may have been forgotten since the last check.
    pub(super) fn check(
        &mut self,
        games: &Games,
        records: BTreeMap<u64, Record>,
        stored: BTreeMap<Seat, f64>,
        leaver: Option<&str>,
    ) -> Verdict {
        let (mut events, leaver) = (Vec::new(), leaver.unwrap_or(FORMER));
        for (&game, record) in &records {
            let counts = games[&game].is_rated && !games[&game].is_waived;
            let names_former = |record: &Record| record.names.iter().any(|name| name == FORMER);
            let was_over = self.finished.contains(&game);
            match (self.records.get(&game).and_then(|was| was.white_score), record.white_score) {
                (None, Some(_)) if was_over && names_former(&self.records[&game]) => {}
                (Some(was), Some(white_score)) if counts && was.total_cmp(&white_score).is_ne() => {
                    events.push(Event::Correct { game, white_score });
                    self.corrections += 1;
                }
                (None, Some(white_score)) if counts => {
                    let lapses = was_over && names_former(record);
                    let names = record.names.clone().map(|name| name.replace(FORMER, leaver));
                    events.push(Event::Result { game, names, white_score, lapses });
                    self.results += 1;
                }
                (Some(_), None) if counts => {
                    events.push(Event::Void(game));
                    self.voids += 1;
                }
                _ => {}
            }
        }
        let former_seats = |records: &BTreeMap<u64, Record>| {
            records.values().flat_map(|record| &record.names).filter(|name| *name == FORMER).count()
        };
        if former_seats(&records) > former_seats(&self.records) {
            events.push(Event::Forget(leaver.to_owned()));
            self.erasures += 1;
        }
        let is_former = |(game, side): Seat| records[&game].names[side] == FORMER;
        let stored =
            stored.into_iter().map(|(seat, points)| (seat, (points, is_former(seat)))).collect();
        self.history = self.history.reaching(&stored, &events).ok_or_else(|| {
            format!(
                "the ratings differ: no order of {events:?} takes {:?} to {stored:?}",
                self.history
            )
        })?;
        self.records = records;
        self.finished = games.keys().copied().filter(|game| games[game].is_over).collect();
        Ok(())
    }

    /// Each player's row on the leaderboard, from the rating on and without its `?`.
    pub(super) fn rows(&self) -> Vec<String> {
        let mut games = BTreeMap::<&str, usize>::new();
        self.history.0.iter().for_each(|entry| *games.entry(&entry.name).or_default() += 1);
        games.retain(|name, _| !name.starts_with(FORMER));
        let row = |(name, games)| {
            format!("**{}** {name} · {games} rated", self.history.rating(name).points().round())
        };
        games.into_iter().map(row).collect()
    }
}
