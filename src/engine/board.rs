//! The search's own board: seen from the side to move, with moves generated in stages.
//!
//! `V` is the number of the variant. Its rules are then constants, and cost a search nothing to ask.

use std::ops::ControlFlow;

use super::score::{DRAW, Score, WIN};
use crate::morris::topology::{ALL, edges_between, image};
use crate::morris::{Color, DRAW_COUNT, Move, Point, Points, Position, Rules, Variant};

/// The bit just off the board: the source of a placement, and the victim of a quiet move.
pub(super) const NOWHERE: u8 = 24;

pub(super) const STANDARD: usize = Variant::Standard as usize;

/// Evaluates `$body` with `$number` as the constant number of `$variant`.
macro_rules! with_variant {
    ($variant:expr, $number:ident => $body:expr) => {
        with_variant!($variant, $number => $body; Standard, NoFlying, Lasker, Twelve)
    };
    ($variant:expr, $number:ident => $body:expr; $($each:ident),+) => {
        match $variant {
            $($crate::morris::Variant::$each => {
                const $number: usize = $crate::morris::Variant::$each as usize;
                $body
            })+
        }
    };
}
pub(super) use with_variant;

/// A move as three bit numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Action {
    pub(super) from: u8,
    pub(super) to: u8,
    pub(super) take: u8,
}

impl Action {
    /// Never legal.
    pub(super) const NONE: Self = Self { from: NOWHERE, to: NOWHERE, take: NOWHERE };

    pub(super) fn quiet(from: u8, to: u8) -> Self {
        Self { from, to, take: NOWHERE }
    }

    pub(super) fn of(mv: Move) -> Self {
        let index = |point: Option<Point>| point.map_or(NOWHERE, |point| point.index() as u8);
        Self { from: index(mv.from), to: index(Some(mv.to)), take: index(mv.take) }
    }

    pub(super) fn to_move(self) -> Option<Move> {
        let point = |index: u8| Points::from_bits(1 << index).next();
        Some(Move { from: point(self.from), to: point(self.to)?, take: point(self.take) })
    }

    pub(super) fn captures(self) -> bool {
        self.take != NOWHERE
    }
}

#[derive(Clone, Copy)]
pub(super) struct Side<const V: usize> {
    pub(super) pieces: u32,
    pub(super) hand: u8,
    /// Pieces on the board and in hand.
    pub(super) material: u8,
}

impl<const V: usize> Side<V> {
    const RULES: Rules = Board::<V>::RULES;

    /// Whether it has lost once it has fewer than three pieces.
    fn can_be_beaten(self) -> bool {
        self.hand == 0 || Self::RULES.slides_while_placing
    }

    pub(super) fn is_beaten(self) -> bool {
        self.material < 3 && self.can_be_beaten()
    }

    /// Whether it can do nothing but slide.
    fn slides(self) -> bool {
        self.hand == 0 && (self.material != 3 || !Self::RULES.flying)
    }

    pub(super) fn flies(self) -> bool {
        self.hand == 0 && self.material == 3 && Self::RULES.flying
    }

    /// The points, taken or not, that would complete one of its mills.
    #[inline(always)]
    pub(super) fn closers(self) -> u32 {
        Self::RULES.topology.closers(self.pieces)
    }

    /// One bit for each of the plain board's 32 edges that joins one of its pieces to an empty point.
    #[inline(always)]
    pub(super) fn open_edges(self, empty: u32) -> u32 {
        edges_between(self.pieces, empty)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Board<const V: usize> {
    pub(super) us: Side<V>,
    pub(super) them: Side<V>,
    pub(super) count: u8,
}

impl<const V: usize> Board<V> {
    pub(super) const RULES: Rules = Variant::ALL[V].rules();
    /// By source. Padded to a power of two, which spares the bounds check.
    const REACH: [u32; 32] = {
        let mut table = [ALL; 32];
        let mut index = 0;
        while index < NOWHERE as usize {
            table[index] = Self::RULES.topology.neighbours(1 << index);
            index += 1;
        }
        table
    };

    pub(super) fn of(position: &Position) -> Self {
        debug_assert_eq!(position.variant() as usize, V);
        let side = |color: Color| {
            let (pieces, hand) = (position.pieces(color), position.hand(color));
            Side { pieces: pieces.bits(), hand, material: pieces.len() + hand }
        };
        Self { us: side(position.turn()), them: side(!position.turn()), count: position.count() }
    }

    /// Everything but the 50-move count, without loss, so two positions of a variant never share a key.
    pub(super) fn key(&self) -> u64 {
        let hands = u64::from(self.us.hand << 4 | self.them.hand);
        u64::from(self.us.pieces) | u64::from(self.them.pieces) << 24 | hands << 48
    }

    /// The board turned or mirrored by one of its 16 symmetries.
    #[inline(always)]
    pub(super) fn image(mut self, symmetry: u32) -> Self {
        self.us.pieces = image(self.us.pieces, symmetry);
        self.them.pieces = image(self.them.pieces, symmetry);
        self
    }

    /// The 50-move count if a search of `depth` can reach the draw, and otherwise zero.
    pub(super) fn count_within(&self, depth: u8) -> u8 {
        if self.count + depth >= DRAW_COUNT { self.count } else { 0 }
    }

    #[inline(always)]
    pub(super) fn empty(&self) -> u32 {
        ALL & !(self.us.pieces | self.them.pieces)
    }

    /// The score if the game has ended here, `ply` moves from the root.
    #[inline(always)]
    pub(super) fn result(&self, ply: u8) -> Option<Score> {
        let win = WIN - Score::from(ply);
        if self.us.is_beaten() {
            Some(-win)
        } else if self.them.is_beaten() {
            Some(win)
        } else if 2 * Self::RULES.pieces >= NOWHERE && self.empty() == 0 {
            Some(DRAW)
        } else if self.us.slides()
            && Self::RULES.topology.neighbours(self.us.pieces) & self.empty() == 0
        {
            Some(-win)
        } else {
            (self.count >= DRAW_COUNT).then_some(DRAW)
        }
    }

    #[inline(always)]
    pub(super) fn play(&self, action: Action) -> Self {
        let (places, counts) = match Self::RULES.slides_while_placing {
            true => (action.from == NOWHERE, action.from != NOWHERE),
            false => (true, self.us.hand | self.them.hand == 0),
        };
        Self {
            us: Side {
                pieces: self.them.pieces & !(1 << action.take),
                hand: self.them.hand,
                material: self.them.material - u8::from(action.captures()),
            },
            them: Side {
                pieces: self.us.pieces & !(1 << action.from) | 1 << action.to,
                hand: self.us.hand.saturating_sub(places.into()),
                material: self.us.material,
            },
            count: if counts && !action.captures() { self.count + 1 } else { 0 },
        }
    }

    /// Visits the moves that take a piece, until `visit` breaks.
    #[inline(always)]
    pub(super) fn each_capture(
        &self,
        mut visit: impl FnMut(Action) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let open = self.us.closers() & self.empty();
        if open == 0 {
            return ControlFlow::Continue(());
        }
        let victims = Self::RULES.topology.takeable(self.them.pieces);
        for from in bits(self.sources(open)) {
            for to in bits(self.targets(from) & self.capturing(from)) {
                for take in bits(victims) {
                    visit(Action { from, to, take })?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// Visits the moves that take nothing, until `visit` breaks.
    #[inline(always)]
    pub(super) fn each_quiet(
        &self,
        mut visit: impl FnMut(Action) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let open = self.us.closers() & self.empty();
        for from in bits(self.sources(self.empty())) {
            let mut targets = self.targets(from);
            if targets & open != 0 {
                targets &= !self.capturing(from);
            }
            for to in bits(targets) {
                visit(Action { from, to, take: NOWHERE })?;
            }
        }
        ControlFlow::Continue(())
    }

    /// Whether a quiet move from another position is one here too.
    #[inline(always)]
    pub(super) fn allows_quiet(&self, Action { from, to, .. }: Action) -> bool {
        let movable = match self.us.hand {
            0 => self.us.pieces,
            _ if Self::RULES.slides_while_placing => 1 << NOWHERE | self.us.pieces,
            _ => 1 << NOWHERE,
        };
        movable & 1 << from != 0 && self.quiet_targets(from) & 1 << to != 0
    }

    /// Whether the mover places or flies, with each piece sure of a quiet move, and no rule for
    /// rare cases (nothing to take, too few pieces, the draw) applies within `depth` moves.
    /// Only then can `Landings` score its moves, and it knows neither diagonals nor slides.
    #[inline(always)]
    pub(super) fn lands_freely(&self, depth: u8) -> bool {
        let ordinary = |side: Side<V>| side.pieces != 0 && side.material >= 3;
        !Self::RULES.topology.has_diagonals()
            && !Self::RULES.slides_while_placing
            && !self.us.slides()
            && ordinary(self.us)
            && ordinary(self.them)
            && self.count + depth < DRAW_COUNT
            && self.empty() & !self.us.closers() != 0
    }

    /// Whether the mover can take one of the enemy's last three pieces.
    #[inline(always)]
    pub(super) fn wins_by_capture(&self) -> bool {
        self.them.material == 3
            && self.them.can_be_beaten()
            && self.each_capture(|_| ControlFlow::Break(())).is_break()
    }

    /// Whether one quiet move might leave the enemy without a move.
    #[inline(always)]
    pub(super) fn may_block(&self) -> bool {
        self.them.slides() && {
            let exits = Self::RULES.topology.neighbours(self.them.pieces) & self.empty();
            exits & exits.wrapping_sub(1) == 0
        }
    }

    /// The first half of a move: the piece has left `from` or the hand, and has yet to land.
    #[inline(always)]
    pub(super) fn lift(&self, from: u8) -> Self {
        let (pieces, hand) = (self.us.pieces & !(1 << from), self.us.hand.saturating_sub(1));
        Self { us: Side { pieces, hand, ..self.us }, ..*self }
    }

    /// The same board with the other side to move.
    #[inline(always)]
    pub(super) fn pass(&self) -> Self {
        Self { us: self.them, them: self.us, ..*self }
    }

    #[inline(always)]
    pub(super) fn quiet_targets(&self, from: u8) -> u32 {
        self.targets(from) & !self.capturing(from)
    }

    /// Where a move to one of `targets` can start.
    #[inline(always)]
    pub(super) fn sources(&self, targets: u32) -> u32 {
        if self.us.hand > 0 && Self::RULES.slides_while_placing {
            1 << NOWHERE | self.us.pieces & Self::RULES.topology.neighbours(targets)
        } else if self.us.hand > 0 {
            1 << NOWHERE
        } else if self.us.flies() {
            self.us.pieces
        } else {
            self.us.pieces & Self::RULES.topology.neighbours(targets)
        }
    }

    #[inline(always)]
    fn targets(&self, from: u8) -> u32 {
        let is_bound = self.us.slides() || Self::RULES.slides_while_placing && self.us.hand > 0;
        self.empty() & if is_bound { Self::REACH[usize::from(from) % 32] } else { ALL }
    }

    /// The points on which the piece from `from` would capture.
    #[inline(always)]
    fn capturing(&self, from: u8) -> u32 {
        if self.them.pieces == 0 {
            0
        } else {
            Self::RULES.topology.closers(self.us.pieces & !(1 << from))
        }
    }
}

#[inline(always)]
pub(super) fn bits(set: u32) -> impl Iterator<Item = u8> {
    let mut rest = set;
    std::iter::from_fn(move || {
        (rest != 0).then(|| {
            let lowest = rest.trailing_zeros() as u8;
            rest &= rest - 1;
            lowest
        })
    })
}
