//! `/healthz` and `/metrics`, for a host's supervisor and for Prometheus.

mod pages;

use std::io;
use std::net::SocketAddr;
use std::sync::{Arc, OnceLock};

use axum::Router;
use axum::http::StatusCode;
use axum::routing::get;
use tokio::net::TcpListener;

use crate::service::Service;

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
            .route("/healthz", get(pages::health))
            .route("/metrics", get(pages::metrics))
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

    fn service(&self) -> Option<&Service> {
        self.service.get().map(Arc::as_ref)
    }
}
