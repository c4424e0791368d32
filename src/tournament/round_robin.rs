//! A round of a round robin, by Berger's tables, which alternate the colours as far as can be done.

use super::{Pairing, Tournament};
use crate::game::Time;
use crate::morris::Color;

/// Someone who has withdrawn keeps their place in the schedule, and forfeits.
pub(super) fn pair(tournament: &Tournament, now: Time) -> Vec<Pairing> {
    let (entrants, round) = (&tournament.entrants, tournament.round() + 1);
    // All but the last place turn in a circle. In an odd field that place is empty.
    let last = entrants.len().next_multiple_of(2).saturating_sub(1);
    let pairing = |one: usize| {
        let other = (usize::from(round - 1) + last - one) % last;
        let (white, black) = match other {
            _ if other < one => return None,
            _ if other > one && (one + other) % 2 == 1 => (one, other),
            _ if other > one => (other, one),
            _ if last == entrants.len() => return Some(Pairing::bye(round, one, false, now)),
            _ if 2 * one < last => (one, last),
            _ => (last, one),
        };
        let pairing = Pairing::new(round, white, black);
        Some(match [white, black].map(|seed| entrants[seed].is_playing()) {
            [true, true] => pairing,
            [true, false] => pairing.unplayed(Some(Color::White), now),
            [false, true] => pairing.unplayed(Some(Color::Black), now),
            [false, false] => pairing.unplayed(None, now),
        })
    };
    (0..last).filter_map(pairing).collect()
}
