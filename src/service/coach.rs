//! Hints and reviews, on low-priority threads of their own, so that no computer turn waits for one.

use std::ops::ControlFlow::{Break, Continue};
use std::sync::Arc;

use tokio::sync::{Semaphore, oneshot, watch};

use super::Service;
use crate::coach::{self, Hint, Review};
use crate::game::Game;
use crate::morris::{Line, Position};
use crate::priority::lower_priority;

/// One hint and one review at a time, so that a hint never queues behind reviews.
pub(super) struct Desks {
    hints: Semaphore,
    reviews: Semaphore,
}

impl Default for Desks {
    fn default() -> Self {
        Self { hints: Semaphore::new(1), reviews: Semaphore::new(1) }
    }
}

impl Service {
    /// `None` if the search failed or the process is ending.
    pub(crate) async fn hint(self: &Arc<Self>, position: Position) -> Option<Hint> {
        let _permit = self.desks.hints.acquire().await.ok()?;
        self.in_background(move |service| coach::hint(&position, service.tables_for(&position)))
            .await
    }

    /// The stored review of a finished game, made first if need be. `progress` counts the moves
    /// done, from when the job leaves the queue.
    pub(crate) async fn review(
        self: &Arc<Self>,
        game: &Game,
        progress: watch::Sender<Option<usize>>,
    ) -> Option<Review> {
        game.outcome()?;
        if let Some(stored) = self.stored_review(game).await {
            return Some(stored);
        }
        let _permit = self.desks.reviews.acquire().await.ok()?;
        // Both players often ask at once.
        if let Some(stored) = self.stored_review(game).await {
            return Some(stored);
        }
        let (id, line) = (game.id, game.line.clone());
        let review = self.in_background(move |service| service.analyse(&line, &progress)).await?;
        tracing::info!(game = %id, "reviewed a game");
        let findings = serde_json::to_string(&review).ok()?;
        if let Err(error) = self.store.note(move |tx| tx.save_review(id, &findings)).await {
            tracing::warn!(game = %id, %error, "a review was not saved");
        }
        Some(review)
    }

    fn analyse(&self, line: &Line, progress: &watch::Sender<Option<usize>>) -> Option<Review> {
        crate::hooks::stall_if_planted("review");
        coach::review(line, self.tables_for(line.position()), |done| {
            progress.send_replace(Some(done));
            if self.thinkers.is_stopping() { Break(()) } else { Continue(()) }
        })
    }

    /// One that cannot be read is simply made again.
    async fn stored_review(&self, game: &Game) -> Option<Review> {
        let id = game.id;
        let findings = self.store.read(move |tx| tx.review(id)).await.ok()??;
        let review: Review = serde_json::from_str(&findings).ok()?;
        (review.outlooks.len() == game.line.len() + 1).then_some(review)
    }

    /// Not on tokio's pool, since a thread cannot raise its priority again.
    async fn in_background<T: Send + 'static>(
        self: &Arc<Self>,
        job: impl FnOnce(&Self) -> Option<T> + Send + 'static,
    ) -> Option<T> {
        if self.thinkers.is_stopping() {
            return None;
        }
        let (service, (reply, answer)) = (Arc::clone(self), oneshot::channel());
        let work = move || {
            lower_priority();
            let found = job(&service);
            drop(service);
            let _ = reply.send(found);
        };
        let thread = std::thread::Builder::new().name("coach".into()).spawn(work);
        thread.inspect_err(|error| tracing::warn!(%error, "no thread for an analysis")).ok()?;
        answer.await.ok()?
    }
}
