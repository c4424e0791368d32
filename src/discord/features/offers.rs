//! Resigning, offering a draw, and taking a move back.

use crate::discord::board::{AnswerButton, name};
use crate::discord::content::Content;
use crate::discord::interaction::{
    Call, Context, GameKey, Halt, Handled, TurnKey, buttons, own_games,
};
use crate::discord::painter::Placement;
use crate::game::{Action, Game, GameId, OfferKind, Outcome, Reason, Refusal};
use crate::i18n::{Language, say};
use crate::service::{DrawAnswer, Wanted};

buttons! {
    pub(super) enum OfferButton {
        Resign { game: GameKey } = "resign",
        ConfirmResignation { game: GameKey } = "confirm-resign",
        ConfirmAbort { game: GameKey } = "confirm-abort",
        KeepPlaying { game: GameKey } = "keep-playing",
        Draw { game: GameKey } = "draw",
        /// It names the turn, so that a double tap takes back one move and not two.
        Undo { turn: TurnKey } = "undo",
    }
}

#[poise::command(slash_command)]
pub(super) async fn resign(
    context: Context<'_>,
    #[autocomplete = "own_games"] game: Option<String>,
) -> Handled {
    let (call, button) = (context.data(), |game: &Game| OfferButton::Resign { game: game.key() });
    ask_to_confirm(call, &call.choose_game(game, Wanted::Live, button).await?).await
}

#[poise::command(slash_command)]
pub(super) async fn draw(
    context: Context<'_>,
    #[autocomplete = "own_games"] game: Option<String>,
) -> Handled {
    let (call, button) = (context.data(), |game: &Game| OfferButton::Draw { game: game.key() });
    offer_draw(call, &call.choose_game(game, Wanted::Live, button).await?).await
}

#[poise::command(slash_command)]
pub(super) async fn undo(
    context: Context<'_>,
    #[autocomplete = "own_games"] game: Option<String>,
) -> Handled {
    let (call, button) =
        (context.data(), |game: &Game| OfferButton::Undo { turn: game.turn_key() });
    take_back(call, call.choose_game(game, Wanted::Live, button).await?.id, None).await
}

pub(super) async fn press(call: &Call, button: OfferButton) -> Handled {
    match button {
        OfferButton::Resign { game } => ask_to_confirm(call, &call.visible_game(game).await?).await,
        OfferButton::ConfirmResignation { game } => give_up(call, game, Action::Resign).await,
        OfferButton::ConfirmAbort { game } => give_up(call, game, Action::Abort).await,
        OfferButton::KeepPlaying { game } => {
            call.tell_in_place(&resignation_outcome(call, &call.game(game).await?)).await
        }
        OfferButton::Draw { game } => offer_draw(call, &call.visible_game(game).await?).await,
        OfferButton::Undo { turn } => {
            take_back(call, call.game(turn).await?.id, Some(turn.version)).await
        }
    }
}

async fn ask_to_confirm(call: &Call, of: &Game) -> Handled {
    let (game, language) = (of.key(), call.language);
    let opponent = name(of, !of.playing_side(call.user())?, language);
    let aborts = of.can_be_aborted();
    let question = match aborts {
        true => say!(language, "abort-question", game = of.id),
        false => say!(language, "resign-question", game = of.id, opponent),
    };
    let answer = |confirmed: bool| match confirmed {
        true if aborts => OfferButton::ConfirmAbort { game },
        true => OfferButton::ConfirmResignation { game },
        false => OfferButton::KeepPlaying { game },
    };
    call.tell_in_place(&Content::text(question).with_confirmation(language, answer)).await
}

async fn give_up(call: &Call, game: GameKey, action: Action) -> Handled {
    let id = call.game(game).await?.id;
    let game = match call.act(id, action).await {
        // Both have moved since the question was asked, so the answer would now cost the game.
        Err(Halt::Refused(Refusal::Stale)) => {
            return ask_to_confirm(call, &call.game(id).await?).await;
        }
        Err(Halt::Refused(_)) => call.game(id).await?,
        resigned => resigned?,
    };
    tell_and_show(call, &game, &resignation_outcome(call, &game)).await
}

/// Read from the game, so that it stays true however many taps the question gets.
fn resignation_outcome(call: &Call, game: &Game) -> Content {
    let opponent = game.side_of(call.user()).map(|side| !side);
    Content::text(say!(
        call.language,
        match game.outcome() {
            Some(Outcome { winner, reason: Reason::Resignation | Reason::Forfeit })
                if winner == opponent =>
                "resigned",
            Some(Outcome { reason: Reason::Aborted, .. }) => "aborted",
            Some(_) => "refused-game-over",
            None => "resign-cancelled",
        },
        game = game.id
    ))
}

/// A result must reach the channel even where only this interaction can take it there.
async fn tell_and_show(call: &Call, game: &Game, content: &Content) -> Handled {
    call.tell_in_place(content).await?;
    let stays =
        game.is_live() || call.service().read().is_banned(game.place.guild, call.user()).await?;
    call.show(game.id, if stays { Placement::WhereItIs } else { Placement::RepostIfLost }).await
}

async fn offer_draw(call: &Call, game: &Game) -> Handled {
    game.playing_side(call.user())?;
    let language = call.language;
    if game.computer().is_some() {
        let (game, answer) = call.service().ask_computer_for_draw(game, call.caller()).await?;
        let text = match answer {
            DrawAnswer::Accepted => say!(language, "computer-accepts-draw", game = game.id),
            DrawAnswer::StillPlacing => say!(language, "computer-declines-placing", game = game.id),
            DrawAnswer::StandsBetter => say!(language, "computer-declines-better", game = game.id),
        };
        return tell_and_show(call, &game, &Content::text(text)).await;
    }
    let game = call.act(game.id, Action::OfferDraw).await?;
    let text = match game.outcome().map(Outcome::is_draw) {
        None => say!(language, "offer-sent", game = game.id),
        Some(true) => say!(language, "draw-agreed", game = game.id),
        Some(false) => say!(language, "aborted", game = game.id),
    };
    if game.is_live() {
        return call.show(game.id, Placement::Offer(text)).await;
    }
    tell_and_show(call, &game, &Content::text(text)).await
}

async fn take_back(call: &Call, id: GameId, version: Option<u32>) -> Handled {
    if call.act(id, Action::Undo { version }).await?.computer().is_none() {
        let sent = say!(call.language, "undo-sent", game = id);
        return call.show(id, Placement::Offer(sent)).await;
    }
    call.say_in_place(say!(call.language, "undone", game = id)).await?;
    call.show(id, Placement::RepostIfLost).await
}

pub(super) async fn answer(call: &Call, button: AnswerButton) -> Handled {
    let AnswerButton::Answer { offer, accepted } = button;
    let before = call.game(offer).await?;
    let (id, revision) = (before.id, offer.revision());
    let is_undo = before.offer.is_some_and(|offer| offer.kind == OfferKind::Undo);
    let game = match call.act(id, Action::AnswerOffer { revision, accepted }).await {
        Err(halt @ Halt::Refused(Refusal::OfferClosed | Refusal::GameOver)) => {
            return call.show(id, Placement::OfferLapsed(revision)).await.and(Err(halt));
        }
        answered => answered?,
    };
    let language = Language::for_locale(&game.locale);
    let receiver = name(&game, game.side_of(call.user()).ok_or(Refusal::NotAPlayer)?, language);
    let outcome = Content::text(say!(
        language,
        match (is_undo, accepted) {
            (false, true) if !game.have_both_moved() => "offer-draw-aborted",
            (false, true) => "offer-draw-accepted",
            (false, false) => "offer-draw-declined",
            (true, true) => "offer-undo-accepted",
            (true, false) => "offer-undo-declined",
        },
        game = id,
        receiver
    ));
    call.show(id, Placement::OfferAnswered { revision, outcome, changed_board: accepted }).await
}
