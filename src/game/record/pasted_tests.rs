//! Games pasted from tables and web pages.

use proptest::prelude::*;
use proptest::sample::select;

use super::tests::{assert_refused, one};
use super::*;
use crate::morris::testing::{any_game, moves, rows, seeded};
use crate::morris::{Move, Point};

#[test]
fn pasted_games_and_positions_are_read_and_stored_whole() {
    for row in rows(include_str!("../../../tests/data/pasted.tsv")) {
        let path = format!("{}/tests/data/pasted/{}", env!("CARGO_MANIFEST_DIR"), row[0]);
        let record = one(&std::fs::read_to_string(path).unwrap());
        let start = row[1].parse().unwrap_or(crate::morris::Position::START);
        assert_eq!(record.line, Line::of(start, &moves(row[2].trim_matches('-'))).unwrap());
        assert_eq!(one(&record.to_string()), record, "{}", row[0]);
    }
}

#[test]
fn a_game_that_is_set_up_may_number_its_moves_in_any_usual_way() {
    let start = "W../.../.../....../.../.../... b 8 9 0";
    for heading in [
        "_\n",
        "FEN: _\n",
        "{FEN: _} ",
        "; FEN _\n",
        "{Puzzle\nSetup: _\n}\n",
        "Starting FEN: _\n",
        "[FEN \"_\"]\n",
        "[White \"a\"]\n\n`_`\n\n",
    ] {
        for form in [
            "d6 f4 b4",
            "1... d6 2. f4 b4",
            "1. d6 f4 2. b4",
            "12... d6 13. f4 b4",
            "1. d6 2. f4 3. b4",
        ] {
            let line = one(&(heading.replace('_', start) + form)).line;
            assert_eq!(line, Line::of(start.parse().unwrap(), &moves("d6 f4 b4")).unwrap());
        }
    }
}

#[test]
fn every_layout_gives_the_same_moves() {
    for form in [
        "1 d6 f4\n2 d7 b4\n3 d5xb4 b4",
        "1 d6 f4 2 d7 b4 3 d5xb4 b4",
        "1: d6, f4\n2: d7, b4\n3: d5xb4, b4",
        "1 - d6 f4\n2 - d7 b4\n3 - d5 x b4 b4",
        "1 D 6 F 4 0:05\n2 D 7 B 4 0:10\n3 D 5 x B 4 B 4 1:10\n4 resigns",
        "1 Place to d6 Place to f4\n2 Place to d7 Place to b4\n3 Place to d5, take b4 Place to b4",
        "Page 1 of 2\nLast move: b4\n1. d6 f4\n2. d7 b4\n3. d5xb4 b4\nLast move: b4\n© 2026\n12",
        "Moves\t6\nLast move\tb4\n\n#\tada\tbob\n1\td6\tf4\n2\td7\tb4\n3\td5xb4\tb4\n4\tResigned\t\n2 online",
        "1.;d6;f4;\n2.;d7;b4;\n3.;d5xb4;b4;nice",
        "d6;f4;nice\nd7;b4;hm\nd5xb4;b4;ouch",
        "d6 ; f4 ; d7 ; b4 ; d5 schlägt b4 ; b4",
        ",White,Black\n0,5.0,14.0\n1,2.0,11.0\n2,8x11,11.0",
        "No,White,Best,Black,Note\n1,d6,d2,f4,\"two\n2,a1,a1,a4\"\n2,d7,b4,b4,\n3,d5xb4,,b4,\n4,,,,\n5,,,,",
        "Zug;Weiß;Zeit;Schwarz;Zeit\n1;5;3;14;4\n2;2;7;11;1\n3;8x11;9;11;12",
        "Ply,Player,To,Takes\n1,W,d6,\n2,B,f4,\n3,W,d7,\n4,B,b4,\n5,W,d5,b4\n6,B,b4,",
        "| # | White | Black |\n|--:|:-:|---|\n| **1** | `d6` | f4! |\n| 2 | d7 | b4 (weak) |\n| 3 | **d5xb4** | b4 |",
        "1.\td6\tf4\t2.\td7\tb4\n3.\td5xb4\tb4",
        "d6, f4\nd7\nb4, d5xb4\nb4",
        "Move\tada\tTime Lord\n1\td6\tf4\n2\td7\tb4\n3\td5xb4\tb4",
        "No;Move;Think\n1;d6;3\n2;f4;7\n3;d7;12\n4;b4;1\n5;d5xb4;2\n6;b4;9",
        "Game,Turn,ada,s,bob,s\n1,1,d6,3,f4,4\n1,2,d7,5,b4,6\n1,3,d5xb4,7,b4,8",
        "Think,ada,bob,No\n5,d6,f4,1\n12,d7,b4,2\n7,d5xb4,b4,3",
        "White Black\n1. 5 14\n2. 2 11\n3. 8x11 11",
        "Move,Comment\nd6,d6 is central\nf4,so is f4\nd7,aims at d5\nb4,misses d5\nd5xb4,\nb4,",
        "Game: 12\nSetup: standard\n1. d6 f4\n{FEN: W../.../.../....../.../.../..B w 8 8 0}\n2. d7 b4 3. d5xb4 b4",
        "No White Black\n1 5 14\n2 2 11\n3 8x11 11",
        "The d6 opening\n1. d6 f4\n2. d7 b4\n3. d5xb4 b4",
        "Moves\n1.d6 f4 2.d7 b4 3.d5xb4 b4",
        "d6; f4 {good}; d7; b4; d5xb4 (weak); b4",
        "1.\t5 14 2.\t2 11 3.\t8x11 11",
        "White\tBlack\n1\td6 f4\n2\td7 b4\n3\td5xb4 b4",
        "1.d6f4 2.d7b4 3.d5xb4b4",
        "1.d6/f4/2.d7/b4/3.d5xb4/b4/4.*",
        "１．ｄ６　ｆ４（weak a1）\n２．d7 b4【a1】 ３．d5xb4 b4",
        "La partida\nd6 f4 d7 b4 d5 come b4 b4",
        ".../.../.../....../.../.../... w 9 9 0\nd6 f4 d7 b4 d5xb4 b4",
    ] {
        assert_eq!(one(form).line.moves(), moves("d6 f4 d7 b4 d5xb4 b4"), "{form:?}");
    }
}

#[test]
fn numbers_outside_playoks_form_are_refused() {
    for text in [
        "No;Move;Think\n1;5;3\n2;14;7\n3;2;12",
        "No\tMove\tThink\n1.\t5\t3\n2.\t14\t7",
        "No Move Think (s)\n1. 5 3\n2. 14 7",
        "1,5,14,d2\n2,2,11,",
        "1 5\n2 14",
        "5,14\n2,11",
        "Move Time\n1. 5 3\n2. 14 7",
        "Seconds\n1.5 3\n2.14 7",
        "Move,Time\n1. 5,3\n2. 14,7",
        "5 14 2 11",
        "d6 14 d7",
        "1. 5 f4",
    ] {
        assert_refused(&[(text, "These numbers may be")]);
    }
}

#[test]
fn numbers_that_only_seem_to_count_stay_points() {
    for (text, game) in [
        ("White,Black\n1,5\n2,14", "a7 d6 d7 f4"),
        ("1. 5\n1 2.\n2 14", "d6 a7 d7 f4"),
        ("1.5 1/2.2 14", "d6 a7 d7 f4"),
    ] {
        assert_eq!(one(text).line.moves(), moves(game), "{text:?}");
    }
}

#[test]
fn a_table_keeps_its_tags_its_result_and_its_games_apart() {
    let text = "[White \"ａda\"]\n1,d6,f4\n2,d7,1-0\nSecond game\n1,a1,a4\n0-1";
    let records = read_records(text).unwrap();
    let found: Vec<_> =
        records.iter().map(|it| (it.tag("White"), it.line.len(), it.score)).collect();
    assert_eq!(found, [(Some("ａda"), 3, "1-0"), (None, 2, "0-1")]);
}

#[test]
fn a_table_that_could_be_two_games_is_refused() {
    assert_refused(&[
        ("White\td6\td2\nBlack\tf4\tb4", "which columns"),
        ("ada,d6,d2,a1\nbob,f4,b4,g7", "which columns"),
        ("Ply,Move,Hint\n1,d6,a1\n2,f4,g7\n3,d2,c3", "which columns"),
        ("Move,Played,Best\n1,d6,a1\n2,f4,g7", "which columns"),
        ("No Move Best\n1. d6 a1\n2. f4 g7", "which columns"),
        ("Ply,Played,Expected\n1,d6,d2\n2,f4,b4", "which columns"),
        ("Move,Actual,Predicted\n1,d6,d2\n2,f4,b4", "which columns"),
        ("Played,Expected\n1,d6,d2\n2,f4,b4", "which columns"),
        ("Ply Played Book\n1 d6 d2\n2 f4 b4", "which columns"),
        ("Game,White,Black\n1,d6,f4\n1,d2,b4\n2,a1,g7", "which columns"),
        ("Side,Move\nWhite,d6\nWhite,f4", "which columns"),
        ("Side,Move\nBlack,d6\nWhite,f4", "White's move 1 is missing"),
        ("Move,No\nd2,3\nf4,2\nd6,1", "Move 1 is due"),
        ("Move,Order\nf4,2\nd6,1\nd2,3", "Move 1 is due"),
        ("No,White\n1,d6\n2,d2", "which columns"),
        ("1 d6\n2 d2 b4", "A move is missing"),
        ("1 d6 f4\n3 d2 b4", "A move is missing"),
    ]);
}

#[test]
fn a_doubt_or_a_gap_is_named() {
    assert_refused(&[
        ("1 d6 f4\n2 a1 a4\n4 d2 b4", "Line 3: Move 3 is due"),
        ("#\tWhite\tBlack\n1\t5\t14\n2\t20\t11\n4\t7\t8", "Line 4: Move 3 is due"),
        ("White,Black\nd6,f4\na1,\nd2,b4", "Line 4: Move 2 is due"),
        ("1,d6,f4\n2,,b4", "White's move 2 is missing"),
        ("1,d6,f4\n2,d2,b4\nNaN,a1,g1", "“NaN”"),
        ("Ply,Side,Move\n1,Black,d6\n2,White,f4", "White's move 1 is missing"),
        ("1... d6", "White's move 1 is missing"),
        ("1,d6,f4\n2,oops,", "“oops”"),
        ("1,d6,Drop f4\n2,d2,Drop b4", "“Drop”"),
        ("d6;f4;nice\nd2;f4;bad", "f4 is taken"),
        ("1,d6,f4\n2,d7,b4\n3,d5,b4", "d5 closes a mill"),
        ("1. d6 f4\nthen d7 b4", "“then”"),
        ("1,d6,f4,g7\n2,d2,b4,c5", "which columns"),
        ("#,Black,White\n1,d6,f4", "which columns"),
        ("1. d6-d5", "only once all are placed"),
        ("FEN: W../.../.../....../.../.../... b 9 9 0\n1 d6 f4", "more than 9"),
    ]);
}

fn spell(mv: Move, style: usize) -> String {
    let number = |point| (Point::all().position(|it| it == point).unwrap() + 1).to_string();
    let name = |point: Point| if style == 0 { number(point) } else { point.to_string() };
    let [place, slide, take] = [
        ["", "-", "x"],
        ["", "-", "x"],
        ["Place to ", " -> ", ", take "],
        ["", " nach ", " schlägt "],
    ][style];
    let from = mv.from.map_or(place.to_owned(), |from| name(from) + slide);
    from + &name(mv.to) + &mv.take.map_or(String::new(), |it| take.to_owned() + &name(it))
}

fn row(cells: &[String], delimiter: &str, quotes_all: bool) -> String {
    let write = |cell: &String| match delimiter {
        "," | ";" | "\t" if quotes_all || cell.contains([',', ';', '"']) => {
            format!("\"{}\"", cell.replace('"', "\"\""))
        }
        _ => cell.clone(),
    };
    let line = cells.iter().map(write).collect::<Vec<_>>().join(delimiter);
    if delimiter == " | " { format!("| {line} |\n") } else { line + "\n" }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_game_in_any_table_is_read_back(
        game in any_game().prop_filter("has moves", |game| !game.is_empty()),
        style in 0..4_usize,
        delimiter in select(&["\t", ",", ";", " | ", " "][..]),
        number in select(&[None, Some(""), Some(".")][..]),
        per_row in 1..=2_usize,
        [has_header, has_page, has_gaps, has_times, has_notes, quotes_all] in any::<[bool; 6]>(),
    ) {
        let is_spaced = delimiter == " ";
        let number = number.or(is_spaced.then_some(""));
        let has_notes = has_notes && !is_spaced;
        let has_page = has_page && (number.is_some() || per_row == 2);
        let line = |first: String, moves: Vec<String>, time: String, note: &str| {
            let extras = has_times.then_some(time).into_iter().chain(has_notes.then(|| note.into()));
            let cells: Vec<_> = number.map(|_| first).into_iter().chain(moves).chain(extras).collect();
            row(&cells, delimiter, quotes_all)
        };
        let mut text = String::from(if has_page { "Game 12, ada against bob\n\n" } else { "" });
        if has_header {
            let names = if per_row == 2 { vec!["White".into(), "Black".into()] } else { vec!["Move".into()] };
            text += &line("No".into(), names, "Time".into(), "Comment");
        }
        for (at, turn) in game.chunks(per_row).enumerate() {
            let mut cells: Vec<_> = turn.iter().map(|&mv| spell(mv, style)).collect();
            cells.resize(per_row, String::new());
            let note = ["good; \"very\" good, even", "", "guards d6", ""][(at + 1) % 4];
            let first = format!("{}{}", at + 1, number.unwrap_or(""));
            text += &line(first, cells, format!("{}:{:02}", at % 3, at % 60), note);
            text += if has_gaps && at % 3 == 1 { "\n" } else { "" };
        }
        text += if has_page { "Quick Jump\n300 players online\n" } else { "" };

        let read = read_records(&text).map(|all| all.into_iter().map(|it| it.line.moves().to_vec()).collect::<Vec<_>>());
        // A table may be refused if it is very short, or if its numbers are not headed. None is misread.
        let is_plain = style > 0 || has_header && per_row == 2 && !is_spaced;
        // The title's comma makes it a header, under which placements alone prove nothing.
        let is_headed_by_title = has_page && !has_header && delimiter == "," && game.iter().all(|mv| mv.from.or(mv.take).is_none());
        if is_plain && !is_headed_by_title && game.len() > 2 * per_row || read.is_ok() {
            prop_assert_eq!(read, Ok(vec![game]), "{}", text);
        }
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn a_game_in_any_run_of_turns_is_read_back(
        game in any_game().prop_filter("has three turns", |game| game.len() > 4),
        style in 0..2_usize,
        dot in select(&[".", ". ", " ", ") "][..]),
        within in select(&[" ", "", "/", ", "][..]),
        between in select(&[" ", "/", " / ", "\n", " （weak）\n"][..]),
        has_end in any::<bool>(),
    ) {
        let style = if dot == " " { 1 } else { style };
        let within = if style == 0 && within.is_empty() || dot == " " { " " } else { within };
        let between = if dot == " " && between == "/" { " " } else { between };
        let mut turns: Vec<String> = game.chunks(2).map(|turn| {
            turn.iter().map(|&mv| spell(mv, style)).collect::<Vec<_>>().join(within)
        }).collect();
        turns.extend((has_end && dot != " ").then(|| "*".to_owned()));
        let numbered: Vec<_> = turns.iter().zip(1..).map(|(turn, at)| format!("{at}{dot}{turn}")).collect();
        let text = numbered.join(between);
        prop_assert_eq!(one(&text).line.moves().to_vec(), game, "{}", text);
    }
}
