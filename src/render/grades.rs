//! What each legal move is worth: a badge on its point, or on its edge with an arrow.

use std::sync::OnceLock;

use super::canvas::{Canvas, Sprite};
use super::icons;
use super::layout::{CENTRE, MIDDLE, POINT_RADIUS, STEP, Xy, along, distance, place};
use super::palette::{Palette, Rgb, mix};
use super::pen::{self, Pen};
use super::scene::{Grade, Scene};
use super::text::Text;
use crate::morris::{Draft, Move, Phase, Point};

/// From the middle of a badge to its edges. It just fits between two neighbours' coordinates.
const REACH: Xy = (21.0, 15.0);
/// From a point to its badge, which leaves the coordinate free.
const ABOVE: Xy = (0.0, -28.0);
/// The same where a slide's badge is in the way, as it can be in Lasker's game.
const ASIDE: Xy = (39.0, -30.0);
const HEAD_LENGTH: f32 = 13.0;
const BEST_SCORE: u8 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Place {
    Point(Point),
    Edge { from: Point, to: Point },
}

/// A theme's badges, each drawn when first needed: by score, and then the three proven ones.
pub(super) struct Badges {
    palette: &'static Palette,
    drawn: [OnceLock<Option<Sprite>>; BEST_SCORE as usize + 4],
}

impl Badges {
    pub(super) fn new(palette: &'static Palette) -> Self {
        Self { palette, drawn: std::array::from_fn(|_| OnceLock::new()) }
    }

    pub(super) fn paint(&self, canvas: &mut Canvas, scene: &Scene) -> Option<()> {
        let places = places(scene);
        for &(graded, grade) in &places {
            let pen = &mut Pen::on(canvas, CENTRE);
            let at = match graded {
                Place::Edge { from, to } => arrow(pen, from, to, hue(self.palette, grade))?,
                Place::Point(point) => {
                    let is_crowded = places.iter().any(|(other, _)| other.drops_onto(point));
                    let (aside, (x, y)) = (if is_crowded { ASIDE } else { ABOVE }, place(point));
                    (x + aside.0, y + aside.1)
                }
            };
            let at = pen.pixel(at);
            canvas.stamp(self.sprite(grade)?, at);
        }
        Some(())
    }

    fn sprite(&self, grade: Grade) -> Option<&Sprite> {
        let index = match grade {
            Grade::Estimate(score) => score.min(BEST_SCORE),
            Grade::Win => BEST_SCORE + 1,
            Grade::Draw => BEST_SCORE + 2,
            Grade::Loss => BEST_SCORE + 3,
        };
        let draw = || pen::sprite(48, |pen| badge(pen, self.palette, grade));
        self.drawn.get(usize::from(index))?.get_or_init(draw).as_ref()
    }
}

impl Place {
    fn of(scene: &Scene, mv: Move) -> Option<Self> {
        let is_flying = scene.position.phase(scene.position.turn()) == Phase::Flying;
        match (scene.draft, mv.from) {
            (Draft::Blank, Some(from)) if !is_flying => Some(Self::Edge { from, to: mv.to }),
            (Draft::Blank, _) => Some(Self::Point(mv.to)),
            (draft, _) => draft.towards(mv).map(|(point, _)| Self::Point(point)),
        }
    }

    fn drops_onto(self, point: Point) -> bool {
        matches!(self, Self::Edge { from, to } if to == point && place(from).1 < place(to).1)
    }
}

/// Where moves share a place, the first and best of them has it.
pub(super) fn places(scene: &Scene) -> Vec<(Place, Grade)> {
    let mut places = Vec::new();
    for &(mv, grade) in &scene.grades {
        let is_free = |place: &Place| places.iter().all(|(taken, _)| taken != place);
        places.extend(Place::of(scene, mv).filter(is_free).map(|place| (place, grade)));
    }
    places
}

/// Gives the place of its badge, which touches the piece that would move.
fn arrow(pen: &mut Pen, from: Point, to: Point, ink: Rgb) -> Option<Xy> {
    let (from, to) = (place(from), place(to));
    let is_diagonal = from.0 != to.0 && from.1 != to.1;
    let (lead, gap) = match distance(from, to) {
        // Further out, a badge is clear of those on the edges beside it.
        _ if is_diagonal => (58.0, POINT_RADIUS - 2.0),
        ..=STEP => (37.0, 14.0),
        _ => (46.0, POINT_RADIUS),
    };
    let (start, base) = (along(from, to, lead), along(to, from, gap + HEAD_LENGTH));
    pen.bar(start, base, 7.0, ink)?;
    pen.fill(&icons::dart(base, along(to, from, gap), 1.0)?, ink)?;
    Some(start)
}

/// An estimate goes from red through grey to green.
fn hue(palette: &Palette, grade: Grade) -> Rgb {
    match grade {
        Grade::Win => palette.green,
        Grade::Draw => palette.grey,
        Grade::Loss => palette.red,
        Grade::Estimate(score) => {
            let end = if score < BEST_SCORE / 2 { palette.red } else { palette.green };
            mix(palette.grey, end, (f32::from(score.abs_diff(BEST_SCORE / 2)) / 30.0).min(1.0))
        }
    }
}

/// What is proven is solid and round, and an estimate is a tinted box.
fn badge(pen: &mut Pen, palette: &Palette, grade: Grade) -> Option<()> {
    let (hue, sign, (x, y)) = (hue(palette, grade), palette.keyline, REACH);
    let solid = |pen: &mut Pen| pen.outlined(&pen::rounded(x - 2.0, y - 1.0, y - 1.0)?, hue, sign);
    match grade {
        Grade::Win => solid(pen).and_then(|()| icons::tick(pen, sign)),
        Grade::Draw => solid(pen).and_then(|()| icons::equals(pen, sign)),
        Grade::Loss => solid(pen).and_then(|()| icons::cross(pen, 6.5, 5.0, sign)),
        Grade::Estimate(score) => {
            let score = score.min(BEST_SCORE);
            let tint = 0.05 + 0.007 * f32::from(score.abs_diff(BEST_SCORE / 2));
            pen.fill(&pen::rounded(x, y, 6.0)?, hue)?;
            pen.fill(&pen::rounded(x - 2.0, y - 2.0, 4.0)?, mix(palette.paper.ground, hue, tint))?;
            let number = Text::fitted(&score.to_string(), 29.0, 2.0 * x - 1.0);
            number.centre(pen, MIDDLE, palette.paper.text)
        }
    }
}
