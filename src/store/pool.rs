//! The writer's thread and the readers' connections, behind async methods.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::time::Instant;

use rusqlite::{Connection, TransactionBehavior};
use tokio::sync::{Semaphore, oneshot};

use super::connection::{BUSY_TIMEOUT, reader};
use super::{Result, StoreError, Tx, open};

const READERS: usize = 4;

type Job = Box<dyn FnOnce(&mut Connection) + Send>;

pub(crate) struct Store {
    writer: mpsc::Sender<Job>,
    readers: Arc<Readers>,
    reading: Arc<Semaphore>,
}

struct Readers {
    path: PathBuf,
    idle: Mutex<Vec<Connection>>,
}

impl Store {
    /// Creates or migrates the file.
    pub(crate) fn open(path: &Path) -> Result<Self> {
        let mut connection = open::writer(path)?;
        let (writer, jobs) = mpsc::channel::<Job>();
        std::thread::Builder::new().name("store".into()).spawn(move || {
            for job in jobs {
                // A panic rolls its own transaction back, and must not end everyone's writer.
                let _ = catch_unwind(AssertUnwindSafe(|| job(&mut connection)));
            }
        })?;
        let readers = Arc::new(Readers { path: path.to_owned(), idle: Mutex::default() });
        Ok(Self { writer, readers, reading: Arc::new(Semaphore::new(READERS)) })
    }

    /// Runs `change` in one transaction, which is on disk when this returns `Ok`.
    /// Dropping the future does not cancel the write.
    pub(crate) async fn write<T: Send + 'static, E: From<StoreError> + Send + 'static>(
        &self,
        change: impl FnOnce(&Tx<'_>) -> Result<T, E> + Send + 'static,
    ) -> Result<T, E> {
        self.submit("FULL", change).await
    }

    /// A write without the wait for the disk, for bookkeeping that a power cut may lose.
    pub(crate) async fn write_unsynced<T: Send + 'static>(
        &self,
        change: impl FnOnce(&Tx<'_>) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.submit("NORMAL", change).await
    }

    async fn submit<T: Send + 'static, E: From<StoreError> + Send + 'static>(
        &self,
        synchronous: &'static str,
        change: impl FnOnce(&Tx<'_>) -> Result<T, E> + Send + 'static,
    ) -> Result<T, E> {
        let queued_at = Instant::now();
        self.on_writer(move |connection| {
            let tx = begin(connection, synchronous, queued_at)?;
            let value = change(&tx)?;
            tx.0.commit().map_err(StoreError::from)?;
            Ok(value)
        })
        .await
    }

    /// Runs `work` in its turn among the writes, outside any transaction.
    pub(super) async fn on_writer<T: Send + 'static, E: From<StoreError> + Send + 'static>(
        &self,
        work: impl FnOnce(&mut Connection) -> Result<T, E> + Send + 'static,
    ) -> Result<T, E> {
        let (reply, outcome) = oneshot::channel();
        let job = move |connection: &mut Connection| drop(reply.send(work(connection)));
        self.writer.send(Box::new(job)).map_err(|_| StoreError::Interrupted)?;
        outcome.await.map_err(|_| StoreError::Interrupted)?
    }

    /// Runs `query` on one consistent snapshot.
    pub(crate) async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Tx<'_>) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let permit = Arc::clone(&self.reading).acquire_owned().await;
        let readers = Arc::clone(&self.readers);
        let task = tokio::task::spawn_blocking(move || {
            let _permit = permit;
            let idle = || readers.idle.lock().unwrap_or_else(PoisonError::into_inner);
            let spare = idle().pop();
            let mut connection = spare.map_or_else(|| reader(&readers.path), Ok)?;
            let value = query(&Tx(connection.transaction()?));
            idle().push(connection);
            value
        });
        task.await.map_err(|_| StoreError::Interrupted)?
    }
}

fn begin<'a>(
    connection: &'a mut Connection,
    synchronous: &str,
    queued_at: Instant,
) -> Result<Tx<'a>> {
    // Time in the queue counts, or the tenth write behind a foreign lock would wait ten times over.
    connection.busy_timeout(BUSY_TIMEOUT.saturating_sub(queued_at.elapsed()))?;
    connection.pragma_update(None, "synchronous", synchronous)?;
    Ok(Tx(connection.transaction_with_behavior(TransactionBehavior::Immediate)?))
}
