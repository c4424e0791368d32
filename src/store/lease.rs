//! The bot's hold on the database, from taking the lock to leaving one complete file behind.

use std::path::Path;
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use tokio::sync::oneshot;

use super::files::BotLock;
use super::inspect::Inspection;
use super::log::fold_log;
use super::open::Interrupter;
use super::{Result, Store, StoreError};

/// How long a stop waits for an upgrade to roll back. It is one transaction, so it may be abandoned.
const PATIENCE: Duration = Duration::from_secs(1);

/// Dropping it closes the store, however far the start had come.
pub(crate) struct Lease {
    lock: Arc<BotLock>,
    interrupter: Arc<Interrupter>,
    opening: Option<JoinHandle<Opened>>,
}

enum Opened {
    Store(Store),
    Damaged,
    Failed,
}

impl Lease {
    pub(crate) fn take(database: &Path) -> Result<Self> {
        let lock = Arc::new(BotLock::take(database)?);
        lock.clear_draft();
        Ok(Self { lock, interrupter: Arc::default(), opening: None })
    }

    /// Creates or migrates the file, on a thread of its own so that the caller can give up waiting.
    pub(crate) async fn open(&mut self) -> Result<Store> {
        // An abandoned thread writes on until the process ends, and must keep other bots out.
        let (lock, interrupter) = (Arc::clone(&self.lock), Arc::clone(&self.interrupter));
        let (sender, outcome) = oneshot::channel();
        self.opening = Some(thread::Builder::new().spawn(move || {
            let store = Store::open_interruptibly(lock.files().main(), &interrupter);
            let opened = match &store {
                Ok(store) => Opened::Store(store.clone()),
                Err(StoreError::Damaged) => Opened::Damaged,
                Err(_) => Opened::Failed,
            };
            drop(sender.send(store));
            opened
        })?);
        outcome.await.map_err(|_| StoreError::Interrupted)?
    }

    fn end_opening(&mut self) -> Option<Opened> {
        let (opening, deadline) = (self.opening.take()?, Instant::now() + PATIENCE);
        while !opening.is_finished() {
            if Instant::now() >= deadline {
                return None;
            }
            self.interrupter.interrupt();
            thread::sleep(PATIENCE / 100);
        }
        opening.join().ok()
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        let opened = self.end_opening();
        self.lock.clear_draft();
        let files = self.lock.files();
        match opened {
            Some(Opened::Store(store)) => {
                store.close();
                if let Err(error) = fold_log(files) {
                    tracing::warn!(%error, "the -wal file stays, and the database is incomplete without it");
                }
            }
            Some(Opened::Damaged) => {}
            // A file that is not ours to write stays as it is, and the start's own error says why.
            Some(Opened::Failed) | None => {
                let _ = Inspection::of(files).map(drop).and_then(|()| fold_log(files));
            }
        }
    }
}
