//! Ratings are always what the games that still count give, in the order in which those ended.

#[cfg(test)]
mod tests;

use std::collections::HashMap;

use crate::game::{Game, Player, Rating};
use crate::morris::Color;
use crate::store::{PersonId, Pool, RatingEntry, StoreError, Tx};

/// So many are worked out in one transaction, so that an old result's change holds up no move.
const ENTRIES_AT_ONCE: usize = 600;

/// Brings the ratings in line with a game that has been saved. Doing so again changes nothing.
pub(super) fn follow(tx: &Tx<'_>, game: &Game) -> Result<(), StoreError> {
    let is_rated = game.terms.rated && !game.rating.is_waived;
    let Some(outcome) = game.outcome().filter(|_| is_rated) else { return Ok(()) };
    let stored = tx.rating_entries(game.id)?;
    match (outcome.has_result(), stored.first()) {
        (true, None) => rate_new(tx, game, outcome.winner),
        (true, Some(first)) if first.winner != outcome.winner => {
            tx.correct_rating_entries(game.id, outcome.winner)?;
            rate_again(tx, first.pool, first.id)
        }
        (false, Some(first)) => {
            tx.delete_rating_entries(game.id)?;
            rate_again(tx, first.pool, first.id)?;
            stored.iter().try_for_each(|entry| tx.refresh_standing(entry.pool, entry.person))
        }
        _ => Ok(()),
    }
}

/// Goes on with ratings that are out of date, and says whether there were any.
pub(super) fn catch_up(tx: &Tx<'_>) -> Result<bool, StoreError> {
    let Some((pool, first)) = tx.take_pool_to_rate()? else { return Ok(false) };
    rate_again(tx, pool, first).map(|()| true)
}

fn rate_new(tx: &Tx<'_>, game: &Game, winner: Option<Color>) -> Result<(), StoreError> {
    let players = Color::BOTH.map(|color| game.player(color));
    let (Some(guild), [Player::Person(white), Player::Person(black)]) =
        (tx.rated_in(game.id)?, players)
    else {
        return Ok(());
    };
    let (pool, first) = (tx.current_pool(guild, game.variant())?, tx.next_rating_id()?);
    let entry = |id: i64, color: Color, person: PersonId| RatingEntry {
        id,
        game: game.id,
        color,
        pool,
        person,
        at: game.wait.began_at,
        winner,
        opponent: Rating::default(),
        points_before: 0.0,
        after: Rating::default(),
    };
    let (white, black) = (tx.register(white.id)?, tx.register(black.id)?);
    rate(tx, &[entry(first, Color::White, white), entry(first + 1, Color::Black, black)])
}

fn rate_again(tx: &Tx<'_>, pool: Pool, first: i64) -> Result<(), StoreError> {
    let mut entries = tx.rating_entries_from(pool, first, ENTRIES_AT_ONCE)?;
    if let Some(last) = entries.get(ENTRIES_AT_ONCE - 1).map(|entry| entry.game) {
        // The last game may have been cut in half.
        let whole = entries.iter().rposition(|it| it.game != last).map_or(0, |at| at + 1);
        let rest = entries.split_off(whole);
        rest.first().map_or(Ok(()), |next| tx.mark_for_rating(pool, next.id))?;
    }
    rate(tx, &entries)
}

/// Works out and stores a run of entries of one pool. Where a game has only one, an older version
/// erased the opponent's, who counts with the rating that the entry remembers.
fn rate(tx: &Tx<'_>, entries: &[RatingEntry]) -> Result<(), StoreError> {
    let mut newest: HashMap<PersonId, RatingEntry> = HashMap::new();
    for sides in entries.chunk_by(|a, b| a.game == b.game) {
        let rating_before = |entry: &RatingEntry| -> Result<Rating, StoreError> {
            let earlier = match newest.get(&entry.person) {
                Some(&known) => Some(known),
                None => tx.earlier_rating_entry(entry)?,
            };
            Ok(earlier.map(|it| it.after.idle(it.at, entry.at)).unwrap_or_default())
        };
        let ratings = sides.iter().map(rating_before).collect::<Result<Vec<Rating>, _>>()?;
        for (index, (&entry, &before)) in sides.iter().zip(&ratings).enumerate() {
            let opponent = ratings.get(index ^ 1).copied().unwrap_or(entry.opponent);
            let after = before.after(entry.color, opponent, entry.winner);
            let rated = RatingEntry { opponent, points_before: before.0.rating, after, ..entry };
            if (rated.points_before, rated.after) != (entry.points_before, entry.after) {
                tx.save_rating_entry(&rated)?;
            }
            newest.insert(entry.person, rated);
        }
    }
    newest.values().try_for_each(|entry| tx.refresh_standing(entry.pool, entry.person))
}
