//! Counts the follow-ups that the painter sends on boards' tokens.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::game::Time;
use crate::service::now;
use crate::store::Token;

/// Without the bot an interaction has five follow-ups, and its own handler may use two.
const MOST: u8 = 3;

#[derive(Default)]
pub(super) struct Loans(Mutex<HashMap<String, (Time, u8)>>);

impl Loans {
    fn counts(&self) -> MutexGuard<'_, HashMap<String, (Time, u8)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn has_room(&self, token: &Token) -> bool {
        self.counts().get(&token.secret).is_none_or(|&(_, used)| used < MOST)
    }

    pub(super) fn count(&self, token: &Token) {
        let (mut counts, now) = (self.counts(), now());
        counts.retain(|_, (expires_at, _)| *expires_at > now);
        counts.entry(token.secret.clone()).or_insert((token.expires_at, 0)).1 += 1;
    }
}
