//! The computer's turns in a game. Its moves go through the same transaction as anyone's.

use std::sync::Arc;
use std::time::Duration;

use tokio::task::JoinHandle;
use tokio::time::sleep;

use super::Service;
use super::change::{ActError, Caller, Change};
use super::sweep::PAUSE_AFTER_FAILURE;
use crate::engine::Request;
use crate::game::{Action, Actor, Game, GameId, Refusal, Viewpoint};
use crate::store::StoreError;

/// Between two looks at whether a withheld move may be made.
const PAUSE_WHILE_WITHHELD: Duration = Duration::from_secs(1);
/// Between two looks at whether a job's position has moved on.
const PAUSE_WHILE_WORKING: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DrawAnswer {
    Accepted,
    StillPlacing,
    StandsBetter,
}

impl Service {
    /// Starts the computer's turn if it is due, and waits a moment, so that a quick reply can share
    /// one picture with the move before it. A slower one is announced when it comes.
    pub(crate) async fn await_computer(self: &Arc<Self>, game: &Game) {
        let (Some(level), Some(mut turn)) = (game.computer_turn(), self.think(game)) else {
            return;
        };
        let patience =
            Duration::from_millis(if level.traits().uses_all_its_time { 30 } else { 300 });
        if tokio::time::timeout(patience, &mut turn).await.is_err() {
            let (service, id) = (Arc::clone(self), game.id);
            self.tasks.spawn(async move { turn.await.map(|()| service.announce(id)) });
        }
    }

    /// Starts the computer's turn, if one is due and not yet begun. The task ends with its move saved.
    pub(super) fn think(self: &Arc<Self>, game: &Game) -> Option<JoinHandle<()>> {
        game.computer_turn()?;
        let claim = self.thinking.claim((game.id, game.version))?;
        let (service, game) = (Arc::clone(self), game.clone());
        Some(self.tasks.spawn(async move {
            let _claim = claim;
            // A refusal means only that the game moved on, or that the process is ending.
            if let Err(ActError::NotSaved(error)) = service.take_turn(&game).await {
                tracing::error!(game = %game.id, %error, "the computer's move was not saved");
                sleep(PAUSE_AFTER_FAILURE).await;
            }
        }))
    }

    async fn take_turn(&self, game: &Game) -> Result<(), ActError> {
        let level = game.computer_turn().ok_or(Refusal::NotYourTurn)?;
        let opponent = opponent(game);
        if game.is_set_up() {
            self.unless_moved_on(game, self.await_fair_play(game, opponent)).await??;
        }
        let request =
            Request::new(*game.position(), level, game.seed.wrapping_add(game.version.into()));
        let chosen = self.unless_moved_on(game, self.computer.choose(opponent.user, request));
        let (mv, has_full_strength) = chosen.await?.ok_or(Refusal::Interrupted)?;
        let caller = || Caller { actor: Actor::Computer, at: self.uptime.moment(), command: None };
        if level.traits().needs_solution && !has_full_strength {
            self.act(game.id, caller(), Action::Demote).await?;
        }
        self.act(game.id, caller(), Action::Play { version: game.version, mv }).await.map(drop)
    }

    /// Waits while the computer's move would be a hint for a live game, and has the board say so.
    async fn await_fair_play(&self, game: &Game, opponent: Viewpoint) -> Result<(), StoreError> {
        let mut is_told = game.is_move_withheld();
        while self.fair_play(opponent).await?.forbids(game.position()) {
            if !std::mem::replace(&mut is_told, true) {
                self.tell_of_withheld_move(game.id, game.version).await?;
            }
            sleep(PAUSE_WHILE_WITHHELD).await;
        }
        Ok(())
    }

    async fn tell_of_withheld_move(&self, id: GameId, version: u32) -> Result<(), StoreError> {
        let change = move |tx: &Change<'_>| {
            let waiting = tx.game(id)?.filter(|game| game.is_live() && game.version == version);
            let Some(mut game) = waiting else { return Ok(()) };
            game.withhold_move();
            tx.save_state(&game)
        };
        self.change_at(self.uptime.moment(), change).await.inspect(|()| self.announce(id))
    }

    /// Drops `job` once `game` has left its position, by whatever route, or the process is ending.
    pub(super) async fn unless_moved_on<T>(
        &self,
        game: &Game,
        job: impl Future<Output = T>,
    ) -> Result<T, Refusal> {
        let (id, version) = (game.id, game.version);
        let moved_on = async {
            sleep(PAUSE_WHILE_WORKING).await;
            while self.store.read(move |tx| tx.is_live_at(id, version)).await.unwrap_or(true) {
                sleep(PAUSE_WHILE_WORKING).await;
            }
        };
        tokio::select! {
            result = job => Ok(result),
            () = moved_on => Err(Refusal::Stale),
            () = self.scheduler.stopping.cancelled() => Err(Refusal::Interrupted),
        }
    }

    pub(crate) async fn ask_computer_for_draw(
        &self,
        game: &Game,
        caller: Caller,
    ) -> Result<(Game, DrawAnswer), ActError> {
        let (computer, position) = (game.computer().ok_or(Refusal::NotAPlayer)?, *game.position());
        let answer = if position.is_opening() {
            DrawAnswer::StillPlacing
        } else {
            // The verdict tells who stands better.
            let opponent = opponent(game);
            self.fair_play(opponent).await?.require(&position)?;
            let verdict = self.computer.accepts_draw(opponent.user, position, computer);
            match self.unless_moved_on(game, verdict).await?? {
                true => DrawAnswer::Accepted,
                false => DrawAnswer::StandsBetter,
            }
        };
        let agreed = answer == DrawAnswer::Accepted;
        let action = Action::AskComputerForDraw { version: game.version, agreed };
        Ok((self.act(game.id, caller, action).await?, answer))
    }
}

/// The person who plays the computer, as seen from where the game is.
fn opponent(game: &Game) -> Viewpoint {
    let user = game.computer().and_then(|(side, _)| game.player(!side).user());
    Viewpoint { user: user.unwrap_or_default(), place: game.place, parent: game.parent }
}
