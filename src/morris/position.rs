//! A position between two moves: what is legal, what follows, and whether the game is over.

use super::{ByColor, Color, Illegal, Move, Point, Points, Rules, Variant};

/// This many moves without a capture or a placement draw.
pub(crate) const DRAW_COUNT: u8 = 50;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    variant: Variant,
    pieces: ByColor<Points>,
    hands: ByColor<u8>,
    turn: Color,
    count: u8,
}

/// How one side moves. The two sides can be in different phases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Placing,
    PlacingOrSliding,
    Sliding,
    Flying,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    TwoPieces { winner: Color },
    Blocked { winner: Color },
    FiftyMoves,
    FullBoard,
}

impl Ending {
    pub(crate) const fn winner(self) -> Option<Color> {
        match self {
            Self::TwoPieces { winner } | Self::Blocked { winner } => Some(winner),
            Self::FiftyMoves | Self::FullBoard => None,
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
    #[error("a side has more than {0} pieces")]
    TooManyPieces(u8),
    #[error("the 50-move count is above 50")]
    CountTooHigh,
    #[error("the 50-move count must be 0 while a hand holds pieces")]
    CountWhilePlacing,
}

/// The empty board of a standard game.
impl Default for Position {
    fn default() -> Self {
        Self::START
    }
}

impl Position {
    pub(crate) const START: Self = Self::start(Variant::Standard);

    pub(crate) const fn start(variant: Variant) -> Self {
        let pieces = ByColor::new(Points::NONE, Points::NONE);
        let hands = ByColor::new(variant.rules().pieces, variant.rules().pieces);
        Self { variant, pieces, hands, turn: Color::White, count: 0 }
    }

    pub(crate) fn new(
        variant: Variant,
        pieces: ByColor<Points>,
        hands: ByColor<u8>,
        turn: Color,
        count: u8,
    ) -> Result<Self, InvalidPosition> {
        let rules = variant.rules();
        let too_many =
            |color: Color| pieces[color].len().saturating_add(hands[color]) > rules.pieces;
        if pieces[Color::White].bits() & pieces[Color::Black].bits() != 0 {
            Err(InvalidPosition::Overlap)
        } else if Color::BOTH.into_iter().any(too_many) {
            Err(InvalidPosition::TooManyPieces(rules.pieces))
        } else if count > DRAW_COUNT {
            Err(InvalidPosition::CountTooHigh)
        } else if count > 0 && hands != ByColor::default() && !rules.slides_while_placing {
            Err(InvalidPosition::CountWhilePlacing)
        } else {
            Ok(Self { variant, pieces, hands, turn, count })
        }
    }

    pub(crate) fn variant(&self) -> Variant {
        self.variant
    }

    pub(crate) fn rules(&self) -> Rules {
        self.variant.rules()
    }

    /// Whether this is the empty board on which its variant begins.
    pub(crate) fn is_start(&self) -> bool {
        *self == Self::start(self.variant)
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
        self.rules().pieces - self.hands[color] - self.pieces[color].len()
    }

    /// How many more pieces than its opponent this side has left.
    pub(crate) fn lead(&self, color: Color) -> i32 {
        i32::from(self.lost(!color)) - i32::from(self.lost(color))
    }

    /// Where this side could close a mill if it were to move.
    pub(crate) fn threats(&self, color: Color) -> Points {
        let (own, topology) = (self.pieces[color].bits(), self.rules().topology);
        let closers = match self.phase(color) {
            _ if self.pieces[!color].is_empty() => 0,
            Phase::Sliding => topology.slide_closers(own),
            _ => topology.closers(own),
        };
        Points::from_bits(closers & self.empty().bits())
    }

    /// Moves since the last capture or placement, as far as they count.
    pub(crate) fn count(&self) -> u8 {
        self.count
    }

    pub(crate) fn hands_are_empty(&self) -> bool {
        self.hands == ByColor::default()
    }

    /// Whether pieces are still being placed. In Lasker a side can hold one back for good.
    pub(crate) fn is_opening(&self) -> bool {
        const LULL: u8 = 10;
        !self.hands_are_empty() && self.count < LULL
    }

    pub(crate) fn owner(&self, point: Point) -> Option<Color> {
        Color::BOTH.into_iter().find(|&color| self.pieces[color].contains(point))
    }

    pub(crate) fn empty(&self) -> Points {
        Points::from_bits(!(self.pieces[Color::White].bits() | self.pieces[Color::Black].bits()))
    }

    pub(crate) fn phase(&self, color: Color) -> Phase {
        match (self.hands[color], self.pieces[color].len()) {
            (1.., 1..) if self.rules().slides_while_placing => Phase::PlacingOrSliding,
            (1.., _) => Phase::Placing,
            (0, 3) if self.rules().flying => Phase::Flying,
            (0, _) => Phase::Sliding,
        }
    }

    /// The closed mills of one side.
    pub(crate) fn mills(&self, color: Color) -> impl Iterator<Item = Points> + use<> {
        let own = self.pieces[color].bits();
        let mills = self.rules().topology.mills().iter().copied();
        mills.filter(move |mill| own & mill == *mill).map(Points::from_bits)
    }

    /// The enemy pieces that the side to move may take with a mill.
    pub(crate) fn takeable(&self) -> Points {
        Points::from_bits(self.rules().topology.takeable(self.pieces[!self.turn].bits()))
    }

    /// Where the mover's piece on `from` (`None`: in hand) can go.
    pub(crate) fn targets(&self, from: Option<Point>) -> Points {
        match (from, self.phase(self.turn)) {
            (None, Phase::Placing | Phase::PlacingOrSliding) | (Some(_), Phase::Flying) => {
                self.empty()
            }
            (Some(from), Phase::Sliding | Phase::PlacingOrSliding) => {
                Points::from_bits(from.neighbours(self.variant).bits() & self.empty().bits())
            }
            _ => Points::NONE,
        }
    }

    /// Whether this move closes a mill while the enemy has a piece to lose.
    pub(crate) fn captures(&self, from: Option<Point>, to: Point) -> bool {
        let staying = self.pieces[self.turn].bits() & !from.map_or(0, Point::bit);
        self.rules().topology.closers(staying) & to.bit() != 0
            && !self.pieces[!self.turn].is_empty()
    }

    pub(crate) fn ending(&self) -> Option<Ending> {
        let beaten = |&color: &Color| {
            let hand = self.hands[color];
            self.pieces[color].len() + hand < 3 && (hand == 0 || self.rules().slides_while_placing)
        };
        if let Some(loser) = Color::BOTH.into_iter().find(beaten) {
            return Some(Ending::TwoPieces { winner: !loser });
        } else if self.empty().is_empty() {
            return Some(Ending::FullBoard);
        }
        let reach = self.rules().topology.neighbours(self.pieces[self.turn].bits());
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
        next.hands[mover] = self.hands[mover].saturating_sub(mv.from.is_none().into());
        next.turn = !mover;
        let is_counting = self.hands_are_empty() || self.rules().slides_while_placing;
        next.count =
            if is_counting && mv.from.is_some() && mv.take.is_none() { self.count + 1 } else { 0 };
        next
    }

    /// Plays moves that are known to be legal.
    pub(crate) fn after(&self, moves: &[Move]) -> Self {
        moves.iter().fold(*self, |position, &mv| position.play_unchecked(mv))
    }

    fn check(&self, Move { from, to, take }: Move) -> Result<(), Illegal> {
        if self.ending().is_some() {
            return Err(Illegal::GameOver);
        }
        match (from, self.phase(self.turn)) {
            (Some(_), Phase::Placing) if !self.rules().slides_while_placing => {
                return Err(Illegal::MustPlace);
            }
            (None, Phase::Sliding | Phase::Flying) => return Err(Illegal::HandEmpty),
            (Some(from), _) if self.owner(from) != Some(self.turn) => {
                return Err(Illegal::NotOwnPiece(from));
            }
            _ if self.owner(to).is_some() => return Err(Illegal::Occupied(to)),
            (Some(from), _) if !self.targets(Some(from)).contains(to) => {
                return Err(match self.rules().flying {
                    true => Illegal::NotAdjacent { from, to },
                    false => Illegal::NoFlying { from, to },
                });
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
