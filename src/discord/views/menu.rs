//! A player's private menu, and the messages that a move passes through when it is picked or confirmed.

use super::board::{alt_text, scene};
use super::dialogs::answer;
use crate::discord::button::{ButtonId, Intent, Preference, Verb};
use crate::discord::content::{Button, Content, Style};
use crate::discord::select::{Choice, MOST_CHOICES, Select};
use crate::game::{Game, OfferKind};
use crate::i18n::{Language, say};
use crate::morris::{Color, Move};
use crate::store::Layout;

/// Numbered moves, of at most 23 characters each.
const MOVES_PER_PAGE: usize = 40;

/// `page` counts back from the latest moves.
pub(in crate::discord) fn menu(
    game: &Game,
    side: Color,
    page: u8,
    layout: Layout,
    language: Language,
) -> Content {
    let numbered = game.line.numbered();
    let mut pages = numbered.rchunks(MOVES_PER_PAGE).skip(page.into());
    let lines = [
        say!(language, "menu", game = game.id.to_string(), side = language.color(side)),
        alt_text(&scene(game), language),
        match pages.next() {
            Some(moves) => say!(language, "menu-moves", moves = moves.join("  ")),
            None => say!(language, "menu-no-moves"),
        },
    ];
    let earlier = pages.next().and(page.checked_add(1)).map(|page| (page, "button-earlier-moves"));
    let later = page.checked_sub(1).map(|page| (page, "button-later-moves"));
    let mut buttons = actions(game, side, language);
    buttons.push(match layout {
        Layout::Keypad => grey(
            game,
            Verb::Prefer(Preference::Layout(Layout::Compact)),
            "button-layout-compact",
            language,
        ),
        Layout::Compact => grey(
            game,
            Verb::Prefer(Preference::Layout(Layout::Keypad)),
            "button-layout-keypad",
            language,
        ),
    });
    let turners = earlier.into_iter().chain(later);
    buttons.extend(turners.map(|(page, key)| grey(game, Verb::MenuPage(page), key, language)));
    let selects =
        if game.awaited() == Some(side) { move_lists(game, language) } else { Vec::new() };
    Content { selects, ..Content::text(lines.join("\n")) }.with_buttons(&buttons)
}

fn grey(game: &Game, verb: Verb, key: &str, language: Language) -> Button {
    Button::new(ButtonId::of(game, verb), say!(language, key), Style::Grey)
}

fn actions(game: &Game, side: Color, language: Language) -> Vec<Button> {
    let mut buttons = Vec::from_iter(super::coach::hint_button(game, side, language));
    if let Some(offer) = game.offer.filter(|offer| offer.by != side) {
        let (accept, decline) = match offer.kind {
            OfferKind::Draw => ("button-accept-draw", "button-decline-draw"),
            OfferKind::Undo => ("button-accept-undo", "button-decline-undo"),
        };
        buttons.push(Button::new(answer(game, offer, true), say!(language, accept), Style::Green));
        buttons.push(Button::new(answer(game, offer, false), say!(language, decline), Style::Grey));
    } else {
        if game.kept_by_undo(side).is_ok() {
            buttons.push(grey(game, Verb::Run(Intent::Undo), "button-undo", language));
        }
        buttons.push(grey(game, Verb::Run(Intent::Draw), "button-offer-draw", language));
    }
    let resign = grey(game, Verb::Run(Intent::Resign), "button-resign", language);
    buttons.push(Button { style: Style::Red, ..resign });
    buttons
}

/// Captures are asked for afterwards, so the most, 54 flights, take three lists.
fn move_lists(game: &Game, language: Language) -> Vec<Select> {
    let steps = super::keypad::steps(game.position());
    let list = |steps: &[Move]| {
        let (first, last) = (steps.first()?.to_string(), steps.last()?.to_string());
        let choice = |&mv: &Move| {
            let closes_mill = game.position().captures(mv.from, mv.to);
            choice(game, mv, closes_mill.then(|| say!(language, "pick-closes-mill")))
        };
        let prompt = say!(language, "pick-move", first = first, last = last);
        Some(Select { prompt, choices: steps.iter().map(choice).collect() })
    };
    steps.chunks(MOST_CHOICES).filter_map(list).collect()
}

fn choice(game: &Game, mv: Move, note: Option<String>) -> Choice {
    Choice { id: ButtonId::of(game, Verb::Pick(mv)), label: mv.to_string(), note }
}

/// The pieces that `step` may take; `None` if it is a whole move already.
pub(in crate::discord) fn capture_list(
    game: &Game,
    step: Move,
    language: Language,
) -> Option<Content> {
    let completions = game.position().moves().into_iter().filter_map(|mv| {
        let take = mv.take.filter(|_| Move { take: None, ..mv } == step)?;
        Some(choice(game, mv, Some(say!(language, "pick-takes", point = take.name()))))
    });
    let choices = Some(completions.collect::<Vec<_>>()).filter(|choices| !choices.is_empty())?;
    let text = say!(language, "pick-mill", game = game.id.to_string(), mv = step.to_string());
    let selects = vec![Select { prompt: say!(language, "pick-capture"), choices }];
    let back = grey(game, Verb::MenuPage(0), "button-back", language);
    Some(Content { selects, ..Content::text(text) }.with_buttons(&[back]))
}

pub(in crate::discord) fn confirm_move(
    game: &Game,
    mv: Move,
    typed: bool,
    language: Language,
) -> Content {
    let question = say!(language, "move-question", game = game.id.to_string(), mv = mv.to_string());
    let confirm = grey(game, Verb::ConfirmMove { mv, typed }, "button-confirm", language);
    Content::text(question).with_buttons(&[
        Button { style: Style::Green, ..confirm },
        grey(game, Verb::CancelMove(mv), "button-cancel", language),
    ])
}

/// It leads back to the menu, so that someone who plays from the list never has to find the keypad.
pub(in crate::discord) fn move_played(
    game: &Game,
    mover: Color,
    mv: Move,
    language: Language,
) -> Content {
    let played = language.played(mover, mv);
    let menu = game.is_live().then(|| grey(game, Verb::MenuPage(0), "button-menu", language));
    Content::text(say!(language, "move-played", game = game.id.to_string(), played = played))
        .with_buttons(menu.as_slice())
}
