//! Drawing pictures off the async threads, and attaching them to their messages.

use std::num::NonZero;
use std::sync::Arc;

use tokio::sync::Semaphore;

use super::content::{Attachment, Content, File, Picture};
use super::keyed::{KeyedLock, Recent};
use crate::game::{GameId, MessageId, Theme};
use crate::render::{Gif, RenderError};
use crate::service::Memo;

pub(crate) struct Pictures {
    stills: Semaphore,
    /// Replays whose GIF is being posted, and those whose GIF has been.
    pub(crate) posting: KeyedLock<MessageId>,
    pub(crate) posted: Recent<MessageId, 3600>,
    /// By game, revision and the names in it. `None` for one that could not be drawn.
    pub(crate) gifs: Memo<(GameId, u32, [String; 2]), Option<Arc<Gif>>, 4>,
}

impl Pictures {
    pub(crate) fn new() -> Self {
        let stills = Semaphore::new(std::thread::available_parallelism().map_or(1, NonZero::get));
        Self {
            stills,
            posting: KeyedLock::default(),
            posted: Recent::default(),
            gifs: Memo::default(),
        }
    }

    /// The message as it goes out: its picture drawn, or in text where that is not allowed or fails.
    pub(crate) async fn attach(
        &self,
        content: &Content,
        may_attach: bool,
        usual: Theme,
    ) -> Content {
        let plain = || content.without_file().unwrap_or_else(|| content.clone());
        let picture = match &content.attachment {
            _ if !may_attach => return plain(),
            Attachment::Picture(picture) => Picture::clone(picture),
            _ => return content.clone(),
        };
        let (name, Picture { figure, alt_text, substitute, theme }) =
            (picture.file_name(), picture);
        let Some(bytes) = draw(&self.stills, move || figure.png(theme.unwrap_or(usual))).await
        else {
            return plain();
        };
        let file = File { name, alt_text, bytes, substitute: Some(substitute) };
        Content { attachment: Attachment::File(file), ..content.clone() }
    }
}

/// A failure or a panic is logged.
async fn draw(
    permits: &Semaphore,
    job: impl FnOnce() -> Result<Vec<u8>, RenderError> + Send + 'static,
) -> Option<Arc<[u8]>> {
    let _permit = permits.acquire().await;
    let drawn = tokio::task::spawn_blocking(|| {
        crate::hooks::panic_if_planted("render");
        job().map_err(|error| error.to_string())
    });
    let drawn = drawn.await.unwrap_or_else(|panic| Err(panic.to_string()));
    drawn.inspect_err(|error| tracing::error!(error, "cannot draw a picture")).ok().map(Arc::from)
}
