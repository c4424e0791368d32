//! What a tournament does when players, messages or channels go missing.

use std::time::Duration;

use super::{FIRST_MOVE, Night, ROUND_BREAK};
use crate::loopback::{ApiError, Fault, Message, permission};
use crate::moderation::admin;

#[test]
fn no_deadline_runs_while_a_board_waits_for_its_channel() {
    let night = Night::signed_up("", 2);
    let sending = format!("POST /channels/{}/messages", night.discord.general.0);
    night
        .discord
        .fault(&sending, Fault::RateLimit { retry_after: Duration::from_secs(2), global: false });
    night.organiser.click(&night.card, "Start").answered();
    night.discord.until_true("the board to wait", || night.count("posts WHERE failures") > 0);
    night.bot.skip(2 * FIRST_MOVE);
    night.assert_first_move_has_its_whole_time(1);
    night.play(1);
    night.podium();
}

#[test]
fn a_board_that_was_posted_unknown_to_the_bot_loses_its_keys_when_its_game_ends() {
    let limited = Fault::RateLimit { retry_after: Duration::from_secs(2), global: false };
    for is_killed in [true, false] {
        let mut night = Night::signed_up("", 2);
        let general = night.discord.general;
        let sending = format!("POST /channels/{}/messages", general.0);
        night.discord.deny(general, permission::CREATE_THREADS);
        let unheard = Fault::SlowAnswer(Duration::from_secs(60));
        night.discord.fault(&sending, if is_killed { unheard } else { Fault::LostAnswer });
        night.discord.fault(&sending, limited.clone());
        night.organiser.click(&night.card, "Start").answered();
        let (board, _) = night.board(1);
        if is_killed {
            night.bot.kill_and_restart();
        }
        let question = night.organiser.run("/morris-tournament cancel").private_reply();
        night.organiser.turn(&question, "Confirm");
        assert!(night.discord.until(&board, |board| board.says("Aborted")).points().is_empty());
    }
}

#[test]
fn a_command_posts_no_second_board_beside_one_that_was_posted_unknown_to_the_bot() {
    for command in ["/morris move move:d6", "/morris board"] {
        let night = Night::signed_up("", 2);
        let general = night.discord.general;
        let sending = format!("POST /channels/{}/messages", general.0);
        night.discord.deny(general, permission::CREATE_THREADS);
        night.discord.fault(&sending, Fault::LostAnswer);
        let retry_after = Duration::from_secs(2);
        night.discord.fault(&sending, Fault::RateLimit { retry_after, global: false });
        night.organiser.click(&night.card, "Start").answered();
        let (_, [white, _]) = night.board(1);
        let answer = night.players[white].run(command).reply();
        night.discord.until_swept(&night.bot);
        let is_live = |it: &Message| !it.is_private() && !it.points().is_empty();
        let keys = night.discord.gather(|it| is_live(it).then(|| it.points().len()));
        assert_eq!(keys, [answer.points().len()], "{command}");
    }
}

#[test]
fn a_game_that_got_no_thread_keeps_its_one_board_through_a_kill() {
    let mut night = Night::signed_up("", 2);
    let general = night.discord.general;
    let sending = format!("POST /channels/{}/messages", general.0);
    // The line, the thread on it, and the first ping.
    night.discord.fault(&sending, Fault::Delay(Duration::ZERO));
    night.discord.fault(&sending, Fault::Error(ApiError::InvalidBody("blocked".into())));
    night.discord.fault(&sending, Fault::SlowAnswer(Duration::from_secs(60)));
    night.organiser.click(&night.card, "Start").answered();
    night.discord.find(general, |it| it.says("you play White"));
    night.bot.kill_and_restart();
    let called = || night.discord.gather(|it| it.says("you play Black").then_some(it.channel));
    night.discord.until_true("Black's ping", || !called().is_empty());
    assert_eq!(night.discord.gather(|it| (it.points().len() == 24).then_some(())).len(), 1);
}

#[test]
fn a_ban_an_erasure_and_a_void_game_each_show_on_the_card() {
    let night = Night::started("rounds:3", 4);
    let (meg, [banned, first]) = (admin(&night.discord), night.open(1));
    let [leaver, second] = night.open(2);
    meg.run(&format!("/morris-admin ban member:{}", night.players[banned])).reply();
    night.card_says("1 forfeit · withdrawn by an admin");
    night.players[banned].click(&night.card, "Join").refusal().assert_says("banned");
    let leaver = &night.players[leaver];
    leaver.click(&leaver.run("/morris forget").reply(), "Confirm").answered();
    night.card_says("a former player");
    assert_eq!(night.count(&format!("people WHERE discord_id = {}", leaver.id)), 0);

    night.bot.skip(ROUND_BREAK);
    let sides = night.board(3).1;
    assert!(sides.contains(&first) && sides.contains(&second));
    meg.run("/morris-admin end game:3").reply();
    night.card_says("1 game voided");
    night.bot.skip(ROUND_BREAK);
    night.card_says("Finished early");
    let podium = night.podium();
    assert_eq!(podium.text().matches('🥇').count(), 2);
    meg.turn(&meg.run("/morris-admin end game:2").reply(), "Confirm");
    night.discord.until(&podium, |podium| podium.text().matches('🥇').count() == 1);
    meg.turn(&meg.run("/morris-admin end game:1").reply(), "Confirm");
    night.discord.until(&podium, |podium| podium.says("no podium"));
}

#[test]
fn a_deleted_card_comes_back_and_too_few_players_call_it_off() {
    let night = Night::signed_up("starts:10m", 0);
    night.organiser.click(&night.card, "Start").refusal().assert_says("at least two");
    night.discord.delete_message(&night.card);
    let ada = night.discord.person("ada");
    let copy = ada.run("/morris-tournament standings").private_reply();
    night.discord.find(night.discord.general, |it| !it.is_private() && it.offers("Join"));
    ada.click(&copy, "Join").answered();
    let card = night.discord.find(night.discord.general, |it| !it.is_private() && it.says("ada"));
    night.bot.skip(Duration::from_secs(600));
    assert!(night.discord.until(&card, |card| card.says("too few players")).buttons().is_empty());
}

#[test]
fn a_round_waits_for_the_end_of_an_outage() {
    let night = Night::signed_up("", 2);
    night.discord.settle();
    night.discord.set_down(true);

    let _unanswered = night.organiser.click(&night.card, "Start");
    (0..3).for_each(|_| night.discord.until_probed());
    assert_eq!(night.count("games"), 0);

    night.discord.set_down(false);
    night.board(1);
}
