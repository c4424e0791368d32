//! `/morris-tournament export`: the games' records and the crosstable, as files.

use super::choosing::{all_tournaments, named_or_latest};
use crate::discord::board::crosstable_csv;
use crate::discord::content::{Attachment, Content, File, escape};
use crate::discord::interaction::{Authority, Context, Halt, Handled};
use crate::i18n::say;

const CROSSTABLE_FILE: &str = "crosstable.csv";

#[poise::command(slash_command)]
pub(super) async fn export(
    context: Context<'_>,
    #[autocomplete = "all_tournaments"] tournament: Option<String>,
) -> Handled {
    let (call, language) = (context.data(), context.data().language);
    let tournament = named_or_latest(call, tournament).await?;
    // As with any game, onlookers reach the moves only from its channel.
    let sees_games = call.authority >= Authority::Organiser
        || tournament.seed_of(call.user()).is_some()
        || [Some(call.viewpoint.place.channel), call.viewpoint.parent]
            .contains(&Some(tournament.channel));
    let ids = tournament.pairings.iter().filter_map(|pairing| pairing.game.filter(|_| sees_games));
    let ids = Vec::from_iter(ids);
    let (export, name) = (call.service().export(&ids).await?, escape(&tournament.plan.name));
    let count = match sees_games {
        true => say!(language, "export-games", games = export.games),
        false => say!(
            language,
            "tournament-games-elsewhere",
            channel = format!("<#{}>", tournament.channel)
        ),
    };
    let mut games = Content::text(format!("**{name}** · {count}"));
    if tournament.pairings.is_empty() {
        return call.tell(&games).await;
    }
    if let Some(last) = export.cut_after {
        games = games.with_line(&say!(language, "export-rest", number = last.to_string()));
    }
    let key = say!(language, "tournament-crosstable-key");
    // A message has one file.
    let message = if export.games == 0 {
        games.with_line(&key)
    } else {
        call.hand_over(&games.with_text_file("games.txt", export.records)).await?;
        Content::text(key)
    };
    let table = crosstable_csv(&tournament, language)
        .map_err(|error| Halt::Broken(format!("writing a crosstable: {error}")))?;
    let (alt_text, bytes) = (CROSSTABLE_FILE.to_owned(), table.into());
    let file = File { name: CROSSTABLE_FILE, alt_text, bytes, substitute: None };
    call.hand_over(&Content { attachment: Attachment::File(file), ..message }).await
}
