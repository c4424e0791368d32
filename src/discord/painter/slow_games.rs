//! Games with long waits between moves: the board that a reminder brings by DM, and the new board that
//! tells a friend of their turn where the bot cannot post by itself.

use super::locked::Painter;
use crate::discord::board::{board, snapshot};
use crate::discord::interaction::{Call, Pressed};
use crate::morris::Draft;
use crate::service::now;
use crate::store::{Reminders, Role};

impl Painter<'_> {
    /// One that is no longer stored is known by its place: a DM with the bot, which is not the game's.
    pub(super) fn is_reminder(&self, call: &Call, pressed: Pressed) -> bool {
        self.reminder_in(pressed).is_some()
            || call.is_alone_with_bot() && call.viewpoint.place.channel != self.game.place.channel
    }

    fn reminder_in(&self, pressed: Pressed) -> Option<Role> {
        let post = self.posts.iter().find(|post| post.message == Some(pressed.message))?;
        matches!(post.role, Role::Notice(_)).then_some(post.role)
    }

    /// Once its move is made, the reminder stays to show that move, and follows the game no further.
    pub(super) async fn show_on_reminder(&mut self, call: &Call, pressed: Pressed, draft: Draft) {
        if self.game.awaits(call.user()) {
            let content = board(&self.game, self.look(call.language, draft));
            return drop(call.responder.update(&content).await);
        }
        let shown = call.responder.update(&snapshot(&self.game, call.language, now())).await;
        if let (Ok(()), Some(role)) = (shown, self.reminder_in(pressed)) {
            self.posts.forget(role);
        }
    }

    /// Whether the opponent would not hear of the move that `call` has made, and wants to.
    pub(super) async fn must_ping_opponent(&self, call: &Call) -> bool {
        let (game, keeper) = (&self.game, self.app.service.posts());
        let is_slow = game.is_live() && game.terms.is_slow();
        match game.player(game.position().turn()).user() {
            Some(opponent) if is_slow && self.lacks_bot(call) && self.is_at_home(call) => {
                opponent != call.user()
                    && keeper.reminders(game, opponent).await.is_ok_and(|it| it != Reminders::Off)
            }
            _ => false,
        }
    }

    /// An edit notifies nobody, so a new board takes the place of the old one.
    pub(super) async fn post_pinging_board(&mut self, call: &Call) {
        let is_board = |it: &Pressed| self.role_of(call, *it) == Some(Role::Board);
        if let Some(pressed) = call.pressed.filter(is_board) {
            // After hours, only this press's token can still delete the old board, or edit it.
            call.responder.defer().await;
            if call.responder.reaches_pressed().await {
                self.adopt_pressed(call, Role::Board, pressed, false);
            }
        }
        self.post_board(call, true).await;
    }
}
