//! A thread per game.

use std::time::Duration;

use crate::loopback::{ApiError, Bot, Discord, Fault, Message, Person, Table, permission, running};
use crate::moderation::admin;

fn club() -> (Discord, Bot, [Person; 2]) {
    let (discord, bot) = running();
    let answer = admin(&discord).run("/morris-admin settings threads:true").private_reply();
    assert!(!answer.says("lack"));
    let players = discord.people(["ada", "bob"]);
    (discord, bot, players)
}

fn challenge([ada, bob]: &[Person; 2]) -> Message {
    ada.run(&format!("/morris challenge opponent:{bob} color:White")).reply()
}

fn public(messages: Vec<Message>) -> Vec<Message> {
    messages.into_iter().filter(|message| !message.is_private()).collect()
}

/// The board in the thread on `line`, once the line points to it.
#[track_caller]
fn board_under(discord: &Discord, line: &Message) -> Message {
    let line = discord.until(line, |line| line.says(&format!("<#{}>", line.thread().0)));
    assert!(line.buttons().is_empty() && line.attachments.is_empty() && !line.says("\n"));
    discord.find(line.thread(), |board| !board.points().is_empty())
}

#[test]
fn a_game_is_played_in_its_thread_and_leaves_one_line_that_ends_as_the_result() {
    let (discord, mut bot, players) = club();
    let (line, [ada, bob]) = (challenge(&players), &players);
    assert!(line.pings(bob));
    bob.click(&line, "Accept").answered();
    let (first, thread) = (board_under(&discord, &line), line.thread());

    bob.click(&line, "Accept").refusal();
    ada.click(&first, "d6").answered();
    let second = bob.at(thread).run("/morris move move:f4").reply();
    discord.until(&first, |first| first.deleted);
    let third = ada.at(thread).run("/morris board").reply();
    assert!(!second.is_private() && !third.is_private());
    ada.run("/morris move move:d7").private_reply();
    discord.until(&third, |board| board.alt_text().starts_with("White: d7 d6."));
    board_under(&discord, &line);

    let eve = discord.person("eve");
    eve.run("/morris games").private_reply().assert_says(&format!("{}/{}", thread.0, third.id));
    for place in [discord.general, thread] {
        assert_eq!(eve.at(place).run("/morris board").private_reply().game_numbers(), [1]);
    }

    discord.expire_tokens();
    bot.kill_and_restart();
    let bob = bob.at(thread);
    bob.click(&bob.run("/morris resign").reply(), "Confirm").answered();
    discord.until(&line, |line| line.says("White wins") && !line.says("\n"));
    crate::moderation::correct(&admin(&discord), "game:1");
    discord.until(&line, |line| line.says("void"));
    assert_eq!(public(discord.messages(discord.general)).len(), 1);
}

#[test]
fn a_game_against_the_computer_gets_a_thread_and_a_declined_challenge_none() {
    let (discord, _bot, players) = club();
    let [ada, bob] = &players;
    bob.click(&challenge(&players), "Decline").answered();

    let line = ada.run("/morris play difficulty:Easy").reply();

    assert!(line.attachments.is_empty());
    let board = board_under(&discord, &line);
    ada.click(&board, "d6").answered();
    discord.until(&board, |board| board.points().len() == 22);
    assert_eq!(discord.requests(&format!("POST /channels/{}", discord.general.0)).len(), 1);
}

#[test]
fn a_challenge_accepted_from_a_dm_gets_its_thread() {
    let (discord, _bot, players) = club();
    let (line, bob) = (challenge(&players), players[1].in_dm());

    bob.click(&bob.run("/morris board game:1").private_reply(), "Accept").answered();

    board_under(&discord, &line);
}

#[test]
fn where_no_thread_can_be_made_the_game_stays_and_settings_names_the_permission() {
    let (discord, _bot, [ada, bob]) = club();
    for (needed, name) in [
        (permission::CREATE_THREADS, "Create Public Threads"),
        (permission::SEND_IN_THREADS, "Send Messages in Threads"),
    ] {
        let channel = discord.channel();
        discord.deny(channel, needed);
        let meg = admin(&discord).at(channel);
        meg.run("/morris-admin settings threads:true").private_reply().assert_says(name);
        Table::between(&ada.at(channel), &bob).tap("d6");
    }
    Table::between(&ada.at(discord.thread(discord.general)), &bob).tap("d6");
    Table::between(&ada.at(discord.server()), &bob).tap("d6");

    assert!(discord.requests("POST /channels").is_empty());
}

#[test]
fn the_line_turns_into_the_board_if_the_thread_is_refused_or_takes_no_message() {
    let (discord, _bot, players) = club();
    let [ada, bob] = &players;
    discord.fault("POST /channels", Fault::Error(ApiError::MissingPermissions));
    let line = ada.run("/morris play difficulty:Easy").reply();
    discord.until(&line, |board| board.points().len() == 24);

    let line = challenge(&players);
    let sending = format!("POST /channels/{}", line.thread().0);
    discord.fault(&sending, Fault::Error(ApiError::ThreadLocked));
    Table::accept(&line, ada, bob).tap("d6 f4");
    assert_eq!(discord.latest(&line).points().len(), 22);
}

#[test]
fn a_kill_at_either_step_leaves_one_thread_with_one_board() {
    let (discord, mut bot, players) = club();
    discord.forgive(ApiError::ThreadExists);
    for is_opening in [true, false] {
        let line = challenge(&players);
        let route = match is_opening {
            true => format!("POST /channels/{}/messages/{}/threads", line.channel.0, line.id),
            false => format!("POST /channels/{}/messages", line.thread().0),
        };
        discord.fault(&route, Fault::SlowAnswer(Duration::from_secs(600)));
        players[1].click(&line, "Accept").answered();
        discord.until_requests(&route, 1);

        bot.kill_and_restart();

        let board = board_under(&discord, &line);
        players[0].click(&board, "d6").answered();
        discord.until(&board, |board| board.points().len() == 23);
        assert_eq!(
            discord.messages(line.thread()).iter().filter(|it| !it.says("has begun")).count(),
            1
        );
    }
    assert_eq!(public(discord.messages(discord.general)).len(), 2);
}

#[test]
fn a_game_whose_thread_is_deleted_goes_on_in_the_channel() {
    let (discord, _bot, players) = club();
    let (line, [ada, bob]) = (challenge(&players), &players);
    bob.click(&line, "Accept").answered();
    board_under(&discord, &line);
    discord.delete_channel(line.thread());

    let board = ada.run("/morris board").reply();

    assert!(!board.is_private());
    ada.click(&board, "d6").answered();
    discord.until(&board, |board| board.points().len() == 23);
}

#[test]
fn a_rematch_is_played_in_the_same_thread_and_listed_from_the_channel() {
    let (discord, _bot, players) = club();
    let line = challenge(&players);
    players[1].click(&line, "Accept").answered();
    let board = board_under(&discord, &line);
    let [ada, bob] = players.map(|player| player.at(line.thread()));
    bob.click(&bob.run("/morris resign").reply(), "Confirm").answered();
    let board = discord.until(&board, |board| board.offers("Rematch"));

    let offer = bob.click(&board, "Rematch").reply();

    let mut table = Table::accept(&offer, &bob, &ada);
    table.type_in("d6");
    table.tap("f4");
    assert_eq!(discord.person("eve").run("/morris games").reply().game_numbers(), [2]);
    assert_eq!(public(discord.messages(discord.general)).len(), 1);
}
