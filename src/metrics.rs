//! The process's counters, which any layer may raise and the monitor publishes.

use std::sync::LazyLock;
use std::time::Duration;

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

const LATENCY_BUCKETS: [f64; 10] = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 3.0];

static FIRST_RESPONSES: LazyLock<Histogram> = LazyLock::new(|| Histogram::new(LATENCY_BUCKETS));
static ERRORS: LazyLock<Family<[(&str, &str); 1], Counter>> = LazyLock::new(Family::default);

#[derive(Clone, Copy, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Trouble {
    Database,
    DiscordRefused,
    DiscordUnreachable,
    RateLimited,
    FirstResponseFailed,
    GatewayLost,
    Panic,
}

pub(crate) fn count(trouble: Trouble) {
    ERRORS.get_or_create(&[("kind", trouble.into())]).inc();
}

/// An interaction's first response has ended, this long after the interaction arrived.
pub(crate) fn first_response(took: Duration, was_accepted: bool) {
    if was_accepted {
        FIRST_RESPONSES.observe(took.as_secs_f64());
    } else {
        count(Trouble::FirstResponseFailed);
    }
}

pub(crate) fn register(registry: &mut Registry) {
    // A series that appears with its first error hides that error from `rate()`.
    Trouble::iter().for_each(|trouble| drop(ERRORS.get_or_create(&[("kind", trouble.into())])));
    registry.register("errors", "Errors by kind", ERRORS.clone());
    registry.register(
        "first_response_seconds",
        "From an interaction's arrival until Discord took its first response",
        FIRST_RESPONSES.clone(),
    );
}
