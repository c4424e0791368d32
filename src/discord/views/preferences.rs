//! The answer to `/morris preferences`.

use crate::discord::button::{ButtonId, Preference, Verb};
use crate::discord::content::{Button, Content, Style};
use crate::game::GameId;
use crate::i18n::{Language, say};
use crate::store::{Layout, Preferences, Reminders};

/// A line and a row of buttons for each preference. The line says in words what the colour shows.
pub(in crate::discord) fn preferences(chosen: Preferences, language: Language) -> Content {
    use Preference::{ConfirmMoves, RefuseChallenges};
    let reminders = [Reminders::Channel, Reminders::Dm, Reminders::Off].map(Preference::Reminders);
    let rows: [(Preference, &[Preference]); 4] = [
        (Preference::Reminders(chosen.reminders), &reminders),
        (RefuseChallenges(chosen.refuses_challenges), &[false, true].map(RefuseChallenges)),
        (ConfirmMoves(chosen.confirms_moves), &[false, true].map(ConfirmMoves)),
        (
            Preference::Layout(chosen.layout),
            &[Layout::Keypad, Layout::Compact].map(Preference::Layout),
        ),
    ];
    let mut content = Content::text(say!(language, "preferences"));
    for (current, choices) in rows {
        let button = |&choice: &Preference| {
            let id = ButtonId { game: GameId::default(), counter: 0, verb: Verb::Prefer(choice) };
            let style = if choice == current { Style::Green } else { Style::Grey };
            Button::new(id, say!(language, &format!("button-{}", key(choice))), style)
        };
        content.rows.push(choices.iter().map(button).collect());
        let line = say!(language, &format!("preferred-{}", key(current)));
        content.text = format!("{}\n- {line}", content.text);
    }
    content
}

fn key(preference: Preference) -> &'static str {
    match preference {
        Preference::Reminders(Reminders::Channel) => "remind-in-channel",
        Preference::Reminders(Reminders::Dm) => "remind-by-dm",
        Preference::Reminders(Reminders::Off) => "remind-never",
        Preference::RefuseChallenges(false) => "allow-challenges",
        Preference::RefuseChallenges(true) => "refuse-challenges",
        Preference::ConfirmMoves(false) => "move-at-once",
        Preference::ConfirmMoves(true) => "confirm-moves",
        Preference::Layout(Layout::Keypad) => "layout-keypad",
        Preference::Layout(Layout::Compact) => "layout-compact",
    }
}
