//! The routes that take the bot token and act in a channel.

use serde_json::Value;

use super::compose::Body;
use super::errors::{ApiError, require};
use super::message::{Message, id, text};
use super::place::{Channel, Kind, permission};
use super::rest::{Answer, parse_id};
use super::world::{Id, World};

impl World {
    pub(super) fn open_dm(&mut self, json: &Value) -> Answer {
        let person = id(&json["recipient_id"]).filter(|person| self.people.contains_key(person));
        let channel =
            self.dm(person.ok_or_else(|| ApiError::InvalidBody("no such recipient".to_owned()))?);
        Ok(Some(self.channel_json(channel)))
    }

    pub(super) fn in_channel(
        &mut self,
        method: &str,
        channel: Channel,
        path: &[&str],
        body: &Body,
    ) -> Answer {
        self.bot_may(channel, if body.uploads.is_empty() { 0 } else { permission::ATTACH_FILES })?;
        match (method, path) {
            ("GET", []) => Ok(Some(self.channel_json(channel))),
            ("PATCH", []) => {
                require(
                    matches!(self.place(channel)?.kind, Kind::Thread { .. }),
                    "only a thread is the bot's to change",
                )?;
                self.place_mut(channel).archived &= body.json["archived"] != false;
                Ok(Some(self.channel_json(channel)))
            }
            ("POST", ["messages"]) => self.send(channel, body),
            (_, ["messages", message]) => {
                self.on_message(method, self.public_message(channel, message)?, body)
            }
            ("POST", ["threads"]) => self.open_thread(channel, body.json["type"] != 11, None, body),
            ("POST", ["messages", message, "threads"]) => {
                let id = Channel(self.public_message(channel, message)?);
                if self.places.contains_key(&id) {
                    return Err(ApiError::ThreadExists);
                }
                self.open_thread(channel, false, Some(id), body)
            }
            _ => Err(ApiError::UnknownRoute),
        }
    }

    /// Reads, edits or deletes a message that the caller may reach.
    pub(super) fn on_message(&mut self, method: &str, message: Id, body: &Body) -> Answer {
        match method {
            "GET" => _ = self.message(message)?,
            "PATCH" => self.edit(message, body)?,
            "DELETE" => return self.delete(message).map(|()| None),
            _ => return Err(ApiError::UnknownRoute),
        }
        Ok(Some(self.message_json(message)))
    }

    /// To the bot token, an ephemeral message does not exist.
    fn public_message(&self, channel: Channel, id: &str) -> Result<Id, ApiError> {
        let message = self.message(parse_id(id)?)?;
        if message.channel == channel && !message.is_private() {
            Ok(message.id)
        } else {
            Err(ApiError::UnknownMessage)
        }
    }

    fn send(&mut self, channel: Channel, body: &Body) -> Answer {
        let in_thread = matches!(self.place(channel)?.kind, Kind::Thread { .. });
        self.bot_may(
            channel,
            if in_thread { permission::SEND_IN_THREADS } else { permission::SEND_MESSAGES },
        )?;
        require(!body.is_ephemeral(), "only an interaction's answer can be ephemeral")?;
        require(text(&body.json["nonce"]).len() <= 25, "a nonce has at most 25 characters")?;
        let nonce = body.json.get("nonce").cloned();
        let enforced = nonce.is_some() && body.json["enforce_nonce"] == true;
        let earlier = self
            .messages_in(channel)
            .find(|message| enforced && message.nonce == nonce)
            .map(|sent| sent.id);
        let message = match earlier {
            Some(message) => message,
            None => {
                let blank = Message { nonce, ..Message::blank(self.next_id(), channel, None) };
                self.post(blank, body)?
            }
        };
        Ok(Some(self.message_json(message)))
    }

    /// A thread that is opened on a message takes that message's `id`.
    fn open_thread(
        &mut self,
        parent: Channel,
        private: bool,
        id: Option<Channel>,
        body: &Body,
    ) -> Answer {
        self.bot_may(parent, permission::CREATE_THREADS)?;
        require(
            (1..=100).contains(&text(&body.json["name"]).chars().count()),
            "a thread's name has 1 to 100 characters",
        )?;
        let fresh = self.add_thread(parent, private)?;
        let (thread, place) = (id.unwrap_or(fresh), self.places.remove(&fresh).unwrap());
        self.places.insert(thread, place);
        Ok(Some(self.channel_json(thread)))
    }
}
