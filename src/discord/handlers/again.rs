//! Second chances: taking a move back, and a rematch.

use super::{challenge, ending};
use crate::discord::call::Call;
use crate::discord::content::Content;
use crate::discord::halt::{Halt, Handled};
use crate::game::{Action, Game, GameId, Refusal, Status};
use crate::i18n::say;

/// A button names its `step`, so that a double tap takes back one move and not two.
pub(super) async fn undo(call: &Call, id: GameId, step: Option<u32>) -> Handled {
    let game = call.act(id, Action::Undo { step }).await?;
    if game.computer().is_none() {
        return ending::announce_offer(call, id, "undo-sent").await;
    }
    call.tell_in_place(&Content::text(say!(call.language, "undone", game = id.to_string()))).await;
    let mut easel = call.easel(id).await?;
    easel.ensure_board(call, false).await;
    easel.finish().await;
    Ok(())
}

pub(super) async fn rematch(call: &Call, id: GameId) -> Handled {
    let game = call.game(id).await?;
    let mut setup = game.rematch(&call.person)?;
    // Asked for in a thread of the game's channel, it is played there and still belongs to the channel.
    let in_thread = call.viewpoint.parent == Some(game.place.channel);
    if game.computer().is_some() && !in_thread {
        setup.place = call.viewpoint.place;
    } else if !in_thread && call.viewpoint.place.channel != game.place.channel {
        // The opponent might never see an offer that is made here.
        let channel = format!("<#{}>", game.place.channel);
        return Err(Halt::Told(say!(call.language, "rematch-elsewhere", channel = channel)));
    }
    if setup.place.guild == call.viewpoint.place.guild {
        setup.locale = call.place_locale().await;
    }
    match challenge::begin(call, setup).await {
        Err(Halt::Refused(Refusal::RematchExists(next))) => {
            join(call, &call.game(next).await?).await
        }
        begun => begun,
    }
}

/// When both players ask for a rematch, the second has accepted it.
async fn join(call: &Call, next: &Game) -> Handled {
    if next.status != Status::Challenge || !next.awaits(call.user()) {
        return Err(Refusal::RematchExists(next.id).into());
    }
    call.act(next.id, Action::Accept).await?;
    let text = say!(call.language, "rematch-accepted", game = next.id.to_string());
    call.tell(&Content::text(text)).await;
    let mut easel = call.easel(next.id).await?;
    easel.ensure_board(call, false).await;

    easel.finish().await;
    Ok(())
}
