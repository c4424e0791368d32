//! Reviews: made once and stored whole. Fair play is applied each time that one is read.

use tokio::sync::watch;

use super::advice::Adviser;
use super::change::ActError;
use super::scheduler::{Class, Progress, StopFlag};
use crate::coach::{Review, Reviewer, knowledge};
use crate::game::{Game, GameId, Refusal};
use crate::morris::ByColor;

/// How many of a person's last games their mistakes come back from.
const RECENT_GAMES: u32 = 5;

impl Adviser<'_> {
    /// The review of a finished game, less what would help in a live one. Someone who is reading an
    /// `edition` keeps that, even if more tables have come since.
    pub(crate) async fn review(
        &self,
        game: &Game,
        edition: Option<u8>,
        progress: watch::Sender<Progress>,
    ) -> Result<Review, ActError> {
        game.outcome().ok_or(Refusal::ReviewUnfinished)?;
        game.line.last().ok_or(Refusal::NoMovesToReview(game.id))?;
        let whole = self.whole_review(game, edition, progress).await?;
        let (rule, line) = (self.rule_in_review(game).await?, game.line.clone());
        let withhold = move |_: &StopFlag| {
            let mut review = whole.clone();
            review.withhold(&line, |it| rule.forbids(it));
            review
        };
        Ok(self.service.scheduler.run(self.asker.user, Class::Instant, withhold).await?)
    }

    /// The asker's next recent mistake that has a reason, and that they have not mended: newest game
    /// first, and after the one at `last`. It comes as its game, that game's review and its ply.
    pub(crate) async fn own_mistake(
        &self,
        last: Option<(GameId, usize)>,
    ) -> Result<Option<(Game, Review, usize)>, ActError> {
        let (store, user) = (&self.service.store, self.asker.user);
        for game in store.read(move |tx| tx.finished_games_of(user, RECENT_GAMES)).await? {
            let is_passed = last.is_some_and(|(id, _)| game.id.0 > id.0) || game.line.is_empty();
            let Some(side) = game.side_of(user).filter(|_| !is_passed) else { continue };
            let (id, review) = (game.id, self.review(&game, None, watch::Sender::new(None)).await?);
            let mended = store.read(move |tx| tx.mended_plies(user, id)).await?;
            let plies = Vec::from_iter(review.explained(&game.line, side).iter().map(|it| it.ply));
            let after =
                plies.iter().position(|&ply| Some((id, ply)) == last).map_or(0, |it| it + 1);
            if let Some(&ply) = plies[after..].iter().find(|&&ply| !mended.contains(&(ply as u32)))
            {
                return Ok(Some((game, review, ply)));
            }
        }
        Ok(None)
    }

    /// The stored review, made first if need be.
    async fn whole_review(
        &self,
        game: &Game,
        edition: Option<u8>,
        progress: watch::Sender<Progress>,
    ) -> Result<Review, Refusal> {
        let (service, id, line) = (self.service, game.id, game.line.clone());
        let tables = service.computer.best_tables(*game.position()).await;
        let newest = knowledge(tables.as_deref());
        let stored = self.stored_review(game, edition).await;
        if let Some(stored) =
            stored.filter(|it| Some(it.edition) == edition || it.edition >= newest)
        {
            return Ok(stored);
        }
        let mut reviewer: Option<Reviewer> = None;
        let job = service.recent.reviews.job((id, newest), move |_| {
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
        let (key, accuracies) =
            ((id, review.edition), ByColor::from_fn(|side| review.accuracy(&game.line, side)));
        let saving =
            service.store.write_unsynced(move |tx| tx.save_review(key, accuracies, &findings));
        if let Err(error) = saving.await {
            tracing::warn!(game = %id, %error, "a review was not saved");
        }
        Ok(review)
    }

    /// One that cannot be read is simply made again.
    async fn stored_review(&self, game: &Game, edition: Option<u8>) -> Option<Review> {
        let id = game.id;
        let findings = self.service.store.read(move |tx| tx.review(id, edition)).await.ok()??;
        let review: Review = serde_json::from_str(&findings).ok()?;
        (review.outlooks.len() == game.line.len() + 1).then_some(review)
    }
}
