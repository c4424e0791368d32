//! `/morris rules`, `/morris help` and `/morris preferences`.

use super::Context;
use crate::discord::content::{Attachment, Content, File};
use crate::discord::halt::Handled;
use crate::discord::handlers::show_preferences;
use crate::i18n::say;
use crate::render;

#[poise::command(slash_command)]
pub(super) async fn rules(context: Context<'_>) -> Handled {
    let call = context.data();
    let mut page = Content::text(say!(call.language, "page-rules"));
    if call.access.attach
        && let Some(bytes) = call.app.painter.render(render::rules_png).await
    {
        let alt_text = say!(call.language, "page-rules-alt");
        page.attachment = Attachment::New(File { name: "rules.png", alt_text, bytes });
    }
    call.tell(&page).await;
    Ok(())
}

#[poise::command(slash_command)]
pub(super) async fn help(context: Context<'_>) -> Handled {
    let call = context.data();
    call.tell(&Content::text(say!(call.language, "page-help"))).await;
    Ok(())
}

#[poise::command(slash_command)]
pub(super) async fn preferences(context: Context<'_>) -> Handled {
    show_preferences(context.data()).await
}
