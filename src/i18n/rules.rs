//! The rules' values in words, for the bot and the terminal alike.

use super::{Language, say};
use crate::morris::{Color, Illegal, LONGEST_TYPED_MOVE, Level, Misread, Move, Point, Points};

impl Language {
    pub(crate) fn color(self, color: Color) -> String {
        say!(self, "color", color = color.key())
    }

    pub(crate) fn level(self, level: Level) -> String {
        say!(self, "level", level = level.key())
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
    pub(crate) fn played(self, mover: Color, mv: Move) -> String {
        let key = match (mv.from, mv.take) {
            (None, None) => "played-place",
            (None, Some(_)) => "played-place-take",
            (Some(from), None) if from.neighbours().contains(mv.to) => "played-slide",
            (Some(from), Some(_)) if from.neighbours().contains(mv.to) => "played-slide-take",
            (Some(_), None) => "played-fly",
            (Some(_), Some(_)) => "played-fly-take",
        };
        let [from, take] = [mv.from, mv.take].map(|point| point.map_or("", Point::name));
        say!(self, key, side = self.color(mover), from = from, to = mv.to.name(), take = take)
    }

    pub(crate) fn illegal(self, illegal: Illegal) -> String {
        let (key, point) = match illegal {
            Illegal::GameOver => return say!(self, "illegal-game-over"),
            Illegal::MustPlace => return say!(self, "illegal-must-place"),
            Illegal::HandEmpty => return say!(self, "illegal-hand-empty"),
            Illegal::NotAdjacent { from, to } => {
                return say!(self, "illegal-not-adjacent", from = from.name(), to = to.name());
            }
            Illegal::Occupied(point) => ("illegal-occupied", point),
            Illegal::NotOwnPiece(point) => ("illegal-not-own-piece", point),
            Illegal::NoMill(point) => ("illegal-no-mill", point),
            Illegal::MustTake(point) => ("illegal-must-take", point),
            Illegal::NotEnemyPiece(point) => ("illegal-not-enemy-piece", point),
            Illegal::Protected(point) => ("illegal-protected", point),
        };
        say!(self, key, point = point.name())
    }

    pub(crate) fn misread(self, misread: &Misread) -> String {
        match misread {
            Misread::NotAMove => say!(self, "misread-not-a-move"),
            Misread::TooLong => say!(self, "misread-too-long", most = LONGEST_TYPED_MOVE),
            Misread::NotAPoint(text) => say!(self, "misread-not-a-point", text = text.as_str()),
            Misread::Unreachable(point) => say!(self, "misread-unreachable", point = point.name()),
            Misread::Stuck(point) => say!(self, "misread-stuck", point = point.name()),
            Misread::Illegal(illegal) => self.illegal(*illegal),
        }
    }
}
