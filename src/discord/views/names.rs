//! How players and games are named in text.

use crate::discord::content::{Content, escape, mention};
use crate::game::{Game, Player};
use crate::i18n::{Language, say};
use crate::morris::Color;
use crate::store::Post;

/// For labels and suggestions, where Discord reads no Markdown.
fn plain_name(player: &Player, language: Language) -> String {
    match player {
        Player::Person(person) => person.name.clone(),
        Player::Computer(level) => {
            say!(language, "player-computer", level = language.level(*level))
        }
        Player::Named(name) => name.clone(),
        Player::Former => say!(language, "player-former"),
        Player::Anyone => say!(language, "player-anyone"),
    }
}

pub(super) fn name(game: &Game, color: Color, language: Language) -> String {
    escape(&plain_name(game.player(color), language))
}

/// A message that notifies one side. `text` is given their mention.
pub(super) fn pinging(
    game: &Game,
    side: Color,
    language: Language,
    text: impl FnOnce(String) -> String,
) -> Content {
    match game.player(side) {
        Player::Person(person) => {
            Content { ping: Some(person.clone()), ..Content::text(text(mention(person))) }
        }
        _ => Content::text(text(name(game, side, language))),
    }
}

/// `#12 ada – bob`, as plain text.
pub(in crate::discord) fn caption(game: &Game, language: Language) -> String {
    let [first, second] = in_order(game).map(|color| plain_name(game.player(color), language));
    format!("#{} {first} – {second}", game.id)
}

/// White first, unless that would give away colours that are still secret.
pub(super) fn in_order(game: &Game) -> [Color; 2] {
    if game.has_begun() { Color::BOTH } else { [game.host, !game.host] }
}

pub(in crate::discord) fn link(game: &Game, post: &Post) -> Option<String> {
    let guild = game.place.guild.map_or("@me".to_owned(), |guild| guild.to_string());
    Some(format!("https://discord.com/channels/{guild}/{}/{}", post.channel, post.message?))
}
