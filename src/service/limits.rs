//! How much one person may start.

use std::time::Duration;

use super::ActError;
use crate::game::{Game, Refusal, Status, UserId};
use crate::morris::LONGEST_TYPED_MOVE;
use crate::store::Tx;

const MINUTE: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Limits {
    pub(crate) live_games: u32,
    pub(crate) challenges_per_minute: u32,
    pub(crate) challenges_per_pair: u32,
    pub(crate) typed_length: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            live_games: 25,
            challenges_per_minute: 10,
            challenges_per_pair: 1,
            typed_length: LONGEST_TYPED_MOVE,
        }
    }
}

impl Limits {
    pub(super) fn admit_new(&self, tx: &Tx<'_>, game: &Game) -> Result<(), ActError> {
        let Some(host) = game.player(game.host).user() else { return Ok(()) };
        let open = tx.open_games_of(host)?;
        if game.status == Status::Challenge {
            self.check_pair(host, game, &open)?;
            let most = self.challenges_per_minute;
            if tx.challenges_made_since(host, game.created_at.before(MINUTE), most)? >= most {
                return Err(Refusal::TooManyChallenges(most).into());
            }
        }
        Ok(self.check_room(host, &open)?)
    }

    /// The challenger's place was kept for them, so only the taker can be over the limit.
    pub(super) fn admit_taker(&self, tx: &Tx<'_>, game: &Game) -> Result<(), ActError> {
        match game.player(!game.host).user() {
            Some(taker) => Ok(self.check_room(taker, &tx.open_games_of(taker)?)?),
            None => Ok(()),
        }
    }

    /// Challenges to a person take no room, or others could fill it for them.
    fn check_room(&self, user: UserId, open: &[Game]) -> Result<(), Refusal> {
        let taken =
            open.iter().filter(|game| game.is_live() || game.side_of(user) == Some(game.host));
        if taken.count() < self.live_games as usize {
            Ok(())
        } else {
            Err(Refusal::TooManyGames(self.live_games))
        }
    }

    /// An open challenge counts as one to the channel.
    fn check_pair(&self, host: UserId, challenge: &Game, open: &[Game]) -> Result<(), Refusal> {
        let guest = challenge.player(!challenge.host).user();
        if guest == Some(host) {
            return Err(Refusal::SelfChallenge);
        }
        let mut twins = open.iter().filter(|other| {
            let same_pair =
                other.side_of(host).is_some_and(|side| other.player(!side).user() == guest);
            other.status == Status::Challenge
                && same_pair
                && (guest.is_some() || other.place == challenge.place)
        });
        match twins.nth(self.challenges_per_pair.saturating_sub(1) as usize) {
            Some(twin) => Err(Refusal::AlreadyChallenged(twin.id)),
            None => Ok(()),
        }
    }
}
