//! Follows the shards, and gives up when they stay unconnected or start too many sessions.

use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use serenity::all::{
    ChunkGuildFilter, ConnectionStage, Event, GuildId, ShardId, ShardManager, ShardRunnerInfo,
};

use super::Connection;
use super::shard::Shard;
use crate::discord::app::{App, StartError};

const TICK: Duration = Duration::from_millis(100);
const LONGEST_OUTAGE: Duration = Duration::from_secs(5 * 60);
/// serenity starts shards this far apart.
const START_INTERVAL: Duration = Duration::from_secs(5);
const DAY: Duration = Duration::from_secs(24 * 3600);

pub(super) struct Watchdog {
    app: Arc<App>,
    /// The address that takes any session.
    url: String,
    allowed_starts: u64,
    longest_outage: Duration,
    shards: Mutex<Vec<Shard>>,
    session_starts: Mutex<Vec<Instant>>,
}

impl Watchdog {
    pub(super) fn new(app: &Arc<App>, connection: &Connection) -> Self {
        let shard = |id: u32| Shard::new(id, Arc::clone(&app.service.uptime));
        Self {
            app: Arc::clone(app),
            url: connection.url.clone(),
            allowed_starts: connection.allowed_starts,
            longest_outage: crate::hooks::longest_outage()
                .unwrap_or(LONGEST_OUTAGE + START_INTERVAL * (connection.shards - 1)),
            shards: Mutex::new((0..connection.shards).map(shard).collect()),
            session_starts: Mutex::default(),
        }
    }

    fn change(&self, id: ShardId, change: impl FnOnce(&mut Shard)) {
        self.shards.lock().get_mut(id.0 as usize).map(change);
    }

    /// Every change of stage means a break, of which a quick reconnection reports only the end.
    pub(super) fn note_stage(&self, id: ShardId, stage: ConnectionStage) {
        self.change(id, |shard| {
            shard.disconnect();
            if stage == ConnectionStage::Connected {
                shard.connect();
            }
        });
    }

    pub(super) fn note_event(&self, id: ShardId, event: &Event) {
        let is_unread_ready = matches!(event, Event::Unknown(event) if event.kind == "READY");
        if is_unread_ready || matches!(event, Event::Ready(_)) {
            self.session_starts.lock().push(Instant::now());
        }
        self.change(id, |shard| {
            shard.hear();
            match event {
                Event::Ready(event) => {
                    shard.has_unread_ready = false;
                    shard.resume_url = Some(event.ready.resume_gateway_url.clone());
                    shard.candidate = event.ready.guilds.first().map(|server| server.id);
                }
                Event::GuildMembersChunk(answer) => shard.hear_answer(answer.guild_id),
                _ if is_unread_ready => {
                    shard.has_unread_ready = true;
                    tracing::warn!(
                        "READY could not be read; this session works, but cannot be resumed"
                    );
                    shard.connect();
                }
                _ => {}
            }
        });
    }

    pub(super) fn note_interaction(&self, id: ShardId, server: Option<GuildId>) {
        self.app.service.uptime.ledger().note_interaction();
        self.change(id, |shard| shard.candidate = server.or(shard.candidate));
    }

    /// Returns the reason to give up. `address` is where serenity opens its next socket.
    pub(super) async fn run(
        &self,
        manager: &Arc<ShardManager>,
        address: &tokio::sync::Mutex<String>,
    ) -> StartError {
        loop {
            tokio::time::sleep(TICK).await;
            let runners = manager.runners.lock().await;
            for (id, shard) in (0..).map(ShardId).zip(self.shards.lock().iter_mut()) {
                self.inspect(shard, runners.get(&id));
                if shard.needs_restart() {
                    shard.disconnect();
                    let manager = Arc::clone(manager);
                    tokio::spawn(async move { manager.restart(id).await });
                }
            }
            drop(runners);
            *address.lock().await = self.next_address();
            if let Some(reason) = self.reason_to_give_up() {
                return StartError::Failed(reason);
            }
        }
    }

    fn inspect(&self, shard: &mut Shard, runner: Option<&ShardRunnerInfo>) {
        let has_session = |runner: &&ShardRunnerInfo| match runner.stage {
            ConnectionStage::Disconnected => shard.has_unread_ready,
            // The address for resuming has taken no connection.
            ConnectionStage::Connecting => false,
            _ => true,
        };
        let Some(runner) = runner.filter(has_session) else {
            shard.resume_url = None;
            return shard.disconnect();
        };
        if runner.latency.is_some() && runner.latency != shard.latency {
            shard.latency = runner.latency;
            shard.hear();
        }
        if let Some(server) = shard.next_probe() {
            let bot = std::num::NonZero::new(self.app.bot_user.0).map(Into::into);
            let filter = ChunkGuildFilter::UserIds(bot.into_iter().collect());
            runner.runner_tx.chunk_guild(server, None, false, filter, None);
        }
    }

    /// All shards share one address, so it is the one for resuming only while they agree on that.
    fn next_address(&self) -> String {
        let shards = self.shards.lock();
        let first = shards.first().and_then(|shard| shard.resume_url.as_ref());
        let agreed = first.filter(|_| shards.iter().all(|it| it.resume_url.as_ref() == first));
        agreed.unwrap_or(&self.url).clone()
    }

    fn reason_to_give_up(&self) -> Option<String> {
        let mut starts = self.session_starts.lock();
        starts.retain(|start| start.elapsed() < DAY);
        if starts.len() as u64 > self.allowed_starts {
            return Some(format!(
                "The bot has had to start {} gateway sessions within a day, and stops before Discord \
                 resets its token; check the network and start the bot again.",
                starts.len()
            ));
        }
        let is_lost =
            |shard: &Shard| shard.down_since.is_some_and(|at| at.elapsed() > self.longest_outage);
        let id = self.shards.lock().iter().position(is_lost)?;
        Some(format!(
            "Shard {id} has had no connection to Discord's gateway for {}; check the network and \
             start the bot again. If Discord keeps closing the connection, upgrade morris-bot.",
            humantime::format_duration(self.longest_outage)
        ))
    }
}
