//! What a server's ban keeps a member from: playing there, posting there, and its leaderboard.

use super::{ActError, Request, Service};
use crate::game::{Action, Actor, Game, GuildId, Place, Refusal, Time, UserId};
use crate::store::{Standing, StoreError, Tx};

impl Service {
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
}

pub(super) fn admit_person(tx: &Tx<'_>, place: Place, user: UserId) -> Result<(), ActError> {
    if tx.is_banned(place.guild, user)? { Err(Refusal::Banned.into()) } else { Ok(()) }
}

fn admit_actor(tx: &Tx<'_>, place: Place, actor: &Actor) -> Result<(), ActError> {
    match actor {
        Actor::Person(person) => admit_person(tx, place, person.id),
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
