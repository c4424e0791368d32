//! Starting a game against the computer, or a challenge.

use crate::discord::call::Call;
use crate::discord::content::Content;
use crate::discord::halt::{Halt, Handled};
use crate::game::{Player, Setup, Terms};
use crate::i18n::say;
use crate::morris::Color;
use crate::store::{Post, Role};

pub(in crate::discord) async fn start(
    call: &Call,
    guest: Player,
    color: Option<Color>,
    terms: Terms,
    private: bool,
) -> Handled {
    let host = Player::Person(call.person.clone());
    let setup = Setup {
        place: call.viewpoint.place,
        locale: call.place_locale().await,
        host,
        guest,
        color,
        series: None,
        terms,
        private,
    };
    begin(call, setup).await
}

/// Creates the game, and answers with its first message.
pub(super) async fn begin(call: &Call, mut setup: Setup) -> Handled {
    if call.is_forced_private && setup.guest.level().is_none() {
        return Err(Halt::Told(say!(call.language, "refused-unseen-challenge")));
    }
    if setup.terms.rated && !call.has_bot {
        return Err(Halt::Told(say!(call.language, "refused-rated-without-bot")));
    }
    setup.private |= call.is_forced_private;
    let is_for_channel = !setup.private;
    // With the token stored, a crash just after the answer still finds its message again.
    let board = Post {
        token: Some(call.responder.token()),
        locale: Some(call.locale.clone()),
        ..call.unsent_post(Role::Board)
    };
    let game = call.app.service.create(call.request(), setup, board).await?;

    let mut easel = call.easel(game.id).await?;
    easel.let_computer_reply().await;
    easel.post_board_or_copy(call).await;
    if game.private && is_for_channel {
        call.tell(&Content::text(call.kept_private())).await;
    }
    easel.finish().await;
    Ok(())
}
