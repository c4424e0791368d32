//! What a server's bans and settings let a person or a game do there.

use super::change::ActError;
use crate::game::{Action, Actor, Game, Place, Refusal, UserId, Viewpoint};
use crate::store::{Post, Posts, Role, StoreError, Tx};

pub(super) fn admit_person(
    tx: &Tx<'_>,
    place: Place,
    user: UserId,
) -> Result<Result<(), Refusal>, StoreError> {
    Ok(if tx.is_banned(place.guild, user)? { Err(Refusal::Banned) } else { Ok(()) })
}

/// A server may keep public posts to one channel.
pub(super) fn admit_channel(tx: &Tx<'_>, from: &Viewpoint) -> Result<(), ActError> {
    tx.channel_elsewhere(from)?.map_or(Ok(()), |channel| Err(Refusal::Elsewhere(channel).into()))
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
pub(super) fn first_posts(tx: &Tx<'_>, game: &Game, board: Post) -> Result<Posts, StoreError> {
    if let Some(user) = game.player(game.host).user().filter(|_| game.private) {
        return Ok(Posts::from_iter([Post { role: Role::Copy(user), ..board }]));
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
