//! `/morris-tournament` and the buttons of its card. Anyone may look and join; the rest is the organisers'.

mod choosing;
mod create;
mod desk;
mod export;
mod starts;

use crate::discord::board::{TournamentButton, standings};
use crate::discord::content::{Content, LONGEST_TEXT, MOST_CHOICES, escape, length, paginate};
use crate::discord::interaction::{Authority, Call, Context, Halt, Handled};
use crate::game::TournamentId;
use crate::i18n::say;
use crate::service::{Origin, Request};
use crate::store::Listing;
use crate::tournament::{Stage, Tournament};
use choosing::{all_tournaments, stage};

#[poise::command(
    slash_command,
    rename = "morris-tournament",
    install_context = "Guild",
    interaction_context = "Guild",
    subcommands(
        "create::create",
        "show_standings",
        "list",
        "create::edit",
        "desk::pause",
        "desk::resume",
        "super::rulings::end",
        "desk::remove",
        "desk::cancel",
        "export::export"
    )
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
    if !tournament.is_over() {
        call.service().check_card(tournament.id).await?;
    }
    Ok(())
}

#[poise::command(slash_command)]
async fn list(context: Context<'_>) -> Handled {
    let (call, language) = (context.data(), context.data().language);
    let entry = |it: &Listing| {
        let format = say!(language, "tournament-format", format = it.format.wording());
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

pub(super) async fn press(call: &Call, button: TournamentButton) -> Handled {
    let (TournamentButton::Standings { tournament, .. }
    | TournamentButton::Cancel { tournament, .. }
    | TournamentButton::Join { tournament }
    | TournamentButton::Leave { tournament }
    | TournamentButton::Start { tournament }) = button;
    let tournament = choosing::keyed(call, tournament).await?;
    let id = tournament.id;
    let wish = match button {
        TournamentButton::Standings { page, .. } => {
            return call.tell_in_place(&own_copy(call, &tournament, page)).await;
        }
        TournamentButton::Cancel { confirmed, .. } => {
            return desk::answer_cancel(call, id, confirmed).await;
        }
        TournamentButton::Join { .. } => Request::Join(call.person.clone()),
        TournamentButton::Leave { .. } => Request::Leave(call.user()),
        TournamentButton::Start { .. } => {
            call.server_as(Authority::Organiser).map(|_| Request::Start)?
        }
    };
    let after = request(call, id, wish.clone()).await?;
    let mut outcome = say!(
        call.language,
        match (wish, after.stage) {
            (Request::Join(_), Stage::Running)
                if !after.plan.format.is_arena() && !after.is_league() =>
                "tournament-joined-late",
            (Request::Join(_), _) => "tournament-joined",
            (Request::Leave(_), Stage::SignUp) => "tournament-left",
            (Request::Leave(_), _) if after.plan.format.is_knockout() => "tournament-left-knockout",
            (Request::Leave(_), _) => "tournament-left-late",
            _ => "tournament-started",
        },
        name = escape(&after.plan.name)
    );
    // The start may have fitted the rounds to a small field.
    if let (TournamentButton::Start { .. }, Some(count)) = (button, after.rounds()) {
        outcome += &format!(" ({})", say!(call.language, "tournament-rounds", count));
    }
    if call.is_press_in_private() {
        call.tell_in_place(&own_copy(call, &after, 0)).await?;
    }
    call.say(outcome).await
}

async fn request(call: &Call, id: TournamentId, request: Request) -> Handled<Tournament> {
    let (viewpoint, access) = (call.viewpoint, call.access);
    let from = Origin { viewpoint, access, is_private_thread: call.is_in_private_thread };
    Ok(call.service().change_tournament(id, call.caller(), from, request).await?)
}

fn own_copy(call: &Call, tournament: &Tournament, page: usize) -> Content {
    standings(tournament, call.service().policy.round_break, page, call.user(), call.language)
}
