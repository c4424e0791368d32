//! Autocomplete. It cannot be deferred, so it only reads, and suggests nothing when it fails.

use serenity::all::{AutocompleteChoice, CreateAutocompleteResponse, ResolvedValue};

use super::Context;
use crate::discord::button::Intent;
use crate::discord::content::clip;
use crate::discord::handlers::{self, game_number};
use crate::discord::views;
use crate::game::{Game, GameId, TimeControl};
use crate::morris::{Move, Position, Reading, read_move};

const MOST_CHOICES: usize = 25;
const LONGEST_CHOICE: usize = 100;

fn choices(choices: impl Iterator<Item = AutocompleteChoice>) -> CreateAutocompleteResponse {
    CreateAutocompleteResponse::new().set_choices(choices.take(MOST_CHOICES).collect())
}

pub(super) async fn own_games(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let (call, user) = (context.data(), context.data().user());
    let mut games = call.read(move |tx| tx.open_games_of(user)).await.unwrap_or_default();
    games.retain(Game::is_live);
    games.sort_by_key(|game| !game.awaits(user));
    game_choices(context, &games, typed)
}

pub(super) async fn visible_games(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let (viewpoint, number) = (context.data().viewpoint, game_number(typed));
    let found = context.data().read(move |tx| {
        let mut games = Vec::from_iter(number.map(|number| tx.game(number)).transpose()?.flatten());
        games.retain(|game| game.is_visible_from(&viewpoint));
        games.extend(tx.open_games_of(viewpoint.user)?);
        games.extend(tx.open_games_seen_from(&viewpoint, MOST_CHOICES as u32)?);
        games.extend(tx.finished_games_of(viewpoint.user, 10)?);
        games.extend(tx.imports_of(viewpoint.user)?);
        Ok(games)
    });
    game_choices(context, &found.await.unwrap_or_default(), typed)
}

pub(super) fn game_choices(
    context: Context<'_>,
    games: &[Game],
    typed: &str,
) -> CreateAutocompleteResponse {
    let typed = typed.trim().to_lowercase();
    let mut offered = std::collections::HashSet::new();
    choices(games.iter().filter_map(|game| {
        let caption = views::caption(game, context.data().language);
        let fits = caption.to_lowercase().contains(&typed) && offered.insert(game.id);
        fits.then(|| AutocompleteChoice::new(clip(&caption, LONGEST_CHOICE), game.id.to_string()))
    }))
}

pub(super) async fn clocks(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let usual =
        ["5+3", "10+5", "1d", "3d"].into_iter().filter(|usual| usual.starts_with(typed.trim()));
    let mut clocks: Vec<TimeControl> =
        std::iter::once(typed).chain(usual).filter_map(|text| text.parse().ok()).collect();
    clocks.dedup();
    choices(clocks.into_iter().map(|clock| {
        AutocompleteChoice::new(
            format!("{clock} · {}", views::time_control(clock, context.data().language)),
            clock.to_string(),
        )
    }))
}

pub(super) async fn moves(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let call = context.data();
    let games = match named_game(context) {
        Some(id) => call.visible_game(id).await.map(|game| vec![game]),
        None => handlers::candidates(call, None, &Intent::Move(String::new())).await,
    };
    let game = games
        .unwrap_or_default()
        .into_iter()
        .find(|game| game.is_live() && game.awaits(call.user()));
    let moves = game.map(|game| matching_moves(game.position(), typed)).unwrap_or_default();
    choices(moves.into_iter().map(|mv| AutocompleteChoice::new(mv.to_string(), mv.to_string())))
}

fn named_game(context: Context<'_>) -> Option<GameId> {
    let poise::Context::Application(context) = context else { return None };
    match context.args.iter().find(|option| option.name == "game")?.value {
        ResolvedValue::String(typed) => game_number(typed),
        _ => None,
    }
}

/// The legal moves that `typed` could become. If they are too many, the captures are left off.
fn matching_moves(position: &Position, typed: &str) -> Vec<Move> {
    let bare = |text: &str| {
        text.to_lowercase().replace('×', "x").replace(|c: char| !c.is_alphanumeric(), "")
    };
    let (letters, reading) = (bare(typed), read_move(position, typed).ok());
    let is_meant = |mv: &Move| match reading {
        Some(Reading::Move(read)) => *mv == read,
        Some(Reading::NeedsCapture { from, to }) => (mv.from, mv.to) == (from, to),
        Some(Reading::NeedsSource { to, .. }) => mv.to == to,
        Some(Reading::NeedsTarget { from }) => mv.from == Some(from),
        None => false,
    };
    let mut moves = position.moves();
    moves.retain(|mv| is_meant(mv) || bare(&mv.to_string()).starts_with(&letters));
    if moves.len() > MOST_CHOICES {
        // Steps that close a mill must not be the ones cut off.
        moves.sort_by_key(|mv| mv.take.is_none());
        moves.iter_mut().for_each(|mv| mv.take = None);
        moves.dedup();
    }
    moves
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_flight_and_capture_can_be_reached_by_typing_on() {
        let position: Position = "WW./W../B.B/B.B.B./.B./B.B/..B w 0 0 0".parse().unwrap();
        let offered = |typed: &str| {
            matching_moves(&position, typed).into_iter().take(MOST_CHOICES).collect::<Vec<_>>()
        };

        for mv in position.moves() {
            let step = Move { take: None, ..mv };
            let from_piece = offered(mv.from.unwrap().name());
            assert!(from_piece.contains(&mv) || from_piece.contains(&step), "{mv}");
            assert!(offered(&step.to_string()).contains(&mv), "{mv}");
        }
    }
}
