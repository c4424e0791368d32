//! A challenge, which turns into the board when it is accepted.

use super::again::running_score;
use super::names::{mention, name};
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
    let ping = game.player(!game.host).user();
    let invitation = match ping {
        Some(_) => say!(
            language,
            if game.series.is_some() { "challenge-rematch" } else { "challenge" },
            game = number,
            host = host.as_str(),
            guest = mention(game, !game.host, language)
        ),
        None => say!(language, "challenge-open", game = number, host = host.as_str()),
    };
    let invitation = match running_score(game, language) {
        Some(score) => format!("{invitation}\n{score}"),
        None => invitation,
    };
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
    Content { ping, ..Content::text(format!("{invitation}\n{colors}")) }.with_buttons(&buttons)
}
