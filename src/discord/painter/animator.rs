//! Draws GIFs apart from the boards' pictures, and remembers which replays have posted theirs.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Semaphore;

use super::recent::Recent;
use crate::discord::keyed_lock::{KeyGuard, KeyedLock};
use crate::game::MessageId;
use crate::render::{self, Scene};

const REMEMBERED_FOR: Duration = Duration::from_secs(3600);

pub(in crate::discord) struct Animator {
    /// Not the painter's permits, so that no board waits for a GIF.
    drawing: Semaphore,
    posting: KeyedLock<MessageId>,
    posted: Recent<MessageId>,
}

impl Default for Animator {
    fn default() -> Self {
        Self {
            drawing: Semaphore::new(1),
            posting: KeyedLock::default(),
            posted: Recent::new(REMEMBERED_FOR),
        }
    }
}

impl Animator {
    /// One at a time, off the async threads. A failure or a panic is logged.
    pub(in crate::discord) async fn draw(&self, scenes: Vec<Scene>) -> Option<Arc<[u8]>> {
        let _permit = self.drawing.acquire().await;
        let drawn = tokio::task::spawn_blocking(move || render::gif(&scenes)).await;
        let drawn = drawn.map_err(|panic| panic.to_string());
        let drawn = drawn.and_then(|drawn| drawn.map_err(|error| error.to_string()));
        drawn.inspect_err(|error| tracing::error!(error, "cannot draw a GIF")).ok().map(Arc::from)
    }

    /// Waits for earlier presses on this replay; `None` if one of them posted.
    pub(in crate::discord) async fn turn_to_post(
        &self,
        replay: MessageId,
    ) -> Option<KeyGuard<'_, MessageId>> {
        let turn = self.posting.lock(replay).await;
        (!self.posted.contains(&replay)).then_some(turn)
    }

    pub(in crate::discord) fn remember_posted(&self, replay: MessageId) {
        self.posted.insert(replay);
    }
}
