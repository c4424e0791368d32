//! Tournaments for tests.

use super::*;
use crate::game::testing::{NOON, PLACE, person};
use crate::game::{GameId, Outcome, Terms, Time};

pub(crate) const SWISS: Format = Format::Swiss { rounds: None };

/// Persons 1 to `players`, best rated first.
pub(crate) fn signed_up(format: Format, players: u64) -> Tournament {
    let plan = Plan {
        theme: Default::default(),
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
            let outcome = outcome(&tournament.pairings[number]);
            finish(&mut tournament.pairings[number], number, outcome, NOON.time);
        }
    }
    tournament.settle(NOON);
}

/// A forfeit comes before any move, and any other outcome after forty.
pub(crate) fn finish(pairing: &mut Pairing, number: usize, outcome: Outcome, at: Time) {
    let (game, moves) = (Some(GameId(number as i64)), if outcome.is_forfeit() { 0 } else { 40 });
    *pairing = Pairing { game, moves, outcome: Some(outcome), ended_at: Some(at), ..*pairing };
}
