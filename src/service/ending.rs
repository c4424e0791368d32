//! The one way in which a changed game is stored, and so the one point that every ending passes.

use super::change::Change;
use super::ratings;
use crate::game::{Action, Actor, Game, GuildId, Outcome, Reason, Ruling, Series};
use crate::morris::{ByColor, Color};
use crate::store::{StoreError, Throttle};

/// A game that ends within this many moves, counting both sides, may have been played for points.
const SHORT_GAME: usize = 10;
const RATED_SHORT_GAMES_A_DAY: u32 = 3;

pub(super) fn is_short_and_rated(game: &Game) -> bool {
    let has_result = game.outcome().is_some_and(Outcome::has_result);
    has_result && game.terms.rated && game.line.len() <= SHORT_GAME
}

/// Stores `after`, with all that follows if it has ended since `before`.
pub(super) fn save(tx: &Change<'_>, before: &Game, after: &mut Game) -> Result<(), StoreError> {
    if before.outcome() != after.outcome() {
        tx.save_result(after, tx.now.time)?;
    }
    match (before.outcome(), after.outcome()) {
        (None, Some(outcome)) => count_ending(tx, after, outcome)?,
        (Some(was), Some(is)) if was != is => correct_rematches(tx, after)?,
        _ => {}
    }
    tx.save(before.line.len(), after, &tx.policy.timers, tx.now)?;
    ratings::follow(tx, after)
}

/// Ends a game as an admin of `guild` would. One that is over, or has left the server, stays as it is.
pub(super) fn rule(
    tx: &Change<'_>,
    game: &Game,
    guild: GuildId,
    ruling: Ruling,
) -> Result<(), StoreError> {
    match game.clone().apply(&Actor::Admin(guild), Action::Rule(ruling), tx.now) {
        Ok(mut ruled) => save(tx, game, &mut ruled),
        Err(_) => Ok(()),
    }
}

fn count_ending(tx: &Change<'_>, game: &mut Game, outcome: Outcome) -> Result<(), StoreError> {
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
            tx.try_use(Throttle::Refusals { host, guest }, u32::MAX, tx.now.time)?;
        }
        (Reason::Awarded | Reason::RuledDraw, _) => {}
        (_, Some(guild)) if !game.rating.is_waived && is_short_and_rated(game) => {
            let pair = Throttle::ShortGames(guild, [host, guest]);
            game.rating.is_waived = !tx.try_use(pair, RATED_SHORT_GAMES_A_DAY, tx.now.time)?;
        }
        _ => {}
    }
    Ok(())
}

/// Carries a changed result through the running score of every game that followed it.
fn correct_rematches(tx: &Change<'_>, changed: &Game) -> Result<(), StoreError> {
    let (mut previous, mut score) = (changed.id, changed.half_points());
    while let Some(mut next) = tx.rematch_of(previous)? {
        let half_points = ByColor::from_fn(|color: Color| score[!color]);
        next.series = Some(Series { previous, half_points });
        tx.save_series(&next)?;
        tx.redraw(&mut next)?;
        (previous, score) = (next.id, next.half_points());
    }
    Ok(())
}
