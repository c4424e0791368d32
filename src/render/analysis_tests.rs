use std::collections::HashSet;

use image::GenericImageView;
use proptest::prelude::*;

use super::grades::{Place, places};
use super::layout::{CENTRE, spot};
use super::tests::{FLYING, LARGEST, OPEN, after, named};
use super::tests::{decode, difference_in_grey, marked, picture};
use super::*;
use crate::morris::testing::{moves, position_of_any_variant, seeded};
use crate::morris::{Draft, Point, Position};

const GRADES: [Grade; 4] = [Grade::Win, Grade::Draw, Grade::Loss, Grade::Estimate(48)];

fn point(name: &str) -> Point {
    name.parse().unwrap()
}

/// These moves win, draw and lose, in that order.
fn graded(position: &str, text: &str) -> Scene {
    Scene { grades: moves(text).into_iter().zip(GRADES).collect(), ..after(position, "") }
}

fn estimated(position: Position) -> Scene {
    let scores = (0..=100).cycle().step_by(37).map(Grade::Estimate);
    let grades = position.moves().into_iter().zip(scores).collect();
    named(Scene { grades, ..Scene::unfinished(position, None) })
}

#[test]
fn each_slide_has_its_edge_and_shows_its_best_capture() {
    let edge = |from, to| Place::Edge { from: point(from), to: point(to) };
    let expected = [(edge("f4", "f6"), Grade::Win), (edge("d6", "f6"), Grade::Loss)];
    assert_eq!(places(&graded(OPEN, "f4-f6xb4 f4-f6xa7 d6-f6")), expected);
}

#[test]
fn flights_share_their_target_however_near_it_is() {
    let expected = [("f6", Grade::Win), ("a1", Grade::Loss)];
    let scene = graded(FLYING, "d6-f6 d2-f6 d2-a1");
    assert_eq!(places(&scene), expected.map(|(at, grade)| (Place::Point(point(at)), grade)));
}

#[test]
fn a_draft_grades_what_can_be_chosen_next() {
    let scene = graded(OPEN, "f4-f6xb4 f4-f6xa7 d6-f6");
    for (draft, expected) in [
        (Draft::From(point("f4")), vec![("f6", Grade::Win)]),
        (Draft::To(point("f6")), vec![("f4", Grade::Win), ("d6", Grade::Loss)]),
        (Draft::Capturing(moves("f4-f6")[0]), vec![("b4", Grade::Win), ("a7", Grade::Draw)]),
    ] {
        let expected = expected.into_iter().map(|(at, grade)| (Place::Point(point(at)), grade));
        assert_eq!(places(&scene.clone().with_draft(draft)), Vec::from_iter(expected));
    }
}

#[test]
fn grades_differ_by_their_sign_and_not_only_by_hue() {
    let grades = GRADES.into_iter().chain([0, 49, 100].map(Grade::Estimate));
    let scene = |grade| Scene { grades: vec![(moves("d2-b2")[0], grade)], ..after(OPEN, "") };
    let scenes = Vec::from_iter(grades.map(scene));
    let pictures = HashSet::<_>::from_iter(scenes.iter().map(|it| png(it, Theme::Wood).unwrap()));
    assert_eq!(pictures.len(), scenes.len());
    for theme in Theme::ALL {
        for (a, b) in [(0, 1), (0, 2), (1, 2), (1, 3)] {
            assert!(difference_in_grey(&scenes[a], &scenes[b], theme) > 15, "{theme}: {a}, {b}");
        }
    }
}

#[test]
fn diamonds_surround_pieces_and_empty_points_also_beside_advice() {
    let plain = after(OPEN, "");
    let with =
        |names: &str| Scene { marks: names.split(' ').map(point).collect(), ..plain.clone() };
    for theme in Theme::ALL {
        let (scene, good) = (with("a7 d2 f6"), "f4-f6xb4".parse().ok());
        for figure in [Figure::Board(scene.clone()), Figure::Advice { scene, good, bad: None }] {
            let picture = decode(&figure.png(theme).unwrap());
            assert_eq!(marked(&picture, Palette::of(theme).violet), "a7 d2 f6", "{theme}");
        }
        for name in ["a7", "d2", "f6"] {
            assert!(difference_in_grey(&plain, &with(name), theme) > 100, "{theme}: {name}");
        }
    }
}

#[test]
fn a_board_full_of_badges_fits_in_72_kb_and_hides_no_coordinate() {
    for position in [Position::START, OPEN.parse().unwrap(), FLYING.parse().unwrap()] {
        let scene = estimated(position);
        for theme in Theme::ALL {
            let png = png(&scene, theme).unwrap();
            assert!(png.len() <= LARGEST, "{} bytes", png.len());
            let both = [decode(&png), picture(&Scene::new(position, None), theme)];
            for (x, y) in Point::all().map(|point| spot(point, CENTRE)) {
                let label =
                    |it: usize| both[it].view(x as u32 - 14, y as u32 - 11, 28, 22).to_image();
                assert!(label(0) == label(1), "{theme}: {x}, {y}");
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn any_position_can_be_graded_and_any_two_moves_marked(position in position_of_any_variant()) {
        prop_assert!(png(&estimated(position), Theme::Dark).is_ok());
        if let [good, .., bad] = position.moves()[..] {
            let scene = Scene::unfinished(position, None);
            let advice = Figure::Advice { scene, good: Some(good), bad: Some(bad) };
            prop_assert!(advice.png(Theme::Dark).is_ok());
        }
    }
}
