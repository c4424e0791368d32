//! `/morris forget`: the question, and what its answer does.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use tokio::time::timeout;

use crate::discord::button::{ButtonId, Verb};
use crate::discord::call::Call;
use crate::discord::content::{Button, Content, Style};
use crate::discord::halt::Handled;
use crate::game::GameId;
use crate::i18n::say;

const PATIENCE: Duration = Duration::from_secs(10);

pub(in crate::discord) async fn ask_to_forget(call: &Call) -> Handled {
    let user = call.user();
    let open = call.read(move |tx| tx.open_games_of(user)).await?.len();
    let button = |confirmed, label, style| {
        let id = ButtonId { game: GameId::default(), counter: 0, verb: Verb::Forget(confirmed) };
        Button::new(id, say!(call.language, label), style)
    };
    let buttons =
        [button(true, "button-confirm", Style::Red), button(false, "button-cancel", Style::Grey)];
    let question = Content::text(say!(call.language, "forget-question", open = open));
    call.tell(&question.with_buttons(&buttons)).await;
    Ok(())
}

pub(super) async fn answer(call: &Call, confirmed: bool) -> Handled {
    let key = if confirmed { forget(call).await? } else { "forget-cancelled" };
    call.tell_in_place(&Content::text(say!(call.language, key))).await;
    Ok(())
}

/// Returns the key of the message that says how far it got. The sweeps finish the rest.
async fn forget(call: &Call) -> Handled<&'static str> {
    let service = Arc::clone(&call.app.service);
    let ended = service.forget(call.user(), call.request()).await?;
    join_all(ended.into_iter().map(|id| async move {
        if let Ok(easel) = call.easel(id).await {
            easel.finish().await;
        }
    }))
    .await;
    let scrubbed = timeout(PATIENCE, tokio::spawn(async move { service.scrub().await })).await;
    Ok(if matches!(scrubbed, Ok(Ok(true))) { "forget-done" } else { "forget-nearly-done" })
}
