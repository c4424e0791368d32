//! The commands about a game that exists.

use serenity::all::User;

use super::start::named_person;
use super::{Context, suggest};
use crate::discord::button::Intent;
use crate::discord::halt::{Halt, Handled};
use crate::discord::handlers::{list_games, run_on_chosen_game};
use crate::game::UserId;
use crate::i18n::say;

#[poise::command(slash_command, rename = "move")]
pub(super) async fn make_move(
    context: Context<'_>,
    #[rename = "move"]
    #[autocomplete = "suggest::moves"]
    typed: String,
    #[autocomplete = "suggest::own_games"] game: Option<String>,
) -> Handled {
    let call = context.data();
    let most = call.app.service.policy.limits.typed_length;
    if typed.chars().count() > most {
        return Err(Halt::Told(say!(call.language, "misread-too-long", most = most)));
    }
    run_on_chosen_game(call, game, None, Intent::Move(typed)).await
}

#[poise::command(slash_command)]
pub(super) async fn board(
    context: Context<'_>,
    #[autocomplete = "suggest::visible_games"] game: Option<String>,
    player: Option<User>,
    share: Option<bool>,
) -> Handled {
    let player = player.map(|user| UserId(user.id.get()));
    run_on_chosen_game(
        context.data(),
        game,
        player,
        Intent::Board { share: share.unwrap_or(false) },
    )
    .await
}

#[poise::command(slash_command)]
pub(super) async fn games(context: Context<'_>, player: Option<User>) -> Handled {
    list_games(context.data(), player.map(|user| named_person(context, &user))).await
}

#[poise::command(slash_command)]
pub(super) async fn resign(
    context: Context<'_>,
    #[autocomplete = "suggest::own_games"] game: Option<String>,
) -> Handled {
    run_on_chosen_game(context.data(), game, None, Intent::Resign).await
}

#[poise::command(slash_command)]
pub(super) async fn draw(
    context: Context<'_>,
    #[autocomplete = "suggest::own_games"] game: Option<String>,
) -> Handled {
    run_on_chosen_game(context.data(), game, None, Intent::Draw).await
}

#[poise::command(slash_command)]
pub(super) async fn undo(
    context: Context<'_>,
    #[autocomplete = "suggest::own_games"] game: Option<String>,
) -> Handled {
    run_on_chosen_game(context.data(), game, None, Intent::Undo).await
}

#[poise::command(slash_command)]
pub(super) async fn replay(
    context: Context<'_>,
    #[autocomplete = "suggest::visible_games"] game: Option<String>,
) -> Handled {
    run_on_chosen_game(context.data(), game, None, Intent::Replay).await
}
