//! Waiting before a request, so that a 429 is rare and one bucket's limit stalls no other.

use std::collections::HashMap;
use std::time::Duration;

use parking_lot::Mutex;
use reqwest::header::HeaderMap;
use serde_json::Value;
use tokio::time::{Instant, sleep_until, timeout_at};

use super::RestError;
use crate::discord::keyed::{KeyGuard, KeyedLock};

/// Discord allows the bot token 50 requests a second. This gives 40.
const BOT_TOKEN_GAP: Duration = Duration::from_millis(25);
const LONGEST_WAIT: Duration = Duration::from_secs(24 * 3600);
const UNSTATED_WAIT: Duration = Duration::from_secs(1);
const UNSTATED_BLOCK: Duration = Duration::from_secs(10);

#[derive(Default)]
pub(super) struct RateLimits {
    /// One request at a time per bucket: only its answer tells whether the next may follow.
    turns: KeyedLock<String>,
    pauses: Mutex<Pauses>,
}

#[derive(Default)]
struct Pauses {
    /// Exhausted buckets only.
    buckets: HashMap<String, Instant>,
    /// For the bot token.
    global: Option<Instant>,
    /// For every route, those of interactions too.
    blocked: Option<Instant>,
    next_bot_slot: Option<Instant>,
}

impl RateLimits {
    /// Returns when a request may go, or at once if that would be after `deadline`.
    pub(super) async fn wait(
        &self,
        bucket: &str,
        uses_bot_token: bool,
        deadline: Instant,
    ) -> Result<KeyGuard<'_, String>, RestError> {
        let turn = timeout_at(deadline, self.turns.lock(bucket.to_owned())).await;
        let turn = turn.map_err(|_| RestError::Limited(UNSTATED_WAIT))?;
        // A global pause can begin while we sleep.
        while let Some(until) = self.paused_until(bucket, uses_bot_token) {
            sleep_unless_past(until, deadline).await?;
        }
        if uses_bot_token {
            let slot = self.take_slot(deadline);
            sleep_unless_past(slot, deadline).await?;
            while let Some(until) = self.paused_until(bucket, true) {
                sleep_unless_past(until, deadline).await?;
            }
        }
        Ok(turn)
    }

    fn paused_until(&self, bucket: &str, uses_bot_token: bool) -> Option<Instant> {
        let pauses = self.pauses.lock();
        let until =
            pauses.buckets.get(bucket).copied().max(pauses.global.filter(|_| uses_bot_token));
        until.max(pauses.blocked).filter(|&until| until > Instant::now())
    }

    fn take_slot(&self, deadline: Instant) -> Instant {
        let (mut pauses, now) = (self.pauses.lock(), Instant::now());
        let slot = pauses.next_bot_slot.map_or(now, |next| next.max(now));
        if slot <= deadline {
            pauses.next_bot_slot = Some(slot + BOT_TOKEN_GAP);
        }
        slot
    }

    pub(super) fn learn(&self, bucket: &str, headers: &HeaderMap) {
        if number(headers, "x-ratelimit-remaining") == Some(0.0) {
            self.pause(bucket, seconds(number(headers, "x-ratelimit-reset-after")));
        }
    }

    /// Takes in a 429, and returns how long it asks us to wait.
    pub(super) fn obey(&self, bucket: &str, headers: &HeaderMap, body: &Value) -> Duration {
        if is_block(headers, body) {
            return self.block(number(headers, "retry-after"));
        }
        let wait = seconds(body["retry_after"].as_f64().or_else(|| number(headers, "retry-after")));
        let is_global = body["global"] == true || headers.contains_key("x-ratelimit-global");
        tracing::warn!(?wait, is_global, "rate limited");
        self.pause(bucket, wait);
        if is_global {
            let mut pauses = self.pauses.lock();
            pauses.global = pauses.global.max(Some(Instant::now() + wait));
        }
        wait
    }

    fn block(&self, stated: Option<f64>) -> Duration {
        let wait = stated.map_or(UNSTATED_BLOCK, |_| seconds(stated));
        let (mut pauses, now) = (self.pauses.lock(), Instant::now());
        // Requests that were under way meet the same block.
        if pauses.blocked.is_none_or(|until| until <= now) {
            tracing::error!(
                ?wait,
                "Cloudflare is blocking this IP address from Discord, so every request is paused; \
                 if it recurs, look for other programs that use Discord from this address"
            );
        }
        pauses.blocked = pauses.blocked.max(Some(now + wait));
        wait
    }

    fn pause(&self, bucket: &str, wait: Duration) {
        let (mut pauses, now) = (self.pauses.lock(), Instant::now());
        pauses.buckets.retain(|_, until| *until > now);
        let until = pauses.buckets.entry(bucket.to_owned()).or_insert(now);
        *until = (*until).max(now + wait);
    }
}

/// Whether a 429 is Cloudflare's, which is a web page. Discord's own limits describe themselves.
pub(super) fn is_block(headers: &HeaderMap, body: &Value) -> bool {
    let has_limit_header = headers.keys().any(|name| name.as_str().starts_with("x-ratelimit-"));
    body["retry_after"].is_null() && !has_limit_header
}

async fn sleep_unless_past(until: Instant, deadline: Instant) -> Result<(), RestError> {
    let now = Instant::now();
    if until > deadline.max(now) {
        return Err(RestError::Limited(until - now));
    }
    if until > now {
        sleep_until(until).await;
    }
    Ok(())
}

fn number(headers: &HeaderMap, name: &str) -> Option<f64> {
    headers.get(name)?.to_str().ok()?.parse().ok()
}

fn seconds(stated: Option<f64>) -> Duration {
    let wait = stated.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    wait.unwrap_or(UNSTATED_WAIT).min(LONGEST_WAIT)
}
