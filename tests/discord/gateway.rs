//! Staying connected: shards, resuming, and outages that end the process.

use std::time::Duration;

use serde_json::{Value, json};

use crate::loopback::{
    ApiError, Discord, Fault, Outage, Profile, Settings, Table, permission, running,
};

#[test]
fn the_bot_resumes_after_an_outage_and_plays_on() {
    let discord =
        Discord::with(Settings { heartbeat: Duration::from_secs(1), ..Settings::default() });
    let mut bot = discord.bot();
    bot.start();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let mut table = Table::between(&ada, &bob);

    for (outage, mv) in
        [(Outage::Reconnect, "d6"), (Outage::Close(4000), "f4"), (Outage::Drop, "d7")]
    {
        discord.interrupt(outage);
        discord.until_online();
        table.tap(mv);
    }

    discord.until_heartbeat();
    let counts = discord.gateway();
    assert_eq!((counts.identifies, counts.resumes), (1, 3));
}

/// The watchdog has seen READY once it has made its first request over the gateway.
fn until_watched(discord: &Discord) {
    discord.until_true("a request", || discord.gateway().member_requests > 0);
    Table::against_computer(&discord.person("ada"), "Easy").tap("d6");
}

#[test]
fn a_session_is_resumed_at_the_address_that_ready_gave() {
    let (discord, _bot) = running();
    until_watched(&discord);

    discord.interrupt(Outage::Reconnect);
    discord.until_online();

    assert_eq!((discord.gateway().resumes, discord.gateway().at_resume_url), (1, 1));
}

#[test]
fn a_new_session_starts_when_the_address_for_resuming_is_dead() {
    let discord = Discord::new();
    // No connection can be made to port 0.
    discord.alter("READY", |ready| ready["resume_gateway_url"] = json!("ws://127.0.0.1:0"));
    let mut bot = discord.bot();
    bot.start();
    until_watched(&discord);

    discord.interrupt(Outage::Reconnect);
    discord.until_online();

    assert_eq!((discord.gateway().identifies, discord.gateway().resumes), (2, 0));
}

#[test]
fn a_lost_session_is_replaced_without_registering_again() {
    let (discord, _bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let mut table = Table::between(&ada, &bob);

    discord.interrupt(Outage::Invalidate);
    discord.until_online();

    table.tap("d6");
    assert_eq!(discord.gateway().identifies, 2);
    assert_eq!(discord.requests("PUT").len(), 1);
}

#[test]
fn the_bot_starts_as_many_shards_as_discord_asks_for() {
    let discord = Discord::with(Settings { shards: 2, ..Settings::default() });
    let mut bot = discord.bot();
    bot.start();
    let ada = discord.person("ada");

    for channel in [discord.general, discord.server()] {
        Table::against_computer(&ada.at(channel), "Easy").board();
    }

    assert_eq!(discord.gateway().identifies, 2);
}

#[test]
fn a_token_revoked_while_running_ends_the_bot() {
    let (discord, mut bot) = running();

    discord.interrupt(Outage::Close(4004));

    assert_eq!(bot.exit_code(), Some(2));
    assert!(bot.log().lines().last().unwrap().contains("token"));
    assert_eq!(discord.gateway().identifies, 1);
}

#[test]
fn a_final_close_code_ends_the_bot_with_its_cause_and_no_second_identify() {
    for (code, cause) in [(4013, "intents invalid"), (4014, "did not allow the intents")] {
        let (discord, mut bot) = running();

        discord.interrupt(Outage::Close(code));

        assert_eq!(bot.exit_code(), Some(1));
        let log = bot.log();
        let last = log.lines().last().unwrap();
        assert!(last.contains(&code.to_string()) && last.contains(cause), "{last}");
        assert_eq!(discord.gateway().identifies, 1);
    }
}

#[test]
fn a_gateway_that_keeps_ending_sessions_ends_the_bot_before_its_starts_run_out() {
    let discord = Discord::with(Settings { starts_remaining: 11, ..Settings::default() });
    let mut bot = discord.bot();
    bot.start();

    discord.interrupt(Outage::Invalidate);

    assert_eq!(bot.exit_code(), Some(1));
    assert!(bot.log().lines().last().unwrap().contains("2 gateway sessions within a day"));
}

/// serenity notices these outages at its next heartbeat.
fn assert_recovers_from(outage: Outage) {
    let discord =
        Discord::with(Settings { heartbeat: Duration::from_secs(2), ..Settings::default() });
    let mut bot = discord.bot();
    bot.start();
    let mut table = Table::against_computer(&discord.person("ada"), "Easy");
    // A probe into the closed socket would leave the recovery to the watchdog, which takes longer.
    discord.until_true("the first probe", || discord.gateway().member_requests > 0);

    discord.interrupt(outage);
    discord.until_online();

    table.tap("d6");
    assert_eq!(discord.gateway().identifies, 2);
}

#[test]
fn the_bot_comes_back_after_a_close_without_a_code() {
    assert_recovers_from(Outage::CloseWithoutCode);
}

#[test]
fn the_bot_comes_back_after_being_called_unauthenticated() {
    assert_recovers_from(Outage::Close(4003));
}

#[test]
fn a_shard_that_stays_unconnected_ends_the_bot() {
    let discord = Discord::new();
    let mut bot = discord.bot().env("MORRIS_DEV_OUTAGE", "2000");
    bot.start();

    discord.mute_gateway();
    discord.interrupt(Outage::Invalidate);

    assert_eq!(bot.exit_code(), Some(1));
    assert!(bot.log().lines().last().unwrap().starts_with("Shard 0 has had no connection"));
}

#[test]
fn the_bot_waits_while_too_few_session_starts_remain() {
    let discord = Discord::with(Settings { starts_remaining: 3, ..Settings::default() });
    let mut bot = discord.bot();

    bot.launch();
    discord.until_requests("GET /gateway/bot", 2);
    assert_eq!(discord.gateway().identifies, 0);

    discord.renew_session_starts();
    discord.until_online();
}

#[test]
fn the_bot_waits_for_a_discord_that_is_down_at_the_start() {
    let discord = Discord::new();
    // More failures than one request's own retries.
    for _ in 0..3 {
        discord.fault("GET /gateway/bot", Fault::LostAnswer);
        discord.fault("GET /gateway/bot", Fault::Error(ApiError::Unavailable));
    }
    let mut bot = discord.bot();

    bot.start();

    assert!(bot.log().contains("cannot reach Discord yet"));
    Table::against_computer(&discord.person("ada"), "Easy").tap("d6");
}

#[test]
fn a_failed_registration_is_made_again() {
    let discord = Discord::new();
    (0..4).for_each(|_| discord.fault("PUT", Fault::Error(ApiError::Unavailable)));
    let mut bot = discord.bot();

    bot.start();

    assert_eq!(discord.requests("PUT").len(), 5);
    Table::against_computer(&discord.person("ada"), "Easy").tap("d6");
}

/// Gives every user, member, message and channel in the event a field that serenity cannot parse.
fn decorate(node: &mut Value) {
    match node {
        Value::Array(items) => items.iter_mut().for_each(decorate),
        Value::Object(fields) => fields.values_mut().for_each(decorate),
        _ => return,
    }
    let has = |key: &str| node.get(key).is_some();
    let extras = if has("username") {
        json!({ "avatar_decoration_data": { "asset": "v2_odd", "sku_id": null }, "public_flags": 1_u64 << 52 })
    } else if has("roles") {
        json!({ "nick": "Nick", "avatar": "odd", "flags": 1_u64 << 52 })
    } else if has("author") {
        json!({ "interaction_metadata": { "type": 2 }, "poll": {} })
    } else if has("filename") {
        json!({ "width": -1 })
    } else if has("token") {
        json!({ "entitlements": [{ "sku_id": null }], "attachment_size_limit": 1_u64 << 33 })
    } else if has("guild_id") {
        json!({ "thread_metadata": {} })
    } else {
        return;
    };
    node.as_object_mut().unwrap().extend(extras.as_object().unwrap().clone());
}

#[test]
fn fields_that_serenity_cannot_parse_stop_no_kind_of_interaction() {
    let (discord, bot) = running();
    discord.alter("INTERACTION_CREATE", decorate);
    let [ada, bob] = discord.people(["ada", "bob"]);

    let mut table = Table::between(&ada, &bob);
    let old = table.board();
    table.tap("d6");
    ada.click(&old, "a7").refusal();
    assert!(bob.autocomplete("/morris move move:f").suggestions().contains(&"f4".to_owned()));
    bob.in_dm().run("/morris move move:f4").answered();
    table.expect("f4");
    assert_eq!(table.board().attachments.len(), 1);
    let menu = ada.click(&table.board(), "⋯").private_reply();
    ada.select(&menu, "a1").answered();
    table.expect("a1");
    table.board();
    let imported = ada.submit(&ada.run("/morris import"), &["1. a7 g1"]).reply();

    assert!(imported.alt_text().contains("g1"), "{imported:?}");
    assert!(bot.record(table.number).contains("[White \"Nick\"]"));
}

#[test]
fn an_interaction_that_is_read_again_keeps_its_permissions_and_installation() {
    let (discord, _bot) = running();
    discord.alter("INTERACTION_CREATE", |event| {
        let granted: u128 = event["app_permissions"].as_str().unwrap().parse().unwrap();
        event["app_permissions"] = json!((granted | 1 << 70).to_string());
    });
    let ada = discord.join(Profile { admin: true, installed_app: true, ..Profile::named("ada") });
    let (bob, abroad) = (discord.person("bob"), discord.server_without_bot());
    discord.deny(discord.general, permission::ATTACH_FILES);
    discord.deny(abroad, permission::USE_EXTERNAL_APPS);

    assert!(bob.run("/morris play").reply().attachments.is_empty());
    ada.run(&format!("/morris-admin ban member:{bob}")).reply().snapshot();
    ada.at(abroad).run("/morris challenge").refusal().snapshot();
}

#[test]
fn a_ready_that_serenity_cannot_parse_still_counts_as_a_connection() {
    let discord = Discord::new();
    discord.alter("READY", decorate);
    let mut bot = discord.bot();
    bot.start();
    bot.until_logged("cannot be resumed");
    bot.until_logged(" connected shard=0");
    let mut table = Table::against_computer(&discord.person("ada"), "Easy");

    discord.interrupt(Outage::Drop);
    discord.until_online();

    table.tap("d6");
    assert_eq!(discord.gateway().identifies, 2);
}

#[test]
fn a_gateway_whose_handshake_fails_ends_the_bot_with_the_remedy() {
    let discord = Discord::new();
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    discord.move_gateway("wss", listener.local_addr().unwrap().port());
    let mut bot = discord.bot();

    bot.launch();
    let (mut socket, _) = listener.accept().unwrap();
    std::io::Write::write_all(&mut socket, b"a proxy's page in place of a certificate").unwrap();

    assert_eq!(bot.exit_code(), Some(1));
    let log = bot.log();
    let last = log.lines().last().unwrap();
    assert!(last.contains("gateway: its certificate") && last.contains("SSL_CERT_FILE"), "{last}");
}
