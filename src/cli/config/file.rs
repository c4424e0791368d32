//! `config.toml` as it is written. `config.example.toml` documents every key.

use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::games::{GamesSection, LimitsSection};
use crate::cli::Failure;
use crate::cli::logging::LogFormat;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct ConfigFile {
    pub(super) discord: Discord,
    pub(super) database: Database,
    pub(super) games: GamesSection,
    pub(super) limits: LimitsSection,
    pub(super) log: Log,
    pub(super) monitor: Monitor,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Discord {
    pub(super) token: Option<String>,
    pub(super) api_url: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Database {
    pub(super) path: Option<PathBuf>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Log {
    pub(super) format: LogFormat,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Monitor {
    pub(super) listen: Option<String>,
}

impl ConfigFile {
    pub(super) fn read(path: &Path) -> Result<Self, Failure> {
        let text = std::fs::read_to_string(path)
            .map_err(|error| Failure::Usage(format!("Cannot read {}: {error}.", path.display())))?;
        Self::parse(&text)
            .map_err(|problem| Failure::Usage(format!("{}, {problem}.", path.display())))
    }

    /// The problem names its line without quoting it, since the line may hold the token.
    pub(super) fn parse(text: &str) -> Result<Self, String> {
        toml::from_str(text).map_err(|error| {
            let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
            let cause = error.message().replace("unknown field", "unknown key").replace('\n', "; ");
            format!("line {}: {cause}", before.matches('\n').count() + 1)
        })
    }
}
