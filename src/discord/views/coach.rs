//! A hint, and the pages of a review.

use super::board::{diagram, pieces};
use super::names::name;
use crate::coach::{Hint, Mistake, Review};
use crate::discord::button::{ButtonId, Intent, Verb};
use crate::discord::content::{Button, Content, Picture, Style};
use crate::game::Game;
use crate::i18n::{Language, say};
use crate::morris::{Color, Line, Move, Position};
use crate::render::{Evaluation, Figure};

/// Per side, so that the longest game fits a message.
const MOST_LISTED: usize = 20;

pub(super) fn hint_button(game: &Game, side: Color, language: Language) -> Option<Button> {
    let id = ButtonId::of(game, Verb::Run(Intent::Hint));
    (game.computer().is_some() && game.awaited() == Some(side))
        .then(|| Button::new(id, say!(language, "button-hint"), Style::Grey))
}

pub(super) fn review_button(game: &Game, language: Language) -> Option<Button> {
    let id = ButtonId::of(game, Verb::Run(Intent::Review));
    (game.outcome().is_some() && !game.line.is_empty())
        .then(|| Button::new(id, say!(language, "button-review"), Style::Grey))
}

pub(in crate::discord) fn hint(
    game: &Game,
    Hint { mv, reason }: Hint,

    language: Language,
) -> Content {
    let (number, reason) = (game.id.to_string(), language.reason(reason));
    let text = say!(language, "hint", game = number, mv = mv.to_string(), reason = reason);
    let label = say!(language, "hint-button-play", mv = mv.to_string());
    let play = Button::new(ButtonId::of(game, Verb::Pick(mv)), label, Style::Blue);
    let marked = say!(language, "hint-alt", mv = mv.to_string());
    Content::text(text)
        .with_picture(advice(game.position(), mv, None, &marked, language))
        .with_buttons(&[play])
}

/// `marked` says in words what the picture marks.
fn advice(
    position: &Position,
    good: Move,
    bad: Option<Move>,
    marked: &str,
    language: Language,
) -> Picture {
    Picture {
        figure: Figure::Advice { position: *position, good, bad },
        alt_text: format!("{} {marked}", pieces(position, language)),
        substitute: diagram(position, language),
    }
}

pub(in crate::discord) fn progress(
    game: &Game,
    done: Option<usize>,
    language: Language,
) -> Content {
    let (number, total) = (game.id.to_string(), game.line.last_number());
    Content::text(match done {
        None => say!(language, "review-queued", game = number),
        Some(done) => {
            say!(
                language,
                "review-progress",
                game = number,
                done = game.line.number(done),
                total = total
            )
        }
    })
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

/// Page 0 of a review.
pub(in crate::discord) fn overview(game: &Game, review: &Review, language: Language) -> Content {
    let mut lines = vec![title(game, language)];
    lines.extend(Color::BOTH.map(|side| mistakes_of(&game.line, review, side, language)));
    let points = labels(&game.line, review);
    if !points.is_empty() {
        lines.push(say!(language, "review-turning-points", moves = points.join(" · ")));
    }
    lines.push(say!(language, "review-legend"));
    let (figure, alt_text) =
        (Figure::Evaluation(evaluation(&game.line, review)), say!(language, "review-chart-alt"));
    Content::text(lines.join("\n"))
        .with_picture(Picture { figure, alt_text, substitute: String::new() })
        .with_buttons(&pages(game, review, 0, language))
}

/// The page of `mistake`, which was made in `position`.
pub(in crate::discord) fn turning_point(
    game: &Game,
    review: &Review,
    (mistake, position): (&Mistake, &Position),

    language: Language,
) -> Content {
    let points = review.turning_points();
    let page = 1 + points.iter().take_while(|point| point.ply < mistake.ply).count();
    let side = language.color(game.line.mover(mistake.ply));
    let [left, kept] = [mistake.left, mistake.kept].map(|outlook| language.outlook(outlook));
    let better = format!("{} {}", game.line.label(mistake.ply), mistake.better);
    let lines = vec![
        title(game, language),
        say!(language, "review-turning-point", number = page, count = points.len(), side = side),
        say!(language, "review-played", mv = marked(&game.line, mistake), outlook = left),
        say!(language, "review-better", mv = better, outlook = kept),
    ];
    let [mv, better] = [mistake.played, mistake.better].map(|mv| mv.to_string());
    let marked = say!(language, "review-board-alt", mv = mv, better = better);
    Content::text(lines.join("\n"))
        .with_picture(advice(position, mistake.better, Some(mistake.played), &marked, language))
        .with_buttons(&pages(game, review, page, language))
}

fn title(game: &Game, language: Language) -> String {
    let [white, black] = Color::BOTH.map(|color| name(game, color, language));
    say!(language, "review-title", game = game.id.to_string(), white = white, black = black)
}

fn mistakes_of(line: &Line, review: &Review, side: Color, language: Language) -> String {
    let own = review.mistakes_of(line, side);
    let side = language.color(side);
    if own.is_empty() {
        return say!(language, "review-side-clean", side = side);
    }
    let blunders = own.iter().filter(|mistake| mistake.is_blunder()).count();
    let mistakes = own.len() - blunders;
    let mut listed =
        Vec::from_iter(own.iter().take(MOST_LISTED).map(|it| format!("`{}`", marked(line, it))));
    listed.extend((own.len() > MOST_LISTED).then(|| "…".to_owned()));
    let counts =
        say!(language, "review-side", side = side, blunders = blunders, mistakes = mistakes);
    format!("{counts}\n{}", listed.join(" "))
}

fn marked(line: &Line, mistake: &Mistake) -> String {
    format!("{} {}{}", line.label(mistake.ply), mistake.played, mistake.mark())
}

/// The turning points, each with its number on the chart.
fn labels(line: &Line, review: &Review) -> Vec<String> {
    let label = |(mistake, number)| format!("({number}) {}", marked(line, &mistake));
    review.turning_points().into_iter().zip(1..).map(label).collect()
}

fn pages(game: &Game, review: &Review, shown: usize, language: Language) -> Vec<Button> {
    let points = labels(&game.line, review);
    let overview = (!points.is_empty()).then(|| say!(language, "review-button-overview"));
    let labels = overview.into_iter().chain(points);
    let button = |(page, label): (u8, String)| {
        let enabled = usize::from(page) != shown;
        let style = if enabled { Style::Grey } else { Style::Blue };
        Button { enabled, ..Button::new(ButtonId::of(game, Verb::ReviewPage(page)), label, style) }
    };
    (0..).zip(labels).map(button).collect()
}
