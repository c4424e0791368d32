//! Which game a command means: the one named, else the only one that fits, else the bot asks.

use crate::discord::button::Intent;
use crate::discord::call::Call;
use crate::discord::halt::{Halt, Handled};
use crate::discord::views;
use crate::game::{Game, GameId, Refusal, UserId, Viewpoint};
use crate::i18n::say;
use crate::store::{StoreError, Tx};

/// As many as a question has room for.
const MOST: u32 = 25;
/// How many of a person's finished games are offered.
const LATEST: usize = 10;

impl Intent {
    /// Whether finished games fit too.
    fn looks_back(&self) -> bool {
        matches!(self, Self::Replay | Self::Export)
    }
}

/// Reads `12`, `#12`, or a suggestion's label, which some clients send in place of its value.
pub(in crate::discord) fn game_number(typed: &str) -> Option<GameId> {
    let number = typed.trim_start().trim_start_matches(['#', '＃']).split_whitespace().next()?;
    number.trim_end_matches('.').parse().ok().map(GameId)
}

pub(in crate::discord) fn named_game(call: &Call, typed: &str) -> Handled<GameId> {
    game_number(typed).ok_or_else(|| Halt::Told(say!(call.language, "refused-not-a-game-number")))
}

pub(in crate::discord) async fn run_on_chosen_game(
    call: &Call,
    named: Option<String>,
    player: Option<UserId>,
    intent: Intent,
) -> Handled {
    if let Some(typed) = named {
        return super::run(call, call.visible_game(named_game(call, &typed)?).await?, intent).await;
    }
    let mut games = candidates(call, player, &intent).await?;
    match (games.len(), &intent) {
        (0, Intent::Review) => Err(Halt::Told(say!(call.language, "review-no-game"))),
        (0, Intent::Board { .. }) => Err(Halt::Told(say!(call.language, "no-game-to-show"))),
        (0, _) if intent.looks_back() => {
            Err(Halt::Told(say!(call.language, "no-game-to-look-back-on")))
        }
        (0, _) => Err(Halt::Told(say!(call.language, "no-game-of-yours"))),
        (_, Intent::Move(_)) if !games[0].awaits(call.user()) => Err(Refusal::NotYourTurn.into()),
        (1, _) => super::run(call, games.remove(0), intent).await,
        _ => {
            call.tell(&views::which_game(&games, &intent, call.language)).await;
            Ok(())
        }
    }
}

/// The games that fit, those in this channel first.
pub(in crate::discord) async fn candidates(
    call: &Call,
    player: Option<UserId>,
    intent: &Intent,
) -> Handled<Vec<Game>> {
    let (viewpoint, intent) = (call.viewpoint, intent.clone());
    let now = call.received_at.time;
    let load = move |tx: &Tx<'_>| {
        let seen = fitting(tx, &viewpoint, player, &intent, &|game| {
            !tx.is_unseen(game.id, now).unwrap_or(false)
        })?;
        // A game that nobody saw is meant only where nothing else can be.
        if seen.iter().any(|game| game.outcome().is_none()) {
            return Ok(seen);
        }
        let all = fitting(tx, &viewpoint, player, &intent, &|_| true)?;
        Ok(if all.len() == 1 { all } else { seen })
    };
    let mut games = call.read(load).await?;
    games.sort_by_key(|game| game.place.channel != viewpoint.place.channel);
    Ok(games)
}

fn fitting(
    tx: &Tx<'_>,
    viewpoint: &Viewpoint,
    player: Option<UserId>,
    intent: &Intent,
    counts: &dyn Fn(&Game) -> bool,
) -> Result<Vec<Game>, StoreError> {
    let user = player.unwrap_or(viewpoint.user);
    let visible = |games: Vec<Game>| {
        games.into_iter().filter(|game| game.is_visible_from(viewpoint) && counts(game))
    };
    let (live, challenges): (Vec<Game>, Vec<Game>) =
        visible(tx.open_games_of(user)?).partition(Game::is_live);
    Ok(match intent {
        Intent::Move(_) if live.iter().any(|game| game.awaits(user)) => {
            live.into_iter().filter(|game| game.awaits(user)).collect()
        }
        Intent::Hint if live.iter().any(|game| game.computer().is_some()) => {
            live.into_iter().filter(|game| game.computer().is_some()).collect()
        }
        Intent::Review => {
            let mut latest = looking_back(tx, viewpoint, Vec::new())?;
            latest.retain(|game| !game.is_live() && !game.line.is_empty());
            // A live game is passed on only to be refused with the reason.
            if latest.is_empty() { live.into_iter().take(1).collect() } else { latest }
        }
        Intent::Board { .. } if live.is_empty() => {
            let mut nearby = if player.is_none() {
                tx.open_games_seen_from(viewpoint, MOST)?
            } else {
                Vec::new()
            };
            nearby.retain(|game| game.is_live() && counts(game));
            let latest = visible(tx.finished_games_of(user, MOST)?).take(1).collect();
            [nearby, challenges, latest]
                .into_iter()
                .find(|games| !games.is_empty())
                .unwrap_or_default()
        }
        _ if intent.looks_back() => looking_back(tx, viewpoint, live)?,
        _ => live,
    })
}

/// The asker's `live` games and their latest finished and imported ones, else the live games in this channel.
fn looking_back(
    tx: &Tx<'_>,
    viewpoint: &Viewpoint,
    live: Vec<Game>,
) -> Result<Vec<Game>, StoreError> {
    let mut games = live;
    // More are read than are kept, since challenges that came to nothing drop out.
    games.extend(tx.finished_games_of(viewpoint.user, MOST)?.into_iter().take(LATEST));
    games.extend(tx.imports_of(viewpoint.user)?.into_iter().take(LATEST));
    if games.is_empty() {
        games = tx.open_games_seen_from(viewpoint, MOST)?;
        games.retain(Game::is_live);
    }
    Ok(games)
}
