//! All work shares one queue, in which no person and no long job holds up the rest.

use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::loopback::{Discord, Message, Person, Table, running};

const POST: &str = "Post as GIF";
const PLACING: &str = "b4 d2 d6 f4 b6 d7 f6xf4 b2 f2 f4 g4 d3 d1 a7 g7 g1 e3 d5";

/// Someone in a server of their own who has imported a game of this many moves, and its replay.
fn importer(discord: &Discord, moves: usize) -> (Person, Message) {
    // Without hyphens, 800 moves just fit the form.
    let slides = ["e3e4", "a7a4", "e4e3", "a4a7"].into_iter().cycle();
    let record = Vec::from_iter(PLACING.split(' ').chain(slides).take(moves)).join(" ");
    let person = discord.person("ada").at(discord.server());
    person.submit(&person.run("/morris import"), &[&record]).private_reply();
    let replay = person.run("/morris replay").private_reply();
    (person, replay)
}

fn review(discord: &Discord, person: &Person) {
    discord.until(&person.run("/morris review").reply(), |it| it.says("Review of game"));
}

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

/// How long the short job takes, a second after `count` long ones were asked for.
fn wait_behind(count: usize, are_gifs: bool, is_gif: bool) -> Duration {
    let (discord, _bot) = running();
    let long = Vec::from_iter((0..count).map(|_| importer(&discord, 800)));
    let (bob, short) = importer(&discord, 60);
    let ask = |(person, replay): &(Person, Message)| match are_gifs {
        true => person.click(replay, POST),
        false => person.run("/morris review"),
    };
    let asked = Vec::from_iter(long.iter().map(ask));
    sleep(Duration::from_secs(1));

    let began = Instant::now();
    if is_gif {
        assert_eq!(bob.click(&short, POST).reply().attachments[0].filename, "game.gif");
    } else {
        review(&discord, &bob);
    }
    let wait = began.elapsed();
    asked.iter().for_each(|it| it.answered());
    wait
}

#[test]
#[ignore = "a benchmark"]
fn a_short_job_behind_long_ones() {
    for (count, kind) in [(0, "jobs"), (6, "GIFs"), (1, "reviews"), (6, "reviews")] {
        let [gif, review] = [true, false].map(|is_gif| wait_behind(count, kind == "GIFs", is_gif));
        println!("60 moves behind {count} {kind} of 800: GIF {gif:.2?}, review {review:.2?}");
    }
    let (discord, _bot) = running();
    let (ada, replay) = importer(&discord, 800);
    let posted = ada.click(&replay, POST).reply();
    let bytes = posted.attachments[0].bytes.len();
    println!("the GIF of 800 moves: {bytes} bytes\n{}", posted.text());
    assert!(bytes < 3_500_000 && posted.says("of 400 to the final position"));
}
