//! One change to the database: who asks for it, what each step needs to know, and why it may fail.

use std::ops::Deref;

use super::Service;
use super::policy::Policy;
use crate::game::{Actor, Game, InteractionId, Moment, Refusal};
use crate::store::{StoreError, Tx};

/// Who asks, and when the request arrived.
#[derive(Clone, Debug)]
pub(crate) struct Caller {
    pub(crate) actor: Actor,
    pub(crate) at: Moment,
    /// Set for commands. A button needs none, as it carries the version that it belongs to.
    pub(crate) command: Option<InteractionId>,
}

#[derive(Debug)]
pub(crate) enum ActError {
    Refused(Refusal),
    /// Discord delivered this command before, and it took effect then.
    Repeated,
    NotSaved(StoreError),
}

impl From<Refusal> for ActError {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<StoreError> for ActError {
    fn from(error: StoreError) -> Self {
        Self::NotSaved(error)
    }
}

pub(super) struct Change<'a> {
    pub(super) tx: &'a Tx<'a>,
    pub(super) policy: Policy,
    pub(super) now: Moment,
    /// The latest moment up to `now` since which Discord has answered. Deadlines are judged by it.
    pub(super) confirmed: Moment,
}

impl<'a> Deref for Change<'a> {
    type Target = Tx<'a>;

    fn deref(&self) -> &Tx<'a> {
        self.tx
    }
}

impl Change<'_> {
    /// Stores a game whose moves are as they were.
    pub(super) fn save_state(&self, game: &Game) -> Result<(), StoreError> {
        self.save(game.line.len(), game, &self.policy.timers, self.now)
    }

    pub(super) fn redraw(&self, game: &mut Game) -> Result<(), StoreError> {
        game.mark_for_redrawing();
        self.save_state(game)
    }
}

impl Service {
    pub(super) async fn change_at<T: Send + 'static, E: From<StoreError> + Send + 'static>(
        &self,
        now: Moment,
        change: impl FnOnce(&Change<'_>) -> Result<T, E> + Send + 'static,
    ) -> Result<T, E> {
        let (policy, confirmed) = (self.policy, self.uptime.confirmed(now));
        self.store.write(move |tx| change(&Change { tx, policy, now, confirmed })).await
    }

    /// As of when the request arrived, and once only, however often Discord delivers it.
    pub(super) async fn change_for<T: Send + 'static>(
        &self,
        caller: Caller,
        change: impl FnOnce(&Change<'_>) -> Result<T, ActError> + Send + 'static,
    ) -> Result<T, ActError> {
        let once = move |tx: &Change<'_>| match caller.command {
            Some(interaction) if !tx.claim(interaction, tx.now.time)? => Err(ActError::Repeated),
            _ => change(tx),
        };
        self.change_at(caller.at, once).await
    }
}
