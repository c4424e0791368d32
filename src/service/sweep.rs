//! Attends to games whose stored `wake_at` has passed. Recovery after a crash is this same path.

use std::sync::Arc;
use std::time::Duration;

use super::Service;
use crate::game::{GameId, Moment};
use crate::store::{StoreError, Tx};

pub(super) const TICK: Duration = Duration::from_millis(250);
/// A fresh computer turn belongs to the handler of the move before it.
const HEAD_START: Duration = Duration::from_millis(200);
/// A crash gives players back at most this much more than they lost.
const HEARTBEAT: Duration = Duration::from_secs(1);
pub(super) const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(2);
const UNREADABLE_PAUSE: Duration = Duration::from_secs(3600);

enum Swept {
    Unchanged,
    Changed,
    /// Time is up, but Discord has not been heard since, and may be holding a move.
    Unconfirmed,
}

impl Service {
    /// Runs until dropped.
    pub(crate) async fn sweep(self: Arc<Self>) {
        tokio::join!(
            self.wake_due_games(),
            self.keep_uptime(),
            self.finish_erasures(),
            self.run_tournaments()
        );
    }

    async fn keep_uptime(&self) {
        // All outages so far, as of when the clocks were last put right.
        let mut given_back: Option<i64> = None;
        loop {
            tokio::time::sleep(HEARTBEAT).await;
            let now = self.moment();
            let outages = now.time.0 - now.uptime.0;
            let reach = self.uptime.reach();
            let is_news =
                reach.is_open() && given_back.is_none_or(|known| known.abs_diff(outages) > 500);
            let writing = self.store.write_unsynced(move |tx| {
                let short_clocks = tx.has_short_clocks()?;
                // A crash must not turn seconds of unnoticed silence into time on a short clock.
                tx.record_uptime(if short_clocks {
                    reach.heard.min(now.uptime)
                } else {
                    now.uptime
                })?;
                if is_news {
                    tx.wake_clocks()?;
                }
                Ok(short_clocks)
            });
            let written = writing.await;
            if let Ok(short_clocks) = written {
                self.uptime.change_watch(|watch| watch.short_clocks = short_clocks);
            }
            let is_writable = written.is_ok();

            self.uptime.set_writable(is_writable);
            if is_news && is_writable {
                given_back = Some(outages);
            }
        }
    }

    async fn wake_due_games(self: &Arc<Self>) {
        loop {
            let by = self.uptime.now().before(HEAD_START);
            match self.store.read(move |tx| tx.games_to_wake(by)).await {
                Ok(due) => due.into_iter().for_each(|id| self.spawn_wake(id)),
                Err(error) => {
                    tracing::error!(%error, "cannot look for games that are due");
                    tokio::time::sleep(PAUSE_AFTER_FAILURE).await;
                }
            }
            tokio::time::sleep(TICK).await;
        }
    }

    fn spawn_wake(self: &Arc<Self>, id: GameId) {
        let Some(claim) = self.waking.claim(id) else { return };
        let service = Arc::clone(self);
        tokio::spawn(async move {
            let _claim = claim;
            if let Err(error) = service.wake(id).await {
                service.recover_from(id, &error).await;
            }
        });
    }

    async fn wake(self: &Arc<Self>, id: GameId) -> Result<(), StoreError> {
        let Some(game) = self.store.read(move |tx| tx.game(id)).await? else { return Ok(()) };
        if game.computer_turn().is_none() {
            return self.settle(id).await;
        }
        match self.think(&game) {
            Some(turn) => turn.await.iter().for_each(|()| self.announce(id)),
            // Its search is under way: looking again at every tick would only cost reads.
            None => tokio::time::sleep(PAUSE_AFTER_FAILURE).await,
        }
        Ok(())
    }

    async fn settle(&self, id: GameId) -> Result<(), StoreError> {
        let _turn = self.timer_writes.acquire().await;
        let (policy, timers, now) = (self.policy, self.policy.timers, self.moment());
        let heard = Moment { uptime: self.uptime.reach().heard, ..now };
        let change = move |tx: &Tx<'_>| {
            let Some(before) = tx.game(id)? else { return Ok(Swept::Unchanged) };
            let mut game = before.clone();
            if !game.tick(&timers, now) {
                return tx.wake_again(id, game.due(&timers)).map(|()| Swept::Unchanged);
            }
            if game.outcome().is_some() && !before.clone().settle(&timers, heard) {
                return Ok(Swept::Unconfirmed);
            }
            super::ending::save(tx, &before, &mut game, &policy, now).map(|()| Swept::Changed)
        };
        match self.store.write(change).await? {
            Swept::Unchanged => {}
            Swept::Changed => self.announce(id),
            Swept::Unconfirmed => {
                self.uptime.change_watch(|watch| watch.confirm_until = now.uptime)
            }
        }
        Ok(())
    }

    /// Keeps background work on a game from failing in a tight loop.
    pub(crate) async fn recover_from(&self, id: GameId, error: &StoreError) {
        tracing::error!(game = %id, %error, "cannot attend to a game");
        if matches!(error, StoreError::Unreadable(..)) {
            let Moment { time, uptime } = self.moment();
            let until = Moment { time: time + UNREADABLE_PAUSE, uptime: uptime + UNREADABLE_PAUSE };
            let _ = self.store.write_unsynced(move |tx| tx.postpone(id, until)).await;
        }
        tokio::time::sleep(PAUSE_AFTER_FAILURE).await;
    }
}
