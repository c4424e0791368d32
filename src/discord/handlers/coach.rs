//! Hints and reviews. Neither is ever given for a game that two people are still playing.

use std::time::Duration;

use tokio::sync::watch;

use crate::coach::Review;
use crate::discord::call::Call;
use crate::discord::content::Content;
use crate::discord::halt::{Halt, Handled};
use crate::discord::responder::Sent;
use crate::discord::views::coach as view;
use crate::game::{Action, Game, GameId};
use crate::i18n::say;
use crate::morris::Position;

/// A review that is ready by then needs no word of progress.
const FIRST_PROGRESS: Duration = Duration::from_millis(700);
const BETWEEN_PROGRESS: Duration = Duration::from_millis(1500);
/// The open games in a channel that an import is compared with.
const MOST_NEARBY: u32 = 100;

pub(super) async fn hint(call: &Call, game: &Game) -> Handled {
    let (language, position) = (call.language, *game.position());
    game.playing_side(call.user())?;
    if game.computer().is_none() {
        return Err(Halt::Told(say!(language, "hint-not-between-people")));
    }
    game.require_turn(call.user(), game.step)?;
    if games_in_sight(call, game).await?.iter().any(|live| live.forbids_advice_on(&position)) {
        return Err(Halt::Told(say!(language, "hint-withheld")));
    }
    let hint = call.app.service.hint(position).await;
    let hint = hint.ok_or_else(|| Halt::Told(say!(language, "coach-interrupted")))?;
    call.act(game.id, Action::TakeHint { step: game.step }).await?;
    call.tell(&view::hint(game, hint, language)).await;

    Ok(())
}

pub(super) async fn review(call: &Call, game: &Game) -> Handled {
    require_reviewable(call, game).await?;
    let (sender, progress) = watch::channel(None);
    let (finished, is_finished) = watch::channel(false);
    let reviewing = async {
        let _place = call.app.reviewers.lock(call.user()).await;
        let review = call.app.service.review(game, sender).await;
        finished.send_replace(true);
        review
    };
    let (review, notice) =
        tokio::join!(reviewing, show_progress(call, game, progress, is_finished));
    let content = match review {
        Some(review) => page(call, game, review, 0).await?,
        None => Content::text(say!(call.language, "coach-interrupted")),
    };
    match notice {
        Some(notice) if edit(call, &notice, &content).await => {}
        _ => call.tell(&content).await,
    }
    Ok(())
}

pub(super) async fn review_page(call: &Call, id: GameId, number: u8) -> Handled {
    let game = call.visible_game(id).await?;
    require_reviewable(call, &game).await?;
    let review = call.app.service.review(&game, watch::Sender::new(None)).await;
    let review = review.ok_or_else(|| Halt::Told(say!(call.language, "coach-interrupted")))?;
    call.tell_in_place(&page(call, &game, review, number).await?).await;
    Ok(())
}

async fn require_reviewable(call: &Call, game: &Game) -> Handled {
    let language = call.language;
    if game.outcome().is_none() {
        return Err(Halt::Told(say!(language, "review-unfinished")));
    } else if game.line.is_empty() {
        return Err(Halt::Told(say!(language, "review-no-moves", game = game.id.to_string())));
    } else if game.import.is_none() {
        return Ok(());
    }
    // Exporting a live game and importing it must not be a way round.
    games_in_sight(call, game).await?.iter().find(|live| game.mirrors(live)).map_or(
        Ok(()),
        |live| {
            Err(Halt::Told(say!(language, "review-mirrors-live-game", game = live.id.to_string())))
        },
    )
}

/// The open games that advice on `game` could be meant for.
async fn games_in_sight(call: &Call, game: &Game) -> Handled<Vec<Game>> {
    let (viewpoint, source) = (call.viewpoint, game.exported_from());
    call.read(move |tx| {
        let nearby = tx.open_games_seen_from(&viewpoint, MOST_NEARBY)?;
        let source = source.and_then(|id| tx.game(id).ok().flatten());
        Ok([tx.open_games_of(viewpoint.user)?, nearby, Vec::from_iter(source)].concat())
    })
    .await
}

/// Keeps one private message up to date until the review is finished, and returns it.
async fn show_progress(
    call: &Call,
    game: &Game,
    progress: watch::Receiver<Option<usize>>,
    mut is_finished: watch::Receiver<bool>,
) -> Option<Sent> {
    if tokio::time::timeout(FIRST_PROGRESS, is_finished.changed()).await.is_ok() {
        return None;
    }
    let mut shown = *progress.borrow();
    let notice = call.responder.private(&view::progress(game, shown, call.language)).await.ok()?;
    while tokio::time::timeout(BETWEEN_PROGRESS, is_finished.changed()).await.is_err() {
        let done = *progress.borrow();
        if done != shown && !edit(call, &notice, &view::progress(game, done, call.language)).await {
            break;
        }
        shown = done;
    }
    Some(notice)
}

async fn edit(call: &Call, Sent { message, token }: &Sent, content: &Content) -> bool {
    let content = call.app.painter.attach(content, call.responder.may_attach()).await;
    let edited = call.app.rest.edit_by_token(call.app.application, token, *message, &content).await;
    edited.inspect_err(|error| tracing::warn!(%error, "a review's message was not edited")).is_ok()
}

/// The turning point with this number, or else the overview.
async fn page(call: &Call, game: &Game, mut review: Review, number: u8) -> Handled<Content> {
    let (language, history, live) =
        (call.language, game.line.positions(), games_in_sight(call, game).await?);
    let is_in_play = |position: &Position| live.iter().any(|live| live.forbids_advice_on(position));
    let withheld = Vec::from_iter(
        (0..game.line.len()).filter(|&ply| history.get(ply).is_some_and(is_in_play)),
    );
    withheld.iter().for_each(|&ply| review.withhold(ply));
    let points = review.turning_points();
    if let Some(mistake) = usize::from(number).checked_sub(1).and_then(|index| points.get(index))
        && let Some(position) = history.get(mistake.ply)
    {
        return Ok(view::turning_point(game, &review, (mistake, position), language));
    }
    let overview = view::overview(game, &review, language);
    Ok(if withheld.is_empty() {
        overview
    } else {
        overview.with_line(&say!(language, "review-withheld"))
    })
}
