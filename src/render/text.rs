//! Words in the one font, shrunk or cut to the room that they have.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, ScaleFont};

use super::layout::Xy;
use super::palette::Rgb;
use super::pen::{EDGE_STEPS, Pen, coarse};
use crate::bidi;

/// How far a text shrinks before it is cut.
const SMALLEST: f32 = 0.76;
/// The height of a digit, as a share of the font's size.
const DIGIT_HEIGHT: f32 = 0.63;

static FONT: LazyLock<Option<FontRef<'static>>> =
    LazyLock::new(|| FontRef::try_from_slice(dejavu::sans::bold()).ok());

/// One line, ready to be written. Its digits are centred on the height at which it is put.
pub(super) struct Text {
    shown: String,
    size: f32,
}

impl Text {
    pub(super) fn new(text: &str, size: f32) -> Self {
        Self { shown: text.trim().to_owned(), size }
    }

    /// Whether it needs no cutting.
    pub(super) fn fits(text: &str, size: f32, room: f32) -> bool {
        Self::new(text, size * SMALLEST).width() <= room
    }

    /// A text too long for its `room` shrinks a little, and is then cut.
    pub(super) fn fitted(text: &str, size: f32, room: f32) -> Self {
        let (whole, room) = (Self::new(text, size), room.max(0.0));
        if Self::fits(text, size, room) {
            return Self { size: size * (room / whole.width()).min(1.0), ..whole };
        }
        Self::cut(text, size * SMALLEST, room)
    }

    /// Keeps its size, and ends in an ellipsis if it is too long.
    pub(super) fn cut(text: &str, size: f32, room: f32) -> Self {
        let whole = Self::new(text, size);
        if whole.width() <= room {
            return whole;
        }
        let mut left = room - advance('…', size);
        let kept = String::from_iter(whole.shown.chars().take_while(|&letter| {
            left -= advance(letter, size);
            left >= 0.0
        }));
        let shown = if kept.is_empty() { kept } else { format!("{}…", kept.trim_end()) };
        Self { shown, size }
    }

    /// No line for no text, one if it fits, and else two of like length and the same size.
    pub(super) fn wrapped(text: &str, size: f32, room: f32) -> Vec<Self> {
        let (text, width) = (text.trim(), |line: &str| Self::new(line, size).width());
        let halves = text.match_indices(' ').map(|(at, _)| [&text[..at], &text[at..]]);
        let longer = |[first, second]: [&str; 2]| width(first).max(width(second));
        match halves.min_by_key(|&lines| longer(lines) as u32) {
            Some(lines) if width(text) > room => {
                let shrunk = (room / longer(lines)).clamp(SMALLEST, 1.0);
                lines.map(|line| Self::fitted(line, size * shrunk, room)).into()
            }
            _ if text.is_empty() => Vec::new(),
            _ => vec![Self::fitted(text, size, room)],
        }
    }

    pub(super) fn width(&self) -> f32 {
        self.shown.chars().map(|letter| advance(letter, self.size)).sum()
    }

    pub(super) fn centre(&self, pen: &mut Pen, at: Xy, color: Rgb) -> Option<()> {
        self.write(pen, at, self.width() / 2.0, color)
    }

    pub(super) fn end(&self, pen: &mut Pen, at: Xy, color: Rgb) -> Option<()> {
        self.write(pen, at, self.width(), color)
    }

    pub(super) fn begin(&self, pen: &mut Pen, at: Xy, color: Rgb) -> Option<()> {
        self.write(pen, at, 0.0, color)
    }

    /// Starts `lead` pixels before `at`. A pen that scales shapes leaves text at its size.
    fn write(&self, pen: &mut Pen, at: Xy, lead: f32, color: Rgb) -> Option<()> {
        let font = FONT.as_ref()?.as_scaled(self.size);
        let (x, y) = pen.pixel(at);
        let (mut next, baseline) =
            (x as f32 - lead, (y as f32 + self.size * DIGIT_HEIGHT / 2.0).round());
        for id in self.shown.chars().map(|letter| font.glyph_id(letter)) {
            let glyph = id.with_scale_and_position(self.size, (next.round(), baseline));
            next += font.h_advance(id);
            let Some(outline) = font.outline_glyph(glyph) else { continue };
            let corner = outline.px_bounds().min;
            outline.draw(|x, y, coverage| {
                let at = (corner.x as i32 + x as i32, corner.y as i32 + y as i32);
                pen.dab(at, 1, color, coarse((coverage * 255.0) as u8, EDGE_STEPS, u8::MAX));
            });
        }
        Some(())
    }
}

impl Pen<'_> {
    /// Centres a text that is known to fit.
    pub(super) fn text(&mut self, text: &str, at: Xy, size: f32, color: Rgb) -> Option<()> {
        Text::new(text, size).centre(self, at, color)
    }
}

fn advance(letter: char, size: f32) -> f32 {
    FONT.as_ref().map_or(0.0, |font| font.as_scaled(size).h_advance(font.glyph_id(letter)))
}

/// Whether the pen shows this text as it is meant. It has one font, sets letter after letter from
/// left to right, and neither joins letters nor places marks on them.
pub(crate) fn can_write(text: &str) -> bool {
    let Some(font) = FONT.as_ref() else { return false };
    let has_ink = |letter: char| font.outline(font.glyph_id(letter)).is_some();
    let is_right = |letter: char| {
        let id = font.glyph_id(letter);
        let is_mark = font.h_advance_unscaled(id) == 0.0 && has_ink(letter);
        // The font has shapes of its own for the soft hyphen and for private use.
        id.0 != 0 && !is_mark && !matches!(letter, '\u{ad}' | '\u{e000}'..='\u{f8ff}')
    };
    bidi::isolate(text) == text && text.chars().all(is_right) && text.chars().any(has_ink)
}
