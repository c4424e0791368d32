//! What the bot starts with, and what every handler and background task then shares.

use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::keyed::{KeyedLock, Recent};
use super::rest::Rest;
use super::servers::Servers;
use crate::game::{GameId, MessageId, Time, UserId};
use crate::render::Gif;
use crate::service::{Memo, Service};
use crate::store::Topic;

pub(crate) struct Credentials {
    pub(crate) token: String,
    /// An origin that gets all HTTP in place of Discord.
    pub(crate) api_url: Option<String>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum StartError {
    #[error(
        "Discord rejected the token; reset it on the Bot page of the Developer Portal and set DISCORD_TOKEN to the new one."
    )]
    TokenRejected,
    #[error("{0}")]
    Failed(String),
}

pub(crate) struct App {
    pub(crate) service: Arc<Service>,
    pub(crate) rest: Arc<Rest>,
    pub(crate) bot_user: UserId,
    pub(crate) privacy_policy: Option<String>,
    pub(crate) servers: Arc<Servers>,
    pub(crate) replays: Replays,
    pub(crate) painting: Painting,
    pub(crate) started_at: Time,
    /// The messages from which someone has just started a game.
    pub(crate) game_starts: Recent<(MessageId, UserId), 10>,
}

#[derive(Default)]
pub(crate) struct Replays {
    /// Those whose GIF is being posted, and those whose GIF has been.
    pub(crate) posting: KeyedLock<MessageId>,
    pub(crate) posted: Recent<MessageId, 3600>,
    /// By game, revision and the names in it. `None` for one that could not be drawn.
    pub(crate) gifs: Memo<(GameId, u32, [String; 2]), Option<Arc<Gif>>, 4>,
}

/// What the painter remembers between two paintings. Losing it in a crash does no harm.
#[derive(Default)]
pub(crate) struct Painting {
    pub(crate) locks: KeyedLock<Topic>,
    /// Superseded boards that were just deleted, though a press on one may still be on its way.
    pub(crate) deleted: Recent<MessageId, 10>,
    /// Messages that this process has just posted.
    pub(crate) posted: Recent<MessageId, 60>,
    /// Games for which a request has failed in a way that may have left a message in chat.
    pub(crate) unanswered: Recent<GameId, 7200>,
    /// Games whose board is to be painted once more, and when.
    pub(crate) repaints: Mutex<Vec<(Instant, GameId)>>,
    /// The follow-ups sent on boards' tokens, each as its token and its number.
    pub(crate) follow_ups: Recent<(String, u8), 900>,
}

impl Painting {
    /// An edit that got no answer may still land, on top of a newer one. So the board is painted
    /// once more when it no longer can.
    pub(crate) fn note_unanswered(&self, game: GameId) {
        const LATEST_LANDING: Duration = Duration::from_secs(20);
        self.unanswered.insert(game);
        self.repaints.lock().push((Instant::now() + LATEST_LANDING, game));
    }
}
