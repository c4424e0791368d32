//! Anti-aliased shapes, on a canvas or a sprite. `None` means a degenerate shape.

use tiny_skia::{
    FillRule, LineCap, LineJoin, Mask, Path, PathBuilder, Pixmap, Rect, Stroke, StrokeDash,
    Transform,
};

use super::canvas::{Canvas, Sprite};
use super::layout::{MIDDLE, Spot, Xy};
use super::palette::Rgb;

/// From outside a shape to inside it. Finer edges look the same, and make a PNG far larger.
pub(super) const EDGE_STEPS: u16 = 3;

pub(super) struct Pen<'a> {
    pixels: Pixels<'a>,
    width: usize,
    transform: Transform,
}

enum Pixels<'a> {
    Opaque(&'a mut [Rgb]),
    Premultiplied(&'a mut [[u8; 4]]),
}

/// A square sprite, with the origin in its middle.
pub(super) fn sprite(size: u32, draw: impl FnOnce(&mut Pen) -> Option<()>) -> Option<Sprite> {
    let mut pixmap = Pixmap::new(size, size)?;
    let pixels = Pixels::Premultiplied(pixmap.data_mut().as_chunks_mut().0);
    let transform = Transform::from_translate((size / 2) as f32, (size / 2) as f32);
    draw(&mut Pen { pixels, width: size as usize, transform })?;
    Some(Sprite::new(&pixmap))
}

impl<'a> Pen<'a> {
    pub(super) fn on(canvas: &'a mut Canvas, origin: Spot) -> Self {
        let transform = Transform::from_translate(origin.0 as f32, origin.1 as f32);
        Self { width: canvas.width(), pixels: Pixels::Opaque(canvas.pixels_mut()), transform }
    }

    /// The same pen, with its origin moved to `at`.
    pub(super) fn at(&mut self, at: Xy) -> Pen<'_> {
        let pixels = match &mut self.pixels {
            Pixels::Opaque(all) => Pixels::Opaque(all),
            Pixels::Premultiplied(all) => Pixels::Premultiplied(all),
        };
        Pen { pixels, width: self.width, transform: self.transform.pre_translate(at.0, at.1) }
    }

    pub(super) fn scaled(self, scale: f32) -> Self {
        Self { transform: self.transform.pre_scale(scale, scale), ..self }
    }

    /// The pixel on which `at` falls.
    pub(super) fn pixel(&self, at: Xy) -> Spot {
        let Transform { sx, sy, tx, ty, .. } = self.transform;
        ((tx + at.0 * sx).round() as i32, (ty + at.1 * sy).round() as i32)
    }

    pub(super) fn fill(&mut self, path: &Path, color: Rgb) -> Option<()> {
        self.cover(path, color, u8::MAX, EDGE_STEPS)
    }

    /// Fills without smoothing, for a shape so like its ground that its edge needs none.
    pub(super) fn tint(&mut self, path: &Path, color: Rgb, opacity: u8) -> Option<()> {
        self.cover(path, color, opacity, 1)
    }

    pub(super) fn stroke(&mut self, path: &Path, width: f32, color: Rgb) -> Option<()> {
        let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
        let stroke = Stroke { width, line_cap, line_join, ..Stroke::default() };
        self.fill(&path.stroke(&stroke, 1.0)?, color)
    }

    /// A rectangle of whole pixels, which is much quicker than a path.
    pub(super) fn block(&mut self, top_left: Xy, bottom_right: Xy, color: Rgb) {
        let ((left, top), (right, bottom)) = (self.pixel(top_left), self.pixel(bottom_right));
        let length = (right - left).max(0) as usize;
        (top..bottom).for_each(|y| self.dab((left, y), length, color, u8::MAX));
    }

    /// A straight stroke whose ends lie hidden. A level or upright one needs no smoothing.
    pub(super) fn bar(&mut self, from: Xy, to: Xy, width: f32, color: Rgb) -> Option<()> {
        if from.0 != to.0 && from.1 != to.1 {
            self.slant(from, to, width, color);
            return Some(());
        }
        let top_left = (from.0.min(to.0) - width / 2.0, from.1.min(to.1) - width / 2.0);
        let bottom_right = (from.0.max(to.0) + width / 2.0, from.1.max(to.1) + width / 2.0);
        self.block(top_left, bottom_right, color);
        Some(())
    }

    /// Row by row, since the mask of a diagonal would be large and nearly empty.
    fn slant(&mut self, from: Xy, to: Xy, width: f32, color: Rgb) {
        let (start, end) = (self.pixel(from), self.pixel(to));
        let slope = (to.0 - from.0) / (to.1 - from.1);
        let reach = (width / 2.0 * slope.hypot(1.0)).round() as i32;
        for y in start.1.min(end.1)..=start.1.max(end.1) {
            let left = start.0 + (slope * (y - start.1) as f32).round() as i32 - reach;
            self.dab((left, y), 2 * reach as usize + 1, color, u8::MAX / 3);
            self.dab((left + 1, y), (2 * reach - 1).max(0) as usize, color, u8::MAX);
        }
    }

    /// Goes through a mask, since tiny-skia cannot be told how many shades an edge may have.
    fn cover(&mut self, path: &Path, color: Rgb, opacity: u8, steps: u16) -> Option<()> {
        let path = path.clone().transform(self.transform)?;
        let area = path.bounds().round_out()?;
        let mut mask = Mask::new(area.width(), area.height())?;
        let shift = Transform::from_translate(-area.x() as f32, -area.y() as f32);
        mask.fill_path(&path, FillRule::Winding, true, shift);
        for (y, row) in (area.y()..).zip(mask.data().chunks(area.width() as usize)) {
            let mut x = area.x();
            for run in row.chunk_by(u8::eq) {
                self.dab((x, y), run.len(), color, coarse(run[0], steps, opacity));
                x += run.len() as i32;
            }
        }
        Some(())
    }

    /// Inks `length` pixels of a row, as far as they are on the drawing.
    pub(super) fn dab(&mut self, (x, y): Spot, length: usize, color: Rgb, alpha: u8) {
        let (Ok(y), 1..) = (usize::try_from(y), alpha) else { return };
        let index = |x: i32| y * self.width + x.clamp(0, self.width as i32) as usize;
        let (run, [red, green, blue]) = (index(x)..index(x + length as i32), color);
        match &mut self.pixels {
            Pixels::Opaque(all) => ink(all.get_mut(run), color, alpha),
            Pixels::Premultiplied(all) => ink(all.get_mut(run), [red, green, blue, u8::MAX], alpha),
        }
    }

    /// Fills a shape, with a rim outside it.
    pub(super) fn outlined(&mut self, path: &Path, color: Rgb, rim: Rgb) -> Option<()> {
        self.stroke(path, 4.0, rim);
        self.fill(path, color)
    }

    pub(super) fn disc(&mut self, at: Xy, radius: f32, color: Rgb) -> Option<()> {
        self.fill(&circle(at, radius)?, color)
    }

    pub(super) fn dashed_ring(&mut self, radius: f32, width: f32, color: Rgb) -> Option<()> {
        let period = std::f32::consts::TAU * radius / 10.0;
        self.dashed(&circle(MIDDLE, radius)?, period, width, color)
    }

    pub(super) fn dashed(
        &mut self,
        path: &Path,
        period: f32,
        width: f32,
        color: Rgb,
    ) -> Option<()> {
        let dashes = path.dash(&StrokeDash::new(vec![period * 0.64, period * 0.36], 0.0)?, 1.0)?;
        self.fill(&dashes.stroke(&Stroke { width, ..Stroke::default() }, 1.0)?, color)
    }
}

fn ink<const CHANNELS: usize>(run: Option<&mut [[u8; CHANNELS]]>, ink: [u8; CHANNELS], alpha: u8) {
    let (run, opacity) = (run.unwrap_or_default(), u16::from(alpha));
    if alpha == u8::MAX {
        return run.fill(ink);
    }
    for pixel in run {
        let mix = |at: usize| u16::from(ink[at]) * opacity + u16::from(pixel[at]) * (255 - opacity);
        *pixel = std::array::from_fn(|at| (mix(at) / 255) as u8);
    }
}

/// The opacity of a pixel, in so many `steps`.
pub(super) fn coarse(coverage: u8, steps: u16, opacity: u8) -> u8 {
    ((u16::from(coverage) * steps + 127) / 255 * u16::from(opacity) / steps) as u8
}

pub(super) fn circle(at: Xy, radius: f32) -> Option<Path> {
    PathBuilder::from_circle(at.0, at.1, radius)
}

/// An open line through the points; filling it closes it.
pub(super) fn line(points: &[Xy]) -> Option<Path> {
    through(points)?.finish()
}

pub(super) fn polygon(points: &[Xy]) -> Option<Path> {
    let mut path = through(points)?;
    path.close();
    path.finish()
}

fn through(points: &[Xy]) -> Option<PathBuilder> {
    let (first, rest) = points.split_first()?;
    let mut path = PathBuilder::new();
    path.move_to(first.0, first.1);
    rest.iter().for_each(|point| path.line_to(point.0, point.1));
    Some(path)
}

/// A rectangle that reaches `x` and `y` from the origin.
pub(super) fn rectangle(x: f32, y: f32) -> Option<Path> {
    Rect::from_ltrb(-x, -y, x, y).map(PathBuilder::from_rect)
}

/// A [`rectangle`] with round corners.
pub(super) fn rounded(x: f32, y: f32, radius: f32) -> Option<Path> {
    let mut path = PathBuilder::new();
    path.move_to(radius - x, -y);
    for side in [1.0, -1.0] {
        let (x, y, radius) = (x * side, y * side, radius * side);
        path.line_to(x - radius, -y);
        path.quad_to(x, -y, x, radius - y);
        path.line_to(x, y - radius);
        path.quad_to(x, y, x - radius, y);
    }
    path.close();
    path.finish()
}
