//! What an organiser does to a tournament under way: pause, resume, remove a player, and cancel.

use serenity::all::User;

use super::choosing::{
    all_tournaments, named_or_only, named_or_only_open, numbered, open_tournaments,
};
use super::request;
use crate::discord::board::{TournamentButton, needs};
use crate::discord::content::{Button, Content, escape};
use crate::discord::interaction::{Authority, Call, Context, Halt, Handled, named_person};
use crate::game::TournamentId;
use crate::i18n::say;
use crate::service::Request;
use crate::tournament::{Ending, Obstacle, Stage, Tournament};

async fn open_tournament(call: &Call, typed: Option<String>) -> Handled<Tournament> {
    call.server_as(Authority::Organiser)?;
    named_or_only_open(call, typed).await
}

#[poise::command(slash_command)]
pub(super) async fn pause(
    context: Context<'_>,
    #[autocomplete = "open_tournaments"] tournament: Option<String>,
) -> Handled {
    let call = context.data();
    let paused = request(call, open_tournament(call, tournament).await?.id, Request::Pause).await?;
    call.say(say!(call.language, "tournament-now-paused", name = escape(&paused.plan.name))).await
}

#[poise::command(slash_command)]
pub(super) async fn resume(
    context: Context<'_>,
    #[autocomplete = "open_tournaments"] tournament: Option<String>,
) -> Handled {
    let call = context.data();
    let resumed =
        request(call, open_tournament(call, tournament).await?.id, Request::Resume).await?;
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
    call.server_as(Authority::Organiser)?;
    let tournament = named_or_only(call, tournament).await?;
    let is_entered = tournament.seed_of(player.id).is_some();
    if is_entered {
        request(call, tournament.id, Request::Remove(player.id)).await?;
    }
    call.say(say!(
        call.language,
        match is_entered {
            true if tournament.is_over() => "tournament-disqualified",
            true => "tournament-removed",
            false => "tournament-not-entered",
        },
        player = escape(&player.name),
        name = escape(&tournament.plan.name)
    ))
    .await
}

#[poise::command(slash_command)]
pub(super) async fn cancel(
    context: Context<'_>,
    #[autocomplete = "open_tournaments"] tournament: Option<String>,
) -> Handled {
    let (call, language) = (context.data(), context.data().language);
    let tournament = open_tournament(call, tournament).await?;
    let name = escape(&tournament.plan.name);
    let question = Content::text(say!(language, "tournament-cancel-question", name));
    let answer =
        |confirmed: bool| TournamentButton::Cancel { tournament: tournament.key(), confirmed };
    call.tell(&question.with_buttons(&Button::confirmation(language, answer))).await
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
    call.say_in_place(say!(
        call.language,
        match tournament.stage {
            Stage::Over(Ending::Cancelled) => "tournament-cancelled",
            Stage::Over(_) => "refused-tournament-over",
            _ => "tournament-goes-on",
        },
        name = escape(&tournament.plan.name)
    ))
    .await
}
