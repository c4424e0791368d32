//! A game as a GIF: pieces slide or grow into place, and captured ones fade.

use std::ops::ControlFlow::{self, Break, Continue};

use super::board::{self, Board};
use super::canvas::{Canvas, RenderError};
use super::frames::Frames;
use super::layout::{CENTRE, between, place, spot};
use super::scene::Scene;
use super::sprites::Sprites;
use super::{icons, nameplate};
use crate::game::Theme;
use crate::morris::{Color, Move};

/// Times are in hundredths of a second. The moves share this much, within the limits of a beat.
const ALL_MOVES: usize = 2150;
/// A move takes one beat, and its capture another.
const SHORTEST_BEAT: usize = 16;
const LONGEST_BEAT: usize = 70;
/// A shorter beat has only every second frame of the way, which keeps a long game's file small.
const HURRIED_BEAT: u16 = 24;
const FIRST_HOLD: u16 = 70;
const FINAL_HOLD: u16 = 320;
/// Frame by frame: how far a piece has come, and how much is left of one that is taken.
const WAY: [f32; 5] = [0.1, 0.32, 0.6, 0.83, 0.96];
const FADE: [f32; 4] = [1.0, 0.8, 2.0 / 3.0, 1.0 / 3.0];

pub(crate) struct Gif {
    pub(crate) bytes: Vec<u8>,
    /// If scenes were left out, the index of the one after which it skips to the last.
    pub(crate) skips_after: Option<usize>,
}

/// A GIF in the making, which can be put aside after any scene.
pub(crate) struct Animator {
    scenes: Vec<Scene>,
    theme: Theme,
    budget: usize,
    beat: u16,
    next: usize,
    skips_after: Option<usize>,
    frames: Option<Frames>,
}

impl Animator {
    /// Once the file has `budget` bytes, only the last scene is added.
    pub(crate) fn new(scenes: Vec<Scene>, theme: Theme, budget: usize) -> Self {
        let moves = scenes.iter().filter_map(|scene| scene.last);
        let beats: usize = moves.map(|mv| 1 + usize::from(mv.take.is_some())).sum();
        let beat = (ALL_MOVES / beats.max(1)).clamp(SHORTEST_BEAT, LONGEST_BEAT) as u16;
        Self { scenes, theme, budget, beat, next: 0, skips_after: None, frames: None }
    }

    /// Adds a scene and the frames that lead to it, or gives the GIF when none is left.
    pub(crate) fn step(&mut self) -> ControlFlow<Result<Gif, RenderError>> {
        self.advance().transpose().map_or(Continue(()), Break)
    }

    pub(super) fn finish(mut self) -> Result<Gif, RenderError> {
        loop {
            if let Break(gif) = self.step() {
                return gif;
            }
        }
    }

    fn advance(&mut self) -> Result<Option<Gif>, RenderError> {
        let sprites = Sprites::of(self.theme)?;
        let mut frames = self.frames.take().map_or_else(|| Frames::new(sprites.palette), Ok)?;
        let Some(scene) = self.scenes.get(self.next) else {
            return Ok(Some(Gif { bytes: frames.finish()?, skips_after: self.skips_after }));
        };
        // The result waits until the move and its capture have been seen.
        let mut still = still(sprites, &Scene { outcome: None, ..scene.clone() })?;
        let last = self.scenes.len() - 1;
        let mut rest = self.beat;
        if let Some((before, mv)) = self.move_into(scene) {
            let ground = cleared(sprites, before, mv).ok_or(RenderError::Artwork)?;
            let (mover, delay) = (before.position.turn(), (self.beat / 10).clamp(2, 4));
            for share in WAY.into_iter().step_by(1 + usize::from(self.beat < HURRIED_BEAT)) {
                let frame = under_way(ground.clone(), mover, mv, share);
                frames.add(frame.ok_or(RenderError::Artwork)?, delay)?;
                rest -= delay;
            }
            for (take, opacity) in mv.take.into_iter().flat_map(|take| FADE.map(|it| (take, it))) {
                let (mut canvas, side) = (still.clone(), &sprites.sides[scene.position.turn()]);
                canvas.stamp_faded(&side.piece, spot(take, CENTRE), opacity);
                canvas.stamp_faded(&side.labels[take.index()], spot(take, CENTRE), opacity);
                frames.add(canvas, self.beat / FADE.len() as u16)?;
            }
        }
        let hold = if self.next == 0 { FIRST_HOLD } else { rest };
        if scene.outcome.is_some() {
            frames.add(still, hold)?;
            // A move that did not end the game must not seem to have.
            let last = scene.last.filter(|_| scene.position.ending().is_some());
            still = self::still(sprites, &Scene { last, ..scene.clone() })?;
        }
        frames.add(still, if self.next == last { FINAL_HOLD } else { hold })?;
        if frames.bytes_so_far() >= self.budget && self.next + 1 < last {
            (self.skips_after, self.next) = (Some(self.next), last);
        } else {
            self.next += 1;
        }
        self.frames = Some(frames);
        Ok(None)
    }

    /// The scene just shown and the move that leads from it to `scene`, if one does.
    fn move_into(&self, scene: &Scene) -> Option<(&Scene, Move)> {
        let shown = self.skips_after.or(self.next.checked_sub(1))?;
        let (before, mv) = (self.scenes.get(shown)?, scene.last?);
        let after = before.position.play_on(mv).ok()?;
        let is_alike = |color: Color| after.pieces(color) == scene.position.pieces(color);
        Color::BOTH.into_iter().all(is_alike).then_some((before, mv))
    }
}

/// The board at rest. Its plates are not lit in turn, which at this pace would be a flicker.
pub(super) fn still(sprites: &Sprites, scene: &Scene) -> Result<Canvas, RenderError> {
    board::picture(sprites, scene, sprites.palette.waiting).ok_or(RenderError::Artwork)
}

/// The board before a move, without its marks and without the piece that moves.
fn cleared<'a>(sprites: &'a Sprites, before: &Scene, mv: Move) -> Option<Board<'a>> {
    let (palette, position) = (sprites.palette, &before.position);
    let mut board = Board::empty(sprites, position.variant());
    board.beneath_pieces(position, mv.from)?;
    board.pieces(position, mv.from);
    board::caption(&mut board.pen(), palette, &before.caption)?;
    nameplate::paint(&mut board.canvas, palette, before, palette.waiting)?;
    Some(board)
}

/// Adds the moving piece, which has come this `share` of its way or grown to it.
fn under_way(mut board: Board, color: Color, mv: Move, share: f32) -> Option<Canvas> {
    let (sprites, mut pen) = (board.sprites, board.pen());
    if let Some(from) = mv.from {
        let at = pen.pixel(between(place(from), place(mv.to), share));
        board.canvas.stamp(&sprites.trail.halo, at);
        board.canvas.stamp(&sprites.sides[color].piece, at);
    } else {
        icons::piece(&mut pen.at(place(mv.to)).scaled(0.3 + 0.7 * share), sprites.palette, color)?;
    }
    Some(board.canvas)
}
