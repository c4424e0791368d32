//! Who sits at a game, and where it is played and seen.

use super::{ChannelId, GuildId, UserId};
use crate::morris::Level;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Person {
    pub(crate) id: UserId,
    /// As Discord shows it in the server at hand. Any text.
    pub(crate) name: String,
    /// The account's name, which is the same everywhere. Empty if it is not known yet.
    pub(crate) username: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Player {
    Person(Person),
    Computer(Level),
    /// The empty seat of an open challenge.
    #[default]
    Anyone,
    /// Someone who asked to be forgotten. Their games are all over.
    Former,
    /// A name in an imported record. Any text.
    Named(String),
}

impl Player {
    pub(crate) fn user(&self) -> Option<UserId> {
        match self {
            Self::Person(person) => Some(person.id),
            _ => None,
        }
    }

    pub(crate) fn level(&self) -> Option<Level> {
        match self {
            Self::Computer(level) => Some(*level),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Seat {
    pub(crate) player: Player,
    /// The game's version at which this side last offered a draw or asked for an undo.
    pub(crate) draw_offered_at: Option<u32>,
    /// This side had a hint, or took a move back.
    pub(crate) assisted: bool,
    /// This was Perfect, until the host's solution went missing or showed damage.
    pub(crate) demoted: bool,
    /// In a tournament, this side has shown that they came before it was their move.
    pub(crate) has_checked_in: bool,
    pub(crate) alert: Option<Alert>,
}

/// News that a player is pinged about, because they were probably not looking when it happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Alert {
    Begun,
    Ended,
}

impl From<Player> for Seat {
    fn from(player: Player) -> Self {
        Self { player, ..Self::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub(crate) guild: Option<GuildId>,
    pub(crate) channel: ChannelId,
}

/// Who is looking, and from where.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Viewpoint {
    pub(crate) user: UserId,
    pub(crate) place: Place,
    /// The parent channel, when looking from a public thread.
    pub(crate) parent: Option<ChannelId>,
}

impl Viewpoint {
    /// In `channel`, or in one of its public threads.
    pub(super) fn is_in(&self, channel: ChannelId) -> bool {
        self.place.channel == channel || self.parent == Some(channel)
    }
}
