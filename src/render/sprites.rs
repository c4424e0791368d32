//! The artwork of a theme: the backdrop and every sprite, drawn when the theme is first used.

use std::sync::OnceLock;

use super::canvas::{Canvas, RenderError, Sprite};
use super::grades::Badges;
use super::icons;
use super::layout::{self, CENTRE, HALO_RADIUS, LABEL_SIZE, MIDDLE, PIECE_RADIUS};
use super::layout::{POINT_RADIUS, STEP, Xy};
use super::palette::{Palette, Rgb};
use super::pen::{Pen, circle, line, polygon, rectangle, sprite};
use crate::game::Theme;
use crate::morris::{ByColor, Color, Point, Points, Variant};

pub(super) const LINE_WIDTH: f32 = 5.0;

pub(super) struct Sprites {
    pub(super) palette: &'static Palette,
    /// Without diagonals, and with them.
    backdrops: [Canvas; 2],
    pub(super) sides: ByColor<Side>,
    /// Empty and labelled, by [`Point::index`].
    pub(super) points: Vec<Sprite>,
    pub(super) shadow: Sprite,
    pub(super) mill_link: Sprite,
    /// The last move, and the same where it must not draw the eye.
    pub(super) trail: TrailMarks,
    pub(super) quiet_trail: TrailMarks,
    pub(super) takeable: Sprite,
    /// A piece and a point that have been chosen, and ones that may be chosen next.
    pub(super) chosen_piece: Sprite,
    pub(super) chosen_point: Sprite,
    pub(super) offered_piece: Sprite,
    pub(super) offered_point: Sprite,
    pub(super) diamond: Sprite,
    pub(super) badges: Badges,
}

/// What comes in each side's colour.
pub(super) struct Side {
    pub(super) piece: Sprite,
    /// By [`Point::index`].
    pub(super) labels: Vec<Sprite>,
}

pub(super) struct TrailMarks {
    pub(super) ink: Rgb,
    pub(super) halo: Sprite,
    /// Shows around the link of a mill.
    pub(super) wide_halo: Sprite,
    pub(super) departed: Sprite,
    /// Of a flight.
    pub(super) dot: Sprite,
    /// The ring where a piece was taken, and its cross.
    pub(super) emptied: Sprite,
    pub(super) taken: Sprite,
}

impl Sprites {
    pub(super) fn of(theme: Theme) -> Result<&'static Self, RenderError> {
        static DRAWN: [OnceLock<Option<Sprites>>; Theme::ALL.len()] =
            [const { OnceLock::new() }; Theme::ALL.len()];
        let sprites = DRAWN[theme as usize].get_or_init(|| Self::draw(Palette::of(theme)));
        sprites.as_ref().ok_or(RenderError::Artwork)
    }

    /// The board with its labelled points.
    pub(super) fn backdrop(&self, variant: Variant) -> &Canvas {
        &self.backdrops[usize::from(variant.rules().topology.has_diagonals())]
    }

    fn draw(palette: &'static Palette) -> Option<Self> {
        let Palette { blue, red, green, keyline, target, grey, gold, gold_edge, .. } = *palette;
        let points = per_point(|pen, point| {
            pen.disc(MIDDLE, POINT_RADIUS, palette.socket_rim)?;
            pen.disc(MIDDLE, POINT_RADIUS - 1.5, palette.socket)?;
            pen.text(point.name(), MIDDLE, LABEL_SIZE, palette.label)
        })?;
        let taken = sprite(36, |pen| {
            pen.outlined(&circle(MIDDLE, 13.0)?, red, keyline)?;
            icons::cross(pen, 5.0, 4.0, keyline)
        })?;
        let [white, black] = Color::BOTH.map(|color| Side::draw(palette, color));
        Some(Self {
            palette,
            backdrops: [backdrop(palette, &points, false)?, backdrop(palette, &points, true)?],
            sides: ByColor::new(white?, black?),
            points,
            shadow: sprite(80, |pen| {
                pen.tint(&circle((1.0, 4.0), PIECE_RADIUS + 1.0)?, palette.shadow, 70)?;
                // Copying is quicker than blending, and the piece hides this part.
                pen.tint(&circle(MIDDLE, PIECE_RADIUS - 1.0)?, palette.shadow, u8::MAX)
            })?,
            mill_link: discs(&[(HALO_RADIUS, gold_edge), (HALO_RADIUS - 2.0, gold)])?,
            trail: TrailMarks { taken, ..TrailMarks::draw(blue, red, keyline)? },
            quiet_trail: TrailMarks::draw(grey, grey, keyline)?,
            takeable: sprite(96, |pen| icons::viewfinder(pen, red, keyline))?,
            diamond: sprite(100, |pen| icons::diamond(pen, palette))?,
            badges: Badges::new(palette),
            chosen_piece: discs(&[(HALO_RADIUS + 4.0, green), (PIECE_RADIUS + 2.0, keyline)])?,
            chosen_point: discs(&[(POINT_RADIUS + 14.0, green), (POINT_RADIUS + 3.0, target)])?,
            offered_piece: discs(&[(HALO_RADIUS, green), (HALO_RADIUS - 2.5, target)])?,
            offered_point: discs(&[(POINT_RADIUS + 3.0, green), (POINT_RADIUS + 0.5, target)])?,
        })
    }
}

impl Side {
    fn draw(palette: &Palette, color: Color) -> Option<Self> {
        let label = palette.pieces[color].label;
        Some(Self {
            piece: sprite(64, |pen| icons::piece(pen, palette, color))?,
            labels: per_point(|pen, point| pen.text(point.name(), MIDDLE, LABEL_SIZE, label))?,
        })
    }
}

impl TrailMarks {
    /// Without the cross.
    fn draw(ink: Rgb, capture: Rgb, keyline: Rgb) -> Option<Self> {
        Some(Self {
            ink,
            halo: discs(&[(HALO_RADIUS, ink)])?,
            wide_halo: discs(&[(HALO_RADIUS + 7.0, ink)])?,
            departed: sprite(56, |pen| pen.stroke(&circle(MIDDLE, POINT_RADIUS)?, 3.5, ink))?,
            dot: discs(&[(6.5, keyline), (5.0, ink)])?,
            emptied: sprite(64, |pen| pen.dashed_ring(POINT_RADIUS + 5.0, 5.0, capture))?,
            taken: Sprite::default(),
        })
    }
}

fn per_point(draw: impl Fn(&mut Pen, Point) -> Option<()>) -> Option<Vec<Sprite>> {
    Points::from_bits(u32::MAX).map(|point| sprite(52, |pen| draw(pen, point))).collect()
}

fn discs(layers: &[(f32, Rgb)]) -> Option<Sprite> {
    sprite(2 * layers.first()?.0 as u32 + 2, |pen| {
        layers.iter().try_for_each(|&(radius, ink)| pen.disc(MIDDLE, radius, ink))
    })
}

fn backdrop(palette: &Palette, points: &[Sprite], has_diagonals: bool) -> Option<Canvas> {
    let mut canvas = bare_board(palette, (layout::WIDTH, layout::HEIGHT))?;
    let pen = &mut Pen::on(&mut canvas, CENTRE);
    lines(pen, palette.line, LINE_WIDTH, 3, 3.0 * STEP)?;
    let corners = [(STEP, STEP), (STEP, -STEP), (-STEP, STEP), (-STEP, -STEP)];
    for (x, y) in corners.into_iter().filter(|_| has_diagonals) {
        pen.stroke(&line(&[(x, y), (3.0 * x, 3.0 * y)])?, LINE_WIDTH, palette.line)?;
    }
    for point in Point::all() {
        canvas.stamp(&points[point.index()], layout::spot(point, CENTRE));
    }
    Some(canvas)
}

/// The board's material. Its grain is level streaks of one ink, which cost a PNG very little.
pub(super) fn bare_board(palette: &Palette, (width, height): (u32, u32)) -> Option<Canvas> {
    let mut canvas = Canvas::new((width, height), palette.board);
    let pen = &mut Pen::on(&mut canvas, (0, 0));
    for streak in 0..height / 9 {
        // Multiples of an irrational number scatter evenly, and the same way every time.
        let scatter = |irrational: f32| (streak as f32 * irrational).fract();
        let (x, y) =
            (scatter(0.618_034) * width as f32, (streak as f32 + scatter(0.754_878)) * 9.0);
        let (reach, girth) = (120.0 + 260.0 * scatter(0.414_214), 1.0 + 2.5 * scatter(0.302_776));
        let outline: [Xy; 4] = [(x - reach, y), (x, y - girth), (x + reach, y), (x, y + girth)];
        pen.tint(&polygon(&outline)?, palette.grain, u8::MAX)?;
    }
    Some(canvas)
}

/// The innermost `squares` of the board, and the four spokes out to `reach`.
pub(super) fn lines(pen: &mut Pen, ink: Rgb, width: f32, squares: u8, reach: f32) -> Option<()> {
    // A line of odd width is sharp only if it runs through the middle of its pixels.
    let pen = &mut pen.at((0.5, 0.5));
    for side in (1..=squares).map(|square| f32::from(square) * STEP) {
        pen.stroke(&rectangle(side, side)?, width, ink)?;
    }
    [(1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0)].into_iter().try_for_each(|(x, y)| {
        pen.stroke(&line(&[(x * STEP, y * STEP), (x * reach, y * reach)])?, width, ink)
    })
}
