//! The tags of a game that is being read, and the start that they lead to in whichever order they come.

use super::MOST_TAGS;
use super::error::{Parsed, Problem, quote};
use super::tags::{Meaning, Tag, meaning};
use crate::morris::{ParsePositionError, Position, Variant, read_position};

/// The tag that keeps Sanmill's `Custom`, beside the variant that the moves were read in.
pub(super) const SOURCE_VARIANT: &str = "SourceVariant";
/// These are added where they are missing, and the record must still be readable then.
const ADDED_TAGS: [&str; 4] = ["Game", "Result", "Variant", SOURCE_VARIANT];

#[derive(Default)]
pub(super) struct Header {
    pub(super) tags: Vec<Tag>,
    variant: Option<Variant>,
    /// What the event's name suggests, which gives way to `variant`.
    event: Option<Variant>,
    /// The moves have to tell the variant.
    pub(super) is_custom: bool,
    /// The line of `[SetUp "1"]`, which promises a start.
    set_up: Option<usize>,
    /// The line and text of the start, until it is read.
    position: Option<(usize, String)>,
}

impl Header {
    pub(super) fn add(&mut self, line: usize, tag: Tag) -> Result<(), Problem> {
        let is_numbered = |(name, value): &Tag| name == "Game" && value.parse::<u64>().is_ok();
        match meaning(&tag, self.tags.first().is_some_and(is_numbered))? {
            Meaning::Notation => {}
            Meaning::Custom => self.is_custom = true,
            Meaning::SetUp => self.set_up = Some(line),
            Meaning::Start => {
                self.tags.retain(|(name, _)| name != "Position");
                self.tags.push(("Position".to_owned(), String::new()));
                self.position = Some((line, tag.1));
            }
            Meaning::Variant(variant) => {
                self.variant = self.variant.filter(|_| variant.is_standard()).or(Some(variant));
                let ours = || ("Variant".to_owned(), variant.name().to_owned());
                self.tags.push(if variant.is_standard() { tag } else { ours() });
            }
            Meaning::Event(variant) => {
                self.event = self.event.or(Some(variant).filter(|it| !it.is_standard()));
                self.tags.push(tag);
            }
            Meaning::Nothing => self.tags.push(tag),
        }
        let added = ADDED_TAGS.iter().filter(|&&it| self.tags.iter().any(|(name, _)| name == it));
        if self.tags.len() - added.count() > MOST_TAGS { Err(Problem::TooManyTags) } else { Ok(()) }
    }

    pub(super) fn names_variant(&self) -> bool {
        self.variant.or(self.event).is_some()
    }

    /// The start, once all tags are in. Those that tell it are put in our form.
    pub(super) fn close(&mut self, guess: Variant) -> Parsed<Position> {
        let variant = self.variant.or(self.event).unwrap_or(guess);
        let start = match (self.position.take(), self.set_up) {
            (Some((line, text)), _) => {
                read_position(variant, &text).map_err(|error| match error {
                    ParsePositionError::Fields | ParsePositionError::Board => {
                        (line, Problem::UnknownStart(quote(&text)))
                    }
                    _ => (line, Problem::Position(variant, error)),
                })?
            }
            (None, Some(line)) => return Err((line, Problem::UnknownStart("SetUp".to_owned()))),
            (None, None) => Position::start(variant),
        };
        self.tags.retain(|(name, _)| name != "Position" || !start.is_start());
        if let Some((_, value)) = self.tags.iter_mut().find(|(name, _)| name == "Position") {
            *value = start.to_string();
        }
        let named = ("Variant".to_owned(), variant.name().to_owned());
        let is_inferred = self.is_custom && !self.names_variant();
        if (is_inferred || !variant.is_standard()) && !self.tags.contains(&named) {
            self.tags.push(named);
        }
        if is_inferred {
            self.tags.retain(|(name, _)| name != SOURCE_VARIANT);
            self.tags.push((SOURCE_VARIANT.to_owned(), "Custom".to_owned()));
        }
        Ok(start)
    }
}
