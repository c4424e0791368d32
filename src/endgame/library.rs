//! Opens and builds tables in the background, so that games go on meanwhile.

use std::sync::{Arc, Mutex, MutexGuard, Once, PoisonError};
use std::thread;

use super::build::Event;
use super::error::TableError;
use super::folder::{Folder, Goal};
use super::material::Material;
use super::tables::Tables;
use crate::machine::lower_priority;
use crate::morris::Position;

/// Tables of up to this many pieces need no set-up.
const AUTOMATIC_PIECES: u8 = 8;
/// With this many pieces, a game is some captures away from the automatic tables: time to build them.
const NEAR_PIECES: u8 = 12;

pub(crate) fn automatic_pieces() -> u8 {
    crate::hooks::automatic_tables().unwrap_or(AUTOMATIC_PIECES)
}

/// Whether a game has come far enough for the automatic tables to be built.
pub(crate) fn is_near(position: &Position) -> bool {
    position.hands_are_empty() && position.on_board() <= NEAR_PIECES
}

/// Touches neither the folder nor memory until it is first asked.
pub(crate) struct Library {
    folder: Folder,
    /// The most pieces in the tables that it builds.
    automatic: u8,
    ready: Mutex<Option<Arc<Tables>>>,
    opening: Once,
    building: Once,
    /// Held while the solution is being opened.
    opening_solution: Mutex<()>,
    warn: fn(&TableError),
}

impl Library {
    /// `warn` hears of each file that is damaged or cannot be written.
    pub(crate) fn new(folder: Folder, warn: fn(&TableError)) -> Arc<Self> {
        Self::up_to(automatic_pieces(), folder, warn)
    }

    pub(super) fn up_to(automatic: u8, folder: Folder, warn: fn(&TableError)) -> Arc<Self> {
        let (ready, opening, building) = (Mutex::default(), Once::new(), Once::new());
        Arc::new(Self {
            folder,
            automatic,
            ready,
            opening,
            building,
            opening_solution: Mutex::default(),
            warn,
        })
    }

    /// The tables that are usable now, for a game that has reached `position`. The first call opens
    /// the automatic tables, which takes milliseconds. Checking larger ones and building happen in
    /// the background, on threads that never hold up the end of the process.
    pub(crate) fn tables_for(self: &Arc<Self>, position: &Position) -> Option<Arc<Tables>> {
        self.opening.call_once(|| {
            let mut tables = Tables::default();
            // An error here is reported by the build that mends it.
            let complete = self.folder.open(&mut tables, Goal::Pieces(self.automatic)).is_ok();
            self.publish(&tables);
            if complete {
                self.building.call_once(|| self.in_background(Self::complete));
            }
        });
        if is_near(position) {
            self.building.call_once(|| self.in_background(Self::complete));
        }
        self.ready().clone()
    }

    /// The solution if there is one, and else [`Self::tables_for`].
    pub(crate) fn best_for(self: &Arc<Self>, position: &Position) -> Option<Arc<Tables>> {
        self.solution().or_else(|| self.tables_for(position))
    }

    /// The whole solution, which this opens if it has appeared or been mended. That can take a while.
    pub(crate) fn solution(&self) -> Option<Arc<Tables>> {
        let _alone = self.opening_solution.lock().unwrap_or_else(PoisonError::into_inner);
        let ready = self.ready().clone().unwrap_or_default();
        if ready.is_solution() {
            return Some(ready);
        }
        let is_still_damaged =
            ready.all().any(|it| it.fault.get().is_some() && !self.is_sound(it.material));
        if is_still_damaged || !self.folder.is_solved() {
            return None;
        }
        let mut tables = Tables::default();
        self.folder.open(&mut tables, Goal::Solution).inspect_err(self.warn).ok()?;
        self.publish(&tables);
        Some(Arc::new(tables))
    }

    fn is_sound(&self, material: Material) -> bool {
        self.folder
            .open_all(&[material])
            .is_ok_and(|opened| opened.iter().all(|it| it.check().is_ok()))
    }

    /// Builds or mends the solution, unless the machine is too small for that.
    pub(crate) fn solve_in_background(self: &Arc<Self>) {
        self.in_background(|library| {
            let needs = library.folder.needs_to_build(Goal::Solution);
            if let Some(shortfall) = library.folder.shortfall(needs) {
                tracing::error!(
                    "engine.solve is on, but the game is not being solved. {shortfall}"
                );
                return Ok(());
            }
            let mut tables = Tables::default();
            library.folder.build(&mut tables, Goal::Solution, &|event| library.log(&event))?;
            library.publish(&tables);
            tracing::info!("the solution is ready, and Perfect can be played");
            Ok(())
        });
    }

    fn log(&self, event: &Event) {
        match event {
            Event::Rejected(error) => (self.warn)(error),
            Event::Built(tables) => tracing::info!(tables, "built tables"),
            _ => {}
        }
    }

    fn ready(&self) -> MutexGuard<'_, Option<Arc<Tables>>> {
        self.ready.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Threads open tables side by side, so the later set need not be the larger.
    fn publish(&self, tables: &Tables) {
        let (mut ready, size) = (self.ready(), |it: &Tables| (it.is_solution(), it.most_pieces()));
        if size(tables) > ready.as_deref().map(size).unwrap_or_default() {
            *ready = Some(Arc::new(tables.clone()));
        }
    }

    fn in_background(self: &Arc<Self>, job: fn(&Self) -> Result<(), TableError>) {
        let library = Arc::clone(self);
        let work = move || {
            lower_priority();
            // A pool of its own inherits the priority, and ends with the work. It leaves games a core.
            let threads = thread::available_parallelism().map_or(1, |cores| cores.get() - 1).max(1);
            match rayon::ThreadPoolBuilder::new().num_threads(threads).build() {
                Ok(pool) => pool.install(|| job(&library)).unwrap_or_else(|it| (library.warn)(&it)),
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
        for pieces in tables.next_pieces()..=self.automatic {
            self.folder.build(&mut tables, Goal::Pieces(pieces), &|event| self.log(&event))?;
            self.publish(&tables);
        }
        let opened = self.folder.open_contents(&mut tables);
        self.publish(&tables);
        opened.map_err(|(error, _)| error)
    }
}
