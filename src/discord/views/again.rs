//! The words for an undo and for a rematch.

use super::names::{in_order, name};
use crate::discord::button::{ButtonId, Verb};
use crate::discord::content::{Button, Style};
use crate::game::Game;
use crate::i18n::{Language, say};
use crate::morris::Color;

/// The moves that would go if `side` had its undo.
pub(super) fn undone_moves(game: &Game, side: Color) -> String {
    let undone = game.line.moves().iter().skip(game.kept_by_undo(side).unwrap_or(game.line.len()));
    undone.map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

pub(super) fn rematch_button(game: &Game, language: Language) -> Option<Button> {
    let id = ButtonId::of(game, Verb::Rematch);
    game.allows_rematch().then(|| Button::new(id, say!(language, "button-rematch"), Style::Blue))
}

/// Only a rematch has one.
pub(super) fn running_score(game: &Game, language: Language) -> Option<String> {
    game.series?;
    let [(first, first_points), (second, second_points)] = in_order(game)
        .map(|color| (name(game, color, language), points(game.half_points()[color])));
    Some(say!(
        language,
        "rematch-score",
        first = first,
        first_points = first_points,
        second = second,
        second_points = second_points,
    ))
}

fn points(halves: u32) -> String {
    match (halves / 2, halves % 2) {
        (whole, 0) => whole.to_string(),
        (0, _) => "½".to_owned(),
        (whole, _) => format!("{whole}½"),
    }
}
