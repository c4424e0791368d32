//! What a server's admins decide: its settings, its seasons, and bans from playing, posting and the
//! leaderboard.

use super::admission::admit_person;
use super::change::{ActError, Caller, Change};
use super::{Service, ending, limits, tournaments};
use crate::game::{ChannelId, GameId, GuildId, Moment, Person, Ruling, Time, UserId, Viewpoint};
use crate::morris::Variant;
use crate::store::{Pool, ServerSettings, Standing, StoreError, Tx};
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
    /// The settings after `edit`.
    pub(crate) async fn configure_server(
        &self,
        caller: Caller,
        guild: GuildId,
        edit: impl FnOnce(&mut ServerSettings) + Send + 'static,
    ) -> Result<ServerSettings, ActError> {
        let change = move |tx: &Change<'_>| {
            let mut settings = tx.server_settings(guild)?;
            edit(&mut settings);
            tx.save_server_settings(guild, &settings)?;
            Ok(settings)
        };
        self.change_for(caller, change).await
    }

    /// False if that was so already. A ban also takes the member out of the server's tournaments.
    pub(crate) async fn set_banned(
        &self,
        caller: Caller,
        guild: GuildId,
        member: Person,
        banned: bool,
    ) -> Result<bool, ActError> {
        let change = move |tx: &Change<'_>| {
            for id in tx.open_tournaments_of(member.id, Some(guild))? {
                match banned {
                    true => tournaments::withdraw(tx, id, member.id, Presence::Banned)?,
                    false => tournaments::lift_ban(tx, id, member.id)?,
                }
            }
            Ok(if banned { tx.ban(guild, &member)? } else { tx.unban(guild, member.id)? })
        };
        self.change_for(caller, change).await
    }

    /// Voids a member's live games in the server, or has them lose each, and cancels their challenges.
    pub(crate) async fn end_games_of(
        &self,
        caller: Caller,
        guild: GuildId,
        member: UserId,
        as_losses: bool,
    ) -> Result<Vec<GameId>, ActError> {
        let change = move |tx: &Change<'_>| -> Result<_, ActError> {
            let mut games = tx.open_games_of(member)?;
            games.retain(|game| game.place.guild == Some(guild));
            for game in &games {
                let loser = game.side_of(member).filter(|_| as_losses);
                let ruling = loser.map_or(Ruling::Void, |side| Ruling::Win(!side));
                ending::rule(tx, game, guild, ruling)?;
            }
            Ok(Vec::from_iter(games.iter().map(|game| game.id)))
        };
        let ended = self.change_for(caller, change).await?;
        ended.iter().for_each(|&id| self.announce(id));
        Ok(ended)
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
            for other in Variant::ALL.into_iter().filter(|&other| other != variant) {
                if standings.is_empty() && tx.has_ratings(Pool { variant: other, ..pool })? {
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
        let change = move |tx: &Change<'_>| {
            admit_person(tx, from.place, from.user)??;
            Ok(limits::admit_post(tx, &from)?)
        };
        self.change_at(Moment { time: now, ..self.uptime.moment() }, change).await
    }
}
