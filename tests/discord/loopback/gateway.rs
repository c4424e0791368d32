//! The WebSocket side: sessions, shards, heartbeats, resuming and outages.

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::extract::State;
use axum::extract::ws::{CloseFrame, Message as Frame, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::message::{id, text};
use super::place::Server;
use super::world::{Id, Shared, TOKEN, World};

const DISPATCH: u64 = 0;
const HEARTBEAT: u64 = 1;
const IDENTIFY: u64 = 2;
const PRESENCE: u64 = 3;
const RESUME: u64 = 6;
const RECONNECT: u64 = 7;
const REQUEST_MEMBERS: u64 = 8;
const INVALID_SESSION: u64 = 9;
const HELLO: u64 = 10;
const HEARTBEAT_ACK: u64 = 11;
const PRIVILEGED_INTENTS: u64 = 1 << 1 | 1 << 8 | 1 << 15;

/// A way for every connection to end.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Outage {
    /// The socket is cut without a word.
    Drop,
    Close(u16),
    CloseWithoutCode,
    Reconnect,
    /// The sessions are gone, so the bot has to identify again.
    Invalidate,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Counts {
    pub(crate) identifies: usize,
    pub(crate) resumes: usize,
    pub(crate) heartbeats: usize,
    pub(crate) member_requests: usize,
    /// Sockets opened at the address that READY gives for resuming.
    pub(crate) at_resume_url: usize,
    /// Sessions that the bot ended with code 1000.
    pub(crate) goodbyes: usize,
}

/// Frames for one connection. `None` cuts it.
type Outbox = UnboundedSender<Option<Frame>>;

struct Session {
    id: Id,
    /// Every event so far, for a resume to replay.
    events: Vec<Frame>,
    outbox: Option<Outbox>,
}

#[derive(Default)]
pub(super) struct Gateway {
    by_shard: BTreeMap<u64, Session>,
    pub(super) counts: Counts,
    /// New sockets get no greeting, so no session can start or resume.
    pub(super) is_mute: bool,
    /// Open sockets stay open, but heartbeats and requests go unanswered.
    pub(super) is_silent: bool,
}

fn frame(op: u64, data: Value) -> Frame {
    Frame::text(json!({ "op": op, "d": data }).to_string())
}

fn close(code: u16) -> Frame {
    Frame::Close(Some(CloseFrame { code, reason: "".into() }))
}

/// A connection that has ended hears nothing, as on a real network.
fn send(outbox: &Outbox, frame: Frame) {
    outbox.send(Some(frame)).ok();
}

impl Session {
    fn dispatch(&mut self, name: &str, data: Value) {
        let event = json!({ "op": DISPATCH, "t": name, "s": self.events.len() + 1, "d": data });
        let event = Frame::text(event.to_string());
        self.events.push(event.clone());
        if let Some(outbox) = &self.outbox {
            send(outbox, event);
        }
    }
}

impl Gateway {
    pub(super) fn interrupt(&mut self, outage: Outage) {
        for outbox in self.by_shard.values_mut().filter_map(|session| session.outbox.take()) {
            let last = match outage {
                Outage::Drop => None,
                Outage::Close(code) => Some(close(code)),
                Outage::CloseWithoutCode => Some(Frame::Close(None)),
                Outage::Reconnect => Some(frame(RECONNECT, Value::Null)),
                Outage::Invalidate => Some(frame(INVALID_SESSION, json!(false))),
            };
            outbox.send(last).ok();
        }
        if matches!(outage, Outage::Invalidate) {
            self.by_shard.clear();
        }
    }

    fn resume(&mut self, data: &Value, outbox: &Outbox) {
        let Some(session) =
            self.by_shard.values_mut().find(|session| Some(session.id) == id(&data["session_id"]))
        else {
            return send(outbox, frame(INVALID_SESSION, json!(false)));
        };
        let seen = data["seq"].as_u64().unwrap_or_default() as usize;
        session.events.iter().skip(seen).for_each(|event| send(outbox, event.clone()));
        session.outbox = Some(outbox.clone());
        session.dispatch("RESUMED", json!({}));
        self.counts.resumes += 1;
    }
}

impl World {
    pub(super) fn is_online(&self) -> bool {
        let sessions = self.gateway.by_shard.values();
        let connected = sessions
            .filter(|session| session.outbox.as_ref().is_some_and(|outbox| !outbox.is_closed()));
        connected.count() as u64 == self.settings.shards
    }

    pub(super) fn shard_of(&self, server: Option<Server>) -> u64 {
        server.map_or(0, |server| (server.id >> 22) % self.settings.shards)
    }

    /// Sends the interaction to its shard, or keeps it for that shard's resume.
    pub(super) fn deliver(&mut self, interaction: Id) {
        let shard = self.shard_of(self.places[&self.interactions[&interaction].channel].server());
        let event = self.altered("INTERACTION_CREATE", self.interaction_json(interaction));
        if let Some(session) = self.gateway.by_shard.get_mut(&shard) {
            session.dispatch("INTERACTION_CREATE", event);
        }
    }

    fn altered(&self, name: &str, mut event: Value) -> Value {
        if let Some(alter) = self.alterations.get(name) {
            alter(&mut event);
        }
        event
    }

    /// An error is the code to close with.
    fn receive(&mut self, payload: &Value, outbox: &Outbox) -> Result<(), u16> {
        let data = &payload["d"];
        match payload["op"].as_u64() {
            Some(HEARTBEAT) => {
                self.gateway.counts.heartbeats += 1;
                if !self.gateway.is_silent {
                    send(outbox, frame(HEARTBEAT_ACK, Value::Null));
                }
            }
            Some(IDENTIFY | RESUME) if text(&data["token"]).trim_start_matches("Bot ") != TOKEN => {
                return Err(4004);
            }
            Some(IDENTIFY) => self.identify(data, outbox)?,
            Some(RESUME) => self.gateway.resume(data, outbox),
            Some(REQUEST_MEMBERS) => self.send_members(data, outbox),
            Some(PRESENCE) => {}
            _ => return Err(4001),
        }
        Ok(())
    }

    /// Discord ignores a request about a server that the bot is not in.
    fn send_members(&mut self, data: &Value, outbox: &Outbox) {
        self.gateway.counts.member_requests += 1;
        let is_asked = |server: &Server| Some(server.id) == id(&data["guild_id"]);
        let is_member = self.servers.iter().any(|server| is_asked(server) && server.has_member());
        let session =
            self.gateway.by_shard.values_mut().find(|session| {
                session.outbox.as_ref().is_some_and(|own| own.same_channel(outbox))
            });
        if let Some(session) = session.filter(|_| is_member && !self.gateway.is_silent) {
            let server = id(&data["guild_id"]).unwrap().to_string();
            let chunk =
                json!({ "guild_id": server, "members": [], "chunk_index": 0, "chunk_count": 1 });
            session.dispatch("GUILD_MEMBERS_CHUNK", chunk);
        }
    }

    fn identify(&mut self, data: &Value, outbox: &Outbox) -> Result<(), u16> {
        self.gateway.counts.identifies += 1;
        let (shard, shards) =
            (data["shard"][0].as_u64().unwrap_or(0), data["shard"][1].as_u64().unwrap_or(1));
        if shard >= shards || shards != self.settings.shards {
            return Err(4010);
        }
        if data["intents"].as_u64().ok_or(4013_u16)? & PRIVILEGED_INTENTS != 0 {
            return Err(4014);
        }
        let mut session =
            Session { id: self.next_id(), events: Vec::new(), outbox: Some(outbox.clone()) };
        session.dispatch("READY", self.altered("READY", self.ready_json(session.id, shard)));
        self.gateway.by_shard.insert(shard, session);
        Ok(())
    }
}

pub(super) async fn connect(
    State(shared): State<Arc<Shared>>,
    upgrade: WebSocketUpgrade,
) -> Response {
    upgrade.on_upgrade(|socket| converse(shared, socket))
}

pub(super) async fn connect_to_resume(
    State(shared): State<Arc<Shared>>,
    upgrade: WebSocketUpgrade,
) -> Response {
    shared.change(|world| world.gateway.counts.at_resume_url += 1);
    connect(State(shared), upgrade).await
}

async fn converse(shared: Arc<Shared>, mut socket: WebSocket) {
    let (outbox, mut outgoing) = unbounded_channel();
    if shared.read().gateway.is_mute {
        return std::future::pending().await;
    }
    let interval = shared.read().settings.heartbeat.as_millis();
    send(&outbox, frame(HELLO, json!({ "heartbeat_interval": interval })));
    loop {
        tokio::select! {
            next = outgoing.recv() => {
                let Some(frame) = next.flatten() else { return };
                if socket.send(frame).await.is_err() {
                    return;
                }
            }
            incoming = socket.recv() => match incoming {
                Some(Ok(Frame::Text(payload))) => shared.change(|world| {
                    if let Err(code) = world.receive(&serde_json::from_str(&payload).unwrap_or_default(), &outbox) {
                        world.violations.push(format!("the gateway had to close with {code}"));
                        send(&outbox, close(code));
                    }
                }),
                Some(Ok(Frame::Close(Some(CloseFrame { code: 1000, .. })))) => {
                    shared.change(|world| world.gateway.counts.goodbyes += 1);
                }
                Some(Ok(_)) => {}
                _ => return,
            },
        }
    }
}
