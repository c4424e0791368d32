//! What the engine makes of a position, in the picture and in words.

use crate::coach::{Outlook, Pitfalls, Rated, Survey};
use crate::i18n::{Language, listed, say};
use crate::morris::{Ending, Move, Position};
use crate::render::{Grade, Scene};

pub(super) const LISTED_MOVES: usize = 3;

pub(super) fn scene(position: &Position, last: Option<Move>, survey: &Survey) -> Scene {
    let grade = |outlook: Outlook| match outlook {
        Outlook::Won => Grade::Win,
        Outlook::Drawn => Grade::Draw,
        Outlook::Lost => Grade::Loss,
        Outlook::Estimate(_) => Grade::Estimate(outlook.percent()),
    };
    Scene {
        grades: survey.moves.iter().map(|it| (it.mv, grade(it.outlook))).collect(),
        ..Scene::new(*position, last)
    }
}

/// The last move, and then how the game has ended or else the best moves.
pub(super) fn told(
    position: &Position,
    last: Option<Move>,
    survey: &Survey,
    language: Language,
) -> Vec<String> {
    let side = position.turn();
    let mut lines = Vec::from_iter(last.map(|mv| language.played(position.variant(), !side, mv)));
    lines.extend(position.ending().map(|ending| match ending {
        Ending::TwoPieces { winner } | Ending::Blocked { winner } => {
            say!(language, "analysis-won", side = winner)
        }
        Ending::FiftyMoves => say!(language, "end-fifty-moves"),
        Ending::FullBoard => say!(language, "end-full-board"),
    }));
    if survey.moves.is_empty() {
        return lines;
    }
    lines.push(say!(language, "analysis-best", side));
    let best = survey.moves.iter().take(LISTED_MOVES);
    lines.extend(best.map(|it| format!("- **{}** · {}", it.mv, worth(it, language))));
    let trickiest = survey.moves.first().filter(|it| it.pitfalls.is_some_and(|it| it.losing > 0));
    lines
        .extend(trickiest.map(|it| say!(language, "analysis-trickiest", mv = it.mv, side = !side)));
    if survey.line.len() > 1 {
        lines.push(say!(language, "analysis-line", moves = listed(&survey.line)));
    }
    lines.push(say!(language, "analysis-legend", side));
    lines
}

fn worth(&Rated { outlook, wins_in, pitfalls, .. }: &Rated, language: Language) -> String {
    match (wins_in, pitfalls) {
        (Some(moves), _) => say!(language, "analysis-wins-in", moves),
        (_, Some(Pitfalls { losing, replies })) => {
            say!(language, "analysis-pitfalls", outlook, count = losing, total = replies)
        }
        _ => language.outlook(outlook),
    }
}
