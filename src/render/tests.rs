use std::collections::HashSet;

use image::{GenericImageView, RgbImage, imageops};
use proptest::prelude::*;

use super::layout::{CENTRE, Spot, spot};
use super::palette::{BLUE, COLORS, EBONY, GOLD, INLAY, IVORY, RED, Rgb, TRAY};
use super::*;
use crate::morris::testing::{any_game, moves, seeded};
use crate::morris::{Color, Move, Point, Position};

/// In bytes.
const LARGEST: usize = 72_000;
const SLIDING: &str = "BBB/WWB/.../.B.BWW/BBW/BWW/.W. w 0 0 0";
const FLYING: &str = "B.B/.W./.B./.B.BW./B../.W./... w 0 0 0";

fn replay(start: Position, moves: Vec<Move>) -> Scene {
    let play = |scene: Scene, mv| Scene::new(scene.position.play(mv).unwrap(), Some(mv));
    moves.into_iter().fold(Scene::new(start, None), play)
}

fn opening(text: &str) -> Scene {
    replay(Position::START, moves(text))
}

fn after(position: &str, text: &str) -> Scene {
    replay(position.parse().unwrap(), moves(text))
}

#[test]
fn a_closed_mill_frames_only_the_pieces_that_it_may_take_and_keeps_the_turn() {
    let before = opening("a7 b6 a1 d6 d1 f6xa7 c3 b4");
    let image = decode(&png(&before.taking("g1".parse().unwrap())).unwrap());
    let is_framed = |point: &Point| {
        let (x, y) = spot(*point, CENTRE);
        image.get_pixel(x as u32 + 33, y as u32 + 25).0 == RED
    };

    assert_eq!(Vec::from_iter(Point::all().filter(is_framed).map(Point::name)), ["b4"]);
    assert_eq!(before.taking("g1".parse().unwrap()).turn(), Color::White);
    assert_ne!(
        png(&before).unwrap(),
        png(&Scene { computer: Some(Color::Black), ..before }).unwrap()
    );
}

fn decode(png: &[u8]) -> RgbImage {
    image::load_from_memory(png).unwrap().to_rgb8()
}

fn picture(scene: &Scene) -> RgbImage {
    decode(&png(scene).unwrap())
}

fn at(name: &str) -> Spot {
    spot(name.parse().unwrap(), CENTRE)
}

/// The pixels of one ink in the square that reaches this far from a spot.
fn count(picture: &RgbImage, ink: Rgb, (x, y): Spot, reach: i32) -> usize {
    let side = 2 * reach as u32;
    let square = imageops::crop_imm(picture, (x - reach) as u32, (y - reach) as u32, side, side);
    square.pixels().filter(|(_, _, pixel)| pixel.0 == ink).count()
}

/// The pixels that clearly differ at a phone's size, with all colour removed.
fn difference_in_grey(a: &Scene, b: &Scene) -> usize {
    let [a, b] = [a, b].map(|scene| {
        let grey = imageops::grayscale(&picture(scene));
        imageops::thumbnail(&grey, grey.width() / 2, grey.height() / 2)
    });
    a.iter().zip(b.iter()).filter(|(a, b)| a.abs_diff(**b) > 40).count()
}

#[test]
fn the_palette_fits_a_gif_and_keeps_every_ink_exact() {
    assert!(COLORS.len() <= 255, "{} colours", COLORS.len());
    for ink in [BLUE, EBONY, GOLD, INLAY, IVORY, RED, TRAY, palette::WOOD, palette::LINE] {
        assert_eq!(COLORS[usize::from(palette::nearest(ink))], ink);
    }
}

#[test]
fn every_point_has_a_label_of_its_own_whatever_stands_on_it() {
    let label = |point: Point, owner: Option<Color>| {
        let cell = |other| match owner.filter(|_| other == point) {
            Some(Color::White) => 'W',
            Some(Color::Black) => 'B',
            None => '.',
        };
        let mut board: String = Point::all().map(cell).collect();
        [21, 18, 15, 9, 6, 3].into_iter().for_each(|index| board.insert(index, '/'));
        let (x, y) = spot(point, CENTRE);
        let picture = picture(&after(&format!("{board} w 8 8 0"), ""));
        picture.view(x as u32 - 14, y as u32 - 10, 28, 20).to_image().into_raw()
    };
    let owners = [None, Some(Color::White), Some(Color::Black)];
    let labels: HashSet<_> =
        Point::all().flat_map(|point| owners.map(|owner| label(point, owner))).collect();
    assert_eq!(labels.len(), 72);
}

#[test]
fn a_capture_marks_the_mill_the_mover_and_the_victim() {
    let picture = picture(&opening("d6 f4 d7 b4 d5xb4"));
    let marked = |ink| {
        Point::all()
            .filter(|&point| count(&picture, ink, spot(point, CENTRE), 34) > 100)
            .map(Point::name)
            .collect::<Vec<_>>()
    };
    assert_eq!(marked(GOLD), ["d7", "d6", "d5"]);
    assert_eq!(marked(BLUE), ["d5"]);
    assert_eq!(marked(RED), ["b4"]);
}

#[test]
fn a_slide_and_a_flight_mark_both_ends() {
    for (position, from, to) in [(SLIDING, "d6", "d5"), (FLYING, "d6", "g1")] {
        let picture = picture(&after(position, &format!("{from}-{to}")));
        assert!(count(&picture, BLUE, at(from), 28) > 200, "{from}");
        assert!(count(&picture, BLUE, at(to), 38) > 600, "{to}");
        assert_eq!(count(&picture, BLUE, at("a1"), 40), 0);
    }
}

#[test]
fn only_the_tray_of_the_side_to_move_is_lit() {
    for (text, turn) in [("", Color::White), ("d6", Color::Black)] {
        let picture = picture(&opening(text));
        let ground =
            |color| picture.get_pixel(CENTRE.0 as u32, layout::tray(color).1 as u32 - 26).0;
        assert_eq!([ground(turn), ground(!turn)], [INLAY, TRAY]);
    }
}

#[test]
fn every_cue_survives_a_small_grey_screen() {
    let capture = opening("d6 f4 d7 b4 d5xb4");
    let with_last = |scene: Scene, last: &str| Scene { last: last.parse().ok(), ..scene };
    let sparse = |rest: &str| after(&format!("W../.B./.../....../.../.../... {rest} 0"), "");
    let flight = after(FLYING, "d6-g1");
    for (cue, a, b) in [
        ("turn", sparse("w 5 5"), sparse("b 5 5")),
        ("white's hand and losses", sparse("w 5 5"), sparse("w 4 5")),
        ("black's hand and losses", sparse("w 5 5"), sparse("w 5 4")),
        ("landing", with_last(capture, "d5"), with_last(capture, "d7")),
        ("victim", capture, with_last(capture, "d5")),
        ("source", flight, with_last(flight, "g4-g1")),
    ] {
        let difference = difference_in_grey(&a, &b);
        assert!(difference > 100, "{cue}: {difference} pixels");
    }
}

#[test]
fn outcomes_differ_on_a_small_grey_screen() {
    let won = Color::BOTH.map(|color| Some(Finish::Won(color)));
    let outcomes = [None, won[0], won[1], Some(Finish::Drawn), Some(Finish::Aborted)];
    let scenes = outcomes.map(|outcome| Scene { outcome, ..after(SLIDING, "d6-d5") });
    for (index, a) in scenes.iter().enumerate() {
        for b in &scenes[..index] {
            assert!(difference_in_grey(a, b) > 300, "{:?} and {:?}", a.outcome, b.outcome);
        }
    }
}

#[test]
fn the_rules_decide_the_outcome_and_a_blocked_side_is_padlocked() {
    let blocked = after("BBW/BWB/.../WWWWW./.../BWB/... b 0 0 2", "");
    assert_eq!(blocked.outcome, Some(Finish::Won(Color::White)));
    let picture = picture(&blocked);
    for point in Point::all() {
        let (x, y) = spot(point, CENTRE);
        let locked = count(&picture, RED, (x + 22, y - 24), 14) > 100;
        assert_eq!(locked, blocked.position.owner(point) == Some(Color::Black), "{point}");
    }
    assert_eq!(after(&SLIDING.replace("0 0 0", "0 0 49"), "d6-d5").outcome, Some(Finish::Drawn));
}

#[test]
fn the_rules_picture_has_four_moves_of_which_one_captures() {
    let png = Figure::Moves.png().unwrap();
    assert!(png.len() <= LARGEST);
    let picture = decode(&png);
    let panels = [(150, 150), (450, 150), (150, 450), (450, 450)];
    let showing = |ink| panels.map(|panel| count(&picture, ink, panel, 150) > 300);
    assert_eq!(showing(BLUE), [true; 4]);
    assert_eq!(showing(GOLD), [false, true, false, false]);
    assert_eq!(showing(RED), [false, true, false, false]);
}

#[test]
fn the_busiest_boards_fit_in_72_kb_in_true_colour() {
    let taking = after(".WB/BW./B.W/.BWWB./W.B/B.W/.WB b 0 0 0", "").taking(moves("f4-g4")[0]);
    let taken = after("W.B/BW./.WB/BW.BWB/.WB/BW./.WB w 0 0 0", "a7-d7xa4");
    for scene in [taking, Scene { outcome: Some(Finish::Drawn), ..taken }] {
        let png = png(&scene).unwrap();
        assert!(png.len() <= LARGEST, "{} bytes for {scene:?}", png.len());
        assert_eq!(image::load_from_memory(&png).unwrap().color(), image::ColorType::Rgb8);
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_game_fits_in_72_kb_and_shows_every_piece(game in any_game()) {
        let scene = replay(Position::START, game);
        let png = png(&scene).unwrap();
        prop_assert!(png.len() <= LARGEST, "{} bytes", png.len());
        let picture = decode(&png);
        for point in Point::all() {
            let face = |ink| count(&picture, ink, spot(point, CENTRE), 20) > 700;
            let owner = scene.position.owner(point);
            let expected = Color::BOTH.map(|color| owner == Some(color));
            prop_assert_eq!([face(IVORY), face(EBONY)], expected, "{}", point);
        }
    }
}
