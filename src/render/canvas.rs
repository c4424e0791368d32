//! Pixels: sprites, the canvas that they are stamped on, and its encoding.

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ImageError, RgbaImage, imageops};
use tiny_skia::Pixmap;

use super::layout::Spot;

pub(super) struct Sprite(RgbaImage);

impl Sprite {
    pub(super) fn new(pixmap: &Pixmap) -> Self {
        Self(RgbaImage::from_fn(pixmap.width(), pixmap.height(), |x, y| {
            let pixel = pixmap.pixels()[(y * pixmap.width() + x) as usize].demultiply();
            [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()].into()
        }))
    }
}

#[derive(Clone)]
pub(super) struct Canvas(pub(crate) RgbaImage);

impl Canvas {
    pub(super) fn new(pixmap: &Pixmap) -> Self {
        Self(Sprite::new(pixmap).0)
    }

    pub(super) fn stamp(&mut self, sprite: &Sprite, (x, y): Spot) {
        let corner = |middle: i32, size: u32| i64::from(middle) - i64::from(size / 2);
        let (left, top) = (corner(x, sprite.0.width()), corner(y, sprite.0.height()));
        imageops::overlay(&mut self.0, &sprite.0, left, top);
    }

    pub(super) fn png(&self) -> Result<Vec<u8>, ImageError> {
        let mut bytes = Vec::new();
        let encoder =
            PngEncoder::new_with_quality(&mut bytes, CompressionType::Fast, FilterType::Up);
        self.0.write_with_encoder(encoder)?;
        Ok(bytes)
    }
}
