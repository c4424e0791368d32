//! A tournament's card and podium. No handler waits for an edit of them.

use super::execute::Executor;
use super::subject::Subject;
use crate::discord::app::App;
use crate::discord::board::card;
use crate::discord::content::Content;
use crate::discord::interaction::{Call, Handled, Sent};
use crate::game::{Refusal, TournamentId};
use crate::i18n::say;
use crate::service::now;
use crate::store::{Post, StoreError, Topic};

impl Call {
    /// Answers with a new tournament's card.
    pub(crate) async fn show_card(&self, id: TournamentId) -> Handled {
        let _lock = self.app.painting.locks.lock(Topic::Tournament(id)).await;
        let loaded = self.service().posts().tournament(id).await?;
        let (tournament, mut posts) = loaded.ok_or(Refusal::NoSuchTournament)?;
        let Some(post) = posts.card().filter(|card| card.is_unsent()).cloned() else {
            return self.tell(&Content::text(say!(self.language, "posted-below"))).await;
        };
        let content = card(&tournament, self.service().policy.round_break);
        // After a failure the background posts it.
        if let Ok(Sent { message, token }) = self.responder.public(&content).await {
            posts.keep(Post { message, token: Some(token), ..post.showing(tournament.revision) });
            self.service().posts().record_tournament(&tournament, posts, Some(now())).await?;
        }
        Ok(())
    }
}

pub(super) async fn paint_tournament(app: &App, id: TournamentId) -> Result<(), StoreError> {
    let _lock = app.painting.locks.lock(Topic::Tournament(id)).await;
    let Some((tournament, mut posts)) = app.service.posts().tournament(id).await? else {
        return Ok(());
    };
    let subject = Subject::Tournament(&tournament);
    let retry_at = Executor { app, subject, posts: &mut posts }.run().await;
    app.service.posts().record_tournament(&tournament, posts, retry_at).await
}
