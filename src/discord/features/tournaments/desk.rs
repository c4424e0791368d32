//! What an organiser does to a tournament under way: pause, resume, remove a player, and cancel.

use serenity::all::User;

use super::choosing::{
    all_tournaments, named_or_only, named_or_only_open, numbered, open_tournaments,
};
use super::request;
use crate::discord::board::{TournamentButton, needs};
use crate::discord::content::{Content, escape};
use crate::discord::interaction::{Authority, Call, Context, Halt, Handled, named_person};
use crate::game::TournamentId;
use crate::i18n::say;
use crate::service::Request;
use crate::tournament::{Ending, Obstacle, Stage};

#[poise::command(slash_command)]
pub(super) async fn pause(
    context: Context<'_>,
    #[autocomplete = "open_tournaments"] tournament: Option<String>,
) -> Handled {
    let call = context.data();
    let tournament = named_or_only_open(call, tournament).await?;
    let paused = request(call, tournament.id, Request::Pause).await?;
    call.say(say!(call.language, "tournament-now-paused", name = escape(&paused.plan.name))).await
}

#[poise::command(slash_command)]
pub(super) async fn resume(
    context: Context<'_>,
    #[autocomplete = "open_tournaments"] tournament: Option<String>,
) -> Handled {
    let call = context.data();
    let tournament = named_or_only_open(call, tournament).await?;
    let resumed = request(call, tournament.id, Request::Resume).await?;
    let is_still_shut = resumed.obstacle() == Some(Obstacle::NoAccess)
        && resumed.channel == call.viewpoint.place.channel
        && !call.access.send;
    let goes_on = || say!(call.language, "tournament-goes-on", name = escape(&resumed.plan.name));
    call.say(needs(&resumed, call.language).filter(|_| is_still_shut).unwrap_or_else(goes_on)).await
}

#[poise::command(slash_command)]
pub(super) async fn remove(
    context: Context<'_>,
    player: User,
    #[autocomplete = "all_tournaments"] tournament: Option<String>,
) -> Handled {
    let (call, player) = (context.data(), named_person(context, &player));
    let tournament = named_or_only(call, tournament).await?;
    let (user, player, name) = (player.id, escape(&player.name), escape(&tournament.plan.name));
    if tournament.seed_of(user).is_none() {
        return call.say(say!(call.language, "tournament-not-entered", player, name)).await;
    }
    request(call, tournament.id, Request::Remove(user)).await?;
    let text = match tournament.is_over() {
        true => say!(call.language, "tournament-disqualified", player, name),
        false => say!(call.language, "tournament-removed", player, name),
    };
    call.say(text).await
}

#[poise::command(slash_command)]
pub(super) async fn cancel(
    context: Context<'_>,
    #[autocomplete = "open_tournaments"] tournament: Option<String>,
) -> Handled {
    let (call, language) = (context.data(), context.data().language);
    let tournament = named_or_only_open(call, tournament).await?;
    let name = escape(&tournament.plan.name);
    let question = Content::text(say!(language, "tournament-cancel-question", name));
    let answer =
        |confirmed: bool| TournamentButton::Cancel { tournament: tournament.key(), confirmed };
    call.tell(&question.with_confirmation(language, answer)).await
}

/// The outcome is read from the tournament, so that it stays true however many taps the question gets.
pub(super) async fn answer_cancel(call: &Call, id: TournamentId, confirmed: bool) -> Handled {
    call.server_as(Authority::Organiser)?;
    if confirmed {
        match request(call, id, Request::Cancel).await {
            Ok(_) | Err(Halt::Refused(_)) => {}
            Err(halt) => return Err(halt),
        }
    }
    let tournament = numbered(call, id).await?;
    let name = escape(&tournament.plan.name);
    let text = match tournament.stage {
        Stage::Over(Ending::Cancelled) => say!(call.language, "tournament-cancelled", name),
        Stage::Over(_) => say!(call.language, "refused-tournament-over"),
        _ => say!(call.language, "tournament-goes-on", name),
    };
    call.say_in_place(text).await
}
