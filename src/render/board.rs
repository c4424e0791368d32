//! A scene on the backdrop: mills, the last move or a draft, the pieces, and the middle's words.

use super::canvas::{Canvas, Sprite};
use super::layout::{CENTRE, LABEL_SIZE, MIDDLE, Spot, place, spot};
use super::palette::{Palette, Panel, Rgb, mix};
use super::pen::{self, Pen};
use super::scene::{Finish, Scene};
use super::sprites::{Sprites, TrailMarks};
use super::text::Text;
use super::trail::Trail;
use super::{icons, nameplate};
use crate::morris::{Color, Draft, Ending, Phase, Point, Points, Position};

/// Between the pieces on either side of the middle.
const CAPTION_ROOM: f32 = 84.0;

/// The nameplate of the side to move is drawn on `to_move`.
pub(super) fn picture(sprites: &Sprites, scene: &Scene, to_move: Panel) -> Option<Canvas> {
    let mut canvas = sprites.backdrop(scene.position.variant()).clone();
    // Among grades, a red cross would be a move that loses.
    let trail = if scene.grades.is_empty() { &sprites.trail } else { &sprites.quiet_trail };
    paint(&mut canvas, sprites, scene, trail, CENTRE)?;
    sprites.badges.paint(&mut canvas, scene, CENTRE)?;
    nameplate::paint(&mut canvas, sprites.palette, scene, to_move)?;
    Some(canvas)
}

/// Paints a scene on an empty board whose middle is `centre`.
pub(super) fn paint(
    canvas: &mut Canvas,
    sprites: &Sprites,
    scene: &Scene,
    marks: &TrailMarks,
    centre: Spot,
) -> Option<()> {
    let (palette, position) = (sprites.palette, &scene.position);
    let is_choosing = matches!(scene.draft, Draft::From(_) | Draft::To(_));
    let last = scene.last.filter(|_| !is_choosing);
    let trail = last.map(|last| Trail { sprites, marks, scene, last, centre });
    beneath_pieces(canvas, sprites, position, None, centre)?;
    if let Some(trail) = &trail {
        let closed = Vec::from_iter(mills(position).filter(|mill| mill.contains(trail.last.to)));
        trail.beneath(canvas, !closed.is_empty())?;
        closed_mills(canvas, sprites, &closed, centre)?;
    }
    draft(canvas, sprites, scene, centre)?;
    pieces(canvas, sprites, position, None, centre);
    scene.marks.for_each(|point| canvas.stamp(&sprites.diamond, spot(point, centre)));
    scene.takeable().for_each(|point| canvas.stamp(&sprites.takeable, spot(point, centre)));
    let pen = &mut Pen::on(canvas, centre);
    match scene.outcome {
        Some(finish) => plaque(pen, palette, finish)?,
        None => caption(pen, palette, &scene.caption)?,
    }
    trail.map_or(Some(()), |trail| trail.above(canvas))
}

pub(super) fn mills(position: &Position) -> impl Iterator<Item = Points> {
    Color::BOTH.into_iter().flat_map(|color| position.mills(color))
}

fn standing(pieces: Points, lifted: Option<Point>) -> impl Iterator<Item = Point> {
    pieces.filter(move |&point| Some(point) != lifted)
}

/// A quiet band along every mill, and the pieces' shadows, as they are without the `lifted` piece.
pub(super) fn beneath_pieces(
    canvas: &mut Canvas,
    sprites: &Sprites,
    position: &Position,
    lifted: Option<Point>,
    centre: Spot,
) -> Option<()> {
    for mill in mills(position).filter(|mill| lifted.is_none_or(|point| !mill.contains(point))) {
        band(&mut Pen::on(canvas, centre), mill, 14.0, sprites.palette.standing_mill)?;
    }
    for point in Color::BOTH.into_iter().flat_map(|color| standing(position.pieces(color), lifted))
    {
        canvas.stamp(&sprites.shadow, spot(point, centre));
    }
    Some(())
}

/// All but the `lifted` one.
pub(super) fn pieces(
    canvas: &mut Canvas,
    sprites: &Sprites,
    position: &Position,
    lifted: Option<Point>,
    centre: Spot,
) {
    for color in Color::BOTH {
        for point in standing(position.pieces(color), lifted) {
            canvas.stamp(&sprites.sides[color].piece, spot(point, centre));
            canvas.stamp(&sprites.sides[color].labels[point.index()], spot(point, centre));
        }
    }
}

/// Chains the pieces of each mill in gold.
pub(super) fn closed_mills(
    canvas: &mut Canvas,
    sprites: &Sprites,
    mills: &[Points],
    centre: Spot,
) -> Option<()> {
    let bands = |canvas: &mut Canvas, width: f32, ink: Rgb| {
        mills.iter().try_for_each(|&mill| band(&mut Pen::on(canvas, centre), mill, width, ink))
    };
    bands(canvas, 24.0, sprites.palette.gold_edge)?;
    for point in mills.iter().copied().flatten() {
        canvas.stamp(&sprites.mill_link, spot(point, centre));
    }
    bands(canvas, 20.0, sprites.palette.gold)
}

fn band(pen: &mut Pen, mill: Points, width: f32, ink: Rgb) -> Option<()> {
    let ends = (mill.in_reading_order().next()?, mill.in_reading_order().last()?);
    pen.bar(place(ends.0), place(ends.1), width, ink)
}

/// A heavy halo on what has been chosen, and a tint on what may be chosen next.
fn draft(canvas: &mut Canvas, sprites: &Sprites, scene: &Scene, centre: Spot) -> Option<()> {
    let (palette, position) = (sprites.palette, &scene.position);
    let (chosen, offered): (Point, Points) = match scene.draft {
        Draft::From(from) => (from, position.targets(Some(from))),
        Draft::To(to) => {
            let reaches = |from: &Point| position.targets(Some(*from)).contains(to);
            (to, position.pieces(position.turn()).filter(reaches).collect())
        }
        Draft::Blank | Draft::Capturing(_) => return Some(()),
    };
    if position.phase(position.turn()) != Phase::Flying {
        for point in offered {
            Pen::on(canvas, centre).bar(place(chosen), place(point), 7.0, palette.green)?;
        }
    }
    let mut mark = |point: Point, on_piece: &Sprite, on_point: &Sprite| {
        let is_empty = position.owner(point).is_none();
        canvas.stamp(if is_empty { on_point } else { on_piece }, spot(point, centre));
        let label = if is_empty { point.name() } else { "" };
        Pen::on(canvas, centre).text(label, place(point), LABEL_SIZE, palette.paper.text)
    };
    for point in offered {
        mark(point, &sprites.offered_piece, &sprites.offered_point)?;
    }
    mark(chosen, &sprites.chosen_piece, &sprites.chosen_point)
}

/// The move's number, over or under its word. A word that does not fit is left out.
pub(super) fn caption(pen: &mut Pen, palette: &Palette, caption: &str) -> Option<()> {
    let mut lines = caption.rsplit_once(' ').map_or(vec![caption], |(one, other)| vec![one, other]);
    let size = |line: &str| if line.starts_with(char::is_numeric) { 27.0 } else { 22.0 };
    lines.retain(|line| Text::fits(line, size(line), CAPTION_ROOM));
    let ink = mix(palette.label, palette.board, 0.15);
    let mut top = lines.iter().map(|line| size(line)).sum::<f32>() * -0.5;
    for line in lines {
        Text::fitted(line, size(line), CAPTION_ROOM).centre(
            pen,
            (0.0, top + size(line) * 0.5),
            ink,
        )?;
        top += size(line);
    }
    Some(())
}

/// The score in the middle of a finished board. It has corners so as not to pass for a piece.
fn plaque(pen: &mut Pen, palette: &Palette, finish: Finish) -> Option<()> {
    let Panel { ground, text, .. } = palette.waiting;
    pen.fill(&pen::rounded(36.0, 23.0, 10.0)?, ground)?;
    match finish {
        Finish::Won(winner) => pen.text(Ending::score(Some(winner)), MIDDLE, 33.0, palette.gold),
        Finish::Drawn => pen.text("½-½", MIDDLE, 28.0, text),
        Finish::Aborted => pen.at(MIDDLE, 0.9, |pen| icons::void(pen, text)),
    }
}
