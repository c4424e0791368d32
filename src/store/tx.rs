//! One transaction, and the ways to run a statement in it. Other files add the queries as methods.

use rusqlite::types::FromSql;
use rusqlite::{OptionalExtension, Params, Row, ToSql, Transaction, params_from_iter};

use super::Result;

pub(crate) struct Tx<'a>(pub(super) Transaction<'a>);

impl Tx<'_> {
    pub(super) fn run(&self, sql: &str, values: impl Params) -> Result<()> {
        self.changes(sql, values).map(drop)
    }

    /// Runs the statement, and says whether it changed any row.
    pub(super) fn changes(&self, sql: &str, values: impl Params) -> Result<bool> {
        Ok(self.0.prepare_cached(sql)?.execute(values)? > 0)
    }

    /// Sets the named columns in one row of `table`.
    pub(super) fn update(
        &self,
        table: &str,
        id: i64,
        columns: &[(&str, &dyn ToSql)],
    ) -> Result<()> {
        let (names, values): (Vec<&str>, Vec<&dyn ToSql>) = columns.iter().copied().unzip();
        let sql = format!("UPDATE {table} SET {} = ? WHERE id = ?", names.join(" = ?, "));
        self.run(&sql, params_from_iter(values.iter().copied().chain([&id as &dyn ToSql])))
    }

    pub(super) fn exists(&self, sql: &str, values: impl Params) -> Result<bool> {
        Ok(self.0.prepare_cached(sql)?.exists(values)?)
    }

    /// The first column of a row that must exist.
    pub(super) fn value<T: FromSql>(&self, sql: &str, values: impl Params) -> Result<T> {
        Ok(self.0.prepare_cached(sql)?.query_row(values, |row| row.get(0))?)
    }

    /// The first column of every row.
    pub(super) fn column<T: FromSql>(&self, sql: &str, values: impl Params) -> Result<Vec<T>> {
        self.rows(sql, values, |row| row.get(0))
    }

    pub(super) fn row<T>(
        &self,
        sql: &str,
        values: impl Params,
        read: impl FnOnce(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<Option<T>> {
        Ok(self.0.prepare_cached(sql)?.query_row(values, read).optional()?)
    }

    pub(super) fn rows<T>(
        &self,
        sql: &str,
        values: impl Params,
        read: impl FnMut(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        Ok(self.0.prepare_cached(sql)?.query_map(values, read)?.collect::<Result<_, _>>()?)
    }
}
