//! A tournament that cannot post waits or repairs itself, and costs nobody a point.

use std::time::Duration;

use super::{FIRST_MOVE, Night};
use crate::loopback::{ApiError, Fault, Message, permission};

const TEN_MINUTES: Duration = Duration::from_secs(600);

#[track_caller]
fn assert_reminders_link_to(night: &Night, board: &Message) {
    for reminder in night.discord.gather(|it| it.says("it is your turn").then(|| it.clone())) {
        reminder.assert_says(&format!("{}/{}", board.channel.0, board.id));
    }
}

#[test]
fn without_send_messages_it_waits_and_the_card_says_what_is_needed() {
    let night = Night::signed_up("starts:10m", 2);
    let general = night.discord.general;
    night.discord.forgive(ApiError::MissingPermissions);
    night.discord.deny(general, permission::SEND_MESSAGES);
    night.bot.skip(TEN_MINUTES);
    night.card_says("I need View Channel and Send Messages");
    night.bot.skip(2 * FIRST_MOVE);
    night.organise("resume").assert_says("Send Messages");
    night.discord.allow(general, permission::SEND_MESSAGES);
    night.organise("resume");
    night.assert_first_move_has_its_whole_time(1);
    night.discord.until(&night.card, |card| !card.says("Waiting"));
    night.play(1);
    night.podium();
}

#[test]
fn a_refused_board_is_named_on_the_card_and_tried_again() {
    let night = Night::signed_up("", 2);
    let sending = format!("POST /channels/{}/messages", night.discord.general.0);
    for _ in 0..50 {
        night.discord.fault(&sending, Fault::Error(ApiError::InvalidBody("blocked".into())));
    }
    night.organiser.click(&night.card, "Start").answered();
    night.card_says("Game #1 is waiting");
    night.discord.cancel_faults();
    night.bot.skip(2 * FIRST_MOVE);
    night.assert_first_move_has_its_whole_time(1);
    night.discord.until(&night.card, |card| !card.says("is waiting"));
    night.play(1);
    night.podium();
}

#[test]
fn a_deleted_board_comes_back_before_anyone_forfeits() {
    let night = Night::started("", 2);
    let (board, _) = night.board(1);
    night.discord.until_swept(&night.bot);
    night.discord.delete_message(&board);
    night.bot.skip(Duration::from_secs(45));
    let board = night.discord.find(board.channel, |it| it.points().len() == 24);
    night.discord.until_swept(&night.bot);
    assert_reminders_link_to(&night, &board);
    night.play(1);
    night.podium();
}

#[test]
fn the_board_of_a_deleted_thread_moves_to_the_channel() {
    let night = Night::started("", 2);
    let (board, [white, _]) = night.board(1);
    night.discord.until_swept(&night.bot);
    night.discord.delete_channel(board.channel);
    night.bot.skip(Duration::from_secs(45));
    let board = night.discord.find(night.discord.general, |it| it.points().len() == 24);
    night.discord.find(board.channel, |it| it.pings(&night.players[white]));
    night.discord.until_swept(&night.bot);
    assert_reminders_link_to(&night, &board);
    night.players[white].click(&board, "d6").answered();
    night.discord.until(&board, |board| board.points().len() == 23);
}

#[test]
fn an_archived_thread_is_opened_again_for_its_board() {
    let night = Night::started("format:Round robin clock:1d", 2);
    let (board, _) = night.board(1);
    night.discord.until_swept(&night.bot);
    night.discord.archive(board.channel);
    night.organise("end game:1 result:Draw");
    night.discord.until(&board, |board| board.says("by an organiser's decision"));
}

#[test]
fn without_its_channel_it_waits_until_an_organiser_resumes_it_in_another() {
    let night = Night::signed_up("starts:10m", 2);
    night.card_says("ada, bob");
    let elsewhere = night.discord.channel();
    let olga = night.organiser.at(elsewhere);
    night.discord.forgive(ApiError::UnknownMessage);
    night.discord.delete_channel(night.discord.general);
    night.bot.skip(TEN_MINUTES);
    let standings = || olga.run("/morris-tournament standings").private_reply();
    night.discord.until_true("the loss to be seen", || standings().says("its channel is gone"));
    night.bot.skip(2 * FIRST_MOVE);
    olga.run("/morris-tournament resume").private_reply().assert_says("goes on");

    let card = night.discord.find(elsewhere, |it| !it.is_private() && it.offers("Standings"));
    let players = night.players.iter().map(|player| player.at(elsewhere)).collect();
    let night = Night { players, card, ..night };
    night.play(1);
    night.card_says("final standings");
    night.discord.find(elsewhere, |it| it.says("🥇 **ada**"));
}

#[test]
fn the_minutes_of_an_arena_stand_while_discord_or_the_bot_is_down() {
    let mut night = Night::started("format:Arena minutes:10 clock:60+0", 2);
    night.open(1);
    night.discord.until_swept(&night.bot);
    night.discord.set_down(true);
    night.bot.skip(2 * TEN_MINUTES);
    (0..2).for_each(|_| night.discord.until_probed());
    night.discord.set_down(false);
    night.discord.until_probed();
    night.bot.kill();
    night.bot.skip(2 * TEN_MINUTES);
    night.bot.start();
    night.resign(1, 1);
    night.open(2);
    night.organise("standings").assert_says("The arena is open");
    night.bot.skip(TEN_MINUTES);
    night.card_says("Time is up");
}
