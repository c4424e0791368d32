//! Databases that version 0.1 wrote, which every later version must open and play on.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use crate::loopback::{ApiError, Discord, Person, Profile, Table};
use crate::puzzles::puzzles;
use crate::scripts::*;

const HOSTILE_NAME: &str = "\"]\\'); DROP--@everyone *李*🎲";

const NEWEST_SCHEMA: u32 = 26;

fn path(schema: u32, extension: &str) -> PathBuf {
    format!("{}/tests/data/schema-{schema}.{extension}", env!("CARGO_MANIFEST_DIR")).into()
}

/// The oldest fixture, which needs every migration since.
pub(crate) fn read(extension: &str) -> Vec<u8> {
    fs::read(path(2, extension)).unwrap()
}

/// The people of the fixture, under the ids that it holds.
fn returning_players(discord: &Discord, schema: u32, database: PathBuf) -> [Person; 3] {
    let database = rusqlite::Connection::open(database).unwrap();
    [("ada", "ada"), ("bob", "bob"), ("eve", HOSTILE_NAME)].map(|(name, stored)| {
        let sql = match schema {
            ..22 => "SELECT user FROM seats WHERE name = ?",
            _ => "SELECT discord_id FROM people JOIN names ON person = id WHERE name = ?",
        };
        let id: i64 = database.query_row(sql, [stored], |row| row.get(0)).unwrap();
        discord.join_as(id.cast_unsigned(), Profile::named(name))
    })
}

#[test]
#[ignore = "writes a fixture, for a release with a new schema"]
fn write_the_fixture() {
    assert!(!path(NEWEST_SCHEMA, "db").exists(), "a released fixture is never written again");
    let discord = Discord::new();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let eve = discord
        .join(Profile { display_name: Some(HOSTILE_NAME.to_owned()), ..Profile::named("eve") });
    let mut bot = discord.bot();
    bot.start();

    Table::between(&ada, &eve).tap("d6 f4 d7 b4 d5xb4");
    let mut finished = Table::between(&ada, &bob);
    finished.type_in(&format!("{BEFORE_A_BLOCK} g1"));
    finished.final_board();
    bob.run(&format!("/morris challenge opponent:{eve} color:White")).reply();
    Table::between(&bob, &ada).tap("a1 g7");
    bob.run("/morris draw game:4").reply();
    let mut against_computer = Table::against_computer(&ada, "Expert");
    let rated = bob
        .run(&format!("/morris challenge opponent:{ada} color:White clock:3d rated:true"))
        .reply();
    Table::accept(&rated, &bob, &ada).tap("d6 f4");
    ada.click(&ada.run("/morris resign game:6").reply(), "Confirm").answered();
    bob.submit(&bob.run("/morris import"), &[BEFORE_A_MILL]).reply();
    bob.click(&bob.run("/morris preferences").reply(), "Remind by DM").answered();
    let meg = crate::moderation::admin(&discord);
    let card =
        meg.run("/morris-tournament create name:League clock:3d rated:true variant:Lasker").reply();
    ada.click(&card, "Join").reply();
    bob.click(&card, "Join").reply();
    meg.click(&card, "Start").reply();
    discord.until(&card, |card| card.says("playing"));
    ada.run("/morris move move:d6 game:8").reply();
    bob.run("/morris move move:f4 game:8").reply();
    meg.click(&meg.run("/morris-admin season").reply(), "Confirm").answered();
    let card = meg.run("/morris-tournament create name:Cup format:Knockout clock:3d").reply();
    ada.click(&card, "Join").reply();
    eve.click(&card, "Join").reply();
    meg.click(&card, "Start").reply();
    discord.until_true("a game", || bot.number("SELECT count(game) FROM pairings") == 2);
    ada.run("/morris move move:b4 game:9").reply();
    eve.run("/morris move move:d2 game:9").reply();
    meg.run("/morris-tournament pause tournament:Cup").reply();
    ada.prefer("Dark");
    ada.play(&ada.run("/morris learn").private_reply(), "d6").assert_says("✅");
    let puzzle = puzzles().next().unwrap();
    puzzle.exercise.solve(&ada, &puzzle.open(&ada)).assert_says("Solved!");
    discord.until(&ada.run("/morris review game:2").reply(), |it| it.says("Review of game"));
    against_computer.tap("d6");
    bot.kill();

    assert_eq!(bot.stored(5), ["d6", "*"]);
    assert_eq!(bot.stored(9), ["b4", "d2", "*"]);
    assert_eq!(bot.run(&["backup", path(NEWEST_SCHEMA, "db").to_str().unwrap()]).code, Some(0));
    fs::write(path(NEWEST_SCHEMA, "txt"), bot.run(&["export"]).stdout).unwrap();
}

#[test]
fn the_oldest_fixture_is_exported_whole_and_every_game_in_it_goes_on() {
    play_on(2, |_, _| {});
}

#[test]
fn later_fixtures_keep_their_ratings_imports_and_preferences_too() {
    for schema in [11, 14, 16, 18, 24, NEWEST_SCHEMA] {
        play_on(schema, |ada, bob| {
            ada.run("/morris board game:6").reply().assert_says("1662");
            ada.run("/morris leaderboard season:1").reply().assert_says("**1662?** bob");
            bob.run("/morris export game:7").reply().assert_says("2. d7 b4");
            bob.run("/morris preferences").reply().assert_says("by DM");
            if schema >= 18 {
                ada.run("/morris move move:d6-d5 game:8")
                    .reply()
                    .assert_says("Lasker · League, round 1");
                bob.click(&bob.run("/morris resign game:8").reply(), "Confirm").answered();
                ada.run("/morris-tournament standings tournament:League")
                    .reply()
                    .assert_says("ada · **1** pts");
                ada.run("/morris leaderboard variant:Lasker")
                    .reply()
                    .assert_says("Season 2")
                    .assert_says("ada");
            }
            if schema >= 24 {
                ada.run("/morris move move:d6 game:9").reply().assert_says("Cup, round 1");
                ada.run("/morris-tournament standings tournament:Cup")
                    .reply()
                    .assert_says("Knockout");
                let open =
                    ada.autocomplete("/morris-tournament standings tournament:Cup").choices();
                assert!(open[0].0.contains("paused"), "{open:?}");
            }
            if schema >= 26 {
                ada.run("/morris preferences").reply().assert_says("**dark** theme");
                ada.run("/morris learn").reply().assert_says("Lesson 2 of 9");
                ada.run("/morris stats")
                    .reply()
                    .assert_says("Solved at the first try: 1")
                    .assert_says("in your last reviewed game");
                ada.run("/morris review game:2").reply().assert_says("allows **a blockade**");
            }
        });
    }
}

fn play_on(schema: u32, check_the_rest: impl FnOnce(&Person, &Person)) {
    let read = |extension| fs::read(path(schema, extension)).unwrap();
    let discord = Discord::new();
    // This Discord has none of the old channels.
    discord.forgive(ApiError::UnknownChannel);
    let mut bot = discord.bot();
    bot.skip(Duration::from_secs(3600));
    fs::write(bot.path("morris.db"), read("db")).unwrap();
    let [ada, bob, eve] = returning_players(&discord, schema, bot.path("morris.db"));

    let exported = bot.run(&["export"]).stdout;
    let mut lines = exported.lines();
    for line in String::from_utf8(read("txt")).unwrap().lines() {
        // Later versions may add tags.
        assert!(lines.any(|exported| exported == line), "{line} is not in {exported}");
    }

    bot.start();
    eve.run("/morris move move:a1 game:1").answered();
    assert_eq!(bot.stored(1)[4..], ["d5xb4", "a1", "*"]);

    ada.run("/morris board game:2").reply().assert_says("blocked");

    eve.click(&eve.run("/morris board game:3").reply(), "Accept").answered();
    bob.run("/morris move move:d2 game:3").answered();
    assert_eq!(bot.stored(3), ["d2", "*"]);

    ada.run("/morris draw game:4").answered();
    assert_eq!(bot.stored(4), ["a1", "g7", "1/2-1/2"]);

    discord.until(&ada.run("/morris board game:5").reply(), |board| board.points().len() == 22);
    assert_eq!(bot.stored(5).len(), ["d6", "a reply", "*"].len());
    check_the_rest(&ada, &bob);
}
