//! Whose turn it is: by class, then round robin by person. Turns are counted, not timed.

use crate::game::UserId;

/// One turn in so many goes to the job that has waited longest, so that no class starves.
const TURNS_IN_A_ROUND: u64 = 8;
/// In each class, so that a person's long jobs never take the place of a short one.
const MOST_REQUESTS_OF_A_PERSON: usize = 8;
/// In each class of reviews and GIFs, which hold megabytes once they have begun.
const MOST_BEGUN: usize = 6;
/// In moves of both sides.
const SHORT_GAME: usize = 64;

/// The most urgent first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Class {
    /// Takes milliseconds, and so runs beside the other classes instead of waiting for a core.
    Instant,
    Advice,
    /// A computer's move that usually ends before its time limit.
    Search,
    /// A review or a GIF, a slice at a time.
    ShortGame,
    /// A computer's move that uses all its time.
    FullSearch,
    /// A review or a GIF, by how often the length of a short game doubles.
    LongGame(u32),
}

impl Class {
    /// For the review or the GIF of a game.
    pub(crate) fn of_game(moves: usize) -> Self {
        (moves / SHORT_GAME).checked_ilog2().map_or(Self::ShortGame, |it| Self::LongGame(it.min(3)))
    }

    fn is_sliced(self) -> bool {
        matches!(self, Self::ShortGame | Self::LongGame(_))
    }
}

struct Job<T> {
    id: u64,
    person: UserId,
    class: Class,
    /// When it arrived, or when its person last had a turn in its class.
    waiting_since: u64,
    has_begun: bool,
    is_running: bool,
    handle: T,
}

pub(super) struct Queue<T> {
    cores: usize,
    jobs: Vec<Job<T>>,
    /// Ticks at each arrival and at the end of each turn.
    clock: u64,
    turns: u64,
}

impl<T> Queue<T> {
    pub(super) fn new(cores: usize) -> Self {
        Self { cores, jobs: Vec::new(), clock: 0, turns: 0 }
    }

    pub(super) fn waiting(&self) -> usize {
        self.jobs.iter().filter(|job| !job.is_running).count()
    }

    /// The job's id, or `None` if its person has asked for too much. A computer's move is never
    /// refused, since the limit on a person's games bounds those.
    pub(super) fn push(&mut self, person: UserId, class: Class, handle: T) -> Option<u64> {
        let own = self.jobs.iter().filter(|job| (job.person, job.class) == (person, class));
        let is_request = class == Class::Advice || class.is_sliced();
        if is_request && own.count() >= MOST_REQUESTS_OF_A_PERSON {
            return None;
        }
        self.clock += 1;
        let (id, has_begun, is_running) = (self.clock, false, false);
        self.jobs.push(Job { id, person, class, waiting_since: id, has_begun, is_running, handle });
        Some(id)
    }

    /// Ends the job's turn if it has one, which sends its person to the back of its class.
    pub(super) fn end_turn(&mut self, id: u64) {
        let Some(job) = self.jobs.iter_mut().find(|job| job.id == id && job.is_running) else {
            return;
        };
        job.is_running = false;
        let served = (job.person, job.class);
        self.clock += 1;
        for job in self.jobs.iter_mut().filter(|job| (job.person, job.class) == served) {
            job.waiting_since = self.clock;
        }
    }

    pub(super) fn remove(&mut self, id: u64) {
        self.end_turn(id);
        self.jobs.retain(|job| job.id != id);
    }

    /// Gives a turn, if any job may have one now.
    pub(super) fn start_next(&mut self) -> Option<&T> {
        let id = self.next()?.id;
        let job = self.jobs.iter_mut().find(|job| job.id == id)?;
        (job.has_begun, job.is_running) = (true, true);
        self.turns += u64::from(job.class != Class::Instant);
        Some(&job.handle)
    }

    fn next(&self) -> Option<&Job<T>> {
        let begun = Vec::from_iter(self.jobs.iter().filter(|job| job.has_begun));
        let ready = self.jobs.iter().filter(|job| !job.is_running && self.has_room(job, &begun));
        let goes_by_class = !(self.turns + 1).is_multiple_of(TURNS_IN_A_ROUND);
        ready.min_by_key(|job| (goes_by_class.then_some(job.class), job.waiting_since, job.id))
    }

    /// A search that shared its core would be weaker, and a person who had two would hold others up.
    fn has_room(&self, job: &Job<T>, begun: &[&Job<T>]) -> bool {
        let is_instant = |it: &Job<T>| it.class == Class::Instant;
        let rivals =
            || begun.iter().filter(|it| it.is_running && is_instant(it) == is_instant(job));
        let peers = begun.iter().filter(|it| it.class == job.class);
        rivals().count() < self.cores
            && rivals().all(|it| it.person != job.person)
            && (job.has_begun || !job.class.is_sliced() || peers.count() < MOST_BEGUN)
    }
}
