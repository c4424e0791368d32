//! A board as a PNG, joined from strips that are compressed apart.
//!
//! Compressing costs far more than drawing. A strip is a tray or one row of points, which look the
//! same in many positions, so most strips of a new board have been compressed before.

use std::ops::Range;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use hashlink::LruCache;
use zlib_rs::adler32::{adler32, adler32_combine};
use zlib_rs::{Deflate, DeflateFlush};

use super::canvas::{Canvas, Collage, RenderError};
use super::layout::{CENTRE, HEIGHT, STEP, WIDTH};

/// About 5 MB.
const KEPT_STRIPS: usize = 1024;
const LEVEL: i32 = 2;
const WINDOW_BITS: u8 = 15;
const ZLIB_HEADER: [u8; 2] = [0x78, 0x01];
const LAST_BLOCK: [u8; 2] = [0x03, 0x00];
const EMPTY_CHECKSUM: u32 = 1;
/// Filters only spoil the repeats of flat inks.
const NO_FILTER: u8 = 0;

/// By the backdrop's address, the top row, and what shows there.
type Kept = LruCache<(usize, i32, Collage), Arc<Strip>>;

/// Deflate blocks that refer to nothing before them, and end on a whole byte.
struct Strip {
    blocks: Vec<u8>,
    /// Of the uncompressed bytes, as is the length.
    checksum: u32,
    length: u64,
}

pub(super) fn png(backdrop: &'static Canvas, collage: &Collage) -> Result<Vec<u8>, RenderError> {
    static KEPT: LazyLock<Mutex<Kept>> = LazyLock::new(|| Mutex::new(Kept::new(KEPT_STRIPS)));
    let kept = || KEPT.lock().unwrap_or_else(PoisonError::into_inner);

    let (mut stream, mut checksum) = (ZLIB_HEADER.to_vec(), EMPTY_CHECKSUM);
    for rows in rows_of_strips() {
        let key = (std::ptr::from_ref(backdrop).addr(), rows.start, collage.within(&rows));
        let known = kept().get(&key).cloned();
        let strip = match known {
            Some(strip) => strip,
            None => {
                let strip = Arc::new(Workshop::with(|it| it.draw(backdrop, &key.2, &rows))?);
                kept().insert(key, Arc::clone(&strip));
                strip
            }
        };
        stream.extend(&strip.blocks);
        checksum = adler32_combine(checksum, strip.checksum, strip.length);
    }
    stream.extend(LAST_BLOCK);
    stream.extend(checksum.to_be_bytes());

    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, WIDTH, HEIGHT);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_chunk(png::chunk::IDAT, &stream)?;
    writer.finish()?;
    Ok(file)
}

/// The cuts lie half-way between the rows of points.
fn rows_of_strips() -> impl Iterator<Item = Range<i32>> {
    let cuts = || (-4..4).map(|row: i32| CENTRE.1 + (2 * row + 1) * STEP as i32 / 2);
    let (tops, ends) = ([0].into_iter().chain(cuts()), cuts().chain([HEIGHT as i32]));
    tops.zip(ends).map(|(top, end)| top..end)
}

/// The large buffers of drawing a strip. Allocated anew each time, they would leave holes between the
/// kept strips, and those came to 80 MB.
struct Workshop {
    canvas: Canvas,
    lines: Vec<u8>,
    deflate: Deflate,
    room: Vec<u8>,
}

impl Workshop {
    /// Lends one that is idle, or else a new one.
    fn with<T>(work: impl FnOnce(&mut Self) -> T) -> T {
        static IDLE: Mutex<Vec<Workshop>> = Mutex::new(Vec::new());
        let idle = || IDLE.lock().unwrap_or_else(PoisonError::into_inner);

        let spare = idle().pop();
        let mut workshop = spare.unwrap_or_else(|| Self {
            canvas: Canvas::default(),
            lines: Vec::new(),
            deflate: Deflate::new(LEVEL, false, WINDOW_BITS),
            room: Vec::new(),
        });
        let made = work(&mut workshop);
        idle().push(workshop);
        made
    }

    fn draw(
        &mut self,
        backdrop: &Canvas,
        collage: &Collage,
        rows: &Range<i32>,
    ) -> Result<Strip, RenderError> {
        let Self { canvas, lines, deflate, room } = self;
        canvas.copy_rows(backdrop, rows).ok_or(RenderError::Artwork)?;
        canvas.paste(collage, rows.start);
        lines.clear();
        for row in canvas.pixels().chunks(WIDTH as usize) {
            lines.push(NO_FILTER);
            lines.extend(row.as_flattened());
        }

        deflate.reset();
        room.resize(room.len().max(zlib_rs::compress_bound(lines.len())), 0);
        let compressed = deflate.compress(lines, room, DeflateFlush::SyncFlush);
        let (length, written) = (deflate.total_in(), deflate.total_out() as usize);
        // With the room filled to the brim, something may be left to flush.
        if compressed.is_err() || length != lines.len() as u64 || written >= room.len() {
            return Err(RenderError::Compression);
        }
        let (blocks, checksum) = (room[..written].to_vec(), adler32(EMPTY_CHECKSUM, lines));
        Ok(Strip { blocks, checksum, length })
    }
}
