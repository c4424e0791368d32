//! The board message.

use std::cmp::Ordering;

use super::buttons::{ChallengeButton, FinalButton, KeyButton, ReviewButton};
use super::challenge::{challenge, running_score};
use super::clock::{clocks, running_clock};
use super::keypad::keys;
use super::names::{ending, name, pinging, title};
use super::position::{difference, notes, picture, task, told};
use super::scene::{marked_rating, scene};
use crate::discord::content::{Button, Content};
use crate::game::{ChannelId, Game, Outcome, RatingChange, Time};
use crate::i18n::{Language, say};
use crate::morris::{Color, Draft, Phase, Rung};
use crate::store::Layout;

/// All that goes into a board besides the game.
#[derive(Clone, Copy)]
pub(crate) struct Look {
    pub(crate) language: Language,
    pub(crate) draft: Draft,
    pub(crate) layout: Layout,
    pub(crate) now: Time,
    /// The board notifies the person whose turn it is.
    pub(crate) pings_mover: bool,
}

/// The game's playable message: its challenge, its board with the keypad, or its final board.
pub(crate) fn board(game: &Game, look: Look) -> Content {
    let Look { language, draft, layout, now, .. } = look;
    if !game.has_begun() {
        return challenge(game, language);
    }
    if game.is_live() {
        let (turn, is_open) = (game.turn_key(), game.computer_turn().is_none());
        let keys =
            keys(game.position(), is_open, draft, layout, |key| KeyButton::Key { turn, key });
        let situation = situation(game, language, draft, now);
        let text = |player: String| format!("{}\n{}", situation.text, prompt(game, look, player));
        let side = game.position().turn();
        let words = match look.pings_mover {
            true => pinging(game, side, language, text),
            false => Content::text(text(name(game, side, language))),
        };
        return Content { attachment: situation.attachment, ..words }.with_buttons(keys);
    }
    let (key, has_moves) = (game.key(), !game.line.is_empty());
    let (rematch, review) =
        (ChallengeButton::Rematch { game: key }, ReviewButton::Open { game: key });
    let (replay, level) =
        (FinalButton::Replay { game: key }, FinalButton::AnotherLevel { game: key });
    situation(game, language, Draft::Blank, now).with_buttons([
        game.allows_rematch().then(|| Button::blue(rematch, say!(language, "button-rematch"))),
        has_moves.then(|| Button::grey(review, say!(language, "button-review"))),
        has_moves.then(|| Button::grey(replay, say!(language, "button-replay"))),
        game.computer().map(|_| Button::grey(level, say!(language, "button-another-level"))),
    ])
}

/// For spectators. It has no buttons, and is never updated.
pub(crate) fn snapshot(game: &Game, language: Language, now: Time) -> Content {
    if !game.has_begun() {
        return Content { rows: Vec::new(), ..challenge(game, language).silenced() };
    }
    let (content, side) = (situation(game, language, Draft::Blank, now), game.position().turn());
    let note = say!(language, "board-snapshot", side, player = name(game, side, language));
    content.with_lines(game.is_live().then_some(note))
}

fn situation(game: &Game, language: Language, draft: Draft, now: Time) -> Content {
    let mut title = title(game, language);
    if game.terms.rated && !game.rating.is_waived {
        title += &format!(" · {}", say!(language, "board-rated"));
    }
    let (mut lines, mut scene) = (vec![title], scene(game, language));
    if game.is_live() {
        scene.caption = language.move_number(game.line.number(game.line.len()));
    }
    if let Some(left) = running_clock(game, now) {
        scene.players[game.position().turn()].clock = left;
    }
    lines.extend(running_score(game, language));
    if Color::BOTH.iter().any(|&side| game.seats[side].demoted) {
        lines.push(say!(language, "note-demoted"));
    }
    let is_capturing = matches!(draft, Draft::Capturing(_));
    lines.extend(last_moves(game, language).filter(|_| !is_capturing));

    match game.outcome() {
        Some(outcome) => lines.push(ending(game, outcome, language)),
        None => lines.extend(notes(&scene, language)),
    }
    // Each side sees it before their first move.
    let is_opening = game.is_live() && !game.have_both_moved();
    lines.extend(difference(game.variant(), language).filter(|_| is_opening));
    lines.extend(rating_changes(game, language));
    lines.extend(rung_change(game, language));
    if let (Some(event), Some(_)) = (&game.event, game.outcome()) {
        lines.push(say!(language, "tournament-after-game", number = event.tournament));
    }
    lines.extend(clocks(game, language, now));
    lines.extend(game.awaited_check_in().map(|side| say!(language, "note-check-in", side)));
    if game.is_live() && game.is_repeating() {
        lines.push(say!(language, "note-repetition"));
    }
    Content::text(lines.join("\n"))
        .with_picture(picture(scene.with_draft(draft), language).in_theme(game.theme))
}

/// The computer's reply often shares a picture with the move before it, so both are told.
fn last_moves(game: &Game, language: Language) -> Option<String> {
    let computer_just_moved = game.player(!game.position().turn()).level().is_some();
    let first = game.line.len().saturating_sub(if computer_just_moved { 2 } else { 1 });
    let moves = &game.line.moves()[first..];
    (!moves.is_empty()).then(|| told(game.variant(), game.line.mover(first), moves, language))
}

fn prompt(game: &Game, Look { language, draft, layout, .. }: Look, player: String) -> String {
    let (position, turn) = (game.position(), game.position().turn());
    let side = language.color(turn);
    if game.is_move_withheld() {
        return say!(language, "turn-computer-withheld", player, side);
    } else if game.computer_turn().is_some() {
        return say!(language, "turn-computer", player, side);
    }
    // Against the clock, every line that needs no reading is time saved.
    let is_brief = game.terms.is_quick() && draft == Draft::Blank;
    let task = match position.phase(turn) {
        _ if !is_brief => task(position, draft, layout, language),
        Phase::Placing => say!(language, "task-brief-place"),
        Phase::PlacingOrSliding => say!(language, "task-brief-place-or-slide"),
        Phase::Sliding | Phase::Flying => say!(language, "task-brief-move"),
    };
    say!(language, "turn", player, side, task)
}

/// The lines that a finished game's rating changes add to its board.
fn rating_changes(game: &Game, language: Language) -> Vec<String> {
    let change = |color: Color| Some((color, game.rating.changes[color]?));
    let changes: Vec<(Color, RatingChange)> = Color::BOTH.into_iter().filter_map(change).collect();
    if changes.is_empty() {
        let was_played = |outcome: Outcome| outcome.has_result() && !outcome.is_forfeit();
        let is_waived = game.rating.is_waived && game.outcome().is_some_and(was_played);
        return Vec::from_iter(is_waived.then(|| say!(language, "rating-waived")));
    }
    let told = changes.iter().map(|&(color, RatingChange { before, after, is_provisional })| {
        let (player, difference) = (name(game, color, language), format!("{:+}", after - before));
        let after = marked_rating(after, is_provisional, language);
        say!(language, "rating-change", player, before, after, difference)
    });
    let told = told.collect::<Vec<_>>().join(" · ");
    let mut lines = vec![say!(language, "rating-changes", changes = told)];
    if changes.iter().any(|(_, change)| change.is_provisional) {
        lines.push(say!(language, "rating-provisional-note"));
    }
    lines
}

/// What a finished game against Adaptive means for the next one.
fn rung_change(game: &Game, language: Language) -> Option<String> {
    if game.is_set_up() {
        return game.adaptive_rung().and(game.outcome()).map(|_| say!(language, "ladder-set-up"));
    }
    let ((computer, _), played, next) =
        (game.computer()?, game.adaptive_rung()?, game.rating.next_rung?);
    let won_with_help = game.outcome()?.winner == Some(!computer) && game.seats[!computer].assisted;
    let (step, most) = (next.number(), Rung::HIGHEST.number());
    Some(match next.cmp(&played) {
        _ if won_with_help => say!(language, "ladder-helped", step, most),
        Ordering::Greater => say!(language, "ladder-up", step, most),
        Ordering::Less => say!(language, "ladder-down", step, most),
        Ordering::Equal => say!(language, "ladder-stays", step, most),
    })
}

/// What a game with a thread leaves in its channel, and how admins are told of a game.
pub(crate) fn one_line(game: &Game, language: Language, thread: Option<ChannelId>) -> Content {
    let mut parts = vec![title(game, language)];
    parts.extend(game.outcome().map(|outcome| ending(game, outcome, language)));
    parts.extend(thread.map(|id| say!(language, "line-thread", thread = format!("<#{id}>"))));
    Content::text(parts.join(" · "))
}

/// What is left of a superseded board that Discord will not delete.
pub(crate) fn moved(game: &Game, language: Language, link: Option<String>) -> Content {
    let game = game.id.to_string();
    Content::text(match link {
        Some(link) => say!(language, "board-moved-to", game, link),
        None => say!(language, "board-moved", game),
    })
}
