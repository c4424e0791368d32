//! All work shares one queue, in which no person and no long job holds up the rest.

use crate::long_games::{POST, importer, review};
use crate::loopback::{Discord, Table, running};

#[test]
fn short_jobs_finish_before_long_ones_that_came_first_and_a_stop_ends_those() {
    let (discord, mut bot) = running();
    let long = [800; 6].map(|moves| importer(&discord, moves));
    let (bob, short) = importer(&discord, 4);
    let presses = long.each_ref().map(|(person, replay)| person.click(replay, POST));
    presses.iter().for_each(|press| press.answered());
    for (_, replay) in &long {
        discord.until(replay, |it| it.says("Drawing the GIF") && it.says("of 400"));
    }

    assert_eq!(bob.click(&short, POST).reply().attachments[0].filename, "game.gif");
    review(&discord, &bob);

    assert!(long.iter().all(|(_, replay)| discord.latest(replay).says("Drawing the GIF")));
    assert_eq!(bot.terminate(), Some(0));
    assert!(long.iter().all(|(_, replay)| discord.latest(replay).offers(POST)));
}

#[test]
fn a_gif_that_waits_says_so() {
    let discord = Discord::new();
    let mut bot = discord.bot().env("MORRIS_DEV_STALL", "gif");
    bot.start();
    let (ada, replay) = importer(&discord, 4);

    ada.click(&replay, POST).answered();

    discord.until(&replay, |it| it.says("waiting for its GIF"));
}

#[test]
fn whoever_keeps_a_core_busy_waits_alone_and_has_outdated_work_dropped() {
    let discord = Discord::new();
    let mut bot = discord.bot().env("MORRIS_DEV_STALL", "review");
    bot.start();
    let ((hog, _), ada) = (importer(&discord, 4), discord.person("ada"));
    let analysis = hog.run("/morris analyse").private_reply();
    hog.run("/morris play difficulty:Easy variant:Lasker").reply();
    hog.run("/morris review").private_reply();
    bot.until_logged("stalled in review");
    let hint = hog.run("/morris hint");
    hint.answered();
    let taps = Vec::from_iter((0..20).map(|_| hog.click(&analysis, "d6")));

    let mut table = Table::against_computer(&ada, "Hard");
    table.tap("d6");
    table.computer_moves();
    ada.run("/morris hint").private_reply().assert_says("Hint for game");

    taps.iter().for_each(|tap| tap.answered());
    hog.run("/morris move move:a1").reply();
    assert!(!hint.private_reply().says("Hint for game"));
    assert!(discord.gather(|it| it.says("too many requests").then_some(())).is_empty());
}
