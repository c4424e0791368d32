//! `/morris-admin`. A server can offer it to anyone, so every entry point checks the permission itself.

use std::borrow::Cow;

use poise::CommandParameterChoice;
use serenity::all::{CommandInteraction, CreateAutocompleteResponse, User};

use crate::discord::board::{challenge, one_line};
use crate::discord::content::{Content, escape};
use crate::discord::interaction::{
    Context, Halt, Handled, game_choices, game_number, lacking_for_threads, named_game,
    named_person,
};
use crate::discord::painter::Placement;
use crate::game::{Action, Actor, GuildId, Ruling, UserId};
use crate::i18n::{Language, say};
use crate::morris::Color;
use crate::service::Caller;
use crate::store::ServerSettings;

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
        call.service().server_settings(guild).await?
    } else {
        let edit = move |settings: &mut ServerSettings| {
            settings.threads = threads.unwrap_or(settings.threads);
            settings.allows_rated = rated.unwrap_or(settings.allows_rated);
            if let Some(BoardLanguage(chosen)) = language {
                settings.language = chosen.map(|chosen| chosen.code().to_owned());
            }
        };
        call.app.service.configure_server(call.caller(), guild, edit).await?
    };
    let granted = interaction(context).and_then(|it| it.app_permissions);
    let lacking = lacking_for_threads(granted);
    call.tell(&settings_view(&settings, &lacking, call.language)).await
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
    let caller = Caller { actor: Actor::Admin(guild), ..call.caller() };
    let game = call.app.service.act(named_game(call, &game)?, caller, Action::Rule(ruling)).await?;
    let view = if game.has_begun() {
        one_line(&game, call.language, None)
    } else {
        challenge(&game, call.language)
    };
    call.tell(&view).await?;
    call.show(game.id, Placement::WhereItIs).await
}

#[poise::command(slash_command)]
async fn ban(context: Context<'_>, member: User) -> Handled {
    let (call, guild) = (context.data(), managed_server(context)?);
    if member.bot {
        return Err(Halt::Told(say!(call.language, "refused-ban-bot")));
    }
    let user = UserId(member.id.get());
    let is_new = call.app.service.set_banned(call.caller(), guild, user, true).await?;

    let mut lines = vec![say!(
        call.language,
        match is_new {
            true => "banned",
            false => "banned-already",
        },
        member = escape(&named_person(context, &member).name)
    )];

    let mut games = call.service().open_games_of(user).await?;
    games.retain(|game| game.is_live() && game.place.guild == Some(guild));
    if !games.is_empty() {
        let numbers: Vec<String> = games.iter().map(|game| format!("#{}", game.id)).collect();
        lines.push(say!(call.language, "banned-live-games", games = numbers.join(", ")));
    }
    call.tell(&Content::text(lines.join("\n"))).await
}

#[poise::command(slash_command)]
async fn unban(context: Context<'_>, member: User) -> Handled {
    let (call, guild) = (context.data(), managed_server(context)?);
    let user = UserId(member.id.get());
    let was_banned = call.app.service.set_banned(call.caller(), guild, user, false).await?;

    call.tell(&Content::text(say!(
        call.language,
        match was_banned {
            true => "unbanned",
            false => "unbanned-already",
        },
        member = escape(&named_person(context, &member).name)
    )))
    .await
}

async fn server_games(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let Ok(guild) = managed_server(context) else { return game_choices(context, &[], typed) };
    let games = context.data().service().games_to_rule_on(guild, game_number(typed)).await;
    game_choices(context, &games.unwrap_or_default(), typed)
}

/// `lacking` names the permissions without which this channel gets no threads.
fn settings_view(settings: &ServerSettings, lacking: &[&str], language: Language) -> Content {
    let mut lines = vec![
        say!(language, "settings-title"),
        say!(
            language,
            match settings.threads {
                true => "settings-threads-on",
                false => "settings-threads-off",
            }
        ),
        say!(
            language,
            match settings.allows_rated {
                true => "settings-rated-on",
                false => "settings-rated-off",
            }
        ),
    ];
    lines.push(match settings.language.as_deref().map(Language::for_locale) {
        Some(chosen) => say!(language, "settings-language", language = chosen.name()),
        None => say!(language, "settings-language-automatic"),
    });
    if settings.threads && !lacking.is_empty() {
        lines.push(say!(language, "settings-threads-lack", permissions = lacking.join(", ")));
    }
    Content::text(lines.join("\n"))
}

/// `None` follows the language that the server has in Discord.
#[derive(Clone, Copy)]
struct BoardLanguage(Option<Language>);

impl BoardLanguage {
    fn all() -> impl Iterator<Item = Self> {
        std::iter::once(None).chain(Language::all().map(Some)).map(Self)
    }
}

impl poise::ChoiceParameter for BoardLanguage {
    fn list() -> Cow<'static, [CommandParameterChoice]> {
        let choice = |choice: Self| CommandParameterChoice {
            name: choice.name().into(),
            localizations: Vec::new().into(),
            __non_exhaustive: (),
        };
        Self::all().map(choice).collect()
    }

    fn from_index(index: usize) -> Option<Self> {
        Self::all().nth(index)
    }

    fn from_name(name: &str) -> Option<Self> {
        Self::all().find(|choice| choice.name() == name)
    }

    fn name(&self) -> &'static str {
        self.0.map_or("Automatic", Language::name)
    }

    fn localized_name(&self, _locale: &str) -> Option<&'static str> {
        None
    }
}
