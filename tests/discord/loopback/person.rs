//! People, and all that they can do in a Discord client.

use std::fmt;
use std::sync::Arc;
use std::time::Instant;

use serde_json::{Value, json};

use super::interaction::{Interaction, Kind, Record};
use super::message::{Message, list};
use super::place::Channel;
use super::world::{Id, Shared};

#[derive(Clone)]
pub(crate) struct Profile {
    pub(crate) name: String,
    pub(crate) display_name: Option<String>,
    pub(crate) locale: &'static str,
    /// Has Manage Server.
    pub(crate) admin: bool,
    /// Has Manage Events.
    pub(crate) organiser: bool,
    pub(crate) bot: bool,
    /// Has added the app to their own account.
    pub(crate) installed_app: bool,
}

impl Profile {
    pub(crate) fn named(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            display_name: None,
            locale: "en-US",
            admin: false,
            organiser: false,
            bot: false,
            installed_app: false,
        }
    }
}

/// Someone who has one channel open. Displays as their mention.
#[derive(Clone)]
pub(crate) struct Person {
    pub(super) shared: Arc<Shared>,
    pub(crate) id: Id,
    pub(crate) channel: Channel,
}

impl Person {
    pub(crate) fn at(&self, channel: Channel) -> Self {
        Self { channel, ..self.clone() }
    }

    /// The same person in their DM with the bot.
    pub(crate) fn in_dm(&self) -> Self {
        self.at(self.shared.change(|world| world.dm(self.id)))
    }

    /// Runs a command as it is typed: `/morris move move:d6 to d5 game:3`.
    pub(crate) fn run(&self, line: &str) -> Interaction {
        let data = self.shared.read().invocation(self, line, false);
        self.act(Kind::Command, line, data, None)
    }

    /// Like [`Self::run`], with a value in the first option that the bot never offered.
    pub(crate) fn run_with_value(&self, line: &str, value: i64) -> Interaction {
        let mut data = self.shared.read().invocation(self, line, false);
        data["options"][0]["options"][0]["value"] = value.into();
        self.act(Kind::Command, line, data, None)
    }

    /// Chooses `entry` under Apps on the menu of `member`.
    pub(crate) fn run_on(&self, member: &Person, entry: &str) -> Interaction {
        let data = self.shared.read().menu_invocation(self, entry, member);
        self.act(Kind::Command, entry, data, None)
    }

    /// Has typed this far, and waits for suggestions for the last option.
    pub(crate) fn autocomplete(&self, line: &str) -> Interaction {
        let data = self.shared.read().invocation(self, line, true);
        self.act(Kind::Autocomplete, line, data, None)
    }

    /// Presses a button as `message` shows it, however old that snapshot is.
    #[track_caller]
    pub(crate) fn click(&self, message: &Message, label: &str) -> Interaction {
        let Some(button) = message.button(label) else {
            panic!("{label} cannot be pressed in {message:?}")
        };
        self.press(message, label, json!({ "component_type": 2, "custom_id": button["custom_id"] }))
    }

    /// Presses a button of a private page, and returns the page once that has changed it.
    #[track_caller]
    pub(crate) fn turn(&self, page: &Message, label: &str) -> Message {
        let before = self.shared.read().messages[&page.id].clone();
        self.click(page, label).answered();
        self.shared.wait(&format!("a change by {label}"), |world| {
            Some(&world.messages[&page.id]).filter(|&now| *now != before).cloned()
        })
    }

    /// Presses the button with this label among their preferences.
    #[track_caller]
    pub(crate) fn prefer(&self, label: &str) {
        self.turn(&self.run("/morris preferences").private_reply(), label);
    }

    /// Taps moves such as `"d6 d6-d5xb4"` on a private board.
    #[track_caller]
    pub(crate) fn play(&self, page: &Message, moves: &str) -> Message {
        let mut page = page.clone();
        for point in moves.split([' ', '-', 'x']) {
            page = self.turn(&page, point);
        }
        page
    }

    /// Presses a button that some other version of the bot left on `message`.
    pub(crate) fn click_id(&self, message: &Message, custom_id: &str) -> Interaction {
        self.press(message, custom_id, json!({ "component_type": 2, "custom_id": custom_id }))
    }

    /// Picks an option, by its label, from whichever select has it.
    #[track_caller]
    pub(crate) fn select(&self, message: &Message, label: &str) -> Interaction {
        let found = message.components().filter(|select| select["disabled"] != true).find_map(|select| {
            let option = list(&select["options"]).iter().find(|option| option["label"] == label)?;
            Some(json!({ "component_type": 3, "custom_id": select["custom_id"], "values": [option["value"]] }))
        });
        let Some(data) = found else { panic!("{label} cannot be selected in {message:?}") };
        self.press(message, label, data)
    }

    /// Fills in the form that `opener` brought up, a text for each box.
    #[track_caller]
    pub(crate) fn submit(&self, opener: &Interaction, texts: &[&str]) -> Interaction {
        let form = opener.form();
        let boxes = list(&form["components"]);
        assert_eq!(boxes.len(), texts.len(), "the form is {form}");
        let rows = boxes.iter().zip(texts).map(|(row, text)| {
            let input = &row["components"][0];
            let room = input["max_length"].as_u64().unwrap_or(4000);
            assert!(text.chars().count() as u64 <= room, "the box takes {room} characters");
            json!({ "type": 1, "components": [{ "type": 4, "custom_id": input["custom_id"], "value": text }] })
        });
        let data =
            json!({ "custom_id": form["custom_id"], "components": rows.collect::<Vec<_>>() });
        self.act(Kind::Form, "a form", data, opener.record().source)
    }

    fn press(&self, message: &Message, what: &str, data: Value) -> Interaction {
        assert!(
            message.reader.is_none_or(|reader| reader == self.id),
            "someone else's {message:?}"
        );
        self.at(message.channel).act(Kind::Component, what, data, Some(message.id))
    }

    fn act(&self, kind: Kind, what: &str, data: Value, source: Option<Id>) -> Interaction {
        let id = self.shared.change(|world| {
            assert!(world.place(self.channel).is_ok(), "the channel is deleted");
            let id = world.next_id();
            let record = Record {
                kind,
                summary: format!("{}'s {what}", world.people[&self.id].name),
                token: format!("interaction-token-{id}"),
                person: self.id,
                channel: self.channel,
                data,
                source,
                created: Instant::now(),
                answer: None,
                latency: std::time::Duration::ZERO,
                original: None,
                sent: Vec::new(),
                expired: false,
                excused: false,
            };
            world.interactions.insert(id, record);
            world.deliver(id);
            id
        });
        Interaction { shared: Arc::clone(&self.shared), id }
    }
}

impl fmt::Display for Person {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "<@{}>", self.id)
    }
}
