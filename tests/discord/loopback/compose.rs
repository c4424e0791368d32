//! How a request's body makes or changes a message: fields, attachments and pings.

use serde_json::Value;

use super::errors::{ApiError, require};
use super::limits;
use super::message::{Attachment, Message, id, list, text};
use super::world::{Id, World};

pub(super) const EPHEMERAL: u64 = 1 << 6;

/// The part `files[index]` of a multipart request.
pub(super) struct Upload {
    pub(super) index: Id,
    pub(super) filename: String,
    pub(super) bytes: Vec<u8>,
}

#[derive(Default)]
pub(super) struct Body {
    pub(super) json: Value,
    pub(super) uploads: Vec<Upload>,
}

impl Body {
    pub(super) fn is_ephemeral(&self) -> bool {
        self.json["flags"].as_u64().is_some_and(|flags| flags & EPHEMERAL != 0)
    }

    /// Whether mentions of this kind take effect. All do where `allowed_mentions` is left out.
    fn parses(&self, kind: &str) -> bool {
        let allowed = &self.json["allowed_mentions"];
        allowed.is_null() || list(&allowed["parse"]).iter().any(|parsed| parsed == kind)
    }

    fn may_ping(&self, person: Id) -> bool {
        self.parses("users")
            || list(&self.json["allowed_mentions"]["users"])
                .iter()
                .any(|user| id(user) == Some(person))
    }

    fn pings_a_crowd(&self, content: &str) -> bool {
        let roles =
            self.parses("roles") || !list(&self.json["allowed_mentions"]["roles"]).is_empty();
        (roles && content.contains("<@&"))
            || (self.parses("everyone")
                && (content.contains("@everyone") || content.contains("@here")))
    }
}

impl World {
    /// Sends a new message, which notifies those it may.
    pub(super) fn post(&mut self, blank: Message, body: &Body) -> Result<Id, ApiError> {
        let mut message = self.composed(blank, body)?;
        let mentioned = |person: &Id| message.content.contains(&format!("<@{person}>"));
        let can_read = |person: &Id| message.reader.is_none_or(|reader| reader == *person);
        message.pinged = self
            .people
            .keys()
            .copied()
            .filter(|p| mentioned(p) && can_read(p) && body.may_ping(*p))
            .collect();
        let id = message.id;
        self.place_mut(message.channel).archived = false;
        self.messages.insert(id, message);
        Ok(id)
    }

    pub(super) fn edit(&mut self, id: Id, body: &Body) -> Result<(), ApiError> {
        let before = self.message(id)?.clone();
        if self.place(before.channel)?.archived {
            return Err(ApiError::ThreadArchived);
        }
        let after = self.composed(before, body)?;
        self.messages.insert(id, after);
        Ok(())
    }

    pub(super) fn delete(&mut self, id: Id) -> Result<(), ApiError> {
        self.message(id)?;
        self.messages.entry(id).and_modify(|message| message.deleted = true);
        Ok(())
    }

    pub(super) fn message(&self, id: Id) -> Result<&Message, ApiError> {
        let message = self
            .messages
            .get(&id)
            .filter(|message| !message.deleted)
            .ok_or(ApiError::UnknownMessage)?;
        self.place(message.channel)?;
        Ok(message)
    }

    /// A field that the body leaves out stays as it was.
    fn composed(&mut self, mut message: Message, body: &Body) -> Result<Message, ApiError> {
        if let Some(content) = body.json.get("content") {
            text(content).clone_into(&mut message.content);
        }
        if let Some(embeds) = body.json.get("embeds") {
            message.embeds = list(embeds).to_vec();
        }
        if let Some(rows) = body.json.get("components") {
            message.rows = list(rows).to_vec();
        }
        message.attachments = self.attachments(message.attachments, body)?;
        message.loading = false;
        limits::message(&message)?;
        let is_suppressed = |person: &&Id| {
            message.content.contains(&format!("<@{person}>")) && !body.may_ping(**person)
        };
        if self.people.keys().find(is_suppressed).is_some() {
            self.violations
                .push(format!("a suppressed mention may show as a bare id in {message:?}"));
        }
        if body.pings_a_crowd(&message.content) {
            self.violations.push(format!("a crowd is pinged by {message:?}"));
        }
        Ok(message)
    }

    /// `attachments` lists all that remain. Without it, uploads join the old files.
    fn attachments(
        &mut self,
        mut files: Vec<Attachment>,
        body: &Body,
    ) -> Result<Vec<Attachment>, ApiError> {
        let Some(listed) = body.json["attachments"].as_array() else {
            if !files.is_empty() && !body.uploads.is_empty() {
                self.violations.push("an edit piled a new file on the old ones".to_owned());
            }
            files.extend(body.uploads.iter().map(|upload| self.store(upload, &Value::Null)));
            return Ok(files);
        };
        let is_listed =
            |upload: &Upload| listed.iter().any(|entry| id(&entry["id"]) == Some(upload.index));
        require(body.uploads.iter().all(is_listed), "an upload is missing from `attachments`")?;
        let resolve = |entry: &Value| {
            let wanted = id(&entry["id"]);
            let upload = body.uploads.iter().find(|upload| Some(upload.index) == wanted);
            let kept = || files.iter().find(|file| Some(file.id) == wanted).cloned();
            let file = upload.map(|upload| self.store(upload, entry)).or_else(kept);
            file.ok_or_else(|| ApiError::InvalidBody(format!("no such attachment: {entry}")))
        };
        listed.iter().map(resolve).collect()
    }

    fn store(&mut self, upload: &Upload, entry: &Value) -> Attachment {
        Attachment {
            id: self.next_id(),
            filename: entry["filename"].as_str().unwrap_or(&upload.filename).to_owned(),
            description: text(&entry["description"]).to_owned(),
            bytes: upload.bytes.clone(),
        }
    }
}
