//! `/morris forget`, checked in chat, in records and in the bytes of the database.

use crate::loopback::{Bot, Discord, Message, Person, Profile, Table, running, running_with};

use crate::scripts::ALL_PLACED;

const NAME: &str = "zenobia";

fn file_holds(bot: &Bot, trace: &[u8]) -> bool {
    ["morris.db", "morris.db-wal", "morris.db-shm", "morris.db.replaced-1"].iter().any(|file| {
        let bytes = std::fs::read(bot.path(file)).unwrap_or_default();
        bytes.windows(trace.len()).any(|window| window == trace)
    })
}

fn file_holds_id(bot: &Bot, id: u64) -> bool {
    file_holds(bot, &id.to_be_bytes()) || file_holds(bot, id.to_string().as_bytes())
}

fn is_stored(bot: &Bot, person: &Person) -> bool {
    file_holds(bot, NAME.as_bytes()) || file_holds_id(bot, person.id)
}

fn forget(discord: &Discord, person: &Person) -> Message {
    let question = person.run("/morris forget").private_reply();
    person.click(&question, "Confirm").answered();
    discord.until(&question, |answer| answer.says("Older messages") && answer.buttons().is_empty())
}

#[test]
fn forgetting_ends_every_game_and_leaves_no_trace_in_the_file() {
    let (discord, bot) = running();
    let [zen, bob, eve] = discord.people([NAME, "bob", "eve"]);
    let rated = zen.run(&format!("/morris challenge opponent:{bob} color:White rated:true"));
    let mut live = Table::accept(&rated.reply(), &zen, &bob);
    zen.click(&zen.run("/morris preferences").private_reply(), "Remind by DM").answered();
    live.tap(ALL_PLACED);
    let copy = zen.at(discord.channel()).run("/morris board").private_reply();
    let made = zen.run("/morris challenge").reply();
    let received = eve.run(&format!("/morris challenge opponent:{zen}")).reply();
    let alone = Table::against_computer(&zen.in_dm(), "Easy").opened();
    let mut others = Table::between(&bob, &eve);
    assert!(file_holds(&bot, NAME.as_bytes()) && file_holds_id(&bot, zen.id));

    assert!(!forget(&discord, &zen).says("last traces"));

    assert!(!is_stored(&bot, &zen) && !file_holds_id(&bot, alone.channel().0));
    for board in [live.final_board(), alone.final_board()] {
        assert!(!board.assert_says("a former player").assert_says("resigned").says(NAME));
    }
    discord.latest(&made).assert_says("a former player withdrew");
    discord.latest(&received).assert_says("a former player declined");
    assert!(bot.record(live.number).contains("[White \"a former player\"]\n[Black \"bob\"]"));
    assert_eq!(bot.stored(live.number).join(" "), format!("{ALL_PLACED} 0-1"));
    bob.run(&format!("/morris board game:{}", live.number)).reply().assert_says("a former player");
    assert!(!bob.run("/morris leaderboard").reply().assert_says("bob").says(NAME));

    zen.click(&copy, "d6").refusal();
    others.tap("a1");
    others.board();
    assert!(!is_stored(&bot, &zen));
}

#[test]
fn an_erasure_reaches_the_bots_own_copies_that_hold_the_person_and_no_other_file() {
    let (discord, mut bot) = running();
    let [zen, bob] = discord.people([NAME, "bob"]);
    Table::between(&zen, &bob).tap("d6");
    bot.run(&["backup", "nightly.db"]);
    bot.terminate();
    bot.run(&["restore", "nightly.db"]);
    let mut stalled = discord.bot().env("MORRIS_DEV_STALL", "backup");
    stalled = stalled.env("MORRIS_DATABASE", bot.path("morris.db").to_str().unwrap());
    stalled.launch_with(&["backup", bot.path("killed.db").to_str().unwrap()]);
    stalled.until_logged("stalled");
    stalled.kill();
    let upgrades = ["morris.db.schema-2.backup", "morris.db.schema-17.2.backup"];
    let hosts_own = ["morris.db.backup", "morris.db.schema-2.backup.mine", "other.db.replaced-1"];
    for name in upgrades.iter().chain(&hosts_own) {
        std::fs::copy(bot.path("nightly.db"), bot.path(name)).unwrap();
    }
    let damaged = [&b"damaged"[..], &zen.id.to_be_bytes()].concat();
    std::fs::write(bot.path("morris.db.replaced-2"), damaged).unwrap();
    let before = crate::shutdown::names(&bot);
    bot.start();

    forget(&discord, &discord.person("stranger"));
    assert!(upgrades.iter().all(|name| bot.path(name).exists()));
    forget(&discord, &zen);

    let (left, mut gone): (Vec<_>, Vec<_>) =
        before.iter().partition(|name| bot.path(name).exists());
    gone.sort();
    assert!(gone[0].starts_with(".morris-backup-"), "{left:?}");
    assert_eq!(gone[1..], ["morris.db.replaced-2", upgrades[1], upgrades[0]]);
    let replaced = bot.path("morris.db.replaced-1");
    let record = discord.bot().env("MORRIS_DATABASE", replaced.to_str().unwrap()).record(1);
    assert!(record.contains("a former player") && record.contains("aborted"), "{record}");
    assert!(!is_stored(&bot, &zen));
}

#[test]
fn an_erased_name_leaves_the_picture_of_a_live_board_and_a_gif_that_was_drawn_before() {
    let (discord, _bot) = running_with("[limits]\nposts_per_minute = 50");
    let [zen, yan, bob] = discord.people([NAME, "yan", "bob"]);
    let finished = [&zen, &yan].map(|person| {
        let table = Table::between(person, &bob).opened();
        person.turn(&person.run("/morris resign").private_reply(), "Confirm");
        table.final_board()
    });
    let gif = |board: &Message| {
        let replay = bob.click(board, "Replay").private_reply();
        bob.click(&replay, "Post as GIF").reply().picture().to_vec()
    };
    let live = [&zen, &yan].map(|person| Table::between(person, &bob).opened());
    // The games differ in nothing but the name.
    assert!(live[0].board().picture() != live[1].board().picture());
    assert!(gif(&finished[0]) != gif(&finished[1]));

    forget(&discord, &zen);
    forget(&discord, &yan);

    assert!(live[0].final_board().picture() == live[1].final_board().picture());
    assert!(gif(&finished[0]) == gif(&finished[1]));
}

#[test]
fn nothing_is_erased_without_confirm() {
    let (discord, bot) = running();
    let [zen, bob] = discord.people([NAME, "bob"]);
    let table = Table::between(&zen, &bob);

    let question = zen.run("/morris forget").private_reply();
    zen.click(question.snapshot(), "Cancel").answered();

    discord.until(&question, |answer| answer.says("Nothing was erased"));
    assert_eq!(bot.stored(table.number), ["*"]);
    assert!(bot.record(table.number).contains(NAME));
}

#[test]
fn an_erasure_that_a_reader_holds_up_is_finished_after_a_crash() {
    let (discord, mut bot) = running();
    let [zen, bob] = discord.people([NAME, "bob"]);
    Table::between(&zen, &bob).tap("d6");
    let reader = rusqlite::Connection::open(bot.path("morris.db")).unwrap();
    reader.execute_batch("BEGIN; SELECT count(*) FROM seats").unwrap();

    forget(&discord, &zen).snapshot();
    bot.kill();
    // Reading the file drops this process's locks on it, so it comes only now.
    assert!(is_stored(&bot, &zen));
    // The reader stays open, since closing the last connection would empty the log.
    reader.execute_batch("COMMIT").unwrap();
    bot.start();

    discord.until_true("a clean file", || !is_stored(&bot, &zen));
}

#[test]
fn a_ban_outlasts_forgetting_without_the_id_and_can_be_lifted() {
    let (discord, bot) = running();
    let zen = discord.person(NAME);
    let admin = discord.join(Profile { admin: true, ..Profile::named("root") });
    admin.run(&format!("/morris-admin ban member:{zen}")).reply();
    assert!(file_holds_id(&bot, zen.id));

    forget(&discord, &zen);

    zen.run("/morris play").refusal();
    assert!(!is_stored(&bot, &zen));
    Table::against_computer(&zen.at(discord.server()), "Easy");
    admin.run(&format!("/morris-admin unban member:{zen}")).reply();
    Table::against_computer(&zen, "Easy").board();
}

#[test]
fn an_erasure_finds_someone_of_whom_the_copy_before_an_upgrade_has_only_a_preference() {
    let discord = crate::loopback::Discord::new();
    let (mut bot, zoe) =
        (discord.bot(), discord.join_as(1_588_018_105_609_617_493, Profile::named("zoe")));
    discord.forgive(crate::loopback::ApiError::UnknownChannel);
    let fixture = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/schema-18.db");
    std::fs::copy(fixture, bot.path("morris.db")).unwrap();
    let older = rusqlite::Connection::open(bot.path("morris.db")).unwrap();
    older.execute_batch(&format!("UPDATE preferences SET user = {}", zoe.id)).unwrap();
    drop(older);
    bot.start();
    assert!(bot.path("morris.db.schema-18.backup").exists());

    zoe.turn(&zoe.run("/morris forget").reply(), "Confirm");

    assert!(!bot.path("morris.db.schema-18.backup").exists());
}
