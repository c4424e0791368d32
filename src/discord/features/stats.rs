//! `/morris stats`: a person's rating and results, in a private answer.

use serenity::all::User;

use super::leaderboard::shown_rating;
use crate::discord::content::{Button, Content, Picture, escape};
use crate::discord::interaction::{Call, Context, Handled, buttons, named_person};
use crate::game::{Person, Viewpoint};
use crate::i18n::{Language, say};
use crate::morris::{Color, Level, Rung, Variant};
use crate::render::Figure;
use crate::service::{Rank, Stats};
use crate::store::{Honours, Results};

buttons! {
    pub(super) enum StatsButton {
        /// One's own, with the picture of Adaptive's steps or else that of the rating.
        Own { shows_steps: bool } = "stats",
    }
}

#[poise::command(slash_command)]
pub(super) async fn stats(context: Context<'_>, player: Option<User>) -> Handled {
    let call = context.data();
    let person = player.map_or_else(|| call.person.clone(), |user| named_person(context, &user));
    show_stats(call, person, false).await
}

pub(super) async fn press(call: &Call, StatsButton::Own { shows_steps }: StatsButton) -> Handled {
    show_stats(call, call.person.clone(), shows_steps).await
}

async fn show_stats(call: &Call, person: Person, shows_steps: bool) -> Handled {
    let stats = call.service().stats(person, call.viewpoint).await?;
    let page = summary(&stats, &call.viewpoint, call.language);
    let page =
        if call.access.attach { with_chart(page, stats, shows_steps, call.language) } else { page };
    call.tell_in_place(&page).await
}

fn summary(stats: &Stats, asker: &Viewpoint, language: Language) -> Content {
    let (is_own, in_server) = (stats.person.id == asker.user, asker.place.guild.is_some());
    let player = escape(&stats.person.name);
    let mut lines = vec![say!(language, "stats-title", player = player.as_str())];
    lines.extend(stats.ranks.iter().map(|&Rank { variant, ref standing, place, players }| {
        let rating = shown_rating(standing, language);
        let line =
            say!(language, "stats-rating", rating, games = standing.games, rank = place, players);
        if variant.is_standard() {
            line
        } else {
            format!("{} · {line}", language.variant(variant))
        }
    }));
    lines.extend((in_server && stats.ranks.is_empty()).then(|| say!(language, "stats-unrated")));
    if let [_, .., step] = stats.rungs[..] {
        lines.push(say!(language, "stats-step", step, most = Rung::HIGHEST.number()));
    }
    lines.extend(record(&stats.results, language));
    lines.extend(stats.honours.map(|Honours { played, won, podiums }| {
        say!(language, "stats-tournaments", total = played, won, count = podiums)
    }));
    if !is_own && !stats.results.is_empty() {
        let met = stats.results.iter().filter(|results| results.against_asker);
        let as_asker = met.map(|&results| Results { side: !results.side, ..results });
        lines.push(match tally(as_asker, language) {
            Some(tally) => say!(language, "stats-head-to-head", player, tally),
            None => say!(language, "stats-never-met", player),
        });
    }
    lines.push(match (is_own, in_server) {
        (true, _) => say!(language, "stats-scope-own"),
        (false, true) => say!(language, "stats-scope-server"),
        (false, false) => say!(language, "stats-scope-shared"),
    });
    if stats.ranks.iter().any(|rank| rank.standing.rating.is_provisional()) {
        lines.push(say!(language, "rating-provisional-note"));
    }
    Content::text(lines.join("\n"))
}

/// A message has one picture, so a button leads to the other.
fn with_chart(page: Content, stats: Stats, shows_steps: bool, language: Language) -> Content {
    let rating = chart_alt_text(&stats.history, language).map(|alt_text| {
        let variant = stats.ranks.first().map(|rank| rank.variant).unwrap_or_default();
        let note = match variant {
            Variant::Standard => say!(language, "stats-chart-note"),
            _ => say!(language, "stats-chart-note-in-variant", variant = language.variant(variant)),
        };
        (Figure::Ratings(stats.history), alt_text, note)
    });
    let steps = match stats.rungs[..] {
        [first, .., last] => {
            let alt_text = say!(language, "stats-steps-alt", first, last);
            Some((Figure::Rungs(stats.rungs), alt_text, say!(language, "stats-steps-note")))
        }
        _ => None,
    };
    let label =
        say!(language, if shows_steps { "button-chart-rating" } else { "button-chart-steps" });
    let other = (rating.is_some() && steps.is_some())
        .then(|| Button::grey(StatsButton::Own { shows_steps: !shows_steps }, label));
    let Some((figure, alt_text, note)) =
        (if shows_steps { steps.or(rating) } else { rating.or(steps) })
    else {
        return page;
    };
    page.with_line(&note)
        .with_picture(Picture { figure, alt_text, substitute: String::new() })
        .with_buttons(other.as_slice())
}

/// In all, by colour and by opponent. A kind of game that was never played has no line.
fn record(results: &[Results], language: Language) -> Vec<String> {
    let of =
        |fits: &dyn Fn(&Results) -> bool| tally(results.iter().copied().filter(fits), language);
    let Some(all) = of(&|_| true) else { return vec![say!(language, "stats-none")] };
    let mut lines = vec![say!(language, "stats-all", tally = all)];
    lines.extend(Color::BOTH.into_iter().filter_map(|side| {
        let tally = of(&|results| results.side == side)?;
        Some(say!(language, "stats-side", side, tally))
    }));
    let people = of(&|results| results.level.is_none());
    lines.extend(people.map(|tally| say!(language, "stats-people", tally)));
    lines.extend(Level::ALL.into_iter().chain([Level::Rung(Rung::LOWEST)]).filter_map(|level| {
        // All rungs have one key, Adaptive's.
        let tally = of(&|results| results.level.map(Level::key) == Some(level.key()))?;
        let computer =
            say!(language, "player-computer", level = say!(language, "level", level = level.key()));
        Some(say!(language, "stats-level", computer, tally))
    }));
    lines
}

fn tally(results: impl Iterator<Item = Results>, language: Language) -> Option<String> {
    let (mut won, mut helped, mut drawn, mut lost) = (0, 0, 0, 0);
    for Results { side, outcome, assisted, games, .. } in results {
        match outcome.winner {
            Some(winner) if winner != side => lost += games,
            Some(_) if assisted => helped += games,
            Some(_) => won += games,
            None => drawn += games,
        }
    }
    let tally = say!(language, "stats-tally", won, drawn, lost);
    match helped {
        0 => (won + drawn + lost > 0).then_some(tally),
        _ => Some(say!(language, "stats-tally-assisted", tally, games = helped)),
    }
}

/// `None` for a history without a game.
fn chart_alt_text(history: &[i32], language: Language) -> Option<String> {
    let [first, .., last] = *history else { return None };
    let (lowest, highest) = (*history.iter().min()?, *history.iter().max()?);
    Some(say!(language, "stats-chart-alt", games = history.len() - 1, first, last, lowest, highest))
}
