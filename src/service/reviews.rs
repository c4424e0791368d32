//! Reviews: made once, in turns with other long work, and stored.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use tokio::sync::watch;

use super::caller::ActError;
use super::{Progress, Service, Unfinished};
use crate::coach::{Review, Reviewer};
use crate::game::{Game, GameId, Refusal, Viewpoint};

/// Reviews under way, since both players often ask at once.
#[derive(Default)]
pub(super) struct Reviewing(Mutex<HashMap<GameId, watch::Receiver<Progress>>>);

impl Reviewing {
    /// The progress of someone else's review. If there is none, the review is the caller's to make,
    /// until `progress` is dropped.
    fn follow(
        &self,
        game: GameId,
        progress: &watch::Sender<Progress>,
    ) -> Option<watch::Receiver<Progress>> {
        let mut under_way = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        under_way.retain(|_, progress| progress.has_changed().is_ok());
        let other = under_way.get(&game).cloned();
        under_way.entry(game).or_insert_with(|| progress.subscribe());
        other
    }
}

impl Service {
    /// The review of a finished game, less what would help in a live one. `None` if the queue is full.
    pub(crate) async fn review(
        self: &Arc<Self>,
        game: &Game,
        viewpoint: Viewpoint,
        progress: watch::Sender<Progress>,
    ) -> Result<Option<Review>, ActError> {
        game.outcome().ok_or(Refusal::ReviewUnfinished)?;
        game.line.last().ok_or(Refusal::NoMovesToReview(game.id))?;
        // Exporting a live game and importing it must not be a way round.
        if let Some(live) = self
            .games_in_sight(game.exported_from(), viewpoint)
            .await?
            .iter()
            .find(|it| game.mirrors(it))
        {
            return Err(Refusal::MirrorsLiveGame(live.id).into());
        }
        let mut review = match self.whole_review(game, viewpoint, progress).await {
            Ok(review) => review,
            Err(Unfinished::Crowded) => return Ok(None),
            Err(Unfinished::Interrupted) => return Err(Refusal::Interrupted.into()),
        };
        let live = self.games_in_sight(game.exported_from(), viewpoint).await?;
        for (ply, position) in game.line.positions().iter().enumerate().take(game.line.len()) {
            if live.iter().any(|live| live.forbids_advice_on(position)) {
                review.withhold(ply);
            }
        }
        Ok(Some(review))
    }

    /// The stored review, made first if need be.
    async fn whole_review(
        self: &Arc<Self>,
        game: &Game,
        asker: Viewpoint,
        progress: watch::Sender<Progress>,
    ) -> Result<Review, Unfinished> {
        while let Some(mut other) = self.reviewing.follow(game.id, &progress) {
            other.mark_changed();
            while other.changed().await.is_ok() {
                progress.send_replace(*other.borrow());
            }
        }
        let (id, line, end) = (game.id, game.line.clone(), *game.position());
        let tables = self.in_background(move |service| service.tables_for(&end)).await;
        if let Some(stored) =
            self.stored_review(game).await.filter(|it| !it.is_outdated(tables.as_deref()))
        {
            return Ok(stored);
        }
        let start = move || {
            crate::hooks::stall_if_planted("review");
            let mut reviewer = Reviewer::new(&line, tables);
            move || reviewer.step()
        };
        let review = self.scheduler.run(asker, game.line.len(), progress.clone(), start).await?;
        tracing::info!(game = %id, "reviewed a game");
        let findings = serde_json::to_string(&review).map_err(|_| Unfinished::Interrupted)?;
        if let Err(error) = self.store.write_unsynced(move |tx| tx.save_review(id, &findings)).await
        {
            tracing::warn!(game = %id, %error, "a review was not saved");
        }
        Ok(review)
    }

    /// One that cannot be read is simply made again.
    async fn stored_review(&self, game: &Game) -> Option<Review> {
        let id = game.id;
        let findings = self.store.read(move |tx| tx.review(id)).await.ok()??;
        let review: Review = serde_json::from_str(&findings).ok()?;
        (review.outlooks.len() == game.line.len() + 1).then_some(review)
    }
}
