//! `/morris rules` and `/morris help`.

use crate::discord::content::{Content, Picture};
use crate::discord::interaction::{Context, Handled};
use crate::i18n::say;
use crate::render::Figure;

#[poise::command(slash_command)]
pub(super) async fn rules(context: Context<'_>) -> Handled {
    let call = context.data();
    let alt_text = say!(call.language, "page-rules-alt");
    let picture = Picture { figure: Figure::Rules, alt_text, substitute: String::new() };
    call.tell(&Content::text(say!(call.language, "page-rules")).with_picture(picture)).await
}

#[poise::command(slash_command)]
pub(super) async fn help(context: Context<'_>) -> Handled {
    let call = context.data();
    let mut page = Content::text(say!(call.language, "page-help"));
    if let Some(link) = &call.app.privacy_policy {
        page = page.with_line(&say!(call.language, "help-privacy-policy", link = link.as_str()));
    }
    call.tell(&page).await
}
