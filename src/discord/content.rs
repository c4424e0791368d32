//! A message as we want it to look, and as Discord's JSON.

use std::fmt::Display;
use std::sync::Arc;

use serde_json::{Value, json};

use super::commands::Commands;
pub(crate) use super::text::{clip, escape, length};
use crate::game::{Person, Theme};
use crate::i18n::{Language, say};
use crate::render::Figure;

pub(crate) const LONGEST_TEXT: usize = 2000;
pub(crate) const LONGEST_ALT_TEXT: usize = 1024;
const LONGEST_LABEL: usize = 80;
const LONGEST_CHOICE: usize = 100;
pub(crate) const MOST_CHOICES: usize = 25;
pub(crate) const BUTTONS_PER_ROW: usize = 5;
pub(crate) const MOST_BUTTONS: usize = 25;

#[derive(Clone, Debug, Default)]
pub(crate) struct Content {
    pub(crate) text: String,
    pub(crate) rows: Vec<Vec<Button>>,
    /// A row each, above the buttons.
    pub(crate) selects: Vec<Select>,
    pub(crate) attachment: Attachment,
    /// Those whom the text mentions. Anyone else is named, since a mention that notifies
    /// nobody can show as a bare id.
    pub(crate) pings: Vec<Person>,
}

#[derive(Clone, Debug, Default)]
pub(crate) enum Attachment {
    #[default]
    None,
    /// Drawn when the message is sent.
    Picture(Box<Picture>),
    File(File),
}

#[derive(Clone, Debug)]
pub(crate) struct Picture {
    pub(crate) figure: Figure,
    pub(crate) alt_text: String,
    /// Goes below the first line where no file can be attached. May be empty.
    pub(crate) substitute: String,
    /// `None` is that of the person who asked for it.
    pub(crate) theme: Option<Theme>,
}

#[derive(Clone, Debug)]
pub(crate) struct File {
    pub(crate) name: &'static str,
    pub(crate) alt_text: String,
    pub(crate) bytes: Arc<[u8]>,
    /// As for a picture. `None` if the message makes no sense without its file.
    pub(crate) substitute: Option<String>,
}

impl Picture {
    pub(crate) fn new(figure: Figure, alt_text: String) -> Self {
        Self { figure, alt_text, substitute: String::new(), theme: None }
    }

    pub(crate) fn file_name(&self) -> &'static str {
        match &self.figure {
            Figure::Board(_) => "board.png",
            Figure::Advice { .. } | Figure::Evaluation(..) => "analysis.png",
            Figure::Card(_) => "stats.png",
            Figure::Mills | Figure::Moves => "rules.png",
            Figure::Crosstable(..) => "crosstable.png",
            Figure::Bracket(..) => "bracket.png",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    Blue = 1,
    Grey = 2,
    Green = 3,
    Red = 4,
}

#[derive(Clone, Debug)]
pub(crate) struct Button {
    pub(crate) id: String,
    pub(crate) label: String,
    pub(crate) style: Style,
    pub(crate) enabled: bool,
}

impl Button {
    pub(crate) fn new(id: impl Display, label: impl Into<String>, style: Style) -> Self {
        Self { id: id.to_string(), label: label.into(), style, enabled: true }
    }

    pub(crate) fn grey(id: impl Display, label: impl Into<String>) -> Self {
        Self::new(id, label, Style::Grey)
    }

    pub(crate) fn blue(id: impl Display, label: impl Into<String>) -> Self {
        Self::new(id, label, Style::Blue)
    }

    pub(crate) fn green(id: impl Display, label: impl Into<String>) -> Self {
        Self::new(id, label, Style::Green)
    }

    pub(crate) fn red(id: impl Display, label: impl Into<String>) -> Self {
        Self::new(id, label, Style::Red)
    }

    pub(crate) fn enabled_if(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// `Confirm` and `Cancel`, for something that cannot be undone.
    pub(crate) fn confirmation<B: Display>(
        language: Language,
        id: impl Fn(bool) -> B,
    ) -> [Self; 2] {
        [
            Self::red(id(true), say!(language, "button-confirm")),
            Self::grey(id(false), say!(language, "button-cancel")),
        ]
    }

    /// `Previous` and `Next`, unless there is only one page. Pages count from 0.
    pub(crate) fn pager<B: Display>(
        page: usize,
        pages: usize,
        language: Language,
        id: impl Fn(usize) -> B,
    ) -> Vec<Self> {
        if pages <= 1 {
            return Vec::new();
        }
        vec![
            Self::grey(id(page.saturating_sub(1)), say!(language, "button-previous"))
                .enabled_if(page > 0),
            Self::grey(id(page + 1), say!(language, "button-next")).enabled_if(page + 1 < pages),
        ]
    }

    fn json(&self) -> Value {
        json!({
            "type": 2,
            "custom_id": self.id,
            "label": clip(&self.label, LONGEST_LABEL),
            "style": self.style as u8,
            "disabled": !self.enabled,
        })
    }
}

impl Content {
    pub(crate) fn text(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    /// Adds buttons, in as many new rows as they need.
    pub(crate) fn with_buttons(mut self, buttons: &[Button]) -> Self {
        self.rows.extend(buttons.chunks(BUTTONS_PER_ROW).map(<[Button]>::to_vec));
        self
    }

    pub(crate) fn with_picture(self, picture: Picture) -> Self {
        Self { attachment: Attachment::Picture(picture.into()), ..self }
    }

    /// A message that makes no sense without its text file.
    pub(crate) fn with_text_file(self, name: &'static str, text: String) -> Self {
        let (alt_text, bytes) = (name.to_owned(), text.into_bytes().into());
        Self {
            attachment: Attachment::File(File { name, alt_text, bytes, substitute: None }),
            ..self
        }
    }

    pub(crate) fn with_line(self, line: &str) -> Self {
        Self { text: format!("{}\n{line}", self.text), ..self }
    }

    /// Names people instead of notifying them.
    pub(crate) fn silenced(mut self) -> Self {
        for person in std::mem::take(&mut self.pings) {
            self.text = self.text.replace(&mention(&person), &escape(&person.name));
        }
        self
    }

    pub(crate) fn file(&self) -> Option<&File> {
        match &self.attachment {
            Attachment::File(file) => Some(file),
            _ => None,
        }
    }

    /// The same message in text alone, if it has an attachment that it can do without.
    pub(crate) fn without_file(&self) -> Option<Self> {
        let substitute = match &self.attachment {
            Attachment::Picture(picture) => &picture.substitute,
            Attachment::File(file) => file.substitute.as_ref()?,
            Attachment::None => return None,
        };
        let mut lines = Vec::from_iter(self.text.splitn(2, '\n'));
        lines.insert(1, substitute);
        lines.retain(|line| !line.is_empty());
        Some(Self { text: lines.join("\n"), attachment: Attachment::None, ..self.clone() })
    }

    /// Every field is written out, because an edit keeps whatever it omits.
    pub(crate) fn json(&self, commands: &Commands) -> Value {
        let row = |row: &Vec<Button>| json!({ "type": 1, "components": Value::from_iter(row.iter().map(Button::json)) });
        let selects = self.selects.iter().enumerate().map(|(number, select)| select.row(number));
        let mut json = json!({
            "content": commands.linked(&clip(&self.text, LONGEST_TEXT), LONGEST_TEXT),
            "components": Value::from_iter(selects.chain(self.rows.iter().map(row))),
            "allowed_mentions": { "parse": [], "users": Value::from_iter(self.pings.iter().map(|person| person.id.to_string())) },
        });
        json["attachments"] = match &self.attachment {
            Attachment::None | Attachment::Picture(_) => json!([]),
            Attachment::File(File { name, alt_text, .. }) => {
                json!([{ "id": 0, "filename": name, "description": alt_text }])
            }
        };
        json
    }
}

pub(crate) fn mention(person: &Person) -> String {
    format!("<@{}>", person.id)
}

/// Splits lines into pages of at most `most` lines, which take at most `room` with their separators.
/// Only a line that is too long by itself overflows its page.
pub(crate) fn paginate(mut lines: &[String], most: usize, room: usize) -> Vec<&[String]> {
    let mut pages = Vec::new();
    while !lines.is_empty() {
        let ends = lines.iter().take(most).scan(0, |end, line| {
            *end += length(line) + 2;
            Some(*end)
        });
        let (page, rest) = lines.split_at(ends.take_while(|&end| end <= room).count().max(1));
        pages.push(page);
        lines = rest;
    }
    pages
}

/// A select menu. Each choice's value is a button id, so picking it is handled like a press.
#[derive(Clone, Debug)]
pub(crate) struct Select {
    pub(crate) prompt: String,
    pub(crate) choices: Vec<Choice>,
}

#[derive(Clone, Debug)]
pub(crate) struct Choice {
    pub(crate) id: String,
    pub(crate) label: String,
    pub(crate) note: Option<String>,
}

impl Select {
    /// The row that it fills, as the message's select of this `number`.
    pub(crate) fn row(&self, number: usize) -> Value {
        let select = json!({
            "type": 3,
            "custom_id": format!("list:{number}"),
            "placeholder": clip(&self.prompt, LONGEST_CHOICE),
            "options": Value::from_iter(self.choices.iter().map(Choice::json)),
        });
        json!({ "type": 1, "components": [select] })
    }
}

impl Choice {
    fn json(&self) -> Value {
        let mut json = json!({ "value": self.id, "label": clip(&self.label, LONGEST_CHOICE) });
        if let Some(note) = &self.note {
            json["description"] = clip(note, LONGEST_CHOICE).into();
        }
        json
    }
}

/// A form with one box, which Discord calls a modal.
pub(crate) struct Form {
    pub(crate) id: &'static str,
    pub(crate) title: String,
    pub(crate) label: String,
    pub(crate) example: String,
}

impl Form {
    pub(crate) fn json(&self) -> Value {
        const LONGEST_HEADING: usize = 45;
        const LONGEST_EXAMPLE: usize = 100;
        const LONGEST_ENTRY: usize = 4000;

        let paragraph = json!({
            "type": 4,
            "style": 2,
            "custom_id": "text",
            "label": clip(&self.label, LONGEST_HEADING),
            "placeholder": clip(&self.example, LONGEST_EXAMPLE),
            "max_length": LONGEST_ENTRY,
            "required": true,
        });
        json!({
            "custom_id": self.id,
            "title": clip(&self.title, LONGEST_HEADING),
            "components": [{ "type": 1, "components": [paragraph] }],
        })
    }
}
