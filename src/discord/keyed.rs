//! A lock and a set whose keys take memory only while they matter.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::Arc;
use std::time::Instant;

use hashlink::LinkedHashMap;
use parking_lot::Mutex;
use tokio::sync::{Mutex as AsyncMutex, OwnedMutexGuard};

/// One fair async lock per key.
pub(crate) struct KeyedLock<K>(Mutex<HashMap<K, Arc<AsyncMutex<()>>>>);

pub(crate) struct KeyGuard<'a, K: Eq + Hash> {
    locks: &'a KeyedLock<K>,
    key: K,
    held: Option<OwnedMutexGuard<()>>,
}

impl<K> Default for KeyedLock<K> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Clone + Eq + Hash> KeyedLock<K> {
    pub(crate) async fn lock(&self, key: K) -> KeyGuard<'_, K> {
        // Made first, so that a waiter which is dropped cleans up too.
        let mut guard = KeyGuard { locks: self, key: key.clone(), held: None };
        let lock = Arc::clone(self.0.lock().entry(key).or_default());
        guard.held = Some(lock.lock_owned().await);
        guard
    }
}

impl<K: Eq + Hash> Drop for KeyGuard<'_, K> {
    fn drop(&mut self) {
        self.held = None;
        let mut locks = self.locks.0.lock();
        if locks.get(&self.key).is_some_and(|lock| Arc::strong_count(lock) == 1) {
            locks.remove(&self.key);
        }
    }
}

/// A set that forgets each key after `SECONDS`.
pub(crate) struct Recent<K, const SECONDS: u64>(Mutex<LinkedHashMap<K, Instant>>);

impl<K, const SECONDS: u64> Default for Recent<K, SECONDS> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Eq + Hash, const SECONDS: u64> Recent<K, SECONDS> {
    pub(crate) fn insert(&self, key: K) {
        self.claim(key);
    }

    /// Inserts the key, and is false if it was there already.
    pub(crate) fn claim(&self, key: K) -> bool {
        let mut keys = self.0.lock();
        while keys.front().is_some_and(|(_, at)| at.elapsed().as_secs() >= SECONDS) {
            keys.pop_front();
        }
        keys.insert(key, Instant::now()).is_none()
    }

    pub(crate) fn remove(&self, key: &K) {
        self.0.lock().remove(key);
    }

    pub(crate) fn contains(&self, key: &K) -> bool {
        self.0.lock().get(key).is_some_and(|at| at.elapsed().as_secs() < SECONDS)
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn a_key_excludes_only_itself_and_leaves_nothing_behind() {
        let locks = KeyedLock::default();
        let first = locks.lock(1).await;

        assert!(locks.lock(1).now_or_never().is_none());
        assert!(locks.lock(2).now_or_never().is_some());
        drop(first);
        assert!(locks.0.lock().is_empty());
    }
}
