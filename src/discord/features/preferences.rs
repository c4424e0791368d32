//! `/morris preferences`.

use crate::discord::content::{Button, Content, Style};
use crate::discord::interaction::{Call, Context, Halt, Handled, buttons};
use crate::game::Theme;
use crate::i18n::{Language, say};
use crate::store::{Layout, Preferences, Reminders};

buttons! {
    /// A button sets a value rather than flipping one, so a double tap or an old message does no harm.
    pub(super) enum PreferenceButton {
        Remind { how: Reminders } = "remind",
        RefuseChallenges { on: bool } = "no-challenges",
        ConfirmMoves { on: bool } = "confirm-moves",
        Keys { layout: Layout } = "layout",
        Look { theme: Theme } = "theme",
    }
}

#[poise::command(slash_command)]
pub(super) async fn preferences(context: Context<'_>) -> Handled {
    let call = context.data();
    call.tell(&view(call.preferences().await?, call.language)).await
}

pub(super) async fn press(call: &Call, button: PreferenceButton) -> Handled {
    let changed = call.service().set_preferences(call.user(), move |it| button.apply(it));
    call.tell_in_place(&view(changed.await.map_err(Halt::NotSaved)?, call.language)).await
}

impl PreferenceButton {
    fn apply(&self, preferences: &mut Preferences) {
        match *self {
            Self::Remind { how } => preferences.reminders = how,
            Self::RefuseChallenges { on } => preferences.refuses_challenges = on,
            Self::ConfirmMoves { on } => preferences.confirms_moves = on,
            Self::Keys { layout } => preferences.layout = layout,
            Self::Look { theme } => preferences.theme = theme,
        }
    }
}

/// A line and a row of buttons for each preference. The line says in words what the colour shows.
fn view(chosen: Preferences, language: Language) -> Content {
    use PreferenceButton::{ConfirmMoves, Keys, Look, RefuseChallenges, Remind};

    macro_rules! row {
        ($($button:expr => $label:tt, $line:tt;)+) => {
            vec![$(($button, say!(language, $label), say!(language, $line))),+]
        };
    }
    let rows = [
        row! {
            Remind { how: Reminders::Channel } => "button-remind-in-channel", "preferred-remind-in-channel";
            Remind { how: Reminders::Dm } => "button-remind-by-dm", "preferred-remind-by-dm";
            Remind { how: Reminders::Off } => "button-remind-never", "preferred-remind-never";
        },
        row! {
            RefuseChallenges { on: false } => "button-allow-challenges", "preferred-allow-challenges";
            RefuseChallenges { on: true } => "button-refuse-challenges", "preferred-refuse-challenges";
        },
        row! {
            ConfirmMoves { on: false } => "button-move-at-once", "preferred-move-at-once";
            ConfirmMoves { on: true } => "button-confirm-moves", "preferred-confirm-moves";
        },
        row! {
            Keys { layout: Layout::Keypad } => "button-layout-keypad", "preferred-layout-keypad";
            Keys { layout: Layout::Compact } => "button-layout-compact", "preferred-layout-compact";
        },
        row! {
            Look { theme: Theme::Wood } => "button-theme-wood", "preferred-theme-wood";
            Look { theme: Theme::Dark } => "button-theme-dark", "preferred-theme-dark";
            Look { theme: Theme::HighContrast } => "button-theme-contrast", "preferred-theme-contrast";
        },
    ];
    let mut content = Content::text(say!(language, "preferences"));
    for row in rows {
        let mut buttons = Vec::new();
        for (button, label, line) in row {
            let mut pressed = chosen;
            button.apply(&mut pressed);
            if pressed == chosen {
                content = content.with_line(&format!("- {line}"));
            }
            let style = if pressed == chosen { Style::Green } else { Style::Grey };
            buttons.push(Button::new(button, label, style));
        }
        content.rows.push(buttons);
    }
    content
}
