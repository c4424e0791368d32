//! Pixels as palette indices: sprites, the canvas that they are stamped on, and its encoding.

use std::io::{self, Write};

use flate2::Compression;
use flate2::write::ZlibEncoder;
use image::GrayImage;
use png::{BitDepth, ColorType, Encoder, EncodingError};
use tiny_skia::{Pixmap, PremultipliedColorU8};

use super::layout::Spot;
use super::palette::{self, COLORS};

/// Places are measured from the sprite's middle.
#[derive(Default)]
pub(super) struct Sprite {
    /// Opaque stretches of a row, ready to copy.
    runs: Vec<(Spot, Vec<u8>)>,
    /// Translucent pixels, which are blended with whatever lies beneath.
    fringe: Vec<(Spot, PremultipliedColorU8)>,
}

impl Sprite {
    pub(super) fn new(pixmap: &Pixmap) -> Self {
        let mut sprite = Self::default();
        let (left, top) = (-(pixmap.width() as i32 / 2), -(pixmap.height() as i32 / 2));
        for (y, row) in (top..).zip(pixmap.pixels().chunks(pixmap.width() as usize)) {
            let mut x = left;
            for run in row.chunk_by(|a, b| a.is_opaque() && b.is_opaque()) {
                match run[0].alpha() {
                    0 => {}
                    u8::MAX => sprite.runs.push(((x, y), run.iter().map(index).collect())),
                    _ => sprite.fringe.push(((x, y), run[0])),
                }
                x += run.len() as i32;
            }
        }
        sprite
    }
}

/// Its one channel holds palette indices.
#[derive(Clone)]
pub(super) struct Canvas(GrayImage);

impl Canvas {
    /// From an opaque drawing.
    pub(super) fn new(pixmap: &Pixmap) -> Option<Self> {
        let pixels = pixmap.pixels().iter().map(index).collect();
        GrayImage::from_raw(pixmap.width(), pixmap.height(), pixels).map(Self)
    }

    /// Puts the middle of the sprite on `at`.
    pub(super) fn stamp(&mut self, sprite: &Sprite, at: Spot) {
        for ((x, y), run) in &sprite.runs {
            if let Some(pixels) = self.span((at.0 + x, at.1 + y), run.len()) {
                pixels.copy_from_slice(run);
            }
        }
        let colors = COLORS.as_slice();
        for ((x, y), above) in &sprite.fringe {
            if let Some([pixel]) = self.span((at.0 + x, at.1 + y), 1) {
                *pixel = palette::nearest(blend(*above, colors[usize::from(*pixel)]));
            }
        }
    }

    /// Row by row.
    pub(super) fn pixels(&self) -> &[u8] {
        &self.0
    }

    /// Part of one row, if all of it is on the canvas.
    fn span(&mut self, (x, y): Spot, length: usize) -> Option<&mut [u8]> {
        let (x, y, width) =
            (usize::try_from(x).ok()?, usize::try_from(y).ok()?, self.0.width() as usize);
        (*self.0).get_mut(y * width..(y + 1) * width)?.get_mut(x..x + length)
    }

    /// The image crate cannot write indexed PNGs, and in true colour none of its settings keeps a
    /// board within both 60 KB and 3 ms: the quick ones are too large, the small ones too slow.
    pub(super) fn png(&self) -> Result<Vec<u8>, EncodingError> {
        let mut bytes = Vec::new();
        let mut encoder = Encoder::new(&mut bytes, self.0.width(), self.0.height());
        encoder.set_color(ColorType::Indexed);
        encoder.set_depth(BitDepth::Eight);
        encoder.set_palette(COLORS.as_flattened());
        let mut writer = encoder.write_header()?;
        writer.write_chunk(png::chunk::IDAT, &self.compressed_rows()?)?;
        writer.finish()?;
        Ok(bytes)
    }

    /// `png` feeds its compressor row by row, and that clears a large buffer each time. One write does not.
    fn compressed_rows(&self) -> io::Result<Vec<u8>> {
        const UNFILTERED: u8 = 0;
        let mut rows = Vec::with_capacity(self.0.len() + self.0.height() as usize);
        for row in self.0.chunks(self.0.width() as usize) {
            rows.push(UNFILTERED);
            rows.extend_from_slice(row);
        }
        let mut compressor = ZlibEncoder::new(Vec::new(), Compression::fast());
        compressor.write_all(&rows)?;
        compressor.finish()
    }
}

fn index(opaque: &PremultipliedColorU8) -> u8 {
    palette::nearest([opaque.red(), opaque.green(), opaque.blue()])
}

fn blend(above: PremultipliedColorU8, [red, green, blue]: palette::Rgb) -> palette::Rgb {
    let showing = u16::from(u8::MAX - above.alpha());
    [(above.red(), red), (above.green(), green), (above.blue(), blue)]
        .map(|(top, bottom)| top.saturating_add((u16::from(bottom) * showing / 255) as u8))
}
