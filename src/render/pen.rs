//! Anti-aliased shapes and text, in coordinates whose origin is the middle of the drawing.

use ab_glyph::{Font, FontRef, PxScale, ScaleFont};
use tiny_skia::{
    FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, StrokeDash,
    Transform,
};

use super::canvas::{Canvas, Sprite};
use super::palette::{LINE, Rgb};

pub(super) type Xy = (f32, f32);
pub(super) const MIDDLE: Xy = (0.0, 0.0);

pub(super) struct Pen {
    pixmap: Pixmap,
    transform: Transform,
}

/// A sprite of this size. As everywhere in this module, `None` means a degenerate shape.
pub(super) fn sprite(
    width: u32,
    height: u32,
    draw: impl FnOnce(&mut Pen) -> Option<()>,
) -> Option<Sprite> {
    let mut pen = Pen::new(width, height)?;
    draw(&mut pen)?;
    Some(Sprite::new(&pen.pixmap))
}

pub(super) fn canvas(
    (width, height): (u32, u32),
    ground: Rgb,
    draw: impl FnOnce(&mut Pen) -> Option<()>,
) -> Option<Canvas> {
    let mut pen = Pen::new(width, height)?;
    pen.pixmap.fill(tiny_skia::Color::from_rgba8(ground[0], ground[1], ground[2], u8::MAX));
    draw(&mut pen)?;
    Canvas::new(&pen.pixmap)
}

impl Pen {
    fn new(width: u32, height: u32) -> Option<Self> {
        let transform = Transform::from_translate((width / 2) as f32, (height / 2) as f32);
        Some(Self { pixmap: Pixmap::new(width, height)?, transform })
    }

    /// Draws with the origin moved to `at`, and everything scaled.
    pub(super) fn at(
        &mut self,
        at: Xy,
        scale: f32,
        draw: impl FnOnce(&mut Self) -> Option<()>,
    ) -> Option<()> {
        let outer = self.transform;
        self.transform = outer.pre_translate(at.0, at.1).pre_scale(scale, scale);
        let drawn = draw(self);
        self.transform = outer;
        drawn
    }

    /// Turns all later drawing clockwise.
    pub(super) fn turn(&mut self, degrees: f32) {
        self.transform = self.transform.pre_rotate(degrees);
    }

    pub(super) fn fill(&mut self, path: &Path, color: Rgb) {
        self.pixmap.fill_path(path, &paint(color), FillRule::Winding, self.transform, None);
    }

    pub(super) fn stroke(&mut self, path: &Path, width: f32, color: Rgb) {
        self.pixmap.stroke_path(path, &paint(color), &round(width), self.transform, None);
    }

    /// Fills a shape, with a rim outside it.
    pub(super) fn outlined(&mut self, path: &Path, color: Rgb, rim: Rgb) {
        self.stroke(path, 4.0, rim);
        self.fill(path, color);
    }

    pub(super) fn disc(&mut self, at: Xy, radius: f32, color: Rgb) -> Option<()> {
        self.fill(&circle(at, radius)?, color);
        Some(())
    }

    /// A disc that darkens what lies beneath it.
    pub(super) fn shadow(&mut self, at: Xy, radius: f32) -> Option<()> {
        let mut paint = Paint::default();
        paint.set_color_rgba8(LINE[0], LINE[1], LINE[2], 85);
        let disc = circle(at, radius)?;
        self.pixmap.fill_path(&disc, &paint, FillRule::Winding, self.transform, None);
        Some(())
    }

    pub(super) fn dashed_ring(&mut self, radius: f32, width: f32, color: Rgb) -> Option<()> {
        let period = std::f32::consts::TAU * radius / 10.0;
        let dash = StrokeDash::new(vec![period * 0.64, period * 0.36], 0.0);
        let stroke = Stroke { width, dash, ..Stroke::default() };
        let ring = circle(MIDDLE, radius)?;
        self.pixmap.stroke_path(&ring, &paint(color), &stroke, self.transform, None);
        Some(())
    }

    /// Writes upright text with its digits centred on `at`.
    pub(super) fn text(&mut self, text: &str, at: Xy, size: f32, color: Rgb) -> Option<()> {
        /// The height of a digit, as a share of the font's size.
        const DIGIT_HEIGHT: f32 = 0.63;

        let font = FontRef::try_from_slice(dejavu::sans::bold()).ok()?;
        let metrics = font.as_scaled(PxScale::from(size));
        let advance = |letter: char| metrics.h_advance(font.glyph_id(letter));
        let mut x = self.transform.tx + at.0 - text.chars().map(advance).sum::<f32>() / 2.0;
        let baseline = (self.transform.ty + at.1 + size * DIGIT_HEIGHT / 2.0).round();
        for letter in text.chars() {
            let glyph = font.glyph_id(letter).with_scale_and_position(size, (x, baseline));
            let outline = font.outline_glyph(glyph)?;
            let corner = outline.px_bounds().min;
            let (width, height) = (outline.px_bounds().width(), outline.px_bounds().height());
            let mut ink = Pixmap::new(width as u32, height as u32)?;
            outline.draw(|x, y, coverage| {
                let alpha = (coverage * 255.0) as u8;
                let pixel = tiny_skia::ColorU8::from_rgba(color[0], color[1], color[2], alpha);
                ink.pixels_mut()[(y * width as u32 + x) as usize] = pixel.premultiply();
            });
            let (left, top, plain) = (corner.x as i32, corner.y as i32, Transform::identity());
            self.pixmap.draw_pixmap(left, top, ink.as_ref(), &Default::default(), plain, None);
            x += advance(letter);
        }
        Some(())
    }
}

fn paint([red, green, blue]: Rgb) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}

fn round(width: f32) -> Stroke {
    Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() }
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
    path.line_to(x - radius, -y);
    path.quad_to(x, -y, x, radius - y);
    path.line_to(x, y - radius);
    path.quad_to(x, y, x - radius, y);
    path.line_to(radius - x, y);
    path.quad_to(-x, y, -x, y - radius);
    path.line_to(-x, radius - y);
    path.quad_to(-x, -y, radius - x, -y);
    path.close();
    path.finish()
}
