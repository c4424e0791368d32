//! How much one person may start, and post.

use std::time::Duration;

use super::caller::ActError;
use crate::game::{
    Action, Actor, Game, Moment, Player, Refusal, Status, Time, Timers, UserId, Viewpoint,
};
use crate::morris::LONGEST_TYPED_MOVE;
use crate::store::{StoreError, Throttle, Tx};

/// What the host has decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Policy {
    pub(crate) timers: Timers,
    pub(crate) limits: Limits,
    /// Between two rounds of a tournament.
    pub(crate) round_break: Duration,
}

impl Default for Policy {
    fn default() -> Self {
        let round_break = Duration::from_secs(30);
        Self { timers: Timers::default(), limits: Limits::default(), round_break }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Limits {
    pub(crate) live_games: u32,
    pub(crate) challenges_per_minute: u32,
    pub(crate) challenges_per_pair: u32,
    pub(crate) posts_per_minute: u32,
    pub(crate) typed_length: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            live_games: 25,
            challenges_per_minute: 10,
            challenges_per_pair: 1,
            posts_per_minute: 5,
            typed_length: LONGEST_TYPED_MOVE,
        }
    }
}

impl Limits {
    pub(super) fn admit_post(
        &self,
        tx: &Tx<'_>,
        from: &Viewpoint,
        now: Time,
    ) -> Result<bool, StoreError> {
        let Some(guild) = from.place.guild else { return Ok(true) };
        Ok(tx.channel_elsewhere(from)?.is_none()
            && tx.try_use(Throttle::Posts(guild, from.user), self.posts_per_minute, now)?)
    }

    /// Refuses a new game, or makes it private or quiet, as far as the limits ask.
    pub(super) fn admit_new(
        &self,
        tx: &Tx<'_>,
        game: &mut Game,
        from: &Viewpoint,
        timers: &Timers,
        now: Moment,
    ) -> Result<(), ActError> {
        let Player::Person(person) = game.player(game.host).clone() else { return Ok(()) };
        let host = person.id;
        let [open, unseen] = tx.seen_and_unseen_games_of(host, now.time)?;
        if game.status == Status::Challenge {
            if let Some(channel) = tx.channel_elsewhere(from)? {
                return Err(Refusal::Elsewhere(channel).into());
            }
            self.check_pair(host, game, &open)?;
            let most = self.challenges_per_minute;
            if !tx.try_use(Throttle::Challenges(host), most, now.time)? {
                return Err(Refusal::TooManyChallenges(most).into());
            }
            if let Some(guest) = game.player(!game.host).user() {
                game.quiet = tx.uses(Throttle::Refusals { host, guest }, now.time)? > 0;
            }
        } else if !game.private {
            game.quiet = !self.admit_post(tx, from, now.time)?;
            game.private = game.quiet;
        }
        self.check_room(host, &open)?;
        // The person is trying again, so what never appeared makes way.
        let actor = Actor::Person(person);
        let is_theirs = |lost: &Game| lost.side_of(host) == Some(lost.host) && lost.event.is_none();
        for lost in unseen.into_iter().filter(is_theirs) {
            let action = if lost.is_live() { Action::Abort } else { Action::Withdraw };
            if let Ok(ended) = lost.apply(&actor, action, now) {
                tx.save(ended.line.len(), &ended, timers, now)?;
            }
        }
        Ok(())
    }

    /// The challenger's place was kept for them, so only the taker can be over the limit.
    pub(super) fn admit_taker(&self, tx: &Tx<'_>, game: &Game, now: Time) -> Result<(), ActError> {
        let Some(taker) = game.player(!game.host).user() else { return Ok(()) };
        let [open, _] = tx.seen_and_unseen_games_of(taker, now)?;
        Ok(self.check_room(taker, &open)?)
    }

    /// Challenges to a person and tournament games take no room, or others could fill it for them.
    fn check_room(&self, user: UserId, open: &[Game]) -> Result<(), Refusal> {
        let taken = open
            .iter()
            .filter(|game| game.event.is_none())
            .filter(|game| game.is_live() || game.side_of(user) == Some(game.host));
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

/// A game has one rematch, and a person may turn all challenges away.
pub(super) fn require_wanted(tx: &Tx<'_>, game: &Game) -> Result<(), ActError> {
    if let Some(series) = game.series
        && let Some(rematch) = tx.rematch_of(series.previous)?
        && !tx.is_unseen(rematch.id, game.created_at)?
    {
        return Err(Refusal::RematchExists(rematch.id).into());
    }
    if let Some(guest) = game.player(!game.host).user()
        && game.player(game.host).user() != Some(guest)
        && tx.preferences(guest)?.refuses_challenges
    {
        return Err(Refusal::NoChallenges.into());
    }
    Ok(())
}
