use image::RgbImage;

use super::palette::{FRAME, GOLD, IVORY, IVORY_SHADE};
use super::*;
use crate::game::testing::NOON;
use crate::game::{Outcome, Reason};
use crate::morris::Color;
use crate::tournament::testing::{finish_round, signed_up};
use crate::tournament::{Format, Tournament};

fn draw(tournament: &Tournament, name: &str) -> RgbImage {
    let names = vec![name.to_owned(); tournament.entrants.len()];
    let bracket = Bracket { rounds: tournament.bracket(), names, bye: "bye".into() };
    image::load_from_memory(&Figure::Bracket(bracket).png().unwrap()).unwrap().to_rgb8()
}

fn knockout(players: u64) -> Tournament {
    let mut tournament = signed_up(Format::Knockout, players);
    tournament.start(NOON.time).unwrap();
    tournament.advance(std::time::Duration::ZERO, NOON);
    tournament
}

/// The grounds of a tie's two lines.
fn grounds(picture: &RgbImage, round: usize, number: usize) -> [[u8; 3]; 2] {
    let (x, y) = bracket::middle(round, number);
    [y - 39.0, y + 39.0].map(|y| picture.get_pixel(x as u32 - 143, y as u32).0)
}

#[test]
fn only_text_that_comes_out_as_it_is_meant_can_be_written() {
    for name in ["Zoë O'Neil", "Győző", "Nguyễn", "Дмитрий", "Σοφία", "ნინო", "a_b.9", "♥\u{fe0f}"]
    {
        assert!(can_write(name), "{name}");
    }
    let missing = ["李明", "민준", "Ada さん", "Ada 🦀", "प्रिया", "สมชาย"];
    let misplaced =
        ["محمد", "שרה", "ߒߞߏ", "\u{202e}ada", "e\u{302}\u{303}", "a\u{ad}b", "\u{f000}"];
    let invisible = ["", " ", "\u{200b}", "\u{2800}", "\u{3164}", "\u{fe0f}\u{2060}"];
    for name in missing.iter().chain(&misplaced).chain(&invisible) {
        assert!(!can_write(name), "{name:?}");
    }
}

#[test]
fn a_bracket_marks_byes_winners_the_champion_and_what_is_still_to_come() {
    let mut tournament = knockout(3);
    let picture = draw(&tournament, "ada");
    assert_eq!(grounds(&picture, 0, 0), [FRAME, IVORY_SHADE]);
    assert_eq!(grounds(&picture, 0, 1), [IVORY, IVORY]);
    assert_eq!(grounds(&picture, 1, 0), [IVORY, IVORY_SHADE]);

    for _ in 0..4 {
        finish_round(&mut tournament, |pairing| {
            let winner =
                if Some(pairing.white) > pairing.black { Color::White } else { Color::Black };
            Outcome { winner: Some(winner), reason: Reason::TwoPieces }
        });
        tournament.advance(std::time::Duration::ZERO, NOON);
    }
    let picture = draw(&tournament, "ada");
    assert_eq!(grounds(&picture, 0, 1), [IVORY, FRAME]);
    assert_eq!(grounds(&picture, 1, 0), [IVORY, GOLD]);
}

#[test]
fn a_bracket_of_any_size_stays_narrow_and_a_long_name_stays_in_its_box() {
    for (players, widest) in [(2, 320), (5, 720), (64, 940)] {
        let tournament = knockout(players);
        let [short, long] = ["a", &"W".repeat(32)].map(|name| draw(&tournament, name));
        assert!(long.width() <= widest, "{players}: {}", long.width());
        assert_ne!(short, long);
        for (x, y, pixel) in short.enumerate_pixels().filter(|it| it.2.0 == palette::WOOD) {
            assert_eq!(long.get_pixel(x, y), pixel);
        }
    }
}
