//! Opens and builds tables in the background, so that games go on meanwhile.

use std::path::PathBuf;
use std::sync::{Arc, Once};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use parking_lot::Mutex;

use super::build::Event;
use super::error::TableError;
use super::file::Table;
use super::folder::{Folder, Goal};
use super::tables::Tables;
use crate::machine::lower_priority;
use crate::morris::Position;

/// Tables of up to this many pieces need no set-up.
const AUTOMATIC_PIECES: u8 = 8;
/// With this many pieces, a game is some captures away from the automatic tables: time to build them.
const NEAR_PIECES: u8 = 12;
const RETRY_AFTER: Duration = Duration::from_secs(600);

pub(crate) fn automatic_pieces() -> u8 {
    crate::hooks::automatic_tables().unwrap_or(AUTOMATIC_PIECES)
}

/// Whether a game has come far enough for the automatic tables to be built.
pub(crate) fn is_near(position: &Position) -> bool {
    position.variant().is_standard()
        && position.hands_are_empty()
        && position.on_board() <= NEAR_PIECES
}

/// A file that could not be used. Finding that out again can mean reading a hundred megabytes.
struct Obstacle {
    path: PathBuf,
    modified: Option<SystemTime>,
    met: Instant,
}

impl Obstacle {
    fn new(path: PathBuf) -> Self {
        let modified = path.metadata().and_then(|file| file.modified()).ok();
        Self { path, modified, met: Instant::now() }
    }

    /// Until the file changes, or for a while in case the fault was the disk's.
    fn stands(&self) -> bool {
        self.met.elapsed() < RETRY_AFTER && Self::new(self.path.clone()).modified == self.modified
    }
}

/// Touches neither the folder nor memory until it is first asked.
pub(crate) struct Library {
    folder: Folder,
    /// The most pieces in the tables that it builds.
    automatic: u8,
    ready: Mutex<Option<Arc<Tables>>>,
    opening: Once,
    pub(super) building: Once,
    /// Held while the solution is being opened. It keeps what stood in the way last time.
    opening_solution: Mutex<Option<Obstacle>>,
    warn: fn(&TableError),
}

impl Library {
    /// `warn` hears of each file that is damaged or cannot be written.
    pub(crate) fn new(folder: Folder, warn: fn(&TableError)) -> Arc<Self> {
        Self::up_to(automatic_pieces(), folder, warn)
    }

    pub(super) fn up_to(automatic: u8, folder: Folder, warn: fn(&TableError)) -> Arc<Self> {
        let (ready, opening_solution) = (Mutex::default(), Mutex::default());
        let (opening, building) = (Once::new(), Once::new());
        Arc::new(Self { folder, automatic, ready, opening, building, opening_solution, warn })
    }

    /// The tables that are usable now, for a game that has reached `position`. The first call opens
    /// the automatic tables, which takes milliseconds. Checking larger ones and building happen in
    /// the background, on threads that never hold up the end of the process.
    pub(crate) fn tables_for(self: &Arc<Self>, position: &Position) -> Option<Arc<Tables>> {
        if !position.variant().is_standard() {
            return None;
        }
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
        self.ready.lock().clone()
    }

    /// The solution if there is one, and else [`Self::tables_for`].
    pub(crate) fn best_for(self: &Arc<Self>, position: &Position) -> Option<Arc<Tables>> {
        if !position.variant().is_standard() {
            return None;
        }
        self.solution().or_else(|| self.tables_for(position))
    }

    /// The whole solution, which this opens if it has appeared or been mended. That can take a while.
    pub(crate) fn solution(&self) -> Option<Arc<Tables>> {
        let mut obstacle = self.opening_solution.lock();
        let ready = self.ready.lock().clone().unwrap_or_default();
        if ready.is_solution() {
            return Some(ready);
        } else if obstacle.as_ref().is_some_and(Obstacle::stands) || !self.folder.is_solved() {
            return None;
        }
        let mut tables = Tables::default();
        let mut damaged = ready.all().filter(|table| table.fault.get().is_some());
        let mended = damaged.try_for_each(|table| {
            self.folder.open_all(&[table.material])?.iter().try_for_each(Table::check)
        });
        if let Err(error) = mended.and_then(|()| self.folder.open(&mut tables, Goal::Solution)) {
            (self.warn)(&error);
            *obstacle = Some(Obstacle::new(error.path));
            return None;
        }
        self.publish(&tables);
        Some(Arc::new(tables))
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

    /// Threads open tables side by side, so the later set need not be the larger.
    fn publish(&self, tables: &Tables) {
        let (mut ready, size) =
            (self.ready.lock(), |it: &Tables| (it.is_solution(), it.most_pieces()));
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
        let mut tables = self.ready.lock().as_deref().cloned().unwrap_or_default();
        for pieces in tables.next_pieces()..=self.automatic {
            self.folder.build(&mut tables, Goal::Pieces(pieces), &|event| self.log(&event))?;
            self.publish(&tables);
        }
        let opened = self.folder.open_contents(&mut tables);
        self.publish(&tables);
        opened.map_err(|(error, _)| error)
    }
}
