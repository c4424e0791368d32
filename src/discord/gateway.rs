//! The WebSocket connection, which serenity keeps up.

use std::sync::Arc;

use serde_json::Value;
use serenity::all::{ClientBuilder, Context, Event, GatewayError, GatewayIntents, RawEventHandler};

use super::dispatch::Dispatcher;
use super::{App, StartError};

/// Where and how to connect, as `GET /gateway/bot` recommends.
pub(super) struct Connection {
    url: String,
    shards: u32,
}

impl Connection {
    pub(super) fn from_answer(answer: &Value) -> Option<Self> {
        let shards = u32::try_from(answer["shards"].as_u64()?).ok()?.max(1);
        Some(Self { url: answer["url"].as_str()?.to_owned(), shards })
    }
}

/// Returns only when the connection has failed for good.
pub(super) async fn serve(app: Arc<App>, connection: Connection) -> StartError {
    // Interactions arrive without any intent.
    let builder = ClientBuilder::new_with_http(app.rest.serenity_http(), GatewayIntents::empty())
        .framework(Dispatcher::new(Arc::clone(&app)))
        .raw_event_handler(Witness(app));
    let outcome = async {
        let mut client = builder.await?;
        // serenity falls back to Discord's own address when its look-up fails, whatever the API URL.
        *client.ws_url.lock().await = connection.url;
        client.start_shards(connection.shards).await
    };
    match outcome.await {
        Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => {
            StartError::TokenRejected
        }
        Err(error) => {
            StartError::Failed(format!("Discord closed the connection for good: {error}."))
        }
        Ok(()) => StartError::Failed("The connection to Discord ended.".to_owned()),
    }
}

struct Witness(Arc<App>);

#[serenity::async_trait]
impl RawEventHandler for Witness {
    async fn raw_event(&self, context: Context, event: Event) {
        match event {
            Event::Ready(_) => {
                tracing::info!(shard = context.shard_id.0, "connected");
                self.0.service.set_connected(true);
            }
            // serenity drops an event that it cannot parse without a word. Its body holds a token.
            Event::Unknown(event)
                if matches!(event.kind.as_str(), "READY" | "INTERACTION_CREATE") =>
            {
                tracing::warn!(kind = event.kind, "an event from Discord could not be read");
            }
            _ => {}
        }
    }
}
