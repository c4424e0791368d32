//! The routes of Discord's API that the bot uses.

use std::time::Duration;

use reqwest::Method;
use serde_json::{Value, json};
use tokio::time::Instant;

use super::{HttpRequest, Rest, RestError, RestResult};
use crate::discord::content::{Content, File, clip};
use crate::game::{ChannelId, GuildId, InteractionId, MessageId, UserId};
use crate::store::Token;

const LONGEST_NAME: usize = 100;
const EPHEMERAL: u64 = 1 << 6;
/// Edits hold their game's lock, so they give up soon and are sent afresh with the newest state.
pub(crate) const EDIT_PATIENCE: Duration = Duration::from_secs(2);
pub(crate) const PATIENCE: Duration = Duration::from_secs(10);

impl<'a> HttpRequest<'a> {
    /// In a bucket of the path's own.
    pub(super) fn as_bot(method: Method, path: &str, patience: Duration) -> Self {
        Self {
            method,
            path: path.to_owned(),
            bucket: path.to_owned(),
            uses_bot_token: true,
            body: None,
            file: None,
            repeatable: true,
            deadline: Instant::now() + patience,
        }
    }

    fn by_token(method: Method, path: &str, token: &Token, patience: Duration) -> Self {
        let bucket = token.secret.clone();
        Self { uses_bot_token: false, bucket, ..Self::as_bot(method, path, patience) }
    }

    /// `path` goes on from the channel's own.
    fn in_channel(method: Method, channel: ChannelId, path: &str, patience: Duration) -> Self {
        let bucket = format!("{method} {channel}");
        Self { bucket, ..Self::as_bot(method, &format!("/channels/{channel}{path}"), patience) }
    }

    fn with(self, body: Value, file: Option<&'a File>) -> Self {
        Self { body: Some(body), file, ..self }
    }
}

/// Discord writes ids and sets of permissions as text.
pub(crate) fn number(text: &Value) -> Option<u64> {
    text.as_str()?.parse().ok()
}

/// A message that Discord has taken.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Receipt {
    /// Unknown when only a retry learned that the first attempt had arrived.
    pub(crate) message: Option<MessageId>,
    pub(crate) is_private: bool,
}

impl From<&Value> for Receipt {
    fn from(message: &Value) -> Self {
        Self {
            message: number(&message["id"]).map(MessageId),
            is_private: message["flags"].as_u64().is_some_and(|flags| flags & EPHEMERAL != 0),
        }
    }
}

/// How the bot stands in a server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Membership {
    Absent,
    Ordinary,
    /// Only such a server has a language of its own choosing.
    Community,
}

impl Rest {
    /// Asking for the server itself would be an error where the bot is absent.
    pub(crate) async fn membership(&self, guild: GuildId) -> RestResult<Membership> {
        let path = format!("/users/@me/guilds?after={}&limit=1", guild.0.saturating_sub(1));
        let request = HttpRequest::as_bot(Method::GET, &path, EDIT_PATIENCE);
        let listed = self.send(HttpRequest { bucket: "guilds".to_owned(), ..request }).await?;
        let id = guild.to_string();
        let found = listed.as_array().into_iter().flatten().find(|server| server["id"] == id);
        Ok(match found.map(|server| server["features"].as_array()) {
            None => Membership::Absent,
            Some(Some(features)) if features.contains(&"COMMUNITY".into()) => Membership::Community,
            Some(_) => Membership::Ordinary,
        })
    }

    pub(crate) async fn get(&self, path: &str) -> RestResult<Value> {
        self.send(HttpRequest::as_bot(Method::GET, path, PATIENCE)).await
    }

    pub(crate) async fn register(&self, commands: Value) -> RestResult<Value> {
        let path = format!("/applications/{}/commands", self.application);
        self.send(HttpRequest::as_bot(Method::PUT, &path, PATIENCE).with(commands, None)).await
    }

    /// An interaction's first answer. Its id serves as a nonce: Discord takes no second one.
    pub(crate) async fn callback(
        &self,
        (id, token): (InteractionId, &Token),
        (kind, data): (u8, Option<Value>),
        file: Option<&File>,
        deadline: Instant,
    ) -> RestResult<Receipt> {
        const NEW_MESSAGE: u8 = 4;
        let query = if kind == NEW_MESSAGE { "?with_response=true" } else { "" };
        let path = format!("/interactions/{id}/{}/callback{query}", token.secret);
        let body =
            data.map_or(json!({ "type": kind }), |data| json!({ "type": kind, "data": data }));
        let request = HttpRequest::by_token(Method::POST, &path, token, PATIENCE).with(body, file);
        let answer = self.send(HttpRequest { deadline, ..request }).await?;
        Ok(Receipt::from(&answer["resource"]["message"]))
    }

    /// A new message, as an answer or a follow-up.
    pub(crate) fn answer_json(&self, content: &Content, private: bool) -> Value {
        let mut json = content.json(&self.commands);
        if private {
            json["flags"] = EPHEMERAL.into();
        }
        json
    }

    /// For a request that Discord answers with a message.
    async fn receipt(&self, request: HttpRequest<'_>) -> RestResult<Receipt> {
        Ok(Receipt::from(&self.send(request).await?))
    }

    /// A request about the token's original message, or about one of its follow-ups.
    fn on_message(&self, method: Method, token: &Token, id: Option<MessageId>) -> HttpRequest<'_> {
        let follow_up = id.filter(|_| !token.is_original);
        let target = follow_up.map_or("@original".to_owned(), |id| id.to_string());
        let path = format!("/webhooks/{}/{}/messages/{target}", self.application, token.secret);
        HttpRequest::by_token(method, &path, token, EDIT_PATIENCE)
    }

    pub(crate) async fn original(&self, token: &Token) -> RestResult<Receipt> {
        self.receipt(self.on_message(Method::GET, token, None)).await
    }

    pub(crate) async fn follow_up(
        &self,
        token: &Token,
        content: &Content,
        private: bool,
    ) -> RestResult<Receipt> {
        let path = format!("/webhooks/{}/{}", self.application, token.secret);
        let request = HttpRequest::by_token(Method::POST, &path, token, PATIENCE)
            .with(self.answer_json(content, private), content.file());
        self.receipt(HttpRequest { repeatable: false, ..request }).await
    }

    pub(crate) async fn edit_by_token(
        &self,
        token: &Token,
        message: Option<MessageId>,
        content: &Content,
    ) -> RestResult<Receipt> {
        let request = self.on_message(Method::PATCH, token, message);
        self.receipt(request.with(content.json(&self.commands), content.file())).await
    }

    pub(crate) async fn delete_by_token(&self, token: &Token, id: Option<MessageId>) -> RestResult {
        self.send(self.on_message(Method::DELETE, token, id)).await.map(drop)
    }

    pub(crate) async fn edit(
        &self,
        channel: ChannelId,
        message: MessageId,
        content: &Content,
        patience: Duration,
    ) -> RestResult<Receipt> {
        let path = format!("/messages/{message}");
        let request = HttpRequest::in_channel(Method::PATCH, channel, &path, patience);
        self.receipt(request.with(content.json(&self.commands), content.file())).await
    }

    /// Discord drops a second message with the same `nonce`, which makes a resend safe.
    pub(crate) async fn post(
        &self,
        channel: ChannelId,
        content: &Content,
        nonce: u64,
        patience: Duration,
    ) -> RestResult<Receipt> {
        let mut body = content.json(&self.commands);
        body["nonce"] = format!("{nonce:x}").into();
        body["enforce_nonce"] = true.into();
        let request = HttpRequest::in_channel(Method::POST, channel, "/messages", patience);
        self.receipt(request.with(body, content.file())).await
    }

    pub(crate) async fn delete(
        &self,
        channel: ChannelId,
        message: MessageId,
        patience: Duration,
    ) -> RestResult {
        let path = format!("/messages/{message}");
        self.send(HttpRequest::in_channel(Method::DELETE, channel, &path, patience)).await.map(drop)
    }

    pub(crate) async fn open_dm(&self, user: UserId) -> RestResult<ChannelId> {
        let body = json!({ "recipient_id": user.to_string() });
        let request = HttpRequest::as_bot(Method::POST, "/users/@me/channels", EDIT_PATIENCE);
        let channel = number(&self.send(request.with(body, None)).await?["id"]).map(ChannelId);
        channel.ok_or_else(|| RestError::NoAnswer("the channel has no id".to_owned()))
    }

    /// A message has at most one thread, which shares its id, so asking twice is safe.
    pub(crate) async fn open_thread(
        &self,
        channel: ChannelId,
        message: MessageId,
        name: &str,
        listed_for_minutes: u32,
        patience: Duration,
    ) -> RestResult<ChannelId> {
        const ALREADY_OPEN: u64 = 160_004;
        let body = json!({ "name": clip(name, LONGEST_NAME), "auto_archive_duration": listed_for_minutes });
        let path = format!("/messages/{message}/threads");
        let request = HttpRequest::in_channel(Method::POST, channel, &path, patience);
        let bucket = format!("threads {channel}");
        match self.send(HttpRequest { bucket, ..request.with(body, None) }).await {
            Ok(_) | Err(RestError::Api { code: ALREADY_OPEN, .. }) => Ok(ChannelId(message.0)),
            Err(error) => Err(error),
        }
    }

    /// An archived thread takes no change unless it is reopened too.
    pub(crate) async fn rename_thread(&self, thread: ChannelId, name: &str) -> RestResult {
        let body = json!({ "name": clip(name, LONGEST_NAME), "archived": false });
        let request = HttpRequest::in_channel(Method::PATCH, thread, "", EDIT_PATIENCE);
        let bucket = format!("name {thread}");
        self.send(HttpRequest { bucket, ..request.with(body, None) }).await.map(drop)
    }

    pub(crate) async fn reopen_thread(&self, thread: ChannelId) -> RestResult {
        let request = HttpRequest::in_channel(Method::PATCH, thread, "", EDIT_PATIENCE);
        self.send(request.with(json!({ "archived": false }), None)).await.map(drop)
    }

    pub(crate) async fn probe_channel(&self, channel: ChannelId) -> RestResult {
        self.send(HttpRequest::in_channel(Method::GET, channel, "", EDIT_PATIENCE)).await.map(drop)
    }
}
