//! How long a short review or GIF waits behind long ones.

use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::long_games::{POST, importer, review};
use crate::loopback::{Message, Person, running};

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

pub(crate) fn a_short_job_behind_long_ones() {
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
