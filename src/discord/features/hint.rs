//! `/morris hint`: a suggested move in a game against the computer.

use super::confirm::ConfirmButton;
use crate::coach::Hint;
use crate::discord::board::{advice, scene};
use crate::discord::content::{Button, Content};
use crate::discord::interaction::{Call, Context, GameKey, Handled, buttons, own_games};
use crate::game::Game;
use crate::i18n::say;
use crate::service::Wanted;

buttons! {
    pub(super) enum HintButton {
        Ask { game: GameKey } = "hint",
    }
}

#[poise::command(slash_command)]
pub(super) async fn hint(
    context: Context<'_>,
    #[autocomplete = "own_games"] game: Option<String>,
) -> Handled {
    let (call, button) = (context.data(), |game: &Game| HintButton::Ask { game: game.key() });
    suggest(call, &call.choose_game(game, Wanted::AgainstComputer, button).await?).await
}

pub(super) async fn press(call: &Call, HintButton::Ask { game }: HintButton) -> Handled {
    suggest(call, &call.visible_game(game).await?).await
}

async fn suggest(call: &Call, game: &Game) -> Handled {
    let Hint { mv, reason } =
        call.service().adviser(call.viewpoint).hint(game, call.caller()).await?;
    let language = call.language;
    let text = say!(language, "hint", game = game.id, mv, reason = language.reason(reason));
    let picture =
        advice(scene(game, language), Some(mv), None, &say!(language, "hint-alt", mv), language);
    let label = say!(language, "hint-button-play", mv);
    let play = Button::blue(ConfirmButton::Pick { turn: game.turn_key(), mv }, label);
    let page = Content::text(text).with_picture(picture.in_theme(game.theme));
    call.tell(&page.with_buttons([play])).await
}
