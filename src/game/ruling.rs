//! A server's admin ending one of its games.

use super::{Actor, Game, Moment, Outcome, Reason, Refusal, Status};
use crate::morris::Color;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ruling {
    Void,
    Win(Color),
    Draw,
}

impl Game {
    pub(super) fn rule(
        &mut self,
        actor: &Actor,
        ruling: Ruling,
        now: Moment,
    ) -> Result<(), Refusal> {
        if !matches!(actor, Actor::Admin(guild) if self.place.guild == Some(*guild)) {
            return Err(Refusal::NoSuchGame);
        }
        let (winner, reason) = match (self.status, ruling) {
            // Nobody wins or loses a game that they never agreed to.
            (Status::Challenge, _) => (None, Reason::Cancelled),
            (Status::Over(_), _) if !self.has_begun() => return Err(Refusal::ChallengeClosed),
            (Status::Over(Outcome { reason: Reason::Voided, .. }), _) => {
                return Err(Refusal::AlreadyVoid);
            }
            (_, Ruling::Void) => (None, Reason::Voided),
            (Status::Over(_), _) => return Err(Refusal::OnlyVoidable),
            (Status::Live, Ruling::Win(side)) => (Some(side), Reason::Awarded),
            (Status::Live, Ruling::Draw) => (None, Reason::RuledDraw),
        };
        self.end(Outcome { winner, reason }, now);
        Ok(())
    }
}
