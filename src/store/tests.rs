use rusqlite::Connection;

use super::*;
use crate::game::testing::*;
use crate::game::{Action, Game, GameId, MessageId, Person, Player, Timers, UserId, Viewpoint};
use crate::morris::Color;

pub(crate) fn in_a_new_database<T>(run: impl FnOnce(&Tx<'_>) -> T) -> T {
    let mut connection = Connection::open_in_memory().unwrap();
    connection.pragma_update(None, "foreign_keys", true).unwrap();
    schema::migrate(&mut connection).unwrap();
    run(&Tx(connection.transaction().unwrap()))
}

pub(crate) fn insert(tx: &Tx<'_>, mut game: Game) -> Game {
    tx.insert(&mut game, &Timers::default(), NOON).unwrap();
    game
}

#[test]
fn a_game_comes_back_as_it_was_saved() {
    let mut game =
        game_after("d6 f4 d7 b4 d5xb4").apply(&actor(1), Action::OfferDraw, NOON).unwrap();
    game.seed = u64::MAX;
    game.place.channel.0 = u64::MAX - 1;

    let (game, loaded) = in_a_new_database(|tx| (insert(tx, game), tx.game(GameId(1))));

    assert_eq!(loaded.unwrap(), Some(game));
}

#[test]
fn posts_come_back_with_the_board_first() {
    let post = |role| Post {
        message: Some(MessageId(5)),
        token: Some(Token { secret: "s".into(), expires_at: NOON.time, is_original: true }),
        ..Post::unsent(role, PLACE.channel, Access { see: true, ..Access::default() })
    };
    let roles = [Role::Board, Role::Copy(UserId(1)), Role::Offer(3), Role::Retired(MessageId(4))];
    let posts = Posts::from_iter(roles.map(post));

    in_a_new_database(|tx| {
        let topic = Topic::Game(insert(tx, game_after("")).id);
        tx.replace_posts(topic, &posts).unwrap();
        assert_eq!(tx.posts(topic).unwrap(), posts);
    });
}

#[test]
fn an_unreadable_game_is_named_and_hides_no_other() {
    in_a_new_database(|tx| {
        insert(tx, game_after("d6 f4"));
        let sound = insert(tx, game_after("d6"));
        tx.run("UPDATE moves SET notation = 'd6' WHERE game = 1", []).unwrap();

        let error = tx.game(GameId(1)).unwrap_err();

        assert_eq!(error.to_string(), "game #1 is unreadable: move 1: d6 is taken");
        assert_eq!(tx.open_games_of(UserId(1)).unwrap(), [sound]);
    });
}

#[test]
fn a_game_in_a_dm_is_found_by_its_channel_and_follows_a_change_of_name() {
    let mut game = game_after("d6");
    game.place.guild = None;
    let from = Viewpoint { user: UserId(9), place: game.place, parent: None };
    let renamed = Person { name: "Miller".into(), username: "miller".into(), ..person(1) };

    let game = in_a_new_database(|tx| {
        insert(tx, game);
        assert!(tx.has_outdated_name(None, &renamed).unwrap());
        tx.rename(None, &renamed).unwrap();
        tx.open_games_seen_from(&from, 5).unwrap().remove(0)
    });

    assert_eq!((game.place, game.player(Color::White)), (from.place, &Player::Person(renamed)));
}
