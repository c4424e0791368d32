//! Records going out and coming in.

use crate::discord::call::Call;
use crate::discord::halt::{Halt, Handled};
use crate::discord::views;
use crate::game::{Game, Record, Refusal, read_records};
use crate::i18n::say;

pub(super) async fn export(call: &Call, game: &Game) -> Handled {
    if !game.has_begun() {
        let is_open = game.outcome().is_none();
        return Err(if is_open { Refusal::NotBegun } else { Refusal::ChallengeClosed }.into());
    }
    call.tell_in_place(&views::exported(game, call.language)).await;
    Ok(())
}

pub(in crate::discord) async fn ask_for_record(call: &Call) -> Handled {
    // The responder logs a failure, and the dispatcher tells the person.
    let _ = call.responder.open_form(&views::import_form(call.language)).await;
    Ok(())
}

pub(in crate::discord) async fn import(call: &Call, text: &str) -> Handled {
    let language = call.language;
    let records =
        read_records(text).map_err(|error| Halt::Told(views::bad_record(&error, language)))?;
    let [record] = <[Record; 1]>::try_from(records)
        .map_err(|all| Halt::Told(say!(language, "import-several", count = all.len())))?;
    if record.line.is_empty() {
        return Err(Halt::Told(say!(language, "import-no-moves")));
    }
    let locale = call.locale.clone();
    let imported = call.app.service.import(call.request(), call.user(), record, locale).await?;
    let game = call.game(imported.game).await?;

    call.tell(&views::imported(&game, imported.dropped, language)).await;
    Ok(())
}
