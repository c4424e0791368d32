//! What admins are told, and the line that a game with a thread leaves in its channel.

use super::board::ending;
use super::challenge::challenge;
use super::names::name;
use crate::discord::content::Content;
use crate::game::{ChannelId, Game};
use crate::i18n::{Language, say};
use crate::morris::Color;
use crate::store::ServerSettings;

pub(in crate::discord) fn line(
    game: &Game,
    language: Language,
    thread: Option<ChannelId>,
) -> Content {
    let [white, black] = Color::BOTH.map(|color| name(game, color, language));
    let number = game.id.to_string();
    let mut parts =
        vec![say!(language, "board-title", game = number, white = white, black = black)];
    parts.extend(game.outcome().map(|outcome| ending(game, outcome, language)));
    parts.extend(
        thread.map(|thread| say!(language, "line-thread", thread = format!("<#{thread}>"))),
    );
    Content::text(parts.join(" · "))
}

/// A game as an admin has just ended it.
pub(in crate::discord) fn ruled(game: &Game, language: Language) -> Content {
    match game.has_begun() {
        true => line(game, language, None),
        false => challenge(game, language),
    }
}

/// `lacking` names the permissions without which this channel gets no threads.
pub(in crate::discord) fn server_settings(
    settings: &ServerSettings,
    lacking: &[&str],
    language: Language,
) -> Content {
    let threads = if settings.threads { "settings-threads-on" } else { "settings-threads-off" };
    let rated = if settings.allows_rated { "settings-rated-on" } else { "settings-rated-off" };
    let mut lines = Vec::from(["settings-title", threads, rated].map(|key| say!(language, key)));
    lines.push(match settings.language.as_deref().map(Language::for_locale) {
        Some(chosen) => say!(language, "settings-language", language = chosen.name()),
        None => say!(language, "settings-language-automatic"),
    });
    if settings.threads && !lacking.is_empty() {
        lines.push(say!(language, "settings-threads-lack", permissions = lacking.join(", ")));
    }
    Content::text(lines.join("\n"))
}
