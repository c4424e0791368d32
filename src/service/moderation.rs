//! What a server's admins decide: its settings, its seasons, and bans from playing, posting and the
//! leaderboard.

use crate::game::{
    Action, Actor, ChannelId, Game, GameId, GuildId, Person, Place, Refusal, Ruling,
};
use crate::game::{Time, UserId, Viewpoint};
use crate::morris::Variant;
use crate::service::caller::{ActError, Caller};
use crate::service::{Service, ending, tournaments};
use crate::store::{Bans, Pool, Post, Posts, Role, ServerSettings, Standing, StoreError, Tx};
use crate::tournament::Presence;

pub(crate) struct Leaderboard {
    pub(crate) standings: Vec<Standing>,
    pub(crate) pool: Pool,
    pub(crate) current_season: u32,
    pub(crate) ended_at: Option<Time>,
    /// For an empty table, the variants that have ratings in the same season.
    pub(crate) alternatives: Vec<Variant>,
}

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

    /// False if that was so already. A ban also takes the member out of the server's tournaments.
    pub(crate) async fn set_banned(
        &self,
        caller: Caller,
        guild: GuildId,
        member: Person,
        banned: bool,
    ) -> Result<bool, ActError> {
        let policy = self.policy;
        let change = move |tx: &Tx<'_>| {
            caller.claim(tx)?;
            for id in tx.open_tournaments_of(member.id, Some(guild))?.into_iter().filter(|_| banned)
            {
                tournaments::expel(tx, id, member.id, Presence::Banned, &policy, caller.at)?;
            }
            Ok(tx.set_banned(guild, &member, banned)?)
        };
        self.store.write(change).await
    }

    pub(crate) async fn bans(&self, guild: GuildId) -> Result<Bans, StoreError> {
        self.store.read(move |tx| tx.bans(guild)).await
    }

    /// Voids a member's live games in the server, or has them lose each, and cancels their challenges.
    pub(crate) async fn end_games_of(
        &self,
        caller: Caller,
        guild: GuildId,
        member: UserId,
        as_losses: bool,
    ) -> Result<Vec<GameId>, ActError> {
        let policy = self.policy;
        let change = move |tx: &Tx<'_>| -> Result<_, ActError> {
            caller.claim(tx)?;
            let mut games = tx.open_games_of(member)?;
            games.retain(|game| game.place.guild == Some(guild));
            for game in &games {
                let loser = game.side_of(member).filter(|_| as_losses);
                let ruling = loser.map_or(Ruling::Void, |side| Ruling::Win(!side));
                ending::rule(tx, game, guild, ruling, &policy, caller.at)?;
            }
            Ok(Vec::from_iter(games.iter().map(|game| game.id)))
        };
        let ended = self.store.write(change).await?;
        ended.iter().for_each(|&id| self.announce(id));
        Ok(ended)
    }

    pub(crate) async fn current_season(&self, guild: GuildId) -> Result<u32, StoreError> {
        self.store.read(move |tx| tx.current_season(guild)).await
    }

    /// `None` for the first season, and for one that is still to come.
    pub(crate) async fn season_begun_at(
        &self,
        guild: GuildId,
        season: u32,
    ) -> Result<Option<Time>, StoreError> {
        self.store.read(move |tx| tx.season_ended_at(guild, season.saturating_sub(1))).await
    }

    /// Ends `season` if it is the current one, and returns the one that is current then.
    pub(crate) async fn end_season(
        &self,
        guild: GuildId,
        season: u32,
        now: Time,
    ) -> Result<u32, ActError> {
        let change = move |tx: &Tx<'_>| {
            tx.end_season(guild, season, now)?;
            Ok(tx.current_season(guild)?)
        };
        self.store.write(change).await
    }

    pub(crate) async fn channel_elsewhere(
        &self,
        from: Viewpoint,
    ) -> Result<Option<ChannelId>, StoreError> {
        self.store.read(move |tx| tx.channel_elsewhere(&from)).await
    }

    pub(crate) async fn is_banned(&self, place: Place, user: UserId) -> Result<bool, StoreError> {
        self.store.read(move |tx| tx.is_banned(place.guild, user)).await
    }

    /// Of `season`, or else of the current one. A banned member keeps their rating, and returns with
    /// it when unbanned.
    pub(crate) async fn leaderboard(
        &self,
        guild: GuildId,
        season: Option<u32>,
        variant: Variant,
        now: Time,
    ) -> Result<Leaderboard, StoreError> {
        let load = move |tx: &Tx<'_>| {
            let current_season = tx.current_season(guild)?;
            let pool = Pool { guild, season: season.unwrap_or(current_season), variant };
            let (ended_at, mut standings) = (tx.season_ended_at(guild, pool.season)?, Vec::new());
            for standing in tx.standings(pool, ended_at.unwrap_or(now))? {
                if !tx.is_banned(Some(guild), standing.person.id)? {
                    standings.push(standing);
                }
            }
            let mut alternatives = Vec::new();
            for other in
                Variant::ALL.into_iter().filter(|&it| standings.is_empty() && it != variant)
            {
                if tx.has_ratings(Pool { variant: other, ..pool })? {
                    alternatives.push(other);
                }
            }
            Ok(Leaderboard { standings, pool, current_season, ended_at, alternatives })
        };
        self.store.read(load).await
    }

    /// Counts a public post. False if the person has made too many, or the server keeps posts to
    /// another channel, so that they must be answered privately.
    pub(crate) async fn admit_post(&self, from: Viewpoint, now: Time) -> Result<bool, ActError> {
        let limits = self.policy.limits;
        let change = move |tx: &Tx<'_>| {
            admit_person(tx, from.place, from.user)??;
            Ok(limits.admit_post(tx, &from, now)?)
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
