//! A tournament's messages beside its card: pings before a set start and for a bye, and the podium.

use super::clock::countdown;
use super::results::results_picture;
use super::standing::{entrant_name, tie_breaks};
use crate::discord::content::{Content, escape, mention};
use crate::game::Person;
use crate::i18n::{Language, say};
use crate::tournament::{Stage, Tally, Tie, Tournament};

/// A mention takes up to 24 of a message's 2,000 characters.
const MENTIONS_PER_MESSAGE: usize = 60;
const MEDALS: [&str; 3] = ["🥇", "🥈", "🥉"];
/// Any number of players can share a place.
const MOST_NAMED: usize = 10;

fn pinging(pings: Vec<Person>, text: impl FnOnce(String) -> String) -> Option<Content> {
    let text = text(Vec::from_iter(pings.iter().map(mention)).join(" "));
    (!pings.is_empty()).then(|| Content { pings, ..Content::text(text) })
}

/// One of as many messages as the field needs. `None` past the last.
pub(crate) fn start_ping(tournament: &Tournament, part: u8) -> Option<Content> {
    let is_near = tournament.stage == Stage::SignUp && !tournament.is_paused;
    let reminded = tournament.reminded.filter(|_| is_near)? as usize;
    let seeds = tournament.playing().take_while(|&seed| seed < reminded);
    let seeds = seeds.skip(usize::from(part) * MENTIONS_PER_MESSAGE).take(MENTIONS_PER_MESSAGE);
    let (name, when) = (escape(&tournament.plan.name), countdown(tournament.plan.starts_at?));
    let language = Language::for_locale(&tournament.locale);
    pinging(seeds.filter_map(|seed| tournament.person(seed).cloned()).collect(), |players| {
        say!(language, "tournament-begins-soon", name, when, players)
    })
}

pub(crate) fn bye_ping(tournament: &Tournament) -> Option<Content> {
    let round = tournament.byes().next().filter(|_| !tournament.is_over())?.round;
    let seeds =
        tournament.byes().map(|bye| bye.white).filter(|&it| tournament.entrants[it].is_playing());
    let (name, format) = (escape(&tournament.plan.name), tournament.plan.format.key());
    let language = Language::for_locale(&tournament.locale);
    pinging(seeds.filter_map(|seed| tournament.person(seed).cloned()).collect(), |players| {
        say!(language, "tournament-bye-ping", players, name, round, format)
    })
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
