//! Deciding, from the game alone, what each of its messages needs, and bringing them up to date.

use std::sync::Arc;
use std::time::Duration;

use super::deliver::Delivery;
use super::locked::Painter;
use crate::discord::app::App;
use crate::discord::board::{moved, news, offer_closed, open_offer, reminder};
use crate::discord::content::Content;
use crate::game::{GameId, Player, Time};
use crate::i18n::Language;
use crate::morris::{Color, Draft};
use crate::service::now;
use crate::store::{Post, Role, StoreError};

enum Need {
    Nothing,
    Forget,
    Show(Content),
    /// One last edit.
    Close(Content),
    Ping(Color, Content),
    Delete,
    /// It may or may not have been sent. Its nonce, sent again, tells which message to delete.
    Retract(Content),
}

impl Painter<'_> {
    /// Brings every message up to date by whatever route is left, and unlocks the game.
    pub(super) async fn finish(self) {
        let id = self.game.id;
        if let Err(error) = self.try_finish().await {
            tracing::warn!(game = %id, %error, "cannot record what the board shows");
        }
    }

    pub(super) async fn try_finish(mut self) -> Result<(), StoreError> {
        self.narrow_access();
        let thread_retry_at = self.open_thread().await;
        self.plan_offer();
        self.plan_pings();
        let mut retry_at: Option<Time> = None;
        for mut post in self.posts.clone() {
            let (delivery, is_last) = match self.need(&post) {
                Need::Nothing => continue,
                Need::Forget => {
                    self.forget(post.role);
                    continue;
                }
                Need::Show(content) if post.role == Role::Line && self.has_former_player() => {
                    match self.rename_thread(&post).await {
                        later @ (Delivery::Limited(_) | Delivery::Failed) => (later, false),
                        _ => (self.courier().deliver(&mut post, &content).await, false),
                    }
                }
                Need::Show(content) => (self.courier().deliver(&mut post, &content).await, false),
                Need::Close(content) => (self.courier().deliver(&mut post, &content).await, true),
                Need::Ping(side, content) => match self.ping(&mut post, side, &content).await {
                    Delivery::NoRoute => (Delivery::Done, false),
                    delivery => (delivery, false),
                },
                Need::Retract(content) => match self.courier().deliver(&mut post, &content).await {
                    Delivery::Done => {
                        (self.courier().delete(&mut post).await.unwrap_or(Delivery::NoRoute), true)
                    }
                    delivery => (delivery, true),
                },
                Need::Delete => match self.courier().delete(&mut post).await {
                    Err(_) if matches!(post.role, Role::Retired(_)) => {
                        let moved = moved(&self.game, self.language(), self.board_link());
                        (self.courier().deliver(&mut post, &moved).await, true)
                    }
                    delivery => (delivery.unwrap_or(Delivery::NoRoute), true),
                },
            };
            match (delivery.retry_at(&mut post), delivery) {
                (Some(at), _) => retry_at = Some(retry_at.map_or(at, |earlier| earlier.min(at))),
                _ if is_last => {
                    self.forget(post.role);
                    continue;
                }
                (None, Delivery::Done) => (post.shown, post.failures) = (self.game.revision, 0),
                (None, _) => {}
            }
            self.keep(post);
            self.narrow_access();
        }
        let retry_at = thread_retry_at.or_else(|| self.follow_up_thread(retry_at));
        if retry_at.is_none() {
            self.give_up_if_unseen().await?;
        }
        self.record(retry_at).await
    }

    /// Nobody may forfeit a tournament's game that they cannot see. A channel that is shut or gone stops
    /// the tournament, and a message that Discord refuses stops only its game.
    async fn give_up_if_unseen(&self) -> Result<(), StoreError> {
        let Some(event) = self.game.event.as_ref().filter(|_| self.game.is_live()) else {
            return Ok(());
        };
        let may_send = self.post(Role::Board).is_some_and(|board| board.access.send);
        if self.has_lost_its_channel() || self.is_unposted() && !may_send {
            self.app.service.strand_tournament(event.tournament).await
        } else if self.is_unposted() {
            self.app.service.abort_unseen(self.game.id).await
        } else {
            Ok(())
        }
    }

    /// Whether any message has found the channel or thread of the live board gone.
    pub(super) fn has_lost_its_channel(&self) -> bool {
        let channel = self.post(Role::Board).map(|board| board.channel);
        self.posts.iter().any(|post| Some(post.channel) == channel && post.access.channel_gone)
    }

    /// Whether no board of the game is known to have reached chat.
    pub(super) fn is_unposted(&self) -> bool {
        self.post(Role::Board).is_some_and(|board| board.shown == 0 && board.message.is_none())
    }

    /// A board may be in chat unknown to the bot, if a crash or a failure has cost it the answer.
    fn is_surely_unposted(&self) -> bool {
        self.is_unposted()
            && self.game.created_at > self.app.started_at
            && !self.app.painting.in_doubt.contains(&self.game.id)
    }

    fn has_former_player(&self) -> bool {
        Color::BOTH.iter().any(|&side| *self.game.player(side) == Player::Former)
    }

    /// Edits the live board now. What fails is tried again as the painting finishes.
    pub(super) async fn update_board(&mut self) {
        self.narrow_access();
        if let Some(mut board) = self.post(Role::Board).cloned()
            && let Need::Show(content) = self.need(&board)
        {
            if matches!(self.courier().deliver(&mut board, &content).await, Delivery::Done) {
                (board.shown, board.failures) = (self.game.revision, 0);
            }
            self.keep(board);
        }
    }

    /// An offer made from another channel still needs its message beside the board.
    fn plan_offer(&mut self) {
        if let Some(role) = self.game.offer.map(|offer| Role::Offer(offer.revision))
            && self.post(role).is_none()
            && let Some(board) = self.post(Role::Board)
        {
            self.keep(Post::unsent(role, board.channel, board.access));
        }
    }

    fn need(&self, post: &Post) -> Need {
        let game = &self.game;
        let language = post.locale.as_deref().map_or(self.language(), Language::for_locale);
        match post.role {
            // A round that is called off must not go on filling the channel.
            Role::Board
                if game.event.is_some()
                    && game.line.is_empty()
                    && !game.is_live()
                    && self.is_surely_unposted() =>
            {
                Need::Nothing
            }
            Role::Board if self.awaits_thread() && game.event.is_some() && post.shown > 0 => {
                Need::Nothing
            }
            Role::Board if self.awaits_thread() => Need::Show(self.line()),
            Role::Line
                if post.shown == 0
                    || (game.outcome().is_some() && post.shown < game.board_revision) =>
            {
                Need::Show(self.line())
            }
            Role::PendingThread if game.outcome().is_some() => Need::Forget,
            Role::Line | Role::PendingThread => Need::Nothing,
            Role::Copy(_) if post.fresh_token(now()).is_none() => Need::Forget,
            Role::Board | Role::Copy(_)
                if post.shown < game.board_revision && self.courier().has_route(post) =>
            {
                Need::Show(self.board(language, Draft::Blank))
            }
            Role::Copy(_) if game.outcome().is_some() => Need::Forget,
            Role::Board | Role::Copy(_) => Need::Nothing,
            Role::Offer(revision) => match game.offer.filter(|offer| offer.revision == revision) {
                Some(offer) if post.shown == 0 => Need::Show(open_offer(game, language, offer)),
                Some(_) => Need::Nothing,
                None if post.shown == 0 => Need::Forget,
                None => Need::Close(offer_closed(game, language)),
            },
            Role::Notice(revision) => {
                match game.notice.filter(|notice| notice.revision == revision) {
                    Some(notice) if post.shown == 0 => {
                        let (timers, link) = (&self.app.service.policy.timers, self.board_link());
                        Need::Ping(
                            game.position().turn(),
                            reminder(game, notice.kind, timers, link, language),
                        )
                    }
                    Some(_) => Need::Nothing,
                    None => Need::Delete,
                }
            }
            Role::Alert(alert, side) if !self.is_news(alert, side) => Need::Delete,
            // The ping links to the board, so it waits for one that is on its way into a thread.
            Role::Alert(..)
                if self.awaits_thread()
                    || game.is_live()
                        && self.post(Role::Board).is_some_and(|board| board.shown == 0) =>
            {
                Need::Nothing
            }
            Role::Alert(alert, side) if post.shown == 0 => {
                Need::Ping(side, news(game, alert, side, self.board_link(), language))
            }
            Role::Alert(..) => Need::Nothing,
            Role::Retired(_)
                if post.message.is_none() && post.token.is_none() && post.shown == 0 =>
            {
                Need::Retract(moved(game, language, self.board_link()))
            }
            Role::Retired(_) => Need::Delete,
            Role::Card(_) | Role::Podium => Need::Nothing,
        }
    }
}

/// An edit that got no answer may still land, on top of a newer one. Paint once more when it no longer can.
pub(super) fn repaint_after_doubt(app: &Arc<App>, id: GameId) {
    const DOUBT: Duration = Duration::from_secs(20);
    let app = Arc::clone(app);
    tokio::spawn(async move {
        tokio::time::sleep(DOUBT).await;
        let Ok(Some(mut painter)) = Painter::lock(&app, id).await else { return };
        // A board that is still failing has its own next attempt, and its own limit on them.
        let is_settled = |post: &&mut Post| post.role == Role::Board && post.failures == 0;
        if let Some(board) = painter.posts.iter_mut().find(is_settled) {
            board.shown = board.shown.min(1);
            painter.finish().await;
        }
    });
}
