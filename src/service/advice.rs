//! Hints, analysis and explanations, as far as fair play allows them.

use std::hash::Hash;
use std::ops::ControlFlow::{Break, Continue};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use tokio::sync::watch;

use super::Service;
use super::busy::Newest;
use super::caller::{ActError, Caller};
use super::scheduler::{Class, Memo, StopFlag};
use crate::coach::{Analyst, Explanation, Hint, Mistake, Outlook, Retry, Review, knowledge};
use crate::game::{Action, FairPlay, Game, GameId, MessageId, Refusal, Viewpoint};
use crate::morris::{Line, Move, Position};
use crate::puzzle::Puzzle;
use crate::store::StoreError;

/// By the position, the rest of the question, and how much the tables knew.
type Answers<Question, T> = Memo<(Position, Question, u8), T, 256>;

/// What has been asked lately. Fair play is applied afresh to every answer that comes from here.
#[derive(Default)]
pub(super) struct Recent {
    hints: Answers<(), Option<Hint>>,
    best_moves: Answers<(), Vec<(Move, Outlook)>>,
    explanations: Answers<Mistake, Explanation>,
    retries: Answers<(Mistake, Move), Retry>,
    pub(super) reviews: Memo<(GameId, u8), Review, 32>,
    taps: Newest<MessageId>,
}

/// The engine's advice to one person.
pub(crate) struct Adviser<'a> {
    pub(super) service: &'a Service,
    pub(super) asker: Viewpoint,
}

impl Adviser<'_> {
    /// A move in the asker's game against the computer, which then counts as assisted.
    pub(crate) async fn hint(&self, game: &Game, caller: Caller) -> Result<Hint, ActError> {
        game.playing_side(self.asker.user)?;
        game.computer().ok_or(Refusal::HintBetweenPeople)?;
        game.require_turn(self.asker.user, game.version)?;
        let (service, position) = (self.service, *game.position());
        self.require_fair(&position).await?;
        let hint = self.answer(&service.recent.hints, position, (), Analyst::hint);
        let hint = service.unless_moved_on(game, hint).await??.ok_or(Refusal::GameOver)?;
        service.act(game.id, caller, Action::TakeHint { version: game.version }).await?;
        Ok(hint)
    }

    /// The best moves at the end of `line`. A game of the asker's against the computer counts as
    /// assisted if they tell about it.
    pub(crate) async fn analyse(
        &self,
        line: &Line,
        caller: Caller,
    ) -> Result<Vec<(Move, Outlook)>, ActError> {
        let (service, position, user) = (self.service, *line.position(), self.asker.user);
        self.require_fair(&position).await?;
        let best =
            self.answer(&service.recent.best_moves, position, (), Analyst::best_moves).await?;
        // Trying a move out from a position tells as much as asking about it.
        let positions = line.positions();
        let asked_about = &positions[positions.len().saturating_sub(2)..];
        for game in service.read().open_games_of(user).await? {
            let may_be_helped = game.computer().is_some()
                && game.awaits(user)
                && !game.seats[game.position().turn()].assisted;
            if may_be_helped && asked_about.iter().any(|it| game.is_helped_by(it)) {
                let caller = Caller { command: None, ..caller.clone() };
                service.act(game.id, caller, Action::TakeHint { version: game.version }).await?;
            }
        }
        Ok(best)
    }

    /// `None` if a newer tap on the same board came before `answer` was ready, which drops it.
    pub(crate) async fn unless_tapped_again<T>(
        &self,
        board: MessageId,
        answer: impl Future<Output = T>,
    ) -> Option<T> {
        self.service.recent.taps.run(board, answer).await
    }

    /// Why a mistake in the review of `game`, made in `position`, fails.
    pub(crate) async fn explain(
        &self,
        game: &Game,
        position: Position,
        mistake: Mistake,
    ) -> Result<Explanation, ActError> {
        let (rule, after) = self.require_fair_move(game, position, mistake.played).await?;
        let explain = move |analyst: &mut Analyst, it: &Position| analyst.explain(it, &mistake);
        let why =
            self.answer(&self.service.recent.explanations, position, mistake, explain).await?;
        Ok(why.until(after, |it| rule.forbids(it)))
    }

    /// How `mv` fares in place of that mistake.
    pub(crate) async fn retry(
        &self,
        game: &Game,
        position: Position,
        mistake: Mistake,
        mv: Move,
    ) -> Result<Retry, ActError> {
        let (rule, after) = self.require_fair_move(game, position, mv).await?;
        let retry = move |analyst: &mut Analyst, it: &Position| analyst.retry(it, &mistake, mv);
        let verdict =
            self.answer(&self.service.recent.retries, position, (mistake, mv), retry).await?;
        Ok(match verdict {
            Retry::Bad(why) => Retry::Bad(why.until(after, |it| rule.forbids(it))),
            good => good,
        })
    }

    /// The defence against a wrong move in a puzzle.
    pub(crate) async fn refute(
        &self,
        puzzle: &'static Puzzle,
        turn: u8,
        mv: Move,
    ) -> Result<Option<Move>, Refusal> {
        let refute = move |_: &StopFlag| puzzle.refutation(turn, mv);
        self.service.scheduler.run(self.asker.user, Class::Advice, refute).await
    }

    pub(crate) async fn require_fair(&self, position: &Position) -> Result<(), ActError> {
        Ok(self.service.fair_play(self.asker).await?.require(position)?)
    }

    /// The rule, and the position after `mv`, whose value a verdict on the move tells.
    async fn require_fair_move(
        &self,
        game: &Game,
        position: Position,
        mv: Move,
    ) -> Result<(FairPlay, Position), ActError> {
        let (rule, after) = (self.rule_in_review(game).await?, position.play_unchecked(mv));
        rule.require(&position).and_then(|()| rule.require(&after))?;
        Ok((rule, after))
    }

    /// Whoever imports the record of a live game has seen that game.
    pub(super) async fn rule_in_review(&self, game: &Game) -> Result<FairPlay, StoreError> {
        let rule = self.service.fair_play(self.asker).await?;
        Ok(FairPlay { also_seen: game.exported_from(), ..rule })
    }

    async fn answer<Question: Eq + Hash, T: Clone + Send + 'static>(
        &self,
        answers: &Answers<Question, T>,
        position: Position,
        question: Question,
        work_out: impl Fn(&mut Analyst, &Position) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let tables = self.service.computer.best_tables(position).await;
        let job = answers.job((position, question, knowledge(tables.as_deref())), move |stop| {
            let mut analyst = Analyst::new(tables.clone()).stopped_by(Arc::clone(stop));
            let answer = work_out(&mut analyst, &position);
            // What was cut short is not kept for the next to ask.
            if stop.load(Relaxed) { Continue(()) } else { Break(answer) }
        });
        let unwatched = watch::Sender::new(None);
        job.finish(&self.service.scheduler, self.asker.user, Class::Advice, unwatched).await
    }
}
