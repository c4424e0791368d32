//! Hints, analysis and explanations, and when they are withheld. They run on low-priority threads,
//! so that no computer turn waits for one.

use std::sync::Arc;

use tokio::sync::oneshot;

use super::Service;
use super::caller::{ActError, Caller};
use crate::coach::{self, Explanation, Hint, Mistake, Outlook, Retry};
use crate::endgame::Tables;
use crate::game::{Action, Game, GameId, Refusal, Viewpoint};
use crate::machine::lower_priority;
use crate::morris::{Line, Move, Position};
use crate::puzzle::Puzzle;
use crate::store::{StoreError, Tx};

/// Of the open games in the asker's channel.
const MOST_NEARBY: u32 = 500;

impl Service {
    /// A move for the caller in their game against the computer, which then counts as assisted.
    pub(crate) async fn hint(
        self: &Arc<Self>,
        game: &Game,
        caller: Caller,
        viewpoint: Viewpoint,
    ) -> Result<Hint, ActError> {
        game.playing_side(viewpoint.user)?;
        game.computer().ok_or(Refusal::HintBetweenPeople)?;
        game.require_turn(viewpoint.user, game.step)?;
        let position = *game.position();
        let live = self.games_in_sight(None, viewpoint).await?;
        if live.iter().any(|it| it.forbids_advice_on(&position)) {
            return Err(Refusal::HintWithheld.into());
        } else if game.is_set_up() {
            require_fair(&live, &game.line.positions())?;
        }
        let hint = self.advise(position, coach::hint).await?.ok_or(Refusal::GameOver)?;
        self.act(game.id, caller, Action::TakeHint { step: game.step }).await?;
        Ok(hint)
    }

    /// The best moves at the end of `line`. The caller's game against the computer counts as
    /// assisted if it stands there.
    pub(crate) async fn analyse(
        self: &Arc<Self>,
        line: &Line,
        caller: Caller,
        viewpoint: Viewpoint,
    ) -> Result<Vec<(Move, Outlook)>, ActError> {
        let (live, positions) = (self.games_in_sight(None, viewpoint).await?, line.positions());
        // Trying a move out from a position tells as much as asking about it.
        let positions = &positions[positions.len().saturating_sub(2)..];
        require_fair(&live, positions)?;
        for game in live.iter().filter(|game| positions.iter().any(|it| game.stands_at(it))) {
            if game.awaits(viewpoint.user) && !game.seats[game.position().turn()].assisted {
                let caller = Caller { command: None, ..caller.clone() };
                self.act(game.id, caller, Action::TakeHint { step: game.step }).await?;
            }
        }
        Ok(self.advise(*line.position(), coach::best_moves).await?)
    }

    /// Refuses a position in which the computer's own move would be a hint.
    pub(crate) async fn require_fair_start(
        &self,
        start: Position,
        viewpoint: Viewpoint,
    ) -> Result<(), ActError> {
        Ok(require_fair(&self.games_in_sight(None, viewpoint).await?, &[start])?)
    }

    /// Why a mistake of a review, made in `position`, fails.
    pub(crate) async fn explain(
        self: &Arc<Self>,
        position: Position,
        mistake: Mistake,
    ) -> Result<Explanation, Refusal> {
        self.advise(position, move |it, tables| coach::explain(it, &mistake, tables)).await
    }

    /// How `mv` fares in place of that mistake.
    pub(crate) async fn retry(
        self: &Arc<Self>,
        position: Position,
        mistake: Mistake,
        mv: Move,
    ) -> Result<Retry, Refusal> {
        self.advise(position, move |it, tables| coach::retry(it, &mistake, mv, tables)).await
    }

    /// The defence against a wrong move in a puzzle.
    pub(crate) async fn refute(
        self: &Arc<Self>,
        puzzle: &'static Puzzle,
        turn: u8,
        mv: Move,
    ) -> Result<Option<Move>, Refusal> {
        self.advise(puzzle.position(turn), move |_, _| puzzle.refutation(turn, mv)).await
    }

    /// Does a short job on `position`, after those that were asked for earlier.
    async fn advise<T: Send + 'static>(
        self: &Arc<Self>,
        position: Position,
        job: impl FnOnce(&Position, Option<Arc<Tables>>) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let _permit = self.advice_permit.acquire().await;
        let work = move |service: &Self| Some(job(&position, service.tables_for(&position)));
        self.in_background(work).await.ok_or(Refusal::Interrupted)
    }

    /// The open games that advice could be meant for: the asker's, those they can watch, and `also`.
    pub(super) async fn games_in_sight(
        &self,
        also: Option<GameId>,
        viewpoint: Viewpoint,
    ) -> Result<Vec<Game>, StoreError> {
        let load = move |tx: &Tx<'_>| {
            let mut nearby = tx.open_games_seen_from(&viewpoint, MOST_NEARBY)?;
            nearby.retain(|game| game.side_of(viewpoint.user).is_none());
            let also = also.and_then(|id| tx.game(id).ok().flatten());
            Ok([tx.open_games_of(viewpoint.user)?, nearby, Vec::from_iter(also)].concat())
        };
        self.store.read(load).await
    }

    /// Not on tokio's pool, since a thread cannot raise its priority again.
    pub(super) async fn in_background<T: Send + 'static>(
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

fn require_fair(live: &[Game], positions: &[Position]) -> Result<(), Refusal> {
    let is_forbidden = |position: &Position| live.iter().any(|it| it.forbids_analysis_of(position));
    if positions.iter().any(is_forbidden) { Err(Refusal::AnalysisWithheld) } else { Ok(()) }
}
