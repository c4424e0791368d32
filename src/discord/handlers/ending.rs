//! Ending a game early: resigning, and offering a draw.

use crate::discord::call::Call;
use crate::discord::content::Content;
use crate::discord::halt::{Halt, Handled};
use crate::discord::views;
use crate::game::{Action, Game, GameId, OfferKind, Outcome, Reason, Refusal};
use crate::i18n::say;
use crate::service::DrawAnswer;

pub(super) async fn ask_to_confirm(call: &Call, game: &Game) -> Handled {
    let side = game.playing_side(call.user())?;
    call.tell_in_place(&views::confirm_resignation(game, side, call.language)).await;
    Ok(())
}

pub(super) async fn resign(call: &Call, id: GameId, action: Action) -> Handled {
    let game = match call.act(id, action).await {
        // Both have moved since the question was asked, so the answer would now cost the game.
        Err(Halt::Refused(Refusal::Stale)) => {
            return ask_to_confirm(call, &call.game(id).await?).await;
        }
        Err(Halt::Refused(_)) => call.game(id).await?,
        resigned => resigned?,
    };
    tell_and_paint(call, id, resignation_outcome(call, &game)).await
}

pub(super) async fn keep_playing(call: &Call, id: GameId) -> Handled {
    call.tell_in_place(&Content::text(resignation_outcome(call, &call.game(id).await?))).await;
    Ok(())
}

/// Read from the game, so that it stays true however many taps the question gets.
fn resignation_outcome(call: &Call, game: &Game) -> String {
    let opponent = game.side_of(call.user()).map(|side| !side);
    match game.outcome() {
        Some(Outcome { winner, reason: Reason::Resignation }) if winner == opponent => {
            say!(call.language, "resigned", game = game.id.to_string())
        }
        Some(Outcome { reason: Reason::Aborted, .. }) => {
            say!(call.language, "aborted", game = game.id.to_string())
        }
        Some(_) => views::refusal(call.language, Refusal::GameOver),
        None => say!(call.language, "resign-cancelled"),
    }
}

pub(super) async fn offer_draw(call: &Call, game: &Game) -> Handled {
    game.playing_side(call.user())?;
    let number = game.id.to_string();
    if game.computer().is_some() {
        let key = match call.app.service.ask_computer_for_draw(game, call.request()).await? {
            DrawAnswer::Accepted => "computer-accepts-draw",
            DrawAnswer::StillPlacing => "computer-declines-placing",
            DrawAnswer::StandsBetter => "computer-declines-better",
        };
        return tell_and_paint(call, game.id, say!(call.language, key, game = number)).await;
    }
    if let Some(outcome) = call.act(game.id, Action::OfferDraw).await?.outcome() {
        let key = if outcome.is_draw() { "draw-agreed" } else { "aborted" };
        return tell_and_paint(call, game.id, say!(call.language, key, game = number)).await;
    }

    announce_offer(call, game.id, "offer-sent").await
}

/// Brings a new offer into chat. `sent` is the key of the message that tells its giver so.
pub(super) async fn announce_offer(call: &Call, id: GameId, sent: &str) -> Handled {
    let number = id.to_string();
    let mut easel = call.easel(id).await?;
    // A command in the game's channel is answered by the offer itself. A menu has to lose its buttons.
    let answers_command = call.pressed.is_none() && easel.is_at_home(call);
    if !(answers_command && easel.post_offer(call).await) {
        let key = if easel.is_at_home(call) || easel.can_post_beside_board() {
            sent
        } else {
            "offer-unseen"
        };
        call.tell_in_place(&Content::text(say!(call.language, key, game = number))).await;
        // Where it may, the painter sends the offer with a nonce, which no crash or retry can double.
        if easel.is_at_home(call) && !call.access.send {
            easel.post_offer(call).await;
        }
    }
    easel.finish().await;
    Ok(())
}

pub(super) async fn answer_offer(
    call: &Call,
    id: GameId,
    revision: u32,
    accepted: bool,
) -> Handled {
    let is_undo = call.game(id).await?.offer.is_some_and(|offer| offer.kind == OfferKind::Undo);
    let game = match call.act(id, Action::AnswerOffer { revision, accepted }).await {
        Err(halt @ Halt::Refused(Refusal::OfferClosed | Refusal::GameOver)) => {
            call.easel(id).await?.close_forgotten_offer(call, revision).await;
            return Err(halt);
        }
        answered => answered?,
    };
    let side = game.side_of(call.user()).ok_or(Refusal::NotAPlayer)?;
    let mut easel = call.easel(id).await?;
    let outcome = views::offer_answered(&game, easel.language(), side, is_undo, accepted);
    easel.close_offer(call, revision, &outcome).await;
    if is_undo || !accepted {
        // The game keeps no trace of this answer, so the painter could only call the offer lapsed.
        easel.settle_offer(revision, &outcome).await;
    }
    if is_undo && accepted {
        easel.ensure_board(call, false).await;
    }
    easel.finish().await;
    Ok(())
}

/// A token reaches only its own message, so the board follows by another route.
async fn tell_and_paint(call: &Call, id: GameId, text: String) -> Handled {
    call.tell_in_place(&Content::text(text)).await;
    let mut easel = call.easel(id).await?;
    if !easel.game.is_live() && !call.app.service.is_banned(easel.game.place, call.user()).await? {
        easel.ensure_board(call, false).await;
    }
    easel.finish().await;
    Ok(())
}
