//! The announcement of a tournament's end, and its crosstable.

use crate::discord::content::{Content, Picture, escape};
use crate::i18n::{Language, say};
use crate::render::{CROSSTABLE_ROWS, Figure};
use crate::tournament::{Crosstable, Tally, Tournament};

const MEDALS: [&str; 3] = ["🥇", "🥈", "🥉"];
/// Any number of players can share a place.
const MOST_NAMED: usize = 10;

/// Any text.
pub(super) fn entrant_name(tournament: &Tournament, seed: usize, language: Language) -> String {
    tournament.person(seed).map_or_else(|| say!(language, "player-former"), |it| it.name.clone())
}

pub(crate) fn crosstable(tournament: &Tournament, language: Language) -> Crosstable {
    tournament.crosstable(|seed| entrant_name(tournament, seed, language))
}

pub(crate) fn podium(tournament: &Tournament, language: Language) -> Content {
    let name = escape(&tournament.plan.name);
    if !tournament.has_podium() {
        return Content::text(say!(language, "tournament-no-podium", name));
    }
    let place = |&Tally { seed, rank, points, .. }: &Tally| {
        let name = escape(&entrant_name(tournament, seed, language));
        Some(format!("{} **{name}** · {points}", MEDALS.get(rank.checked_sub(1)?)?))
    };
    let places = Vec::from_iter(
        tournament.standings().iter().filter(|it| !it.is_expelled).filter_map(place),
    );
    let mut lines = vec![say!(language, "tournament-podium", name)];
    lines.extend(places.iter().take(MOST_NAMED).cloned());
    let unnamed = places.len().checked_sub(MOST_NAMED).filter(|&count| count > 0);
    lines.extend(unnamed.map(|count| say!(language, "tournament-more", count)));

    let table = crosstable(tournament, language);
    let (total, count) = (table.rows.len(), table.rows.len().min(CROSSTABLE_ROWS));
    let alt_text = say!(language, "tournament-crosstable-alt", count, total);
    lines.push(say!(language, "tournament-podium-note", number = tournament.id));
    let picture =
        Picture { figure: Figure::Crosstable(table), alt_text, substitute: String::new() };
    Content::text(lines.join("\n")).with_picture(picture)
}
