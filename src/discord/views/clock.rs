//! Clocks and reminders. A running clock is a timestamp that Discord's clients count down by themselves.

use super::names::{mention, name};
use crate::discord::content::Content;
use crate::game::{Game, NoticeKind, Time, TimeControl, Timers};
use crate::i18n::{Language, say};

fn countdown(to: Time) -> String {
    format!("<t:{}:R>", to.0 / 1000)
}

pub(in crate::discord) fn time_control(clock: TimeControl, language: Language) -> String {
    match clock {
        TimeControl::Minutes { minutes, increment } => {
            say!(language, "clock-minutes", minutes = minutes, increment = increment)
        }
        TimeControl::Days(days) => say!(language, "clock-days", days = days),
    }
}

/// The board's line on the clocks, while one runs.
pub(super) fn clocks(game: &Game, language: Language) -> Option<String> {
    let (when, turn) = (countdown(game.flag_falls_at()?), game.position.turn());
    let (clock, side) = (game.terms.clock?, language.color(turn));
    let waiting = game.time_left(!turn)?.as_secs();
    Some(match clock {
        _ if !game.have_both_moved() => {
            say!(language, "clock-first-move", clock = clock.to_string(), side = side, when = when)
        }
        TimeControl::Days(_) => {
            say!(language, "clock-running", clock = clock.to_string(), side = side, when = when)
        }
        TimeControl::Minutes { .. } => say!(
            language,
            "clock-both",
            clock = clock.to_string(),
            side = side,
            when = when,
            other = language.color(!turn),
            left = format!("{}:{:02}", waiting / 60, waiting % 60),
        ),
    })
}

pub(in crate::discord) fn notice(
    game: &Game,
    kind: NoticeKind,
    timers: &Timers,
    link: Option<String>,
    language: Language,
) -> Content {
    let turn = game.position.turn();
    let (number, player, opponent) =
        (game.id.to_string(), mention(game, turn, language), name(game, !turn, language));
    let sentence = match game.runs_out_at(timers).filter(|_| kind == NoticeKind::Warning) {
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
    let way = link.unwrap_or_else(|| say!(language, "notice-no-board"));
    Content { ping: game.player(turn).user(), ..Content::text(format!("{sentence} {way}")) }
}
