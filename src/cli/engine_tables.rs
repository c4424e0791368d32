//! The endgame tables of `morris-bot engine`, made usable when Expert first needs them.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;

use super::config::Config;
use super::tables;
use crate::endgame::{Event, Goal, Tables, automatic_pieces};

pub(super) struct EngineTables {
    config: Option<PathBuf>,
    /// The `Tables` option.
    pub(super) wanted: bool,
    /// Set after the one attempt, whatever it achieved.
    prepared: Option<Arc<Tables>>,
}

impl EngineTables {
    pub(super) fn new(config: Option<PathBuf>) -> Self {
        Self { config, wanted: true, prepared: None }
    }

    pub(super) fn usable(&self) -> Option<Arc<Tables>> {
        self.prepared.clone().filter(|tables| self.wanted && tables.most_pieces() > 0)
    }

    /// Tells of a damaged block that a look-up has met.
    pub(super) fn report_fault(&self) {
        if let Some(fault) = self.prepared.as_ref().and_then(|tables| tables.fault()) {
            inform(&format!("{fault}; `morris-bot tables verify` says how to mend it"));
        }
    }

    /// Builds the automatic tables if need be, and opens any larger ones.
    pub(super) fn prepare(&mut self) {
        if self.wanted && self.prepared.is_none() {
            let mut tables = Tables::default();
            if let Err(cause) = self.fill(&mut tables) {
                inform(&cause);
            }
            self.prepared = Some(Arc::new(tables));
        }
    }

    fn fill(&self, tables: &mut Tables) -> Result<(), String> {
        let folder = Config::tables(self.config.as_deref())
            .map_err(|cause| format!("playing without endgame tables: {cause}"))?;
        let tell = |event: Event| {
            if let Event::Rejected(error) = event {
                inform(&format!("{error}; rebuilding it"));
            }
        };
        let built = folder.build(tables, Goal::Pieces(automatic_pieces()), &tell);
        built.map_err(|error| format!("{error}; playing on without some endgame tables"))?;
        folder.open_contents(tables).map_err(|(error, goal)| tables::remedy(&error, goal))
    }
}

/// A closed output ends the engine at its next answer.
fn inform(text: &str) {
    let _ = writeln!(io::stdout(), "info string {}", text.replace(char::is_control, " "));
}
