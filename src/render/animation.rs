//! Scenes as a looping GIF. A frame holds only the rectangle that changed.

use std::ops::ControlFlow::{self, Break, Continue};
use std::ops::Range;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use super::board;
use super::canvas::{Canvas, RenderError};
use super::layout::{HEIGHT, WIDTH};
use super::palette::{COLORS, Rgb, nearest};
use super::scene::Scene;
use super::sprites::sprites;

/// In hundredths of a second.
const MOVE_DELAY: u16 = 90;
const FINAL_DELAY: u16 = 400;
/// The transparent index, which the palette leaves free.
const UNCHANGED: u8 = u8::MAX;
const ROW: usize = WIDTH as usize;

pub(crate) struct Gif {
    pub(crate) bytes: Vec<u8>,
    /// If scenes were left out, the index of the one after which it skips to the last.
    pub(crate) skips_after: Option<usize>,
}

/// A GIF in the making, which can be put aside after any frame.
pub(crate) struct Animator {
    scenes: Vec<Scene>,
    budget: usize,
    next: usize,
    skips_after: Option<usize>,
    encoder: Option<Encoder<Vec<u8>>>,
    previous: Option<Canvas>,
}

impl Animator {
    /// Once the file has `budget` bytes, only the last scene is added.
    pub(crate) fn new(scenes: Vec<Scene>, budget: usize) -> Self {
        Self { scenes, budget, next: 0, skips_after: None, encoder: None, previous: None }
    }

    /// Adds a frame, or gives the GIF when none is left.
    pub(crate) fn step(&mut self) -> ControlFlow<Result<Gif, RenderError>> {
        self.advance().transpose().map_or(Continue(()), Break)
    }

    pub(super) fn finish(mut self) -> Result<Gif, RenderError> {
        loop {
            if let Break(gif) = self.step() {
                return gif;
            }
        }
    }

    fn advance(&mut self) -> Result<Option<Gif>, RenderError> {
        let mut encoder = self.encoder.take().map_or_else(encoder, Ok)?;
        let Some(scene) = self.scenes.get(self.next) else {
            return Ok(Some(Gif { bytes: encoder.into_inner()?, skips_after: self.skips_after }));
        };
        let (canvas, last) = (board::picture(sprites()?, scene), self.scenes.len() - 1);
        let mut frame = match &self.previous {
            Some(previous) => changes(previous.pixels(), canvas.pixels()),
            None => whole(canvas.pixels()),
        };
        frame.delay = if self.next == last { FINAL_DELAY } else { MOVE_DELAY };
        frame.dispose = DisposalMethod::Keep;
        encoder.write_frame(&frame)?;
        if encoder.get_ref().len() >= self.budget && self.next + 1 < last {
            (self.skips_after, self.next) = (Some(self.next), last);
        } else {
            self.next += 1;
        }
        (self.encoder, self.previous) = (Some(encoder), Some(canvas));
        Ok(None)
    }
}

fn encoder() -> Result<Encoder<Vec<u8>>, EncodingError> {
    let mut palette = COLORS.clone();
    palette.resize(usize::from(UNCHANGED) + 1, [0; 3]);
    let mut encoder =
        Encoder::new(Vec::new(), WIDTH as u16, HEIGHT as u16, palette.as_flattened())?;
    encoder.set_repeat(Repeat::Infinite)?;
    Ok(encoder)
}

fn whole(pixels: &[Rgb]) -> Frame<'static> {
    let buffer = pixels.iter().copied().map(nearest).collect();
    Frame { width: WIDTH as u16, height: HEIGHT as u16, buffer, ..Frame::default() }
}

/// Unchanged pixels inside the rectangle are transparent, which compresses to almost nothing.
fn changes(before: &[Rgb], after: &[Rgb]) -> Frame<'static> {
    // A frame cannot be empty.
    let (columns, rows) = changed_area(before, after).unwrap_or((0..1, 0..1));
    let mut pixels = vec![UNCHANGED; columns.len() * rows.len()];
    for (y, row) in rows.clone().zip(pixels.chunks_mut(columns.len())) {
        differences(before, after, y)
            .for_each(|x| row[x - columns.start] = nearest(after[y * ROW + x]));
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

#[cfg(test)]
mod tests {
    use super::super::gif as encode;
    use super::*;
    use crate::morris::testing::line;

    #[test]
    fn a_gif_that_has_used_its_budget_skips_to_the_last_scene_and_says_where() {
        let scenes = Scene::sequence(&line("d6 f4 d7 b4 d5xb4 b4"));
        let within = |frames| {
            let budget = encode(&scenes[..frames]).unwrap().len() - 100;
            Animator::new(scenes.clone(), budget).finish().unwrap()
        };
        let (cut, complete) = (within(3), within(6));

        assert_eq!((cut.skips_after, complete.skips_after), (Some(2), None));
        assert!(cut.bytes == encode(&[&scenes[..3], &scenes[6..]].concat()).unwrap());
        assert!(complete.bytes == encode(&scenes).unwrap());
    }

    #[test]
    fn the_frames_laid_over_each_other_are_exactly_the_boards() {
        let mut scenes = Scene::sequence(&line("d6 f4 d7 b4 d5xb4 b4"));
        scenes.push(scenes[6]);
        let paint = |scene| board::picture(sprites().unwrap(), scene);
        let bytes = encode(&scenes).unwrap();

        let mut decoder = gif::DecodeOptions::new().read_info(bytes.as_slice()).unwrap();
        let (mut screen, mut areas) = (vec![UNCHANGED; ROW * HEIGHT as usize], Vec::new());
        for scene in &scenes {
            let frame = decoder.read_next_frame().unwrap().unwrap();
            let rows = frame.buffer.chunks(frame.width.into());
            for (y, row) in (usize::from(frame.top)..).zip(rows) {
                let shown = screen[y * ROW + usize::from(frame.left)..].iter_mut().zip(row);
                shown
                    .filter(|(_, new)| Some(**new) != frame.transparent)
                    .for_each(|(old, new)| *old = *new);
            }
            assert!(screen == *whole(paint(scene).pixels()).buffer, "{scene:?}");
            areas.push(frame.buffer.len());
        }
        assert!(decoder.read_next_frame().unwrap().is_none());
        assert!(areas[1..].iter().all(|&area| area < areas[0]), "{areas:?}");
        assert_eq!(areas[7], 1);
    }
}
