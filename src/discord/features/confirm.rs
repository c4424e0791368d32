//! Moves that are played from a private message: after `Confirm`, or picked from a list.

use crate::discord::board::MenuButton;
use crate::discord::content::{Button, Choice, Content, MOST_CHOICES, Select};
use crate::discord::interaction::{Call, Halt, Handled, TurnKey, buttons};
use crate::discord::painter::Placement;
use crate::game::{Action, Game, GameId, Refusal};
use crate::i18n::{Language, say};
use crate::morris::{Color, Move};

buttons! {
    pub(super) enum ConfirmButton {
        Confirm { turn: TurnKey, mv: Move } = "confirm",
        ConfirmTyped { turn: TurnKey, mv: Move } = "confirm-typed",
        Cancel { turn: TurnKey, mv: Move } = "cancel",
        /// From a list or a hint. A capture may still have to be chosen.
        Pick { turn: TurnKey, mv: Move } = "pick",
    }
}

pub(super) async fn press(call: &Call, button: ConfirmButton) -> Handled {
    let (ConfirmButton::Confirm { turn, mv }
    | ConfirmButton::ConfirmTyped { turn, mv }
    | ConfirmButton::Cancel { turn, mv }
    | ConfirmButton::Pick { turn, mv }) = button;
    let (game, version) = (call.game(turn).await?, turn.version);
    let placement = match button {
        ConfirmButton::Cancel { .. } => {
            let reason = say!(call.language, "move-cancelled", mv);
            return not_played(call, game.id, version, mv, reason).await;
        }
        ConfirmButton::Pick { .. } if game.require_turn(call.user(), version).is_ok() => {
            if let Some(captures) = capture_list(&game, mv, call.language) {
                return call.tell_in_place(&captures).await;
            }
            if call.preferences().await?.confirms_moves && game.position().play(mv).is_ok() {
                return call.tell_in_place(&question(&game, mv, false, call.language)).await;
            }
            Placement::RepostIfLost
        }
        ConfirmButton::Pick { .. } | ConfirmButton::Confirm { .. } => Placement::RepostIfLost,
        ConfirmButton::ConfirmTyped { .. } => Placement::AtBottomUnlessDeleted,
    };
    play(call, game.id, version, mv, placement).await
}

/// Plays the move, and edits the pressed message to say what became of it.
async fn play(call: &Call, id: GameId, version: u32, mv: Move, placement: Placement) -> Handled {
    let game = match call.act(id, Action::Play { version, mv }).await {
        Err(Halt::Refused(refusal)) => {
            return not_played(call, id, version, mv, call.language.refusal(refusal)).await;
        }
        played => played?,
    };
    call.tell_in_place(&played(&game, !game.position().turn(), mv, call.language)).await?;
    call.service().await_computer(&game).await;
    call.show(id, Placement::AfterMove(placement.into())).await
}

/// An earlier tap on the same message may have played the move, and the message must stay true.
async fn not_played(call: &Call, id: GameId, version: u32, mv: Move, reason: String) -> Handled {
    let game = call.game(id).await?;
    let may_be_undone =
        game.is_live() && game.version as usize != game.line.len() && game.version != version;
    call.tell_in_place(&match game.side_of(call.user()) {
        Some(side) if game.was_played(version, mv) => played(&game, side, mv, call.language),
        Some(_) if may_be_undone => Content::text(call.language.refusal(Refusal::Stale)),
        _ => Content::text(reason),
    })
    .await
}

pub(super) fn question(game: &Game, mv: Move, is_typed: bool, language: Language) -> Content {
    let turn = game.turn_key();
    let text = say!(language, "move-question", game = game.id, mv);
    let confirm = match is_typed {
        true => ConfirmButton::ConfirmTyped { turn, mv },
        false => ConfirmButton::Confirm { turn, mv },
    };
    Content::text(text).with_buttons([
        Button::green(confirm, say!(language, "button-confirm")),
        Button::grey(ConfirmButton::Cancel { turn, mv }, say!(language, "button-cancel")),
    ])
}

/// It leads back to the menu, so that someone who plays from the list never has to find the keypad.
fn played(game: &Game, mover: Color, mv: Move, language: Language) -> Content {
    let played = language.played(game.variant(), mover, mv);
    let menu = game.is_live().then(|| to_menu(game, say!(language, "button-menu")));
    Content::text(say!(language, "move-played", game = game.id, played)).with_buttons(menu)
}

fn to_menu(game: &Game, label: String) -> Button {
    Button::grey(MenuButton::Page { game: game.key(), page: 0 }, label)
}

/// Captures are asked for afterwards, so the most, 54 flights, take three lists.
pub(super) fn move_lists(game: &Game, language: Language) -> Vec<Select> {
    let landings = game.position().landings();
    let list = |landings: &[Move]| {
        let (first, last) = (landings.first()?.to_string(), landings.last()?.to_string());
        let choice = |&mv: &Move| {
            let closes_mill = game.position().captures(mv.from, mv.to);
            choice(game, mv, closes_mill.then(|| say!(language, "pick-closes-mill")))
        };
        Some(Select::new(say!(language, "pick-move", first, last), landings.iter().map(choice)))
    };
    landings.chunks(MOST_CHOICES).filter_map(list).collect()
}

fn choice(game: &Game, mv: Move, note: Option<String>) -> Choice {
    Choice::new(ConfirmButton::Pick { turn: game.turn_key(), mv }, mv.to_string(), note)
}

/// The pieces that `landing` may take; `None` if it is a whole move already.
pub(super) fn capture_list(game: &Game, landing: Move, language: Language) -> Option<Content> {
    let completions = game.position().moves().into_iter().filter_map(|mv| {
        let take = mv.take.filter(|_| Move { take: None, ..mv } == landing)?;
        Some(choice(game, mv, Some(say!(language, "pick-takes", point = take))))
    });
    let choices = Some(completions.collect::<Vec<_>>()).filter(|choices| !choices.is_empty())?;
    let text = say!(language, "pick-mill", game = game.id, mv = landing.to_string());
    let list = Select::new(say!(language, "pick-capture"), choices);
    let back = to_menu(game, say!(language, "button-back"));
    Some(Content::text(text).with_selects([list]).with_buttons([back]))
}
