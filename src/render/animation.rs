//! Canvases as a looping GIF. A frame holds only the rectangle that changed.

use std::ops::Range;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use super::canvas::Canvas;
use super::layout::{HEIGHT, WIDTH};
use super::palette::{COLORS, Rgb, nearest};

/// In hundredths of a second.
const MOVE_DELAY: u16 = 90;
const FINAL_DELAY: u16 = 400;
/// The transparent index, which the palette leaves free.
const UNCHANGED: u8 = u8::MAX;
const ROW: usize = WIDTH as usize;

pub(super) fn encode(
    canvases: impl ExactSizeIterator<Item = Canvas>,
) -> Result<Vec<u8>, EncodingError> {
    let mut palette = COLORS.clone();
    palette.resize(usize::from(UNCHANGED) + 1, [0; 3]);
    let mut encoder =
        Encoder::new(Vec::new(), WIDTH as u16, HEIGHT as u16, palette.as_flattened())?;
    encoder.set_repeat(Repeat::Infinite)?;
    let (total, mut previous) = (canvases.len(), None::<Canvas>);
    for (number, canvas) in (1..).zip(canvases) {
        let mut frame = match &previous {
            Some(previous) => changes(previous.pixels(), canvas.pixels()),
            None => whole(canvas.pixels()),
        };
        frame.delay = if number == total { FINAL_DELAY } else { MOVE_DELAY };
        frame.dispose = DisposalMethod::Keep;
        encoder.write_frame(&frame)?;
        previous = Some(canvas);
    }
    encoder.into_inner()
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
    use super::super::{board, scene::Scene, sprites::sprites};
    use super::*;
    use crate::morris::testing::line;

    #[test]
    fn the_frames_laid_over_each_other_are_exactly_the_boards() {
        let mut scenes = Scene::sequence(&line("d6 f4 d7 b4 d5xb4 b4"));
        scenes.push(scenes[6]);
        let paint = |scene| board::picture(sprites().unwrap(), scene);
        let bytes = encode(scenes.iter().map(paint)).unwrap();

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
