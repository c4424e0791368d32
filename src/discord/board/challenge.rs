//! A challenge, which turns into the board when it is accepted.

use super::buttons::ChallengeButton;
use super::clock::time_control;
use super::names::{ending, in_order, name, pinging};
use super::position::picture;
use crate::discord::content::{Button, Content, Style};
use crate::game::Game;
use crate::i18n::{Language, say};
use crate::render::Scene;
use crate::tournament::Score;

pub(crate) fn challenge(game: &Game, language: Language) -> Content {
    if let Some(outcome) = game.outcome() {
        return Content::text(ending(game, outcome, language));
    }
    let (number, host) = (game.id.to_string(), name(game, game.host, language));
    let invitation = pinging(game, !game.host, language, |guest| {
        say!(
            language,
            match (game.player(!game.host).user(), game.series) {
                (None, _) => "challenge-open",
                (_, None) => "challenge",
                (_, Some(_)) => "challenge-rematch",
            },
            game = number,
            host = host,
            guest = guest
        )
    });
    let terms = [
        running_score(game, language),
        language.difference(game.variant()),
        Some(say!(
            language,
            match (game.by_lot, game.is_set_up()) {
                (true, false) => "challenge-by-lot",
                (false, false) => "challenge-color",
                (true, true) => "challenge-set-up-by-lot",
                (false, true) => "challenge-set-up-color",
            },
            side = language.color(game.host),
            first = language.color(game.position().turn())
        )),
        game.terms
            .clock
            .map(|clock| say!(language, "challenge-clock", clock = time_control(clock, language))),
        (game.terms.rated && game.place.guild.is_some())
            .then(|| say!(language, "rating-challenge")),
        game.quiet.then(|| say!(language, "challenge-quiet")),
    ];
    let content = terms.iter().flatten().fold(invitation, |content, line| content.with_line(line));
    let content = match game.is_set_up() {
        true => content.with_picture(picture(Scene::new(*game.position(), None), language)),
        false => content,
    };
    let (content, game) = (if game.quiet { content.silenced() } else { content }, game.key());
    content.with_buttons(&[
        Button::new(
            ChallengeButton::Accept { game },
            say!(language, "button-accept"),
            Style::Green,
        ),
        Button::new(
            ChallengeButton::Decline { game },
            say!(language, "button-decline"),
            Style::Red,
        ),
        Button::grey(ChallengeButton::Withdraw { game }, say!(language, "button-withdraw")),
    ])
}

/// Only a rematch has one.
pub(crate) fn running_score(game: &Game, language: Language) -> Option<String> {
    game.series?;
    let [(first, first_points), (second, second_points)] = in_order(game).map(|color| {
        (name(game, color, language), Score::of_halves(game.half_points()[color]).to_string())
    });
    Some(say!(
        language,
        "rematch-score",
        first = first,
        first_points = first_points,
        second = second,
        second_points = second_points,
    ))
}
