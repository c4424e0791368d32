//! Logs on standard error, filtered by `RUST_LOG`.

use tracing::{Level, Metadata};
use tracing_subscriber::filter::{EnvFilter, FilterExt, filter_fn};
use tracing_subscriber::prelude::*;

pub(super) fn start() {
    let wanted = EnvFilter::builder().with_default_directive(Level::INFO.into()).from_env_lossy();
    let output = tracing_subscriber::fmt::layer().with_writer(std::io::stderr);
    tracing_subscriber::registry()
        .with(output.with_filter(wanted.and(filter_fn(holds_no_token))))
        .init();
}

/// Libraries put tokens in their spans and detailed events, whatever `RUST_LOG` asks for.
fn holds_no_token(metadata: &Metadata<'_>) -> bool {
    let target = metadata.target();
    // serenity's socket warns with the whole text of a frame that it cannot parse.
    let is_safe_warning = metadata.is_event()
        && *metadata.level() <= Level::WARN
        && target != "serenity::gateway::ws";
    target.starts_with("morris_bot") || is_safe_warning
}
