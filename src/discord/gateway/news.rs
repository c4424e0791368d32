//! What becomes of each shard, read from serenity's tracing events.
//!
//! serenity tells of most close codes and of dead sockets nowhere else. The end-to-end tests provoke
//! each of these events, so an upgrade that rewords one fails them.

use std::fmt::Debug;
use std::sync::{Arc, OnceLock};

use tracing::field::Field;
use tracing::{Event, Subscriber};
use tracing_subscriber::filter::filter_fn;
use tracing_subscriber::layer::{Context, Layer};
use tracing_subscriber::registry::LookupSpan;

use super::shards::{News, Shards};

static SHARDS: OnceLock<Arc<Shards>> = OnceLock::new();

/// How serenity's messages begin, after the shard's name.
const WORDING: [(&str, News); 13] = [
    ("loop iteration started", News::Turned),
    ("Received heartbeat ack", News::Acknowledged),
    ("Received Ready", News::Connected),
    ("Resumed", News::Connected),
    ("Initializing", News::Resuming),
    ("Requesting restart", News::Restarting),
    ("Stopping", News::Stopped),
    ("Sent no authentication", News::Closed(4003)),
    ("Sent invalid authentication", News::Closed(4004)),
    ("Sent invalid shard data", News::Closed(4010)),
    ("Shard has too many guilds", News::Closed(4011)),
    ("Invalid gateway intents", News::Closed(4013)),
    ("Disallowed gateway intents", News::Closed(4014)),
];

/// The layer that the gateway needs in the process's subscriber. It prints nothing.
pub(crate) fn gateway_listener<S: Subscriber + for<'a> LookupSpan<'a>>() -> impl Layer<S> {
    Listener.with_filter(filter_fn(|metadata| {
        metadata.is_event() && metadata.target().starts_with("serenity::gateway::")
    }))
}

pub(super) fn deliver_to(shards: Arc<Shards>) {
    SHARDS.get_or_init(|| shards);
}

pub(super) fn tell(shard: u32, news: News) {
    if let Some(shards) = SHARDS.get() {
        shards.hear(shard, news);
    }
}

struct Listener;

impl<S: Subscriber> Layer<S> for Listener {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        event.record(&mut |field: &Field, value: &dyn Debug| {
            if field.name() == "message"
                && let Some((shard, news)) = read(&format!("{value:?}"))
            {
                tell(shard, news);
            }
        });
    }
}

/// Reads `[ShardInfo { id: ShardId(0), total: 1 }] Resumed`.
fn read(message: &str) -> Option<(u32, News)> {
    let (name, words) = message.strip_prefix("[Shard")?.split_once("] ")?;
    let shard = name.split_once("ShardId(")?.1.split_once(')')?.0.parse().ok()?;
    let news = match words.strip_prefix("Unknown unclean close ") {
        Some(rest) => News::Closed(rest.split_once(':')?.0.parse().ok()?),
        None => WORDING.iter().find(|(start, _)| words.starts_with(start))?.1,
    };
    Some((shard, news))
}
