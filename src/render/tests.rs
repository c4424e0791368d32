use std::collections::HashSet;

use image::{GenericImageView, RgbImage, imageops};
use proptest::prelude::*;

use super::layout::{CENTRE, HEIGHT, PLATE_HEIGHT, Spot, WIDTH, spot};
use super::palette::Rgb;
use super::*;
use crate::morris::testing::{any_game, any_line, moves, seeded};
use crate::morris::{ByColor, Color, Draft, Line, Move, Point, Points, Position, Variant};

/// In bytes.
pub(super) const LARGEST: usize = 72_000;
const SLIDING: &str = "BBB/WWB/.../.B.BWW/BBW/BWW/.W. w 0 0 0";
pub(super) const FLYING: &str = "B.B/.W./.B./.B.BW./B../.W./... w 0 0 0";
/// Black has a mill, and White can close one with f4-f6.
pub(super) const OPEN: &str = "B.B/WW./.B./.BW.W./BBB/.W./W.W w 0 0 0";

fn replay(start: Position, moves: &[Move]) -> Scene {
    Scene::new(*Line::of(start, moves).unwrap().position(), moves.last().copied())
}

fn opening(text: &str) -> Scene {
    replay(Position::START, &moves(text))
}

pub(super) fn after(position: &str, text: &str) -> Scene {
    replay(position.parse().unwrap(), &moves(text))
}

fn plate(name: &str, strength: &str, clock: &str) -> Nameplate {
    Nameplate { name: name.into(), strength: strength.into(), clock: clock.into() }
}

pub(super) fn named(scene: Scene) -> Scene {
    let players =
        ByColor::new(plate("Ada Lovelace", "1523?", "4:32"), plate("Győző", "1610", "3:07"));
    Scene { players, caption: "Move 12".into(), verdict: "White wins".into(), ..scene }
}

pub(super) fn decode(png: &[u8]) -> RgbImage {
    image::load_from_memory(png).unwrap().to_rgb8()
}

pub(super) fn picture(scene: &Scene, theme: Theme) -> RgbImage {
    decode(&png(scene, theme).unwrap())
}

fn themes() -> [(Theme, &'static Palette); 3] {
    Theme::ALL.map(|theme| (theme, Palette::of(theme)))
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

/// The points that have a good deal of this ink on or around them, in alphabetical order.
pub(super) fn marked(picture: &RgbImage, ink: Rgb) -> String {
    let points = Point::all().filter(|&point| count(picture, ink, spot(point, CENTRE), 36) > 200);
    let mut names = Vec::from_iter(points.map(Point::name));
    names.sort_unstable();
    names.join(" ")
}

/// The pixels that clearly differ at a phone's size, with all colour removed.
pub(super) fn difference_in_grey(a: &Scene, b: &Scene, theme: Theme) -> usize {
    let sprites = Sprites::of(theme).unwrap();
    let [a, b] = [a, b].map(|scene| {
        let canvas = board::picture(sprites, scene, sprites.palette.to_move).unwrap();
        let pixels = RgbImage::from_raw(WIDTH, HEIGHT, canvas.pixels().concat()).unwrap();
        imageops::thumbnail(&imageops::grayscale(&pixels), WIDTH / 2, HEIGHT / 2)
    });
    a.iter().zip(b.iter()).filter(|(a, b)| a.abs_diff(**b) > 40).count()
}

/// As the Web Content Accessibility Guidelines define it, from 1 to 21.
fn contrast(a: Rgb, b: Rgb) -> f32 {
    let [a, b] = [a, b].map(|ink| {
        let [red, green, blue] = ink.map(|it| ((f32::from(it) / 255.0 + 0.055) / 1.055).powf(2.4));
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    });
    a.max(b) / a.min(b)
}

#[test]
fn every_text_stands_out_from_its_ground() {
    for (theme, palette) in themes() {
        let panels = [palette.waiting, palette.to_move, palette.winner, palette.paper];
        let panels =
            panels.into_iter().flat_map(|it| [(it.text, it.ground), (it.muted, it.ground)]);
        let pieces = Color::BOTH.map(|it| (palette.pieces[it].label, palette.pieces[it].face));
        let least = if theme == Theme::HighContrast { 7.0 } else { 4.5 };
        let points = [(palette.label, palette.socket), (palette.paper.text, palette.target)];
        for (ink, ground) in panels.chain(pieces).chain(points) {
            assert!(contrast(ink, ground) >= least, "{theme}: {ink:?} on {ground:?}");
        }
    }
}

#[test]
fn every_point_has_a_label_of_its_own_whatever_stands_on_it() {
    let label = |point: Point, owner: Option<Color>| {
        let only = |side| Points::from_iter((owner == Some(side)).then_some(point));
        let (pieces, hands) = (ByColor::from_fn(only), ByColor::new(8, 8));
        let position = Position::new(Variant::Standard, pieces, hands, Color::White, 0).unwrap();
        let (x, y) = spot(point, CENTRE);
        let picture = picture(&Scene::new(position, None), Theme::Wood);
        picture.view(x as u32 - 14, y as u32 - 10, 28, 20).to_image().into_raw()
    };
    let owners = [None, Some(Color::White), Some(Color::Black)];
    let labels: HashSet<_> =
        Point::all().flat_map(|point| owners.map(|owner| label(point, owner))).collect();
    assert_eq!(labels.len(), 72);
}

#[test]
fn a_capture_marks_its_move_its_victim_and_its_own_mill_but_no_older_one() {
    for (theme, palette) in themes() {
        let picture = picture(&after(OPEN, "f4-f6xb4"), theme);
        assert_eq!(marked(&picture, palette.gold), "b6 d6 f6", "{theme}");
        assert_eq!(marked(&picture, palette.blue), "f4", "{theme}");
        // The arrowhead is far wider than its shaft.
        assert!(count(&picture, palette.blue, (at("f6").0, at("f6").1 + 42), 18) > 350, "{theme}");
        assert_eq!(marked(&picture, palette.red), "b4", "{theme}");
        assert!(count(&picture, palette.standing_mill, at("d3"), 50) > 300, "{theme}");
    }
}

#[test]
fn a_placement_into_a_mill_has_both_rings_and_its_victim_leaves_an_empty_point() {
    for (theme, palette) in themes() {
        let [empty, taken] = ["", "d6 f4 d7 b4 d5xb4"].map(|it| picture(&opening(it), theme));
        assert_eq!(marked(&taken, palette.gold), "d5 d6 d7", "{theme}");
        assert_eq!(marked(&taken, palette.blue), "d5", "{theme}");
        let (x, y) = (at("b4").0 as u32 - 16, at("b4").1 as u32 - 10);
        assert!(empty.view(x, y, 32, 24).to_image() == taken.view(x, y, 32, 24).to_image());
    }
}

#[test]
fn advice_frames_each_capture_in_its_moves_ink_and_greys_the_last_move() {
    let scene = Scene { last: "d7-a7".parse().ok(), ..after(OPEN, "") };
    let [good, bad] = ["f4-f6xb4", "f4-f6xg7"].map(|mv| mv.parse().ok());
    for (theme, palette) in themes() {
        let advice = Figure::Advice { scene: scene.clone(), good, bad };
        let picture = decode(&advice.png(theme).unwrap());
        assert_eq!(marked(&picture, palette.blue), "b4 f6", "{theme}");
        assert_eq!(marked(&picture, palette.red), "g7", "{theme}");
        assert_eq!(marked(&picture, palette.grey), "a7 d7", "{theme}");
    }
}

#[test]
fn a_draft_marks_the_choice_and_what_may_follow_in_place_of_the_last_move() {
    let before = Scene { last: "d7-a7".parse().ok(), ..after(OPEN, "") };
    for (theme, palette) in themes() {
        for (draft, expected) in [
            (Draft::From("f4".parse().unwrap()), "e4 f2 f4 f6 g4"),
            (Draft::To("d1".parse().unwrap()), "a1 d1 d2 g1"),
        ] {
            let picture = picture(&before.clone().with_draft(draft), theme);
            assert_eq!(marked(&picture, palette.green), expected, "{theme}");
            assert_eq!(marked(&picture, palette.blue), "", "{theme}");
        }
    }
}

#[test]
fn a_closed_mill_frames_only_the_pieces_that_it_may_take_and_keeps_the_turn() {
    let taking = after(OPEN, "").with_draft(Draft::Capturing(moves("f4-f6")[0]));
    assert_eq!(taking.turn(), Color::White);
    for (theme, palette) in themes() {
        assert_eq!(marked(&picture(&taking, theme), palette.red), "a7 b4 d5 g7", "{theme}");
    }
}

#[test]
fn only_the_plate_of_the_side_to_move_is_lit() {
    for (text, turn) in [("", Color::White), ("d6", Color::Black)] {
        let (picture, palette) = (picture(&opening(text), Theme::Dark), Palette::of(Theme::Dark));
        let ground = |color| picture.get_pixel(WIDTH - 2, layout::plate(color).1 as u32).0;
        assert_eq!([ground(turn), ground(!turn)], [palette.to_move.ground, palette.waiting.ground]);
    }
}

#[test]
fn a_long_name_leaves_the_piece_the_clock_and_the_board_alone() {
    let [short, long] = ["a", &"W".repeat(32)].map(|name| {
        let players = ByColor::from_fn(|_| plate(name, "Adaptive, step 12", "180:00"));
        picture(&Scene { players, ..opening("d6") }, Theme::Wood)
    });
    assert!(short != long);
    for (x, y, _) in short.enumerate_pixels().filter(|&(x, y, it)| long.get_pixel(x, y) != it) {
        let is_on_plate = !(PLATE_HEIGHT..HEIGHT - PLATE_HEIGHT).contains(&y);
        assert!(is_on_plate && (90..440).contains(&x), "{x}, {y}");
    }
}

#[test]
fn every_cue_survives_a_small_grey_screen() {
    let capture = opening("d6 f4 d7 b4 d5xb4");
    let with_last = |scene: &Scene, last: &str| Scene { last: last.parse().ok(), ..scene.clone() };
    let sparse = |rest: &str| after(&format!("W../.B./.../....../.../.../... {rest} 0"), "");
    let (flight, open) = (after(FLYING, "d6-g1"), named(after(OPEN, "")));
    let drafted = |draft: Draft| open.clone().with_draft(draft);
    let renamed = |white: Nameplate| Scene {
        players: ByColor::new(white, open.players[Color::Black].clone()),
        ..open.clone()
    };
    let won = Scene { outcome: Some(Finish::Won(Color::White)), ..open.clone() };
    for (cue, a, b) in [
        ("turn", &sparse("w 5 5"), &sparse("b 5 5")),
        ("white's hand and losses", &sparse("w 5 5"), &sparse("w 4 5")),
        ("black's hand and losses", &sparse("w 5 5"), &sparse("w 5 4")),
        ("landing", &with_last(&capture, "d5"), &with_last(&capture, "d7")),
        ("victim", &capture, &with_last(&capture, "d5")),
        ("source", &flight, &with_last(&flight, "g4-g1")),
        ("chosen piece", &open, &drafted(Draft::From("a1".parse().unwrap()))),
        ("chosen target", &open, &drafted(Draft::To("f2".parse().unwrap()))),
        ("name", &open, &renamed(plate("Bob Lovelace", "1523?", "4:32"))),
        ("strength", &open, &renamed(plate("Ada Lovelace", "", "4:32"))),
        ("clock", &open, &renamed(plate("Ada Lovelace", "1523?", "0:19"))),
        ("move number", &open, &Scene { caption: String::new(), ..open.clone() }),
        ("cause", &won, &Scene { cause: "Resigned".into(), ..won.clone() }),
        ("verdict", &won, &Scene { verdict: "Weiß gewinnt".into(), ..won.clone() }),
    ] {
        for theme in Theme::ALL {
            let difference = difference_in_grey(a, b, theme);
            assert!(difference > 100, "{cue} in {theme}: {difference} pixels");
        }
    }
}

#[test]
fn outcomes_differ_on_a_small_grey_screen() {
    let won = Color::BOTH.map(|color| Some(Finish::Won(color)));
    let outcomes = [None, won[0], won[1], Some(Finish::Drawn), Some(Finish::Aborted)];
    let scenes = outcomes.map(|outcome| Scene { outcome, ..after(SLIDING, "d6-d5") });
    for (index, a) in scenes.iter().enumerate() {
        for (b, theme) in scenes[..index].iter().flat_map(|b| Theme::ALL.map(|theme| (b, theme))) {
            assert!(difference_in_grey(a, b, theme) > 100, "{:?}, {:?}", a.outcome, b.outcome);
        }
    }
}

#[test]
fn the_rules_decide_the_outcome() {
    let blocked = after("BBW/BWB/.../WWWWW./.../BWB/... b 0 0 2", "");
    assert_eq!(blocked.outcome, Some(Finish::Won(Color::White)));
    assert_eq!(after(&SLIDING.replace("0 0 0", "0 0 49"), "d6-d5").outcome, Some(Finish::Drawn));
}

#[test]
fn the_cause_is_on_one_plate_only_and_never_on_the_winners() {
    let [white, black] = Color::BOTH.map(Finish::Won);
    for (outcome, is_upper) in [(white, true), (black, false), (Finish::Drawn, false)] {
        let [plain, told] = ["", "Agreed"].map(|cause| {
            let scene = Scene { outcome: Some(outcome), cause: cause.into(), ..opening("d6") };
            picture(&named(scene), Theme::Wood)
        });
        let changed = plain.enumerate_pixels().filter(|&(x, y, it)| told.get_pixel(x, y) != it);
        let halves: HashSet<bool> = changed.map(|(_, y, _)| y < HEIGHT / 2).collect();
        assert_eq!(halves, HashSet::from([is_upper]), "{outcome:?}");
    }
}

#[test]
fn the_rules_picture_has_four_moves_of_which_one_captures() {
    for (theme, palette) in themes() {
        let picture = decode(&Figure::Moves.png(theme).unwrap());
        let panels = [(150, 150), (450, 150), (150, 450), (450, 450)];
        let showing = |ink| panels.map(|panel| count(&picture, ink, panel, 150) > 200);
        assert_eq!(showing(palette.blue), [true; 4]);
        assert_eq!(showing(palette.gold), [false, true, false, false]);
        assert_eq!(showing(palette.red), [false, true, false, false]);
    }
}

#[test]
fn the_busiest_boards_fit_in_72_kb_in_true_colour() {
    let taking = after(".WB/BW./B.W/.BWWB./W.B/B.W/.WB b 0 0 0", "");
    let taken = after("W.B/BW./.WB/BW.BWB/.WB/BW./.WB w 0 0 0", "a7-d7xa4");
    for scene in [
        taking.with_draft(Draft::Capturing(moves("f4-g4")[0])),
        Scene { outcome: Some(Finish::Drawn), ..taken },
        after(FLYING, "").with_draft(Draft::From("d6".parse().unwrap())),
    ] {
        for theme in Theme::ALL {
            let png = png(&named(scene.clone()), theme).unwrap();
            assert!(png.len() <= LARGEST, "{} bytes in {theme} for {scene:?}", png.len());
            assert_eq!(image::load_from_memory(&png).unwrap().color(), image::ColorType::Rgb8);
        }
    }
}

proptest! {
    #![proptest_config(seeded(90))]

    #[test]
    fn any_draft_of_any_variant_can_be_drawn(line in any_line()) {
        let scene = named(Scene::new(*line.position(), line.last()));
        let sprites = Sprites::of(Theme::Dark).unwrap();
        for mv in line.position().moves().into_iter().take(2) {
            let landing = mv.take.map(|_| Draft::Capturing(Move { take: None, ..mv }));
            let drafts = [mv.from.map(Draft::From), Some(Draft::To(mv.to)), landing];
            for draft in drafts.into_iter().flatten() {
                let scene = scene.clone().with_draft(draft);
                prop_assert!(board::picture(sprites, &scene, sprites.palette.to_move).is_some());
            }
        }
    }

    #[test]
    fn any_game_fits_in_72_kb_and_shows_every_piece(game in any_game(), theme in 0..3_usize) {
        let (scene, (theme, palette)) = (named(replay(Position::START, &game)), themes()[theme]);
        let png = png(&scene, theme).unwrap();
        prop_assert!(png.len() <= LARGEST, "{} bytes", png.len());
        let picture = decode(&png);
        for point in Point::all() {
            let face = |color| count(&picture, palette.pieces[color].face, spot(point, CENTRE), 20);
            let expected = Color::BOTH.map(|color| scene.position.owner(point) == Some(color));
            prop_assert_eq!(Color::BOTH.map(|color| face(color) > 700), expected, "{}", point);
        }
    }
}
