//! Hints, analysis and second tries, as far as fair play allows them.

use std::hash::Hash;
use std::ops::ControlFlow::{Break, Continue};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use tokio::sync::watch;

use super::Service;
use super::busy::Newest;
use super::change::{ActError, Caller};
use super::scheduler::{Class, Memo, StopFlag};
use crate::coach::{Analyst, Hint, Mistake, Retry, Review, Survey, knowledge};
use crate::game::{Action, FairPlay, Game, GameId, MessageId, Refusal, Viewpoint};
use crate::morris::{Line, Move, Position};
use crate::puzzle::Exercise;
use crate::store::StoreError;

/// By the position, the rest of the question, and how much the tables knew.
type Answers<Question, T> = Memo<(Position, Question, u8), T, 256>;

/// What has been asked lately. Fair play is applied afresh to every answer that comes from here.
#[derive(Default)]
pub(super) struct Recent {
    hints: Answers<(), Option<Hint>>,
    surveys: Answers<(), Survey>,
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

    /// The worth of the moves at the end of `line`. A game of the asker's against the computer counts as
    /// assisted if they tell about it.
    pub(crate) async fn analyse(&self, line: &Line, caller: Caller) -> Result<Survey, ActError> {
        let (service, position, user) = (self.service, *line.position(), self.asker.user);
        let rule = service.fair_play(self.asker).await?;
        rule.require(&position)?;
        let mut survey =
            self.answer(&service.recent.surveys, position, (), Analyst::survey).await?;
        let is_withheld = |&made: &usize| rule.forbids(&position.after(&survey.line[..made]));
        survey.line.truncate((1..survey.line.len()).find(is_withheld).unwrap_or(usize::MAX));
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
        Ok(survey)
    }

    /// `None` if a newer tap on the same board came before `answer` was ready, which drops it.
    pub(crate) async fn unless_tapped_again<T>(
        &self,
        board: MessageId,
        answer: impl Future<Output = T>,
    ) -> Option<T> {
        self.service.recent.taps.run(board, answer).await
    }

    /// How `mv` fares in place of a mistake in the review of `game`, which was made in `position`. The
    /// asker's own is no longer a puzzle for them once they have mended it.
    pub(crate) async fn retry(
        &self,
        game: &Game,
        position: Position,
        mistake: Mistake,
        mv: Move,
    ) -> Result<Retry, ActError> {
        let (rule, user, (id, ply)) =
            (self.rule_in_review(game).await?, self.asker.user, (game.id, mistake.ply));
        // A verdict on the move tells the value of the position after it.
        rule.require(&position).and_then(|()| rule.require(&position.play_unchecked(mv)))?;
        let question = (mistake.clone(), mv);
        let retry = move |analyst: &mut Analyst, it: &Position| analyst.retry(it, &mistake, mv);
        let mut verdict =
            self.answer(&self.service.recent.retries, position, question, retry).await?;
        match &mut verdict {
            Retry::Bad(_, why) => {
                why.take_if(|why| why.positions(&position, mv).iter().any(|it| rule.forbids(it)));
            }
            Retry::Good(_) if game.side_of(user) == Some(position.turn()) => {
                self.service.store.write(move |tx| tx.record_mended(user, id, ply as u32)).await?;
            }
            Retry::Good(_) => {}
        }
        Ok(verdict)
    }

    /// Runs a short search about a puzzle or a lesson.
    pub(crate) async fn look_into<T: Send + 'static>(
        &self,
        exercise: &'static Exercise,
        search: impl Fn(&Exercise) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let job = move |_: &StopFlag| search(exercise);
        self.service.scheduler.run(self.asker.user, Class::Instant, job).await
    }

    pub(crate) async fn require_fair(&self, position: &Position) -> Result<(), ActError> {
        Ok(self.service.fair_play(self.asker).await?.require(position)?)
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
