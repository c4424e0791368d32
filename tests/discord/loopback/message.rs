//! A message as it stood at one moment, and what a reader sees in it.

use std::fmt;

use serde_json::Value;

use super::person::Person;
use super::place::Channel;
use super::world::Id;

#[derive(Clone, PartialEq)]
pub(crate) struct Attachment {
    pub(crate) id: Id,
    pub(crate) filename: String,
    pub(crate) description: String,
    pub(crate) bytes: Vec<u8>,
}

#[derive(Clone, PartialEq)]
pub(crate) struct Message {
    pub(crate) id: Id,
    pub(crate) channel: Channel,
    pub(crate) content: String,
    pub(crate) attachments: Vec<Attachment>,
    pub(crate) deleted: bool,
    pub(super) embeds: Vec<Value>,
    pub(super) rows: Vec<Value>,
    /// The only reader of an ephemeral message.
    pub(super) reader: Option<Id>,
    /// Who was notified when it was sent. An edit notifies nobody.
    pub(super) pinged: Vec<Id>,
    /// It says "thinking" until the bot fills it in.
    pub(super) loading: bool,
    pub(super) nonce: Option<Value>,
}

/// The items of a JSON array; none if it is absent.
pub(super) fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// A JSON string; empty if it is absent.
pub(super) fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// An id, which may travel as a string or as a number.
pub(super) fn id(value: &Value) -> Option<Id> {
    value.as_u64().or_else(|| text(value).parse().ok())
}

impl Message {
    pub(super) fn blank(id: Id, channel: Channel, reader: Option<Id>) -> Self {
        Self {
            id,
            channel,
            reader,
            content: String::new(),
            attachments: Vec::new(),
            deleted: false,
            embeds: Vec::new(),
            rows: Vec::new(),
            pinged: Vec::new(),
            loading: false,
            nonce: None,
        }
    }

    /// The content and the words of any embeds.
    pub(crate) fn text(&self) -> String {
        let mut parts = vec![self.content.as_str()];
        for embed in &self.embeds {
            parts.extend([text(&embed["title"]), text(&embed["description"])]);
            parts.extend(
                list(&embed["fields"])
                    .iter()
                    .flat_map(|field| [text(&field["name"]), text(&field["value"])]),
            );
            parts.push(text(&embed["footer"]["text"]));
        }
        parts.retain(|part| !part.is_empty());
        parts.join("\n")
    }

    /// Whether the text has these words, in any case.
    pub(crate) fn says(&self, words: &str) -> bool {
        self.text().to_lowercase().contains(&words.to_lowercase())
    }

    /// Fails the test unless the text has these words.
    #[track_caller]
    pub(crate) fn assert_says(&self, words: &str) -> &Self {
        assert!(self.says(words), "{words:?} is missing from {self:?}");
        self
    }

    /// Every `#12` in the text, in order. A channel's `<#12>` is none.
    pub(crate) fn game_numbers(&self) -> Vec<u64> {
        let text = self.text().replace("<#", "");
        text.split('#')
            .skip(1)
            .filter_map(|rest| rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok())
            .collect()
    }

    /// The thread on this message, should one be opened.
    pub(crate) fn thread(&self) -> Channel {
        Channel(self.id)
    }

    pub(crate) fn alt_text(&self) -> &str {
        self.attachments.first().map_or("", |file| &file.description)
    }

    pub(crate) fn is_private(&self) -> bool {
        self.reader.is_some()
    }

    pub(crate) fn is_visible_to(&self, person: &Person) -> bool {
        self.reader.is_none_or(|reader| reader == person.id)
    }

    pub(crate) fn pings(&self, person: &Person) -> bool {
        self.pinged.contains(&person.id)
    }

    pub(super) fn components(&self) -> impl Iterator<Item = &Value> {
        self.rows.iter().flat_map(|row| list(&row["components"]))
    }

    fn enabled_buttons(&self) -> impl Iterator<Item = &Value> {
        self.components()
            .filter(|component| component["type"] == 2 && component["disabled"] != true)
    }

    pub(super) fn button(&self, wanted: &str) -> Option<&Value> {
        self.enabled_buttons().find(|button| label(button) == wanted)
    }

    /// The labels of the buttons that can be pressed.
    pub(crate) fn buttons(&self) -> Vec<&str> {
        self.enabled_buttons().map(label).collect()
    }

    /// The labels in all its select menus.
    pub(crate) fn choices(&self) -> Vec<&str> {
        let options = self.components().flat_map(|select| list(&select["options"]));
        options.map(|option| text(&option["label"])).collect()
    }

    /// The label and id of all that can be pressed or picked.
    pub(crate) fn controls(&self) -> Vec<(&str, &str)> {
        let buttons = self.enabled_buttons().map(|it| (label(it), text(&it["custom_id"])));
        let options = self.components().flat_map(|select| list(&select["options"]));
        buttons.chain(options.map(|it| (label(it), text(&it["value"])))).collect()
    }

    pub(crate) fn offers(&self, label: &str) -> bool {
        self.button(label).is_some()
    }

    /// The points that can be pressed, in alphabetical order.
    pub(crate) fn points(&self) -> Vec<&str> {
        let mut points = self.buttons();
        points.retain(|label| matches!(label.as_bytes(), [b'a'..=b'g', b'1'..=b'7']));
        points.sort_unstable();
        points
    }

    pub(crate) fn is_red(&self, label: &str) -> bool {
        self.button(label).is_some_and(|button| button["style"] == 4)
    }

    pub(crate) fn green_keys(&self) -> Vec<&str> {
        self.enabled_buttons().filter(|button| button["style"] == 3).map(label).collect()
    }

    /// Disabled ones too.
    pub(crate) fn blue_keys(&self) -> Vec<&str> {
        self.components().filter(|button| button["style"] == 1).map(label).collect()
    }

    pub(crate) fn picture(&self) -> &[u8] {
        &self.attachments.first().expect("the message has a picture").bytes
    }

    /// Each row's labels, disabled ones too.
    pub(crate) fn layout(&self) -> Vec<String> {
        self.rows
            .iter()
            .map(|row| list(&row["components"]).iter().map(label).collect::<Vec<_>>().join(" "))
            .collect()
    }
}

fn label(button: &Value) -> &str {
    button["label"].as_str().unwrap_or_else(|| text(&button["emoji"]["name"]))
}

impl fmt::Debug for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let audience = if self.is_private() { "private" } else { "public" };
        let state = if self.deleted { " deleted" } else { "" };
        write!(
            f,
            "[{audience}{state} {}] {:?} {:?} {:?}",
            self.id,
            self.text(),
            self.alt_text(),
            self.buttons()
        )
    }
}
