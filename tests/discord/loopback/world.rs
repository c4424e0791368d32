//! All that the loopback Discord knows, behind one lock, and waiting for it to change.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use serde_json::Value;

use super::errors::{ApiError, Fault};
use super::gateway::Gateway;
use super::interaction::Record;
use super::message::Message;
use super::person::Profile;
use super::place::{Channel, Place, Server};
use super::rest::Request;

pub(crate) type Id = u64;

/// The only bot token that this Discord accepts.
pub(crate) const TOKEN: &str = "MTAwMDAwMDAwMDAwMDAwMDAw.loop.back-token-for-tests";
/// The id of the bot's user and of its application.
pub(super) const BOT: Id = 100_000_000_000_000_000;
/// How long a test waits for anything before it fails.
pub(super) const PATIENCE: Duration = Duration::from_secs(20);
const DISCORD_EPOCH_MS: u64 = 1_420_070_400_000;

#[derive(Clone, Copy)]
pub(crate) struct Settings {
    pub(crate) shards: u64,
    pub(crate) starts_remaining: u64,
    pub(crate) heartbeat: Duration,
    /// The time for an interaction's first answer.
    pub(crate) deadline: Duration,
    /// Guild Install is on in the Developer Portal.
    pub(crate) server_install: bool,
    pub(crate) user_install: bool,
    pub(crate) privacy_policy: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            shards: 1,
            starts_remaining: 1000,
            heartbeat: Duration::from_millis(41_250),
            deadline: Duration::from_secs(3),
            server_install: true,
            user_install: true,
            privacy_policy: true,
        }
    }
}

/// A change to the JSON of an event on its way out.
pub(super) type Alteration = fn(&mut Value);

#[derive(Default)]
pub(super) struct World {
    pub(super) settings: Settings,
    /// Host and port.
    pub(super) address: String,
    pub(super) gateway: Gateway,
    /// The gateway's address, if it is not this Discord's own.
    pub(super) other_gateway: Option<String>,
    /// Every request gets a 503, while the gateway works on.
    pub(super) is_down: bool,
    /// The requests that only ask whether Discord answers, which `requests` leaves out.
    pub(super) probes: usize,
    pub(super) commands: Vec<Value>,
    pub(super) servers: Vec<Server>,
    /// The servers that take no files.
    pub(super) uploads_limited: Vec<Server>,
    pub(super) places: BTreeMap<Channel, Place>,
    pub(super) people: BTreeMap<Id, Profile>,
    pub(super) messages: BTreeMap<Id, Message>,
    pub(super) interactions: BTreeMap<Id, Record>,
    pub(super) requests: Vec<Request>,
    pub(super) faults: Vec<(String, Fault)>,
    pub(super) alterations: BTreeMap<&'static str, Alteration>,
    pub(super) forgiven: Vec<ApiError>,
    pub(super) has_killed: bool,
    pub(super) violations: Vec<String>,
    last_id: Id,
}

impl World {
    /// A snowflake of this moment.
    pub(super) fn next_id(&mut self) -> Id {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_millis() as u64;
        self.last_id = (self.last_id + 1).max((now - DISCORD_EPOCH_MS) << 22);
        self.last_id
    }

    pub(super) fn messages_in(
        &self,
        channel: Channel,
    ) -> impl DoubleEndedIterator<Item = &Message> {
        self.messages.values().filter(move |message| message.channel == channel && !message.deleted)
    }

    /// No request is under way, and no interaction is still waiting for its answer.
    pub(super) fn is_settled(&self) -> bool {
        self.requests.iter().all(|request| request.status.is_some())
            && self.interactions.values().all(|record| !record.is_awaited(self.settings.deadline))
    }
}

#[derive(Default)]
pub(super) struct Shared {
    world: Mutex<World>,
    changed: Condvar,
    pub(super) released: tokio::sync::Notify,
}

impl Shared {
    /// A failed test poisons the lock, and its report still has to read the world.
    pub(super) fn read(&self) -> MutexGuard<'_, World> {
        self.world.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn change<T>(&self, change: impl FnOnce(&mut World) -> T) -> T {
        let result = change(&mut self.read());
        self.changed.notify_all();
        result
    }

    /// What `probe` finds within `limit`. It also runs between changes, as it may watch a clock or a process.
    pub(super) fn watch<T>(
        &self,
        limit: Duration,
        mut probe: impl FnMut(&World) -> Option<T>,
    ) -> Option<T> {
        let start = Instant::now();
        let mut world = self.read();
        loop {
            let found = probe(&world);
            if found.is_some() || start.elapsed() > limit {
                return found;
            }
            let woken = self.changed.wait_timeout(world, Duration::from_millis(10));
            world = woken.unwrap_or_else(PoisonError::into_inner).0;
        }
    }

    #[track_caller]
    pub(super) fn wait<T>(&self, what: &str, probe: impl FnMut(&World) -> Option<T>) -> T {
        match self.watch(PATIENCE, probe) {
            Some(found) => found,
            None => panic!("waited in vain for {what}"),
        }
    }

    #[track_caller]
    pub(super) fn settle(&self) {
        self.wait("the bot to finish its answers", |world| world.is_settled().then_some(()));
    }
}
