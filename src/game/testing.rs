//! Matches for tests, in the game's own notation.

use super::*;
use crate::morris::{Move, testing::moves};

pub(crate) const NOON: Moment = Moment { time: Time(1_767_268_800_000), uptime: Uptime(5000) };
pub(crate) const PLACE: Place = Place { guild: Some(GuildId(7)), channel: ChannelId(8) };

/// So many seconds after noon.
pub(crate) fn at(seconds: u64) -> Moment {
    let span = std::time::Duration::from_secs(seconds);
    Moment { time: NOON.time + span, uptime: NOON.uptime + span }
}

pub(crate) fn person(id: u64) -> Person {
    Person { id: UserId(id), name: format!("player{id}"), username: String::new() }
}

pub(crate) fn viewpoint(id: u64) -> Viewpoint {
    Viewpoint { user: UserId(id), place: PLACE, parent: None }
}

pub(crate) fn actor(id: u64) -> Actor {
    Actor::Person(person(id))
}

/// Person 1 hosts, as White.
pub(crate) fn setup(guest: Player) -> Setup {
    Setup::new(PLACE, "en-US".into(), Player::Person(person(1)), guest)
}

/// Person 1 against person 2.
pub(crate) fn game_after(text: &str) -> Game {
    let challenge = Game::new(setup(Player::Person(person(2))), 0, NOON);
    with_moves(challenge.apply(&actor(2), Action::Accept, NOON).unwrap(), &moves(text))
}

pub(crate) fn with_moves(game: Game, moves: &[Move]) -> Game {
    moves.iter().fold(game, |game, &mv| {
        let mover = match game.player(game.position().turn()) {
            Player::Person(person) => Actor::Person(person.clone()),
            _ => Actor::Computer,
        };
        let version = game.version;
        game.apply(&mover, Action::Play { version, mv }, NOON).unwrap()
    })
}
