//! The app as people install it for themselves: in their DMs, and in servers without the bot.

use std::time::Duration;

use serde_json::json;

use crate::loopback::{Discord, Person, Profile, Table, permission, running};

pub(crate) fn friends(discord: &Discord) -> [Person; 2] {
    ["ada", "bob"].map(|name| discord.join(Profile { installed_app: true, ..Profile::named(name) }))
}

pub(crate) fn assert_no_bot_token(discord: &Discord) {
    discord.settle();
    for method in ["GET", "POST", "PATCH", "DELETE"] {
        assert!(discord.requests(&format!("{method} /channels")).is_empty(), "{method}");
    }
}

#[test]
fn the_command_installs_for_users_and_the_link_is_printed() {
    let (discord, bot) = running();

    let morris = discord.commands().into_iter().find(|it| it["name"] == "morris").unwrap();

    assert_eq!(morris["integration_types"], json!([0, 1]));
    assert_eq!(morris["contexts"], json!([0, 1, 2]));
    bot.until_logged("&integration_type=1&scope=applications.commands");
}

#[test]
fn friends_play_to_the_end_through_interactions_alone() {
    let (discord, mut bot) = running();
    for channel in [discord.dm_between_people(), discord.server_without_bot()] {
        let [ada, bob] = friends(&discord).map(|person| person.at(channel));
        let rated = ada.run(&format!("/morris challenge opponent:{bob} rated:true"));
        rated.refusal().snapshot();
        let challenge = ada.run(&format!("/morris challenge opponent:{bob} color:White")).reply();
        challenge.snapshot();
        let mut table = Table::accept(&challenge, &ada, &bob);
        assert!(!table.board().says("reminders"));

        table.tap("d6 f4");
        discord.expire_tokens();
        bot.kill_and_restart();
        // A reminder falls due, and has no way to come.
        discord.assert_quiet_across(&bot, Duration::from_secs(20 * 60));
        table.type_in("d7");
        table.tap("b4 d5xb4");
        bob.click(&ada.run("/morris draw").reply(), "Accept").answered();

        table.final_board().snapshot();
    }
    assert_no_bot_token(&discord);
}

#[test]
fn offers_from_afar_never_use_up_the_follow_ups_of_the_board() {
    let (discord, _bot) = running();
    let channel = discord.dm_between_people();
    let [ada, bob] = friends(&discord);
    let table = Table::between(&ada.at(channel), &bob);

    let mut answers = Vec::new();
    for (ply, mv) in ["a7", "d7", "g7", "b6", "d6", "f6"].into_iter().enumerate() {
        let [mover, waiter] = if ply % 2 == 0 { [&ada, &bob] } else { [&bob, &ada] };
        answers.push(waiter.run(&format!("/morris draw game:{}", table.number)).private_reply());
        mover.run(&format!("/morris move move:{mv}")).private_reply();
    }

    answers[0].snapshot();
    answers[5].snapshot();
    assert_no_bot_token(&discord);
}

#[test]
fn where_answers_are_forced_private_a_challenge_is_refused_and_the_board_stays_public() {
    let (discord, _bot) = running();
    let channel = discord.server_without_bot();
    let [ada, bob] = friends(&discord).map(|person| person.at(channel));
    let mut table = Table::between(&ada, &bob);
    let board = table.board();
    discord.deny(channel, permission::USE_EXTERNAL_APPS);

    ada.run("/morris challenge").refusal().snapshot();
    table.type_in("d6");

    assert_eq!(table.board().id, board.id);
    let alone = ada.run("/morris play difficulty:Easy").private_reply();
    ada.click(&alone, "d6").answered();
    discord.until(&alone, |board| board.points().len() == 22);
    assert_no_bot_token(&discord);
}
