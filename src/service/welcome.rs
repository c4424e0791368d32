//! Whether a new game is wanted: a game has one rematch, and a person may turn all challenges away.

use super::ActError;
use crate::game::{Game, Refusal};
use crate::store::Tx;

pub(super) fn require_welcome(tx: &Tx<'_>, game: &Game) -> Result<(), ActError> {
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
