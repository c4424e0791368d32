//! A server's settings, and where they put a new game's first messages.

use super::{ActError, Request, Service};
use crate::game::{Game, GuildId};
use crate::store::{Post, Role, ServerSettings, StoreError, Tx};

impl Service {
    /// The settings after `edit`.
    pub(crate) async fn configure_server(
        &self,
        request: Request,
        guild: GuildId,
        edit: impl FnOnce(&mut ServerSettings) + Send + 'static,
    ) -> Result<ServerSettings, ActError> {
        let change = move |tx: &Tx<'_>| {
            request.claim(tx)?;
            let mut settings = tx.server_settings(guild)?;
            edit(&mut settings);
            tx.save_server_settings(guild, &settings)?;
            Ok(settings)
        };
        self.store.write(change).await
    }
}
/// A new game's board and, where its server wants one and the bot can open it, the wish for a thread.
pub(super) fn first_posts(tx: &Tx<'_>, game: &Game, board: Post) -> Result<Vec<Post>, StoreError> {
    if let Some(user) = game.player(game.host).user().filter(|_| game.private) {
        return Ok(vec![Post { role: Role::Copy(user), ..board }]);
    }
    let board = Post { locale: None, ..board };
    let thread = match game.place.guild {
        Some(guild) if board.access.open_thread && tx.server_settings(guild)?.threads => {
            Some(Post::unsent(Role::ThreadWish, board.channel, board.access))
        }
        _ => None,
    };
    Ok([board].into_iter().chain(thread).collect())
}
