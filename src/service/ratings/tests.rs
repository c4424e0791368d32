use crate::game::testing::*;
use crate::game::{Game, GuildId, Outcome, Player, Reason, Status, Timers};
use crate::morris::{ByColor, Color};
use crate::store::tests::{in_a_new_database, insert};
use crate::store::{Standing, Tx};

const HOME: GuildId = GuildId(7);

fn begin(tx: &Tx<'_>, white: u64, black: u64) -> Game {
    let mut game = game_after("");
    let [white, black] = [white, black].map(|id| Player::Person(person(id)).into());
    game.seats = ByColor::new(white, black);
    game.terms.rated = true;
    insert(tx, game)
}

fn end(tx: &Tx<'_>, mut game: Game, winner: Option<Color>, reason: Reason) -> Game {
    game.status = Status::Over(Outcome { winner, reason });
    tx.save(0, &game, &Timers::default(), NOON).unwrap();
    super::follow(tx, &game).unwrap();
    tx.game(game.id).unwrap().unwrap()
}

fn win(tx: &Tx<'_>, game: Game) -> Game {
    end(tx, game, Some(Color::White), Reason::Resignation)
}

fn beat(tx: &Tx<'_>, winner: u64, loser: u64) -> Game {
    win(tx, begin(tx, winner, loser))
}

fn void(tx: &Tx<'_>, game: Game) -> Game {
    end(tx, game, None, Reason::Voided)
}

fn standings(tx: &Tx<'_>) -> Vec<Standing> {
    tx.standings(tx.current_pool(HOME, Default::default()).unwrap(), NOON.time).unwrap()
}

#[test]
fn a_result_counts_once_however_often_it_is_saved_and_not_at_all_once_voided() {
    in_a_new_database(|tx| {
        let game = beat(tx, 1, 2);
        let once = standings(tx);
        let game = win(tx, game);
        assert_eq!((standings(tx), once.len()), (once, 2));

        assert_eq!(void(tx, void(tx, game)).rating.changes, ByColor::default());
        assert_eq!(standings(tx), []);
    });
}

#[test]
fn voiding_an_earlier_game_rates_everyone_as_if_it_had_not_been_played() {
    fn later_games(tx: &Tx<'_>) {
        for (winner, loser) in [(2, 1), (1, 4), (4, 5), (1, 2), (5, 3)] {
            beat(tx, winner, loser);
        }
    }
    let voided = in_a_new_database(|tx| {
        beat(tx, 3, 1);
        let game = beat(tx, 1, 2);
        later_games(tx);
        void(tx, game);
        standings(tx)
    });
    let never_played = in_a_new_database(|tx| {
        beat(tx, 3, 1);
        later_games(tx);
        standings(tx)
    });

    assert_eq!(voided, never_played);
}

#[test]
fn a_game_that_moves_to_another_server_counts_where_it_began() {
    in_a_new_database(|tx| {
        let mut game = begin(tx, 1, 2);
        game.place.guild = Some(GuildId(9));
        win(tx, game);

        assert_eq!(standings(tx).len(), 2);
        let elsewhere = tx.current_pool(GuildId(9), Default::default()).unwrap();
        assert_eq!(tx.standings(elsewhere, NOON.time).unwrap(), []);
    });
}

#[test]
fn voiding_an_erased_players_game_rates_third_players_again() {
    in_a_new_database(|tx| {
        let farmed = beat(tx, 1, 2);
        beat(tx, 3, 1);
        tx.erase(person(1).id, NOON.time).unwrap();

        void(tx, tx.game(farmed.id).unwrap().unwrap());

        let row = |it: Standing| (it.person.id.0, it.rating.points(), it.games);
        assert_eq!(Vec::from_iter(standings(tx).into_iter().map(row)), [(3, 1662, 1)]);
        beat(tx, 4, 1);
        assert_eq!(standings(tx).pop().map(row), Some((1, 1338, 1)));
    });
}
