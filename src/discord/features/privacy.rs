//! `/morris forget`: the question, and what its answer does.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use tokio::time::timeout;

use crate::discord::content::Content;
use crate::discord::interaction::{Call, Context, Handled, buttons};
use crate::discord::painter::Placement;
use crate::i18n::say;

/// After this the person is told that the erasure goes on without them.
const PATIENCE: Duration = Duration::from_secs(10);

buttons! {
    pub(super) enum ForgetButton {
        Answer { confirmed: bool } = "forget",
    }
}

#[poise::command(slash_command)]
pub(super) async fn forget(context: Context<'_>) -> Handled {
    let (call, language) = (context.data(), context.data().language);
    let open = call.service().read().open_games_of(call.user()).await?.len();
    let answer = |confirmed| ForgetButton::Answer { confirmed };
    let question = Content::text(say!(language, "forget-question", open));
    call.tell(&question.with_confirmation(language, answer)).await
}

pub(super) async fn press(call: &Call, button: ForgetButton) -> Handled {
    let ForgetButton::Answer { confirmed } = button;
    if !confirmed {
        return call.say_in_place(say!(call.language, "forget-cancelled")).await;
    }
    let service = Arc::clone(call.service());
    let changed = service.forget(call.user(), call.caller()).await?;
    join_all(changed.into_iter().map(|id| call.show(id, Placement::WhereItIs))).await;
    let scrubbed = timeout(PATIENCE, tokio::spawn(async move { service.scrub().await })).await;
    let is_done = matches!(scrubbed, Ok(Ok(true)));
    let text = say!(call.language, if is_done { "forget-done" } else { "forget-nearly-done" });
    call.say_in_place(text).await
}
