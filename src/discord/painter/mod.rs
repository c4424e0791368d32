//! The only writer of a game's messages. It locks the game and then loads its latest state, so edits
//! cannot arrive out of order.

mod animator;
mod answer;
mod aside;
mod background;
mod deliver;
mod loans;
mod notices;
mod refresh;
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
use super::views::{self, Drawing};
use crate::game::{Game, GameId};
use crate::i18n::Language;
use crate::morris::Level;
use crate::render::{self, RenderError};
use crate::store::{Post, Role, StoreError};

pub(super) struct Painter {
    locks: KeyedLock<GameId>,
    rendering: Semaphore,
    loans: loans::Loans,
    pub(super) animator: animator::Animator,
}

impl Painter {
    pub(super) fn new() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        Self {
            locks: KeyedLock::default(),
            rendering: Semaphore::new(cores),
            loans: loans::Loans::default(),
            animator: animator::Animator::default(),
        }
    }

    /// Draws off the async threads. After a failure or a panic the message goes out as text.
    pub(super) async fn render(
        &self,
        draw: impl FnOnce() -> Result<Vec<u8>, RenderError> + Send + 'static,
    ) -> Option<Arc<[u8]>> {
        let _permit = self.rendering.acquire().await;
        let drawn = tokio::task::spawn_blocking(|| {
            crate::hooks::panic_if_planted("render");
            draw()
        })
        .await
        .map_err(|panic| panic.to_string());
        let drawn = drawn.and_then(|drawn| drawn.map_err(|error| error.to_string()));
        drawn
            .inspect_err(|error| tracing::error!(error, "cannot draw a picture"))
            .ok()
            .map(Arc::from)
    }

    /// A picture where files may be attached and there is a game to draw.
    pub(super) async fn drawing(&self, game: &Game, language: Language, attach: bool) -> Drawing {
        let scene = views::scene(game);
        let picture = if attach && game.has_begun() {
            self.render(move || render::png(&scene)).await
        } else {
            None
        };
        picture.map_or(Drawing::Text, |bytes| {
            let alt_text = views::alt_text(game, language);
            Drawing::Picture(Attachment::New(File { name: "board.png", alt_text, bytes }))
        })
    }

    async fn board(&self, game: &Game, language: Language, draft: Draft, attach: bool) -> Content {
        views::board(game, language, draft, self.drawing(game, language, attach).await)
    }
}

/// One game, locked for painting. [`Easel::finish`] brings all its messages up to date.
pub(super) struct Easel<'a> {
    app: &'a Arc<App>,
    pub(super) game: Game,
    posts: Vec<Post>,
    /// The posts as stored; `None` if the game is marked for painting, so that a write is due anyway.
    stored: Option<Vec<Post>>,
    _lock: KeyGuard<'a, GameId>,
}

impl<'a> Easel<'a> {
    pub(super) async fn open(app: &'a Arc<App>, id: GameId) -> Result<Option<Self>, StoreError> {
        let lock = app.painter.locks.lock(id).await;
        let load = app
            .service
            .store
            .read(move |tx| Ok((tx.game(id)?, tx.posts(id)?, tx.awaits_paint(id)?)));
        let (game, posts, awaits_paint) = load.await?;
        let stored = (!awaits_paint).then(|| posts.clone());
        Ok(game.map(|game| Self { app, game, posts, stored, _lock: lock }))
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
