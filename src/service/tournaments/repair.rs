//! Getting a tournament going again that has lost its channel, or the right to post there.

use super::rounds::first_posts;
use super::{Origin, unfinished_games};
use crate::game::Refusal;
use crate::service::admission::admit_channel;
use crate::service::change::{ActError, Change};
use crate::store::{Post, Posts, Role, StoreError, Topic};
use crate::tournament::{Obstacle, Tournament};

/// A request from the tournament's channel tells afresh what that is, and what the bot may do there.
pub(super) fn learn_from(
    tx: &Change<'_>,
    tournament: &mut Tournament,
    origin: Origin,
) -> Result<(), StoreError> {
    if origin.viewpoint.place.channel != tournament.channel {
        return Ok(());
    }
    tournament.is_private = origin.is_private_thread;
    refresh_access(tx, Topic::Tournament(tournament.id), origin)
}

fn refresh_access(tx: &Change<'_>, topic: Topic, origin: Origin) -> Result<(), StoreError> {
    let mut posts = tx.posts(topic)?;
    for post in posts.iter_mut().filter(|post| post.channel == origin.viewpoint.place.channel) {
        post.access = origin.access;
    }
    tx.replace_posts(topic, &posts)
}

/// Gives a tournament whose channel is gone a new card where the organiser is.
pub(super) fn move_if_homeless(
    tx: &Change<'_>,
    tournament: &mut Tournament,
    origin: Origin,
) -> Result<(), ActError> {
    if !std::mem::take(&mut tournament.has_lost_channel) {
        return Ok(());
    }
    admit_channel(tx, &origin.viewpoint)?;
    if !origin.access.send {
        return Err(Refusal::CannotPost.into());
    }
    let lost = std::mem::replace(&mut tournament.channel, origin.viewpoint.place.channel);
    tournament.is_private = origin.is_private_thread;
    let card = Post::unsent(Role::Card(0), tournament.channel, origin.access);
    tx.replace_posts(Topic::Tournament(tournament.id), &Posts::from_iter([card]))?;
    for mut game in unfinished_games(tx, tournament)? {
        if game.place.channel == lost {
            game.place = tournament.place();
            game.hold_clock(tx.now);
            tx.save_state(&game)?;
            tx.replace_posts(Topic::Game(game.id), &first_posts(tournament, origin.access))?;
        }
    }
    Ok(())
}

/// Has the games that are held up painted at once, and not after their growing pause.
pub(super) fn try_again(
    tx: &Change<'_>,
    tournament: &Tournament,
    origin: Origin,
) -> Result<(), StoreError> {
    let can_pass = |obstacle: Obstacle| obstacle < Obstacle::ChannelGone;
    let held_up = tournament.unfinished().filter(|it| it.obstacle.is_some_and(can_pass));
    for game in tx.readable(held_up.filter_map(|it| it.game).collect())? {
        refresh_access(tx, Topic::Game(game.id), origin)?;
        tx.paint_again(Topic::Game(game.id), game.revision, Some(tx.now.time))?;
    }
    Ok(())
}
