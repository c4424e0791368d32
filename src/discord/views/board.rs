//! The board message, whose text teaches the game as it goes.

use super::again::{rematch_button, running_score};
use super::challenge::challenge;
use super::keypad::keypad;
use super::names::{mention, name};
use crate::discord::button::Draft;
use crate::discord::content::{Attachment, Content};
use crate::game::{Game, Outcome};
use crate::i18n::{Language, say};
use crate::morris::{Color, DRAW_COUNT, Phase, Points, Position};
use crate::render::{self, Scene};

/// The 50-move count is shown once it passes this.
const QUIET_WARNING: u8 = 30;

pub(in crate::discord) enum Drawing {
    Picture(Attachment),
    /// Where the bot may not attach files.
    Text,
}

pub(in crate::discord) fn scene(game: &Game) -> Scene {
    let outcome = game.outcome().map(|outcome| match outcome.winner {
        Some(winner) => render::Outcome::Won(winner),
        None if outcome.is_draw() => render::Outcome::Drawn,
        None => render::Outcome::Aborted,
    });
    Scene { position: game.position, last: game.moves.last().map(|played| played.mv), outcome }
}

pub(in crate::discord) fn alt_text(game: &Game, language: Language) -> String {
    let [white, black] = Color::BOTH.map(|color| match game.position.pieces(color) {
        Points::NONE => say!(language, "alt-none"),
        pieces => pieces.to_string(),
    });
    let mut sentences = vec![say!(language, "alt-pieces", white = white, black = black)];
    sentences.extend(hands(&game.position, language));
    sentences.extend(last_moves(game, language).pop());
    if game.is_live() {
        sentences.push(say!(language, "alt-turn", side = language.color(game.position.turn())));
    }
    sentences.join(" ")
}

/// The game's playable message: its challenge, its board with the keypad, or its final board.
pub(in crate::discord) fn board(
    game: &Game,
    language: Language,
    draft: Draft,
    drawing: Drawing,
) -> Content {
    if !game.has_begun() {
        return challenge(game, language);
    }
    let mut content = situation(game, language, drawing);
    if game.is_live() {
        content.text = format!("{}\n{}", content.text, prompt(game, draft, language));
        content.rows = keypad(game, draft);
    }
    let buttons = [rematch_button(game, language), super::coach::review_button(game, language)];
    content.with_buttons(&Vec::from_iter(buttons.into_iter().flatten()))
}

/// For spectators. It has no buttons, and is never updated.
pub(in crate::discord) fn snapshot(game: &Game, language: Language, drawing: Drawing) -> Content {
    if !game.has_begun() {
        return Content::text(challenge(game, language).text);
    }
    let mut content = situation(game, language, drawing);
    if game.is_live() {
        let turn = game.position.turn();
        let note = say!(
            language,
            "board-snapshot",
            side = language.color(turn),
            player = mention(game, turn, language)
        );
        content.text = format!("{}\n{note}", content.text);
    }
    content
}

fn situation(game: &Game, language: Language, drawing: Drawing) -> Content {
    let [white, black] = Color::BOTH.map(|color| name(game, color, language));
    let mut lines = vec![say!(
        language,
        "board-title",
        game = game.id.to_string(),
        white = white,
        black = black
    )];
    lines.extend(running_score(game, language));
    let attachment = match drawing {
        Drawing::Picture(attachment) => attachment,
        Drawing::Text => {
            lines.push(format!("```\n{}\n```", game.position.diagram()));
            lines.extend(hands(&game.position, language));
            Attachment::None
        }
    };
    let last = last_moves(game, language);
    lines.extend((!last.is_empty()).then(|| last.join(" ")));
    match game.outcome() {
        Some(outcome) => lines.push(ending(game, outcome, language)),
        None => lines.extend(notes(&game.position, language)),
    }
    lines.extend(super::ratings::rating_changes(game, language));
    lines.extend(super::clock::clocks(game, language));
    if game.is_live() && game.is_repeating() {
        lines.push(say!(language, "note-repetition"));
    }
    Content { attachment, ..Content::text(lines.join("\n")) }
}

/// What is left of a board once the game has a newer one.
pub(in crate::discord) fn moved(game: &Game, language: Language, link: Option<String>) -> Content {
    let game = game.id.to_string();
    Content::text(match link {
        Some(link) => say!(language, "board-moved-to", game = game, link = link),
        None => say!(language, "board-moved", game = game),
    })
}

pub(super) fn hands(position: &Position, language: Language) -> Option<String> {
    let [white, black] = Color::BOTH.map(|color| position.hand(color));
    (!position.hands_are_empty())
        .then(|| say!(language, "board-hands", white = white, black = black))
}

/// The computer's reply often shares a picture with the move before it, so both are told.
fn last_moves(game: &Game, language: Language) -> Vec<String> {
    let computer_just_moved = game.player(!game.position.turn()).level().is_some();
    let first = game.moves.len().saturating_sub(if computer_just_moved { 2 } else { 1 });
    let told = game.moves.iter().enumerate().skip(first);
    told.map(|(ply, played)| language.played(Color::BOTH[ply % 2], played.mv)).collect()
}

pub(super) fn notes(position: &Position, language: Language) -> Vec<String> {
    let flying = Color::BOTH.into_iter().filter(|&color| position.phase(color) == Phase::Flying);
    let mut notes: Vec<String> =
        flying.map(|color| say!(language, "note-flying", side = language.color(color))).collect();
    if position.count() > QUIET_WARNING {
        notes.push(say!(language, "note-count", count = position.count(), most = DRAW_COUNT));
    }
    notes
}

fn prompt(game: &Game, draft: Draft, language: Language) -> String {
    let (position, turn) = (&game.position, game.position.turn());
    let (player, side) = (mention(game, turn, language), language.color(turn));
    if game.computer_turn().is_some() {
        return say!(language, "turn-computer", player = player, side = side);
    }
    say!(language, "turn", player = player, side = side, task = task(position, draft, language))
}

pub(super) fn task(position: &Position, draft: Draft, language: Language) -> String {
    let turn = position.turn();
    match (draft, position.phase(turn)) {
        (Draft::Blank, Phase::Placing) => say!(language, "task-place", hand = position.hand(turn)),
        (Draft::Blank, Phase::Sliding) => say!(language, "task-slide"),
        (Draft::Blank, Phase::Flying) => say!(language, "task-fly"),
        (Draft::From(from), _) => say!(language, "task-target", from = from.name()),
        (Draft::To(to), _) => {
            let able =
                position.pieces(turn).filter(|&from| position.targets(Some(from)).contains(to));
            say!(language, "task-source", to = to.name(), sources = language.any_of(able.collect()))
        }
        (Draft::Step { to, .. }, _) => {
            let lines =
                [Some(say!(language, "task-take", to = to.name())), protection(position, language)];
            lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
        }
    }
}

fn protection(position: &Position, language: Language) -> Option<String> {
    let enemy = !position.turn();
    let safe = Points::from_bits(position.pieces(enemy).bits() & !position.takeable().bits());
    match position.mills(enemy).next() {
        None => None,
        Some(_) if safe.is_empty() => Some(say!(language, "note-all-in-mills")),
        Some(_) => Some(say!(language, "note-protected", points = safe.to_string())),
    }
}

pub(super) fn ending(game: &Game, outcome: Outcome, language: Language) -> String {
    let winner = outcome.winner.unwrap_or(Color::White);
    say!(
        language,
        &format!("end-{}", outcome.reason.key()),
        winner = mention(game, winner, language),
        side = language.color(winner),
        loser = language.color(!winner),
    )
}
