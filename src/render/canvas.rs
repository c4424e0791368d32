//! Sprites, the image that they are stamped on, and its encoding as a PNG.

use image::RgbImage;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use tiny_skia::{Pixmap, PremultipliedColorU8};

use super::layout::Spot;
use super::palette::{Rgb, mix};

#[derive(Debug, thiserror::Error)]
pub(crate) enum RenderError {
    #[error("the board and pieces could not be drawn")]
    Artwork,
    #[error("the picture could not be encoded: {0}")]
    Encoding(#[from] image::ImageError),
    #[error("the animation could not be encoded: {0}")]
    Animation(#[from] gif::EncodingError),
}

/// Stamping one copies its opaque parts, and blends only its edges. It holds stretches of rows,
/// each with its start as measured from the sprite's middle.
#[derive(Default)]
pub(super) struct Sprite {
    opaque: Vec<(Spot, Vec<Rgb>)>,
    translucent: Vec<(Spot, Vec<PremultipliedColorU8>)>,
}

impl Sprite {
    pub(super) fn new(pixmap: &Pixmap) -> Self {
        let mut sprite = Self::default();
        let (left, top) = (-(pixmap.width() as i32 / 2), -(pixmap.height() as i32 / 2));
        let kind = |pixel: &PremultipliedColorU8| (pixel.alpha() == 0, pixel.is_opaque());
        for (y, row) in (top..).zip(pixmap.pixels().chunks(pixmap.width() as usize)) {
            let mut x = left;
            for run in row.chunk_by(|a, b| kind(a) == kind(b)) {
                match run[0].alpha() {
                    0 => {}
                    u8::MAX => sprite.opaque.push(((x, y), run.iter().map(rgb).collect())),
                    _ => sprite.translucent.push(((x, y), run.to_vec())),
                }
                x += run.len() as i32;
            }
        }
        sprite
    }
}

#[derive(Clone)]
pub(super) struct Canvas(RgbImage);

impl Canvas {
    pub(super) fn new((width, height): (u32, u32), ground: Rgb) -> Self {
        Self(RgbImage::from_pixel(width, height, ground.into()))
    }

    /// Puts the middle of the sprite on `at`.
    pub(super) fn stamp(&mut self, sprite: &Sprite, at: Spot) {
        for ((x, y), run) in &sprite.opaque {
            if let Some(pixels) = self.span((at.0 + x, at.1 + y), run.len()) {
                pixels.copy_from_slice(run);
            }
        }
        for ((x, y), run) in &sprite.translucent {
            let pixels = self.span((at.0 + x, at.1 + y), run.len()).unwrap_or_default();
            pixels.iter_mut().zip(run).for_each(|(pixel, above)| *pixel = blend(above, *pixel));
        }
    }

    /// Stamps a sprite through which the canvas shows.
    pub(super) fn stamp_faded(&mut self, sprite: &Sprite, at: Spot, opacity: f32) {
        let fade = |pixel: &mut Rgb, stamped: Rgb| *pixel = mix(*pixel, stamped, opacity);
        for ((x, y), run) in &sprite.opaque {
            let pixels = self.span((at.0 + x, at.1 + y), run.len()).unwrap_or_default();
            pixels.iter_mut().zip(run).for_each(|(pixel, above)| fade(pixel, *above));
        }
        for ((x, y), run) in &sprite.translucent {
            let pixels = self.span((at.0 + x, at.1 + y), run.len()).unwrap_or_default();
            pixels.iter_mut().zip(run).for_each(|(pixel, above)| fade(pixel, blend(above, *pixel)));
        }
    }

    pub(super) fn width(&self) -> usize {
        self.0.width() as usize
    }

    pub(super) fn rows(&self, top: u32, height: u32) -> Self {
        Self(image::imageops::crop_imm(&self.0, 0, top, self.0.width(), height).to_image())
    }

    /// Row by row.
    pub(super) fn pixels(&self) -> &[Rgb] {
        self.0.as_chunks().0
    }

    pub(super) fn pixels_mut(&mut self) -> &mut [Rgb] {
        self.0.as_chunks_mut().0
    }

    /// Part of one row, if all of it is on the canvas.
    fn span(&mut self, (x, y): Spot, length: usize) -> Option<&mut [Rgb]> {
        let (x, y, width) = (usize::try_from(x).ok()?, usize::try_from(y).ok()?, self.width());
        self.pixels_mut().get_mut(y * width..(y + 1) * width)?.get_mut(x..x + length)
    }

    /// A low level is quick and still finds the repeats of flat inks, which filters only spoil.
    pub(super) fn png(&self) -> image::ImageResult<Vec<u8>> {
        let mut bytes = Vec::new();
        let (level, filter) = (CompressionType::Level(2), FilterType::NoFilter);
        self.0.write_with_encoder(PngEncoder::new_with_quality(&mut bytes, level, filter))?;
        Ok(bytes)
    }
}

fn rgb(pixel: &PremultipliedColorU8) -> Rgb {
    [pixel.red(), pixel.green(), pixel.blue()]
}

fn blend(above: &PremultipliedColorU8, below: Rgb) -> Rgb {
    let (top, showing) = (rgb(above), u16::from(u8::MAX - above.alpha()));
    std::array::from_fn(|at| top[at].saturating_add((u16::from(below[at]) * showing / 255) as u8))
}
