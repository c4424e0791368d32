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
pub(crate) const LONGEST_CHOICE: usize = 100;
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

    pub(crate) fn in_theme(self, theme: Theme) -> Self {
        Self { theme: Some(theme), ..self }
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

    /// One step back from `at` and one forward, between 0 and `last`.
    pub(crate) fn stepper<B: Display>(
        at: usize,
        last: usize,
        [back, forward]: [String; 2],
        id: impl Fn(usize) -> B,
    ) -> [Self; 2] {
        [
            Self::grey(id(at.saturating_sub(1)), back).enabled_if(at > 0),
            Self::grey(id(at + 1), forward).enabled_if(at < last),
        ]
    }

    /// `Previous` and `Next`, unless there is only one page. Pages count from 0.
    pub(crate) fn pager<B: Display>(
        page: usize,
        pages: usize,
        language: Language,
        id: impl Fn(usize) -> B,
    ) -> Vec<Self> {
        let labels = [say!(language, "button-previous"), say!(language, "button-next")];
        if pages > 1 { Self::stepper(page, pages - 1, labels, id).into() } else { Vec::new() }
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

    /// Adds buttons, in as many new rows as they need. A `None` among them is left out.
    pub(crate) fn with_buttons(
        mut self,
        buttons: impl IntoIterator<Item: Into<Option<Button>>>,
    ) -> Self {
        let buttons: Vec<Button> = buttons.into_iter().filter_map(Into::into).collect();
        self.rows.extend(buttons.chunks(BUTTONS_PER_ROW).map(<[Button]>::to_vec));
        self
    }

    /// `Confirm` and `Cancel`, for something that cannot be undone.
    pub(crate) fn with_confirmation<B: Display>(
        self,
        language: Language,
        id: impl Fn(bool) -> B,
    ) -> Self {
        let confirm = Button::red(id(true), say!(language, "button-confirm"));
        self.with_buttons([confirm, Button::grey(id(false), say!(language, "button-cancel"))])
    }

    pub(crate) fn with_selects(self, selects: impl IntoIterator<Item = Select>) -> Self {
        Self { selects: selects.into_iter().collect(), ..self }
    }

    /// `None` leaves the message without one.
    pub(crate) fn with_picture(self, picture: impl Into<Option<Picture>>) -> Self {
        let attachment = picture.into().map(Box::new).map_or(Attachment::None, Attachment::Picture);
        Self { attachment, ..self }
    }

    pub(crate) fn with_file(self, file: File) -> Self {
        Self { attachment: Attachment::File(file), ..self }
    }

    /// A message that makes no sense without its text file.
    pub(crate) fn with_text_file(self, name: &'static str, text: impl Into<Vec<u8>>) -> Self {
        let (alt_text, bytes) = (name.to_owned(), text.into().into());
        self.with_file(File { name, alt_text, bytes, substitute: None })
    }

    pub(crate) fn with_line(self, line: &str) -> Self {
        Self { text: format!("{}\n{line}", self.text), ..self }
    }

    /// A `None` among them is left out.
    pub(crate) fn with_lines(self, lines: impl IntoIterator<Item: Into<Option<String>>>) -> Self {
        lines
            .into_iter()
            .filter_map(Into::into)
            .fold(self, |content, line| content.with_line(&line))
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
        let file =
            |file: &File| json!({ "id": 0, "filename": file.name, "description": file.alt_text });
        json!({
            "content": commands.linked(&clip(&self.text, LONGEST_TEXT), LONGEST_TEXT),
            "components": Value::from_iter(selects.chain(self.rows.iter().map(row))),
            "allowed_mentions": { "parse": [], "users": Value::from_iter(self.pings.iter().map(|person| person.id.to_string())) },
            "attachments": Value::from_iter(self.file().map(file)),
        })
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
    pub(crate) fn new(prompt: String, choices: impl IntoIterator<Item = Choice>) -> Self {
        Self { prompt, choices: choices.into_iter().collect() }
    }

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
    pub(crate) fn new(id: impl Display, label: String, note: Option<String>) -> Self {
        Self { id: id.to_string(), label, note }
    }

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
