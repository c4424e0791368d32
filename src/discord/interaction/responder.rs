//! Answers one interaction: once within Discord's three seconds, then by edits and follow-ups.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use serde_json::{Value, json};
use tokio::sync::Mutex;
use tokio::time::Instant;

use crate::discord::app::App;
use crate::discord::content::{Attachment, Content, File, Form};
use crate::discord::rest::{Fault, Receipt, RestError, RestResult};
use crate::game::{InteractionId, MessageId, Theme, Viewpoint};
use crate::i18n::{Language, say};
use crate::service::now;
use crate::store::Token;

const DEFER_AFTER: Duration = Duration::from_millis(1500);
const LAST_ATTEMPT: Duration = Duration::from_millis(2800);
/// An upload counts against the three seconds, so a larger file follows an acknowledgement.
const LARGEST_FIRST_FILE: usize = 100_000;
/// Discord gives 15 minutes.
const TOKEN_LIFE: Duration = Duration::from_secs(14 * 60);

/// Discord's kinds of first answer.
#[derive(Clone, Copy)]
enum First {
    Message = 4,
    Thinking = 5,
    Acknowledge = 6,
    Update = 7,
    Choices = 8,
    Form = 9,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Unanswered,
    /// A private "thinking" message waits to be filled in.
    Thinking,
    /// The token's original message is the one that was pressed.
    OnPressed,
    Answered,
    Lost,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Target {
    Private,
    Public,
    Pressed,
}

pub(crate) struct Responder {
    app: Arc<App>,
    id: InteractionId,
    token: Token,
    language: Language,
    is_press: bool,
    asker: Viewpoint,
    may_attach: AtomicBool,
    received: Instant,
    state: Mutex<State>,
}

/// A message of ours, and the token that reaches it.
pub(crate) struct Sent {
    pub(crate) message: Option<MessageId>,
    pub(crate) token: Token,
}

impl Responder {
    pub(crate) fn new(
        app: Arc<App>,
        id: InteractionId,
        secret: &str,
        language: Language,
        is_press: bool,
        asker: Viewpoint,
        may_attach: bool,
    ) -> Self {
        let token =
            Token { secret: secret.to_owned(), expires_at: now() + TOKEN_LIFE, is_original: true };
        Self {
            app,
            id,
            token,
            language,
            is_press,
            asker,
            may_attach: may_attach.into(),
            received: Instant::now(),
            state: Mutex::new(State::Unanswered),
        }
    }

    pub(crate) fn token(&self) -> Token {
        self.token.clone()
    }

    /// Runs beside the handler, and buys it time if it is slow. A command is deferred privately,
    /// since a refusal may still follow and a public deferral would show it to everyone.
    pub(crate) async fn defer_when_late(&self) {
        tokio::time::sleep_until(self.received + DEFER_AFTER).await;
        self.defer().await;
    }

    /// False once Discord has refused a file, whatever the interaction said.
    pub(crate) fn may_attach(&self) -> bool {
        self.may_attach.load(Relaxed)
    }

    pub(crate) async fn defer(&self) {
        match self.is_press {
            true => self.unless_answered(First::Acknowledge, None).await,
            false => self.unless_answered(First::Thinking, Some(json!({ "flags": 64 }))).await,
        }
    }

    pub(crate) async fn suggest(&self, choices: Value) {
        self.unless_answered(First::Choices, Some(choices)).await;
    }

    /// Only a first answer can be a form, so call this before anything slow.
    pub(crate) async fn open_form(&self, form: &Form) {
        self.unless_answered(First::Form, Some(form.json())).await;
    }

    async fn unless_answered(&self, kind: First, data: Option<Value>) {
        let mut state = self.state.lock().await;
        if *state == State::Unanswered {
            // A failure is logged, and recorded in the state.
            let _ = self.first(&mut state, kind, data, None).await;
        }
    }

    /// Whether the person is still looking at a spinner.
    pub(crate) async fn is_owed_an_answer(&self) -> bool {
        matches!(*self.state.lock().await, State::Unanswered | State::Thinking)
    }

    /// Whether the token reaches the message that was pressed.
    pub(crate) async fn reaches_pressed(&self) -> bool {
        *self.state.lock().await == State::OnPressed
    }

    /// Whether a new message goes out as a follow-up, which has no nonce.
    pub(crate) async fn sends_follow_ups(&self) -> bool {
        matches!(*self.state.lock().await, State::OnPressed | State::Answered)
    }

    /// Gives up an interaction that was answered when it was first delivered.
    pub(crate) async fn abandon(&self) {
        *self.state.lock().await = State::Lost;
    }

    /// A new message that only this person sees.
    pub(crate) async fn private(&self, content: &Content) -> RestResult<Sent> {
        self.send(content, Target::Private).await
    }

    /// A new message in the channel.
    pub(crate) async fn public(&self, content: &Content) -> RestResult<Sent> {
        self.send(content, Target::Public).await
    }

    /// Changes the message whose button was pressed.
    pub(crate) async fn update(&self, content: &Content) -> RestResult {
        self.send(content, Target::Pressed).await.map(drop)
    }

    pub(crate) async fn delete_pressed(&self) -> RestResult {
        self.defer().await;
        if !self.reaches_pressed().await {
            return Err(RestError::InteractionLost);
        }
        logged(self.app.rest.delete_by_token(&self.token, None).await)
    }

    /// Changes a message that this interaction has sent.
    pub(crate) async fn edit(&self, Sent { message, token }: &Sent, content: &Content) -> bool {
        let content = self.drawn(content).await;
        logged(self.app.rest.edit_by_token(token, *message, &content).await).is_ok()
    }

    /// A picture that has no theme of its own gets the asker's.
    async fn drawn(&self, content: &Content) -> Content {
        let mut theme = Theme::default();
        if matches!(&content.attachment, Attachment::Picture(picture) if picture.theme.is_none()) {
            let preferences = self.app.service.read().preferences(self.asker.user).await;
            theme = preferences.unwrap_or_default().theme;
        }
        content.drawn(self.may_attach(), theme).await
    }

    /// Draws the picture, and falls back on text if Discord takes no file here.
    async fn send(&self, content: &Content, target: Target) -> RestResult<Sent> {
        let mut content = self.drawn(content).await;
        if content.file().is_some_and(|file| file.bytes.len() > LARGEST_FIRST_FILE) {
            self.defer().await;
        }
        loop {
            let sent = self.attempt(&content, target).await;
            let Err(error) = &sent else { return sent };
            if content.file().is_none() || error.fault() != Fault::MissingPermission {
                return sent;
            }
            self.may_attach.store(false, Relaxed);
            self.app.servers.learn(self.asker.place.guild, error).await;
            let Some(plain) = content.without_file() else { return sent };
            content = plain;
        }
    }

    async fn attempt(&self, content: &Content, target: Target) -> RestResult<Sent> {
        let (rest, private) = (&self.app.rest, target == Target::Private);
        let mut state = self.state.lock().await;
        let original = |receipt: Receipt| Sent { message: receipt.message, token: self.token() };
        match (*state, target) {
            (State::Unanswered, _) => {
                let kind = if target == Target::Pressed { First::Update } else { First::Message };
                let data = Some(rest.answer_json(content, private));
                let mut receipt = self.first(&mut state, kind, data, content.file()).await?;
                if receipt.message.is_none() && target == Target::Public {
                    receipt = rest.original(&self.token).await.unwrap_or(receipt);
                }
                return Ok(original(receipt));
            }
            (State::OnPressed, Target::Pressed) => {
                return self.edit_original(content).await.map(original);
            }
            (State::Lost, _) | (_, Target::Pressed) => return Err(RestError::InteractionLost),
            (State::Thinking, _) => {
                let pointer = Content::text(say!(self.language, "posted-below"));
                let receipt = self.edit_original(if private { content } else { &pointer }).await?;
                *state = State::Answered;
                if private {
                    return Ok(original(receipt));
                }
            }
            (State::OnPressed | State::Answered, _) => {}
        }
        let receipt = logged(rest.follow_up(&self.token, content, private).await)?;
        Ok(Sent { message: receipt.message, token: Token { is_original: false, ..self.token() } })
    }

    async fn edit_original(&self, content: &Content) -> RestResult<Receipt> {
        logged(self.app.rest.edit_by_token(&self.token, None, content).await)
    }

    async fn first(
        &self,
        state: &mut State,
        kind: First,
        data: Option<Value>,
        file: Option<&File>,
    ) -> RestResult<Receipt> {
        let (interaction, deadline) = ((self.id, &self.token), self.received + LAST_ATTEMPT);
        let outcome =
            logged(self.app.rest.callback(interaction, (kind as u8, data), file, deadline).await);
        crate::metrics::first_response(self.received.elapsed(), outcome.is_ok());
        *state = match (&outcome, kind) {
            (Ok(_), First::Thinking) => State::Thinking,
            (Ok(_), First::Acknowledge | First::Update) => State::OnPressed,
            (Ok(_), First::Message | First::Choices | First::Form) => State::Answered,
            // Discord turned the message down, so a plainer answer may still pass.
            (Err(error), _) if error.spares_interaction() => State::Unanswered,
            (Err(_), _) => State::Lost,
        };
        outcome
    }
}

fn logged<T>(outcome: RestResult<T>) -> RestResult<T> {
    outcome.inspect_err(|error| tracing::warn!(%error, "an answer did not reach Discord"))
}
