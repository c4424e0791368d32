//! `/morris forget`.

use super::Context;
use crate::discord::halt::Handled;
use crate::discord::handlers;

#[poise::command(slash_command)]
pub(super) async fn forget(context: Context<'_>) -> Handled {
    handlers::ask_to_forget(context.data()).await
}
