//! What the bot and the person may do in the place that an interaction comes from.

use serenity::all::{AuthorizingIntegrationOwner, ChannelType, InteractionContext, Permissions};

use crate::game::Place;
use crate::store::Access;

/// What the bot needs in order to give a game a thread.
pub(super) const FOR_THREADS: [Permissions; 3] = [
    Permissions::VIEW_CHANNEL,
    Permissions::CREATE_PUBLIC_THREADS,
    Permissions::SEND_MESSAGES_IN_THREADS,
];

/// Where Discord names no permissions, as for a person in a DM, there is no limit.
fn allows(granted: Option<Permissions>, needed: Permissions) -> bool {
    granted.is_none_or(|granted| granted.contains(needed) || granted.administrator())
}

/// By their names in Discord's settings.
pub(crate) fn lacking(granted: Option<Permissions>, needed: &[Permissions]) -> Vec<&'static str> {
    let lacking = needed.iter().filter(|&&it| !allows(granted, it));
    lacking.flat_map(|it| it.get_permission_names()).collect()
}

pub(super) fn is_public_thread(kind: Option<ChannelType>) -> bool {
    matches!(kind, Some(ChannelType::PublicThread | ChannelType::NewsThread))
}

/// Whether the bot is a member here. If not, its token reaches nothing.
pub(super) fn has_bot(
    owners: &[AuthorizingIntegrationOwner],
    context: Option<InteractionContext>,
) -> bool {
    let by_server = |owner| matches!(owner, &AuthorizingIntegrationOwner::GuildInstall(_));
    match context {
        Some(InteractionContext::BotDm) => true,
        Some(InteractionContext::PrivateChannel) => false,
        _ => owners.is_empty() || owners.iter().any(by_server),
    }
}

fn sending(kind: Option<ChannelType>) -> Permissions {
    let is_thread = is_public_thread(kind) || kind == Some(ChannelType::PrivateThread);
    if is_thread { Permissions::SEND_MESSAGES_IN_THREADS } else { Permissions::SEND_MESSAGES }
}

/// `granted` is the member's own.
pub(super) fn may_use_apps(kind: Option<ChannelType>, granted: Option<Permissions>) -> bool {
    allows(granted, sending(kind) | Permissions::USE_EXTERNAL_APPS)
}

pub(super) fn access(
    place: Place,
    kind: Option<ChannelType>,
    granted: Option<Permissions>,
    has_bot: bool,
) -> Access {
    let in_dm = place.guild.is_none();
    let see = has_bot && (in_dm || allows(granted, Permissions::VIEW_CHANNEL));
    let has_threads = matches!(kind, Some(ChannelType::Text | ChannelType::News));
    Access {
        see,
        send: see && (in_dm || allows(granted, sending(kind))),
        attach: allows(granted, Permissions::ATTACH_FILES),
        open_thread: see && has_threads && lacking(granted, &FOR_THREADS).is_empty(),
        channel_gone: false,
    }
}
