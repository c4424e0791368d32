//! A game and its messages, locked and then loaded, so that edits cannot arrive out of order.

use super::deliver::Courier;
use super::execute::Executor;
use super::plan::{Step, fall_back_on_line};
use super::repair::{Repair, repair_game};
use super::subject::Subject;
use crate::discord::app::App;
use crate::discord::keyed::KeyGuard;
use crate::discord::rest::Fault;
use crate::game::{Game, GameId};
use crate::i18n::Language;
use crate::service::{PostedGame, now};
use crate::store::{Layout, Post, Posts, Role, StoreError, Topic};

pub(super) struct Painter<'a> {
    pub(super) app: &'a App,
    pub(super) game: Game,
    pub(super) posts: Posts,
    pub(super) layout: Layout,
    /// The posts as stored; `None` if the game is marked for painting, so that a write is due anyway.
    stored: Option<Posts>,
    _lock: KeyGuard<'a, Topic>,
}

impl<'a> Painter<'a> {
    pub(super) async fn lock(app: &'a App, id: GameId) -> Result<Option<Self>, StoreError> {
        let lock = app.painting.locks.lock(Topic::Game(id)).await;
        let loaded = app.service.posts().game(id).await?;
        Ok(loaded.map(|PostedGame { game, posts, layout, awaits_paint }| {
            let stored = (!awaits_paint).then(|| posts.clone());
            Self { app, game, posts, layout, stored, _lock: lock }
        }))
    }

    pub(super) fn courier(&self) -> Courier<'_> {
        let subject = subject(self.app, &self.game, self.layout);
        Courier { app: self.app, subject, board: self.posts.board() }
    }

    fn executor(&mut self) -> Executor<'_> {
        let subject = subject(self.app, &self.game, self.layout);
        Executor { app: self.app, subject, posts: &mut self.posts }
    }

    /// The language of the game's public messages.
    pub(super) fn language(&self) -> Language {
        Language::for_locale(&self.game.locale)
    }

    /// Asks Discord, unless the answer is known already or the bot may not ask.
    pub(super) async fn is_channel_gone(&mut self) -> bool {
        let Some(mut board) = self.posts.board().cloned() else { return true };
        if self.app.servers.narrow(self.game.place.guild, board.access).see
            && let Err(error) = self.app.rest.probe_channel(board.channel).await
            && let fault @ (Fault::ChannelGone | Fault::NoAccess) = error.fault()
        {
            self.app.servers.learn(self.game.place.guild, &error).await;
            board.learn(fault);
            self.posts.keep(board.clone());
        }
        board.access.channel_gone
    }

    /// Edits the live board now. What fails is tried again as the painting finishes.
    pub(super) async fn update_board(&mut self) {
        let (mut executor, step) = (self.executor(), Step::Show(Role::Board));
        if executor.plan().contains(&step) {
            executor.take(step).await;
        }
    }

    /// Stores a message before the next request goes out.
    pub(super) async fn record_ahead(&mut self, post: Post) {
        self.posts.keep(post);
        self.stored = None;
        self.app.service.posts().record_ahead(&self.game, &self.posts).await;
    }

    /// Brings every message up to date by whatever route is left, records that, and unlocks the game.
    pub(super) async fn finish(mut self) -> Result<(), StoreError> {
        let mut retry_at = self.executor().run().await;
        if let Some(posts) = fall_back_on_line(&self.game, &self.posts, retry_at.is_some()) {
            (self.posts, retry_at) = (posts, Some(now()));
        }
        let Repair { retry_at, obstacle } = match retry_at {
            Some(_) => Repair { retry_at, obstacle: None },
            None => repair_game(&self.game, &mut self.posts, now()),
        };
        if self.stored.as_ref() == Some(&self.posts) && !self.game.wait.is_held {
            return Ok(());
        }
        self.app.service.posts().record_game(self.game, self.posts, retry_at, obstacle).await
    }
}

fn subject<'a>(app: &App, game: &'a Game, layout: Layout) -> Subject<'a> {
    let may_have_strays =
        game.created_at <= app.started_at || app.painting.unanswered.contains(&game.id);
    Subject::Game { game, layout, may_have_strays }
}
