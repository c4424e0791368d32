//! A tournament does not give up on its messages, as nobody may lose a point for lack of one.

use std::time::Duration;

use crate::game::{Game, Time};
use crate::store::{Access, Post, Posts, Role};
use crate::tournament::{Obstacle, Tournament};

const FIRST_PAUSE: Duration = Duration::from_secs(3);
/// Each refusal counts towards Discord's ban, so the pause doubles up to about six minutes.
const MOST_DOUBLINGS: u32 = 7;
/// About a day of trying, for the last messages of a tournament that is over.
const MOST_ATTEMPTS_AFTER_END: u32 = 230;

/// What is left to do for a game whose painting has found no way on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Repair {
    pub(super) retry_at: Option<Time>,
    pub(super) obstacle: Option<Obstacle>,
}

fn pause(attempts: u32) -> Duration {
    FIRST_PAUSE * (1 << attempts.min(MOST_DOUBLINGS))
}

/// Only a new attempt tells whether a permission is back.
fn reopen(posts: &mut Posts) {
    for post in posts.iter_mut().filter(|it| !it.access.channel_gone && !it.access.send) {
        post.access = Access { see: true, send: true, attach: true, ..post.access };
    }
}

pub(super) fn repair_game(game: &Game, posts: &mut Posts, now: Time) -> Repair {
    let Some(board) = posts.board().filter(|_| game.event.is_some() && game.is_live()).cloned()
    else {
        return Repair::default();
    };
    let has_lost_channel = posts.has_lost_its_channel();
    if has_lost_channel && board.channel == game.place.channel {
        return Repair { retry_at: None, obstacle: Some(Obstacle::ChannelGone) };
    } else if has_lost_channel || board.was_deleted() {
        let channel = if has_lost_channel { game.place.channel } else { board.channel };
        let access = Access { channel_gone: false, ..board.access };
        posts.retain(|post| !has_lost_channel || post.channel != board.channel);
        let reposts = board.reposts + 1;
        posts.keep(Post { reposts, ..Post::unsent(Role::Board, channel, access) });
        // The pause grows, in case another bot deletes every board.
        return Repair { retry_at: Some(now + pause(board.reposts) / 10), obstacle: None };
    }
    let stuck = if posts.is_unposted() { Some(board) } else { posts.unsent_call().cloned() };
    let Some(stuck) = stuck else { return Repair::default() };
    let obstacle = if stuck.access.send { Obstacle::Refused } else { Obstacle::NoAccess };
    let retry_at = now + pause(stuck.failures);
    posts.keep(Post { failures: stuck.failures + 1, ..stuck });
    reopen(posts);
    Repair { retry_at: Some(retry_at), obstacle: Some(obstacle) }
}

/// When to try again for a card or a podium that found no way. A late ping would only be noise.
pub(super) fn repair_tournament(
    tournament: &Tournament,
    posts: &mut Posts,
    now: Time,
) -> Option<Time> {
    let is_stuck = |post: &&mut Post| {
        matches!(post.role, Role::Card(_) | Role::Announcement)
            && post.lags_behind(tournament.revision)
            && !(post.access.channel_gone || post.was_deleted())
            && (!tournament.is_over() || post.failures < MOST_ATTEMPTS_AFTER_END)
    };
    let count_failure = |post: &mut Post| {
        post.failures += 1;
        now + pause(post.failures - 1)
    };
    let retry_at = posts.iter_mut().filter(is_stuck).map(count_failure).min()?;
    reopen(posts);
    Some(retry_at)
}
