//! A message in chat that follows a game or a tournament, and how it can be reached.

use std::fmt;

use crate::game::{Alert, ChannelId, GameId, MessageId, Time, TournamentId, UserId};
use crate::morris::Color;

/// What a message follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Topic {
    Game(GameId),
    Tournament(TournamentId),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Role {
    /// The game's one live board, which begins as its challenge.
    #[default]
    Board,
    /// The one line that a game with a thread leaves in its channel.
    Line,
    /// No message: it says that the game is to get a thread once it is live.
    PendingThread,
    /// A player's private, playable copy.
    Copy(UserId),
    /// The offer made at this revision.
    Offer(u32),
    /// The reminder or warning given at this revision.
    Notice(u32),
    /// The ping that tells one side of the start or the end.
    Alert(Alert, Color),
    /// A board that is being posted in place of the live one. If that fails, it is deleted.
    NextBoard { nonce: u32 },
    /// A former live board that has yet to be deleted.
    Retired(MessageId),
    /// A tournament's card, after this many that were deleted.
    Card(u32),
    /// One of the messages that ping a tournament's entrants before the start at this time.
    StartPing(Time, u8),
    /// The ping for those who have no opponent in this round.
    ByePing(u16),
    /// A tournament's podium, or a server's daily puzzle.
    Announcement,
}

/// What is known of a message's content.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum PostState {
    #[default]
    Unsent,
    /// It may have reached chat, and nobody knows what it shows.
    InDoubt,
    Shown {
        revision: u32,
    },
}

/// An interaction's token, which reaches the messages of that interaction for a while.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Token {
    pub(crate) secret: String,
    pub(crate) expires_at: Time,
    /// Whether the message is the interaction's first answer, and not a follow-up.
    pub(crate) is_original: bool,
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Token").field("expires_at", &self.expires_at).finish_non_exhaustive()
    }
}

/// What the bot may do in a channel, as last learned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Access {
    /// Edit its messages with the bot token.
    pub(crate) see: bool,
    /// Send new ones with the bot token.
    pub(crate) send: bool,
    pub(crate) attach: bool,
    /// Open a public thread, and send in it.
    pub(crate) open_thread: bool,
    pub(crate) channel_gone: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Post {
    pub(crate) role: Role,
    pub(crate) channel: ChannelId,
    pub(crate) message: Option<MessageId>,
    /// The reader's language, for a private message. Others follow the game's.
    pub(crate) locale: Option<String>,
    pub(crate) token: Option<Token>,
    pub(crate) access: Access,
    pub(crate) state: PostState,
    /// Attempts in a row that failed for a passing reason.
    pub(crate) failures: u32,
    /// How often it was deleted and sent again.
    pub(crate) reposts: u32,
}

impl Post {
    pub(crate) fn unsent(role: Role, channel: ChannelId, access: Access) -> Self {
        Self { role, channel, access, ..Self::default() }
    }

    pub(crate) fn showing(self, revision: u32) -> Self {
        Self { state: PostState::Shown { revision }, failures: 0, ..self }
    }

    pub(crate) fn is_unsent(&self) -> bool {
        self.state == PostState::Unsent
    }

    pub(crate) fn lags_behind(&self, wanted: u32) -> bool {
        !matches!(self.state, PostState::Shown { revision } if revision >= wanted)
    }
}

/// The messages of one topic, at most one in each role. The board or the card comes first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Posts(Vec<Post>);

impl Posts {
    pub(crate) fn iter(&self) -> std::slice::Iter<'_, Post> {
        self.0.iter()
    }

    pub(crate) fn iter_mut(&mut self) -> std::slice::IterMut<'_, Post> {
        self.0.iter_mut()
    }

    pub(crate) fn get(&self, role: Role) -> Option<&Post> {
        self.iter().find(|post| post.role == role)
    }

    pub(crate) fn board(&self) -> Option<&Post> {
        self.get(Role::Board)
    }

    pub(crate) fn card(&self) -> Option<&Post> {
        self.iter().find(|post| matches!(post.role, Role::Card(_)))
    }

    pub(crate) fn retain(&mut self, is_kept: impl Fn(&Post) -> bool) {
        self.0.retain(is_kept);
    }

    pub(crate) fn forget(&mut self, role: Role) {
        self.retain(|post| post.role != role);
    }

    pub(crate) fn keep(&mut self, post: Post) {
        self.forget(post.role);
        self.0.push(post);
        self.0.sort_by_key(|post| !matches!(post.role, Role::Board | Role::Card(_)));
    }

    /// Whether no board is known to have reached chat.
    pub(crate) fn is_unposted(&self) -> bool {
        self.board().is_some_and(|board| board.is_unsent() && board.message.is_none())
    }

    /// A ping that has yet to tell a player that their game has begun.
    pub(crate) fn unsent_call(&self) -> Option<&Post> {
        self.iter()
            .find(|post| matches!(post.role, Role::Alert(Alert::Begun, _)) && post.is_unsent())
    }

    /// Whether any message has found the channel or thread of the live board gone.
    pub(crate) fn has_lost_its_channel(&self) -> bool {
        let channel = self.board().map(|board| board.channel);
        self.iter().any(|post| Some(post.channel) == channel && post.access.channel_gone)
    }
}

impl FromIterator<Post> for Posts {
    fn from_iter<I: IntoIterator<Item = Post>>(all: I) -> Self {
        let mut posts = Self::default();
        all.into_iter().for_each(|post| posts.keep(post));
        posts
    }
}
