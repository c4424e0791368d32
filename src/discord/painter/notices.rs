//! "Your turn" messages. An edit notifies nobody, so each is a new message, removed when its wait ends.

use std::time::Duration;

use super::Easel;
use super::deliver::Delivery;
use crate::discord::rest::{Fault, RestError};
use crate::discord::views;
use crate::game::{Notice, UserId};
use crate::store::{Access, Post, Reminders, Role};

impl Easel<'_> {
    /// Gives the game's notice a post, once.
    pub(super) fn plan_notice(&mut self) {
        if let Some(role) = self.game.notice.map(|notice| Role::Notice(notice.revision))
            && self.post(role).is_none()
            // If the game's thread is gone, its line still tells the channel.
            && let Some(board) = [Role::Board, Role::Line].into_iter().filter_map(|role| self.post(role)).find(|post| !post.access.channel_gone).or(self.post(Role::Board))
        {
            self.keep(Post::unsent(role, board.channel, board.access));
        }
    }

    /// Sends it where the awaited person wants it. `NoRoute` is final: a late reminder is only noise.
    pub(super) async fn send_notice(&self, post: &mut Post, notice: Notice) -> Delivery {
        let Some(user) = self.game.player(self.game.position.turn()).user() else {
            return Delivery::NoRoute;
        };
        let guild = self.game.place.guild;
        let load = self
            .app
            .service
            .store
            .read(move |tx| Ok((tx.preferences(user)?, tx.is_banned(guild, user)?)));
        let Ok((preferences, is_banned)) = load.await else {
            return Delivery::Later(Duration::ZERO);
        };
        match preferences.reminders {
            _ if is_banned => return Delivery::NoRoute,
            Reminders::Channel if post.access.send => {}
            Reminders::Dm => {
                if let Err(error) = self.aim_at_dm(post, user).await {
                    return given_up_or_later(&error);
                }
            }
            _ => return Delivery::NoRoute,
        }
        let timers = &self.app.service.policy.timers;
        self.deliver(
            post,
            &views::notice(&self.game, notice.kind, timers, self.board_link(), self.language()),
        )
        .await
    }

    async fn aim_at_dm(&self, post: &mut Post, user: UserId) -> Result<(), RestError> {
        post.channel = self.app.rest.open_dm(user).await?;
        post.access = Access { see: true, send: true, ..Access::default() };
        Ok(())
    }

    pub(super) async fn remove(&self, post: &Post) -> Delivery {
        let Some(message) = post.message.filter(|_| post.access.see) else {
            return Delivery::NoRoute;
        };
        match self.app.rest.delete(post.channel, message).await {
            Ok(()) => Delivery::Done,
            Err(error) => given_up_or_later(&error),
        }
    }
}

fn given_up_or_later(error: &RestError) -> Delivery {
    tracing::warn!(%error, "a reminder was not sent or removed");
    match error.fault() {
        Fault::Limited(wait) => Delivery::Later(wait),
        Fault::Passing | Fault::Unknown => Delivery::Later(Duration::ZERO),
        _ => Delivery::NoRoute,
    }
}
