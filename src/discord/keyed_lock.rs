//! One fair async lock per key, which takes memory only while it is held or awaited.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, PoisonError};

use tokio::sync::{Mutex as AsyncMutex, OwnedMutexGuard};

pub(super) struct KeyedLock<K>(Mutex<HashMap<K, Arc<AsyncMutex<()>>>>);

pub(super) struct KeyGuard<'a, K: Eq + Hash> {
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
    pub(super) async fn lock(&self, key: K) -> KeyGuard<'_, K> {
        // Made first, so that a waiter which is dropped cleans up too.
        let mut guard = KeyGuard { locks: self, key: key.clone(), held: None };
        let lock = Arc::clone(
            self.0.lock().unwrap_or_else(PoisonError::into_inner).entry(key).or_default(),
        );
        guard.held = Some(lock.lock_owned().await);
        guard
    }
}

impl<K: Eq + Hash> Drop for KeyGuard<'_, K> {
    fn drop(&mut self) {
        self.held = None;
        let mut locks = self.locks.0.lock().unwrap_or_else(PoisonError::into_inner);
        if locks.get(&self.key).is_some_and(|lock| Arc::strong_count(lock) == 1) {
            locks.remove(&self.key);
        }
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
        assert!(locks.0.lock().unwrap().is_empty());
    }
}
