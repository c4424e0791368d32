//! Whose turn it is. Turns are counted, not timed.
//!
//! Jobs fall into classes by the length of their game. The shortest class present has seven turns in
//! eight, and the longer ones share the eighth. Among those whose turn it may be, servers go round,
//! then the people of a server, and a person's oldest job is served.

use std::ops::ControlFlow;

use crate::game::{GuildId, UserId};

/// A game of fewer moves is in the first class. Each doubling is a further class, up to the last.
const SHORT: usize = 64;
const LAST_CLASS: u32 = 4;
const TURNS_IN_A_ROUND: u64 = 8;

/// Limits hold within a class, so that long jobs never take a short one's place.
const MOST_JOBS: usize = 128;
const MOST_JOBS_OF_A_SERVER: usize = 32;
const MOST_JOBS_OF_A_PERSON: usize = 8;
/// Only a job that has begun holds megabytes.
const MOST_BEGUN: usize = 6;
const MOST_BEGUN_OF_A_SERVER: usize = 3;

fn class(moves: usize) -> u32 {
    (moves / SHORT).checked_ilog2().map_or(0, |doublings| doublings + 1).min(LAST_CLASS)
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Owner {
    pub(super) server: Option<GuildId>,
    pub(super) person: UserId,
}

impl Owner {
    /// Outside servers, each person counts as one.
    fn shares_server(&self, other: &Self) -> bool {
        self.server == other.server && (self.server.is_some() || self.is_person(other))
    }

    fn is_person(&self, other: &Self) -> bool {
        self.person == other.person
    }
}

struct Entry<J> {
    owner: Owner,
    class: u32,
    arrived: u64,
    served: Option<u64>,
    job: J,
}

pub(super) struct Queue<J> {
    /// Oldest first.
    entries: Vec<Entry<J>>,
    /// Ticks at each arrival and each turn.
    clock: u64,
    turns: u64,
}

impl<J> Queue<J> {
    pub(super) fn new() -> Self {
        Self { entries: Vec::new(), clock: 0, turns: 0 }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub(super) fn retain(&mut self, keep: impl Fn(&J) -> bool) {
        self.entries.retain(|entry| keep(&entry.job));
    }

    /// Hands the job back if there is no room for it.
    pub(super) fn push(&mut self, owner: Owner, moves: usize, job: J) -> Result<(), J> {
        let class = class(moves);
        let peers = || self.entries.iter().filter(|it| it.class == class).map(|it| it.owner);
        if peers().count() >= MOST_JOBS
            || peers().filter(|it| it.shares_server(&owner)).count() >= MOST_JOBS_OF_A_SERVER
            || peers().filter(|it| it.is_person(&owner)).count() >= MOST_JOBS_OF_A_PERSON
        {
            return Err(job);
        }
        self.clock += 1;
        self.entries.push(Entry { owner, class, arrived: self.clock, served: None, job });
        Ok(())
    }

    /// Gives one turn. The job leaves the queue if `slice` breaks.
    pub(super) fn serve(&mut self, slice: impl FnOnce(&mut J) -> ControlFlow<()>) {
        self.turns += 1;
        self.clock += 1;
        let next = self.next().map(|entry| entry.arrived);
        let Some(index) = self.entries.iter().position(|it| Some(it.arrived) == next) else {
            return;
        };
        self.entries[index].served = Some(self.clock);
        if slice(&mut self.entries[index].job).is_break() {
            self.entries.remove(index);
        }
    }

    fn next(&self) -> Option<&Entry<J>> {
        let shortest = self.entries.iter().map(|it| it.class).min()?;
        let begun = Vec::from_iter(self.entries.iter().filter(|it| it.served.is_some()));
        let ready = self.entries.iter().filter(|it| it.served.is_some() || may_begin(it, &begun));
        let (short, long): (Vec<_>, Vec<_>) = ready.partition(|it| it.class == shortest);
        let is_long_turn = self.turns.is_multiple_of(TURNS_IN_A_ROUND) && !long.is_empty();
        let rivals = if is_long_turn { long } else { short };
        let server = longest_unserved(&rivals, Owner::shares_server)?;
        longest_unserved(&server, Owner::is_person)?.first().copied()
    }
}

fn may_begin<J>(entry: &Entry<J>, begun: &[&Entry<J>]) -> bool {
    let peers = || begun.iter().filter(|it| it.class == entry.class);
    peers().count() < MOST_BEGUN
        && !peers().any(|it| it.owner.is_person(&entry.owner))
        && peers().filter(|it| it.owner.shares_server(&entry.owner)).count()
            < MOST_BEGUN_OF_A_SERVER
}

/// The group that has waited longest since its last turn, or else since it came. Newcomers thus join
/// at the back, and no stream of them keeps anyone out.
fn longest_unserved<'a, J>(
    entries: &[&'a Entry<J>],
    together: fn(&Owner, &Owner) -> bool,
) -> Option<Vec<&'a Entry<J>>> {
    let group =
        |owner: Owner| entries.iter().copied().filter(move |it| together(&it.owner, &owner));
    let waiting_since =
        |it: &Entry<J>| group(it.owner).filter_map(|it| it.served).max().unwrap_or(it.arrived);
    let first = entries.iter().min_by_key(|it| waiting_since(it))?;
    Some(group(first.owner).collect())
}
