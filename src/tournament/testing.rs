//! Tournaments for tests.

use super::*;
use crate::game::testing::{NOON, PLACE, person};
use crate::game::{GameId, Outcome, Terms};

pub(crate) const SWISS: Format = Format::Swiss { rounds: None };

/// Persons 1 to `players`, best rated first.
pub(crate) fn signed_up(format: Format, players: u64) -> Tournament {
    let plan = Plan {
        name: "Club night".into(),
        format,
        variant: Default::default(),
        terms: Terms { clock: "5+3".parse().ok(), ..Terms::default() },
        starts_at: None,
    };
    let mut tournament = Tournament::new(plan, PLACE.guild.unwrap(), PLACE.channel, "en-US".into());
    for id in 1..=players {
        tournament.join(person(id), 2000 - id as i32).unwrap();
    }
    tournament
}

/// Ends every game that is being played.
pub(crate) fn finish_round(
    tournament: &mut Tournament,
    mut outcome: impl FnMut(&Pairing) -> Outcome,
) {
    for number in 0..tournament.pairings.len() {
        if tournament.pairings[number].outcome.is_none() {
            let game = GameId(number as i64);
            tournament.pairings[number].game = Some(game);
            tournament.record(game, outcome(&tournament.pairings[number]), NOON.time);
        }
    }
}
