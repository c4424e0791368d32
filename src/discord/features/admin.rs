//! `/morris-admin`: ending games, bans, seasons, and the export of a server's games.

use serenity::all::User;

use crate::discord::content::{Content, LONGEST_TEXT, escape, length};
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

    let mut games = call.service().read().open_games_of(member.id).await?;
    games.retain(|game| game.is_live() && game.place.guild == Some(guild));
    let games = numbers(games.iter().map(|game| game.id));
    let member = escape(&member.name);
    let banned = say!(call.language, if is_new { "banned" } else { "banned-already" }, member);
    let note = (!games.is_empty()).then(|| say!(call.language, "banned-live-games", games));
    call.tell(&Content::text(banned).with_lines(note)).await
}

#[poise::command(slash_command)]
async fn unban(context: Context<'_>, member: User) -> Handled {
    let (call, guild) = (context.data(), context.data().server_as(Authority::Admin)?);
    let member = named_person(context, &member);
    let was_banned =
        call.app.service.set_banned(call.caller(), guild, member.clone(), false).await?;

    let (language, member) = (call.language, escape(&member.name));
    call.say(say!(language, if was_banned { "unbanned" } else { "unbanned-already" }, member)).await
}

#[poise::command(slash_command, rename = "end-all")]
async fn end_all(context: Context<'_>, member: User, loses: Option<bool>) -> Handled {
    let (call, member) = (context.data(), named_person(context, &member));
    let (guild, as_losses) = (call.server_as(Authority::Admin)?, loses.unwrap_or(false));
    let ended = call.service().end_games_of(call.caller(), guild, member.id, as_losses).await?;
    let (member, games) = (escape(&member.name), numbers(ended.iter().copied()));
    let text = match as_losses {
        _ if ended.is_empty() => say!(call.language, "ended-none", member),
        true => say!(call.language, "ended-as-losses", member, games),
        false => say!(call.language, "ended-as-void", member, games),
    };
    call.say(text).await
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
    let title = say!(language, "bans-title", count = members.len() + forgotten as usize);
    let note = (forgotten > 0).then(|| say!(language, "bans-forgotten", count = forgotten));
    let heading = Content::text(title).with_lines(note);
    let listed = heading.clone().with_lines(members.iter().map(entry));
    if length(&listed.text) <= LONGEST_TEXT {
        return call.tell(&listed).await;
    }
    let line = |(user, name): (UserId, Option<String>)| {
        format!("{user} {}\n", name.unwrap_or_default().replace(char::is_control, " "))
    };
    let file: String = members.into_iter().map(line).collect();
    call.hand_over(&heading.with_text_file("bans.txt", file)).await
}

#[poise::command(slash_command)]
async fn season(context: Context<'_>) -> Handled {
    let (call, language) = (context.data(), context.data().language);
    let guild = call.server_as(Authority::Admin)?;
    let season = call.service().read().current_season(guild).await?;
    let begun_at = call.service().season_begun_at(guild, season).await?.unwrap_or_default().0;
    let answer = |confirmed: bool| SeasonButton::End { season, begun_at, confirmed };
    let question = Content::text(say!(language, "season-question", number = season));
    call.tell(&question.with_confirmation(language, answer)).await
}

pub(super) async fn press(call: &Call, button: SeasonButton) -> Handled {
    let SeasonButton::End { season, begun_at, confirmed } = button;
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
    let count = Content::text(say!(language, "export-games", games));
    if games == 0 {
        return call.tell(&count).await;
    }
    let rest = cut_after.map(|last| say!(language, "export-rest", number = last));
    call.hand_over(&count.with_lines(rest).with_text_file("games.txt", records)).await
}
