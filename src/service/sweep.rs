//! Attends to games whose stored `wake_at` has passed. Recovery after a crash is this same path.

use std::sync::Arc;
use std::time::Duration;

use super::change::Change;
use super::uptime::{Link, RunningTimers};
use super::{Service, ending, ratings};
use crate::game::{GameId, Moment};
use crate::store::{StoreError, Tx};

pub(super) const TICK: Duration = Duration::from_millis(250);
/// A fresh computer turn belongs to the handler of the move before it.
const HEAD_START: Duration = Duration::from_millis(200);
const CHECKPOINT_INTERVAL: Duration = Duration::from_secs(1);
pub(super) const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(2);
const PAUSE_BETWEEN_SLICES: Duration = Duration::from_millis(50);
const UNREADABLE_PAUSE: Duration = Duration::from_secs(3600);

enum Swept {
    Unchanged,
    Changed,
    /// Time is up, but Discord has not answered since, so the player may have been unable to move.
    Unconfirmed,
}

impl Service {
    /// Runs until dropped.
    pub(crate) async fn sweep(self: Arc<Self>) {
        tokio::join!(
            self.wake_due_games(),
            self.keep_uptime(),
            self.finish_erasures(),
            self.finish_ratings(),
            self.run_tournaments()
        );
    }

    /// Carries a changed result through the ratings that came after it, a slice at a time.
    async fn finish_ratings(&self) {
        loop {
            let is_due = self.store.read(|tx| tx.has_pools_to_rate()).await.unwrap_or(false);
            let has_worked = is_due && self.store.write_unsynced(ratings::catch_up).await.is_ok();
            tokio::time::sleep(if has_worked { PAUSE_BETWEEN_SLICES } else { CHECKPOINT_INTERVAL })
                .await;
        }
    }

    /// Stores the uptime, and has boards show the time that outages have given back.
    async fn keep_uptime(&self) {
        // All outages so far, as of when the clocks were last put right.
        let mut given_back: Option<i64> = None;
        loop {
            tokio::time::sleep(CHECKPOINT_INTERVAL).await;
            let (uptime, now) = (Arc::clone(&self.uptime), self.uptime.moment());
            let outages = now.time.0 - now.uptime.0;
            let is_news = uptime.ledger().is_running()
                && given_back.is_none_or(|known| known.abs_diff(outages) > 500);
            let writing = self.store.write_unsynced(move |tx| {
                let timers = running_timers(tx)?;
                let checkpoint = uptime.ledger().checkpoint(timers);
                if timers != RunningTimers::None {
                    tx.reset_uptime(checkpoint)?;
                }
                if is_news { tx.wake_clocks() } else { Ok(()) }
            });
            if writing.await.is_ok() {
                self.uptime.ledger().note_alive(Link::Database);
                given_back = is_news.then_some(outages).or(given_back);
            } else {
                self.uptime.ledger().note_failure(Link::Database);
            }
        }
    }

    async fn wake_due_games(self: &Arc<Self>) {
        loop {
            let by = self.uptime.moment().uptime.before(HEAD_START);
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
        let turn = self.timer_writes.acquire().await;
        let timers = self.policy.timers;
        let change = move |tx: &Change<'_>| {
            let Some(before) = tx.game(id)? else { return Ok(Swept::Unchanged) };
            let mut game = before.clone();
            if !game.tick(&timers, tx.now) {
                return tx.wake_again(id, game.due(&timers)).map(|()| Swept::Unchanged);
            }
            if game.outcome().is_some() && !before.clone().settle(&timers, tx.confirmed) {
                return Ok(Swept::Unconfirmed);
            }
            ending::save(tx, &before, &mut game).map(|()| Swept::Changed)
        };
        let swept = self.change_at(self.uptime.moment(), change).await?;
        drop(turn);
        match swept {
            Swept::Unchanged => {}
            Swept::Changed => self.announce(id),
            // The game stays due, so the sweep comes back to it.
            Swept::Unconfirmed => _ = self.uptime.confirm().await,
        }
        Ok(())
    }

    /// Keeps background work on a game from failing in a tight loop.
    pub(crate) async fn recover_from(&self, id: GameId, error: &StoreError) {
        tracing::error!(game = %id, %error, "cannot attend to a game");
        if matches!(error, StoreError::Unreadable(..)) {
            let Moment { time, uptime } = self.uptime.moment();
            let until = Moment { time: time + UNREADABLE_PAUSE, uptime: uptime + UNREADABLE_PAUSE };
            let _ = self.store.write_unsynced(move |tx| tx.postpone(id, until)).await;
        }
        tokio::time::sleep(PAUSE_AFTER_FAILURE).await;
    }
}

fn running_timers(tx: &Tx<'_>) -> Result<RunningTimers, StoreError> {
    Ok(match (tx.has_timers()?, tx.has_short_clocks()?) {
        (_, true) => RunningTimers::ClockInMinutes,
        (true, false) => RunningTimers::Long,
        (false, false) => RunningTimers::None,
    })
}
