//! Settings. Flags beat variables, and variables beat the file.

mod file;
mod games;

#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use super::Failure;
use super::logging::LogFormat;
use crate::service::Policy;
use file::ConfigFile;

const DEFAULT_FILE: &str = "config.toml";
const DEFAULT_DATABASE: &str = "morris.db";

pub(super) struct Config {
    pub(super) token: Option<String>,
    pub(super) api_url: Option<String>,
    /// Absolute.
    pub(super) database: PathBuf,
    pub(super) policy: Policy,
    pub(super) log_format: LogFormat,
    pub(super) monitor: Option<String>,
}

impl Config {
    /// `named` must exist; the default file need not.
    pub(super) fn load(named: Option<&Path>) -> Result<Self, Failure> {
        let variable = |name: &str| {
            let value = std::env::var_os(name)?.to_string_lossy().into_owned();
            (!value.trim().is_empty()).then_some(value)
        };
        let named =
            named.map(Path::to_owned).or_else(|| variable("MORRIS_CONFIG").map(PathBuf::from));
        let file = match named {
            Some(path) => ConfigFile::read(&path)?,
            None if Path::new(DEFAULT_FILE).exists() => ConfigFile::read(Path::new(DEFAULT_FILE))?,
            None => ConfigFile::default(),
        };
        Self::merge(file, variable)
    }

    fn merge(file: ConfigFile, variable: impl Fn(&str) -> Option<String>) -> Result<Self, Failure> {
        let token =
            variable("DISCORD_TOKEN").or(file.discord.token).filter(|token| !token.is_empty());
        let api_url = variable("MORRIS_API_URL")
            .or(file.discord.api_url)
            .map(|url| origin(&url))
            .transpose()?;
        let database = variable("MORRIS_DATABASE").map(PathBuf::from).or(file.database.path);
        let database = std::path::absolute(database.unwrap_or_else(|| DEFAULT_DATABASE.into()))
            .map_err(|error| {
                Failure::Usage(format!("database.path is not a usable path: {error}."))
            })?;
        Ok(Self {
            token,
            api_url,
            database,
            policy: games::policy(file.games, file.limits),
            log_format: file.log.format,
            monitor: file.monitor.listen,
        })
    }
}

/// A mistyped address must stop the bot, and not send it to Discord itself.
fn origin(text: &str) -> Result<String, Failure> {
    let is_origin = |url: &reqwest::Url| {
        matches!(url.scheme(), "http" | "https")
            && url.path() == "/"
            && url.query().is_none()
            && url.username().is_empty()
    };
    let url = reqwest::Url::parse(text.trim()).ok().filter(is_origin).ok_or_else(|| {
        Failure::usage("MORRIS_API_URL (discord.api_url) must be an origin such as http://127.0.0.1:3000, without /api/v10.")
    })?;
    Ok(url.origin().ascii_serialization())
}
