//! Discord's error answers, and the faults that a test can plant.

use std::time::Duration;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ApiError {
    Unauthorized,
    UnknownRoute,
    UnknownChannel,
    UnknownMessage,
    UnknownWebhook,
    UnknownInteraction,
    TooLarge,
    AlreadyAnswered,
    TooManyFollowUps,
    MissingAccess,
    EmptyMessage,
    MissingPermissions,
    TokenExpired,
    InvalidBody(String),
    ThreadArchived,
    ThreadLocked,
    ThreadExists,
    UnknownServer,
    UploadsLimited,
    EntryPointRemoved,
    TooManyNewCommands,
    Unavailable,
}

impl ApiError {
    /// The HTTP status and Discord's own code.
    pub(super) fn status_and_code(&self) -> (u16, u32) {
        match self {
            Self::Unauthorized => (401, 0),
            Self::UnknownRoute => (404, 0),
            Self::UnknownChannel => (404, 10003),
            Self::UnknownMessage => (404, 10008),
            Self::UnknownWebhook => (404, 10015),
            Self::UnknownInteraction => (404, 10062),
            Self::TooLarge => (413, 40005),
            Self::AlreadyAnswered => (400, 40060),
            Self::TooManyFollowUps => (400, 40094),
            Self::MissingAccess => (403, 50001),
            Self::EmptyMessage => (400, 50006),
            Self::MissingPermissions => (403, 50013),
            Self::TokenExpired => (401, 50027),
            Self::InvalidBody(_) => (400, 50035),
            Self::ThreadArchived => (400, 50083),
            Self::ThreadExists => (400, 160_004),
            Self::ThreadLocked => (403, 160_005),
            Self::UnknownServer => (404, 10004),
            Self::UploadsLimited => (403, 400_001),
            Self::EntryPointRemoved => (400, 50240),
            Self::TooManyNewCommands => (400, 30034),
            Self::Unavailable => (503, 0),
        }
    }
}

/// Refuses the body unless `rule` holds.
pub(super) fn require(holds: bool, rule: &str) -> Result<(), ApiError> {
    if holds { Ok(()) } else { Err(ApiError::InvalidBody(rule.to_owned())) }
}

/// What happens to one request instead of the usual.
#[derive(Clone, Debug)]
pub(crate) enum Fault {
    Error(ApiError),
    RateLimit {
        retry_after: Duration,
        global: bool,
    },
    /// Cloudflare's 429: a web page that asks for so many seconds of quiet on every route.
    Blocked(u64),
    /// The request takes effect only after this long.
    Delay(Duration),
    /// The request takes effect only once the test calls `release`.
    Held,
    /// The request never takes effect, and is never answered.
    Ignored,
    /// The request takes effect, but its connection is cut before the answer.
    LostAnswer,
    /// The request takes effect, but is answered with a 503.
    ErrorAfterApplying,
    /// The request takes effect at once, but its answer comes only after this long.
    SlowAnswer(Duration),
}
