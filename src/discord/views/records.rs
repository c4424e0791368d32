//! An exported record, the form for one, and what became of it.

use super::board::snapshot;
use crate::discord::button::{ButtonId, Intent, Verb};
use crate::discord::content::{Attachment, Button, Content, File, LONGEST_TEXT, Style, escape};
use crate::discord::form::{self, Form};
use crate::game::{Game, GameId, RecordError};
use crate::i18n::{Language, say};
use crate::service::MOST_IMPORTS;

pub(in crate::discord) fn exported(game: &Game, language: Language) -> Content {
    let (record, number) = (game.record(), game.id.to_string());
    let heading = say!(language, "export-ready", game = number.as_str());
    let shown = format!("{heading}\n```\n{}```", unfenced(&record));
    let (text, substitute) = match shown.encode_utf16().count() <= LONGEST_TEXT {
        true => (shown, String::new()),
        false => (heading.clone(), say!(language, "export-too-long", game = number)),
    };
    let (bytes, substitute) = (record.into_bytes().into(), Some(substitute));
    let file = File { name: "game.txt", alt_text: heading, bytes, substitute };
    Content { attachment: Attachment::File(file), ..Content::text(text) }
}

/// A code block knows no escapes, so an invisible space keeps a name's backticks from ending it.
fn unfenced(text: &str) -> String {
    // Twice, since matches do not overlap.
    text.replace("``", "`\u{200b}`").replace("``", "`\u{200b}`")
}

pub(in crate::discord) fn import_form(language: Language) -> Form {
    Form {
        id: form::IMPORT,
        title: say!(language, "import-title"),
        label: say!(language, "import-label"),
        example: say!(language, "import-example"),
    }
}

pub(in crate::discord) fn bad_record(error: &RecordError, language: Language) -> String {
    language.record_error(error, escape)
}

pub(in crate::discord) fn imported(
    game: &Game,
    dropped: Option<GameId>,
    language: Language,
) -> Content {
    let board = snapshot(game, language, game.created_at);
    let mut lines = vec![board.text.clone()];
    let drawn = game.line.overrun_draw().map(|played| game.line.number_after(played));
    lines.extend(drawn.map(|number| say!(language, "replay-past-draw", number = number)));
    lines.push(say!(language, "import-done", game = game.id.to_string()));
    lines.extend(dropped.map(|dropped| {
        say!(language, "import-dropped", game = dropped.to_string(), most = MOST_IMPORTS)
    }));
    let replay = ButtonId::of(game, Verb::Run(Intent::Replay));
    Content { text: lines.join("\n"), ..board }.with_buttons(&[Button::new(
        replay,
        say!(language, "button-replay"),
        Style::Grey,
    )])
}
