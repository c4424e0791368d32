//! One interaction in our own terms: who asks, from where, and how to answer them.

use std::sync::Arc;

use serenity::all::{
    ActionRowComponent, ButtonKind, ChannelType, Interaction, Message, MessageFlags, Permissions,
    User,
};

use super::halt::{Halt, Handled};
use super::keys::GameName;
use super::permissions::{FOR_THREADS, access, has_bot, is_public_thread, lacking, may_use_apps};
use super::responder::Responder;
use crate::discord::app::App;
use crate::discord::board::{Key, KeyButton};
use crate::discord::content::Content;
use crate::discord::rest::Membership;
use crate::game::{
    Action, Actor, ChannelId, Game, GameId, GuildId, InteractionId, MessageId, Moment, Person,
    Place, Refusal, UserId, Viewpoint,
};
use crate::i18n::{Language, say};
use crate::morris::Draft;
use crate::service::{Caller, Service};
use crate::store::{Access, Layout, Preferences};

pub(crate) struct Call {
    pub(crate) app: Arc<App>,
    pub(crate) id: InteractionId,
    pub(crate) person: Person,
    pub(crate) viewpoint: Viewpoint,
    pub(crate) is_in_private_thread: bool,
    pub(crate) access: Access,
    /// The names of the permissions without which this channel gets no threads.
    pub(crate) lacks_for_threads: Vec<&'static str>,
    pub(crate) authority: Authority,
    /// False where only a person's own installation brings the app along.
    pub(crate) has_bot: bool,
    /// Discord shows every new message to this person alone, whatever we ask for.
    pub(crate) is_forced_private: bool,
    /// The person's own, for private messages.
    pub(crate) language: Language,
    pub(crate) locale: String,
    guild_locale: Option<String>,
    pub(crate) pressed: Option<Pressed>,
    pub(crate) received_at: Moment,
    pub(crate) responder: Responder,
}

/// What a person's permissions let them decide in the server that they are calling from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Authority {
    Member,
    /// Manage Events.
    Organiser,
    /// Manage Server.
    Admin,
}

impl From<Permissions> for Authority {
    fn from(granted: Permissions) -> Self {
        match granted {
            _ if granted.manage_guild() || granted.administrator() => Self::Admin,
            _ if granted.manage_events() => Self::Organiser,
            _ => Self::Member,
        }
    }
}

/// The message whose button was pressed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pressed {
    pub(crate) message: MessageId,
    pub(crate) is_private: bool,

    /// The version that its keypad belongs to, if it has one.
    pub(crate) version: Option<u32>,
}

impl From<&Message> for Pressed {
    fn from(message: &Message) -> Self {
        let is_private = message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
        Self { message: MessageId(message.id.get()), is_private, version: keypad_version(message) }
    }
}

fn keypad_version(message: &Message) -> Option<u32> {
    message.components.iter().flat_map(|row| &row.components).find_map(|component| {
        let ActionRowComponent::Button(button) = component else { return None };
        let ButtonKind::NonLink { custom_id, .. } = &button.data else { return None };
        let KeyButton::Key { turn, key } = custom_id.parse().ok()?;
        matches!(key, Key::Tap(_)).then_some(turn.version)
    })
}

pub(crate) fn person(user: &User, nick: Option<&str>) -> Person {
    let name = nick.unwrap_or(user.display_name()).to_owned();
    Person { id: UserId(user.id.get()), name, username: user.name.clone() }
}

/// serenity has a struct per kind of interaction, with the same fields and no common trait.
macro_rules! call_from {
    ($app:expr, $it:expr, $pressed:expr, $has_bot:expr) => {{
        let (it, pressed): (_, Option<Pressed>) = ($it, $pressed);
        let (id, language) = (InteractionId(it.id.get()), Language::for_locale(&it.locale));
        let person = person(&it.user, it.member.as_ref().and_then(|member| member.nick.as_deref()));
        let guild = it.guild_id.map(|guild| GuildId(guild.get()));
        let place = Place { guild, channel: ChannelId(it.channel_id.get()) };
        let kind = it.channel.as_ref().map(|channel| channel.kind);
        let parent = it.channel.as_ref().and_then(|channel| channel.parent_id);
        let parent =
            parent.filter(|_| is_public_thread(kind)).map(|parent| ChannelId(parent.get()));
        let access = $app.servers.narrow(guild, access(place, kind, it.app_permissions, $has_bot));
        $app.servers.recheck_absence(guild);
        let viewpoint = Viewpoint { user: person.id, place, parent };
        let granted = it.member.as_ref().and_then(|member| member.permissions);
        let (app, is_press) = (Arc::clone(&$app), pressed.is_some());
        let responder =
            Responder::new(app, id, &it.token, language, is_press, viewpoint, access.attach);
        Call {
            responder,
            received_at: $app.service.uptime.moment(),
            app: $app,
            id,
            viewpoint,
            person,
            is_in_private_thread: kind == Some(ChannelType::PrivateThread),
            access,
            lacks_for_threads: lacking(it.app_permissions, &FOR_THREADS),
            has_bot: $has_bot,
            authority: granted.unwrap_or_default().into(),
            is_forced_private: !$has_bot && !may_use_apps(kind, granted),
            language,
            locale: it.locale.clone(),
            guild_locale: it.guild_locale.clone(),
            pressed,
        }
    }};
}

impl Call {
    pub(crate) fn new(app: Arc<App>, interaction: &Interaction) -> Option<Self> {
        Some(match interaction {
            Interaction::Command(it) | Interaction::Autocomplete(it) => {
                call_from!(app, it, None, has_bot(&it.authorizing_integration_owners.0, it.context))
            }
            Interaction::Component(it) => {
                let has_bot = has_bot(&it.authorizing_integration_owners.0, it.context);
                call_from!(app, it, Some(Pressed::from(&*it.message)), has_bot)
            }
            Interaction::Modal(it) => call_from!(app, it, None, false),
            _ => return None,
        })
    }

    pub(crate) fn user(&self) -> UserId {
        self.person.id
    }

    pub(crate) fn is_press_in_private(&self) -> bool {
        self.pressed.is_some_and(|pressed| pressed.is_private)
    }

    pub(crate) fn is_alone_with_bot(&self) -> bool {
        self.viewpoint.place.guild.is_none() && self.access.see
    }

    pub(crate) fn caller(&self) -> Caller {
        let command = self.pressed.is_none().then_some(self.id);
        Caller { actor: Actor::Person(self.person.clone()), at: self.received_at, command }
    }

    pub(crate) fn service(&self) -> &Arc<Service> {
        &self.app.service
    }

    pub(crate) async fn act(&self, game: GameId, action: Action) -> Handled<Game> {
        Ok(self.app.service.act(game, self.caller(), action).await?)
    }

    pub(crate) async fn game(&self, name: impl GameName) -> Handled<Game> {
        let game = self.service().read().game(name.number()).await?;
        if !name.fits(game.as_ref()) {
            return Err(Halt::Outdated);
        }
        Ok(game.ok_or(Refusal::NoSuchGame)?)
    }

    /// A game that is out of this person's sight is answered like one that does not exist.
    pub(crate) async fn visible_game(&self, name: impl GameName) -> Handled<Game> {
        let game = Some(self.game(name).await?).filter(|it| it.is_visible_from(&self.viewpoint));
        Ok(game.ok_or(Refusal::NoSuchGame)?)
    }

    /// The language of a game that begins here. Discord says `en-US` for every server that is no
    /// Community, which tells nothing, so there the starter's language is the better guess.
    pub(crate) async fn place_locale(&self) -> String {
        let (Some(guild), Some(theirs)) = (self.viewpoint.place.guild, &self.guild_locale) else {
            return self.locale.clone();
        };
        let was_chosen = theirs != "en-US"
            || self.language == Language::ENGLISH
            || self.has_bot
                && self.app.servers.membership(guild).await == Some(Membership::Community);
        if was_chosen { theirs } else { &self.locale }.clone()
    }

    /// The language of a public message that belongs to no game: the admins' choice, or else the place's.
    pub(crate) async fn server_locale(&self) -> Handled<String> {
        let Some(guild) = self.viewpoint.place.guild else { return Ok(self.locale.clone()) };
        let settings = self.service().read().server_settings(guild).await?;
        Ok(match settings.language {
            Some(chosen) => chosen,
            None => self.place_locale().await,
        })
    }

    pub(crate) async fn preferences(&self) -> Handled<Preferences> {
        Ok(self.service().read().preferences(self.user()).await?)
    }

    /// How this person wants a private board: with this much of a move chosen, their keys and their language.
    pub(crate) async fn input(&self, draft: Draft) -> Handled<(Draft, Layout, Language)> {
        Ok((draft, self.preferences().await?.layout, self.language))
    }

    /// The server that the person is calling from, if they have `needed` there. A server can offer any
    /// command to anyone, so every entry point asks this itself.
    pub(crate) fn server_as(&self, needed: Authority) -> Handled<GuildId> {
        if let Some(guild) = self.viewpoint.place.guild.filter(|_| self.authority >= needed) {
            return Ok(guild);
        }
        Err(Halt::Told(match needed {
            Authority::Member => say!(self.language, "refused-not-in-a-server"),
            Authority::Organiser => say!(self.language, "refused-not-an-organiser"),
            Authority::Admin => say!(self.language, "refused-not-an-admin"),
        }))
    }

    /// Counts a public post. False if it may not be made, and the person is answered privately.
    pub(crate) async fn admit_post(&self) -> Handled<bool> {
        Ok(self.app.service.admit_post(self.viewpoint, self.received_at.time).await?)
    }

    /// The line under what was meant for the channel, but was not admitted.
    pub(crate) async fn kept_private(&self) -> Handled<String> {
        let most = self.app.service.policy.limits.posts_per_minute;
        Ok(match self.service().channel_elsewhere(self.viewpoint).await? {
            Some(only) => say!(self.language, "note-elsewhere", channel = format!("<#{only}>")),
            None => say!(self.language, "note-kept-private", most = most),
        })
    }

    /// Posts a view in the language of `locale`, or else shows it to the person alone.
    pub(crate) async fn share(&self, locale: &str, view: impl Fn(Language) -> Content) -> Handled {
        if !self.admit_post().await? {
            return self.tell(&view(self.language).with_line(&self.kept_private().await?)).await;
        }
        let _ = self.responder.public(&view(Language::for_locale(locale))).await;
        Ok(())
    }

    /// A private message. It is `Ok` for a handler to end with: the responder logs a failure.
    pub(crate) async fn tell(&self, content: &Content) -> Handled {
        let _ = self.responder.private(content).await;
        Ok(())
    }

    /// [`Self::tell`] with nothing but text.
    pub(crate) async fn say(&self, text: String) -> Handled {
        self.tell(&Content::text(text)).await
    }

    pub(crate) async fn say_in_place(&self, text: String) -> Handled {
        self.tell_in_place(&Content::text(text)).await
    }

    /// A private message that is there for its file, so the person is told if that does not arrive.
    pub(crate) async fn hand_over(&self, content: &Content) -> Handled {
        match self.responder.may_attach() && self.responder.private(content).await.is_ok() {
            true => Ok(()),
            false => Err(Halt::Told(say!(self.language, "file-not-sent"))),
        }
    }

    /// Like [`Self::tell`], but in place of the private message that was pressed, if there is one.
    pub(crate) async fn tell_in_place(&self, content: &Content) -> Handled {
        if !self.is_press_in_private() {
            return self.tell(content).await;
        }
        let _ = self.responder.update(content).await;
        Ok(())
    }
}
