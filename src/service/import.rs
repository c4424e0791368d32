//! Keeping a game that someone brought from elsewhere.

use super::{ActError, Request, Service};
use crate::game::{GameId, Record, UserId};
use crate::store::Tx;

/// Per person. The oldest makes room, since its owner still has the text that they pasted.
pub(crate) const MOST_IMPORTS: u32 = 20;

pub(crate) struct Imported {
    pub(crate) game: GameId,
    pub(crate) dropped: Option<GameId>,
}

impl Service {
    pub(crate) async fn import(
        &self,
        request: Request,
        user: UserId,
        record: Record,
        locale: String,
    ) -> Result<Imported, ActError> {
        let change = move |tx: &Tx<'_>| {
            request.claim(tx)?;
            let game = tx.insert_import(user, &record, &locale, request.at.time)?;
            Ok(Imported { game, dropped: tx.trim_imports(user, MOST_IMPORTS)?.pop() })
        };
        self.store.write(change).await
    }
}
