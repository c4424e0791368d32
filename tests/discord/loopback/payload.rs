//! The JSON that Discord sends, with every field that serenity insists on.

use serde_json::{Value, json};

use super::compose::EPHEMERAL;
use super::interaction::Record;
use super::limits::UPLOAD_BYTES;
use super::message::Message;
use super::place::{Channel, Kind, permission};
use super::world::{BOT, Id, World};

const LONG_AGO: &str = "2020-01-01T00:00:00Z";

impl World {
    pub(super) fn user_json(&self, id: Id) -> Value {
        let person = &self.people[&id];
        json!({
            "id": id.to_string(), "username": person.name, "global_name": person.display_name,
            "discriminator": "0", "avatar": null, "bot": person.bot,
        })
    }

    pub(super) fn member_json(&self, id: Id) -> Value {
        let profile = &self.people[&id];
        let granted = permission::USUAL
            | if profile.admin { permission::MANAGE_SERVER } else { 0 }
            | if profile.organiser { permission::MANAGE_EVENTS } else { 0 };
        json!({
            "user": self.user_json(id), "roles": [], "joined_at": LONG_AGO, "flags": 0,
            "deaf": false, "mute": false, "permissions": granted.to_string(),
        })
    }

    /// The bot's servers. Its permissions in each are those of the first channel.
    pub(super) fn servers_json(&self) -> Value {
        let joined = self.servers.iter().filter(|server| server.has_member()).map(|server| {
            let first = self.places.values().find(|place| place.server() == Some(*server));
            let permissions = first.unwrap().permissions.to_string();
            json!({ "id": server.id.to_string(), "name": "server", "permissions": permissions,
                "features": Vec::from_iter(server.community.map(|_| "COMMUNITY")) })
        });
        joined.collect()
    }

    pub(super) fn application_json(&self) -> Value {
        let installs = [("0", self.settings.server_install), ("1", self.settings.user_install)];
        let installs = installs.into_iter().filter(|(_, on)| *on).map(|(key, _)| (key, json!({})));
        json!({
            "id": BOT.to_string(), "name": self.people[&BOT].name, "description": "", "icon": null, "flags": 0,
            "bot": self.user_json(BOT), "bot_public": true, "bot_require_code_grant": false, "verify_key": "",
            "integration_types_config": Value::from_iter(installs),
            "privacy_policy_url": self.settings.privacy_policy.then_some("https://example.org/privacy"),
        })
    }

    pub(super) fn channel_json(&self, channel: Channel) -> Value {
        let (id, place) = (channel.0.to_string(), &self.places[&channel]);
        match place.kind {
            Kind::Dm(person) => {
                json!({ "id": id, "type": 1, "recipients": [self.user_json(person)] })
            }
            Kind::Friends => json!({ "id": id, "type": 1 }),
            Kind::Text(server) => {
                json!({ "id": id, "type": 0, "guild_id": server.id.to_string(), "name": "channel" })
            }
            Kind::Thread { server, parent, private } => json!({
                "id": id, "type": if private { 12 } else { 11 }, "guild_id": server.id.to_string(), "name": "thread",
                "parent_id": parent.0.to_string(),
                "thread_metadata": { "archived": place.archived, "locked": false, "auto_archive_duration": 1440 },
            }),
        }
    }

    pub(super) fn message_json(&self, id: Id) -> Value {
        let message: &Message = &self.messages[&id];
        let files = message.attachments.iter().map(|file| {
            let url = format!("http://{}/attachments/{}", self.address, file.id);
            json!({
                "id": file.id.to_string(), "filename": file.filename, "description": file.description,
                "size": file.bytes.len(), "url": url, "proxy_url": url,
            })
        });
        json!({
            "id": id.to_string(), "type": 0, "channel_id": message.channel.0.to_string(), "author": self.user_json(BOT),
            "content": message.content, "embeds": message.embeds, "components": message.rows,
            "attachments": files.collect::<Vec<_>>(), "flags": if message.is_private() { EPHEMERAL } else { 0 },
            "timestamp": LONG_AGO, "edited_timestamp": null, "tts": false, "pinned": false,
            "mentions": [], "mention_roles": [], "mention_everyone": false,
        })
    }

    pub(super) fn interaction_json(&self, id: Id) -> Value {
        let record: &Record = &self.interactions[&id];
        let (place, person) = (&self.places[&record.channel], &self.people[&record.person]);
        let mut event = json!({
            "id": id.to_string(), "application_id": BOT.to_string(), "type": record.kind as u8, "version": 1,
            "token": record.token, "data": record.data, "locale": person.locale, "entitlements": [],
            "channel_id": record.channel.0.to_string(), "channel": self.channel_json(record.channel),
            "app_permissions": self.app_permissions(record.channel).to_string(),
            "attachment_size_limit": UPLOAD_BYTES, "authorizing_integration_owners": {},
        });
        if place.has_bot() {
            event["authorizing_integration_owners"]["0"] =
                json!(place.server().map_or(0, |server| server.id).to_string());
        }
        if person.installed_app {
            event["authorizing_integration_owners"]["1"] = json!(record.person.to_string());
        }
        if let Some(source) = record.source {
            event["message"] = self.message_json(source);
        }
        if let Some(server) = place.server() {
            event["context"] = json!(0);
            event["guild_id"] = json!(server.id.to_string());
            let locale = server.community.unwrap_or("en-US");
            let features = Vec::from_iter(server.community.map(|_| "COMMUNITY"));
            event["guild"] =
                json!({ "id": server.id.to_string(), "locale": locale, "features": features });
            event["guild_locale"] = json!(locale);
            event["member"] = self.member_json(record.person);
            if place.forces_private_answers() {
                let granted = permission::USUAL & !permission::USE_EXTERNAL_APPS;
                event["member"]["permissions"] = json!(granted.to_string());
            }
        } else {
            event["context"] = json!(place.context());
            event["user"] = self.user_json(record.person);
        }
        event
    }

    pub(super) fn ready_json(&self, session: Id, shard: u64) -> Value {
        let servers = self
            .servers
            .iter()
            .filter(|server| server.has_member() && self.shard_of(Some(**server)) == shard);
        let servers: Vec<_> = servers
            .map(|server| json!({ "id": server.id.to_string(), "unavailable": true }))
            .collect();
        json!({
            "v": 10, "user": self.user_json(BOT), "guilds": servers, "shard": [shard, self.settings.shards],
            "session_id": session.to_string(), "resume_gateway_url": format!("ws://{}/resume", self.address),
            "application": { "id": BOT.to_string(), "flags": 0 },
        })
    }

    pub(super) fn gateway_url(&self) -> String {
        self.other_gateway.clone().unwrap_or_else(|| format!("ws://{}/socket", self.address))
    }

    pub(super) fn gateway_json(&self) -> Value {
        json!({
            "url": self.gateway_url(), "shards": self.settings.shards,
            "session_start_limit": { "total": 1000, "remaining": self.settings.starts_remaining, "reset_after": 0, "max_concurrency": 1 },
        })
    }
}
