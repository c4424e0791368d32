//! Keeping the board current when a game is changed from another message, whose token cannot edit it.

use super::Easel;
use super::deliver::Delivery;
use crate::discord::button::Draft;
use crate::discord::call::Call;
use crate::discord::content::Content;
use crate::store::{Post, Role};

impl Easel<'_> {
    /// Sees to it that the person has a current board, after a change that they made elsewhere. A
    /// board that a moderator deleted stays away, and they get a private copy.
    pub(in crate::discord) async fn ensure_board(&mut self, call: &Call, wants_new: bool) {
        // Only an attempt to edit the board tells whether it is still there.
        self.update_board().await;
        let follows = |role| !wants_new && self.post(role).is_some_and(|post| self.has_route(post));
        if self.game.private || self.post(Role::Board).is_some_and(Post::was_deleted) {
            if !follows(Role::Copy(call.user())) {
                self.post_copy(call, Draft::Blank).await;
            }
        } else if !follows(Role::Board) {
            self.post_board_or_copy(call).await;
        }
    }

    /// Answers with the live board in the game's channel, and with a private copy elsewhere.
    pub(in crate::discord) async fn post_board_or_copy(&mut self, call: &Call) {
        if self.is_at_home(call) {
            self.post_board(call).await;
        } else {
            self.post_copy(call, Draft::Blank).await;
        }
    }

    /// Clears a half-made move from the pressed board. Where the bot's token could not edit that
    /// board afterwards, the press's token is kept to do so.
    pub(in crate::discord) async fn reset_pressed(&mut self, call: &Call) {
        let Some(pressed) = call.pressed else { return };
        match self.role_of(call, pressed) {
            Some(role) if pressed.is_private || !call.access.see => {
                self.repaint_pressed(call, role, pressed, Draft::Blank).await;
            }
            _ => self.show_on_pressed(call, Draft::Blank).await,
        }
    }

    /// Shows the outcome on an offer that was answered from a menu.
    pub(in crate::discord) async fn settle_offer(&mut self, revision: u32, outcome: &Content) {
        let role = Role::Offer(revision);
        if let Some(mut post) = self.post(role).filter(|post| post.shown > 0).cloned()
            && matches!(self.deliver(&mut post, outcome).await, Delivery::Done)
        {
            self.forget(role);
        }
    }
}
