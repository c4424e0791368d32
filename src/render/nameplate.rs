//! The strip above or below the board that tells who plays a side, and how that side stands.

use super::canvas::{Canvas, Sprite};
use super::icons;
use super::layout::{self, MIDDLE, PLATE_HEIGHT, Spot, WIDTH};
use super::palette::{Palette, Panel, mix};
use super::pen::{self, Pen};
use super::scene::{Finish, Nameplate, Scene};
use super::text::Text;
use crate::morris::{Color, Phase};

/// From the plate's left edge: the middle of the side's piece, and the ends of the two rows.
const TOKEN: f32 = 58.0;
const LEFT: f32 = 100.0;
const RIGHT: f32 = WIDTH as f32 - 16.0;
/// From the middle of the plate to the middle of a row.
const ROW: f32 = 18.0;
const GAP: f32 = 12.0;
/// From one piece in hand or lost to the next, where there is room.
const PITCH: f32 = 26.0;
const NAME_SIZE: f32 = 31.0;
const SMALL_SIZE: f32 = 27.0;
const WIDEST_CLOCK: f32 = 130.0;
const WIDEST_VERDICT: f32 = 176.0;

/// Both plates. That of the side to move is drawn on `to_move`.
pub(super) fn paint(
    canvas: &mut Canvas,
    palette: &Palette,
    scene: &Scene,
    to_move: Panel,
) -> Option<()> {
    Color::BOTH.into_iter().try_for_each(|color| {
        let has_turn = scene.outcome.is_none() && scene.turn() == color;
        let panel = match scene.outcome {
            Some(Finish::Won(winner)) if winner == color => palette.winner,
            _ if has_turn => to_move,
            _ => palette.waiting,
        };
        Plate { palette, scene, color, panel, has_turn }.paint(canvas)
    })
}

struct Plate<'a> {
    palette: &'a Palette,
    scene: &'a Scene,
    color: Color,
    panel: Panel,
    has_turn: bool,
}

impl Plate<'_> {
    fn paint(&self, canvas: &mut Canvas) -> Option<()> {
        let (origin, reach) = (layout::plate(self.color), PLATE_HEIGHT as f32 / 2.0);
        let (player, position) = (&self.scene.players[self.color], &self.scene.position);
        let pen = &mut Pen::on(canvas, origin);
        pen.block((0.0, -reach), (WIDTH as f32, reach), self.panel.ground);
        if self.panel.ground != self.palette.waiting.ground {
            pen.block((0.0, -reach), (9.0, reach), self.panel.muted);
        }
        if self.has_turn {
            pen.fill(&pen::polygon(&[(8.0, -16.0), (25.0, 0.0), (8.0, 16.0)])?, self.panel.muted)?;
        }
        self.token(&mut pen.at((TOKEN, 0.0)))?;
        let end = if self.ending().is_empty() { self.clock(pen)? } else { self.result(pen)? };
        // A row that is alone sits in the middle.
        let has_words = !(player.name.is_empty() && player.strength.is_empty());
        let has_pieces = position.hand(self.color) + position.lost(self.color) > 0;
        let row = if has_words && has_pieces { ROW } else { 0.0 };
        self.words(&mut pen.at((LEFT, -row)), player, end - LEFT)?;
        let start = pen.pixel((LEFT, row));
        self.pieces(canvas, start, end - LEFT)
    }

    /// The side's piece on a bit of board, crowned if it won.
    fn token(&self, pen: &mut Pen) -> Option<()> {
        pen.fill(&pen::rounded(28.0, 28.0, 9.0)?, self.palette.rack)?;
        icons::token(pen, self.palette, self.color, 21.0)?;
        if self.scene.outcome == Some(Finish::Won(self.color)) {
            let ink = self.palette.pieces[!self.color].face;
            icons::crown(&mut pen.at(MIDDLE).scaled(0.68), ink)?;
        }
        Some(())
    }

    /// The verdict on the winner's plate, or else on the upper one, and the cause on the other.
    fn ending(&self) -> &str {
        let teller = match self.scene.outcome {
            None => return "",
            Some(Finish::Won(winner)) => winner,
            Some(Finish::Drawn | Finish::Aborted) => Color::Black,
        };
        if self.color == teller { &self.scene.verdict } else { &self.scene.cause }
    }

    /// Gives the end of the room that it leaves, as the clock does.
    fn result(&self, pen: &mut Pen) -> Option<f32> {
        let lines = Text::wrapped(self.ending(), 30.0, WIDEST_VERDICT);
        for (index, line) in lines.iter().enumerate() {
            let y = (index as f32 - (lines.len() - 1) as f32 / 2.0) * 31.0;
            line.end(pen, (RIGHT, y), self.panel.text)?;
        }
        Some(RIGHT - lines.iter().map(Text::width).fold(0.0, f32::max) - GAP * 1.5)
    }

    /// A running clock is lit.
    fn clock(&self, pen: &mut Pen) -> Option<f32> {
        let (clock, panel) = (&self.scene.players[self.color].clock, self.panel);
        if clock.is_empty() {
            return Some(RIGHT);
        }
        let (ground, ink) = match self.has_turn {
            true => (panel.muted, panel.ground),
            false => (mix(panel.ground, panel.text, 0.12), panel.text),
        };
        let text = Text::fitted(clock, 36.0, WIDEST_CLOCK);
        let reach = (text.width() / 2.0 + GAP).ceil();
        let pen = &mut pen.at((RIGHT - reach, 0.0));
        pen.fill(&pen::rounded(reach, 24.0, 10.0)?, ground)?;
        text.centre(pen, MIDDLE, ink)?;
        Some(RIGHT - 2.0 * reach - GAP)
    }

    /// The name, and then the strength.
    fn words(&self, pen: &mut Pen, player: &Nameplate, room: f32) -> Option<()> {
        let wanted = Text::new(&player.strength, SMALL_SIZE).width();
        let share = (room - GAP) / (wanted + Text::new(&player.name, NAME_SIZE).width());
        // Both shrink alike. If that is not enough, the name is cut first.
        let granted = (wanted * share).max((wanted * 0.78).min(room * 0.6));
        let strength = Text::fitted(&player.strength, SMALL_SIZE, granted.min(room));
        let name = Text::fitted(&player.name, NAME_SIZE, room - GAP - strength.width());
        name.begin(pen, MIDDLE, self.panel.text)?;
        let after_name = if player.name.is_empty() { 0.0 } else { name.width() + GAP };
        strength.begin(pen, (after_name, 1.0), self.panel.muted)
    }

    /// Those in hand or the wings of a flying side, and then a cross for each that is lost.
    fn pieces(&self, canvas: &mut Canvas, at: Spot, room: f32) -> Option<()> {
        let (palette, position) = (self.palette, &self.scene.position);
        let (hand, lost) = (position.hand(self.color) as f32, position.lost(self.color));
        let number = Text::new(&hand.to_string(), SMALL_SIZE);
        let is_flying = position.phase(self.color) == Phase::Flying && self.scene.outcome.is_none();
        let lead = if is_flying { 66.0 } else { number.width() + GAP };
        let pitch = ((room - lead - GAP) / (hand + lost as f32)).min(PITCH).floor();
        let mut start = 0.0;
        if hand > 0.0 {
            start = self.hand(canvas, at, &number, pitch)? + GAP / 2.0;
        } else if is_flying {
            let pen = &mut Pen::on(canvas, (at.0 + 32, at.1 + 2)).scaled(0.85);
            icons::wings(pen, palette, self.color, palette.rack)?;
            start = lead + GAP / 2.0;
        }
        let cross = pen::sprite(24, |pen| icons::cross(pen, pitch * 0.23, 4.5, palette.lost()))?;
        row_of(canvas, &cross, lost as usize, (at.0 + start as i32, at.1), pitch);
        Some(())
    }

    /// Their number and the pieces, on a strip on which black ones are solid. Gives its end.
    fn hand(&self, canvas: &mut Canvas, at: Spot, number: &Text, pitch: f32) -> Option<f32> {
        let (palette, hand) = (self.palette, self.scene.position.hand(self.color));
        let lead = (number.width() + GAP).round();
        let reach = (lead + pitch * hand as f32 + 4.0) / 2.0;
        let pen = &mut Pen::on(canvas, at);
        pen.at((reach, 0.0)).fill(&pen::rounded(reach, 15.0, 8.0)?, palette.rack)?;
        number.begin(pen, (7.0, 0.0), palette.pieces[Color::Black].face)?;
        let pip = pen::sprite(24, |pen| icons::token(pen, palette, self.color, pitch * 0.38))?;
        row_of(canvas, &pip, hand as usize, (at.0 + lead as i32, at.1), pitch);
        Some(2.0 * reach)
    }
}

/// Stamping is far quicker than drawing each one.
fn row_of(canvas: &mut Canvas, sprite: &Sprite, count: usize, (x, y): Spot, pitch: f32) {
    for index in 0..count {
        canvas.stamp(sprite, (x + (pitch * (index as f32 + 0.5)) as i32, y));
    }
}
