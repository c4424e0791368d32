//! What is left on each side's clock.

use std::time::Duration;

use super::numbers::MINUTE;
use super::{Game, Moment, Time, TimeControl, Uptime};
use crate::morris::Color;

const FIRST_MOVE: Duration = Duration::from_secs(120);

impl Game {
    /// A side's clock starts after its first move, so both run once both have moved.
    pub(crate) fn have_both_moved(&self) -> bool {
        self.line.len() >= 2
    }

    /// A side's time as of its last move.
    pub(crate) fn time_left(&self, color: Color) -> Option<Duration> {
        let last = (0..self.line.len()).rfind(|&ply| self.line.mover(ply) == color);
        last.and_then(|ply| self.stamps.get(ply)?.clock_left)
            .or(self.terms.clock.map(TimeControl::initial))
    }

    /// How long the clock gives the side to move.
    pub(super) fn clock_allowance(&self) -> Option<Duration> {
        match self.terms.clock? {
            TimeControl::Minutes { .. } if !self.have_both_moved() => Some(FIRST_MOVE),
            _ => self.time_left(self.position().turn()),
        }
    }

    /// When the running clock runs out, if there is no outage before then.
    pub(crate) fn flag_falls_at(&self) -> Option<Time> {
        Some(self.wait.began_at + self.clock_allowance().filter(|_| self.is_live())?)
    }

    /// How much of the present wait counts against the awaited person.
    pub(super) fn waited(&self, now: Moment) -> Duration {
        if self.wait.is_held { Duration::ZERO } else { now.uptime.since(self.wait.since) }
    }

    /// The board has gone missing. The awaited person's time begins afresh once there is another.
    pub(crate) fn hold_clock(&mut self, now: Moment) {
        self.revision += 1;
        self.mark_board_changed(now);
    }

    /// Starts a clock that was held, as of when its board was `shown`.
    pub(crate) fn release_clock(&mut self, shown: Uptime) {
        if std::mem::take(&mut self.wait.is_held) {
            self.wait.since = shown;
        }
    }

    /// What the mover has left if they move `now`.
    pub(super) fn time_left_after_moving(&self, now: Moment) -> Option<Duration> {
        let left = self.time_left(self.position().turn())?;
        Some(match self.terms.clock? {
            TimeControl::Minutes { increment, .. } if self.have_both_moved() => {
                left.saturating_sub(self.waited(now)) + Duration::from_secs(increment.into())
            }
            _ => left,
        })
    }

    /// An outage or a late board moves the calendar on but not the clock. Says whether the board now
    /// shows a wrong time.
    pub(crate) fn give_back_outages(&mut self, now: Moment) -> bool {
        if !self.is_live() {
            return false;
        }
        let began = now.time.before(self.waited(now));
        let tolerance = if self.terms.is_quick() { Duration::from_secs(1) } else { 10 * MINUTE };
        let is_off =
            began.since(self.wait.began_at).max(self.wait.began_at.since(began)) >= tolerance;
        if is_off {
            self.wait.began_at = began;
        }
        is_off && self.terms.clock.is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::{actor, at, game_after};
    use crate::game::{Action, Outcome, Reason, Terms, Timers};

    const LOST_ON_TIME: Outcome = Outcome { winner: Some(Color::White), reason: Reason::Time };

    fn play(game: Game, mv: &str, second: u64) -> Game {
        let (version, mv) = (game.version, mv.parse().unwrap());
        let mover = actor(u64::from(version) % 2 + 1);
        game.apply(&mover, Action::Play { version, mv }, at(second)).unwrap()
    }

    fn clocked(clock: &str, moves: &[(&str, u64)]) -> Game {
        let terms = Terms { clock: clock.parse().ok(), rated: false };
        moves.iter().fold(Game { terms, ..game_after("") }, |game, &(mv, second)| {
            let mut game = play(game, mv, second);
            game.release_clock(at(second).uptime);
            game
        })
    }

    fn outcome_at(game: &Game, second: u64) -> Option<Outcome> {
        let mut game = game.clone();
        game.settle(&Timers::default(), at(second));
        game.outcome()
    }

    #[test]
    fn first_moves_are_free_and_later_ones_earn_the_increment() {
        let game = clocked("5+3", &[("d6", 100), ("f4", 200), ("b4", 210)]);

        assert_eq!(Color::BOTH.map(|color| game.time_left(color).unwrap().as_secs()), [293, 300]);
        assert_eq!(outcome_at(&game, 509), None);
        assert_eq!(outcome_at(&game, 510), Some(LOST_ON_TIME));
    }

    #[test]
    fn no_first_move_in_time_aborts_and_a_clocked_game_never_lapses_for_idleness() {
        let aborted = Some(Outcome { winner: None, reason: Reason::Aborted });
        let timers = Timers { abandon_after: MINUTE, ..Timers::default() };

        assert_eq!(outcome_at(&clocked("180+0", &[("d6", 5)]), 125), aborted);
        assert_eq!(outcome_at(&clocked("1d", &[]), 86_399), None);
        assert_eq!(outcome_at(&clocked("1d", &[]), 86_400), aborted);
        assert!(!clocked("3d", &[("d6", 0), ("f4", 0)]).settle(&timers, at(86_400)));
    }

    #[test]
    fn a_clock_stands_until_the_move_before_is_shown() {
        let mut game = play(clocked("5+0", &[("d6", 0), ("f4", 0)]), "b4", 10);

        assert_eq!((outcome_at(&game, 9999), game.due(&Timers::default())), (None, None));
        game.release_clock(at(1000).uptime);
        assert_eq!(outcome_at(&game, 1299), None);
        assert_eq!(outcome_at(&game, 1300), Some(LOST_ON_TIME));
        assert_eq!(play(game, "a1", 1020).time_left(Color::Black).unwrap().as_secs(), 280);
    }

    #[test]
    fn a_clock_in_hours_starts_afresh_with_each_move() {
        let game = clocked("12h", &[("d6", 40_000), ("f4", 80_000), ("b4", 120_000)]);

        assert_eq!(game.terms.clock.unwrap().in_seconds(), "1/43200");
        assert_eq!(outcome_at(&game, 163_199), None);
        assert_eq!(outcome_at(&game, 163_200), Some(LOST_ON_TIME));
    }
}
