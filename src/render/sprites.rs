//! The artwork: the backdrop and every sprite, drawn once.

use std::sync::LazyLock;

use super::canvas::{Canvas, RenderError, Sprite};
use super::icons;
use super::layout::{self, BOARD_REACH, HALO_RADIUS, PIECE_RADIUS, POINT_RADIUS, STEP};
use super::palette::*;
use super::pen::{self, MIDDLE, Pen, circle, line, rectangle, rounded, sprite};
use crate::morris::{ByColor, Color, Ending, Point, Points, Variant};

const LABEL_SIZE: f32 = 29.0;
const HALO_GAP: f32 = PIECE_RADIUS + 2.0;
/// How many ways an arrowhead can point.
pub(super) const HEADINGS: usize = 32;

pub(super) fn sprites() -> Result<&'static Sprites, RenderError> {
    static SPRITES: LazyLock<Option<Sprites>> = LazyLock::new(Sprites::draw);
    SPRITES.as_ref().ok_or(RenderError::Artwork)
}

pub(super) struct Sprites {
    /// Without diagonals, and with them.
    backdrops: [Canvas; 2],
    pub(super) sides: ByColor<Side>,
    /// By [`Point::index`].
    pub(super) points: Vec<Sprite>,
    pub(super) mill_rim: Bars,
    pub(super) mill: Bars,
    pub(super) mill_ring: Sprite,
    /// Wide enough to show around the halo.
    pub(super) wide_mill_ring: Sprite,
    pub(super) shadow: Sprite,
    pub(super) halo: Sprite,
    pub(super) takeable: Sprite,
    pub(super) departed: Sprite,
    pub(super) shaft: Bars,
    pub(super) dot: Sprite,
    /// Clockwise, starting to the right.
    pub(super) arrowheads: Vec<Sprite>,
    pub(super) small_padlock: Sprite,
    pub(super) drawn: Sprite,
    pub(super) aborted: Sprite,
    pub(super) tray: Tray,
}

/// What comes in each side's colour.
pub(super) struct Side {
    /// Labelled, by [`Point::index`], as are the `taken`.
    pub(super) pieces: Vec<Sprite>,
    pub(super) taken: Vec<Sprite>,
    pub(super) in_hand: Sprite,
    pub(super) lost: Sprite,
    pub(super) player: Sprite,
    pub(super) computer: Sprite,
    pub(super) winning_tray: Sprite,
    pub(super) won: Sprite,
}

pub(super) struct Tray {
    pub(super) to_move: Sprite,
    pub(super) flag: Sprite,
    pub(super) padlock: Sprite,
    pub(super) half: Sprite,
    pub(super) void: Sprite,
    pub(super) wings: Sprite,
    pub(super) fifty: Sprite,
    pub(super) just_placed: Sprite,
}

/// A stripe over one edge of the board, in each of the three lengths, lying and standing, and then
/// along a falling and a rising diagonal.
pub(super) struct Bars(Vec<Sprite>);

impl Bars {
    /// Each bar stops `gap` short of both its points.
    fn draw(gap: f32, width: f32, color: Rgb) -> Option<Self> {
        let bar = |index: u8| {
            let (along, across) = (f32::from(index / 2 + 1) * STEP / 2.0 - gap, width / 2.0);
            let (x, y) = if index.is_multiple_of(2) { (along, across) } else { (across, along) };
            let draw = |pen: &mut Pen| pen.fill(&rectangle(x, y)?, color);
            sprite(2 * x as u32, 2 * y as u32, draw)
        };
        let diagonal = |degrees: f32| {
            sprite(STEP as u32, STEP as u32, |pen| {
                pen.turn(degrees);
                pen.fill(
                    &rectangle(STEP * std::f32::consts::FRAC_1_SQRT_2 - gap, width / 2.0)?,
                    color,
                )
            })
        };
        (0..6).map(bar).chain([45.0, -45.0].map(diagonal)).collect::<Option<_>>().map(Self)
    }

    pub(super) fn stamp(&self, canvas: &mut Canvas, from: layout::Spot, to: layout::Spot) {
        let steps = (from.0.abs_diff(to.0) + from.1.abs_diff(to.1)) as usize / STEP as usize;
        let index = match ((to.0 - from.0) * (to.1 - from.1)).signum() {
            0 => steps.saturating_sub(1) * 2 + usize::from(from.0 == to.0),
            1 => 6,
            _ => 7,
        };
        if let Some(bar) = self.0.get(index) {
            canvas.stamp(bar, ((from.0 + to.0) / 2, (from.1 + to.1) / 2));
        }
    }
}

impl Sprites {
    /// The frame, the board with its labelled points, and both trays unlit.
    pub(super) fn backdrop(&self, variant: Variant) -> &Canvas {
        &self.backdrops[usize::from(variant.rules().topology.has_diagonals())]
    }

    fn draw() -> Option<Self> {
        let arrowhead = |heading: usize| {
            sprite(64, 64, |pen| {
                pen.turn(heading as f32 * 360.0 / HEADINGS as f32);
                icons::arrowhead(pen)
            })
        };
        let empty = |has_diagonals: bool| {
            pen::canvas((layout::WIDTH, layout::HEIGHT), FRAME, |pen| backdrop(pen, has_diagonals))
        };
        let mut sprites = Self {
            backdrops: [empty(false)?, empty(true)?],
            sides: ByColor::new(Side::draw(Color::White)?, Side::draw(Color::Black)?),
            points: per_point(empty_point)?,
            mill_rim: Bars::draw(PIECE_RADIUS, 24.0, LINE)?,
            mill: Bars::draw(PIECE_RADIUS - 2.0, 20.0, GOLD)?,
            mill_ring: discs(&[(HALO_RADIUS, LINE), (HALO_RADIUS - 2.0, GOLD)])?,
            wide_mill_ring: discs(&[(HALO_RADIUS + 7.0, LINE), (HALO_RADIUS + 5.0, GOLD)])?,
            shadow: sprite(80, 80, |pen| {
                pen.shadow((1.0, 4.0), PIECE_RADIUS + 2.0)?;
                // Copying is quicker than blending, and the piece hides this part.
                pen.disc(MIDDLE, PIECE_RADIUS, LINE)
            })?,
            halo: discs(&[(HALO_RADIUS + 1.0, IVORY), (HALO_RADIUS, BLUE), (HALO_GAP, IVORY)])?,
            takeable: sprite(96, 96, icons::viewfinder)?,
            departed: sprite(64, 64, |pen| {
                pen.disc(MIDDLE, POINT_RADIUS + 5.0, IVORY)?;
                pen.dashed_ring(POINT_RADIUS + 2.5, 5.5, BLUE)
            })?,
            shaft: Bars::draw(PIECE_RADIUS - 4.0, 12.0, BLUE)?,
            dot: discs(&[(7.5, IVORY), (6.0, BLUE)])?,
            arrowheads: (0..HEADINGS).map(arrowhead).collect::<Option<_>>()?,
            small_padlock: sprite(36, 36, |pen| pen.at(MIDDLE, 0.68, icons::padlock))?,
            drawn: plaque(IVORY, TRAY, |pen| {
                pen.at((0.0, -19.0), 0.8, |pen| icons::equals(pen, IVORY))?;
                pen.text("½-½", (0.0, 11.0), 29.0, IVORY)
            })?,
            aborted: plaque(IVORY, TRAY, |pen| pen.at(MIDDLE, 1.5, icons::void))?,
            tray: Tray::draw()?,
        };
        for point in Point::all() {
            let spot = layout::spot(point, layout::CENTRE);
            sprites
                .backdrops
                .iter_mut()
                .for_each(|it| it.stamp(&sprites.points[point.index()], spot));
        }
        Some(sprites)
    }
}

/// A side's colour, and the colour that stands out on it.
const fn inks(color: Color) -> (Rgb, Rgb) {
    match color {
        Color::White => (IVORY, EBONY),
        Color::Black => (EBONY, IVORY),
    }
}

impl Side {
    fn draw(color: Color) -> Option<Self> {
        let (body, ink) = inks(color);
        let rim = if color == Color::White { LINE } else { IVORY_SHADE };
        let token = |pen: &mut Pen, radius: f32| {
            pen.disc(MIDDLE, radius, rim)?;
            pen.disc(MIDDLE, radius - 1.5, body)
        };
        let label = |pen: &mut Pen, point: Point| pen.text(point.name(), MIDDLE, LABEL_SIZE, ink);
        let score = Ending::score(Some(color));
        Some(Self {
            pieces: per_point(|pen, point| piece(pen, color).and(label(pen, point)))?,
            taken: per_point(|pen, point| {
                icons::cross(pen, 26.0, 14.0, IVORY)?;
                pen.disc(MIDDLE, 26.5, IVORY)?;
                icons::cross(pen, 26.0, 11.0, RED)?;
                pen.disc(MIDDLE, 25.0, RED)?;
                pen.disc(MIDDLE, 21.5, dull(color))?;
                label(pen, point)
            })?,
            in_hand: sprite(40, 40, |pen| {
                token(pen, 18.0)?;
                pen.stroke(&circle(MIDDLE, 11.0)?, 2.0, dull(color))
            })?,
            lost: sprite(40, 40, |pen| {
                token(pen, 16.0)?;
                pen.stroke(&circle(MIDDLE, 15.5)?, 3.0, RED);
                icons::cross(pen, 6.5, 5.0, if color == Color::White { RED } else { IVORY })
            })?,
            player: sprite(48, 48, |pen| icons::player(pen, body, rim))?,
            computer: sprite(56, 56, |pen| icons::robot(pen, body, rim, ink))?,
            winning_tray: lit(GOLD, |pen| icons::crown(pen, body, EBONY))?,
            won: plaque(dull(color), body, |pen| {
                pen.at((0.0, -16.0), 0.9, |pen| icons::crown(pen, GOLD, LINE))?;
                pen.text(score, (0.0, 15.0), 31.0, ink)
            })?,
        })
    }
}

impl Tray {
    fn draw() -> Option<Self> {
        let icon = |draw: fn(&mut Pen) -> Option<()>| sprite(72, 48, draw);
        Some(Self {
            to_move: lit(INLAY, icons::pointer)?,
            flag: icon(icons::flag)?,
            padlock: icon(icons::padlock)?,
            half: icon(|pen| pen.text("½", MIDDLE, 44.0, IVORY))?,
            void: icon(icons::void)?,
            wings: icon(icons::wings)?,
            fifty: icon(|pen| pen.text("50", MIDDLE, 38.0, IVORY))?,
            just_placed: icon(|pen| {
                pen.stroke(&circle(MIDDLE, 15.0)?, 4.0, IVORY);
                pen.dashed_ring(15.0, 4.5, BLUE)
            })?,
        })
    }
}

fn per_point(draw: impl Fn(&mut Pen, Point) -> Option<()>) -> Option<Vec<Sprite>> {
    Points::from_bits(u32::MAX).map(|point| sprite(72, 72, |pen| draw(pen, point))).collect()
}

fn discs(layers: &[(f32, Rgb)]) -> Option<Sprite> {
    let size = 2 * layers.first()?.0 as u32 + 2;
    sprite(size, size, |pen| {
        layers.iter().try_for_each(|&(radius, ink)| pen.disc(MIDDLE, radius, ink))
    })
}

fn plate(pen: &mut Pen, color: Rgb) -> Option<()> {
    pen.fill(&rounded(BOARD_REACH, 29.0, 18.0)?, color)
}

/// A whole tray, lit, with a sign at its head.
fn lit(color: Rgb, sign: impl FnOnce(&mut Pen) -> Option<()>) -> Option<Sprite> {
    sprite(layout::WIDTH, 64, |pen| {
        plate(pen, color)?;
        pen.at((layout::TRAY_SIGN as f32, 0.0), 1.0, sign)
    })
}

/// A wooden slab that reaches this far from the origin.
pub(super) fn slab(pen: &mut Pen, reach: f32) -> Option<()> {
    pen.fill(&rounded(reach, reach, 22.0)?, SHADOW);
    pen.fill(&rounded(reach - 4.0, reach - 4.0, 18.0)?, WOOD)
}

/// The innermost `squares` of the board, and the four spokes out to `reach`.
pub(super) fn lines(pen: &mut Pen, squares: u8, reach: f32) -> Option<()> {
    for square in (1..=squares).rev() {
        let outline = rectangle(f32::from(square) * STEP, f32::from(square) * STEP)?;
        pen.fill(&outline, if square.is_multiple_of(2) { WOOD } else { INLAY });
        pen.stroke(&outline, 6.0, LINE);
    }
    for (x, y) in [(1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0)] {
        pen.stroke(&line(&[(x * STEP, y * STEP), (x * reach, y * reach)])?, 6.0, LINE);
    }
    Some(())
}

fn backdrop(pen: &mut Pen, has_diagonals: bool) -> Option<()> {
    slab(pen, BOARD_REACH)?;
    lines(pen, 3, 3.0 * STEP)?;
    for (x, y) in [(STEP, STEP), (STEP, -STEP), (-STEP, STEP), (-STEP, -STEP)]
        .into_iter()
        .filter(|_| has_diagonals)
    {
        pen.stroke(&line(&[(x, y), (3.0 * x, 3.0 * y)])?, 6.0, LINE);
    }
    for color in Color::BOTH {
        let y = layout::tray(color).1 - layout::CENTRE.1;
        pen.at((0.0, y as f32), 1.0, |pen| plate(pen, TRAY))?;
    }
    Some(())
}

fn empty_point(pen: &mut Pen, point: Point) -> Option<()> {
    pen.disc(MIDDLE, POINT_RADIUS, SHADOW)?;
    pen.disc(MIDDLE, POINT_RADIUS - 2.0, INLAY)?;
    pen.text(point.name(), MIDDLE, LABEL_SIZE - 2.0, LINE)
}

/// A side's colour, dulled: for relief, and for a piece that has been taken.
const fn dull(color: Color) -> Rgb {
    match color {
        Color::White => IVORY_SHADE,
        Color::Black => EBONY_SHINE,
    }
}

fn piece(pen: &mut Pen, color: Color) -> Option<()> {
    let edge = if color == Color::White { LINE } else { EBONY };
    pen.disc(MIDDLE, PIECE_RADIUS + 1.0, edge)?;
    pen.disc(MIDDLE, PIECE_RADIUS - 1.0, dull(color))?;
    let (body, _) = inks(color);
    // An off-centre face leaves a crescent: shade below a white piece, shine above a black one.
    pen.faint_disc((0.0, if color == Color::White { -2.0 } else { 2.0 }), PIECE_RADIUS - 3.0, body)
}

/// The plaque in the middle of a finished board. It is square so as not to pass for a piece.
fn plaque(rim: Rgb, face: Rgb, draw: impl FnOnce(&mut Pen) -> Option<()>) -> Option<Sprite> {
    sprite(88, 88, |pen| {
        pen.fill(&rounded(43.0, 43.0, 18.0)?, LINE);
        pen.fill(&rounded(41.0, 41.0, 16.0)?, rim);
        pen.fill(&rounded(37.0, 37.0, 12.0)?, face);
        draw(pen)
    })
}
