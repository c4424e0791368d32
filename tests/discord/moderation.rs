//! `/morris-admin`: who may use it, settings, ending games, and bans.

use serde_json::json;

use crate::loopback::{Discord, Person, Profile, Table, running};

pub(crate) fn admin(discord: &Discord) -> Person {
    discord.join(Profile { admin: true, ..Profile::named("meg") })
}

/// Changes a finished game's result, and confirms that.
pub(crate) fn correct(admin: &Person, options: &str) {
    let question = admin.run(&format!("/morris-admin end {options}")).private_reply();
    admin.turn(&question, "Confirm");
}

fn rated_challenge(black: &Person) -> String {
    format!("/morris challenge opponent:{black} color:White rated:true")
}

#[test]
fn only_manage_server_opens_the_commands_even_where_a_server_offers_them_to_all() {
    let (discord, bot) = running();
    let ([ada, bob], meg) = (discord.people(["ada", "bob"]), admin(&discord));
    let mut table = Table::between(&ada, &bob);
    let command = discord.commands().into_iter().find(|it| it["name"] == "morris-admin").unwrap();
    assert_eq!(command["default_member_permissions"], "32");
    assert_eq!([&command["contexts"], &command["integration_types"]], [&json!([0]); 2]);

    discord.lift_command_limits();
    let (ban, unban) = (format!("ban member:{bob}"), format!("unban member:{bob}"));
    for caller in [&ada, &meg.in_dm()] {
        for line in ["settings", "settings rated:false", "end game:1", &ban, &unban] {
            caller.run(&format!("/morris-admin {line}")).refusal().snapshot();
        }
        assert!(caller.autocomplete("/morris-admin end game:").suggestions().is_empty());
    }

    table.tap("d6 f4");
    assert_eq!(bot.stored(1), ["d6", "f4", "*"]);
    meg.run("/morris-admin settings").private_reply().snapshot();
}

#[test]
fn settings_change_one_at_a_time_for_one_server_and_outlast_a_restart() {
    let (discord, mut bot) = running();
    let meg = admin(&discord);
    meg.run("/morris-admin settings rated:false").private_reply().snapshot();
    meg.run("/morris-admin settings threads:true").private_reply();

    bot.kill_and_restart();

    let here = meg.run("/morris-admin settings").private_reply();
    here.snapshot();
    let elsewhere = meg.at(discord.server()).run("/morris-admin settings").private_reply();
    elsewhere.snapshot();
}

#[test]
fn where_rated_games_are_off_none_is_made_or_accepted() {
    let (discord, _bot) = running();
    let ([ada, bob, eve], meg) = (discord.people(["ada", "bob", "eve"]), admin(&discord));
    let earlier = ada.run(&rated_challenge(&bob)).reply();

    meg.run("/morris-admin settings rated:false").private_reply();

    ada.run(&rated_challenge(&eve)).refusal().snapshot();
    bob.click(&earlier, "Accept").refusal().snapshot();
    Table::between(&ada, &eve).tap("d6");
    meg.run("/morris-admin settings rated:true").private_reply();
    Table::accept(&earlier, &ada, &bob).tap("d6");
}

#[test]
fn an_admin_ends_a_live_game_with_any_result_from_any_channel_and_the_board_says_so() {
    let (discord, bot) = running();
    let ([ada, bob], meg) = (discord.people(["ada", "bob"]), admin(&discord).at(discord.channel()));
    for (option, words, score) in [
        (" result:White wins", "White wins", "1-0"),
        (" result:Black wins", "Black wins", "0-1"),
        (" result:Draw", "Draw", "1/2-1/2"),
        ("", "void", "*"),
    ] {
        let mut table = Table::between(&ada, &bob);
        table.tap("d6");
        let before = table.board();

        let line = format!("/morris-admin end game:{}{option}", table.number);
        meg.run(&line).private_reply().assert_says(words);

        table.final_board().assert_says(words).snapshot();
        bob.click(&before, "f4").refusal().snapshot();
        assert_eq!(bot.stored(table.number), ["d6", score]);
    }
}

#[test]
fn a_finished_result_changes_only_once_confirmed_and_a_challenge_only_cancelled() {
    let (discord, bot) = running();
    let ([ada, bob], meg) = (discord.people(["ada", "bob"]), admin(&discord));
    let table = Table::between(&ada, &bob).opened();
    bob.click(&bob.run("/morris resign").reply(), "Confirm").answered();
    let board = table.final_board();

    meg.run("/morris-admin end game:1 result:White wins").refusal().snapshot();
    let question = meg.run("/morris-admin end game:1 result:Draw").private_reply();
    question.snapshot();
    meg.turn(&question, "Cancel");
    assert_eq!(bot.stored(1), ["a1", "g7", "1-0"]);
    correct(&meg, "game:1 result:Draw");
    assert_eq!(bot.stored(1), ["a1", "g7", "1/2-1/2"]);
    correct(&meg, "game:1");
    assert!(!discord.until(&board, |board| board.says("void")).says("wins"));
    assert_eq!(bot.stored(1), ["a1", "g7", "*"]);
    meg.run("/morris-admin end game:1").refusal().snapshot();

    let challenge = ada.run("/morris challenge").reply();
    meg.run("/morris-admin end game:2 result:White wins").private_reply().snapshot();
    assert!(discord.until(&challenge, |now| now.says("cancelled")).buttons().is_empty());
    bob.click(&challenge, "Accept").refusal().snapshot();
}

#[test]
fn a_game_of_another_server_or_a_dm_does_not_exist_for_an_admin_even_their_own() {
    let (discord, _bot) = running();
    let (ada, meg) = (discord.person("ada"), admin(&discord));
    let mut abroad = Table::against_computer(&ada.at(discord.server()), "Easy");
    let mut private = Table::against_computer(&meg.in_dm(), "Easy");
    Table::against_computer(&ada.at(discord.channel()), "Easy");

    let missing = meg.run("/morris-admin end game:99").refusal().text();
    for number in [1, 2] {
        let line = format!("/morris-admin end game:{number}");
        assert_eq!(meg.run(&line).refusal().text(), missing);
        assert!(meg.autocomplete(&line).suggestions().is_empty());
    }

    assert_eq!(meg.autocomplete("/morris-admin end game:").suggestions(), ["3"]);
    for table in [&mut abroad, &mut private] {
        table.tap("d6");
        table.computer_moves();
    }
}

#[test]
fn a_banned_member_gets_into_no_game_in_that_server_until_unbanned() {
    let (discord, mut bot) = running();
    let ([ada, bob, eve], meg) = (discord.people(["ada", "bob", "eve"]), admin(&discord));
    let [by_ada, by_bob] = [&ada, &bob].map(|host| host.run("/morris challenge").reply());

    let notice = meg.run(&format!("/morris-admin ban member:{bob}")).private_reply();
    assert!(!notice.snapshot().pings(&bob));
    bot.kill_and_restart();

    bob.run("/morris play").refusal().snapshot();
    bob.run(&format!("/morris challenge opponent:{eve}")).refusal().snapshot();
    bob.click(&by_ada, "Accept").refusal().snapshot();
    eve.click(&by_bob, "Accept").refusal().snapshot();
    eve.run(&format!("/morris challenge opponent:{bob}")).refusal().snapshot();
    Table::against_computer(&bob.in_dm(), "Easy");
    let abroad = discord.server();
    Table::against_computer(&bob.at(abroad), "Easy");

    let unban = format!("/morris-admin unban member:{bob}");
    meg.at(abroad).run(&unban).private_reply().snapshot();
    bob.run("/morris play").refusal();
    meg.run(&unban).private_reply().snapshot();
    Table::accept(&by_ada, &ada, &bob);
}

#[test]
fn a_banned_player_cannot_move_from_anywhere_but_can_resign() {
    let (discord, bot) = running();
    let ([ada, bob], meg) = (discord.people(["ada", "bob"]), admin(&discord));
    let mut table = Table::between(&ada, &bob);
    table.tap("d6 f4 d7 b4");

    let notice = meg.run(&format!("/morris-admin ban member:{ada}")).private_reply();
    assert_eq!(notice.snapshot().game_numbers(), [1]);

    for point in ["a1", "d5"] {
        ada.click(&table.board(), point).refusal().snapshot();
    }
    ada.in_dm().run("/morris move move:a1").refusal().snapshot();
    ada.run("/morris draw").refusal().snapshot();
    ada.click(&ada.run("/morris resign").reply(), "Confirm").answered();
    assert_eq!(bot.stored(1), ["d6", "f4", "d7", "b4", "0-1"]);
}

#[test]
fn a_game_whose_channel_is_gone_is_carried_neither_out_of_a_ban_nor_into_one() {
    let (discord, _bot) = running();
    let ([ada, bob], meg) = (discord.people(["ada", "bob"]), admin(&discord));
    let (home, abroad) = (discord.channel(), discord.server());
    Table::between(&ada.at(home), &bob);
    for place in [home, abroad] {
        meg.at(place).run(&format!("/morris-admin ban member:{bob}")).private_reply();
    }
    discord.delete_channel(home);

    bob.in_dm().run("/morris board").refusal().snapshot();
    ada.at(abroad).run("/morris board").refusal().snapshot();
}

#[test]
fn voiding_a_rated_game_undoes_its_rating_change() {
    let (discord, _bot) = running();
    let ([ada, bob], meg) = (discord.people(["ada", "bob"]), admin(&discord));
    let award = |result: &str| {
        let mut table = Table::accept(&ada.run(&rated_challenge(&bob)).reply(), &ada, &bob);
        table.tap("d6 f4");
        meg.run(&format!("/morris-admin end game:{} result:{result}", table.number)).reply();
        table.final_board()
    };
    let standings = || ada.run("/morris leaderboard").reply().text();
    award("White wins");
    let after_one = standings();
    let board = award("Black wins");
    board.snapshot();
    assert_ne!(standings(), after_one);

    correct(&meg, "game:2");

    assert_eq!(standings(), after_one);
    assert!(!discord.until(&board, |board| board.says("void")).says("Ratings"));
}

#[test]
fn a_rated_game_cannot_be_carried_to_another_servers_admin() {
    let (discord, _bot) = running();
    let (home, abroad) = (discord.channel(), discord.server());
    let (meg, bob) = (admin(&discord).at(home), discord.person("bob"));
    Table::accept(&meg.run(&rated_challenge(&bob)).reply(), &meg, &bob);
    discord.delete_channel(home);

    meg.at(abroad).run("/morris board").private_reply();

    let ruling = meg.at(abroad).run("/morris-admin end game:1 result:White wins");
    ruling.refusal().snapshot();
    assert!(!meg.at(discord.general).run("/morris board").reply().is_private());
}

#[test]
fn a_corrected_result_gives_the_ratings_that_the_right_one_would_have() {
    let after = |first_result: &str| {
        let (discord, _bot) = running();
        let ([ada, bob], meg) = (discord.people(["ada", "bob"]), admin(&discord));
        for (game, result) in [(1, first_result), (2, "White wins")] {
            Table::accept(&ada.run(&rated_challenge(&bob)).reply(), &ada, &bob).tap("d6 f4");
            meg.run(&format!("/morris-admin end game:{game} result:{result}")).reply();
        }
        if first_result != "Draw" {
            correct(&meg, "game:1 result:Draw");
        }
        ada.run("/morris leaderboard").reply().text()
    };

    assert_eq!(after("Black wins"), after("Draw"));
}
