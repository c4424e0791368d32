//! The schema's versions, and bringing a file up to the newest.

use rusqlite::{Connection, Transaction};
use rusqlite_migration::{HookResult, M, Migrations};

use super::imports::record_columns;
use super::{Result, StoreError};
use crate::game::Record;

/// Only ever appended to: a released migration is never edited.
const SCRIPTS: &[&str] = &[
    include_str!("../../migrations/0001_games.sql"),
    include_str!("../../migrations/0002_uptime.sql"),
    include_str!("../../migrations/0003_preferences_and_rematches.sql"),
    include_str!("../../migrations/0004_clocks.sql"),
    include_str!("../../migrations/0005_ratings.sql"),
    include_str!("../../migrations/0006_moderation.sql"),
    include_str!("../../migrations/0007_erasure.sql"),
    include_str!("../../migrations/0008_server_language.sql"),
    include_str!("../../migrations/0009_imports.sql"),
    include_str!("../../migrations/0010_reviews.sql"),
    include_str!("../../migrations/0011_puzzles.sql"),
    include_str!("../../migrations/0012_manners_and_fair_play.sql"),
    include_str!("../../migrations/0013_held_clocks.sql"),
    include_str!("../../migrations/0014_erasure_in_slices.sql"),
    include_str!("../../migrations/0015_perfect.sql"),
    include_str!("../../migrations/0016_ladder_and_set_up.sql"),
    include_str!("../../migrations/0017_tournaments_and_club_life.sql"),
    include_str!("../../migrations/0018_variants.sql"),
    include_str!("../../migrations/0019_lasting_keys.sql"),
    include_str!("../../migrations/0020_thread_parents.sql"),
    include_str!("../../migrations/0021_one_table_of_posts.sql"),
    include_str!("../../migrations/0022_a_person_is_one_row.sql"),
    include_str!("../../migrations/0023_time_zones.sql"),
    include_str!("../../migrations/0024_arbitration.sql"),
    include_str!("../../migrations/0025_themes.sql"),
    include_str!("../../migrations/0026_teaching.sql"),
];
pub(super) const NEWEST_SCHEMA: usize = SCRIPTS.len();
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"MRRS");

/// How many migrations the file has had; 0 for an empty one. Writes nothing.
pub(super) fn schema_version(connection: &Connection) -> Result<usize> {
    let number = |sql: &str| connection.query_row(sql, [], |row| row.get::<_, i64>(0));
    let found = usize::try_from(number("PRAGMA user_version")?).map_err(|_| StoreError::NotOurs)?;
    let is_empty = found == 0 && number("SELECT count(*) FROM sqlite_schema")? == 0;
    if !is_empty && number("PRAGMA application_id")? != i64::from(APPLICATION_ID) {
        Err(StoreError::NotOurs)
    } else if found > NEWEST_SCHEMA {
        Err(StoreError::Newer { found, known: NEWEST_SCHEMA })
    } else {
        Ok(found)
    }
}

pub(super) fn migrate(connection: &mut Connection) -> Result<()> {
    let steps = (1..).zip(SCRIPTS).map(|(version, &sql)| match version {
        22 => M::up_with_hook(sql, convert_imports),
        _ => M::up(sql),
    });
    Ok(Migrations::new(steps.collect()).to_latest(connection)?)
}

/// Before schema 22 an import was stored as the text of its record.
fn convert_imports(tx: &Transaction<'_>) -> HookResult {
    let insert = "INSERT INTO imports SELECT ?1, person, locale, created_at, ?2, ?3, ?4, ?5
                  FROM import_records WHERE rowid = ?6";
    let mut select = tx.prepare("SELECT rowid, game, record FROM import_records")?;
    for row in select.query_map([], |row| <(i64, i64, String)>::try_from(row))? {
        let (rowid, game, text) = row?;
        // A damaged record keeps its text and stays unreadable, so that it cannot stop the upgrade.
        let damaged = || (Default::default(), None, String::new(), "damaged", text.clone());
        let (variant, start, moves, score, tags) =
            Record::from_stored(&text).as_ref().map_or_else(damaged, record_columns);
        tx.execute(insert, (game, variant, start, moves, score, rowid))?;
        tx.execute("INSERT INTO import_tags VALUES (?, ?)", (game, tags))?;
    }
    Ok(tx.execute_batch("DROP TABLE import_records")?)
}

/// Clears out the copies of ids and names that a migration left in the file's pages.
pub(super) fn vacuum_if_needed(connection: &Connection) -> Result<()> {
    if connection.query_row("SELECT needs_vacuum FROM host", [], |row| row.get(0))? {
        connection.execute_batch(
            "VACUUM; UPDATE host SET needs_vacuum = 0; PRAGMA wal_checkpoint(TRUNCATE)",
        )?;
    }
    Ok(())
}
