//! A position as one line of notation, and as a diagram in plain text.

use std::fmt;
use std::str::FromStr;

use super::position::InvalidPosition;
use super::{ByColor, Color, Point, Points, Position, Variant};

const RANK_WIDTHS: [usize; 7] = [3, 3, 3, 6, 3, 3, 3];

/// Each `*` is a point, in reading order.
const DIAGRAM: &str = "\
7  *--------*--------*
6  |  *-----*-----*  |
5  |  |  *--*--*  |  |
4  *--*--*     *--*--*
3  |  |  *--*--*  |  |
2  |  *-----*-----*  |
1  *--------*--------*
   a  b  c  d  e  f  g";

const WITH_DIAGONALS: &str = "\
7  *--------*--------*
   | \\      |      / |
6  |  *-----*-----*  |
   |  | \\   |   / |  |
5  |  |  *--*--*  |  |
4  *--*--*     *--*--*
3  |  |  *--*--*  |  |
   |  | /   |   \\ |  |
2  |  *-----*-----*  |
   | /      |      \\ |
1  *--------*--------*
   a  b  c  d  e  f  g";

impl Position {
    fn symbols(&self) -> impl Iterator<Item = char> {
        Point::all().map(|point| match self.owner(point) {
            Some(Color::White) => 'W',
            Some(Color::Black) => 'B',
            None => '.',
        })
    }

    /// The board in fixed-width text.
    pub(crate) fn diagram(&self) -> String {
        let mut symbols = self.symbols();
        let fill = |cell: char| if cell == '*' { symbols.next().unwrap_or('.') } else { cell };
        let empty = if self.rules().topology.has_diagonals() { WITH_DIAGONALS } else { DIAGRAM };
        empty.chars().map(fill).collect()
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut symbols = self.symbols();
        let ranks = RANK_WIDTHS.map(|width| symbols.by_ref().take(width).collect::<String>());
        let turn = if self.turn() == Color::White { 'w' } else { 'b' };
        let [white, black] = Color::BOTH.map(|color| self.hand(color));
        write!(f, "{} {turn} {white} {black} {}", ranks.join("/"), self.count())
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ParsePositionError {
    #[error("a position has five fields: board, side to move, two hands and the 50-move count")]
    Fields,
    #[error("the board must be seven ranks of W, B and . with 3, 3, 3, 6, 3, 3 and 3 points")]
    Board,
    #[error("the side to move must be w or b")]
    Turn,
    #[error("the hands and the 50-move count must be small whole numbers")]
    Number,
    #[error(
        "a FEN of Sanmill's has three squares of O, @ and *, a side, a phase, an action and four counts"
    )]
    SanmillFields,
    #[error("the numbers of pieces do not match the board")]
    Miscounted,
    #[error("a capture is still due; give the position before the move or after the capture")]
    CaptureDue,
    #[error(transparent)]
    Invalid(#[from] InvalidPosition),
}

/// Under the standard rules.
impl FromStr for Position {
    type Err = ParsePositionError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::parse(Variant::Standard, text)
    }
}

impl Position {
    /// The notation does not name the variant.
    pub(crate) fn parse(variant: Variant, text: &str) -> Result<Self, ParsePositionError> {
        let fields: Vec<&str> = text.split_whitespace().take(6).collect();
        let [board, turn, white_hand, black_hand, count] = fields[..] else {
            return Err(ParsePositionError::Fields);
        };
        let cells = board.bytes().filter(|&cell| cell != b'/');
        if !board.split('/').map(str::len).eq(RANK_WIDTHS)
            || !cells.clone().all(|cell| b"WB.".contains(&cell))
        {
            return Err(ParsePositionError::Board);
        }
        let marked = |symbol: u8| -> Points {
            let points = Point::all().zip(cells.clone());
            points.filter_map(|(point, cell)| (cell == symbol).then_some(point)).collect()
        };
        let (pieces, turn) = (ByColor::new(marked(b'W'), marked(b'B')), read_turn(turn)?);
        let number = |field: &str| match field.parse::<u8>() {
            Ok(number) if !field.starts_with('+') => Ok(number),
            _ => Err(ParsePositionError::Number),
        };
        let hands = ByColor::new(number(white_hand)?, number(black_hand)?);
        Ok(Self::new(variant, pieces, hands, turn, number(count)?)?)
    }
}

pub(super) fn read_turn(field: &str) -> Result<Color, ParsePositionError> {
    match field {
        "w" => Ok(Color::White),
        "b" => Ok(Color::Black),
        _ => Err(ParsePositionError::Turn),
    }
}
