//! `/healthz` and `/metrics`, for a host's supervisor and for Prometheus.

mod http;
mod pages;

use std::sync::{Arc, OnceLock};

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
