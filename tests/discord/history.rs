//! `/morris games finished:True`.

use crate::loopback::{Table, running_with};
use crate::moderation::admin;

#[test]
fn past_games_are_paged_with_date_opponent_and_result_for_those_who_may_see_them() {
    let (discord, _bot) = running_with("[limits]\nposts_per_minute = 50");
    let ([ada, bob, cleo], meg) = (discord.people(["ada", "bob", "cleo"]), admin(&discord));
    ada.run("/morris games finished:true").refusal().snapshot();
    let end = |game: u64, result: &str| {
        meg.run(&format!("/morris-admin end game:{game} result:{result}")).reply()
    };
    end(Table::between(&ada, &bob).number, "Black wins");
    for _ in 0..10 {
        end(Table::against_computer(&ada, "Easy").number, "White wins");
    }
    Table::against_computer(&ada.in_dm(), "Easy");
    ada.click(&ada.run("/morris resign").private_reply(), "Confirm").answered();

    let first = ada.run("/morris games finished:true").private_reply();
    assert_eq!(first.game_numbers(), Vec::from_iter((3..=12).rev()));
    let second = ada.turn(&first, "Older");
    second.snapshot();
    assert_eq!(second.buttons(), ["Newer"]);
    ada.select(&second, second.choices()[1]).answered();
    discord.until(&second, |it| it.says("Replay of game #1"));

    let of_ada = format!("/morris games player:{ada} finished:true");
    assert_eq!(cleo.run(&of_ada).private_reply().game_numbers()[0], 11);
    cleo.at(discord.channel()).run(&of_ada).refusal();
    assert_eq!(bob.in_dm().run(&of_ada).private_reply().game_numbers(), [1]);
    let (suggestion, _) = &bob.autocomplete("/morris replay game:").choices()[0];
    assert!(
        suggestion.starts_with("#1 ada – bob · 20") && suggestion.ends_with(" · won"),
        "{suggestion}"
    );
}
