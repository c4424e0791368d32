//! A replay and its animation. They tell what was played, never how good it was.

use std::sync::Arc;

use super::board::{alt_text, ending, picture, scene};
use super::names::name;
use super::refusal::refusal;
use crate::discord::button::{ButtonId, Intent, Seek, Verb};
use crate::discord::content::{Attachment, Button, Content, File, Style};
use crate::game::{Game, Refusal};
use crate::i18n::{Language, say};
use crate::morris::Color;

/// `then` is `game`, rewound to the move that is shown.
pub(in crate::discord) fn replay(game: &Game, then: &Game, language: Language) -> Content {
    let mut lines = vec![title(game, language)];
    let (shown, total) = (then.line.len(), game.line.last_number());
    lines.push(match then.line.last() {
        Some(last) => {
            let played = language.played(!then.position().turn(), last);
            say!(
                language,
                "replay-move",
                number = then.line.last_number(),
                total = total,
                played = played
            )
        }
        None => say!(language, "replay-start", total = total),
    });
    lines.extend(then.outcome().map(|outcome| ending(game, outcome, language)));
    lines.extend(past_draw(game, shown, language));
    lines.extend(game.is_live().then(|| say!(language, "replay-live")));
    Content::text(lines.join("\n"))
        .with_picture(picture(scene(then), language))
        .with_buttons(&seek_buttons(game, shown, language))
        .with_buttons(post_button(game, language).as_slice())
}

pub(in crate::discord) fn animation(
    game: &Game,
    language: Language,
    footer: String,
    bytes: Arc<[u8]>,
) -> Content {
    let mut lines = vec![title(game, language)];
    lines.extend(game.outcome().map(|outcome| ending(game, outcome, language)));
    lines.extend(past_draw(game, game.line.len(), language));
    lines.push(footer);
    let alt_text = say!(language, "replay-alt", position = alt_text(&scene(game), language));
    let attachment = Attachment::File(File { name: "game.gif", alt_text, bytes, substitute: None });
    Content { attachment, ..Content::text(lines.join("\n")) }
}

/// What `⋯` gives someone who does not play.
pub(in crate::discord) fn onlooker_menu(game: &Game, language: Language) -> Content {
    let id = ButtonId::of(game, Verb::Run(Intent::Replay));
    Content::text(refusal(language, Refusal::NotAPlayer)).with_buttons(&[Button::new(
        id,
        say!(language, "button-replay"),
        Style::Grey,
    )])
}

fn title(game: &Game, language: Language) -> String {
    let [white, black] = Color::BOTH.map(|color| name(game, color, language));
    say!(language, "replay-title", game = game.id.to_string(), white = white, black = black)
}

/// A game from elsewhere may go on where ours would be drawn.
fn past_draw(game: &Game, shown: usize, language: Language) -> Option<String> {
    let drawn_at = game.line.overrun_draw().filter(|&drawn_at| drawn_at <= shown)?;
    Some(say!(language, "replay-past-draw", number = game.line.number_after(drawn_at)))
}

fn seek_buttons(game: &Game, shown: usize, language: Language) -> [Button; 4] {
    // A live game may have moved on by the time of the press.
    let (has_earlier, has_later) = (shown > 0, shown < game.line.len() || game.is_live());
    [
        (Seek::First, "button-replay-first", has_earlier),
        (Seek::Back, "button-replay-back", has_earlier),
        (Seek::Forward, "button-replay-forward", has_later),
        (Seek::Last, "button-replay-last", has_later),
    ]
    .map(|(seek, key, enabled)| {
        let id = ButtonId { game: game.id, counter: shown as u32, verb: Verb::Seek(seek) };
        Button { enabled, ..Button::new(id, say!(language, key), Style::Grey) }
    })
}

fn post_button(game: &Game, language: Language) -> Option<Button> {
    let id = ButtonId::of(game, Verb::PostAnimation);
    (game.outcome().is_some() && !game.line.is_empty())
        .then(|| Button::new(id, say!(language, "button-replay-post"), Style::Blue))
}
