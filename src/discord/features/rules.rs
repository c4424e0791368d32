//! `/morris rules`.

use super::newcomers::learn_button;
use super::play::{PlayButton, Side};
use crate::discord::board::{Packed, picture};
use crate::discord::content::{Button, Content, Picture};
use crate::discord::interaction::{Call, Context, Handled, buttons};
use crate::i18n::{Language, say};
use crate::morris::{Position, Variant};
use crate::render::{Figure, Scene};

buttons! {
    pub(super) enum RulesButton {
        /// The picture is that of the moves, or else that of the board.
        Page { shows_moves: bool } = "rules",
    }
}

#[poise::command(slash_command)]
pub(super) async fn rules(context: Context<'_>, variant: Option<Variant>) -> Handled {
    let call = context.data();
    match variant.and_then(|variant| variant_page(variant, call.language)) {
        Some(page) => call.tell(&page).await,
        None => press(call, RulesButton::Page { shows_moves: false }).await,
    }
}

/// What differs, with a board that shows it, and the variant's whole rules. Standard has no such page.
fn variant_page(variant: Variant, language: Language) -> Option<Content> {
    let (position, last) = match variant {
        Variant::Standard => return None,
        Variant::NoFlying => (".W./B.B/.../.B..W./..B/.W./... b 0 0 0", "a7-d7"),
        Variant::Lasker => (".../.../.W./.B..B./.../.W./... b 8 8 1", "d6-d5"),
        Variant::Twelve => ("W../W../W../....B./.../.../... b 9 10 0", "c5xd2"),
    };
    let scene = Scene::new(Position::parse(variant, position).ok()?, last.parse().ok());
    let page = Content::text(format!("**{}**", language.difference(variant)?))
        .with_line(&say!(language, "page-rules", variant = variant.key()))
        .with_lines((variant == Variant::Twelve).then(|| say!(language, "page-diagonals")));
    Some(page.with_picture(picture(scene, language)).with_buttons(invitations(variant, language)))
}

pub(super) async fn press(call: &Call, RulesButton::Page { shows_moves }: RulesButton) -> Handled {
    let language = call.language;
    let figure = if shows_moves { Figure::Moves } else { Figure::Mills };
    let alt_text = say!(language, if shows_moves { "page-rules-alt" } else { "page-mills-alt" });
    let label =
        say!(language, if shows_moves { "button-rules-board" } else { "button-rules-moves" });
    let [learn, play] = invitations(Variant::Standard, language);
    let other = Button::grey(RulesButton::Page { shows_moves: !shows_moves }, label);
    let page = Content::text(say!(language, "page-rules", variant = Variant::Standard.key()))
        .with_line(&say!(language, "page-mills"));
    let picture = Picture::new(figure, alt_text);
    call.tell_in_place(&page.with_picture(picture).with_buttons([learn, play, other])).await
}

pub(super) fn invitations(variant: Variant, language: Language) -> [Button; 2] {
    let start = Packed::at(Position::start(variant));
    let levels = PlayButton::Choose { side: Side::White, private: false, start };
    [learn_button(language), Button::blue(levels, say!(language, "button-play"))]
}
