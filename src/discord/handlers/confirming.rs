//! Moves that are played from a private message: a confirmation, or the menu's list.

use super::moving;
use crate::discord::call::Call;
use crate::discord::content::Content;
use crate::discord::halt::{Halt, Handled};
use crate::discord::views;
use crate::game::{Action, GameId, Refusal};
use crate::i18n::say;
use crate::morris::Move;

pub(super) async fn is_wanted(call: &Call) -> Handled<bool> {
    let user = call.user();
    Ok(call.read(move |tx| tx.preferences(user)).await?.confirms_moves)
}

/// The tap that completes a move on the keypad.
pub(super) async fn tapped(call: &Call, id: GameId, step: u32, mv: Move) -> Handled {
    if !is_wanted(call).await? {
        return moving::act_on_board(call, id, Action::Play { step, mv }).await;
    }
    let mut easel = call.easel(id).await?;
    easel.game.require_turn(call.user(), step)?;
    easel.game.position().play(mv).map_err(Refusal::Illegal)?;
    // The keypad starts afresh, so that after `Cancel` any move can be made.
    easel.reset_pressed(call).await;
    call.tell(&views::confirm_move(&easel.game, mv, false, call.language)).await;
    easel.finish().await;
    Ok(())
}

/// A choice from the menu's list, which may still lack its capture.
pub(super) async fn picked(call: &Call, id: GameId, step: u32, mv: Move) -> Handled {
    let game = call.game(id).await?;
    if game.require_turn(call.user(), step).is_ok() {
        let question = match views::capture_list(&game, mv, call.language) {
            Some(captures) => Some(captures),
            None if game.position().play(mv).is_ok() && is_wanted(call).await? => {
                Some(views::confirm_move(&game, mv, false, call.language))
            }
            None => None,
        };
        if let Some(question) = question {
            call.tell_in_place(&question).await;
            return Ok(());
        }
    }
    play(call, id, step, mv, false).await
}

/// Plays the move, and edits the pressed message to say what became of it.
pub(super) async fn play(call: &Call, id: GameId, step: u32, mv: Move, typed: bool) -> Handled {
    let game = match call.act(id, Action::Play { step, mv }).await {
        Err(Halt::Refused(refusal)) => {
            return not_played(call, id, step, mv, views::refusal(call.language, refusal)).await;
        }
        played => played?,
    };
    call.tell_in_place(&views::move_played(&game, !game.position().turn(), mv, call.language))
        .await;
    let mut easel = call.easel(id).await?;
    easel.let_computer_reply().await;
    easel.ensure_board(call, typed).await;
    easel.finish().await;
    Ok(())
}

pub(super) async fn cancel(call: &Call, id: GameId, step: u32, mv: Move) -> Handled {
    not_played(call, id, step, mv, say!(call.language, "move-cancelled", mv = mv.to_string())).await
}

/// An earlier tap on the same message may have played the move, and the message must stay true.
async fn not_played(call: &Call, id: GameId, step: u32, mv: Move, reason: String) -> Handled {
    let game = call.game(id).await?;
    let outcome = match game.side_of(call.user()) {
        Some(side) if game.was_played(step, mv) => {
            views::move_played(&game, side, mv, call.language)
        }
        // It may have been played and taken back.
        Some(_) if game.is_live() && game.step as usize != game.line.len() && game.step != step => {
            Content::text(views::refusal(call.language, Refusal::Stale))
        }
        _ => Content::text(reason),
    };
    call.tell_in_place(&outcome).await;
    Ok(())
}
