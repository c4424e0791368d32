//! The one way in which a changed game is stored, and so the one point that every ending passes.

use super::{Policy, ratings, tournaments};
use crate::game::{Action, Actor, Game, GuildId, Moment, Outcome, Reason, Ruling, Series, Timers};
use crate::morris::{ByColor, Color};
use crate::store::{StoreError, Throttle, Tx};

/// A game that ends within this many moves, counting both sides, may have been played for points.
const SHORT_GAME: usize = 10;
const RATED_SHORT_GAMES_A_DAY: u32 = 3;

pub(super) fn is_short(game: &Game) -> bool {
    game.line.len() <= SHORT_GAME
}

/// Stores `after`, with all that follows if it has ended since `before`.
pub(super) fn save(
    tx: &Tx<'_>,
    before: &Game,
    after: &mut Game,
    policy: &Policy,
    now: Moment,
) -> Result<(), StoreError> {
    let timers = &policy.timers;
    if before.outcome() != after.outcome() {
        tournaments::record(tx, after, policy, now.time)?;
    }
    match (before.outcome(), after.outcome()) {
        (None, Some(outcome)) => count_ending(tx, after, outcome, now)?,
        (Some(was), Some(is)) if was != is => correct_rematches(tx, after, timers, now)?,
        _ => {}
    }
    tx.save(before.line.len(), after, timers, now)?;
    ratings::follow(tx, after)
}

/// Ends a game as an admin of `guild` would. One that is over, or has left the server, stays as it is.
pub(super) fn rule(
    tx: &Tx<'_>,
    game: &Game,
    guild: GuildId,
    ruling: Ruling,
    policy: &Policy,
    now: Moment,
) -> Result<(), StoreError> {
    match game.clone().apply(&Actor::Admin(guild), Action::Rule(ruling), now) {
        Ok(mut ruled) if game.outcome().is_none() => save(tx, game, &mut ruled, policy, now),
        _ => Ok(()),
    }
}

fn count_ending(
    tx: &Tx<'_>,
    game: &mut Game,
    outcome: Outcome,
    now: Moment,
) -> Result<(), StoreError> {
    if let Some(user) = game.player(game.host).user().filter(|_| game.adaptive_rung().is_some())
        && let Some(after) = game.adaptive_rating_after(tx.adaptive_rating(user)?)
    {
        tx.save_adaptive_rating(game.id, user, after)?;
    }
    let [Some(host), Some(guest)] = [game.host, !game.host].map(|side| game.player(side).user())
    else {
        return Ok(());
    };
    match (outcome.reason, game.place.guild) {
        (Reason::Declined | Reason::Withdrawn, _) => {
            tx.try_use(Throttle::Refusals { host, guest }, u32::MAX, now.time)?;
        }
        (Reason::Awarded | Reason::RuledDraw, _) => {}
        (_, Some(guild))
            if game.terms.rated
                && !game.rating_waived
                && outcome.has_result()
                && is_short(game) =>
        {
            let pair = Throttle::ShortGames(guild, [host, guest]);
            game.rating_waived = !tx.try_use(pair, RATED_SHORT_GAMES_A_DAY, now.time)?;
        }
        _ => {}
    }
    Ok(())
}

/// Carries a changed result through the running score of every game that followed it.
fn correct_rematches(
    tx: &Tx<'_>,
    changed: &Game,
    timers: &Timers,
    now: Moment,
) -> Result<(), StoreError> {
    let (mut previous, mut score) = (changed.id, changed.half_points());
    while let Some(mut next) = tx.rematch_of(previous)? {
        let half_points = ByColor::from_fn(|color: Color| score[!color]);
        next.series = Some(Series { previous, half_points });
        next.mark_for_redrawing();
        tx.save_series(&next)?;
        tx.save(next.line.len(), &next, timers, now)?;
        (previous, score) = (next.id, next.half_points());
    }
    Ok(())
}
