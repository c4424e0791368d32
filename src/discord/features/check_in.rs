//! How Black shows that they came to a tournament's game in which White has yet to move. If White
//! never does, that decides between a win by forfeit and an absence.

use crate::discord::board::CheckInButton;
use crate::discord::interaction::{Call, Handled};
use crate::discord::painter::Placement;
use crate::game::{Action, Game};
use crate::i18n::say;

pub(super) fn is_awaited(call: &Call, game: &Game) -> bool {
    game.awaited_check_in().is_some_and(|side| game.side_of(call.user()) == Some(side))
}

/// The game that awaits this person's check-in, if it is all that they can mean.
pub(super) async fn only_awaited(call: &Call) -> Handled<Option<Game>> {
    let games = call.service().read().open_games_of(call.user()).await?;
    let has_a_move = games.iter().any(|game| game.is_live() && game.awaits(call.user()));
    Ok(games.into_iter().find(|game| !has_a_move && is_awaited(call, game)))
}

pub(super) async fn check_in(call: &Call, game: &Game) -> Handled {
    call.act(game.id, Action::CheckIn).await?;
    call.say(say!(call.language, "checked-in", game = game.id)).await?;
    call.show(game.id, Placement::WhereItIs).await
}

pub(super) async fn press(call: &Call, CheckInButton::Here { game }: CheckInButton) -> Handled {
    let game = call.game(game).await?;
    let side = game.playing_side(call.user())?;
    match is_awaited(call, &game) {
        true => check_in(call, &game).await,
        false if game.awaited() == Some(side) => {
            call.say(say!(call.language, "check-in-by-moving", game = game.id)).await
        }
        false => call.say(say!(call.language, "checked-in", game = game.id)).await,
    }
}
