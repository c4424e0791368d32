//! `/morris analyse`: a private board on which either side moves. Its moves are in its buttons.

use super::play::{PlayButton, Side};
use crate::coach::Outlook;
use crate::discord::board::{Key, Packed, keypad, picture};
use crate::discord::content::{Button, Content};
use crate::discord::interaction::{
    Call, Context, GameKey, Halt, Handled, buttons, named_game, named_position, visible_games,
};
use crate::game::{Game, Refusal};
use crate::i18n::{Language, say};
use crate::morris::{Draft, Ending, Line, Move, Position, Tap, Variant};
use crate::render::Scene;

buttons! {
    pub(super) enum AnalysisButton {
        /// After `shown` of its moves.
        OfGame { game: GameKey, shown: usize } = "analyse",
        Key { line: Packed, key: Key } = "analysis",
    }
}

#[poise::command(slash_command)]
pub(super) async fn analyse(
    context: Context<'_>,
    #[autocomplete = "visible_games"] game: Option<String>,
    position: Option<String>,
    variant: Option<Variant>,
) -> Handled {
    let call = context.data();
    match (game, position) {
        (Some(_), Some(_)) => Err(Halt::Told(say!(call.language, "analysis-game-or-position"))),
        (Some(_), None) if variant.is_some() => {
            Err(Halt::Told(say!(call.language, "analysis-variant-of-game")))
        }
        (Some(game), None) => {
            of_game(call, &call.visible_game(named_game(call, &game)?).await?, None).await
        }
        (None, position) => open(call, named_position(call, variant, position)?).await,
    }
}

pub(super) async fn open(call: &Call, start: Position) -> Handled {
    call.tell(&page(call, &Packed::at(start), Key::BACK).await?).await
}

pub(super) async fn press(call: &Call, button: AnalysisButton) -> Handled {
    match button {
        AnalysisButton::OfGame { game, shown } => {
            of_game(call, &call.visible_game(game).await?, Some(shown)).await
        }
        AnalysisButton::Key { line, key } => {
            let board = call.pressed.ok_or(Refusal::Stale)?.message;
            let adviser = call.service().adviser(call.viewpoint);
            let Some(page) = adviser.unless_tapped_again(board, page(call, &line, key)).await
            else {
                call.responder.defer().await;
                return Ok(());
            };
            call.tell_in_place(&page?).await
        }
    }
}

/// With no move named, at the last position in which there was something to choose.
async fn of_game(call: &Call, game: &Game, shown: Option<usize>) -> Handled {
    game.require_begun()?;
    if !game.may_be_analysed() {
        return Err(Refusal::AnalysisWithheld.into());
    }
    let last = game.line.len().saturating_sub(game.position().ending().is_some().into());
    let line = game.rewound(shown.unwrap_or(last)).line;
    // Here the 50-move rule holds, so a game that went on past it is taken up with a fresh count.
    let line = match line.overrun_draw() {
        Some(_) => Packed::at(line.position().without_count()),
        None => Packed::new(&line),
    };
    call.tell(&page(call, &line, Key::BACK).await?).await
}

async fn page(call: &Call, line: &Packed, key: Key) -> Handled<Content> {
    let (line, draft) = match key {
        Key::Tap(Tap::Play(mv)) => (&line.after(mv).ok_or(Refusal::Stale)?, Draft::Blank),
        Key::Tap(Tap::Draft(draft)) => (line, draft),
        Key::Menu | Key::Idle(_) => (line, Draft::Blank),
    };
    let (language, position) = (call.language, line.line().position());
    let (scene, mut lines) =
        (Scene::new(*position, line.line().last()), heading(line.line(), language));
    let best = match draft {
        Draft::Blank => {
            call.service().adviser(call.viewpoint).analyse(line.line(), call.caller()).await?
        }
        _ if draft.is_possible(position) => Vec::new(),
        _ => return Err(Refusal::Stale.into()),
    };
    lines.extend(best_moves(position, &best, language));
    if key == Key::Menu || position.ending().is_some() {
        lines.push(format!("`{position}`"));
        return Ok(controls(Content::text(lines.join("\n")), line, &best, language)
            .with_picture(picture(scene, language)));
    }
    let prompt = |task: String| say!(language, "analysis-turn", side = position.turn(), task);
    let id = |key: Key| AnalysisButton::Key { line: line.clone(), key };
    let board = keypad(lines, scene, call.input(draft).await?, prompt, id);
    Ok(if draft == Draft::Blank {
        board.with_line(&say!(language, "analysis-menu"))
    } else {
        board
    })
}

fn heading(line: &Line, language: Language) -> Vec<String> {
    let position = line.position();
    let ending = position.ending().map(|ending| match ending {
        Ending::TwoPieces { winner } | Ending::Blocked { winner } => {
            say!(language, "analysis-won", side = winner)
        }
        Ending::FiftyMoves => say!(language, "end-fifty-moves"),
        Ending::FullBoard => say!(language, "end-full-board"),
    });
    let last = line.last().map(|mv| language.played(position.variant(), !position.turn(), mv));
    [Some(language.in_variant(say!(language, "analysis-title"), position.variant())), last, ending]
        .into_iter()
        .flatten()
        .collect()
}

fn best_moves(position: &Position, best: &[(Move, Outlook)], language: Language) -> Vec<String> {
    let heading =
        (!best.is_empty()).then(|| say!(language, "analysis-best", side = position.turn()));
    let rows =
        best.iter().map(|&(mv, outlook)| format!("- **{mv}** · {}", language.outlook(outlook)));
    heading.into_iter().chain(rows).collect()
}

/// What has no room beside the keypad.
fn controls(page: Content, line: &Packed, best: &[(Move, Outlook)], language: Language) -> Content {
    let id = |line: &Packed, key: Key| AnalysisButton::Key { line: line.clone(), key };
    let position = *line.line().position();
    let play = |&(mv, _): &(Move, Outlook)| {
        Button::grey(id(line, Key::Tap(Tap::Play(mv))), say!(language, "hint-button-play", mv))
    };
    let mut buttons =
        Vec::from_iter(line.before_last().map(|earlier| {
            Button::grey(id(&earlier, Key::Menu), say!(language, "button-take-back"))
        }));
    if position.ending().is_none() {
        let (side, start) = (Side::of(Some(position.turn())), Packed::at(position));
        buttons.extend([
            Button::blue(id(line, Key::BACK), say!(language, "button-keypad")),
            Button::green(
                PlayButton::Choose { side, private: true, start },
                say!(language, "button-play-on"),
            ),
        ]);
    }
    page.with_buttons(&buttons).with_buttons(&Vec::from_iter(best.iter().map(play)))
}
