//! What a server's admins decide: its settings, and bans from playing, posting and the leaderboard.

use crate::game::{Action, Actor, Game, GuildId, Place, Refusal, Time, UserId};
use crate::service::Service;
use crate::service::caller::{ActError, Caller};
use crate::store::{Post, Role, ServerSettings, Standing, StoreError, Tx};

impl Service {
    pub(crate) async fn server_settings(
        &self,
        guild: GuildId,
    ) -> Result<ServerSettings, StoreError> {
        self.store.read(move |tx| tx.server_settings(guild)).await
    }

    /// The settings after `edit`.
    pub(crate) async fn configure_server(
        &self,
        caller: Caller,
        guild: GuildId,
        edit: impl FnOnce(&mut ServerSettings) + Send + 'static,
    ) -> Result<ServerSettings, ActError> {
        let change = move |tx: &Tx<'_>| {
            caller.claim(tx)?;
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
        caller: Caller,
        guild: GuildId,
        user: UserId,
        banned: bool,
    ) -> Result<bool, ActError> {
        let change = move |tx: &Tx<'_>| {
            caller.claim(tx)?;
            Ok(tx.set_banned(guild, user, banned)?)
        };
        self.store.write(change).await
    }

    pub(crate) async fn is_banned(&self, place: Place, user: UserId) -> Result<bool, StoreError> {
        self.store.read(move |tx| tx.is_banned(place.guild, user)).await
    }

    /// The leaderboard. A banned member keeps their rating, and returns with it when unbanned.
    pub(crate) async fn standings(
        &self,
        guild: GuildId,
        now: Time,
    ) -> Result<Vec<Standing>, StoreError> {
        let load = move |tx: &Tx<'_>| {
            let mut standings = Vec::new();
            for standing in tx.standings(guild, now)? {
                if !tx.is_banned(Some(guild), standing.person.id)? {
                    standings.push(standing);
                }
            }
            Ok(standings)
        };
        self.store.read(load).await
    }

    /// Counts a public post by `user`. False if they have made too many, and must be answered privately.
    pub(crate) async fn admit_post(
        &self,
        place: Place,
        user: UserId,
        now: Time,
    ) -> Result<bool, ActError> {
        let limits = self.policy.limits;
        let change = move |tx: &Tx<'_>| {
            admit_person(tx, place, user)??;
            Ok(limits.admit_post(tx, place, user, now)?)
        };
        self.store.write(change).await
    }
}

pub(super) fn admit_person(
    tx: &Tx<'_>,
    place: Place,
    user: UserId,
) -> Result<Result<(), Refusal>, StoreError> {
    Ok(if tx.is_banned(place.guild, user)? { Err(Refusal::Banned) } else { Ok(()) })
}

fn admit_actor(tx: &Tx<'_>, place: Place, actor: &Actor) -> Result<(), ActError> {
    match actor {
        Actor::Person(person) => Ok(admit_person(tx, place, person.id)??),
        Actor::Computer | Actor::Admin(_) => Ok(()),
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
        Action::Resign | Action::Abort | Action::Decline | Action::Withdraw => Ok(()),
        Action::Accept => admit_game(tx, after, actor),
        // Moving a game must neither escape a ban nor put the opponent under one.
        _ if after.place.guild != place.guild => {
            admit_actor(tx, place, actor).and_then(|()| admit_game(tx, after, actor))
        }
        _ => admit_actor(tx, place, actor),
    }
}

/// A new game's board and, where its server wants one and the bot can open it, a mark that a thread is to come.
pub(super) fn first_posts(tx: &Tx<'_>, game: &Game, board: Post) -> Result<Vec<Post>, StoreError> {
    if let Some(user) = game.player(game.host).user().filter(|_| game.private) {
        return Ok(vec![Post { role: Role::Copy(user), ..board }]);
    }
    let board = Post { locale: None, ..board };
    let thread = match game.place.guild {
        Some(guild) if board.access.open_thread && tx.server_settings(guild)?.threads => {
            Some(Post::unsent(Role::PendingThread, board.channel, board.access))
        }
        _ => None,
    };
    Ok([board].into_iter().chain(thread).collect())
}
