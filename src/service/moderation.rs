//! Changing a server's settings and bans, and holding its games to them.

use super::{ActError, Request, Service};
use crate::game::{Action, Actor, Game, GuildId, Place, Refusal, UserId};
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

    /// False if that was so already.
    pub(crate) async fn set_banned(
        &self,
        request: Request,
        guild: GuildId,
        user: UserId,
        banned: bool,
    ) -> Result<bool, ActError> {
        let change = move |tx: &Tx<'_>| {
            request.claim(tx)?;
            Ok(tx.set_banned(guild, user, banned)?)
        };
        self.store.write(change).await
    }
}

/// Whether the game's server lets it take place there.
pub(super) fn admit_game(tx: &Tx<'_>, game: &Game, actor: &Actor) -> Result<(), ActError> {
    let Some(guild) = game.place.guild else { return Ok(()) };
    admit_actor(tx, game.place, actor)?;
    for user in [game.host, !game.host].into_iter().filter_map(|side| game.player(side).user()) {
        if tx.is_banned(Some(guild), user)? {
            return Err(Refusal::OpponentBanned.into());
        }
    }
    if game.terms.rated && game.outcome().is_none() && !tx.server_settings(guild)?.allows_rated {
        return Err(Refusal::RatedNotAllowed.into());
    }
    Ok(())
}

/// Whether `action` may stand, which took a game at `place` to `after`.
pub(super) fn admit_action(
    tx: &Tx<'_>,
    place: Place,
    actor: &Actor,
    action: Action,
    after: &Game,
) -> Result<(), ActError> {
    match action {
        // Leaving is always allowed.
        Action::Resign | Action::Decline | Action::Withdraw => Ok(()),
        Action::Accept => admit_game(tx, after, actor),
        // Moving a game must neither escape a ban nor put the opponent under one.
        _ if after.place.guild != place.guild => {
            admit_actor(tx, place, actor).and_then(|()| admit_game(tx, after, actor))
        }
        _ => admit_actor(tx, place, actor),
    }
}

fn admit_actor(tx: &Tx<'_>, place: Place, actor: &Actor) -> Result<(), ActError> {
    match actor {
        Actor::Person(person) if tx.is_banned(place.guild, person.id)? => {
            Err(Refusal::Banned.into())
        }
        _ => Ok(()),
    }
}

/// A new game's board and, where its server wants one and the bot can open it, the wish for a thread.
pub(super) fn first_posts(tx: &Tx<'_>, game: &Game, board: Post) -> Result<Vec<Post>, StoreError> {
    let thread = match game.place.guild {
        Some(guild) if board.access.open_thread && tx.server_settings(guild)?.threads => {
            Some(Post::unsent(Role::ThreadWish, board.channel, board.access))
        }
        _ => None,
    };
    Ok([board].into_iter().chain(thread).collect())
}
