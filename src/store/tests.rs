use tempfile::TempDir;

use super::*;
use crate::game::testing::*;
use crate::game::{
    Action, Game, GameId, InteractionId, MessageId, Person, Player, Timers, UserId, Viewpoint,
};
use crate::morris::Color;

pub(super) fn store() -> (TempDir, Store) {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&folder.path().join("morris.db")).unwrap();
    (folder, store)
}

async fn insert(store: &Store, mut game: Game) -> Game {
    store
        .write(move |tx| tx.insert(&mut game, &Timers::default(), NOON).map(|()| game))
        .await
        .unwrap()
}

#[tokio::test]
async fn a_game_comes_back_as_it_was_saved() {
    let (_folder, store) = store();
    let mut game =
        game_after("d6 f4 d7 b4 d5xb4").apply(&actor(1), Action::OfferDraw, NOON).unwrap();
    game.seed = u64::MAX;
    game.place.channel.0 = u64::MAX - 1;

    let game = insert(&store, game).await;

    assert_eq!(store.read(|tx| tx.game(GameId(1))).await.unwrap(), Some(game));
}

#[tokio::test]
async fn posts_come_back_with_the_board_first() {
    let (_folder, store) = store();
    let id = Topic::Game(insert(&store, game_after("")).await.id);
    let post = |role| Post {
        message: Some(MessageId(5)),
        token: Some(Token { secret: "s".into(), expires_at: NOON.time, is_original: true }),
        ..Post::unsent(role, PLACE.channel, Access { see: true, ..Access::default() })
    };
    let posts =
        [Role::Board, Role::Copy(UserId(1)), Role::Offer(3), Role::Retired(MessageId(4))].map(post);

    let posts = Posts::from_iter(posts);
    let saved = posts.clone();
    store.write_unsynced(move |tx| tx.replace_posts(id, &saved)).await.unwrap();

    assert_eq!(store.read(move |tx| tx.posts(id)).await.unwrap(), posts);
}

#[tokio::test]
async fn a_failed_change_leaves_nothing_behind() {
    let (_folder, store) = store();

    let failed = store.write(|tx| {
        tx.insert(&mut game_after("d6"), &Timers::default(), NOON)?;
        Err::<(), _>(StoreError::Interrupted)
    });

    assert!(failed.await.is_err());
    assert_eq!(store.read(|tx| tx.open_games_of(UserId(1))).await.unwrap(), []);
}

#[tokio::test]
async fn an_unreadable_game_is_named_and_hides_no_other() {
    let (_folder, store) = store();
    insert(&store, game_after("d6 f4")).await;
    let sound = insert(&store, game_after("d6")).await;
    let damage = "UPDATE moves SET notation = 'd6' WHERE game = 1";
    store.write_unsynced(move |tx| Ok(tx.0.execute(damage, [])?)).await.unwrap();

    let error = store.read(|tx| tx.game(GameId(1))).await.unwrap_err();

    assert_eq!(error.to_string(), "game #1 is unreadable: move 1: d6 is taken");
    assert_eq!(store.read(|tx| tx.open_games_of(UserId(1))).await.unwrap(), [sound]);
}

#[tokio::test]
async fn an_interaction_is_claimed_once() {
    let (_folder, store) = store();
    let claim = || store.write(|tx| tx.claim(InteractionId(9), NOON.time));

    assert_eq!((claim().await.unwrap(), claim().await.unwrap()), (true, false));
}

#[tokio::test]
async fn a_game_in_a_dm_is_found_by_its_channel_and_follows_a_change_of_name() {
    let (_folder, store) = store();
    let mut game = game_after("d6");
    game.place.guild = None;
    let from = Viewpoint { user: UserId(9), place: insert(&store, game).await.place, parent: None };
    let renamed = Person { name: "Miller".into(), username: "miller".into(), ..person(1) };
    let noted = renamed.clone();

    let found = store.write(move |tx| {
        assert!(tx.has_outdated_name(None, &noted)?);
        tx.rename(None, &noted)?;
        tx.open_games_seen_from(&from, 5)
    });

    let game = found.await.unwrap().remove(0);
    assert_eq!((game.place, game.player(Color::White)), (from.place, &Player::Person(renamed)));
}
