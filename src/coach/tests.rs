use proptest::prelude::*;

use super::hint::on_the_board;
use super::*;
use crate::morris::testing::{any_position, moves, play_all, seeded};
use crate::morris::{Color, Line, Move, Point, Position};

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
fn a_forced_win_is_proven_and_the_review_survives_storage() {
    let game = moves(BEFORE_A_BLOCK);
    let mut review = review(&block(), None);

    assert_eq!((&review.outlooks[..], review.mistakes.len()), (&[Outlook::Lost; 2][..], 0));
    let (left, kept) = (Outlook::Estimate(-40), Outlook::Drawn);
    review.mistakes.push(Mistake { ply: 0, played: game[0], better: game[1], left, kept });
    let stored = serde_json::to_string(&review).unwrap();
    assert_eq!(serde_json::from_str::<Review>(&stored).unwrap(), review);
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
fn a_review_is_made_in_steps_and_one_from_before_the_book_is_outdated() {
    let line = Line::of(Position::START, &moves("d6 f4 d7")).unwrap();
    let mut reviewer = Reviewer::new(&line, None);
    assert!((0..4).all(|_| reviewer.step().is_continue()));
    let review = reviewer.step().break_value().unwrap();

    assert_eq!(review.outlooks, [Outlook::Drawn; 4]);
    let released: Review = serde_json::from_str(r#"{"outlooks":["Won"],"mistakes":[]}"#).unwrap();
    assert!(released.is_outdated(None) && !review.is_outdated(None));
}

#[test]
fn the_turning_points_are_the_three_costliest_mistakes_in_order() {
    let mv: Move = moves("d6")[0];
    let mistake = |(ply, left)| Mistake {
        ply,
        played: mv,
        better: mv,
        left: Outlook::Estimate(left),
        kept: Outlook::Drawn,
    };
    let mistakes = [-70, -40, -90, -50].into_iter().enumerate().map(mistake).collect();
    let points =
        Review { outlooks: Vec::new(), mistakes, knowledge: 0, has_gaps: false }.turning_points();
    let marked = Vec::from_iter(points.iter().map(|mistake| (mistake.ply, mistake.mark())));
    assert_eq!(marked, [(0, "??"), (2, "??"), (3, "?")]);
}

#[test]
fn nothing_of_a_withheld_position_stays_in_a_review() {
    let mv: Move = moves("d6")[0];
    let mistake =
        |ply| Mistake { ply, played: mv, better: mv, left: Outlook::Lost, kept: Outlook::Won };
    let (outlooks, mistakes) =
        ([90, 10, 20, 30, 40, 50].map(Outlook::Estimate), (0..5).map(mistake));
    let mut review = Review {
        outlooks: outlooks.into(),
        mistakes: mistakes.collect(),
        knowledge: 0,
        has_gaps: false,
    };

    review.withhold(&[true, false, false, true, false, true]);

    assert_eq!(review.outlooks, [0, 10, 20, 20, 40, 40].map(Outlook::Estimate));
    assert_eq!((review.mistakes, review.has_gaps), (vec![mistake(1)], true));
}

#[test]
fn a_refutation_makes_no_move_from_a_withheld_position_and_keeps_its_end_secret() {
    let whole = Explanation { fault: Fault::LosesIn(3), refutation: moves("d6 f4 d7 b4") };

    let cut = whole.clone().until(Position::START, |it| it.on_board() == 2);

    assert_eq!(cut, Explanation { fault: Fault::Deep, refutation: moves("d6 f4") });
    assert_eq!(whole.clone().until(Position::START, |_| false), whole);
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
