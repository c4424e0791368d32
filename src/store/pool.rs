//! The writer's thread and the readers' connections, behind async methods.

use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};
use std::thread::JoinHandle;

use parking_lot::Mutex;
use rusqlite::Connection;
use tokio::sync::{Semaphore, oneshot};

use super::connection::{fold_log, reader};
use super::files::BotLock;
use super::writer::{Job, serve};
use super::{Result, StoreError, Tx, open};

const READERS: usize = 4;

#[derive(Clone)]
pub(crate) struct Store {
    writer: mpsc::Sender<Job>,
    writing: Arc<Mutex<Option<JoinHandle<()>>>>,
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
        let connection = open::writer(path)?;
        let (writer, jobs) = mpsc::channel::<Job>();
        let thread = std::thread::Builder::new().name("store".into());
        let writing = Arc::new(Mutex::new(Some(thread.spawn(move || serve(connection, &jobs))?)));

        let readers = Arc::new(Readers { path: path.to_owned(), idle: Mutex::default() });
        Ok(Self { writer, writing, readers, reading: Arc::new(Semaphore::new(READERS)) })
    }

    pub(super) fn path(&self) -> &Path {
        &self.readers.path
    }

    /// Finishes the writes that are queued, and closes every connection that is not in use.
    fn close(&self) {
        self.readers.idle.lock().clear();
        // Either fails only if the writer has ended already.
        drop(self.writer.send(Job::Stop));
        drop(self.writing.lock().take().map(JoinHandle::join));
    }

    /// Runs `change` whole or not at all, and it is on disk when this returns `Ok`.
    /// Dropping the future does not cancel the write.
    pub(crate) async fn write<T: Send + 'static, E: From<StoreError> + Send + 'static>(
        &self,
        change: impl FnOnce(&Tx<'_>) -> Result<T, E> + Send + 'static,
    ) -> Result<T, E> {
        self.submit(|reply| Job::write(change, true, reply)).await
    }

    /// A write without the wait for the disk, for bookkeeping that a power cut may lose.
    pub(crate) async fn write_unsynced<T: Send + 'static>(
        &self,
        change: impl FnOnce(&Tx<'_>) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.submit(|reply| Job::write(change, false, reply)).await
    }

    async fn submit<T, E: From<StoreError>>(
        &self,
        job: impl FnOnce(oneshot::Sender<Result<T, E>>) -> Job,
    ) -> Result<T, E> {
        let (reply, outcome) = oneshot::channel();
        self.writer.send(job(reply)).map_err(|_| StoreError::Interrupted)?;
        outcome.await.map_err(|_| StoreError::Interrupted)?
    }

    /// Runs `work` in its turn among the writes, outside any transaction.
    pub(super) async fn on_writer<T: Send + 'static, E: From<StoreError> + Send + 'static>(
        &self,
        work: impl FnOnce(&mut Connection) -> Result<T, E> + Send + 'static,
    ) -> Result<T, E> {
        self.submit(|reply| Job::Alone(Box::new(|connection| drop(reply.send(work(connection))))))
            .await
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
            let spare = readers.idle.lock().pop();
            let mut connection = spare.map_or_else(|| reader(&readers.path), Ok)?;
            let value = query(&Tx(connection.transaction()?));
            readers.idle.lock().push(connection);
            value
        });
        task.await.map_err(|_| StoreError::Interrupted)?
    }
}

/// The bot's hold on the database, from taking the lock to leaving one complete file behind.
/// Dropping it closes the store.
pub(crate) struct Lease {
    lock: Arc<BotLock>,
    store: Option<Store>,
}

impl Lease {
    pub(crate) fn take(database: &Path) -> Result<Self> {
        let lock = Arc::new(BotLock::take(database)?);
        lock.clear_draft();
        Ok(Self { lock, store: None })
    }

    /// Creates or migrates the file. A migration is one transaction, so the caller may give up waiting.
    pub(crate) async fn open(&mut self) -> Result<Store> {
        // An abandoned thread writes on until the process ends, and must keep other bots out.
        let lock = Arc::clone(&self.lock);
        let opening = tokio::task::spawn_blocking(move || Store::open(lock.files().main()));
        let store = opening.await.map_err(|_| StoreError::Interrupted)??;
        Ok(self.store.insert(store).clone())
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        self.lock.clear_draft();
        let Some(store) = &self.store else { return };
        store.close();
        if let Err(error) = fold_log(self.lock.files()) {
            tracing::warn!(%error, "the -wal file stays, and the database is incomplete without it");
        }
    }
}
