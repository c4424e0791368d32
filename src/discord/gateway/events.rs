//! Hands serenity's events to the watchdog, and its interactions to the dispatcher.

use std::sync::Arc;

use serenity::all::{
    Context, Event, EventHandler, Interaction, RawEventHandler, ShardStageUpdateEvent,
};
use tokio::runtime::Handle;

use super::salvage;
use super::watchdog::Watchdog;
use crate::discord::interaction::Dispatcher;

#[derive(Clone)]
pub(super) struct Events {
    dispatcher: Arc<Dispatcher>,
    watchdog: Arc<Watchdog>,
    /// Where interactions are handled, away from the shards' thread.
    handlers: Handle,
}

impl Events {
    pub(super) fn new(dispatcher: Arc<Dispatcher>, watchdog: Arc<Watchdog>) -> Self {
        Self { dispatcher, watchdog, handlers: Handle::current() }
    }

    fn dispatch(&self, context: Context, interaction: Interaction) {
        self.watchdog.note_interaction(context.shard_id, interaction.guild_id());
        let dispatcher = Arc::clone(&self.dispatcher);
        self.handlers.spawn(async move { dispatcher.dispatch(&context, interaction).await });
    }
}

#[serenity::async_trait]
impl EventHandler for Events {
    async fn shard_stage_update(&self, _: Context, update: ShardStageUpdateEvent) {
        self.watchdog.note_stage(update.shard_id, update.new);
    }
}

/// Only a raw handler is shown the events that serenity could not parse.
#[serenity::async_trait]
impl RawEventHandler for Events {
    async fn raw_event(&self, context: Context, event: Event) {
        self.watchdog.note_event(context.shard_id, &event);
        match event {
            Event::InteractionCreate(event) => self.dispatch(context, event.interaction),
            Event::Unknown(event) if event.kind == "INTERACTION_CREATE" => {
                match salvage::interaction(&event.value) {
                    Some(interaction) => self.dispatch(context, interaction),
                    // The body holds a token, and a parser's error may quote it.
                    None => {
                        tracing::warn!(kind = event.kind, "an event from Discord could not be read")
                    }
                }
            }
            _ => {}
        }
    }
}
