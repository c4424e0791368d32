//! Our form of a record: tag pairs, a blank line, numbered moves and the result.

use std::fmt;

use super::Record;
use super::tags::Tag;
use crate::bidi;
use crate::game::{Game, Player};
use crate::morris::Color;

const LINE_WIDTH: usize = 80;

/// What is said about one move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Annotation {
    /// `?` or `??`. Empty for none.
    pub(crate) mark: &'static str,
    /// Any text. Empty for none.
    pub(crate) comment: String,
}

impl Record {
    /// The record with a comment before the moves (empty for none), and `annotations[ply]` on each.
    pub(crate) fn annotated(&self, preface: &str, annotations: &[Annotation]) -> String {
        let tag = |(name, value): &(String, String)| format!("[{name} \"{}\"]\n", escape(value));
        let tags: String = self.tags.iter().map(tag).collect();
        let (mut words, plain) = (comment(preface), Annotation::default());
        for (ply, written) in self.line.written().enumerate() {
            let annotation = annotations.get(ply).unwrap_or(&plain);
            words.push(written + annotation.mark);
            words.extend(comment(&annotation.comment));
        }
        words.push(self.score.to_owned());
        format!("{tags}\n{}\n", wrap(words))
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.annotated("", &[]))
    }
}

impl Game {
    pub(crate) fn record(&self) -> String {
        self.to_record().to_string()
    }

    pub(crate) fn to_record(&self) -> Record {
        let score = self.outcome().map_or("*", |outcome| outcome.score());
        let tags = match &self.import {
            Some(import) => {
                let brought = import.tags.iter().filter(|(name, _)| name != "Game").cloned();
                std::iter::once(("Game".to_owned(), self.id.to_string())).chain(brought).collect()
            }
            None => self.own_tags(score),
        };
        Record { tags, line: self.line.clone(), score }
    }

    fn own_tags(&self, score: &str) -> Vec<Tag> {
        let mut tags = vec![
            ("Game", self.id.to_string()),
            ("White", name(self.player(Color::White))),
            ("Black", name(self.player(Color::Black))),
            ("Result", score.to_owned()),
        ];
        if let Ok(created) = jiff::Timestamp::from_millisecond(self.created_at.0) {
            tags.push(("Date", created.strftime("%Y.%m.%d").to_string()));
        }
        if let Some(event) = &self.event {
            tags.extend([("Event", event.name.clone()), ("Round", event.round.to_string())]);
        }
        let (start, variant) = (self.line.start(), self.variant());
        tags.extend((!variant.is_standard()).then(|| ("Variant", variant.name().to_owned())));
        tags.extend((!start.is_start()).then(|| ("Position", start.to_string())));
        tags.extend(self.terms.clock.map(|clock| ("TimeControl", clock.in_seconds())));
        tags.extend(self.outcome().map(|outcome| ("Termination", outcome.reason.key().to_owned())));
        tags.into_iter().map(|(name, value)| (name.to_owned(), value)).collect()
    }
}

fn name(player: &Player) -> String {
    match player {
        Player::Person(person) => person.name.clone(),
        Player::Computer(level) => format!("Computer ({level})"),
        Player::Named(name) => name.clone(),
        Player::Former => "a former player".to_owned(),
        Player::Anyone => "?".to_owned(),
    }
}

/// Keeps a value inside its quotes and on its line.
fn escape(value: &str) -> String {
    bidi::plain(value).replace('\\', "\\\\").replace('"', "\\\"")
}

/// The words of a comment, which no brace of its own can end early.
fn comment(text: &str) -> Vec<String> {
    if text.trim().is_empty() {
        return Vec::new();
    }
    let braced = format!("{{{}}}", text.trim().replace('{', "(").replace('}', ")"));
    braced.split_whitespace().map(str::to_owned).collect()
}

fn wrap(words: Vec<String>) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut() {
            Some(line) if line.len() + 1 + word.len() <= LINE_WIDTH => line.extend([" ", &word]),
            _ => lines.push(word),
        }
    }
    lines.join("\n")
}
