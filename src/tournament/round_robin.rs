//! A round robin by Berger's tables, which alternate the colours as far as can be done.

use super::history::History;
use super::state::all_play_all;
use super::{Entrant, Pairing, Tournament};
use crate::game::Time;
use crate::morris::Color;

impl Tournament {
    /// A round robin whose games last for days, so that nobody waits for a round to end.
    pub(crate) fn is_league(&self) -> bool {
        self.plan.format.is_round_robin() && !self.plan.terms.is_quick()
    }

    /// In the order of the schedule.
    pub(super) fn unpaired_meetings(&self) -> Vec<Pairing> {
        let key = |it: &Pairing| (it.white, it.black);
        let mut meetings = schedule(self.entrants.len(), self.plan.format.is_double());
        meetings.retain(|meeting| !self.pairings.iter().any(|it| key(it) == key(meeting)));
        meetings
    }

    /// By seed: who has left a round robin before playing half their games.
    pub(crate) fn annulled(&self) -> Vec<bool> {
        if !self.plan.format.is_round_robin() {
            return vec![false; self.entrants.len()];
        }
        let games = self.entrants.len().saturating_sub(1) << u8::from(self.plan.format.is_double());
        let is_annulled = |(entrant, history): (&Entrant, History)| {
            let played = history.colors.len() + history.unplayed_wins as usize;
            !entrant.is_playing() && 2 * played < games
        };
        self.entrants.iter().zip(self.histories()).map(is_annulled).collect()
    }

    pub(super) fn counted_pairings(&self, annulled: &[bool]) -> impl Iterator<Item = &Pairing> {
        let counts = |(_, seed): (Color, usize)| annulled.get(seed) == Some(&false);
        self.pairings.iter().filter(move |it| it.sides().all(counts))
    }
}

fn schedule(players: usize, is_double: bool) -> Vec<Pairing> {
    let rounds = all_play_all(players);
    let mut order = Vec::from_iter(0..usize::from(rounds));
    let second_leg = order.clone().into_iter().filter(|_| is_double).map(|turn| (turn, true));
    if let ([.., _, before_last, last], true) = (&mut order[..], is_double) {
        // Or someone would have a colour three times running where the legs meet.
        std::mem::swap(before_last, last);
    }
    let turns = order.into_iter().map(|turn| (turn, false)).chain(second_leg);
    let round = |(round, (turn, is_return)): (u16, (usize, bool))| {
        berger(players, turn).map(move |(white, black)| match is_return {
            true => Pairing::new(round, black, white),
            false => Pairing::new(round, white, black),
        })
    };
    (1..).zip(turns).flat_map(round).collect()
}

/// White and Black. All but the last place turn in a circle. In an odd field that place is empty.
fn berger(players: usize, turn: usize) -> impl Iterator<Item = (usize, usize)> {
    let last = usize::from(all_play_all(players));
    (0..last).filter_map(move |one| match (turn + last - one) % last {
        other if other < one => None,
        other if other > one && (one + other) % 2 == 1 => Some((one, other)),
        other if other > one => Some((other, one)),
        _ if last == players => None,
        _ if 2 * one < last => Some((one, last)),
        _ => Some((last, one)),
    })
}

/// The next round, or in a league every game whose players are free.
pub(super) fn pair(tournament: &Tournament, now: Time) -> Vec<Pairing> {
    let mut meetings = tournament.unpaired_meetings();
    if tournament.is_league() {
        return pair_league(tournament, meetings, now);
    }
    let Some(round) = meetings.first().map(|first| first.round) else { return meetings };
    meetings.retain(|meeting| meeting.round == round);
    let in_round = tournament.pairings.iter().filter(|it| it.round == round).chain(&meetings);
    let paired = Vec::from_iter(in_round.flat_map(Pairing::sides).map(|(_, seed)| seed));
    let idle = (0..tournament.entrants.len()).filter(|seed| !paired.contains(seed));
    let byes = idle.map(|seed| Pairing::bye(round, seed, false, now));
    meetings.into_iter().map(|it| or_forfeit(tournament, it, now)).chain(byes).collect()
}

/// A leaver's games are forfeited only when no others are left, so that they can still come back.
fn pair_league(tournament: &Tournament, meetings: Vec<Pairing>, now: Time) -> Vec<Pairing> {
    let mut is_busy = Vec::from_iter(tournament.histories().iter().map(|it| it.is_busy));
    let (mut games, forfeits): (Vec<Pairing>, Vec<Pairing>) = meetings
        .into_iter()
        .map(|meeting| or_forfeit(tournament, meeting, now))
        .partition(|meeting| meeting.outcome.is_none());
    games.retain(|game| {
        let are_free = game.sides().all(|(_, seed)| !is_busy[seed]);
        game.sides().for_each(|(_, seed)| is_busy[seed] |= are_free);
        are_free
    });
    if is_busy.contains(&true) { games } else { forfeits }
}

/// Someone who has withdrawn keeps their place in the schedule.
fn or_forfeit(tournament: &Tournament, meeting: Pairing, now: Time) -> Pairing {
    let is_in =
        |side: Color| meeting.seed(side).is_some_and(|it| tournament.entrants[it].is_playing());
    match Color::BOTH.map(is_in) {
        [true, true] => meeting,
        _ => meeting.unplayed(Color::BOTH.into_iter().find(|&side| is_in(side)), now),
    }
}
