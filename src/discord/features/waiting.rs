//! When to tell someone how their GIF or review is getting on.

use std::time::Duration;

use tokio::sync::watch;

use crate::service::Progress;

/// A job that is done by then needs no word of progress.
const FIRST_PAUSE: Duration = Duration::from_millis(700);
/// From the end of one edit to the next, which keeps clear of Discord's limit on edits.
const PAUSE: Duration = Duration::from_millis(1500);

pub(super) struct Updates {
    progress: watch::Receiver<Progress>,
    shown: Option<Progress>,
}

impl Updates {
    /// The job counts as over once the sender is dropped.
    pub(super) fn channel() -> (watch::Sender<Progress>, Self) {
        let (sender, progress) = watch::channel(None);
        (sender, Self { progress, shown: None })
    }

    /// Waits until there is news to show. `None` as soon as the job is over.
    pub(super) async fn next(&mut self) -> Option<Progress> {
        loop {
            let pause = if self.shown.is_none() { FIRST_PAUSE } else { PAUSE };
            let over = async { while self.progress.changed().await.is_ok() {} };
            tokio::time::timeout(pause, over).await.err()?;
            let latest = *self.progress.borrow();
            if self.shown.replace(latest) != Some(latest) {
                return Some(latest);
            }
        }
    }
}
