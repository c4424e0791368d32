//! `/healthz` and `/metrics`, for a host's supervisor and for Prometheus.

use std::io;
use std::net::SocketAddr;
use std::sync::{Arc, OnceLock};

use axum::Router;
use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use axum::routing::get;
use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::{ConstGauge, Gauge};
use prometheus_client::registry::Registry;
use tokio::net::TcpListener;

use crate::service::Service;

const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

/// Listens from before sign-in, when there is no service to ask yet.
#[derive(Clone, Default)]
pub(crate) struct Monitor {
    service: Arc<OnceLock<Arc<Service>>>,
    unregistered: Arc<OnceLock<Unregistered>>,
}

/// Discord has refused this start's commands.
struct Unregistered {
    message: String,
    /// It holds none from an earlier start either.
    has_no_commands: bool,
}

impl Monitor {
    /// Serves until the runtime ends, and returns the address that it got.
    pub(crate) async fn listen(&self, address: &str) -> io::Result<SocketAddr> {
        let listener = TcpListener::bind(address).await?;
        let bound = listener.local_addr()?;
        let pages = Router::new()
            .route("/healthz", get(health))
            .route("/metrics", get(metrics))
            .fallback((StatusCode::NOT_FOUND, "The pages are /healthz and /metrics.\n"));
        tokio::spawn(axum::serve(listener, pages.with_state(self.clone())).into_future());
        Ok(bound)
    }

    pub(crate) fn watch(&self, service: Arc<Service>) {
        self.service.get_or_init(|| service);
    }

    pub(crate) fn report_unregistered(&self, message: String, has_no_commands: bool) {
        self.unregistered.get_or_init(|| Unregistered { message, has_no_commands });
    }
}

async fn health(State(monitor): State<Monitor>) -> (StatusCode, String) {
    let Some(service) = monitor.service.get() else {
        let text = "gateway: not signed in to Discord yet\n";
        return (StatusCode::SERVICE_UNAVAILABLE, text.to_owned());
    };
    let written = service.store.write_unsynced(|tx| tx.touch()).await;
    let is_connected = service.uptime.is_connected();
    let unregistered = monitor.unregistered.get();
    // With older commands the bot is of use, and a supervisor's restart would only interrupt games.
    let has_commands = unregistered.is_none_or(|failure| !failure.has_no_commands);
    let is_healthy = is_connected && written.is_ok() && has_commands;
    let status = if is_healthy { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
    let gateway = if is_connected { "ok" } else { "a shard is not connected" };
    let database = written.map_or_else(|error| error.to_string(), |()| "ok".to_owned());
    let commands = unregistered.map(|failure| format!("\ncommands: {}", failure.message));
    let commands = commands.unwrap_or_default();
    (status, format!("gateway: {gateway}\ndatabase: {database}{commands}\n"))
}

async fn metrics(State(monitor): State<Monitor>) -> Result<impl IntoResponse, StatusCode> {
    let service = monitor.service.get();
    let mut registry = Registry::with_prefix("morris");
    crate::metrics::register(&mut registry);
    let is_connected = service.is_some_and(|service| service.uptime.is_connected());
    let connected = ConstGauge::new(i64::from(is_connected));
    registry.register("gateway_connected", "1 while every shard is connected", connected);
    let refused = ConstGauge::new(i64::from(monitor.unregistered.get().is_some()));
    registry.register("commands_refused", "1 if Discord refused this start's commands", refused);
    if let Some(service) = service {
        let queued = ConstGauge::new(service.scheduler.waiting() as i64);
        registry.register("search_queue_depth", "Jobs that wait for a core", queued);
        register_games(&mut registry, service).await;
    }
    let mut body = String::new();
    encode(&mut body, &registry).map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)?;
    Ok(([(CONTENT_TYPE, OPEN_METRICS)], body))
}

/// An unreadable database leaves the series out: a zero would be a lie.
async fn register_games(registry: &mut Registry, service: &Service) {
    let counts = match service.store.read(|tx| tx.count_open_games()).await {
        Ok(counts) => counts,
        Err(error) => return tracing::warn!(%error, "cannot count the games"),
    };
    let games = Family::<[(&str, &str); 1], Gauge>::default();
    for (status, count) in counts {
        games.get_or_create(&[("status", status)]).set(count);
    }
    registry.register("games", "Unfinished games by status", games);
}
