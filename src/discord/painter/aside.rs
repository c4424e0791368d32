//! Keeping the board current when a game is changed from another message, whose token cannot edit it.

use super::Easel;
use super::deliver::Delivery;
use crate::discord::button::Draft;
use crate::discord::call::Call;
use crate::discord::content::Content;
use crate::store::Role;

impl Easel<'_> {
    /// Whether a change will show on the live board without a new message.
    pub(in crate::discord) fn reaches_board(&self) -> bool {
        self.post(Role::Board).is_some_and(|board| self.has_route(board))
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
