//! Erasure, checked against the schema and against the file's bytes.

use std::path::Path;

use rusqlite::Connection;
use tempfile::TempDir;

use super::{Access, Post, Role, Store, StoreError, Token, Tx};
use crate::game::testing::*;
use crate::game::{Action, ChannelId, GameId, Person, Place, Player, Timers, UserId};
use crate::morris::Color;

fn person(number: u64) -> Person {
    // Ids differ in every byte, or a half-zeroed copy of one could spell another.
    let id = UserId((number + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15) | 1 << 62);
    Person { id, name: format!("person-{number:03}") }
}

fn holds(folder: &Path, Person { id, name }: &Person) -> bool {
    let bytes: Vec<u8> = ["morris.db", "morris.db-wal"]
        .iter()
        .flat_map(|file| std::fs::read(folder.join(file)).unwrap())
        .collect();
    [name.as_bytes(), &id.0.to_be_bytes()]
        .iter()
        .any(|trace| bytes.windows(trace.len()).any(|window| window == *trace))
}

/// A new column fails this until someone has decided that it names nobody, or calls it `user`.
#[test]
fn every_column_is_erased_or_known_to_name_nobody() {
    const IMPERSONAL: &str = include_str!("../../tests/data/impersonal-columns.txt");
    let folder = tempfile::tempdir().unwrap();
    let connection =
        super::open::writer(&folder.path().join("morris.db"), &Default::default()).unwrap();
    let sql = "SELECT t.name || '.' || c.name FROM sqlite_schema t, pragma_table_info(t.name) c
               WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%' AND NOT EXISTS
                   (SELECT 1 FROM pragma_table_info(t.name) WHERE name = 'user' AND t.name != 'seats')
               UNION SELECT 'trigger ' || name FROM sqlite_schema WHERE type = 'trigger'";
    let mut select = connection.prepare(sql).unwrap();
    let columns = select.query_map([], |row| row.get::<_, String>(0)).unwrap().map(Result::unwrap);
    let erased_by_name = ["seats.user", "seats.name", "posts.subject"];

    let known: Vec<_> = IMPERSONAL.split_whitespace().chain(erased_by_name).collect();
    let unknown: Vec<_> = columns.filter(|column| !known.contains(&column.as_str())).collect();

    assert_eq!(unknown, [""; 0], "see tests/data/impersonal-columns.txt");
}

#[test]
fn a_person_is_found_by_index_in_every_table() {
    let folder = tempfile::tempdir().unwrap();
    let connection =
        super::open::writer(&folder.path().join("morris.db"), &Default::default()).unwrap();
    let tx = Tx(connection.unchecked_transaction().unwrap());
    let sql = "SELECT t.name FROM sqlite_schema t, pragma_table_info(t.name) c
               WHERE t.type = 'table' AND c.name = 'user'";

    for table in tx.column::<String>(sql, []).unwrap() {
        let sql = format!("EXPLAIN QUERY PLAN SELECT * FROM {table} WHERE user = 1");
        let plan: Vec<String> = tx.rows(&sql, [], |row| row.get("detail")).unwrap();
        assert!(plan[0].starts_with("SEARCH"), "{plan:?}");
    }
}

/// Each of `people` gets an equal share of 1,500 finished games, in their DMs, and of another table.
fn fill(tx: &Tx<'_>, people: u64) -> Result<(), StoreError> {
    tx.run("CREATE TABLE later (user INTEGER, motto TEXT)", [])?;
    tx.run("CREATE INDEX later_by_user ON later (user, motto)", [])?;
    for number in 0..1500 {
        let mut game = game_after("").apply(&actor(2), Action::Resign, NOON).unwrap();
        let white = person(number * 7 % people);
        tx.run("INSERT INTO later VALUES (?, ?)", (white.id, &white.name))?;
        // The channel and the token spell the person, so that `holds` finds them too.
        game.place = Place { guild: None, channel: ChannelId(white.id.0) };
        let token =
            Token { secret: white.name.repeat(9), expires_at: NOON.time, is_original: true };
        let board = Post::unsent(Role::Board, game.place.channel, Access::default());
        game.seats[Color::White].player = Player::Person(white);
        tx.insert(&mut game, &Timers::default(), NOON)?;
        tx.replace_posts(
            Topic::Game(game.id),
            &Posts::from_iter([Post { token: Some(token), ..board }]),
        )?;
        tx.paint_again(game.id, game.revision, None)?;
    }
    Ok(())
}

/// A store with no pass over the whole file ahead of it.
async fn clean_store(folder: &Path) -> Store {
    let store = Store::open(&folder.join("morris.db")).unwrap();
    assert!(store.scrub(NOON.time).await.unwrap());
    store
}

/// Opens a copy of the files, as a kill would have left them.
fn after_a_kill(folder: &Path) -> (TempDir, Store) {
    let copy = tempfile::tempdir().unwrap();
    for file in ["morris.db", "morris.db-wal"] {
        std::fs::copy(folder.join(file), copy.path().join(file)).unwrap();
    }
    let store = Store::open(&copy.path().join("morris.db")).unwrap();
    (copy, store)
}

async fn assert_erases_half_of_forty(store: &Store, folder: &Path) {
    for number in 0..20 {
        store.write(move |tx| tx.erase(person(number).id, NOON.time)).await.unwrap();
    }
    assert!(store.scrub(NOON.time).await.unwrap());
    // Writing the pages again must not bring anything back from the cache.
    let rewrite =
        "UPDATE seats SET assisted = 1; UPDATE posts SET failures = 1; UPDATE games SET seen = 1";
    store.write(|tx| tx.0.execute_batch(rewrite).map_err(StoreError::from)).await.unwrap();

    let left: Vec<u64> = (0..22).filter(|&number| holds(folder, &person(number))).collect();
    assert_eq!(left, [20, 21]);
    let game = store.read(|tx| tx.game(GameId(1))).await.unwrap().unwrap();
    assert_eq!(*game.player(Color::White), Player::Former);
    let verdict = store.read(|tx| tx.value::<String>("PRAGMA integrity_check", []));
    assert_eq!(verdict.await.unwrap(), "ok");
}

#[tokio::test]
async fn nothing_is_left_in_pages_that_have_split_or_in_a_table_added_later() {
    let folder = tempfile::tempdir().unwrap();
    let store = clean_store(folder.path()).await;
    store.write(|tx| fill(tx, 40)).await.unwrap();

    assert_erases_half_of_forty(&store, folder.path()).await;
}

#[tokio::test]
async fn a_kill_between_a_checkpoint_and_its_cleaning_leaves_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let store = clean_store(folder.path()).await;
    store.write(|tx| fill(tx, 40)).await.unwrap();
    let copying = |writer: &mut Connection| Ok(writer.execute_batch("PRAGMA wal_checkpoint")?);
    store.on_writer::<_, StoreError>(copying).await.unwrap();

    let (folder, store) = after_a_kill(folder.path());

    assert!(!store.read(|tx| tx.needs_scrub()).await.unwrap());
    assert_erases_half_of_forty(&store, folder.path()).await;
}

#[tokio::test]
async fn a_file_that_comes_without_its_log_is_cleaned_whole() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("morris.db");
    {
        let mut connection = super::open::writer(&path, &Default::default()).unwrap();
        let tx = Tx(connection.transaction().unwrap());
        fill(&tx, 40).unwrap();
        tx.run("UPDATE host SET unclean_from = NULL", []).unwrap();
        tx.0.commit().unwrap();
    }

    assert_erases_half_of_forty(&Store::open(&path).unwrap(), folder.path()).await;
}

#[tokio::test]
async fn many_games_are_erased_in_slices_that_go_on_after_a_kill() {
    let folder = tempfile::tempdir().unwrap();
    let store = clean_store(folder.path()).await;
    store.write(|tx| fill(tx, 2)).await.unwrap();
    let former = |tx: &Tx<'_>| tx.value::<u32>("SELECT sum(former) FROM seats", []);

    store.write(|tx| tx.erase(person(0).id, NOON.time)).await.unwrap();
    assert_eq!(store.read(former).await.unwrap(), 100);
    let (folder, store) = after_a_kill(folder.path());
    let mut new = game_after("");
    new.seats[Color::White].player = Player::Person(Person { name: "anew".into(), ..person(0) });
    store.write(move |tx| tx.insert(&mut new, &Timers::default(), NOON)).await.unwrap();

    assert!(store.read(|tx| tx.needs_scrub()).await.unwrap());
    assert!(store.scrub(NOON.time).await.unwrap());
    assert_eq!(store.read(former).await.unwrap(), 750);
    assert!(!holds(folder.path(), &Person { name: person(0).name, ..person(9) }));
    assert_eq!(store.read(|tx| tx.open_games_of(person(0).id)).await.unwrap().len(), 1);
}

#[tokio::test]
async fn forgetting_a_stranger_changes_no_row_but_its_own_note() {
    let folder = tempfile::tempdir().unwrap();
    let store = clean_store(folder.path()).await;
    store.write(|tx| fill(tx, 40)).await.unwrap();
    let changes = || store.write(|tx| tx.value::<u32>("SELECT total_changes()", []));
    let before = changes().await.unwrap();

    store.write(|tx| tx.erase(person(99).id, NOON.time)).await.unwrap();
    assert!(store.scrub(NOON.time).await.unwrap());

    assert_eq!(changes().await.unwrap() - before, 2);
}

#[tokio::test]
async fn a_long_log_is_copied_and_cleaned_and_long_values_stay_whole() {
    let folder = tempfile::tempdir().unwrap();
    let store = clean_store(folder.path()).await;
    // Overflow pages that are full of a b-tree page's type byte.
    let long = "CREATE TABLE long AS SELECT replace(hex(zeroblob(2500000)), '0', char(13)) AS text";
    store.write(|tx| fill(tx, 40).and_then(|()| tx.run(long, []))).await.unwrap();

    let copying = |connection: &mut Connection| Ok(super::checkpoint::keep_log_short(connection));
    store.on_writer::<_, StoreError>(copying).await.unwrap();

    let sql = "SELECT length(text) FROM long WHERE trim(text, char(13)) = ''";
    assert_eq!(store.read(|tx| tx.value::<u32>(sql, [])).await.unwrap(), 5_000_000);
    assert_erases_half_of_forty(&store, folder.path()).await;
}

#[tokio::test]
async fn what_an_older_version_deleted_is_cleared_by_the_upgrade() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("morris.db");
    std::fs::write(&path, include_bytes!("../../tests/data/schema-2.db")).unwrap();
    let litter =
        "CREATE TABLE litter AS WITH n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n LIMIT 9000)
                      SELECT 'person-001' FROM n;
                  DROP TABLE litter";
    Connection::open(&path).unwrap().execute_batch(litter).unwrap();

    let _store = Store::open(&path).unwrap();

    assert!(!holds(folder.path(), &person(1)));
}

#[tokio::test]
async fn a_painter_that_began_before_the_erasure_cannot_write_the_id_back() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&folder.path().join("morris.db")).unwrap();
    let copy = |user| Post::unsent(Role::Copy(UserId(user)), PLACE.channel, Access::default());

    let posts = store.write(move |tx| {
        tx.insert(&mut game_after(""), &Timers::default(), NOON)?;
        tx.unseat(GameId(1), UserId(1), NOON.time)?;
        tx.replace_posts(Topic::Game(GameId(1)), &Posts::from_iter([copy(1), copy(2)]))?;
        tx.posts(Topic::Game(GameId(1)))
    });

    assert_eq!(posts.await.unwrap(), Posts::from_iter([copy(2)]));
}
