//! A position as a picture and in words that teach the game, for games and private boards alike.

use std::fmt::Display;
use std::mem::discriminant;

use super::buttons::Key;
use super::keypad::{keys, lists_slides};
use crate::discord::content::{Content, LONGEST_ALT_TEXT, Picture, clip};
use crate::i18n::{Language, say};
use crate::morris::{Color, DRAW_COUNT, Draft, Move, Phase, Points, Position, Variant};
use crate::render::{Figure, Grade, Scene};
use crate::store::Layout;

/// The 50-move count is shown once it passes this.
const QUIET_WARNING: u8 = 30;

fn pieces(position: &Position, language: Language) -> String {
    let [white, black] = Color::BOTH.map(|color| match position.pieces(color) {
        Points::NONE => say!(language, "alt-none"),
        pieces => pieces.to_string(),
    });
    say!(language, "alt-pieces", white, black)
}

pub(crate) fn alt_text(scene: &Scene, language: Language) -> String {
    let position = &scene.position;
    let mut sentences = vec![pieces(position, language)];
    sentences.extend(hands(position, language));
    sentences
        .extend(scene.last.map(|mv| language.played(position.variant(), !position.turn(), mv)));
    if scene.is_taking() {
        sentences.push(say!(language, "alt-takeable", points = language.any_of(scene.takeable())));
    } else if scene.outcome.is_none() {
        sentences.push(say!(language, "alt-turn", side = scene.turn()));
    }
    sentences.extend(marks_in_words(scene, language));
    clip(&sentences.join(" "), LONGEST_ALT_TEXT)
}

/// The board in text, for where no picture can be attached.
fn diagram(position: &Position, language: Language) -> String {
    let lines = [Some(format!("```\n{}\n```", position.diagram())), hands(position, language)];
    Vec::from_iter(lines.into_iter().flatten()).join("\n")
}

pub(crate) fn picture(scene: Scene, language: Language) -> Picture {
    let (alt_text, substitute) = (alt_text(&scene, language), diagram(&scene.position, language));
    Picture { substitute, ..Picture::new(Figure::Board(language.worded(scene)), alt_text) }
}

fn hands(position: &Position, language: Language) -> Option<String> {
    let [white, black] = Color::BOTH.map(|color| position.hand(color));
    (!position.hands_are_empty()).then(|| say!(language, "board-hands", white, black))
}

/// Flying is news for one move of each side, but not to someone who starts with it and has their task.
pub(super) fn notes(Scene { position, last, .. }: &Scene, language: Language) -> Vec<String> {
    let is_news =
        |color: Color| position.count() <= 1 && (last.is_some() || color != position.turn());
    let flying =
        Color::BOTH.into_iter().filter(|&it| position.phase(it) == Phase::Flying && is_news(it));
    let mut notes: Vec<String> =
        flying.map(|color| say!(language, "note-flying", side = color)).collect();
    if position.count() > QUIET_WARNING {
        let (count, variant) = (position.count(), position.variant().key());
        notes.push(say!(language, "note-count", count, most = DRAW_COUNT, variant));
    }

    notes
}

/// In small print.
pub(super) fn difference(variant: Variant, language: Language) -> Option<String> {
    language.difference(variant).map(|line| format!("-# {line}"))
}

pub(crate) fn task(
    position: &Position,
    draft: Draft,
    layout: Layout,
    language: Language,
) -> String {
    let turn = position.turn();
    match (draft, position.phase(turn)) {
        (Draft::Blank, Phase::Placing) if position.hand(turn) == position.rules().pieces => {
            say!(language, "task-place-first")
        }
        (Draft::Blank, Phase::Placing) => say!(language, "task-place", hand = position.hand(turn)),
        (Draft::Blank, Phase::PlacingOrSliding) => {
            say!(language, "task-place-or-slide", hand = position.hand(turn))
        }
        (Draft::Blank, _) if lists_slides(position, layout) => say!(language, "task-pick"),
        (Draft::Blank, Phase::Sliding) => say!(language, "task-slide"),
        (Draft::Blank, Phase::Flying) => say!(language, "task-fly"),
        (Draft::From(from), _) => say!(language, "task-target", from),
        (Draft::To(to), _) => {
            say!(language, "task-source", to, sources = language.any_of(position.sources(to)))
        }
        (Draft::Capturing(Move { to, .. }), _) => {
            let task = say!(language, "task-take", to);
            Vec::from_iter([task].into_iter().chain(protection(position, language))).join("\n")
        }
    }
}

fn protection(position: &Position, language: Language) -> Option<String> {
    let enemy = !position.turn();
    let safe = Points::from_bits(position.pieces(enemy).bits() & !position.takeable().bits());
    match position.mills(enemy).next() {
        None => None,
        Some(_) if safe.is_empty() => Some(say!(language, "note-all-in-mills")),
        Some(_) => Some(say!(language, "note-protected", points = safe)),
    }
}

/// A private board on which a move is chosen. `prompt` makes the last line from the task.
pub(crate) fn keypad<B: Display>(
    mut lines: Vec<String>,
    scene: Scene,
    (draft, layout, language): (Draft, Layout, Language),
    prompt: impl FnOnce(String) -> String,
    id: impl Fn(Key) -> B,
) -> Content {
    lines.extend(notes(&scene, language));
    lines.extend(difference(scene.position.variant(), language).filter(|_| scene.last.is_none()));
    lines.push(prompt(task(&scene.position, draft, layout, language)));
    Content::text(lines.join("\n"))
        .with_buttons(keys(&scene.position, true, draft, layout, id))
        .with_picture(picture(scene.with_draft(draft), language))
}

/// A sentence for each of `moves`, of which `first` makes the first.
pub(crate) fn told(variant: Variant, first: Color, moves: &[Move], language: Language) -> String {
    let movers = [first, !first].into_iter().cycle();
    Vec::from_iter(movers.zip(moves).map(|(side, &mv)| language.played(variant, side, mv)))
        .join(" ")
}

/// Which of `moves` the board shows, once `shown` of them are made. `first` makes the first.
pub(crate) fn step_of_line(
    variant: Variant,
    first: Color,
    moves: &[Move],
    shown: usize,
    language: Language,
) -> Option<String> {
    let mover = if shown.is_multiple_of(2) { !first } else { first };
    let played = language.played(variant, mover, *moves.get(shown.checked_sub(1)?)?);
    Some(say!(language, "review-step", number = shown, total = moves.len(), played))
}

/// `marked` says in words what the picture marks.
pub(crate) fn advice(
    scene: Scene,
    good: Option<Move>,
    bad: Option<Move>,
    marked: &str,
    language: Language,
) -> Picture {
    let mut sentences = vec![pieces(&scene.position, language), marked.to_owned()];
    sentences.extend(marks_in_words(&scene, language));
    let substitute = diagram(&scene.position, language);
    // The last move's marks would be mistaken for the advice.
    let scene = language.worded(Scene { last: None, ..scene });
    Picture { substitute, ..Picture::new(Figure::Advice { scene, good, bad }, sentences.join(" ")) }
}

/// What a picture marks besides the position, in words for its alt text.
fn marks_in_words(scene: &Scene, language: Language) -> Vec<String> {
    let marks =
        (!scene.marks.is_empty()).then(|| say!(language, "alt-marks", points = scene.marks));
    let mut sentences = Vec::from_iter(marks);
    let is_alike = |a: &(Move, Grade), b: &(Move, Grade)| discriminant(&a.1) == discriminant(&b.1);
    for group in scene.grades.chunk_by(is_alike) {
        let told = group.iter().map(|(mv, grade)| match grade {
            Grade::Estimate(percent) => format!("{mv} {percent}%"),
            _ => mv.to_string(),
        });
        let moves = Vec::from_iter(told).join(", ");
        sentences.push(match group[0].1 {
            Grade::Win => say!(language, "alt-winning", moves),
            Grade::Draw => say!(language, "alt-drawing", moves),
            Grade::Loss => say!(language, "alt-losing", moves),
            Grade::Estimate(_) => say!(language, "alt-estimated", moves),
        });
    }
    sentences
}
