//! Anti-aliased shapes and text, in coordinates whose origin is the middle of the drawing.

use ab_glyph::{Font, FontRef, PxScaleFont, ScaleFont};
use tiny_skia::{
    FillRule, LineCap, LineJoin, Mask, Path, PathBuilder, Pixmap, Rect, Stroke, StrokeDash,
    Transform,
};

use super::canvas::{Canvas, Sprite};
use super::layout::Spot;
use super::palette::{LINE, Rgb};
use crate::bidi;

pub(super) type Xy = (f32, f32);
pub(super) const MIDDLE: Xy = (0.0, 0.0);
/// From outside a shape to inside it. Finer edges look the same, and make a PNG far larger.
const EDGE_STEPS: u16 = 3;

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

    pub(super) fn fill(&mut self, path: &Path, color: Rgb) -> Option<()> {
        self.cover(path, color, u8::MAX, EDGE_STEPS)
    }

    pub(super) fn stroke(&mut self, path: &Path, width: f32, color: Rgb) -> Option<()> {
        let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
        let stroke = Stroke { width, line_cap, line_join, ..Stroke::default() };
        self.fill(&path.stroke(&stroke, 1.0)?, color)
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
    fn dab(&mut self, (x, y): Spot, length: usize, [red, green, blue]: Rgb, alpha: u8) {
        let width = self.pixmap.width() as usize;
        let [start, end] = [x, x + length as i32].map(|x| x.clamp(0, width as i32) as usize);
        let mut rows = self.pixmap.data_mut().as_chunks_mut::<4>().0.chunks_mut(width);
        let Some(row) = usize::try_from(y).ok().and_then(|y| rows.nth(y)) else { return };
        let ink = [red, green, blue, u8::MAX];
        let mix = |top: u8, bottom: u8, alpha: u16| {
            u16::from(top) * alpha + u16::from(bottom) * (255 - alpha)
        };
        match alpha {
            0 => {}
            u8::MAX => row[start..end].fill(ink),
            _ => row[start..end].iter_mut().for_each(|pixel| {
                *pixel =
                    std::array::from_fn(|at| (mix(ink[at], pixel[at], alpha.into()) / 255) as u8);
            }),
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

    /// A disc so like its ground that its edge needs no smoothing.
    pub(super) fn faint_disc(&mut self, at: Xy, radius: f32, color: Rgb) -> Option<()> {
        self.cover(&circle(at, radius)?, color, u8::MAX, 1)
    }

    /// A disc that darkens what lies beneath it.
    pub(super) fn shadow(&mut self, at: Xy, radius: f32) -> Option<()> {
        self.cover(&circle(at, radius)?, LINE, 85, 1)
    }

    pub(super) fn dashed_ring(&mut self, radius: f32, width: f32, color: Rgb) -> Option<()> {
        let period = std::f32::consts::TAU * radius / 10.0;
        let dash = StrokeDash::new(vec![period * 0.64, period * 0.36], 0.0)?;
        let dashes = circle(MIDDLE, radius)?.dash(&dash, 1.0)?;
        self.fill(&dashes.stroke(&Stroke { width, ..Stroke::default() }, 1.0)?, color)
    }

    /// Writes upright text with its digits centred on `at`.
    pub(super) fn text(&mut self, text: &str, at: Xy, size: f32, color: Rgb) -> Option<()> {
        self.text_from(text, (at.0 - width(text, size)? / 2.0, at.1), size, color)
    }

    /// Writes from `at` to the right. A name too long for its `room` shrinks a little, and is then cut.
    pub(super) fn name(
        &mut self,
        name: &str,
        at: Xy,
        room: f32,
        size: f32,
        color: Rgb,
    ) -> Option<()> {
        const SMALLEST: f32 = 0.8;
        let (mut kept, mut shown) = (name.trim().to_owned(), name.trim().to_owned());
        while width(&shown, size * SMALLEST)? > room && kept.pop().is_some() {
            shown = format!("{}…", kept.trim_end());
        }
        self.text_from(&shown, at, size * (room / width(&shown, size)?).min(1.0), color)
    }

    fn text_from(&mut self, text: &str, at: Xy, size: f32, color: Rgb) -> Option<()> {
        /// The height of a digit, as a share of the font's size.
        const DIGIT_HEIGHT: f32 = 0.63;
        let (font, mut next) = (font(size)?, self.transform.tx + at.0);
        let baseline = (self.transform.ty + at.1 + size * DIGIT_HEIGHT / 2.0).round();
        for id in text.chars().map(|letter| font.glyph_id(letter)) {
            let glyph = id.with_scale_and_position(size, (next.round(), baseline));
            next += font.h_advance(id);
            let Some(outline) = font.outline_glyph(glyph) else { continue };
            let corner = outline.px_bounds().min;
            outline.draw(|x, y, coverage| {
                let at = (corner.x as i32 + x as i32, corner.y as i32 + y as i32);
                self.dab(at, 1, color, coarse((coverage * 255.0) as u8, EDGE_STEPS, u8::MAX));
            });
        }
        Some(())
    }
}

/// Whether the pen shows this text as it is meant. It has one font, sets letter after letter from
/// left to right, and neither joins letters nor places marks on them.
pub(crate) fn can_write(text: &str) -> bool {
    let Some(font) = font(1.0) else { return false };
    let has_ink = |letter: char| font.font.outline(font.glyph_id(letter)).is_some();
    let is_right = |letter: char| {
        let id = font.glyph_id(letter);
        let is_mark = font.h_advance(id) == 0.0 && has_ink(letter);
        // The font has shapes of its own for the soft hyphen and for private use.
        id.0 != 0 && !is_mark && !matches!(letter, '\u{ad}' | '\u{e000}'..='\u{f8ff}')
    };
    bidi::isolate(text) == text && text.chars().all(is_right) && text.chars().any(has_ink)
}

fn width(text: &str, size: f32) -> Option<f32> {
    let font = font(size)?;
    Some(text.chars().map(|letter| font.h_advance(font.glyph_id(letter))).sum())
}

fn font(size: f32) -> Option<PxScaleFont<FontRef<'static>>> {
    Some(FontRef::try_from_slice(dejavu::sans::bold()).ok()?.into_scaled(size))
}

/// The opacity of a pixel, in so many `steps`.
fn coarse(coverage: u8, steps: u16, opacity: u8) -> u8 {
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
