//! Jobs under way by key: so that none is started twice, or so that a newer one replaces an older.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::oneshot;

pub(crate) struct Busy<K>(Arc<Mutex<HashSet<K>>>);

/// Holds a key until dropped, by a panic too.
pub(crate) struct Claim<K: Eq + Hash> {
    keys: Arc<Mutex<HashSet<K>>>,
    key: K,
}

impl<K> Default for Busy<K> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<K: Copy + Eq + Hash> Busy<K> {
    pub(crate) fn claim(&self, key: K) -> Option<Claim<K>> {
        let is_new = self.0.lock().insert(key);
        is_new.then(|| Claim { keys: Arc::clone(&self.0), key })
    }
}

impl<K: Eq + Hash> Drop for Claim<K> {
    fn drop(&mut self) {
        self.keys.lock().remove(&self.key);
    }
}

#[derive(Default)]
pub(super) struct Newest<K>(Mutex<HashMap<K, oneshot::Sender<()>>>);

impl<K: Eq + Hash> Newest<K> {
    /// `None` if another job with this key began before this one ended, which drops it.
    pub(crate) async fn run<T>(&self, key: K, job: impl Future<Output = T>) -> Option<T> {
        let (sender, replaced) = oneshot::channel();
        self.0.lock().retain(|_, sender| !sender.is_closed());
        self.0.lock().insert(key, sender);
        tokio::select! {
            biased;
            _ = replaced => None,
            result = job => Some(result),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::future::{pending, ready};

    use super::*;

    #[tokio::test]
    async fn a_newer_job_replaces_only_the_one_with_its_key() {
        let (newest, (send, receive)) = (Newest::default(), oneshot::channel());
        let replaced = async {
            let result = newest.run(1, pending::<u8>()).await;
            send.send(()).map(|()| result)
        };

        let results =
            tokio::join!(biased; newest.run(2, receive), replaced, newest.run(1, ready(7)));

        assert_eq!(results, (Some(Ok(())), Ok(None), Some(7)));
    }
}
