//! Opens and builds tables in the background, so that games go on meanwhile.

use std::sync::{Arc, Mutex, MutexGuard, Once, PoisonError};
use std::thread;

use super::file::TableError;
use super::folder::{Event, Folder};
use super::tables::Tables;
use crate::morris::{Color, Position};
use crate::priority::lower_priority;

/// Tables of up to this many pieces need no set-up.
const AUTOMATIC_PIECES: u8 = 8;
/// With this many pieces, a game is some captures away from the automatic tables: time to build them.
const NEAR_PIECES: u8 = 12;

pub(crate) fn automatic_pieces() -> u8 {
    crate::hooks::automatic_tables().unwrap_or(AUTOMATIC_PIECES)
}

/// Whether a game has come far enough for the automatic tables to be built.
pub(crate) fn is_near(position: &Position) -> bool {
    let pieces: u8 = Color::BOTH.map(|side| position.pieces(side).len()).iter().sum();
    position.hands_are_empty() && pieces <= NEAR_PIECES
}

/// Touches neither the folder nor memory until it is first asked.
pub(crate) struct Library {
    folder: Folder,
    /// The most pieces in the tables that it builds.
    automatic: u8,
    ready: Mutex<Option<Arc<Tables>>>,
    opening: Once,
    building: Once,
    warn: fn(&TableError),
}

impl Library {
    /// `warn` hears of each file that is damaged or cannot be written.
    pub(crate) fn new(folder: Folder, warn: fn(&TableError)) -> Arc<Self> {
        Self::up_to(automatic_pieces(), folder, warn)
    }

    pub(super) fn up_to(automatic: u8, folder: Folder, warn: fn(&TableError)) -> Arc<Self> {
        let (ready, opening, building) = (Mutex::default(), Once::new(), Once::new());
        Arc::new(Self { folder, automatic, ready, opening, building, warn })
    }

    /// The tables that are usable now, for a game that has reached `position`. The first call opens
    /// the automatic tables, which takes milliseconds. Checking larger ones and building happen in
    /// the background, on threads that never hold up the end of the process.
    pub(crate) fn tables_for(self: &Arc<Self>, position: &Position) -> Option<Arc<Tables>> {
        self.opening.call_once(|| {
            let mut tables = Tables::default();
            // An error here is reported by the build that mends it.
            let complete = self.folder.open(&mut tables, self.automatic).is_ok();
            self.publish(&tables);
            if complete {
                self.building.call_once(|| self.in_background());
            }
        });
        if is_near(position) {
            self.building.call_once(|| self.in_background());
        }
        self.ready().clone()
    }

    fn ready(&self) -> MutexGuard<'_, Option<Arc<Tables>>> {
        self.ready.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn publish(&self, tables: &Tables) {
        *self.ready() = (tables.most_pieces() > 0).then(|| Arc::new(tables.clone()));
    }

    fn in_background(self: &Arc<Self>) {
        let library = Arc::clone(self);
        let work = move || {
            lower_priority();
            // A pool of its own inherits the priority, and ends with the work.
            match rayon::ThreadPoolBuilder::new().build() {
                Ok(pool) => {
                    pool.install(|| library.complete()).unwrap_or_else(|it| (library.warn)(&it))
                }
                Err(error) => tracing::warn!(%error, "no threads for the endgame tables"),
            }
        };
        if let Err(error) = thread::Builder::new().name("tables".into()).spawn(work) {
            tracing::warn!(%error, "no thread for the endgame tables");
        }
    }

    /// Builds what the automatic tables lack and opens the larger ones, sharing each size at once.
    fn complete(&self) -> Result<(), TableError> {
        let mut tables = self.ready().as_deref().cloned().unwrap_or_default();
        let tell = |event: Event| match event {
            Event::Rejected(error) => (self.warn)(error),
            Event::Built(pair) => tracing::info!(material = %pair[0], "built an endgame table"),
            _ => {}
        };
        for pieces in tables.next_pieces()..=self.automatic {
            self.folder.build(&mut tables, pieces, &tell)?;
            self.publish(&tables);
        }
        for pieces in tables.next_pieces()..=self.folder.largest().unwrap_or(0) {
            self.folder.open(&mut tables, pieces)?;
            self.publish(&tables);
        }
        Ok(())
    }
}
