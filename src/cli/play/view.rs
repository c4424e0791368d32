//! What the terminal shows of a game.

use super::terminal::{LANGUAGE, TIE, wrap};
use crate::i18n::say;
use crate::morris::{Color, DRAW_COUNT, Ending, Line, Move, Phase, Position};

const COUNT_SHOWN_ABOVE: u8 = 30;
const NOTES_COLUMN: usize = 26;

/// The diagram, with each side's pieces beside it or, in a narrow window, below it.
pub(super) fn board(position: &Position, width: usize) -> String {
    let side = |color: Color| {
        let (on_board, in_hand) = (position.pieces(color).len(), position.hand(color));

        say!(
            LANGUAGE,
            match position.phase(color) {
                Phase::Placing | Phase::PlacingOrSliding => "terminal-side-placing",
                Phase::Sliding => "terminal-side-sliding",
                Phase::Flying => "terminal-side-flying",
            },
            side = color,
            board = on_board,
            hand = in_hand,
            lost = position.lost(color)
        )
    };
    let mut notes = Color::BOTH.map(side).to_vec();
    if position.count() > COUNT_SHOWN_ABOVE {
        notes.push(say!(LANGUAGE, "terminal-count", count = position.count(), limit = DRAW_COUNT));
    }
    if notes.iter().any(|note| NOTES_COLUMN + note.chars().count() > width) {
        return format!("{}\n\n{}", position.diagram(), wrap(&notes.join("\n"), width));
    }
    let mut notes = notes.into_iter();
    let beside = |row: &str| match notes.next() {
        Some(note) => format!("{row:NOTES_COLUMN$}{note}"),
        None => row.to_owned(),
    };
    position.diagram().lines().map(beside).collect::<Vec<_>>().join("\n")
}

/// What the side to move has to do.
pub(super) fn task(position: &Position) -> String {
    let example = position.moves().first().map(|&mv| Move { take: None, ..mv }.to_string());
    say!(
        LANGUAGE,
        match position.phase(position.turn()) {
            Phase::Placing => "terminal-place",
            Phase::PlacingOrSliding => "terminal-place-or-slide",
            Phase::Sliding => "terminal-slide",
            Phase::Flying => "terminal-fly",
        },
        example = example.unwrap_or_default()
    )
}

pub(super) fn ending(ending: Ending, player: Color) -> String {
    let winner = if ending.winner() == Some(player) { "player" } else { "computer" };
    say!(
        LANGUAGE,
        match ending {
            Ending::TwoPieces { .. } => "terminal-two-pieces",
            Ending::Blocked { .. } => "terminal-blocked",
            Ending::FiftyMoves => "terminal-fifty-moves",
            Ending::FullBoard => "terminal-full-board",
        },
        winner,
        limit = DRAW_COUNT
    )
}

/// The numbered moves and the result, as in a game record.
pub(super) fn move_list(line: &Line, result: &str) -> String {
    line.written().map(|mv| mv.replace(' ', &TIE.to_string()) + " ").collect::<String>() + result
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_narrow_window_gets_the_whole_diagram_and_the_notes_below() {
        let shown = board(&Position::START, 30);
        assert!(shown.starts_with(&Position::START.diagram()) && shown.contains("9 in"));
        assert!(shown.lines().all(|line| line.chars().count() <= 30), "{shown}");
    }
}
