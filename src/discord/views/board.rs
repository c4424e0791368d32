//! The board message, whose text teaches the game as it goes.

use super::again::{rematch_button, running_score};
use super::challenge::challenge;
use super::keypad::{keypad, lists_slides};
use super::names::name;
use crate::discord::button::Draft;
use crate::discord::content::{Content, Picture};
use crate::game::{Game, Outcome, Time, TimeControl};
use crate::i18n::{Language, say};
use crate::morris::{Color, DRAW_COUNT, Move, Phase, Points, Position};
use crate::render::{self, Figure, Scene};
use crate::store::Layout;

/// The 50-move count is shown once it passes this.
const QUIET_WARNING: u8 = 30;

/// All that goes into a board besides the game.
#[derive(Clone, Copy)]
pub(in crate::discord) struct Look {
    pub(in crate::discord) language: Language,
    pub(in crate::discord) draft: Draft,
    pub(in crate::discord) layout: Layout,
    pub(in crate::discord) now: Time,
}

pub(in crate::discord) fn scene(game: &Game) -> Scene {
    let outcome = game.outcome().map(|outcome| match outcome.winner {
        Some(winner) => render::Outcome::Won(winner),
        None if outcome.is_draw() => render::Outcome::Drawn,
        None => render::Outcome::Aborted,
    });
    let (last, computer) = (game.line.last(), game.computer().map(|(side, _)| side));
    Scene { outcome, computer, ..Scene::unfinished(*game.position(), last) }
}

/// A step that closes a mill shows on the board while its capture is chosen.
pub(super) fn with_draft(scene: Scene, draft: Draft) -> Scene {
    match draft {
        Draft::Step { from, to } => scene.taking(Move { from, to, take: None }),
        _ => scene,
    }
}

pub(super) fn pieces(position: &Position, language: Language) -> String {
    let [white, black] = Color::BOTH.map(|color| match position.pieces(color) {
        Points::NONE => say!(language, "alt-none"),
        pieces => pieces.to_string(),
    });
    say!(language, "alt-pieces", white = white, black = black)
}

pub(super) fn alt_text(scene: &Scene, language: Language) -> String {
    let mut sentences = vec![pieces(&scene.position, language)];
    sentences.extend(hands(&scene.position, language));
    sentences.extend(scene.last.map(|mv| language.played(!scene.position.turn(), mv)));
    if scene.is_taking {
        sentences.push(say!(language, "alt-takeable", points = language.any_of(scene.takeable())));
    } else if scene.outcome.is_none() {
        sentences.push(say!(language, "alt-turn", side = language.color(scene.turn())));
    }
    sentences.join(" ")
}

/// The board in text, for where no picture can be attached.
pub(super) fn diagram(position: &Position, language: Language) -> String {
    let lines = [Some(format!("```\n{}\n```", position.diagram())), hands(position, language)];
    Vec::from_iter(lines.into_iter().flatten()).join("\n")
}

pub(super) fn picture(scene: Scene, language: Language) -> Picture {
    let (alt_text, substitute) = (alt_text(&scene, language), diagram(&scene.position, language));
    Picture { figure: Figure::Board(scene), alt_text, substitute }
}

/// The game's playable message: its challenge, its board with the keypad, or its final board.
pub(in crate::discord) fn board(game: &Game, look: Look) -> Content {
    let Look { language, draft, layout, now } = look;
    if !game.has_begun() {
        return challenge(game, language);
    }
    let mut content =
        situation(game, language, if game.is_live() { draft } else { Draft::Blank }, now);
    if game.is_live() {
        content = content.with_line(&prompt(game, look));
        content.rows = keypad(game, draft, layout);
    }

    let buttons = [rematch_button(game, language), super::coach::review_button(game, language)];
    content.with_buttons(&Vec::from_iter(buttons.into_iter().flatten()))
}

/// For spectators. It has no buttons, and is never updated.
pub(in crate::discord) fn snapshot(game: &Game, language: Language, now: Time) -> Content {
    if !game.has_begun() {
        return Content::text(challenge(game, language).silenced().text);
    }
    let mut content = situation(game, language, Draft::Blank, now);
    if game.is_live() {
        let turn = game.position().turn();
        let note = say!(
            language,
            "board-snapshot",
            side = language.color(turn),
            player = name(game, turn, language)
        );
        content.text = format!("{}\n{note}", content.text);
    }
    content
}

fn situation(game: &Game, language: Language, draft: Draft, now: Time) -> Content {
    let [white, black] = Color::BOTH.map(|color| name(game, color, language));
    let mut title =
        say!(language, "board-title", game = game.id.to_string(), white = white, black = black);
    if game.terms.rated && !game.rating_waived {
        title += &format!(" · {}", say!(language, "board-rated"));
    }
    let (mut lines, scene) = (vec![title], with_draft(scene(game), draft));
    lines.extend(running_score(game, language));
    let last = last_moves(game, language);
    lines.extend((!last.is_empty() && !scene.is_taking).then(|| last.join(" ")));

    match game.outcome() {
        Some(outcome) => lines.push(ending(game, outcome, language)),
        None => lines.extend(notes(game.position(), language)),
    }
    lines.extend(super::ratings::rating_changes(game, language));
    lines.extend(super::clock::clocks(game, language, now));
    if game.is_live() && game.is_repeating() {
        lines.push(say!(language, "note-repetition"));
    }
    Content::text(lines.join("\n")).with_picture(picture(scene, language))
}

/// What is left of a superseded board that Discord will not delete.
pub(in crate::discord) fn moved(game: &Game, language: Language, link: Option<String>) -> Content {
    let game = game.id.to_string();
    Content::text(match link {
        Some(link) => say!(language, "board-moved-to", game = game, link = link),
        None => say!(language, "board-moved", game = game),
    })
}

fn hands(position: &Position, language: Language) -> Option<String> {
    let [white, black] = Color::BOTH.map(|color| position.hand(color));
    (!position.hands_are_empty())
        .then(|| say!(language, "board-hands", white = white, black = black))
}

/// The computer's reply often shares a picture with the move before it, so both are told.
fn last_moves(game: &Game, language: Language) -> Vec<String> {
    let computer_just_moved = game.player(!game.position().turn()).level().is_some();
    let first = game.line.len().saturating_sub(if computer_just_moved { 2 } else { 1 });
    let told = game.line.moves().iter().enumerate().skip(first);
    told.map(|(ply, &mv)| language.played(game.line.mover(ply), mv)).collect()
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

fn prompt(game: &Game, Look { language, draft, layout, .. }: Look) -> String {
    let (position, turn) = (game.position(), game.position().turn());
    let (player, side) = (name(game, turn, language), language.color(turn));
    if game.computer_turn().is_some() {
        return say!(language, "turn-computer", player = player, side = side);
    }
    // Against the clock, every line that needs no reading is time saved.
    let task = match (game.terms.clock, draft, position.phase(turn)) {
        (Some(TimeControl::Minutes { .. }), Draft::Blank, Phase::Placing) => {
            say!(language, "task-brief-place")
        }
        (Some(TimeControl::Minutes { .. }), Draft::Blank, _) => say!(language, "task-brief-move"),
        _ => task(position, draft, layout, language),
    };
    say!(language, "turn", player = player, side = side, task = task)
}

pub(super) fn task(
    position: &Position,
    draft: Draft,
    layout: Layout,
    language: Language,
) -> String {
    let turn = position.turn();
    match (draft, position.phase(turn)) {
        (Draft::Blank, Phase::Placing) => say!(language, "task-place", hand = position.hand(turn)),
        (Draft::Blank, _) if lists_slides(position, layout) => say!(language, "task-pick"),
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
        winner = name(game, winner, language),
        side = language.color(winner),
        loser = language.color(!winner),
    )
}
