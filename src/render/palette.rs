//! The inks, and the palette of GIFs: the inks and the shades that anti-aliasing leaves between.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicU8, Ordering};

pub(super) type Rgb = [u8; 3];

pub(super) const FRAME: Rgb = [38, 30, 28];
pub(super) const TRAY: Rgb = [84, 68, 60];
pub(super) const WOOD: Rgb = [218, 172, 114];
pub(super) const INLAY: Rgb = [229, 188, 134];
pub(super) const SHADOW: Rgb = [172, 126, 78];
pub(super) const LINE: Rgb = [98, 62, 36];
pub(super) const IVORY: Rgb = [255, 252, 244];
pub(super) const IVORY_SHADE: Rgb = [218, 208, 190];
pub(super) const EBONY: Rgb = [22, 22, 28];
pub(super) const EBONY_SHINE: Rgb = [74, 76, 90];
pub(super) const GOLD: Rgb = [255, 206, 52];
pub(super) const BLUE: Rgb = [16, 98, 214];
pub(super) const RED: Rgb = [208, 34, 38];

/// Pairs of inks that touch, and how many shades lie between them.
const RAMPS: [(Rgb, Rgb, u16); 34] = [
    (EBONY, IVORY, 20),
    (LINE, INLAY, 14),
    (LINE, IVORY, 8),
    (LINE, WOOD, 5),
    (LINE, GOLD, 7),
    (LINE, IVORY_SHADE, 6),
    (LINE, EBONY, 3),
    (SHADOW, INLAY, 3),
    (SHADOW, FRAME, 5),
    (IVORY, IVORY_SHADE, 3),
    (IVORY, WOOD, 5),
    (IVORY, INLAY, 4),
    (IVORY, TRAY, 8),
    (IVORY, GOLD, 4),
    (EBONY, EBONY_SHINE, 5),
    (EBONY, WOOD, 9),
    (EBONY, INLAY, 9),
    (EBONY, GOLD, 10),
    (EBONY, IVORY_SHADE, 7),
    (EBONY, RED, 5),
    (FRAME, TRAY, 3),
    (GOLD, TRAY, 5),
    (GOLD, INLAY, 2),
    (INLAY, TRAY, 5),
    (IVORY_SHADE, TRAY, 5),
    (BLUE, IVORY, 10),
    (BLUE, INLAY, 7),
    (BLUE, WOOD, 5),
    (BLUE, LINE, 3),
    (BLUE, TRAY, 3),
    (RED, IVORY, 10),
    (RED, INLAY, 5),
    (RED, WOOD, 4),
    (RED, LINE, 2),
];

/// At most 255 colours, which leaves a GIF its transparent index.
pub(super) static COLORS: LazyLock<Vec<Rgb>> = LazyLock::new(|| {
    let shades = RAMPS.into_iter().flat_map(|(from, to, between)| {
        let last = between + 1;
        let mix =
            move |a: u8, b: u8, step| (u16::from(a) * (last - step) + u16::from(b) * step) / last;
        (0..=last)
            .map(move |step| [0, 1, 2].map(|channel| mix(from[channel], to[channel], step) as u8))
    });
    let mut colors: Vec<Rgb> = shades.collect();
    colors.sort_unstable();
    colors.dedup();
    colors
});

/// The index of the closest colour, remembered for each cell of a 64 by 64 by 64 grid.
pub(super) fn nearest(color: Rgb) -> u8 {
    /// Holds an index plus one; zero is a cell not yet searched.
    static CELLS: [AtomicU8; 1 << 18] = [const { AtomicU8::new(0) }; 1 << 18];

    let cell = &CELLS[color.iter().fold(0, |cell, &channel| cell << 6 | usize::from(channel >> 2))];
    cell.load(Ordering::Relaxed).checked_sub(1).unwrap_or_else(|| {
        // Searching from the cell's middle makes the answer the same whichever colour asks first.
        let index = search(color.map(|channel| channel & !3 | 2));
        cell.store(index + 1, Ordering::Relaxed);
        index
    })
}

fn search(color: Rgb) -> u8 {
    let distance = |other: &Rgb| -> u32 {
        color.iter().zip(other).map(|(a, b)| u32::from(a.abs_diff(*b)).pow(2)).sum()
    };
    let closest = COLORS.iter().enumerate().min_by_key(|(_, other)| distance(other));
    closest.map_or(0, |(index, _)| index as u8)
}
