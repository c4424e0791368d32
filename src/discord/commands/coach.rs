//! The commands that ask the engine for advice.

use super::{Context, suggest};
use crate::discord::button::Intent;
use crate::discord::halt::Handled;
use crate::discord::handlers::run_on_chosen_game;

#[poise::command(slash_command)]
pub(super) async fn hint(
    context: Context<'_>,
    #[autocomplete = "suggest::own_games"] game: Option<String>,
) -> Handled {
    run_on_chosen_game(context.data(), game, None, Intent::Hint).await
}

#[poise::command(slash_command)]
pub(super) async fn review(
    context: Context<'_>,
    #[autocomplete = "suggest::visible_games"] game: Option<String>,
) -> Handled {
    run_on_chosen_game(context.data(), game, None, Intent::Review).await
}
