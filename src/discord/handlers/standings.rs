//! The leaderboard, and a person's statistics. Both are private answers.

use crate::discord::call::Call;

use crate::discord::halt::{Halt, Handled};
use crate::discord::views::{self, Stats};
use crate::game::Person;
use crate::i18n::say;

use crate::store::Tx;

pub(in crate::discord) async fn show_leaderboard(call: &Call, page: u32) -> Handled {
    let Some(guild) = call.viewpoint.place.guild else {
        return Err(Halt::Told(say!(call.language, "leaderboard-no-server")));
    };
    let now = call.received_at.time;
    let standings = call.app.service.standings(guild, now).await?;
    call.tell_in_place(&views::leaderboard(&standings, page, call.user(), call.language)).await;
    Ok(())
}

pub(in crate::discord) async fn show_stats(call: &Call, person: Person) -> Handled {
    let (asker, guild, now) = (call.user(), call.viewpoint.place.guild, call.received_at.time);
    let standings = match guild {
        Some(guild) => call.app.service.standings(guild, now).await?,
        None => Vec::new(),
    };
    let charted = guild
        .filter(|_| call.access.attach && standings.iter().any(|it| it.person.id == person.id));
    let load = move |tx: &Tx<'_>| {
        let history = charted.map(|guild| tx.rating_history(guild, person.id)).transpose()?;
        let results = tx.results(person.id, asker, guild)?;
        Ok((Stats { person, standings, results }, history.unwrap_or_default()))
    };
    let (stats, history) = call.read(load).await?;
    call.tell(&views::stats(&stats, &call.viewpoint, history, call.language)).await;
    Ok(())
}
