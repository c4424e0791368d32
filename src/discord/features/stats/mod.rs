//! `/morris stats`: a person's rating and results, in words and as a card to share.

mod card;

use serenity::all::User;

use super::leaderboard::shown_rating;
use crate::discord::content::{Button, Content, Picture, escape};
use crate::discord::interaction::{Call, Context, Handled, buttons, named_person};
use crate::game::Viewpoint;
use crate::i18n::{Language, say};
use crate::morris::{Color, Level, Rung};
use crate::service::{Rank, Stats};
use crate::store::{Honours, Results};
use card::Series;

buttons! {
    /// One's own statistics, with this chart if there is one.
    pub(super) enum StatsButton {
        Own { chart: Series } = "stats",
        Share { chart: Series } = "share-stats",
    }
}

#[poise::command(slash_command)]
pub(super) async fn stats(
    context: Context<'_>,
    player: Option<User>,
    share: Option<bool>,
) -> Handled {
    let call = context.data();
    let person = player.map_or_else(|| call.person.clone(), |user| named_person(context, &user));
    let stats = call.service().stats(person, call.viewpoint).await?;
    show(call, &stats, Series::Rating, share == Some(true)).await
}

pub(super) async fn press(call: &Call, button: StatsButton) -> Handled {
    let stats = call.service().stats(call.person.clone(), call.viewpoint).await?;
    match button {
        StatsButton::Own { chart } => show(call, &stats, chart, false).await,
        StatsButton::Share { chart } => show(call, &stats, chart, true).await,
    }
}

async fn show(call: &Call, stats: &Stats, chart: Series, share: bool) -> Handled {
    let (language, mut buttons) = (call.language, Vec::new());
    let page = summary(stats, &call.viewpoint, language);
    if card::is_blank(stats) {
        return call.tell_in_place(&page).await;
    } else if share {
        let card = |language: Language| {
            Content::text(say!(language, "stats-shared", player = escape(&stats.person.name)))
                .with_picture(card::picture(stats, chart, language))
        };
        return call.share(&call.server_locale().await?, card).await;
    }
    if stats.person.id == call.user() {
        buttons.push(Button::blue(StatsButton::Share { chart }, say!(language, "button-share")));
    }
    for other in chart.and_the_others(stats).skip(1).filter(|_| call.access.attach) {
        let label = say!(language, "button-chart", name = other.to_string());
        buttons.push(Button::grey(StatsButton::Own { chart: other }, label));
    }
    // The text says all that the card does.
    let picture = Picture { substitute: String::new(), ..card::picture(stats, chart, language) };
    call.tell_in_place(&page.with_picture(picture).with_buttons(buttons)).await
}

fn summary(stats: &Stats, asker: &Viewpoint, language: Language) -> Content {
    let (is_own, in_server) = (stats.person.id == asker.user, asker.place.guild.is_some());
    let player = escape(&stats.person.name);
    let mut lines = vec![say!(language, "stats-title", player = player.as_str())];
    lines.extend(stats.ranks.iter().map(|&Rank { variant, ref standing, place, players }| {
        let rating = shown_rating(standing, language);
        let line =
            say!(language, "stats-rating", rating, games = standing.games, rank = place, players);
        let name = language.variant(variant);
        if variant.is_standard() { line } else { format!("{name} · {line}") }
    }));
    lines.extend((in_server && stats.ranks.is_empty()).then(|| say!(language, "stats-unrated")));
    if let [_, .., step] = stats.rungs[..] {
        lines.push(say!(language, "stats-step", step, most = Rung::HIGHEST.number()));
    }
    if let Some(rating) = card::puzzle_rating(stats, language) {
        let (solved, best) = (stats.puzzles.solved(), stats.puzzles.best_streak());
        lines.push(say!(language, "stats-puzzles", rating, solved, best));
    }
    if let Some((percent, games)) = card::accuracy(stats) {
        lines.push(say!(language, "stats-accuracy", percent, games));
    }
    lines.extend(record(&stats.results, language));
    lines.extend(stats.honours.map(|Honours { played, won, podiums }| {
        say!(language, "stats-tournaments", total = played, won, count = podiums)
    }));
    if !is_own && !stats.results.is_empty() {
        let met = stats.results.iter().filter(|results| results.against_asker);
        let as_asker = met.map(|&results| Results { side: !results.side, ..results });
        lines.push(match tally(as_asker, language) {
            Some(tally) => say!(language, "stats-head-to-head", player, tally),
            None => say!(language, "stats-never-met", player),
        });
    }
    lines.push(match (is_own, in_server) {
        (true, _) => say!(language, "stats-scope-own"),
        (false, true) => say!(language, "stats-scope-server"),
        (false, false) => say!(language, "stats-scope-shared"),
    });
    if stats.ranks.iter().any(|rank| rank.standing.rating.is_provisional()) {
        lines.push(say!(language, "rating-provisional-note"));
    }
    Content::text(lines.join("\n"))
}

/// In all, by colour and by opponent. A kind of game that was never played has no line.
fn record(results: &[Results], language: Language) -> Vec<String> {
    let of =
        |fits: &dyn Fn(&Results) -> bool| tally(results.iter().copied().filter(fits), language);
    let Some(all) = of(&|_| true) else { return vec![say!(language, "stats-none")] };
    let mut lines = vec![say!(language, "stats-all", tally = all)];
    lines.extend(Color::BOTH.into_iter().filter_map(|side| {
        let tally = of(&|results| results.side == side)?;
        Some(say!(language, "stats-side", side, tally))
    }));
    let people = of(&|results| results.level.is_none());
    lines.extend(people.map(|tally| say!(language, "stats-people", tally)));
    lines.extend(Level::ALL.into_iter().chain([Level::Rung(Rung::LOWEST)]).filter_map(|level| {
        // All rungs have one key, Adaptive's.
        let tally = of(&|results| results.level.map(Level::key) == Some(level.key()))?;
        let computer =
            say!(language, "player-computer", level = say!(language, "level", level = level.key()));
        Some(say!(language, "stats-level", computer, tally))
    }));
    lines
}

/// Games won, won with help, drawn and lost.
fn counts(results: impl Iterator<Item = Results>) -> [u32; 4] {
    let (mut won, mut helped, mut drawn, mut lost) = (0, 0, 0, 0);
    for Results { side, outcome, assisted, games, .. } in results {
        match outcome.winner {
            Some(winner) if winner != side => lost += games,
            Some(_) if assisted => helped += games,
            Some(_) => won += games,
            None => drawn += games,
        }
    }
    [won, helped, drawn, lost]
}

fn tally(results: impl Iterator<Item = Results>, language: Language) -> Option<String> {
    let [won, helped, drawn, lost] = counts(results);
    let tally = say!(language, "stats-tally", won, drawn, lost);
    match helped {
        0 => (won + drawn + lost > 0).then_some(tally),
        _ => Some(say!(language, "stats-tally-assisted", tally, games = helped)),
    }
}
