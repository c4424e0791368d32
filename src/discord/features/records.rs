//! `/morris export` and `/morris import`.

use super::analysis;
use super::replay::ReplayButton;
use crate::discord::board::{ReviewButton, snapshot};
use crate::discord::content::{Button, Content, File, Form, LONGEST_TEXT, escape, length};
use crate::discord::interaction::{Call, Context, GameKey, Halt, Handled, buttons, visible_games};
use crate::discord::text::unlink;
use crate::game::{Game, GameId, Record, read_records};
use crate::i18n::{Language, say};
use crate::service::{MOST_IMPORTS, Wanted};

buttons! {
    pub(super) enum RecordButton {
        Export { game: GameKey } = "export",
        /// The form, filled in.
        Import { text: String } = "import",
    }
}

#[poise::command(slash_command)]
pub(super) async fn export(
    context: Context<'_>,
    #[autocomplete = "visible_games"] game: Option<String>,
) -> Handled {
    let (call, button) = (context.data(), |game: &Game| RecordButton::Export { game: game.key() });
    send_record(call, &call.choose_game(game, Wanted::LiveOrPast, button).await?).await
}

#[poise::command(slash_command)]
pub(super) async fn import(context: Context<'_>) -> Handled {
    let (call, language) = (context.data(), context.data().language);
    let form = Form {
        id: "import",
        title: say!(language, "import-title"),
        label: say!(language, "import-label"),
        example: say!(language, "import-example"),
    };
    // The responder logs a failure, and the dispatcher tells the person.
    call.responder.open_form(&form).await;
    Ok(())
}

pub(super) async fn press(call: &Call, button: RecordButton) -> Handled {
    match button {
        RecordButton::Export { game } => send_record(call, &call.visible_game(game).await?).await,
        RecordButton::Import { text } => keep_record(call, &text).await,
    }
}

async fn send_record(call: &Call, game: &Game) -> Handled {
    game.require_begun()?;
    call.tell_in_place(&exported(game, call.language)).await
}

async fn keep_record(call: &Call, text: &str) -> Handled {
    let language = call.language;
    let records =
        read_records(text).map_err(|error| Halt::Told(language.record_error(&error, escape)))?;
    let [record] = <[Record; 1]>::try_from(records)
        .map_err(|all| Halt::Told(say!(language, "import-several", count = all.len())))?;
    if record.line.is_empty() && !record.line.start().is_start() {
        return analysis::open(call, *record.line.start()).await;
    } else if record.line.is_empty() {
        return Err(Halt::Told(say!(language, "import-no-moves")));
    }
    let locale = call.locale.clone();
    let kept = call.app.service.import(call.caller(), call.user(), record, locale).await?;
    let game = call.game(kept.game).await?;

    call.tell(&imported(&game, kept.dropped, language)).await
}

fn exported(game: &Game, language: Language) -> Content {
    let record = game.record();
    let heading = say!(language, "export-ready", game = game.id);
    let shown = format!("{heading}\n```\n{}```", unfenced(&record));
    let (text, substitute) = match length(&shown) <= LONGEST_TEXT {
        true => (shown, String::new()),
        false => (heading.clone(), say!(language, "export-too-long", game = game.id)),
    };
    let (bytes, substitute) = (record.into_bytes().into(), Some(substitute));
    Content::text(text).with_file(File { name: "game.txt", alt_text: heading, bytes, substitute })
}

/// A code block knows no escapes, so an invisible space keeps a name's backticks from ending it.
fn unfenced(record: &str) -> String {
    // Discord finds invitations even here. The dots and slashes of a position are none.
    let defuse = |line: &str| {
        let may_hold_link = line.starts_with('[') && !line.starts_with("[Position ");
        if may_hold_link { unlink(line) } else { line.to_owned() }
    };
    let text: String = record.split_inclusive('\n').map(defuse).collect();
    // Twice, since matches do not overlap.
    text.replace("``", "`\u{200b}`").replace("``", "`\u{200b}`")
}

fn imported(game: &Game, dropped: Option<GameId>, language: Language) -> Content {
    let drawn = game.line.overrun_draw().map(|played| game.line.number_after(played));
    let lines = [
        language.inferred_variant(&game.to_record()),
        drawn.map(|number| say!(language, "replay-past-draw", number)),
        Some(say!(language, "import-done", game = game.id)),
        dropped.map(|game| say!(language, "import-dropped", game, most = MOST_IMPORTS)),
    ];
    snapshot(game, language, game.created_at).with_lines(lines).with_buttons([
        Button::blue(ReviewButton::Open { game: game.key() }, say!(language, "button-review")),
        Button::grey(ReplayButton::Open { game: game.key() }, say!(language, "button-replay")),
    ])
}
