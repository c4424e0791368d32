//! `/morris help`: a few words and the ways to begin, with everything else behind topics.

use super::challenge::challenge_anyone;
use super::rules::invitations;
use crate::discord::content::{Button, Content};
use crate::discord::interaction::{Call, Context, Handled, buttons};
use crate::i18n::say;
use crate::morris::Variant;

buttons! {
    pub(super) enum HelpButton {
        Choose { choice: Choice } = "help",
    }
}

/// The names of the topics select their labels in the catalogues.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Choice {
    Welcome,
    Challenge,
    Moving,
    Games,
    Improving,
    Clubs,
    Data,
}

const TOPICS: [Choice; 5] =
    [Choice::Moving, Choice::Games, Choice::Improving, Choice::Clubs, Choice::Data];

#[poise::command(slash_command)]
pub(super) async fn help(context: Context<'_>) -> Handled {
    press(context.data(), HelpButton::Choose { choice: Choice::Welcome }).await
}

pub(super) async fn press(call: &Call, HelpButton::Choose { choice }: HelpButton) -> Handled {
    let language = call.language;
    let mut page = Content::text(match choice {
        Choice::Challenge => return challenge_anyone(call).await,
        Choice::Welcome => say!(language, "help-welcome"),
        Choice::Moving => say!(language, "help-moving"),
        Choice::Games => say!(language, "help-games"),
        Choice::Improving => say!(language, "help-improving"),
        Choice::Clubs => say!(language, "help-clubs"),
        Choice::Data => say!(language, "help-data"),
    });
    if let (Some(link), Choice::Welcome | Choice::Data) = (&call.app.privacy_policy, choice) {
        page = page.with_line(&say!(language, "help-privacy-policy", link = link.as_str()));
    }
    let mut starts = Vec::from(invitations(Variant::Standard, language));
    if !call.is_alone_with_bot() {
        let challenge = HelpButton::Choose { choice: Choice::Challenge };
        starts.push(Button::blue(challenge, say!(language, "button-challenge-anyone")));
    }
    let topics = TOPICS.map(|topic| {
        let label = say!(language, "button-help-topic", name = topic.to_string());
        Button::grey(HelpButton::Choose { choice: topic }, label).enabled_if(topic != choice)
    });
    call.tell_in_place(&page.with_buttons(starts).with_buttons(topics)).await
}
