//! Hints and reviews.

use crate::loopback::{Discord, Message, Person, Table, running};
use crate::scripts::*;

fn finished_game(white: &Person, black: &Person) -> Message {
    let mut table = Table::between(white, black);
    table.type_in(&format!("{BEFORE_A_BLOCK} g1"));
    table.final_board()
}

/// A message of progress may come first.
fn overview(discord: &Discord, reply: &Message) -> Message {
    discord.until(reply, |message| message.says("Review of game"))
}

/// For the pictures in the manual.
fn keep_picture(message: &Message, name: &str) {
    let path = format!("{}/{name}.png", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(path, &message.attachments[0].bytes).unwrap();
}

#[test]
fn a_hint_is_private_changes_nothing_and_can_be_played() {
    let (discord, bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let table = Table::against_computer(&ada, "Easy");

    bob.run("/morris hint game:1").refusal().snapshot();
    let menu = ada.click(&table.board(), "⋯").private_reply();
    ada.click(&menu, "Hint").private_reply().snapshot();
    let hint = ada.run("/morris hint").private_reply();

    let play = hint.buttons()[0];
    let mv = play.strip_prefix("Play ").unwrap();
    assert!(hint.says(mv) && hint.alt_text().contains(mv));
    assert_eq!(bot.stored(1), ["*"]);
    keep_picture(&hint, "hint");
    ada.click(&hint, play).answered();
    assert_eq!(bot.stored(1)[0], mv);
}

#[test]
fn a_live_game_between_people_gets_no_hint_and_no_review_by_any_route() {
    let (discord, _bot) = running();
    let [ada, bob, cleo] = discord.people(["ada", "bob", "cleo"]);
    let mut table = Table::between(&ada, &bob);
    table.tap(BEFORE_A_MILL);

    let menu = ada.click(&table.board(), "⋯").private_reply();
    assert!(!menu.offers("Hint"));
    ada.run("/morris hint").refusal().snapshot();
    ada.run("/morris review").refusal().snapshot();
    cleo.run("/morris review game:1").refusal().snapshot();
    cleo.run("/morris review").refusal().snapshot();
    let key = game_key(&table.board());
    for (id, reason) in
        [("hint:@", "only for"), ("review:@", "is over"), ("review-page:@/6", "is over")]
    {
        ada.click_id(&table.board(), &id.replace('@', &key)).refusal().assert_says(reason);
    }
    ada.submit(&ada.run("/morris import"), &[BEFORE_A_MILL]).private_reply();
    overview(&discord, &ada.run("/morris review").private_reply()).snapshot();
    let spectator = discord.person("cleo").in_dm();
    spectator
        .submit(&spectator.run("/morris import"), &[&format!("[Game \"1\"]\n{BEFORE_A_MILL}")])
        .private_reply();
    overview(&discord, &spectator.run("/morris review").private_reply()).snapshot();
    bob.submit(&bob.run("/morris import"), &["a1 g7"]).private_reply();
    overview(&discord, &bob.run("/morris review").private_reply()).snapshot();
}

#[test]
fn a_review_leads_with_the_deciding_mistake_names_its_idea_and_is_computed_once() {
    let (discord, mut bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    bob.submit(&bob.run("/morris import"), &[BEFORE_A_MILL]).private_reply();
    let board = finished_game(&ada, &bob);

    let presses = [ada.click(&board, "Review"), bob.click(&board, "Review")];
    let [review, other] = presses.map(|press| overview(&discord, &press.private_reply()));
    assert!(other.content.find("Black (you)") < other.content.find("**White"));
    assert_eq!(review.snapshot().content.matches("accuracy **").count(), 2);
    review
        .assert_says("(1) `7. f4??` leads to **an unstoppable mill**. **This decided the game.**");
    keep_picture(&review, "review");

    let first = ada.turn(&review, "Go through your mistakes");
    let answered = ada.turn(first.snapshot(), "Show the better move");
    let allowed = ada.turn(answered.assert_says("Better"), "Next mistake");
    assert!(allowed.snapshot().alt_text().contains("Marked with diamonds"));
    let lesson = ada.click(&allowed, "Lesson: Seeing the threat").private_reply();
    assert!(lesson.assert_says(": Seeing the threat** · position 1 of 3").id != allowed.id);
    let theirs = ada.turn(&ada.turn(&allowed, "Next mistake"), "Show the better move");
    keep_picture(theirs.snapshot(), "turning-point");
    let missed = bob.turn(&bob.turn(&other, "Go through your mistakes"), "Next mistake");
    missed.snapshot().assert_says("Can you find how?");
    assert!(!missed.says("a4") && !missed.alt_text().contains("a4"));
    assert_eq!(bot.log().matches("reviewed a game").count(), 1);
    let accuracy = review.content.split("accuracy ").nth(1).unwrap().lines().next().unwrap();
    ada.run("/morris stats").private_reply().assert_says(&format!("Accuracy: {accuracy} in your"));

    bot.kill();
    let mut bot = bot.env("MORRIS_DEV_STALL", "review");
    bot.start();
    assert_eq!(overview(&discord, &bob.run("/morris review").reply()).content, other.content);
    let elsewhere = discord.person("cleo").at(discord.channel());
    assert!(elsewhere.run("/morris review game:2").refusal().attachments.is_empty());
}

#[test]
fn a_review_that_waits_says_so_and_holds_up_no_computer_turn() {
    let discord = Discord::new();
    let mut bot = discord.bot().env("MORRIS_DEV_STALL", "review");
    bot.start();
    let [ada, bob] = discord.people(["ada", "bob"]);
    finished_game(&ada, &bob);

    ada.run("/morris review").private_reply().snapshot();

    bot.until_logged("stalled in review");
    let mut table = Table::against_computer(&bob, "Hard");
    table.tap("d6");
    table.computer_moves();
    assert_eq!(table.piece_counts(), [1, 1]);
}

#[test]
fn a_deep_mistake_is_only_listed_and_one_of_the_winners_decided_nothing() {
    let (discord, _bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let mut table = Table::between(&ada, &bob);
    table.type_in("f2 f6 d1 d3 d5 a7");
    ada.click(&ada.run("/morris resign").private_reply(), "Confirm").answered();

    let review = overview(&discord, &ada.click(&table.final_board(), "Review").private_reply());

    review.snapshot().assert_says("Too deep to explain: `3… a7??`. ");
    assert!(!review.says("decided"));
}

#[test]
fn a_losers_mistake_is_played_out_and_comes_back_as_a_puzzle_until_it_is_mended() {
    let (discord, bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let mut table = Table::between(&ada, &bob);
    table.type_in("a1 d6 g7 d7 a4 d5xa4 a4 c3 f2 c4");
    ada.click(&ada.run("/morris resign").private_reply(), "Confirm").answered();
    let review = overview(&discord, &ada.click(&table.final_board(), "Review").private_reply());
    review.snapshot();

    let first = ada.turn(&review, "Go through your mistakes");
    assert!(!first.snapshot().says("Better") && !first.offers("Next mistake"));
    let refuted = ada.turn(&ada.turn(&first, "Play it out ▶"), "Forward ▶");
    assert!(refuted.alt_text().contains("Black placed on d5, closed a mill"));
    ada.play(&ada.turn(&refuted, "Try again"), "e3").snapshot();

    let practise = || ada.run("/morris puzzle theme:My own mistakes").private_reply();
    let found = ada.play(practise().snapshot(), "d5");
    ada.click(found.snapshot(), "Practise another").answered();
    practise().assert_says("no more mistakes");
    ada.turn(&first, "Show the better move").snapshot();

    let mended = || bot.number("SELECT count(*) FROM mended_mistakes");
    assert_eq!(mended(), 1);
    ada.turn(&ada.run("/morris forget").private_reply(), "Confirm");
    assert_eq!(mended(), 0);
}

#[test]
fn hints_and_reviews_draw_the_computer_as_the_board_does() {
    let (discord, _bot) = running();
    let ada = discord.person("ada");
    let white_player = |message: &Message| {
        let picture = image::load_from_memory(&message.attachments[0].bytes).unwrap();
        picture.crop_imm(76, 681, 32, 32).into_rgb8()
    };
    let position = "position:.W./.W./.../....B./.../.../... b 7 8 0";
    let board = ada.run(&format!("/morris play difficulty:Easy color:Black {position}")).reply();
    let robot = white_player(&board);
    let analysis = ada.run("/morris analyse position:.../.../.../....../.../.../... b 9 9 0");
    assert!(white_player(&analysis.private_reply()) != robot);

    assert!(white_player(&ada.run("/morris hint").private_reply()) == robot);

    let moved = ada.run("/morris move move:b4").reply();
    discord.until(&moved, |board| board.alt_text().contains("White placed"));
    ada.click(&ada.run("/morris resign").private_reply(), "Confirm").answered();
    let review = overview(&discord, &ada.run("/morris review").private_reply());
    let mistake = ada.turn(&review, "Go through your mistakes");
    let refuted = ada.turn(&ada.turn(&mistake, "Play it out ▶"), "Forward ▶");
    for page in [&mistake, &refuted, &ada.turn(&refuted, "Try again")] {
        assert!(white_player(page) == robot, "{}", page.content);
    }
}

#[test]
fn an_only_move_is_praised_and_three_reviewed_games_make_a_chart_of_accuracy() {
    let (discord, _bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let review_of = |moves: &str| {
        let mut table = Table::between(&ada, &bob);
        table.type_in(moves);
        ada.click(&ada.run("/morris resign").private_reply(), "Confirm").answered();
        overview(&discord, &bob.click(&table.final_board(), "Review").private_reply())
    };
    let chart = || bob.run("/morris stats").private_reply().alt_text().to_owned();

    review_of("b4 d2 d6 f4 b6 d7 f6xf4 b2 f2 f4 g4 d3 d1 a7 g7 g1 e3 d5")
        .assert_says("⭐ `9… d5` was the only good move");
    assert!(!review_of("a1 d6 g7 d7 d5 b6").says("⭐"));
    assert!(!chart().contains("line chart"));
    review_of(BEFORE_A_MILL);
    assert!(chart().contains("Accuracy, %, as a line chart"), "{}", chart());
}
