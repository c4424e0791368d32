//! Erasure, checked against the schema and against the file's bytes.

use std::path::Path;

use rusqlite::Connection;

use super::{Access, Post, Role, Store, StoreError};
use crate::game::testing::*;
use crate::game::{GameId, Person, Player, Timers, UserId};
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
    let connection = super::open::writer(&folder.path().join("morris.db")).unwrap();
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

#[tokio::test]
async fn nothing_is_left_in_pages_that_have_split_or_in_a_table_added_later() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&folder.path().join("morris.db")).unwrap();
    let fill = store.write(|tx| {
        tx.0.execute("CREATE TABLE later (user INTEGER, motto TEXT)", [])?;
        for number in 0..1500 {
            let (mut game, white) = (game_after(""), person(number * 7 % 40));
            tx.0.execute("INSERT INTO later VALUES (?, ?)", (white.id, &white.name))?;
            game.seats[Color::White].player = Player::Person(white);
            tx.insert(&mut game, &Timers::default(), NOON)?;
            tx.paint_again(game.id, game.revision, None)?;
        }
        Ok::<_, StoreError>(())
    });
    fill.await.unwrap();

    for number in 0..20 {
        store.write(move |tx| tx.erase(person(number).id, NOON.time)).await.unwrap();
    }
    assert!(store.scrub(NOON.time).await.unwrap());

    let left: Vec<u64> = (0..22).filter(|&number| holds(folder.path(), &person(number))).collect();
    assert_eq!(left, [20, 21]);
    let game = store.read(|tx| tx.game(GameId(1))).await.unwrap().unwrap();
    assert_eq!(*game.player(Color::White), Player::Former);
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
        tx.erase(UserId(1), NOON.time)?;
        tx.replace_posts(GameId(1), &[copy(1), copy(2)])?;
        tx.posts(GameId(1))
    });

    assert_eq!(posts.await.unwrap(), [copy(2)]);
}
