//! Ratings in words: on a challenge, on a final board, and as the leaderboard.

use super::names::name;
use crate::discord::button::{ButtonId, Verb};
use crate::discord::content::{Button, Content, Style, escape};
use crate::game::{Game, GameId, Outcome, RatingChange, UserId};
use crate::i18n::{Language, say};
use crate::morris::Color;
use crate::store::Standing;

const ROWS_PER_PAGE: usize = 10;

fn marked(points: i32, is_provisional: bool, language: Language) -> String {
    match is_provisional {
        true => say!(language, "rating-provisional", rating = points),
        false => points.to_string(),
    }
}

pub(super) fn shown_rating(standing: &Standing, language: Language) -> String {
    marked(standing.rating.points(), standing.rating.is_provisional(), language)
}

/// The lines that a finished game's rating changes add to its board.
pub(super) fn rating_changes(game: &Game, language: Language) -> Vec<String> {
    let changes: Vec<(Color, RatingChange)> = Color::BOTH
        .into_iter()
        .filter_map(|color| Some((color, game.rating_changes[color]?)))
        .collect();
    if changes.is_empty() {
        let is_waived = game.rating_waived && game.outcome().is_some_and(Outcome::has_result);
        return Vec::from_iter(is_waived.then(|| say!(language, "rating-waived")));
    }
    let told = changes.iter().map(|&(color, RatingChange { before, after, is_provisional })| {
        say!(
            language,
            "rating-change",
            player = name(game, color, language),
            before = before,
            after = marked(after, is_provisional, language),
            difference = format!("{:+}", after - before),
        )
    });
    let told = told.collect::<Vec<_>>().join(" · ");
    let mut lines = vec![say!(language, "rating-changes", changes = told)];
    if changes.iter().any(|(_, change)| change.is_provisional) {
        lines.push(say!(language, "rating-provisional-note"));
    }
    lines
}

/// Pages count from 0. One that no longer exists shows as the last.
pub(in crate::discord) fn leaderboard(
    standings: &[Standing],
    page: u32,
    asker: UserId,
    language: Language,
) -> Content {
    let pages = standings.len().div_ceil(ROWS_PER_PAGE);
    if pages == 0 {
        return Content::text(say!(language, "leaderboard-empty"));
    }
    let page = (page as usize).min(pages - 1);
    let ranked = || (1_usize..).zip(standings);
    let rows = || ranked().skip(page * ROWS_PER_PAGE).take(ROWS_PER_PAGE);
    let mut lines = vec![say!(language, "leaderboard-title")];
    lines.extend(rows().map(|(rank, standing)| {
        say!(
            language,
            "leaderboard-row",
            rank = rank,
            rating = shown_rating(standing, language),
            player = escape(&standing.person.name),
            games = standing.games,
        )
    }));
    if let Some((rank, own)) = ranked().find(|(_, standing)| standing.person.id == asker) {
        let (players, rating) = (standings.len(), shown_rating(own, language));
        lines.push(say!(
            language,
            "leaderboard-own",
            rank = rank,
            players = players,
            rating = rating
        ));
    }
    if rows().any(|(_, standing)| standing.rating.is_provisional()) {
        lines.push(say!(language, "leaderboard-provisional"));
    }
    if pages == 1 {
        return Content::text(lines.join("\n"));
    }
    lines.insert(1, say!(language, "leaderboard-page", page = page + 1, pages = pages));
    Content::text(lines.join("\n")).with_buttons(&[
        page_button(say!(language, "button-previous"), page.saturating_sub(1), page > 0),
        page_button(say!(language, "button-next"), page + 1, page + 1 < pages),
    ])
}

fn page_button(label: String, page: usize, enabled: bool) -> Button {
    let id = ButtonId { game: GameId::default(), counter: page as u32, verb: Verb::Leaderboard };
    Button { enabled, ..Button::new(id, label, Style::Grey) }
}
