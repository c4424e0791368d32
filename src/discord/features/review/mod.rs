//! `/morris review`: a finished game's mistakes, as an overview and a page for each.

mod mistake;
mod overview;

use tokio::sync::watch;

use super::waiting::Updates;
use crate::coach::{Mistake, Review};
use crate::discord::board::{ReviewButton, name};
use crate::discord::content::Content;
use crate::discord::interaction::{Call, Context, Handled, Sent, visible_games};
use crate::game::Game;
use crate::i18n::{Language, say};
use crate::morris::Color;
use crate::service::{ActError, Progress, Wanted};

/// A review as one person reads it.
struct Reading<'a> {
    game: &'a Game,
    review: Review,
    /// The reader's side, if they played.
    own: Option<Color>,
    language: Language,
}

impl<'a> Reading<'a> {
    fn new(call: &Call, game: &'a Game, review: Review) -> Self {
        Self { game, review, own: game.side_of(call.user()), language: call.language }
    }

    /// The reader's first.
    fn sides(&self) -> [Color; 2] {
        self.own.map_or(Color::BOTH, |own| [own, !own])
    }

    /// In the order in which they are stepped through: a player's own first.
    fn mistakes(&self) -> Vec<Mistake> {
        let mut mistakes = self.review.mistakes.clone();
        mistakes.sort_by_key(|it| self.own.is_some_and(|own| self.game.line.mover(it.ply) != own));
        mistakes
    }

    fn title(&self) -> String {
        let [white, black] = Color::BOTH.map(|color| name(self.game, color, self.language));
        let title = say!(self.language, "review-title", game = self.game.id, white, black);
        self.language.in_variant(title, self.game.variant())
    }

    fn marked(&self, mistake: &Mistake) -> String {
        format!("{} {}{}", self.game.line.label(mistake.ply), mistake.played, mistake.mark())
    }
}

#[poise::command(slash_command)]
pub(super) async fn review(
    context: Context<'_>,
    #[autocomplete = "visible_games"] game: Option<String>,
) -> Handled {
    let call = context.data();
    let game = call
        .choose_game(game, Wanted::Reviewable, |game| ReviewButton::Open { game: game.key() })
        .await?;
    open(call, &game).await
}

pub(super) async fn press(call: &Call, button: ReviewButton) -> Handled {
    let (ReviewButton::Open { game }
    | ReviewButton::Page { game, .. }
    | ReviewButton::Mistake { game, .. }
    | ReviewButton::Retry { game, .. }) = button;
    let game = &call.visible_game(game).await?;
    let ply = match button {
        ReviewButton::Open { .. } => return open(call, game).await,
        ReviewButton::Page { .. } => None,
        ReviewButton::Mistake { ply, .. } | ReviewButton::Retry { ply, .. } => Some(ply),
    };
    let review =
        call.service().adviser(call.viewpoint).review(game, watch::Sender::new(None)).await?;
    let mistake = match button {
        ReviewButton::Page { page: page @ 1.., .. } => {
            review.turning_points().get(usize::from(page) - 1).copied()
        }
        _ => review.mistakes.iter().copied().find(|mistake| Some(mistake.ply) == ply),
    };
    let reading = &Reading::new(call, game, review);
    // A review that was made again, or is partly withheld now, may lack the mistake.
    let content = match (mistake.and_then(|it| mistake::Page::new(reading, it)), button) {
        (None, _) => overview::page(reading),
        (Some(page), ReviewButton::Retry { key, .. }) => page.retry(call, key).await?,
        (Some(page), ReviewButton::Mistake { shown, tells_better, .. }) => {
            page.show(call, shown, tells_better).await?
        }
        (Some(page), _) => page.show(call, 0, true).await?,
    };
    call.tell_in_place(&content).await
}

async fn open(call: &Call, game: &Game) -> Handled {
    let (progress, updates) = Updates::channel();
    let adviser = call.service().adviser(call.viewpoint);
    let reviewing = adviser.review(game, progress);
    let (review, notice) = tokio::join!(reviewing, show_progress(call, game, updates));
    let content = match review {
        Err(ActError::Refused(refusal)) => Content::text(call.language.refusal(refusal)),
        review => overview::page(&Reading::new(call, game, review?)),
    };
    match notice {
        Some(notice) if call.responder.edit(&notice, &content).await => Ok(()),
        _ => call.tell(&content).await,
    }
}

/// Keeps one private message up to date until the review is finished, and returns it.
async fn show_progress(call: &Call, game: &Game, mut updates: Updates) -> Option<Sent> {
    let first = waiting(game, updates.next().await?, call.language);
    let notice = call.responder.private(&first).await.ok()?;
    while let Some(done) = updates.next().await
        && call.responder.edit(&notice, &waiting(game, done, call.language)).await
    {}
    Some(notice)
}

fn waiting(game: &Game, done: Progress, language: Language) -> Content {
    let total = game.line.last_number();
    Content::text(match done.map(|done| game.line.number_after(done.min(game.line.len()))) {
        None => say!(language, "review-queued", game = game.id),
        Some(done) => say!(language, "review-progress", game = game.id, done, total),
    })
}
