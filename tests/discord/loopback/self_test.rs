//! The loopback's own tests. Each plays the bot's part over HTTP.

use std::time::Duration;

use reqwest::multipart::{Form, Part};
use serde_json::{Value, json};

use super::interaction::Interaction;
use super::world::BOT;
use super::{Discord, Fault, Profile, Settings, TOKEN, permission};

impl Discord {
    /// The status and the JSON of the answer. The status is 0 if none came.
    fn call(&self, route: &str, body: Value, file: Option<&'static [u8]>) -> (u16, Value) {
        let (method, path) = route.split_once(' ').unwrap();
        let url = format!("http://{}/api/v10{path}", self.shared.read().address);
        let client = reqwest::Client::builder().no_proxy().build().unwrap();
        let request = client
            .request(method.parse().unwrap(), url)
            .header("authorization", format!("Bot {TOKEN}"));
        let request = match file {
            Some(bytes) => {
                let json = Part::text(body.to_string()).mime_str("application/json").unwrap();
                let file = Part::bytes(bytes).file_name("a.png").mime_str("text/plain").unwrap();
                request.multipart(Form::new().part("payload_json", json).part("files[0]", file))
            }
            None => request.header("content-type", "application/json").body(body.to_string()),
        };
        self.runtime.block_on(async {
            let Ok(response) = request.send().await else { return (0, Value::Null) };
            (
                response.status().as_u16(),
                serde_json::from_slice(&response.bytes().await.unwrap()).unwrap_or_default(),
            )
        })
    }

    fn answer(&self, to: &Interaction, kind: u8, data: Value) -> (u16, Value) {
        let route =
            format!("POST /interactions/{}/{}/callback?with_response=true", to.id, to.token());
        self.call(&route, json!({ "type": kind, "data": data }), None)
    }

    fn send(&self, body: Value) -> (u16, Value) {
        self.call(&format!("POST /channels/{}/messages", self.general.0), body, None)
    }

    #[track_caller]
    fn assert_violations(&self, expected: &[&str]) {
        let found = self.take_violations();
        assert!(
            found.len() == expected.len() && found.iter().zip(expected).all(|(f, e)| f.contains(e)),
            "{found:?}"
        );
    }
}

fn with_commands(settings: Settings) -> Discord {
    let discord = Discord::with(settings);
    let commands = json!([
        { "name": "ping", "description": "Ping" },
        { "name": "admin", "description": "Admin", "default_member_permissions": "32" },
    ]);
    assert_eq!(discord.call(&format!("PUT /applications/{BOT}/commands"), commands, None).0, 200);
    discord
}

fn row(components: Value) -> Value {
    json!([{ "type": 1, "components": components }])
}

#[test]
#[should_panic(expected = "no answer in time to ada's /ping")]
fn an_unanswered_interaction_fails_the_test() {
    let discord =
        with_commands(Settings { deadline: Duration::from_millis(20), ..Settings::default() });
    let _ignored = discord.person("ada").run("/ping");
}

#[test]
fn a_second_answer_and_endless_thinking_are_violations() {
    let discord = with_commands(Settings::default());
    let command = discord.person("ada").run("/ping");

    let (_, first) = discord.answer(&command, 5, Value::Null);
    let (_, second) = discord.answer(&command, 4, json!({ "content": "pong" }));

    assert_eq!(first["interaction"]["response_message_loading"], true);
    assert_eq!(second["code"], 40060);
    discord.assert_violations(&["AlreadyAnswered", "still thinking"]);
}

#[test]
fn a_private_follow_up_to_a_public_deferral_is_public() {
    let discord = with_commands(Settings::default());
    let command = discord.person("ada").run("/ping");
    discord.answer(&command, 5, Value::Null);

    discord.call(
        &format!("POST /webhooks/{BOT}/{}", command.token()),
        json!({ "content": "no", "flags": 64 }),
        None,
    );

    assert!(!command.reply().is_private());
    discord.assert_violations(&["went out in public"]);
}

#[test]
fn messages_beyond_the_limits_are_violations() {
    let discord = Discord::new();
    let button =
        |id: u8| json!({ "type": 2, "style": 2, "label": "x", "custom_id": id.to_string() });

    assert_eq!(discord.send(json!({ "content": "é".repeat(2000) })).0, 200);
    discord.send(json!({ "content": "é".repeat(2001) }));
    discord.send(json!({ "components": row((0..6).map(button).collect()) }));
    discord.send(json!({ "components": row(json!([button(1), button(1)])) }));
    discord.send(json!({}));

    discord.assert_violations(&["content takes", "1 to 5 buttons", "unique", "EmptyMessage"]);
}

#[test]
fn only_allowed_mentions_ping_and_a_crowd_is_a_violation() {
    let discord = Discord::new();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let content = format!("{ada} {bob} @everyone");

    discord.send(json!({ "content": content, "allowed_mentions": { "parse": [], "users": [ada.id.to_string()] } }));
    discord.assert_violations(&["suppressed mention"]);
    discord.send(json!({ "content": content }));
    discord.assert_violations(&["crowd"]);

    let pinged = discord
        .messages(discord.general)
        .into_iter()
        .map(|message| [&ada, &bob].map(|p| message.pings(p)));
    assert_eq!(pinged.collect::<Vec<_>>(), [[true, false], [true, true]]);
}

#[test]
fn an_edit_keeps_replaces_piles_or_drops_files_as_its_list_says() {
    let discord = Discord::new();
    let (_, sent) = discord.send(json!({ "content": "board" }));
    let route =
        format!("PATCH /channels/{}/messages/{}", discord.general.0, sent["id"].as_str().unwrap());
    let edit = |body: Value, file| {
        discord.call(&route, body, file);
        discord.messages(discord.general).remove(0).attachments
    };
    let listing = json!({ "attachments": [{ "id": 0, "description": "alt" }] });

    let first = edit(listing.clone(), Some(b"1"));
    assert!(edit(json!({ "content": "kept" }), None) == first);
    assert!(edit(json!({ "attachments": [{ "id": first[0].id.to_string() }] }), None) == first);
    assert!(
        matches!(&edit(listing, Some(b"2"))[..], [only] if only.bytes == b"2" && only.description == "alt")
    );
    assert_eq!(edit(json!({}), Some(b"3")).len(), 2);
    assert!(edit(json!({ "attachments": [] }), None).is_empty());

    discord.assert_violations(&["piled"]);
}

#[test]
fn a_send_whose_answer_was_lost_is_not_doubled_by_a_resend_with_its_nonce() {
    let discord = Discord::new();
    let body = json!({ "content": "your turn", "nonce": "7", "enforce_nonce": true });
    discord.fault("POST /channels", Fault::LostAnswer);

    assert_eq!(discord.send(body.clone()).0, 0);
    assert_eq!(discord.messages(discord.general).len(), 1);
    assert_eq!(discord.send(body.clone()).0, 200);

    assert_eq!(discord.messages(discord.general).len(), 1);
    assert_eq!(discord.requests("POST /channels")[1].json, body);
}

#[test]
fn the_bot_opens_dms_and_threads_within_its_permissions() {
    let discord = Discord::new();
    let ada = discord.person("ada");
    let (_, dm) = discord.call(
        "POST /users/@me/channels",
        json!({ "recipient_id": ada.id.to_string() }),
        None,
    );
    assert_eq!(dm["id"], ada.in_dm().channel.0.to_string());

    let (_, sent) = discord.send(json!({ "content": "game" }));
    let route = format!(
        "POST /channels/{}/messages/{}/threads",
        discord.general.0,
        sent["id"].as_str().unwrap()
    );
    let (_, thread) = discord.call(&route, json!({ "name": "game" }), None);
    assert_eq!(thread["parent_id"], discord.general.0.to_string());

    discord.deny(discord.general, permission::SEND_MESSAGES);
    assert_eq!(discord.send(json!({ "content": "again" })).1["code"], 50013);
    discord.assert_violations(&["MissingPermissions"]);
}

#[test]
fn selects_and_forms_reach_the_bot_as_a_client_sends_them() {
    let discord = with_commands(Settings::default());
    let ada = discord.join(Profile { admin: true, locale: "de", ..Profile::named("ada") });
    let command = ada.run("/admin");
    let select =
        json!([{ "type": 3, "custom_id": "s", "options": [{ "label": "One", "value": "1" }] }]);
    discord.answer(&command, 4, json!({ "components": row(select), "flags": 64 }));

    let choice = ada.select(&command.private_reply(), "One");
    let input = json!([{ "type": 4, "custom_id": "box", "label": "Record" }]);
    discord.answer(
        &choice,
        9,
        json!({ "custom_id": "f", "title": "Import", "components": row(input) }),
    );
    let form = ada.submit(&choice, &["1. d6"]);
    discord.answer(&form, 7, json!({ "content": "done", "components": [] }));

    assert_eq!(choice.record().data["values"], json!(["1"]));
    let event = discord.shared.read().interaction_json(form.id);
    assert_eq!(event["data"]["components"][0]["components"][0]["value"], "1. d6");
    assert_eq!(event["locale"], "de");
    assert!(
        serde_json::from_value::<serenity::all::Interaction>(event)
            .unwrap()
            .modal_submit()
            .is_some()
    );
    assert_eq!(command.reply().content, "done");
}

#[test]
fn a_user_installed_app_has_five_follow_ups_and_no_bot_token_routes() {
    let discord = with_commands(Settings::default());
    let abroad = discord.server_without_bot();
    let command = discord
        .join(Profile { installed_app: true, ..Profile::named("ada") })
        .at(abroad)
        .run("/ping");
    let body = json!({ "content": "pong" });
    discord.answer(&command, 4, body.clone());

    let follow_up = |_| {
        discord.call(&format!("POST /webhooks/{BOT}/{}", command.token()), body.clone(), None).0
    };
    assert_eq!([(); 6].map(follow_up), [200, 200, 200, 200, 200, 400]);
    discord.call(&format!("POST /channels/{}/messages", abroad.0), body, None);

    discord.assert_violations(&["TooManyFollowUps", "MissingAccess"]);
}

#[test]
fn a_server_with_limited_uploads_takes_no_file_by_any_route() {
    let discord = with_commands(Settings::default());
    let (beside, abroad) = (discord.channel(), discord.server());
    discord.limit_uploads(discord.general);
    let command = discord.person("ada").run("/ping");
    let upload = |route: &str, body| discord.call(route, body, Some(b"1"));
    let callback = format!("POST /interactions/{}/{}/callback", command.id, command.token());

    let first = upload(&callback, json!({ "type": 4, "data": {} }));
    assert_eq!(discord.answer(&command, 4, json!({ "content": "text" })).0, 200);
    let follow_up = upload(&format!("POST /webhooks/{BOT}/{}", command.token()), json!({}));
    let post = upload(&format!("POST /channels/{}/messages", beside.0), json!({}));

    for (status, answer) in [first, follow_up, post] {
        assert_eq!((status, &answer["code"]), (403, &json!(400_001)));
    }
    assert_eq!(upload(&format!("POST /channels/{}/messages", abroad.0), json!({})).0, 200);
}

#[test]
fn a_server_with_commands_only_looks_ordinary_but_shuts_out_the_bot_token() {
    let discord = with_commands(Settings::default());
    let channel = discord.server_with_commands_only();
    let command = discord.person("ada").at(channel).run("/ping");
    let body = json!({ "content": "pong" });

    assert_eq!(discord.answer(&command, 4, body.clone()).0, 200);
    let (_, refusal) = discord.call(&format!("POST /channels/{}/messages", channel.0), body, None);

    assert_eq!(refusal["code"], 50001);
    let event = discord.shared.read().interaction_json(command.id);
    assert_eq!(event["authorizing_integration_owners"], json!({ "0": event["guild_id"] }));
    assert_eq!(event["app_permissions"], permission::USUAL.to_string());
}

#[test]
fn only_a_community_has_a_locale_of_its_own() {
    let discord = with_commands(Settings::default());
    let places =
        [(discord.community("de"), "de", vec!["COMMUNITY"]), (discord.general, "en-US", vec![])];

    for (channel, locale, features) in places {
        let command = discord.person("ada").at(channel).run("/ping");
        discord.answer(&command, 4, json!({ "content": "pong" }));

        let event = discord.shared.read().interaction_json(command.id);
        assert_eq!(
            event["guild"],
            json!({ "id": event["guild_id"], "locale": locale, "features": features })
        );
        assert_eq!(event["guild_locale"], locale);
    }
}
