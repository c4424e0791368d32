//! Reviews, and how far a person has come with puzzles, lessons and their own mistakes.

use rusqlite::{Row, params};

use super::{Result, Tx};
use crate::game::{GameId, UserId};
use crate::lessons::{Learned, Lesson};
use crate::morris::{ByColor, Color};
use crate::puzzle::{Attempt, Progress};

impl Tx<'_> {
    /// That edition if it is stored, and else the best one.
    pub(crate) fn review(&self, game: GameId, edition: Option<u8>) -> Result<Option<String>> {
        let sql = "SELECT findings FROM reviews WHERE game = ? ORDER BY edition IS ? DESC, edition DESC LIMIT 1";
        self.row(sql, params![game, edition], |row| row.get(0))
    }

    pub(crate) fn save_review(
        &self,
        (game, edition): (GameId, u8),
        accuracies: ByColor<Option<u8>>,
        findings: &str,
    ) -> Result<()> {
        let [white, black] = Color::BOTH.map(|side| accuracies[side]);
        let sql = "INSERT OR REPLACE INTO reviews VALUES (?, ?, ?, ?, ?)";
        self.run(sql, params![game, edition, white, black, findings])
    }

    /// In each of a person's games that has been reviewed, oldest first.
    pub(crate) fn accuracies(&self, user: UserId) -> Result<Vec<i32>> {
        let sql =
            "SELECT iif(color = 'white', white_accuracy, black_accuracy) AS accuracy, max(edition)
            FROM seats CROSS JOIN reviews USING (game) WHERE person = ? AND open = 0
            GROUP BY game HAVING accuracy IS NOT NULL ORDER BY game";
        self.column(sql, [self.person_id(user)?])
    }

    pub(crate) fn mended_plies(&self, user: UserId, game: GameId) -> Result<Vec<u32>> {
        let sql = "SELECT ply FROM mended_mistakes WHERE person = ? AND game = ?";
        self.column(sql, params![self.person_id(user)?, game])
    }

    pub(crate) fn record_mended(&self, user: UserId, game: GameId, ply: u32) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO mended_mistakes VALUES (?, ?, ?)";
        self.run(sql, params![self.register(user)?, game, ply])
    }

    pub(crate) fn puzzle_progress(&self, user: UserId) -> Result<Progress> {
        let sql = "SELECT puzzle, solved FROM puzzle_attempts WHERE person = ? ORDER BY id";
        let read = |row: &Row<'_>| Ok(Attempt { puzzle: row.get(0)?, solved: row.get(1)? });
        self.rows(sql, [self.person_id(user)?], read).map(Progress)
    }

    /// Whether it was the first attempt. A later one changes nothing, so no old button can.
    pub(crate) fn record_attempt(&self, user: UserId, attempt: Attempt) -> Result<bool> {
        let sql = "INSERT INTO puzzle_attempts (person, puzzle, solved) VALUES (?, ?, ?)
            ON CONFLICT (person, puzzle) DO NOTHING";
        self.changes(sql, params![self.register(user)?, attempt.puzzle, attempt.solved])
    }

    pub(crate) fn learned(&self, user: UserId) -> Result<Learned> {
        let sql = "SELECT lesson, parts FROM lessons WHERE person = ? ORDER BY id";
        self.rows(sql, [self.person_id(user)?], |row| Ok((row.get(0)?, row.get(1)?))).map(Learned)
    }

    /// Going through a lesson again takes nothing back.
    pub(crate) fn record_lesson(&self, user: UserId, lesson: Lesson, parts: u8) -> Result<()> {
        let parts = parts.max(self.learned(user)?.parts_of(lesson));
        let sql = "INSERT OR REPLACE INTO lessons (person, lesson, parts) VALUES (?, ?, ?)";
        self.run(sql, params![self.register(user)?, lesson, parts])
    }
}
