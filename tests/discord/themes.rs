//! Whose theme each picture has.

use std::fs;

use crate::loopback::{Message, Table, running};
use crate::moderation::admin;

fn mean_colour(png: &[u8]) -> [u64; 3] {
    let picture = image::load_from_memory(png).unwrap().into_rgb8();
    let mean = |channel: usize| {
        let pixels = picture.pixels().step_by(97).map(|pixel| u64::from(pixel[channel]));
        pixels.clone().sum::<u64>() / pixels.len() as u64
    };
    [0, 1, 2].map(mean)
}

#[test]
fn a_game_and_a_tournament_keep_their_starters_theme_and_private_boards_have_the_readers() {
    let (discord, bot) = running();
    let themes = ["wood", "dark", "high-contrast"].map(|theme| {
        assert_eq!(bot.run(&["render", "--theme", theme, "-o", "board.png"]).code, Some(0));
        (theme, mean_colour(&fs::read(bot.path("board.png")).unwrap()))
    });
    let theme_of = |board: &Message| {
        let seen = mean_colour(board.picture());
        let distance = |mean: [u64; 3]| (0..3).map(|it| mean[it].abs_diff(seen[it])).sum::<u64>();
        themes.iter().min_by_key(|(_, mean)| distance(*mean)).unwrap().0
    };
    let ([ada, bob], meg) = (discord.people(["ada", "bob"]), admin(&discord));
    ada.prefer("Dark");
    meg.prefer("High contrast");

    let mut adas = Table::between(&ada, &bob);
    assert_eq!(theme_of(&Table::between(&bob, &ada).board()), "wood");
    assert_eq!(theme_of(&ada.run("/morris learn").private_reply()), "dark");
    ada.prefer("Wood");
    adas.tap("d6 f4");
    assert_eq!(theme_of(&adas.board()), "dark");
    assert_eq!(theme_of(&bob.in_dm().run("/morris board game:1").private_reply()), "dark");

    let card = meg.run("/morris-tournament create name:Cup").reply();
    for player in [&ada, &bob] {
        player.click(&card, "Join").reply();
    }
    meg.click(&card, "Start").reply();
    let line = discord.find(discord.general, |it| it.game_numbers() == [3]);
    assert_eq!(theme_of(&discord.find(line.thread(), |it| it.offers("d6"))), "high-contrast");
}
