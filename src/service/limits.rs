//! How much one person may start, and post.

use super::admission::admit_channel;
use super::change::{ActError, Change};
use super::policy::Limits;
use crate::game::{Action, Actor, Game, Player, Refusal, Status, UserId, Viewpoint};
use crate::store::{StoreError, Throttle, Tx};

pub(super) fn admit_post(tx: &Change<'_>, from: &Viewpoint) -> Result<bool, StoreError> {
    let Some(guild) = from.place.guild else { return Ok(true) };
    let (posts, most) = (Throttle::Posts(guild, from.user), tx.policy.limits.posts_per_minute);
    Ok(tx.channel_elsewhere(from)?.is_none() && tx.try_use(posts, most, tx.now.time)?)
}

/// Refuses a new game, or makes it private or quiet, as far as the limits ask.
pub(super) fn admit_new(
    tx: &Change<'_>,
    game: &mut Game,
    from: &Viewpoint,
) -> Result<(), ActError> {
    let Player::Person(person) = game.player(game.host).clone() else { return Ok(()) };
    let (host, limits, now) = (person.id, tx.policy.limits, tx.now);
    let [open, unseen] = tx.seen_and_unseen_games_of(host, now.time)?;
    if game.status == Status::Challenge {
        admit_channel(tx, from)?;
        limits.check_pair(host, game, &open)?;
        let most = limits.challenges_per_minute;
        if !tx.try_use(Throttle::Challenges(host), most, now.time)? {
            return Err(Refusal::TooManyChallenges(most).into());
        }
        if let Some(guest) = game.player(!game.host).user() {
            game.quiet = tx.uses(Throttle::Refusals { host, guest }, now.time)? > 0;
        }
    } else if !game.private {
        game.quiet = !admit_post(tx, from)?;
        game.private = game.quiet;
    }
    limits.check_room(host, &open)?;
    // The person is trying again, so what never appeared makes way.
    let actor = Actor::Person(person);
    let is_theirs = |lost: &Game| lost.side_of(host) == Some(lost.host) && lost.event.is_none();
    for lost in unseen.into_iter().filter(is_theirs) {
        let action = if lost.is_live() { Action::Abort } else { Action::Withdraw };
        if let Ok(ended) = lost.apply(&actor, action, now) {
            tx.save_state(&ended)?;
        }
    }
    Ok(())
}

/// The challenger's place was kept for them, so only the taker can be over the limit.
pub(super) fn admit_taker(tx: &Change<'_>, game: &Game) -> Result<(), ActError> {
    let Some(taker) = game.player(!game.host).user() else { return Ok(()) };
    let [open, _] = tx.seen_and_unseen_games_of(taker, tx.now.time)?;
    Ok(tx.policy.limits.check_room(taker, &open)?)
}

impl Limits {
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
