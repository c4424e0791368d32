//! The leaderboard, and a person's statistics. Both are private answers.

use crate::discord::call::Call;
use crate::discord::content::{Attachment, File};
use crate::discord::halt::{Halt, Handled};
use crate::discord::views::{self, Stats};
use crate::game::Person;
use crate::i18n::say;
use crate::render;
use crate::store::Tx;

pub(in crate::discord) async fn show_leaderboard(call: &Call, page: u32) -> Handled {
    let Some(guild) = call.viewpoint.place.guild else {
        return Err(Halt::Told(say!(call.language, "leaderboard-no-server")));
    };
    let now = call.received_at.time;
    let standings = call.read(move |tx| tx.standings(guild, now)).await?;
    call.tell_in_place(&views::leaderboard(&standings, page, call.user(), call.language)).await;
    Ok(())
}

pub(in crate::discord) async fn show_stats(call: &Call, person: Person) -> Handled {
    let (asker, guild, now) = (call.user(), call.viewpoint.place.guild, call.received_at.time);
    let load = move |tx: &Tx<'_>| {
        let (standings, history) = match guild {
            Some(guild) => (tx.standings(guild, now)?, tx.rating_history(guild, person.id)?),
            None => Default::default(),
        };
        let results = tx.results(person.id, asker, guild)?;
        Ok((Stats { person, standings, results }, history))
    };
    let (stats, history) = call.read(load).await?;
    let chart = chart(call, history).await.map_or(Attachment::None, Attachment::New);
    call.tell(&views::stats(&stats, &call.viewpoint, chart, call.language)).await;
    Ok(())
}

async fn chart(call: &Call, history: Vec<i32>) -> Option<File> {
    let alt_text = views::chart_alt_text(&history, call.language).filter(|_| call.access.attach)?;
    let bytes = call.app.painter.render(move || render::rating_png(&history)).await?;
    Some(File { name: "rating.png", alt_text, bytes })
}
