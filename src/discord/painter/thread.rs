//! A thread per game. Once the game is live, its first message becomes one line in the channel, a
//! thread is opened on that line, and the board is posted there. Each step follows from the stored posts.

use super::deliver::Delivery;
use super::locked::Painter;
use crate::discord::board::{caption, one_line};
use crate::discord::content::Content;
use crate::discord::interaction::Pressed;
use crate::game::{Alert, ChannelId, Time};
use crate::morris::Color;
use crate::service::now;
use crate::store::{Access, Post, Role};

impl Painter<'_> {
    /// Where the live board belongs: where it is, for as long as that channel or thread exists.
    pub(super) fn home(&self) -> ChannelId {
        let board = self.post(Role::Board).filter(|board| !board.access.channel_gone);
        board.map_or(self.game.place.channel, |board| board.channel)
    }

    /// Until the thread is open, the board's message shows the line.
    pub(super) fn awaits_thread(&self) -> bool {
        self.game.is_live() && self.post(Role::PendingThread).is_some()
    }

    pub(super) fn is_line(&self, pressed: Pressed) -> bool {
        self.post(Role::Line).is_some_and(|line| line.message == Some(pressed.message))
    }

    pub(super) fn line(&self) -> Content {
        // A thread has the id of the message that it was opened on.
        let thread = self.post(Role::Line).and_then(|line| line.message).map(|id| ChannelId(id.0));
        one_line(&self.game, self.language(), thread.filter(|&thread| thread == self.home()))
    }

    /// A failure is not tried again later: the players are waiting, and the channel will do.
    pub(super) async fn open_thread(&mut self) {
        let Some(first) = self.post(Role::Board).filter(|_| self.awaits_thread()) else { return };
        let Some(message) = first.message else { return };
        let first = Post { shown: 0, failures: 0, ..first.clone() };
        self.forget(Role::PendingThread);
        if !first.access.open_thread {
            return self.keep(first);
        }
        let name = caption(&self.game, self.language());
        match self.app.rest.open_thread(first.channel, message, &name).await {
            Ok(thread) => {
                let access = Access { send: true, open_thread: false, ..first.access };
                self.keep(Post { role: Role::Line, ..first });
                // A mention is also what puts the thread in a player's sidebar.
                for side in Color::BOTH {
                    self.plan_ping(Role::Alert(Alert::Begun, side));
                }
                self.record_ahead(Post::unsent(Role::Board, thread, access)).await;
            }
            Err(error) => {
                tracing::warn!(game = %self.game.id, %error, "no thread was opened");
                self.app.servers.learn(self.game.place.guild, &error).await;
                self.keep(first);
                self.narrow_access();
            }
        }
    }

    /// Names the thread after the players as they are now known.
    pub(super) async fn rename_thread(&self, line: &Post) -> Delivery {
        let Some(thread) = line.message.filter(|_| line.access.see) else {
            return Delivery::NoRoute;
        };
        let name = caption(&self.game, self.language());
        match self.app.rest.rename_thread(ChannelId(thread.0), &name).await {
            Ok(()) => Delivery::Done,
            Err(error) => self.given_up_or_later(&error).await,
        }
    }

    /// When to paint again, given that this round asks for `retry_at`.
    pub(super) fn follow_up_thread(&mut self, retry_at: Option<Time>) -> Option<Time> {
        let Some(board) = self.post(Role::Board) else { return retry_at };
        if self.awaits_thread() && board.message.is_some() {
            return Some(now());
        }
        let is_stranded = board.shown == 0 && board.message.is_none() && retry_at.is_none();
        match self.post(Role::Line).cloned() {
            // The thread takes no board, so the line turns into one.
            Some(line) if is_stranded && line.message.is_some() => {
                self.forget(Role::Line);
                self.keep(Post { role: Role::Board, shown: 0, ..line });
                Some(now())
            }
            _ => retry_at,
        }
    }
}
