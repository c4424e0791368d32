//! The buttons under a board: the 25 keys that stay in their places, or only those that can be used.

use std::fmt::Display;

use super::buttons::Key;
use crate::discord::content::{Button, Style};
use crate::morris::{Color, Draft, Move, Point, Position, Tap};
use crate::store::Layout;

/// A message has 25 buttons, and one is the menu's.
const MOST_LISTED: usize = 24;
const LAYOUT: [&str; 5] =
    ["a7 d7 d6 f6 g7", "b6 c5 d5 e5 g4", "b4 c4 ⋯ e4 f4", "a4 c3 d3 e3 f2", "a1 b2 d2 d1 g1"];

/// The buttons on which a move is chosen. Green ones play at once, and blue ones only choose.
pub(crate) fn keys<B: Display>(
    position: &Position,
    is_open: bool,
    draft: Draft,
    layout: Layout,
    id: impl Fn(Key) -> B,
) -> Vec<Button> {
    let taps = if is_open { draft.taps(position) } else { Vec::new() };
    let shown = match draft {
        Draft::Capturing(landing) => position.play_unchecked(landing),
        _ => *position,
    };
    let button = |label: String, tap: Tap| {
        let style = match (draft, tap) {
            (Draft::Capturing(_), _) => Style::Red,
            (_, Tap::Play(_)) => Style::Green,
            (_, Tap::Draft(_)) => Style::Blue,
        };
        Button::new(id(Key::Tap(tap)), label, style)
    };
    let key = |point: Point| match taps.iter().find(|(tapped, _)| *tapped == point) {
        Some(&(_, tap)) => button(point.to_string(), tap),
        None => {
            let style = if draft.names(point) { Style::Blue } else { Style::Grey };
            let label = shown.owner(point).map_or(point.name(), disc);
            Button::new(id(Key::Idle(point)), label, style).enabled_if(false)
        }
    };
    let centre = match draft {
        Draft::Blank => Button::grey(id(Key::Menu), "⋯"),
        _ => Button::grey(id(Key::BACK), "↩"),
    };
    if layout == Layout::Keypad {
        let button = |label: &str| label.parse().map_or_else(|_| centre.clone(), key);
        return LAYOUT.iter().flat_map(|row| row.split(' ')).map(button).collect();
    }
    let mut buttons: Vec<Button> = match draft {
        Draft::Blank if is_open && lists_slides(position, layout) => {
            let slide = |landing: Move| match position.captures(landing.from, landing.to) {
                true => button(landing.to_string(), Tap::Draft(Draft::Capturing(landing))),
                false => button(landing.to_string(), Tap::Play(landing)),
            };
            position.landings().into_iter().map(slide).collect()
        }
        _ => Point::all().map(key).filter(|button| button.enabled).collect(),
    };

    buttons.push(centre);
    buttons
}

/// Those of [`keys`] that choose a move, in the board's order, and `↩` while one is half made.
pub(crate) fn usable_keys<B: Display>(
    position: &Position,
    draft: Draft,
    layout: Layout,
    id: impl Fn(Key) -> B,
) -> Vec<Button> {
    let menu = id(Key::Menu).to_string();
    let mut usable = keys(position, true, draft, layout, id);
    usable.retain(|key| key.enabled && key.id != menu);
    // Labels that are no points are in order already.
    usable.sort_by_key(|key| {
        Point::all().position(|point| point.name() == key.label).unwrap_or(usize::MAX)
    });
    usable
}

/// It stands in place of a label, since beside one it would widen the key.
fn disc(color: Color) -> &'static str {
    match color {
        Color::White => "⚪",
        Color::Black => "⚫",
    }
}

/// Whether each whole slide gets a button of its own.
pub(crate) fn lists_slides(position: &Position, layout: Layout) -> bool {
    layout == Layout::Compact
        && position.hand(position.turn()) == 0
        && position.landings().len() <= MOST_LISTED
}
