//! Results that an admin or an organiser gives, or gives anew.

use super::{Actor, Game, Moment, Outcome, Permitted, Reason, Refusal, Ruling, Status};

impl From<Ruling> for Outcome {
    fn from(ruling: Ruling) -> Self {
        let (winner, reason) = match ruling {
            Ruling::Void => (None, Reason::Voided),
            Ruling::Win(side) => (Some(side), Reason::Awarded),
            Ruling::Draw => (None, Reason::RuledDraw),
            Ruling::Forfeit(side) => (Some(!side), Reason::Forfeit),
            Ruling::Abort => (None, Reason::Aborted),
        };
        Self { winner, reason }
    }
}

impl Game {
    pub(super) fn rule(&mut self, actor: &Actor, ruling: Ruling, now: Moment) -> Permitted {
        self.require_authority(actor)?;
        let outcome = match self.status {
            // Nobody wins or loses a game that they never agreed to.
            Status::Challenge => Outcome { winner: None, reason: Reason::Cancelled },
            Status::Live => ruling.into(),
            Status::Over(_) if self.has_begun() => return Err(Refusal::GameOver),
            Status::Over(_) => return Err(Refusal::ChallengeClosed),
        };
        self.end(outcome, now);
        Ok(())
    }

    pub(super) fn correct(&mut self, actor: &Actor, ruling: Ruling, now: Moment) -> Permitted {
        self.require_authority(actor)?;
        self.require_correctable(ruling)?;
        self.end(ruling.into(), now);
        Ok(())
    }

    /// Whether the game is over, and `ruling` would change its result.
    pub(crate) fn require_correctable(&self, ruling: Ruling) -> Permitted {
        self.require_begun()?;
        let (was, is) = (self.outcome().ok_or(Refusal::Stale)?, Outcome::from(ruling));
        match ruling {
            Ruling::Void if was == is => Err(Refusal::AlreadyVoid),
            Ruling::Void => Ok(()),
            _ if self.computer().is_some() => Err(Refusal::OnlyVoidable),
            // The same win, if ruled, clears the loser of a forfeit.
            _ if was.score() == is.score() && !was.is_forfeit() => Err(Refusal::SameResult),
            _ => Ok(()),
        }
    }

    fn require_authority(&self, actor: &Actor) -> Permitted {
        match actor {
            Actor::Admin(guild) if self.place.guild == Some(*guild) => Ok(()),
            _ => Err(Refusal::NoSuchGame),
        }
    }
}
