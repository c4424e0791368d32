//! The one path for HTTP to Discord, with its timeouts, retries and rate limits.
//!
//! serenity's own limiter ignores a proxy, shares one bucket among all games and retries for ever.

mod error;
mod limits;
mod probe;
mod routes;

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use reqwest::multipart::{Form, Part};
use reqwest::{Method, StatusCode, Url, header};
use serde_json::Value;
use tokio::time::Instant;

pub(super) use error::{Fault, MISSING_ACCESS, RestError, RestResult, UPLOADS_LIMITED};
pub(super) use routes::{EDIT_PATIENCE, Membership, PATIENCE, Receipt, number};

use super::content::File;
use crate::discord::commands::Commands;
use crate::service::UptimeClock;
use limits::{RateLimits, is_block};

const DISCORD: &str = "https://discord.com";
const JSON: &str = "application/json";
const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
const TOTAL_TIMEOUT: Duration = Duration::from_secs(10);
/// Bytes a second. An upload gets the time that it would need at this speed on top.
const SLOWEST_UPLINK: u64 = 16_000;
const RETRY_PAUSES: [Duration; 3] =
    [Duration::from_millis(50), Duration::from_millis(250), Duration::from_millis(700)];
const LONGEST_PAUSE: Duration = Duration::from_secs(60);
const ALREADY_ANSWERED: u64 = 40060;

pub(super) struct Rest {
    client: reqwest::Client,
    origin: String,
    authorization: String,
    /// Set once Discord has told it, before any route that needs it.
    pub(super) application: u64,
    limits: RateLimits,
    pub(super) commands: Commands,
    uptime: OnceLock<Arc<UptimeClock>>,
}

struct HttpRequest<'a> {
    method: Method,
    /// May hold an interaction's token, so it is never logged.
    path: String,
    /// Requests in one bucket share a rate limit.
    bucket: String,
    uses_bot_token: bool,
    body: Option<Value>,
    file: Option<&'a File>,
    /// Whether a second copy does no harm. After a 5xx or no answer, the first may have been applied.
    repeatable: bool,
    /// No attempt starts after this.
    deadline: Instant,
}

impl Rest {
    pub(super) fn new(token: &str, api_url: Option<&str>) -> RestResult<Self> {
        let origin = api_url.unwrap_or(DISCORD).to_owned();
        let mut builder = reqwest::Client::builder()
            .user_agent(serenity::constants::USER_AGENT)
            .connect_timeout(CONNECT_TIMEOUT)
            .timeout(TOTAL_TIMEOUT)
            .redirect(reqwest::redirect::Policy::none());
        if api_url.is_some() {
            // Nothing may go anywhere else, and that includes the environment's HTTP_PROXY.
            builder = builder.no_proxy();
        }
        Ok(Self {
            client: builder.build()?,
            origin,
            authorization: format!("Bot {token}"),
            application: 0,
            limits: RateLimits::default(),
            uptime: OnceLock::new(),
            commands: Commands::default(),
        })
    }

    /// For the one request that serenity insists on making while it builds its client.
    pub(super) fn serenity_http(&self) -> serenity::http::Http {
        serenity::http::HttpBuilder::new(&self.authorization)
            .client(self.client.clone())
            .ratelimiter_disabled(true)
            .proxy(&self.origin)
            .build()
    }

    pub(super) fn host(&self) -> String {
        let url = Url::parse(&self.origin).ok();
        url.and_then(|url| url.host_str().map(str::to_owned)).unwrap_or_default()
    }

    async fn send(&self, request: HttpRequest<'_>) -> RestResult<Value> {
        let (mut is_retry, mut unanswered) = (false, None);
        let pause = |error: &RestError, pause: Option<Duration>| {
            let pause = match error.fault() {
                Fault::Limited(wait) => pause.and(Some(wait)),
                Fault::Transient => pause,
                Fault::Unknown if request.repeatable => pause,
                _ => None,
            };
            pause.filter(|&pause| Instant::now() + pause < request.deadline)
        };
        let note = |error: &RestError, _: Duration| {
            error.count();
            is_retry = true;
            if request.uses_bot_token && error.fault() == Fault::Unknown {
                unanswered = Some(error.clone());
            }
        };
        let attempts = (|| self.attempt(&request)).retry(RETRY_PAUSES.into_iter());
        match attempts.adjust(pause).notify(note).await {
            Err(RestError::Api { code: ALREADY_ANSWERED, .. }) if is_retry => Ok(Value::Null),
            outcome => outcome.inspect_err(RestError::count).map_err(|error| match error.fault() {
                // A retry that never left must not hide that the first attempt may have arrived.
                Fault::Limited(_) | Fault::Transient => unanswered.unwrap_or(error),
                _ => error,
            }),
        }
    }

    async fn attempt(&self, request: &HttpRequest<'_>) -> RestResult<Value> {
        let _turn =
            self.limits.wait(&request.bucket, request.uses_bot_token, request.deadline).await?;
        let exchange = async {
            let response = self.build(request)?.send().await?;
            let (status, headers) = (response.status(), response.headers().clone());
            reqwest::Result::Ok((status, headers, response.bytes().await?))
        };
        let (status, headers, body) = exchange.await.inspect_err(|_| self.report(false))?;
        let body: Value = serde_json::from_slice(&body).unwrap_or_default();
        let is_blocked = status == StatusCode::TOO_MANY_REQUESTS && is_block(&headers, &body);
        self.report(!status.is_server_error() && !is_blocked);
        self.limits.learn(&request.bucket, &headers);
        if status == StatusCode::TOO_MANY_REQUESTS {
            Err(RestError::Limited(self.limits.obey(&request.bucket, &headers, &body)))
        } else if status.is_success() {
            Ok(body)
        } else {
            Err(RestError::from_answer(status.as_u16(), &body))
        }
    }

    fn build(&self, request: &HttpRequest<'_>) -> reqwest::Result<reqwest::RequestBuilder> {
        let url = format!("{}/api/v10{}", self.origin, request.path);
        let mut builder = self.client.request(request.method.clone(), url);
        if request.uses_bot_token {
            builder = builder.header(header::AUTHORIZATION, &self.authorization);
        }
        Ok(match (request.body.as_ref().map(Value::to_string), request.file) {
            (Some(json), Some(file)) => {
                let upload = Part::bytes(file.bytes.to_vec()).file_name(file.name);
                let form = Form::new()
                    .part("payload_json", Part::text(json).mime_str(JSON)?)
                    .part("files[0]", upload.mime_str(media_type(file))?);
                let uploading = Duration::from_secs(file.bytes.len() as u64 / SLOWEST_UPLINK);
                builder.timeout(TOTAL_TIMEOUT + uploading).multipart(form)
            }
            (Some(json), None) => builder.header(header::CONTENT_TYPE, JSON).body(json),
            (None, _) => builder,
        })
    }
}

/// Without its type, a picture may be shown as a link to download.
fn media_type(file: &File) -> &'static str {
    match file.name.rsplit_once('.') {
        Some((_, "png")) => "image/png",
        Some((_, "gif")) => "image/gif",
        Some((_, "csv")) => "text/csv; charset=utf-8",
        _ => "text/plain; charset=utf-8",
    }
}

/// Repeats a request, ever more slowly, for as long as its failures may pass.
pub(super) async fn persist<T, F>(goal: &str, request: impl Fn() -> F) -> RestResult<T>
where
    F: Future<Output = RestResult<T>>,
{
    request
        .retry(ExponentialBuilder::new().with_max_delay(LONGEST_PAUSE).without_max_times())
        .adjust(|error: &RestError, pause: Option<Duration>| match error.fault() {
            _ if matches!(error, RestError::Certificate(_)) => None,
            Fault::Limited(wait) => pause.max(Some(wait)),
            Fault::Transient | Fault::Unknown => pause,
            _ => None,
        })
        .notify(|error, wait| tracing::warn!(%error, ?wait, "cannot {goal} yet"))
        .await
}
