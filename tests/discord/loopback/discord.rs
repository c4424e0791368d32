//! The loopback Discord as a test holds it: setting the scene, upsetting it, waiting, and the verdict.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::routing::get;
use axum::serve::ListenerExt;
use serde_json::Value;
use tokio::net::TcpListener;
use tokio::runtime::{Builder, Runtime};

use super::bot::Bot;
use super::errors::{ApiError, Fault};
use super::gateway::{self, Counts, Outage};
use super::message::Message;
use super::person::{Person, Profile};
use super::place::{Channel, Kind, Server};
use super::rest::{self, Request};
use super::world::{Alteration, BOT, Settings, Shared};

pub(crate) struct Discord {
    pub(super) shared: Arc<Shared>,
    pub(super) runtime: Runtime,
    /// Where people are unless a test moves them.
    pub(crate) general: Channel,
}

/// Setting the scene.
impl Discord {
    pub(crate) fn new() -> Self {
        Self::with(Settings::default())
    }

    pub(crate) fn with(settings: Settings) -> Self {
        let runtime = Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let listener = runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
        let shared = Arc::new(Shared::default());
        let general = shared.change(|world| {
            world.settings = settings;
            world.address = listener.local_addr().unwrap().to_string();
            world.people.insert(BOT, Profile { bot: true, ..Profile::named("Morris") });
            world.add_server(Server::ORDINARY)
        });
        let routes = Router::new()
            .route("/socket", get(gateway::connect))
            .route("/resume", get(gateway::connect_to_resume))
            .fallback(rest::handle)
            .layer(DefaultBodyLimit::disable())
            .with_state(Arc::clone(&shared));
        let listener = listener.tap_io(|socket| _ = socket.set_nodelay(true));
        runtime.spawn(async { axum::serve(listener, routes).await });
        Self { shared, runtime, general }
    }

    /// The bot, not yet started, in an empty folder of its own.
    pub(crate) fn bot(&self) -> Bot {
        Bot::new(Arc::clone(&self.shared))
    }

    /// The bot's own user, to name in an option.
    pub(crate) fn bot_user(&self) -> Person {
        Person { shared: Arc::clone(&self.shared), id: BOT, channel: self.general }
    }

    pub(crate) fn person(&self, name: &str) -> Person {
        self.join(Profile::named(name))
    }

    pub(crate) fn people<const N: usize>(&self, names: [&str; N]) -> [Person; N] {
        names.map(|name| self.person(name))
    }

    pub(crate) fn join(&self, profile: Profile) -> Person {
        self.join_as(self.shared.change(|world| world.next_id()), profile)
    }

    /// Someone whom a stored database knows already.
    pub(crate) fn join_as(&self, id: u64, profile: Profile) -> Person {
        self.shared.change(|world| {
            world.people.insert(id, profile);
            Person { shared: Arc::clone(&self.shared), id, channel: self.general }
        })
    }

    /// Another channel beside `general`.
    pub(crate) fn channel(&self) -> Channel {
        self.shared.change(|world| world.add_place(Kind::Text(world.servers[0])))
    }

    /// A channel of another server, which is on the next shard.
    pub(crate) fn server(&self) -> Channel {
        self.shared.change(|world| world.add_server(Server::ORDINARY))
    }

    /// A channel that the app reaches only through people who installed it.
    pub(crate) fn server_without_bot(&self) -> Channel {
        self.shared.change(|world| world.add_server(Server { has_bot: false, ..Server::ORDINARY }))
    }

    /// A channel of a server that installed the commands alone. Only a refusal can tell the bot so.
    pub(crate) fn server_with_commands_only(&self) -> Channel {
        self.forgive(ApiError::MissingAccess);
        self.shared
            .change(|world| world.add_server(Server { commands_only: true, ..Server::ORDINARY }))
    }

    /// A channel of a Community server, which has chosen this locale.
    pub(crate) fn community(&self, locale: &'static str) -> Channel {
        self.shared.change(|world| {
            world.add_server(Server { community: Some(locale), ..Server::ORDINARY })
        })
    }

    /// A DM between people, which the app reaches only through those who installed it.
    pub(crate) fn dm_between_people(&self) -> Channel {
        self.shared.change(|world| world.add_place(Kind::Friends))
    }

    pub(crate) fn thread(&self, parent: Channel) -> Channel {
        self.shared.change(|world| world.add_thread(parent, false)).unwrap()
    }

    pub(crate) fn private_thread(&self, parent: Channel) -> Channel {
        self.shared.change(|world| world.add_thread(parent, true)).unwrap()
    }
}

/// Making trouble.
impl Discord {
    /// Plants a fault for the next request whose route starts like `PATCH /channels`.
    pub(crate) fn fault(&self, route: &str, fault: Fault) {
        self.shared.change(|world| world.faults.push((route.to_owned(), fault)));
    }

    /// Lets one request go on that `Fault::Held` has stopped.
    pub(crate) fn release(&self) {
        self.shared.released.notify_one();
    }

    /// Takes back the faults that no request has met.
    pub(crate) fn cancel_faults(&self) {
        self.shared.change(|world| world.faults.clear());
    }

    /// Drops the violations so far that have these words.
    pub(crate) fn excuse(&self, words: &str) {
        self.shared.change(|world| world.violations.retain(|violation| !violation.contains(words)));
    }

    /// A kill can leave an answer "thinking" for good.
    pub(crate) fn excuse_thinking(&self) {
        self.shared.change(|world| world.messages.values_mut().for_each(|it| it.loading = false));
    }

    /// The test provokes this error, so meeting it is no violation.
    pub(crate) fn forgive(&self, error: ApiError) {
        self.shared.change(|world| world.forgiven.push(error));
    }

    /// Every interaction so far is more than 15 minutes old.
    pub(crate) fn expire_tokens(&self) {
        self.settle();
        self.forgive(ApiError::TokenExpired);
        self.shared.change(|world| {
            world.interactions.values_mut().for_each(|record| record.expired = true)
        });
    }

    pub(crate) fn delete_message(&self, message: &Message) {
        self.forgive(ApiError::UnknownMessage);
        self.shared.change(|world| world.delete(message.id)).unwrap();
    }

    pub(crate) fn delete_channel(&self, channel: Channel) {
        self.forgive(ApiError::UnknownChannel);
        self.shared.change(|world| world.place_mut(channel).deleted = true);
    }

    pub(crate) fn archive(&self, thread: Channel) {
        self.forgive(ApiError::ThreadArchived);
        self.shared.change(|world| world.place_mut(thread).archived = true);
    }

    /// Takes permissions from the bot. Interactions tell it so, hence running into the lack is not forgiven.
    pub(crate) fn deny(&self, channel: Channel, permissions: u64) {
        self.shared.change(|world| world.place_mut(channel).permissions &= !permissions);
    }

    /// Every upload in this channel's server fails. Only a refusal can tell the bot so.
    pub(crate) fn limit_uploads(&self, channel: Channel) {
        self.forgive(ApiError::UploadsLimited);
        self.shared.change(|world| {
            let server = world.places[&channel].server().expect("the channel is in a server");
            world.uploads_limited.push(server);
        });
    }

    /// Changes the JSON of every later event of this name, in place of any earlier change.
    pub(crate) fn alter(&self, event: &'static str, alteration: Alteration) {
        self.shared.change(|world| world.alterations.insert(event, alteration));
    }

    /// Changes the registered commands, as the portal or another version of the bot would.
    pub(crate) fn change_commands(&self, change: impl FnOnce(&mut Vec<Value>)) {
        self.shared.change(|world| change(&mut world.commands));
    }

    /// Offers every command to everyone, everywhere, as a server's overrides or an outdated client can.
    pub(crate) fn lift_command_limits(&self) {
        self.shared.change(|world| {
            for command in &mut world.commands {
                command["default_member_permissions"] = Value::Null;
                command["contexts"] = Value::Null;
            }
        });
    }

    /// Has every request fail with a 503, or work again. The gateway is not affected.
    pub(crate) fn set_down(&self, is_down: bool) {
        self.shared.change(|world| world.is_down = is_down);
    }

    /// Names a gateway on another port of loopback.
    pub(crate) fn move_gateway(&self, scheme: &str, port: u16) {
        let url = format!("{scheme}://127.0.0.1:{port}/");
        self.shared.change(|world| world.other_gateway = Some(url));
    }

    pub(crate) fn mute_gateway(&self) {
        self.shared.change(|world| world.gateway.is_mute = true);
    }

    pub(crate) fn renew_session_starts(&self) {
        self.shared.change(|world| world.settings.starts_remaining = 1000);
    }

    pub(crate) fn allow(&self, channel: Channel, permissions: u64) {
        self.shared.change(|world| world.place_mut(channel).permissions |= permissions);
    }

    /// Puts a message back as it was, as an edit does that lands long after it was sent.
    pub(crate) fn revert(&self, message: &Message) {
        self.shared.change(|world| world.messages.insert(message.id, message.clone()));
    }

    pub(crate) fn interrupt(&self, outage: Outage) {
        self.shared.change(|world| world.gateway.interrupt(outage));
    }
}

/// Looking and waiting.
impl Discord {
    /// The message as it is now.
    pub(crate) fn latest(&self, message: &Message) -> Message {
        self.shared.read().messages[&message.id].clone()
    }

    /// The message, once it passes `test`.
    #[track_caller]
    pub(crate) fn until(&self, message: &Message, test: impl Fn(&Message) -> bool) -> Message {
        self.shared.wait(&format!("a change to {message:?}"), |world| {
            Some(&world.messages[&message.id]).filter(|message| test(message)).cloned()
        })
    }

    /// The channel's newest message that passes `test`, once there is one.
    #[track_caller]
    pub(crate) fn find(&self, channel: Channel, test: impl Fn(&Message) -> bool) -> Message {
        self.shared.wait("a message", |world| {
            world.messages_in(channel).rfind(|message| test(message)).cloned()
        })
    }

    /// The channel's messages, private ones too, oldest first.
    pub(crate) fn messages(&self, channel: Channel) -> Vec<Message> {
        self.shared.read().messages_in(channel).cloned().collect()
    }

    /// What `read` makes of the messages in every channel, oldest first.
    pub(crate) fn gather<T>(&self, read: impl FnMut(&Message) -> Option<T>) -> Vec<T> {
        let world = self.shared.read();
        world.messages.values().filter(|message| !message.deleted).filter_map(read).collect()
    }

    pub(crate) fn message(&self, id: u64) -> Message {
        self.shared.read().messages[&id].clone()
    }

    pub(crate) fn commands(&self) -> Vec<Value> {
        self.shared.read().commands.clone()
    }

    pub(crate) fn gateway(&self) -> Counts {
        self.shared.read().gateway.counts
    }

    /// The requests so far whose route starts like this.
    pub(crate) fn requests(&self, route: &str) -> Vec<Request> {
        self.shared
            .read()
            .requests
            .iter()
            .filter(|request| request.route.starts_with(route))
            .cloned()
            .collect()
    }

    #[track_caller]
    pub(crate) fn until_requests(&self, route: &str, count: usize) {
        self.shared.wait(&format!("{count} times {route}"), |world| {
            (world.requests.iter().filter(|request| request.route.starts_with(route)).count()
                >= count)
                .then_some(())
        });
    }

    /// Waits for something outside Discord, such as a page of the monitor.
    #[track_caller]
    pub(crate) fn until_true(&self, what: &str, test: impl Fn() -> bool) {
        let start = std::time::Instant::now();
        while !test() {
            assert!(start.elapsed() < super::world::PATIENCE, "waited in vain for {what}");
            std::thread::sleep(Duration::from_millis(10));
        }
    }

    #[track_caller]
    pub(crate) fn until_online(&self) {
        self.shared.wait("every shard to connect", |world| world.is_online().then_some(()));
    }

    /// Waits for the bot to ask, once more, whether Discord answers.
    #[track_caller]
    pub(crate) fn until_probed(&self) {
        let before = self.shared.read().probes;
        self.shared.wait("a probe", |world| (world.probes > before).then_some(()));
    }

    pub(crate) fn silence_gateway(&self, is_silent: bool) {
        self.shared.change(|world| world.gateway.is_silent = is_silent);
    }

    #[track_caller]
    pub(crate) fn until_heartbeat(&self) {
        let before = self.gateway().heartbeats;
        self.shared
            .wait("a heartbeat", |world| (world.gateway.counts.heartbeats > before).then_some(()));
    }

    /// Waits until every interaction has its answer and no request is under way.
    #[track_caller]
    pub(crate) fn settle(&self) {
        self.shared.settle();
    }

    /// Waits until the sweeps have nothing left to do: no timer is due, and no painting is planned.
    #[track_caller]
    pub(crate) fn until_swept(&self, bot: &Bot) {
        let sql =
            "SELECT count(*) FROM games, host WHERE paint_at IS NOT NULL OR wake_at <= uptime";
        self.until_true("the sweeps to finish", || bot.number(sql) == 0);
        self.settle();
    }

    /// Skips `span` of a live game's time, and fails if the bot sends anything because of it.
    #[track_caller]
    pub(crate) fn assert_quiet_across(&self, bot: &Bot, span: Duration) {
        let uptime = || bot.number("SELECT uptime FROM host");
        // Time skipped before the bot knows that it is online would count as an outage.
        let start = uptime();
        self.until_true("the timers to run", || uptime() > start);
        self.until_swept(bot);
        let (before, end) = (self.requests("").len(), uptime() + span.as_millis() as i64);
        bot.skip(span);
        self.until_true("the skipped time to be stored", || uptime() >= end);
        self.until_swept(bot);
        let sent = &self.requests("")[before..];
        assert!(sent.is_empty(), "the bot sent {sent:?}");
    }

    /// Hands over the violations so far, which then no longer fail the test.
    pub(super) fn take_violations(&self) -> Vec<String> {
        self.settle();
        self.shared.change(|world| {
            let mut found = std::mem::take(&mut world.violations);
            for record in world.interactions.values_mut().filter(|record| !record.excused) {
                if record.answer.is_none() {
                    found.push(format!("no answer in time to {}", record.summary));
                    record.excused = true;
                } else if record
                    .sent
                    .iter()
                    .map(|id| &world.messages[id])
                    .any(|sent| sent.loading && !sent.deleted)
                {
                    found.push(format!("still thinking about {}", record.summary));
                    record.excused = true;
                }
            }
            found
        })
    }
}

impl Drop for Discord {
    fn drop(&mut self) {
        let failed = std::thread::panicking();
        let violations =
            if failed { self.shared.read().violations.clone() } else { self.take_violations() };
        if !failed && violations.is_empty() {
            return super::snapshot::compare_noted();
        }
        let world = self.shared.read();
        for request in &world.requests {
            eprintln!("request: {} -> {:?}", request.route, request.status);
        }
        world.messages.values().for_each(|message| eprintln!("message: {message:?}"));
        violations.iter().for_each(|violation| eprintln!("violation: {violation}"));
        assert!(failed, "Discord would not have put up with this: {violations:#?}");
    }
}
