//! `config.toml` as it is written. `config.example.toml` documents every key.

use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Deserializer, de};

use super::games::{GamesSection, LimitsSection};
use super::pasted;
use crate::cli::logging::LogFormat;
use crate::cli::{Failure, text_file};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct ConfigFile {
    pub(super) discord: Discord,
    pub(super) database: Database,
    pub(super) engine: Engine,
    pub(super) games: GamesSection,
    pub(super) limits: LimitsSection,
    pub(super) log: Log,
    pub(super) monitor: Monitor,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Discord {
    #[serde(deserialize_with = "token")]
    pub(super) token: Option<String>,
    #[serde(deserialize_with = "origin")]
    pub(super) api_url: Option<String>,
    #[serde(deserialize_with = "link")]
    pub(super) privacy_policy: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Database {
    #[serde(deserialize_with = "path")]
    pub(super) path: Option<PathBuf>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Engine {
    #[serde(deserialize_with = "path")]
    pub(super) tables: Option<PathBuf>,
    pub(super) solve: bool,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Log {
    pub(super) format: LogFormat,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Monitor {
    #[serde(deserialize_with = "listen")]
    pub(super) listen: Option<String>,
}

// Values are checked while they are read, so that a problem has its line.
fn token<'de, D: Deserializer<'de>>(value: D) -> Result<Option<String>, D::Error> {
    pasted::token(&String::deserialize(value)?).map(Some).map_err(de::Error::custom)
}

fn origin<'de, D: Deserializer<'de>>(value: D) -> Result<Option<String>, D::Error> {
    pasted::origin(&String::deserialize(value)?).map(Some).map_err(de::Error::custom)
}

fn link<'de, D: Deserializer<'de>>(value: D) -> Result<Option<String>, D::Error> {
    // It has to fit below the longest help text.
    const LONGEST: usize = 200;
    let url = reqwest::Url::parse(String::deserialize(value)?.trim()).ok();
    let link = url.filter(|url| matches!(url.scheme(), "http" | "https")).map(String::from);
    let problem = format!(
        "discord.privacy_policy must be a link such as \"https://example.org/privacy\", of at most {LONGEST} characters"
    );
    link.filter(|link| link.len() <= LONGEST).map(Some).ok_or_else(|| de::Error::custom(problem))
}

fn path<'de, D: Deserializer<'de>>(value: D) -> Result<Option<PathBuf>, D::Error> {
    pasted::path(&String::deserialize(value)?).map(Some).map_err(de::Error::custom)
}

fn listen<'de, D: Deserializer<'de>>(value: D) -> Result<Option<String>, D::Error> {
    let address = String::deserialize(value)?;
    if is_host_and_port(&address) {
        return Ok(Some(address));
    }
    Err(de::Error::custom(format!(
        "monitor.listen must be a host and a port such as \"127.0.0.1:9184\", not {address:?}"
    )))
}

fn is_host_and_port(address: &str) -> bool {
    let is_name = |host: &str| {
        !host.is_empty() && host.chars().all(|c| c.is_ascii_alphanumeric() || "-._".contains(c))
    };
    let (host, port) = address.split_once(':').unwrap_or_default();
    address.parse::<SocketAddr>().is_ok() || is_name(host) && port.parse::<u16>().is_ok()
}

impl ConfigFile {
    pub(super) fn read(path: &Path) -> Result<Self, Failure> {
        let text = text_file::read(path)
            .map_err(|error| Failure::Usage(format!("Cannot read {}: {error}.", path.display())))?;
        Self::parse(&text)
            .map_err(|problem| Failure::Usage(format!("{}, {problem}.", path.display())))
    }

    /// The problem names its line without quoting it, since the line may hold the token.
    pub(super) fn parse(text: &str) -> Result<Self, String> {
        toml::from_str(text).map_err(|error| {
            let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
            let cause = error.message().replace("unknown field", "unknown key").replace('\n', "; ");
            let cause = pasted::without_secrets(&cause);
            let index = before.matches('\n').count();
            let line = text.lines().nth(index).filter(|_| text.parse::<toml::Table>().is_err());
            format!("line {}: {cause}{}", index + 1, line.map_or("", pasted::advice))
        })
    }
}
