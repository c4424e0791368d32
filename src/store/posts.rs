//! The messages in chat that follow a game or a tournament, and how each can be reached.

use std::fmt;

use rusqlite::{Row, params};

use super::{Result, Tx};
use crate::game::{Alert, ChannelId, GameId, MessageId, Time, TournamentId, UserId};
use crate::morris::Color;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Role {
    /// The game's one live board, which begins as its challenge.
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
    /// A former live board that has yet to be deleted.
    Retired(MessageId),
    /// A tournament's card, after this many that were deleted.
    Card(u32),
    /// The announcement of a tournament's end.
    Podium,
}

/// What a message follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Topic {
    Game(GameId),
    Tournament(TournamentId),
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Post {
    pub(crate) role: Role,
    pub(crate) channel: ChannelId,
    pub(crate) message: Option<MessageId>,
    /// The reader's language, for a private message. Others follow the game's.
    pub(crate) locale: Option<String>,
    pub(crate) token: Option<Token>,
    pub(crate) access: Access,
    /// The revision that the message shows; 0 until it is first known to be in chat.
    pub(crate) shown: u32,
    /// Attempts in a row that failed for a passing reason.
    pub(crate) failures: u32,
}

impl Post {
    /// A message that has yet to be sent.
    pub(crate) fn unsent(role: Role, channel: ChannelId, access: Access) -> Self {
        Self {
            role,
            channel,
            message: None,
            locale: None,
            token: None,
            access,
            shown: 0,
            failures: 0,
        }
    }
}

impl Role {
    fn columns(self) -> (&'static str, i64) {
        match self {
            Self::Board => ("board", 0),
            Self::Line => ("line", 0),
            Self::PendingThread => ("thread-wish", 0),
            Self::Copy(user) => ("copy", user.0 as i64),
            Self::Offer(revision) => ("offer", revision.into()),
            Self::Notice(revision) => ("notice", revision.into()),
            Self::Alert(alert, side) => (alert.into(), side as i64),
            Self::Retired(message) => ("retired", message.0 as i64),
            Self::Card(deleted) => ("card", deleted.into()),
            Self::Podium => ("podium", 0),
        }
    }

    fn from_row(row: &Row<'_>) -> rusqlite::Result<Self> {
        Ok(match row.get_ref("role")?.as_str()? {
            "board" => Self::Board,
            "line" => Self::Line,
            "thread-wish" => Self::PendingThread,
            "copy" => Self::Copy(row.get("subject")?),
            "offer" => Self::Offer(row.get("subject")?),
            "notice" => Self::Notice(row.get("subject")?),
            "retired" => Self::Retired(row.get("subject")?),
            "card" => Self::Card(row.get("subject")?),
            "podium" => Self::Podium,
            _ if row.get("subject")? => Self::Alert(row.get("role")?, Color::Black),
            _ => Self::Alert(row.get("role")?, Color::White),
        })
    }
}

impl Tx<'_> {
    /// The board comes first.
    pub(crate) fn posts(&self, game: GameId) -> Result<Vec<Post>> {
        let mut posts = self.rows("SELECT * FROM posts WHERE game = ?", [game], post)?;
        posts.sort_by_key(|post| post.role != Role::Board);
        Ok(posts)
    }

    pub(crate) fn topic_of(&self, message: MessageId) -> Result<Option<Topic>> {
        let game =
            self.row("SELECT game FROM posts WHERE message = ?", [message], |it| it.get(0))?;
        let sql = "SELECT tournament FROM tournament_posts WHERE message = ?";
        let tournament = self.row(sql, [message], |it| it.get(0))?;
        Ok(game.map(Topic::Game).or(tournament.map(Topic::Tournament)))
    }

    pub(crate) fn replace_posts(&self, game: GameId, posts: &[Post]) -> Result<()> {
        self.run("DELETE FROM posts WHERE game = ?", [game])?;
        if posts.iter().any(|post| post.shown > 0) {
            let sql = "UPDATE games SET seen = 1 WHERE id = ? AND NOT seen";
            self.run(sql, [game])?;
        }
        for post in posts {
            let seated = "SELECT 1 FROM seats WHERE game = ? AND user = ?";
            // A press on an old copy must not bring back someone who has been forgotten.
            if let Role::Copy(user) = post.role
                && !self.exists(seated, params![game, user])?
            {
                continue;
            }
            self.insert_post(("posts", "game"), game.0, post)?;
        }
        Ok(())
    }

    /// The card comes first.
    pub(crate) fn tournament_posts(&self, id: TournamentId) -> Result<Vec<Post>> {
        self.rows("SELECT * FROM tournament_posts WHERE tournament = ? ORDER BY role", [id], post)
    }

    pub(crate) fn save_tournament_post(&self, id: TournamentId, post: &Post) -> Result<()> {
        self.insert_post(("tournament_posts", "tournament"), id.0, post)
    }

    fn insert_post(&self, (table, key): (&str, &str), id: i64, post: &Post) -> Result<()> {
        let sql = format!(
            "INSERT OR REPLACE INTO {table} ({key}, role, subject, channel, message, locale, token,
                token_expires_at, token_is_original, can_see, can_send, can_attach, channel_gone,
                shown, failures, can_open_thread)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
        );
        let ((role, subject), token, access) =
            (post.role.columns(), post.token.as_ref(), post.access);
        let values = params![
            id,
            role,
            subject,
            post.channel,
            post.message,
            post.locale,
            token.map(|token| &token.secret),
            token.map(|token| token.expires_at),
            token.map(|token| token.is_original),
            access.see,
            access.send,
            access.attach,
            access.channel_gone,
            post.shown,
            post.failures,
            access.open_thread,
        ];
        self.run(&sql, values)
    }

    pub(crate) fn awaits_paint(&self, game: GameId) -> Result<bool> {
        let sql = "SELECT 1 FROM games WHERE id = ? AND paint_at IS NOT NULL";
        self.exists(sql, [game])
    }

    /// Says when the game's messages next need the painter, unless it has changed since `revision`.
    pub(crate) fn paint_again(&self, game: GameId, revision: u32, at: Option<Time>) -> Result<()> {
        let sql = "UPDATE games SET paint_at = ? WHERE id = ? AND revision = ?";
        self.run(sql, params![at, game, revision])
    }
}

fn post(row: &Row<'_>) -> rusqlite::Result<Post> {
    let token = match row.get("token")? {
        Some(secret) => Some(Token {
            secret,
            expires_at: row.get("token_expires_at")?,
            is_original: row.get("token_is_original")?,
        }),
        None => None,
    };
    Ok(Post {
        role: Role::from_row(row)?,
        channel: row.get("channel")?,
        message: row.get("message")?,
        locale: row.get("locale")?,
        token,
        access: Access {
            see: row.get("can_see")?,
            send: row.get("can_send")?,
            attach: row.get("can_attach")?,
            open_thread: row.get("can_open_thread")?,
            channel_gone: row.get("channel_gone")?,
        },
        shown: row.get("shown")?,
        failures: row.get("failures")?,
    })
}
