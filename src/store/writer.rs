//! The one thread that writes. Writes that wait together share a transaction, and so one sync.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use rusqlite::config::DbConfig;
use rusqlite::{Connection, TransactionBehavior};
use tokio::sync::oneshot;

use super::connection::BUSY_TIMEOUT;
use super::{Result, StoreError, Tx};

/// A group takes no further write after this long, so that its first is not kept waiting.
const LONGEST_GROUP: Duration = Duration::from_millis(20);

pub(super) enum Job {
    Write(Write),
    /// Runs between two transactions.
    Alone(Box<dyn FnOnce(&mut Connection) + Send>),
    /// Ends the thread, and leaves the log as it is.
    Stop,
}

/// Dropping one, or its [`Reply`], tells the caller that it was interrupted.
pub(super) struct Write {
    needs_sync: bool,
    queued_at: Instant,
    run: Change,
}

/// Runs in the transaction, if one could begin, and says whether what it did is to be kept.
type Change = Box<dyn FnOnce(Result<&Tx<'_>>) -> (bool, Reply) + Send>;
/// Takes the commit's outcome, or `None` if the transaction was lost before that. Even a refusal
/// waits for it, as its reason may be an earlier write of the group.
type Reply = Box<dyn FnOnce(Option<Result<()>>)>;

impl Job {
    pub(super) fn write<T: Send + 'static, E: From<StoreError> + Send + 'static>(
        change: impl FnOnce(&Tx<'_>) -> Result<T, E> + Send + 'static,
        needs_sync: bool,
        caller: oneshot::Sender<Result<T, E>>,
    ) -> Self {
        let run: Change = Box::new(|tx| {
            let interrupted = || Err(StoreError::Interrupted.into());
            let outcome =
                catch_unwind(AssertUnwindSafe(|| change(tx?))).unwrap_or_else(|_| interrupted());
            let is_kept = outcome.is_ok();
            let reply: Reply = Box::new(move |committed| {
                // A caller who has gone needs no answer.
                drop(caller.send(match committed {
                    Some(committed) => committed.map_err(E::from).and(outcome),
                    None => outcome.and_then(|_| interrupted()),
                }));
            });
            (is_kept, reply)
        });
        Self::Write(Write { needs_sync, queued_at: Instant::now(), run })
    }
}

/// Runs the jobs in their order, until the store is closed or dropped.
pub(super) fn serve(mut connection: Connection, jobs: &Receiver<Job>) {
    let mut waiting = VecDeque::<Job>::new();
    while let Some(job) = waiting.pop_front().or_else(|| jobs.recv().ok()) {
        waiting.extend(jobs.try_iter());
        match job {
            Job::Write(first) => commit_group(&mut connection, first, &mut waiting),
            // A panic must not end everyone's writer.
            Job::Alone(work) => drop(catch_unwind(AssertUnwindSafe(|| work(&mut connection)))),
            Job::Stop => {
                // Someone may have replaced the file meanwhile, which `fold_log` checks first.
                let _ = connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true);
                return;
            }
        }
    }
}

/// Commits `first` with the writes that wait directly behind it.
fn commit_group(connection: &mut Connection, first: Write, waiting: &mut VecDeque<Job>) {
    let mut followers = waiting.iter().map_while(|job| match job {
        Job::Write(write) => Some(write),
        Job::Alone(_) | Job::Stop => None,
    });
    let needs_sync = first.needs_sync || followers.any(|write| write.needs_sync);
    let tx = match begin(connection, needs_sync, first.queued_at) {
        Ok(tx) => tx,
        Err(error) => {
            let (_, reply) = (first.run)(Err(error));
            return reply(None);
        }
    };
    let (began, mut next, mut done) = (Instant::now(), Some(first), Vec::<Reply>::new());
    while let Some(write) = next.take() {
        if let Err(error) = run_apart(&tx, write, &mut done) {
            // SQLite gives up the whole transaction when, for one, the disk is full.
            drop(tx);
            tracing::warn!(%error, writes = done.len(), "a transaction was rolled back");
            return done.into_iter().for_each(|reply| reply(None));
        }
        if began.elapsed() < LONGEST_GROUP {
            match waiting.pop_front() {
                Some(Job::Write(write)) => next = Some(write),
                Some(alone) => waiting.push_front(alone),
                None => {}
            }
        }
    }
    let committed = tx.0.commit();
    for reply in done {
        reply(Some(committed.as_ref().map_err(StoreError::from).copied()));
    }
}

/// Runs a write in a savepoint, so that its refusal or panic undoes nothing else.
fn run_apart(tx: &Tx<'_>, write: Write, done: &mut Vec<Reply>) -> Result<()> {
    tx.run("SAVEPOINT one_write", [])?;
    let (is_kept, reply) = (write.run)(Ok(tx));
    done.push(reply);
    if !is_kept {
        tx.run("ROLLBACK TO one_write", [])?;
    }
    tx.run("RELEASE one_write", [])
}

fn begin(connection: &mut Connection, needs_sync: bool, queued_at: Instant) -> Result<Tx<'_>> {
    // Time in the queue counts, or the tenth write behind a foreign lock would wait ten times over.
    connection.busy_timeout(BUSY_TIMEOUT.saturating_sub(queued_at.elapsed()))?;
    connection.pragma_update(None, "synchronous", if needs_sync { "FULL" } else { "NORMAL" })?;
    Ok(Tx(connection.transaction_with_behavior(TransactionBehavior::Immediate)?))
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    type Answer = oneshot::Receiver<Result<()>>;

    fn inserting(number: i64, then: fn(&Tx<'_>) -> Result<()>) -> (Job, Answer) {
        let (caller, answer) = oneshot::channel();
        let change = move |tx: &Tx<'_>| {
            tx.run("INSERT INTO numbers (number) VALUES (?)", [number])?;
            then(tx)
        };
        (Job::write(change, true, caller), answer)
    }

    /// Has all the writes wait at once. Gives which of them succeeded, and what was stored.
    fn together(writes: Vec<(Job, Answer)>) -> (Vec<bool>, Vec<i64>) {
        let folder = tempfile::tempdir().unwrap();
        let open = || Connection::open(folder.path().join("numbers.db")).unwrap();
        let connection = open();
        let schema = "PRAGMA foreign_keys = ON;
            CREATE TABLE numbers (number INTEGER PRIMARY KEY,
                other REFERENCES numbers DEFERRABLE INITIALLY DEFERRED)";
        connection.execute_batch(schema).unwrap();
        let (jobs, answers): (Vec<_>, Vec<_>) = writes.into_iter().unzip();
        let (sender, receiver) = mpsc::channel();
        jobs.into_iter().for_each(|job| sender.send(job).unwrap());
        drop(sender);

        serve(connection, &receiver);

        let succeeded = answers.into_iter().map(|mut answer| answer.try_recv().unwrap().is_ok());
        let stored = Tx(open().transaction().unwrap()).column("SELECT number FROM numbers", []);
        (succeeded.collect(), stored.unwrap())
    }

    #[test]
    fn a_refusal_or_a_panic_spoils_no_other_write() {
        let (succeeded, stored) = together(vec![
            inserting(1, |_| Ok(())),
            inserting(2, |_| Err(StoreError::NotOurs)),
            inserting(3, |_| panic!("planted")),
            inserting(4, |_| Ok(())),
        ]);

        assert_eq!((succeeded, stored), (vec![true, false, false, true], vec![1, 4]));
    }

    #[test]
    fn a_write_succeeds_exactly_if_it_is_stored_when_a_transaction_is_lost() {
        let ends_it: fn(&Tx<'_>) -> Result<()> = |tx| tx.run("ROLLBACK", []);
        let fails_the_commit: fn(&Tx<'_>) -> Result<()> =
            |tx| tx.run("UPDATE numbers SET other = 99", []);
        for mishap in [ends_it, fails_the_commit] {
            let fine = |number| inserting(number, |_| Ok(()));

            let (succeeded, stored) = together(vec![fine(0), inserting(1, mishap), fine(2)]);

            assert!(!succeeded[1]);
            assert_eq!(succeeded, [0, 1, 2].map(|number| stored.contains(&number)));
        }
    }
}
