//! `/morris-admin`: ending games, bans, seasons, and the export of a server's games.

use serenity::all::User;

use crate::discord::content::{Button, Content, LONGEST_TEXT, escape, length};
use crate::discord::interaction::{Authority, Call, Context, Halt, Handled, buttons, named_person};
use crate::game::{GameId, UserId};
use crate::i18n::say;
use crate::service::Export;
use crate::store::Bans;

buttons! {
    pub(super) enum SeasonButton {
        /// `begun_at` tells the season from one that has its number after a restore.
        End { season: u32, begun_at: i64, confirmed: bool } = "season",
    }
}

#[poise::command(
    slash_command,
    rename = "morris-admin",
    install_context = "Guild",
    interaction_context = "Guild",
    default_member_permissions = "MANAGE_GUILD",
    subcommands(
        "super::settings::settings",
        "super::rulings::end",
        "end_all",
        "ban",
        "unban",
        "bans",
        "season",
        "export"
    )
)]
pub(super) async fn morris_admin(context: Context<'_>) -> Handled {
    Err(Halt::Told(say!(context.data().language, "unknown-command")))
}

#[poise::command(slash_command)]
async fn ban(context: Context<'_>, member: User) -> Handled {
    let (call, guild) = (context.data(), context.data().server_as(Authority::Admin)?);
    if member.bot {
        return Err(Halt::Told(say!(call.language, "refused-ban-bot")));
    }
    let member = named_person(context, &member);
    let is_new = call.app.service.set_banned(call.caller(), guild, member.clone(), true).await?;

    let mut lines = vec![say!(
        call.language,
        if is_new { "banned" } else { "banned-already" },
        member = escape(&member.name)
    )];

    let mut games = call.service().read().open_games_of(member.id).await?;
    games.retain(|game| game.is_live() && game.place.guild == Some(guild));
    if !games.is_empty() {
        let games = numbers(games.iter().map(|game| game.id));
        lines.push(say!(call.language, "banned-live-games", games));
    }
    call.say(lines.join("\n")).await
}

#[poise::command(slash_command)]
async fn unban(context: Context<'_>, member: User) -> Handled {
    let (call, guild) = (context.data(), context.data().server_as(Authority::Admin)?);
    let member = named_person(context, &member);
    let was_banned =
        call.app.service.set_banned(call.caller(), guild, member.clone(), false).await?;

    call.say(say!(
        call.language,
        if was_banned { "unbanned" } else { "unbanned-already" },
        member = escape(&member.name)
    ))
    .await
}

#[poise::command(slash_command, rename = "end-all")]
async fn end_all(context: Context<'_>, member: User, loses: Option<bool>) -> Handled {
    let (call, member) = (context.data(), named_person(context, &member));
    let (guild, as_losses) = (call.server_as(Authority::Admin)?, loses.unwrap_or(false));
    let ended = call.service().end_games_of(call.caller(), guild, member.id, as_losses).await?;
    call.say(say!(
        call.language,
        match as_losses {
            _ if ended.is_empty() => "ended-none",
            true => "ended-as-losses",
            false => "ended-as-void",
        },
        member = escape(&member.name),
        games = numbers(ended.iter().copied())
    ))
    .await
}

fn numbers(games: impl Iterator<Item = GameId>) -> String {
    Vec::from_iter(games.map(|id| format!("#{id}"))).join(", ")
}

#[poise::command(slash_command)]
async fn bans(context: Context<'_>) -> Handled {
    let (call, language) = (context.data(), context.data().language);
    let Bans { members, forgotten } =
        call.service().read().bans(call.server_as(Authority::Admin)?).await?;
    // The id is what `unban` takes for someone who has left the server.
    let entry = |(user, name): &(UserId, Option<String>)| {
        format!("- {} `{user}`", escape(name.as_deref().unwrap_or_default()))
    };
    let mut heading =
        Content::text(say!(language, "bans-title", count = members.len() + forgotten as usize));
    if forgotten > 0 {
        heading = heading.with_line(&say!(language, "bans-forgotten", count = forgotten));
    }
    let listed =
        members.iter().map(entry).fold(heading.clone(), |list, line| list.with_line(&line));
    if length(&listed.text) <= LONGEST_TEXT {
        return call.tell(&listed).await;
    }
    let line = |(user, name): (UserId, Option<String>)| {
        format!("{user} {}\n", name.unwrap_or_default().replace(char::is_control, " "))
    };
    call.hand_over(&heading.with_text_file("bans.txt", members.into_iter().map(line).collect()))
        .await
}

#[poise::command(slash_command)]
async fn season(context: Context<'_>) -> Handled {
    let (call, language) = (context.data(), context.data().language);
    let guild = call.server_as(Authority::Admin)?;
    let season = call.service().read().current_season(guild).await?;
    let begun_at = call.service().season_begun_at(guild, season).await?.unwrap_or_default().0;
    let answer = |confirmed: bool| SeasonButton::End { season, begun_at, confirmed };
    call.tell(
        &Content::text(say!(language, "season-question", number = season))
            .with_buttons(&Button::confirmation(language, answer)),
    )
    .await
}

pub(super) async fn press(
    call: &Call,
    SeasonButton::End { season, begun_at, confirmed }: SeasonButton,
) -> Handled {
    let guild = call.server_as(Authority::Admin)?;
    if call.service().season_begun_at(guild, season).await?.unwrap_or_default().0 != begun_at {
        return Err(Halt::Outdated);
    }
    let current = match confirmed {
        true => call.service().end_season(guild, season, call.received_at.time).await?,
        false => call.service().read().current_season(guild).await?,
    };
    let text = match current == season {
        true => say!(call.language, "season-kept", number = season),
        false => say!(call.language, "season-begun", number = current, last = season),
    };
    call.say_in_place(text).await
}

#[poise::command(slash_command)]
async fn export(context: Context<'_>, after: Option<u32>) -> Handled {
    let (call, language) = (context.data(), context.data().language);
    let (guild, after) = (call.server_as(Authority::Admin)?, GameId(after.unwrap_or(0).into()));
    let Export { records, games, cut_after } = call.service().export_server(guild, after).await?;
    let mut content = Content::text(say!(language, "export-games", games));
    if games == 0 {
        return call.tell(&content).await;
    } else if let Some(last) = cut_after {
        content = content.with_line(&say!(language, "export-rest", number = last.to_string()));
    }
    call.hand_over(&content.with_text_file("games.txt", records)).await
}
