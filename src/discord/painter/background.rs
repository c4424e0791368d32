//! Paints what changed by itself, and messages that a failure or a crash left behind.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::{MissedTickBehavior, sleep};

use super::cards::paint_tournament;
use super::locked::Painter;
use crate::discord::app::App;
use crate::game::{GameId, TournamentId};
use crate::service::Busy;
use crate::store::{Post, PostState, StoreError, Topic};

const TICK: Duration = Duration::from_millis(250);
/// After an outage thousands may lag, and the bot token edits only 40 a second.
const MOST_AT_ONCE: u32 = 48;
const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(5);

/// Runs until dropped.
pub(crate) async fn keep_painting(app: Arc<App>, mut changed: UnboundedReceiver<GameId>) {
    let swept = Busy::default();
    let mut ticks = tokio::time::interval(TICK);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        tokio::select! {
            Some(id) = changed.recv() => drop(tokio::spawn(attend_to_game(Arc::clone(&app), id, false))),
            _ = ticks.tick() => {
                for (_, id) in app.painting.repaints.lock().extract_if(.., |(at, _)| *at <= Instant::now()) {
                    tokio::spawn(attend_to_game(Arc::clone(&app), id, true));
                }
                for topic in app.service.posts().lagging(MOST_AT_ONCE).await {
                    let (Some(claim), app) = (swept.claim(topic), Arc::clone(&app)) else { continue };
                    tokio::spawn(async move {
                        let _claim = claim;
                        match topic {
                            Topic::Game(id) => attend_to_game(app, id, false).await,
                            Topic::Tournament(id) => attend_to_tournament(&app, id).await,
                        }
                    });
                }
            }
        }
    }
}

async fn attend_to_tournament(app: &App, id: TournamentId) {
    let painted = app.service.tasks.track_future(paint_tournament(app, id)).await;
    let pause = painted.unwrap_or_else(|error| {
        tracing::error!(tournament = %id, %error, "cannot paint a tournament's card");
        PAUSE_AFTER_FAILURE
    });
    sleep(pause).await;
}

async fn attend_to_game(app: Arc<App>, id: GameId, doubts_board: bool) {
    let painting = async {
        let Some(mut painter) = Painter::lock(&app, id).await? else { return Ok(()) };
        // A board that is still failing has its own next attempt, and its own limit on them.
        let settled =
            painter.posts.board().filter(|board| board.failures == 0 && !board.is_unsent());
        match settled.cloned() {
            Some(board) if doubts_board => {
                painter.posts.keep(Post { state: PostState::InDoubt, ..board })
            }
            None if doubts_board => return Ok(()),
            _ => {}
        }
        painter.finish().await
    };
    let Err(error) = app.service.tasks.track_future(painting).await else { return };
    app.service.recover_from(id, &error).await;
    // A painting that cannot be recorded leaves its game due, and would be sent again and again.
    loop {
        sleep(PAUSE_AFTER_FAILURE).await;
        if let Ok(()) | Err(StoreError::Unreadable(..)) =
            app.service.posts().mark_for_painting(id).await
        {
            return;
        }
    }
}
