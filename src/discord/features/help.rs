//! `/morris rules` and `/morris help`.

use super::learn;
use super::play::{PlayButton, Side};
use crate::discord::board::Packed;
use crate::discord::content::{Button, Content, Picture, Style};
use crate::discord::interaction::{Call, Context, Handled, buttons};
use crate::i18n::{Language, say};
use crate::render::Figure;

buttons! {
    pub(super) enum RulesButton {
        /// The picture is that of the moves, or else that of the board.
        Page { shows_moves: bool } = [_, _, "rules", shows_moves],
    }
}

#[poise::command(slash_command)]
pub(super) async fn rules(context: Context<'_>) -> Handled {
    press(context.data(), RulesButton::Page { shows_moves: false }).await
}

pub(super) async fn press(call: &Call, RulesButton::Page { shows_moves }: RulesButton) -> Handled {
    let language = call.language;
    let (figure, alt_text, label) = match shows_moves {
        true => {
            (Figure::Moves, say!(language, "page-rules-alt"), say!(language, "button-rules-board"))
        }
        false => {
            (Figure::Mills, say!(language, "page-mills-alt"), say!(language, "button-rules-moves"))
        }
    };
    let [learn, play] = invitations(language);
    let other = Button::grey(RulesButton::Page { shows_moves: !shows_moves }, label);
    let page = Content::text(say!(language, "page-rules")).with_line(&say!(language, "page-mills"));
    let picture = Picture { figure, alt_text, substitute: String::new() };
    call.tell_in_place(&page.with_picture(picture).with_buttons(&[learn, play, other])).await
}

#[poise::command(slash_command)]
pub(super) async fn help(context: Context<'_>) -> Handled {
    let call = context.data();
    let mut page = Content::text(say!(call.language, "page-help"));
    if let Some(link) = &call.app.privacy_policy {
        page = page.with_line(&say!(call.language, "help-privacy-policy", link = link.as_str()));
    }
    call.tell(&page.with_buttons(&invitations(call.language))).await
}

fn invitations(language: Language) -> [Button; 2] {
    let levels = PlayButton::Choose { side: Side::White, private: false, start: Packed::default() };
    [learn::button(language), Button::new(levels, say!(language, "button-play"), Style::Blue)]
}
