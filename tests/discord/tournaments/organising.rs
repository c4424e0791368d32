//! What organisers can do, and members cannot.

use std::time::Duration;

use super::{Night, ROUND_BREAK};
use crate::loopback::permission;

#[test]
fn only_an_organiser_creates_and_a_plan_that_cannot_work_is_refused() {
    let night = Night::signed_up("", 2);
    let (ada, olga) = (&night.players[0], &night.organiser);
    for line in [
        "create name:Mine",
        "cancel",
        "pause",
        "resume",
        "edit name:Mine",
        "end game:1",
        &format!("remove player:{ada}"),
    ] {
        ada.run(&format!("/morris-tournament {line}")).refusal().assert_says("Manage Events");
    }
    ada.click(&night.card, "Start").refusal().assert_says("Manage Events");
    ada.click(&night.card, "Join").refusal().assert_says("already joined");
    for (options, reason) in [
        ("format:Arena rounds:3", "Swiss only"),
        ("minutes:5", "how long an arena lasts"),
        ("format:Arena clock:3d", "clock in minutes"),
        ("starts:yesterday", "not a time"),
        ("clock:fast", "not a clock"),
    ] {
        olga.run(&format!("/morris-tournament create name:Cup {options}"))
            .refusal()
            .assert_says(reason);
    }
    let mute = night.discord.channel();
    night.discord.deny(mute, permission::SEND_MESSAGES);
    olga.at(mute).run("/morris-tournament create name:Cup").refusal().assert_says("Send Messages");
    let abroad = olga.at(night.discord.server());
    let own = abroad.run("/morris-tournament create name:@everyone *Cup*").reply();
    own.assert_says("\\*Cup\\*");
    abroad
        .run("/morris-tournament cancel tournament:1")
        .refusal()
        .assert_says("no such tournament");
    let start = night.card.controls().into_iter().find(|(label, _)| *label == "Start").unwrap().1;
    abroad.click_id(&own, start).refusal().assert_says("no such tournament");
    assert_eq!(night.count("tournaments WHERE stage = 'sign-up'"), 2);
}

#[test]
fn an_organiser_removes_a_player_and_cancels_one_tournament_of_several() {
    let night = Night::started("", 4);
    let olga = &night.organiser;
    olga.run("/morris-tournament create name:Winter league").reply();
    olga.run("/morris-tournament list")
        .private_reply()
        .assert_says("Club night** · Swiss · running")
        .assert_says("Winter league");
    olga.run("/morris-tournament standings").private_reply().assert_says("Club night");
    olga.run("/morris-tournament cancel").refusal().assert_says("Several");
    assert_eq!(olga.autocomplete("/morris-tournament cancel tournament:win").suggestions(), ["2"]);

    let [white, _] = night.open(1).map(|side| &night.players[side]);
    white.run("/morris undo").refusal().assert_says("in a tournament");
    olga.run(&format!("/morris-tournament remove player:{white} tournament:club night"))
        .private_reply();
    night.discord.until(&night.board(1).0, |board| board.says("White forfeits"));
    night.card_says("removed by an organiser");
    white.click(&night.card, "Join").refusal().assert_says("removed you");

    let (unbegun, _) = night.board(2);
    let question = olga.run("/morris-tournament cancel tournament:1").private_reply();
    olga.turn(&question, "Confirm").assert_says("is cancelled");
    night.discord.until(&unbegun, |board| board.says("Aborted"));
    night.card_says("Cancelled");
    assert_eq!(night.count("posts WHERE role = 'podium'"), 0);
}

#[test]
fn a_player_at_their_limit_of_games_is_paired() {
    let night = Night::signed_up("", 2);
    let mut night = Night { bot: night.bot.config("[limits]\nlive_games = 1"), ..night };
    night.bot.kill_and_restart();
    let ada = &night.players[0];
    ada.run("/morris play").reply();
    ada.run("/morris play").refusal().assert_says("limit");
    night.organiser.click(&night.card, "Start").answered();
    night.board(2).0.assert_says("round 1");
}

#[test]
fn an_edit_shows_on_the_card_and_a_pause_holds_back_the_next_round() {
    let night = Night::signed_up("rounds:1", 3);
    night.organise("edit").assert_says("Say what to change");
    night.organise("edit name:Spring cup rounds:2").assert_says("Changed");
    night.card_says("Spring cup").assert_says("2 rounds");
    night.organiser.click(&night.card, "Start").private_reply();
    night.board(1).0.assert_says("5+3");
    night.organise("edit starts:10m").assert_says("already started");
    night.organise("resume").assert_says("not paused");
    night.organise("pause").assert_says("is paused");
    night.play(1);
    night.bot.skip(2 * ROUND_BREAK);
    night.organise("edit clock:10+0");
    night.card_says("10 min each").assert_says("Paused");
    assert_eq!(night.count("games"), 1);
    night.organise("resume").assert_says("goes on");
    night.board(2).0.assert_says("Spring cup, round 2").assert_says("10+0");
}

#[test]
fn players_are_pinged_before_a_set_start_and_whoever_has_the_bye_is_told() {
    let night = Night::signed_up("starts:10m", 3);
    let general = night.discord.general;
    night.bot.skip(Duration::from_secs(300));
    let ping = night.discord.find(general, |it| it.says("your first game"));
    assert!(night.players.iter().all(|player| ping.pings(player)));
    assert_eq!(night.count("games"), 0);
    night.bot.skip(Duration::from_secs(300));
    let (sides, bye) = (night.board(1).1, night.discord.find(general, |it| it.says("This bye")));
    for (number, player) in night.players.iter().enumerate() {
        assert_eq!(bye.pings(player), !sides.contains(&number));
    }
}

#[test]
fn a_tournament_in_a_private_thread_is_seen_and_joined_only_from_there() {
    let night = Night::signed_up("", 1);
    let (ada, thread) = (&night.players[0], night.discord.private_thread(night.discord.general));
    let card = night.organiser.at(thread).run("/morris-tournament create name:Secret").reply();
    assert!(!ada.run("/morris-tournament list").private_reply().says("Secret"));
    assert_eq!(ada.autocomplete("/morris-tournament standings tournament:").suggestions(), ["1"]);
    for command in ["standings", "export"] {
        let line = format!("/morris-tournament {command} tournament:2");
        ada.run(&line).refusal().assert_says("no such tournament");
    }
    let join = card.controls().into_iter().find(|(label, _)| *label == "Join").unwrap().1;
    ada.click_id(&night.card, join).refusal().assert_says("no such tournament");
    ada.at(thread).run("/morris-tournament list").private_reply().assert_says("Secret");
    ada.click(&card, "Join").private_reply().assert_says("You have joined");
}
