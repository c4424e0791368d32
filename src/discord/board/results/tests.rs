use super::*;
use crate::game::testing::NOON;
use crate::game::{GameId, Outcome, Reason};
use crate::morris::Color::{self, Black, White};
use crate::tournament::testing::{SWISS, signed_up};
use crate::tournament::{Pairing, Presence, Stage};

const ENGLISH: Language = Language::ENGLISH;

/// A round, White, Black, the winner and the reason.
type Played = (u16, usize, Option<usize>, Option<Color>, Reason);

fn with_results(format: Format, players: u64, results: &[Played]) -> Tournament {
    let pairing = |&(round, white, black, winner, reason): &Played| Pairing {
        round,
        white,
        black,
        game: black.map(|_| GameId(1)),
        outcome: Some(Outcome { winner, reason }),
        ended_at: Some(NOON.time),
        moves: 4,
        obstacle: None,
    };
    let pairings = Vec::from_iter(results.iter().map(pairing));
    Tournament { stage: Stage::Running, pairings, ..signed_up(format, players) }
}

fn rename(tournament: &mut Tournament, seed: usize, name: &str, username: &str) {
    let person = tournament.entrants[seed].person.as_mut().unwrap();
    (person.name, person.username) = (name.into(), username.into());
}

/// The reader insists on rows of one length.
fn sheet(tournament: &Tournament) -> Vec<Vec<String>> {
    let file = crosstable_csv(tournament, ENGLISH).unwrap();
    let text = file.strip_prefix(b"\xef\xbb\xbf").unwrap();
    let reader = csv::ReaderBuilder::new().has_headers(false).from_reader(text);
    reader.into_records().map(|row| row.unwrap().iter().map(String::from).collect()).collect()
}

#[test]
fn a_swiss_sheet_has_one_header_real_numbers_and_no_bare_sign() {
    let results = [
        (1, 0, Some(1), None, Reason::Agreement),
        (1, 2, None, Some(White), Reason::Forfeit),
        (2, 2, Some(0), None, Reason::NoShow),
        (2, 1, None, Some(White), Reason::Forfeit),
    ];
    let sheet = sheet(&with_results(SWISS, 3, &results));
    assert_eq!(sheet[0], ["Row", "Place", "Name", "Points", "BH", "SB", "Round 1", "Round 2"]);
    let rows = Vec::from_iter(sheet[1..].iter().map(|row| [&row[..4], &row[6..]].concat()));
    assert_eq!(rows[0], ["1", "1", "player2", "1.5", "3b½", "bye +"]);
    assert_eq!(rows[1], ["2", "2", "player3", "1", "bye +", "3w-"]);
    assert_eq!(rows[2], ["3", "3", "player1", "0.5", "1w½", "2b-"]);
}

#[test]
fn both_games_of_a_double_round_robin_share_a_cell() {
    let results =
        [(1, 0, Some(1), Some(White), Reason::Time), (2, 1, Some(0), None, Reason::Agreement)];
    let sheet = sheet(&with_results(Format::RoundRobin { is_double: true }, 2, &results));
    assert_eq!(sheet[0][4..], ["DE", "SB", "Against 1", "Against 2"]);
    assert_eq!(sheet[1][6..], ["", "2w1 2b½"]);
    assert_eq!(sheet[2][6..], ["1b0 1w½", ""]);
}

#[test]
fn a_result_that_does_not_count_is_in_brackets() {
    let quick_draw = [(1, 0, Some(1), None, Reason::Agreement)];
    let arena = sheet(&with_results(Format::Arena { minutes: 30 }, 2, &quick_draw));
    assert_eq!(arena[1][3..], ["0", "1", "[2w½]"]);

    let win = [(1, 5, Some(0), Some(Black), Reason::Time)];
    let mut league = with_results(Format::RoundRobin { is_double: false }, 6, &win);
    league.entrants[5].presence = Presence::Left;
    let winner = sheet(&league).into_iter().find(|row| row[2] == "player1").unwrap();
    assert_eq!([&winner[3], &winner[11]], ["0", "[6b1]"]);
}

#[test]
fn names_stay_text_in_a_spreadsheet() {
    let cell = |name: &str| {
        let mut tournament = with_results(SWISS, 1, &[]);
        rename(&mut tournament, 0, name, "ada");
        sheet(&tournament)[1][2].clone()
    };
    let formulas = ["=1+1", "+ada", "-ada", "@ada", " =1", "＝1", "#N/A", "'ada"];
    let values = ["007", "1e5", "1/2", "(3)", "TRUE", "Wahr", "Sept2", "mar 1", "R$ 5", "١٢"];
    for name in formulas.iter().chain(&values) {
        assert_eq!(cell(name), format!("'{name}"));
    }
    for name in ["Mario64", "May", "Truelove", "李明", "محمد", "a,\"b\";=c"] {
        assert_eq!(cell(name), name);
    }
    assert_eq!(cell("\t=1\r\n"), "' =1  ");
}

#[test]
fn a_picture_shows_the_username_or_else_the_seed_for_a_name_that_it_cannot_draw() {
    let mut tournament = with_results(SWISS, 4, &[]);
    let people = [("Zoë", "zoe"), ("李明", "liming"), ("محمد", "mo"), ("민준", "")];
    for (seed, (name, username)) in people.into_iter().enumerate() {
        rename(&mut tournament, seed, name, username);
    }
    let expected = ["Zoë", "liming", "mo", "Player 4"];
    let figure = results_picture(&tournament, ENGLISH).figure;
    let Figure::Crosstable(_, table) = figure else { panic!() };
    assert_eq!(Vec::from_iter(table.rows.iter().map(|row| &row.name)), expected);

    tournament.plan.format = Format::Knockout;
    let figure = results_picture(&tournament, ENGLISH).figure;
    let Figure::Bracket(_, bracket) = figure else { panic!() };
    assert_eq!(bracket.names, expected);
}

#[test]
fn a_bracket_is_told_in_words_as_far_as_they_fit() {
    let results =
        [(1, 0, Some(1), Some(White), Reason::Time), (1, 1, Some(0), None, Reason::Agreement)];
    let mut tournament = with_results(Format::Knockout, 2, &results);
    rename(&mut tournament, 0, "_ada_", "ada");
    let picture = results_picture(&tournament, ENGLISH);
    assert!(picture.alt_text.ends_with("Round 1:\n_ada_ 1½–½ player2"), "{}", picture.alt_text);
    assert_eq!(picture.substitute, "\\_ada\\_ 1½–½ player2");

    let mut crowded = with_results(Format::Knockout, 64, &[]);
    (0..64).for_each(|seed| rename(&mut crowded, seed, &"a".repeat(32), ""));
    let picture = results_picture(&crowded, ENGLISH);
    assert_eq!((length(&picture.alt_text), picture.substitute.as_str()), (1024, ""));
}
