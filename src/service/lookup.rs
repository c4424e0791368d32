//! Finding the games that a person may mean, see or rule on.

use super::Service;
use super::uptime::now;
use crate::game::{Game, GameId, GuildId, UserId, Viewpoint};
use crate::store::{Post, StoreError, Topic, Tx};

/// As many as a question or autocomplete has room for.
const MOST: u32 = 25;
/// More than a list has room for.
const MOST_LISTED: u32 = 50;
/// How many of a person's finished games are offered.
const LATEST: usize = 10;

/// The kind of game that a command is about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wanted {
    Live,
    /// Like the next two, this falls back on a live game that does not fit, to be refused with the reason.
    OwnTurn,
    AgainstComputer,
    /// The one that ended last, or was imported last.
    Reviewable,
    /// This player's, or else one's own or one in this channel.
    Board(Option<UserId>),
    LiveOrPast,
}

/// A game, and its live board.
pub(crate) type Listed = (Game, Option<Post>);

impl Service {
    /// Those in the asker's channel come first.
    pub(crate) async fn games_that_fit(
        &self,
        viewpoint: Viewpoint,
        wanted: Wanted,
    ) -> Result<Vec<Game>, StoreError> {
        let load = move |tx: &Tx<'_>| {
            let seen = fitting(tx, &viewpoint, wanted, &|game| is_seen(tx, game))?;
            if seen.iter().any(|game| game.outcome().is_none()) {
                return Ok(seen);
            }
            // A game that nobody saw is meant only where nothing else can be.
            let all = fitting(tx, &viewpoint, wanted, &|_| true)?;
            Ok(if all.len() == 1 { all } else { seen })
        };
        let mut games = self.store.read(load).await?;
        games.sort_by_key(|game| game.place.channel != viewpoint.place.channel);
        Ok(games)
    }

    /// The game with the `typed` number, and then all that are near at hand. Some may come twice.
    pub(crate) async fn games_to_suggest(
        &self,
        viewpoint: Viewpoint,
        typed: Option<GameId>,
    ) -> Result<Vec<Game>, StoreError> {
        let load = move |tx: &Tx<'_>| {
            let mut games = numbered(tx, typed)?;
            games.retain(|game| game.is_visible_from(&viewpoint));
            games.extend(tx.open_games_of(viewpoint.user)?);
            games.extend(tx.open_games_seen_from(&viewpoint, MOST)?);
            games.extend(tx.finished_games_of(viewpoint.user, LATEST as u32)?);
            games.extend(tx.imports_of(viewpoint.user)?);
            Ok(games)
        };
        self.store.read(load).await
    }

    pub(crate) async fn games_to_rule_on(
        &self,
        guild: GuildId,
        typed: Option<GameId>,
    ) -> Result<Vec<Game>, StoreError> {
        let load = move |tx: &Tx<'_>| {
            let mut games = [numbered(tx, typed)?, tx.games_in_server(guild, MOST)?].concat();
            games.retain(|game| game.place.guild == Some(guild) && can_be_ruled_on(game));
            Ok(games)
        };
        self.store.read(load).await
    }

    pub(crate) async fn past_games(
        &self,
        user: UserId,
        viewpoint: Viewpoint,
        skipped: u32,
        most: u32,
    ) -> Result<Vec<Game>, StoreError> {
        self.store.read(move |tx| tx.past_games(user, &viewpoint, skipped, most)).await
    }

    /// The open games of `other`; or else the asker's, and then the rest in their channel.
    pub(crate) async fn listing(
        &self,
        viewpoint: Viewpoint,
        other: Option<UserId>,
    ) -> Result<[Vec<Listed>; 2], StoreError> {
        let load = move |tx: &Tx<'_>| {
            let mut own = tx.open_games_of(other.unwrap_or(viewpoint.user))?;
            own.retain(|game| game.is_visible_from(&viewpoint));
            own.sort_by_key(|game| !game.awaits(viewpoint.user));
            let mut nearby = tx.open_games_seen_from(&viewpoint, MOST_LISTED)?;
            nearby.retain(|game| other.is_none() && game.side_of(viewpoint.user).is_none());
            let listed = |games: Vec<Game>| -> Result<_, StoreError> {
                let board = |id| Ok(tx.posts(Topic::Game(id))?.board().cloned());
                let seen = games.into_iter().filter(|game| is_seen(tx, game));
                seen.map(|game| board(game.id).map(|board| (game, board))).collect()
            };
            Ok([listed(own)?, listed(nearby)?])
        };
        self.store.read(load).await
    }
}

fn is_seen(tx: &Tx<'_>, game: &Game) -> bool {
    !tx.is_unseen(game.id, now()).unwrap_or(false)
}

fn numbered(tx: &Tx<'_>, id: Option<GameId>) -> Result<Vec<Game>, StoreError> {
    Ok(Vec::from_iter(id.map(|id| tx.game(id)).transpose()?.flatten()))
}

fn can_be_ruled_on(game: &Game) -> bool {
    game.outcome().is_none() || game.has_begun()
}

fn fitting(
    tx: &Tx<'_>,
    viewpoint: &Viewpoint,
    wanted: Wanted,
    counts: &dyn Fn(&Game) -> bool,
) -> Result<Vec<Game>, StoreError> {
    let player = if let Wanted::Board(player) = wanted { player } else { None };
    let user = player.unwrap_or(viewpoint.user);
    let visible = |games: Vec<Game>| {
        games.into_iter().filter(|game| game.is_visible_from(viewpoint) && counts(game))
    };
    let (live, challenges): (Vec<Game>, Vec<Game>) =
        visible(tx.open_games_of(user)?).partition(Game::is_live);
    Ok(match wanted {
        Wanted::OwnTurn if live.iter().any(|game| game.awaits(user)) => {
            live.into_iter().filter(|game| game.awaits(user)).collect()
        }
        Wanted::AgainstComputer if live.iter().any(|game| game.computer().is_some()) => {
            live.into_iter().filter(|game| game.computer().is_some()).collect()
        }
        Wanted::Reviewable => {
            let past = [tx.finished_games_of(user, MOST)?, tx.imports_of(user)?].concat();
            let latest = past
                .into_iter()
                .filter(|game| !game.line.is_empty())
                .max_by_key(|game| (game.wait.began_at, game.id.0));
            Vec::from_iter(latest.or_else(|| live.into_iter().next()))
        }
        Wanted::Board(_) if live.is_empty() => {
            let mut nearby = match player {
                None => tx.open_games_seen_from(viewpoint, MOST)?,
                Some(_) => Vec::new(),
            };
            nearby.retain(|game| game.is_live() && counts(game));
            let latest = visible(tx.finished_games_of(user, MOST)?).take(1).collect();
            let choices = [nearby, challenges, latest];
            choices.into_iter().find(|games| !games.is_empty()).unwrap_or_default()
        }
        Wanted::LiveOrPast => looking_back(tx, viewpoint, live)?,
        _ => live,
    })
}

/// The asker's live `games` and their latest finished and imported ones, else the live games in this channel.
fn looking_back(
    tx: &Tx<'_>,
    viewpoint: &Viewpoint,
    mut games: Vec<Game>,
) -> Result<Vec<Game>, StoreError> {
    // More are read than are kept, since challenges that came to nothing drop out.
    games.extend(tx.finished_games_of(viewpoint.user, MOST)?.into_iter().take(LATEST));
    games.extend(tx.imports_of(viewpoint.user)?.into_iter().take(LATEST));
    if games.is_empty() {
        games = tx.open_games_seen_from(viewpoint, MOST)?;
        games.retain(Game::is_live);
    }
    Ok(games)
}
