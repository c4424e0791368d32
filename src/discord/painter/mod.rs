//! The only writer of a game's messages. It locks the game and then loads its latest state, so edits
//! cannot arrive out of order.

mod animator;
mod answer;
mod aside;
mod background;
mod deliver;
mod loans;
mod notices;
mod recent;
mod refresh;
mod servers;
mod thread;

use std::num::NonZero;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Semaphore;

pub(super) use background::keep_painting;

use super::App;
use super::button::Draft;
use super::content::{Attachment, Content, File};
use super::keyed_lock::{KeyGuard, KeyedLock};
use super::views::{self, Look};
use crate::game::{Game, GameId, MessageId};
use crate::i18n::Language;
use crate::morris::Level;
use crate::service::now;
use crate::store::{Layout, Post, Role, StoreError, Tx};

pub(super) struct Painter {
    locks: KeyedLock<GameId>,
    rendering: Semaphore,
    loans: loans::Loans,
    /// Games whose picture was just replaced with no move made. A press that crossed with that names
    /// a file that is gone.
    redrawn: recent::Recent<GameId>,
    /// Superseded boards that were just deleted, though a press on one may still be on its way.
    deleted: recent::Recent<MessageId>,
    pub(super) servers: servers::Servers,
    pub(super) animator: animator::Animator,
}

impl Painter {
    pub(super) fn new() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        Self {
            locks: KeyedLock::default(),
            rendering: Semaphore::new(cores),
            loans: loans::Loans::default(),
            redrawn: recent::Recent::new(Duration::from_secs(3)),
            deleted: recent::Recent::new(Duration::from_secs(10)),
            servers: servers::Servers::default(),
            animator: animator::Animator::default(),
        }
    }

    /// The message as it goes out: its picture drawn, or in text where that is not allowed or fails.
    pub(super) async fn attach(&self, content: &Content, may_attach: bool) -> Content {
        let plain = || content.without_file().unwrap_or_else(|| content.clone());
        let picture = match &content.attachment {
            _ if !may_attach => return plain(),
            Attachment::Picture(picture) => picture.clone(),
            _ => return content.clone(),
        };
        let (name, figure) = (picture.file_name(), picture.figure);
        let _permit = self.rendering.acquire().await;
        let drawn = tokio::task::spawn_blocking(move || {
            crate::hooks::panic_if_planted("render");
            figure.png().map_err(|error| error.to_string())
        });
        match drawn.await.unwrap_or_else(|panic| Err(panic.to_string())) {
            Ok(bytes) => {
                let (alt_text, substitute) = (picture.alt_text, Some(picture.substitute));
                let file = File { name, alt_text, bytes: bytes.into(), substitute };
                Content { attachment: Attachment::File(file), ..content.clone() }
            }
            Err(error) => {
                tracing::error!(error, "cannot draw a picture");
                plain()
            }
        }
    }
}

/// One game, locked for painting. [`Easel::finish`] brings all its messages up to date.
pub(super) struct Easel<'a> {
    app: &'a Arc<App>,
    pub(super) game: Game,
    /// The layout that the person to move prefers.
    layout: Layout,
    posts: Vec<Post>,
    /// The posts as stored; `None` if the game is marked for painting, so that a write is due anyway.
    stored: Option<Vec<Post>>,
    _lock: KeyGuard<'a, GameId>,
}

impl<'a> Easel<'a> {
    pub(super) async fn open(app: &'a Arc<App>, id: GameId) -> Result<Option<Self>, StoreError> {
        let lock = app.painter.locks.lock(id).await;
        let load = move |tx: &Tx<'_>| {
            let Some(game) = tx.game(id)? else { return Ok(None) };
            let turn = game.position().turn();
            let mover = game.player(turn).user().or(game.player(!turn).user());
            let layout =
                mover.map(|user| tx.preferences(user)).transpose()?.unwrap_or_default().layout;
            Ok(Some((game, layout, tx.posts(id)?, tx.awaits_paint(id)?)))
        };
        let Some((game, layout, posts, awaits_paint)) = app.service.store.read(load).await? else {
            return Ok(None);
        };
        let stored = (!awaits_paint).then(|| posts.clone());
        Ok(Some(Self { app, game, layout, posts, stored, _lock: lock }))
    }

    fn board(&self, language: Language, draft: Draft) -> Content {
        views::board(&self.game, Look { language, draft, layout: self.layout, now: now() })
    }

    /// Closes the routes that the server as a whole is known to lack.
    fn narrow_access(&mut self) {
        let (servers, guild) = (&self.app.painter.servers, self.game.place.guild);
        for post in
            self.posts.iter_mut().filter(|post| post.role == Role::Board || post.message.is_none())
        {
            post.access = servers.narrow(guild, post.access);
        }
    }

    /// Starts the computer's turn, if it is due. A quick reply shares one picture with the move before.
    pub(super) async fn let_computer_reply(&mut self) {
        let Some(turn) = self.app.service.think(&self.game) else { return };
        // Expert either knows its move at once, or takes all its time.
        let is_expert = self.game.computer().is_some_and(|(_, level)| level == Level::Expert);
        let patience = Duration::from_millis(if is_expert { 30 } else { 300 });
        let id = self.game.id;
        if tokio::time::timeout(patience, turn).await.is_ok()
            && let Ok(Some(game)) = self.app.service.store.read(move |tx| tx.game(id)).await
        {
            self.game = game;
        }
    }

    fn post(&self, role: Role) -> Option<&Post> {
        self.posts.iter().find(|post| post.role == role)
    }

    fn forget(&mut self, role: Role) {
        self.posts.retain(|post| post.role != role);
    }

    fn keep(&mut self, post: Post) {
        self.forget(post.role);
        self.posts.push(post);
        self.posts.sort_by_key(|post| post.role != Role::Board);
    }

    /// The language of the game's public messages.
    pub(super) fn language(&self) -> Language {
        Language::for_locale(&self.game.locale)
    }

    fn board_link(&self) -> Option<String> {
        views::link(&self.game, self.post(Role::Board)?)
    }
}
