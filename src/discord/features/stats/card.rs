//! A person's statistics as a picture.

use super::super::leaderboard::shown_rating;
use super::counts;
use crate::discord::board::{FEWEST_CHART_POINTS, drawn_name};
use crate::discord::content::Picture;
use crate::game::Player;
use crate::i18n::{Language, say};
use crate::morris::Rung;
use crate::render::{Card, Chart, Figure, Heading};
use crate::service::Stats;

const RATING_UNIT: i32 = 10;
const MOST_FIGURES: usize = 6;

/// A card of nothing but zeros is not worth showing.
pub(super) fn is_blank(stats: &Stats) -> bool {
    stats.results.is_empty() && stats.ranks.is_empty() && stats.honours.is_none()
}

pub(super) fn has_both_charts(stats: &Stats) -> bool {
    stats.history.len().min(stats.rungs.len()) >= FEWEST_CHART_POINTS
}

/// Its alt text and its substitute say all that is on it.
pub(super) fn picture(stats: &Stats, shows_steps: bool, language: Language) -> Picture {
    let [won, _, drawn, lost] = counts(stats.results.iter().copied());
    let results = [
        (won, say!(language, "card-won")),
        (drawn, say!(language, "card-drawn")),
        (lost, say!(language, "card-lost")),
    ];
    let mut charts = [rating_chart(stats, language), steps_chart(stats, language)];
    charts.rotate_left(shows_steps.into());
    let (chart, chart_in_words) = charts.into_iter().flatten().next().unzip();
    let figures = figures(stats, language);
    let told = figures.iter().map(|(value, label)| format!("{label}: {value}"));
    let tally = say!(language, "stats-tally", won, drawn, lost);
    let substitute = Vec::from_iter(told.chain([tally])).join(" · ");
    let alt_text =
        Vec::from_iter([substitute.clone()].into_iter().chain(chart_in_words)).join("\n");
    let title = drawn_name(&Player::Person(stats.person.clone()), language).unwrap_or_default();
    let heading = Heading { title, caption: say!(language, "card-caption") };
    Picture {
        substitute,
        ..Picture::new(Figure::Card(Card { heading, figures, results, chart }), alt_text)
    }
}

/// Each value with its label, the most telling first.
fn figures(stats: &Stats, language: Language) -> Vec<(String, String)> {
    let mut ratings = stats.ranks.iter().map(|rank| {
        let label = language.in_variant(say!(language, "card-rating"), rank.variant);
        (shown_rating(&rank.standing, language), label)
    });
    let mut figures = Vec::from_iter(ratings.next());
    let place = stats.ranks.first().map(|rank| format!("#{}", rank.place));
    figures.extend(place.map(|place| (place, say!(language, "card-place"))));
    if let [_, .., step] = stats.rungs[..] {
        figures.push((format!("{step}/{}", Rung::HIGHEST.number()), say!(language, "card-step")));
    }
    let honours = stats.honours.map(|it| format!("{}/{}", it.won, it.played));
    figures.extend(honours.map(|won| (won, say!(language, "card-tournaments"))));
    let helped = Some(counts(stats.results.iter().copied())[1]).filter(|&games| games > 0);
    figures.extend(helped.map(|games| (games.to_string(), say!(language, "card-helped"))));
    figures.into_iter().chain(ratings).take(MOST_FIGURES).collect()
}

fn rating_chart(stats: &Stats, language: Language) -> Option<(Chart, String)> {
    let values = Some(stats.history.clone()).filter(|it| it.len() >= FEWEST_CHART_POINTS)?;
    let (first, last, games) = (*values.first()?, *values.last()?, values.len() - 1);
    let (lowest, highest) = (*values.iter().min()?, *values.iter().max()?);
    let title = language.in_variant(say!(language, "card-rating"), stats.ranks.first()?.variant);
    let heading = Heading { title, caption: say!(language, "card-rated-games") };
    let words = say!(language, "stats-chart-alt", games, first, last, lowest, highest);
    Some((Chart { heading, values, unit: RATING_UNIT }, words))
}

fn steps_chart(stats: &Stats, language: Language) -> Option<(Chart, String)> {
    let values = Some(stats.rungs.clone()).filter(|it| it.len() >= FEWEST_CHART_POINTS)?;
    let words = say!(language, "stats-steps-alt", first = *values.first()?, last = *values.last()?);
    let heading = Heading {
        title: say!(language, "card-step"),
        caption: say!(language, "card-adaptive-games"),
    };
    Some((Chart { heading, values, unit: 1 }, words))
}
