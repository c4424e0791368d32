//! A tournament's pings that belong to no game: before a set start, and for a bye.

use super::clock::countdown;
use crate::discord::content::{Content, escape, mention};
use crate::game::Person;
use crate::i18n::{Language, say};
use crate::tournament::{Stage, Tournament};

/// A mention takes up to 24 of a message's 2,000 characters.
const MENTIONS_PER_MESSAGE: usize = 60;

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
