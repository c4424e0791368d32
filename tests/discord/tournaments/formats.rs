//! Each format from start to end, with a restart on the way.

use std::time::Duration;

use super::{Night, ROUND_BREAK};
use crate::loopback::permission;

#[test]
fn a_swiss_runs_by_itself_through_a_restart_and_ends_with_a_podium() {
    let mut night = Night::started("rounds:2 rated:true", 5);
    for game in [1, 2] {
        let (board, sides) = night.board(game);
        assert_ne!(board.channel, night.discord.general);
        board.assert_says("Club night, round 1").assert_says("White forfeits");
        for player in sides.map(|side| &night.players[side]) {
            let ping = night.discord.find(board.channel, |it| it.pings(player));
            ping.assert_says(&format!("{}/{}", board.channel.0, board.id));
        }
        night.play(game);
    }
    night.bot.kill();
    night.bot.skip(ROUND_BREAK);
    night.bot.start();
    night
        .card_says("**Round 2 of 2**")
        .assert_says("eve · **1** pts")
        .assert_says("bye in round 1");
    night.play(3);
    night.play(4);

    let podium = night.podium();
    podium.assert_says("🥇 **ada** · 2");
    assert_eq!(podium.attachments[0].filename, "crosstable.png");
    assert_eq!(night.card_says("final standings").buttons(), ["Standings"]);
    assert_eq!(["games", "pairings", "rating_changes"].map(|rows| night.count(rows)), [4, 6, 8]);
    night.players[0].run("/morris stats").reply().assert_says("1 played, 1 won, 1 on the podium");

    let games = night.players[1].run("/morris-tournament export").private_reply();
    let records = String::from_utf8(games.attachments[0].bytes.clone()).unwrap();
    assert_eq!(records.matches("[Event \"Club night\"]\n[Round \"2\"]").count(), 2);
    let table =
        night.discord.find(games.channel, |it| it.id > games.id && !it.attachments.is_empty());
    assert_eq!(table.attachments[0].filename, "crosstable.csv");
    let rows = csv::Reader::from_reader(&table.attachments[0].bytes[..]).into_records();
    let rows = Vec::from_iter(rows.map(Result::unwrap));
    assert_eq!(rows.len(), 5);
    assert!(rows[0].iter().any(|cell| cell == "ada"), "{rows:?}");
}

#[test]
fn a_league_starts_at_its_time_without_threads_and_all_play_all_through_a_restart() {
    let mut night = Night::signed_up("format:Round robin clock:1d starts:in 2 days", 2);
    night.discord.deny(night.discord.general, permission::CREATE_THREADS);
    night.players.push(night.discord.person("cleo"));
    night.players[2].click(&night.card, "Join").private_reply();
    night.card_says("ada, bob, cleo");
    night.discord.expire_tokens();
    night.bot.skip(Duration::from_secs(2 * 86_400));
    assert_eq!(night.board(1).0.channel, night.discord.general);
    night
        .discord
        .person("dan")
        .click(&night.card, "Join")
        .refusal()
        .assert_says("too late to join");
    night.play(1);
    let sides = night.open(2);
    night.bot.kill_and_restart();
    night.resign(2, sides[0].max(sides[1]));
    night.play(3);
    night.podium().assert_says("🥇 **ada** · 2\n🥈 **bob** · 1\n🥉 **cleo** · 0");
}

#[test]
fn an_arena_pairs_whoever_is_free_through_a_restart_and_finishes_its_last_game() {
    let mut night = Night::started("format:Arena minutes:10 clock:60+0", 2);
    night.open(1);
    night.players.push(night.discord.person("cleo"));
    night.players[2].click(&night.card, "Join").private_reply();
    night.players[1].click(&night.card, "Leave").private_reply().assert_says("still counts");
    night.resign(1, 1);
    night.bot.kill_and_restart();
    assert_eq!(night.open(2), [2, 0]);
    night.bot.skip(Duration::from_secs(600));
    let card = night.card_says("Time is up");
    card.assert_says("joined late").assert_says("· left");
    assert_eq!(card.buttons(), ["Standings"]);
    night.resign(2, 2);
    night.podium().assert_says("🥇 **ada** · 2");
    assert_eq!(night.count("games"), 2);
}

#[test]
fn a_game_of_a_league_starts_as_soon_as_both_players_are_free() {
    let night = Night::started("format:Round robin clock:1d", 5);
    let busy = night.board(2).1;
    night.play(1);
    assert!(night.board(3).1.iter().all(|player| !busy.contains(player)));
    assert_eq!(night.count("games WHERE status = 'live'"), 2);
}

#[test]
fn a_level_tie_of_a_knockout_goes_on_at_half_the_clock_and_then_to_the_higher_seed() {
    let night = Night::started("format:Knockout clock:10+0", 2);
    for (game, white, clock) in [(1, 0, "10+0"), (2, 1, "10+0"), (3, 0, "5+0"), (4, 1, "5+0")] {
        night.board(game).0.assert_says(clock);
        assert_eq!(night.open(game)[0], white);
        match game {
            1 | 2 => night.resign(game, white),
            _ => _ = night.organise(&format!("end game:{game} result:Draw")),
        }
        night.bot.skip(ROUND_BREAK);
    }
    let podium = night.podium();
    podium.assert_says("🥇 **ada**\n🥈 **bob**").assert_says("higher seed wins");
    assert!(podium.alt_text().starts_with("The bracket"), "{podium:?}");
    assert_eq!(night.count("games"), 4);
}
