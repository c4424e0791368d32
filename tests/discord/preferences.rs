//! `/morris preferences`, and what refusing challenges and confirming moves do.

use crate::loopback::{Table, running};
use crate::scripts::*;

#[test]
fn preferences_are_each_persons_own_and_outlast_a_restart() {
    let (discord, mut bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);

    ada.prefer("Remind by DM");
    ada.prefer("Confirm each move");
    ada.prefer("High contrast");
    bot.kill_and_restart();

    let page = ada.in_dm().run("/morris preferences").private_reply();
    page.snapshot();
    let page = bob.run("/morris preferences").private_reply();
    page.snapshot();
}

#[test]
fn reminders_go_to_a_dm_or_nowhere_as_each_person_prefers() {
    let (discord, bot) = running();
    let [ada, bob, cleo] = discord.people(["ada", "bob", "cleo"]);
    ada.prefer("Remind by DM");
    cleo.prefer("Reminders off");
    Table::between(&cleo, &bob);
    let mut table = Table::between(&ada, &bob);

    bot.skip(std::time::Duration::from_secs(180));

    let reminder = discord.find(ada.in_dm().channel, |message| message.says("your turn"));
    table.tap("d6");
    discord.until(&reminder, |message| message.deleted);
    assert_eq!(discord.requests("POST /channels").len(), 1);
}

#[test]
fn someone_who_wants_no_challenges_is_never_pinged_and_can_still_play() {
    let (discord, _bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    bob.prefer("No challenges, please");

    ada.run(&format!("/morris challenge opponent:{bob}")).refusal().snapshot();

    assert!(discord.messages(discord.general).iter().all(|message| message.is_private()));
    Table::between(&bob, &ada).tap("d6");
    bob.prefer("Allow challenges");
    assert!(ada.run(&format!("/morris challenge opponent:{bob}")).reply().pings(&bob));
}

#[test]
fn a_tapped_move_waits_for_its_confirmation_and_can_be_cancelled() {
    let (discord, bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let mut table = Table::between(&ada, &bob);
    table.tap(BEFORE_A_MILL);
    ada.prefer("Confirm each move");

    let slip = ada.click(&table.begin(&table.board(), "d5"), "f4").private_reply();
    ada.click(slip.snapshot(), "Cancel").answered();
    discord.until(&slip, |answered| answered.says("did not play") && !answered.offers("Confirm"));
    let question = ada.click(&table.begin(&table.board(), "d5"), "b4").private_reply();
    assert_eq!(bot.stored(table.number).len(), 5);
    for label in ["Confirm", "Confirm", "Cancel"] {
        ada.click(&question, label).answered();
        assert!(!discord.latest(&question).snapshot().offers("Confirm"));
    }

    table.expect("d5xb4");
    table.tap("a1");
    assert_eq!(bot.stored(table.number)[4..], ["d5xb4", "a1", "*"]);
}

#[test]
fn typed_and_picked_moves_wait_too_and_an_old_question_plays_nothing() {
    let (discord, bot) = running();
    let ada = discord.person("ada");
    let mut table = Table::against_computer(&ada, "Easy");
    ada.prefer("Confirm each move");
    let menu = ada.click(&table.board(), "⋯").private_reply();
    ada.select(&menu, "a1").answered();
    let old = discord.until(&menu, |question| question.offers("Confirm"));

    let question = ada.run("/morris move move:d6").private_reply();
    assert_eq!(bot.stored(table.number), ["*"]);
    let former = table.board();
    ada.click(&question, "Confirm").answered();

    discord.until(&former, |former| former.deleted);
    assert!(
        discord
            .find(discord.general, |board| board.offers("a7"))
            .alt_text()
            .starts_with("White: d6.")
    );
    table.expect("d6");
    table.computer_moves();
    ada.click(&old, "Confirm").answered();
    discord.until(&old, |answered| answered.says("moved on"));
    assert_eq!(bot.stored(table.number).len(), 3);
}
