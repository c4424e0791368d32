//! Signing in, registering the commands, and running until told to stop.

use std::sync::Arc;
use std::time::Duration;

use serde_json::Value;
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::timeout;

use super::gateway::{Connection, Gateway};
use super::painter::{Painter, keep_painting};
use super::rest::{Fault, Rest, RestError};
use super::{App, commands};
use crate::game::{GameId, UserId};
use crate::service::{Policy, Service};
use crate::store::Store;

/// View Channel, Send Messages, Attach Files, Create Public Threads, and Send Messages in Threads.
const PERMISSIONS: u64 = 1 << 10 | 1 << 11 | 1 << 15 | 1 << 35 | 1 << 38;
const LONGEST_PAUSE: Duration = Duration::from_secs(60);
// A shutdown's stages. With the runtime's own half second they stay under five seconds.
const CLOSING_TIME: Duration = Duration::from_millis(750);
const DRAIN_TIME: Duration = Duration::from_millis(2250);
const WRITING_TIME: Duration = Duration::from_secs(1);

pub(crate) struct Credentials {
    pub(crate) token: String,
    /// An origin that gets all HTTP in place of Discord.
    pub(crate) api_url: Option<String>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum StartError {
    #[error(
        "Discord rejected the token; reset it on the Bot page of the Developer Portal and set DISCORD_TOKEN to the new one."
    )]
    TokenRejected,
    #[error("{0}")]
    Failed(String),
}

pub(crate) struct Bot {
    app: Arc<App>,
    connection: Connection,
    changed: UnboundedReceiver<GameId>,
}

impl Bot {
    /// Waits for Discord if it cannot be reached.
    pub(crate) async fn sign_in(
        credentials: &Credentials,
        store: Store,
        policy: Policy,
    ) -> Result<Self, StartError> {
        let rest = Rest::new(&credentials.token, credentials.api_url.as_deref())
            .map_err(|error| StartError::Failed(format!("Cannot set up HTTP: {error}.")))?;
        let garbled =
            || StartError::Failed(format!("{} did not answer as Discord does.", rest.host()));
        let connection = loop {
            let gateway = persist("reach Discord", || rest.get("/gateway/bot")).await?;
            let connection = Connection::from_answer(&gateway).ok_or_else(garbled)?;
            let Some(wait) = connection.wait else { break connection };
            tracing::warn!(?wait, "too few session starts remain today; waiting for more");
            tokio::time::sleep(wait).await;
        };
        let about = persist("reach Discord", || rest.get("/applications/@me")).await?;
        let id = |value: &Value| value["id"].as_str().and_then(|id| id.parse::<u64>().ok());
        let application = id(&about).ok_or_else(garbled)?;
        let bot_user = UserId(id(&about["bot"]).unwrap_or(application));

        let (service, changed) = Service::start(store, policy)
            .await
            .map_err(|error| StartError::Failed(format!("Cannot use the database: {error}.")))?;
        let app = App {
            service: Arc::new(service),
            rest,
            painter: Painter::new(),
            reviewers: Default::default(),
            application,
            bot_user,
        };
        Ok(Self { app: Arc::new(app), connection, changed })
    }

    pub(crate) fn service(&self) -> Arc<Service> {
        Arc::clone(&self.app.service)
    }

    pub(crate) fn invite_link(&self) -> String {
        let application = self.app.application;
        format!(
            "https://discord.com/oauth2/authorize?client_id={application}\
             &scope=bot+applications.commands&permissions={PERMISSIONS}"
        )
    }

    pub(crate) fn user_install_link(&self) -> String {
        let application = self.app.application;
        format!(
            "https://discord.com/oauth2/authorize?client_id={application}\
             &integration_type=1&scope=applications.commands"
        )
    }

    /// Serves until `stop` completes or the gateway fails for good, then finishes what is under way.
    pub(crate) async fn run(self, stop: impl Future<Output = ()>) -> Result<(), StartError> {
        let Self { app, connection, changed } = self;
        let mut stop = std::pin::pin!(stop);
        let mut gateway = tokio::select! {
            gateway = Gateway::new(&app, connection) => gateway?,
            () = &mut stop => return Ok(()),
        };
        let background = [
            tokio::spawn(register_commands(Arc::clone(&app))),
            tokio::spawn(Arc::clone(&app.service).sweep()),
            tokio::spawn(keep_painting(Arc::clone(&app), changed)),
        ];
        let outcome = tokio::select! {
            error = gateway.serve() => Err(error),
            () = stop => Ok(()),
        };
        background.iter().for_each(tokio::task::JoinHandle::abort);
        wind_down(&app.service, &gateway).await;
        outcome
    }
}

async fn wind_down(service: &Service, gateway: &Gateway) {
    tracing::info!("stopping");
    service.stop_thinking();
    // Interactions that arrive until the gateway has closed still have time to finish.
    let _ = timeout(CLOSING_TIME, gateway.close()).await;
    service.tasks.close();
    if timeout(DRAIN_TIME, service.tasks.wait()).await.is_err() {
        tracing::warn!("stopping with messages unsent; they follow at the next start");
    }
    // Writes run in order, so this one waits for all that are queued.
    if timeout(WRITING_TIME, service.store.note(|_| Ok(()))).await.is_err() {
        tracing::warn!("stopping with writes queued; none of them was acknowledged");
    }
}

/// Commands from an earlier start keep working meanwhile, so a failure here ends nothing.
async fn register_commands(app: Arc<App>) {
    let commands = match commands::registration() {
        Ok(commands) => commands,
        Err(error) => return tracing::error!(%error, "cannot describe the commands"),
    };
    match persist("register the commands", || app.rest.register(app.application, commands.clone()))
        .await
    {
        Ok(()) => tracing::info!("commands registered"),
        Err(error) => tracing::error!(%error, "the commands are not registered"),
    }
}

/// Repeats a request, ever more slowly, for as long as its failures may pass.
async fn persist<T, F>(goal: &str, request: impl Fn() -> F) -> Result<T, StartError>
where
    F: Future<Output = Result<T, RestError>>,
{
    let mut pause = Duration::from_secs(1);
    loop {
        let error = match request().await {
            Ok(answer) => return Ok(answer),
            Err(error) => error,
        };
        let wait = match error.fault() {
            Fault::BadBotToken => return Err(StartError::TokenRejected),
            Fault::Limited(wait) => wait.max(pause),
            Fault::Passing | Fault::Unknown => pause,
            _ => return Err(StartError::Failed(format!("Cannot {goal}: {error}."))),
        };
        tracing::warn!(%error, ?wait, "cannot {goal} yet");
        tokio::time::sleep(wait).await;
        pause = (pause * 2).min(LONGEST_PAUSE);
    }
}
