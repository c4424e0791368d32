//! What the picture shows of a game.

use super::clock::clock_face;
use crate::game::{Game, Player, RatingChange, Reason};
use crate::i18n::{Language, say};
use crate::morris::{ByColor, Color};
use crate::render::{Finish, Nameplate, Scene, can_write};

pub(crate) fn scene(game: &Game, language: Language) -> Scene {
    let outcome = game.outcome().map(|outcome| match outcome.winner {
        Some(winner) => Finish::Won(winner),
        None if outcome.is_draw() => Finish::Drawn,
        None => Finish::Aborted,
    });
    let nameplate = |color: Color| Nameplate {
        name: drawn_name(game.player(color), language).unwrap_or_default(),
        strength: strength(game, color, language).unwrap_or_default(),
        clock: clock_face(game, color, language).unwrap_or_default(),
    };
    language.worded(Scene {
        outcome,
        cause: game.outcome().and_then(|it| cause(it.reason, language)).unwrap_or_default(),
        players: ByColor::from_fn(nameplate),
        caption: language.move_number(game.line.last_number()),
        ..Scene::unfinished(*game.position(), game.line.last())
    })
}

/// The name, or else the username, if a picture shows it rightly.
pub(crate) fn drawn_name(player: &Player, language: Language) -> Option<String> {
    let names = match player {
        Player::Person(person) => vec![person.name.clone(), person.username.clone()],
        Player::Named(name) => vec![name.clone()],
        Player::Computer(_) => vec![say!(language, "picture-computer")],
        Player::Former => vec![say!(language, "player-former")],
        Player::Anyone => Vec::new(),
    };
    names.into_iter().find(|name| can_write(name))
}

/// For an ending that the position does not show.
fn cause(reason: Reason, language: Language) -> Option<String> {
    Some(match reason {
        Reason::Resignation => say!(language, "picture-resigned"),
        Reason::Time => say!(language, "picture-time"),
        Reason::Agreement => say!(language, "picture-agreed"),
        Reason::Abandoned | Reason::NoShow | Reason::Forfeit => say!(language, "picture-absent"),
        Reason::Awarded | Reason::RuledDraw | Reason::Voided => say!(language, "picture-ruling"),
        _ => return None,
    })
}

fn strength(game: &Game, color: Color, language: Language) -> Option<String> {
    Some(match (game.player(color).level(), game.rating.changes[color]) {
        (Some(level), _) => language.level(level),
        (None, Some(RatingChange { before, is_provisional, .. })) if game.is_live() => {
            marked_rating(before, is_provisional, language)
        }
        (None, Some(RatingChange { before, after, is_provisional })) => {
            format!("{} {:+}", marked_rating(after, is_provisional, language), after - before)
        }
        (None, None) => {
            let rating = game.rating.present[color]?;
            marked_rating(rating.points, rating.is_provisional, language)
        }
    })
}

pub(crate) fn marked_rating(points: i32, is_provisional: bool, language: Language) -> String {
    match is_provisional {
        true => say!(language, "rating-provisional", rating = points),
        false => points.to_string(),
    }
}
