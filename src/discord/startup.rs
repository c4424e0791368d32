//! Signing in, registering the commands, and running until told to stop.

use std::sync::Arc;
use std::time::Duration;

use serde_json::Value;
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::timeout;

use super::app::{App, Credentials, Painting, Replays, StartError};
use super::gateway::{Connection, Gateway};
use super::interaction::Dispatcher;
use super::painter::keep_painting;
use super::registration::{Installs, Unregistered};
use super::rest::{Fault, Rest, number, persist};
use super::servers::Servers;
use super::{features, registration};
use crate::game::{GameId, UserId};
use crate::service::{Policy, Service, now};
use crate::store::Store;

/// View Channel, Send Messages, Attach Files, Create Public Threads, and Send Messages in Threads.
const PERMISSIONS: u64 = 1 << 10 | 1 << 11 | 1 << 15 | 1 << 35 | 1 << 38;
// A shutdown's stages. With the runtime's half second and closing the database, they stay under five seconds.
const CLOSING_TIME: Duration = Duration::from_millis(750);
const DRAIN_TIME: Duration = Duration::from_millis(2250);

/// Discord has accepted the token, and nothing has been changed yet.
pub(crate) struct SignedIn {
    rest: Rest,
    connection: Connection,
    installs: Installs,
    bot_user: UserId,
}

impl SignedIn {
    /// Whether Discord holds the commands of an earlier start.
    pub(crate) async fn has_run_before(&self) -> Result<bool, StartError> {
        let read = || registration::registered(&self.rest);
        let commands = persist("read the commands", read).await.map_err(|error| {
            StartError::Failed(format!(
                "There is no database yet, and the bot cannot tell whether it has run before: {error}. \
                 If this is its first start, run `morris-bot run --new-database`."
            ))
        })?;
        Ok(registration::includes_ours(&commands))
    }
}

pub(crate) struct Bot {
    app: Arc<App>,
    connection: Connection,
    installs: Installs,
    changed: UnboundedReceiver<GameId>,
}

impl Bot {
    /// Waits for Discord if it cannot be reached.
    pub(crate) async fn sign_in(credentials: &Credentials) -> Result<SignedIn, StartError> {
        let mut rest = Rest::new(&credentials.token, credentials.api_url.as_deref())
            .map_err(|error| StartError::Failed(format!("Cannot set up HTTP: {error}.")))?;
        let garbled =
            || StartError::Failed(format!("{} did not answer as Discord does.", rest.host()));
        let connection = loop {
            let gateway = fetch(&rest, "/gateway/bot").await?;
            let connection = Connection::from_answer(&gateway).ok_or_else(garbled)?;
            let Some(wait) = connection.wait else { break connection };
            tracing::warn!(?wait, "too few session starts remain today; waiting for more");
            tokio::time::sleep(wait).await;
        };
        let about = fetch(&rest, "/applications/@me").await?;
        rest.application = number(&about["id"]).ok_or_else(garbled)?;
        let bot_user = UserId(number(&about["bot"]["id"]).unwrap_or(rest.application));
        Ok(SignedIn { rest, connection, installs: Installs::of(&about), bot_user })
    }

    pub(crate) async fn new(
        signed_in: SignedIn,
        store: Store,
        policy: Policy,
        privacy_policy: Option<String>,
    ) -> Result<Self, StartError> {
        let SignedIn { rest, connection, installs, bot_user } = signed_in;
        let started_at = now();
        let (service, changed) = Service::start(store, policy)
            .await
            .map_err(|error| StartError::Failed(format!("Cannot use the database: {error}.")))?;
        let rest = Arc::new(rest);
        let app = App {
            service: Arc::new(service),
            servers: Arc::new(Servers::new(Arc::clone(&rest))),
            rest,
            replays: Replays::default(),
            painting: Painting::default(),
            started_at,
            game_starts: Default::default(),
            bot_user,
            privacy_policy,
        };
        Ok(Self { app: Arc::new(app), connection, installs, changed })
    }

    pub(crate) fn service(&self) -> Arc<Service> {
        Arc::clone(&self.app.service)
    }

    /// `None` if the application has Guild Install switched off.
    pub(crate) fn invite_link(&self) -> Option<String> {
        let query = format!("scope=bot+applications.commands&permissions={PERMISSIONS}");
        self.installs.server.then(|| self.link(&query))
    }

    /// `None` if the application has User Install switched off.
    pub(crate) fn user_install_link(&self) -> Option<String> {
        self.installs.user.then(|| self.link("integration_type=1&scope=applications.commands"))
    }

    fn link(&self, query: &str) -> String {
        let application = self.app.rest.application;
        format!("https://discord.com/oauth2/authorize?client_id={application}&{query}")
    }

    /// Serves until `stop` completes or the gateway fails for good, then finishes what is under way.
    pub(crate) async fn run(
        self,
        stop: impl Future<Output = ()>,
        on_unregistered: impl FnOnce(Unregistered) + Send + 'static,
    ) -> Result<(), StartError> {
        let Self { app, connection, installs, changed } = self;
        let mut stop = std::pin::pin!(stop);
        let dispatcher = Dispatcher::new(Arc::clone(&app), features::commands(), features::route);
        let mut gateway = tokio::select! {
            gateway = Gateway::new(&app, connection, dispatcher) => gateway?,
            () = &mut stop => return Ok(()),
        };
        let background = [
            tokio::spawn(register(Arc::clone(&app), installs, on_unregistered)),
            tokio::spawn(Arc::clone(&app.rest).keep_probing(Arc::clone(&app.service.uptime))),
            tokio::spawn(Arc::clone(&app.service).sweep()),
            tokio::spawn(keep_painting(Arc::clone(&app), changed)),
            tokio::spawn(features::keep_posting_puzzles(Arc::clone(&app))),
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
}

/// Commands from an earlier start keep working meanwhile, so a failure here ends nothing.
async fn register(app: Arc<App>, installs: Installs, report: impl FnOnce(Unregistered)) {
    match registration::register(&app.rest, installs).await {
        Ok(()) => tracing::info!("commands registered"),
        Err(failure) => {
            tracing::error!("{failure}");
            report(failure);
        }
    }
}

async fn fetch(rest: &Rest, path: &str) -> Result<Value, StartError> {
    persist("reach Discord", || rest.get(path)).await.map_err(|error| match error.fault() {
        Fault::BadBotToken => StartError::TokenRejected,
        _ => StartError::Failed(format!("Cannot reach Discord: {error}.")),
    })
}
