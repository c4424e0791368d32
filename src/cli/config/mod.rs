//! Settings. Flags beat variables, and variables beat the file.

mod file;
mod games;
mod pasted;

#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use super::Failure;
use super::logging::LogFormat;
use crate::endgame::Folder;
use crate::service::Policy;
use file::ConfigFile;

const DEFAULT_FILE: &str = "config.toml";
const DEFAULT_DATABASE: &str = "morris.db";
const DEFAULT_TABLES: &str = "tables";

pub(super) struct Config {
    /// The file that was read, if any.
    pub(super) file: Option<PathBuf>,
    pub(super) file_holds_token: bool,
    pub(super) token: Option<String>,
    pub(super) api_url: Option<String>,
    pub(super) privacy_policy: Option<String>,
    /// Absolute.
    pub(super) database: PathBuf,
    pub(super) tables: Folder,
    /// The bot builds the solution in the background.
    pub(super) solve: bool,
    pub(super) policy: Policy,
    pub(super) log_format: LogFormat,
    pub(super) monitor: Option<String>,
}

impl Config {
    /// `named` must exist; the default file need not.
    pub(super) fn load(named: Option<&Path>) -> Result<Self, Failure> {
        Self::load_without(named, &[])
    }

    /// For the subcommands that never reach Discord, and so must not trip over its variables.
    pub(super) fn tables(named: Option<&Path>) -> Result<Folder, Failure> {
        Ok(Self::load_without(named, &["DISCORD_TOKEN", "MORRIS_API_URL"])?.tables)
    }

    fn load_without(named: Option<&Path>, ignored: &[&str]) -> Result<Self, Failure> {
        let variable = |name: &str| {
            let value = std::env::var_os(name).filter(|_| !ignored.contains(&name))?;
            let value = value.to_string_lossy().into_owned();
            (!value.trim().is_empty()).then_some(value)
        };
        let named =
            named.map(Path::to_owned).or_else(|| variable("MORRIS_CONFIG").map(PathBuf::from));
        let path = named.or_else(|| Some(PathBuf::from(DEFAULT_FILE)).filter(|path| path.exists()));
        let file = path.as_deref().map(ConfigFile::read).transpose()?.unwrap_or_default();
        Ok(Self { file: path, ..Self::merge(file, variable)? })
    }

    fn merge(file: ConfigFile, variable: impl Fn(&str) -> Option<String>) -> Result<Self, Failure> {
        let file_holds_token = file.discord.token.as_ref().is_some_and(|token| !token.is_empty());
        let token = checked(&variable, "DISCORD_TOKEN", pasted::token)?;
        let token =
            [token, file.discord.token].into_iter().flatten().find(|token| !token.is_empty());
        let api_url =
            checked(&variable, "MORRIS_API_URL", pasted::origin)?.or(file.discord.api_url);
        let database = checked(&variable, "MORRIS_DATABASE", pasted::path)?.or(file.database.path);
        let database = std::path::absolute(database.unwrap_or_else(|| DEFAULT_DATABASE.into()))
            .map_err(|error| {
                Failure::Usage(format!("database.path is not a usable path: {error}."))
            })?;
        let tables = checked(&variable, "MORRIS_TABLES", pasted::path)?.or(file.engine.tables);
        let tables = tables.unwrap_or_else(|| database.with_file_name(DEFAULT_TABLES));
        Ok(Self {
            file: None,
            file_holds_token,
            token,
            api_url,
            privacy_policy: file.discord.privacy_policy,
            database,
            tables: Folder::new(tables),
            solve: file.engine.solve,
            policy: games::policy(file.games, file.limits),
            log_format: file.log.format,
            monitor: file.monitor.listen,
        })
    }
}

fn checked<T>(
    variable: impl Fn(&str) -> Option<String>,
    name: &str,
    check: impl Fn(&str) -> Result<T, String>,
) -> Result<Option<T>, Failure> {
    let value = variable(name).map(|value| check(&value)).transpose();
    value.map_err(|problem| Failure::Usage(format!("{name}: {problem}.")))
}
