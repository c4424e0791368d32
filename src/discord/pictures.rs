//! Drawing pictures off the async threads, and attaching them to their messages.

use std::num::NonZero;
use std::sync::{Arc, LazyLock};

use tokio::sync::Semaphore;

use super::content::{Attachment, Content, File, Picture};
use crate::game::Theme;
use crate::render::Figure;

static CORES: LazyLock<Semaphore> =
    LazyLock::new(|| Semaphore::new(std::thread::available_parallelism().map_or(1, NonZero::get)));

impl Content {
    /// The message as it goes out: its picture drawn, or in text where that is not allowed or fails.
    pub(crate) async fn drawn(&self, may_attach: bool, usual: Theme) -> Self {
        let plain = || self.without_file().unwrap_or_else(|| self.clone());
        let Picture { figure, alt_text, substitute, theme } = match &self.attachment {
            _ if !may_attach => return plain(),
            Attachment::Picture(picture) => Picture::clone(picture),
            _ => return self.clone(),
        };
        let name = file_name(&figure);
        let Some(bytes) = draw(figure, theme.unwrap_or(usual)).await else { return plain() };
        self.clone().with_file(File { name, alt_text, bytes, substitute: Some(substitute) })
    }
}

fn file_name(figure: &Figure) -> &'static str {
    match figure {
        Figure::Board(_) => "board.png",
        Figure::Advice { .. } | Figure::Evaluation(..) => "analysis.png",
        Figure::Card(_) => "stats.png",
        Figure::Mills | Figure::Moves => "rules.png",
        Figure::Crosstable(..) => "crosstable.png",
        Figure::Bracket(..) => "bracket.png",
    }
}

/// A failure or a panic is logged.
async fn draw(figure: Figure, theme: Theme) -> Option<Arc<[u8]>> {
    let _permit = CORES.acquire().await;
    let drawn = tokio::task::spawn_blocking(move || {
        crate::hooks::panic_if_planted("render");
        figure.png(theme).map_err(|error| error.to_string())
    });
    let drawn = drawn.await.unwrap_or_else(|panic| Err(panic.to_string()));
    drawn.inspect_err(|error| tracing::error!(error, "cannot draw a picture")).ok().map(Arc::from)
}
