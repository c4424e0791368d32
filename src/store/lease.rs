//! The bot's hold on the database, from taking the lock to leaving one complete file behind.

use std::path::Path;
use std::sync::Arc;

use super::files::BotLock;
use super::log::fold_log;
use super::{Result, Store, StoreError};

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
