//! Making a move, by keypad or by typing.

use crate::discord::button::Draft;
use crate::discord::call::Call;
use crate::discord::halt::{Halt, Handled};
use crate::discord::views;
use crate::game::{Action, Game, GameId, Refusal};
use crate::morris::{Reading, read_move};

/// A press that changes the game, and then the message that was pressed.
pub(super) async fn act_on_board(call: &Call, id: GameId, action: Action) -> Handled {
    call.act(id, action).await?;
    let mut easel = call.easel(id).await?;
    easel.let_computer_reply().await;
    easel.show_on_pressed(call, Draft::Blank).await;
    easel.finish().await;
    Ok(())
}

/// Part of a move. It is checked under the painter's lock, so it cannot cover a newer board.
pub(super) async fn draft(call: &Call, id: GameId, step: u32, draft: Draft) -> Handled {
    // A refusal need not queue behind a slow edit.
    let game = call.game(id).await?;
    game.require_turn(call.user(), step)?;
    require_no_ban(call, &game).await?;
    let mut easel = call.easel(id).await?;
    easel.game.require_turn(call.user(), step)?;
    if !views::is_possible(easel.game.position(), draft) {
        return Err(Refusal::Stale.into());
    }
    easel.show_on_pressed(call, draft).await;
    easel.finish().await;
    Ok(())
}

pub(super) async fn typed(call: &Call, game: &Game, text: &str) -> Handled {
    game.require_turn(call.user(), game.step)?;
    require_no_ban(call, game).await?;
    let reading = read_move(game.position(), text)
        .map_err(|misread| Halt::Told(call.language.misread(&misread)))?;
    let mv = match reading {
        Reading::Move(mv) => mv,
        Reading::NeedsCapture { from, to } => {
            return ask(call, game, Draft::Step { from, to }).await;
        }
        Reading::NeedsSource { to, .. } => return ask(call, game, Draft::To(to)).await,
        Reading::NeedsTarget { from } => return ask(call, game, Draft::From(from)).await,
    };
    if super::confirming::is_wanted(call).await? {
        call.tell(&views::confirm_move(game, mv, true, call.language)).await;
        return Ok(());
    }
    call.act(game.id, Action::Play { step: game.step, mv }).await?;
    let mut easel = call.easel(game.id).await?;
    easel.let_computer_reply().await;
    easel.post_board_or_copy(call).await;
    easel.finish().await;
    Ok(())
}

/// The question is a private board with the move half made, so one tap answers it.
async fn ask(call: &Call, game: &Game, draft: Draft) -> Handled {
    let mut easel = call.easel(game.id).await?;
    easel.game.require_turn(call.user(), game.step)?;
    easel.post_copy(call, draft).await;
    easel.finish().await;
    Ok(())
}

/// The service refuses the move itself. This keeps a banned player from beginning one.
async fn require_no_ban(call: &Call, game: &Game) -> Handled {
    match call.app.service.is_banned(game.place, call.user()).await? {
        true => Err(Refusal::Banned.into()),
        false => Ok(()),
    }
}
