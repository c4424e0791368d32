//! The routes of Discord's API that the bot uses.

use std::time::Duration;

use reqwest::Method;
use serde_json::{Value, json};
use tokio::time::Instant;

use super::{HttpRequest, Rest, RestError};
use crate::discord::commands::Commands;
use crate::discord::content::{Content, File, clip};
use crate::game::{ChannelId, GuildId, InteractionId, MessageId, UserId};
use crate::store::Token;

const LONGEST_NAME: usize = 100;
const EPHEMERAL: u64 = 1 << 6;
/// Edits hold their game's lock, so they give up soon and are sent afresh with the newest state.
pub(crate) const EDIT_PATIENCE: Duration = Duration::from_secs(2);
pub(crate) const PATIENCE: Duration = Duration::from_secs(10);

impl<'a> HttpRequest<'a> {
    pub(super) fn as_bot(method: Method, path: String, bucket: String, patience: Duration) -> Self {
        let deadline = Instant::now() + patience;
        Self {
            method,
            path,
            bucket,
            uses_bot_token: true,
            body: None,
            file: None,
            repeatable: true,
            deadline,
        }
    }

    fn by_token(method: Method, path: String, secret: &str, patience: Duration) -> Self {
        Self { uses_bot_token: false, ..Self::as_bot(method, path, secret.to_owned(), patience) }
    }

    fn in_channel(
        method: Method,
        channel: ChannelId,
        rest_of_path: &str,
        patience: Duration,
    ) -> Self {
        let bucket = format!("{method} {channel}");
        Self::as_bot(method, format!("/channels/{channel}{rest_of_path}"), bucket, patience)
    }

    fn with(self, body: Value, file: Option<&'a File>) -> Self {
        Self { body: Some(body), file, ..self }
    }
}

impl Content {
    pub(crate) fn json_for(&self, commands: &Commands, private: bool) -> Value {
        let mut json = self.json(commands);
        if private {
            json["flags"] = EPHEMERAL.into();
        }
        json
    }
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
            message: message["id"].as_str().and_then(|id| id.parse().ok()).map(MessageId),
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

fn message_path(application: u64, token: &Token, message: Option<MessageId>) -> String {
    let target =
        message.filter(|_| !token.is_original).map_or("@original".to_owned(), |id| id.to_string());
    format!("/webhooks/{application}/{}/messages/{target}", token.secret)
}

impl Rest {
    /// Asking for the server itself would be an error where the bot is absent.
    pub(crate) async fn membership(&self, guild: GuildId) -> Result<Membership, RestError> {
        let path = format!("/users/@me/guilds?after={}&limit=1", guild.0.saturating_sub(1));
        let listed = self
            .send(HttpRequest::as_bot(Method::GET, path, "guilds".to_owned(), EDIT_PATIENCE))
            .await?;
        let id = guild.to_string();
        let found = listed.as_array().into_iter().flatten().find(|server| server["id"] == id);
        Ok(match found.map(|server| server["features"].as_array()) {
            None => Membership::Absent,
            Some(Some(features)) if features.contains(&"COMMUNITY".into()) => Membership::Community,
            Some(_) => Membership::Ordinary,
        })
    }
    pub(crate) async fn get(&self, path: &str) -> Result<Value, RestError> {
        self.send(HttpRequest::as_bot(Method::GET, path.to_owned(), path.to_owned(), PATIENCE))
            .await
    }

    pub(crate) async fn register(
        &self,
        application: u64,
        commands: Value,
    ) -> Result<Value, RestError> {
        let path = format!("/applications/{application}/commands");
        self.send(
            HttpRequest::as_bot(Method::PUT, path.clone(), path, PATIENCE).with(commands, None),
        )
        .await
    }

    /// An interaction's first answer. Its id serves as a nonce: Discord takes no second one.
    pub(crate) async fn callback(
        &self,
        (id, secret): (InteractionId, &str),
        (kind, data): (u8, Option<Value>),
        file: Option<&File>,
        deadline: Instant,
    ) -> Result<Receipt, RestError> {
        const NEW_MESSAGE: u8 = 4;
        let query = if kind == NEW_MESSAGE { "?with_response=true" } else { "" };
        let path = format!("/interactions/{id}/{secret}/callback{query}");
        let body =
            data.map_or(json!({ "type": kind }), |data| json!({ "type": kind, "data": data }));
        let request =
            HttpRequest { deadline, ..HttpRequest::by_token(Method::POST, path, secret, PATIENCE) };
        Ok(Receipt::from(&self.send(request.with(body, file)).await?["resource"]["message"]))
    }

    pub(crate) async fn original(
        &self,
        application: u64,
        secret: &str,
    ) -> Result<Receipt, RestError> {
        let path = format!("/webhooks/{application}/{secret}/messages/@original");
        Ok(Receipt::from(
            &self.send(HttpRequest::by_token(Method::GET, path, secret, EDIT_PATIENCE)).await?,
        ))
    }

    pub(crate) async fn follow_up(
        &self,
        application: u64,
        secret: &str,
        content: &Content,
        private: bool,
    ) -> Result<Receipt, RestError> {
        let path = format!("/webhooks/{application}/{secret}");
        let request = HttpRequest {
            repeatable: false,
            ..HttpRequest::by_token(Method::POST, path, secret, PATIENCE)
        };
        Ok(Receipt::from(
            &self
                .send(request.with(content.json_for(&self.commands, private), content.file()))
                .await?,
        ))
    }

    pub(crate) async fn edit_by_token(
        &self,
        application: u64,
        token: &Token,
        message: Option<MessageId>,
        content: &Content,
    ) -> Result<Receipt, RestError> {
        let path = message_path(application, token, message);
        let request = HttpRequest::by_token(Method::PATCH, path, &token.secret, EDIT_PATIENCE);
        Ok(Receipt::from(
            &self.send(request.with(content.json(&self.commands), content.file())).await?,
        ))
    }

    pub(crate) async fn delete_by_token(
        &self,
        application: u64,
        token: &Token,
        message: Option<MessageId>,
    ) -> Result<(), RestError> {
        let path = message_path(application, token, message);
        self.send(HttpRequest::by_token(Method::DELETE, path, &token.secret, EDIT_PATIENCE))
            .await
            .map(drop)
    }

    pub(crate) async fn edit(
        &self,
        channel: ChannelId,
        message: MessageId,
        content: &Content,
        patience: Duration,
    ) -> Result<Receipt, RestError> {
        let request = HttpRequest::in_channel(
            Method::PATCH,
            channel,
            &format!("/messages/{message}"),
            patience,
        );
        Ok(Receipt::from(
            &self.send(request.with(content.json(&self.commands), content.file())).await?,
        ))
    }

    /// Discord drops a second message with the same `nonce`, which makes a resend safe.
    pub(crate) async fn post(
        &self,
        channel: ChannelId,
        content: &Content,
        nonce: u64,
        patience: Duration,
    ) -> Result<Receipt, RestError> {
        let mut body = content.json(&self.commands);
        body["nonce"] = format!("{nonce:x}").into();
        body["enforce_nonce"] = true.into();
        let request = HttpRequest::in_channel(Method::POST, channel, "/messages", patience);
        Ok(Receipt::from(&self.send(request.with(body, content.file())).await?))
    }

    pub(crate) async fn delete(
        &self,
        channel: ChannelId,
        message: MessageId,
        patience: Duration,
    ) -> Result<(), RestError> {
        self.send(HttpRequest::in_channel(
            Method::DELETE,
            channel,
            &format!("/messages/{message}"),
            patience,
        ))
        .await
        .map(drop)
    }

    pub(crate) async fn open_dm(&self, user: UserId) -> Result<ChannelId, RestError> {
        let path = "/users/@me/channels".to_owned();
        let request = HttpRequest::as_bot(Method::POST, path.clone(), path, EDIT_PATIENCE);
        let channel =
            self.send(request.with(json!({ "recipient_id": user.to_string() }), None)).await?;
        let id = channel["id"].as_str().and_then(|id| id.parse().ok());
        id.map(ChannelId).ok_or_else(|| RestError::NoAnswer("the channel has no id".to_owned()))
    }

    /// A message has at most one thread, which shares its id, so asking twice is safe.
    pub(crate) async fn open_thread(
        &self,
        channel: ChannelId,
        message: MessageId,
        name: &str,
        listed_for_minutes: u32,
        patience: Duration,
    ) -> Result<ChannelId, RestError> {
        const ALREADY_OPEN: u64 = 160_004;
        let body = json!({ "name": clip(name, LONGEST_NAME), "auto_archive_duration": listed_for_minutes });
        let path = format!("/messages/{message}/threads");
        let request = HttpRequest {
            bucket: format!("threads {channel}"),
            ..HttpRequest::in_channel(Method::POST, channel, &path, patience)
        };
        match self.send(request.with(body, None)).await {
            Ok(_) | Err(RestError::Api { code: ALREADY_OPEN, .. }) => Ok(ChannelId(message.0)),
            Err(error) => Err(error),
        }
    }

    /// An archived thread takes no change unless it is reopened too.
    pub(crate) async fn rename_thread(
        &self,
        thread: ChannelId,
        name: &str,
    ) -> Result<(), RestError> {
        let body = json!({ "name": clip(name, LONGEST_NAME), "archived": false });
        let request = HttpRequest {
            bucket: format!("name {thread}"),
            ..HttpRequest::in_channel(Method::PATCH, thread, "", EDIT_PATIENCE)
        };
        self.send(request.with(body, None)).await.map(drop)
    }

    pub(crate) async fn reopen_thread(&self, thread: ChannelId) -> Result<(), RestError> {
        let request = HttpRequest::in_channel(Method::PATCH, thread, "", EDIT_PATIENCE);
        self.send(request.with(json!({ "archived": false }), None)).await.map(drop)
    }

    pub(crate) async fn probe_channel(&self, channel: ChannelId) -> Result<(), RestError> {
        self.send(HttpRequest::in_channel(Method::GET, channel, "", EDIT_PATIENCE)).await.map(drop)
    }
}
