//! Paints games that changed by themselves, and those whose messages a failure or a crash left behind.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::MissedTickBehavior;

use super::locked::Painter;
use crate::discord::app::App;
use crate::game::GameId;
use crate::service::{Busy, now};
use crate::store::StoreError;

pub(super) const TICK: Duration = Duration::from_millis(250);
/// After an outage thousands may lag, and the bot token edits only 40 a second.
const MOST_AT_ONCE: u32 = 48;
pub(super) const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(5);

/// Runs until dropped.
pub(crate) async fn keep_painting(app: Arc<App>, mut changed: UnboundedReceiver<GameId>) {
    let swept = Busy::default();
    let mut ticks = tokio::time::interval(TICK);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        tokio::select! {
            Some(id) = changed.recv() => spawn_paint(&app, id, ()),
            _ = ticks.tick() => {
                // The service's sweep reports a database that cannot be read.
                let lagging = app.service.store.read(|tx| tx.games_to_paint(now(), MOST_AT_ONCE)).await;
                for id in lagging.unwrap_or_default() {
                    if let Some(claim) = swept.claim(id) {
                        spawn_paint(&app, id, claim);
                    }
                }
            }
        }
    }
}

fn spawn_paint(app: &Arc<App>, id: GameId, claim: impl Send + 'static) {
    let app = Arc::clone(app);
    tokio::spawn(async move {
        let _claim = claim;
        if let Err(error) = app.service.tasks.track_future(paint(&app, id)).await {
            app.service.recover_from(id, &error).await;
            until_writable(&app, id).await;
        }
    });
}

/// A painting that cannot be recorded leaves its game due, and would be sent again and again.
async fn until_writable(app: &App, id: GameId) {
    loop {
        tokio::time::sleep(PAUSE_AFTER_FAILURE).await;
        let probe = app.service.store.write_unsynced(move |tx| match tx.game(id)? {
            Some(game) => tx.paint_again(id, game.revision, Some(now())),
            None => Ok(()),
        });
        if matches!(probe.await, Ok(()) | Err(StoreError::Unreadable(..))) {
            return;
        }
    }
}

async fn paint(app: &Arc<App>, id: GameId) -> Result<(), StoreError> {
    match Painter::lock(app, id).await? {
        Some(painter) => painter.try_finish().await,
        None => Ok(()),
    }
}
