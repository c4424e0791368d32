//! The commands as Discord should hold them, given the application's settings in the Developer Portal.

use std::collections::BTreeSet;
use std::fmt;

use serde_json::Value;

use super::features;
use super::rest::{Fault, Rest, RestError, RestResult, persist};

const SLASH_COMMAND: u64 = 1;
/// Launches an Activity. Discord creates it, and refuses a list that leaves it out.
const ENTRY_POINT: u64 = 4;
const SERVER_INSTALL: u64 = 0;
const USER_INSTALL: u64 = 1;
/// The context that only a person's own installation reaches.
const OTHER_DMS: u64 = 2;

/// The ways to install the application that its Installation page has switched on.
#[derive(Clone, Copy)]
pub(crate) struct Installs {
    pub(crate) server: bool,
    pub(crate) user: bool,
}

impl Installs {
    pub(super) fn of(application: &Value) -> Self {
        let Some(config) = application["integration_types_config"].as_object() else {
            return Self { server: true, user: true };
        };
        let user = config.contains_key("1");
        Self { server: config.contains_key("0") || !user, user }
    }

    /// Discord refuses the whole list over one command that names an install which is off.
    fn commands(self) -> Result<Vec<Value>, serde_json::Error> {
        let described = poise::builtins::create_application_commands(&features::commands());
        let mut commands =
            described.iter().map(serde_json::to_value).collect::<Result<Vec<_>, _>>()?;
        for command in &mut commands {
            if command["type"].is_null() {
                command["type"] = SLASH_COMMAND.into();
            }
            if !self.server {
                remove(&mut command["integration_types"], SERVER_INSTALL);
            }
            if !self.user {
                remove(&mut command["integration_types"], USER_INSTALL);
                remove(&mut command["contexts"], OTHER_DMS);
            }
        }
        commands.retain(|command| {
            command["integration_types"].as_array().is_some_and(|all| !all.is_empty())
        });
        Ok(commands)
    }
}

fn remove(list: &mut Value, unwanted: u64) {
    if let Some(list) = list.as_array_mut() {
        list.retain(|item| *item != unwanted);
    }
}

/// A registration that trying again would not mend. Displays as a message for the host.
pub(crate) struct Unregistered {
    cause: String,
    remedy: &'static str,
    /// Discord is known to hold no command of ours, so nobody can start a game.
    pub(crate) has_no_commands: bool,
}

impl fmt::Display for Unregistered {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let effect = match self.has_no_commands {
            true => "Until then nobody can use /morris.",
            false => "Commands from an earlier start keep working.",
        };
        write!(f, "The commands are not registered: {}. {} {effect}", self.cause, self.remedy)
    }
}

fn remedy(error: &RestError) -> &'static str {
    match error {
        RestError::Api { code: 30034, .. } => {
            "Discord allows 200 new commands a day; restart the bot tomorrow."
        }
        RestError::Api { code: 50240, .. } => {
            "Restart the bot so that it reads the Entry Point command; a proxy must pass GET /applications/ID/commands."
        }
        _ if error.fault() == Fault::BadBotToken => {
            "Reset the token on the Bot page of the Developer Portal, and restart the bot with the new one."
        }
        _ => {
            "Check the Installation page of the Developer Portal and restart the bot; if it fails again, upgrade morris-bot or report this message."
        }
    }
}

pub(super) async fn registered(rest: &Rest) -> RestResult<Vec<Value>> {
    let path = format!("/applications/{}/commands?with_localizations=true", rest.application);
    Ok(serde_json::from_value(rest.get(&path).await?).unwrap_or_default())
}

/// Whether this bot has been started for the application before.
pub(super) fn includes_ours(commands: &[Value]) -> bool {
    commands.iter().any(|command| command["name"] == "morris")
}

/// Replaces the application's commands with ours, and waits for Discord if it cannot be reached.
pub(super) async fn register(rest: &Rest, installs: Installs) -> Result<(), Unregistered> {
    // Most applications have no Entry Point, so a list that cannot be read is no reason to give up.
    let existing = persist("read the commands", || registered(rest)).await;
    let existing =
        existing.inspect_err(|error| tracing::warn!(%error, "cannot read the commands")).ok();
    existing.iter().for_each(|all| rest.commands.learn(all));
    let has_no_commands = existing.as_ref().is_some_and(|all| !includes_ours(all));
    let failure = |cause, remedy| Unregistered { cause, remedy, has_no_commands };
    let mut commands = installs
        .commands()
        .map_err(|error| failure(error.to_string(), "Report this message as a bug."))?;
    commands.extend(existing.into_iter().flatten().filter(|old| old["type"] == ENTRY_POINT));
    persist("register the commands", || rest.register(commands.clone().into()))
        .await
        .map(|held| rest.commands.learn(held.as_array().map_or(&[], Vec::as_slice)))
        .map_err(|error| failure(error.to_string(), remedy(&error)))
}

/// The commands that Discord holds, compared by name with those that a start would register.
pub(crate) struct Comparison {
    pub(crate) includes_ours: bool,
    /// As in `/morris is missing`.
    pub(crate) differences: Vec<String>,
}

pub(super) async fn compare(rest: &Rest, installs: Installs) -> Result<Comparison, String> {
    let held = registered(rest).await.map_err(|error| error.to_string())?;
    let wanted = installs.commands().map_err(|error| error.to_string())?;
    let names = |commands: &[Value]| -> BTreeSet<String> {
        let replaceable = commands.iter().filter(|command| command["type"] != ENTRY_POINT);
        let shown = |command: &Value| {
            let (name, is_slash) = (command["name"].as_str()?, command["type"] == SLASH_COMMAND);
            Some(if is_slash { format!("/{name}") } else { format!("\"{name}\"") })
        };
        replaceable.filter_map(shown).collect()
    };
    let (theirs, ours) = (names(&held), names(&wanted));
    let missing = ours.difference(&theirs).map(|name| format!("{name} is missing"));
    let surplus = theirs.difference(&ours).map(|name| format!("{name} is left over"));
    let differences = missing.chain(surplus).collect();
    Ok(Comparison { includes_ours: includes_ours(&held), differences })
}
