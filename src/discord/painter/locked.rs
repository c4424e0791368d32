//! A game and its messages, locked and then loaded, so that edits cannot arrive out of order.

use std::sync::Arc;
use std::time::Duration;

use super::deliver::{Courier, Subject};
use crate::discord::app::App;
use crate::discord::board::{Look, board, link};
use crate::discord::content::Content;
use crate::discord::keyed::KeyGuard;
use crate::discord::rest::Fault;
use crate::game::{Alert, Game, GameId, Time};
use crate::i18n::Language;
use crate::morris::Draft;
use crate::service::now;
use crate::store::{Layout, Post, Role, StoreError, Tx};

pub(super) struct Painter<'a> {
    pub(super) app: &'a Arc<App>,
    pub(super) game: Game,
    pub(super) posts: Vec<Post>,
    /// The layout that the person to move prefers.
    layout: Layout,
    /// The posts as stored; `None` if the game is marked for painting, so that a write is due anyway.
    stored: Option<Vec<Post>>,

    _lock: KeyGuard<'a, GameId>,
}

impl<'a> Painter<'a> {
    pub(super) async fn lock(app: &'a Arc<App>, id: GameId) -> Result<Option<Self>, StoreError> {
        let lock = app.painting.locks.lock(id).await;
        let load = move |tx: &Tx<'_>| {
            let Some(game) = tx.game(id)? else { return Ok(None) };
            let turn = game.position().turn();
            let mover = game.player(turn).user().or(game.player(!turn).user());
            let layout =
                mover.map(|user| tx.preferences(user)).transpose()?.unwrap_or_default().layout;
            Ok(Some((game, layout, tx.posts(id)?, tx.awaits_paint(id)?)))
        };
        let Some((mut game, layout, posts, awaits_paint)) = app.service.store.read(load).await?
        else {
            return Ok(None);
        };
        let stored = (!awaits_paint).then(|| posts.clone());

        // The sweep may not have seen to it yet, and no board should show a countdown that is off.
        if game.terms.clock.is_some() {
            game.give_back_outages(app.service.uptime.moment());
        }
        Ok(Some(Self { app, game, layout, posts, stored, _lock: lock }))
    }

    pub(super) fn board(&self, language: Language, draft: Draft) -> Content {
        board(&self.game, Look { language, draft, layout: self.layout, now: now() })
    }

    pub(super) fn courier(&self) -> Courier<'_> {
        Courier { app: self.app, subject: Subject::Game(&self.game, self.post(Role::Board)) }
    }

    /// Asks Discord, unless the answer is known already or the bot may not ask.
    pub(super) async fn is_channel_gone(&mut self) -> bool {
        let Some(mut board) = self.post(Role::Board).cloned() else { return true };
        if self.app.servers.narrow(self.game.place.guild, board.access).see
            && let Err(error) = self.app.rest.probe_channel(board.channel).await
            && let fault @ (Fault::ChannelGone | Fault::Shut) = error.fault()
        {
            self.app.servers.learn(self.game.place.guild, &error).await;
            board.learn(fault);
            self.keep(board.clone());
        }
        board.access.channel_gone
    }

    /// Closes the routes that the server as a whole is known to lack.
    pub(super) fn narrow_access(&mut self) {
        let (servers, guild) = (&self.app.servers, self.game.place.guild);
        for post in
            self.posts.iter_mut().filter(|post| post.role == Role::Board || post.message.is_none())
        {
            post.access = servers.narrow(guild, post.access);
        }
    }

    pub(super) fn post(&self, role: Role) -> Option<&Post> {
        self.posts.iter().find(|post| post.role == role)
    }

    pub(super) fn forget(&mut self, role: Role) {
        self.posts.retain(|post| post.role != role);
    }

    pub(super) fn keep(&mut self, post: Post) {
        self.forget(post.role);
        self.posts.push(post);
        self.posts.sort_by_key(|post| post.role != Role::Board);
    }

    /// The language of the game's public messages.
    pub(super) fn language(&self) -> Language {
        Language::for_locale(&self.game.locale)
    }

    pub(super) fn board_link(&self) -> Option<String> {
        link(&self.game, self.post(Role::Board)?)
    }

    /// Whether a board of the person to move is behind or has yet to appear, or a tournament has yet
    /// to call them to it.
    fn keeps_mover_waiting(&self) -> bool {
        let turn = self.game.position().turn();
        let mover = self.game.player(turn).user();
        let call = self.post(Role::Alert(Alert::Begun, turn)).filter(|_| self.game.event.is_some());
        self.awaits_thread()
            || call.is_some_and(|ping| ping.shown == 0)
            || self.posts.iter().any(|post| {
                (post.role == Role::Board || Some(post.role) == mover.map(Role::Copy))
                    && post.shown < self.game.board_revision
                    && (post.failures > 0 || post.shown == 0)
            })
    }

    /// Stores what the messages show, and starts a clock that waited for them.
    pub(super) async fn record(self, retry_at: Option<Time>) -> Result<(), StoreError> {
        if self.stored.as_ref() == Some(&self.posts) && !self.game.clock_held {
            return Ok(());
        }
        // A board that no route reaches starts the clock too, or deleting it would stop time.
        let releases = self.game.clock_held && !(retry_at.is_some() && self.keeps_mover_waiting());
        let (at, timers) = (self.app.service.uptime.moment(), self.app.service.policy.timers);
        let (game, posts) = (self.game, self.posts);
        let writing = self.app.service.store.write_unsynced(move |tx| {
            tx.replace_posts(game.id, &posts)?;
            if releases {
                tx.release_clock(&game, &timers, at)?;
            }
            tx.paint_again(game.id, game.revision, retry_at)
        });
        writing.await
    }

    /// Puts a new board on disk before the former one is deleted, or a crash would delete both.
    pub(super) async fn record_new_board(&self) {
        let (id, posts) = (self.game.id, self.posts.clone());
        // `finish` reports a database that cannot be written.
        let _ = self.app.service.store.write(move |tx| tx.replace_posts(id, &posts)).await;
    }

    /// Puts a message on disk before it goes out, so that no crash or power cut can orphan it.
    pub(super) async fn record_ahead(&mut self, post: Post) {
        const HEAD_START: Duration = Duration::from_secs(1);
        self.keep(post);
        self.stored = None;
        let (id, revision, posts) = (self.game.id, self.game.revision, self.posts.clone());
        let writing = self.app.service.store.write(move |tx| {
            tx.replace_posts(id, &posts)?;
            tx.paint_again(id, revision, Some(now() + HEAD_START))
        });
        // The answer matters more, and `finish` reports a database that cannot be written.
        let _ = writing.await;
    }
}
