//! Reaching a message with no interaction at hand: by its stored token, else by the bot's.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use super::locked::Painter;
use super::route::{Route, route};
use crate::discord::content::Content;
use crate::discord::rest::{Fault, Receipt, RestError};
use crate::service::now;
use crate::store::{Post, Role, Token};

/// Without the bot an interaction has five follow-ups, and its own handler may use two.
const SPARE_FOLLOW_UPS: u8 = 3;

pub(super) enum Delivery {
    Done,
    /// Worth another try, after at least this long.
    Later(Duration),
    /// Only a new interaction can open a way.
    NoRoute,
}

impl Painter<'_> {
    fn route(&self, post: &Post) -> Option<Route> {
        route(post, self.spare_token(), now())
    }

    /// The board's token, while it can still carry a new message.
    pub(super) fn spare_token(&self) -> Option<&Token> {
        self.post(Role::Board)?
            .fresh_token(now())
            .filter(|token| self.next_follow_up(token).is_some())
    }

    fn next_follow_up(&self, token: &Token) -> Option<(String, u8)> {
        let mut all = (0..SPARE_FOLLOW_UPS).map(|number| (token.secret.clone(), number));
        all.find(|follow_up| !self.app.painting.follow_ups.contains(follow_up))
    }

    pub(super) fn has_route(&self, post: &Post) -> bool {
        self.route(post).is_some()
    }

    pub(super) async fn deliver(&self, post: &mut Post, content: &Content) -> Delivery {
        post.access.attach = self.app.servers.narrow(self.game.place.guild, post.access).attach;
        let mut content = self.app.pictures.attach(content, post.access.attach).await;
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
            tracing::warn!(game = %self.game.id, %error, "a message was not updated");
            self.app.servers.learn(self.game.place.guild, &error).await;
            match (error.fault(), route) {
                (_, Route::FollowUp(_)) => post.failures += 1,
                (Fault::Limited(wait), _) => return Delivery::Later(wait),
                (Fault::Passing, _) => return Delivery::Later(Duration::ZERO),
                (Fault::Unknown, _) => {
                    self.repaint_after_doubt();
                    return Delivery::Later(Duration::ZERO);
                }
                (Fault::MissingPermission, _) if content.file().is_some() => {
                    post.access.attach = false;
                    content = content.without_file().unwrap_or_default();
                }
                (Fault::Rejected, _) => return Delivery::NoRoute,
                (Fault::BadBotToken, Route::EditByToken(_)) => post.learn(Fault::TokenDead),
                (Fault::TokenDead, Route::EditAsBot(_) | Route::SendAsBot) => {
                    post.learn(Fault::Shut)
                }
                (fault, _) => post.learn(fault),
            }
        }
        Delivery::NoRoute
    }

    /// `Err` if Discord will not delete the message, though an edit may still reach it.
    pub(super) async fn delete(&self, post: &mut Post) -> Result<Delivery, RestError> {
        let (rest, application) = (&self.app.rest, self.app.application);
        loop {
            let deleted = match self.route(post) {
                Some(Route::EditByToken(token)) => {
                    rest.delete_by_token(application, &token, post.message).await
                }
                Some(Route::EditAsBot(message)) => rest.delete(post.channel, message).await,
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
        tracing::warn!(game = %self.game.id, %error, "Discord did not carry out a request");
        self.app.servers.learn(self.game.place.guild, error).await;
        match error.fault() {
            Fault::Limited(wait) => Delivery::Later(wait),
            Fault::Passing | Fault::Unknown => Delivery::Later(Duration::ZERO),
            _ => Delivery::NoRoute,
        }
    }

    /// Discord answers a repeated nonce with the first message, whatever the game has done since.
    fn may_be_outdated(&self, route: &Route, post: &Post) -> bool {
        matches!(route, Route::SendAsBot)
            && post.role == Role::Board
            && post.message.is_some()
            && self.game.board_revision > 1
    }

    async fn send(
        &self,
        route: &Route,
        post: &Post,
        content: &Content,
    ) -> Result<Receipt, RestError> {
        let (rest, application) = (&self.app.rest, self.app.application);
        match route {
            Route::EditByToken(token) => {
                rest.edit_by_token(application, token, post.message, content).await
            }
            Route::EditAsBot(message) => rest.edit(post.channel, *message, content).await,
            Route::FollowUp(token) => {
                self.next_follow_up(token)
                    .into_iter()
                    .for_each(|it| self.app.painting.follow_ups.insert(it));
                rest.follow_up(application, &token.secret, content, false).await
            }
            Route::SendAsBot => {
                let mut nonce = DefaultHasher::new();
                (self.game.seed, self.game.id, post.role, post.channel).hash(&mut nonce);
                rest.post(post.channel, content, nonce.finish()).await
            }
        }
    }
    /// Asks Discord, unless the answer is known already or the bot may not ask.
    pub(super) async fn is_channel_gone(&mut self) -> bool {
        let Some(mut board) = self.post(Role::Board).cloned() else { return true };
        if self.app.servers.narrow(self.game.place.guild, board.access).see
            && let Err(error) = self.app.rest.probe_channel(board.channel).await
            && let fault @ (Fault::ChannelGone | Fault::Shut) = error.fault()
        {
            self.app.servers.learn(self.game.place.guild, &error).await;
            board.learn(fault);
            self.keep(board.clone());
        }
        board.access.channel_gone
    }
}
