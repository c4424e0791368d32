//! Finding and watching games, who may see them, and the commands that need no game.

use crate::loopback::{Table, running, running_with};

#[test]
fn an_onlooker_gets_a_private_copy_or_shares_one_and_the_live_board_stays() {
    let (discord, _bot) = running();
    let [ada, bob, cleo] = discord.people(["ada", "bob", "cleo"]);
    let mut table = Table::between(&ada, &bob);
    table.tap("d6");
    let live = table.board();

    assert!(table.is_shown_by(&cleo.run("/morris board").private_reply()));
    assert!(table.is_shown_by(&cleo.run(&format!("/morris board player:{bob}")).private_reply()));
    let shared = cleo.run(&format!("/morris board game:{} share:true", table.number)).reply();
    assert!(table.is_shown_by(&shared) && !shared.is_private());

    bob.click(&live, "f4").answered();
    table.expect("f4");
    discord.until(&live, |live| table.is_shown_by(live));
}

#[test]
fn others_see_a_game_only_from_its_channel_and_that_channels_public_threads() {
    let (discord, _bot) = running();
    let [ada, bob, cleo] = discord.people(["ada", "bob", "cleo"]);
    let number = Table::between(&ada, &bob).number;
    let board = format!("/morris board game:{number}");

    let in_thread = cleo.at(discord.thread(discord.general));
    assert_eq!(in_thread.run(&board).private_reply().attachments.len(), 1);
    assert_eq!(in_thread.autocomplete("/morris board game:").suggestions(), [number.to_string()]);

    let missing =
        cleo.run("/morris board game:777").refusal().text().replace("777", &number.to_string());
    for channel in [
        discord.channel(),
        discord.server(),
        discord.private_thread(discord.general),
        cleo.in_dm().channel,
    ] {
        let cleo = cleo.at(channel);
        for command in ["board", "resign", "draw", "move move:d6"] {
            assert_eq!(
                cleo.run(&format!("/morris {command} game:{number}")).refusal().text(),
                missing
            );
        }
        cleo.run(&format!("/morris board player:{ada}")).refusal();
        assert_eq!(cleo.run(&format!("/morris games player:{ada}")).reply().game_numbers(), [0; 0]);
        assert_eq!(cleo.autocomplete("/morris board game:").choices(), []);
        assert_eq!(cleo.autocomplete(&format!("/morris move game:{number} move:")).choices(), []);
    }
}

#[test]
fn the_games_list_has_those_awaiting_you_then_your_others_then_the_channels() {
    let (discord, _bot) = running();
    let [ada, bob, cleo] = discord.people(["ada", "bob", "cleo"]);
    let elsewhere = discord.channel();
    let older_awaiting = Table::between(&ada.at(elsewhere), &cleo).number;
    let of_others = Table::between(&bob, &cleo).number;
    let waiting = Table::between(&bob, &ada).number;
    Table::between(&cleo.at(elsewhere), &bob);

    assert_eq!(
        ada.run("/morris games").reply().game_numbers(),
        [older_awaiting, waiting, of_others]
    );
    assert_eq!(ada.run(&format!("/morris games player:{cleo}")).reply().game_numbers().len(), 2);
}

#[test]
fn lists_of_many_games_stay_within_discords_limits() {
    let (discord, _bot) = running_with("[limits]\nlive_games = 40");
    let ada = discord.person("ada");
    for _ in 0..40 {
        Table::between(&discord.person(&"n".repeat(32)), &ada);
    }

    assert!(ada.run("/morris games").reply().game_numbers().len() >= 10);
    assert_eq!(ada.autocomplete("/morris resign game:").choices().len(), 25);
    assert!(ada.autocomplete("/morris resign game:1").suggestions().contains(&"1".to_owned()));
    ada.run("/morris resign").private_reply();
}
