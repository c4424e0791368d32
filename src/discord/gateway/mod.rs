//! The WebSocket connection. serenity keeps it up, and a watchdog tells the timers how it fares.

mod events;
mod salvage;
mod shard;
mod watchdog;

use std::io::ErrorKind;
use std::sync::Arc;
use std::time::Duration;

use serde_json::Value;
use serenity::all::{Client, ClientBuilder, GatewayError, GatewayIntents};
use tokio::runtime::{Builder, Handle};
use tokio_tungstenite::tungstenite;

use super::app::{App, StartError};
use super::interaction::Dispatcher;
use super::rest::RestError;
use events::Events;
use watchdog::Watchdog;

/// Left unspent for whatever else uses the token.
const SPARE_STARTS: u64 = 10;
/// More new sessions than this in a day mean that something is wrong.
const MOST_STARTS_PER_SHARD: u64 = 100;
const TRIAL_TIME: Duration = Duration::from_secs(5);

/// Where and how to connect, as `GET /gateway/bot` recommends.
pub(super) struct Connection {
    url: String,
    shards: u32,
    /// The sessions that may start within a day. Discord resets a token that overspends them.
    allowed_starts: u64,
    /// How long until there are enough session starts.
    pub(super) wait: Option<Duration>,
}

impl Connection {
    pub(super) fn from_answer(answer: &Value) -> Option<Self> {
        let shards = u32::try_from(answer["shards"].as_u64()?).ok()?.max(1);
        let limit = &answer["session_start_limit"];
        let left = limit["remaining"].as_u64().unwrap_or(u64::MAX).saturating_sub(SPARE_STARTS);
        let reset = Duration::from_millis(limit["reset_after"].as_u64().unwrap_or(0));
        Some(Self {
            url: answer["url"].as_str()?.to_owned(),
            shards,
            allowed_starts: left.min(MOST_STARTS_PER_SHARD * u64::from(shards)),
            wait: (left < shards.into()).then_some(reset.max(Duration::from_secs(1))),
        })
    }

    /// Tries the address once. Unlike other failures to connect, this one will not pass.
    async fn check_certificate(&self) -> Result<(), StartError> {
        if !self.url.starts_with("wss:") {
            return Ok(());
        }
        match tokio::time::timeout(TRIAL_TIME, tokio_tungstenite::connect_async(&self.url)).await {
            // A refused certificate is invalid data, and a file of roots may be missing.
            Ok(Err(tungstenite::Error::Io(error)))
                if matches!(error.kind(), ErrorKind::InvalidData | ErrorKind::NotFound) =>
            {
                let error = RestError::Certificate(error.to_string());
                Err(StartError::Failed(format!("Cannot reach Discord's gateway: {error}.")))
            }
            _ => Ok(()),
        }
    }
}

pub(super) struct Gateway {
    client: Client,
    connection: Connection,
    watchdog: Arc<Watchdog>,
}

impl Gateway {
    pub(super) async fn new(
        app: &Arc<App>,
        connection: Connection,
        dispatcher: Dispatcher,
    ) -> Result<Self, StartError> {
        connection.check_certificate().await?;
        let dispatcher = Arc::new(dispatcher);
        let watchdog = Arc::new(Watchdog::new(app, &connection));
        let events = Events::new(Arc::clone(&dispatcher), Arc::clone(&watchdog));
        // Interactions arrive without any intent.
        let builder =
            ClientBuilder::new_with_http(app.rest.serenity_http(), GatewayIntents::empty())
                .event_handler(events.clone())
                .raw_event_handler(events);
        let building = shard_runtime().map_err(not_set_up)?.spawn(builder.into_future());
        let client = building.await.map_err(not_set_up)?.map_err(not_set_up)?;
        dispatcher.attach(&client.shard_manager);
        // serenity falls back to Discord's own address when its look-up fails, whatever the API URL.
        client.ws_url.lock().await.clone_from(&connection.url);
        Ok(Self { client, connection, watchdog })
    }

    /// Returns only when the connection has failed for good.
    pub(super) async fn serve(&mut self) -> StartError {
        let manager = Arc::clone(&self.client.shard_manager);
        let address = Arc::clone(&self.client.ws_url);
        tokio::select! {
            error = self.watchdog.run(&manager, &address) => {
                self.connection.check_certificate().await.err().unwrap_or(error)
            }
            outcome = self.client.start_shards(self.connection.shards) => explain(outcome),
        }
    }

    /// Ends every session, so that the bot shows as offline at once.
    pub(super) async fn close(&self) {
        self.client.shard_manager.shutdown_all().await;
    }
}

/// The shards get a thread of their own: their events stay in order, and a busy shard holds up no game.
fn shard_runtime() -> std::io::Result<Handle> {
    let runtime = Builder::new_current_thread().enable_all().build()?;
    let handle = runtime.handle().clone();
    let thread = std::thread::Builder::new().name("gateway".to_owned());
    thread.spawn(move || runtime.block_on(std::future::pending::<()>()))?;
    Ok(handle)
}

fn not_set_up(error: impl std::fmt::Display) -> StartError {
    StartError::Failed(format!("Cannot set up the gateway: {error}."))
}

fn explain(outcome: serenity::Result<()>) -> StartError {
    use serenity::Error::Gateway;
    let cause = match outcome {
        Err(Gateway(GatewayError::InvalidAuthentication)) => return StartError::TokenRejected,
        Err(Gateway(GatewayError::InvalidGatewayIntents)) => {
            "it found the intents invalid (code 4013); upgrade morris-bot".to_owned()
        }
        Err(Gateway(GatewayError::DisallowedGatewayIntents)) => {
            "it did not allow the intents (code 4014); check the Bot page of the Developer Portal"
                .to_owned()
        }
        Err(error) => error.to_string(),
        Ok(()) => "every shard has stopped".to_owned(),
    };
    StartError::Failed(format!("The connection to Discord ended: {cause}."))
}
