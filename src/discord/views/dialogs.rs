//! The small messages around a board: confirmations, offers and questions.

use super::again::undone_moves;
use super::names::{caption, mention, name};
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
    let question = say!(
        language,
        "resign-question",
        game = game.id.to_string(),
        opponent = name(game, !side, language)
    );
    Content::text(question).with_buttons(&[
        Button::new(
            ButtonId::of(game, Verb::ConfirmResignation),
            say!(language, "button-confirm"),
            Style::Red,
        ),
        Button::new(
            ButtonId::of(game, Verb::KeepPlaying),
            say!(language, "button-cancel"),
            Style::Grey,
        ),
    ])
}

pub(in crate::discord) fn offer(game: &Game, language: Language, offer: Offer) -> Content {
    let text = say!(
        language,
        if offer.kind == OfferKind::Undo { "offer-undo" } else { "offer-draw" },
        moves = undone_moves(game, offer.by),
        game = game.id.to_string(),
        giver = name(game, offer.by, language),
        receiver = mention(game, !offer.by, language),
    );

    Content { ping: game.player(!offer.by).user(), ..Content::text(text) }.with_buttons(&[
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
