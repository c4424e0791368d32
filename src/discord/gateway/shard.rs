//! What the watchdog knows of one shard.
//!
//! A socket can die without closing, and heartbeats show that only after up to 82 s. So the timers
//! have it probed, by asking for the bot's own member in one of the shard's servers.

use std::sync::Arc;
use std::time::{Duration, Instant};

use serenity::all::GuildId;

use crate::metrics::{self, Trouble};
use crate::service::{Link, UptimeClock};

/// An interaction that took longer could not be answered either.
const PROBE_PATIENCE: Duration = Duration::from_secs(3);
/// Keeps to half of the 120 frames a minute that Discord allows.
const PROBE_SPACING: Duration = Duration::from_secs(1);
/// serenity restarts a shard after two heartbeats without an answer, so this one's task has ended.
const LONGEST_SILENCE: Duration = Duration::from_secs(100);
/// A probe into a closed socket ends the shard's task too.
const LONGEST_SILENCE_AFTER_PROBE: Duration = Duration::from_secs(10);
const SPACING_UNTIL_ANSWERED: Duration = Duration::from_secs(60);

pub(super) struct Shard {
    id: u32,
    uptime: Arc<UptimeClock>,
    pub(super) down_since: Option<Instant>,
    /// Unless it is heard by then, the shard is started again.
    restart_at: Instant,
    /// serenity measures this anew at each acknowledged heartbeat.
    pub(super) latency: Option<Duration>,
    pub(super) resume_url: Option<String>,
    /// serenity could not parse READY, so its stage does not say that the shard is connected.
    pub(super) has_unread_ready: bool,
    /// A server for which a probe was answered.
    server: Option<GuildId>,
    /// A server to try while there is none. The bot need not be a member of it.
    pub(super) candidate: Option<GuildId>,
    probed_at: Option<Instant>,
    awaits_answer: bool,
}

impl Shard {
    pub(super) fn new(id: u32, uptime: Arc<UptimeClock>) -> Self {
        uptime.ledger().note_failure(Link::Shard(id));
        Self {
            id,
            uptime,
            down_since: Some(Instant::now()),
            restart_at: Instant::now() + LONGEST_SILENCE,
            latency: None,
            resume_url: None,
            has_unread_ready: false,
            server: None,
            candidate: None,
            probed_at: None,
            awaits_answer: false,
        }
    }

    fn link(&self) -> Link {
        Link::Shard(self.id)
    }

    pub(super) fn connect(&mut self) {
        if self.down_since.take().is_some() {
            self.hear();
            tracing::info!(shard = self.id, "connected");
        }
    }

    pub(super) fn disconnect(&mut self) {
        if self.down_since.is_none() {
            (self.down_since, self.awaits_answer) = (Some(Instant::now()), false);
            self.uptime.ledger().note_failure(self.link());
            metrics::count(Trouble::GatewayLost);
            tracing::warn!(shard = self.id, "disconnected");
        }
    }

    pub(super) fn needs_restart(&self) -> bool {
        self.down_since.is_none() && self.restart_at < Instant::now()
    }

    pub(super) fn hear(&mut self) {
        self.restart_at = Instant::now() + LONGEST_SILENCE;
        if self.down_since.is_none() {
            self.uptime.ledger().note_alive(self.link());
        }
    }

    pub(super) fn hear_answer(&mut self, server: GuildId) {
        (self.server, self.awaits_answer) = (Some(server), false);
        if self.down_since.is_none() {
            self.uptime.ledger().note_answer(self.link());
        }
    }

    /// Gives up a probe that is overdue, and returns the server to ask about if a new one is due.
    pub(super) fn next_probe(&mut self) -> Option<GuildId> {
        let waited = self.probed_at.map_or(Duration::MAX, |at| at.elapsed());
        if self.awaits_answer && waited > PROBE_PATIENCE {
            tracing::warn!(
                shard = self.id,
                "the gateway is silent; clocks stand until it is heard"
            );
            self.uptime.ledger().note_failure(self.link());
            self.restart_at = self.restart_at.min(Instant::now() + LONGEST_SILENCE_AFTER_PROBE);
            // It may also be that the bot has left that server.
            self.uptime.ledger().expect_no_answers(self.link());
            (self.candidate, self.awaits_answer) = (self.server.take(), false);
        }
        let server = match self.server {
            _ if self.down_since.is_some() || self.awaits_answer => None,
            None if waited >= SPACING_UNTIL_ANSWERED => self.candidate.take(),
            known => known.filter(|_| {
                waited >= PROBE_SPACING && self.uptime.ledger().needs_probe(self.link())
            }),
        }?;
        (self.probed_at, self.awaits_answer) = (Some(Instant::now()), self.server.is_some());
        Some(server)
    }
}
