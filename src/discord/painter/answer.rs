//! Painting through an interaction that is waiting for its answer: the quickest route, and the only
//! one that needs no permission.

use super::deliver::Delivery;
use super::locked::Painter;
use super::refresh::repaint_after_doubt;
use crate::discord::board::{moved, offer_closed, open_offer};
use crate::discord::content::{Attachment, Content};
use crate::discord::interaction::{Call, Pressed, Sent};
use crate::discord::rest::Fault;
use crate::game::{MessageId, Status};
use crate::i18n::say;
use crate::morris::Draft;
use crate::service::now;
use crate::store::{Access, Post, Role};

impl Call {
    pub(crate) fn unsent_post(&self, role: Role) -> Post {
        let locale = matches!(role, Role::Copy(_)).then(|| self.locale.clone());
        let access = Access { attach: self.responder.may_attach(), ..self.access };
        Post { locale, ..Post::unsent(role, self.viewpoint.place.channel, access) }
    }
}

impl Painter<'_> {
    /// Whether an answer to `call` would appear to everyone in the game's channel.
    pub(super) fn is_at_home(&self, call: &Call) -> bool {
        call.viewpoint.place.channel == self.home() && !call.is_forced_private && !self.game.private
    }

    /// What a pressed keypad is to this game; `None` for a board that has since been posted anew.
    pub(super) fn role_of(&self, call: &Call, pressed: Pressed) -> Option<Role> {
        match self.post(Role::Board).and_then(|board| board.message) {
            Some(live) if live == pressed.message => Some(Role::Board),
            _ if pressed.is_private => Some(Role::Copy(call.user())),
            Some(live) if live > pressed.message => None,
            // The process died between posting this board and writing that it had.
            _ => Some(Role::Board),
        }
    }

    fn shows_latest(&self, role: Role, pressed: Pressed) -> bool {
        let post = self.post(role).filter(|post| post.message == Some(pressed.message));
        // The keypad's own word counts too: an edit that was given up may have landed after a newer one.
        post.is_some_and(|post| post.shown >= self.game.board_revision)
            && pressed.version.is_none_or(|version| version == self.game.version && self.game.is_live())
    }

    fn board_for(&self, call: &Call, role: Role, draft: Draft) -> Content {
        if role == Role::Board && self.awaits_thread() {
            return self.line();
        }
        let language = if role == Role::Board { self.language() } else { call.language };
        self.board(language, draft)
    }

    /// Answers a press by showing the game on the message that was pressed.
    pub(super) async fn show_on_pressed(&mut self, call: &Call, draft: Draft) {
        let Some(pressed) = call.pressed else { return };
        if self.is_line(pressed) {
            return drop(call.responder.update(&self.line()).await);
        }
        let Some(role) = self.role_of(call, pressed) else {
            return self.delete_pressed(call, pressed).await;
        };
        if self.shows_latest(role, pressed) && self.game.is_live() {
            let redrawn = &self.app.painting.redrawn;
            let looks_the_same =
                !matches!(draft, Draft::Capturing(_)) && !redrawn.contains(&self.game.id);
            if let Some(file) = call.pressed_board.clone().filter(|_| looks_the_same) {
                // Only buttons and text change, and nothing needs storing.
                let content = Content {
                    attachment: Attachment::Kept(file),
                    ..self.board_for(call, role, draft)
                };
                let kept = call.responder.update(&content).await;
                if !kept.is_err_and(|error| error.fault() == Fault::Rejected) {
                    return;
                }
            }
            redrawn.insert(self.game.id);
        }
        self.repaint_pressed(call, role, pressed, draft).await;
    }

    async fn delete_pressed(&mut self, call: &Call, pressed: Pressed) {
        if self.app.painting.deleted.contains(&pressed.message) {
            return call.responder.defer().await;
        }
        match call.responder.delete_pressed().await.map_err(|error| error.fault()) {
            Ok(()) | Err(Fault::MessageGone) => {
                self.app.painting.deleted.insert(pressed.message);
                self.forget(Role::Retired(pressed.message));
            }
            Err(_) => {
                let moved = moved(&self.game, self.language(), self.board_link());
                drop(call.responder.update(&moved).await);
            }
        }
    }

    pub(super) async fn repaint_pressed(
        &mut self,
        call: &Call,
        role: Role,
        pressed: Pressed,
        draft: Draft,
    ) {
        let outcome = call.responder.update(&self.board_for(call, role, draft)).await;
        if outcome.as_ref().is_err_and(|error| error.fault() == Fault::Unknown) {
            repaint_after_doubt(self.app, self.game.id);
        }
        // After a deferral the token is good even if the edit failed, and may be the only route left.
        if !call.responder.reaches_pressed().await {
            return;
        }
        if role == Role::Board
            && self.post(role).is_some_and(|board| board.message != Some(pressed.message))
        {
            // This is the message that a crash kept from being recorded, so it must not be retired.
            self.posts
                .retain(|post| !matches!(post.role, Role::Retired(_)) || post.message.is_some());
        }
        self.adopt(
            call,
            role,
            Sent { message: Some(pressed.message), token: call.responder.token() },
        );
        if let Some(post) = self.posts.iter_mut().find(|post| post.role == role && outcome.is_err())
        {
            post.shown = 1;
        }
    }

    /// Draws the pressed message afresh, whatever it is believed to show.
    pub(super) async fn renew_pressed(&mut self, call: &Call) {
        let Some(pressed) = call.pressed else { return };
        let post = self.posts.iter().find(|post| post.message == Some(pressed.message));
        match (post.map(|post| post.role), self.game.offer) {
            (Some(role @ (Role::Board | Role::Copy(_))), _) => {
                self.repaint_pressed(call, role, pressed, Draft::Blank).await;
            }
            (Some(Role::Offer(revision)), Some(offer)) if offer.revision == revision => {
                drop(call.responder.update(&open_offer(&self.game, self.language(), offer)).await);
            }
            _ => {}
        }
    }

    /// A press that changes nothing is still a way to reach a board that has fallen behind.
    pub(super) async fn catch_up_pressed(&mut self, call: &Call) {
        let Some(pressed) = call.pressed else { return };
        if self.role_of(call, pressed).is_none_or(|role| !self.shows_latest(role, pressed)) {
            self.show_on_pressed(call, Draft::Blank).await;
        }
    }

    /// Answers with a new live board, at the bottom of the channel.
    pub(super) async fn post_board(&mut self, call: &Call) {
        // A board that is on its way may be in chat already, and cannot retire until its id is known.
        if self.has_board_on_its_way(call) {
            self.update_board().await;
            if self.has_board_on_its_way(call) {
                return self.post_copy(call, Draft::Blank).await;
            }
        }
        let mut content = self.board_for(call, Role::Board, Draft::Blank);
        // A challenge pings when it first appears, and never again.
        if self.post(Role::Board).is_none_or(|board| board.shown > 0) {
            content = content.silenced();
        }
        let lacks_bot = !call.has_bot || self.app.servers.lacks_bot(self.game.place.guild);
        if lacks_bot && self.game.status == Status::Challenge {
            content.text += &format!("\n{}", say!(self.language(), "note-no-reminders"));
        }
        let spare = Role::Retired(MessageId(call.id.0));
        // Ids tell the time. A board that is newer than the command and from before a restart may be
        // the answer to the command's first delivery.
        let is_anothers =
            |live: MessageId| live.0 < call.id.0 || self.app.painting.posted.contains(&live);
        // Should this board reach chat unrecorded, it is deleted and the former one stays live.
        if self
            .post(Role::Board)
            .is_some_and(|board| board.shown > 0 && board.message.is_none_or(is_anothers))
        {
            // A follow-up has no nonce, so nothing could find it after a crash.
            if call.access.send
                && call.responder.reaches_pressed().await
                && self.send_board(call.unsent_post(spare), &content).await
            {
                return;
            }
            let token = Some(call.responder.token());
            self.record_ahead(Post { token, shown: 1, ..call.unsent_post(spare) }).await;
        }
        match call.responder.public(&content).await {
            Ok(sent) => {
                sent.message.into_iter().for_each(|id| self.app.painting.posted.insert(id));
                let was_spare = self.post(spare).is_some();
                self.forget(spare);
                self.adopt(call, Role::Board, sent);
                if was_spare {
                    self.record_new_board().await;
                }
            }
            Err(error) if error.fault() == Fault::Unknown => {
                if self.is_unposted() {
                    self.assume_followed_up(call, Role::Board).await;
                }
            }
            Err(_) => {
                self.forget(spare);
                self.drop_unused_token(call);
            }
        }
    }

    /// Whether the first board is still to be delivered, and not as the answer to `call`.
    fn has_board_on_its_way(&self, call: &Call) -> bool {
        let own = call.responder.token().secret;
        self.is_unposted()
            && self.post(Role::Board).is_some_and(|board| {
                self.courier().has_route(board)
                    && board.token.as_ref().is_none_or(|token| token.secret != own)
            })
    }

    /// Posts a new live board with the bot token. False if Discord does not let the bot do that.
    async fn send_board(&mut self, mut spare: Post, content: &Content) -> bool {
        self.record_ahead(spare.clone()).await;
        match self.courier().deliver(&mut spare, content).await {
            Delivery::Done => {
                self.forget(spare.role);
                self.replace(Post { role: Role::Board, shown: self.game.revision, ..spare });
                self.record_new_board().await;
            }
            // The former board stays live, and this one is retracted in case it arrived.
            Delivery::Limited(_) | Delivery::Failed => {}
            Delivery::NoRoute => return false,
        }
        true
    }

    /// An answer that Discord refused leaves its token with no message to reach.
    fn drop_unused_token(&mut self, call: &Call) {
        let token = Some(call.responder.token());
        for post in self.posts.iter_mut().filter(|post| post.shown == 0 && post.token == token) {
            post.token = None;
        }
    }

    /// Answers with a private board that can be played on, and that follows the game while its token lasts.
    pub(super) async fn post_copy(&mut self, call: &Call, draft: Draft) {
        let role = Role::Copy(call.user());
        match call.responder.private(&self.board_for(call, role, draft).silenced()).await {
            Ok(sent) => self.adopt(call, role, sent),
            Err(error) if error.fault() == Fault::Unknown => {}
            Err(_) => self.drop_unused_token(call),
        }
    }

    /// Answers with the open offer, as a message of its own. False if it is in chat already.
    pub(super) async fn post_offer(&mut self, call: &Call) -> bool {
        let Some(offer) = self.game.offer else { return false };
        let role = Role::Offer(offer.revision);
        if self.post(role).is_some() {
            return false;
        }
        if call.pressed.is_none() {
            let token = Some(call.responder.token());
            self.record_ahead(Post { token, ..call.unsent_post(role) }).await;
        }
        match call.responder.public(&open_offer(&self.game, self.language(), offer)).await {
            Ok(sent) => self.adopt(call, role, sent),
            Err(error) if error.fault() == Fault::Unknown => {
                self.assume_followed_up(call, role).await;
            }
            Err(_) => self.drop_unused_token(call),
        }
        true
    }

    /// A follow-up that may have arrived cannot be found again, and sending it anew could double it.
    async fn assume_followed_up(&mut self, call: &Call, role: Role) {
        if call.responder.sends_follow_ups().await {
            self.keep(Post { shown: self.game.revision, ..call.unsent_post(role) });
        }
    }

    /// An offer that lapsed while no route reached it still has its buttons. A press on them is a route.
    pub(super) async fn close_forgotten_offer(&mut self, call: &Call, revision: u32) {
        let is_unreachable = |board: &Post| board.fresh_token(now()).is_none() && !board.access.see;
        if self.post(Role::Offer(revision)).is_none()
            && self.post(Role::Board).is_some_and(is_unreachable)
        {
            drop(call.responder.update(&offer_closed(&self.game, self.language())).await);
        }
    }

    /// Answers with the live board in the game's channel, and with a private copy elsewhere.
    pub(super) async fn post_board_or_copy(&mut self, call: &Call) {
        if self.is_at_home(call) {
            self.post_board(call).await;
        } else {
            self.post_copy(call, Draft::Blank).await;
        }
    }

    /// Clears a half-made move from the pressed board. Where the bot's token could not edit that
    /// board afterwards, the press's token is kept to do so.
    pub(super) async fn reset_pressed(&mut self, call: &Call) {
        let Some(pressed) = call.pressed else { return };
        match self.role_of(call, pressed) {
            Some(role) if pressed.is_private || !call.access.see => {
                self.repaint_pressed(call, role, pressed, Draft::Blank).await;
            }
            _ => self.show_on_pressed(call, Draft::Blank).await,
        }
    }

    fn adopt(&mut self, call: &Call, role: Role, Sent { message, token }: Sent) {
        let (token, shown) = (Some(token), self.game.revision);
        self.replace(Post { message, token, shown, ..call.unsent_post(role) });
    }

    /// Makes a message the one that fills its role. There is one live board, so a former one retires.
    fn replace(&mut self, post: Post) {
        if post.role == Role::Board
            && let Some(former) = self.post(post.role).cloned()
            && let Some(id) = former.message.filter(|&id| Some(id) != post.message)
        {
            self.keep(Post { role: Role::Retired(id), failures: 0, ..former });
        }
        self.keep(post);
    }
}
