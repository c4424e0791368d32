//! One table on disk: a 24-byte header, then a byte for each entry.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use memmap2::Mmap;

use super::index::{Layout, Material};
use super::value::Value;

const MAGIC: &[u8; 8] = b"MORRISTB";
/// Rises with any change to the rules, the index or the bytes.
const VERSION: u16 = 1;
pub(super) const HEADER: usize = 24;

/// A file that cannot be used. `Display` serves logs and the command line.
#[derive(Debug, thiserror::Error)]
#[error("{} {problem}", path.display())]
pub(crate) struct TableError {
    pub(crate) path: PathBuf,
    pub(crate) problem: Problem,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Problem {
    #[error("is missing")]
    Missing,
    #[error("is damaged: {0}")]
    Damaged(&'static str),
    #[error("has format version {0}, not {VERSION}")]
    OtherVersion(u16),
    #[error("cannot be read: {0}")]
    Unreadable(#[from] io::Error),
    #[error("cannot be written: {0}")]
    Unwritable(io::Error),
}

impl TableError {
    pub(super) fn unwritable(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |error| Self { path: path.to_owned(), problem: Problem::Unwritable(error) }
    }

    pub(crate) fn is_missing(&self) -> bool {
        matches!(self.problem, Problem::Missing)
    }
}

pub(super) struct Table {
    pub(super) material: Material,
    pub(super) layout: Layout,
    map: Mmap,
}

impl Table {
    pub(super) fn open(path: &Path, material: Material) -> Result<Self, TableError> {
        Self::check_and_map(path, material)
            .map_err(|problem| TableError { path: path.to_owned(), problem })
    }

    fn check_and_map(path: &Path, material: Material) -> Result<Self, Problem> {
        let file = File::open(path).map_err(|error| match error.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory => Problem::Missing,
            _ => Problem::Unreadable(error),
        })?;
        let layout = Layout::of(material);
        check(&file, material, layout.entries())?;
        #[expect(unsafe_code, reason = "mapped, gigabytes of tables cost only the pages probed")]
        // SAFETY: a table is never changed in place. `write` renames a new file over it, which
        // leaves the mapped one as it is.
        let map = unsafe { Mmap::map(&file) }?;
        Ok(Self { material, layout, map })
    }

    pub(super) fn entries(&self) -> &[u8] {
        &self.map[HEADER..]
    }

    /// The value with the count at 0.
    #[inline(always)]
    pub(super) fn value(&self, mover: u32, other: u32) -> Value {
        Value::from_byte(self.map[HEADER + self.layout.index(mover, other)])
    }
}

/// Reads through a small buffer, so that checking leaves nothing resident.
fn check(file: &File, material: Material, entries: usize) -> Result<(), Problem> {
    let length = file.metadata()?.len();
    if length < HEADER as u64 {
        return Err(Problem::Damaged("it is cut short"));
    }
    let mut reader = BufReader::with_capacity(1 << 18, file);
    let mut found = [0; HEADER];
    reader.read_exact(&mut found)?;
    let version = u16::from_le_bytes([found[8], found[9]]);
    if !found.starts_with(MAGIC) {
        return Err(Problem::Damaged("it does not begin like a table"));
    } else if version != VERSION {
        return Err(Problem::OtherVersion(version));
    } else if length != (HEADER + entries) as u64 {
        return Err(Problem::Damaged("its length is wrong"));
    }
    let mut checksum = crc32fast::Hasher::new();
    while let chunk @ [_, ..] = reader.fill_buf()? {
        checksum.update(chunk);
        let read = chunk.len();
        reader.consume(read);
    }
    if found[..] != header(material, entries, checksum.finalize()) {
        return Err(Problem::Damaged("its checksum or header is wrong"));
    }
    Ok(())
}

fn header(material: Material, entries: usize, checksum: u32) -> Vec<u8> {
    let fields: [&[u8]; 5] = [
        MAGIC,
        &VERSION.to_le_bytes(),
        &[material.mover, material.other],
        &checksum.to_le_bytes(),
        &(entries as u64).to_le_bytes(),
    ];
    fields.concat()
}

/// The file appears whole or not at all. The caller holds the table's lock, so the draft's name
/// can be fixed, and a draft that an interruption left behind is simply overwritten.
pub(super) fn write(path: &Path, material: Material, entries: &[u8]) -> Result<(), TableError> {
    let draft = path.with_extension("partial");
    let written = File::create(&draft).and_then(|mut file| {
        file.write_all(&header(material, entries.len(), crc32fast::hash(entries)))?;
        file.write_all(entries)?;
        file.sync_all()?;
        fs::rename(&draft, path)
    });
    if written.is_err() {
        // The first error is the one to report.
        let _ = fs::remove_file(&draft);
    }
    written.map_err(TableError::unwritable(path))
}
