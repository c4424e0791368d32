//! What the bot leaves in a channel, and whom it pings.

use std::time::Duration;

use crate::loopback::{ApiError, Discord, Fault, Message, Person, Table, permission};
use crate::loopback::{running, running_with};
use crate::moderation::admin;

const MINUTE: Duration = Duration::from_secs(60);

fn public(discord: &Discord) -> Vec<Message> {
    let messages = discord.messages(discord.general).into_iter();
    messages.filter(|message| !message.is_private()).collect()
}

fn confirm(person: &Person, command: &str) -> Message {
    let question = person.run(command).private_reply();
    person.click(&question, "Confirm").answered();
    question
}

#[test]
fn typed_moves_leave_one_board_even_once_its_token_has_expired() {
    let (discord, _bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let mut table = Table::between(&ada, &bob);

    table.type_in("d6 f4 d7 b4");
    discord.until_true("one board", || public(&discord).len() == 1);
    discord.expire_tokens();
    table.type_in("a1");

    discord.until_true("one board", || public(&discord) == [table.board()]);
}

#[test]
fn posts_beyond_the_limit_are_private_and_forgetting_does_not_reset_it() {
    let (discord, bot) = running_with("[limits]\nposts_per_minute = 2");
    let [ada, bob, cleo] = discord.people(["ada", "bob", "cleo"]);
    Table::between(&bob, &cleo);
    let share = || ada.run("/morris board game:1 share:true").reply();

    assert!(!share().is_private() && !ada.run("/morris play").reply().is_private());
    assert!(share().snapshot().is_private());
    assert!(ada.run("/morris play").private_reply().offers("d6"));
    assert!(!ada.run("/morris board game:2").reply().is_private());
    assert!(!ada.run("/morris challenge").reply().is_private());
    confirm(&ada, "/morris forget");
    assert!(share().is_private());

    bot.skip(MINUTE);
    assert!(!share().is_private());
}

#[test]
fn a_game_that_the_limit_kept_private_has_a_public_rematch() {
    let (discord, bot) = running_with("[limits]\nposts_per_minute = 1");
    let ada = discord.person("ada");
    ada.run("/morris play").reply();
    let board = ada.run("/morris play").private_reply();
    confirm(&ada, "/morris resign game:2");
    bot.skip(MINUTE);

    let over = discord.until(&board, |board| board.offers("Rematch"));

    assert!(!ada.click(&over, "Rematch").reply().is_private());
}

#[test]
fn a_private_game_posts_nothing_and_nobody_else_finds_it() {
    let (discord, bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);

    let board = ada.run("/morris play difficulty:Easy private:true").private_reply();
    ada.click(&board, "d6").answered();
    discord.until(&board, |board| board.says("Black placed"));
    ada.run("/morris undo").private_reply();
    discord.until(&board, |board| board.points().len() == 24);
    ada.run("/morris move move:a1").private_reply();
    let last = ada.run("/morris board").private_reply();
    bob.run("/morris board game:1").refusal().snapshot();
    bob.run("/morris games").refusal();
    confirm(&ada, "/morris resign");
    let over = discord.until(&last, |board| board.offers("Rematch"));
    ada.click(&over, "Rematch").private_reply();

    assert_eq!((public(&discord), bot.stored(1)[0].as_str()), (Vec::new(), "a1"));
}

#[test]
fn a_challenge_that_was_called_off_silences_the_next_for_ten_minutes() {
    let (discord, bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let challenge = || ada.run(&format!("/morris challenge opponent:{bob}")).reply();

    for (person, answer) in [(&bob, "Decline"), (&ada, "Withdraw")] {
        let first = challenge();
        person.click(&first, answer).answered();
        confirm(&ada, "/morris forget");
        bot.skip(9 * MINUTE);
        let second = challenge();
        assert!(first.pings(&bob) && !second.snapshot().pings(&bob));
        bob.click(&second, "Decline").answered();
        bot.skip(10 * MINUTE);
    }
}

#[test]
fn only_a_late_acceptance_pings_the_challenger_and_the_ping_goes_with_their_move() {
    let (discord, bot) = running();
    let [ada, bob, cleo] = discord.people(["ada", "bob", "cleo"]);
    Table::between(&ada, &cleo).opened();
    let challenge = ada.run(&format!("/morris challenge opponent:{bob} color:White")).reply();
    bot.skip(Duration::from_secs(121));

    let mut table = Table::accept(&challenge, &ada, &bob);

    let ping = discord.find(discord.general, |it| it.pings(&ada) && it.says("#2"));
    assert_eq!(public(&discord).iter().filter(|it| it.says("has begun")).count(), 1);
    table.tap("d6");
    discord.until(ping.snapshot(), |ping| ping.deleted);
}

#[test]
fn players_are_pinged_into_their_thread_where_they_want_and_it_loses_a_forgotten_name() {
    let (discord, _bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    admin(&discord).run("/morris-admin settings threads:true").private_reply();
    bob.click(&bob.run("/morris preferences").private_reply(), "Remind by DM").answered();
    let line = ada.run(&format!("/morris challenge opponent:{bob} color:White")).reply();

    bob.click(&line, "Accept").answered();
    discord.find(line.thread(), |it| it.pings(&ada));
    discord.find(bob.in_dm().channel, |it| it.pings(&bob)).snapshot();

    confirm(&ada, "/morris forget");
    discord.until_true("the new name", || {
        let renames = discord.requests(&format!("PATCH /channels/{}", line.id));
        renames.iter().any(|it| it.json["name"] == "#1 a former player – bob")
    });
}

#[test]
fn the_end_of_a_days_long_game_pings_whoever_did_not_end_it() {
    let (discord, bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let line = format!("/morris challenge opponent:{bob} color:White clock:1d");
    let ended = |person: &Person, game: &str| {
        discord.find(discord.general, |it| it.pings(person) && it.says(game) && it.says("is over"))
    };

    Table::accept(&ada.run(&line).reply(), &ada, &bob).opened();
    confirm(&ada, "/morris resign");
    ended(&bob, "#1").snapshot();
    Table::accept(&ada.run(&line).reply(), &ada, &bob).opened();
    bot.skip(25 * 60 * MINUTE);
    ended(&ada, "#2").snapshot();
    ended(&bob, "#2");

    assert_eq!(public(&discord).iter().filter(|it| it.says("is over")).count(), 3);
}

#[test]
fn a_game_that_nobody_saw_is_in_nobodys_way() {
    let (discord, bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    discord.deny(discord.general, permission::SEND_MESSAGES);

    let challenge = format!("/morris challenge opponent:{bob}");
    let lose = |line: &str| {
        let answers = discord.requests("POST /interactions").len();
        discord.fault("POST /interactions", Fault::Error(ApiError::UnknownInteraction));
        let _lost = ada.run(line);
        discord.until_requests("POST /interactions", answers + 1);
        bot.skip(Duration::from_secs(5));
    };

    lose(&challenge);
    bob.run("/morris games").refusal().snapshot();
    let challenge = ada.run(&challenge).reply();
    assert!(challenge.pings(&bob));
    bob.click(&challenge, "Accept").answered();
    lose("/morris play");

    ada.run("/morris resign").private_reply().snapshot();
}

#[test]
fn an_undo_or_a_confirmed_move_does_not_bring_a_deleted_board_back() {
    let (discord, _bot) = running();
    let ada = discord.person("ada");
    let table = Table::against_computer(&ada, "Easy").opened();
    ada.click(&ada.run("/morris preferences").private_reply(), "Confirm each move").answered();
    let board = table.board();
    discord.delete_message(&board);

    confirm(&ada, &format!("/morris move move:{}", board.points()[0]));
    let copy = discord.find(discord.general, |it| it.is_private() && it.points().len() == 20);
    ada.run("/morris undo").private_reply();
    discord.until(&copy, |copy| copy.points().len() == 22);

    assert_eq!(public(&discord), []);
    assert!(!ada.run("/morris board").reply().is_private());
}

#[test]
fn a_stale_confirmation_tells_the_truth_after_an_undo() {
    let (discord, _bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let mut table = Table::between(&ada, &bob);
    ada.click(&ada.run("/morris preferences").private_reply(), "Confirm each move").answered();
    let kept = ada.run("/morris move move:d6").private_reply();
    ada.click(&kept, "Confirm").answered();
    table.expect("d6");
    table.tap("f4");
    let undone = ada.run("/morris move move:d7").private_reply();
    ada.click(&undone, "Confirm").answered();
    table.expect("d7");
    table.board();
    bob.click(&ada.run("/morris undo").reply(), "Accept").answered();

    ada.click(&kept, "Cancel").answered();
    ada.click(&undone, "Confirm").answered();

    discord.latest(&kept).snapshot();
    discord.latest(&undone).snapshot();
}

#[test]
fn names_stay_in_their_place_and_are_no_links() {
    let (discord, _bot) = running();
    let [ada, bob] = discord.people(["\u{202e}שרה", "discord.gg/x"]);
    Table::between(&ada, &bob);

    let board = ada.run("/morris board").reply();
    let export = ada.run("/morris export").private_reply();

    assert!(board.content.contains("\u{2068}שרה\u{2069}"), "{:?}", board.content);
    for message in [board, export] {
        let text = message.content;
        assert!(!text.contains("discord.gg") && !text.contains('\u{202e}'), "{text:?}");
    }
}
