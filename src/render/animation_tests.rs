use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use super::layout::{CENTRE, HEIGHT, WIDTH, spot};
use super::palette::Rgb;
use super::tests::named;
use super::*;
use crate::morris::testing::line;
use crate::morris::{Color, Line};

const CAPTURE: &str = "d6 f4 d7 b4 d5xb4 b4";

/// Plays a GIF as a browser would, and tells each screen with its delay.
fn watch(bytes: &[u8], mut see: impl FnMut(&[Rgb], u16)) {
    let mut decoder = ::gif::DecodeOptions::new().read_info(bytes).unwrap();
    let colors: Vec<Rgb> = decoder.global_palette().unwrap().as_chunks().0.to_vec();
    let mut screen = vec![[0; 3]; (WIDTH * HEIGHT) as usize];
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        for (y, row) in (usize::from(frame.top)..).zip(frame.buffer.chunks(frame.width.into())) {
            let shown = screen[y * WIDTH as usize + usize::from(frame.left)..].iter_mut().zip(row);
            for (old, &new) in shown.filter(|(_, new)| Some(**new) != frame.transparent) {
                *old = colors[usize::from(new)];
            }
        }
        see(&screen, frame.delay);
    }
}

fn delays(bytes: &[u8]) -> Vec<u16> {
    let mut options = ::gif::DecodeOptions::new();
    options.skip_frame_decoding(true);
    options.read_info(bytes).unwrap().into_iter().map(|frame| frame.unwrap().delay).collect()
}

/// The first random game that lasts for so many turns.
fn long_game(turns: usize) -> Vec<Scene> {
    let mut random = StdRng::seed_from_u64(9);
    let mut game = Line::default();
    while game.len() < turns {
        match game.position().moves().choose(&mut random) {
            Some(&mv) => game.play(mv).unwrap(),
            None => game = Line::default(),
        }
    }
    Scene::sequence(&game).into_iter().map(named).collect()
}

/// The ink at a distance below a point.
fn below(screen: &[Rgb], point: &str, distance: i32) -> Rgb {
    let (x, y) = spot(point.parse().unwrap(), CENTRE);
    screen[((y + distance) * WIDTH as i32 + x) as usize]
}

#[test]
fn sixty_moves_take_25_seconds_and_at_most_one_and_a_half_megabytes() {
    // A move can mean one side's turn, or both sides'.
    for (theme, turns) in Theme::ALL.into_iter().zip([120, 60, 60]) {
        let bytes = gif(&long_game(turns), theme).unwrap();
        let delays = delays(&bytes);
        assert!((2400..=2600).contains(&delays.iter().sum::<u16>()), "{delays:?}");
        // Browsers stretch anything shorter to a tenth of a second.
        assert!(delays.iter().all(|&delay| delay >= 2));
        assert!(bytes.len() < turns * 12_500, "{theme}: {} bytes", bytes.len());
    }
}

#[test]
fn a_short_game_is_not_hurried() {
    let delays = delays(&gif(&Scene::sequence(&line("d6 f4 d7")), Theme::Wood).unwrap());
    assert!((500..600).contains(&delays.iter().sum::<u16>()), "{delays:?}");
}

#[test]
fn every_move_comes_to_rest_on_its_board() {
    let scenes = Vec::from_iter(Scene::sequence(&line(CAPTURE)).into_iter().map(named));
    for theme in Theme::ALL {
        let (sprites, mut boards) = (Sprites::of(theme).unwrap(), scenes.iter());
        let inks = sprites.palette.inks();
        watch(&gif(&scenes, theme).unwrap(), |screen, delay| {
            let Some(scene) = (delay > 30).then(|| boards.next().unwrap()) else { return };
            let board = animation::still(sprites, scene).unwrap();
            for (shown, meant) in screen.iter().zip(board.pixels()).filter(|(a, b)| a != b) {
                let is_close = shown.iter().zip(meant).all(|(a, b)| a.abs_diff(*b) <= 24);
                assert!(is_close && !inks.contains(meant), "{theme}: {shown:?} for {meant:?}");
            }
        });
        assert!(boards.next().is_none());
    }
}

#[test]
fn a_piece_slides_along_its_line_and_a_captured_one_fades() {
    let start = "B.B/WW./.B./.BW.W./BBB/.W./W.W w 0 0 0".parse().unwrap();
    let game = Line::of(start, &["f4-f6xb4".parse().unwrap()]).unwrap();
    let white = Palette::of(Theme::Wood).pieces[Color::White].face;
    let (mut tops, mut victim) = (Vec::new(), Vec::new());
    watch(&gif(&Scene::sequence(&game), Theme::Wood).unwrap(), |screen, _| {
        tops.extend((-40..200).find(|&down| below(screen, "f6", down) == white));
        victim.push(below(screen, "b4", 17)[0]);
    });
    tops.dedup();
    victim.dedup();
    assert!(tops.len() >= 6 && tops.is_sorted_by(|a, b| a > b), "{tops:?}");
    assert!(victim.len() >= 4 && victim.is_sorted(), "{victim:?}");
}

#[test]
fn a_resignation_follows_the_last_move_and_clears_its_marks() {
    let mut scenes = Scene::sequence(&line("d6 f4"));
    scenes[2].outcome = Some(Finish::Won(Color::Black));
    let (palette, mut seen) = (Palette::of(Theme::Wood), Vec::new());
    watch(&gif(&scenes, Theme::Wood).unwrap(), |screen, _| {
        seen.push([below(screen, "f4", 35) == palette.blue, screen[20] == palette.winner.ground]);
    });
    assert!(seen.ends_with(&[[true, false], [false, true]]), "{seen:?}");
}

#[test]
fn a_gif_that_has_used_its_budget_skips_to_the_last_scene_and_says_where() {
    let scenes = Scene::sequence(&line(CAPTURE));
    let encode = |scenes: &[Scene]| gif(scenes, Theme::Wood).unwrap();
    let within = |count: usize| {
        let budget = encode(&scenes[..count]).len() - 100;
        Animator::new(scenes.clone(), Theme::Wood, budget).finish().unwrap()
    };
    let (cut, complete) = (within(3), within(6));

    assert_eq!((cut.skips_after, complete.skips_after), (Some(2), None));
    assert!(cut.bytes == encode(&[&scenes[..3], &scenes[6..]].concat()));
    assert!(complete.bytes == encode(&scenes));
}
