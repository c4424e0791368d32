//! `/morris-tournament export`: the games' records and the crosstable, as files.

use super::choosing::{all_tournaments, named_or_latest};
use crate::discord::board::crosstable_csv;
use crate::discord::content::{Content, escape};
use crate::discord::interaction::{Authority, Context, Halt, Handled};
use crate::i18n::say;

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
    let channel = format!("<#{}>", tournament.channel);
    let count = match sees_games {
        true => say!(language, "export-games", games = export.games),
        false => say!(language, "tournament-games-elsewhere", channel),
    };
    let games = Content::text(format!("**{name}** · {count}"));
    if tournament.pairings.is_empty() {
        return call.tell(&games).await;
    }
    let games =
        games.with_lines(export.cut_after.map(|number| say!(language, "export-rest", number)));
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
    call.hand_over(&message.with_text_file("crosstable.csv", table)).await
}
