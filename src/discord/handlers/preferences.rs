//! `/morris preferences`, and its buttons.

use crate::discord::button::Preference;
use crate::discord::call::Call;
use crate::discord::halt::{Halt, Handled};
use crate::discord::views;
use crate::store::{StoreError, Tx};

pub(in crate::discord) async fn show_preferences(call: &Call) -> Handled {
    let user = call.user();
    let preferences = call.read(move |tx| tx.preferences(user)).await?;
    call.tell(&views::preferences(preferences, call.language)).await;
    Ok(())
}

/// A button sets a value rather than flipping one, so a double tap or an old message does no harm.
pub(super) async fn prefer(call: &Call, preference: Preference) -> Handled {
    let user = call.user();
    let change = move |tx: &Tx<'_>| -> Result<_, StoreError> {
        let mut preferences = tx.preferences(user)?;
        match preference {
            Preference::Reminders(reminders) => preferences.reminders = reminders,
            Preference::RefuseChallenges(refuses) => preferences.refuses_challenges = refuses,
            Preference::ConfirmMoves(confirms) => preferences.confirms_moves = confirms,
        }
        tx.save_preferences(user, preferences)?;
        Ok(preferences)
    };
    let preferences = call.app.service.store.write(change).await.map_err(Halt::NotSaved)?;
    call.tell_in_place(&views::preferences(preferences, call.language)).await;
    Ok(())
}
