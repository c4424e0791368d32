//! The announcement of a tournament's end.

use super::results::results_picture;
use super::standing::tie_breaks;
use crate::discord::content::{Content, escape};
use crate::i18n::{Language, say};
use crate::tournament::{Tally, Tie, Tournament};

const MEDALS: [&str; 3] = ["🥇", "🥈", "🥉"];
/// Any number of players can share a place.
const MOST_NAMED: usize = 10;

/// Any text.
pub(super) fn entrant_name(tournament: &Tournament, seed: usize, language: Language) -> String {
    tournament.person(seed).map_or_else(|| say!(language, "player-former"), |it| it.name.clone())
}

pub(crate) fn podium(tournament: &Tournament, language: Language) -> Content {
    let (name, places, format) =
        (escape(&tournament.plan.name), tournament.final_places(), tournament.plan.format);
    if places.is_empty() {
        return Content::text(say!(language, "tournament-no-podium", name));
    }
    let medallists =
        Vec::from_iter(places.iter().zip(places.iter().map_while(|it| MEDALS.get(it.rank - 1))));
    let place = |&(tally, medal): &(&Tally, &&str)| {
        let name =
            format!("{medal} **{}**", escape(&entrant_name(tournament, tally.seed, language)));
        let points = (!format.is_knockout()).then(|| tally.points.to_string());
        let parts = [name].into_iter().chain(points).chain(tie_breaks(tournament, tally, &places));
        Vec::from_iter(parts).join(" · ")
    };
    let mut lines = vec![say!(language, "tournament-podium", name)];
    lines.extend(medallists.iter().take(MOST_NAMED).map(place));
    let unnamed = medallists.len().checked_sub(MOST_NAMED).filter(|&count| count > 0);
    lines.extend(unnamed.map(|count| say!(language, "tournament-more", count)));
    if medallists.iter().any(|(tally, _)| tie_breaks(tournament, tally, &places).is_some()) {
        lines.push(say!(language, "tournament-scoring", format = format.key()));
    } else if format.is_knockout()
        && tournament.bracket().concat().last().is_some_and(Tie::was_won_by_seed)
    {
        lines.push(say!(language, "tournament-won-by-seed"));
    }
    if tournament.standings().iter().any(|it| it.rank <= MEDALS.len() && it.games_played == 0) {
        lines.push(say!(language, "tournament-medals-need-a-game"));
    }
    lines.push(say!(language, "tournament-podium-note", number = tournament.id));
    Content::text(lines.join("\n")).with_picture(results_picture(tournament, language))
}
