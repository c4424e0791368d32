use proptest::prelude::*;

use super::hint::on_the_board;
use super::*;
use crate::engine::{Engine, Request};
use crate::morris::testing::{any_position, line, moves, play_all, seeded};
use crate::morris::{Color, Level, Line, Move, Point, Position};
use crate::tactics::{Idea, Pattern, Tactic};

/// Black's g1 then leaves White without a move.
const BEFORE_A_BLOCK: &str = "b6 a1 d1 a7 d2 b2 d6 b4 d7 d3 f2 d5 f4 e4 g4 f6 g7";

fn block() -> Line {
    Line::of(play_all(Position::START, BEFORE_A_BLOCK), &moves("g1")).unwrap()
}

fn point(name: &str) -> Point {
    name.parse().unwrap()
}

fn closes_on(position: &Position, point: Point) -> bool {
    position.moves().iter().any(|mv| mv.to == point && mv.take.is_some())
}

/// The same pieces with the other side to move.
fn passed(position: &Position) -> Position {
    position.with_turn(!position.turn())
}

#[test]
fn each_reason_on_the_board_is_recognised() {
    for (before, mv, reason) in [
        ("d6 f4 d7 b4", "d5xb4", Some(Reason::ClosesMill { take: point("b4") })),
        ("d6 f4 d7", "d5", Some(Reason::Blocks(point("d5")))),
        ("d6 f4", "d7", Some(Reason::Threatens(point("d5")))),
        ("a7 d3 g1 e4", "a1", Some(Reason::DoubleThreat(point("a4"), point("d1")))),
        ("d6 f4", "a1", None),
    ] {
        assert_eq!(on_the_board(&play_all(Position::START, before), moves(mv)[0]), reason);
    }
}

#[test]
fn a_forced_win_is_hinted_with_its_length() {
    let at_once = Analyst::new(None).hint(&play_all(Position::START, BEFORE_A_BLOCK)).unwrap();
    assert_eq!(at_once, Hint { mv: moves("g1")[0], reason: Reason::WinsIn(1) });

    let fork: Position = "WWB/.../.../....../.B./B../..W w 0 0 0".parse().unwrap();
    let Hint { mv, reason } = Analyst::new(None).hint(&fork).unwrap();
    let wins = |position: Position| {
        position.moves().iter().any(|&mv| position.play_unchecked(mv).score() == "1-0")
    };
    let next = fork.play(mv).unwrap();
    let is_won_in_two = next.moves().iter().all(|&reply| wins(next.play_unchecked(reply)));
    assert_eq!((reason, is_won_in_two), (Reason::WinsIn(2), true));
}

#[test]
fn a_forced_win_is_proven_and_a_review_survives_storage() {
    let won = review(&block(), None);
    assert_eq!((&won.outlooks[..], won.mistakes.len()), (&[Outlook::Lost; 2][..], 0));

    let review = review(&line("e3 e4 a1 g1 f2 b6 a7 c5"), None);
    assert!(review.mistakes.iter().any(|mistake| mistake.why.is_some()));
    assert_eq!(
        serde_json::from_str::<Review>(&serde_json::to_string(&review).unwrap()).unwrap(),
        review
    );
}

#[test]
fn a_mistake_in_a_line_that_black_begins_is_blamed_on_black() {
    let start = play_all(Position::START, BEFORE_A_BLOCK);
    let line = Line::of(start, &moves("c3")).unwrap();
    let review = review(&line, None);
    let blamed = Color::BOTH.map(|side| review.mistakes_of(&line, side).len());
    assert_eq!((blamed, review.outlooks[0]), ([0, 1], Outlook::Lost));
}

#[test]
fn every_reason_in_games_of_beginners_holds_by_the_rules() {
    let mut checked = 0;
    assert!((0..5).any(|game| {
        checked += check_reasons(100 * game);
        checked >= 3
    }));
}

/// Returns how many reasons the game has.
fn check_reasons(seed: u64) -> usize {
    let (mut game, mut engine) = (Line::default(), Engine::new(1));
    while game.len() < 26
        && let Some(mv) =
            engine.play(&Request::new(*game.position(), Level::Beginner, seed + game.len() as u64))
    {
        game.play(mv).unwrap();
    }
    let (review, positions) = (review(&game, None), game.positions());
    let explained = Color::BOTH.map(|side| review.explained(&game, side)).concat();

    for Mistake { ply, played, better, why, .. } in &explained {
        let (position, why) = (positions[*ply], why.as_ref().unwrap());
        let tactic = Line::of(why.start(&position, *played), &why.tactic.moves).unwrap();
        let (attacker, end) = (tactic.mover(0), tactic.position());
        let has_gained = end.lead(attacker) > tactic.start().lead(attacker);
        assert!(has_gained || end.moves().len() <= 1, "{why:?}");
        assert_eq!(
            why.fault == Fault::Misses,
            attacker == position.turn() && tactic.moves()[0] == *better
        );
        let refuted = position.play_unchecked(*played).after(why.refutation(&position, *played));
        assert!(
            why.refutation(&position, *played).is_empty()
                || refuted.lead(position.turn()) <= 0
                || refuted.ending().is_some()
        );
    }
    explained.len()
}

fn mistake(ply: usize, kept: Outlook, left: Outlook, tactic: &str) -> Mistake {
    let (mv, pattern) = (moves("d6")[0], Pattern::Mill(point("d6")));
    let tactic = Tactic { idea: Idea::OpenMill, pattern, moves: moves(tactic) };
    let why = (!tactic.moves.is_empty()).then_some(Explanation { fault: Fault::Misses, tactic });
    Mistake { ply, played: mv, better: mv, left, kept, why }
}

fn reviewed(outlooks: &[Outlook], mistakes: Vec<Mistake>) -> Review {
    Review {
        outlooks: outlooks.into(),
        mistakes,
        only_moves: Vec::new(),
        edition: 0,
        has_gaps: false,
    }
}

#[test]
fn the_deciding_mistake_leads_then_the_easiest_and_a_deep_one_has_no_page() {
    use Outlook::{Drawn, Lost, Won};
    let game = line("d6 f4 d2 b4 g1 a7 c3 e5");
    let mistakes = vec![
        mistake(0, Won, Drawn, "a1 a4 g7"),
        mistake(2, Won, Drawn, "a1"),
        mistake(4, Won, Drawn, ""),
        mistake(6, Drawn, Lost, "a1 a4 g7 g4 d1"),
    ];
    let review = reviewed(&[Won, Drawn, Won, Drawn, Won, Drawn, Drawn, Lost, Lost], mistakes);

    assert_eq!(
        Vec::from_iter(review.explained(&game, Color::White).iter().map(|it| it.ply)),
        [6, 2, 0]
    );
    assert_eq!(review.deciding(&game), Some(6));
}

#[test]
fn accuracy_counts_neither_for_nor_against_a_side_that_is_lost() {
    use Outlook::{Drawn, Lost};
    let game = line("d6 f4 d2 b4 g1 a7");
    let review =
        reviewed(&[Drawn, Drawn, Drawn, Lost, Lost, Lost, Lost], vec![mistake(2, Drawn, Lost, "")]);

    assert_eq!(Color::BOTH.map(|side| review.accuracy(&game, side)), [Some(54), Some(100)]);
}

#[test]
fn nothing_of_a_withheld_position_stays_in_a_review() {
    let (game, outlooks) =
        (line("d6 f4 d2 b4 g1"), [90, 10, 20, 30, 40, 50].map(Outlook::Estimate));
    let of = |tactic: &str| {
        (0..5).map(|ply| mistake(ply, Outlook::Won, Outlook::Lost, tactic)).collect()
    };
    let [mut plain, mut explained] = ["", "a1 a4"].map(|tactic| reviewed(&outlooks, of(tactic)));
    for review in [&mut plain, &mut explained] {
        review.withhold(&game, |position| [0, 3, 5].contains(&position.on_board()));
    }

    assert_eq!(plain.outlooks, [0, 10, 20, 20, 40, 40].map(Outlook::Estimate));
    assert_eq!(Vec::from_iter(plain.mistakes.iter().map(|it| it.ply)), [1]);
    assert_eq!((explained.mistakes.len(), plain.accuracy(&game, Color::White)), (0, None));
}

#[test]
fn a_retry_accepts_only_what_mends_the_mistake() {
    let position = *line("d6 a1 f4 a4").position();
    let [played, better, as_bad] = ["g1", "a7", "c3"].map(|mv| mv.parse().unwrap());
    let mistake = Mistake { played, better, ..mistake(4, Outlook::Won, Outlook::Lost, "") };
    let retry = |mv: Move| Analyst::new(None).retry(&position, &mistake, mv);

    assert_eq!(retry(better), Retry::Good(Outlook::Won));
    assert!(matches!([retry(played), retry(as_bad)], [Retry::Bad(..), Retry::Bad(..)]));
}

#[test]
fn a_survey_rates_every_move_and_leads_with_a_win_at_once_or_the_trickiest_draw() {
    let position = play_all(Position::START, BEFORE_A_BLOCK);
    let Survey { moves: rated, line: best } = Analyst::new(None).survey(&position);
    assert_eq!(
        (rated.len(), rated[0].wins_in, best),
        (position.moves().len(), Some(1), moves("g1"))
    );

    let opening = Analyst::new(None).survey(line("b6 a1 d1 a7").position());
    let losing = Vec::from_iter(opening.moves.iter().filter_map(|it| Some(it.pitfalls?.losing)));
    assert!(losing.is_sorted_by(|a, b| a >= b) && losing[0] > 0, "{opening:?}");
    assert_eq!(opening.moves.last().unwrap().outlook, Outlook::Lost);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn every_reason_given_for_any_move_is_true(position in any_position()) {
        for mv in position.moves() {
            let next = position.play_unchecked(mv);
            let threatens = |point| closes_on(&passed(&next), point);
            let is_true = match on_the_board(&position, mv) {
                Some(Reason::OnlyMove) => position.moves() == [mv],
                Some(Reason::ClosesMill { take }) => next.owner(take).is_none()
                    && next.mills(position.turn()).any(|mill| mill.contains(mv.to)),
                Some(Reason::DoubleThreat(a, b)) => a != b && threatens(a) && threatens(b),
                Some(Reason::Blocks(at)) => closes_on(&passed(&position), at) && !closes_on(&next, at),
                Some(Reason::Threatens(at)) => threatens(at),
                other => other.is_none(),
            };
            prop_assert!(is_true, "{mv} in {position}");
        }
    }
}
