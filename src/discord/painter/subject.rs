//! What messages are about, and what each of them shows.

use crate::discord::board::{
    Look, board, bye_ping, card, link, moved, news, offer_closed, one_line, open_offer, podium,
    reminder, reminder_with_board, start_ping, with_link,
};
use crate::discord::content::Content;
use crate::game::{ChannelId, Game, GuildId, NoticeKind};
use crate::i18n::Language;
use crate::morris::Draft;
use crate::service::{Policy, now};
use crate::store::{Layout, Post, Posts, Role};
use crate::tournament::Tournament;

#[derive(Clone, Copy)]
pub(crate) enum Subject<'a> {
    Game {
        game: &'a Game,
        layout: Layout,
        /// A crash or a failure may have left a board in chat that the bot knows nothing of.
        may_have_strays: bool,
    },
    Tournament(&'a Tournament),
    /// The day is counted from 1970.
    DailyPuzzle(GuildId, u32),
}

impl<'a> Subject<'a> {
    pub(super) fn game(self) -> Option<&'a Game> {
        if let Self::Game { game, .. } = self { Some(game) } else { None }
    }

    pub(super) fn is_of_tournament(self) -> bool {
        matches!(self, Self::Tournament(_)) || self.game().is_some_and(|game| game.event.is_some())
    }

    pub(super) fn guild(self) -> Option<GuildId> {
        match self {
            Self::Game { game, .. } => game.place.guild,
            Self::Tournament(tournament) => Some(tournament.guild),
            Self::DailyPuzzle(guild, _) => Some(guild),
        }
    }

    pub(super) fn revision(self) -> u32 {
        match self {
            Self::Game { game, .. } => game.revision,
            Self::Tournament(tournament) => tournament.revision,
            Self::DailyPuzzle(_, day) => day,
        }
    }

    /// `None` if the message has nothing to show any more.
    pub(super) fn view(self, post: &Post, posts: &Posts, policy: &Policy) -> Option<Content> {
        match (self, post.role) {
            (Self::Game { game, layout, .. }, _) => game_view(game, layout, post, posts, policy),
            (Self::Tournament(it), Role::Card(_)) => Some(card(it, policy.round_break)),
            (Self::Tournament(it), Role::StartPing(_, part)) => start_ping(it, part),
            (Self::Tournament(it), Role::ByePing(_)) => bye_ping(it),
            (Self::Tournament(it), _) => Some(podium(it, Language::for_locale(&it.locale))),
            (Self::DailyPuzzle(..), _) => None,
        }
    }
}

fn game_view(
    game: &Game,
    layout: Layout,
    post: &Post,
    posts: &Posts,
    policy: &Policy,
) -> Option<Content> {
    let language = Language::for_locale(post.locale.as_ref().unwrap_or(&game.locale));
    let link = board_link(game, posts);
    let look = Look { language, draft: Draft::Blank, layout, now: now(), pings_mover: false };
    Some(match post.role {
        Role::Line => line(game, posts),
        Role::Board if awaits_thread(game, posts) => line(game, posts),
        Role::Board | Role::Copy(_) => board(game, look),
        Role::Offer(revision) => match game.offer.filter(|offer| offer.revision == revision) {
            Some(offer) => open_offer(game, language, offer),
            None => offer_closed(game, language),
        },
        Role::Notice(_) => {
            let mut homes = posts.iter().filter(|it| matches!(it.role, Role::Board | Role::Line));
            let is_dm = homes.all(|it| it.channel != post.channel);
            // A board with a clock tells the deadline itself.
            let shows_clock = is_dm && game.terms.clock.is_some();
            let kind = if shows_clock { NoticeKind::Reminder } else { game.notice?.kind };
            let reminder =
                with_link(reminder(game, kind, &policy.timers, language), link, language);
            if is_dm { reminder_with_board(reminder, game, look) } else { reminder }
        }
        Role::Alert(alert, side) => with_link(news(game, alert, side, language), link, language),
        Role::NextBoard { .. } | Role::Retired(_) => moved(game, language, link),
        _ => return None,
    })
}

pub(super) fn board_link(game: &Game, posts: &Posts) -> Option<String> {
    link(game, posts.board()?)
}

/// A game with a thread begins as one line in its channel, on which the thread is then opened.
pub(super) fn awaits_thread(game: &Game, posts: &Posts) -> bool {
    game.is_live() && posts.get(Role::PendingThread).is_some()
}

/// Where the live board belongs: where it is, for as long as that channel or thread exists.
pub(super) fn home(game: &Game, posts: &Posts) -> ChannelId {
    let board = posts.board().filter(|board| !board.access.channel_gone);
    board.map_or(game.place.channel, |board| board.channel)
}

pub(super) fn line(game: &Game, posts: &Posts) -> Content {
    // A thread has the id of the message that it was opened on.
    let thread = posts.get(Role::Line).and_then(|line| line.message).map(|id| ChannelId(id.0));
    let thread = thread.filter(|&thread| thread == home(game, posts));
    one_line(game, Language::for_locale(&game.locale), thread)
}
