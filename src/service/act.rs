//! Changing a game: the check and the write share one transaction.

use super::{Policy, Service, bans, ending, moderation};
use crate::game::{Action, Actor, Game, GameId, InteractionId, Moment, Refusal, Setup};
use crate::store::{Post, StoreError, Tx};

/// Who asks, and when the request arrived.
#[derive(Clone, Debug)]
pub(crate) struct Request {
    pub(crate) actor: Actor,
    pub(crate) at: Moment,
    /// Set for commands. A button needs none, as it carries the step that it belongs to.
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

impl Request {
    pub(super) fn claim(&self, tx: &Tx<'_>) -> Result<(), ActError> {
        match self.command {
            Some(interaction) if !tx.claim(interaction, self.at.time)? => Err(ActError::Repeated),
            _ => Ok(()),
        }
    }
}

impl Service {
    /// Starts a game or a challenge. `board` is where its first message is about to appear.
    pub(crate) async fn create(
        &self,
        request: Request,
        setup: Setup,
        board: Post,
    ) -> Result<Game, ActError> {
        let Policy { timers, limits } = self.policy;
        let change = move |tx: &Tx<'_>| {
            request.claim(tx)?;
            let mut game = Game::new(
                setup,
                crate::hooks::game_seed().unwrap_or_else(rand::random),
                request.at,
            );
            super::welcome::require_welcome(tx, &game)?;
            bans::admit_game(tx, &game, &request.actor)?;
            limits.admit_new(tx, &mut game, &timers, request.at)?;
            tx.insert(&mut game, &timers, request.at)?;
            tx.replace_posts(game.id, &moderation::first_posts(tx, &game, board)?)?;
            Ok(game)
        };
        self.store.write(change).await
    }

    /// The game after `action`, which is on disk by then.
    pub(crate) async fn act(
        &self,
        id: GameId,
        request: Request,
        action: Action,
    ) -> Result<Game, ActError> {
        let Policy { timers, limits } = self.policy;
        let change = move |tx: &Tx<'_>| {
            request.claim(tx)?;
            let before = tx.game(id)?.ok_or(Refusal::NoSuchGame)?;
            let mut settled = before.clone();
            // Too late is too late, even if the sweep has yet to store the ending.
            settled.settle(&timers, request.at);
            let mut after = settled.apply(&request.actor, action, request.at)?;
            bans::admit_action(tx, before.place, &request.actor, action, &after)?;
            if action == Action::Accept {
                limits.admit_taker(tx, &after, request.at.time)?;
            }
            ending::save(tx, &before, &mut after, &timers, request.at)?;

            Ok(after)
        };
        self.store.write(change).await
    }
}
