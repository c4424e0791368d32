//! What `/morris learn` teaches: the tutorial of the rules, and then a course of strategy.

mod course;
#[cfg(feature = "dev")]
pub(crate) mod mining;
mod tutorial;

use std::fmt;
use std::str::FromStr;

use crate::coach::{Fault, Mistake};
use crate::morris::Position;
use crate::tactics::Idea;

pub(crate) use course::Topic;
pub(crate) use tutorial::{Rule, Verdict};

/// Its name is stored, travels in button ids, and selects its words in the catalogues.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lesson {
    Rule(Rule),
    Topic(Topic),
}

impl Lesson {
    pub(crate) const FIRST: Self = Self::Rule(Rule::Place);

    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        Rule::ALL.iter().copied().map(Self::Rule).chain(Topic::ALL.iter().copied().map(Self::Topic))
    }

    pub(crate) fn next(self) -> Option<Self> {
        Self::all().skip_while(|&it| it != self).nth(1)
    }

    /// The one that teaches to avoid a mistake, which was made in `position`.
    pub(crate) fn mending(position: &Position, mistake: &Mistake) -> Option<Self> {
        let why = mistake.why.as_ref()?;
        let is_early = position.hand(position.turn()) >= course::EARLY_HAND;
        Some(match (why.fault, why.tactic.idea) {
            _ if is_early && mistake.played.take.is_some() && mistake.better.take.is_none() => {
                Self::Topic(Topic::EarlyMill)
            }
            (Fault::Misses, Idea::OpenMill) if mistake.better.from.is_some() => {
                Self::Rule(Rule::Slide)
            }
            (Fault::Misses, Idea::OpenMill) => Self::Rule(Rule::Mill),
            (_, Idea::DoubleThreat) if position.hands_are_empty() => {
                Self::Topic(Topic::UnstoppableMill)
            }
            _ => Self::Topic(Topic::teaching(&why.tactic)),
        })
    }

    /// How many positions it has.
    pub(crate) fn parts(self) -> u8 {
        match self {
            Self::Rule(_) => 1,
            Self::Topic(topic) => topic.exercises().len() as u8,
        }
    }
}

/// How many of each lesson's positions a person has got through. The latest lesson comes last.
#[derive(Clone, Debug, Default)]
pub(crate) struct Learned(pub(crate) Vec<(Lesson, u8)>);

impl Learned {
    pub(crate) fn parts_of(&self, lesson: Lesson) -> u8 {
        self.0.iter().find(|(it, _)| *it == lesson).map_or(0, |&(_, parts)| parts)
    }

    pub(crate) fn has_finished(&self, lesson: Lesson) -> bool {
        self.parts_of(lesson) >= lesson.parts()
    }

    /// The first unfinished lesson from the latest on, and then any that was skipped.
    pub(crate) fn next(&self) -> Option<Lesson> {
        let latest = self.0.last().map_or(Lesson::FIRST, |&(lesson, _)| lesson);
        let mut order = Lesson::all().skip_while(|&it| it != latest).chain(Lesson::all());
        order.find(|&lesson| !self.has_finished(lesson))
    }
}

impl fmt::Display for Lesson {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rule(rule) => rule.fmt(f),
            Self::Topic(topic) => topic.fmt(f),
        }
    }
}

impl FromStr for Lesson {
    type Err = strum::ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self::Rule).or_else(|_| text.parse().map(Self::Topic))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_topic_has_three_positions_and_every_lesson_a_name_of_its_own() {
        assert!(Topic::ALL.iter().all(|topic| topic.exercises().len() == 3));
        assert!(Lesson::all().all(|lesson| lesson.to_string().parse() == Ok(lesson)));
        assert!(Lesson::all().count() <= 25, "a list holds no more");
    }

    #[test]
    fn learning_goes_on_from_the_latest_lesson_and_then_takes_up_what_was_skipped() {
        let [middle, last] = [Topic::Zugzwang, Topic::HoldingWithThree].map(Lesson::Topic);
        let next =
            |lesson: Lesson, parts: u8| Learned(vec![(Lesson::FIRST, 1), (lesson, parts)]).next();

        assert_eq!(Learned::default().next(), Some(Lesson::FIRST));
        assert_eq!(
            [next(middle, 2), next(middle, 3), next(last, 3)],
            [Some(middle), middle.next(), Lesson::FIRST.next()]
        );
        assert_eq!(Learned(Lesson::all().map(|it| (it, it.parts())).collect()).next(), None);
    }
}
