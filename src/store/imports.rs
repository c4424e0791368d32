//! Imported games. Their tags name people, and so have a table of their own.

use rusqlite::{Row, params};

use super::games::start;
use super::{Result, StoreError, Tx};
use crate::game::{Game, GameId, Record, Time, UserId};
use crate::morris::{Line, Move, Variant};

impl Tx<'_> {
    /// Stores a record, and gives it a number that no game will have.
    pub(crate) fn insert_import(
        &self,
        user: UserId,
        record: &Record,
        locale: &str,
        now: Time,
    ) -> Result<GameId> {
        let sql = "UPDATE sqlite_sequence SET seq = seq + 1 WHERE name = 'games' RETURNING seq";
        let id: GameId = self.value(sql, [])?;
        let (variant, start, moves, score, tags) = record_columns(record);
        let values = params![id, self.register(user)?, locale, now, variant, start, moves, score];
        self.run("INSERT INTO imports VALUES (?, ?, ?, ?, ?, ?, ?, ?)", values)?;
        self.run("INSERT INTO import_tags VALUES (?, ?)", params![id, tags]).map(|()| id)
    }

    pub(super) fn imported_game(&self, id: GameId) -> Result<Option<Game>> {
        let sql = "SELECT * FROM imports JOIN import_tags USING (game) JOIN people ON id = person
                   WHERE game = ?";
        let read = |row: &Row<'_>| {
            let (by, locale, at) =
                (row.get("discord_id")?, row.get("locale")?, row.get("created_at")?);
            Ok(record(row).map(|record| Game { id, ..Game::imported(record, by, locale, at) }))
        };
        let unreadable = || StoreError::Unreadable(id, "a bad record".into());
        self.row(sql, [id], read)?.map(|game| game.ok_or_else(unreadable)).transpose()
    }

    /// Newest first.
    pub(crate) fn imports_of(&self, user: UserId) -> Result<Vec<Game>> {
        let sql = "SELECT game FROM imports WHERE person = ? ORDER BY game DESC";
        self.readable_games(sql, [self.person_id(user)?])
    }

    /// Deletes all but a person's newest imports, and returns their numbers.
    pub(crate) fn trim_imports(&self, user: UserId, kept: u32) -> Result<Vec<GameId>> {
        let sql = "SELECT game FROM imports WHERE person = ? ORDER BY game DESC LIMIT -1 OFFSET ?";
        let dropped: Vec<GameId> = self.column(sql, params![self.person_id(user)?, kept])?;
        for table in ["imports", "import_tags", "reviews"] {
            let sql = format!("DELETE FROM {table} WHERE game = ?");
            dropped.iter().try_for_each(|game| self.run(&sql, [game]))?;
        }
        Ok(dropped)
    }
}

/// The variant, start, moves, score and tags.
pub(super) fn record_columns(
    record: &Record,
) -> (Variant, Option<String>, String, &'static str, String) {
    let Record { tags, line, score } = record;
    let moves = Vec::from_iter(line.moves().iter().map(Move::to_string)).join(" ");
    let start = (!line.start().is_start()).then(|| line.start().to_string());
    (line.start().variant(), start, moves, score, serde_json::json!(tags).to_string())
}

fn record(row: &Row<'_>) -> Option<Record> {
    let text = |column: &str| row.get_ref(column).ok()?.as_str().ok();
    let mut line = Line::new(start(row).ok()?);
    for mv in text("moves")?.split_whitespace() {
        line.play_on(mv.parse().ok()?).ok()?;
    }
    Some(Record {
        tags: serde_json::from_str(text("tags")?).ok()?,
        line,
        score: ["1-0", "0-1", "1/2-1/2", "*"].into_iter().find(|&it| text("score") == Some(it))?,
    })
}
