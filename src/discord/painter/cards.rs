//! Keeps each tournament's card up to date, and announces its podium. No handler waits for an edit, so
//! a rush of entries or results costs one edit a second.

use std::sync::Arc;
use std::time::Duration;

use super::background::{PAUSE_AFTER_FAILURE, TICK};
use super::deliver::{Courier, Delivery, Subject};
use crate::discord::app::App;
use crate::discord::board::{card, podium};
use crate::discord::content::Content;
use crate::discord::interaction::{Call, Handled, Sent};
use crate::game::{Refusal, Time, TournamentId};
use crate::i18n::{Language, say};
use crate::service::{Busy, now};
use crate::store::{Post, Role, StoreError, Tx};
use crate::tournament::Tournament;

const PAUSE_AFTER_EDIT: Duration = Duration::from_millis(750);

/// Runs until dropped.
pub(crate) async fn keep_painting_cards(app: Arc<App>) {
    let painting = Busy::default();
    loop {
        tokio::time::sleep(TICK).await;
        // The service's sweep reports a database that cannot be read.
        let lagging = app.service.store.read(|tx| tx.tournaments_to_paint(now())).await;
        for id in lagging.unwrap_or_default() {
            let Some(claim) = painting.claim(id) else { continue };
            let app = Arc::clone(&app);
            tokio::spawn(async move {
                let _claim = claim;
                if let Err(error) = app.service.tasks.track_future(paint(&app, id)).await {
                    tracing::error!(tournament = %id, %error, "cannot paint a tournament's card");
                    tokio::time::sleep(PAUSE_AFTER_FAILURE).await;
                }
                tokio::time::sleep(PAUSE_AFTER_EDIT).await;
            });
        }
    }
}

impl Call {
    /// Answers with a new tournament's card.
    pub(crate) async fn show_card(&self, id: TournamentId) -> Handled {
        let _lock = self.app.painting.cards.lock(id).await;
        let (tournament, post, _) = load(&self.app, id).await?.ok_or(Refusal::NoSuchTournament)?;
        if post.shown > 0 {
            return self.tell(&Content::text(say!(self.language, "posted-below"))).await;
        }
        let content = card(&tournament, self.service().policy.round_break);
        // After a failure the background posts it.
        if let Ok(Sent { message, token }) = self.responder.public(&content).await {
            let post = Post { message, token: Some(token), shown: tournament.revision, ..post };
            self.service().store.write(move |tx| tx.save_tournament_post(id, &post)).await?;
        }
        Ok(())
    }
}

/// The tournament, its card, and its podium if that has been planned.
async fn load(
    app: &App,
    id: TournamentId,
) -> Result<Option<(Tournament, Post, Option<Post>)>, StoreError> {
    let read = move |tx: &Tx<'_>| {
        let mut posts = tx.tournament_posts(id)?.into_iter();
        Ok(tx.tournament(id)?.zip(posts.next()).map(|(it, card)| (it, card, posts.next())))
    };
    app.service.store.read(read).await
}

async fn paint(app: &Arc<App>, id: TournamentId) -> Result<(), StoreError> {
    let _lock = app.painting.cards.lock(id).await;
    let Some((tournament, mut post, mut announcement)) = load(app, id).await? else {
        return Ok(());
    };
    let courier = Courier { app, subject: Subject::Server(tournament.guild, id.0) };
    let (content, revision) =
        (card(&tournament, app.service.policy.round_break), tournament.revision);

    let mut retry_at = update(&courier, &mut post, &content, revision).await;
    // Nobody could join or follow without a card, so a deleted one comes back until the end.
    if let Role::Card(deleted) = post.role
        && post.was_deleted()
        && !tournament.is_over()
    {
        post = Post::unsent(Role::Card(deleted + 1), post.channel, post.access);
        retry_at = update(&courier, &mut post, &content, revision).await;
    }
    if tournament.has_podium() {
        announcement.get_or_insert(Post::unsent(Role::Podium, post.channel, post.access));
    }
    if let Some(post) = &mut announcement {
        let content = podium(&tournament, Language::for_locale(&tournament.locale));
        retry_at = update(&courier, post, &content, revision).await.or(retry_at);
    }
    if post.access.channel_gone {
        app.service.strand_tournament(id).await?;
    }
    let record = move |tx: &Tx<'_>| {
        [post].iter().chain(&announcement).try_for_each(|it| tx.save_tournament_post(id, it))?;
        tx.paint_tournament_again(id, revision, retry_at)
    };
    app.service.store.write(record).await
}

/// When to try again.
async fn update(
    courier: &Courier<'_>,
    post: &mut Post,
    content: &Content,
    revision: u32,
) -> Option<Time> {
    if post.shown >= revision {
        return None;
    }
    let delivery = courier.deliver(post, content).await;
    if matches!(delivery, Delivery::Done) {
        (post.shown, post.failures) = (revision, 0);
    }
    delivery.retry_at(post)
}
