//! Painting through an interaction that is waiting for its answer: the quickest route, and the only
//! one that needs no permission.

use super::deliver::Delivery;
use super::locked::Painter;
use super::subject::{awaits_thread, board_link, home, line};
use crate::discord::board::{Look, board, moved, offer_closed, open_offer};
use crate::discord::content::Content;
use crate::discord::interaction::{Call, Pressed, Sent};
use crate::discord::rest::Fault;
use crate::game::{MessageId, Status};
use crate::i18n::{Language, say};
use crate::morris::Draft;
use crate::service::now;
use crate::store::{Access, Post, PostState, Role};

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
        call.viewpoint.place.channel == home(&self.game, &self.posts)
            && !call.is_forced_private
            && !self.game.private
    }

    /// Whether the bot cannot post by itself where `call` was made.
    pub(super) fn lacks_bot(&self, call: &Call) -> bool {
        !call.has_bot || self.app.servers.lacks_bot(self.game.place.guild)
    }

    /// What a pressed keypad is to this game; `None` for a reminder, or a board that has since been posted anew.
    pub(super) fn role_of(&self, call: &Call, pressed: Pressed) -> Option<Role> {
        match self.posts.board().and_then(|board| board.message) {
            Some(live) if live == pressed.message => Some(Role::Board),
            _ if pressed.is_private => Some(Role::Copy(call.user())),
            _ if self.is_reminder(call, pressed) => None,
            Some(live) if live > pressed.message => None,
            // The process died between posting this board and writing that it had.
            _ => Some(Role::Board),
        }
    }

    fn shows_latest(&self, role: Role, pressed: Pressed) -> bool {
        let post = self.posts.get(role).filter(|post| post.message == Some(pressed.message));
        // The keypad's own word counts too: an edit that was given up may have landed after a newer one.
        let is_current = |version: u32| version == self.game.version && self.game.is_live();
        post.is_some_and(|post| !post.lags_behind(self.game.board_revision))
            && pressed.version.is_none_or(is_current)
    }

    fn board_for(&self, call: &Call, role: Role, draft: Draft) -> Content {
        if role == Role::Board && awaits_thread(&self.game, &self.posts) {
            return line(&self.game, &self.posts);
        }
        let language = if role == Role::Board { self.language() } else { call.language };
        board(&self.game, self.look(language, draft))
    }

    pub(super) fn look(&self, language: Language, draft: Draft) -> Look {
        Look { language, draft, layout: self.layout, now: now(), pings_mover: false }
    }

    /// Answers a press by showing the game on the message that was pressed.
    pub(super) async fn show_on_pressed(&mut self, call: &Call, draft: Draft) {
        let Some(pressed) = call.pressed else { return };
        if self.posts.get(Role::Line).is_some_and(|line| line.message == Some(pressed.message)) {
            return drop(call.responder.update(&line(&self.game, &self.posts)).await);
        }
        match self.role_of(call, pressed) {
            Some(role) => self.repaint_pressed(call, role, pressed, draft).await,
            None if self.is_reminder(call, pressed) => {
                self.show_on_reminder(call, pressed, draft).await
            }
            None => self.delete_pressed(call, pressed).await,
        }
    }

    async fn delete_pressed(&mut self, call: &Call, pressed: Pressed) {
        if self.app.painting.deleted.contains(&pressed.message) {
            return call.responder.defer().await;
        }
        match call.responder.delete_pressed().await.map_err(|error| error.fault()) {
            Ok(()) | Err(Fault::MessageGone) => {
                self.app.painting.deleted.insert(pressed.message);
                self.posts.forget(Role::Retired(pressed.message));
            }
            Err(_) => {
                let moved = moved(&self.game, self.language(), board_link(&self.game, &self.posts));
                drop(call.responder.update(&moved).await);
            }
        }
    }

    async fn repaint_pressed(&mut self, call: &Call, role: Role, pressed: Pressed, draft: Draft) {
        let outcome = call.responder.update(&self.board_for(call, role, draft)).await;
        if outcome.as_ref().is_err_and(|error| error.fault() == Fault::Unknown) {
            self.app.painting.note_unanswered(self.game.id);
        }
        // After a deferral the token is good even if the edit failed, and may be the only route left.
        if !call.responder.reaches_pressed().await {
            return;
        }
        if role == Role::Board
            && self.posts.get(role).is_some_and(|board| board.message != Some(pressed.message))
        {
            // This is the message that a crash kept from being recorded, so it must not be deleted.
            self.posts.retain(|post| !matches!(post.role, Role::NextBoard { .. }));
        }
        self.adopt_pressed(call, role, pressed, outcome.is_ok());
    }

    /// The pressed message fills `role` from now on, and this press's token reaches it.
    pub(super) fn adopt_pressed(&mut self, call: &Call, role: Role, on: Pressed, is_current: bool) {
        let shown = call.unsent_post(role).showing(self.game.revision);
        let state = if is_current { shown.state } else { PostState::InDoubt };
        let (message, token) = (Some(on.message), Some(call.responder.token()));
        self.replace(Post { message, token, state, ..shown });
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
    pub(super) async fn post_board(&mut self, call: &Call, pings_mover: bool) {
        // A board that is on its way may be in chat already, and cannot retire until its id is known.
        if self.has_board_on_its_way(call) {
            self.update_board().await;
            if self.has_board_on_its_way(call) {
                return self.post_copy(call, Draft::Blank).await;
            }
        }
        let look = self.look(self.language(), Draft::Blank);
        let is_first = self.posts.board().is_some_and(Post::is_unsent);
        let mut content = match pings_mover {
            true => board(&self.game, Look { pings_mover, ..look }),
            // A challenge pings when it first appears, and never again.
            false if is_first => self.board_for(call, Role::Board, Draft::Blank),
            false => self.board_for(call, Role::Board, Draft::Blank).silenced(),
        };
        // In a slow game each move will ping instead.
        let needs_note = self.game.status == Status::Challenge && !self.game.terms.is_slow();
        if needs_note && self.lacks_bot(call) {
            content = content.with_line(&say!(look.language, "note-no-reminders"));
        }
        let token = Some(call.responder.token());
        // A command that Discord delivers again after a crash finds the post that it left.
        let is_left = |it: &&Post| matches!(it.role, Role::NextBoard { .. }) && it.token == token;
        let left = self.posts.iter().find(is_left);
        let next = left.map_or(Role::NextBoard { nonce: rand::random() }, |post| post.role);
        // Discord's ids rise with time. A board with a higher id than the command, posted before a
        // restart, may be the answer to the command's first delivery.
        let is_anothers =
            |live: MessageId| live.0 < call.id.0 || self.app.painting.posted.contains(&live);
        // Should this board reach chat unrecorded, it is deleted and the former one stays live. A token
        // that reaches the former one would delete that instead.
        if self.posts.board().is_some_and(|board| {
            !board.is_unsent()
                && board.message.is_none_or(is_anothers)
                && (call.pressed.is_none() || board.token != token)
        }) {
            // A follow-up has no nonce, so nothing could find it after a crash.
            if call.access.send
                && call.responder.reaches_pressed().await
                && self.send_board(call.unsent_post(next), &content).await
            {
                return;
            }
            self.record_ahead(Post { token, state: PostState::InDoubt, ..call.unsent_post(next) })
                .await;
        }
        match call.responder.public(&content).await {
            Ok(sent) => {
                sent.message.into_iter().for_each(|id| self.app.painting.posted.insert(id));
                let replaces_another = self.posts.get(next).is_some();
                self.posts.forget(next);
                self.adopt(call, Role::Board, sent);
                if replaces_another {
                    self.record_new_board().await;
                }
            }
            Err(error) if error.fault() == Fault::Unknown => {
                if self.posts.is_unposted() {
                    self.assume_followed_up(call, Role::Board).await;
                }
            }
            Err(_) => {
                self.posts.forget(next);
                self.drop_unused_token(call);
            }
        }
    }

    /// Whether the first board is still to be delivered, and not as the answer to `call`.
    fn has_board_on_its_way(&self, call: &Call) -> bool {
        let own = call.responder.token().secret;
        self.posts.is_unposted()
            && self.posts.board().is_some_and(|board| {
                self.courier().has_route(board)
                    && board.token.as_ref().is_none_or(|token| token.secret != own)
            })
    }

    /// Posts a new live board with the bot token. False if Discord does not let the bot do that.
    async fn send_board(&mut self, mut next: Post, content: &Content) -> bool {
        self.record_ahead(next.clone()).await;
        match self.courier().deliver(&mut next, content).await {
            Delivery::Done => {
                self.posts.forget(next.role);
                self.replace(Post { role: Role::Board, ..next.showing(self.game.revision) });
                self.record_new_board().await;
            }
            // The former board stays live, and this one is retracted in case it arrived.
            Delivery::Limited(_) | Delivery::Failed => {}
            Delivery::NoRoute => return false,
        }
        true
    }

    /// Puts a new board on disk before the former one is deleted, or a crash would delete both.
    async fn record_new_board(&self) {
        self.app.service.posts().record_ahead(&self.game, &self.posts).await;
    }

    /// An answer that Discord refused leaves its token with no message to reach.
    fn drop_unused_token(&mut self, call: &Call) {
        let token = Some(call.responder.token());
        for post in self.posts.iter_mut().filter(|post| post.is_unsent() && post.token == token) {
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
        if self.posts.get(role).is_some() {
            return false;
        }
        if call.pressed.is_none() {
            let token = Some(call.responder.token());
            self.record_ahead(Post { token, ..call.unsent_post(role) }).await;
        }
        match call.responder.public(&open_offer(&self.game, self.language(), offer)).await {
            Ok(sent) => self.adopt(call, role, sent),
            Err(error) if error.fault() == Fault::Unknown => {
                self.assume_followed_up(call, role).await
            }
            Err(_) => self.drop_unused_token(call),
        }
        true
    }

    /// A follow-up that may have arrived cannot be found again, and sending it anew could double it.
    async fn assume_followed_up(&mut self, call: &Call, role: Role) {
        if call.responder.sends_follow_ups().await {
            self.posts.keep(call.unsent_post(role).showing(self.game.revision));
        }
    }

    /// An offer that lapsed while it could not be edited still has its buttons. The answer to a
    /// press on one can remove them.
    pub(super) async fn close_forgotten_offer(&mut self, call: &Call, revision: u32) {
        let is_unreachable = |board: &Post| board.fresh_token(now()).is_none() && !board.access.see;
        if self.posts.get(Role::Offer(revision)).is_none()
            && self.posts.board().is_some_and(is_unreachable)
        {
            drop(call.responder.update(&offer_closed(&self.game, self.language())).await);
        }
    }

    /// Answers with the live board in the game's channel, and with a private copy elsewhere.
    pub(super) async fn post_board_or_copy(&mut self, call: &Call) {
        if self.is_at_home(call) {
            self.post_board(call, false).await;
        } else {
            self.post_copy(call, Draft::Blank).await;
        }
    }

    fn adopt(&mut self, call: &Call, role: Role, Sent { message, token }: Sent) {
        let shown = call.unsent_post(role).showing(self.game.revision);
        self.replace(Post { message, token: Some(token), ..shown });
    }

    /// Makes a message the one that fills its role. There is one live board, so a former one retires.
    fn replace(&mut self, post: Post) {
        if post.role == Role::Board
            && let Some(former) = self.posts.get(post.role).cloned()
            && let Some(id) = former.message.filter(|&id| Some(id) != post.message)
        {
            self.posts.keep(Post { role: Role::Retired(id), failures: 0, ..former });
        }
        self.posts.keep(post);
    }
}
