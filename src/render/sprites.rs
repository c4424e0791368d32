//! The artwork of a theme: the backdrop and every sprite, drawn when the theme is first used.

use std::sync::OnceLock;

use super::canvas::{Canvas, RenderError, Sprite};
use super::icons;
use super::layout::{self, CENTRE, HALO_RADIUS, LABEL_SIZE, MIDDLE, PIECE_RADIUS};
use super::layout::{POINT_RADIUS, STEP, Xy};
use super::palette::{Palette, Rgb};
use super::pen::{Pen, circle, line, polygon, rectangle, sprite};
use crate::game::Theme;
use crate::morris::{ByColor, Color, Point, Points, Variant};

const LINE_WIDTH: f32 = 5.0;

pub(super) struct Sprites {
    pub(super) palette: &'static Palette,
    /// Without diagonals, and with them.
    backdrops: [Canvas; 2],
    pub(super) sides: ByColor<Side>,
    /// Empty and labelled, by [`Point::index`].
    pub(super) points: Vec<Sprite>,
    pub(super) shadow: Sprite,
    pub(super) mill_link: Sprite,
    /// Wide enough to show around the halo.
    pub(super) wide_mill_link: Sprite,
    pub(super) halo: Sprite,
    pub(super) departed: Sprite,
    /// Of a flight.
    pub(super) dot: Sprite,
    pub(super) taken: Sprite,
    pub(super) takeable: Sprite,
    pub(super) padlock: Sprite,
    /// A piece and a point that have been chosen, and ones that may be chosen next.
    pub(super) chosen_piece: Sprite,
    pub(super) chosen_point: Sprite,
    pub(super) offered_piece: Sprite,
    pub(super) offered_point: Sprite,
}

/// What comes in each side's colour.
pub(super) struct Side {
    pub(super) piece: Sprite,
    /// By [`Point::index`].
    pub(super) labels: Vec<Sprite>,
    pub(super) in_hand: Sprite,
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
        let Palette { blue, red, green, keyline, socket, target, .. } = *palette;
        let points = per_point(|pen, point| {
            pen.disc(MIDDLE, POINT_RADIUS, socket)?;
            pen.text(point.name(), MIDDLE, LABEL_SIZE, palette.label)
        })?;
        let link =
            |radius: f32| discs(&[(radius, palette.gold_edge), (radius - 2.0, palette.gold)]);
        let offered = |radius: f32| {
            sprite(84, |pen| {
                pen.disc(MIDDLE, radius, target)?;
                pen.dashed_ring(radius - 3.5, 7.0, green)
            })
        };
        Some(Self {
            palette,
            backdrops: [backdrop(palette, &points, false)?, backdrop(palette, &points, true)?],
            sides: ByColor::new(
                Side::draw(palette, Color::White)?,
                Side::draw(palette, Color::Black)?,
            ),
            points,
            shadow: sprite(80, |pen| {
                pen.tint(&circle((1.0, 4.0), PIECE_RADIUS + 1.0)?, palette.shadow, 70)?;
                // Copying is quicker than blending, and the piece hides this part.
                pen.tint(&circle(MIDDLE, PIECE_RADIUS - 1.0)?, palette.shadow, u8::MAX)
            })?,
            mill_link: link(HALO_RADIUS)?,
            wide_mill_link: link(HALO_RADIUS + 7.0)?,
            halo: discs(&[(HALO_RADIUS, blue), (PIECE_RADIUS + 1.5, keyline)])?,
            departed: discs(&[(POINT_RADIUS + 4.0, blue), (POINT_RADIUS, socket)])?,
            dot: discs(&[(7.5, keyline), (6.0, blue)])?,
            taken: sprite(72, |pen| {
                icons::cross(pen, 25.0, 10.0, red)?;
                pen.disc(MIDDLE, POINT_RADIUS + 3.0, red)?;
                pen.disc(MIDDLE, POINT_RADIUS - 1.0, socket)
            })?,
            takeable: sprite(96, |pen| icons::viewfinder(pen, palette))?,
            padlock: sprite(36, |pen| {
                pen.outlined(&circle(MIDDLE, 14.0)?, red, keyline)?;
                pen.at(MIDDLE, 0.52, |pen| icons::padlock(pen, keyline))
            })?,
            chosen_piece: discs(&[(HALO_RADIUS + 4.0, green), (PIECE_RADIUS + 2.0, keyline)])?,
            chosen_point: discs(&[(PIECE_RADIUS + 3.0, green), (POINT_RADIUS + 1.0, target)])?,
            offered_piece: offered(HALO_RADIUS + 2.0)?,
            offered_point: offered(POINT_RADIUS + 7.0)?,
        })
    }
}

impl Side {
    fn draw(palette: &Palette, color: Color) -> Option<Self> {
        let label = palette.pieces[color].label;
        Some(Self {
            piece: sprite(64, |pen| icons::piece(pen, palette, color))?,
            labels: per_point(|pen, point| pen.text(point.name(), MIDDLE, LABEL_SIZE, label))?,
            in_hand: sprite(24, |pen| icons::token(pen, palette, color, 11.0))?,
        })
    }
}

fn per_point(draw: impl Fn(&mut Pen, Point) -> Option<()>) -> Option<Vec<Sprite>> {
    Points::from_bits(u32::MAX).map(|point| sprite(48, |pen| draw(pen, point))).collect()
}

fn discs(layers: &[(f32, Rgb)]) -> Option<Sprite> {
    sprite(2 * layers.first()?.0 as u32 + 2, |pen| {
        layers.iter().try_for_each(|&(radius, ink)| pen.disc(MIDDLE, radius, ink))
    })
}

fn backdrop(palette: &Palette, points: &[Sprite], has_diagonals: bool) -> Option<Canvas> {
    let mut canvas = bare_board(palette, (layout::WIDTH, layout::HEIGHT))?;
    let pen = &mut Pen::on(&mut canvas, CENTRE);
    lines(pen, palette, 3, 3.0 * STEP)?;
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
pub(super) fn lines(pen: &mut Pen, palette: &Palette, squares: u8, reach: f32) -> Option<()> {
    // A line of odd width is sharp only if it runs through the middle of its pixels.
    pen.at((0.5, 0.5), 1.0, |pen| {
        for side in (1..=squares).map(|square| f32::from(square) * STEP) {
            pen.stroke(&rectangle(side, side)?, LINE_WIDTH, palette.line)?;
        }
        [(1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0)].into_iter().try_for_each(|(x, y)| {
            let spoke = line(&[(x * STEP, y * STEP), (x * reach, y * reach)])?;
            pen.stroke(&spoke, LINE_WIDTH, palette.line)
        })
    })
}
