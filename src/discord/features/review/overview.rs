//! A review's first page: each side's mistakes, the reader's first, and the chart.

use super::Reading;
use crate::coach::{Mistake, Review};
use crate::discord::board::{FEWEST_CHART_POINTS, ReviewButton};
use crate::discord::content::{Attachment, Button, Content, Picture};
use crate::i18n::say;
use crate::morris::{Color, Line};
use crate::render::{Evaluation, Figure, Heading};

/// Per side, so that the longest game fits a message.
const MOST_LISTED: usize = 20;

pub(super) fn page(reading: &Reading<'_>) -> Content {
    let &Reading { game, ref review, language, .. } = reading;
    let mut lines = vec![reading.title()];
    lines.extend(reading.sides().map(|side| mistakes_of(reading, side)));
    let label =
        |(mistake, number): (Mistake, u8)| format!("({number}) {}", reading.marked(&mistake));
    let points = Vec::from_iter(review.turning_points().into_iter().zip(1..).map(label));
    if !points.is_empty() {
        lines.push(say!(language, "review-turning-points", moves = points.join(" · ")));
    }
    lines.push(say!(language, "review-legend"));
    lines.extend(review.has_gaps.then(|| say!(language, "review-withheld")));

    let heading = Heading {
        title: say!(language, "picture-evaluation"),
        caption: say!(language, "picture-evaluation-caption"),
    };
    let figure = Figure::Evaluation(heading, evaluation(&game.line, review));
    let attachment = match review.outlooks.len() < FEWEST_CHART_POINTS {
        true => Attachment::None,
        false => {
            Attachment::Picture(Picture::new(figure, say!(language, "review-chart-alt")).into())
        }
    };
    let to_point = |(page, label): (u8, String)| {
        Button::grey(ReviewButton::Page { game: game.key(), page }, label)
    };
    Content { attachment, ..Content::text(lines.join("\n")) }
        .with_buttons(to_first_mistake(reading).as_slice())
        .with_buttons(&Vec::from_iter((1..).zip(points).map(to_point)))
}

fn to_first_mistake(reading: &Reading<'_>) -> Option<Button> {
    let (game, ply) = (reading.game, reading.mistakes().first()?.ply);
    let label = say!(
        reading.language,
        if reading.own == Some(game.line.mover(ply)) {
            "review-button-own-mistakes"
        } else {
            "review-button-mistakes"
        }
    );
    Some(Button::blue(
        ReviewButton::Mistake { game: game.key(), ply, shown: 0, tells_better: false },
        label,
    ))
}

fn mistakes_of(reading: &Reading<'_>, side: Color) -> String {
    let (language, made) = (reading.language, reading.review.mistakes_of(&reading.game.line, side));
    let side = match language.color(side) {
        name if reading.own == Some(side) => say!(language, "review-you", side = name),
        name => name,
    };
    if made.is_empty() {
        return say!(language, "review-side-clean", side);
    }
    let blunders = made.iter().filter(|mistake| mistake.is_blunder()).count();
    let mut listed =
        Vec::from_iter(made.iter().take(MOST_LISTED).map(|it| format!("`{}`", reading.marked(it))));
    listed.extend((made.len() > MOST_LISTED).then(|| "…".to_owned()));
    let counts = say!(language, "review-side", side, blunders, mistakes = made.len() - blunders);
    format!("{counts}\n{}", listed.join(" "))
}

fn evaluation(line: &Line, review: &Review) -> Evaluation {
    let after = |mistakes: &[Mistake]| mistakes.iter().map(|mistake| mistake.ply + 1).collect();
    Evaluation {
        values: review.outlooks.iter().map(|outlook| outlook.expectation()).collect(),
        numbers: (0..line.len()).map(|ply| line.number(ply)).collect(),
        mistakes: after(&review.mistakes),
        turning_points: after(&review.turning_points()),
    }
}
