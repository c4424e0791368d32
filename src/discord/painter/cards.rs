//! A tournament's card and podium. No handler waits for an edit of them.

use std::time::Duration;

use super::execute::Executor;
use super::repair::repair_tournament;
use super::subject::Subject;
use crate::discord::app::App;
use crate::discord::board::card;
use crate::discord::interaction::{Call, Handled, Sent};
use crate::game::{Refusal, TournamentId};
use crate::i18n::say;
use crate::service::now;
use crate::store::{Post, StoreError, Topic};

/// So that a rush of entries or results costs one edit a second.
const PAUSE: Duration = Duration::from_millis(750);
/// Discord takes only about three edits in six seconds of a message that is an hour old.
const PAUSE_WHEN_OLD: Duration = Duration::from_millis(2500);
const OLD_AGE: Duration = Duration::from_secs(59 * 60);

impl Call {
    /// Answers with a new tournament's card.
    pub(crate) async fn show_card(&self, id: TournamentId) -> Handled {
        let _lock = self.app.painting.locks.lock(Topic::Tournament(id)).await;
        let loaded = self.service().posts().tournament(id).await?;
        let (tournament, mut posts) = loaded.ok_or(Refusal::NoSuchTournament)?;
        let Some(post) = posts.card().filter(|card| card.is_unsent()).cloned() else {
            return self.say(say!(self.language, "posted-below")).await;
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

/// Returns how long to leave its card alone afterwards.
pub(super) async fn paint_tournament(app: &App, id: TournamentId) -> Result<Duration, StoreError> {
    let _lock = app.painting.locks.lock(Topic::Tournament(id)).await;
    let Some((tournament, mut posts)) = app.service.posts().tournament(id).await? else {
        return Ok(PAUSE);
    };
    let subject = Subject::Tournament(&tournament);
    let retry_at = Executor { app, subject, posts: &mut posts }.run().await;
    let retry_at = retry_at.or_else(|| repair_tournament(&tournament, &mut posts, now()));
    app.service.posts().record_tournament(&tournament, posts, retry_at).await?;
    Ok(if now().since(tournament.created_at) < OLD_AGE { PAUSE } else { PAUSE_WHEN_OLD })
}
