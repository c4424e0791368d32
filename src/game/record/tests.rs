//! Records as people paste and save them.

use proptest::prelude::*;

use super::*;
use crate::game::testing::*;
use crate::game::{Game, Player, UserId};
use crate::i18n::Language;
use crate::morris::testing::{any_game, black_begins, moves, seeded};
use crate::morris::{Color, Variant};

const GAME: &str = "d6 f4 d7 b4 d5xb4 b4";
const PLAYOK: &str =
    "[Site \"PlayOK\"]\n[Result \"1-0\"]\n[GameType \"70,0\"]\n\n1. 5 14 2. 2 11 3.\n8x11 11 1-0\n";
const SANMILL: &str = "[Site \"Sanmill\"]\n[Result \"*\"]\n\n 1.    d6    f4 {a crossroads} (1... c4? 2. d2)\n 2.    d7    b4\n 3.    d5xb4    b4\n";
/// Eighteen placements without a mill, after which `a7-d7 g1-d1 d7-a7 d1-g1` can go on for ever.
const PLACED: &str = "a7 g1 g7 a1 b6 d6 f6 b4 a4 c5 c4 e5 d5 e4 e3 c3 b2 f2";

pub(super) fn one(text: &str) -> Record {
    let mut records = read_records(text).unwrap_or_else(|error| panic!("{text:?}: {error:?}"));
    assert_eq!(records.len(), 1, "{text:?}");
    records.remove(0)
}

pub(super) fn refusal(text: &str) -> String {
    Language::ENGLISH.record_error(&read_records(text).expect_err(text), str::to_owned)
}

pub(super) fn assert_refused(cases: &[(&str, &str)]) {
    for (text, reason) in cases {
        assert!(refusal(text).contains(reason), "{text:.80}: {}", refusal(text));
    }
}

#[test]
fn every_way_to_paste_a_game_gives_the_same_moves() {
    let forms = [
        PLAYOK,
        SANMILL,
        "d6 f4 d7 b4 d5 xb4 b4",
        "3 games from Friday\n1. 5 14 2. 2 11 3. 8x11 11",
        "d6, f4, d7, b4, d5 × b4, b4.",
        "d6; f4; d7; b4; d5 takes b4; b4",
        "1.d6 1...f4 2.d7! b4?? $4 3.d5 x b4!? +- 3… b4 ; and so on",
        "1) place d6 f4\n2) d7 b4\n3) d5 b4 b4",
        "1. d6 2. f4 3. d7 4. b4 5. d5/xb4 6. b4",
        "```pgn\n1. d6 f4 2. d7 b4 3. d5xb4 b4 *\n```",
        "`d6 f4 d7 b4 d5xb4 b4`",
        "> 1. d6 f4\n> 2. d7 b4\n> 3. d5xb4 b4",
        "* d6 f4\n* d7 b4\n* d5xb4 b4",
        "**Club final** (round 2\n=====\n2026-01-01\n\n1. d6 f4 2. d7 b4 3. d5xb4 b4 1 – 0 well played",
        "Why d6 wins :)\n[White “ada”] [Black 'bob']\n1. d6 f4 2. d7 b4 3. d5xb4 b4",
        "[Club] final\n3 games\n[Variant \"Nine Men's Morris\"]\nd6 f4 d7 b4 d5xb4 b4",
        "{By (ada} 1. d6 (1. a1 {)} (1. a4 (1. a7))) f4 {two\nlines} 2. d7 b4 3. d5xb4 b4",
        "[FEN \"********/********/******** w p p 0 9 0 9 0 0 0 0 1\"]\nd6 f4 d7 b4 d5xb4 b4",
    ];
    for form in forms {
        for text in [form.into(), form.to_uppercase(), form.to_lowercase()] {
            for ending in ["\n", "\r\n", "\r", " \n\n"] {
                assert_eq!(one(&text.replace('\n', ending)).line.moves(), moves(GAME), "{text:?}");
            }
        }
    }
}

#[test]
fn a_slide_may_be_typed_in_any_form_and_is_told_from_a_result() {
    for slide in ["a7-d7", "a7d7", "a7 d7", "a7 - d7", "A7 to D7", "a7 -> d7", "a7\n-d7"] {
        let record = one(&format!("{PLACED} {slide} g1-d1 1-0"));
        assert_eq!((&record.line.moves()[18..], record.score), (&moves("a7-d7 g1-d1")[..], "1-0"));
    }
    let playok = "1. 1 24 2. 3 22 3. 4 5 4. 6 11 5. 10 7 6. 12 9 7. 8 13 8. 18 16 9. 19 21";
    let record = one(&format!("{playok} 10. 1-2 24-23 1-0"));
    assert_eq!(record.line.moves(), moves(&format!("{PLACED} a7-d7 g1-d1")));
    assert_eq!(record.score, "1-0");
}

#[test]
fn several_games_are_told_apart_with_or_without_results() {
    let text = format!("{SANMILL}\nSecond game\n{PLAYOK}\n1. a1 a4 2. a7\n1. g1 ½-½");
    let records = read_records(&text).unwrap();
    let found: Vec<_> = records.iter().map(|record| (record.line.len(), record.score)).collect();
    assert_eq!(found, [(6, "*"), (6, "1-0"), (3, "*"), (1, "1/2-1/2")]);
    assert!(refusal(&format!("{PLAYOK}1. d6 d6")).starts_with("Game 2, line 7: Move 1 (Black)"));
}

#[test]
fn a_bad_record_is_refused_with_the_place_the_text_and_the_reason() {
    assert_refused(&[
        ("1. d6 f4\n2. d7 D6", "Line 2: Move 2 (Black), “D6”: d6 is taken."),
        ("1. d6 f4 2. d7 b4 3. d5 b4 *", "Move 3 (White), “d5”: d5 closes a mill"),
        ("d6 f4 d7 b4 d5 a1 a4", "Move 3 (White), “d5”: d5 closes a mill"),
        ("1. d6 oops", "Move 1 (Black), “oops”: That is not a move"),
        ("Moves: d6 f4\nd7 b4", "“Moves:”: That is not a move"),
        ("oops 5 14\n2 11", "“oops”: That is not a move"),
        ("[Event \"Six Men's Morris\"] d6", "a game of “Six Men's Morris”"),
        ("1. h8 f4", "h8 is not a point on the board. Only games on the 24 points"),
        ("1. 5 25", "25 is not a point"),
        ("1. d6 f4 2. d7 3. b4", "Move 2 is due, but the record says “3.”"),
        ("1. d6 f4 d2 2. b4 a1", "Move 2 is due"),
        ("b4 1. d6 f4", "one too many"),
        ("[Result \"White won\"] d6", "“White won” is not a result"),
        ("[A \"a\"][Result \"1-0\"][Result \"0-1\"] d6", "contradicts an earlier one"),
        ("Result: 0-1\n1. d6 1-0", "given as 0-1"),
        ("Variant: El Filja\n1. d6 f4", "a game of “El Filja”"),
        ("Game: Morabaraba\n1. d6 f4", "a game of “Morabaraba”"),
        ("Morabaraba\n1. d6 f4", "a game of “Morabaraba”"),
        ("12. d6 f4", "Move 1 is due"),
        (&format!("{PLACED} d7"), "Move 10 (White), “d7”: Several pieces can go to d7"),
        ("[Variant \"El Filja\"] d6", "a game of “El Filja”"),
        ("[GameType \"70,1\"] 5", "“GameType 70,1”"),
        ("[FEN \"O*******/********/******** b p p 2 8 0 9 0\"] d6", "do not match"),
        ("[White \"ada]\nd6", "“[White \"ada]” is not a tag"),
        ("d6\n{ f4\nd7", "Line 2: The “{” here is never closed"),
        ("d6 (f4", "The “(” here is never closed"),
        ("d6 f4)", "The “)” here closes nothing"),
        ("[Result \"0-1\"] d6 1-0", "given as 0-1, but the rest of the record makes it 1-0"),
        ("hello there", "no game"),
        (&format!("d6 {}", "(".repeat(DEEPEST_VARIATION + 1)), "the limit is 32 levels"),
        (&" ".repeat(LARGEST_RECORD + 1), "1024 KiB"),
        (&format!("[A \"a\"]{}", "[B \"b\"]".repeat(MOST_TAGS)), "too many tags"),
        (&format!("{PLACED} {}", "a7-d7 g1-d1 d7-a7 d1-g1 ".repeat(250)), "1000 moves"),
    ]);
}

#[test]
fn a_game_past_our_draw_is_kept_whole() {
    let mut record = one(&format!("{PLACED} {} 0-1", "a7-d7 g1-d1 d7-a7 d1-g1 ".repeat(30)));
    assert_eq!((record.line.len(), record.score), (138, "0-1"));
    assert_eq!(record.line.overrun_draw(), Some(68));
    record.line.truncate(68);
    assert_eq!(record.line.overrun_draw(), None);
}

#[test]
fn a_game_that_black_begins_is_written_with_its_start_and_read_back() {
    let begun = Game { line: black_begins(""), ..game_after("") };
    let text = with_moves(begun, &moves("f4 d6 b4 d7")).record();
    let end = "[Position \".../.../.../....../.../.../... b 9 9 0\"]\n\n1... f4 2. d6 b4 3. d7 *\n";
    assert!(text.ends_with(end), "{text}");
    assert_eq!(one(&text).line, black_begins("f4 d6 b4 d7"));
}

#[test]
fn marks_and_comments_are_written_and_read_past() {
    let record = one(GAME);
    let note = |mark, comment: &str| Annotation { mark, comment: comment.into() };
    let notes = [note("?", ""), note("??", "not } a1")];
    let text = record.annotated("Hello", &notes);
    assert_eq!(text, "[Result \"*\"]\n\n{Hello} 1. d6? f4?? {not ) a1} 2. d7 b4 3. d5xb4 b4 *\n");
    assert_eq!(one(&text), record);
}

/// Twenty-four pieces of text, parted by `|`.
const SPLINTERS: &str =
    "{|}|(|)|[|]|\"|\\|\n|\r|;|*|1.|1-0|x|×|–|…|```|$| to |[Result \"|99999999999999999999999.|😀";

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn export_and_then_import_gives_the_same_game(
        played in any_game(),
        name in "[a-z\"\\\\\\[\\]{}();`“”😀]{1,32}",
    ) {
        let mut game = with_moves(game_after(""), &played);
        game.seats[Color::Black].player = Player::Named(name);
        let record = one(&game.record());
        prop_assert_eq!(&record, &game.to_record());

        let imported = Game::imported(record, UserId(1), String::new(), NOON.time);
        prop_assert_eq!(&imported.line, &game.line);
        prop_assert_eq!(imported.record(), game.record());
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_damaged_record_is_refused_or_read_as_legal_games_that_can_be_written_again(
        sample in prop::sample::select(&[PLAYOK, SANMILL, PLACED][..]),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..4_usize, 0..30_usize), 1..5),
    ) {
        let mut text: Vec<char> = sample.chars().collect();
        for (at, cut, splinter) in edits {
            let at = at.index(text.len());
            text.splice(at..text.len().min(at + cut), SPLINTERS.split('|').nth(splinter).unwrap_or("").chars());
        }
        for record in read_records(&String::from_iter(text)).unwrap_or_default() {
            prop_assert_eq!(record.line.positions().len(), record.line.len() + 1);
            prop_assert_eq!(one(&record.to_string()), record);
        }
    }
}

#[test]
fn a_variant_is_read_from_its_tag_its_event_or_a_custom_games_moves_and_is_written_back() {
    let twelve = "a7 d7 b6 d6 c5xd7";
    let set_up = "[FEN \"OOOOOO**/@@@@@@**/******** w p p 6 6 6 6 0 0 0 0 0 0 0 0 7\"]";
    for (text, variant) in [
        ("[Variant \"Lasker Morris\"]\n1. d6 f4 2. d6-d5 b4 3. a1 *".to_owned(), Variant::Lasker),
        ("[Event \"Lasker Morris\"] d6 f4 d6 d5".to_owned(), Variant::Lasker),
        ("[Variant \"Custom\"]\n1. d6 f4 2. d6-d5".to_owned(), Variant::Lasker),
        (format!("[Variant \"Custom\"] {twelve}"), Variant::Twelve),
        (format!("[Variant \"Twelve Men's Morris\"] {twelve}"), Variant::Twelve),
        (format!("{set_up}\n[Variant \"Twelve\"]\n7. a1"), Variant::Twelve),
        ("[Variant \"No flying\"] d6".to_owned(), Variant::NoFlying),
        ("Variant: No flying\n1. d6".to_owned(), Variant::NoFlying),
        ("Game: Lasker Morris\n1. d6 f4".to_owned(), Variant::Lasker),
        ("{Variant: Lasker}\n1. d6 f4".to_owned(), Variant::Lasker),
        ("Lasker Morris\n1,d6,f4".to_owned(), Variant::Lasker),
        ("[Event \"Lasker Morris\"]\n[Variant \"Twelve\"] d6".to_owned(), Variant::Twelve),
        ("[Game \"3\"]\n[Event \"Lasker Morris\"] d6".to_owned(), Variant::Standard),
        ("[Game \"12\"]\n[Event \"Morabaraba\"] d6".to_owned(), Variant::Standard),
    ] {
        let record = read_records(&text).unwrap().remove(0);
        assert_eq!(record.line.start().variant(), variant, "{text}");
        let name = (!variant.is_standard()).then_some(variant.name());
        assert_eq!(record.tag("Variant"), name, "{text}");
        assert_eq!(read_records(&record.to_string()), Ok(vec![record]), "{text}");
    }
    let mixed =
        format!("[Variant \"Custom\"] {twelve}\n[Variant \"Custom\"] 1. d6 f4 2. d6-d5 *\n1. d6");
    let variants = read_records(&mixed).unwrap().into_iter().map(|it| it.line.start().variant());
    assert!(variants.eq([Variant::Twelve, Variant::Lasker, Variant::Standard]));
    let overruled = "[Event \"Lasker Morris\"]\n[Variant \"Standard\"] d6";
    assert!(read_records(overruled).unwrap()[0].line.start().variant().is_standard());
}

#[test]
fn a_fault_is_explained_in_the_variant_that_gets_furthest_and_one_that_fits_is_named() {
    let full_hands = "[Position \"W../.../.../....../.../.../... w 12 12 0\"]";
    assert_refused(&[
        ("[Variant \"Custom\"] 1. d6 f4 2. d6-d5 b4 3. f4", "f4 is"),
        ("[Variant \"Custom\"] 1. a7 d7 2. b6 d6 3. c5xd7 a7", "a7 is"),
        (&format!("[Variant \"Twelve\"]\n{full_hands}"), "more than 12"),
        ("1. d6 f4 2. d6-d5", "[Variant \"Lasker\"]"),
        ("a7 d7 b6 d6 c5xd7", "[Variant \"Twelve\"]"),
    ]);
    assert!(!refusal("d6 d6").contains("Variant"));
}

#[test]
fn a_custom_game_says_which_variant_it_was_read_in_and_has_no_flying_if_nobody_flew() {
    let three_each = "[Position \"W.W/.../.../WB..../.../BB./... w 0 0 0\"]";
    for (rest, variant) in [
        ("d6 f4".to_owned(), Variant::Standard),
        (format!("{three_each} a7-d7"), Variant::NoFlying),
        (format!("{three_each} a7-g1"), Variant::Standard),
    ] {
        let record = one(&format!("[Variant \"Custom\"] {rest}"));
        assert_eq!(record.inferred_variant(), Some(variant), "{rest}");
        assert_eq!(record.tag("Variant"), Some(variant.name()));
        assert_eq!(one(&record.to_string()), record);
    }
}

#[test]
fn moves_under_a_start_that_cannot_be_read_are_refused() {
    let board = ".............WW.B..B....|W|2|2";
    for start in [
        "FEN: _",
        "_",
        "Start position _",
        "[FEN \"_\"]",
        "[StartFEN \"_\"]",
        "FEN: 24/w",
        "{FEN: _}",
        "; FEN xyz",
        "Starting FEN: xyz/abc",
        "Setup: xyz",
        "[Setup \"xyz\"]",
        "[StartPosition \"W:a7 B:g1\"]",
        "[SetUp \"1\"]",
    ] {
        for moves in ["1. d6 g4\n2. d5 a1", "No,White,Black\n1,d6,g4", "1 d6 g4"] {
            let text = format!("{}\n{moves}", start.replace('_', board));
            assert!(refusal(&text).contains("FEN or Position tag"), "{text}: {}", refusal(&text));
        }
    }
}

#[test]
fn a_stored_record_is_read_as_before_whatever_its_tags_say() {
    for tags in [
        "[StartFEN \".............WW.B..B....|W|2|2\"]",
        "[White \"a\"]\n[White \"b\"]",
        "[Site \"a, d6, f4\"]\n[Variant \"Mill\"]\n[Variant \"Standard\"]",
    ] {
        let record = Record::from_stored(&format!("{tags}\n[Result \"*\"]\n\n1. d6 f4 2. d2 *\n"));
        assert_eq!(record.unwrap().line.moves(), moves("d6 f4 d2"), "{tags}");
    }
}

#[test]
fn a_text_of_many_games_may_be_larger_than_one_game_and_its_faults_keep_their_place() {
    let game =
        format!("[Game \"1\"]\n[Site \"{}\"]\n\n1. d6 f4 1-0\n\n", "a".repeat(LARGEST_RECORD / 3));
    assert_eq!(read_records(&game.repeat(3)).unwrap().len(), 3);
    assert!(refusal(&(game.repeat(3) + "1. d6 d6")).starts_with("Game 4, line 16:"));
}
