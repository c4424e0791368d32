//! One interaction in our own terms: who asks, from where, and how to answer them.

use std::sync::Arc;

use serenity::all::{ActionRowComponent, ButtonKind, Message, MessageFlags, Permissions, User};
use serenity::all::{AuthorizingIntegrationOwner, ChannelType, Interaction, InteractionContext};

use super::App;
use super::button::{ButtonId, Verb};
use super::content::{BOARD_FILE, Content, KeptFile};
use super::halt::Handled;
use super::responder::Responder;
use super::rest::Membership;
use crate::game::{Action, Actor, ChannelId, Game, GameId, GuildId, InteractionId, MessageId};
use crate::game::{Moment, Person, Place, Refusal, UserId, Viewpoint};
use crate::i18n::{Language, say};
use crate::service::Request;
use crate::store::{Access, Layout, StoreError, Tx};

pub(super) struct Call {
    pub(super) app: Arc<App>,
    pub(super) id: InteractionId,
    pub(super) person: Person,
    pub(super) viewpoint: Viewpoint,
    pub(super) access: Access,
    /// False where only a person's own installation brings the app along.
    pub(super) has_bot: bool,
    /// Discord shows every new message to this person alone, whatever we ask for.
    pub(super) is_forced_private: bool,
    /// The person's own, for private messages.
    pub(super) language: Language,
    pub(super) locale: String,
    guild_locale: Option<String>,
    pub(super) pressed: Option<Pressed>,
    /// The picture on the pressed message, if that shows a position between two moves.
    pub(super) pressed_board: Option<KeptFile>,
    pub(super) received_at: Moment,
    pub(super) responder: Responder,
}

/// The message whose button was pressed.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pressed {
    pub(super) message: MessageId,
    pub(super) is_private: bool,

    /// The step that its keypad belongs to, if it has one.
    pub(super) step: Option<u32>,
}

impl From<&Message> for Pressed {
    fn from(message: &Message) -> Self {
        let is_private = message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
        Self { message: MessageId(message.id.get()), is_private, step: keypad_step(message) }
    }
}

fn keypad_step(message: &Message) -> Option<u32> {
    message.components.iter().flat_map(|row| &row.components).find_map(|component| {
        let ActionRowComponent::Button(button) = component else { return None };
        let ButtonKind::NonLink { custom_id, .. } = &button.data else { return None };
        let ButtonId { counter, verb, .. } = custom_id.parse().ok()?;
        matches!(verb, Verb::Play(_) | Verb::Draft(_)).then_some(counter)
    })
}

pub(super) fn person(user: &User, nick: Option<&str>) -> Person {
    Person { id: UserId(user.id.get()), name: nick.unwrap_or(user.display_name()).to_owned() }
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
        let access =
            $app.painter.servers.narrow(guild, access(place, kind, it.app_permissions, $has_bot));
        $app.recheck_absence(guild);
        Call {
            responder: Responder::new(
                Arc::clone(&$app),
                id,
                &it.token,
                language,
                pressed.is_some(),
                guild,
                access.attach,
            ),
            received_at: $app.service.moment(),
            app: $app,
            id,
            viewpoint: Viewpoint { user: person.id, place, parent },
            person,
            access,
            has_bot: $has_bot,
            is_forced_private: !$has_bot
                && !may_speak_through_apps(kind, it.member.as_ref().and_then(|it| it.permissions)),
            language,
            locale: it.locale.clone(),
            guild_locale: it.guild_locale.clone(),
            pressed,
            pressed_board: None,
        }
    }};
}

impl Call {
    pub(super) fn new(app: Arc<App>, interaction: &Interaction) -> Option<Self> {
        Some(match interaction {
            Interaction::Command(it) | Interaction::Autocomplete(it) => {
                call_from!(app, it, None, has_bot(&it.authorizing_integration_owners.0, it.context))
            }
            Interaction::Component(it) => {
                let has_bot = has_bot(&it.authorizing_integration_owners.0, it.context);
                let board =
                    it.message.attachments.first().filter(|file| file.filename == BOARD_FILE);
                let pressed_board = board
                    .map(|file| KeptFile { id: file.id.get(), alt_text: file.description.clone() });
                Self {
                    pressed_board,
                    ..call_from!(app, it, Some(Pressed::from(&*it.message)), has_bot)
                }
            }
            Interaction::Modal(it) => call_from!(app, it, None, false),
            _ => return None,
        })
    }

    pub(super) fn user(&self) -> UserId {
        self.person.id
    }

    pub(super) fn request(&self) -> Request {
        let command = self.pressed.is_none().then_some(self.id);
        Request { actor: Actor::Person(self.person.clone()), at: self.received_at, command }
    }

    pub(super) async fn act(&self, game: GameId, action: Action) -> Handled<Game> {
        Ok(self.app.service.act(game, self.request(), action).await?)
    }

    pub(super) async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Tx<'_>) -> Result<T, StoreError> + Send + 'static,
    ) -> Handled<T> {
        Ok(self.app.service.store.read(query).await?)
    }

    pub(super) async fn game(&self, id: GameId) -> Handled<Game> {
        Ok(self.read(move |tx| tx.game(id)).await?.ok_or(Refusal::NoSuchGame)?)
    }

    /// A game that is out of this person's sight is answered like one that does not exist.
    pub(super) async fn visible_game(&self, id: GameId) -> Handled<Game> {
        let game = self.game(id).await?;
        if game.is_visible_from(&self.viewpoint) {
            Ok(game)
        } else {
            Err(Refusal::NoSuchGame.into())
        }
    }

    /// The language of a game that begins here. Discord says `en-US` for every server that is no
    /// Community, which tells nothing, so there the starter's language is the better guess.
    pub(super) async fn place_locale(&self) -> String {
        let (Some(guild), Some(theirs)) = (self.viewpoint.place.guild, &self.guild_locale) else {
            return self.locale.clone();
        };
        let was_chosen = theirs != "en-US"
            || self.language == Language::ENGLISH
            || self.has_bot && self.app.membership(guild).await == Some(Membership::Community);
        if was_chosen { theirs } else { &self.locale }.clone()
    }

    /// Counts a public post. False if the person has made too many, and is answered privately.
    pub(super) async fn admit_post(&self) -> Handled<bool> {
        let Viewpoint { user, place, .. } = self.viewpoint;
        Ok(self.app.service.admit_post(place, user, self.received_at.time).await?)
    }

    /// The line under what was meant for the channel, but is over the limit.
    pub(super) fn kept_private(&self) -> String {
        say!(
            self.language,
            "note-kept-private",
            most = self.app.service.policy.limits.posts_per_minute
        )
    }

    pub(super) async fn layout(&self) -> Handled<Layout> {
        let user = self.user();
        Ok(self.read(move |tx| tx.preferences(user)).await?.layout)
    }

    /// A private message. The responder logs a failure, and nothing more can be done about one.
    pub(super) async fn tell(&self, content: &Content) {
        let _ = self.responder.private(content).await;
    }

    /// Like [`Self::tell`], but in place of the private message that was pressed, if there is one.
    pub(super) async fn tell_in_place(&self, content: &Content) {
        match self.pressed {
            Some(Pressed { is_private: true, .. }) => drop(self.responder.update(content).await),
            _ => self.tell(content).await,
        }
    }
}

fn is_public_thread(kind: Option<ChannelType>) -> bool {
    matches!(kind, Some(ChannelType::PublicThread | ChannelType::NewsThread))
}

/// Whether the bot is a member here. If not, its token reaches nothing.
fn has_bot(owners: &[AuthorizingIntegrationOwner], context: Option<InteractionContext>) -> bool {
    let by_server = |owner: &AuthorizingIntegrationOwner| {
        matches!(owner, AuthorizingIntegrationOwner::GuildInstall(_))
    };
    match context {
        Some(InteractionContext::BotDm) => true,
        Some(InteractionContext::PrivateChannel) => false,
        _ => owners.is_empty() || owners.iter().any(by_server),
    }
}

fn sending(kind: Option<ChannelType>) -> Permissions {
    if is_public_thread(kind) || kind == Some(ChannelType::PrivateThread) {
        Permissions::SEND_MESSAGES_IN_THREADS
    } else {
        Permissions::SEND_MESSAGES
    }
}

/// `granted` is the member's own. A DM has none, and no such limit.
fn may_speak_through_apps(kind: Option<ChannelType>, granted: Option<Permissions>) -> bool {
    let needed = sending(kind) | Permissions::USE_EXTERNAL_APPS;
    granted.is_none_or(|granted| granted.contains(needed) || granted.administrator())
}

fn access(
    place: Place,
    kind: Option<ChannelType>,
    granted: Option<Permissions>,
    has_bot: bool,
) -> Access {
    let may = |needed: Permissions| {
        granted.is_none_or(|granted| granted.contains(needed) || granted.administrator())
    };
    let in_dm = place.guild.is_none();
    let see = has_bot && (in_dm || may(Permissions::VIEW_CHANNEL));
    Access {
        see,
        send: see && (in_dm || may(sending(kind))),
        attach: may(Permissions::ATTACH_FILES),
        open_thread: see && super::permissions::may_open_thread(kind, granted),
        channel_gone: false,
    }
}
