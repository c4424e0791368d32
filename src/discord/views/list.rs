//! The answer to `/morris games`.

use super::names::{in_order, name};
use crate::discord::content::{Content, LONGEST_TEXT};
use crate::game::{Game, UserId};
use crate::i18n::{Language, say};

/// Kept free for the line that counts what was left out.
const RESERVE: usize = 200;

pub(in crate::discord) struct Listed {
    pub(in crate::discord) game: Game,
    pub(in crate::discord) link: Option<String>,
}

/// Each section is a heading and its games. Empty ones are skipped.
pub(in crate::discord) fn game_list(
    sections: &[(String, Vec<Listed>)],
    reader: UserId,
    language: Language,
) -> Content {
    let (mut text, mut left_out) = (String::new(), 0_usize);
    for (heading, games) in sections {
        for (index, listed) in games.iter().enumerate() {
            let line = entry(listed, reader, language);
            let addition =
                if index == 0 { format!("**{heading}**\n{line}\n") } else { format!("{line}\n") };
            if left_out > 0
                || text.encode_utf16().chain(addition.encode_utf16()).count()
                    > LONGEST_TEXT - RESERVE
            {
                left_out += 1;
            } else {
                text.push_str(&addition);
            }
        }
    }
    if left_out > 0 {
        text.push_str(&say!(language, "games-more", count = left_out));
    }
    Content::text(text)
}

fn entry(Listed { game, link }: &Listed, reader: UserId, language: Language) -> String {
    let number = game.line.number(game.line.len());
    let state = match (game.is_live(), game.awaits(reader)) {
        (true, true) => say!(language, "games-your-turn", number = number),
        (true, false) => say!(
            language,
            "games-turn",
            number = number,
            side = language.color(game.position().turn())
        ),
        (false, true) => say!(language, "games-challenge-to-you"),
        (false, false) => say!(language, "games-challenge"),
    };
    let [first, second] = in_order(game).map(|color| name(game, color, language));
    let title =
        link.as_ref().map_or(format!("#{}", game.id), |link| format!("[#{}](<{link}>)", game.id));
    format!("- {title} {first} – {second} · {state}")
}
