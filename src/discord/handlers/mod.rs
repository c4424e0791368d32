//! What commands and buttons do. A command, a menu and a question all end up in the same function.

mod again;
mod challenge;
mod choose;
mod coach;
mod confirming;
mod ending;
mod forget;
mod moving;
mod preferences;
mod puzzle;
mod records;
mod replay;
mod standings;
mod watching;

pub(super) use challenge::start;
pub(super) use choose::{candidates, game_number, named_game, run_on_chosen_game};
pub(super) use forget::ask_to_forget;
pub(super) use preferences::show_preferences;
pub(super) use puzzle::show_daily_puzzle;
pub(super) use records::{ask_for_record, import};
pub(super) use standings::{show_leaderboard, show_stats};
pub(super) use watching::list_games;

use std::time::Duration;

use super::button::{ButtonId, Intent, Verb};
use super::call::Call;
use super::content::Content;
use super::halt::{Halt, Handled};
use super::views;
use crate::game::{Action, Game, GameId, Refusal};
use crate::i18n::say;

const PATIENCE: Duration = Duration::from_millis(400);

pub(super) async fn press(call: &Call, ButtonId { game, counter, verb }: ButtonId) -> Handled {
    match verb {
        Verb::Play(mv) => on_board(call, game, confirming::tapped(call, game, counter, mv)).await,
        Verb::Pick(mv) => confirming::picked(call, game, counter, mv).await,
        Verb::ConfirmMove { mv, typed } => confirming::play(call, game, counter, mv, typed).await,
        Verb::CancelMove(mv) => confirming::cancel(call, game, counter, mv).await,
        Verb::MenuPage(page) => watching::menu_page(call, game, page).await,
        Verb::ReviewPage(page) => coach::review_page(call, game, page).await,
        Verb::Rematch => again::rematch(call, game).await,
        Verb::Seek(seek) => replay::seek(call, game, counter, seek).await,
        Verb::PostAnimation => replay::post(call, game).await,
        Verb::Prefer(preference) => preferences::prefer(call, game, preference).await,
        Verb::Draft(draft) => on_board(call, game, moving::draft(call, game, counter, draft)).await,
        Verb::Leaderboard => show_leaderboard(call, counter).await,
        Verb::Puzzle(tap) => puzzle::press(call, counter, tap).await,
        Verb::Idle(_) => Err(Refusal::Stale.into()),
        Verb::Menu => on_board(call, game, watching::menu(call, game)).await,
        Verb::Accept => {
            on_board(call, game, moving::act_on_board(call, game, Action::Accept)).await
        }
        Verb::Decline => {
            on_board(call, game, moving::act_on_board(call, game, Action::Decline)).await
        }
        Verb::Withdraw => {
            on_board(call, game, moving::act_on_board(call, game, Action::Withdraw)).await
        }
        Verb::AnswerOffer(accepted) => ending::answer_offer(call, game, counter, accepted).await,
        Verb::ConfirmResignation => ending::resign(call, game, Action::Resign).await,
        Verb::ConfirmAbort => ending::resign(call, game, Action::Abort).await,
        Verb::Forget(confirmed) => forget::answer(call, confirmed).await,
        Verb::KeepPlaying => ending::keep_playing(call, game).await,
        Verb::Run(Intent::Undo) => again::undo(call, game, Some(counter)).await,
        Verb::Run(intent) => {
            let game = call.visible_game(game).await?;
            if matches!(intent, Intent::Move(_)) {
                game.require_turn(call.user(), counter)?;
                // Its other buttons would play the same move in a second game.
                call.tell_in_place(&Content::text(say!(
                    call.language,
                    "game-chosen",
                    game = game.id.to_string()
                )))
                .await;
            }
            run(call, game, intent).await
        }
    }
}

/// A refused press on a board that has fallen behind also brings that board up to date,
/// unless a slow edit would keep the person waiting for their reason.
async fn on_board(call: &Call, game: GameId, handling: impl Future<Output = Handled>) -> Handled {
    let refusal = match handling.await {
        Err(Halt::Refused(refusal)) => refusal,
        outcome => return outcome,
    };
    let Ok(Ok(mut easel)) = tokio::time::timeout(PATIENCE, call.easel(game)).await else {
        return Err(refusal.into());
    };
    easel.catch_up_pressed(call).await;
    call.tell(&Content::text(views::refusal(call.language, refusal))).await;
    easel.finish().await;
    Ok(())
}

async fn run(call: &Call, game: Game, intent: Intent) -> Handled {
    match intent {
        Intent::Move(typed) => moving::typed(call, &game, &typed).await,
        Intent::Board { share } => watching::board(call, &game, share).await,
        Intent::Replay => replay::open(call, &game).await,
        Intent::Export => records::export(call, &game).await,
        Intent::Resign => ending::ask_to_confirm(call, &game).await,
        Intent::Hint => coach::hint(call, &game).await,
        Intent::Review => coach::review(call, &game).await,
        Intent::Undo => again::undo(call, game.id, None).await,
        Intent::Draw => ending::offer_draw(call, &game).await,
    }
}
