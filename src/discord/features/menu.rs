//! The private menu behind `⋯`, which gathers what other features offer in a game.

use super::confirm::move_lists;
use super::hint::HintButton;
use super::offers::OfferButton;
use super::replay::ReplayButton;
use crate::discord::board::{AnswerButton, MenuButton, alt_text, scene};
use crate::discord::content::{Button, Content};
use crate::discord::interaction::{Call, Halt, Handled};
use crate::discord::painter::Placement;
use crate::game::{Game, OfferKind, Refusal};
use crate::i18n::{Language, say};
use crate::morris::Color;
use crate::store::Layout;

/// Numbered moves, of at most 23 characters each.
const MOVES_PER_PAGE: usize = 40;

pub(super) async fn open(call: &Call, game: &Game) -> Handled {
    let language = call.language;
    if game.is_live() && game.side_of(call.user()).is_none() {
        let replay =
            Button::grey(ReplayButton::Open { game: game.key() }, say!(language, "button-replay"));
        let refusal = Content::text(language.refusal(Refusal::NotAPlayer));
        return call.tell(&refusal.with_buttons([replay])).await;
    }
    call.show(game.id, Placement::BeforeTelling(page(call, game, 0).await?)).await
}

pub(super) async fn press(call: &Call, button: MenuButton) -> Handled {
    match button {
        MenuButton::Page { game, page: number } => {
            call.tell_in_place(&page(call, &call.game(game).await?, number).await?).await
        }
        MenuButton::Layout { game, layout } => {
            let game = call.game(game).await?;
            let set = call.service().set_preferences(call.user(), move |it| it.layout = layout);
            set.await.map_err(Halt::NotSaved)?;
            call.tell_in_place(&page(call, &game, 0).await?).await?;
            call.show(game.id, Placement::RepostIfLost).await
        }
    }
}

async fn page(call: &Call, game: &Game, number: u8) -> Handled<Content> {
    let layout = call.preferences().await?.layout;
    Ok(menu(game, game.playing_side(call.user())?, number, layout, call.language))
}

/// `page` counts back from the latest moves.
fn menu(game: &Game, side: Color, page: u8, layout: Layout, language: Language) -> Content {
    let numbered = game.line.numbered();
    let mut pages = numbered.rchunks(MOVES_PER_PAGE).skip(page.into());
    let lines = [
        say!(language, "menu", game = game.id, side),
        alt_text(&scene(game, language), language),
        match pages.next() {
            Some(moves) => say!(language, "menu-moves", moves = moves.join("  ")),
            None => say!(language, "menu-no-moves"),
        },
    ];
    let mut buttons = actions(game, side, language);
    let (layout, label) = match layout {
        Layout::Keypad => (Layout::Compact, say!(language, "button-layout-compact")),
        Layout::Compact => (Layout::Keypad, say!(language, "button-layout-keypad")),
    };
    buttons.push(Button::grey(MenuButton::Layout { game: game.key(), layout }, label));
    let turn_to = |page, label| Button::grey(MenuButton::Page { game: game.key(), page }, label);
    let earlier = pages.next().and(page.checked_add(1));
    buttons.extend(earlier.map(|page| turn_to(page, say!(language, "button-earlier-moves"))));
    let later = page.checked_sub(1);
    buttons.extend(later.map(|page| turn_to(page, say!(language, "button-later-moves"))));
    let selects =
        if game.awaited() == Some(side) { move_lists(game, language) } else { Vec::new() };
    Content::text(lines.join("\n")).with_selects(selects).with_buttons(buttons)
}

fn actions(of: &Game, side: Color, language: Language) -> Vec<Button> {
    let (game, mut buttons) = (of.key(), Vec::new());
    if of.computer().is_some() && of.awaited() == Some(side) {
        buttons.push(Button::grey(HintButton::Ask { game }, say!(language, "button-hint")));
    }
    if let Some(open) = of.offer.filter(|offer| offer.by != side) {
        let is_draw = open.kind == OfferKind::Draw;
        let accept =
            say!(language, if is_draw { "button-accept-draw" } else { "button-accept-undo" });
        let decline =
            say!(language, if is_draw { "button-decline-draw" } else { "button-decline-undo" });
        let answer = |accepted| AnswerButton::Answer { offer: of.offer_key(open), accepted };
        buttons.extend([Button::green(answer(true), accept), Button::grey(answer(false), decline)]);
    } else {
        if of.kept_by_undo(side).is_ok() {
            let undo = OfferButton::Undo { turn: of.turn_key() };
            buttons.push(Button::grey(undo, say!(language, "button-undo")));
        }
        buttons.push(Button::grey(OfferButton::Draw { game }, say!(language, "button-offer-draw")));
    }
    buttons.push(Button::red(OfferButton::Resign { game }, say!(language, "button-resign")));
    buttons
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use proptest::prelude::*;

    use super::super::confirm::{ConfirmButton, capture_list};
    use super::*;
    use crate::discord::content::LONGEST_TEXT;
    use crate::game::testing::{game_after, with_moves};
    use crate::morris::Move;
    use crate::morris::testing::{any_game, seeded};

    #[test]
    fn the_menu_pages_through_a_long_game_within_discords_limits() {
        let mut game = game_after("d6");
        game.line = game.line.listing(vec!["d6-d5xb4".parse().unwrap(); 240]);
        let page = |number| menu(&game, Color::White, number, Layout::Keypad, Language::ENGLISH);
        let turns_to = |from, to| {
            let id = MenuButton::Page { game: game.key(), page: to }.to_string();
            page(from).rows.concat().iter().any(|button| button.id == id)
        };

        assert!(page(0).text.contains(" 120. ") && page(2).text.contains(" 1. "));
        assert!(turns_to(0, 1) && turns_to(2, 1) && !turns_to(2, 3));
        assert!(page(0).text.len() <= LONGEST_TEXT);
    }

    /// Every move that some sequence of picks from `list` plays.
    fn pickable(game: &Game, list: &Content) -> HashSet<Move> {
        assert!(list.selects.len() + list.rows.len() <= 5);
        assert!(list.selects.iter().all(|select| (1..=25).contains(&select.choices.len())));
        let reached = |id: &str| match id.parse() {
            Ok(ConfirmButton::Pick { mv, .. }) => capture_list(game, mv, Language::ENGLISH)
                .map_or(HashSet::from([mv]), |captures| pickable(game, &captures)),
            _ => HashSet::new(),
        };
        let choices = list.selects.iter().flat_map(|select| &select.choices);
        choices.flat_map(|choice| reached(&choice.id)).collect()
    }

    proptest! {
        #![proptest_config(seeded(48))]

        #[test]
        fn the_menus_lists_play_exactly_the_legal_moves(moves in any_game()) {
            let game = with_moves(game_after(""), &moves);
            let list = menu(&game, game.position().turn(), 0, Layout::Keypad, Language::ENGLISH);

            prop_assert_eq!(pickable(&game, &list), game.position().moves().into_iter().collect());
        }
    }
}
