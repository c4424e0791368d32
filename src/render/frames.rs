//! Canvases as the frames of a looping GIF. A frame holds only the rectangle that changed.

use std::collections::HashMap;
use std::ops::Range;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use super::canvas::Canvas;
use super::layout::{HEIGHT, WIDTH};
use super::palette::{Palette, Rgb, mix};

/// The transparent index, which the colours leave free.
const UNCHANGED: u8 = u8::MAX;
const ROW: usize = WIDTH as usize;

pub(super) struct Frames {
    encoder: Encoder<Vec<u8>>,
    colors: Colors,
    shown: Option<Canvas>,
}

impl Frames {
    pub(super) fn new(palette: &Palette) -> Result<Self, EncodingError> {
        let colors = Colors::of(palette);
        let mut table = colors.table.clone();
        table.resize(usize::from(UNCHANGED) + 1, [0; 3]);
        let mut encoder =
            Encoder::new(Vec::new(), WIDTH as u16, HEIGHT as u16, table.as_flattened())?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self { encoder, colors, shown: None })
    }

    /// Shows a canvas for `delay` hundredths of a second.
    pub(super) fn add(&mut self, canvas: Canvas, delay: u16) -> Result<(), EncodingError> {
        let frame = match &self.shown {
            Some(shown) => changes(&mut self.colors, shown.pixels(), canvas.pixels()),
            None => whole(&mut self.colors, canvas.pixels()),
        };
        self.shown = Some(canvas);
        self.encoder.write_frame(&Frame { delay, dispose: DisposalMethod::Keep, ..frame })
    }

    pub(super) fn bytes_so_far(&self) -> usize {
        self.encoder.get_ref().len()
    }

    pub(super) fn finish(self) -> Result<Vec<u8>, EncodingError> {
        self.encoder.into_inner()
    }
}

/// A theme's inks, and shades that smooth edges and fading leave between them.
struct Colors {
    table: Vec<Rgb>,
    known: HashMap<Rgb, u8>,
    /// Most pixels are like the one before.
    latest: Option<(Rgb, u8)>,
}

impl Colors {
    /// There are more shades than places, so the next place goes to the shade served worst so far.
    fn of(palette: &Palette) -> Self {
        let mut table = palette.inks();
        table.sort_unstable();
        table.dedup();
        let pairs = table.iter().flat_map(|&from| table.iter().map(move |&to| (from, to)));
        let shades = pairs.flat_map(|(from, to)| [mix(from, to, 1.0 / 3.0), mix(from, to, 0.2)]);
        let error = |shade: Rgb| table.iter().map(|&ink| difference(ink, shade)).min().unwrap_or(0);
        let mut shades = Vec::from_iter(shades.map(|shade| (error(shade), shade)));
        while table.len() < usize::from(UNCHANGED)
            && let Some(&(1.., worst)) = shades.iter().max()
        {
            table.push(worst);
            for (error, shade) in &mut shades {
                *error = difference(worst, *shade).min(*error);
            }
        }
        Self { table, known: HashMap::new(), latest: None }
    }

    fn nearest(&mut self, color: Rgb) -> u8 {
        if let Some((_, index)) = self.latest.filter(|(latest, _)| *latest == color) {
            return index;
        }
        let index = *self.known.entry(color).or_insert_with(|| {
            let closest = (0..UNCHANGED).zip(&self.table).min_by_key(|it| difference(*it.1, color));
            closest.map_or(0, |(index, _)| index)
        });
        self.latest = Some((color, index));
        index
    }
}

fn difference(a: Rgb, b: Rgb) -> u32 {
    a.iter().zip(b).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}

fn whole(colors: &mut Colors, pixels: &[Rgb]) -> Frame<'static> {
    let buffer = pixels.iter().map(|&pixel| colors.nearest(pixel)).collect();
    Frame { width: WIDTH as u16, height: HEIGHT as u16, buffer, ..Frame::default() }
}

/// Unchanged pixels inside the rectangle are transparent, which compresses to almost nothing.
fn changes(colors: &mut Colors, before: &[Rgb], after: &[Rgb]) -> Frame<'static> {
    // A frame cannot be empty.
    let (columns, rows) = changed_area(before, after).unwrap_or((0..1, 0..1));
    let mut pixels = vec![UNCHANGED; columns.len() * rows.len()];
    for (y, row) in rows.clone().zip(pixels.chunks_mut(columns.len())) {
        differences(before, after, y)
            .for_each(|x| row[x - columns.start] = colors.nearest(after[y * ROW + x]));
    }
    Frame {
        left: columns.start as u16,
        top: rows.start as u16,
        width: columns.len() as u16,
        height: rows.len() as u16,
        transparent: Some(UNCHANGED),
        buffer: pixels.into(),
        ..Frame::default()
    }
}

/// The columns and rows of the smallest rectangle around every difference.
fn changed_area(before: &[Rgb], after: &[Rgb]) -> Option<(Range<usize>, Range<usize>)> {
    let spans = (0..HEIGHT as usize).filter_map(|y| {
        let first = differences(before, after, y).next()?;
        Some((first..differences(before, after, y).next_back()? + 1, y..y + 1))
    });
    spans.reduce(|(columns, rows), (span, row)| {
        (columns.start.min(span.start)..columns.end.max(span.end), rows.start..row.end)
    })
}

/// The columns that differ in row `y`. Most blocks are alike, and each takes one comparison.
fn differences(before: &[Rgb], after: &[Rgb], y: usize) -> impl DoubleEndedIterator<Item = usize> {
    const BLOCK: usize = 40;
    const { assert!(ROW.is_multiple_of(BLOCK)) };
    let (old, new) = (&before[y * ROW..][..ROW], &after[y * ROW..][..ROW]);
    let blocks = old.as_chunks::<BLOCK>().0.iter().zip(new.as_chunks::<BLOCK>().0).enumerate();
    let changed = blocks.filter(|(_, (old, new))| old != new);
    changed.flat_map(|(at, _)| at * BLOCK..(at + 1) * BLOCK).filter(|&x| old[x] != new[x])
}
