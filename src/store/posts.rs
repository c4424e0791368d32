//! Loading and saving the messages that follow a game or a tournament.

use rusqlite::{Row, params};

use super::post::{Access, Post, PostState, Posts, Role, Token, Topic};
use super::{Result, Tx};
use crate::game::{ChannelId, GameId, MessageId, Time};
use crate::morris::Color;

impl Topic {
    /// Its column in `posts`, whose plural names its own table, and its id.
    fn column(self) -> (&'static str, i64) {
        match self {
            Self::Game(id) => ("game", id.0),
            Self::Tournament(id) => ("tournament", id.0),
        }
    }
}

impl Role {
    fn columns(self) -> (&'static str, i64) {
        match self {
            Self::Board => ("board", 0),
            Self::Line => ("line", 0),
            Self::PendingThread => ("thread-wish", 0),
            // Its subject is the owner's `people.id`, which `insert_post` looks up.
            Self::Copy(_) => ("copy", 0),
            Self::Offer(revision) => ("offer", revision.into()),
            Self::Notice(revision) => ("notice", revision.into()),
            Self::Alert(alert, side) => (alert.into(), side as i64),
            Self::Retired(message) => ("retired", message.0 as i64),
            Self::Card(deleted) => ("card", deleted.into()),
            Self::StartPing(at, part) => ("start-ping", at.0 << 8 | i64::from(part)),
            Self::ByePing(round) => ("bye-ping", round.into()),
            Self::Announcement => ("podium", 0),
            Self::NextBoard { nonce } => ("next-board", nonce.into()),
        }
    }

    fn from_row(row: &Row<'_>) -> rusqlite::Result<Self> {
        Ok(match row.get_ref("role")?.as_str()? {
            "board" => Self::Board,
            "line" => Self::Line,
            "thread-wish" => Self::PendingThread,
            "copy" => Self::Copy(row.get("owner")?),
            "offer" => Self::Offer(row.get("subject")?),
            "notice" => Self::Notice(row.get("subject")?),
            "retired" => Self::Retired(row.get("subject")?),
            "card" => Self::Card(row.get("subject")?),
            "start-ping" => {
                let subject: i64 = row.get("subject")?;
                Self::StartPing(Time(subject >> 8), subject as u8)
            }
            "bye-ping" => Self::ByePing(row.get("subject")?),
            "podium" => Self::Announcement,
            "next-board" => Self::NextBoard { nonce: row.get::<_, i64>("subject")? as u32 },
            _ if row.get("subject")? => Self::Alert(row.get("role")?, Color::Black),
            _ => Self::Alert(row.get("role")?, Color::White),
        })
    }
}

impl Tx<'_> {
    pub(crate) fn posts(&self, topic: Topic) -> Result<Posts> {
        let (column, id) = topic.column();
        // A post whose owner or channel was erased is left out.
        let sql = format!(
            "SELECT posts.*, people.discord_id AS owner,
                 iif(game AND channel < 0, private.discord_id, channel) AS posted_in
             FROM posts LEFT JOIN people ON role = 'copy' AND people.id = subject
             LEFT JOIN private_channels AS private ON private.id = -channel
             WHERE {column} = ? AND posted_in IS NOT NULL AND (role != 'copy' OR owner IS NOT NULL)"
        );
        self.rows(&sql, [id], post).map(Posts::from_iter)
    }

    pub(crate) fn topic_of(&self, message: MessageId) -> Result<Option<Topic>> {
        let read = |row: &Row<'_>| match row.get("game")? {
            Some(game) => Ok(Topic::Game(game)),
            None => row.get("tournament").map(Topic::Tournament),
        };
        self.row("SELECT game, tournament FROM posts WHERE message = ?", [message], read)
    }

    pub(crate) fn replace_posts(&self, topic: Topic, posts: &Posts) -> Result<()> {
        let (column, id) = topic.column();
        self.run(&format!("DELETE FROM posts WHERE {column} = ?"), [id])?;
        if let Topic::Game(game) = topic
            && !posts.iter().all(Post::is_unsent)
        {
            self.run("UPDATE games SET seen = 1 WHERE id = ? AND NOT seen", [game])?;
        }
        for post in posts.iter() {
            let channel = match topic {
                Topic::Game(game) => self.post_channel(game, posts, post)?,
                Topic::Tournament(_) => Some(post.channel.0.cast_signed()),
            };
            channel.map_or(Ok(()), |channel| self.insert_post(topic, post, channel))?;
        }
        Ok(())
    }

    /// Any channel may be a DM but the game's own and its board's, if the game is in a server.
    /// `None` for an import, whose messages are not followed.
    fn post_channel(&self, game: GameId, posts: &Posts, post: &Post) -> Result<Option<i64>> {
        let sql = "SELECT guild IS NULL, channel FROM games WHERE id = ?";
        let place = self.row(sql, [game], |row| <(bool, ChannelId)>::try_from(row))?;
        let Some((is_in_dm, home)) = place else { return Ok(None) };
        let is_by_board = posts.board().is_some_and(|board| board.channel == post.channel);
        // The board stays in a DM for a moment after its game has moved to a server.
        let is_private = is_in_dm
            || post.channel != home && (!is_by_board || self.is_private_channel(post.channel)?);
        self.channel_key(game, post.channel, is_private)
    }

    fn insert_post(&self, topic: Topic, post: &Post, channel: i64) -> Result<()> {
        let ((column, id), (role, mut subject)) = (topic.column(), post.role.columns());
        if let Role::Copy(user) = post.role {
            // A press on an old copy must not bring back someone who was erased.
            let sql = "SELECT person FROM seats WHERE game = ? AND person = ?";
            match self.row(sql, params![id, self.person_id(user)?], |row| row.get(0))? {
                Some(owner) => subject = owner,
                None => return Ok(()),
            }
        }
        let sql = format!(
            "INSERT INTO posts ({column}, role, subject, channel, message, locale, failures, reposts,
                token, token_expires_at, token_is_original,
                can_see, can_send, can_attach, can_open_thread, channel_gone, state, revision)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
        );
        let (state, revision) = match post.state {
            PostState::Unsent => ("unsent", None),
            PostState::InDoubt => ("in-doubt", None),
            PostState::Shown { revision } => ("shown", Some(revision)),
        };
        let Post { message, locale, token, access, failures, reposts, .. } = post;
        let (secret, expires_at) = token.as_ref().map(|it| (&it.secret, it.expires_at)).unzip();
        let values = [
            params![id, role, subject, channel, message, locale, failures, reposts],
            params![secret, expires_at, token.as_ref().map(|token| token.is_original)],
            params![access.see, access.send, access.attach, access.open_thread],
            params![access.channel_gone, state, revision],
        ];
        self.run(&sql, &*values.concat())
    }

    pub(crate) fn awaits_paint(&self, game: GameId) -> Result<bool> {
        let sql = "SELECT 1 FROM games WHERE id = ? AND paint_at IS NOT NULL";
        self.exists(sql, [game])
    }

    /// The topics whose messages are due for the painter: all such tournaments, and then games.
    pub(crate) fn topics_to_paint(&self, by: Time, most_games: u32) -> Result<Vec<Topic>> {
        let sql = "SELECT id FROM tournaments WHERE paint_at <= ? ORDER BY paint_at";
        let tournaments = self.column(sql, [by])?.into_iter().map(Topic::Tournament);
        let sql = "SELECT id FROM games WHERE paint_at <= ? ORDER BY paint_at LIMIT ?";
        let games = self.column(sql, params![by, most_games])?.into_iter().map(Topic::Game);
        Ok(tournaments.chain(games).collect())
    }

    /// Says when the topic's messages next need the painter, unless it has changed since `revision`.
    pub(crate) fn paint_again(&self, topic: Topic, revision: u32, at: Option<Time>) -> Result<()> {
        let (kind, id) = topic.column();
        let sql = format!("UPDATE {kind}s SET paint_at = ? WHERE id = ? AND revision = ?");
        self.run(&sql, params![at, id, revision])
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
        channel: row.get("posted_in")?,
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
        state: match row.get_ref("state")?.as_str()? {
            "unsent" => PostState::Unsent,
            "in-doubt" => PostState::InDoubt,
            _ => PostState::Shown { revision: row.get("revision")? },
        },
        failures: row.get("failures")?,
        reposts: row.get("reposts")?,
    })
}
