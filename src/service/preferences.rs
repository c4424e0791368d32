//! Changing what a person has asked of the bot.

use super::Service;
use crate::game::UserId;
use crate::store::{Preferences, StoreError, Tx};

impl Service {
    /// The preferences after `edit`. Boards that show the person's keys follow a change of layout.
    pub(crate) async fn set_preferences(
        &self,
        user: UserId,
        edit: impl FnOnce(&mut Preferences) + Send + 'static,
    ) -> Result<Preferences, StoreError> {
        let (timers, now) = (self.policy.timers, self.moment());
        let change = move |tx: &Tx<'_>| -> Result<_, StoreError> {
            let before = tx.preferences(user)?;
            let mut after = before;
            edit(&mut after);
            tx.save_preferences(user, after)?;
            let mut redrawn = tx.open_games_of(user)?;
            redrawn.retain(|game| {
                after.layout != before.layout && game.is_live() && game.awaits(user)
            });
            for game in &mut redrawn {
                game.mark_for_redrawing();
                tx.save(game.line.len(), game, &timers, now)?;
            }
            Ok((after, redrawn))
        };
        let (preferences, redrawn) = self.store.write(change).await?;
        redrawn.iter().for_each(|game| self.announce(game.id));
        Ok(preferences)
    }
}
