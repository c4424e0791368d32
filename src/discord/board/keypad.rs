//! The buttons under a board: the 25 keys that stay in their places, or only those that can be used.

use std::fmt::Display;

use super::buttons::Key;
use crate::discord::content::{Button, Content, Style};
use crate::morris::{Draft, Move, Point, Position, Tap};
use crate::store::Layout;

/// A message has 25 buttons, and one is the menu's.
const MOST_LISTED: usize = 24;
const LAYOUT: [&str; 5] =
    ["a7 d7 d6 f6 g7", "b6 c5 d5 e5 g4", "b4 c4 ⋯ e4 f4", "a4 c3 d3 e3 f2", "a1 b2 d2 d1 g1"];

/// The buttons on which a move is chosen. Without a `position` there is none to choose.
pub(crate) fn keys<B: Display>(
    position: Option<&Position>,
    draft: Draft,
    layout: Layout,
    id: impl Fn(Key) -> B,
) -> Vec<Vec<Button>> {
    let moves = position.map(Position::moves).unwrap_or_default();
    let taps = Vec::from_iter(moves.iter().filter_map(|&mv| draft.towards(mv)));
    let style = if matches!(draft, Draft::Capturing(_)) { Style::Red } else { Style::Blue };
    let key = |point: Point| match taps.iter().find(|(tapped, _)| *tapped == point) {
        Some(&(_, tap)) => Button::new(id(Key::Tap(tap)), point.name(), style),
        None => {
            let style = if draft.names(point) { Style::Green } else { Style::Grey };
            Button { enabled: false, ..Button::new(id(Key::Idle(point)), point.name(), style) }
        }
    };
    let centre = match draft {
        Draft::Blank => Button::grey(id(Key::Menu), "⋯"),
        _ => Button::grey(id(Key::BACK), "↩"),
    };
    if layout == Layout::Keypad {
        let button = |label: &str| label.parse().map_or_else(|_| centre.clone(), key);
        return LAYOUT.iter().map(|row| row.split(' ').map(button).collect()).collect();
    }
    let mut buttons: Vec<Button> = match position {
        Some(position) if draft == Draft::Blank && lists_slides(position, layout) => {
            let slide = |landing: Move| {
                let closes_mill = position.captures(landing.from, landing.to);
                let tap = if closes_mill {
                    Tap::Draft(Draft::Capturing(landing))
                } else {
                    Tap::Play(landing)
                };
                Button::new(id(Key::Tap(tap)), landing.to_string(), style)
            };
            position.landings().into_iter().map(slide).collect()
        }
        _ => Point::all().map(key).filter(|button| button.enabled).collect(),
    };
    buttons.sort_by(|a, b| a.label.cmp(&b.label));
    buttons.push(centre);
    Content::default().with_buttons(&buttons).rows
}

/// Whether each whole slide gets a button of its own.
pub(crate) fn lists_slides(position: &Position, layout: Layout) -> bool {
    layout == Layout::Compact
        && position.hand(position.turn()) == 0
        && position.landings().len() <= MOST_LISTED
}
