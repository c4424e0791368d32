//! Logs on standard error, filtered by `RUST_LOG`, with no token in them.

use std::io::{self, Write};
use std::panic::PanicHookInfo;

use serde::Deserialize;
use tracing::{Level, Metadata};
use tracing_subscriber::filter::{EnvFilter, FilterExt, filter_fn};
use tracing_subscriber::prelude::*;

use crate::metrics::{self, Trouble};

/// Discord's tokens are longer than this, and no word of ours is.
const SHORTEST_TOKEN: usize = 50;

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum LogFormat {
    #[default]
    Text,
    Json,
}

pub(super) fn start(format: LogFormat) {
    let wanted = EnvFilter::builder().with_default_directive(Level::INFO.into()).from_env_lossy();
    let output = tracing_subscriber::fmt::layer().with_writer(|| MaskedStderr);
    let output = match format {
        LogFormat::Text => output.boxed(),
        LogFormat::Json => output.json().flatten_event(true).boxed(),
    };
    tracing_subscriber::registry()
        .with(output.with_filter(wanted.and(filter_fn(holds_no_token))))
        .init();
    std::panic::set_hook(Box::new(log_panic));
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

fn log_panic(panic: &PanicHookInfo<'_>) {
    metrics::count(Trouble::Panic);
    let payload = panic.payload();
    let formatted = payload.downcast_ref::<String>().map(String::as_str);
    let cause = formatted.or_else(|| payload.downcast_ref::<&str>().copied());
    let place = panic.location().map(ToString::to_string);
    tracing::error!(cause, place, "panicked");
}

/// The second guard, for tokens quoted by a panic or by someone else's error. Gets whole events.
struct MaskedStderr;

impl Write for MaskedStderr {
    fn write(&mut self, event: &[u8]) -> io::Result<usize> {
        // The bot keeps running even if nobody reads its log.
        let _ = io::stderr().write_all(&mask_tokens(event));
        Ok(event.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn mask_tokens(text: &[u8]) -> Vec<u8> {
    let fits_token = |byte: &u8| byte.is_ascii_alphanumeric() || b"._-".contains(byte);
    let mut masked = Vec::with_capacity(text.len());
    for run in text.chunk_by(|left, right| fits_token(left) && fits_token(right)) {
        if run.len() < SHORTEST_TOKEN {
            masked.extend(run);
        } else {
            // The first character may complete an escape such as JSON's `\n`.
            masked.extend(run.iter().take(1).chain(b"[masked]"));
        }
    }
    masked
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_token_quoted_in_an_error_is_masked() {
        let line = format!("no route /webhooks/12/{}/messages é", "aW50.ZX-_".repeat(8));

        let masked = String::from_utf8(mask_tokens(line.as_bytes())).unwrap();

        assert_eq!(masked, "no route /webhooks/12/a[masked]/messages é");
    }
}
