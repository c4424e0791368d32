//! Making a move, on the keypad or with `/morris move`.

use serenity::all::{AutocompleteChoice, ResolvedValue};

use super::check_in;
use crate::discord::board::{Key, KeyButton};
use crate::discord::content::MOST_CHOICES;
use crate::discord::interaction::{
    Call, Context, Halt, Handled, Suggestions, TurnKey, buttons, choices, game_number, own_games,
};
use crate::discord::painter::Placement;
use crate::game::{Game, GameId, Refusal};
use crate::i18n::say;
use crate::morris::{Move, Position, Tap, read_move};
use crate::service::Wanted;

buttons! {
    pub(super) enum TypedButton {
        /// Says which game a typed move was meant for.
        Choose { turn: TurnKey, text: String } = "typed",
    }
}

pub(super) async fn press_key(call: &Call, KeyButton::Key { turn, key }: KeyButton) -> Handled {
    let (game, version) = (call.game(turn).await?, turn.version);
    if check_in::is_awaited(call, &game) {
        check_in::check_in(call, &game).await?;
        if key != Key::Menu {
            return Ok(());
        }
    }
    let handling = async {
        match key {
            Key::Tap(Tap::Play(mv)) => play(call, &game, version, mv, false).await,
            Key::Tap(Tap::Draft(draft)) => {
                // Asked first, so that a refusal need not queue behind a slow edit.
                call.service().require_turn(game.id, call.user(), version).await??;
                call.show(game.id, Placement::Draft { version, draft, on_copy: false }).await
            }
            Key::Menu => super::menu::open(call, &game).await,
            Key::Idle(_) => Err(Refusal::Stale.into()),
        }
    };
    call.on_board(game.id, handling).await
}

async fn play(call: &Call, before: &Game, version: u32, mv: Move, is_typed: bool) -> Handled {
    let id = before.id;
    let Some(game) = call.service().play_unless_confirming(id, call.caller(), version, mv).await?
    else {
        let question = super::confirm::question(before, mv, is_typed, call.language);
        return match is_typed {
            true => call.tell(&question).await,
            false => call.show(id, Placement::BeforeAsking(question)).await,
        };
    };
    call.service().await_computer(&game).await;
    let usual = if is_typed { Placement::AtBottom } else { Placement::OnPressed };
    call.show(id, Placement::AfterMove(usual.into())).await
}

#[poise::command(slash_command, rename = "move")]
pub(super) async fn make_move(
    context: Context<'_>,
    #[rename = "move"]
    #[autocomplete = "moves"]
    typed: String,
    #[autocomplete = "own_games"] game: Option<String>,
) -> Handled {
    let call = context.data();
    let most = call.app.service.policy.limits.typed_length;
    if typed.chars().count() > most {
        return Err(Halt::Told(say!(call.language, "misread-too-long", most)));
    }
    if let Some(awaited) = check_in::only_awaited(call).await? {
        return check_in::check_in(call, &awaited).await;
    }
    let button = |game: &Game| TypedButton::Choose { turn: game.turn_key(), text: typed.clone() };
    let game = call.choose_game(game, Wanted::OwnTurn, button).await?;
    play_typed(call, game.id, game.version, &typed).await
}

pub(super) async fn press(call: &Call, TypedButton::Choose { turn, text }: TypedButton) -> Handled {
    let game = call.visible_game(turn).await?;
    game.require_turn(call.user(), turn.version)?;
    // The question's other buttons would play the same move in a second game.
    call.say_in_place(say!(call.language, "game-chosen", game = game.id)).await?;
    play_typed(call, game.id, turn.version, &text).await
}

/// A move that is incomplete gets a private board with it half made, so that one tap finishes it.
async fn play_typed(call: &Call, id: GameId, version: u32, text: &str) -> Handled {
    let game = call.service().require_turn(id, call.user(), version).await??;
    match read_move(game.position(), text).map(Tap::from) {
        Ok(Tap::Play(mv)) => play(call, &game, version, mv, true).await,
        Ok(Tap::Draft(draft)) => {
            call.show(id, Placement::Draft { version, draft, on_copy: true }).await
        }
        Err(misread) => Err(Halt::Told(call.language.misread(&misread))),
    }
}

async fn moves(context: Context<'_>, typed: &str) -> Suggestions {
    let call = context.data();
    let games = match game_option(context) {
        Some(id) => Vec::from_iter(call.visible_game(id).await),
        None => {
            call.service().games_that_fit(call.viewpoint, Wanted::OwnTurn).await.unwrap_or_default()
        }
    };
    let game = games.iter().find(|game| game.is_live() && game.awaits(call.user()));
    let moves = game.map(|game| matching_moves(game.position(), typed)).unwrap_or_default();
    choices(moves.into_iter().map(|mv| AutocompleteChoice::new(mv.to_string(), mv.to_string())))
}

fn game_option(context: Context<'_>) -> Option<GameId> {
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
    let is_meant = |mv: &Move| match reading.map(Tap::from) {
        Some(Tap::Play(read)) => *mv == read,
        Some(Tap::Draft(draft)) => draft.towards(*mv).is_some(),
        None => false,
    };
    let mut moves = position.moves();
    moves.retain(|mv| is_meant(mv) || bare(&mv.to_string()).starts_with(&letters));
    if moves.len() > MOST_CHOICES {
        // Moves that close a mill must not be the ones cut off.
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
            let landing = Move { take: None, ..mv };
            let from_piece = offered(mv.from.unwrap().name());
            assert!(from_piece.contains(&mv) || from_piece.contains(&landing), "{mv}");
            assert!(offered(&landing.to_string()).contains(&mv), "{mv}");
        }
    }
}
