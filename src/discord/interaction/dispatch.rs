//! From a gateway event to a handler, and from whatever becomes of the handler to an answer.

use std::panic::AssertUnwindSafe;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, OnceLock};

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use hashlink::LruCache;
use parking_lot::Mutex;
use poise::{Command, CommandInteractionType, FrameworkContext, FrameworkError, FrameworkOptions};
use serde_json::json;
use serenity::all::{
    ActionRowComponent, CommandInteraction, ComponentInteractionData, ComponentInteractionDataKind,
    Context, Interaction, ModalInteractionData, ShardManager,
};

use super::call::Call;
use super::halt::{Halt, Handled};
use crate::discord::app::App;
use crate::game::InteractionId;
use crate::i18n::say;

/// A resumed session replays seconds of events, not thousands.
const REMEMBERED_INTERACTIONS: usize = 8192;

/// Handles a press on the button with this id.
pub(crate) type Router = for<'a> fn(&'a Call, &'a str) -> BoxFuture<'a, Handled>;

/// poise only parses and routes here: its own replies and error handler would bypass our HTTP path.
pub(crate) struct Dispatcher {
    app: Arc<App>,
    options: FrameworkOptions<Call, Halt>,
    router: Router,
    shards: OnceLock<Arc<ShardManager>>,
    recent: Mutex<LruCache<InteractionId, ()>>,
}

impl Dispatcher {
    pub(crate) fn new(app: Arc<App>, commands: Vec<Command<Call, Halt>>, router: Router) -> Self {
        let options = FrameworkOptions { commands, manual_cooldowns: true, ..Default::default() };
        let recent = Mutex::new(LruCache::new(REMEMBERED_INTERACTIONS));
        Self { app, options, router, shards: OnceLock::new(), recent }
    }

    /// poise wants the shards, which exist only once the client that holds us is built.
    pub(crate) fn attach(&self, shards: &Arc<ShardManager>) {
        self.shards.get_or_init(|| Arc::clone(shards));
    }

    pub(crate) async fn dispatch(&self, context: &Context, interaction: Interaction) {
        let Some(call) = Call::new(Arc::clone(&self.app), &interaction) else { return };
        // Once the shutdown has begun to drain, nobody would wait for the answer.
        if !self.app.service.tasks.is_closed() && self.is_new(call.id) {
            self.app.service.tasks.track_future(self.answer(context, &interaction, &call)).await;
        }
    }

    fn is_new(&self, id: InteractionId) -> bool {
        self.recent.lock().insert(id, ()).is_none()
    }

    async fn answer(&self, context: &Context, interaction: &Interaction, call: &Call) {
        if let Interaction::Autocomplete(command) = interaction {
            let choices = AssertUnwindSafe(self.suggest(context, command, call)).catch_unwind();
            let choices = choices.await.ok().flatten().unwrap_or(json!({ "choices": [] }));
            return call.responder.suggest(choices).await;
        }
        let handling = async {
            let outcome = AssertUnwindSafe(self.handle(context, interaction, call)).catch_unwind();
            let panicked = |_| Err(Halt::Broken("a handler panicked".into()));
            conclude(call, outcome.await.unwrap_or_else(panicked)).await;
        };
        let deferring = async {
            call.responder.defer_when_late().await;
            std::future::pending::<()>().await;
        };
        tokio::select! {
            () = handling => {}
            () = deferring => {}
        }
    }

    async fn handle(&self, context: &Context, interaction: &Interaction, call: &Call) -> Handled {
        crate::hooks::panic_if_planted("handler");
        // The handler reports a database that cannot be used.
        let _ = call.service().note_name(call.viewpoint.place.guild, call.person.clone()).await;
        match interaction {
            Interaction::Command(command) => self.run_command(context, command, call).await,
            Interaction::Component(press) => (self.router)(call, chosen_id(&press.data)).await,
            // A form is routed like a button whose last field is what was written in it.
            Interaction::Modal(form) => {
                (self.router)(call, &format!("{}:{}", form.data.custom_id, entry(&form.data))).await
            }
            _ => Err(Halt::Outdated),
        }
    }

    /// Each call is its own poise "user data", which hands commands their responder.
    fn framework<'a>(
        &'a self,
        context: &'a Context,
        call: &'a Call,
    ) -> Option<FrameworkContext<'a, Call, Halt>> {
        Some(FrameworkContext {
            serenity_context: context,
            bot_id: std::num::NonZero::new(self.app.bot_user.0)?.into(),
            options: &self.options,
            user_data: call,
            shard_manager: self.shards.get()?,
        })
    }

    async fn run_command(
        &self,
        context: &Context,
        command: &CommandInteraction,
        call: &Call,
    ) -> Handled {
        let framework =
            self.framework(context, call).ok_or(Halt::Broken("not connected yet".into()))?;
        // poise wants a flag and data for each invocation, of which we use neither.
        let (flag, data) = (AtomicBool::new(false), tokio::sync::Mutex::new(Box::new(()) as _));
        let (options, mut path) = (command.data.options(), Vec::new());
        let run =
            poise::dispatch_interaction(framework, command, &flag, &data, &options, &mut path);
        run.await.map_err(|error| match error {
            FrameworkError::Command { error, .. } => error,
            FrameworkError::CommandPanic { .. } => Halt::Broken("a command panicked".into()),
            FrameworkError::ArgumentParse { error, ctx, .. } => {
                unreadable_options(call, ctx.command(), &error.to_string())
            }
            FrameworkError::CommandStructureMismatch { description, ctx, .. } => {
                unreadable_options(call, ctx.command(), description)
            }
            FrameworkError::UnknownInteraction { .. } => {
                Halt::Told(say!(call.language, "unknown-command"))
            }
            _ => Halt::Broken("poise would not run a command".into()),
        })
    }

    async fn suggest(
        &self,
        context: &Context,
        command: &CommandInteraction,
        call: &Call,
    ) -> Option<serde_json::Value> {
        let (flag, data) = (AtomicBool::new(false), tokio::sync::Mutex::new(Box::new(()) as _));
        let (options, mut path) = (command.data.options(), Vec::new());
        let (framework, kind) =
            (self.framework(context, call)?, CommandInteractionType::Autocomplete);
        let found = poise::extract_command_and_run_checks(
            framework, command, kind, &flag, &data, &options, &mut path,
        );
        let (found, focused) = (found.await.ok()?, command.data.autocomplete()?);
        let parameter =
            found.command().parameters.iter().find(|parameter| parameter.name == focused.name)?;
        serde_json::to_value(parameter.autocomplete_callback?(found, focused.value).await).ok()
    }
}

/// The options do not fit the command as this program defines it.
fn unreadable_options(call: &Call, command: &Command<Call, Halt>, cause: &str) -> Halt {
    tracing::warn!(command = %command.qualified_name, cause, "cannot read a command's options");
    Halt::Told(say!(call.language, "unreadable-options"))
}

/// Whatever happened, the person is left with an answer.
async fn conclude(call: &Call, outcome: Handled) {
    let language = call.language;
    let text = match outcome {
        Ok(()) if call.responder.is_owed_an_answer().await => say!(language, "not-shown"),
        Ok(()) => return,
        Err(Halt::Repeated) => return call.responder.abandon().await,
        Err(Halt::Refused(refusal)) => language.refusal(refusal),
        Err(Halt::Asked(question)) => return drop(call.tell(&question).await),
        Err(Halt::Told(text)) => text,
        Err(Halt::Outdated) => say!(language, "outdated-button"),
        Err(Halt::NotSaved(error)) => {
            tracing::error!(%error, "cannot write to the database");
            say!(language, "not-saved")
        }
        Err(Halt::NotRead(error)) => {
            tracing::error!(%error, "cannot read the database");
            say!(language, "not-read")
        }
        Err(Halt::Broken(cause)) => {
            tracing::error!(cause, "an interaction failed");
            say!(language, "failed")
        }
    };
    drop(call.say(text).await);
}

/// The id of the button that was pressed, or of the choice that was picked.
fn chosen_id(data: &ComponentInteractionData) -> &str {
    match &data.kind {
        ComponentInteractionDataKind::StringSelect { values } => {
            values.first().unwrap_or(&data.custom_id)
        }
        _ => &data.custom_id,
    }
}

/// What was written in the box.
fn entry(data: &ModalInteractionData) -> &str {
    let mut components = data.components.iter().flat_map(|row| &row.components);
    let text = components.find_map(|component| match component {
        ActionRowComponent::InputText(input) => input.value.as_deref(),
        _ => None,
    });
    text.unwrap_or_default()
}
