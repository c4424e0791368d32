//! Looking at games without changing them.

use crate::discord::button::Draft;
use crate::discord::call::Call;
use crate::discord::content::escape;
use crate::discord::halt::{Halt, Handled};
use crate::discord::views::{self, Listed};
use crate::game::{Action, Game, GameId, Person};
use crate::i18n::{Language, say};
use crate::store::{Role, StoreError, Tx};

/// More than a message has room for.
const MOST_LISTED: u32 = 50;

pub(super) async fn menu(call: &Call, id: GameId) -> Handled {
    let game = call.game(id).await?;
    if game.is_live() && game.side_of(call.user()).is_none() {
        call.tell(&views::onlooker_menu(&game, call.language)).await;
        return Ok(());
    }
    let (side, layout) = (game.playing_side(call.user())?, call.layout().await?);
    let mut easel = call.easel(id).await?;
    easel.catch_up_pressed(call).await;
    call.tell(&views::menu(&easel.game, side, 0, layout, call.language)).await;
    easel.finish().await;
    Ok(())
}

pub(super) async fn menu_page(call: &Call, id: GameId, page: u8) -> Handled {
    let game = call.game(id).await?;
    let side = game.playing_side(call.user())?;
    call.tell_in_place(&views::menu(&game, side, page, call.layout().await?, call.language)).await;
    Ok(())
}

pub(super) async fn board(call: &Call, game: &Game, share: bool) -> Handled {
    if game.side_of(call.user()).is_none() {
        return snapshot(call, game, share).await;
    }
    let mut easel = call.easel(game.id).await?;
    // Another server's admins must not decide a game that counts for this one's ratings.
    let may_come_here = !game.terms.rated || game.place.guild == call.viewpoint.place.guild;
    if may_come_here && !game.private && !easel.is_at_home(call) && easel.is_channel_gone().await {
        easel.game = call.act(game.id, Action::Relocate(call.viewpoint.place)).await?;
    }
    if easel.is_at_home(call) && may_repost(call, &easel.game).await? {
        easel.post_board(call).await;
    } else if share {
        snapshot(call, &easel.game, true).await?;
    } else {
        easel.post_copy(call, Draft::Blank).await;
    }
    easel.finish().await;
    Ok(())
}

/// A board that is still in play only moves, so it does not count as a post.
async fn may_repost(call: &Call, game: &Game) -> Handled<bool> {
    let is_banned = call.app.service.is_banned(call.viewpoint.place, call.user()).await?;
    Ok(!is_banned && (game.outcome().is_none() || call.admit_post().await?))
}

/// The board as it stands, with no buttons. It is never updated.
async fn snapshot(call: &Call, game: &Game, share: bool) -> Handled {
    let copy = |language| views::snapshot(game, language, call.received_at.time);
    if !share {
        call.tell(&copy(call.language)).await;
    } else if call.admit_post().await? {
        drop(call.responder.public(&copy(Language::for_locale(&game.locale))).await);
    } else {
        call.tell(&copy(call.language).with_line(&call.kept_private())).await;
    }
    Ok(())
}

pub(in crate::discord) async fn list_games(call: &Call, player: Option<Person>) -> Handled {
    let (viewpoint, language, now) = (call.viewpoint, call.language, call.received_at.time);
    let other = player.filter(|player| player.id != call.user());
    let (user, lists_channel) =
        (other.as_ref().map_or(call.user(), |other| other.id), other.is_none());
    let load = move |tx: &Tx<'_>| {
        let mut own = tx.open_games_of(user)?;
        let is_seen = |game: &Game| !tx.is_unseen(game.id, now).unwrap_or(false);
        own.retain(|game| game.is_visible_from(&viewpoint) && is_seen(game));
        own.sort_by_key(|game| !game.awaits(viewpoint.user));
        let mut nearby = if lists_channel {
            tx.open_games_seen_from(&viewpoint, MOST_LISTED)?
        } else {
            Vec::new()
        };
        nearby.retain(|game| game.side_of(user).is_none() && is_seen(game));
        Ok((with_links(tx, own)?, with_links(tx, nearby)?))
    };
    let (own, nearby) = call.read(load).await?;
    let (heading, none) = match other.map(|other| escape(&other.name)) {
        Some(name) => (
            say!(language, "games-of", player = name.as_str()),
            say!(language, "games-none-of", player = name),
        ),
        None => (say!(language, "games-yours"), say!(language, "games-none")),
    };
    if own.is_empty() && nearby.is_empty() {
        return Err(Halt::Told(none));
    }
    let sections = [(heading, own), (say!(language, "games-here"), nearby)];
    call.tell(&views::game_list(&sections, call.user(), language)).await;
    Ok(())
}

fn with_links(tx: &Tx<'_>, games: Vec<Game>) -> Result<Vec<Listed>, StoreError> {
    let listed = |game: Game| {
        let board = tx.posts(game.id)?.into_iter().find(|post| post.role == Role::Board);
        Ok(Listed { link: board.and_then(|board| views::link(&game, &board)), game })
    };
    games.into_iter().map(listed).collect()
}
