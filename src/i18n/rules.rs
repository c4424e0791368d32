//! The rules' values in words, for the bot and the terminal alike.

use super::{Language, say};
use crate::morris::{Color, Illegal, Level, Move, Point, Points, Variant};
use crate::morris::{LONGEST_TYPED_MOVE, Misread};

impl Language {
    pub(crate) fn color(self, color: Color) -> String {
        say!(self, "color", color = color.key())
    }

    pub(crate) fn level(self, level: Level) -> String {
        match level {
            Level::Rung(step) => say!(self, "level-step", step = step.number()),
            named => say!(self, "level", level = named.key()),
        }
    }

    pub(crate) fn variant(self, variant: Variant) -> String {
        say!(self, "variant", variant = variant.key())
    }

    /// `text`, and after it the variant's name unless that is Standard.
    pub(crate) fn in_variant(self, text: String, variant: Variant) -> String {
        if variant.is_standard() { text } else { format!("{text} · {}", self.variant(variant)) }
    }

    /// What differs from Standard, in one line.
    pub(crate) fn difference(self, variant: Variant) -> Option<String> {
        (!variant.is_standard()).then(|| say!(self, "variant-differs", variant = variant.key()))
    }

    /// `a1, d1 or g1`.
    pub(crate) fn any_of(self, points: Points) -> String {
        let names: Vec<&str> = points.in_reading_order().map(Point::name).collect();
        match names.split_last() {
            Some((last, others)) if !others.is_empty() => {
                say!(self, "any-of", others = others.join(", "), last = *last)
            }
            _ => names.concat(),
        }
    }

    /// One sentence on what `mover` did.
    pub(crate) fn played(self, variant: Variant, mover: Color, mv: Move) -> String {
        let is_slide = mv.from.map(|_| mv.is_slide(variant));
        let [from, take] = [mv.from, mv.take].map(|point| point.map_or("", Point::name));
        say!(
            self,
            match (is_slide, mv.take) {
                (None, None) => "played-place",
                (None, Some(_)) => "played-place-take",
                (Some(true), None) => "played-slide",
                (Some(true), Some(_)) => "played-slide-take",
                (Some(false), None) => "played-fly",
                (Some(false), Some(_)) => "played-fly-take",
            },
            side = mover,
            from,
            to = mv.to,
            take
        )
    }

    pub(crate) fn illegal(self, illegal: Illegal) -> String {
        match illegal {
            Illegal::GameOver => say!(self, "illegal-game-over"),
            Illegal::MustPlace => say!(self, "illegal-must-place"),
            Illegal::HandEmpty => say!(self, "illegal-hand-empty"),
            Illegal::NotAdjacent { from, to } => say!(self, "illegal-not-adjacent", from, to),
            Illegal::NoFlying { from, to } => say!(self, "illegal-no-flying", from, to),
            Illegal::Occupied(at) => say!(self, "illegal-occupied", point = at),
            Illegal::NotOwnPiece(at) => say!(self, "illegal-not-own-piece", point = at),
            Illegal::NoMill(at) => say!(self, "illegal-no-mill", point = at),
            Illegal::MustTake(at) => say!(self, "illegal-must-take", point = at),
            Illegal::NotEnemyPiece(at) => say!(self, "illegal-not-enemy-piece", point = at),
            Illegal::Protected(at) => say!(self, "illegal-protected", point = at),
        }
    }

    pub(crate) fn misread(self, misread: &Misread) -> String {
        match misread {
            Misread::NotAMove => say!(self, "misread-not-a-move"),
            Misread::TooLong => say!(self, "misread-too-long", most = LONGEST_TYPED_MOVE),
            Misread::NotAPoint(text) => say!(self, "misread-not-a-point", text = text.as_str()),
            Misread::Unreachable(point) => say!(self, "misread-unreachable", point = *point),
            Misread::Stuck(point) => say!(self, "misread-stuck", point = *point),
            Misread::Illegal(illegal) => self.illegal(*illegal),
        }
    }
}
