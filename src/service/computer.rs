//! The computer as a player. Its moves go through the same transaction as anyone's.

use std::fmt::Debug;
use std::sync::Arc;
use std::time::Duration;

use tokio::task::JoinHandle;

use super::Service;
use super::caller::{ActError, Caller};
use crate::endgame::{Folder, Library, TableError, Tables};
use crate::game::{Action, Actor, Game, GameId, Refusal};
use crate::morris::{Level, Move, Position};

const PAUSE_AFTER_FAILED_SAVE: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DrawAnswer {
    Accepted,
    StillPlacing,
    StandsBetter,
}

impl Service {
    /// Until this is called, the computer plays without tables.
    pub(crate) fn keep_tables_in(&self, folder: Folder, solve: bool) {
        let warn = |error: &TableError| tracing::warn!(%error, "a table is not usable; `morris-bot doctor` says how to mend it");
        let library = self.thinkers.library.get_or_init(|| Library::new(folder, warn));
        if solve {
            library.solve_in_background();
        }
    }

    /// The best tables to be had now, which may take a while to open. A `position` near enough to
    /// the automatic ones starts their build.
    pub(super) fn tables_for(&self, position: &Position) -> Option<Arc<Tables>> {
        self.thinkers.library.get()?.best_for(position)
    }

    /// Whether this host has what the level needs.
    pub(crate) async fn offers(&self, level: Level) -> bool {
        !level.traits().needs_solution || self.thinkers.has_solution().await
    }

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
        let level = game.computer_turn()?;
        let (id, step, position) = (game.id, game.step, *game.position());
        let claim = self.thinking.claim((id, step))?;
        let seed = game.seed.wrapping_add(step.into());
        let service = Arc::clone(self);
        Some(self.tasks.spawn(async move {
            let _claim = claim;
            let Some((mv, is_the_levels)) = service.choose(position, level, seed).await else {
                return;
            };
            if level.traits().needs_solution && !is_the_levels {
                service.act_for_computer(id, Action::Demote).await;
            }
            service.act_for_computer(id, Action::Play { step, mv }).await;
        }))
    }

    /// The move, and whether it has the level's full strength.
    async fn choose(&self, position: Position, level: Level, seed: u64) -> Option<(Move, bool)> {
        // The same search would panic again, so a simpler one keeps the game going.
        for tried in [level, Level::Easy] {
            match self.thinkers.choose(position, tried, seed).await {
                Ok((mv, is_whole)) => return Some((mv, is_whole && tried == level)),
                Err(_) if self.thinkers.is_stopping() => return None,
                Err(_) => tracing::error!(%position, level = %tried, "a search failed"),
            }
        }
        position.moves().first().map(|&mv| (mv, false))
    }

    async fn act_for_computer(&self, id: GameId, action: Action) {
        let caller = Caller { actor: Actor::Computer, at: self.moment(), command: None };
        // A refusal means only that the game moved on during the search.
        if let Err(ActError::NotSaved(error)) = self.act(id, caller, action).await {
            tracing::error!(game = %id, %error, "the computer's move was not saved");
            tokio::time::sleep(PAUSE_AFTER_FAILED_SAVE).await;
        }
    }

    pub(crate) async fn ask_computer_for_draw(
        &self,
        game: &Game,
        caller: Caller,
    ) -> Result<(Game, DrawAnswer), ActError> {
        let (side, level) = game.computer().ok_or(Refusal::NotAPlayer)?;
        let answer = if game.position().is_opening() {
            DrawAnswer::StillPlacing
        } else if self.thinkers.accepts_draw(*game.position(), side, level).await {
            DrawAnswer::Accepted
        } else {
            DrawAnswer::StandsBetter
        };
        let agreed = answer == DrawAnswer::Accepted;
        let action = Action::AskComputerForDraw { step: game.step, agreed };
        Ok((self.act(game.id, caller, action).await?, answer))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Player;
    use crate::game::testing::{NOON, actor, setup};
    use crate::morris::Line;
    use crate::store::{Access, Post, Role, Store};

    #[tokio::test]
    async fn the_computer_declines_a_draw_when_it_stands_better() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&folder.path().join("morris.db")).unwrap();
        let (service, _) = Service::start(store, Default::default()).await.unwrap();
        let caller = Caller { actor: actor(1), at: NOON, command: None };
        let setup = setup(Player::Computer(Level::Medium));
        let board = Post::unsent(Role::Board, setup.place.channel, Access::default());
        let game = service
            .create(caller.clone(), crate::game::testing::viewpoint(1), setup, board)
            .await
            .unwrap();
        let position = "W.W/B.B/.B./W.BB.B/.B./B../..W w 0 0 0".parse().unwrap();

        let answer = service
            .ask_computer_for_draw(&Game { line: Line::new(position), ..game }, caller)
            .await;

        assert_eq!(answer.unwrap().1, DrawAnswer::StandsBetter);
    }
}
