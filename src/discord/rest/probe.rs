//! Tells the timers whether Discord answers, and asks it when they need to know.

use std::sync::Arc;
use std::time::Duration;

use reqwest::Method;
use tokio::time::{sleep, timeout};

use super::{HttpRequest, Rest};
use crate::service::{Link, UptimeClock};

/// Cheap, and unlike `/gateway` it is not served from a cache.
const PATH: &str = "/users/@me";
/// An interaction that took longer could not be answered either.
const PATIENCE: Duration = Duration::from_secs(3);
const SPACING: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(100);

impl Rest {
    /// Runs until dropped. From its start, the fate of every request is reported to `uptime`.
    pub(crate) async fn keep_probing(self: Arc<Self>, uptime: Arc<UptimeClock>) {
        let uptime = self.uptime.get_or_init(|| uptime);
        loop {
            sleep(TICK).await;
            if uptime.ledger().needs_probe(Link::Http) {
                let probe = HttpRequest::as_bot(Method::GET, PATH, PATIENCE);
                if !matches!(timeout(PATIENCE, self.attempt(&probe)).await, Ok(Ok(_))) {
                    self.report(false);
                }
                sleep(SPACING).await;
            }
        }
    }

    pub(super) fn report(&self, is_answered: bool) {
        match self.uptime.get() {
            Some(uptime) if is_answered => uptime.ledger().note_answer(Link::Http),
            Some(uptime) => uptime.ledger().note_failure(Link::Http),
            None => {}
        }
    }
}
