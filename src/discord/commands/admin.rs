//! `/morris-admin`. A server can offer it to anyone, so every entry point checks the permission itself.

use serenity::all::{CommandInteraction, CreateAutocompleteResponse, User};

use super::Context;
use super::language::BoardLanguage;
use super::start::named_person;
use super::suggest::game_choices;
use crate::discord::content::{Content, escape};
use crate::discord::halt::{Halt, Handled};
use crate::discord::handlers::{game_number, named_game};
use crate::discord::{permissions, views};
use crate::game::{Action, Actor, Game, GuildId, Reason, Ruling, UserId};
use crate::i18n::say;
use crate::morris::Color;
use crate::service::Request;
use crate::store::ServerSettings;

/// Of each kind of game, as many as autocomplete has room for.
const MOST_SUGGESTED: u32 = 25;

// A choice travels as its index, so this list is only ever appended to.
#[derive(Clone, Copy, poise::ChoiceParameter)]
enum Verdict {
    Void,
    #[name = "White wins"]
    White,
    #[name = "Black wins"]
    Black,
    Draw,
}

#[poise::command(
    slash_command,
    rename = "morris-admin",
    install_context = "Guild",
    interaction_context = "Guild",
    default_member_permissions = "MANAGE_GUILD",
    subcommands("settings", "end", "ban", "unban")
)]
pub(super) async fn morris_admin(context: Context<'_>) -> Handled {
    Err(Halt::Told(say!(context.data().language, "unknown-command")))
}

fn interaction(context: Context<'_>) -> Option<&CommandInteraction> {
    let poise::Context::Application(context) = context else { return None };
    Some(context.interaction)
}

/// The server that the caller manages and is calling from.
fn managed_server(context: Context<'_>) -> Handled<GuildId> {
    let call = context.data();
    let granted = interaction(context).and_then(|it| it.member.as_ref()?.permissions);
    let manages = granted.is_some_and(|granted| granted.manage_guild() || granted.administrator());
    let guild = call.viewpoint.place.guild.filter(|_| manages);
    guild.ok_or_else(|| Halt::Told(say!(call.language, "refused-not-an-admin")))
}

#[poise::command(slash_command)]
async fn settings(
    context: Context<'_>,
    threads: Option<bool>,
    rated: Option<bool>,
    language: Option<BoardLanguage>,
) -> Handled {
    let (call, guild) = (context.data(), managed_server(context)?);
    let settings = if threads.or(rated).is_none() && language.is_none() {
        call.read(move |tx| tx.server_settings(guild)).await?
    } else {
        let edit = move |settings: &mut ServerSettings| {
            settings.threads = threads.unwrap_or(settings.threads);
            settings.allows_rated = rated.unwrap_or(settings.allows_rated);
            if let Some(BoardLanguage(chosen)) = language {
                settings.language = chosen.map(|chosen| chosen.code().to_owned());
            }
        };
        call.app.service.configure_server(call.request(), guild, edit).await?
    };
    let granted = interaction(context).and_then(|it| it.app_permissions);
    let lacking = permissions::lacking_for_threads(granted);
    call.tell(&views::server_settings(&settings, &lacking, call.language)).await;
    Ok(())
}

#[poise::command(slash_command)]
async fn end(
    context: Context<'_>,
    #[autocomplete = "server_games"] game: String,
    result: Option<Verdict>,
) -> Handled {
    let (call, guild) = (context.data(), managed_server(context)?);
    let ruling = match result.unwrap_or(Verdict::Void) {
        Verdict::Void => Ruling::Void,
        Verdict::White => Ruling::Win(Color::White),
        Verdict::Black => Ruling::Win(Color::Black),
        Verdict::Draw => Ruling::Draw,
    };
    let request = Request { actor: Actor::Admin(guild), ..call.request() };
    let game =
        call.app.service.act(named_game(call, &game)?, request, Action::Rule(ruling)).await?;
    call.tell(&views::ruled(&game, call.language)).await;
    call.easel(game.id).await?.finish().await;
    Ok(())
}

async fn server_games(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let Ok(guild) = managed_server(context) else { return game_choices(context, &[], typed) };
    let number = game_number(typed);
    let found = context.data().read(move |tx| {
        let mut games = Vec::from_iter(number.map(|number| tx.game(number)).transpose()?.flatten());
        games.extend(tx.games_in_server(guild, MOST_SUGGESTED)?);
        games.retain(|game| game.place.guild == Some(guild) && can_be_ruled_on(game));
        Ok(games)
    });
    game_choices(context, &found.await.unwrap_or_default(), typed)
}

fn can_be_ruled_on(game: &Game) -> bool {
    game.outcome().is_none_or(|outcome| game.has_begun() && outcome.reason != Reason::Voided)
}

#[poise::command(slash_command)]
async fn ban(context: Context<'_>, member: User) -> Handled {
    let (call, guild) = (context.data(), managed_server(context)?);
    if member.bot {
        return Err(Halt::Told(say!(call.language, "refused-ban-bot")));
    }
    let user = UserId(member.id.get());
    let is_new = call.app.service.set_banned(call.request(), guild, user, true).await?;
    let key = if is_new { "banned" } else { "banned-already" };
    let mut lines =
        vec![say!(call.language, key, member = escape(&named_person(context, &member).name))];

    let mut games = call.read(move |tx| tx.open_games_of(user)).await?;
    games.retain(|game| game.is_live() && game.place.guild == Some(guild));
    if !games.is_empty() {
        let numbers: Vec<String> = games.iter().map(|game| format!("#{}", game.id)).collect();
        lines.push(say!(call.language, "banned-live-games", games = numbers.join(", ")));
    }
    call.tell(&Content::text(lines.join("\n"))).await;
    Ok(())
}

#[poise::command(slash_command)]
async fn unban(context: Context<'_>, member: User) -> Handled {
    let (call, guild) = (context.data(), managed_server(context)?);
    let user = UserId(member.id.get());
    let was_banned = call.app.service.set_banned(call.request(), guild, user, false).await?;
    let key = if was_banned { "unbanned" } else { "unbanned-already" };
    call.tell(&Content::text(say!(
        call.language,
        key,
        member = escape(&named_person(context, &member).name)
    )))
    .await;
    Ok(())
}
