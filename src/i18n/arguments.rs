//! The values that a message can take, and how each is written in it.

use fluent_bundle::FluentValue;

use super::Language;
use crate::coach::Outlook;
use crate::game::{GameId, TournamentId};
use crate::lessons::{Rule, Topic};
use crate::morris::{Color, Move, Point, Points};
use crate::tournament::Score;

pub(crate) trait Argument<'a> {
    fn in_words(self, language: Language) -> FluentValue<'a>;
}

impl<'a, T: Into<FluentValue<'a>>> Argument<'a> for T {
    fn in_words(self, _: Language) -> FluentValue<'a> {
        self.into()
    }
}

macro_rules! arguments {
    ($($($type:ty),+ => $write:expr;)+) => {$($(
        impl<'a> Argument<'a> for $type {
            fn in_words(self, language: Language) -> FluentValue<'a> {
                let write: fn(Language, Self) -> String = $write;
                write(language, self).into()
            }
        }
    )+)+};
}

arguments! {
    GameId, TournamentId, Move, Point, Points, Score, Rule, Topic => |_, value| value.to_string();
    Color => Language::color;
    Outlook => Language::outlook;
}
