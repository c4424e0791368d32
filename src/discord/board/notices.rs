//! The messages beside a board that notify someone: offers, reminders and alerts.

use super::buttons::AnswerButton;
use super::clock::countdown;
use super::names::{ending, name, pinging, round};
use crate::discord::content::{Button, Content, Style};
use crate::game::{Alert, Game, NoticeKind, Offer, OfferKind, Reason, Timers};
use crate::i18n::{Language, say};
use crate::morris::{Color, Move};

pub(crate) fn open_offer(
    game: &Game,
    language: Language,
    offer @ Offer { kind, by, .. }: Offer,
) -> Content {
    let undone = game.line.moves().iter().skip(game.kept_by_undo(by).unwrap_or(usize::MAX));
    let moves = Vec::from_iter(undone.map(Move::to_string)).join(" ");
    let (number, giver) = (game.id.to_string(), name(game, by, language));
    let text = |receiver: String| {
        say!(
            language,
            match kind {
                OfferKind::Undo => "offer-undo",
                OfferKind::Draw => "offer-draw",
            },
            game = number,
            giver = giver,
            receiver = receiver,
            moves = moves
        )
    };
    let answer = |accepted| AnswerButton::Answer { offer: game.offer_key(offer), accepted };
    pinging(game, !by, language, text).with_buttons(&[
        Button::new(answer(true), say!(language, "button-accept"), Style::Green),
        Button::new(answer(false), say!(language, "button-decline"), Style::Red),
    ])
}

/// An offer that ended without a press on it.
pub(crate) fn offer_closed(game: &Game, language: Language) -> Content {
    let reason = game.outcome().map(|outcome| outcome.reason);
    Content::text(say!(
        language,
        match reason {
            Some(Reason::Agreement) => "draw-agreed",
            _ => "offer-lapsed",
        },
        game = game.id.to_string()
    ))
}

pub(crate) fn reminder(
    game: &Game,
    kind: NoticeKind,
    timers: &Timers,
    link: Option<String>,
    language: Language,
) -> Content {
    let turn = game.position().turn();
    let (number, opponent) = (game.id.to_string(), name(game, !turn, language));
    let text = |player: String| match game
        .runs_out_at(timers)
        .filter(|_| kind == NoticeKind::Warning)
    {
        Some(end) => say!(
            language,
            "notice-warning",
            game = number,
            player = player,
            opponent = opponent,
            when = countdown(end)
        ),
        None => {
            say!(language, "notice-reminder", game = number, player = player, opponent = opponent)
        }
    };
    pinging(game, turn, language, |player| with_link(&text(player), link, language))
}

pub(crate) fn news(
    game: &Game,
    alert: Alert,
    side: Color,
    link: Option<String>,
    language: Language,
) -> Content {
    let (number, opponent) = (game.id.to_string(), name(game, !side, language));
    let text = |player: String| match game.outcome().filter(|_| alert == Alert::Ended) {
        Some(outcome) => say!(
            language,
            "alert-ended",
            game = number,
            player = player,
            opponent = opponent,
            ending = ending(game, outcome, language)
        ),
        None => match &game.event {
            Some(event) => say!(
                language,
                "alert-paired",
                game = number,
                player = player,
                opponent = opponent,
                side = language.color(side),
                round = round(event, language)
            ),
            None => {
                say!(language, "alert-begun", game = number, player = player, opponent = opponent)
            }
        },
    };
    pinging(game, side, language, |player| with_link(&text(player), link, language))
}

fn with_link(sentence: &str, link: Option<String>, language: Language) -> String {
    format!("{sentence} {}", link.unwrap_or_else(|| say!(language, "notice-no-board")))
}
