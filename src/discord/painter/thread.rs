//! A thread per game. Once the game is live, its first message becomes one line in the channel, a
//! thread is opened on that line, and the board is posted there. Each step follows from the stored posts.

use std::time::Duration;

use super::deliver::Delivery;
use super::locked::Painter;
use crate::discord::board::{caption, one_line};
use crate::discord::content::Content;
use crate::discord::interaction::Pressed;
use crate::discord::rest::RestError;
use crate::game::{Alert, ChannelId, Time};
use crate::morris::Color;
use crate::service::now;
use crate::store::{Access, Post, Role};

/// For a thread, when Discord limits how many are opened.
const LONGEST_WAIT: Duration = Duration::from_secs(60);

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

    /// When to try again, if a tournament's game waits for its turn. No other failure is tried again:
    /// the players are waiting, and the channel will do.
    pub(super) async fn open_thread(&mut self) -> Option<Time> {
        let posted = self.post(Role::Board).filter(|_| self.awaits_thread())?.clone();
        let (message, pending) = (posted.message?, self.post(Role::PendingThread)?.clone());
        let outdated = Post { shown: 0, failures: 0, ..posted.clone() };
        self.forget(Role::PendingThread);
        // Stored before the line gets its keys, or a restart would open the thread after all.
        if !posted.access.open_thread {
            self.record_ahead(outdated).await;
            return None;
        }
        let (name, patience) = (caption(&self.game, self.language()), self.courier().patience());
        let is_in_round = self.game.event.is_some();
        match self.app.rest.open_thread(posted.channel, message, &name, patience).await {
            Ok(thread) => {
                let access = Access { send: true, open_thread: false, ..posted.access };
                // A round's lines do without the link, which would cost an edit each.
                self.keep(Post { role: Role::Line, ..if is_in_round { posted } else { outdated } });
                // A mention is also what puts the thread in a player's sidebar.
                for side in Color::BOTH {
                    self.plan_ping(Role::Alert(Alert::Begun, side));
                }
                self.record_ahead(Post::unsent(Role::Board, thread, access)).await;
            }
            Err(RestError::Limited(wait)) if is_in_round && wait <= LONGEST_WAIT => {
                self.keep(pending);
                return Some(now() + wait);
            }
            Err(error) => {
                tracing::warn!(game = %self.game.id, %error, "no thread was opened");
                self.app.servers.learn(self.game.place.guild, &error).await;
                self.record_ahead(outdated).await;
                self.narrow_access();
            }
        }
        None
    }

    /// Names the thread after the players as they are now known.
    pub(super) async fn rename_thread(&self, line: &Post) -> Delivery {
        let Some(thread) = line.message.filter(|_| line.access.see) else {
            return Delivery::NoRoute;
        };
        let name = caption(&self.game, self.language());
        match self.app.rest.rename_thread(ChannelId(thread.0), &name).await {
            Ok(()) => Delivery::Done,
            Err(error) => self.courier().given_up_or_later(&error).await,
        }
    }

    /// When to paint again, given that this round asks for `retry_at`.
    pub(super) fn follow_up_thread(&mut self, retry_at: Option<Time>) -> Option<Time> {
        let Some(board) = self.post(Role::Board) else { return retry_at };
        if self.awaits_thread() && board.message.is_some() {
            return Some(now());
        }
        // In a tournament nobody can be left to ask for the board, as a deadline is running.
        let has_lost_thread =
            self.game.event.is_some() && self.game.is_live() && self.has_lost_its_channel();
        let is_stranded = has_lost_thread || self.is_unposted() && retry_at.is_none();
        match self.post(Role::Line).cloned() {
            // The thread takes no board, so the line turns into one.
            Some(line) if is_stranded && line.message.is_some() => {
                self.forget(Role::Line);
                // Pings that went with the thread are sent again.
                self.posts.retain(|post| {
                    !has_lost_thread || !matches!(post.role, Role::Notice(_) | Role::Alert(..))
                });
                self.keep(Post { role: Role::Board, shown: 0, ..line });
                Some(now())
            }
            _ => retry_at,
        }
    }
}
