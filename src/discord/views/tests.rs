use std::collections::HashSet;

use proptest::prelude::*;

use super::*;
use crate::discord::button::{Draft, Verb};
use crate::discord::content::{Content, LONGEST_TEXT};
use crate::game::testing::{game_after, with_moves};
use crate::game::{Game, Person, Player, UserId};
use crate::i18n::Language;
use crate::morris::testing::{any_game, seeded};
use crate::morris::{Color, Line, Move};
use crate::store::Layout;

fn shown(game: &Game, draft: Draft) -> Content {
    board(game, look(draft, Layout::Keypad))
}

fn look(draft: Draft, layout: Layout) -> Look {
    Look { language: Language::ENGLISH, draft, layout, now: crate::game::testing::NOON.time }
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
    let reached = |verb| match verb {
        Verb::Play(mv) => HashSet::from([mv]),
        Verb::Draft(next) if next != Draft::Blank => tappable(game, next, layout),
        _ => HashSet::new(),
    };
    enabled.flat_map(|button| reached(button.id.verb)).collect()
}

#[test]
fn a_capture_explains_why_pieces_in_a_mill_are_safe() {
    let step = Draft::Step { from: None, to: "g7".parse().unwrap() };

    let some_loose = shown(&set_up("WW./.../.../B...../.../.../BBB w 5 5 0"), step).text;
    let none_loose = shown(&set_up("WW./.../.../....../.../.../BBB w 5 5 0"), step).text;

    assert!(some_loose.contains("a1 d1 g1") && some_loose.contains("protected"), "{some_loose}");
    assert!(none_loose.contains("any of them"), "{none_loose}");
}

#[test]
fn flying_and_a_count_past_thirty_are_announced() {
    let text = |count: u8| {
        shown(&set_up(&format!("WW./W../.../B...../.../B../BB. w 0 0 {count}")), Draft::Blank).text
    };

    assert!(text(30).contains("White is down to three pieces") && !text(30).contains("30"));
    assert!(text(31).contains("31 of 50"));
}

#[test]
fn a_long_list_is_cut_to_fit_and_counts_the_rest() {
    let listed = || Listed { game: game_after("d6"), link: Some("x".repeat(90)) };
    let sections = [("Games".to_owned(), std::iter::repeat_with(listed).take(40).collect())];

    let text = game_list(&sections, UserId(2), Language::ENGLISH).text;

    assert!(text.len() <= LONGEST_TEXT);
    assert!(text.contains(&format!("{} more", 40 - text.matches("- [#").count())), "{text}");
}

#[test]
fn the_menu_pages_through_a_long_game_within_discords_limits() {
    let mut game = game_after("d6");
    game.line = game.line.listing(vec!["d6-d5xb4".parse().unwrap(); 240]);
    let page = |number| menu(&game, Color::White, number, Layout::Keypad, Language::ENGLISH);
    let turns_to = |from, to| {
        page(from).rows.concat().iter().any(|button| button.id.verb == Verb::MenuPage(to))
    };

    assert!(page(0).text.contains(" 120. ") && page(2).text.contains(" 1. "));
    assert!(turns_to(0, 1) && turns_to(2, 1) && !turns_to(2, 3));
    assert!(page(0).text.len() <= LONGEST_TEXT);
}

/// Every move that some sequence of picks from `list` plays.
fn pickable(game: &Game, list: &Content) -> HashSet<Move> {
    assert!(list.selects.len() + list.rows.len() <= 5);
    assert!(list.selects.iter().all(|select| (1..=25).contains(&select.choices.len())));
    let reached = |verb: &Verb| match *verb {
        Verb::Pick(mv) => capture_list(game, mv, Language::ENGLISH)
            .map_or(HashSet::from([mv]), |captures| pickable(game, &captures)),
        _ => HashSet::new(),
    };
    list.selects
        .iter()
        .flat_map(|select| &select.choices)
        .flat_map(|choice| reached(&choice.id.verb))
        .collect()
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
    fn the_menus_lists_play_exactly_the_legal_moves(moves in any_game()) {
        let game = with_moves(game_after(""), &moves);
        let list = menu(&game, game.position().turn(), 0, Layout::Keypad, Language::ENGLISH);

        prop_assert_eq!(pickable(&game, &list), game.position().moves().into_iter().collect());
    }

    #[test]
    fn a_board_fits_discords_limits(moves in any_game(), name in "[_*😀]{32}") {
        let mut game = with_moves(game_after(""), &moves);
        for color in Color::BOTH {
            game.seats[color].player = Player::Person(Person { id: UserId(u64::MAX), name: name.clone() });
        }

        for language in Language::all() {
            let content = board(&game, Look { language, ..look(Draft::Blank, Layout::Keypad) }).without_file().unwrap();
            let ids: HashSet<String> = content.rows.concat().iter().map(|button| button.id.to_string()).collect();
            prop_assert_eq!(ids.len(), if game.is_live() { 25 } else { 2 });
            prop_assert!(content.text.encode_utf16().count() <= LONGEST_TEXT);
            prop_assert!(board::alt_text(&scene(&game), language).len() <= 1024);
            prop_assert!(content.text.split_once('#').unwrap().1.starts_with("0"), "the game's number comes first");
        }
    }
}
