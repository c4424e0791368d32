//! One thing that a person did, and the bot's answer to it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use serde_json::Value;

use super::callback::{CHOICES, FORM};
use super::message::{Message, list, text};
use super::place::Channel;
use super::world::{Id, Shared};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Command = 2,
    Component = 3,
    Autocomplete = 4,
    Form = 5,
}

#[derive(Clone)]
pub(super) struct Record {
    pub(super) kind: Kind,
    pub(super) summary: String,
    pub(super) token: String,
    pub(super) person: Id,
    pub(super) channel: Channel,
    pub(super) data: Value,
    /// The message that was pressed.
    pub(super) source: Option<Id>,
    pub(super) created: Instant,
    /// The first answer's type and data.
    pub(super) answer: Option<(u64, Value)>,
    pub(super) latency: Duration,
    pub(super) original: Option<Id>,
    /// The messages that it brought about.
    pub(super) sent: Vec<Id>,
    pub(super) expired: bool,
    /// The test got in the way, so a lost, late or second answer is not the bot's fault.
    pub(super) excused: bool,
}

impl Record {
    pub(super) fn callback(&self) -> String {
        format!("/{}/callback", self.token)
    }

    pub(super) fn is_awaited(&self, deadline: Duration) -> bool {
        self.answer.is_none() && !self.excused && self.created.elapsed() <= deadline
    }
}

/// An action that is on its way to the bot.
#[must_use = "wait for the answer, if only with `answered`"]
pub(crate) struct Interaction {
    pub(super) shared: Arc<Shared>,
    pub(super) id: Id,
}

impl Interaction {
    pub(super) fn record(&self) -> Record {
        self.shared.read().interactions[&self.id].clone()
    }

    #[track_caller]
    fn answer(&self) -> (u64, Value) {
        let deadline = self.shared.read().settings.deadline;
        match self.shared.watch(deadline, |world| world.interactions[&self.id].answer.clone()) {
            Some(answer) => answer,
            None => panic!("no answer in time to {}", self.record().summary),
        }
    }

    /// Waits for the first answer, whatever it is.
    #[track_caller]
    pub(crate) fn answered(&self) {
        self.answer();
    }

    /// For a test in which the answer may never come.
    pub(crate) fn is_answered_within(&self, limit: Duration) -> bool {
        self.shared
            .watch(limit, |world| world.interactions[&self.id].answer.as_ref().map(drop))
            .is_some()
    }

    /// The first new message that answers it, if one comes so soon.
    pub(crate) fn reply_within(&self, limit: Duration) -> Option<Message> {
        self.shared.watch(limit, |world| {
            let mut sent = world.interactions[&self.id].sent.iter().map(|id| &world.messages[id]);
            sent.find(|message| !message.loading).cloned()
        })
    }

    /// How long the first answer took.
    #[track_caller]
    #[allow(dead_code, reason = "only the benchmarks look at times")]
    pub(crate) fn latency(&self) -> Duration {
        self.answered();
        self.record().latency
    }

    /// The first new message that answers it.
    #[track_caller]
    pub(crate) fn reply(&self) -> Message {
        self.answered();
        self.shared.wait(&format!("a message in answer to {}", self.record().summary), |world| {
            let mut sent = world.interactions[&self.id].sent.iter().map(|id| &world.messages[id]);
            sent.find(|message| !message.loading).cloned()
        })
    }

    /// The reply, which nobody else may see.
    #[track_caller]
    pub(crate) fn private_reply(&self) -> Message {
        let reply = self.reply();
        assert!(reply.is_private(), "everyone sees {reply:?}");
        reply
    }

    /// The reply, which is private and offers nothing but words.
    #[track_caller]
    pub(crate) fn refusal(&self) -> Message {
        let reply = self.private_reply();
        assert!(
            reply.buttons().is_empty() && reply.attachments.is_empty(),
            "this is no refusal: {reply:?}"
        );
        reply
    }

    /// What autocomplete suggests: each choice's name and value.
    #[track_caller]
    pub(crate) fn choices(&self) -> Vec<(String, String)> {
        let (kind, data) = self.answer();
        assert_eq!(kind, CHOICES);
        let value = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        list(&data["choices"])
            .iter()
            .map(|choice| (text(&choice["name"]).to_owned(), value(&choice["value"])))
            .collect()
    }

    /// The values that autocomplete suggests.
    #[track_caller]
    pub(crate) fn suggestions(&self) -> Vec<String> {
        self.choices().into_iter().map(|(_, value)| value).collect()
    }

    #[track_caller]
    pub(super) fn form(&self) -> Value {
        let (kind, data) = self.answer();
        assert_eq!(kind, FORM, "no form was opened");
        data
    }

    /// Sends the very same event again, as a gateway may.
    pub(crate) fn redeliver(&self) {
        self.shared.change(|world| {
            world.interactions.entry(self.id).and_modify(|record| record.excused = true);
            world.deliver(self.id);
        });
    }

    /// The secret that must stay out of logs.
    pub(crate) fn token(&self) -> String {
        self.record().token
    }
}
