//! The one path for a button whose id does not parse or no longer fits, as after an upgrade or a
//! restore: a private word, and fresh buttons if its message is a known one.

use crate::discord::content::Content;
use crate::discord::interaction::{Call, Halt, Handled};
use crate::discord::painter::Placement;
use crate::i18n::say;
use crate::store::Topic;

pub(super) async fn press(call: &Call) -> Handled {
    let message = call.pressed.ok_or(Halt::Outdated)?.message;
    let word = Content::text(say!(call.language, "outdated-renewed"));
    match call.service().read().topic_of(message).await?.ok_or(Halt::Outdated)? {
        Topic::Game(id) => call.show(id, Placement::Renewed(word)).await,
        Topic::Tournament(id) => {
            call.service().check_card(id).await?;
            call.tell(&word).await
        }
    }
}
