//! The 25 buttons under a board. Each stays in its place; only what it does changes.

use crate::discord::button::{ButtonId, Draft, Key};
use crate::discord::content::{Button, Style};
use crate::game::Game;
use crate::morris::{Move, Point, Position};

const LAYOUT: [&str; 5] =
    ["a7 d7 d6 f6 g7", "b6 c5 d5 e5 g4", "b4 c4 ⋯ e4 f4", "a4 c3 d3 e3 f2", "a1 b2 d2 d1 g1"];

pub(super) fn keypad(game: &Game, draft: Draft) -> Vec<Vec<Button>> {
    let moves = if game.computer_turn().is_some() { Vec::new() } else { game.position.moves() };
    keys(moves, draft, |key| ButtonId::of(game, key.into()))
}

/// The keypad on which one of `moves` is chosen.
pub(super) fn keys(
    moves: Vec<Move>,
    draft: Draft,
    id: impl Fn(Key) -> ButtonId,
) -> Vec<Vec<Button>> {
    let taps: Vec<(Point, Key)> = moves.into_iter().filter_map(|mv| next_tap(draft, mv)).collect();
    let button = |label: &str| {
        let Ok(point) = label.parse::<Point>() else { return centre(draft, &id) };
        match taps.iter().find(|(tapped, _)| *tapped == point) {
            Some((_, key)) => {
                let style =
                    if matches!(draft, Draft::Step { .. }) { Style::Red } else { Style::Blue };
                Button::new(id(*key), label, style)
            }
            None => {
                let style = if is_chosen(draft, point) { Style::Green } else { Style::Grey };
                Button { enabled: false, ..Button::new(id(Key::Idle(point)), label, style) }
            }
        }
    };
    LAYOUT.iter().map(|row| row.split(' ').map(button).collect()).collect()
}

/// Whether some legal move begins with `draft`.
pub(in crate::discord) fn is_possible(position: &Position, draft: Draft) -> bool {
    position.moves().into_iter().any(|mv| next_tap(draft, mv).is_some())
}

/// The key that leads from `draft` towards `mv`, and what it does.
fn next_tap(draft: Draft, mv: Move) -> Option<(Point, Key)> {
    let Move { from, to, take } = mv;
    let step = if take.is_some() { Key::Draft(Draft::Step { from, to }) } else { Key::Play(mv) };
    match draft {
        Draft::Blank => Some(from.map_or((to, step), |from| (from, Key::Draft(Draft::From(from))))),
        Draft::From(chosen) if from == Some(chosen) => Some((to, step)),
        Draft::To(chosen) if to == chosen => Some((from?, step)),
        Draft::Step { .. } if draft == (Draft::Step { from, to }) => Some((take?, Key::Play(mv))),
        _ => None,
    }
}

fn is_chosen(draft: Draft, point: Point) -> bool {
    match draft {
        Draft::Blank => false,
        Draft::From(chosen) | Draft::To(chosen) => chosen == point,
        Draft::Step { from, to } => from == Some(point) || to == point,
    }
}

fn centre(draft: Draft, id: impl Fn(Key) -> ButtonId) -> Button {
    let (key, label) =
        if draft == Draft::Blank { (Key::Menu, "⋯") } else { (Key::Draft(Draft::Blank), "↩") };
    Button::new(id(key), label, Style::Grey)
}
