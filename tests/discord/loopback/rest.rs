//! The HTTP side: reading a request, logging it, planted faults, and finding its route.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Json;
use axum::body::Bytes;
use axum::extract::{FromRequest, Multipart, State};
use axum::http::StatusCode;
use axum::response::{Html, IntoResponse, Response};
use serde_json::{Value, json};

use super::compose::{Body, Upload};
use super::errors::{ApiError, Fault, require};
use super::invocation::USER_COMMAND;
use super::limits;
use super::message::list;
use super::place::Channel;
use super::world::{BOT, Id, Settings, Shared, TOKEN, World};

const ENTRY_POINT: u64 = 4;

/// The JSON of a success; `None` for "204 No Content".
pub(super) type Answer = Result<Option<Value>, ApiError>;

/// One line of the request log.
#[derive(Clone, Debug)]
pub(crate) struct Request {
    /// Method and path, as in `PATCH /channels/1/messages/2`.
    pub(crate) route: String,
    pub(crate) json: Value,
    pub(crate) arrived: Instant,
    /// `None` while the request is under way.
    pub(crate) status: Option<u16>,
}

struct Call {
    route: String,
    authorized: bool,
    query: String,
    body: Result<Body, ApiError>,
}

pub(super) async fn handle(
    State(shared): State<Arc<Shared>>,
    request: axum::extract::Request,
) -> Response {
    let path = request.uri().path().replace("%40", "@");
    let call = Call {
        route: format!(
            "{} {}",
            request.method(),
            path.strip_prefix("/api/v10").unwrap_or(&format!("outside:{path}"))
        ),
        authorized: request
            .headers()
            .get("authorization")
            .is_some_and(|value| *value == format!("Bot {TOKEN}")),
        query: request.uri().query().unwrap_or_default().to_owned(),
        body: read_body(request).await,
    };
    // A task of its own, since a request takes effect even if its sender hangs up.
    match tokio::spawn(serve(shared, call)).await {
        Ok(Some(response)) => response,
        // Unwinding is the only way for a handler to cut its connection.
        _ => std::panic::resume_unwind(Box::new(())),
    }
}

async fn read_body(request: axum::extract::Request) -> Result<Body, ApiError> {
    fn invalid(error: impl ToString) -> ApiError {
        ApiError::InvalidBody(error.to_string())
    }
    let mut body = Body::default();
    let kind = request
        .headers()
        .get("content-type")
        .map(|kind| kind.as_bytes().to_vec())
        .unwrap_or_default();
    if !kind.starts_with(b"multipart/form-data") {
        let bytes = Bytes::from_request(request, &()).await.map_err(invalid)?;
        if !bytes.is_empty() {
            require(kind.starts_with(b"application/json"), "a body is JSON or multipart")?;
            body.json = serde_json::from_slice(&bytes).map_err(invalid)?;
        }
        return Ok(body);
    }
    let mut parts = Multipart::from_request(request, &()).await.map_err(invalid)?;
    while let Some(part) = parts.next_field().await.map_err(invalid)? {
        let name = part.name().unwrap_or_default().to_owned();
        let filename = part.file_name().unwrap_or_default().to_owned();
        let kind = part.content_type().unwrap_or_default().to_owned();
        let bytes = part.bytes().await.map_err(invalid)?.to_vec();
        let expected = match &bytes[..] {
            _ if name == "payload_json" => "application/json",
            [0x89, b'P', b'N', b'G', ..] => "image/png",
            [b'G', b'I', b'F', b'8', ..] => "image/gif",
            _ if filename.ends_with(".csv") => "text/csv",
            _ => "text/plain",
        };
        require(kind.starts_with(expected), "each part of an upload states its type")?;
        if name == "payload_json" {
            body.json = serde_json::from_slice(&bytes).map_err(invalid)?;
        } else {
            let index =
                name.trim_start_matches("files[").trim_end_matches(']').parse().map_err(invalid)?;
            body.uploads.push(Upload { index, filename, bytes });
        }
    }
    Ok(body)
}

async fn serve(shared: Arc<Shared>, call: Call) -> Option<Response> {
    if call.route == "GET /users/@me" && call.authorized {
        return Some(shared.change(|world| {
            world.probes += 1;
            if world.is_down { refusal(&ApiError::Unavailable) } else { world.respond(call) }
        }));
    }
    let (line, fault) = shared.change(|world| world.admit(&call));
    match fault {
        Some(Fault::Delay(delay)) => tokio::time::sleep(delay).await,
        Some(Fault::Held) => shared.released.notified().await,
        Some(Fault::Ignored) => {
            shared.change(|world| world.requests[line].status = Some(0));
            std::future::pending::<()>().await;
        }
        _ => {}
    }
    let response = shared.change(|world| {
        let response = match &fault {
            Some(Fault::Error(error)) => refusal(error),
            Some(Fault::RateLimit { retry_after, global }) => rate_limit(*retry_after, *global),
            Some(Fault::Blocked(seconds)) => {
                let headers = [("retry-after", seconds.to_string())];
                (StatusCode::TOO_MANY_REQUESTS, headers, Html("<h1>Error 1015</h1>"))
                    .into_response()
            }
            _ => world.respond(call),
        };
        let response = match fault {
            Some(Fault::ErrorAfterApplying) => refusal(&ApiError::Unavailable),
            _ => response,
        };
        world.requests[line].status = Some(response.status().as_u16());
        (!matches!(fault, Some(Fault::LostAnswer))).then_some(response)
    });
    if let Some(Fault::SlowAnswer(delay)) = fault {
        tokio::time::sleep(delay).await;
    }
    response
}

fn refusal(error: &ApiError) -> Response {
    let (status, code) = error.status_and_code();
    (
        StatusCode::from_u16(status).unwrap(),
        Json(json!({ "code": code, "message": format!("{error:?}") })),
    )
        .into_response()
}

fn rate_limit(retry_after: Duration, global: bool) -> Response {
    let seconds = retry_after.as_secs_f64();
    let mut headers = vec![("retry-after", seconds.ceil().to_string())];
    if global {
        headers.extend([
            ("x-ratelimit-scope", "global".to_owned()),
            ("x-ratelimit-global", "true".to_owned()),
        ]);
    } else {
        headers.extend([
            ("x-ratelimit-scope", "user".to_owned()),
            ("x-ratelimit-remaining", "0".to_owned()),
        ]);
        headers.push(("x-ratelimit-reset-after", seconds.to_string()));
    }
    let body = json!({ "message": "You are being rate limited.", "retry_after": seconds, "global": global });
    (StatusCode::TOO_MANY_REQUESTS, axum::response::AppendHeaders(headers), Json(body))
        .into_response()
}

pub(super) fn parse_id(text: &str) -> Result<Id, ApiError> {
    text.parse().map_err(|_| ApiError::InvalidBody(format!("{text:?} is not an id")))
}

impl World {
    /// Logs the call, and uses up the first fault that was planted for it.
    fn admit(&mut self, call: &Call) -> (usize, Option<Fault>) {
        let json = call.body.as_ref().map(|body| body.json.clone()).unwrap_or_default();
        self.requests.push(Request {
            route: call.route.clone(),
            json,
            arrived: Instant::now(),
            status: None,
        });
        let planted = self.faults.iter().position(|(route, _)| call.route.starts_with(route));
        let fault = planted.map(|index| self.faults.remove(index).1);
        let fault = fault.or(self.is_down.then_some(Fault::Error(ApiError::Unavailable)));
        if fault.is_some() {
            let hit = self
                .interactions
                .values_mut()
                .filter(|record| call.route.ends_with(&record.callback()));
            hit.for_each(|record| record.excused = true);
        }
        (self.requests.len() - 1, fault)
    }

    fn respond(&mut self, call: Call) -> Response {
        let route = call.route.clone();
        match self.route(call) {
            Ok(Some(json)) => Json(json).into_response(),
            Ok(None) => StatusCode::NO_CONTENT.into_response(),
            Err(error) => {
                let excused =
                    matches!(error, ApiError::AlreadyAnswered | ApiError::UnknownInteraction)
                        && self
                            .interactions
                            .values()
                            .any(|record| record.excused && route.ends_with(&record.callback()));
                // A bot that is killed between a deletion and noting it deletes again.
                let is_repeated = self.has_killed
                    && error == ApiError::UnknownMessage
                    && route.starts_with("DELETE");
                if !excused && !is_repeated && !self.forgiven.contains(&error) {
                    self.violations.push(format!("{error:?} on {route}"));
                }
                refusal(&error)
            }
        }
    }

    fn route(&mut self, call: Call) -> Answer {
        let body = call.body?;
        let (method, path) = call.route.split_once(" /").ok_or(ApiError::UnknownRoute)?;
        let ours = |application: &str| application == BOT.to_string();
        let path = Vec::from_iter(path.split('/'));
        if !body.uploads.is_empty() && self.limits_uploads(&path) {
            return Err(ApiError::UploadsLimited);
        }
        match (method, path.as_slice()) {
            ("GET", ["gateway"]) => Ok(Some(json!({ "url": self.gateway_url() }))),
            ("POST", ["interactions", id, token, "callback"]) => {
                self.callback(parse_id(id)?, token, body, call.query.contains("with_response=true"))
            }
            (_, ["webhooks", application, token, rest @ ..]) if ours(application) => {
                self.webhook(method, token, rest, &body)
            }
            _ if !call.authorized => Err(ApiError::Unauthorized),
            ("GET", ["gateway", "bot"]) => Ok(Some(self.gateway_json())),
            ("GET", ["users", "@me", "guilds"]) => Ok(Some(self.servers_json())),
            ("GET", ["users", "@me"]) => Ok(Some(self.user_json(BOT))),
            ("GET", ["applications", "@me"] | ["oauth2", "applications", "@me"]) => {
                Ok(Some(self.application_json()))
            }
            ("GET", ["applications", application, "commands"]) if ours(application) => {
                let translated = call.query.contains("with_localizations=true");
                Ok(Some(pruned(&json!(self.commands), translated)))
            }
            ("PUT", ["applications", application, "commands"]) if ours(application) => {
                self.register(&body.json)
            }
            ("POST", ["users", "@me", "channels"]) => self.open_dm(&body.json),
            (_, ["channels", channel, rest @ ..]) => {
                self.in_channel(method, Channel(parse_id(channel)?), rest, &body)
            }
            _ => Err(ApiError::UnknownRoute),
        }
    }

    /// Whether the route leads to a server that takes no files.
    fn limits_uploads(&self, path: &[&str]) -> bool {
        // Spares the benchmarks a search through every interaction.
        if self.uploads_limited.is_empty() {
            return false;
        }
        let channel = match path {
            ["channels", channel, ..] => channel.parse().ok().map(Channel),
            [_, _, token, ..] => {
                self.interactions.values().find(|it| it.token == *token).map(|it| it.channel)
            }
            _ => None,
        };
        let server = channel.and_then(|channel| self.places.get(&channel)?.server());
        server.is_some_and(|server| self.uploads_limited.contains(&server))
    }

    fn register(&mut self, commands: &Value) -> Answer {
        let mut commands = list(commands).to_vec();
        let launches = |all: &[Value]| all.iter().any(|command| command["type"] == ENTRY_POINT);
        if launches(&self.commands) && !launches(&commands) {
            return Err(ApiError::EntryPointRemoved);
        }
        let Settings { server_install, user_install, .. } = self.settings;
        for command in commands.iter_mut().filter(|command| command["type"] != ENTRY_POINT) {
            match command["type"] == USER_COMMAND {
                true => limits::user_command(command)?,
                false => limits::command(command)?,
            }
            let has = |key: &str, number: u8| list(&command[key]).contains(&json!(number));
            require(server_install || !has("integration_types", 0), "Guild Install is off")?;
            require(user_install || !has("integration_types", 1), "User Install is off")?;
            require(user_install || !has("contexts", 2), "other DMs need User Install")?;
            require(command["integration_types"] != json!([]), "a command has an install")?;
            let former = self.commands.iter().find(|it| it["name"] == command["name"]);
            let kept = former.map(|it| it["id"].clone());
            command["id"] = kept.unwrap_or_else(|| json!(self.next_id().to_string()));
            command["application_id"] = json!(BOT.to_string());
            command["version"] = json!("1");
            command["type"] = json!(command["type"].as_u64().unwrap_or(1));
            command["dm_permission"] = json!(true);
        }
        self.commands = commands;
        Ok(Some(json!(self.commands)))
    }
}

/// Discord lists no field that is blank, no translation unless asked, and whole numbers as such.
fn pruned(node: &Value, translated: bool) -> Value {
    let blanks = [json!(null), json!(false), json!([]), json!({})];
    match node {
        Value::Array(items) => items.iter().map(|item| pruned(item, translated)).collect(),
        Value::Object(fields) => fields
            .iter()
            .filter(|(key, value)| {
                !blanks.contains(value) && (translated || !key.ends_with("_localizations"))
            })
            .map(|(key, value)| (key, pruned(value, translated)))
            .collect(),
        _ => node
            .as_f64()
            .filter(|x| x.fract() == 0.0)
            .map_or_else(|| node.clone(), |x| json!(x as i64)),
    }
}
