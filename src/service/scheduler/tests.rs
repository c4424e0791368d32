use std::collections::HashSet;

use futures_util::FutureExt;

use super::*;
use crate::game::{ChannelId, GuildId, Place, UserId};

/// Jobs with a name, which take one turn for each move.
type Jobs = Queue<(u64, usize)>;

/// Server 0 stands for a DM.
fn push(queue: &mut Jobs, name: u64, (server, person): (u64, u64), moves: usize) -> bool {
    let owner = Owner { server: (server > 0).then_some(GuildId(server)), person: UserId(person) };
    queue.push(owner, moves, (name, moves)).is_ok()
}

/// Jobs named 0, 1, 2 and so on.
fn queue_of(owners: impl IntoIterator<Item = (u64, u64)>, moves: usize) -> Jobs {
    let mut queue = Queue::new();
    (0..).zip(owners).for_each(|(name, owner)| assert!(push(&mut queue, name, owner, moves)));
    queue
}

/// The names of the jobs served in the next turns.
fn turns(queue: &mut Jobs, count: usize) -> Vec<u64> {
    let mut names = Vec::new();
    for _ in 0..count {
        queue.serve(|(name, left)| {
            names.push(*name);
            *left -= 1;
            if *left == 0 { Break(()) } else { Continue(()) }
        });
    }
    names
}

fn count(names: &[u64], name: u64) -> usize {
    names.iter().filter(|&&it| it == name).count()
}

#[test]
fn a_short_job_has_seven_turns_in_eight_behind_any_long_ones_even_its_owners() {
    for (long, head_start) in [(1, 790), (6, 0), (6, 100), (128, 100)] {
        for owner in [(1, 0), (1, 999), (99, 999), (0, 0)] {
            let moves = if head_start == 0 { 127 } else { 800 };
            let mut queue = queue_of((0..long).map(|person| (1 + person % 4, person)), moves);
            turns(&mut queue, head_start);
            assert!(push(&mut queue, 999, owner, 60));
            assert_eq!(count(&turns(&mut queue, 69), 999), 60);
        }
    }
}

#[test]
fn servers_go_round_then_people_and_each_person_has_their_oldest_job_served() {
    let mut queue = queue_of([(1, 1), (1, 1), (1, 2), (2, 3)], 800);
    assert_eq!(turns(&mut queue, 8), [0, 3, 2, 3, 0, 3, 2, 3]);
}

#[test]
fn people_in_dms_do_not_share_one_turn() {
    assert_eq!(turns(&mut queue_of([(0, 1), (0, 2), (1, 3)], 800), 6), [0, 1, 2, 0, 1, 2]);
}

#[test]
fn an_endless_stream_of_short_jobs_starves_nobody() {
    let mut queue = queue_of((0..10).map(|person| (1 + person % 2, person)), 600);
    push(&mut queue, 10, (1, 0), 200);
    push(&mut queue, 11, (1, 0), 100);
    let mut served = Vec::new();
    for newcomer in 0..8 * 6300 {
        push(&mut queue, 999, (1 + newcomer % 3, newcomer % 7), 1);
        served.extend(turns(&mut queue, 1));
    }
    assert!((0..10).all(|name| count(&served, name) == 600));
    assert_eq!([10, 11].map(|name| count(&served, name)), [200, 100]);
}

#[test]
fn few_jobs_are_begun_at_once_and_no_server_has_all_the_places() {
    let begun = |queue: &mut Jobs| HashSet::<u64>::from_iter(turns(queue, 100));
    assert_eq!(begun(&mut queue_of((1..20).map(|it| (it, it)), 800)).len(), 6);

    assert_eq!(begun(&mut queue_of((1..7).map(|server| (server, 1)), 800)).len(), 1);

    let mut queue = queue_of((0..20).map(|person| (1, person)), 800);
    assert_eq!(begun(&mut queue).len(), 3);
    push(&mut queue, 999, (2, 999), 800);
    assert_eq!(count(&turns(&mut queue, 10), 999), 5);
}

#[test]
fn a_person_a_server_and_the_whole_queue_each_have_a_limit() {
    let admitted = |owner: fn(u64) -> (u64, u64)| {
        let mut queue = Queue::new();
        (1..500).filter(|&name| push(&mut queue, name, owner(name), 800)).count()
    };
    assert_eq!([admitted(|n| (n, 1)), admitted(|n| (1, n)), admitted(|n| (n, n))], [8, 32, 128]);
}

fn run(
    scheduler: &Scheduler,
    step: impl FnMut() -> ControlFlow<u8> + Send + 'static,
) -> impl Future<Output = Result<u8, Unfinished>> {
    let place = Place { guild: None, channel: ChannelId(1) };
    let asker = Viewpoint { user: UserId(1), place, parent: None };
    scheduler.run(asker, 1, watch::Sender::new(None), || step)
}

#[tokio::test]
async fn a_job_that_panics_or_is_abandoned_holds_up_no_other() {
    let scheduler = Scheduler::default();
    assert_eq!(run(&scheduler, || panic!("planted")).await, Err(Unfinished::Interrupted));
    assert_eq!(run(&scheduler, || Continue(())).now_or_never(), None);
    assert_eq!(run(&scheduler, || Break(7)).await, Ok(7));
}

#[tokio::test]
async fn a_job_too_many_is_refused_and_a_stop_ends_the_rest() {
    let scheduler = Scheduler::default();
    let mut endless = Vec::from_iter((0..8).map(|_| Box::pin(run(&scheduler, || Continue(())))));
    endless.iter_mut().for_each(|job| assert_eq!(job.now_or_never(), None));
    assert_eq!(run(&scheduler, || Break(7)).await, Err(Unfinished::Crowded));

    scheduler.stop();
    for job in endless {
        assert_eq!(job.await, Err(Unfinished::Interrupted));
    }
    assert_eq!(run(&scheduler, || Break(7)).await, Err(Unfinished::Interrupted));
}
