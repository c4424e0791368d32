//! Forgetting a person: their games end, their rows go, and the file is scrubbed.

use std::time::Duration;

use tokio::time::{Instant, sleep, sleep_until};

use super::{ActError, Request, Service, now};
use crate::game::{Action, GameId, Status, UserId};
use crate::store::Tx;

const RETRY: Duration = Duration::from_secs(1);
/// A scrub holds up writes, so it rests this many times as long as it took, however many ask.
const REST_FACTOR: u32 = 10;

impl Service {
    /// Returns the games that this ended. Paint them, and then [`Self::scrub`].
    pub(crate) async fn forget(
        &self,
        user: UserId,
        request: Request,
    ) -> Result<Vec<GameId>, ActError> {
        let timers = self.policy.timers;
        let change = move |tx: &Tx<'_>| {
            let mut ended = Vec::new();
            for mut game in tx.open_games_of(user)? {
                if !game.settle(&timers, request.at) {
                    // The challenger's "no" withdraws.
                    let is_challenge = game.status == Status::Challenge;
                    let action = if is_challenge { Action::Decline } else { Action::Resign };
                    game = game.apply(&request.actor, action, request.at)?;
                }
                tx.save(&game.moves, &game, &timers, request.at)?;
                ended.push(game.id);
            }
            tx.erase(user, request.at.time)?;
            Ok(ended)
        };
        self.store.write(change).await
    }

    /// Whether the file is now free of everyone who was forgotten.
    pub(crate) async fn scrub(&self) -> bool {
        let mut rested_at = self.scrubbing.lock().await;
        sleep_until(*rested_at).await;
        let began = Instant::now();
        let outcome = self.store.scrub(now()).await;
        *rested_at = Instant::now() + began.elapsed() * REST_FACTOR;
        outcome
            .inspect_err(|error| tracing::error!(%error, "cannot finish an erasure yet"))
            .unwrap_or(false)
    }

    /// Finishes the erasures that a reader or a crash held up. Runs until dropped.
    pub(super) async fn keep_scrubbing(&self) {
        loop {
            sleep(RETRY).await;
            if self.store.read(|tx| tx.has_erasures()).await.unwrap_or(false) {
                self.scrub().await;
            }
        }
    }
}
