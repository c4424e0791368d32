//! Clocks and reminders. A running clock is also a timestamp, which most clients count down.

use std::time::Duration;

use super::board::ending;
use super::names::{name, pinging};
use crate::discord::content::Content;
use crate::game::{Alert, Game, NoticeKind, Time, TimeControl, Timers};
use crate::i18n::{Language, say};
use crate::morris::Color;

fn countdown(to: Time) -> String {
    format!("<t:{}:R>", to.0 / 1000)
}

pub(in crate::discord) fn time_control(clock: TimeControl, language: Language) -> String {
    match clock {
        TimeControl::Minutes { minutes, increment } => {
            say!(language, "clock-minutes", minutes = minutes, increment = increment)
        }
        TimeControl::Hours(hours) => say!(language, "clock-hours", hours = hours),
        TimeControl::Days(days) => say!(language, "clock-days", days = days),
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
pub(super) fn clocks(game: &Game, language: Language, now: Time) -> Option<String> {
    let (end, turn) = (game.flag_falls_at()?, game.position().turn());
    let (clock, side, when) = (game.terms.clock?, language.color(turn), countdown(end));
    let left = digits(end.since(now));
    let [white, black] = Color::BOTH.map(|color| match game.time_left(color) {
        _ if color == turn && game.have_both_moved() => format!("**{left}**"),
        time => digits(time.unwrap_or_default()),
    });
    let both =
        say!(language, "clock-both", clock = clock.to_string(), white = white, black = black);
    let deadline = match game.have_both_moved() {
        true => say!(language, "clock-running", side = side, when = when),
        false => say!(language, "clock-first-move", side = side, left = left, when = when),
    };
    Some(format!("{both} · {deadline}"))
}

pub(in crate::discord) fn notice(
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

pub(in crate::discord) fn alert(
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
        None => say!(language, "alert-begun", game = number, player = player, opponent = opponent),
    };
    pinging(game, side, language, |player| with_link(&text(player), link, language))
}

fn with_link(sentence: &str, link: Option<String>, language: Language) -> String {
    format!("{sentence} {}", link.unwrap_or_else(|| say!(language, "notice-no-board")))
}
