//! A challenge, which turns into the board when it is accepted.

use super::again::running_score;
use super::names::{name, pinging};
use crate::discord::button::{ButtonId, Verb};
use crate::discord::content::{Button, Content, Style};
use crate::game::Game;
use crate::i18n::{Language, say};

pub(super) fn challenge(game: &Game, language: Language) -> Content {
    let (number, host) = (game.id.to_string(), name(game, game.host, language));
    if let Some(outcome) = game.outcome() {
        let (key, guest) =
            (format!("challenge-{}", outcome.reason.key()), name(game, !game.host, language));
        return Content::text(say!(language, &key, game = number, host = host, guest = guest));
    }
    let mut content = match game.player(!game.host).user() {
        Some(_) => pinging(game, !game.host, language, |guest| {
            let key = if game.series.is_some() { "challenge-rematch" } else { "challenge" };
            say!(language, key, game = number, host = host.as_str(), guest = guest)
        }),
        None => {
            Content::text(say!(language, "challenge-open", game = number, host = host.as_str()))
        }
    };
    if let Some(score) = running_score(game, language) {
        content = content.with_line(&score);
    }

    let colors = match game.by_lot {
        true => say!(language, "challenge-by-lot"),
        false => say!(language, "challenge-color", host = host, side = language.color(game.host)),
    };
    let colors = match game.terms.clock.map(|clock| super::time_control(clock, language)) {
        Some(clock) => format!("{colors}\n{}", say!(language, "challenge-clock", clock = clock)),
        None => colors,
    };
    let colors = match game.terms.rated && game.place.guild.is_some() {
        true => format!("{colors}\n{}", say!(language, "rating-challenge")),
        false => colors,
    };
    let buttons = [
        Button::new(
            ButtonId::of(game, Verb::Accept),
            say!(language, "button-accept"),
            Style::Green,
        ),
        Button::new(
            ButtonId::of(game, Verb::Decline),
            say!(language, "button-decline"),
            Style::Red,
        ),
        Button::new(
            ButtonId::of(game, Verb::Withdraw),
            say!(language, "button-withdraw"),
            Style::Grey,
        ),
    ];
    let content = content.with_line(&colors).with_buttons(&buttons);
    if game.quiet {
        content.silenced().with_line(&say!(language, "challenge-quiet"))
    } else {
        content
    }
}
