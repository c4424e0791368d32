//! Failed requests, and what each failure means for us. None of this holds a URL, as URLs hold tokens.

use std::error::Error;
use std::io;
use std::time::Duration;

use serde_json::Value;

use crate::metrics::{self, Trouble};

pub(crate) const MISSING_ACCESS: u64 = 50001;
const THREAD_ARCHIVED: u64 = 50083;
pub(crate) const UPLOADS_LIMITED: u64 = 400_001;

pub(crate) type RestResult<T = ()> = Result<T, RestError>;

#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum RestError {
    #[error("Discord answered {status} (code {code}): {detail}")]
    Api { status: u16, code: u64, detail: String },
    #[error("rate limited for {0:.1?}")]
    Limited(Duration),
    #[error("no connection: {0}")]
    NotSent(String),
    #[error(
        "its certificate could not be verified ({0}); check this machine's date, and if a proxy or \
         an antivirus inspects its traffic, add that one's root certificate to the system's, or \
         name a file that holds it in SSL_CERT_FILE"
    )]
    Certificate(String),
    /// The request may have been applied, or may yet be.
    #[error("no answer: {0}")]
    NoAnswer(String),
    #[error("the interaction can no longer be answered")]
    InteractionLost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    /// The interaction's token is dead. The bot's is fine.
    TokenDead,
    BadBotToken,
    MessageGone,
    ChannelGone,
    MissingPermission,
    /// No access, or a shut thread: trying again would only count towards Discord's ban.
    NoAccess,
    /// Discord will never take this request.
    Rejected,
    Limited(Duration),
    /// The request took no effect, and may pass later.
    Transient,
    /// Nobody knows whether the request took effect.
    Unknown,
}

impl RestError {
    pub(super) fn from_answer(status: u16, body: &Value) -> Self {
        let message = body["message"].as_str().unwrap_or("no details");
        let detail = match &body["errors"] {
            Value::Null => message.to_owned(),
            fields => format!("{message} {fields}"),
        };
        Self::Api { status, code: body["code"].as_u64().unwrap_or(0), detail }
    }

    pub(super) fn count(&self) {
        metrics::count(match self {
            Self::Api { .. } | Self::InteractionLost => Trouble::DiscordRefused,
            Self::Limited(_) => Trouble::RateLimited,
            Self::NotSent(_) | Self::Certificate(_) | Self::NoAnswer(_) => {
                Trouble::DiscordUnreachable
            }
        });
    }

    /// Whether an interaction can still take another first answer after this one failed.
    pub(crate) fn spares_interaction(&self) -> bool {
        match self.fault() {
            Fault::Rejected | Fault::MissingPermission | Fault::MessageGone => true,
            // An archived thread refuses edits, but takes a new message.
            _ => self.is_archived_thread(),
        }
    }

    pub(crate) fn is_archived_thread(&self) -> bool {
        matches!(self, Self::Api { code: THREAD_ARCHIVED, .. })
    }

    pub(crate) fn fault(&self) -> Fault {
        match *self {
            Self::Limited(wait) => Fault::Limited(wait),
            Self::NotSent(_) | Self::Certificate(_) => Fault::Transient,
            Self::NoAnswer(_) => Fault::Unknown,
            Self::InteractionLost => Fault::TokenDead,
            Self::Api { status, code, .. } => match (status, code) {
                (500.., _) => Fault::Unknown,
                (_, 10015 | 10062 | 40060 | 50027) => Fault::TokenDead,
                (_, 10008) => Fault::MessageGone,
                (_, 10003 | 10004) => Fault::ChannelGone,
                (_, 50013 | UPLOADS_LIMITED) => Fault::MissingPermission,
                (_, 30046 | 130_000) => Fault::Transient,
                (_, THREAD_ARCHIVED | 160_005) | (403, _) => Fault::NoAccess,
                (401, _) => Fault::BadBotToken,
                _ => Fault::Rejected,
            },
        }
    }
}

impl From<reqwest::Error> for RestError {
    fn from(error: reqwest::Error) -> Self {
        let was_sent = !error.is_connect() && !error.is_builder();
        let error = error.without_url();
        let causes = || std::iter::successors(Some(&error as &dyn Error), |&cause| cause.source());
        let cause = causes().last().map(ToString::to_string).unwrap_or_default();
        if was_sent {
            Self::NoAnswer(cause)
        } else if causes().any(is_tls_failure) {
            Self::Certificate(cause)
        } else {
            Self::NotSent(cause)
        }
    }
}

/// rustls reports a refused handshake as invalid data, which may be wrapped in another I/O error.
fn is_tls_failure(cause: &(dyn Error + 'static)) -> bool {
    cause.downcast_ref::<io::Error>().is_some_and(|error| {
        error.kind() == io::ErrorKind::InvalidData
            || error.get_ref().is_some_and(|inner| is_tls_failure(inner))
    })
}
