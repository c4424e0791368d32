//! Look-ups that need nothing but the store's query of the same name.

use crate::game::{ChannelId, Game, GameId, GuildId, MessageId, TournamentId, UserId};
use crate::lessons::Learned;
use crate::puzzle::Progress;
use crate::store::{Bans, Listing, Preferences, ServerSettings, Store, StoreError, Topic};
use crate::tournament::Tournament;

pub(crate) struct Reader<'a>(pub(super) &'a Store);

macro_rules! queries {
    ($($name:ident($($argument:ident: $type:ty),+) -> $found:ty;)+) => {
        impl Reader<'_> {$(
            pub(crate) async fn $name(&self, $($argument: $type),+) -> Result<$found, StoreError> {
                self.0.read(move |tx| tx.$name($($argument),+)).await
            }
        )+}
    };
}

queries! {
    game(id: GameId) -> Option<Game>;
    open_games_of(user: UserId) -> Vec<Game>;
    topic_of(message: MessageId) -> Option<Topic>;
    preferences(user: UserId) -> Preferences;
    puzzle_progress(user: UserId) -> Progress;
    learned(user: UserId) -> Learned;
    server_settings(guild: GuildId) -> ServerSettings;
    bans(guild: GuildId) -> Bans;
    is_banned(guild: Option<GuildId>, user: UserId) -> bool;
    current_season(guild: GuildId) -> u32;
    tournament(id: TournamentId) -> Option<Tournament>;
    tournaments_in(guild: GuildId, channel: ChannelId, is_organiser: bool) -> Vec<Listing>;
}
