//! Many games as one text of records.

use super::Service;
use crate::game::{Game, GameId, GuildId};
use crate::store::{StoreError, Tx};

/// Below Discord's smallest limit for a file, with room for one more read.
const LARGEST_EXPORT: usize = 7_000_000;
/// A read holds back the cleaning of the log, so each is kept short.
const GAMES_PER_READ: usize = 100;

#[derive(Default)]
pub(crate) struct Export {
    pub(crate) records: String,
    pub(crate) games: usize,
    /// The last game that fitted, if later ones did not.
    pub(crate) cut_after: Option<GameId>,
}

impl Service {
    /// The server's public games that are newer than `after`.
    pub(crate) async fn export_server(
        &self,
        guild: GuildId,
        after: GameId,
    ) -> Result<Export, StoreError> {
        let ids = self.store.read(move |tx| tx.public_games_in_server(guild, after)).await?;
        self.export(&ids).await
    }

    /// Challenges that came to nothing are left out.
    pub(crate) async fn export(&self, ids: &[GameId]) -> Result<Export, StoreError> {
        let (mut export, mut last) = (Export::default(), None);
        for ids in ids.chunks(GAMES_PER_READ).map(<[GameId]>::to_vec) {
            if export.records.len() > LARGEST_EXPORT {
                return Ok(Export { cut_after: last, ..export });
            }
            last = ids.last().copied();
            let load = move |tx: &Tx<'_>| {
                let games = tx.readable(ids)?.into_iter().filter(Game::has_begun);
                Ok(Vec::from_iter(games.map(|game| game.record() + "\n")))
            };
            let records = self.store.read(load).await?;
            export.games += records.len();
            export.records.extend(records);
        }
        Ok(export)
    }
}
