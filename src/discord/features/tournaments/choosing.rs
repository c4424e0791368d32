//! Which of the server's tournaments a command means.

use serenity::all::AutocompleteChoice;

use crate::bidi::isolate;
use crate::discord::content::{LONGEST_CHOICE, clip};
use crate::discord::interaction::{
    Authority, Call, Context, Halt, Handled, Suggestions, TournamentKey, choices, game_number,
};
use crate::game::{Refusal, TournamentId};
use crate::i18n::{Language, say};
use crate::store::Listing;
use crate::tournament::{Ending, Stage, Tournament};

/// Never empty.
pub(super) async fn listed(call: &Call) -> Handled<Vec<Listing>> {
    let (guild, channel) = (call.server_as(Authority::Member)?, call.viewpoint.place.channel);
    let is_organiser = call.authority >= Authority::Organiser;
    let listed = call.service().read().tournaments_in(guild, channel, is_organiser).await?;
    if listed.is_empty() {
        return Err(Halt::Told(say!(call.language, "tournament-none")));
    }
    Ok(listed)
}

/// One that is out of sight is answered like one that does not exist.
fn visible(call: &Call, found: Option<Tournament>) -> Handled<Tournament> {
    let (place, is_organiser) = (call.viewpoint.place, call.authority >= Authority::Organiser);
    let found = found.filter(|it| it.is_visible_from(place, is_organiser));
    Ok(found.ok_or(Refusal::NoSuchTournament)?)
}

pub(super) async fn numbered(call: &Call, id: TournamentId) -> Handled<Tournament> {
    visible(call, call.service().read().tournament(id).await?)
}

pub(super) async fn keyed(call: &Call, key: TournamentKey) -> Handled<Tournament> {
    match call.service().read().tournament(key.tournament()).await? {
        Some(found) if found.key() == key => visible(call, Some(found)),
        _ => Err(Halt::Outdated),
    }
}

/// By its name, its number, or a suggestion's label.
async fn named(call: &Call, typed: &str) -> Handled<Tournament> {
    let name = typed.trim().to_lowercase();
    let (listed, number) = (listed(call).await?, game_number(typed).map(|it| TournamentId(it.0)));
    // A suggestion sends a bare number, which a tournament's name must not shadow.
    let by_value = listed.iter().find(|it| it.id.to_string() == name);
    let found = by_value.or(listed.iter().find(|it| it.name.to_lowercase() == name));
    numbered(call, found.map(|it| it.id).or(number).ok_or(Refusal::NoSuchTournament)?).await
}

/// Left out, it is the running one, or else the latest.
pub(super) async fn named_or_latest(call: &Call, typed: Option<String>) -> Handled<Tournament> {
    if let Some(typed) = typed {
        return named(call, &typed).await;
    }
    let rank = |it: &Listing| (matches!(it.stage, Stage::Running | Stage::Closing), it.id);
    let best = listed(call).await?.into_iter().max_by_key(rank);
    numbered(call, best.ok_or(Refusal::NoSuchTournament)?.id).await
}

/// For an organiser. Left out, it is the only open one, or with none open the latest. What cannot
/// be undone is never done to a guess among several.
pub(super) async fn named_or_only(call: &Call, typed: Option<String>) -> Handled<Tournament> {
    call.server_as(Authority::Organiser)?;
    if typed.is_some() {
        return named_or_latest(call, typed).await;
    }
    match Vec::from_iter(listed(call).await?.into_iter().filter(is_open)).as_slice() {
        [] => named_or_latest(call, None).await,
        [only] => numbered(call, only.id).await,
        _ => Err(Halt::Told(say!(call.language, "tournament-which"))),
    }
}

/// Like [`named_or_only`], but one that is not over.
pub(super) async fn named_or_only_open(call: &Call, typed: Option<String>) -> Handled<Tournament> {
    let is_named = typed.is_some();
    match named_or_only(call, typed).await? {
        open if !open.is_over() => Ok(open),
        _ if is_named => Err(Refusal::TournamentOver.into()),
        _ => Err(Halt::Told(say!(call.language, "tournament-none"))),
    }
}

fn is_open(listing: &Listing) -> bool {
    !matches!(listing.stage, Stage::Over(_))
}

pub(super) fn stage(listing: &Listing, language: Language) -> String {
    let stage = match listing.stage {
        _ if listing.is_paused && is_open(listing) => "paused",
        Stage::SignUp => "sign-up",
        Stage::Running | Stage::Closing => "running",
        Stage::Over(Ending::Completed | Ending::NoPairing | Ending::Deserted) => "finished",
        Stage::Over(Ending::TooFew | Ending::Cancelled | Ending::NoChannel) => "called-off",
    };
    say!(language, "tournament-stage", stage)
}

pub(super) async fn all_tournaments(context: Context<'_>, typed: &str) -> Suggestions {
    suggest(context.data(), typed, |_| true).await
}

pub(super) async fn open_tournaments(context: Context<'_>, typed: &str) -> Suggestions {
    suggest(context.data(), typed, is_open).await
}

async fn suggest(call: &Call, typed: &str, fits: fn(&Listing) -> bool) -> Suggestions {
    let typed = typed.trim().to_lowercase();
    choices(listed(call).await.unwrap_or_default().into_iter().filter(fits).filter_map(|it| {
        let label = format!("{} · {} · {}", it.id, isolate(&it.name), stage(&it, call.language));
        let choice = AutocompleteChoice::new(clip(&label, LONGEST_CHOICE), it.id.to_string());
        label.to_lowercase().contains(&typed).then_some(choice)
    }))
}
