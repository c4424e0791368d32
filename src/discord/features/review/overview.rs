//! A review's first page: each side's accuracy and mistakes, the reader's first, and the chart.

use super::super::analysis::AnalysisButton;
use super::Reading;
use crate::coach::Mistake;
use crate::discord::board::FEWEST_CHART_POINTS;
use crate::discord::content::{Button, Content, Picture};
use crate::i18n::say;
use crate::morris::Color;
use crate::render::{Evaluation, Figure, Heading};

/// Of each kind and side, so that the longest game fits a message.
const MOST_LISTED: usize = 4;
const MOST_PRAISED: usize = 2;
/// So many of the leading mistakes have a number in the chart, and a button.
const PINNED: usize = 3;

pub(super) fn page(reading: &Reading<'_>) -> Content {
    let &Reading { game, ref review, language, .. } = reading;
    let pinned = Vec::from_iter(reading.mistakes().into_iter().take(PINNED));
    let mut lines = vec![reading.title()];
    lines.extend(reading.sides().into_iter().flat_map(|side| of_side(reading, side, &pinned)));
    lines.extend(too_deep(reading));
    lines.push(say!(language, "review-legend"));
    lines.extend(review.has_gaps.then(|| say!(language, "review-withheld")));
    let buttons = (1_u8..).zip(&pinned).map(|(number, mistake)| {
        if number > 1 {
            let label = format!("({number}) {}", reading.marked(mistake));
            return Button::grey(reading.open(mistake), label);
        }
        let label = match reading.own == Some(game.line.mover(mistake.ply)) {
            true => say!(language, "review-button-own-mistakes"),
            false => say!(language, "review-button-mistakes"),
        };
        Button::blue(reading.open(mistake), label)
    });
    let shown = review.deciding(&game.line).unwrap_or(0);
    let analyse = AnalysisButton::OfGame { game: game.key(), shown }.button(language);
    let has_chart = review.outlooks.len() >= FEWEST_CHART_POINTS;
    Content::text(lines.join("\n"))
        .with_picture(has_chart.then(|| chart(reading, &pinned)))
        .with_buttons(buttons.chain([analyse]))
}

fn of_side(reading: &Reading<'_>, side: Color, pinned: &[&Mistake]) -> Vec<String> {
    let &Reading { game, ref review, language, .. } = reading;
    let (made, explained) =
        (review.mistakes_of(&game.line, side), review.explained(&game.line, side));
    let name = match language.color(side) {
        name if reading.own == Some(side) => say!(language, "review-you", side = name),
        name => name,
    };
    let blunders = made.iter().filter(|mistake| mistake.is_blunder()).count();
    let counts = match made.len() {
        0 => say!(language, "review-side-clean", side = name),
        all => say!(language, "review-side", side = name, blunders, mistakes = all - blunders),
    };
    let accuracy =
        review.accuracy(&game.line, side).map(|percent| say!(language, "review-accuracy", percent));
    let mut lines = vec![Vec::from_iter([counts].into_iter().chain(accuracy)).join(" · ")];
    lines.extend(explained.iter().take(MOST_LISTED).filter_map(|mistake| {
        let place = pinned.iter().position(|it| it.ply == mistake.ply);
        let number = place.map(|place| format!("({}) ", place + 1)).unwrap_or_default();
        let fault = language.fault(mistake.why.as_ref()?);
        Some(format!("- {number}`{}` {fault}{}", reading.marked(mistake), reading.decided(mistake)))
    }));
    let unlisted = explained.len().saturating_sub(MOST_LISTED);
    lines.extend((unlisted > 0).then(|| say!(language, "review-more", count = unlisted)));
    let praised =
        review.only_moves.iter().filter(|&&ply| game.line.mover(ply) == side).take(MOST_PRAISED);
    lines.extend(praised.map(|&ply| {
        let mv = format!("{} {}", game.line.label(ply), game.line.moves()[ply]);
        say!(language, "review-only-move", mv)
    }));
    lines
}

/// The errors that have no reason to show, and so no page. The deciding one and the reader's come first.
fn too_deep(reading: &Reading<'_>) -> Option<String> {
    let (line, deciding) = (&reading.game.line, reading.deciding());
    let mut deep = Vec::from_iter(reading.review.mistakes.iter().filter(|it| it.why.is_none()));
    deep.sort_by_key(|it| (Some(it.ply) != deciding, line.mover(it.ply) != reading.sides()[0]));
    let listed = deep
        .iter()
        .take(MOST_LISTED)
        .map(|it| format!("`{}`{}", reading.marked(it), reading.decided(it).replace('.', "")));
    let moves =
        Vec::from_iter(listed.chain((deep.len() > MOST_LISTED).then(|| "…".to_owned()))).join(", ");
    (!deep.is_empty()).then(|| say!(reading.language, "review-too-deep", moves))
}

fn chart(reading: &Reading<'_>, pinned: &[&Mistake]) -> Picture {
    let &Reading { game, ref review, language, .. } = reading;
    let evaluation = Evaluation {
        values: review.outlooks.iter().map(|outlook| outlook.expectation()).collect(),
        numbers: (0..game.line.len()).map(|ply| game.line.number(ply)).collect(),
        mistakes: review.mistakes.iter().map(|mistake| mistake.ply + 1).collect(),
        turning_points: pinned.iter().map(|mistake| mistake.ply + 1).collect(),
    };
    let heading = Heading {
        title: say!(language, "picture-evaluation"),
        caption: say!(language, "picture-evaluation-caption"),
    };
    Picture::new(Figure::Evaluation(heading, evaluation), say!(language, "review-chart-alt"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::{Explanation, Fault, Outlook, Review};
    use crate::discord::content::{LONGEST_TEXT, length};
    use crate::game::testing::{NOON, person};
    use crate::game::{Game, GameId, Player, Record};
    use crate::i18n::Language;
    use crate::morris::testing::line;
    use crate::tactics::{Idea, Pattern, Tactic};

    #[test]
    fn the_longest_overview_fits_a_message_in_every_language() {
        let mut line = line("a7 g1 g7 a1 b6 d6 f6 b4 a4 c5 c4 e5 d5 e4 e3 c3 b2 f2");
        for mv in ["a7-d7", "g1-d1", "d7-a7", "d1-g1"].repeat(70) {
            line.play_on(mv.parse().unwrap()).unwrap();
        }
        let record = Record { tags: Vec::new(), line, score: "1/2-1/2" };
        let mut game = Game::imported(record, person(1).id, "en-US".into(), NOON.time);
        game.id = GameId(999_999_999);
        for side in Color::BOTH {
            game.seats[side].player = Player::Named("_".repeat(32));
        }
        let (plies, mv) = (game.line.len(), "d6-d5xb4".parse().unwrap());

        for (idea, has_gaps) in Idea::THEMES.into_iter().flat_map(|it| [(it, false), (it, true)]) {
            for fault in [Fault::Allows, Fault::LeadsTo, Fault::Misses] {
                let tactic =
                    Tactic { idea, pattern: Pattern::Mill("d5".parse().unwrap()), moves: vec![mv] };
                let mistake = |ply: usize| Mistake {
                    ply,
                    played: mv,
                    better: mv,
                    left: Outlook::Drawn,
                    kept: Outlook::Won,
                    why: (ply % 4 < 2).then(|| Explanation { fault, tactic: tactic.clone() }),
                };
                let review = Review {
                    outlooks: vec![Outlook::Drawn; plies + 1],
                    mistakes: (210..plies).map(mistake).collect(),
                    only_moves: (200..210).collect(),
                    edition: u8::MAX,
                    has_gaps,
                };
                for language in Language::all() {
                    let (review, own) = (review.clone(), Some(Color::White));
                    let text = page(&Reading { game: &game, review, own, language }).text;
                    assert!(length(&text) <= LONGEST_TEXT, "{}: {text}", length(&text));
                }
            }
        }
    }
}
