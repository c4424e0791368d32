//! `/morris-tournament` and the buttons of its card. Anyone may look and join; the rest is the organisers'.

mod choosing;
mod create;

use serenity::all::User;

use crate::discord::board::{TournamentButton, crosstable, standings};
use crate::discord::content::{
    Button, Content, LONGEST_TEXT, MOST_CHOICES, escape, length, paginate,
};
use crate::discord::interaction::{Authority, Call, Context, Halt, Handled, named_person};
use crate::game::TournamentId;
use crate::i18n::say;
use crate::service::Request;
use crate::store::Listing;
use crate::tournament::{Ending, Stage, Tournament};
use choosing::{all_tournaments, open_tournaments, stage};

#[poise::command(
    slash_command,
    rename = "morris-tournament",
    install_context = "Guild",
    interaction_context = "Guild",
    subcommands("create::create", "show_standings", "list", "cancel", "remove", "export")
)]
pub(super) async fn morris_tournament(context: Context<'_>) -> Handled {
    Err(Halt::Told(say!(context.data().language, "unknown-command")))
}

#[poise::command(slash_command, rename = "standings")]
async fn show_standings(
    context: Context<'_>,
    #[autocomplete = "all_tournaments"] tournament: Option<String>,
) -> Handled {
    let call = context.data();
    let tournament = choosing::named_or_latest(call, tournament).await?;
    call.tell(&own_copy(call, &tournament, 0)).await?;
    if tournament.stage == Stage::SignUp {
        call.service().check_card(tournament.id).await?;
    }
    Ok(())
}

#[poise::command(slash_command)]
async fn list(context: Context<'_>) -> Handled {
    let (call, language) = (context.data(), context.data().language);
    let entry = |it: &Listing| {
        let format = say!(language, "tournament-format", format = it.format.key());
        let format = language.in_variant(format, it.variant);
        let (name, stage) = (escape(&it.name), stage(it, language));
        format!("`{}` **{name}** · {format} · {stage} · <#{}>", it.id, it.channel)
    };
    let entries = Vec::from_iter(choosing::listed(call).await?.iter().map(entry));
    let title = say!(language, "tournament-list", count = entries.len());
    let shown = &entries[..entries.len().min(MOST_CHOICES)];
    for page in paginate(shown, MOST_CHOICES, LONGEST_TEXT - length(&title)) {
        call.tell(&Content::text(title.as_str()).with_line(&page.join("\n"))).await?;
    }
    Ok(())
}

#[poise::command(slash_command)]
async fn cancel(
    context: Context<'_>,
    #[autocomplete = "open_tournaments"] tournament: Option<String>,
) -> Handled {
    let (call, language) = (context.data(), context.data().language);
    call.server_as(Authority::Organiser)?;
    let tournament = choosing::named_or_only_open(call, tournament).await?;
    let name = escape(&tournament.plan.name);
    let question = Content::text(say!(language, "tournament-cancel-question", name));
    let answer =
        |confirmed: bool| TournamentButton::Cancel { tournament: tournament.key(), confirmed };
    call.tell(&question.with_buttons(&Button::confirmation(language, answer))).await
}

#[poise::command(slash_command)]
async fn remove(
    context: Context<'_>,
    player: User,
    #[autocomplete = "open_tournaments"] tournament: Option<String>,
) -> Handled {
    let (call, player) = (context.data(), named_person(context, &player));
    call.server_as(Authority::Organiser)?;
    let tournament = choosing::named_or_only_open(call, tournament).await?;
    let is_entered = tournament.seed_of(player.id).is_some();
    if is_entered {
        request(call, tournament.id, Request::Remove(player.id)).await?;
    }
    let (player, name) = (escape(&player.name), escape(&tournament.plan.name));
    match is_entered {
        true => call.say(say!(call.language, "tournament-removed", player, name)).await,
        false => call.say(say!(call.language, "tournament-not-entered", player, name)).await,
    }
}

#[poise::command(slash_command)]
async fn export(
    context: Context<'_>,
    #[autocomplete = "all_tournaments"] tournament: Option<String>,
) -> Handled {
    let (call, language) = (context.data(), context.data().language);
    call.server_as(Authority::Organiser)?;
    let tournament = choosing::named_or_latest(call, tournament).await?;
    let ids = Vec::from_iter(tournament.pairings.iter().filter_map(|pairing| pairing.game));
    let (export, name) = (call.service().export(&ids).await?, &tournament.plan.name);
    let mut games = Content::text(format!(
        "**{}** · {}",
        escape(name),
        say!(language, "export-games", games = export.games)
    ));
    if export.games == 0 {
        return call.tell(&games).await;
    } else if let Some(last) = export.cut_after {
        games = games.with_line(&say!(language, "export-rest", number = last.to_string()));
    }
    call.hand_over(&games.with_text_file("games.txt", export.records)).await?;
    // A message has one file.
    let key = say!(language, "tournament-crosstable-key");
    let table = format!("{name}\n\n{}\n{key}\n", crosstable(&tournament, language));
    call.hand_over(&Content::text(key).with_text_file("crosstable.txt", table)).await
}

pub(super) async fn press(call: &Call, button: TournamentButton) -> Handled {
    let (TournamentButton::Standings { tournament, .. }
    | TournamentButton::Cancel { tournament, .. }
    | TournamentButton::Join { tournament }
    | TournamentButton::Leave { tournament }
    | TournamentButton::Start { tournament }) = button;
    let tournament = call.tournament(tournament).await?;
    let id = tournament.id;
    let wish = match button {
        TournamentButton::Standings { page, .. } => {
            return call.tell_in_place(&own_copy(call, &tournament, page)).await;
        }
        TournamentButton::Cancel { confirmed, .. } => {
            return answer_cancel(call, id, confirmed).await;
        }
        TournamentButton::Join { .. } => Request::Join(call.person.clone()),
        TournamentButton::Leave { .. } => Request::Leave(call.user()),
        TournamentButton::Start { .. } => {
            call.server_as(Authority::Organiser).map(|_| Request::Start)?
        }
    };
    let after = request(call, id, wish.clone()).await?;
    let outcome = say!(
        call.language,
        match (wish, after.stage) {
            (Request::Join(_), Stage::Running) if !after.plan.format.is_arena() =>
                "tournament-joined-late",
            (Request::Join(_), _) => "tournament-joined",
            (Request::Leave(_), Stage::SignUp) => "tournament-left",
            (Request::Leave(_), _) => "tournament-left-late",
            _ => "tournament-started",
        },
        name = escape(&after.plan.name)
    );
    // The start may have fitted the rounds to a small field.
    let outcome = match after
        .plan
        .format
        .rounds()
        .filter(|_| matches!(button, TournamentButton::Start { .. }))
    {
        Some(count) => {
            format!("{outcome} ({})", say!(call.language, "tournament-rounds", count))
        }
        None => outcome,
    };
    if call.pressed.is_some_and(|pressed| pressed.is_private) {
        call.tell_in_place(&own_copy(call, &after, 0)).await?;
    }
    call.say(outcome).await
}

/// The outcome is read from the tournament, so that it stays true however many taps the question gets.
async fn answer_cancel(call: &Call, id: TournamentId, confirmed: bool) -> Handled {
    call.server_as(Authority::Organiser)?;
    if confirmed {
        match request(call, id, Request::Cancel).await {
            Ok(_) | Err(Halt::Refused(_)) => {}
            Err(halt) => return Err(halt),
        }
    }
    let tournament = choosing::numbered(call, id).await?;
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

async fn request(call: &Call, id: TournamentId, request: Request) -> Handled<Tournament> {
    let from = (call.viewpoint, call.access);
    Ok(call.service().change_tournament(id, call.caller(), from, request).await?)
}

fn own_copy(call: &Call, tournament: &Tournament, page: usize) -> Content {
    standings(tournament, call.service().policy.round_break, page, call.user(), call.language)
}
