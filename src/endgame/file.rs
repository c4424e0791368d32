//! One table: a 24-byte header, then its entries, either plain (format 1) or in blocks (format 2).

use std::borrow::Cow;
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use memmap2::{Mmap, MmapMut};

use super::blocks::Blocks;
pub(super) use super::blocks::HEADER;
use super::error::{Problem, TableError};
use super::index::Layout;
use super::material::Material;
use super::value::Value;

const MAGIC: &[u8; 8] = b"MORRISTB";
/// The formats. Any change to the rules, the index or the bytes needs a new one.
const PLAIN: u16 = 1;
const IN_BLOCKS: u16 = 2;

pub(super) struct Table {
    pub(super) material: Material,
    pub(super) layout: Layout,
    /// Only a name, for a table that has no file.
    path: PathBuf,
    storage: Storage,
    /// The first that a look-up has met.
    pub(super) fault: OnceLock<TableError>,
}

enum Storage {
    /// The header too.
    Plain(Mmap),
    Blocks(Blocks),
}

impl Table {
    fn new(material: Material, path: PathBuf, storage: Storage) -> Self {
        Self { material, layout: Layout::of(material), path, storage, fault: OnceLock::new() }
    }

    /// A plain file is checked whole. One in blocks is checked as it is read, or by [`Self::check`].
    pub(super) fn open(path: &Path, material: Material) -> Result<Self, TableError> {
        let storage = open_storage(path, material).map_err(|problem| problem.of(path))?;
        Ok(Self::new(material, path.to_owned(), storage))
    }

    /// From the bytes of a file in blocks.
    pub(super) fn in_memory(material: Material, bytes: Cow<'static, [u8]>) -> Self {
        let blocks = Blocks::in_memory(header_in_blocks(material), bytes);
        Self::new(material, material.to_string().into(), Storage::Blocks(blocks))
    }

    /// The same table in memory, a byte for each entry.
    #[cfg(feature = "dev")]
    pub(super) fn unpacked(&self) -> Result<Self, TableError> {
        use rayon::prelude::*;

        let mut bytes = allocate(HEADER + self.layout.entries(), self.material)?;
        let runs = bytes[HEADER..].par_chunks_mut(self.layout.run(0).len()).enumerate();
        runs.try_for_each(|(number, run)| {
            self.read(self.layout.run(number)).map(|entries| run.copy_from_slice(&entries))
        })?;
        let map = bytes.make_read_only().map_err(|error| Problem::from(error).of(&self.path))?;
        Ok(Self::new(self.material, self.path.clone(), Storage::Plain(map)))
    }

    /// Whether a look-up is a single read of memory, and so quick enough for a search.
    pub(super) fn is_plain(&self) -> bool {
        matches!(self.storage, Storage::Plain(_))
    }

    pub(super) fn check(&self) -> Result<(), TableError> {
        match &self.storage {
            Storage::Plain(_) => Ok(()),
            Storage::Blocks(blocks) => blocks.check().map_err(|problem| problem.of(&self.path)),
        }
    }

    pub(super) fn read(&self, entries: Range<usize>) -> Result<Cow<'_, [u8]>, TableError> {
        match &self.storage {
            Storage::Plain(map) => Ok(map[HEADER..][entries].into()),
            Storage::Blocks(blocks) => {
                blocks.read(entries).map(Cow::from).map_err(|it| it.of(&self.path))
            }
        }
    }

    /// The value with the count at 0. `None` leaves its cause in `fault`.
    #[inline(always)]
    pub(super) fn value(&self, mover: u32, other: u32) -> Option<Value> {
        let index = self.layout.index(mover, other);
        let byte = match &self.storage {
            Storage::Plain(map) => map[HEADER + index],
            Storage::Blocks(_) => self.read_one(index)?,
        };
        Some(Value::from_byte(byte))
    }

    #[inline(never)]
    fn read_one(&self, index: usize) -> Option<u8> {
        let entries = self.read(index..index + 1).map_err(|error| {
            self.fault.get_or_init(|| {
                tracing::error!(%error, "a table gave no value; `morris-bot doctor` says how to mend it");
                error
            })
        });
        entries.ok()?.first().copied()
    }
}

fn open_storage(path: &Path, material: Material) -> Result<Storage, Problem> {
    let (mut file, mut found) = (File::open(path)?, [0; HEADER]);
    file.read_exact(&mut found)?;
    match u16::from_le_bytes([found[8], found[9]]) {
        _ if !found.starts_with(MAGIC) => Err(Problem::Damaged("it does not begin like a table")),
        PLAIN if material.in_hand == 0 => map_plain(&file, material, found).map(Storage::Plain),
        IN_BLOCKS if found == header_in_blocks(material) => {
            Blocks::open(found, path).map(Storage::Blocks)
        }
        PLAIN | IN_BLOCKS => Err(Problem::Damaged("its header is wrong")),
        version => Err(Problem::OtherVersion(version)),
    }
}

fn map_plain(file: &File, material: Material, found: [u8; HEADER]) -> Result<Mmap, Problem> {
    if file.metadata()?.len() != (HEADER + Layout::of(material).entries()) as u64 {
        return Err(Problem::Damaged("its length is wrong"));
    }
    // Through a small buffer, so that checking leaves nothing resident.
    let (mut reader, mut checksum) =
        (BufReader::with_capacity(1 << 18, file), crc32fast::Hasher::new());
    while let chunk @ [_, ..] = reader.fill_buf()? {
        checksum.update(chunk);
        let read = chunk.len();
        reader.consume(read);
    }
    if found != header(PLAIN, material, checksum.finalize()) {
        return Err(Problem::Damaged("its checksum or header is wrong"));
    }
    #[expect(unsafe_code, reason = "mapped, a table costs only the pages probed")]
    // SAFETY: a table is never changed in place. `write` renames a new file over it, which
    // leaves the mapped one as it is.
    Ok(unsafe { Mmap::map(file) }?)
}

pub(super) fn plain_header(material: Material, entries: &[u8]) -> [u8; HEADER] {
    header(PLAIN, material, crc32fast::hash(entries))
}

pub(super) fn header_in_blocks(material: Material) -> [u8; HEADER] {
    header(IN_BLOCKS, material, material.in_hand.into())
}

fn header(format: u16, material: Material, detail: u32) -> [u8; HEADER] {
    let fields: [&[u8]; 5] = [
        MAGIC,
        &format.to_le_bytes(),
        &[material.mover, material.other],
        &detail.to_le_bytes(),
        &(Layout::of(material).entries() as u64).to_le_bytes(),
    ];
    let bytes = fields.concat();
    std::array::from_fn(|index| bytes[index])
}

/// The file appears whole or not at all. The caller holds the table's lock, so the draft's name
/// can be fixed, and a draft that an interruption left behind is simply overwritten.
pub(super) fn write(path: &Path, parts: &[&[u8]]) -> Result<(), TableError> {
    let draft = path.with_extension("partial");
    let written = File::create(&draft).and_then(|mut file| {
        parts.iter().try_for_each(|part| file.write_all(part))?;
        file.sync_all()?;
        fs::rename(&draft, path)
    });
    if written.is_err() {
        // The first error is the one to report.
        let _ = fs::remove_file(&draft);
    }
    written.map_err(TableError::unwritable(path))
}

/// Zeros for the work on a table. Unlike a `Vec`, it can fail politely, and the system gets it back.
pub(super) fn allocate(bytes: usize, material: Material) -> Result<MmapMut, TableError> {
    let refusal =
        |error: std::io::Error| Problem::OutOfMemory(error.to_string()).of(material.to_string());
    let map = MmapMut::map_anon(bytes).map_err(refusal)?;
    // It is read at random, which small pages make several times slower.
    #[cfg(target_os = "linux")]
    let _ = map.advise(memmap2::Advice::HugePage);
    Ok(map)
}
