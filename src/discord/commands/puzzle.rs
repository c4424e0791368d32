//! `/morris puzzle`.

use super::Context;
use crate::discord::halt::Handled;
use crate::discord::handlers::show_daily_puzzle;

#[poise::command(slash_command)]
pub(super) async fn puzzle(context: Context<'_>) -> Handled {
    show_daily_puzzle(context.data()).await
}
