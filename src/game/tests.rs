use super::testing::*;
use super::*;
use crate::morris::{Color, Level, testing::moves};

fn act(game: &Game, id: u64, action: Action) -> Result<Game, Refusal> {
    game.clone().apply(&actor(id), action, NOON)
}

#[test]
fn an_action_by_the_wrong_person_or_at_the_wrong_time_is_refused_with_its_reason() {
    let challenge = Game::new(setup(Player::Person(person(2))), 0, NOON);
    let taken = act(&Game::new(setup(Player::Anyone), 0, NOON), 3, Action::Accept).unwrap();
    let play = Action::Play { version: 0, mv: "a1".parse().unwrap() };

    for (game, id, action, refusal) in [
        (&challenge, 1, Action::Accept, Refusal::OwnChallenge),
        (&challenge, 3, Action::Accept, Refusal::NotYourChallenge),
        (&challenge, 3, Action::Decline, Refusal::NotYourChallenge),
        (&challenge, 2, Action::Withdraw, Refusal::NotTheChallenger),
        (&taken, 4, Action::Accept, Refusal::ChallengeClosed),
        (&game_after("d6 f4"), 1, play, Refusal::Stale),
        (&game_after(""), 2, play, Refusal::NotYourTurn),
        (&game_after(""), 3, play, Refusal::NotAPlayer),
    ] {
        assert_eq!(act(game, id, action), Err(refusal));
    }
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
    let game = Game::new(setup(Player::Computer(Level::Hard)), 0, NOON);
    let (timers, mut game) = (Timers::default(), with_moves(game, &moves("d6")));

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
fn a_record_keeps_any_name_inside_its_tag_and_lets_none_turn_its_line_around() {
    let mut game = game_after("d6 f4 d7 b4 d5xb4");
    let name = "a \"q\" \\]\n[Result".to_owned();
    game.seats[Color::White].player = Player::Person(Person { name, ..person(1) });
    let mut game = act(&game, 2, Action::Resign).unwrap();
    game.seats[Color::Black].player = Player::Named("\u{202e}שרה\u{2067}".into());

    let expected = r#"[Game "0"]
[White "a \"q\" \\] [Result"]
[Black "שרה"]
[Result "1-0"]
[Date "2026.01.01"]
[Termination "resignation"]

1. d6 f4 2. d7 b4 3. d5xb4 1-0
"#;
    assert_eq!(game.record(), expected);
}
