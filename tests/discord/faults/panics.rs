//! A panic in a search, in the renderer or in a handler.

use crate::loopback::{Bot, Discord, Table};

fn panicking_in(place: &str) -> (Discord, Bot) {
    let discord = Discord::new();
    let mut bot = discord.bot().env("MORRIS_DEV_PANIC", place);
    bot.start();
    (discord, bot)
}

#[test]
fn the_computer_still_moves_when_every_search_panics() {
    let (discord, bot) = panicking_in("search");
    let mut table = Table::against_computer(&discord.person("ada"), "Expert");

    for point in ["g1", "a1"] {
        table.tap(point);
        table.computer_moves();
    }

    bot.until_logged("a search failed");
    assert_eq!(table.piece_counts(), [2, 2]);
}

#[test]
fn the_board_is_drawn_in_text_when_the_renderer_panics() {
    let (discord, _bot) = panicking_in("render");
    let ada = discord.person("ada");

    let board = ada.run("/morris play difficulty:Easy").reply();
    ada.click(&board, "d6").answered();

    discord.until(&board, |board| board.points().len() == 22).assert_says("```");
}

#[test]
fn a_handler_that_panics_is_answered_in_private_and_the_bot_lives_on() {
    let (discord, _bot) = panicking_in("handler");
    let ada = discord.person("ada");

    for _ in 0..2 {
        let apology = ada.run("/morris play").refusal();
        assert!(!apology.snapshot().says("planted"));
    }
}
