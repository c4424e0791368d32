//! The buttons of a finished game that lead to a replay, or to a game at another level.

use super::play::{self, PlayButton, Side};
use super::replay;
use crate::discord::board::{FinalButton, Packed};
use crate::discord::interaction::{Call, Handled};

pub(super) async fn press(call: &Call, button: FinalButton) -> Handled {
    match button {
        FinalButton::Replay { game } => replay::open_beside(call, game).await,
        FinalButton::AnotherLevel { game } => {
            let game = call.visible_game(game).await?;
            let side = Side::of(game.computer().map(|(computer, _)| !computer));
            let (private, start) = (game.private && !game.quiet, Packed::at(*game.line.start()));
            play::press(call, PlayButton::Choose { side, private, start }).await
        }
    }
}
