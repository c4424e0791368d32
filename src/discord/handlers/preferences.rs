//! `/morris preferences`, and its buttons.

use crate::discord::button::Preference;
use crate::discord::call::Call;
use crate::discord::halt::{Halt, Handled};
use crate::discord::views;
use crate::game::GameId;
use crate::store::Preferences;

pub(in crate::discord) async fn show_preferences(call: &Call) -> Handled {
    let user = call.user();
    let preferences = call.read(move |tx| tx.preferences(user)).await?;
    call.tell(&views::preferences(preferences, call.language)).await;
    Ok(())
}

/// A button sets a value rather than flipping one, so a double tap or an old message does no harm.
pub(super) async fn prefer(call: &Call, menu_of: GameId, preference: Preference) -> Handled {
    let edit = move |preferences: &mut Preferences| match preference {
        Preference::Reminders(reminders) => preferences.reminders = reminders,
        Preference::RefuseChallenges(refuses) => preferences.refuses_challenges = refuses,
        Preference::ConfirmMoves(confirms) => preferences.confirms_moves = confirms,
        Preference::Layout(layout) => preferences.layout = layout,
    };
    let preferences =
        call.app.service.set_preferences(call.user(), edit).await.map_err(Halt::NotSaved)?;
    if menu_of != GameId::default() && call.game(menu_of).await?.is_live() {
        super::watching::menu_page(call, menu_of, 0).await?;
        let mut easel = call.easel(menu_of).await?;
        easel.ensure_board(call, false).await;
        easel.finish().await;
        return Ok(());
    }

    call.tell_in_place(&views::preferences(preferences, call.language)).await;
    Ok(())
}
