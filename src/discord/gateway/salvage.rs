//! A second reading of an interaction that serenity could not parse.
//!
//! serenity drops the whole event over any field that surprises it, such as an avatar's decoration.
//! So the event is rebuilt from the fields that the bot reads, with blanks for those that only
//! serenity insists on. Code that reads a further field must list it here.

use serde_json::{Map, Value, json};
use serenity::all::Interaction;

const STRING_OPTION: u64 = 3;
const INTEGER_OPTION: u64 = 4;

pub(super) fn interaction(raw: &Value) -> Option<Interaction> {
    let blanks = json!({
        "version": 1, "entitlements": [], "attachment_size_limit": 10 << 20, "locale": "en-US",
        "channel_id": raw["channel"]["id"],
    });
    let event = Part::new(raw, blanks)
        .keep(&["id", "application_id", "type", "token", "context", "guild_id", "channel_id"])
        .keep(&["locale", "guild_locale"])
        .with("app_permissions", permissions)
        .with("authorizing_integration_owners", |owners| only(owners, &["0", "1"]))
        .with("guild", |guild| only(guild, &["id", "locale", "features"]))
        .with("channel", channel)
        .with("user", user)
        .with("member", member)
        .with("message", message)
        .with("data", data);
    serde_json::from_value(event.built).ok()
}

/// An object that is being rebuilt from `raw`. A null counts as absent.
struct Part<'a> {
    raw: &'a Value,
    built: Value,
}

impl<'a> Part<'a> {
    fn new(raw: &'a Value, blanks: Value) -> Self {
        Self { raw, built: blanks }
    }

    fn keep(self, keys: &[&str]) -> Self {
        keys.iter().fold(self, |part, key| part.with(key, Value::clone))
    }

    fn with(mut self, key: &str, rebuild: impl Fn(&Value) -> Value) -> Self {
        if !self.raw[key].is_null() {
            self.built[key] = rebuild(&self.raw[key]);
        }
        self
    }

    /// For a list, or a map by id.
    fn with_each(self, key: &str, rebuild: fn(&Value) -> Value) -> Self {
        self.with(key, |all| match all {
            Value::Object(by_id) => {
                Map::from_iter(by_id.iter().map(|(id, item)| (id.clone(), rebuild(item)))).into()
            }
            list => list.as_array().into_iter().flatten().map(rebuild).collect(),
        })
    }
}

fn only(raw: &Value, keys: &[&str]) -> Value {
    Part::new(raw, json!({})).keep(keys).built
}

/// Discord's bit sets have no fixed width, and the bits that we read are among the first 64.
fn permissions(raw: &Value) -> Value {
    let wide = raw.as_str().and_then(|digits| digits.parse::<u128>().ok());
    wide.map_or_else(|| raw.clone(), |bits| (bits as u64).to_string().into())
}

fn channel(raw: &Value) -> Value {
    only(raw, &["id", "type", "parent_id"])
}

fn user(raw: &Value) -> Value {
    Part::new(raw, json!({ "username": "" })).keep(&["id", "username", "global_name", "bot"]).built
}

fn member(raw: &Value) -> Value {
    let blanks = json!({ "roles": [], "deaf": false, "mute": false, "flags": 0 });
    Part::new(raw, blanks).keep(&["nick"]).with("permissions", permissions).with("user", user).built
}

fn message(raw: &Value) -> Value {
    let blanks = json!({
        "type": 0, "content": "", "timestamp": "2015-01-01T00:00:00Z", "tts": false, "pinned": false,
        "mention_everyone": false, "mentions": [], "mention_roles": [], "embeds": [], "attachments": [],
    });
    Part::new(raw, blanks)
        .keep(&["id", "channel_id", "content", "flags"])
        .with("author", user)
        .with("components", components)
        .with_each("attachments", attachment)
        .built
}

fn attachment(raw: &Value) -> Value {
    let blanks = json!({ "size": 0, "url": "", "proxy_url": "" });
    Part::new(raw, blanks).keep(&["id", "filename", "description"]).built
}

/// Rows, buttons, selects and text boxes: the kinds that the bot sends.
fn components(raw: &Value) -> Value {
    let rebuild = |component| {
        Part::new(component, json!({}))
            .keep(&["type", "custom_id", "style", "label", "url", "disabled", "value"])
            .with_each("options", |choice| only(choice, &["label", "value"]))
            .with("components", components)
            .built
    };
    let all = raw.as_array().into_iter().flatten();
    all.filter(|component| matches!(component["type"].as_u64(), Some(1..=4))).map(rebuild).collect()
}

fn data(raw: &Value) -> Value {
    let resolved = |raw: &Value| {
        Part::new(raw, json!({})).with_each("users", user).with_each("members", member).built
    };
    Part::new(raw, json!({}))
        .keep(&["id", "name", "type", "custom_id", "component_type", "values"])
        .with("components", components)
        .with("resolved", resolved)
        .with_each("options", option)
        .built
}

/// While a command is being typed, an integer option may hold any text.
fn option(raw: &Value) -> Value {
    let kept = Part::new(raw, json!({ "options": [] })).keep(&["name", "type", "value", "focused"]);
    let mut option = kept.with_each("options", option).built;
    if raw["type"] == INTEGER_OPTION && raw["value"].is_string() {
        option["type"] = STRING_OPTION.into();
    }
    option
}
