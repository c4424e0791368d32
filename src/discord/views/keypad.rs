//! The buttons under a board: the 25 keys that stay in their places, or only those that can be used.

use crate::discord::button::{ButtonId, Draft, Key};
use crate::discord::content::{Button, Content, Style};
use crate::game::Game;
use crate::morris::{Move, Point, Position};
use crate::store::Layout;

/// A message has 25 buttons, and one is the menu's.
const MOST_LISTED: usize = 24;

const LAYOUT: [&str; 5] =
    ["a7 d7 d6 f6 g7", "b6 c5 d5 e5 g4", "b4 c4 ⋯ e4 f4", "a4 c3 d3 e3 f2", "a1 b2 d2 d1 g1"];

pub(super) fn keypad(game: &Game, draft: Draft, layout: Layout) -> Vec<Vec<Button>> {
    let position = Some(game.position()).filter(|_| game.computer_turn().is_none());
    keys(position, draft, layout, |key| ButtonId::of(game, key.into()))
}

/// The buttons on which a move is chosen. Without a `position` there is none to choose.
pub(super) fn keys(
    position: Option<&Position>,
    draft: Draft,
    layout: Layout,
    id: impl Fn(Key) -> ButtonId,
) -> Vec<Vec<Button>> {
    let moves = position.map(Position::moves).unwrap_or_default();
    let taps: Vec<(Point, Key)> = moves.iter().filter_map(|&mv| next_tap(draft, mv)).collect();
    let style = if matches!(draft, Draft::Step { .. }) { Style::Red } else { Style::Blue };
    let key = |point: Point| match taps.iter().find(|(tapped, _)| *tapped == point) {
        Some((_, key)) => Button::new(id(*key), point.name(), style),
        None => {
            let style = if is_chosen(draft, point) { Style::Green } else { Style::Grey };
            Button { enabled: false, ..Button::new(id(Key::Idle(point)), point.name(), style) }
        }
    };
    if layout == Layout::Keypad {
        let button = |label: &str| label.parse().map_or_else(|_| centre(draft, &id), key);
        return LAYOUT.iter().map(|row| row.split(' ').map(button).collect()).collect();
    }
    let mut buttons: Vec<Button> = match position {
        Some(position) if draft == Draft::Blank && lists_slides(position, layout) => {
            let slide = |step: Move| {
                let closes_mill = position.captures(step.from, step.to);
                let key = if closes_mill {
                    Key::Draft(Draft::Step { from: step.from, to: step.to })
                } else {
                    Key::Play(step)
                };
                Button::new(id(key), step.to_string(), style)
            };
            steps(position).into_iter().map(slide).collect()
        }
        _ => Point::all().map(key).filter(|button| button.enabled).collect(),
    };
    buttons.sort_by(|a, b| a.label.cmp(&b.label));
    buttons.push(centre(draft, &id));
    Content::default().with_buttons(&buttons).rows
}

/// The legal moves without their captures, in alphabetical order.
pub(super) fn steps(position: &Position) -> Vec<Move> {
    let mut steps =
        Vec::from_iter(position.moves().into_iter().map(|mv| Move { take: None, ..mv }));
    steps.sort_by_cached_key(Move::to_string);
    steps.dedup();
    steps
}

/// Whether each whole slide gets a button of its own.
pub(super) fn lists_slides(position: &Position, layout: Layout) -> bool {
    layout == Layout::Compact
        && position.hand(position.turn()) == 0
        && steps(position).len() <= MOST_LISTED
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
