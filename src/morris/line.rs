//! A start and the moves played from it: who made each, and how a record numbers it.

use super::{Color, Ending, Illegal, Move, Position};

/// A `ply` is an index into the moves. Whose it is, and its number, are known before it is played.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Line {
    start: Position,
    moves: Vec<Move>,
    /// After all the moves.
    position: Position,
}

impl Line {
    pub(crate) fn new(start: Position) -> Self {
        Self { start, moves: Vec::new(), position: start }
    }

    pub(crate) fn of(start: Position, moves: &[Move]) -> Result<Self, Illegal> {
        let mut line = Self::new(start);
        moves.iter().try_for_each(|&mv| line.play(mv))?;
        Ok(line)
    }

    pub(crate) fn start(&self) -> &Position {
        &self.start
    }

    pub(crate) fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub(crate) fn len(&self) -> usize {
        self.moves.len()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.moves.is_empty()
    }

    pub(crate) fn last(&self) -> Option<Move> {
        self.moves.last().copied()
    }

    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    /// The start, then the position after each move.
    pub(crate) fn positions(&self) -> Vec<Position> {
        let mut moves = self.moves.iter();
        std::iter::successors(Some(self.start), |last| last.play_on(*moves.next()?).ok()).collect()
    }

    /// The same, as its players saw them: a game that went on past the 50-move draw had no count.
    pub(crate) fn positions_as_played(&self) -> Vec<Position> {
        match self.overrun_draw() {
            Some(_) => self.positions().iter().map(Position::without_count).collect(),
            None => self.positions(),
        }
    }

    pub(crate) fn play(&mut self, mv: Move) -> Result<(), Illegal> {
        self.position = self.position.play(mv)?;
        self.moves.push(mv);
        Ok(())
    }

    /// Like [`Self::play`], but a game from elsewhere may go on past our 50-move draw.
    pub(crate) fn play_on(&mut self, mv: Move) -> Result<(), Illegal> {
        self.position = self.position.play_on(mv)?;
        self.moves.push(mv);
        Ok(())
    }

    /// Keeps the first `kept` moves.
    pub(crate) fn truncate(&mut self, kept: usize) {
        self.moves.truncate(kept);
        self.position = self.positions().pop().unwrap_or(self.start);
    }

    pub(crate) fn mover(&self, ply: usize) -> Color {
        if ply.is_multiple_of(2) { self.start.turn() } else { !self.start.turn() }
    }

    /// A record gives White's move and Black's reply one number, from 1.
    pub(crate) fn number(&self, ply: usize) -> usize {
        (ply + usize::from(self.start.turn() == Color::Black)) / 2 + 1
    }

    /// The number that has been reached once `played` moves are made: 0 before the first.
    pub(crate) fn number_after(&self, played: usize) -> usize {
        played.checked_sub(1).map_or(0, |ply| self.number(ply))
    }

    /// How many moves are made by the end of the one with this number.
    pub(crate) fn played_through(&self, number: usize) -> usize {
        (0..self.len()).take_while(|&ply| self.number(ply) <= number).count()
    }

    pub(crate) fn last_number(&self) -> usize {
        self.number_after(self.len())
    }

    /// For a move that is quoted alone: `37.` for White and `37…` for Black.
    pub(crate) fn label(&self, ply: usize) -> String {
        let dots = if self.mover(ply) == Color::White { "." } else { "…" };
        format!("{}{dots}", self.number(ply))
    }

    /// Each move as a record writes it: `1. d6`, then `f4`. If Black begins, `1... f4`.
    pub(crate) fn written(&self) -> impl Iterator<Item = String> {
        self.moves.iter().enumerate().map(|(ply, mv)| match self.mover(ply) {
            Color::White => format!("{}. {mv}", self.number(ply)),
            Color::Black if ply == 0 => format!("{}... {mv}", self.number(ply)),
            Color::Black => mv.to_string(),
        })
    }

    /// Each number with its moves: `1. d6 f4`.
    pub(crate) fn numbered(&self) -> Vec<String> {
        let mut turns: Vec<String> = Vec::new();
        for (ply, text) in self.written().enumerate() {
            match turns.last_mut() {
                Some(turn) if self.mover(ply) == Color::Black => turn.extend([" ", &text]),
                _ => turns.push(text),
            }
        }
        turns
    }

    /// After how many moves, of both sides, our 50-move rule drew a game that went on.
    pub(crate) fn overrun_draw(&self) -> Option<usize> {
        let mut played_from = self.positions().into_iter().take(self.len());
        played_from.position(|position| position.ending() == Some(Ending::FiftyMoves))
    }

    /// Other moves, which need not be legal, for tests of how much room a list takes.
    #[cfg(test)]
    pub(crate) fn listing(self, moves: Vec<Move>) -> Self {
        Self { moves, ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::morris::testing::{black_begins, line};

    #[test]
    fn movers_and_numbers_follow_from_who_begins() {
        let (white, black) = (line("d6 f4 d7"), black_begins("f4 d6 b4"));
        let labels = |line: &Line| [0, 1, 2, 3].map(|ply| line.label(ply));

        assert_eq!([0, 1].map(|ply| white.mover(ply)), [Color::White, Color::Black]);
        assert_eq!([0, 1].map(|ply| black.mover(ply)), [Color::Black, Color::White]);
        assert_eq!(labels(&white), ["1.", "1…", "2.", "2…"]);
        assert_eq!(labels(&black), ["1…", "2.", "2…", "3."]);
        assert_eq!(white.numbered(), ["1. d6 f4", "2. d7"]);
        assert_eq!(black.numbered(), ["1... f4", "2. d6 b4"]);
        assert_eq!(["", "f4", "f4 d6"].map(|text| black_begins(text).last_number()), [0, 1, 2]);
    }

    #[test]
    fn a_line_goes_back_to_its_own_start_and_an_illegal_move_changes_nothing() {
        let mut line = black_begins("f4 d6 b4");
        assert!(line.play(line.moves()[0]).is_err());
        assert_eq!(line, black_begins("f4 d6 b4"));
        line.truncate(1);
        assert_eq!(line, black_begins("f4"));
    }
}
