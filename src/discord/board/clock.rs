//! Clocks in words. A running clock is also a timestamp, which most clients count down.

use std::time::Duration;

use crate::game::{Game, Reason, Time, TimeControl};
use crate::i18n::{Language, say};
use crate::morris::Color;

pub(crate) fn countdown(to: Time) -> String {
    format!("<t:{}:R>", to.0 / 1000)
}

pub(crate) fn time_control(clock: TimeControl, language: Language) -> String {
    match clock {
        TimeControl::Minutes { minutes, increment } => {
            say!(language, "clock-minutes", minutes, increment)
        }
        TimeControl::Hours(hours) => say!(language, "clock-hours", hours),
        TimeControl::Days(days) => say!(language, "clock-days", days),
    }
}

/// As `m:ss`.
fn digits(span: Duration) -> String {
    let seconds = span.as_millis().div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// For the picture, as of the last move. Hours or days a move would soon be out of date there, so
/// the side to move shows the allowance.
pub(super) fn clock_face(game: &Game, color: Color, language: Language) -> Option<String> {
    let clock = game.terms.clock?;
    let has_fallen =
        game.outcome().is_some_and(|it| it.reason == Reason::Time && it.winner == Some(!color));
    match clock {
        TimeControl::Minutes { .. } if has_fallen => Some(digits(Duration::ZERO)),
        TimeControl::Minutes { .. } => game.time_left(color).map(digits),
        _ => (game.awaited() == Some(color))
            .then(|| say!(language, "picture-per-move", clock = clock.to_string())),
    }
}

/// What the side to move has left, while a clock in minutes runs.
pub(super) fn running_clock(game: &Game, now: Time) -> Option<String> {
    let end = game.flag_falls_at().filter(|_| game.terms.is_quick() && game.have_both_moved())?;
    Some(digits(end.since(now)))
}

/// The board's line on the clocks, while one runs. Only clocks in minutes carry time from move to move.
pub(crate) fn clocks(game: &Game, language: Language, now: Time) -> Option<String> {
    let (when, turn) = (countdown(game.flag_falls_at()?), game.position().turn());
    let clock = game.terms.clock?.to_string();
    let terms = match running_clock(game, now) {
        Some(left) => {
            let [white, black] = Color::BOTH.map(|color| match color == turn {
                true => format!("**{left}**"),
                false => digits(game.time_left(color).unwrap_or_default()),
            });
            say!(language, "clock-both", clock, white, black)
        }
        None => format!("⏱️ {clock}"),
    };
    let deadline = match (game.have_both_moved(), game.can_be_aborted()) {
        (true, _) => say!(language, "clock-running", side = turn, when),
        (_, true) => say!(language, "clock-first-move", side = turn, when),
        (_, false) => say!(language, "clock-first-move-or-forfeit", side = turn, when),
    };
    Some(format!("{terms} · {deadline}"))
}
