//! Imported games of any length, whose GIFs and reviews keep the queue busy.

use crate::loopback::{Discord, Message, Person};

pub(crate) const POST: &str = "Post as GIF";
const PLACING: &str = "b4 d2 d6 f4 b6 d7 f6xf4 b2 f2 f4 g4 d3 d1 a7 g7 g1 e3 d5";

/// Someone in a server of their own who has imported a game of this many moves, and its replay.
pub(crate) fn importer(discord: &Discord, moves: usize) -> (Person, Message) {
    // Without hyphens, 800 moves just fit the form.
    let slides = ["e3e4", "a7a4", "e4e3", "a4a7"].into_iter().cycle();
    let record = Vec::from_iter(PLACING.split(' ').chain(slides).take(moves)).join(" ");
    let person = discord.person("ada").at(discord.server());
    person.submit(&person.run("/morris import"), &[&record]).private_reply();
    let replay = person.run("/morris replay").private_reply();
    (person, replay)
}

pub(crate) fn review(discord: &Discord, person: &Person) {
    discord.until(&person.run("/morris review").reply(), |it| it.says("Review of game"));
}
