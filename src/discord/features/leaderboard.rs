//! `/morris leaderboard`: a server's ratings in one variant, in this season or an earlier one.

use crate::discord::board::marked_rating;
use crate::discord::content::{Button, Content, escape};
use crate::discord::interaction::{Call, Context, Halt, Handled, buttons};
use crate::game::UserId;
use crate::i18n::{Language, say};
use crate::morris::Variant;
use crate::service::Leaderboard;
use crate::store::{Pool, Standing};

const ROWS_PER_PAGE: usize = 10;

buttons! {
    pub(super) enum LeaderboardButton {
        Page { page: usize, season: u32, variant: Variant } = "leaderboard",
    }
}

#[poise::command(slash_command)]
pub(super) async fn leaderboard(
    context: Context<'_>,
    share: Option<bool>,
    #[min = 1] season: Option<u32>,
    variant: Option<Variant>,
) -> Handled {
    let call = context.data();
    let board = load(call, season, variant.unwrap_or_default()).await?;
    if share == Some(true) {
        let view = |language| table(&board, 0, None, language);
        return call.share(&call.server_locale().await?, view).await;
    }
    call.tell(&table(&board, 0, Some(call.user()), call.language)).await
}

pub(super) async fn press(call: &Call, button: LeaderboardButton) -> Handled {
    let LeaderboardButton::Page { page, season, variant } = button;
    let board = load(call, Some(season), variant).await?;
    call.tell_in_place(&table(&board, page, Some(call.user()), call.language)).await
}

async fn load(call: &Call, season: Option<u32>, variant: Variant) -> Handled<Leaderboard> {
    let Some(guild) = call.viewpoint.place.guild else {
        return Err(Halt::Told(say!(call.language, "leaderboard-no-server")));
    };
    let board = call.service().leaderboard(guild, season, variant, call.received_at.time).await?;
    if !(1..=board.current_season).contains(&board.pool.season) {
        let number = board.current_season;
        return Err(Halt::Told(say!(call.language, "season-unknown", number)));
    }
    Ok(board)
}

pub(super) fn shown_rating(standing: &Standing, language: Language) -> String {
    marked_rating(standing.rating.points(), standing.rating.is_provisional(), language)
}

/// Pages count from 0. One that no longer exists shows as the last. A shared table has no `reader`.
fn table(board: &Leaderboard, page: usize, reader: Option<UserId>, language: Language) -> Content {
    let Leaderboard { standings, alternatives, .. } = board;
    let Pool { season, variant, .. } = board.pool;
    let pages = standings.len().div_ceil(ROWS_PER_PAGE);
    let page = page.min(pages.saturating_sub(1));
    let ranked = || (1_usize..).zip(standings);
    let rows = || ranked().skip(page * ROWS_PER_PAGE).take(ROWS_PER_PAGE);

    let mut lines = vec![language.in_variant(say!(language, "leaderboard-title"), variant)];
    if let Some(when) = board.ended_at.map(|at| format!("<t:{}:D>", at.0 / 1000)) {
        lines.push(say!(language, "season-past", number = season, when));
    } else if board.current_season > 1 {
        lines.push(say!(language, "season-current", number = season));
    }
    match pages {
        0 if board.ended_at.is_some() => lines.push(say!(language, "season-empty")),
        0 if variant.is_standard() && alternatives.is_empty() => {
            lines.push(say!(language, "leaderboard-empty"))
        }
        0 => {
            let (name, variant) = (variant.name(), language.variant(variant));
            lines.push(say!(language, "leaderboard-empty-in-variant", variant, name))
        }
        1 => {}
        _ => lines.push(say!(language, "leaderboard-page", page = page + 1, pages)),
    }
    if !alternatives.is_empty() {
        let names = Vec::from_iter(alternatives.iter().map(|&it| language.variant(it)));
        lines.push(say!(language, "leaderboard-other-variants", variants = names.join(", ")));
    }
    lines.extend(rows().map(|(rank, standing)| {
        let (rating, player) = (shown_rating(standing, language), escape(&standing.person.name));
        say!(language, "leaderboard-row", rank, rating, player, games = standing.games)
    }));
    if let Some((rank, own)) = ranked().find(|(_, standing)| Some(standing.person.id) == reader) {
        let (players, rating) = (standings.len(), shown_rating(own, language));
        lines.push(say!(language, "leaderboard-own", rank, players, rating));
    }
    if rows().any(|(_, standing)| standing.rating.is_provisional()) {
        lines.push(say!(language, "leaderboard-provisional"));
    }
    let turn_to = |page| LeaderboardButton::Page { page, season, variant };
    Content::text(lines.join("\n")).with_buttons(Button::pager(page, pages, language, turn_to))
}
