//! Staying connected: shards, resuming, and outages that end the process.

use std::time::Duration;

use crate::loopback::{Discord, Outage, Settings, Table, running};

#[test]
fn the_bot_resumes_after_an_outage_and_plays_on() {
    // serenity may notice a cut socket only when its next heartbeat is due.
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
