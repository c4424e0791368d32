//! A challenge, which turns into the board when it is accepted.

use super::buttons::ChallengeButton;
use super::clock::time_control;
use super::names::{ending, in_order, name, pinging};
use super::position::picture;
use crate::discord::content::{Button, Content};
use crate::game::Game;
use crate::i18n::{Language, say};
use crate::render::Scene;
use crate::tournament::Score;

pub(crate) fn challenge(game: &Game, language: Language) -> Content {
    if let Some(outcome) = game.outcome() {
        return Content::text(ending(game, outcome, language));
    }
    let host = name(game, game.host, language);
    let invitation = pinging(game, !game.host, language, |guest| {
        match (game.player(!game.host).user(), game.series) {
            (None, _) => say!(language, "challenge-open", game = game.id, host),
            (_, None) => say!(language, "challenge", game = game.id, host, guest),
            (_, Some(_)) => say!(language, "challenge-rematch", game = game.id, host, guest),
        }
    });
    let (side, first) = (game.host, game.position().turn());
    let colors = match (game.by_lot, game.is_set_up()) {
        (true, false) => say!(language, "challenge-by-lot"),
        (false, false) => say!(language, "challenge-color", side),
        (true, true) => say!(language, "challenge-set-up-by-lot", first),
        (false, true) => say!(language, "challenge-set-up-color", side, first),
    };
    let clock = game.terms.clock.map(|clock| time_control(clock, language));
    let is_rated = game.terms.rated && game.place.guild.is_some();
    let terms = [
        running_score(game, language),
        language.difference(game.variant()),
        Some(colors),
        clock.map(|clock| say!(language, "challenge-clock", clock)),
        is_rated.then(|| say!(language, "rating-challenge")),
        game.quiet.then(|| say!(language, "challenge-quiet")),
    ];
    let start = || picture(Scene::new(*game.position(), None), language).in_theme(game.theme);
    let content = invitation.with_lines(terms).with_picture(game.is_set_up().then(start));
    let (content, game) = (if game.quiet { content.silenced() } else { content }, game.key());
    content.with_buttons([
        Button::green(ChallengeButton::Accept { game }, say!(language, "button-accept")),
        Button::red(ChallengeButton::Decline { game }, say!(language, "button-decline")),
        Button::grey(ChallengeButton::Withdraw { game }, say!(language, "button-withdraw")),
    ])
}

/// Only a rematch has one.
pub(crate) fn running_score(game: &Game, language: Language) -> Option<String> {
    game.series?;
    let [(first, first_points), (second, second_points)] = in_order(game).map(|color| {
        (name(game, color, language), Score::of_halves(game.half_points()[color]).to_string())
    });
    Some(say!(language, "rematch-score", first, first_points, second, second_points))
}
