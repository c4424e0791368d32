//! The endgame tables that the bot's searches share.

use std::sync::Arc;

use super::Service;
use crate::endgame::{Fault, Folder, Library, Tables};
use crate::morris::Position;

impl Service {
    /// Until this is called, the computer plays without tables.
    pub(crate) fn keep_tables_in(&self, folder: Folder) {
        let warn = |fault: &Fault| tracing::warn!(%fault, "an endgame table is not usable; above 8 pieces, `morris-bot tables build` mends it");
        self.thinkers.library.get_or_init(|| Library::new(folder, warn));
    }

    /// The tables that are usable now. A `position` near enough to them starts their build.
    pub(crate) fn tables_for(&self, position: &Position) -> Option<Arc<Tables>> {
        self.thinkers.library.get()?.tables_for(position)
    }
}
