//! `/morris leaderboard` and `/morris stats`.

use serenity::all::User;

use super::Context;
use super::start::named_person;
use crate::discord::halt::Handled;
use crate::discord::handlers::{show_leaderboard, show_stats};

#[poise::command(slash_command)]
pub(super) async fn leaderboard(context: Context<'_>) -> Handled {
    show_leaderboard(context.data(), 0).await
}

#[poise::command(slash_command)]
pub(super) async fn stats(context: Context<'_>, player: Option<User>) -> Handled {
    let call = context.data();
    let person = player.map_or_else(|| call.person.clone(), |user| named_person(context, &user));
    show_stats(call, person).await
}
