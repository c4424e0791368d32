//! Reviews: made once and stored whole. Fair play is applied each time that one is read.

use tokio::sync::watch;

use super::advice::Adviser;
use super::caller::ActError;
use super::scheduler::{Class, Progress, StopFlag};
use crate::coach::{Review, Reviewer, knowledge};
use crate::game::{Game, Refusal};

impl Adviser<'_> {
    /// The review of a finished game, less what would help in a live one.
    pub(crate) async fn review(
        &self,
        game: &Game,
        progress: watch::Sender<Progress>,
    ) -> Result<Review, ActError> {
        game.outcome().ok_or(Refusal::ReviewUnfinished)?;
        game.line.last().ok_or(Refusal::NoMovesToReview(game.id))?;
        let mut review = self.whole_review(game, progress).await?;
        let (rule, positions) = (self.rule_in_review(game).await?, game.line.positions());
        let check = move |_: &StopFlag| Vec::from_iter(positions.iter().map(|it| rule.forbids(it)));
        review.withhold(&self.service.scheduler.run(self.asker.user, Class::Instant, check).await?);
        Ok(review)
    }

    /// The stored review, made first if need be.
    async fn whole_review(
        &self,
        game: &Game,
        progress: watch::Sender<Progress>,
    ) -> Result<Review, Refusal> {
        let (service, id, line) = (self.service, game.id, game.line.clone());
        let tables = service.computer.best_tables(*game.position()).await;
        let stored = self.stored_review(game).await;
        if let Some(stored) = stored.filter(|it| !it.is_outdated(tables.as_deref())) {
            return Ok(stored);
        }
        let mut reviewer: Option<Reviewer> = None;
        let job = service.recent.reviews.job((id, knowledge(tables.as_deref())), move |_| {
            crate::hooks::stall_if_planted("review");
            let flow = reviewer.get_or_insert_with(|| Reviewer::new(&line, tables.clone())).step();
            if flow.is_break() {
                tracing::info!(game = %id, "reviewed a game");
            }
            flow
        });
        let class = Class::of_game(game.line.len());
        let review = job.finish(&service.scheduler, self.asker.user, class, progress).await?;
        let findings = serde_json::to_string(&review).map_err(|_| Refusal::Interrupted)?;
        let saving = service.store.write_unsynced(move |tx| tx.save_review(id, &findings));
        if let Err(error) = saving.await {
            tracing::warn!(game = %id, %error, "a review was not saved");
        }
        Ok(review)
    }

    /// One that cannot be read is simply made again.
    async fn stored_review(&self, game: &Game) -> Option<Review> {
        let id = game.id;
        let findings = self.service.store.read(move |tx| tx.review(id)).await.ok()??;
        let review: Review = serde_json::from_str(&findings).ok()?;
        (review.outlooks.len() == game.line.len() + 1).then_some(review)
    }
}
