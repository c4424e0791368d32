use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::board::{Action, Board, STANDARD, with_variant};
use super::deepening::Budget;
use super::evaluation::evaluate;
use super::horizon::Horizon;
use super::root::Root;
use super::score::{DRAW, Score, WIN, Window};
use super::search::Search;
use super::*;
use crate::morris::testing::{any_line, moves, play_all, position_of_any_variant, rows, seeded};
use crate::morris::{ByColor, Color, DRAW_COUNT, Level, Move, Points, Position, Variant};

/// The oracle: the rules' own moves and endings, with no pruning and no table.
fn minimax(position: &Position, depth: u8, ply: Score) -> Score {
    match position.ending().map(|ending| ending.winner()) {
        Some(None) => DRAW,
        Some(Some(winner)) if winner == position.turn() => WIN - ply,
        Some(Some(_)) => ply - WIN,
        None if depth == 0 => {
            with_variant!(position.variant(), V => evaluate(&Board::<V>::of(position)))
        }
        None => {
            let score = |mv| -minimax(&position.play_unchecked(mv), depth - 1, ply + 1);
            position.moves().into_iter().map(score).max().unwrap()
        }
    }
}

fn minimax_of_move(position: &Position, mv: Move, depth: u8) -> Score {
    -minimax(&position.play_unchecked(mv), depth - 1, 1)
}

/// The greatest depth at which the oracle visits few enough leaves.
fn affordable_depth(position: &Position) -> u8 {
    let cheap = |depth: &u8| perft(position, *depth, &AtomicBool::new(false)) < Some(25_000);
    (1..=8).take_while(cheap).last().unwrap_or(1)
}

fn with_count(position: &Position, count: u8) -> Position {
    let (pieces, hands) =
        (ByColor::from_fn(|c| position.pieces(c)), ByColor::from_fn(|c| position.hand(c)));
    Position::new(position.variant(), pieces, hands, position.turn(), count).unwrap_or(*position)
}

fn unfinished_position() -> impl Strategy<Value = Position> {
    position_of_any_variant()
        .prop_filter("the game is over", |position| position.ending().is_none())
}

/// Set-ups that games seldom reach: empty sides, too few pieces, crowded boards, a near draw.
fn odd_position() -> impl Strategy<Value = Position> {
    let side = || (0..=12_usize, prop_oneof![3 => Just(0_u8), 2 => 1..4_u8]);
    let points = Just((0..24).collect::<Vec<u32>>()).prop_shuffle();
    let variant = prop_oneof![Just(Variant::Standard), proptest::sample::select(&Variant::ALL[..])];
    (variant, points, side(), side(), DRAW_COUNT - 4..DRAW_COUNT).prop_filter_map(
        "the game is invalid or over",
        |(variant, points, white, black, count)| {
            let set = |points: &[u32]| Points::from_bits(points.iter().map(|bit| 1 << bit).sum());
            let sides =
                [(set(&points[..white.0]), white.1), (set(&points[12..][..black.0]), black.1)];
            let side = |color| sides[usize::from(color == Color::Black)];
            let (pieces, hands) =
                (ByColor::from_fn(|c| side(c).0), ByColor::from_fn(|c| side(c).1));
            let position =
                with_count(&Position::new(variant, pieces, hands, Color::White, 0).ok()?, count);
            position.ending().is_none().then_some(position)
        },
    )
}

fn think(engine: &mut Engine, request: &Request) -> (Move, Iteration) {
    let mut last = None;
    let mv = engine.think(request, &AtomicBool::new(false), |iteration| last = Some(iteration));
    (mv.unwrap(), last.unwrap())
}

/// Hard's move with seed 0 and its verdict, found without a transposition table.
fn without_table(position: &Position, depth: u8) -> (Move, Verdict) {
    let (random, mut verdict) = (&mut StdRng::seed_from_u64(0), None);
    let (root, search) =
        (Root::<STANDARD>::shuffled(position, random), Search::new(None, Budget::to_depth(depth)));
    let mv = root.unwrap().choose(search, 1, random, |it| verdict = Some(it.verdict));
    (mv.unwrap(), verdict.unwrap())
}

fn picks(position: Position, level: Level, seeds: u64) -> HashSet<Move> {
    let mut engine = Engine::new(1);
    (0..seeds).map(|seed| think(&mut engine, &Request::new(position, level, seed)).0).collect()
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn hard_scores_as_plain_minimax_whatever_the_table_holds(
        position in unfinished_position(),
        counts in [0..DRAW_COUNT, DRAW_COUNT - 8..DRAW_COUNT, DRAW_COUNT - 5..DRAW_COUNT],
        megabytes in 0..2_usize,
        seed: u64,
    ) {
        let depth = affordable_depth(&position);
        let mut engine = Engine::new(megabytes);
        think(&mut engine, &Request::to_depth(position, Level::Hard, seed, depth + 1));
        for position in counts.map(|count| with_count(&position, count)) {
            let (mv, last) = think(&mut engine, &Request::to_depth(position, Level::Hard, seed, depth));
            let expected = minimax(&position, depth, 0);
            prop_assert_eq!((last.depth, last.verdict), (depth, Verdict::of(expected)));
            prop_assert_eq!(minimax_of_move(&position, mv, depth), expected);
            prop_assert!(last.line.iter().try_fold(position, |now, &mv| now.play(mv)).is_ok());
        }
    }

    #[test]
    fn a_seed_repeats_whatever_was_searched_before(position in unfinished_position(), seed: u64) {
        let mut used = Engine::new(1);
        think(&mut used, &Request::to_depth(position, Level::Hard, !seed, 6));
        for level in Level::ALL {
            let request = Request::to_depth(position, level, seed, 5);
            prop_assert_eq!(think(&mut used, &request).0, think(&mut Engine::new(1), &request).0);
        }
    }

    #[test]
    fn easy_and_medium_play_one_of_their_best_by_exact_score(
        position in unfinished_position(),
        seed: u64,
    ) {
        for (level, depth, choices) in [(Level::Easy, 2, 4), (Level::Medium, 4, 2)] {
            let depth = affordable_depth(&position).min(depth);
            let (mv, _) = think(&mut Engine::new(1), &Request::to_depth(position, level, seed, depth));
            let score = |mv| minimax_of_move(&position, mv, depth);
            let played = score(mv);
            let better = position.moves().into_iter().filter(|&other| score(other) > played);
            prop_assert!(better.count() < choices);
        }
    }

    #[test]
    fn a_node_limit_binds_every_level_and_repeats_whatever_was_searched_before(
        position in unfinished_position(),
        nodes in prop_oneof![0..100_u64, 0..8_000_u64],
        seed: u64,
    ) {
        for level in Level::ALL {
            let request = Request { nodes: Some(nodes), ..Request::new(position, level, seed) };
            let search = |engine: &mut Engine| {
                let mut counts = Vec::new();
                let mv = engine.think(&request, &AtomicBool::new(false), |it| counts.push(it.nodes));
                (mv.unwrap(), counts)
            };
            let (mv, counts) = search(&mut Engine::new(1));
            // Expert ends the list of moves that it is estimating.
            let most = if level.traits().search.is_selective() { nodes + 300 } else { nodes };
            prop_assert!(counts.iter().skip(1).all(|&count| count <= most), "{level} {counts:?}");
            prop_assert!(position.play(mv).is_ok());

            let mut used = Engine::new(1);
            think(&mut used, &Request::to_depth(position, level, !seed, 5));
            prop_assert_eq!(search(&mut used), (mv, counts));
        }
    }

    #[test]
    fn out_of_nodes_a_sound_level_plays_as_at_its_last_finished_depth(
        position in unfinished_position(),
        nodes in 0..3_000_u64,
        seed: u64,
    ) {
        for level in [Level::Easy, Level::Medium, Level::Hard] {
            let request = Request { nodes: Some(nodes), ..Request::new(position, level, seed) };
            let (mv, last) = think(&mut Engine::new(1), &request);
            let unlimited = Request::to_depth(position, level, seed, last.depth);
            prop_assert_eq!(mv, think(&mut Engine::new(1), &unlimited).0);
        }
    }

    #[test]
    fn a_search_stopped_at_once_still_gives_a_legal_move(position in position_of_any_variant()) {
        for level in Level::ALL {
            let request = Request::new(position, level, 1);
            match Engine::new(1).choose(&request, &AtomicBool::new(true)) {
                Some(mv) => prop_assert!(position.play(mv).is_ok()),
                None => prop_assert!(position.ending().is_some()),
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn the_last_two_moves_score_as_plain_minimax_or_bound_it_truly(
        position in prop_oneof![1 => unfinished_position(), 3 => odd_position()],
        offsets in [-40..40, -40..40, -2..2],
        width in 1..30,
    ) {
        let mut horizon = Horizon::new();
        let best = with_variant!(position.variant(), V => horizon.one_move(&Board::<V>::of(&position), 0, WIN).0);
        prop_assert_eq!(best, minimax(&position, 1, 0));
        let mut two_moves = |window| with_variant!(position.variant(), V => horizon.two_moves(&Board::<V>::of(&position), 0, window));
        let exact = minimax(&position, 2, 0);
        for alpha in offsets.map(|offset: Score| (exact + offset).clamp(-WIN, WIN - width)) {
            let beta = alpha + width;
            let (score, _) = two_moves(Window { alpha, beta });
            prop_assert!(score <= alpha || exact >= score, "{position}");
            prop_assert!(score >= beta || exact <= score, "{position}");
        }
        let (score, best) = two_moves(Window::FULL);
        let played = minimax_of_move(&position, best.to_move().unwrap(), 2);
        prop_assert_eq!((score, played), (exact, exact), "{}", position);
    }
}

#[test]
fn mirror_images_share_table_entries_without_changing_a_score() {
    for opening in ["-", "d6", "a7 g1", "d6 d2 b4", "d7 d5 a7 g7"] {
        let position = play_all(Position::START, opening);
        let (mv, last) =
            think(&mut Engine::new(1), &Request::to_depth(position, Level::Hard, 0, 7));
        assert_eq!((mv, last.verdict), without_table(&position, 7), "{opening}");

        let end = last.line.iter().try_fold(position, |now, &mv| now.play(mv)).unwrap();
        let reached = Verdict::of(-evaluate(&Board::<STANDARD>::of(&end)));
        assert_eq!((last.line.len(), reached), (7, last.verdict), "{opening}");
    }
}

#[test]
fn the_table_changes_no_score_at_depths_beyond_the_oracle() {
    for position in bench::positions().filter(|position| position.moves().len() < 12) {
        let mut engine = Engine::new(1);
        for position in [0, 43, 45].map(|count| with_count(&position, count)) {
            let (_, last) = think(&mut engine, &Request::to_depth(position, Level::Hard, 0, 7));
            assert_eq!(last.verdict, without_table(&position, 7).1, "{position}");
        }
    }
}

#[test]
fn the_search_generates_as_many_moves_as_an_independent_counter() {
    for row in rows(include_str!("../../tests/data/perft.tsv")) {
        let counts = row[2].split(' ').map(|count| count.parse::<u64>().unwrap());
        for (depth, count) in (1..).zip(counts.take_while(|&count| count < 2_000_000)) {
            let counted = perft(&row[1].parse().unwrap(), depth, &AtomicBool::new(false));
            assert_eq!(counted, Some(count), "{} at depth {depth}", row[0]);
        }
    }
}

#[test]
fn easy_and_medium_see_exactly_as_far_as_their_depth() {
    for row in rows(include_str!("../../tests/data/tactics.tsv")) {
        let position: Position = row[1].parse().unwrap();
        for (level, choices, sees, listed) in
            [(Level::Easy, 4, row[2], row[3]), (Level::Medium, 2, row[4], row[5])]
        {
            let allowed = if listed == "*" { position.moves() } else { moves(listed) };
            let picks = picks(position, level, 32);
            assert!(picks.iter().all(|mv| allowed.contains(mv)), "{} {level}: {picks:?}", row[0]);
            if sees == "open" {
                assert!(picks.len() >= allowed.len().min(choices), "{} {level}", row[0]);
            }
        }
    }
}

#[test]
fn hard_plays_each_of_its_equally_good_moves() {
    let score = |mv| minimax_of_move(&Position::START, mv, 3);
    let top = minimax(&Position::START, 3, 0);
    let best: HashSet<_> =
        Position::START.moves().into_iter().filter(|&mv| score(mv) == top).collect();
    let mut engine = Engine::new(1);
    let play =
        |seed| think(&mut engine, &Request::to_depth(Position::START, Level::Hard, seed, 3)).0;

    assert!(best.len() > 1);
    assert_eq!((0..100).map(play).collect::<HashSet<_>>(), best);
}

#[test]
fn a_draw_is_accepted_unless_the_computer_stands_better_whoever_is_to_move() {
    for turn in ["w", "b"] {
        let white_leads = format!("W.W/.W./W.W/.W..W./.B./B.B/.B. {turn} 0 0 0").parse().unwrap();
        let even = format!("W.W/.../W.W/....../B.B/.../B.B {turn} 0 0 0").parse().unwrap();
        for level in Level::ALL {
            let accepts = |position, color| Engine::new(1).accepts_draw(position, color, level);
            assert!(!accepts(&white_leads, Color::White), "{level} {turn}");
            assert!(accepts(&white_leads, Color::Black), "{level} {turn}");
            assert!(accepts(&even, Color::White) && accepts(&even, Color::Black), "{level} {turn}");
        }
    }
}

#[test]
fn every_bench_row_is_a_position() {
    assert_eq!(
        bench::positions().count(),
        rows(include_str!("../../tests/data/bench.tsv")).count()
    );
}

/// Compares the moves, where each leads, and the result.
fn assert_follows_the_rules<const V: usize>(position: &Position) {
    let (board, mut generated) = (Board::<V>::of(position), Vec::new());
    assert_eq!(board.result(0), position.ending().map(|_| minimax(position, 0, 0)), "{position}");
    if position.ending().is_some() {
        return;
    }
    let mut collect = |action: Action| {
        generated.push(action.to_move().unwrap());
        std::ops::ControlFlow::Continue(())
    };
    let _ = (board.each_capture(&mut collect), board.each_quiet(&mut collect));
    let legal = position.moves();
    assert!(
        generated.len() == legal.len() && legal.iter().all(|mv| generated.contains(mv)),
        "{position}"
    );
    let state = |it: Board<V>| (it.key(), it.count, it.us.material, it.them.material);
    for &mv in &legal {
        assert_eq!(
            state(board.play(Action::of(mv))),
            state(Board::of(&position.play_unchecked(mv))),
            "{position} {mv}"
        );
    }
    for quiet in (0..=24).flat_map(|from| (0..24).map(move |to| Action::quiet(from, to))) {
        assert_eq!(
            board.allows_quiet(quiet),
            legal.contains(&quiet.to_move().unwrap()),
            "{position}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn the_search_board_follows_the_rules_in_every_variant(line in any_line(), odd in odd_position()) {
        let next = odd.moves().into_iter().map(|mv| odd.play_unchecked(mv));
        for position in line.positions().into_iter().chain([odd]).chain(next.take(8)) {
            with_variant!(position.variant(), V => assert_follows_the_rules::<V>(&position));
        }
    }
}

#[test]
fn a_search_learns_nothing_from_the_same_position_in_another_variant() {
    let under =
        |variant| Position::parse(variant, "W.W/.../B.B/.W..../B.B/.../... w 0 0 0").unwrap();
    let mut shared = Engine::new(1);
    let verdicts = Variant::ALL.map(|variant| {
        let request = Request::to_depth(under(variant), Level::Hard, 0, 6);
        let verdict = think(&mut shared, &request).1.verdict;
        assert_eq!(verdict, think(&mut Engine::new(1), &request).1.verdict, "{variant}");
        verdict
    });
    assert_ne!(verdicts[0], verdicts[1]);
}
