//! A set that forgets each key after a while.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

pub(super) struct Recent<K> {
    span: Duration,
    keys: Mutex<HashMap<K, Instant>>,
}

impl<K: Eq + Hash> Recent<K> {
    pub(super) fn new(span: Duration) -> Self {
        Self { span, keys: Mutex::default() }
    }

    pub(super) fn insert(&self, key: K) {
        self.keys().insert(key, Instant::now());
    }

    pub(super) fn contains(&self, key: &K) -> bool {
        self.keys().contains_key(key)
    }

    fn keys(&self) -> MutexGuard<'_, HashMap<K, Instant>> {
        let mut keys = self.keys.lock().unwrap_or_else(PoisonError::into_inner);
        keys.retain(|_, at| at.elapsed() < self.span);
        keys
    }
}
