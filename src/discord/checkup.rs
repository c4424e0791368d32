//! What Discord says about the token, the application, its commands and servers. It only reads, and opens no gateway.

use serde_json::Value;
use serenity::all::Permissions;

use super::gateway::Connection;
use super::interaction::lacking;
use super::rest::{Fault, Rest, RestError, RestResult, number};
use super::{Credentials, Installs, registration};

const NEEDED: [Permissions; 4] = [
    Permissions::VIEW_CHANNEL,
    Permissions::SEND_MESSAGES,
    Permissions::SEND_MESSAGES_IN_THREADS,
    Permissions::ATTACH_FILES,
];
const SERVERS_PER_PAGE: usize = 200;

pub(crate) enum CheckupError {
    TokenRejected,
    Unreachable(String),
}

pub(crate) struct Checkup {
    pub(crate) application: String,
    /// Discord then sends interactions to that address, and none to the gateway.
    pub(crate) has_endpoint_url: bool,
    /// The invite link then does not work.
    pub(crate) needs_code_grant: bool,
    pub(crate) is_out_of_starts: bool,
    pub(crate) has_privacy_policy: bool,
    pub(crate) installs: Installs,
    pub(crate) commands: Result<registration::Comparison, String>,
    pub(crate) servers: Result<Vec<Server>, String>,
}

pub(crate) struct Server {
    pub(crate) name: String,
    /// The permissions that the bot's roles lack. A channel can override them either way.
    pub(crate) lacks: Vec<&'static str>,
}

impl Checkup {
    pub(crate) async fn fetch(credentials: &Credentials) -> Result<Self, CheckupError> {
        let mut rest = Rest::new(&credentials.token, credentials.api_url.as_deref())?;
        let gateway = rest.get("/gateway/bot").await?;
        let garbled =
            || CheckupError::Unreachable(format!("{} did not answer as Discord does", rest.host()));
        let connection = Connection::from_answer(&gateway).ok_or_else(garbled)?;
        let about = rest.get("/applications/@me").await?;
        rest.application = number(&about["id"]).ok_or_else(garbled)?;
        let installs = Installs::of(&about);
        let is_set = |key: &str| about[key].as_str().is_some_and(|url| !url.is_empty());
        Ok(Self {
            application: name(&about),
            has_endpoint_url: is_set("interactions_endpoint_url"),
            needs_code_grant: about["bot_require_code_grant"] == true,
            is_out_of_starts: connection.wait.is_some(),
            has_privacy_policy: is_set("privacy_policy_url"),
            installs,
            commands: registration::compare(&rest, installs).await,
            servers: servers(&rest).await.map_err(|error| error.to_string()),
        })
    }
}

async fn servers(rest: &Rest) -> RestResult<Vec<Server>> {
    let (mut servers, mut after) = (Vec::new(), 0);
    loop {
        let page = rest.get(&format!("/users/@me/guilds?after={after}")).await?;
        let page = page.as_array().map(Vec::as_slice).unwrap_or_default();
        servers.extend(page.iter().map(server));
        match page.iter().filter_map(|server| number(&server["id"])).max() {
            Some(last) if page.len() >= SERVERS_PER_PAGE && last > after => after = last,
            _ => return Ok(servers),
        }
    }
}

fn server(listed: &Value) -> Server {
    let granted = Permissions::from_bits_truncate(number(&listed["permissions"]).unwrap_or(0));
    Server { name: name(listed), lacks: lacking(Some(granted), &NEEDED) }
}

/// Strangers name their servers, and the name goes to the host's terminal.
fn name(named: &Value) -> String {
    named["name"].as_str().unwrap_or("unnamed").replace(char::is_control, " ")
}

impl From<RestError> for CheckupError {
    fn from(error: RestError) -> Self {
        match error.fault() {
            Fault::BadBotToken => Self::TokenRejected,
            _ => Self::Unreachable(error.to_string()),
        }
    }
}
