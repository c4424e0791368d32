//! Club life: a shared leaderboard, seasons, the bot's one channel, the daily puzzle, and an admin's lists.

use std::time::Duration;

use crate::loopback::{Person, Table, running};
use crate::moderation::admin;

fn rated_win(winner: &Person, loser: &Person) {
    let challenge =
        winner.run(&format!("/morris challenge opponent:{loser} color:White rated:true"));
    let table = Table::accept(&challenge.reply(), winner, loser).opened();
    loser.click(&loser.run("/morris resign").reply(), "Confirm").answered();
    table.final_board();
}

#[test]
fn a_new_season_starts_everyone_afresh_and_keeps_the_old_table() {
    let (discord, _bot) = running();
    let ([ada, bob], meg) = (discord.people(["ada", "bob"]), admin(&discord));
    rated_win(&ada, &bob);
    let shared = bob.run("/morris leaderboard share:true").reply();
    assert!(!shared.is_private() && shared.says("**1662?** ada") && !shared.says("You are"));

    let question = meg.run("/morris-admin season").private_reply();
    meg.turn(&question, "Confirm").snapshot();
    meg.click(&question, "Confirm").answered();
    ada.run("/morris leaderboard").reply().snapshot();
    ada.run("/morris leaderboard season:3").refusal().snapshot();
    rated_win(&bob, &ada);
    ada.run("/morris leaderboard").reply().snapshot();
    ada.run("/morris leaderboard season:1").reply().snapshot();
    crate::moderation::correct(&meg, "game:1");
    ada.run("/morris leaderboard").reply().snapshot();
}

#[test]
fn outside_its_one_channel_the_bot_answers_privately_and_points_there() {
    let (discord, _bot) = running();
    let (home, meg, ada) = (discord.channel(), admin(&discord), discord.person("ada"));
    let pointer = format!("<#{}>", home.0);
    meg.run(&format!("/morris-admin settings channel:{}", home.0))
        .private_reply()
        .assert_says(&pointer);
    for line in [
        "/morris challenge",
        "/morris leaderboard share:true",
        "/morris-tournament create name:Cup",
    ] {
        meg.run(line).private_reply().assert_says(&pointer);
    }
    assert_eq!(ada.run("/morris play").private_reply().points().len(), 24);
    discord.find(discord.general, |it| it.is_visible_to(&ada) && it.says(&pointer));
    assert!(discord.messages(discord.general).iter().all(|it| it.is_private()));
    for place in [home, discord.thread(home)] {
        assert!(!ada.at(place).run("/morris challenge").reply().is_private());
    }
    meg.run("/morris-admin settings any-channel:true")
        .private_reply()
        .assert_says("in any channel");
    assert!(!ada.run("/morris challenge").reply().is_private());
}

#[test]
fn the_daily_puzzle_is_posted_once_a_day_and_solved_in_private() {
    let discord = crate::loopback::Discord::new();
    let mut bot = discord.bot().env("MORRIS_DEV_NOW", "1767268800");
    bot.start();
    admin(&discord).run("/morris-admin settings daily-puzzle:true").private_reply();
    let first = discord.find(discord.general, |it| it.offers("Solve it privately"));
    let own = discord.person("ada").click(&first, "Solve it privately").private_reply();
    assert!(
        own.says("Today's puzzle")
            && own.alt_text() == first.alt_text()
            && !own.points().is_empty()
    );
    discord.until_true("the day to be noted", || bot.number("SELECT puzzle_day FROM servers") > 0);
    bot.kill_and_restart();
    bot.skip(Duration::from_secs(86_400));
    discord.find(discord.general, |it| !it.is_private() && it.content != first.content);
    assert_eq!(discord.requests("POST /channels").len(), 2);
}

#[test]
fn an_admin_lists_bans_ends_all_of_a_members_games_and_exports_the_servers() {
    let (discord, bot) = running();
    let ([ada, bob, eve], meg) = (discord.people(["ada", "bob", "eve"]), admin(&discord));
    let tables = [&ada, &bob].map(|opponent| Table::between(&eve, opponent).opened());
    Table::between(&eve.at(discord.server()), &ada);
    ada.run("/morris play private:true").reply();
    meg.run("/morris-admin bans").private_reply().assert_says("Nobody");
    meg.run(&format!("/morris-admin ban member:{eve}")).reply();
    meg.run("/morris-admin bans").private_reply().assert_says(&format!("eve `{}`", eve.id));

    let mut ended = meg
        .run(&format!("/morris-admin end-all member:{eve} loses:true"))
        .private_reply()
        .game_numbers();
    ended.sort_unstable();
    assert_eq!(ended, [1, 2]);
    for table in tables {
        table.final_board().assert_says("Black wins");
    }
    assert_eq!(bot.stored(3), ["*"]);
    let export = |line| {
        String::from_utf8(meg.run(line).private_reply().attachments[0].bytes.clone()).unwrap()
    };
    assert_eq!(
        export("/morris-admin export"),
        format!(
            "{}\n{}\n",
            bot.record(1).trim_end().to_owned() + "\n",
            bot.record(2).trim_end().to_owned() + "\n"
        )
    );
    assert!(export("/morris-admin export after:1").starts_with("[Game \"2\"]"));
}
