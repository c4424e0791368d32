//! Pings. An edit notifies nobody, so each is a new message, removed once it has done its job.

use super::deliver::Delivery;
use super::locked::Painter;
use crate::discord::content::Content;
use crate::game::Alert;
use crate::morris::Color;
use crate::store::{Access, Post, Reminders, Role};

impl Painter<'_> {
    /// Gives the game's notice and each side's alert a post, once.
    pub(super) fn plan_pings(&mut self) {
        let notice = self.game.notice.filter(|_| !self.game.is_move_withheld());
        let notice = notice.map(|notice| Role::Notice(notice.revision));
        let alerts = Color::BOTH.map(|side| {
            let alert = self.game.seats[side].alert.filter(|&alert| self.is_news(alert, side))?;
            Some(Role::Alert(alert, side))
        });
        for role in alerts.into_iter().chain([notice]).flatten() {
            self.plan_ping(role);
        }
    }

    pub(super) fn plan_ping(&mut self, role: Role) {
        if self.post(role).is_none()
            && let Some(anchor) = self.anchor()
        {
            self.keep(Post::unsent(role, anchor.channel, anchor.access));
        }
    }

    /// The message beside which pings go. If the game's thread is gone, its line still tells the channel.
    fn anchor(&self) -> Option<&Post> {
        let mut posts = [Role::Board, Role::Line].into_iter().filter_map(|role| self.post(role));
        posts.find(|post| !post.access.channel_gone).or(self.post(Role::Board))
    }

    /// Whoever has moved knows that the game has begun.
    pub(super) fn is_news(&self, alert: Alert, side: Color) -> bool {
        let first_turn = u32::from(side != self.game.line.mover(0));
        alert == Alert::Ended || self.game.is_live() && self.game.version <= first_turn
    }

    /// Sends it where that side wants it. `NoRoute` is final: a late ping is only noise.
    pub(super) async fn ping(&self, post: &mut Post, side: Color, content: &Content) -> Delivery {
        let (Some(user), Some(anchor)) = (self.game.player(side).user(), self.anchor()) else {
            return Delivery::NoRoute;
        };
        let service = &self.app.service;
        let preferences = service.store.read(move |tx| tx.preferences(user)).await;
        let (Ok(preferences), Ok(is_banned)) =
            (preferences, service.is_banned(self.game.place, user).await)
        else {
            return Delivery::Failed;
        };
        let is_alert = matches!(post.role, Role::Alert(..));
        // Whoever misses a tournament's call forfeits, and its mention is their way into the thread.
        let is_call =
            self.game.event.is_some() && self.game.is_live() && !self.game.have_both_moved();
        let wish = if is_call { Reminders::Channel } else { preferences.reminders };
        (post.channel, post.access) = match wish {
            _ if is_banned => return Delivery::NoRoute,
            // An alert is worth one of the few follow-ups that a token has; a reminder is not.
            Reminders::Channel if anchor.access.send || is_alert => (anchor.channel, anchor.access),
            Reminders::Dm => match self.app.rest.open_dm(user).await {
                Ok(channel) => (channel, Access { see: true, send: true, ..Access::default() }),
                Err(error) => return self.courier().given_up_or_later(&error).await,
            },
            _ => return Delivery::NoRoute,
        };
        let delivery = self.courier().deliver(post, content).await;
        if post.role == Role::Alert(Alert::Ended, side) {
            // This row stays with the game, so it must not keep the id of someone's DM.
            *post = Post {
                failures: post.failures,
                ..Post::unsent(post.role, anchor.channel, Access::default())
            };
        }
        delivery
    }
}
