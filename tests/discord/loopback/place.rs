//! Servers, channels, threads and DMs, and what the bot may do in them.

use super::errors::ApiError;
use super::world::{Id, World};

pub(crate) mod permission {
    pub(crate) const MANAGE_SERVER: u64 = 1 << 5;
    pub(crate) const VIEW_CHANNEL: u64 = 1 << 10;
    pub(crate) const SEND_MESSAGES: u64 = 1 << 11;
    pub(crate) const ATTACH_FILES: u64 = 1 << 15;
    pub(crate) const MANAGE_EVENTS: u64 = 1 << 33;
    pub(crate) const CREATE_THREADS: u64 = 1 << 35;
    pub(crate) const SEND_IN_THREADS: u64 = 1 << 38;
    pub(crate) const USE_EXTERNAL_APPS: u64 = 1 << 50;
    /// What a member has unless a test says otherwise.
    pub(crate) const USUAL: u64 = VIEW_CHANNEL
        | SEND_MESSAGES
        | ATTACH_FILES
        | CREATE_THREADS
        | SEND_IN_THREADS
        | USE_EXTERNAL_APPS;
}

/// A place to talk in, by its id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Channel(pub(crate) Id);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Server {
    pub(super) id: Id,
    /// The server has installed the app.
    pub(super) has_bot: bool,
    /// It did so without the `bot` scope. Interactions look as usual, but the bot is no member.
    pub(super) commands_only: bool,
    /// Only a Community chooses its locale.
    pub(super) community: Option<&'static str>,
}

impl Server {
    pub(super) const ORDINARY: Self =
        Self { id: 0, has_bot: true, commands_only: false, community: None };

    pub(super) fn has_member(self) -> bool {
        self.has_bot && !self.commands_only
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Text(Server),
    Thread {
        server: Server,
        parent: Channel,
        private: bool,
    },
    /// Between this person and the bot.
    Dm(Id),
    /// A DM that the bot is no part of.
    Friends,
}

#[derive(Debug)]
pub(super) struct Place {
    pub(super) kind: Kind,
    /// The bot's. A thread goes by its parent's.
    pub(super) permissions: u64,
    pub(super) archived: bool,
    pub(super) deleted: bool,
}

impl Place {
    pub(super) fn server(&self) -> Option<Server> {
        match self.kind {
            Kind::Text(server) | Kind::Thread { server, .. } => Some(server),
            Kind::Dm(_) | Kind::Friends => None,
        }
    }

    /// False where only a person's own installation brings the app along.
    pub(super) fn has_bot(&self) -> bool {
        self.kind != Kind::Friends && self.server().is_none_or(|server| server.has_bot)
    }

    pub(super) fn forces_private_answers(&self) -> bool {
        !self.has_bot() && self.permissions & permission::USE_EXTERNAL_APPS == 0
    }

    /// Discord's number for this sort of place.
    pub(super) fn context(&self) -> u8 {
        match self.kind {
            Kind::Dm(_) => 1,
            Kind::Friends => 2,
            _ => 0,
        }
    }
}

impl World {
    pub(super) fn add_place(&mut self, kind: Kind) -> Channel {
        let channel = Channel(self.next_id());
        self.places.insert(
            channel,
            Place { kind, permissions: permission::USUAL, archived: false, deleted: false },
        );
        channel
    }

    /// A server's first channel. Successive servers fall on successive shards.
    pub(super) fn add_server(&mut self, like: Server) -> Channel {
        let server = Server { id: (1_000_000 + self.servers.len() as Id) << 22, ..like };
        self.servers.push(server);
        self.add_place(Kind::Text(server))
    }

    pub(super) fn add_thread(
        &mut self,
        parent: Channel,
        private: bool,
    ) -> Result<Channel, ApiError> {
        match self.place(parent)?.kind {
            Kind::Text(server) => Ok(self.add_place(Kind::Thread { server, parent, private })),
            _ => Err(ApiError::InvalidBody("only a server's channel has threads".to_owned())),
        }
    }

    pub(super) fn dm(&mut self, person: Id) -> Channel {
        let open = self
            .places
            .iter()
            .find(|(_, place)| place.kind == Kind::Dm(person))
            .map(|(channel, _)| *channel);
        open.unwrap_or_else(|| self.add_place(Kind::Dm(person)))
    }

    pub(super) fn place(&self, channel: Channel) -> Result<&Place, ApiError> {
        self.places.get(&channel).filter(|place| !place.deleted).ok_or(ApiError::UnknownChannel)
    }

    pub(super) fn place_mut(&mut self, channel: Channel) -> &mut Place {
        self.places.get_mut(&channel).expect("the channel is of this Discord")
    }

    pub(super) fn app_permissions(&self, channel: Channel) -> u64 {
        match self.places[&channel].kind {
            Kind::Thread { parent, .. } => self.app_permissions(parent),
            _ => self.places[&channel].permissions,
        }
    }

    /// Checks a request that is made with the bot token.
    pub(super) fn bot_may(&self, channel: Channel, needs: u64) -> Result<(), ApiError> {
        let place = self.place(channel)?;
        let has_bot = place.has_bot() && place.server().is_none_or(Server::has_member);
        let granted = self.app_permissions(channel);
        if !has_bot || granted & permission::VIEW_CHANNEL == 0 {
            return Err(ApiError::MissingAccess);
        }
        if granted & needs == needs { Ok(()) } else { Err(ApiError::MissingPermissions) }
    }
}
