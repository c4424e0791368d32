use image::RgbImage;

use super::palette::Rgb;
use super::tests::decode;
use super::*;
use crate::game::testing::NOON;
use crate::game::{Outcome, Reason};
use crate::morris::Color;
use crate::tournament::testing::{finish_round, signed_up};
use crate::tournament::{Format, Tournament};

const WOOD: &Palette = Palette::of(Theme::Wood);

fn heading(title: &str) -> Heading {
    Heading { title: title.into(), caption: "Round 2 of 3".into() }
}

fn count(picture: &RgbImage, ink: Rgb) -> usize {
    picture.pixels().filter(|pixel| pixel.0 == ink).count()
}

fn card(results: [u32; 3], chart: Option<Chart>) -> Figure {
    let (figures, results) =
        (vec![("1540".into(), "Rating".into()); 5], results.map(|it| (it, "won".into())));
    Figure::Card(Card { heading: heading("Ada"), figures, results, chart })
}

fn draw(tournament: &Tournament, name: &str) -> RgbImage {
    let names = vec![name.to_owned(); tournament.entrants.len()];
    let bracket = Bracket { rounds: tournament.bracket(), names, bye: "bye".into() };
    decode(&Figure::Bracket(heading("Cup"), bracket).png(Theme::Wood).unwrap())
}

fn knockout(players: u64) -> Tournament {
    let mut tournament = signed_up(Format::Knockout, players);
    tournament.start(NOON.time).unwrap();
    tournament.advance(std::time::Duration::ZERO, NOON);
    tournament
}

/// The ground of each of a tie's lines, in a bracket of two rounds.
fn lines(picture: &RgbImage, round: usize, number: usize) -> [Rgb; 2] {
    let bracket = Bracket { rounds: vec![vec![]; 2], names: vec![], bye: String::new() };
    let (x, y) = bracket.middle(round, number);
    let top = picture.height() as f32 - sheet::BORDER - 2.0 * bracket.middle(1, 0).1;
    [-43.0, 43.0].map(|down| picture.get_pixel(x as u32, (top + y + down) as u32).0)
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
    let (open, nobody) = (WOOD.paper.ground, WOOD.stripe);
    let won = palette::mix(open, WOOD.blue, 0.25);
    let mut tournament = knockout(3);
    let picture = draw(&tournament, "ada");
    assert_eq!(lines(&picture, 0, 0), [won, nobody]);
    assert_eq!(lines(&picture, 0, 1), [open, open]);
    assert_eq!(lines(&picture, 1, 0), [open, nobody]);

    for _ in 0..4 {
        finish_round(&mut tournament, |pairing| {
            let winner =
                if Some(pairing.white) > pairing.black { Color::White } else { Color::Black };
            Outcome { winner: Some(winner), reason: Reason::TwoPieces }
        });
        tournament.advance(std::time::Duration::ZERO, NOON);
    }
    let picture = draw(&tournament, "ada");
    assert_eq!(lines(&picture, 0, 1), [open, won]);
    assert_eq!(lines(&picture, 1, 0), [open, WOOD.gold]);
}

#[test]
fn a_bracket_grows_by_a_column_a_round_and_a_long_name_stays_in_its_box() {
    for (players, widest) in [(2, 600), (5, 680), (64, 1340)] {
        let tournament = knockout(players);
        let [short, long] = ["a", &"W".repeat(32)].map(|name| draw(&tournament, name));
        assert!(long.width() <= widest, "{players}: {}", long.width());
        assert_ne!(short, long);
        for (x, y, pixel) in short.enumerate_pixels().filter(|it| it.2.0 == WOOD.line) {
            assert_eq!(long.get_pixel(x, y), pixel);
        }
    }
}

#[test]
fn every_sheet_follows_the_theme_even_with_nothing_to_show() {
    let tournament = knockout(5);
    let lost = Evaluation { values: vec![-100], ..Evaluation::default() };
    let flat = Chart { heading: heading("Rating"), values: vec![1500; 3], unit: 10 };
    for figure in [
        Figure::Evaluation(heading("Review"), lost),
        Figure::Crosstable(heading("Cup"), tournament.crosstable(|_| "ada".into())),
        card([0; 3], Some(flat)),
    ] {
        for theme in Theme::ALL {
            let (picture, palette) = (decode(&figure.png(theme).unwrap()), Palette::of(theme));
            assert_eq!(picture.get_pixel(0, 0).0, palette.waiting.ground);
            assert!(count(&picture, palette.paper.ground) > 20_000, "{theme}: {figure:?}");
            assert!(count(&picture, palette.waiting.muted) > 500, "{theme}: {figure:?}");
        }
    }
}

#[test]
fn a_long_title_takes_two_lines_and_keeps_its_margin() {
    let table = knockout(2).crosstable(|_| "ada".into());
    let [short, long] = ["Cup", &"WWWWWWWWW ".repeat(6)].map(|title| {
        decode(&Figure::Crosstable(heading(title), table.clone()).png(Theme::Wood).unwrap())
    });
    assert!((30..60).contains(&(long.height() - short.height())));
    assert!((0..120).all(|y| (582..600).all(|x| long.get_pixel(x, y).0 == WOOD.waiting.ground)));
}

#[test]
fn a_cards_bar_shows_each_share_however_small() {
    let inks = |results: [u32; 3]| {
        let picture = decode(&card(results, None).png(Theme::Wood).unwrap());
        [WOOD.blue, WOOD.red].map(|ink| count(&picture, ink) as f32)
    };
    let [none, draws, mixed, lopsided] = [[0; 3], [0, 1, 0], [30, 5, 10], [5000, 0, 1]].map(inks);
    assert_eq!(none, [0.0; 2]);
    let ratio = (mixed[0] - draws[0]) / (mixed[1] - draws[1]);
    assert!((2.7..3.3).contains(&ratio), "{ratio}");
    assert!(lopsided[1] - draws[1] > 100.0);
}
