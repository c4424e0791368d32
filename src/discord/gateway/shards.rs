//! Which shards are connected, and the mending of those that serenity leaves in a bad way.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use serenity::all::{Client, ShardId, ShardManager, ShardRunnerMessage};
use tokio::sync::OwnedMutexGuard;

use super::backoff::{Backoff, LONGEST_OUTAGE};
use super::pulse::Pulse;
use crate::discord::StartError;
use crate::metrics::{self, Trouble};
use crate::service::{Reach, Service};

/// serenity starts shards this far apart.
const START_INTERVAL: Duration = Duration::from_secs(5);
/// More turns between two inspections than any traffic causes: the task is polling a dead socket.
const SPINNING: u32 = 1000;
const ENDS_SESSION: u16 = 1000;
const KEEPS_SESSION: u16 = 4000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum News {
    Connected,
    Event {
        opens_session: bool,
    },
    /// A heartbeat was answered.
    Acknowledged,
    /// A close code that serenity does not answer by reconnecting, or does not know.
    Closed(u16),
    /// About to open a new socket for the same session.
    Resuming,
    /// About to ask for a new session.
    Restarting,
    /// The shard's task has ended.
    Stopped,
    /// The shard's task has gone round its loop once more.
    Turned,
}

pub(super) struct Shards {
    service: Arc<Service>,
    manager: Arc<ShardManager>,
    /// serenity locks this to open any socket, so holding it is how we make serenity wait.
    address: Arc<tokio::sync::Mutex<String>>,
    longest_outage: Duration,
    state: Mutex<State>,
}

struct State {
    shards: Vec<Shard>,
    held_address: Option<OwnedMutexGuard<String>>,
    paused_until: Instant,
    is_ending: bool,
    failure: Option<StartError>,
}

struct Shard {
    down_since: Option<Instant>,
    /// Its connections (true) and disconnections since the last inspection.
    unlogged: Vec<bool>,
    turns: u32,
    /// serenity will start a new task by itself.
    is_restarting: bool,
    /// Its task has ended, and serenity will start no other.
    is_stalled: bool,
    sessions: Backoff,
    resumes: Backoff,
    pulse: Pulse,
    /// As of the last inspection.
    was_silent: bool,
}

impl Shards {
    pub(super) fn new(client: &Client, count: u32, service: Arc<Service>) -> Self {
        let (now, uptime) = (Instant::now(), service.moment().uptime);
        let shard = |_| Shard {
            down_since: Some(now),
            unlogged: Vec::new(),
            turns: 0,
            is_restarting: false,
            is_stalled: false,
            sessions: Backoff::for_sessions(),
            resumes: Backoff::for_resumes(),
            pulse: Pulse::new(uptime, now),
            was_silent: false,
        };
        Self {
            service,
            manager: Arc::clone(&client.shard_manager),
            address: Arc::clone(&client.ws_url),
            longest_outage: crate::hooks::longest_outage()
                .unwrap_or(LONGEST_OUTAGE + START_INTERVAL * (count - 1)),
            state: Mutex::new(State {
                shards: (0..count).map(shard).collect(),
                held_address: None,
                paused_until: now,
                is_ending: false,
                failure: None,
            }),
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Runs inside the shard's own task, before serenity acts, and even while that task spins.
    /// This is in the midst of a tracing event, so the logging is left to `inspect`.
    pub(super) fn hear(&self, id: u32, news: News) {
        let (state, now) = (&mut *self.state(), Instant::now());
        let Some(shard) = state.shards.get_mut(id as usize) else { return };
        let mut pause = Duration::ZERO;
        match news {
            News::Turned => {
                shard.turns = shard.turns.saturating_add(1);
                if shard.turns < SPINNING || !self.hang_up(id) {
                    return;
                }
                shard.turns = 0;
            }
            News::Event { opens_session } => {
                shard.pulse.count_event(opens_session);
                shard.pulse.hear(self.service.moment().uptime, now);
                return self.report(state);
            }
            News::Acknowledged => {
                shard.pulse.hear(self.service.moment().uptime, now);
                return self.report(state);
            }

            News::Connected => {
                shard.pulse.hear(self.service.moment().uptime, now);
                shard.down_since = None;
                shard.unlogged.push(true);
            }
            News::Closed(code) => {
                if let Some(failure) = final_close(code) {
                    state.failure = Some(failure);
                    state.is_ending = true;
                }
            }
            News::Resuming => pause = shard.resumes.pause(now),
            News::Restarting => {
                shard.is_restarting = true;
                pause = shard.sessions.pause(now);
            }
            News::Stopped if shard.is_restarting => return shard.is_restarting = false,
            News::Stopped => {
                shard.is_stalled = true;
                pause = shard.sessions.pause(now);
            }
        }
        if news != News::Connected && shard.down_since.is_none() {
            shard.down_since = Some(now);
            shard.unlogged.push(false);
            metrics::count(Trouble::GatewayLost);
        }
        state.paused_until = state.paused_until.max(now + pause);
        self.enforce(state);
    }

    /// On a dead socket this fails, which ends the shard's task. On a live one it leads to a resume.
    fn hang_up(&self, id: u32) -> bool {
        self.send(id, || Some(ShardRunnerMessage::Close(KEEPS_SESSION, None)))
    }

    /// False if the shard's task is out of reach just now, and then `message` is not called.
    fn send(&self, id: u32, message: impl FnOnce() -> Option<ShardRunnerMessage>) -> bool {
        let Ok(runners) = self.manager.runners.try_lock() else { return false };
        let Some(runner) = runners.get(&ShardId(id)) else { return false };
        message().map(|message| runner.runner_tx.send_to_shard(message)).is_some()
    }

    /// Tells the timers whether players can reach the bot.
    fn report(&self, state: &State) {
        let (shards, now) = (state.shards.iter(), Instant::now());
        self.service.set_reach(Reach {
            is_connected: !state.is_ending
                && shards.clone().all(|shard| shard.down_since.is_none()),
            is_silent: shards.clone().any(|shard| shard.pulse.is_silent(now)),
            heard: shards.map(|shard| shard.pulse.heard).min().unwrap_or_default(),
        });
    }

    fn enforce(&self, state: &mut State) {
        self.report(state);

        if !state.is_ending && Instant::now() >= state.paused_until {
            state.held_address = None;
        } else if state.held_address.is_none() {
            state.held_address = Arc::clone(&self.address).try_lock_owned().ok();
        }
    }

    /// The shards that need starting again, or the reason to give up. To be called often.
    pub(super) fn inspect(&self) -> Result<Vec<u32>, StartError> {
        let state = &mut *self.state();
        self.enforce(state);
        if let Some(failure) = state.failure.take() {
            return Err(failure);
        }
        let pause = state.paused_until.saturating_duration_since(Instant::now());
        let mut stalled = Vec::new();
        for (id, shard) in (0..).zip(&mut state.shards) {
            if shard.down_since.is_some_and(|since| since.elapsed() > self.longest_outage) {
                return Err(StartError::Failed(format!(
                    "Shard {id} has had no connection to Discord's gateway for {}; check the network and start the bot again.",
                    humantime::format_duration(self.longest_outage)
                )));
            }
            for is_up in shard.unlogged.drain(..) {
                match is_up {
                    true => tracing::info!(shard = id, "connected"),
                    false => tracing::warn!(shard = id, ?pause, "disconnected"),
                }
            }
            let is_silent = shard.pulse.is_silent(Instant::now());
            if !std::mem::replace(&mut shard.was_silent, is_silent) && is_silent {
                tracing::warn!(shard = id, "the gateway is silent; clocks stand until it is heard");
            }
            if shard.down_since.is_none() {
                self.send(id, || {
                    let heartbeat = shard.pulse.ask(self.service.watch(), Instant::now())?;
                    Some(ShardRunnerMessage::Message(heartbeat.into()))
                });
            }
            shard.turns = 0;
            if std::mem::take(&mut shard.is_stalled) {
                stalled.push(id);
            }
        }
        Ok(stalled)
    }

    /// serenity's own shutdown takes five seconds a shard, and spins on a socket that has ended.
    pub(super) async fn close(&self) {
        {
            let state = &mut *self.state();
            state.is_ending = true;
            self.enforce(state);
        }
        for runner in self.manager.runners.lock().await.values() {
            runner.runner_tx.send_to_shard(ShardRunnerMessage::Close(ENDS_SESSION, None));
        }
    }

    pub(super) fn any_connected(&self) -> bool {
        self.state().shards.iter().any(|shard| shard.down_since.is_none())
    }
}

/// After these codes, Discord would answer every further try in the same way.
fn final_close(code: u16) -> Option<StartError> {
    let cause = match code {
        4004 => return Some(StartError::TokenRejected),
        4010 => "it refused the shard numbers; start the bot again to take its current count",
        4011 => "the bot needs more shards; start it again to take the current count",
        4012 => "it no longer serves this gateway version; upgrade morris-bot",
        4013 => "it found the intents invalid; upgrade morris-bot",
        4014 => "it did not allow the intents; check the Bot page of the Developer Portal",
        _ => return None,
    };
    Some(StartError::Failed(format!("Discord closed the gateway with code {code}: {cause}.")))
}
