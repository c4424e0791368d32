//! The strip above or below the board that tells who plays a side, and how that side stands.

use super::canvas::{Canvas, Sprite};
use super::icons;
use super::layout::{self, MIDDLE, PLATE_HEIGHT, Spot, WIDTH};
use super::palette::{Palette, Panel, mix};
use super::pen::{self, Pen};
use super::scene::{Finish, Nameplate, Scene};
use super::sprites::Sprites;
use super::text::Text;
use crate::morris::{Color, DRAW_COUNT, Ending, Phase};

/// From the plate's left edge: the middle of the side's piece, and the ends of the two rows.
const TOKEN: f32 = 56.0;
const LEFT: f32 = 96.0;
const RIGHT: f32 = WIDTH as f32 - 12.0;
/// From the middle of the plate to the middle of a row.
const ROW: f32 = 18.0;
const GAP: f32 = 12.0;
/// From the start of a row of pieces to the middle of the first.
const HALF_SLOT: i32 = 14;
const NAME_SIZE: f32 = 33.0;
const SMALL_SIZE: f32 = 28.0;
const WIDEST_CLOCK: f32 = 130.0;
const WIDEST_VERDICT: f32 = 176.0;

/// Both plates. That of the side to move is drawn on `to_move`.
pub(super) fn paint(
    canvas: &mut Canvas,
    sprites: &Sprites,
    scene: &Scene,
    to_move: Panel,
) -> Option<()> {
    let palette = sprites.palette;
    Color::BOTH.into_iter().try_for_each(|color| {
        let has_turn = scene.outcome.is_none() && scene.turn() == color;
        let panel = match scene.outcome {
            Some(Finish::Won(winner)) if winner == color => palette.winner,
            _ if has_turn => to_move,
            _ => palette.waiting,
        };
        Plate { palette, scene, color, panel, has_turn }.paint(canvas, sprites)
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
    fn paint(&self, canvas: &mut Canvas, sprites: &Sprites) -> Option<()> {
        let (origin, reach) = (layout::plate(self.color), PLATE_HEIGHT as f32 / 2.0);
        let (player, position) = (&self.scene.players[self.color], &self.scene.position);
        let pen = &mut Pen::on(canvas, origin);
        pen.block((0.0, -reach), (WIDTH as f32, reach), self.panel.ground);
        if self.has_turn {
            pen.fill(&pen::polygon(&[(7.0, -15.0), (23.0, 0.0), (7.0, 15.0)])?, self.panel.text)?;
        }
        pen.at((TOKEN, 0.0), 1.0, |pen| self.token(pen))?;
        let end = if self.tells_verdict() { self.verdict(pen)? } else { self.clock(pen)? };
        // A row that is alone sits in the middle.
        let has_words = !(player.name.is_empty() && player.strength.is_empty());
        let has_pieces = position.hand(self.color) + position.lost(self.color) > 0;
        let row = if has_words && (has_pieces || self.is_fifty()) { ROW } else { 0.0 };
        pen.at((LEFT, -row), 1.0, |pen| self.words(pen, player, end - LEFT))?;
        self.pieces(canvas, sprites, (LEFT as i32, origin.1 + row as i32), end - LEFT)
    }

    /// The side's piece. When the game is over, it bears a sign of how the side fared.
    fn token(&self, pen: &mut Pen) -> Option<()> {
        let (scene, ink) = (self.scene, self.palette.pieces[!self.color].face);
        pen.disc(MIDDLE, 29.0, self.palette.rack)?;
        icons::token(pen, self.palette, self.color, 25.0)?;
        pen.at(MIDDLE, 0.76, |pen| match scene.outcome {
            Some(Finish::Won(winner)) if winner == self.color => icons::crown(pen, ink),
            Some(Finish::Won(_)) if scene.is_blocked(self.color) => icons::padlock(pen, ink),
            Some(Finish::Won(_)) if scene.position.ending().is_none() => icons::flag(pen, ink),
            Some(Finish::Drawn) => pen.text("½", MIDDLE, 38.0, ink),
            _ => Some(()),
        })
    }

    /// The winner's plate does, and both do if nobody won.
    fn tells_verdict(&self) -> bool {
        let has_not_lost = |finish: Finish| finish != Finish::Won(!self.color);
        !self.scene.verdict.is_empty() && self.scene.outcome.is_some_and(has_not_lost)
    }

    /// Gives the end of the room that it leaves, as the clock does.
    fn verdict(&self, pen: &mut Pen) -> Option<f32> {
        let lines = Text::wrapped(&self.scene.verdict, 31.0, WIDEST_VERDICT);
        for (index, line) in lines.iter().enumerate() {
            let y = (index as f32 - (lines.len() - 1) as f32 / 2.0) * 31.0;
            line.end(pen, (RIGHT - 4.0, y), self.panel.text)?;
        }
        Some(RIGHT - 4.0 - lines.iter().map(Text::width).fold(0.0, f32::max) - GAP * 1.5)
    }

    /// A running clock is lit.
    fn clock(&self, pen: &mut Pen) -> Option<f32> {
        let (clock, panel) = (&self.scene.players[self.color].clock, self.panel);
        if clock.is_empty() {
            return Some(RIGHT);
        }
        let (ground, ink) = match self.has_turn {
            true => (panel.text, panel.ground),
            false => (mix(panel.ground, panel.text, 0.12), panel.text),
        };
        let text = Text::fitted(clock, 40.0, WIDEST_CLOCK);
        let reach = (text.width() / 2.0 + GAP).ceil();
        pen.at((RIGHT - reach, 0.0), 1.0, |pen| {
            pen.fill(&pen::rounded(reach, 27.0, 12.0)?, ground)?;
            text.centre(pen, MIDDLE, ink)
        })?;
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

    /// Those in hand or the wings of a flying side, and then those lost.
    fn pieces(&self, canvas: &mut Canvas, sprites: &Sprites, start: Spot, room: f32) -> Option<()> {
        let (position, side) = (&self.scene.position, &sprites.sides[self.color]);
        let (hand, lost) = (position.hand(self.color), position.lost(self.color));
        // Rows close up where the counts and the wings would leave them too little room.
        let pitch = ((room - 124.0) / f32::from((hand + lost).max(1))).min(24.0) as i32;
        if hand > 0 {
            let reach = HALF_SLOT as f32 + (pitch * i32::from(hand - 1)) as f32 / 2.0;
            let rack = pen::rounded(reach, HALF_SLOT as f32, HALF_SLOT as f32)?;
            Pen::on(canvas, start)
                .at((reach, 0.0), 1.0, |pen| pen.fill(&rack, self.palette.rack))?;
        }
        let mut x = self.row(canvas, &side.in_hand, hand, start, pitch)?;
        let pen = &mut Pen::on(canvas, (x, start.1));
        if position.phase(self.color) == Phase::Flying && self.scene.outcome.is_none() {
            pen.at((38.0, 0.0), 1.0, |pen| {
                icons::wings(pen, self.palette, self.color, self.panel.text)
            })?;
            x += 90;
        } else if self.is_fifty() {
            let count = Text::new(&format!("{DRAW_COUNT}/{DRAW_COUNT}"), SMALL_SIZE);
            count.begin(pen, MIDDLE, self.panel.muted)?;
            x += 90;
        }
        let cross = pen::sprite(24, |pen| {
            pen.disc(MIDDLE, 11.5, self.panel.muted)?;
            icons::cross(pen, 4.5, 3.5, self.panel.ground)
        })?;
        self.row(canvas, &cross, lost, (x, start.1), pitch).map(drop)
    }

    fn is_fifty(&self) -> bool {
        !self.scene.is_taking() && self.scene.position.ending() == Some(Ending::FiftyMoves)
    }

    /// So many of a sprite, and their number. Gives where the next thing may begin.
    fn row(
        &self,
        canvas: &mut Canvas,
        sprite: &Sprite,
        count: u8,
        (x, y): Spot,
        pitch: i32,
    ) -> Option<i32> {
        let Some(last) = count.checked_sub(1).map(i32::from) else { return Some(x) };
        (0..=last).for_each(|slot| canvas.stamp(sprite, (x + HALF_SLOT + pitch * slot, y)));
        let (number, after) =
            (Text::new(&count.to_string(), SMALL_SIZE), x + 2 * HALF_SLOT + 6 + pitch * last);
        number.begin(&mut Pen::on(canvas, (after, y)), MIDDLE, self.panel.text)?;
        Some(after + number.width() as i32 + 18)
    }
}
