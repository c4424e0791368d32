//! Carries out the plan for a game or a tournament, and notes in its posts what arrived.

use std::time::Duration;

use super::deliver::{Courier, Delivery};
use super::plan::{Step, ping_anchor, plan};
use super::subject::Subject;
use crate::discord::app::App;
use crate::discord::board::caption;
use crate::discord::rest::RestError;
use crate::game::{Alert, ChannelId, Game, Time};
use crate::i18n::Language;
use crate::morris::Color;
use crate::service::now;
use crate::store::{Access, Post, PostState, Posts, Reminders, Role};

/// For a tournament's thread. Discord opens about 50 in five minutes, and later games go without.
const LONGEST_WAIT: Duration = Duration::from_secs(5);

pub(super) struct Executor<'a> {
    pub(super) app: &'a App,
    pub(super) subject: Subject<'a>,
    pub(super) posts: &'a mut Posts,
}

impl Executor<'_> {
    /// Tries each step once, and returns when to come back for those that failed.
    pub(super) async fn run(&mut self) -> Option<Time> {
        let (mut tried, mut retry_at) = (Vec::<Step>::new(), None);
        while let Some(step) = self.plan().into_iter().find(|step| !tried.contains(step)) {
            if step == Step::OpenThread {
                // From here on the board is another message.
                tried.retain(|earlier| *earlier != Step::Show(Role::Board));
            }
            retry_at = self.take(step.clone()).await.into_iter().chain(retry_at).min();
            tried.push(step);
        }
        retry_at
    }

    /// Closes the routes that the server as a whole is known to lack, and plans with the rest.
    pub(super) fn plan(&mut self) -> Vec<Step> {
        let is_affected = |post: &&mut Post| post.role == Role::Board || post.message.is_none();
        for post in self.posts.iter_mut().filter(is_affected) {
            post.access = self.app.servers.narrow(self.subject.guild(), post.access);
        }
        plan(self.subject, self.posts, now())
    }

    /// Returns when to try again, if the step failed for a passing reason.
    pub(super) async fn take(&mut self, step: Step) -> Option<Time> {
        let (role, is_last) = match step {
            Step::OpenThread => return self.open_thread(self.subject.game()?).await,
            Step::Add(post) => {
                self.posts.keep(post);
                return None;
            }
            Step::Forget(role) => {
                self.posts.forget(role);
                return None;
            }
            Step::RenameThread => (Role::Line, false),
            Step::Show(role) | Step::Ping(role, _) => (role, false),
            Step::Close(role) | Step::Delete(role) | Step::Retract(role) => (role, true),
        };
        let mut post = self.posts.get(role)?.clone();
        let delivery = self.send(&step, &mut post).await;
        let retry_at = delivery.retry_at(&mut post);
        match delivery {
            _ if is_last && retry_at.is_none() => self.posts.forget(role),
            Delivery::Done => self.posts.keep(post.showing(self.subject.revision())),
            _ => self.posts.keep(post),
        }
        retry_at
    }

    fn courier(&self) -> Courier<'_> {
        Courier { app: self.app, subject: self.subject, board: self.posts.board() }
    }

    async fn show(&self, post: &mut Post) -> Delivery {
        match self.subject.view(post, self.posts, &self.app.service.policy) {
            Some(content) => self.courier().deliver(post, &content).await,
            None => Delivery::NoRoute,
        }
    }

    async fn send(&self, step: &Step, post: &mut Post) -> Delivery {
        match (step, self.subject.game()) {
            (Step::RenameThread, Some(game)) => match self.rename_thread(game, post).await {
                later @ (Delivery::Limited(_) | Delivery::Failed) => later,
                _ => self.show(post).await,
            },
            // Nobody may forfeit who was not called, so this one is kept until it finds a way.
            (&Step::Ping(Role::Alert(Alert::Begun, _), side), Some(game))
                if game.event.is_some() =>
            {
                self.ping(game, post, side).await
            }
            // A ping that finds no way is dropped, since a late one is only noise.
            (&Step::Ping(_, side), Some(game)) => match self.ping(game, post, side).await {
                Delivery::NoRoute => Delivery::Done,
                delivery => delivery,
            },
            (Step::Retract(_), _) => match self.show(post).await {
                Delivery::Done => self.courier().delete(post).await.unwrap_or(Delivery::NoRoute),
                delivery => delivery,
            },
            (Step::Delete(role), _) => match self.courier().delete(post).await {
                // A board that Discord will not delete at least loses its keys.
                Err(_) if matches!(role, Role::Retired(_) | Role::NextBoard { .. }) => {
                    self.show(post).await
                }
                delivery => delivery.unwrap_or(Delivery::NoRoute),
            },
            _ => self.show(post).await,
        }
    }

    async fn ping(&self, game: &Game, post: &mut Post, side: Color) -> Delivery {
        let (Some(user), Some(anchor)) = (game.player(side).user(), ping_anchor(self.posts)) else {
            return Delivery::NoRoute;
        };
        let is_alert = matches!(post.role, Role::Alert(..));
        (post.channel, post.access) = match self.app.service.posts().reminders(game, user).await {
            // An alert is worth one of the few follow-ups that a token has; a reminder is not.
            Ok(Reminders::Channel) if anchor.access.send || is_alert => {
                (anchor.channel, anchor.access)
            }
            Ok(Reminders::Dm) => match self.app.rest.open_dm(user).await {
                Ok(channel) => (channel, Access::HOPED_FOR),
                Err(error) => return self.courier().given_up_or_later(&error).await,
            },
            Ok(_) => return Delivery::NoRoute,
            Err(_) => return Delivery::Failed,
        };
        let delivery = self.show(post).await;
        if post.role == Role::Alert(Alert::Ended, side) {
            // This row stays with the game, so it must not keep the id of someone's DM.
            let blank = Post::unsent(post.role, anchor.channel, Access::default());
            *post = Post { failures: post.failures, ..blank };
        }
        delivery
    }

    /// Only a tournament's game waits for its turn. Any other failure leaves the game in its channel,
    /// as the players are waiting.
    async fn open_thread(&mut self, game: &Game) -> Option<Time> {
        let line = self.posts.board()?.clone();
        let outdated = Post { state: PostState::Unsent, failures: 0, ..line.clone() };
        let (name, patience) = (thread_name(game), self.courier().patience());
        // A quick game's thread should leave the channel list soon after its end.
        let minutes = if game.terms.is_quick() { 60 } else { 7 * 24 * 60 };
        let opening =
            self.app.rest.open_thread(line.channel, line.message?, &name, minutes, patience);
        match if line.access.open_thread { Some(opening.await) } else { None } {
            Some(Ok(thread)) => {
                let access = Access { send: true, open_thread: false, ..line.access };
                // A round's lines do without the link, which would cost an edit each.
                let line = if game.event.is_some() { line } else { outdated };
                self.posts.keep(Post { role: Role::Line, ..line });
                // A mention is also what puts the thread in a player's sidebar.
                let pings = Color::BOTH.map(|side| Role::Alert(Alert::Begun, side));
                for role in [Role::Board].into_iter().chain(pings) {
                    self.posts.keep(Post::unsent(role, thread, access));
                }
            }
            Some(Err(RestError::Limited(wait))) if game.event.is_some() && wait <= LONGEST_WAIT => {
                return Some(now() + wait);
            }
            Some(Err(error)) => {
                tracing::warn!(game = %game.id, %error, "no thread was opened");
                self.app.servers.learn(game.place.guild, &error).await;
                self.posts.keep(outdated);
            }
            None => self.posts.keep(outdated),
        }
        // Stored before any board gets its keys, or a restart could leave two.
        self.posts.forget(Role::PendingThread);
        self.app.service.posts().record_ahead(game, self.posts).await;
        None
    }

    async fn rename_thread(&self, game: &Game, line: &Post) -> Delivery {
        let Some(thread) = line.message.filter(|_| line.access.see) else {
            return Delivery::NoRoute;
        };
        match self.app.rest.rename_thread(ChannelId(thread.0), &thread_name(game)).await {
            Ok(()) => Delivery::Done,
            Err(error) => self.courier().given_up_or_later(&error).await,
        }
    }
}

fn thread_name(game: &Game) -> String {
    caption(game, Language::for_locale(&game.locale))
}
