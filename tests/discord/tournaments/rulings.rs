//! An organiser's corrections, removals and disqualifications.

use super::Night;
use crate::loopback::Table;

#[test]
fn a_result_is_corrected_after_a_question_and_ratings_and_standings_follow() {
    let night = Night::started("rated:true", 2);
    let [white, black] = night.open(1);
    night.resign(1, black);
    let (podium, olga) = (night.podium(), &night.organiser);
    let leader = || {
        night.bot.number(
            "SELECT discord_id FROM ratings JOIN people ON people.id = person ORDER BY rating DESC",
        ) as u64
    };
    let question = night.organise("end game:1 result:Black wins");
    question.assert_says("Change its result to **Black wins**?");
    assert_eq!(leader(), night.players[white].id);

    olga.turn(&question, "Confirm");
    let winner = super::NAMES[black];
    night.discord.until(&podium, |podium| podium.says(&format!("🥇 **{winner}** · 1")));
    night.card_says(&format!("`1.` {winner} · **1** pts"));
    night.discord.until(&night.board(1).0, |board| board.says("by an organiser's decision"));
    night.discord.until_true("the ratings to follow", || leader() == night.players[black].id);
    assert_eq!(night.count("rating_changes"), 2);
}

#[test]
fn an_organiser_cannot_rule_on_a_game_outside_tournaments() {
    let night = Night::signed_up("", 2);
    Table::between(&night.players[0], &night.players[1]).opened();
    night.organise("end game:1 result:Draw").assert_says("Manage Server");
    assert!(night.organiser.autocomplete("/morris-tournament end game:").suggestions().is_empty());
    assert_eq!(night.count("games WHERE status = 'live'"), 1);
}

#[test]
fn a_winner_who_is_disqualified_after_the_end_loses_the_medal() {
    let night = Night::started("", 2);
    night.play(1);
    let podium = night.podium();
    podium.assert_says("🥇 **ada**");
    night.organise(&format!("remove player:{}", night.players[0])).assert_says("disqualified");
    assert!(!night.discord.until(&podium, |podium| podium.says("🥇 **bob**")).says("**ada**"));
    night.card_says("removed by an organiser").assert_says("`1.` bob");
}

#[test]
fn a_removal_stands_after_leaving_and_outlasts_being_forgotten() {
    let night = Night::signed_up("", 1);
    let ada = &night.players[0];
    ada.click(&night.card, "Leave").private_reply();
    night.organise(&format!("remove player:{ada}")).assert_says("cannot join again");
    ada.turn(&ada.run("/morris forget").reply(), "Confirm");
    let stored = format!("people WHERE discord_id = {}", ada.id);
    night.discord.until_true("the erasure", || night.count(&stored) == 0);
    ada.click(&night.card, "Join").refusal().assert_says("removed you");
}
