//! `/morris analyse`: a private board on which either side moves. Its moves are in its buttons.

mod findings;
mod of_game;

use super::play::{PlayButton, Side};
use crate::coach::{Rated, Survey};
use crate::discord::board::{Key, Packed, keypad, picture};
use crate::discord::content::{Button, Content};
use crate::discord::interaction::{
    Call, Context, GameKey, Halt, Handled, buttons, named_game, named_position, visible_games,
};
use crate::game::Refusal;
use crate::i18n::{Language, say};
use crate::morris::{Draft, Position, Tap, Variant};
use findings::{LISTED_MOVES, scene, told};

buttons! {
    pub(super) enum AnalysisButton {
        /// In a message of its own, after `shown` of the game's moves.
        OfGame { game: GameKey, shown: usize } = "analyse",
        /// The same in place, with the moves of a side line from there.
        Explore { game: GameKey, shown: usize, side_line: Packed, key: Key } = "at",
        /// In a message of its own.
        Open { line: Packed } = "analyse-line",
        Key { line: Packed, key: Key } = "analysis",
    }
}

impl AnalysisButton {
    pub(super) fn button(self, language: Language) -> Button {
        Button::grey(self, say!(language, "button-analyse"))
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
            of_game::open(call, &call.visible_game(named_game(call, &game)?).await?, None).await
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
            of_game::open(call, &call.visible_game(game).await?, Some(shown)).await
        }
        AnalysisButton::Explore { game, shown, side_line, key } => {
            let game = call.visible_game(game).await?;
            in_place(call, of_game::page(call, &game, shown, &side_line, key)).await
        }
        AnalysisButton::Open { line } => call.tell(&page(call, &line, Key::BACK).await?).await,
        AnalysisButton::Key { line, key } => in_place(call, page(call, &line, key)).await,
    }
}

/// A newer tap on the same board drops this one.
async fn in_place(call: &Call, page: impl Future<Output = Handled<Content>>) -> Handled {
    let board = call.pressed.ok_or(Refusal::Stale)?.message;
    let Some(page) = call.service().adviser(call.viewpoint).unless_tapped_again(board, page).await
    else {
        call.responder.defer().await;
        return Ok(());
    };
    call.tell_in_place(&page?).await
}

/// The line and the half-made move after a key.
fn keyed(line: &Packed, key: Key) -> Result<(Packed, Draft), Refusal> {
    match key {
        Key::Tap(Tap::Play(mv)) => Ok((line.after(mv).ok_or(Refusal::Stale)?, Draft::Blank)),
        Key::Tap(Tap::Draft(draft)) if draft.is_possible(line.line().position()) => {
            Ok((line.clone(), draft))
        }
        Key::BACK | Key::Menu | Key::Idle(_) => Ok((line.clone(), Draft::Blank)),
        Key::Tap(Tap::Draft(_)) => Err(Refusal::Stale),
    }
}

async fn page(call: &Call, line: &Packed, key: Key) -> Handled<Content> {
    let (line, draft) = &keyed(line, key)?;
    let (language, position, last) = (call.language, line.line().position(), line.line().last());
    let survey = call.service().adviser(call.viewpoint).analyse(line.line(), call.caller()).await?;
    let mut lines = vec![language.in_variant(say!(language, "analysis-title"), position.variant())];
    lines.extend(told(position, last, &survey, language));
    let scene = scene(position, last, &survey);
    if key == Key::Menu || position.ending().is_some() {
        lines.push(format!("`{position}`"));
        return Ok(controls(Content::text(lines.join("\n")), line, &survey, language)
            .with_picture(picture(scene, language)));
    }
    let prompt = |task: String| say!(language, "analysis-turn", side = position.turn(), task);
    let id = |key: Key| AnalysisButton::Key { line: line.clone(), key };
    let board = keypad(lines, scene, call.input(*draft).await?, prompt, id);
    Ok(board.with_lines((*draft == Draft::Blank).then(|| say!(language, "analysis-menu"))))
}

fn play_on(position: Position, language: Language) -> Button {
    let (side, start) = (Side::of(Some(position.turn())), Packed::at(position));
    let levels = PlayButton::Choose { side, private: true, start };
    Button::green(levels, say!(language, "button-play-on"))
}

/// What has no room beside the keypad.
fn controls(page: Content, line: &Packed, survey: &Survey, language: Language) -> Content {
    let id = |line: &Packed, key: Key| AnalysisButton::Key { line: line.clone(), key };
    let position = *line.line().position();
    let play = |&Rated { mv, .. }: &Rated| {
        Button::grey(id(line, Key::Tap(Tap::Play(mv))), say!(language, "hint-button-play", mv))
    };
    let (earlier, goes_on) = (line.before_last(), position.ending().is_none());
    let buttons = [
        earlier.map(|it| Button::grey(id(&it, Key::Menu), say!(language, "button-take-back"))),
        goes_on.then(|| Button::blue(id(line, Key::BACK), say!(language, "button-keypad"))),
        goes_on.then(|| play_on(position, language)),
    ];
    page.with_buttons(buttons).with_buttons(survey.moves.iter().take(LISTED_MOVES).map(play))
}
