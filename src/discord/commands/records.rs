//! `/morris export` and `/morris import`.

use super::{Context, suggest};
use crate::discord::button::Intent;
use crate::discord::halt::Handled;
use crate::discord::handlers::{ask_for_record, run_on_chosen_game};

#[poise::command(slash_command)]
pub(super) async fn export(
    context: Context<'_>,
    #[autocomplete = "suggest::visible_games"] game: Option<String>,
) -> Handled {
    run_on_chosen_game(context.data(), game, None, Intent::Export).await
}

#[poise::command(slash_command)]
pub(super) async fn import(context: Context<'_>) -> Handled {
    ask_for_record(context.data()).await
}
