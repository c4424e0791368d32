//! Forgetting a person: their games end, they are erased from the database and from the bot's own
//! copies of it, and the file is scrubbed.

use std::time::Duration;

use tokio::time::{Instant, sleep, sleep_until};

use super::change::Change;
use super::{ActError, Caller, Service, ending, now, tournaments};
use crate::game::{Action, Actor, Game, GameId, Moment, Status, UserId};
use crate::store::{Role, StoreError, Topic, Tx};
use crate::tournament::Presence;

const RETRY: Duration = Duration::from_secs(1);
/// A scrub holds up writes, so it rests this many times as long as it took. Whoever asks meanwhile
/// shares the next one.
const REST_FACTOR: u32 = 10;
const LONGEST_REST: Duration = Duration::from_secs(2);

impl Service {
    /// Returns the games that this changed. Paint them, and then [`Self::scrub`].
    pub(crate) async fn forget(
        &self,
        user: UserId,
        caller: Caller,
    ) -> Result<Vec<GameId>, ActError> {
        let (policy, confirmed) = (self.policy, self.uptime.confirmed(caller.at));
        let (actor, time) = (caller.actor.clone(), caller.at.time);
        let in_copy = move |tx: &Tx<'_>| {
            // A copy's clocks stopped when it was made.
            let now = Moment { time, uptime: tx.uptime()? };
            match leave(&Change { tx, policy, now, confirmed: now }, user, &actor) {
                Ok(_) => Ok(()),
                Err(ActError::NotSaved(error)) => Err(error),
                Err(refusal) => Err(StoreError::Other(format!("{refusal:?}"))),
            }
        };
        // The copies come first, so that no crash can leave the person in them alone.
        let one_at_a_time = self.scrubbing.lock().await;
        if let Err(error) = self.store.erase_from_copies(user, in_copy).await {
            tracing::error!(%error, "a copy beside the database still holds erased people; delete it");
        }
        drop(one_at_a_time);
        let Caller { actor, at: now, .. } = caller;
        let change = move |tx: &Tx<'_>| leave(&Change { tx, policy, now, confirmed }, user, &actor);
        self.store.write(change).await
    }

    /// Whether the file is now free of everyone who was forgotten.
    pub(crate) async fn scrub(&self) -> bool {
        let mut rested_at = self.scrubbing.lock().await;
        sleep_until(*rested_at).await;
        let began = Instant::now();
        let outcome = self.store.scrub(now()).await;
        *rested_at = Instant::now() + (began.elapsed() * REST_FACTOR).min(LONGEST_REST);
        outcome
            .inspect_err(|error| tracing::error!(%error, "cannot finish an erasure yet"))
            .unwrap_or(false)
    }

    /// Takes up what a reader or a crash held up. Runs until dropped.
    pub(super) async fn finish_erasures(&self) {
        loop {
            sleep(RETRY).await;
            if self.store.read(|tx| tx.needs_scrub()).await.unwrap_or(false) {
                self.scrub().await;
            }
        }
    }
}

/// Ends all that the person takes part in, and erases them.
fn leave(tx: &Change<'_>, user: UserId, actor: &Actor) -> Result<Vec<GameId>, ActError> {
    let mut ended = Vec::new();
    for id in tx.open_tournaments_of(user, None)? {
        // It is saved even if they had left already, so that its card loses their name.
        tournaments::withdraw(tx, id, user, Presence::Left)?;
    }
    for before in tx.open_games_of(user)? {
        let mut game = before.clone();
        if !game.settle(&tx.policy.timers, tx.confirmed) {
            // The challenger's "no" withdraws.
            let is_challenge = game.status == Status::Challenge;
            let action = if is_challenge { Action::Decline } else { Action::Resign };
            game = game.apply(actor, action, tx.now)?;
            // Someone who is about to lose their rating anyway could hand out points for free.
            game.rating.is_waived = ending::is_short_and_rated(&game);
        }
        ending::save(tx, &before, &mut game)?;
        ended.push(game.id);
        // A rematch is played in the thread that is named after the first game.
        if let Some(mut first) = game_that_opened_the_thread(tx, &game)? {
            tx.redraw(&mut first)?;
            ended.push(first.id);
        }
    }
    tx.erase(user, tx.now.time)?;
    Ok(ended)
}

fn game_that_opened_the_thread(tx: &Tx<'_>, rematch: &Game) -> Result<Option<Game>, StoreError> {
    let mut series = rematch.series;
    while let Some(earlier) = series.map(|series| tx.game(series.previous)).transpose()?.flatten() {
        if tx.posts(Topic::Game(earlier.id))?.get(Role::Line).is_some() {
            return Ok(Some(earlier));
        }
        series = earlier.series;
    }
    Ok(None)
}
