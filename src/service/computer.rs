//! The computer as a player. Its moves go through the same transaction as anyone's.

use std::sync::Arc;
use std::time::Duration;

use tokio::task::JoinHandle;

use super::{ActError, Request, Service};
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
    /// Starts the computer's turn, if one is due and not yet begun. The task ends with its move saved.
    pub(crate) fn think(self: &Arc<Self>, game: &Game) -> Option<JoinHandle<()>> {
        let level = game.computer_turn()?;
        let (id, step, position) = (game.id, game.step, *game.position());
        let claim = self.thinking.claim((id, step))?;
        let seed = game.seed.wrapping_add(step.into());
        let service = Arc::clone(self);
        Some(self.tasks.spawn(async move {
            let _claim = claim;
            if let Some(mv) = service.choose(position, level, seed).await {
                service.play_for_computer(id, step, mv).await;
            }
        }))
    }

    async fn choose(&self, position: Position, level: Level, seed: u64) -> Option<Move> {
        // The same search would panic again, so a simpler one keeps the game going.
        for level in [level, Level::Easy] {
            match self.thinkers.choose(position, level, seed).await {
                Ok(mv) => return Some(mv),
                Err(_) if self.thinkers.is_stopping() => return None,
                Err(_) => tracing::error!(%position, %level, "a search failed"),
            }
        }
        position.moves().first().copied()
    }

    async fn play_for_computer(&self, id: GameId, step: u32, mv: Move) {
        let request = Request { actor: Actor::Computer, at: self.moment(), command: None };
        match self.act(id, request, Action::Play { step, mv }).await {
            Ok(_) => self.announce(id),
            Err(ActError::NotSaved(error)) => {
                tracing::error!(game = %id, %error, "the computer's move was not saved");
                tokio::time::sleep(PAUSE_AFTER_FAILED_SAVE).await;
            }
            // The game moved on during the search.
            Err(ActError::Refused(_) | ActError::Repeated) => {}
        }
    }

    pub(crate) async fn ask_computer_for_draw(
        &self,
        game: &Game,
        request: Request,
    ) -> Result<DrawAnswer, ActError> {
        let (side, level) = game.computer().ok_or(Refusal::NotAPlayer)?;
        let answer = if !game.position().hands_are_empty() {
            DrawAnswer::StillPlacing
        } else if self.thinkers.accepts_draw(*game.position(), side, level).await {
            DrawAnswer::Accepted
        } else {
            DrawAnswer::StandsBetter
        };
        let agreed = answer == DrawAnswer::Accepted;
        self.act(game.id, request, Action::AskComputerForDraw { step: game.step, agreed }).await?;
        Ok(answer)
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
        let request = Request { actor: actor(1), at: NOON, command: None };
        let setup = setup(Player::Computer(Level::Medium));
        let board = Post::unsent(Role::Board, setup.place.channel, Access::default());
        let game = service.create(request.clone(), setup, board).await.unwrap();
        let position = "W.W/B.B/.B./W.BB.B/.B./B../..W w 0 0 0".parse().unwrap();

        let answer = service
            .ask_computer_for_draw(&Game { line: Line::new(position), ..game }, request)
            .await;

        assert_eq!(answer.unwrap(), DrawAnswer::StandsBetter);
    }
}
