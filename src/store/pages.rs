//! The database as raw pages, to zero the one place that `secure_delete` misses.
//!
//! When SQLite moves rows between b-tree pages, it leaves copies in the gap between a page's cell
//! pointers and its cells. It never reads that gap. The layout is <https://sqlite.org/fileformat2.html>.

use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::fs::File;
use std::io::{Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::PathBuf;
use std::rc::Rc;

use rusqlite::Connection;

use super::files::Files;
use super::{Result, StoreError};

const LOG_HEADER: u64 = 32;
const FRAME_HEADER: u64 = 24;
/// Other pages begin with a page number, whose first byte is 0 or 1 below this, and so no b-tree's type.
const MOST_PAGES: u32 = 1 << 25;

thread_local! {
    /// Lives as long as the writer's thread: closing it would drop SQLite's locks on the file.
    static FILE: OnceCell<Rc<File>> = const { OnceCell::new() };
}

/// Only for the writer's thread.
pub(super) struct Pages {
    file: Rc<File>,
    log: PathBuf,
    size: u32,
}

impl Pages {
    pub(super) fn of(connection: &Connection) -> Result<Self> {
        let number = |name| connection.pragma_query_value(None, name, |row| row.get::<_, u32>(0));
        if number("auto_vacuum")? != 0 || number("page_count")? >= MOST_PAGES {
            let cause = "its pages cannot be cleaned: auto_vacuum is on, or it has over 33 million";
            return Err(StoreError::Other(cause.into()));
        }
        let files = Files::of(&path_of(connection)?)?;
        let file = FILE.with(|kept| match kept.get() {
            Some(file) => Ok(Rc::clone(file)),
            None => (File::options().read(true).write(true).open(files.main()))
                .map(|file| Rc::clone(kept.get_or_init(|| Rc::new(file)))),
        })?;
        Ok(Self { file, log: files.beside("-wal"), size: number("page_size")? })
    }

    pub(super) fn count(&self) -> Result<u32> {
        Ok((self.file.metadata()?.len() / u64::from(self.size)) as u32)
    }

    /// The pages that the log's first `frames` hold.
    pub(super) fn logged(&self, frames: u32) -> Result<BTreeSet<u32>> {
        let (mut log, mut number) = (File::open(&self.log)?, [0; 4]);
        let page_in = |frame| {
            log.seek(SeekFrom::Start(LOG_HEADER + frame * (FRAME_HEADER + u64::from(self.size))))?;
            log.read_exact(&mut number)?;
            Ok(u32::from_be_bytes(number))
        };
        (0..u64::from(frames)).map(page_in).collect()
    }

    /// Where in the file the page's gap lies, unless it is all zeros.
    pub(super) fn unclean_gap(&self, number: u32) -> Result<Option<Range<u64>>> {
        let start = u64::from(number - 1) * u64::from(self.size);
        let (mut file, mut page) = (&*self.file, vec![0; self.size as usize]);
        file.seek(SeekFrom::Start(start))?;
        file.read_exact(&mut page)?;
        let gap = gap(&page).filter(|gap| page[gap.clone()].iter().any(|&byte| byte != 0));
        Ok(gap.map(|gap| start + gap.start as u64..start + gap.end as u64))
    }

    /// Zeroes the gaps for good. No checkpoint may be able to write to the file meanwhile.
    pub(super) fn clean(&self, numbers: &BTreeSet<u32>) -> Result<()> {
        let (mut file, mut has_written) = (&*self.file, false);
        // A vacuum logs pages that it then cuts off.
        for &number in numbers.range(1..=self.count()?.max(1)) {
            if let Some(gap) = self.unclean_gap(number)? {
                file.seek(SeekFrom::Start(gap.start))?;
                file.write_all(&vec![0; (gap.end - gap.start) as usize])?;
                has_written = true;
            }
        }
        if has_written { Ok(file.sync_data()?) } else { Ok(()) }
    }
}

/// None for page 1, which holds only the schema, and for any page that is not part of a b-tree.
fn gap(page: &[u8]) -> Option<Range<usize>> {
    let &[kind, _, _, cells_high, cells_low, content_high, content_low] = page.first_chunk()?;
    let header = match kind {
        2 | 5 => 12,
        10 | 13 => 8,
        _ => return None,
    };
    let start = header + 2 * usize::from(u16::from_be_bytes([cells_high, cells_low]));
    let end = match u16::from_be_bytes([content_high, content_low]) {
        0 => 1 << 16,
        offset => usize::from(offset),
    };
    (start < end && end <= page.len()).then_some(start..end)
}

/// `Connection::path` gives up on a name that is not UTF-8.
fn path_of(connection: &Connection) -> Result<PathBuf> {
    let sql = "SELECT CAST(file AS BLOB) FROM pragma_database_list WHERE name = 'main'";
    let name: Vec<u8> = connection.query_row(sql, [], |row| row.get(0))?;
    #[cfg(unix)]
    let name: std::ffi::OsString = std::os::unix::ffi::OsStringExt::from_vec(name);
    #[cfg(not(unix))]
    let name = String::from_utf8_lossy(&name).into_owned();
    Ok(name.into())
}
