//! Which way still leads to a message when no interaction is at hand.

use crate::discord::rest::Fault;
use crate::game::{MessageId, Time};
use crate::store::{Access, Post, PostState, Role, Token};

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Route {
    EditByToken(Token),
    EditAsBot(MessageId),
    SendAsBot,
    /// A new message through the board's token, where the bot may not send.
    FollowUp(Token),
}

/// `spare` is the board's token, if it can still carry a new message.
pub(super) fn route(post: &Post, spare: Option<&Token>, now: Time) -> Option<Route> {
    if let Some(token) = post.fresh_token(now) {
        return Some(Route::EditByToken(token.clone()));
    }
    match post.message {
        _ if matches!(post.role, Role::Copy(_)) => None,
        Some(message) => post.access.see.then_some(Route::EditAsBot(message)),
        None if !post.is_unsent() => None,
        None if post.access.send => Some(Route::SendAsBot),
        None if post.role == Role::Board || post.failures > 0 => None,
        None => spare.cloned().map(Route::FollowUp),
    }
}

impl Access {
    /// For a channel about which no interaction has told anything.
    pub(crate) const HOPED_FOR: Self =
        Self { see: true, send: true, attach: true, open_thread: false, channel_gone: false };
}

impl Post {
    pub(super) fn fresh_token(&self, now: Time) -> Option<&Token> {
        self.token.as_ref().filter(|token| token.expires_at > now)
    }

    pub(super) fn was_deleted(&self) -> bool {
        self.message.is_none()
            && self.token.is_none()
            && !self.is_unsent()
            && !self.access.channel_gone
    }

    pub(super) fn awaits_public_message(&self) -> bool {
        self.message.is_none() && !matches!(self.role, Role::Copy(_))
    }

    /// Closes the routes that a failure has shown to be useless, so that none is tried twice.
    pub(super) fn learn(&mut self, fault: Fault) {
        let closed = Access { see: false, send: false, channel_gone: false, ..self.access };
        self.token = None;
        match fault {
            Fault::TokenDead => {}
            // Outside a tournament, a board that a moderator deleted is not posted again unasked.
            Fault::MessageGone => (self.message, self.state) = (None, PostState::InDoubt),
            Fault::ChannelGone => {
                (self.message, self.access) = (None, Access { channel_gone: true, ..closed })
            }
            _ => self.access = closed,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{ChannelId, UserId};

    const NOW: Time = Time(100);

    fn token(expires_at: i64) -> Token {
        Token { secret: "s".into(), expires_at: Time(expires_at), is_original: true }
    }

    fn unsent(role: Role, is_member: bool) -> Post {
        let access = Access { see: is_member, send: is_member, ..Access::default() };
        Post::unsent(role, ChannelId(1), access)
    }

    #[test]
    fn a_message_is_edited_by_its_token_and_then_by_the_bot_until_a_fault_closes_that() {
        let board = unsent(Role::Board, true).showing(1);
        let board = Post { message: Some(MessageId(2)), token: Some(token(101)), ..board };
        assert_eq!(route(&board, None, NOW), Some(Route::EditByToken(token(101))));
        assert_eq!(route(&board, None, Time(101)), Some(Route::EditAsBot(MessageId(2))));
        let copy = Post { role: Role::Copy(UserId(3)), ..board.clone() };
        assert_eq!(route(&copy, None, Time(101)), None);
        for fault in [Fault::MessageGone, Fault::ChannelGone, Fault::NoAccess] {
            let mut board = board.clone();
            board.learn(fault);
            assert_eq!(route(&board, None, NOW), None, "{fault:?}");
        }
    }

    #[test]
    fn only_what_the_bot_may_not_send_borrows_the_boards_token_and_only_once() {
        let way = |post: Post| route(&post, Some(&token(101)), NOW);
        assert_eq!(way(unsent(Role::Offer(1), true)), Some(Route::SendAsBot));
        assert_eq!(way(unsent(Role::Offer(1), false)), Some(Route::FollowUp(token(101))));
        assert_eq!(way(Post { failures: 1, ..unsent(Role::Offer(1), false) }), None);
        assert_eq!(way(unsent(Role::Board, false)), None);
    }
}
