//! The painter's side of the database: what is in chat, and what follows from that for a game.

use std::time::Duration;

use super::{Service, now};
use crate::game::{Game, GameId, GuildId, Time, TournamentId, UserId};
use crate::store::{Layout, Posts, Reminders, Role, StoreError, Topic, Tx};
use crate::tournament::{Obstacle, Tournament};

/// A handler that has stored a message ahead sends it itself, unless it has died by then.
const HANDLER_HEAD_START: Duration = Duration::from_secs(1);

pub(crate) struct PostKeeper<'a>(pub(super) &'a Service);

/// A game with all that goes into its messages.
pub(crate) struct PostedGame {
    pub(crate) game: Game,
    pub(crate) posts: Posts,
    /// The one that the person to move prefers.
    pub(crate) layout: Layout,
    pub(crate) awaits_paint: bool,
}

impl PostKeeper<'_> {
    /// Nothing while the database cannot be read, which the sweep reports.
    pub(crate) async fn lagging(&self, most_games: u32) -> Vec<Topic> {
        self.0.store.read(move |tx| tx.topics_to_paint(now(), most_games)).await.unwrap_or_default()
    }

    pub(crate) async fn game(&self, id: GameId) -> Result<Option<PostedGame>, StoreError> {
        let load = move |tx: &Tx<'_>| {
            let Some(game) = tx.game(id)? else { return Ok(None) };
            let turn = game.position().turn();
            let mover = game.player(turn).user().or(game.player(!turn).user());
            let layout =
                mover.map(|user| tx.preferences(user)).transpose()?.unwrap_or_default().layout;
            let (posts, awaits_paint) = (tx.posts(Topic::Game(id))?, tx.awaits_paint(id)?);
            Ok(Some(PostedGame { game, posts, layout, awaits_paint }))
        };
        let mut posted = self.0.store.read(load).await?;
        // The sweep may not have seen to it yet, and no board should show a countdown that is off.
        if let Some(posted) = posted.as_mut().filter(|it| it.game.terms.clock.is_some()) {
            posted.game.give_back_outages(self.0.uptime.moment());
        }
        Ok(posted)
    }

    pub(crate) async fn tournament(
        &self,
        id: TournamentId,
    ) -> Result<Option<(Tournament, Posts)>, StoreError> {
        let load =
            move |tx: &Tx<'_>| Ok(tx.tournament(id)?.zip(Some(tx.posts(Topic::Tournament(id))?)));
        self.0.store.read(load).await
    }

    /// Where a player wants to be pinged about a game. Someone who is banned there is left alone.
    pub(crate) async fn reminders(
        &self,
        game: &Game,
        user: UserId,
    ) -> Result<Reminders, StoreError> {
        // Whoever misses a tournament's call forfeits, and its mention is their way into the thread.
        let is_call = game.event.is_some() && game.is_live() && !game.have_both_moved();
        let guild = game.place.guild;
        let load = move |tx: &Tx<'_>| match tx.is_banned(guild, user)? {
            true => Ok(Reminders::Off),
            false if is_call => Ok(Reminders::Channel),
            false => Ok(tx.preferences(user)?.reminders),
        };
        self.0.store.read(load).await
    }

    /// Puts messages on disk before the next request, so that no crash or power cut can orphan one.
    /// The request matters more than a failure here, which the painting's end will meet again.
    pub(crate) async fn record_ahead(&self, game: &Game, posts: &Posts) {
        let (topic, revision, posts) = (Topic::Game(game.id), game.revision, posts.clone());
        let change = move |tx: &Tx<'_>| {
            tx.replace_posts(topic, &posts)?;
            tx.paint_again(topic, revision, Some(now() + HANDLER_HEAD_START))
        };
        let _ = self.0.store.write(change).await;
    }

    /// Stores what a game's messages show. That may start its clock, or in a tournament stop it.
    pub(crate) async fn record_game(
        &self,
        game: Game,
        posts: Posts,
        retry_at: Option<Time>,
        obstacle: Option<Obstacle>,
    ) -> Result<(), StoreError> {
        let is_waiting =
            obstacle.is_some() || retry_at.is_some() && keeps_mover_waiting(&game, &posts);
        // Outside a tournament, a board that no route reaches starts the clock too, or deleting it
        // would stop time.
        let releases = game.wait.is_held && !is_waiting;
        let has_lost_board = obstacle.is_some() || posts.is_unposted();
        let holds = game.event.is_some() && game.is_live() && !game.wait.is_held && has_lost_board;
        let (at, timers) = (self.0.uptime.moment(), self.0.policy.timers);
        let change = move |tx: &Tx<'_>| {
            tx.replace_posts(Topic::Game(game.id), &posts)?;
            if obstacle.is_some() || !is_waiting {
                tx.save_obstacle(&game, obstacle, at.time)?;
            }
            if releases {
                tx.release_clock(&game, &timers, at)?;
            } else if holds
                && let Some(mut held) = tx.game(game.id)?.filter(|it| it.revision == game.revision)
            {
                held.hold_clock(at);
                tx.save(held.line.len(), &held, &timers, at)?;
            }
            tx.paint_again(Topic::Game(game.id), game.revision, retry_at)
        };
        self.0.store.write_unsynced(change).await
    }

    pub(crate) async fn record_tournament(
        &self,
        tournament: &Tournament,
        posts: Posts,
        retry_at: Option<Time>,
    ) -> Result<(), StoreError> {
        let (id, revision, channel) = (tournament.id, tournament.revision, tournament.channel);
        let change = move |tx: &Tx<'_>| {
            let topic = Topic::Tournament(id);
            // It has moved since it was loaded, and has a new card.
            if tx.posts(topic)?.card().is_some_and(|card| card.channel != channel) {
                return Ok(());
            }
            tx.replace_posts(topic, &posts)?;
            tx.paint_again(topic, revision, retry_at)?;
            let is_gone = posts.iter().any(|post| post.access.channel_gone);
            if is_gone { tx.note_channel_gone(id, channel, now()) } else { Ok(()) }
        };
        self.0.store.write(change).await
    }

    pub(crate) async fn mark_for_painting(&self, id: GameId) -> Result<(), StoreError> {
        let change = move |tx: &Tx<'_>| match tx.game(id)? {
            Some(game) => tx.paint_again(Topic::Game(id), game.revision, Some(now())),
            None => Ok(()),
        };
        self.0.store.write_unsynced(change).await
    }

    /// Nothing while the database cannot be read, which the sweep reports.
    pub(crate) async fn servers_awaiting_puzzle(&self, day: u32) -> Vec<GuildId> {
        self.0.store.read(move |tx| tx.servers_awaiting_puzzle(day)).await.unwrap_or_default()
    }

    pub(crate) async fn record_puzzle(&self, guild: GuildId, day: u32) -> Result<(), StoreError> {
        self.0.store.write(move |tx| tx.note_puzzle_day(guild, day)).await
    }
}

/// Whether a board of the person to move is behind or has yet to appear, or a tournament has yet
/// to call either player to it.
fn keeps_mover_waiting(game: &Game, posts: &Posts) -> bool {
    let turn = game.position().turn();
    let copy = game.player(turn).user().and_then(|mover| posts.get(Role::Copy(mover)));
    posts.get(Role::PendingThread).is_some()
        || game.event.is_some() && posts.unsent_call().is_some()
        || posts.board().into_iter().chain(copy).any(|board| {
            board.lags_behind(game.board_revision) && (board.failures > 0 || board.is_unsent())
        })
}
