use std::collections::HashSet;

use proptest::prelude::*;

use super::buttons::{Key, KeyButton};
use super::position::alt_text;
use super::scene::scene;
use super::view::{Look, board};
use crate::discord::content::{Content, LONGEST_TEXT};
use crate::game::testing::{NOON, game_after, with_moves};
use crate::game::{Game, Person, Player, UserId};
use crate::i18n::Language;
use crate::morris::testing::{any_game, seeded};
use crate::morris::{Color, Draft, Line, Move, Tap};
use crate::store::Layout;

fn shown(game: &Game, draft: Draft) -> Content {
    board(game, look(draft, Layout::Keypad))
}

fn look(draft: Draft, layout: Layout) -> Look {
    Look { language: Language::ENGLISH, draft, layout, now: NOON.time, pings_mover: false }
}

fn set_up(position: &str) -> Game {
    Game { line: Line::new(position.parse().unwrap()), ..game_after("") }
}

/// Every move that some sequence of taps plays.
fn tappable(game: &Game, draft: Draft, layout: Layout) -> HashSet<Move> {
    let buttons = board(game, look(draft, layout)).rows.concat();
    assert!(
        buttons.len() <= 25
            && (layout == Layout::Keypad || buttons.iter().all(|button| button.enabled))
    );
    let enabled = buttons.into_iter().filter(|button| button.enabled);
    let reached = |KeyButton::Key { key, .. }| match key {
        Key::Tap(Tap::Play(mv)) => HashSet::from([mv]),
        Key::Tap(Tap::Draft(next)) if next != Draft::Blank => tappable(game, next, layout),
        _ => HashSet::new(),
    };
    enabled.filter_map(|button| button.id.parse().ok()).flat_map(reached).collect()
}

#[test]
fn a_capture_explains_why_pieces_in_a_mill_are_safe() {
    let landing = Draft::Capturing("g7".parse().unwrap());

    let some_loose = shown(&set_up("WW./.../.../B...../.../.../BBB w 5 5 0"), landing).text;
    let none_loose = shown(&set_up("WW./.../.../....../.../.../BBB w 5 5 0"), landing).text;

    assert!(some_loose.contains("a1 d1 g1") && some_loose.contains("protected"), "{some_loose}");
    assert!(none_loose.contains("any of them"), "{none_loose}");
}

#[test]
fn flying_is_announced_only_at_first() {
    let after = |count: u8| set_up(&format!("WW./W../.../B...../.../B../BB. w 0 0 {count}"));
    let flown = with_moves(after(0), &["b6-d6".parse().unwrap()]);
    let later = shown(&after(2), Draft::Blank).text;

    assert!(shown(&flown, Draft::Blank).text.contains("White is down to three pieces"));
    assert!(!later.contains("three pieces") && later.contains("fly"));
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn the_keypad_plays_exactly_the_legal_moves(moves in any_game()) {
        let game = with_moves(game_after(""), &moves);

        for layout in [Layout::Keypad, Layout::Compact] {
            prop_assert_eq!(tappable(&game, Draft::Blank, layout), game.position().moves().into_iter().collect());
        }
    }

    #[test]
    fn a_board_fits_discords_limits(moves in any_game(), name in "[_*😀]{32}") {
        let mut game = with_moves(game_after(""), &moves);
        for color in Color::BOTH {
            game.seats[color].player = Player::Person(Person { id: UserId(u64::MAX), name: name.clone(), username: String::new() });
        }

        for language in Language::all() {
            let content = board(&game, Look { language, ..look(Draft::Blank, Layout::Keypad) }).without_file().unwrap();
            let ids: HashSet<String> = content.rows.concat().iter().map(|button| button.id.clone()).collect();
            prop_assert_eq!(ids.len(), if game.is_live() { 25 } else { 3 });
            prop_assert!(content.text.encode_utf16().count() <= LONGEST_TEXT);
            prop_assert!(alt_text(&scene(&game, language), language).len() <= 1024);
            prop_assert!(content.text.split_once('#').unwrap().1.starts_with("0"), "the game's number comes first");
        }
    }
}
