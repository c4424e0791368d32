//! `/morris review`: a finished game's mistakes, as an overview and a page for each.

mod mistake;
mod overview;

use tokio::sync::watch;

use super::waiting::Updates;
use crate::coach::{Mistake, Review};
use crate::discord::board::{Key, ReviewButton, name};
use crate::discord::content::Content;
use crate::discord::interaction::{Call, Context, Halt, Handled, ReviewKey, Sent, visible_games};
use crate::game::{Game, GameId, Refusal};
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

    /// The reader's first, or for an onlooker the one whose mistake decided the game.
    fn sides(&self) -> [Color; 2] {
        let first = self.own.or_else(|| Some(self.game.line.mover(self.deciding()?)));
        first.map_or(Color::BOTH, |first| [first, !first])
    }

    /// Those that have a page, in the order in which they are stepped through.
    fn mistakes(&self) -> Vec<&Mistake> {
        self.sides().map(|side| self.review.explained(&self.game.line, side)).concat()
    }

    fn key(&self) -> ReviewKey {
        ReviewKey { game: self.game.key(), number: self.review.edition }
    }

    /// To a mistake's page, with its answer hidden.
    fn open(&self, &Mistake { ply, .. }: &Mistake) -> ReviewButton {
        ReviewButton::Mistake { review: self.key(), ply, shown: 0, tells_better: false }
    }

    fn title(&self) -> String {
        let [white, black] = Color::BOTH.map(|color| name(self.game, color, self.language));
        let title = say!(self.language, "review-title", game = self.game.id, white, black);
        self.language.in_variant(title, self.game.variant())
    }

    /// The ply of the mistake that decided the game. After a resignation or a fallen flag, the final
    /// board's verdict may be a mistake of the winner's, and that decided nothing.
    fn deciding(&self) -> Option<usize> {
        let (line, outcome) = (&self.game.line, self.game.outcome().filter(|it| it.has_result())?);
        self.review.deciding(line).filter(|&ply| outcome.winner != Some(line.mover(ply)))
    }

    /// A remark for the mistake that decided the game, and nothing for any other.
    fn decided(&self, mistake: &Mistake) -> String {
        let decided = self.deciding() == Some(mistake.ply);
        if decided { format!(" {}", say!(self.language, "review-decided")) } else { String::new() }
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
    let (call, button) = (context.data(), |game: &Game| ReviewButton::Open { game: game.key() });
    open(call, &call.choose_game(game, Wanted::Reviewable, button).await?).await
}

pub(super) async fn press(call: &Call, button: ReviewButton) -> Handled {
    let (key, ply) = match button {
        ReviewButton::Open { game } => return open(call, &call.visible_game(game).await?).await,
        ReviewButton::Practise { game, ply } => {
            return practise(call, Some((call.visible_game(game).await?.id, ply))).await;
        }
        ReviewButton::Overview { review } => (review, None),
        ReviewButton::Mistake { review, ply, .. } | ReviewButton::Retry { review, ply, .. } => {
            (review, Some(ply))
        }
    };
    let (game, adviser) =
        (&call.visible_game(key.game).await?, call.service().adviser(call.viewpoint));
    let review = adviser.review(game, Some(key.number), watch::Sender::new(None)).await?;
    let reading = &Reading::new(call, game, review);
    // Fair play may withhold the mistake by now.
    let content = match (ply.and_then(|ply| mistake::Page::new(reading, ply)), button) {
        (Some(page), ReviewButton::Retry { key, .. }) => page.retry(call, key).await?,
        (Some(page), ReviewButton::Mistake { shown, tells_better, .. }) => {
            page.show(shown, tells_better)
        }
        _ => overview::page(reading),
    };
    call.tell_in_place(&content).await
}

/// The person's next recent mistake as a puzzle, after the `last` one that they were given.
pub(super) async fn practise(call: &Call, last: Option<(GameId, usize)>) -> Handled {
    let found = call.service().adviser(call.viewpoint).own_mistake(last).await?;
    let (game, review, ply) =
        found.ok_or_else(|| Halt::Told(say!(call.language, "review-nothing-to-practise")))?;
    let reading = Reading::new(call, &game, review);
    let page = mistake::Page::new(&reading, ply).ok_or(Refusal::Stale)?;
    call.tell_in_place(&page.retry(call, Key::BACK).await?).await
}

async fn open(call: &Call, game: &Game) -> Handled {
    let (progress, updates) = Updates::channel();
    let adviser = call.service().adviser(call.viewpoint);
    let reviewing = adviser.review(game, None, progress);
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
