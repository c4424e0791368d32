//! A scene on the backdrop: mills, the last move or a draft, the pieces, and the middle's words.

use super::canvas::{Canvas, Sprite};
use super::layout::{CENTRE, LABEL_SIZE, MIDDLE, Spot, place, spot};
use super::palette::{Palette, Panel, Rgb, mix};
use super::pen::{self, Pen};
use super::scene::{Finish, Scene};
use super::sprites::{Sprites, TrailMarks};
use super::text::Text;
use super::{icons, nameplate};
use crate::morris::{Color, Draft, Ending, Phase, Point, Points, Position, Variant};

/// Between the pieces on either side of the middle.
const CAPTION_ROOM: f32 = 84.0;

/// The nameplate of the side to move is drawn on `to_move`.
pub(super) fn picture(sprites: &Sprites, scene: &Scene, to_move: Panel) -> Option<Canvas> {
    // Among grades, a red cross would be a move that loses.
    let trail = if scene.grades.is_empty() { &sprites.trail } else { &sprites.quiet_trail };
    let mut board = Board { trail, ..Board::empty(sprites, scene.position.variant()) };
    board.paint(scene)?;
    sprites.badges.paint(&mut board.canvas, scene)?;
    nameplate::paint(&mut board.canvas, sprites.palette, scene, to_move)?;
    Some(board.canvas)
}

/// A board that is being painted.
#[derive(Clone)]
pub(super) struct Board<'a> {
    pub(super) canvas: Canvas,
    pub(super) sprites: &'a Sprites,
    pub(super) trail: &'a TrailMarks,
    pub(super) centre: Spot,
}

impl<'a> Board<'a> {
    pub(super) fn empty(sprites: &'a Sprites, variant: Variant) -> Self {
        let canvas = sprites.backdrop(variant).clone();
        Self { canvas, sprites, trail: &sprites.trail, centre: CENTRE }
    }

    pub(super) fn pen(&mut self) -> Pen<'_> {
        Pen::on(&mut self.canvas, self.centre)
    }

    pub(super) fn stamp(&mut self, sprite: &Sprite, point: Point) {
        self.canvas.stamp(sprite, spot(point, self.centre));
    }

    pub(super) fn paint(&mut self, scene: &Scene) -> Option<()> {
        let (sprites, position) = (self.sprites, &scene.position);
        let is_choosing = matches!(scene.draft, Draft::From(_) | Draft::To(_));
        let last = scene.last.filter(|_| !is_choosing);
        self.beneath_pieces(position, None)?;
        if let Some(last) = last {
            let closed = Vec::from_iter(mills(position).filter(|mill| mill.contains(last.to)));
            self.trail_beneath(scene, last, !closed.is_empty())?;
            self.closed_mills(&closed)?;
        }
        self.draft(scene)?;
        self.pieces(position, None);
        scene.marks.for_each(|point| self.stamp(&sprites.diamond, point));
        scene.takeable().for_each(|point| self.stamp(&sprites.takeable, point));
        match scene.outcome {
            Some(finish) => plaque(&mut self.pen(), sprites.palette, finish)?,
            None => caption(&mut self.pen(), sprites.palette, &scene.caption)?,
        }
        last.map_or(Some(()), |last| self.trail_above(scene, last))
    }

    /// A quiet band along every mill, and the pieces' shadows, as they are without the `lifted` piece.
    pub(super) fn beneath_pieces(
        &mut self,
        position: &Position,
        lifted: Option<Point>,
    ) -> Option<()> {
        for mill in mills(position).filter(|mill| lifted.is_none_or(|point| !mill.contains(point)))
        {
            self.band(mill, 14.0, self.sprites.palette.standing_mill)?;
        }
        standing(position, lifted).for_each(|(_, point)| self.stamp(&self.sprites.shadow, point));
        Some(())
    }

    /// All but the `lifted` one.
    pub(super) fn pieces(&mut self, position: &Position, lifted: Option<Point>) {
        for (color, point) in standing(position, lifted) {
            self.stamp(&self.sprites.sides[color].piece, point);
            self.stamp(&self.sprites.sides[color].labels[point.index()], point);
        }
    }

    /// Chains the pieces of each mill in gold.
    pub(super) fn closed_mills(&mut self, mills: &[Points]) -> Option<()> {
        let Sprites { palette, mill_link, .. } = self.sprites;
        mills.iter().try_for_each(|&mill| self.band(mill, 24.0, palette.gold_edge))?;
        mills.iter().copied().flatten().for_each(|point| self.stamp(mill_link, point));
        mills.iter().try_for_each(|&mill| self.band(mill, 20.0, palette.gold))
    }

    fn band(&mut self, mill: Points, width: f32, ink: Rgb) -> Option<()> {
        let ends = (mill.in_reading_order().next()?, mill.in_reading_order().last()?);
        self.pen().bar(place(ends.0), place(ends.1), width, ink)
    }

    /// A heavy halo on what has been chosen, and a tint on what may be chosen next.
    fn draft(&mut self, scene: &Scene) -> Option<()> {
        let (sprites, palette, position) = (self.sprites, self.sprites.palette, &scene.position);
        let (chosen, offered): (Point, Points) = match scene.draft {
            Draft::From(from) => (from, position.targets(Some(from))),
            Draft::To(to) => (to, position.sources(to)),
            Draft::Blank | Draft::Capturing(_) => return Some(()),
        };
        if position.phase(position.turn()) != Phase::Flying {
            for point in offered {
                self.pen().bar(place(chosen), place(point), 7.0, palette.green)?;
            }
        }
        let mut mark = |point: Point, on_piece: &Sprite, on_point: &Sprite| {
            let is_empty = position.owner(point).is_none();
            self.stamp(if is_empty { on_point } else { on_piece }, point);
            let label = if is_empty { point.name() } else { "" };
            self.pen().text(label, place(point), LABEL_SIZE, palette.paper.text)
        };
        for point in offered {
            mark(point, &sprites.offered_piece, &sprites.offered_point)?;
        }
        mark(chosen, &sprites.chosen_piece, &sprites.chosen_point)
    }
}

pub(super) fn mills(position: &Position) -> impl Iterator<Item = Points> {
    Color::BOTH.into_iter().flat_map(|color| position.mills(color))
}

fn standing(position: &Position, lifted: Option<Point>) -> impl Iterator<Item = (Color, Point)> {
    let pieces = |color: Color| position.pieces(color).map(move |point| (color, point));
    Color::BOTH.into_iter().flat_map(pieces).filter(move |&(_, point)| Some(point) != lifted)
}

/// The move's number, over or under its word. A word that does not fit is left out.
pub(super) fn caption(pen: &mut Pen, palette: &Palette, caption: &str) -> Option<()> {
    let mut lines = caption.rsplit_once(' ').map_or(vec![caption], |(one, other)| vec![one, other]);
    let size = |line: &str| if line.starts_with(char::is_numeric) { 27.0 } else { 22.0 };
    lines.retain(|line| Text::fits(line, size(line), CAPTION_ROOM));
    let ink = mix(palette.label, palette.board, 0.15);
    let mut top = lines.iter().map(|line| size(line)).sum::<f32>() * -0.5;
    for line in lines {
        let middle = (0.0, top + size(line) * 0.5);
        Text::fitted(line, size(line), CAPTION_ROOM).centre(pen, middle, ink)?;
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
        Finish::Aborted => icons::void(&mut pen.at(MIDDLE).scaled(0.9), text),
    }
}
