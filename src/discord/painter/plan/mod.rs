//! What has to be done so that chat agrees with what is stored. Pure: nothing is sent here.

#[cfg(test)]
mod tests;

use super::route::route;
use super::subject::{Subject, awaits_thread};
use crate::discord::board::{bye_ping, start_ping};
use crate::game::{Alert, Game, Player, Time};
use crate::morris::Color;
use crate::store::{Post, Posts, Role};
use crate::tournament::Tournament;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Step {
    /// On the message that holds the board's place. The board is then posted in the thread.
    OpenThread,
    /// A message that is missing gets its post.
    Add(Post),
    /// The message needs no more care.
    Forget(Role),
    /// Sends or edits it.
    Show(Role),
    /// Names the thread after the players as they are now known, and edits its line.
    RenameThread,
    /// One last edit.
    Close(Role),
    /// Sends it where that side wants to be notified. An edit would notify nobody.
    Ping(Role, Color),
    Delete(Role),
    /// It may or may not have been sent. Its nonce, sent again, tells which message to delete.
    Retract(Role),
}

/// In the order in which they matter. A step's outcome may call for others, so plan again after each.
pub(super) fn plan(subject: Subject<'_>, posts: &Posts, now: Time) -> Vec<Step> {
    match subject {
        Subject::Game { game, may_have_strays, .. } => {
            let has_line = posts.board().is_some_and(|board| board.message.is_some());
            let thread = (has_line && awaits_thread(game, posts)).then_some(Step::OpenThread);
            let care =
                posts.iter().filter_map(|it| care_for(it, game, posts, may_have_strays, now));
            thread.into_iter().chain(missing(game, posts).map(Step::Add)).chain(care).collect()
        }
        Subject::Tournament(tournament) => plan_tournament(tournament, posts),
        Subject::DailyPuzzle(..) => Vec::new(),
    }
}

fn plan_tournament(tournament: &Tournament, posts: &Posts) -> Vec<Step> {
    let Some(card) = posts.card() else { return Vec::new() };
    let beside_card = |role: Role| Step::Add(Post::unsent(role, card.channel, card.access));
    match card.role {
        // Nobody could join or follow without a card, so a deleted one comes back until the end.
        Role::Card(deleted) if card.was_deleted() && !tournament.is_over() => {
            match posts.get(Role::Card(deleted + 1)) {
                None => vec![beside_card(Role::Card(deleted + 1))],
                Some(_) => vec![Step::Forget(card.role)],
            }
        }
        _ if tournament.has_podium() && posts.get(Role::Announcement).is_none() => {
            vec![beside_card(Role::Announcement)]
        }
        _ => {
            let pings = wanted_pings(tournament);
            let missing = pings.iter().filter(|&&role| posts.get(role).is_none());
            let care = posts.iter().filter_map(|post| match post.role {
                // Remembered, as a knockout's round has no game under way between those of a tie.
                Role::ByePing(_) if !post.is_unsent() => None,
                role @ (Role::StartPing(..) | Role::ByePing(_)) => match pings.contains(&role) {
                    true => post.is_unsent().then_some(Step::Show(role)),
                    false => Some(Step::Forget(role)),
                },
                role => post.lags_behind(tournament.revision).then_some(Step::Show(role)),
            });
            missing.map(|&role| beside_card(role)).chain(care).collect()
        }
    }
}

fn wanted_pings(tournament: &Tournament) -> Vec<Role> {
    let parts = (0..u8::MAX).take_while(|&part| start_ping(tournament, part).is_some());
    let before_start =
        parts.filter_map(|part| Some(Role::StartPing(tournament.plan.starts_at?, part)));
    let bye =
        bye_ping(tournament).and(tournament.byes().next()).map(|bye| Role::ByePing(bye.round));
    before_start.chain(bye).collect()
}

/// The offer and the pings that have no post yet.
fn missing(game: &Game, posts: &Posts) -> impl Iterator<Item = Post> {
    let offer = game.offer.map(|offer| Role::Offer(offer.revision));
    let notice = game.notice.filter(|_| !game.is_move_withheld());
    let alerts = Color::BOTH.map(|side| {
        let alert = game.seats[side].alert.filter(|&alert| needs_alert(game, alert, side))?;
        Some(Role::Alert(alert, side))
    });
    let roles =
        [offer].into_iter().chain(alerts).chain([notice.map(|it| Role::Notice(it.revision))]);
    roles.flatten().filter(|&role| posts.get(role).is_none()).filter_map(|role| {
        let beside =
            if matches!(role, Role::Offer(_)) { posts.board() } else { ping_anchor(posts) }?;
        Some(Post::unsent(role, beside.channel, beside.access))
    })
}

fn care_for(
    post: &Post,
    game: &Game,
    posts: &Posts,
    may_have_strays: bool,
    now: Time,
) -> Option<Step> {
    let (role, lags) = (post.role, post.lags_behind(game.board_revision));
    let is_called_off = game.event.is_some() && game.line.is_empty() && !game.is_live();
    let has_former_player = Color::BOTH.iter().any(|&side| *game.player(side) == Player::Former);
    match role {
        // A round that is called off must not go on filling the channel.
        Role::Board if is_called_off && posts.is_unposted() && !may_have_strays => None,
        Role::Board if awaits_thread(game, posts) => {
            post.message.is_none().then_some(Step::Show(role))
        }
        Role::Copy(_) if post.fresh_token(now).is_none() => Some(Step::Forget(role)),
        Role::Board | Role::Copy(_) if lags && route(post, None, now).is_some() => {
            Some(Step::Show(role))
        }
        Role::Copy(_) | Role::PendingThread => game.outcome().map(|_| Step::Forget(role)),
        Role::Line if post.is_unsent() || lags && game.outcome().is_some() => {
            Some(if has_former_player { Step::RenameThread } else { Step::Show(role) })
        }
        Role::Offer(revision) if game.offer.is_some_and(|offer| offer.revision == revision) => {
            post.is_unsent().then_some(Step::Show(role))
        }
        Role::Offer(_) if post.is_unsent() => Some(Step::Forget(role)),
        Role::Offer(_) => Some(Step::Close(role)),
        Role::Notice(revision) if game.notice.is_some_and(|it| it.revision == revision) => {
            // A tournament brings a lost board back, and the ping has to link to that one.
            let is_board_lost = posts.has_lost_its_channel()
                || posts.board().is_some_and(|board| board.was_deleted() || board.is_unsent());
            let waits = game.event.is_some() && is_board_lost;
            (post.is_unsent() && !waits).then(|| Step::Ping(role, game.position().turn()))
        }
        Role::Alert(alert, side) if needs_alert(game, alert, side) => {
            // The ping links to the board, so it waits for one that is on its way.
            let is_board_due = game.is_live() && posts.board().is_some_and(Post::is_unsent);
            let waits = is_board_due || awaits_thread(game, posts);
            (post.is_unsent() && !waits).then_some(Step::Ping(role, side))
        }
        Role::NextBoard { .. } if post.is_unsent() => Some(Step::Retract(role)),
        Role::Notice(_) | Role::Alert(..) | Role::NextBoard { .. } | Role::Retired(_) => {
            Some(Step::Delete(role))
        }
        _ => None,
    }
}

/// Whoever has moved knows that the game has begun.
fn needs_alert(game: &Game, alert: Alert, side: Color) -> bool {
    let first_turn = u32::from(side != game.line.mover(0));
    alert == Alert::Ended || game.is_live() && game.version <= first_turn
}

/// The message beside which pings go. If the game's thread is gone, its line still tells the channel.
pub(super) fn ping_anchor(posts: &Posts) -> Option<&Post> {
    let mut anchors = [Role::Board, Role::Line].into_iter().filter_map(|role| posts.get(role));
    anchors.find(|post| !post.access.channel_gone).or(posts.board())
}

/// Where a game's thread takes no board, its line turns into one. `None` if there is no need.
pub(super) fn fall_back_on_line(game: &Game, posts: &Posts, will_retry: bool) -> Option<Posts> {
    let line = posts.get(Role::Line).filter(|line| line.message.is_some())?;
    // In a tournament nobody can be left to ask for the board, as a deadline is running.
    let has_lost_thread = game.event.is_some() && game.is_live() && posts.has_lost_its_channel();
    (has_lost_thread || posts.is_unposted() && !will_retry).then(|| {
        // Pings that went with the thread are sent again.
        let is_lost =
            |role: Role| has_lost_thread && matches!(role, Role::Notice(_) | Role::Alert(..));
        let kept = posts.iter().filter(|post| post.role != Role::Line && !is_lost(post.role));
        let (message, token) = (line.message, line.token.clone());
        let board = Post { message, token, ..Post::unsent(Role::Board, line.channel, line.access) };
        kept.cloned().chain([board]).collect()
    })
}
