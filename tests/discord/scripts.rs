//! Games from the first move that lead to the situations that tests need.

/// White's d5 then closes a mill, and may take f4 or b4.
pub(crate) const BEFORE_A_MILL: &str = "d6 f4 d7 b4";

/// White's g1 then closes a mill. Black has b6 d6 f6 in a mill and b4 outside it.
pub(crate) const BEFORE_A_MILL_AGAINST_A_MILL: &str = "a7 b6 a1 d6 d1 f6xa7 c3 b4";

/// Black's g1 then leaves White without a move.
pub(crate) const BEFORE_A_BLOCK: &str = "b6 a1 d1 a7 d2 b2 d6 b4 d7 d3 f2 d5 f4 e4 g4 f6 g7";

/// White is to slide. Only d6 reaches d5; both g4 and d1 reach g1.
pub(crate) const ALL_PLACED: &str = "f4 f6 f2 b4 d2 b2 b6 d7 d6 d3 d1 e4 g4 c3 e3 g7 a1 a7xa1";

/// White then has the most slides that a side can have.
pub(crate) const BEFORE_26_SLIDES: &str = "g1 c4 g7 d6 g4xd6 a7 a1 b2 d1xa7 d2 a7 e5 a4xc4 b6 d7xb6 c3 b4 b6 \
    d7-d6 d2-d3 d6-d7xd3 b6-d6 g4-f4 d6-f6 f4-g4xb2 f6-c5 g4-f4 c5-e3 d7-d6 c3-c5 d1-d2 e5-e4 b4-c4 e4-e5 \
    c4-c3 e5-e4 a4-b4 e4-e5";

/// White is then to fly with b4 c4 b2, against a7 d7 g7.
pub(crate) const BEFORE_54_FLIGHTS: &str = "c3 a7 c4 g7 c5xa7 d7 b4 g1 a4xd7 g4xc4 c4xg1 g1xb4 b4xg4 g4xa4 a4xg7 g7xc5 c5xg7 g7xc5 b4-b2 g4-a7 a4-b4 g1-d7xc3";

/// How the buttons of `board` name their game.
pub(crate) fn game_key(board: &crate::loopback::Message) -> String {
    board.controls()[0].1.split([':', '/']).nth(1).unwrap().to_owned()
}
