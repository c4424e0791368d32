//! The tutorial: a position for each rule, in which White has something to do.

use crate::morris::{Color, Line, Move, Position, Variant};

/// The names select the words in the catalogues, and travel in button ids.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Rule {
    Place,
    Mill,
    Protected,
    Slide,
    Block,
    DoubleMill,
    Fly,
    WinByTaking,
    WinByBlocking,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// With the reply that punishes it, if there is one.
    Wrong(Option<Move>),
    /// The lesson goes on after this reply.
    Right(Move),
    Solved,
}

impl Rule {
    pub(crate) const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// From 1.
    pub(crate) fn number(self) -> usize {
        self as usize + 1
    }

    pub(crate) fn start(self) -> Position {
        let text = match self {
            Self::Place => return Position::START,
            Self::Mill => ".W./.WB/.../.B..../B../..W/B.W w 5 5 0",
            Self::Protected => ".W./B.W/..B/.BW.W./.W./.../BBB w 3 3 0",
            Self::Slide => "WW./..B/B../.B...W/..B/.W./B.. w 0 0 0",
            Self::Block => ".B./B.B/.W./...W../W../..W/W.B w 0 0 0",
            Self::DoubleMill => "WWW/W.W/..B/..B.../.../..B/B.B w 0 0 0",
            Self::Fly => "WW./.../..B/.B..B./W../.B./B.. w 0 0 0",
            Self::WinByTaking => "W../.B./W../....W./B../WW./..B w 0 0 0",
            Self::WinByBlocking => "BWB/.../.../W....W/.../.W./B.B w 0 0 0",
        };
        text.parse().unwrap_or(Position::START)
    }

    /// `mv` is legal at the end of `line`, which runs from the lesson's start.
    pub(crate) fn judge(self, line: &Line, mv: Move) -> Verdict {
        let after = line.position().play_unchecked(mv);
        let punishment = after.moves().into_iter().find(|reply| reply.take.is_some());
        let is_right = match self {
            Self::Place => mv.to.neighbours(Variant::Standard).len() == 4,
            Self::Mill | Self::Slide | Self::DoubleMill | Self::Fly => mv.take.is_some(),
            Self::Protected => mv.take.is_some() && punishment.is_none(),
            Self::Block => punishment.is_none(),
            Self::WinByTaking | Self::WinByBlocking => {
                after.ending().is_some_and(|ending| ending.winner() == Some(Color::White))
            }
        };
        match after.moves().first() {
            _ if !is_right => Verdict::Wrong(punishment),
            Some(&reply) if self == Self::DoubleMill && line.is_empty() => Verdict::Right(reply),
            _ => Verdict::Solved,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    /// The landings that pass. It checks that each leads on to the lesson's end.
    fn right_landings(lesson: Rule, line: &Line) -> BTreeSet<String> {
        let is_right = |&mv: &Move| match lesson.judge(line, mv) {
            Verdict::Wrong(_) => false,
            Verdict::Solved => true,
            Verdict::Right(reply) => {
                let line = Line::of(lesson.start(), &[mv, reply]).unwrap();
                assert_eq!(Vec::from_iter(right_landings(lesson, &line)), ["d6-d7"]);
                true
            }
        };
        let moves = line.position().moves().into_iter().filter(is_right);
        moves.map(|mv| Move { take: None, ..mv }.to_string()).collect()
    }

    #[test]
    fn each_lesson_has_the_answer_that_its_words_describe() {
        let answers =
            ["b4 d2 d6 f4", "d5", "f2", "g4-g7", "d5-d6", "d7-d6", "c3-g7", "f4-f2", "d2-d1"];
        for (&lesson, answer) in Rule::ALL.iter().zip(answers) {
            let landings = right_landings(lesson, &Line::new(lesson.start()));
            assert_eq!(Vec::from_iter(landings).join(" "), answer, "{lesson}");
        }
        assert_eq!(Rule::ALL.len(), answers.len());
    }

    #[test]
    fn a_threat_that_is_overlooked_is_carried_out() {
        for (lesson, mv, mill) in [(Rule::Protected, "f2xe5", "b2"), (Rule::Block, "a1-a4", "d6")] {
            let verdict = lesson.judge(&Line::new(lesson.start()), mv.parse().unwrap());
            assert!(matches!(verdict, Verdict::Wrong(Some(reply)) if reply.to.name() == mill));
        }
    }
}
