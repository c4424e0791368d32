//! The routes that take an interaction's token: the first answer, its edits, and follow-ups.

use serde_json::json;

use super::compose::Body;
use super::errors::{ApiError, require};
use super::interaction::{Kind, Record};
use super::limits;
use super::message::{Message, list};
use super::place::permission;
use super::rest::{Answer, parse_id};
use super::world::{Id, World};

const NEW_MESSAGE: u64 = 4;
const THINKING: u64 = 5;
const ACKNOWLEDGE: u64 = 6;
const UPDATE: u64 = 7;
pub(super) const CHOICES: u64 = 8;
pub(super) const FORM: u64 = 9;

impl World {
    pub(super) fn callback(
        &mut self,
        id: Id,
        token: &str,
        body: Body,
        with_response: bool,
    ) -> Answer {
        let record = self.interactions.get(&id).filter(|record| record.token == token);
        let record = record.ok_or(ApiError::UnknownInteraction)?.clone();
        if record.answer.is_some() {
            return Err(ApiError::AlreadyAnswered);
        }
        if record.created.elapsed() > self.settings.deadline {
            return Err(ApiError::UnknownInteraction);
        }
        let kind = body.json["type"].as_u64().unwrap_or_default();
        let data = Body { json: body.json["data"].clone(), uploads: body.uploads };
        let original = self.first_answer(&record, kind, &data)?;

        let stored = self.record_mut(id);
        stored.answer = Some((kind, data.json));
        stored.latency = stored.created.elapsed();
        stored.original = original;
        stored.sent.extend(original.filter(|_| matches!(kind, NEW_MESSAGE | THINKING)));

        let mut response = json!({
            "interaction": { "id": id.to_string(), "type": record.kind as u8 }, "resource": { "type": kind },
        });
        if let Some(message) = original.map(|original| &self.messages[&original]) {
            response["interaction"]["response_message_id"] = json!(message.id.to_string());
            response["interaction"]["response_message_loading"] = json!(message.loading);
            response["interaction"]["response_message_ephemeral"] = json!(message.is_private());
            if matches!(kind, NEW_MESSAGE | UPDATE) {
                response["resource"]["message"] = self.message_json(message.id);
            }
        }
        Ok(with_response.then_some(response))
    }

    /// Carries the answer out, and returns the message that `@original` means from now on.
    fn first_answer(
        &mut self,
        record: &Record,
        kind: u64,
        data: &Body,
    ) -> Result<Option<Id>, ApiError> {
        require(
            (kind == CHOICES) == (record.kind == Kind::Autocomplete),
            "choices answer autocomplete, and only that",
        )?;
        match (kind, record.source) {
            (NEW_MESSAGE, _) => {
                let blank = self.blank_answer(record, data);
                self.post(blank, data).map(Some)
            }
            (THINKING, _) => {
                let placeholder = Message { loading: true, ..self.blank_answer(record, data) };
                Ok(Some(self.messages.entry(placeholder.id).or_insert(placeholder).id))
            }
            (ACKNOWLEDGE, Some(source)) => Ok(Some(source)),
            (UPDATE, Some(source)) => {
                require(
                    data.json["attachments"].is_array()
                        || self.message(source)?.attachments.is_empty(),
                    "an update may drop the files that it does not list",
                )?;
                self.edit(source, data).map(|()| Some(source))
            }
            (CHOICES, _) => limits::choices(list(&data.json["choices"])).map(|()| None),
            (FORM, _) if record.kind != Kind::Form => limits::form(&data.json).map(|()| None),
            _ => {
                Err(ApiError::InvalidBody(format!("type {kind} cannot answer a {:?}", record.kind)))
            }
        }
    }

    fn blank_answer(&mut self, record: &Record, body: &Body) -> Message {
        let private = body.is_ephemeral() || self.places[&record.channel].forces_private_answers();
        Message::blank(self.next_id(), record.channel, private.then_some(record.person))
    }

    pub(super) fn webhook(
        &mut self,
        method: &str,
        token: &str,
        path: &[&str],
        body: &Body,
    ) -> Answer {
        let found = self
            .interactions
            .iter()
            .rfind(|(_, record)| record.token == token && record.answer.is_some());
        let (id, record) =
            found.map(|(id, record)| (*id, record.clone())).ok_or(ApiError::UnknownWebhook)?;
        if record.expired {
            return Err(ApiError::TokenExpired);
        }
        self.place(record.channel)?;
        if !body.uploads.is_empty()
            && self.app_permissions(record.channel) & permission::ATTACH_FILES == 0
        {
            return Err(ApiError::MissingPermissions);
        }
        let message = match (method, path) {
            ("POST", []) => return self.follow_up(id, &record, body),
            (_, ["messages", "@original"]) => record.original,
            (_, ["messages", message]) => Some(parse_id(message)?)
                .filter(|id| record.sent.contains(id) || record.original == Some(*id)),
            _ => return Err(ApiError::UnknownRoute),
        };
        self.on_message(method, message.ok_or(ApiError::UnknownMessage)?, body)
    }

    fn follow_up(&mut self, id: Id, record: &Record, body: &Body) -> Answer {
        // The first follow-up fills in a "thinking" placeholder, whose audience is already fixed.
        if let Some(placeholder) =
            record.original.filter(|original| self.messages[original].loading)
        {
            if body.is_ephemeral() && !self.messages[&placeholder].is_private() {
                self.violations
                    .push(format!("a private answer to {} went out in public", record.summary));
            }
            return self.on_message("PATCH", placeholder, body);
        }
        let follow_ups = record.sent.iter().filter(|sent| record.original != Some(**sent)).count();
        if follow_ups >= 5 && !self.place(record.channel)?.has_bot() {
            return Err(ApiError::TooManyFollowUps);
        }
        let blank = self.blank_answer(record, body);
        let message = self.post(blank, body)?;
        self.record_mut(id).sent.push(message);
        Ok(Some(self.message_json(message)))
    }

    fn record_mut(&mut self, id: Id) -> &mut Record {
        self.interactions.get_mut(&id).expect("interactions are never forgotten")
    }
}
