//! What an interaction does not tell about its server, learned from Discord and kept for a while.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::timeout;

use super::rest::{MISSING_ACCESS, Membership, Rest, RestError, UPLOADS_LIMITED};
use crate::game::{GuildId, Time};
use crate::service::now;
use crate::store::Access;

const TRUSTED_FOR: Duration = Duration::from_secs(600);
/// A person may be waiting for the answer.
const PATIENCE: Duration = Duration::from_millis(700);

pub(crate) struct Servers {
    rest: Arc<Rest>,
    known: Mutex<HashMap<GuildId, Known>>,
}

#[derive(Clone, Copy, Default)]
struct Known {
    membership: Option<Membership>,
    ask_again_at: Time,
    uploads_limited_until: Time,
}

impl Servers {
    pub(crate) fn new(rest: Arc<Rest>) -> Self {
        Self { rest, known: Mutex::default() }
    }

    fn known(&self, guild: Option<GuildId>) -> Known {
        guild.and_then(|guild| self.known.lock().get(&guild).copied()).unwrap_or_default()
    }

    /// Whether the server installed the commands alone, so that the bot's token reaches nothing.
    pub(crate) fn lacks_bot(&self, guild: Option<GuildId>) -> bool {
        self.known(guild).membership == Some(Membership::Absent)
    }

    /// What is left of the permissions that Discord claims.
    pub(crate) fn narrow(&self, guild: Option<GuildId>, claimed: Access) -> Access {
        let attach = claimed.attach && self.known(guild).uploads_limited_until <= now();
        match self.lacks_bot(guild) {
            true => Access { attach, channel_gone: claimed.channel_gone, ..Access::default() },
            false => Access { attach, ..claimed },
        }
    }

    pub(crate) async fn learn(&self, guild: Option<GuildId>, error: &RestError) {
        let (Some(guild), &RestError::Api { code, .. }) = (guild, error) else { return };
        if code == UPLOADS_LIMITED {
            self.known.lock().entry(guild).or_default().uploads_limited_until = now() + TRUSTED_FOR;
        } else if code == MISSING_ACCESS {
            // A hidden channel gives the same error, so the list of the bot's servers decides.
            self.ask_membership(guild).await;
        }
    }

    /// `None` if Discord does not say in time.
    pub(crate) async fn membership(&self, guild: GuildId) -> Option<Membership> {
        if self.known(Some(guild)).ask_again_at <= now() {
            self.ask_membership(guild).await;
        }
        self.known(Some(guild)).membership
    }

    /// An admin may have invited the bot since it was found missing.
    pub(crate) fn recheck_absence(self: &Arc<Self>, guild: Option<GuildId>) {
        if let Some(guild) = guild.filter(|_| self.lacks_bot(guild)) {
            let servers = Arc::clone(self);
            tokio::spawn(async move { servers.membership(guild).await });
        }
    }

    async fn ask_membership(&self, guild: GuildId) {
        if let Ok(Ok(membership)) = timeout(PATIENCE, self.rest.membership(guild)).await {
            let mut all = self.known.lock();
            let known = all.entry(guild).or_default();
            (known.membership, known.ask_again_at) = (Some(membership), now() + TRUSTED_FOR);
        }
    }
}
