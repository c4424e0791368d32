//! A position between two moves: what is legal, what follows, and whether the game is over.

use super::rules::Rules;
use super::{ByColor, Color, Illegal, Move, Point, Points, topology};

/// This many moves without a capture, once both hands are empty, draw.
pub(crate) const DRAW_COUNT: u8 = 50;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    rules: Rules,
    pieces: ByColor<Points>,
    hands: ByColor<u8>,
    turn: Color,
    count: u8,
}

/// How one side moves. The two sides can be in different phases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Placing,
    Sliding,
    Flying,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    TwoPieces { winner: Color },
    Blocked { winner: Color },
    FiftyMoves,
}

impl Ending {
    pub(crate) const fn winner(self) -> Option<Color> {
        match self {
            Self::TwoPieces { winner } | Self::Blocked { winner } => Some(winner),
            Self::FiftyMoves => None,
        }
    }

    /// The result as a record writes it.
    pub(crate) const fn score(winner: Option<Color>) -> &'static str {
        match winner {
            Some(Color::White) => "1-0",
            Some(Color::Black) => "0-1",
            None => "1/2-1/2",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum InvalidPosition {
    #[error("two pieces share a point")]
    Overlap,
    #[error("a side has more than nine pieces")]
    TooManyPieces,
    #[error("the 50-move count is above 50")]
    CountTooHigh,
    #[error("the 50-move count must be 0 while a hand holds pieces")]
    CountWhilePlacing,
}

impl Position {
    pub(crate) const START: Self = Self::start(Rules::STANDARD);

    pub(super) const fn start(rules: Rules) -> Self {
        let pieces = ByColor::new(Points::NONE, Points::NONE);
        let hands = ByColor::new(rules.pieces, rules.pieces);
        Self { rules, pieces, hands, turn: Color::White, count: 0 }
    }

    /// Under the standard rules.
    pub(crate) fn new(
        pieces: ByColor<Points>,
        hands: ByColor<u8>,
        turn: Color,
        count: u8,
    ) -> Result<Self, InvalidPosition> {
        let rules = Rules::STANDARD;
        let too_many =
            |color: Color| pieces[color].len().saturating_add(hands[color]) > rules.pieces;
        if pieces[Color::White].bits() & pieces[Color::Black].bits() != 0 {
            Err(InvalidPosition::Overlap)
        } else if Color::BOTH.into_iter().any(too_many) {
            Err(InvalidPosition::TooManyPieces)
        } else if count > DRAW_COUNT {
            Err(InvalidPosition::CountTooHigh)
        } else if count > 0 && hands != ByColor::default() {
            Err(InvalidPosition::CountWhilePlacing)
        } else {
            Ok(Self { rules, pieces, hands, turn, count })
        }
    }

    pub(crate) fn with_turn(&self, turn: Color) -> Self {
        Self { turn, ..*self }
    }

    /// With the 50-move count at 0, as programs that know no such draw see it.
    pub(crate) fn without_count(&self) -> Self {
        Self { count: 0, ..*self }
    }

    pub(crate) fn turn(&self) -> Color {
        self.turn
    }

    pub(crate) fn pieces(&self, color: Color) -> Points {
        self.pieces[color]
    }

    pub(crate) fn hand(&self, color: Color) -> u8 {
        self.hands[color]
    }

    /// The pieces of both sides that stand on the board.
    pub(crate) fn on_board(&self) -> u8 {
        self.pieces[Color::White].len() + self.pieces[Color::Black].len()
    }

    pub(crate) fn lost(&self, color: Color) -> u8 {
        self.rules.pieces - self.hands[color] - self.pieces[color].len()
    }

    /// Moves without a capture since both hands became empty.
    pub(crate) fn count(&self) -> u8 {
        self.count
    }

    pub(crate) fn hands_are_empty(&self) -> bool {
        self.hands == ByColor::default()
    }

    pub(crate) fn owner(&self, point: Point) -> Option<Color> {
        Color::BOTH.into_iter().find(|&color| self.pieces[color].contains(point))
    }

    pub(crate) fn empty(&self) -> Points {
        Points::from_bits(!(self.pieces[Color::White].bits() | self.pieces[Color::Black].bits()))
    }

    pub(crate) fn phase(&self, color: Color) -> Phase {
        match (self.hands[color], self.pieces[color].len()) {
            (1.., _) => Phase::Placing,
            (0, 3) if self.rules.flying => Phase::Flying,
            (0, _) => Phase::Sliding,
        }
    }

    /// The closed mills of one side.
    pub(crate) fn mills(&self, color: Color) -> impl Iterator<Item = Points> + use<> {
        let own = self.pieces[color].bits();
        topology::MILLS.into_iter().filter(move |mill| own & mill == *mill).map(Points::from_bits)
    }

    /// The enemy pieces that the side to move may take with a mill.
    pub(crate) fn takeable(&self) -> Points {
        Points::from_bits(topology::takeable(self.pieces[!self.turn].bits()))
    }

    /// Where the mover's piece on `from` (`None`: in hand) can go.
    pub(crate) fn targets(&self, from: Option<Point>) -> Points {
        match (from, self.phase(self.turn)) {
            (None, Phase::Placing) | (Some(_), Phase::Flying) => self.empty(),
            (Some(from), Phase::Sliding) => {
                Points::from_bits(from.neighbours().bits() & self.empty().bits())
            }
            _ => Points::NONE,
        }
    }

    /// Whether this step lands in a mill while the enemy has a piece to lose.
    pub(crate) fn captures(&self, from: Option<Point>, to: Point) -> bool {
        let staying = self.pieces[self.turn].bits() & !from.map_or(0, Point::bit);
        topology::closers(staying) & to.bit() != 0 && !self.pieces[!self.turn].is_empty()
    }

    pub(crate) fn ending(&self) -> Option<Ending> {
        let beaten = |color: &Color| self.hands[*color] == 0 && self.pieces[*color].len() < 3;
        if let Some(loser) = Color::BOTH.into_iter().find(beaten) {
            return Some(Ending::TwoPieces { winner: !loser });
        }
        let reach = topology::neighbours(self.pieces[self.turn].bits());
        if self.phase(self.turn) == Phase::Sliding && reach & self.empty().bits() == 0 {
            return Some(Ending::Blocked { winner: !self.turn });
        }
        (self.count >= DRAW_COUNT).then_some(Ending::FiftyMoves)
    }

    /// The result as a record writes it, `*` while the game goes on.
    pub(crate) fn score(&self) -> &'static str {
        self.ending().map_or("*", |ending| Ending::score(ending.winner()))
    }

    /// Every legal move, one per choice of capture, in reading order. A finished game has none.
    pub(crate) fn moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        if self.ending().is_some() {
            return moves;
        }
        let on_board = self.pieces[self.turn].in_reading_order().map(Some);
        for from in std::iter::once(None).chain(on_board) {
            for to in self.targets(from).in_reading_order() {
                if self.captures(from, to) {
                    let victims = self.takeable().in_reading_order();
                    moves.extend(victims.map(|take| Move { from, to, take: Some(take) }));
                } else {
                    moves.push(Move { from, to, take: None });
                }
            }
        }
        moves
    }

    pub(crate) fn play(&self, mv: Move) -> Result<Self, Illegal> {
        self.check(mv)?;
        Ok(self.play_unchecked(mv))
    }

    /// Like [`Self::play`], but a game from elsewhere may go on past our 50-move draw. Its count starts again.
    pub(crate) fn play_on(&self, mv: Move) -> Result<Self, Illegal> {
        Self { count: self.count % DRAW_COUNT, ..*self }.play(mv)
    }

    /// Plays a move that is known to be legal.
    pub(crate) fn play_unchecked(&self, mv: Move) -> Self {
        let (mover, mut next) = (self.turn, *self);
        let moved = self.pieces[mover].bits() & !mv.from.map_or(0, Point::bit) | mv.to.bit();
        let spared = self.pieces[!mover].bits() & !mv.take.map_or(0, Point::bit);
        next.pieces[mover] = Points::from_bits(moved);
        next.pieces[!mover] = Points::from_bits(spared);
        next.hands[mover] = self.hands[mover].saturating_sub(1);
        next.turn = !mover;
        next.count = if self.hands_are_empty() && mv.take.is_none() { self.count + 1 } else { 0 };
        next
    }

    fn check(&self, Move { from, to, take }: Move) -> Result<(), Illegal> {
        if self.ending().is_some() {
            return Err(Illegal::GameOver);
        }
        match (from, self.phase(self.turn)) {
            (Some(_), Phase::Placing) => return Err(Illegal::MustPlace),
            (None, Phase::Sliding | Phase::Flying) => return Err(Illegal::HandEmpty),
            (Some(from), _) if self.owner(from) != Some(self.turn) => {
                return Err(Illegal::NotOwnPiece(from));
            }
            _ if self.owner(to).is_some() => return Err(Illegal::Occupied(to)),
            (Some(from), Phase::Sliding) if !from.neighbours().contains(to) => {
                return Err(Illegal::NotAdjacent { from, to });
            }
            _ => {}
        }
        match (take, self.captures(from, to)) {
            (None, true) => Err(Illegal::MustTake(to)),
            (Some(_), false) => Err(Illegal::NoMill(to)),
            (Some(take), true) if self.owner(take) != Some(!self.turn) => {
                Err(Illegal::NotEnemyPiece(take))
            }
            (Some(take), true) if !self.takeable().contains(take) => Err(Illegal::Protected(take)),
            _ => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::morris::testing::play_all;

    #[test]
    fn the_rules_set_the_number_of_pieces_and_whether_three_may_fly() {
        for (flying, phase) in [(true, Phase::Flying), (false, Phase::Sliding)] {
            let start = Position::start(Rules { pieces: 3, flying });
            let placed = play_all(start, "a7 g1 d6 d2 c5 e3");
            assert_eq!((placed.phase(Color::White), placed.lost(Color::White)), (phase, 0));
            assert_eq!(placed.play("a7-g4".parse().unwrap()).is_ok(), flying);
        }
    }
}
