//! Erasure, checked against the schema and against the file's bytes.

use std::path::Path;

use rusqlite::Connection;
use tempfile::TempDir;

use super::erase::PERSONAL_TABLES;
use super::tests::in_a_new_database;
use super::{Access, Post, Posts, Role, Store, StoreError, Topic, Tx};
use crate::game::testing::*;
use crate::game::{Action, ChannelId, GameId, Person, Player, Timers, UserId, read_records};
use crate::morris::Color;

fn store() -> (TempDir, Store) {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&folder.path().join("morris.db")).unwrap();
    (folder, store)
}

fn person(number: u64) -> Person {
    // Ids differ in every byte, or a half-zeroed copy of one could spell another.
    let id = UserId((number + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 1 | 1 << 62);
    let name = format!("person-{number:04}");
    Person { id, username: name.clone(), name }
}

fn holds(folder: &Path, Person { id, name, .. }: &Person) -> bool {
    let bytes =
        ["morris.db", "morris.db-wal"].map(|file| std::fs::read(folder.join(file)).unwrap());
    let bytes = bytes.concat();
    [name.as_bytes(), &id.0.to_be_bytes()]
        .iter()
        .any(|trace| bytes.windows(trace.len()).any(|window| window == *trace))
}

/// A new column fails this until someone has decided that it names nobody.
#[test]
fn every_column_is_in_a_personal_table_or_known_to_name_nobody() {
    const IMPERSONAL: &str = include_str!("../../tests/data/impersonal-columns.txt");
    let sql =
        "SELECT t.name, t.name || '.' || c.name FROM sqlite_schema t, pragma_table_info(t.name) c
               WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%' ORDER BY 2";
    let read = |tx: &Tx<'_>| tx.rows(sql, [], |row| <(String, String)>::try_from(row));
    let mut columns = in_a_new_database(read).unwrap();
    columns.retain(|(table, _)| !PERSONAL_TABLES.contains(&table.as_str()));

    let columns = Vec::from_iter(columns.iter().map(|(_, column)| column));
    assert_eq!(columns, Vec::from_iter(IMPERSONAL.lines()));
}

/// Gives each of 600 people a finished game, in their DM or with a copy there, and an import.
fn fill(tx: &Tx<'_>) -> Result<(), StoreError> {
    for number in 0..600 {
        let mut game = game_after("").apply(&actor(2), Action::Resign, NOON).unwrap();
        let white = person(number * 7 % 600);
        // The channel spells the person's id, so that `holds` finds it too.
        let (user, dm) = (white.id, ChannelId(white.id.0));
        let record = read_records(&format!("[White \"{}\"]\n1. d6 *", white.name)).unwrap();
        if number % 2 == 0 {
            (game.place.guild, game.place.channel) = (None, dm);
        }
        game.seats[Color::White].player = Player::Person(white);
        tx.insert(&mut game, &Timers::default(), NOON)?;
        let posts = [(Role::Board, game.place.channel), (Role::Copy(user), dm)]
            .map(|(role, channel)| Post::unsent(role, channel, Access::default()));
        tx.replace_posts(Topic::Game(game.id), &Posts::from_iter(posts))?;
        tx.paint_again(Topic::Game(game.id), game.revision, None)?;
        tx.insert_import(user, &record[0], "en-US", NOON.time)?;
    }
    Ok(())
}

#[tokio::test]
async fn nothing_is_left_in_pages_that_have_split_even_after_a_kill() {
    let (killed, store) = store();
    store.write(fill).await.unwrap();
    let erasing =
        |tx: &Tx<'_>| (0..30).try_for_each(|number| tx.erase(person(number).id, NOON.time));
    store.write(erasing).await.unwrap();
    let folder = tempfile::tempdir().unwrap();
    for file in ["morris.db", "morris.db-wal"] {
        std::fs::copy(killed.path().join(file), folder.path().join(file)).unwrap();
    }
    let store = Store::open(&folder.path().join("morris.db")).unwrap();

    assert!(store.scrub(NOON.time).await.unwrap());

    let left = Vec::from_iter((0..32).filter(|&number| holds(folder.path(), &person(number))));
    assert_eq!(left, [30, 31]);
    let game = store.read(|tx| tx.game(GameId(1))).await.unwrap().unwrap();
    assert_eq!(*game.player(Color::White), Player::Former);
    let verdict = store.read(|tx| tx.value::<String>("PRAGMA integrity_check", []));
    assert_eq!(verdict.await.unwrap(), "ok");
}

#[test]
fn forgetting_a_stranger_leaves_nothing_to_do() {
    let erasing = |tx: &Tx<'_>| tx.erase(person(0).id, NOON.time).and_then(|()| tx.needs_scrub());

    assert!(!in_a_new_database(erasing).unwrap());
}

#[tokio::test]
async fn the_upgrade_completes_an_erasure_and_clears_what_older_versions_deleted() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("morris.db");
    std::fs::write(&path, include_bytes!("../../tests/data/schema-18.db")).unwrap();
    let half_erased = format!(
        "UPDATE seats SET user = {0}, name = 'person-0000' WHERE game = 2 AND color = 'white';
         INSERT INTO puzzle_attempts VALUES (NULL, {0}, 1, 1);
         INSERT INTO unfinished_erasures VALUES ({0});
         CREATE TABLE litter AS WITH n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n LIMIT 9000)
             SELECT 'person-0001' FROM n;
         DROP TABLE litter",
        person(0).id
    );
    Connection::open(&path).unwrap().execute_batch(&half_erased).unwrap();

    let store = Store::open(&path).unwrap();

    let game = store.read(|tx| tx.game(GameId(2))).await.unwrap().unwrap();
    assert_eq!(*game.player(Color::White), Player::Former);
    assert!(!holds(folder.path(), &person(0)) && !holds(folder.path(), &person(1)));
    assert!(!folder.path().join("morris.db.schema-18.backup").exists());
}

#[tokio::test]
async fn a_painter_that_began_before_the_erasure_cannot_write_the_person_back() {
    let (folder, store) = store();
    let (zen, topic) = (person(0).id, Topic::Game(GameId(1)));
    let post = |role, channel| Post::unsent(role, channel, Access::default());
    let kept = post(Role::Copy(UserId(2)), PLACE.channel);
    let late = [post(Role::Copy(zen), PLACE.channel), post(Role::Notice(1), ChannelId(zen.0))];
    let posts = Posts::from_iter(late.into_iter().chain([kept.clone()]));
    let mut game = game_after("");
    game.seats[Color::White].player = Player::Person(person(0));

    let stored = store.write(move |tx| {
        tx.insert(&mut game, &Timers::default(), NOON)?;
        tx.erase(zen, NOON.time)?;
        tx.replace_posts(topic, &posts)?;
        tx.paint_again(topic, game.revision, None)?;
        tx.posts(topic)
    });

    assert_eq!(stored.await.unwrap(), Posts::from_iter([kept]));
    assert!(store.scrub(NOON.time).await.unwrap() && !holds(folder.path(), &person(0)));
}
