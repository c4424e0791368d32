use std::collections::HashSet;
use std::ops::ControlFlow::Continue;
use std::sync::atomic::AtomicUsize;

use futures_util::FutureExt;
use tokio::sync::{mpsc, watch};

use super::Class::{Advice, FullSearch, Instant, LongGame, Search, ShortGame};
use super::*;

/// Each job's handle is its id: 1, 2, 3 and so on.
fn queue_of(cores: usize, jobs: impl IntoIterator<Item = (u64, Class)>) -> Queue<u64> {
    let mut queue = Queue::new(cores);
    for (id, (person, class)) in (1..).zip(jobs) {
        assert_eq!(queue.push(UserId(person), class, id), Some(id));
    }
    queue
}

fn start_all(queue: &mut Queue<u64>) -> Vec<u64> {
    std::iter::from_fn(|| queue.start_next().copied()).collect()
}

/// The jobs that have the next turns, if each turn ends with `end`.
fn turns(queue: &mut Queue<u64>, count: usize, end: fn(&mut Queue<u64>, u64)) -> Vec<u64> {
    let turn = |_| queue.start_next().copied().inspect(|&id| end(queue, id));
    (0..count).map_while(turn).collect()
}

#[test]
fn classes_go_by_urgency_and_the_people_in_one_take_turns() {
    let mut queue = queue_of(1, [(1, LongGame(0)), (2, FullSearch), (3, Search), (4, Advice)]);
    assert_eq!(turns(&mut queue, 9, Queue::remove), [4, 3, 2, 1]);

    let mut queue = queue_of(1, [1, 1, 1, 2, 2, 3].map(|person| (person, FullSearch)));
    assert_eq!(turns(&mut queue, 9, Queue::remove), [1, 4, 6, 2, 5, 3]);
}

#[test]
fn one_persons_flood_takes_one_core_and_leaves_the_other_free() {
    let flood = [[FullSearch; 8], [Advice; 8], [ShortGame; 8], [LongGame(3); 8]].concat();
    for class in [Advice, Search, ShortGame, FullSearch] {
        let mut queue = queue_of(2, flood.iter().map(|&class| (1, class)));
        assert_eq!(start_all(&mut queue).len(), 1);

        queue.push(UserId(2), class, 999);

        assert_eq!(start_all(&mut queue), [999]);
    }
}

#[test]
fn no_search_shares_a_core_but_an_instant_move_waits_for_none() {
    let mut queue = queue_of(2, (1..=5).map(|person| (person, FullSearch)));
    assert_eq!(start_all(&mut queue), [1, 2]);

    queue.push(UserId(1), Instant, 998);
    queue.push(UserId(9), Advice, 999);
    assert_eq!(start_all(&mut queue), [998]);

    queue.remove(1);
    assert_eq!(start_all(&mut queue), [999]);
}

#[test]
fn a_short_game_has_seven_turns_in_eight_and_the_long_ones_share_the_eighth() {
    let [short, long] = [60, 800].map(Class::of_game);
    let mut queue = queue_of(1, [(1, long), (2, long), (3, long), (1, short)]);

    let mut served = turns(&mut queue, 48, Queue::end_turn);

    served.retain(|&id| id != 4);
    assert_eq!(served, [1, 2, 3, 1, 2, 3]);
}

#[test]
fn few_reviews_and_gifs_are_begun_at_once_and_one_of_each_person() {
    let begun = |mut queue| HashSet::<u64>::from_iter(turns(&mut queue, 100, Queue::end_turn));
    assert_eq!(begun(queue_of(2, (1..20).map(|person| (person, ShortGame)))).len(), 6);
    assert_eq!(begun(queue_of(2, [(1, ShortGame); 8])).len(), 1);
}

#[test]
fn a_person_has_a_limit_on_requests_but_none_on_the_computers_moves() {
    let mut queue = Queue::new(1);
    let mut admitted = |person, class| {
        (0..25).filter(|&handle| queue.push(UserId(person), class, handle).is_some()).count()
    };
    assert_eq!([Advice, ShortGame, FullSearch].map(|class| admitted(1, class)), [8, 8, 25]);
    assert_eq!(admitted(2, Advice), 8);
}

const ADA: UserId = UserId(1);

#[tokio::test]
async fn a_job_that_panics_or_is_dropped_as_it_runs_holds_up_no_other() {
    let (scheduler, (running, mut runs)) = (Scheduler::new(), mpsc::unbounded_channel());
    let panicked = scheduler.run::<()>(ADA, Advice, |_| panic!("planted")).await;
    assert_eq!(panicked, Err(Refusal::Interrupted));

    let until_stopped = scheduler.run(ADA, Advice, move |stop| {
        running.send(()).unwrap();
        while !stop.load(Relaxed) {
            std::thread::yield_now();
        }
    });
    tokio::select! {
        _ = until_stopped => panic!("it was not stopped"),
        _ = runs.recv() => {}
    }

    assert_eq!(scheduler.run(ADA, Advice, |_| 7).await, Ok(7));
}

#[tokio::test]
async fn a_request_too_many_is_refused_and_a_stop_ends_the_rest() {
    let scheduler = Scheduler::new();
    let endless = |_| Box::pin(scheduler.run_slices::<()>(ADA, ShortGame, |_| Continue(())));
    let mut jobs = Vec::from_iter((0..8).map(endless));
    jobs.iter_mut().for_each(|job| assert_eq!(job.now_or_never(), None));
    assert_eq!(endless(8).await, Err(Refusal::QueueFull));

    scheduler.stopping.cancel();

    for job in jobs.into_iter().chain([endless(9)]) {
        assert_eq!(job.await, Err(Refusal::Interrupted));
    }
}

#[tokio::test]
async fn identical_requests_are_computed_once() {
    let (scheduler, memo) = (Scheduler::new(), Memo::<&str, usize, 4>::default());
    let computed = Arc::new(AtomicUsize::new(0));
    let ask = |person, key| {
        let computed = Arc::clone(&computed);
        let job = memo.job(key, move |_| Break(computed.fetch_add(1, Relaxed)));
        job.finish(&scheduler, UserId(person), Advice, watch::Sender::new(None))
    };

    assert_eq!(tokio::join!(ask(1, "d6"), ask(2, "d6")), (Ok(0), Ok(0)));
    assert_eq!((ask(3, "d6").await, ask(3, "f4").await), (Ok(0), Ok(1)));
}
