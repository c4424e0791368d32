use proptest::prelude::*;

use super::testing::{play_all, position_of_any_variant, rows, seeded};
use super::*;

fn perft(position: &Position, depth: usize) -> u64 {
    let below = |mv| if depth == 1 { 1 } else { perft(&position.play_unchecked(mv), depth - 1) };
    position.moves().into_iter().map(below).sum()
}

#[test]
fn move_counts_match_an_independent_counter() {
    for row in rows(include_str!("../../tests/data/perft.tsv")) {
        let position: Position = row[1].parse().unwrap();
        let counts = row[2].split(' ').map(|count| count.parse::<u64>().unwrap());
        for (depth, count) in (1..).zip(counts.take_while(|&count| count < 300_000)) {
            assert_eq!(perft(&position, depth), count, "{} at depth {depth}", row[0]);
        }
    }
}

#[test]
fn edge_cases_reach_their_position_result_and_moves() {
    for row in rows(include_str!("../../tests/data/rules.tsv")) {
        let reached = play_all(row[1].parse().unwrap(), row[2]);
        assert_eq!((reached.to_string().as_str(), reached.score()), (row[3], row[4]), "{}", row[0]);
        assert_eq!(reached.moves(), testing::moves(row[5]), "{}", row[0]);
    }
}

#[test]
fn games_from_bug_reports_end_as_the_rules_say() {
    for row in rows(include_str!("../../tests/data/games.tsv")) {
        let reached = play_all(Position::START, row[1]);
        assert_eq!((reached.to_string().as_str(), reached.score()), (row[2], row[3]), "{}", row[0]);
    }
}

#[test]
fn games_of_each_variant_reach_the_position_result_and_counts_of_an_independent_counter() {
    for row in rows(include_str!("../../tests/data/variants.tsv")) {
        let reached = play_all(Position::start(row[1].parse().unwrap()), row[2]);
        assert_eq!((reached.to_string().as_str(), reached.score()), (row[3], row[4]), "{}", row[0]);
        for (depth, count) in (1..=2).zip(row[5].split(' ')) {
            assert_eq!(perft(&reached, depth).to_string(), count, "{} at depth {depth}", row[0]);
        }
    }
}

fn meaning(position: &Position, typed: &str) -> String {
    match read_move(position, typed) {
        Ok(Reading::Move(mv)) => mv.to_string(),
        Ok(Reading::NeedsCapture { .. }) => "ask: which piece to take".into(),
        Ok(Reading::NeedsSource { sources, .. }) => {
            format!("ask: from {}", sources.to_string().replace(' ', " or "))
        }
        Ok(Reading::NeedsTarget { from }) => format!("ask: where {from} goes"),
        Err(misread) => format!("refuse: {misread}"),
    }
}

#[test]
fn typed_moves_mean_what_people_intend() {
    for row in rows(include_str!("../../tests/data/typed.tsv")) {
        assert_eq!(meaning(&row[0].parse().unwrap(), row[1]), row[2], "{:?}", row[1]);
    }
}

#[test]
fn further_spellings_and_mistakes_are_understood() {
    let placing = ".W./.W./.../.B..B./.../.../... w 7 7 0".parse().unwrap();
    let sliding = "BBB/WWB/.../.B.BWW/BBW/BWW/.W. w 0 0 0".parse().unwrap();
    let lasker = play_all(Position::start(Variant::Lasker), "d7 b4 d6 f4 c5 a1");
    for (position, typed, means) in [
        (placing, "d5 b4", "d5xb4"),
        (placing, "3. d5xb4!", "d5xb4"),
        (placing, "`d5 takes b4`", "d5xb4"),
        (placing, "8x11", "d5xb4"),
        (placing, "Ａ１", "a1"),
        (placing, "a1\u{a0}", "a1"),
        (placing, "12.", "c4"),
        (placing, "d5x", "ask: which piece to take"),
        (placing, "d5xd6", "refuse: no enemy piece stands on d6"),
        (placing, "d6-d5", "refuse: pieces in hand must be placed first"),
        (placing, "25", "refuse: 25 is not a point"),
        (placing, "hello", "refuse: not a move such as d6, d6-d5 or d6-d5xb4"),
        (placing, "a 4", "a4"),
        (placing, "E 4", "e4"),
        (placing, "d 5 x b 4", "d5xb4"),
        (placing, "d 4", "refuse: d4 is not a point"),
        (placing, "a 5", "refuse: a5 is not a point"),
        (placing, "d5takeb4", "d5xb4"),
        (placing, "8takes11", "d5xb4"),
        (placing, "setze auf d5 und nimm b4 weg", "d5xb4"),
        (placing, "d5 SCHLAEGT b4", "d5xb4"),
        (placing, "d5 schla\u{308}gt b4", "d5xb4"),
        (placing, "d5 üti b4-et", "d5xb4"),
        (placing, "d5, b4-et leveszem", "d5xb4"),
        (placing, "d5 et prend le pion en b4", "d5xb4"),
        (placing, "d5 y come a b4", "d5xb4"),
        (placing, "d5 și ia piesa de pe b4", "d5xb4"),
        (placing, "d5 captureaza b4", "d5xb4"),
        (placing, "d5 e captura b4", "d5xb4"),
        (sliding, "von d6 nach d5", "d6-d5"),
        (sliding, "d6-ról d5-re", "d6-d5"),
        (sliding, "de d6 à d5", "d6-d5"),
        (sliding, "d 6 a d 5", "d6-d5"),
        (sliding, "de 5 a 8", "d6-d5"),
        (sliding, "de la d6 la d5", "d6-d5"),
        (sliding, "de d6 para d5", "d6-d5"),
        (sliding, "d1 a a 1", "d1-a1"),
        (sliding, "from D6 → D5", "d6-d5"),
        (sliding, "5-8", "d6-d5"),
        (sliding, "d6", "ask: where d6 goes"),
        (sliding, "b6", "refuse: the piece on b6 cannot move"),
        (sliding, "c5", "refuse: no piece can reach c5"),
        (sliding, "a7-a4", "refuse: the mover has no piece on a7"),
        // An empty point places, and one's own piece begins a slide.
        (lasker, "a7", "a7"),
        (lasker, "d7", "ask: where d7 goes"),
        (lasker, "d7 a7", "d7-a7"),
        (lasker, "d5 b4", "d5xb4"),
        (lasker, "c5 d5 b4", "c5-d5xb4"),
        (lasker, "c5-d5", "ask: which piece to take"),
        (lasker, "d7-g1", "refuse: g1 is not next to d7"),
        (lasker, "b4", "refuse: b4 is taken"),
    ] {
        assert_eq!(meaning(&position, typed), means, "{typed:?}");
    }
}

#[test]
fn a_word_that_may_be_a_file_is_never_guessed() {
    let flying = ".W./.../.../WB..../.../BB./.WB w 0 0 0".parse().unwrap();
    for typed in ["2 a 1", "2 à 1", "2 e 4", "à 1", "de4", "la1", "d7 a", "d e 4", "d7 b c4"] {
        assert!(meaning(&flying, typed).starts_with("refuse: not a move"), "{typed}");
    }
}

#[test]
fn impossible_positions_are_refused() {
    for text in [
        "W../.../.../....../.../.../... w 9 9 0",
        ".../.../.../....../.../.../... w 9 9 1",
        "WWW/BBB/.../....../.../.../... w 0 0 51",
        ".../.../.../....../.../.../... w 255 9 0",
        ".../.../.../....../.../... w 9 9 0",
        ".../.../.../....../.../.../... x 9 9 0",
    ] {
        assert!(text.parse::<Position>().is_err(), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn notation_round_trips(position in position_of_any_variant()) {
        prop_assert_eq!(read_position(position.variant(), &position.to_string()), Ok(position));
        for mv in position.moves() {
            prop_assert_eq!(mv.to_string().parse(), Ok(mv));
            prop_assert_eq!(read_move(&position, &mv.to_string()), Ok(Reading::Move(mv)));
        }
    }

    #[test]
    fn a_fork_is_an_empty_point_on_two_lines_with_one_own_piece_and_no_enemy(position in position_of_any_variant()) {
        let (topology, own, empty) = (position.rules().topology, position.pieces(Color::White).bits(), position.empty());
        let is_half_open = |line: u32| (line & own).count_ones() == 1 && line & !own & !empty.bits() == 0;
        let is_fork = |point: &Point| topology.mills().iter().filter(|&&line| line & point.bit() != 0 && is_half_open(line)).count() >= 2;
        prop_assert_eq!(topology.forks(own, empty.bits()), empty.filter(is_fork).collect::<Points>().bits());
    }

    #[test]
    fn only_listed_moves_can_be_played(position in position_of_any_variant()) {
        let legal = position.moves();
        let optional = || Point::all().map(Some).chain([None]);
        for (from, to) in optional().flat_map(|from| Point::all().map(move |to| (from, to))) {
            for mv in optional().map(|take| Move { from, to, take }) {
                prop_assert_eq!(position.play(mv).is_ok(), legal.contains(&mv));
            }
        }
    }

    #[test]
    fn any_text_is_refused_or_read_as_a_legal_move(
        position in position_of_any_variant(),
        text in "\\PC{0,12}|([a-h][0-8][-x ×.]{0,2}){1,3}",
    ) {
        if let Ok(Reading::Move(mv)) = read_move(&position, &text) {
            prop_assert!(position.moves().contains(&mv));
        }
        if let Ok(mv) = text.parse::<Move>() {
            prop_assert_eq!(mv.to_string(), text.to_lowercase());
        }
    }

    #[test]
    fn any_text_is_refused_or_read_as_a_position_that_round_trips(
        text in "\\PC{0,50}|([WB.é]{3}/){3}[WB.]{6}(/[WB.]{3}){3} [wb] [0-9] [0-9] [0-9]{1,3}",
        sanmills in "[O@*/]{26} [wb] . . [0-9 -]{0,30}",
    ) {
        let _ = [&text, &sanmills].map(|it| (read_position(Variant::Standard, it), looks_like_position(it)));
        if let Ok(position) = text.parse::<Position>() {
            prop_assert_eq!(position.to_string().parse(), Ok(position));
        }
    }
}
