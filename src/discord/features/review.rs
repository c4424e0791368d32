//! `/morris review`: a finished game's mistakes, as an overview and a page for each turning point.

use tokio::sync::watch;

use super::waiting::Updates;
use crate::coach::{Mistake, Review};
use crate::discord::board::{ReviewButton, advice, name};
use crate::discord::content::{Button, Content, Picture, Style};
use crate::discord::interaction::{Call, Context, Handled, Sent, visible_games};
use crate::game::Game;
use crate::i18n::{Language, say};
use crate::morris::{Color, Line, Position};
use crate::render::{Evaluation, Figure};
use crate::service::{ActError, Progress, Wanted};

/// Per side, so that the longest game fits a message.
const MOST_LISTED: usize = 20;

#[poise::command(slash_command)]
pub(super) async fn review(
    context: Context<'_>,
    #[autocomplete = "visible_games"] game: Option<String>,
) -> Handled {
    let call = context.data();
    let game = call
        .choose_game(game, Wanted::Reviewable, |game| ReviewButton::Open { game: game.id })
        .await?;
    open(call, &game).await
}

pub(super) async fn press(call: &Call, button: ReviewButton) -> Handled {
    match button {
        ReviewButton::Open { game } => open(call, &call.visible_game(game).await?).await,
        ReviewButton::Page { game, page: number } => {
            let game = call.visible_game(game).await?;
            let review =
                call.service().review(&game, call.viewpoint, watch::Sender::new(None)).await?;
            call.tell_in_place(&answer(&game, review, number, call.language)).await
        }
    }
}

async fn open(call: &Call, game: &Game) -> Handled {
    let (progress, updates) = Updates::channel();
    let reviewing = call.service().review(game, call.viewpoint, progress);
    let (review, notice) = tokio::join!(reviewing, show_progress(call, game, updates));
    let content = match review {
        Err(ActError::Refused(refusal)) => Content::text(call.language.refusal(refusal)),
        review => answer(game, review?, 0, call.language),
    };
    match notice {
        Some(notice) if call.responder.edit(&notice, &content).await => Ok(()),
        _ => call.tell(&content).await,
    }
}

/// Keeps one private message up to date until the review is finished, and returns it.
async fn show_progress(call: &Call, game: &Game, mut updates: Updates) -> Option<Sent> {
    let first = waiting(game, updates.next().await?, call.language);
    let notice = call.responder.private(&first).await.ok()?;
    while let Some(done) = updates.next().await
        && call.responder.edit(&notice, &waiting(game, done, call.language)).await
    {}
    Some(notice)
}

fn answer(game: &Game, review: Option<Review>, number: u8, language: Language) -> Content {
    match review {
        Some(review) => page(game, &review, number, language),
        None => Content::text(say!(language, "queue-full")),
    }
}

/// The turning point with this number, or else the overview.
fn page(game: &Game, review: &Review, number: u8, language: Language) -> Content {
    let (points, positions) = (review.turning_points(), game.line.positions());
    let mistake = usize::from(number).checked_sub(1).and_then(|index| points.get(index));
    match mistake.and_then(|mistake| Some((mistake, positions.get(mistake.ply)?))) {
        Some(point) => turning_point(game, review, point, language),
        None => overview(game, review, language),
    }
}

fn waiting(game: &Game, done: Progress, language: Language) -> Content {
    let (number, total) = (game.id.to_string(), game.line.last_number());
    Content::text(match done {
        None => say!(language, "review-queued", game = number),
        Some(done) => {
            say!(
                language,
                "review-progress",
                game = number,
                done = game.line.number_after(done.min(game.line.len())),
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
fn overview(game: &Game, review: &Review, language: Language) -> Content {
    let mut lines = vec![title(game, language)];
    lines.extend(Color::BOTH.map(|side| mistakes_of(&game.line, review, side, language)));
    let points = labels(&game.line, review);
    if !points.is_empty() {
        lines.push(say!(language, "review-turning-points", moves = points.join(" · ")));
    }
    lines.push(say!(language, "review-legend"));
    lines.extend(review.has_gaps.then(|| say!(language, "review-withheld")));
    let (figure, alt_text) =
        (Figure::Evaluation(evaluation(&game.line, review)), say!(language, "review-chart-alt"));
    Content::text(lines.join("\n"))
        .with_picture(Picture { figure, alt_text, substitute: String::new() })
        .with_buttons(&pages(game, review, 0, language))
}

/// The page of `mistake`, which was made in `position`.
fn turning_point(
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
    let lines = [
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
        Button { enabled, ..Button::new(ReviewButton::Page { game: game.id, page }, label, style) }
    };
    (0..).zip(labels).map(button).collect()
}
