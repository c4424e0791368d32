//! A person's statistics as a picture.

use strum::IntoEnumIterator;

use super::super::leaderboard::shown_rating;
use super::counts;
use crate::discord::board::{FEWEST_CHART_POINTS, drawn_name, marked_rating};
use crate::discord::content::Picture;
use crate::game::{Player, Rating};
use crate::i18n::{Language, say};
use crate::morris::Rung;
use crate::render::{Card, Chart, Figure, Heading};
use crate::service::{Rank, Stats};

const MOST_FIGURES: usize = 6;
/// Accuracy is averaged over so many of the latest reviewed games.
const RECENT_REVIEWS: usize = 10;

/// What a chart can show. The names travel in button ids, and select words in the catalogues.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::EnumIter)]
#[strum(serialize_all = "kebab-case")]
pub(in crate::discord::features) enum Series {
    Rating,
    Steps,
    Puzzles,
    Accuracy,
}

impl Series {
    /// Those that have enough points, with this one first.
    pub(super) fn and_the_others(self, stats: &Stats) -> impl Iterator<Item = Self> {
        let others = Self::iter().filter(move |&it| it != self);
        [self].into_iter().chain(others).filter(|it| it.values(stats).len() >= FEWEST_CHART_POINTS)
    }

    fn values(self, stats: &Stats) -> Vec<i32> {
        match self {
            Self::Rating => stats.history.clone(),
            Self::Steps => stats.rungs.clone(),
            Self::Puzzles => stats.puzzles.ratings().into_iter().map(Rating::points).collect(),
            Self::Accuracy => stats.accuracies.clone(),
        }
    }

    /// With the same in words.
    fn chart(self, stats: &Stats, language: Language) -> Option<(Chart, String)> {
        let title = match self {
            Self::Rating => rating_label(stats.ranks.first()?, language),
            Self::Steps => say!(language, "card-step"),
            Self::Puzzles => say!(language, "card-puzzle-rating"),
            Self::Accuracy => format!("{}, %", say!(language, "card-accuracy")),
        };
        let (caption, unit) = match self {
            Self::Rating => (say!(language, "card-rated-games"), 10),
            Self::Steps => (say!(language, "card-adaptive-games"), 1),
            Self::Puzzles => (say!(language, "card-puzzles"), 10),
            Self::Accuracy => (say!(language, "card-reviewed-games"), 5),
        };
        let values = self.values(stats);
        let (first, last, lowest, highest) =
            (*values.first()?, *values.last()?, *values.iter().min()?, *values.iter().max()?);
        let words =
            say!(language, "stats-chart-alt", name = title.as_str(), first, last, lowest, highest);
        Some((Chart { heading: Heading { title, caption }, values, unit }, words))
    }
}

/// A card of nothing but zeros is not worth showing.
pub(super) fn is_blank(stats: &Stats) -> bool {
    stats.results.is_empty()
        && stats.ranks.is_empty()
        && stats.honours.is_none()
        && stats.puzzles.0.is_empty()
}

pub(super) fn puzzle_rating(stats: &Stats, language: Language) -> Option<String> {
    let rating = Some(stats.puzzles.rating()).filter(|_| !stats.puzzles.0.is_empty())?;
    Some(marked_rating(rating.points(), rating.is_provisional(), language))
}

/// In percent, and over how many games.
pub(super) fn accuracy(stats: &Stats) -> Option<(i32, usize)> {
    let recent = stats.accuracies.rchunks(RECENT_REVIEWS).next()?;
    Some((recent.iter().sum::<i32>() / recent.len() as i32, recent.len()))
}

/// Its alt text and its substitute say all that is on it.
pub(super) fn picture(stats: &Stats, chart: Series, language: Language) -> Picture {
    let [won, _, drawn, lost] = counts(stats.results.iter().copied());
    let results = [
        (won, say!(language, "card-won")),
        (drawn, say!(language, "card-drawn")),
        (lost, say!(language, "card-lost")),
    ];
    let (chart, chart_in_words) =
        chart.and_the_others(stats).find_map(|it| it.chart(stats, language)).unzip();
    let figures = figures(stats, language);
    let told = figures.iter().map(|(value, label)| format!("{label}: {value}"));
    let tally = say!(language, "stats-tally", won, drawn, lost);
    let substitute = Vec::from_iter(told.chain([tally])).join(" · ");
    let alt_text =
        Vec::from_iter([substitute.clone()].into_iter().chain(chart_in_words)).join("\n");
    let title = drawn_name(&Player::Person(stats.person.clone()), language).unwrap_or_default();
    let heading = Heading { title, caption: say!(language, "card-caption") };
    let card = Figure::Card(Card { heading, figures, results, chart });
    Picture { substitute, ..Picture::new(card, alt_text) }
}

fn rating_label(rank: &Rank, language: Language) -> String {
    language.in_variant(say!(language, "card-rating"), rank.variant)
}

/// Each value with its label, the most telling first.
fn figures(stats: &Stats, language: Language) -> Vec<(String, String)> {
    let rating =
        |rank: &Rank| (shown_rating(&rank.standing, language), rating_label(rank, language));
    let mut ratings = stats.ranks.iter().map(rating);
    let mut figures = Vec::from_iter(ratings.next());
    let place = stats.ranks.first().map(|rank| format!("#{}", rank.place));
    figures.extend(place.map(|place| (place, say!(language, "card-place"))));
    if let [_, .., step] = stats.rungs[..] {
        figures.push((format!("{step}/{}", Rung::HIGHEST.number()), say!(language, "card-step")));
    }
    let puzzles = puzzle_rating(stats, language);
    figures.extend(puzzles.map(|rating| (rating, say!(language, "card-puzzle-rating"))));
    let percent = accuracy(stats).map(|(percent, _)| format!("{percent}%"));
    figures.extend(percent.map(|percent| (percent, say!(language, "card-accuracy"))));
    let honours = stats.honours.map(|it| format!("{}/{}", it.won, it.played));
    figures.extend(honours.map(|won| (won, say!(language, "card-tournaments"))));
    let helped = Some(counts(stats.results.iter().copied())[1]).filter(|&games| games > 0);
    figures.extend(helped.map(|games| (games.to_string(), say!(language, "card-helped"))));
    figures.into_iter().chain(ratings).take(MOST_FIGURES).collect()
}
