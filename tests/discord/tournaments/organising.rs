//! What organisers can do, and members cannot.

use super::Night;
use crate::loopback::permission;

#[test]
fn only_an_organiser_creates_and_a_plan_that_cannot_work_is_refused() {
    let night = Night::signed_up("", 2);
    let (ada, olga) = (&night.players[0], &night.organiser);
    for line in ["create name:Mine", "cancel", "export", &format!("remove player:{ada}")] {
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
