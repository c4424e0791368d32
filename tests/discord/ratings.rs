//! Rated games, the leaderboard and statistics.

use std::time::Duration;

use crate::loopback::{Message, Person, Profile, Table, permission, running};
use crate::scripts::*;

const DAY: Duration = Duration::from_secs(24 * 3600);

fn rated(white: &Person, black: &Person) -> Table {
    let line = format!("/morris challenge opponent:{black} color:White rated:true");
    Table::accept(white.run(&line).reply().assert_says("rated"), white, black)
}

fn resign(table: &Table, loser: &Person) {
    let question = loser.run(&format!("/morris resign game:{}", table.number)).private_reply();
    loser.click(&question, "Confirm").answered();
}

/// The winner has White. Returns the final board.
fn beat(winner: &Person, loser: &Person) -> Message {
    let mut table = rated(winner, loser);
    table.type_in("d6 f4");
    resign(&table, loser);
    table.final_board()
}

fn draw(white: &Person, black: &Person) -> Message {
    let mut table = rated(white, black);
    table.type_in("d6 f4");
    for person in [white, black] {
        person.run(&format!("/morris draw game:{}", table.number)).answered();
    }
    table.final_board()
}

fn leaderboard(asker: &Person) -> Message {
    asker.run("/morris leaderboard").private_reply()
}

fn stats(asker: &Person, player: &Person) -> Message {
    asker.run(&format!("/morris stats player:{player}")).private_reply()
}

#[test]
fn a_win_on_the_board_is_rated_once_and_outlives_a_restart() {
    let (discord, mut bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let mut table = rated(&ada, &bob);

    table.type_in(&format!("{BEFORE_A_BLOCK} g1"));

    let changes = "ada 1500 → **1338?** (-162) · bob 1500 → **1662?** (+162)";
    table.final_board().assert_says(changes).snapshot();
    bot.kill_and_restart();
    ada.run("/morris board game:1").reply().assert_says(changes);
    leaderboard(&ada).snapshot();
}

#[test]
fn an_abandoned_game_is_rated_but_not_an_aborted_or_a_casual_one() {
    let (discord, bot) = running();
    let [ada, bob, cleo, dan] = discord.people(["ada", "bob", "cleo", "dan"]);
    let mut casual = Table::between(&cleo, &dan);
    casual.type_in("d6 f4");
    resign(&casual, &dan);
    leaderboard(&ada).snapshot();
    let (mut abandoned, aborted) = (rated(&ada, &bob), rated(&cleo, &dan));
    abandoned.type_in("d6 f4");

    bot.skip(15 * DAY);

    abandoned.final_board().snapshot();
    assert!(!aborted.final_board().says("Ratings") && !casual.final_board().says("Ratings"));
    leaderboard(&ada).snapshot();
}

#[test]
fn a_rating_settles_with_play_and_turns_provisional_again_when_idle() {
    let (discord, bot) = running();
    let [ada, bob, cleo, dan] = discord.people(["ada", "bob", "cleo", "dan"]);
    draw(&ada, &bob).snapshot();
    let settles = (0..20).any(|_| {
        bot.skip(DAY);
        !draw(&ada, &bob).says("provisional")
    });
    assert!(settles);
    beat(&cleo, &dan);
    leaderboard(&ada).snapshot();

    bot.skip(400 * DAY);

    leaderboard(&ada).snapshot();
    draw(&ada, &bob).snapshot();
}

#[test]
fn the_leaderboard_turns_its_pages_after_a_restart_and_is_one_servers() {
    let (discord, mut bot) = running();
    let name = Some("*@everyone*".to_owned());
    let eve = discord.join(Profile { display_name: name, ..Profile::named("eve") });
    beat(&eve, &discord.person("ada"));
    for pair in 0..5 {
        draw(&discord.person(&format!("w{pair}")), &discord.person(&format!("b{pair}")));
    }
    let first = leaderboard(&eve);
    first.snapshot();
    assert!(!first.says("ada") && !first.offers("Previous"));

    bot.kill_and_restart();
    eve.click(&first, "Next").answered();

    let second = discord.until(&first, |page| page.says("Page 2 of 2"));
    assert!(!second.snapshot().offers("Next"));
    eve.click(&second, "Previous").answered();
    discord.until(&first, |page| page.content == first.content);
    eve.click_id(&first, "leaderboard:4000000000:1:standard").answered();
    discord.until(&first, |page| page.content == second.content);
    leaderboard(&eve.at(discord.server())).snapshot();
    leaderboard(&eve.in_dm()).snapshot();
}

#[test]
fn stats_show_the_record_the_head_to_head_and_a_card_to_share() {
    let (discord, _bot) = running();
    let [ada, bob, cleo] = discord.people(["ada", "bob", "cleo"]);
    ada.run("/morris stats").refusal().snapshot();
    ada.run("/morris stats share:true").refusal();
    beat(&ada, &bob);
    assert!(!stats(&ada, &ada).snapshot().alt_text().contains("chart"), "it would have two points");
    beat(&cleo, &ada);
    draw(&bob, &ada);
    let mut practice = Table::against_computer(&ada, "Easy");
    practice.tap("d6");
    practice.computer_moves();
    resign(&practice, &ada);
    practice.final_board();

    let seen = stats(&bob, &ada);

    seen.snapshot();
    assert!(seen.alt_text().contains("line chart: from 1500 to 1462"), "{}", seen.alt_text());
    assert!(seen.alt_text().contains("highest 1662"));
    assert_eq!(image::load_from_memory(&seen.attachments[0].bytes).unwrap().width(), 600);
    assert!(seen.buttons().is_empty());
    let own = stats(&ada, &ada);
    let shared = ada.click(&own, "Share in the channel").reply();
    assert!(!shared.snapshot().is_private() && shared.picture() == own.picture());

    discord.deny(discord.general, permission::ATTACH_FILES);
    assert!(stats(&bob, &ada).snapshot().attachments.is_empty());
    assert!(!bob.run("/morris stats share:true").reply().snapshot().is_private());
}

#[test]
fn stats_about_someone_else_leave_out_games_from_other_places() {
    let (discord, _bot) = running();
    let [ada, bob, cleo] = discord.people(["ada", "bob", "cleo"]);
    let elsewhere = discord.server();
    beat(&ada.at(elsewhere), &bob.at(elsewhere));
    let mut in_dm = Table::against_computer(&ada.in_dm(), "Easy");
    in_dm.tap("d6");
    in_dm.computer_moves();
    resign(&in_dm, &ada.in_dm());

    for asker in [&bob, &cleo, &cleo.in_dm()] {
        let seen = stats(asker, &ada);
        assert!(!seen.snapshot().says("1662") && seen.attachments.is_empty());
    }
    stats(&bob.in_dm(), &ada).snapshot();
    stats(&cleo.at(elsewhere), &ada).snapshot();
    stats(&ada, &ada).snapshot();
}

#[test]
fn a_fallen_flag_is_rated_and_so_is_the_rematch() {
    let (discord, bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let line = format!("/morris challenge opponent:{bob} color:White clock:5+3 rated:true");
    let mut table = Table::accept(&ada.run(&line).reply(), &ada, &bob);
    table.type_in("d6 f4");

    bot.skip(Duration::from_secs(400));

    let board = table.final_board();
    board.snapshot();
    let offer = bob.click(&board, "Rematch").reply();
    let mut rematch = Table::accept(offer.snapshot(), &bob, &ada);
    rematch.type_in("d6 f4");
    resign(&rematch, &ada);
    rematch.final_board().snapshot();
}

#[test]
fn a_result_is_not_stored_without_its_rating_change() {
    let (discord, bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let mut table = rated(&ada, &bob);
    table.type_in(BEFORE_A_BLOCK);
    let database = rusqlite::Connection::open(bot.path("morris.db")).unwrap();
    let fault = "CREATE TRIGGER fault BEFORE INSERT ON ratings BEGIN SELECT RAISE(FAIL, 'no'); END";
    database.execute_batch(fault).unwrap();

    bob.run("/morris move move:g1").refusal().snapshot();

    assert_eq!(bot.stored(table.number).last().unwrap(), "*");
    database.execute_batch("DROP TRIGGER fault").unwrap();
    table.type_in("g1");
    table.final_board().snapshot();
}

#[test]
fn the_leaderboard_follows_a_change_of_name() {
    let (discord, _bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    beat(&ada, &bob);

    let renamed = discord.join_as(ada.id, Profile::named("miller"));

    assert!(!leaderboard(&renamed).snapshot().says("ada"));
}

#[test]
fn an_upgrade_rates_again_what_a_voided_game_had_left_behind() {
    let (discord, mut bot) = running();
    let [ada, bob, cleo] = discord.people(["ada", "bob", "cleo"]);
    beat(&ada, &bob);
    beat(&cleo, &ada);
    bot.kill();
    let as_it_was_left = "DELETE FROM rating_changes WHERE game = 1;
        DELETE FROM ratings WHERE person = (SELECT person FROM names WHERE name = 'bob');
        INSERT INTO pools_to_rate SELECT DISTINCT guild, season, variant, 0 FROM rating_changes";
    rusqlite::Connection::open(bot.path("morris.db"))
        .unwrap()
        .execute_batch(as_it_was_left)
        .unwrap();

    bot.start();

    leaderboard(&ada).snapshot();
}
