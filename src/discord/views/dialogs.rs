//! The small messages around a board: confirmations, offers and questions.

use super::again::undone_moves;
use super::names::{caption, name, pinging};
use crate::discord::button::{ButtonId, Intent, Verb};
use crate::discord::content::{Button, Content, Style};
use crate::game::{Game, Offer, OfferKind, Reason};
use crate::i18n::{Language, say};
use crate::morris::Color;

const MOST_BUTTONS: usize = 25;
const LONGEST_ID: usize = 100;

pub(super) fn answer(game: &Game, offer: Offer, accepted: bool) -> ButtonId {
    ButtonId { game: game.id, counter: offer.revision, verb: Verb::AnswerOffer(accepted) }
}

pub(in crate::discord) fn confirm_resignation(
    game: &Game,
    side: Color,
    language: Language,
) -> Content {
    let (number, opponent) = (game.id.to_string(), name(game, !side, language));
    let (question, verb) = match game.have_both_moved() {
        true => (
            say!(language, "resign-question", game = number, opponent = opponent),
            Verb::ConfirmResignation,
        ),
        false => (say!(language, "abort-question", game = number), Verb::ConfirmAbort),
    };

    Content::text(question).with_buttons(&[
        Button::new(ButtonId::of(game, verb), say!(language, "button-confirm"), Style::Red),
        Button::new(
            ButtonId::of(game, Verb::KeepPlaying),
            say!(language, "button-cancel"),
            Style::Grey,
        ),
    ])
}

pub(in crate::discord) fn offer(game: &Game, language: Language, offer: Offer) -> Content {
    let text = |receiver: String| {
        say!(
            language,
            if offer.kind == OfferKind::Undo { "offer-undo" } else { "offer-draw" },
            moves = undone_moves(game, offer.by),
            game = game.id.to_string(),
            giver = name(game, offer.by, language),
            receiver = receiver,
        )
    };

    pinging(game, !offer.by, language, text).with_buttons(&[
        Button::new(answer(game, offer, true), say!(language, "button-accept"), Style::Green),
        Button::new(answer(game, offer, false), say!(language, "button-decline"), Style::Red),
    ])
}

pub(in crate::discord) fn offer_answered(
    game: &Game,
    language: Language,
    by: Color,
    is_undo: bool,
    accepted: bool,
) -> Content {
    let key = match (is_undo, accepted) {
        (false, true) if !game.have_both_moved() => "offer-draw-aborted",
        (false, true) => "offer-draw-accepted",
        (false, false) => "offer-draw-declined",
        (true, true) => "offer-undo-accepted",
        (true, false) => "offer-undo-declined",
    };
    Content::text(say!(
        language,
        key,
        game = game.id.to_string(),
        receiver = name(game, by, language)
    ))
}

/// An offer that ended without a press on it.
pub(in crate::discord) fn offer_closed(game: &Game, language: Language) -> Content {
    let agreed = game.outcome().is_some_and(|outcome| outcome.reason == Reason::Agreement);
    Content::text(say!(
        language,
        if agreed { "draw-agreed" } else { "offer-lapsed" },
        game = game.id.to_string()
    ))
}

pub(in crate::discord) fn which_game(
    games: &[Game],
    intent: &Intent,
    language: Language,
) -> Content {
    let button = |game: &Game| {
        Button::new(
            ButtonId::of(game, Verb::Run(intent.clone())),
            caption(game, language),
            Style::Grey,
        )
    };
    let mut buttons: Vec<Button> = games.iter().take(MOST_BUTTONS).map(button).collect();
    // A long typed move does not fit in an id. The `game` option still does the job.
    buttons.retain(|button| button.id.to_string().encode_utf16().count() <= LONGEST_ID);
    let numbers: Vec<String> =
        games.iter().take(MOST_BUTTONS).map(|game| format!("#{}", game.id)).collect();
    Content::text(say!(language, "which-game", games = numbers.join(", "))).with_buttons(&buttons)
}
