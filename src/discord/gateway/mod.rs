//! The WebSocket connection. serenity keeps it up, and this module watches over serenity.

mod backoff;
mod news;
mod pulse;
mod salvage;
mod shards;

use std::sync::Arc;
use std::time::Duration;

use serde_json::Value;
use serenity::all::{
    Client, ClientBuilder, Context, Event, GatewayIntents, RawEventHandler, ShardId,
};

pub(crate) use news::gateway_listener;

use super::app::{App, StartError};
use super::interaction::Dispatcher;
use shards::News;
use shards::Shards;

const TICK: Duration = Duration::from_millis(100);
/// Left unspent for a second try, and for whatever else uses the token.
const SPARE_STARTS: u64 = 10;

/// Where and how to connect, as `GET /gateway/bot` recommends.
pub(super) struct Connection {
    url: String,
    shards: u32,
    /// How long until there are enough session starts. Discord resets a token that overspends them.
    pub(super) wait: Option<Duration>,
}

impl Connection {
    pub(super) fn from_answer(answer: &Value) -> Option<Self> {
        let shards = u32::try_from(answer["shards"].as_u64()?).ok()?.max(1);
        let limit = &answer["session_start_limit"];
        let is_short =
            limit["remaining"].as_u64().is_some_and(|left| left < u64::from(shards) + SPARE_STARTS);
        let reset = Duration::from_millis(limit["reset_after"].as_u64().unwrap_or(0));
        let wait = is_short.then_some(reset.max(Duration::from_secs(1)));
        Some(Self { url: answer["url"].as_str()?.to_owned(), shards, wait })
    }
}

pub(super) struct Gateway {
    client: Client,
    count: u32,
    shards: Arc<Shards>,
}

impl Gateway {
    pub(super) async fn new(
        app: &Arc<App>,
        connection: Connection,
        dispatcher: Dispatcher,
    ) -> Result<Self, StartError> {
        let dispatcher = Arc::new(dispatcher);
        // Interactions arrive without any intent.
        let client =
            ClientBuilder::new_with_http(app.rest.serenity_http(), GatewayIntents::empty())
                .raw_event_handler(Events(Arc::clone(&dispatcher)))
                .await
                .map_err(|error| {
                    StartError::Failed(format!("Cannot set up the gateway: {error}."))
                })?;
        dispatcher.attach(&client.shard_manager);
        // serenity falls back to Discord's own address when its look-up fails, whatever the API URL.
        *client.ws_url.lock().await = connection.url;
        let shards = Arc::new(Shards::new(&client, connection.shards, Arc::clone(&app.service)));
        news::deliver_to(Arc::clone(&shards));
        Ok(Self { client, count: connection.shards, shards })
    }

    /// Returns only when the connection has failed for good.
    pub(super) async fn serve(&mut self) -> StartError {
        let manager = Arc::clone(&self.client.shard_manager);
        let watch = async {
            loop {
                tokio::time::sleep(TICK).await;
                match self.shards.inspect() {
                    Err(error) => return error,
                    Ok(stalled) => stalled.into_iter().for_each(|shard| {
                        let manager = Arc::clone(&manager);
                        tokio::spawn(async move { manager.restart(ShardId(shard)).await });
                    }),
                }
            }
        };
        tokio::select! {
            error = watch => error,
            outcome = self.client.start_shards(self.count) => {
                self.shards.inspect().err().unwrap_or_else(|| {
                    let cause = outcome.err().map(|error| format!(": {error}")).unwrap_or_default();
                    StartError::Failed(format!("The connection to Discord ended{cause}."))
                })
            }
        }
    }

    /// Ends every session, so that the bot shows as offline at once, and opens no other.
    pub(super) async fn close(&self) {
        self.shards.close().await;
        while self.shards.any_connected() {
            tokio::time::sleep(TICK / 5).await;
        }
    }
}

/// A raw handler, since serenity shows no other the events that it could not parse.
struct Events(Arc<Dispatcher>);

#[serenity::async_trait]
impl RawEventHandler for Events {
    async fn raw_event(&self, context: Context, event: Event) {
        let opens_session = match &event {
            Event::Unknown(event) => event.kind == "READY",
            known => matches!(known, Event::Ready(_)),
        };
        news::tell(context.shard_id.0, News::Event { opens_session });
        match event {
            Event::InteractionCreate(event) => self.0.dispatch(&context, event.interaction).await,
            Event::Unknown(event) if event.kind == "INTERACTION_CREATE" => {
                match salvage::interaction(&event.value) {
                    Some(interaction) => self.0.dispatch(&context, interaction).await,
                    // The body holds a token, and a parser's error may quote it.
                    None => {
                        tracing::warn!(kind = event.kind, "an event from Discord could not be read")
                    }
                }
            }
            // We read nothing in it, but serenity is left without the session's id.
            Event::Unknown(event) if event.kind == "READY" => {
                tracing::warn!(
                    "READY could not be read; this session works, but cannot be resumed"
                );
                news::tell(context.shard_id.0, News::Connected);
            }
            _ => {}
        }
    }
}
