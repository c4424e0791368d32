//! Clocks in words. A running clock is also a timestamp, which most clients count down.

use std::time::Duration;

use crate::game::{Game, Time, TimeControl};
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

/// `m:ss` as far as a clock in minutes can start, and then such as `2d 23h 59m`.
fn digits(span: Duration) -> String {
    let seconds = span.as_millis().div_ceil(1000);
    match (seconds / 60, seconds % 60) {
        (minutes @ ..=180, seconds) => format!("{minutes}:{seconds:02}"),
        (minutes, _) => {
            let parts = [(minutes / 1440, 'd'), (minutes / 60 % 24, 'h'), (minutes % 60, 'm')];
            let parts = parts
                .iter()
                .filter(|(count, _)| *count > 0)
                .map(|(count, unit)| format!("{count}{unit}"));
            Vec::from_iter(parts).join(" ")
        }
    }
}

/// The board's lines on the clocks, while one runs.
pub(crate) fn clocks(game: &Game, language: Language, now: Time) -> Option<String> {
    let (end, turn) = (game.flag_falls_at()?, game.position().turn());
    let (clock, side, when) = (game.terms.clock?, language.color(turn), countdown(end));
    let left = digits(end.since(now));
    let [white, black] = Color::BOTH.map(|color| match game.time_left(color) {
        _ if color == turn && game.have_both_moved() => format!("**{left}**"),
        time => digits(time.unwrap_or_default()),
    });
    let both = say!(language, "clock-both", clock = clock.to_string(), white, black);
    let deadline = match (game.have_both_moved(), game.can_be_aborted()) {
        (true, _) => say!(language, "clock-running", side, when),
        (_, true) => say!(language, "clock-first-move", side, left, when),
        (_, false) => say!(language, "clock-first-move-or-forfeit", side, left, when),
    };
    Some(format!("{both} · {deadline}"))
}
