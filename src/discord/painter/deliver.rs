//! Reaching a message with no interaction at hand: by its stored token, else by the bot's.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use super::route::{Route, route};
use super::subject::Subject;
use crate::discord::app::App;
use crate::discord::content::Content;
use crate::discord::rest::{EDIT_PATIENCE, Fault, PATIENCE, Receipt, RestError, RestResult};
use crate::game::{Theme, Time};
use crate::service::now;
use crate::store::{Post, Role, Token};

/// Without the bot an interaction has five follow-ups, and its own handler may use two.
const SPARE_FOLLOW_UPS: u8 = 3;

/// A round has more messages to send than its channel takes, and waiting in line would hold each
/// game's lock against its players' taps.
const TOURNAMENT_PATIENCE: Duration = Duration::from_millis(100);
/// With the pause doubling up to ten minutes, this is about two hours of trying.
const MOST_FAILURES: u32 = 20;
const LONGEST_PAUSE: Duration = Duration::from_secs(600);

pub(crate) enum Delivery {
    Done,
    /// A rate limit has no room for this long.
    Limited(Duration),
    /// Worth another try.
    Failed,
    /// Only a new interaction can open a way.
    NoRoute,
}

impl Delivery {
    /// Counts a failure against `post`, and says when to try again, if at all. Waiting for one's turn
    /// counts once, so that the end of a long line is neither put off for minutes nor given up.
    pub(super) fn retry_at(&self, post: &mut Post) -> Option<Time> {
        let backoff =
            Duration::from_millis(500 << post.failures.min(MOST_FAILURES)).min(LONGEST_PAUSE);
        let (wait, failures) = match *self {
            Self::Limited(wait) => {
                (wait.max(backoff.min(Duration::from_secs(1))), post.failures.max(1))
            }
            Self::Failed if post.failures < MOST_FAILURES => (backoff, post.failures + 1),
            _ => return None,
        };
        post.failures = failures;
        Some(now() + wait)
    }
}

pub(crate) struct Courier<'a> {
    pub(crate) app: &'a App,
    pub(crate) subject: Subject<'a>,
    /// A game's live board, whose token can carry a few other messages.
    pub(crate) board: Option<&'a Post>,
}

impl<'a> Courier<'a> {
    /// How long a request may wait for a rate limit.
    pub(super) fn patience(&self) -> Duration {
        match self.subject.game() {
            Some(game) if game.event.is_some() => TOURNAMENT_PATIENCE,
            Some(_) => EDIT_PATIENCE,
            None => PATIENCE,
        }
    }

    /// Logs a failure, and learns from it what the server allows.
    pub(super) async fn note(&self, error: &RestError) {
        let (game, server) = (self.subject.game().map(|it| it.id.0), self.subject.guild());
        match error {
            RestError::Limited(_) => tracing::debug!(%error, "a message waits"),
            _ => {
                tracing::warn!(game, server = server.map(|it| it.0), %error, "a message was not updated")
            }
        }
        self.app.servers.learn(self.subject.guild(), error).await;
    }

    fn route(&self, post: &Post) -> Option<Route> {
        route(post, self.spare_token(), now())
    }

    /// The board's token, while it can still carry a new message.
    pub(super) fn spare_token(&self) -> Option<&'a Token> {
        self.board?.fresh_token(now()).filter(|token| self.next_follow_up(token).is_some())
    }

    fn next_follow_up(&self, token: &Token) -> Option<(String, u8)> {
        let mut all = (0..SPARE_FOLLOW_UPS).map(|number| (token.secret.clone(), number));
        all.find(|follow_up| !self.app.painting.follow_ups.contains(follow_up))
    }

    pub(super) fn has_route(&self, post: &Post) -> bool {
        self.route(post).is_some()
    }

    pub(crate) async fn deliver(&self, post: &mut Post, content: &Content) -> Delivery {
        // A reminder has a picture only in a DM, where the server has no say.
        if !matches!(post.role, Role::Notice(_)) {
            post.access.attach = self.app.servers.narrow(self.subject.guild(), post.access).attach;
        }
        let mut content = content.drawn(post.access.attach, Theme::default()).await;
        let mut may_reopen = self.subject.is_of_tournament();
        while let Some(route) = self.route(post) {
            let error = match self.send(&route, post, &content).await {
                // The token's original message was a private deferral, which nobody else can see.
                Ok(receipt)
                    if receipt.is_private
                        && post.awaits_public_message()
                        && matches!(route, Route::EditByToken(_)) =>
                {
                    post.token = None;
                    continue;
                }
                Ok(receipt) => {
                    post.message = receipt.message.or(post.message);
                    if let (Route::SendAsBot, Some(message)) = (&route, receipt.message) {
                        self.app.painting.posted.insert(message);
                    }
                    if self.may_be_outdated(&route, post) {
                        continue;
                    }
                    if let Route::FollowUp(token) = route {
                        post.token = Some(Token { is_original: false, ..token });
                    }
                    return Delivery::Done;
                }
                Err(error) => error,
            };
            // A league's thread is quiet for days, and edits do not keep it open.
            if error.is_archived_thread() && std::mem::take(&mut may_reopen) {
                match self.app.rest.reopen_thread(post.channel).await {
                    Ok(()) => continue,
                    Err(RestError::Limited(wait)) => return Delivery::Limited(wait),
                    Err(_) => {}
                }
            }
            self.note(&error).await;
            if let (Some(game), Fault::Unknown) = (self.subject.game(), error.fault()) {
                self.app.painting.note_unanswered(game.id);
            }
            match (error.fault(), route) {
                // It has no nonce and may have arrived, so no route may send it again.
                (Fault::Unknown, Route::FollowUp(_)) => return Delivery::Done,
                (_, Route::FollowUp(_)) => post.failures += 1,
                (Fault::Limited(wait), _) => return Delivery::Limited(wait),
                (Fault::Transient | Fault::Unknown, _) => return Delivery::Failed,
                (Fault::MissingPermission, _) if content.file().is_some() => {
                    post.access.attach = false;
                    content = content.without_file().unwrap_or_default();
                }
                (Fault::Rejected, _) => return Delivery::NoRoute,
                (Fault::BadBotToken, Route::EditByToken(_)) => post.learn(Fault::TokenDead),
                (Fault::TokenDead, Route::EditAsBot(_) | Route::SendAsBot) => {
                    post.learn(Fault::NoAccess)
                }
                (fault, _) => post.learn(fault),
            }
        }
        Delivery::NoRoute
    }

    /// `Err` if Discord will not delete the message, though an edit may still reach it.
    pub(super) async fn delete(&self, post: &mut Post) -> RestResult<Delivery> {
        let (rest, patience) = (&self.app.rest, self.patience());
        loop {
            let deleted = match self.route(post) {
                Some(Route::EditByToken(token)) => rest.delete_by_token(&token, post.message).await,
                Some(Route::EditAsBot(id)) => rest.delete(post.channel, id, patience).await,
                _ => return Ok(Delivery::NoRoute),
            };
            let Err(error) = deleted else {
                post.message.into_iter().for_each(|id| self.app.painting.deleted.insert(id));
                return Ok(Delivery::Done);
            };
            match error.fault() {
                Fault::TokenDead | Fault::BadBotToken if post.token.take().is_some() => {}
                Fault::Rejected => return Err(error),
                _ => return Ok(self.given_up_or_later(&error).await),
            }
        }
    }

    pub(super) async fn given_up_or_later(&self, error: &RestError) -> Delivery {
        self.note(error).await;
        match error.fault() {
            Fault::Limited(wait) => Delivery::Limited(wait),
            Fault::Transient | Fault::Unknown => Delivery::Failed,
            _ => Delivery::NoRoute,
        }
    }

    /// Discord answers a repeated nonce with the first message, whatever has changed since.
    fn may_be_outdated(&self, route: &Route, post: &Post) -> bool {
        let has_changed = match self.subject.game() {
            Some(game) => post.role == Role::Board && game.board_revision > 1,
            None => matches!(post.role, Role::Card(_)),
        };
        matches!(route, Route::SendAsBot) && post.message.is_some() && has_changed
    }

    async fn send(&self, route: &Route, post: &Post, content: &Content) -> RestResult<Receipt> {
        let (rest, patience) = (&self.app.rest, self.patience());
        match route {
            Route::EditByToken(token) => rest.edit_by_token(token, post.message, content).await,
            Route::EditAsBot(message) => rest.edit(post.channel, *message, content, patience).await,
            Route::FollowUp(token) => {
                if let Some(follow_up) = self.next_follow_up(token) {
                    self.app.painting.follow_ups.insert(follow_up);
                }
                rest.follow_up(token, content, false).await
            }
            Route::SendAsBot => {
                let mut nonce = DefaultHasher::new();
                match self.subject {
                    Subject::Game { game, .. } => (game.seed, game.id).hash(&mut nonce),
                    Subject::Tournament(it) => (it.created_at.0, it.id).hash(&mut nonce),
                    Subject::DailyPuzzle(_, day) => day.hash(&mut nonce),
                }
                (post.role, post.channel).hash(&mut nonce);
                let nonce = nonce.finish() ^ u64::from(post.reposts);
                rest.post(post.channel, content, nonce, patience).await
            }
        }
    }
}
