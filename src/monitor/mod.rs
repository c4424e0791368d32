//! `/healthz` and `/metrics`, for a host's supervisor and for Prometheus.

mod http;
mod pages;

use std::io;
use std::sync::{Arc, OnceLock};

use tokio::net::TcpListener;

use crate::service::Service;

/// Listens from before sign-in, when there is no service to ask yet.
#[derive(Clone, Default)]
pub(crate) struct Monitor(Arc<OnceLock<Arc<Service>>>);

impl Monitor {
    /// Serves until the runtime ends, and returns the address that it got.
    pub(crate) async fn listen(&self, address: &str) -> io::Result<std::net::SocketAddr> {
        let listener = TcpListener::bind(address).await?;
        let bound = listener.local_addr()?;
        tokio::spawn(http::serve(listener, self.clone()));
        Ok(bound)
    }

    pub(crate) fn watch(&self, service: Arc<Service>) {
        self.0.get_or_init(|| service);
    }

    fn service(&self) -> Option<&Service> {
        self.0.get().map(Arc::as_ref)
    }
}
