use super::testing::*;
use super::*;
use crate::morris::{Color, Level, testing::moves};

fn act(game: &Game, id: u64, action: Action) -> Result<Game, Refusal> {
    game.clone().apply(&actor(id), action, NOON)
}

#[test]
fn only_its_addressee_accepts_or_declines_a_challenge() {
    let challenge = Game::new(setup(Player::Person(person(2))), 0, NOON);

    assert_eq!(act(&challenge, 1, Action::Accept), Err(Refusal::OwnChallenge));
    assert_eq!(act(&challenge, 3, Action::Accept), Err(Refusal::NotYourChallenge));
    assert_eq!(act(&challenge, 3, Action::Decline), Err(Refusal::NotYourChallenge));
    assert_eq!(act(&challenge, 2, Action::Withdraw), Err(Refusal::NotTheChallenger));
    assert!(!act(&challenge, 2, Action::Decline).unwrap().has_begun());
    assert!(act(&challenge, 2, Action::Accept).unwrap().is_live());
}

#[test]
fn the_first_taker_of_an_open_challenge_plays() {
    let game = act(&Game::new(setup(Player::Anyone), 0, NOON), 3, Action::Accept).unwrap();

    assert_eq!(game.side_of(UserId(3)), Some(Color::Black));
    assert_eq!(act(&game, 4, Action::Accept), Err(Refusal::ChallengeClosed));
}

#[test]
fn a_move_from_an_old_board_is_stale_even_if_legal() {
    let play = Action::Play { version: 0, mv: "a1".parse().unwrap() };

    assert_eq!(act(&game_after("d6 f4"), 1, play), Err(Refusal::Stale));
    assert_eq!(act(&game_after(""), 2, play), Err(Refusal::NotYourTurn));
    assert_eq!(act(&game_after(""), 3, play), Err(Refusal::NotAPlayer));
}

#[test]
fn a_draw_offer_outlives_its_makers_move_and_lapses_with_the_receivers() {
    let offered = act(&game_after("a1 g7"), 1, Action::OfferDraw).unwrap();
    let accept = Action::AnswerOffer { revision: offered.revision, accepted: true };

    let after_own = with_moves(offered, &moves("d6"));
    assert_eq!(act(&after_own, 1, accept), Err(Refusal::OwnOffer));
    assert!(act(&after_own, 2, accept).unwrap().outcome().unwrap().is_draw());

    assert_eq!(act(&with_moves(after_own, &moves("f4")), 2, accept), Err(Refusal::OfferClosed));
}

#[test]
fn a_player_gets_one_draw_offer_per_move() {
    let offered = act(&game_after("d6"), 1, Action::OfferDraw).unwrap();
    let decline = Action::AnswerOffer { revision: offered.revision, accepted: false };
    let declined = act(&offered, 2, decline).unwrap();

    assert_eq!(act(&declined, 1, Action::OfferDraw), Err(Refusal::OneOfferPerMove));
    assert!(act(&with_moves(declined, &moves("f4")), 1, Action::OfferDraw).is_ok());
}

#[test]
fn the_computer_is_due_at_once_on_its_turn_and_never_lapses() {
    let (timers, game) =
        (Timers::default(), Game::new(setup(Player::Computer(Level::Hard)), 0, NOON));
    let mut game = with_moves(game, &moves("d6"));

    assert_eq!(game.due(&timers), Some(NOON.uptime));
    assert!(!game.settle(&timers, Moment { uptime: Uptime(i64::MAX), ..NOON }));
}

#[test]
fn a_game_lapses_by_uptime_alone_and_not_a_moment_early() {
    let (timers, mut game) = (Timers::default(), game_after("d6 f4"));
    let deadline = NOON.uptime + timers.abandon_after;

    assert!(!game.settle(&timers, Moment { time: Time(i64::MAX), uptime: Uptime(deadline.0 - 1) }));
    assert!(game.settle(&timers, Moment { uptime: deadline, ..NOON }));
    let abandoned = Outcome { winner: Some(Color::Black), reason: Reason::Abandoned };
    assert_eq!(game.outcome(), Some(abandoned));
}

#[test]
fn a_record_keeps_any_name_inside_its_tag() {
    let mut game = game_after("d6 f4 d7 b4 d5xb4");
    let name = "a \"q\" \\]\n[Result".to_owned();
    game.seats[Color::White].player =
        Player::Person(Person { id: UserId(1), name, username: String::new() });
    let game = act(&game, 2, Action::Resign).unwrap();

    let expected = r#"[Game "0"]
[White "a \"q\" \\] [Result"]
[Black "player2"]
[Result "1-0"]
[Date "2026.01.01"]
[Termination "resignation"]

1. d6 f4 2. d7 b4 3. d5xb4 1-0
"#;
    assert_eq!(game.record(), expected);
}
