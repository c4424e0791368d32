//! A table in compressed blocks: after the header an index, and then a zstd frame for each block.
//!
//! The index has two numbers for each block: where its frame ends, and a CRC-32 of the header, the
//! block's number and the frame. So a frame in the wrong place or file fails like a damaged one.

use std::borrow::Cow;
use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use zstd::bulk::{Compressor, Decompressor};

use super::error::{Problem, TableError};

/// The bytes that every table begins with, in blocks or not.
pub(super) const HEADER: usize = 24;
/// Entries in a block. Larger ones compress better, and make each look-up slower.
const BLOCK: usize = 1 << 14;
/// Blocks that one thread compresses or checks in a go.
const RUN: usize = 64;
const INDEX_ROW: usize = 8;

pub(super) struct Blocks {
    header: [u8; HEADER],
    source: Source,
}

enum Source {
    /// Opened for each read: the solution has more files than some systems let a process keep open.
    File(PathBuf),
    Memory(Cow<'static, [u8]>),
}

impl Blocks {
    pub(super) fn open(header: [u8; HEADER], path: &Path) -> Result<Self, Problem> {
        let blocks = Self { header, source: Source::File(path.to_owned()) };
        let start = frames_start(&header);
        let last_row = blocks.bytes(&mut None, start - INDEX_ROW..start)?;
        if path.metadata()?.len() != (start + number_at(&last_row, 0)) as u64 {
            return Err(Problem::Damaged("its length is wrong"));
        }
        Ok(blocks)
    }

    pub(super) fn in_memory(header: [u8; HEADER], bytes: Cow<'static, [u8]>) -> Self {
        Self { header, source: Source::Memory(bytes) }
    }

    pub(super) fn check(&self) -> Result<(), Problem> {
        let count = count(&self.header);
        let mut runs = (0..count).step_by(RUN).map(|first| first..count.min(first + RUN));
        runs.try_for_each(|run| self.each_frame(run, |_| Some(())))
    }

    pub(super) fn read(&self, entries: Range<usize>) -> Result<Vec<u8>, Problem> {
        let blocks = entries.start / BLOCK..entries.end.div_ceil(BLOCK);
        let (mut decompressor, mut bytes) = (Decompressor::new()?, vec![0; blocks.len() * BLOCK]);
        let mut rooms = bytes.chunks_mut(BLOCK);
        self.each_frame(blocks, |frame| {
            decompressor.decompress_to_buffer(frame, rooms.next()?).ok().map(drop)
        })?;
        bytes.truncate(entries.start % BLOCK + entries.len());
        bytes.drain(..entries.start % BLOCK);
        Ok(bytes)
    }

    /// `visit` sees only frames whose checksums hold.
    fn each_frame(
        &self,
        blocks: Range<usize>,
        mut visit: impl FnMut(&[u8]) -> Option<()>,
    ) -> Result<(), Problem> {
        // The row before the first block's says where its frame begins.
        let (file, row) = (&mut None, |block: usize| HEADER + block * INDEX_ROW);
        let index = self.bytes(file, row(blocks.start) - INDEX_ROW..row(blocks.end))?;
        let end_of = |nth: usize| {
            if blocks.start + nth == 0 { 0 } else { number_at(&index, nth * INDEX_ROW) }
        };
        let (first, last, start) = (end_of(0), end_of(blocks.len()), frames_start(&self.header));
        if last < first || last - first > 2 * BLOCK * blocks.len() {
            return Err(Problem::DamagedBlock(blocks.start));
        }
        let frames = self.bytes(file, start + first..start + last)?;
        for (nth, block) in blocks.clone().enumerate() {
            let expected = number_at(&index, (nth + 1) * INDEX_ROW + 4) as u32;
            let frame =
                frames.get(end_of(nth).wrapping_sub(first)..end_of(nth + 1).wrapping_sub(first));
            let sound = frame.filter(|frame| checksum(&self.header, block, frame) == expected);
            sound.and_then(&mut visit).ok_or(Problem::DamagedBlock(block))?;
        }
        Ok(())
    }

    fn bytes(
        &self,
        opened: &mut Option<File>,
        range: Range<usize>,
    ) -> Result<Cow<'_, [u8]>, Problem> {
        let file = match (&self.source, opened) {
            (Source::Memory(bytes), _) => {
                return bytes.get(range).map(Cow::from).ok_or(Problem::Damaged("it is cut short"));
            }
            (_, Some(file)) => file,
            (Source::File(path), unopened) => unopened.insert(File::open(path)?),
        };
        let mut bytes = vec![0; range.len()];
        file.seek(SeekFrom::Start(range.start as u64))?;
        file.read_exact(&mut bytes)?;
        Ok(bytes.into())
    }
}

/// The whole file. `entries` is asked for runs of them, from several threads.
pub(super) fn compress(
    header: [u8; HEADER],
    level: i32,
    entries: impl Fn(Range<usize>) -> Result<Vec<u8>, TableError> + Sync,
) -> Result<Vec<u8>, TableError> {
    let compress_run = |first: usize| {
        let run = entries(first..entry_count(&header).min(first + RUN * BLOCK))?;
        let frames = Compressor::new(level).and_then(|mut compressor| {
            // A frame comes with room for the worst case, which must not be kept.
            run.chunks(BLOCK).map(|block| Ok(compressor.compress(block)?[..].into())).collect()
        });
        frames.map_err(|error| Problem::OutOfMemory(error.to_string()).of("The compressor"))
    };
    let firsts = (0..entry_count(&header)).into_par_iter().step_by(RUN * BLOCK);
    let runs: Vec<Vec<Box<[u8]>>> = firsts.map(compress_run).collect::<Result<_, _>>()?;

    let frames = || runs.iter().flatten();
    let mut file =
        Vec::with_capacity(frames_start(&header) + frames().map(|it| it.len()).sum::<usize>());
    file.extend(header);
    let mut end = 0;
    for (block, frame) in frames().enumerate() {
        end += frame.len() as u32;
        file.extend([end, checksum(&header, block, frame)].map(u32::to_le_bytes).as_flattened());
    }
    frames().for_each(|frame| file.extend(frame));
    Ok(file)
}

fn checksum(header: &[u8], block: usize, frame: &[u8]) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    [header, &(block as u32).to_le_bytes(), frame].iter().for_each(|part| hasher.update(part));
    hasher.finalize()
}

fn number_at(bytes: &[u8], at: usize) -> usize {
    u32::from_le_bytes(std::array::from_fn(|index| bytes[at + index])) as usize
}

/// No table has 2³² of them.
fn entry_count(header: &[u8; HEADER]) -> usize {
    number_at(header, 16)
}

fn count(header: &[u8; HEADER]) -> usize {
    entry_count(header).div_ceil(BLOCK)
}

fn frames_start(header: &[u8; HEADER]) -> usize {
    HEADER + INDEX_ROW * count(header)
}
