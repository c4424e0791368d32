//! A position as people paste it: ours or Sanmill's, bare or with a label, in any case.

use super::position::DRAW_COUNT;
use super::position_text::{ParsePositionError, read_turn};
use super::{ByColor, Color, Point, Points, Position, Variant};

/// Sanmill writes the inner, the middle and the outer square, each clockwise from its top.
const SANMILL_ORDER: &str =
    "d5 e5 e4 e3 d3 c3 c4 c5 d6 f6 f4 f2 d2 b2 b4 b6 d7 g7 g4 g1 d1 a1 a4 a7";
const WRAPPING: [char; 9] = ['[', ']', '"', '“', '”', '„', '\'', '`', ':'];

pub(crate) fn read_position(variant: Variant, text: &str) -> Result<Position, ParsePositionError> {
    let text = unwrapped(text).to_ascii_lowercase();
    match text.split_whitespace().collect::<Vec<_>>()[..] {
        ["startpos"] => Ok(Position::start(variant)),
        [board, ref fields @ ..] if is_sanmills(board) => read_sanmills(variant, board, fields),
        // The 50-move count may be left out.
        [board, turn, white, black, ref count @ ..] => {
            let count = if count.is_empty() { "0".to_owned() } else { count.join(" ") };
            let board = board.to_ascii_uppercase();
            Position::parse(variant, &format!("{board} {turn} {white} {black} {count}"))
        }
        _ => Err(ParsePositionError::Fields),
    }
}

/// Whether a line holds a board, in whatever notation: a symbol for each point, in one run.
pub(crate) fn looks_like_position(line: &str) -> bool {
    let is_piece = |c: char| "wbox@WBOX12".contains(c);
    let mut runs = line.split(|c: char| !is_piece(c) && !"*./-_0".contains(c));
    runs.any(|run| {
        let is_ruled = run.contains("**/**") || run.contains("../..");
        (24..=32).contains(&run.len()) && (run.contains(is_piece) || is_ruled)
    })
}

/// Without `FEN:`, `position fen`, a tag's brackets, quotes or backticks.
fn unwrapped(text: &str) -> &str {
    let is_wrapping = |c: char| c.is_whitespace() || WRAPPING.contains(&c);
    ["position", "fen"].iter().fold(text.trim_matches(is_wrapping), |rest, label| {
        match rest.split_at_checked(label.len()) {
            Some((head, tail)) if head.eq_ignore_ascii_case(label) => {
                tail.trim_matches(is_wrapping)
            }
            _ => rest,
        }
    })
}

fn is_sanmills(board: &str) -> bool {
    board.contains('/') && board.chars().all(|c| "o@*x/".contains(c))
}

/// After the board come the side, the phase and the action; then each side's pieces on the board and
/// in hand; the captures that each is owed; five fields about mills; and the 50-move count.
fn read_sanmills(
    variant: Variant,
    board: &str,
    fields: &[&str],
) -> Result<Position, ParsePositionError> {
    let [turn, _phase, action, ref numbers @ ..] = *fields else {
        return Err(ParsePositionError::SanmillFields);
    };
    if !board.split('/').map(str::len).eq([8; 3]) || board.contains('x') {
        return Err(ParsePositionError::SanmillFields);
    }
    let number = |at: usize| numbers.get(at).and_then(|field| field.parse::<u8>().ok());
    let [Some(white), Some(white_hand), Some(black), Some(black_hand)] = [0, 1, 2, 3].map(number)
    else {
        return Err(ParsePositionError::SanmillFields);
    };
    let turn = read_turn(turn)?;
    let marked = |symbol: char| -> Points {
        let cells = SANMILL_ORDER.split(' ').zip(board.chars().filter(|&cell| cell != '/'));
        let names = cells.filter(|&(_, cell)| cell == symbol).map(|(name, _)| name);
        names.filter_map(|name| name.parse::<Point>().ok()).collect()
    };
    let (pieces, hands) =
        (ByColor::new(marked('o'), marked('@')), ByColor::new(white_hand, black_hand));
    if action == "r" {
        return Err(ParsePositionError::CaptureDue);
    } else if Color::BOTH.map(|side| pieces[side].len()) != [white, black] {
        return Err(ParsePositionError::Miscounted);
    }
    // Its games go on past our 50-move draw, and then the count starts again.
    let is_counting = hands == ByColor::default() || variant.rules().slides_while_placing;
    let count = number(11).filter(|_| is_counting).unwrap_or(0) % DRAW_COUNT;
    Ok(Position::new(variant, pieces, hands, turn, count)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    const OURS: &str = "W.W/.WB/.WB/.BWB.W/.BW/..W/B.W w 0 0 0";
    const SANMILLS: &str = "O@@O@*O*/O@*O**@*/*OOO*@*O w m s 9 0 6 0 0 0 0 0 0 0 0 0 1";

    #[test]
    fn either_notation_is_read_however_it_is_wrapped() {
        for bare in [OURS, SANMILLS, &OURS.to_lowercase(), &OURS[..OURS.len() - 2]] {
            for form in ["_", " `_`\n", "FEN: _", "[FEN \"_\"]", "position fen _", "“_”"] {
                let text = form.replace('_', bare);
                assert_eq!(read_position(Variant::Standard, &text), OURS.parse(), "{text}");
            }
        }
        let counted = SANMILLS.replace("0 1", "57 40");
        assert_eq!(read_position(Variant::Standard, &counted).unwrap().count(), 7);
    }

    #[test]
    fn an_impossible_position_is_refused_with_its_reason() {
        for (text, reason) in [
            (OURS.replace("w 0 0", "w 1 0"), "more than 9"),
            (OURS.replace("0 0 0", "0 1 4"), "must be 0"),
            (SANMILLS.replace("s 9 0", "s 8 0"), "do not match"),
            (SANMILLS.replace("m s", "m r"), "capture"),
            (SANMILLS[..30].to_owned(), "Sanmill"),
            ("d6 f4".to_owned(), "five fields"),
        ] {
            let error = read_position(Variant::Standard, &text).unwrap_err().to_string();
            assert!(error.contains(reason), "{text}: {error}");
        }
    }
}
