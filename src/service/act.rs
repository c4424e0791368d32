//! Changing a game: the check and the write share one transaction.

use super::Service;
use crate::game::{Action, Actor, Game, GameId, InteractionId, Refusal, Setup, Status, Time};
use crate::store::{Post, StoreError, Tx};

/// Who asks, and when the request arrived.
#[derive(Clone, Debug)]
pub(crate) struct Request {
    pub(crate) actor: Actor,
    pub(crate) at: Time,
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
    fn claim(&self, tx: &Tx<'_>) -> Result<(), ActError> {
        match self.command {
            Some(interaction) if !tx.claim(interaction, self.at)? => Err(ActError::Repeated),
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
        let change = move |tx: &Tx<'_>| {
            request.claim(tx)?;
            let mut game = Game::new(setup, rand::random(), request.at);
            if game.status == Status::Challenge {
                admit_challenge(tx, &game)?;
            }
            tx.insert(&mut game, request.at)?;
            tx.replace_posts(game.id, &[board])?;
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
        let change = move |tx: &Tx<'_>| {
            request.claim(tx)?;
            let before = tx.game(id)?.ok_or(Refusal::NoSuchGame)?;
            let stored = before.moves.clone();
            let after = before.apply(&request.actor, action, request.at)?;
            tx.save(&stored, &after, request.at)?;
            Ok(after)
        };
        self.store.write(change).await
    }
}

/// A pair has one open challenge, so that nobody is pinged twice for it.
fn admit_challenge(tx: &Tx<'_>, challenge: &Game) -> Result<(), ActError> {
    let Some(host) = challenge.player(challenge.host).user() else { return Ok(()) };
    let guest = challenge.player(!challenge.host).user();
    if guest == Some(host) {
        return Err(Refusal::SelfChallenge.into());
    }
    let is_twin = |other: &&Game| {
        let same_pair = other.side_of(host).is_some_and(|side| other.player(!side).user() == guest);
        other.status == Status::Challenge
            && same_pair
            && (guest.is_some() || other.place == challenge.place)
    };
    match tx.open_games_of(host)?.iter().find(is_twin) {
        Some(twin) => Err(Refusal::AlreadyChallenged(twin.id).into()),
        None => Ok(()),
    }
}
