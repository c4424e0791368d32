//! The messages beside a board that notify someone: offers, reminders and alerts.

use super::buttons::{AnswerButton, CheckInButton};
use super::clock::countdown;
use super::names::{ending, name, pinging, round};
use super::view::{Look, board};
use crate::discord::content::{Button, Content};
use crate::game::{Alert, Game, NoticeKind, Offer, OfferKind, Reason, Timers};
use crate::i18n::{Language, say};
use crate::morris::{Color, Move};

pub(crate) fn open_offer(game: &Game, language: Language, offer: Offer) -> Content {
    let undone = game.line.moves().iter().skip(game.kept_by_undo(offer.by).unwrap_or(usize::MAX));
    let moves = Vec::from_iter(undone.map(Move::to_string)).join(" ");
    let giver = name(game, offer.by, language);
    let text = |receiver: String| match offer.kind {
        OfferKind::Undo => say!(language, "offer-undo", game = game.id, giver, receiver, moves),
        OfferKind::Draw => say!(language, "offer-draw", game = game.id, giver, receiver),
    };
    let answer = |accepted| AnswerButton::Answer { offer: game.offer_key(offer), accepted };
    pinging(game, !offer.by, language, text).with_buttons([
        Button::green(answer(true), say!(language, "button-accept")),
        Button::red(answer(false), say!(language, "button-decline")),
    ])
}

/// An offer that ended without a press on it.
pub(crate) fn offer_closed(game: &Game, language: Language) -> Content {
    let is_agreed = game.outcome().is_some_and(|outcome| outcome.reason == Reason::Agreement);
    let game = game.id;
    Content::text(say!(language, if is_agreed { "draw-agreed" } else { "offer-lapsed" }, game))
}

pub(crate) fn reminder(
    game: &Game,
    kind: NoticeKind,
    timers: &Timers,
    language: Language,
) -> Content {
    let turn = game.position().turn();
    let opponent = name(game, !turn, language);
    let deadline = game.runs_out_at(timers).filter(|_| kind == NoticeKind::Warning).map(countdown);
    let text = |player: String| match deadline {
        Some(when) => say!(language, "notice-warning", game = game.id, player, opponent, when),
        None => say!(language, "notice-reminder", game = game.id, player, opponent),
    };
    pinging(game, turn, language, text)
}

/// For a DM, from where the game's channel is several taps away.
pub(crate) fn reminder_with_board(reminder: Content, game: &Game, look: Look) -> Content {
    let board = board(game, look);
    // The reminder names the game, in place of the board's title.
    let below_title = board.text.split_once('\n').map_or("", |(_, rest)| rest);
    Content { text: format!("{}\n{below_title}", reminder.text), pings: reminder.pings, ..board }
}

pub(crate) fn news(game: &Game, alert: Alert, side: Color, language: Language) -> Content {
    let opponent = name(game, !side, language);
    let checks_in = game.awaited_check_in() == Some(side);
    let text = |player: String| match (game.outcome(), alert, &game.event) {
        (Some(outcome), Alert::Ended, _) => {
            let ending = ending(game, outcome, language);
            say!(language, "alert-ended", game = game.id, player, opponent, ending)
        }
        (.., Some(event)) => {
            let (game, round) = (game.id, round(event, language));
            match checks_in {
                true => {
                    say!(language, "alert-paired-check-in", game, player, opponent, side, round)
                }
                false => say!(language, "alert-paired", game, player, opponent, side, round),
            }
        }
        _ => say!(language, "alert-begun", game = game.id, player, opponent),
    };
    let here =
        Button::green(CheckInButton::Here { game: game.key() }, say!(language, "button-check-in"));
    pinging(game, side, language, text).with_buttons(checks_in.then_some(here))
}

/// Ends a reminder or an alert with the way to the board.
pub(crate) fn with_link(ping: Content, link: Option<String>, language: Language) -> Content {
    let way = link.unwrap_or_else(|| say!(language, "notice-no-board"));
    Content { text: format!("{} {way}", ping.text), ..ping }
}
