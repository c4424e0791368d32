//! The database as files on disk: where they really are, who may read them, and which bot has them.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::{Result, StoreError};

/// How long to wait for the lock, which `doctor` or a bot that was just killed may hold briefly.
const PATIENCE: Duration = Duration::from_millis(300);

/// The database's file and those that belong to it.
#[derive(Clone)]
pub(crate) struct Files(PathBuf);

impl Files {
    /// Follows links, as SQLite does before it names its side files. The file need not exist yet.
    pub(crate) fn of(path: &Path) -> Result<Self> {
        let path = resolve(path)?;
        match fs::metadata(&path) {
            Ok(found) if !found.is_file() => Err(StoreError::NotAFile),
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error.into()),
            _ => Ok(Self(path)),
        }
    }

    pub(super) fn main(&self) -> &Path {
        &self.0
    }

    pub(super) fn folder(&self) -> &Path {
        self.0.parent().unwrap_or(&self.0)
    }

    pub(super) fn beside(&self, suffix: &str) -> PathBuf {
        let mut name = self.0.clone().into_os_string();
        name.push(suffix);
        name.into()
    }

    pub(super) fn all(&self) -> [PathBuf; 5] {
        ["", "-wal", "-shm", "-journal", ".lock"].map(|suffix| self.beside(suffix))
    }

    /// Where an upgrade or a restore writes its copies. The name is fixed, so that the next start
    /// can clear what a kill left.
    pub(super) fn draft(&self) -> PathBuf {
        self.beside(".migration-draft")
    }

    /// Makes renames and deletions in the folder outlast a power cut.
    pub(super) fn sync_folder(&self) -> Result<()> {
        if cfg!(unix) {
            File::open(self.folder())?.sync_all()?;
        }
        Ok(())
    }

    /// Each hard link would get a lock and a log of its own.
    pub(crate) fn check_one_name(&self) -> Result<()> {
        #[cfg(unix)]
        if fs::metadata(&self.0)
            .is_ok_and(|found| std::os::unix::fs::MetadataExt::nlink(&found) > 1)
        {
            return Err(StoreError::HardLinked);
        }
        Ok(())
    }

    /// The files that people other than their owner may use.
    pub(crate) fn exposed(&self) -> Vec<PathBuf> {
        self.all().into_iter().filter(|path| is_exposed(path)).collect()
    }

    /// They hold names and interaction tokens. SQLite gives new side files the main file's mode.
    pub(super) fn make_private(&self) {
        #[cfg(unix)]
        for path in self.exposed() {
            let private = std::os::unix::fs::PermissionsExt::from_mode(0o600);
            if let Err(error) = fs::set_permissions(&path, private) {
                tracing::warn!(%error, path = %path.display(), "other users can read this file");
            }
        }
    }

    /// Writes nothing. Call it with no connection open: closing a file drops the process's locks on it.
    pub(crate) fn check_writable(&self) -> Result<()> {
        for path in self.all().iter().filter(|path| path.exists()) {
            OpenOptions::new().read(true).write(true).open(path)?;
        }
        Ok(tempfile::tempfile_in(self.folder()).map(drop)?)
    }
}

/// One bot per database: two would answer every tap twice, and SQLite would let them.
/// The system releases it however the process ends, so the file that stays behind is never stale.
pub(crate) struct BotLock {
    _held: File,
    files: Files,
}

impl BotLock {
    pub(crate) fn take(database: &Path) -> Result<Self> {
        let files = Files::of(database)?;
        files.check_one_name()?;
        let file = open_or_create(&files.beside(".lock"))?;
        let deadline = Instant::now() + PATIENCE;
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(Self { _held: file, files }),
                Err(TryLockError::Error(error)) => return Err(error.into()),
                Err(_) if Instant::now() >= deadline => return Err(StoreError::InUse),
                Err(_) => std::thread::sleep(PATIENCE / 10),
            }
        }
    }

    pub(super) fn files(&self) -> &Files {
        &self.files
    }

    /// Only the lock's holder upgrades or restores, so the draft is nobody else's.
    pub(super) fn clear_draft(&self) {
        let draft = self.files.draft();
        if let Err(error) = fs::remove_dir_all(&draft)
            && error.kind() != io::ErrorKind::NotFound
        {
            tracing::warn!(%error, path = %draft.display(), "an unfinished backup could not be deleted");
        }
    }

    pub(crate) fn is_held(files: &Files) -> bool {
        File::open(files.beside(".lock"))
            .is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }
}

fn resolve(path: &Path) -> Result<PathBuf> {
    match path.canonicalize() {
        Ok(real) => return Ok(real),
        Err(_) if path.is_symlink() => return Err(StoreError::BrokenLink),
        Err(_) => {}
    }
    let path = std::path::absolute(path)?;
    let (folder, name) = path.parent().zip(path.file_name()).ok_or(StoreError::NotAFile)?;
    match folder.canonicalize() {
        Ok(folder) if folder.is_dir() => Ok(folder.join(name)),
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error.into()),
        _ => Err(StoreError::NoFolder),
    }
}

/// Opens a file without changing it, or creates it for its owner alone.
pub(super) fn open_or_create(path: &Path) -> io::Result<File> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.read(true).append(true).create(true).open(path)
}

/// Whether the file's mode lets in anyone but its owner.
#[cfg(unix)]
pub(crate) fn is_exposed(path: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;
    fs::metadata(path).is_ok_and(|found| found.permissions().mode() & 0o077 != 0)
}

#[cfg(not(unix))]
pub(crate) fn is_exposed(_: &Path) -> bool {
    false
}
