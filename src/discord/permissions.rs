//! What the bot needs in order to give a game a thread.

use serenity::all::{ChannelType, Permissions};

const FOR_THREADS: [(Permissions, &str); 3] = [
    (Permissions::VIEW_CHANNEL, "View Channel"),
    (Permissions::CREATE_PUBLIC_THREADS, "Create Public Threads"),
    (Permissions::SEND_MESSAGES_IN_THREADS, "Send Messages in Threads"),
];

/// By their names in Discord's settings.
pub(super) fn lacking_for_threads(granted: Option<Permissions>) -> Vec<&'static str> {
    let Some(granted) = granted.filter(|granted| !granted.administrator()) else {
        return Vec::new();
    };
    let lacking = FOR_THREADS.into_iter().filter(|(needed, _)| !granted.contains(*needed));
    lacking.map(|(_, name)| name).collect()
}

pub(super) fn may_open_thread(kind: Option<ChannelType>, granted: Option<Permissions>) -> bool {
    matches!(kind, Some(ChannelType::Text | ChannelType::News))
        && lacking_for_threads(granted).is_empty()
}
