//! The one call by which a handler shows a game, and the ways in which it can answer.

use std::time::Duration;

use tokio::time::timeout;

use super::deliver::Delivery;
use super::locked::Painter;
use crate::discord::board::snapshot;
use crate::discord::content::Content;
use crate::discord::interaction::{Call, Halt, Handled};
use crate::game::{Action, GameId, Refusal};
use crate::i18n::say;
use crate::morris::Draft;
use crate::service::now;
use crate::store::{Post, Role};

/// A private answer does not wait longer than this for a slow edit of the board.
const PATIENCE: Duration = Duration::from_millis(400);

/// How the interaction takes part in showing a game. The game's other messages follow in every case.
pub(crate) enum Placement {
    /// Not at all: the person has their answer.
    WhereItIs,
    /// The same, but a board that no route reaches is posted again.
    RepostIfLost,
    /// So, unless only a new board can tell the opponent of the move that was just made.
    AfterMove(Box<Placement>),
    /// On the board that was pressed.
    OnPressed,
    /// With a move half made on the board at `version`: on the pressed one, or on a private copy.
    Draft { version: u32, draft: Draft, on_copy: bool },
    /// A pressed board that lags catches up, and then the person is told this in private.
    BeforeTelling(Content),
    /// The pressed message gets fresh buttons, and then the person is told this in private.
    Renewed(Content),
    /// The pressed board drops its half-made move, and then the person is asked this in private.
    BeforeAsking(Content),
    /// At the bottom of the game's channel, or elsewhere as a private copy.
    AtBottom,
    /// The same, unless a moderator deleted the board.
    AtBottomUnlessDeleted,
    /// As a player's `/morris board` asks.
    Requested { share: bool },
    /// The open offer is posted. This tells its giver so, unless the offer itself is the answer.
    Offer(String),
    /// The offer made at this revision was answered, and its message becomes `outcome`.
    OfferAnswered { revision: u32, outcome: Content, changed_board: bool },
    /// The offer made at this revision was pressed after it had lapsed.
    OfferLapsed(u32),
}

impl Call {
    /// Locks the game, loads its latest state, answers, and brings its other messages up to date.
    pub(crate) async fn show(&self, id: GameId, placement: Placement) -> Handled {
        let lock = Painter::lock(&self.app, id);
        let mut painter = match &placement {
            Placement::BeforeTelling(content) => match timeout(PATIENCE, lock).await {
                Ok(Ok(Some(painter))) => painter,
                _ => return self.tell(content).await,
            },
            _ => lock.await?.ok_or(Refusal::NoSuchGame)?,
        };
        // An interaction tells afresh what the bot may do in its channel.
        let here = self.viewpoint.place.channel;
        for post in painter.posts.iter_mut().filter(|post| post.channel == here) {
            post.access = self.access;
        }
        let answered = painter.answer(self, placement).await;
        if let Err(error) = painter.finish().await {
            tracing::warn!(game = %id, %error, "cannot record what the board shows");
        }
        answered
    }

    /// Handles a press on a game's board. If it is refused, a board that lags still catches up.
    pub(crate) async fn on_board(
        &self,
        id: GameId,
        handling: impl Future<Output = Handled>,
    ) -> Handled {
        match handling.await {
            Err(Halt::Refused(refusal)) => {
                let reason = Content::text(self.language.refusal(refusal));
                self.show(id, Placement::BeforeTelling(reason)).await
            }
            outcome => outcome,
        }
    }
}

impl Painter<'_> {
    async fn answer(&mut self, call: &Call, placement: Placement) -> Handled {
        match placement {
            Placement::WhereItIs => {}
            Placement::AfterMove(_) if self.must_ping_opponent(call).await => {
                self.post_pinging_board(call).await
            }
            Placement::AfterMove(usual) => Box::pin(self.answer(call, *usual)).await?,
            Placement::RepostIfLost => self.ensure_board(call, false).await,
            Placement::OnPressed => self.show_on_pressed(call, Draft::Blank).await,
            // Checked under the lock, so that a half-made move cannot cover a newer board.
            Placement::Draft { version, draft, on_copy } => {
                self.game.require_turn(call.user(), version)?;
                match on_copy {
                    _ if !draft.is_possible(self.game.position()) => {
                        return Err(Refusal::Stale.into());
                    }
                    true => self.post_copy(call, draft).await,
                    false => self.show_on_pressed(call, draft).await,
                }
            }
            Placement::BeforeTelling(content) => {
                self.catch_up_pressed(call).await;
                call.tell(&content).await?;
            }
            Placement::Renewed(content) => {
                self.renew_pressed(call).await;
                call.tell(&content).await?;
            }
            Placement::BeforeAsking(content) => {
                self.show_on_pressed(call, Draft::Blank).await;
                call.tell(&content).await?;
            }
            Placement::AtBottom => self.post_board_or_copy(call).await,
            Placement::AtBottomUnlessDeleted => self.ensure_board(call, true).await,
            Placement::Requested { share } => self.show_requested(call, share).await?,
            Placement::Offer(sent) => self.announce_offer(call, sent).await?,
            Placement::OfferAnswered { revision, outcome, changed_board } => {
                self.close_offer(call, revision, &outcome).await;
                if changed_board {
                    self.ensure_board(call, false).await;
                }
            }
            Placement::OfferLapsed(revision) => self.close_forgotten_offer(call, revision).await,
        }
        Ok(())
    }

    /// Sees to it that the person has a current board, after a change that they made elsewhere. A
    /// board that a moderator deleted stays away, and they get a private copy.
    async fn ensure_board(&mut self, call: &Call, wants_new: bool) {
        // Only an attempt to edit the board tells whether it is still there.
        self.update_board().await;
        let follows = |role| {
            !wants_new && self.posts.get(role).is_some_and(|post| self.courier().has_route(post))
        };
        if self.game.private || self.posts.board().is_some_and(Post::was_deleted) {
            if !follows(Role::Copy(call.user())) {
                self.post_copy(call, Draft::Blank).await;
            }
        } else if !follows(Role::Board) {
            self.post_board_or_copy(call).await;
        }
    }

    async fn show_requested(&mut self, call: &Call, share: bool) -> Handled {
        let (game, here) = (&self.game, call.viewpoint.place);
        // Another server's admins must not decide a game that counts for this one.
        let counts = game.terms.rated || game.event.is_some();
        let may_come_here = !game.private
            && (!counts || game.place.guild == here.guild)
            && call.service().channel_elsewhere(call.viewpoint).await?.is_none();
        if may_come_here && !self.is_at_home(call) && self.is_channel_gone().await {
            self.game = call.act(self.game.id, Action::Relocate(here)).await?;
        }
        // A board that is still in play only moves, so it does not count as a post.
        if self.is_at_home(call)
            && !call.service().read().is_banned(here.guild, call.user()).await?
            && (self.game.outcome().is_none() || call.admit_post().await?)
        {
            self.post_board(call, false).await;
        } else if share {
            call.share(&self.game.locale, |language| snapshot(&self.game, language, now())).await?;
        } else {
            self.post_copy(call, Draft::Blank).await;
        }
        Ok(())
    }

    async fn announce_offer(&mut self, call: &Call, sent: String) -> Handled {
        let is_at_home = self.is_at_home(call);
        // A command in the game's channel is answered by the offer itself. A menu has to lose its buttons.
        if is_at_home && call.pressed.is_none() && self.post_offer(call).await {
            return Ok(());
        }
        let can_send = self.posts.board().is_some_and(|board| board.access.send);
        let text = match is_at_home || can_send || self.courier().spare_token().is_some() {
            true => sent,
            false => say!(call.language, "offer-unseen", game = self.game.id.to_string()),
        };
        call.say_in_place(text).await?;
        // Where the bot may send, the offer goes out with a nonce, which no crash or retry can double.
        if is_at_home && !call.access.send {
            self.post_offer(call).await;
        }
        Ok(())
    }

    /// Shows the outcome on the pressed message, and on the offer if a menu answered it. The game
    /// keeps no trace of most answers, so a later painting could only call the offer lapsed.
    async fn close_offer(&mut self, call: &Call, revision: u32, outcome: &Content) {
        let is_updated = call.responder.update(outcome).await.is_ok();
        let Some(mut post) = self.posts.get(Role::Offer(revision)).cloned() else { return };
        if is_updated && post.message == call.pressed.map(|pressed| pressed.message)
            || !post.is_unsent()
                && matches!(self.courier().deliver(&mut post, outcome).await, Delivery::Done)
        {
            self.posts.forget(post.role);
        }
    }
}
