//! Rate limits, server errors, slow answers and cut connections, on each route to a board.

use std::time::Duration;

use super::{CALLBACK, LONG_LIMIT, game, move_from_afar, offering};
use crate::loopback::{ApiError, Fault, Profile, Table, running};

const MOVES: [&str; 6] = ["d6", "f4", "a7", "b4", "g1", "c3"];

fn passing_faults() -> [Fault; 6] {
    let retry_after = Duration::from_millis(50);
    [
        Fault::RateLimit { retry_after, global: false },
        Fault::RateLimit { retry_after, global: true },
        Fault::Error(ApiError::Unavailable),
        Fault::Delay(Duration::from_millis(100)),
        Fault::LostAnswer,
        Fault::ErrorAfterApplying,
    ]
}

#[test]
fn a_press_is_answered_and_played_once_whatever_befalls_its_callback() {
    let (discord, bot, mut table) = game();

    for (fault, mv) in passing_faults().into_iter().zip(MOVES) {
        discord.fault(CALLBACK, fault);
        table.tap(mv);
        table.board();
    }

    assert_eq!(bot.stored(table.number)[..6], MOVES);
}

#[test]
fn the_board_catches_up_whatever_befalls_an_edit_by_either_token() {
    for route in ["PATCH /webhooks", "PATCH /channels"] {
        let (discord, bot, mut table) = game();
        if route == "PATCH /channels" {
            discord.expire_tokens();
        }

        for (fault, mv) in passing_faults().into_iter().zip(MOVES) {
            discord.fault(route, fault);
            move_from_afar(&mut table, mv);
            table.board();
        }

        assert_eq!(bot.stored(table.number)[..6], MOVES);
    }
}

#[test]
fn a_new_message_appears_once_whatever_befalls_its_request() {
    let (discord, _bot) = running();

    for (earlier, fault) in passing_faults().into_iter().enumerate() {
        let [ada, bob] = discord.people(["ada", "bob"]);
        discord.fault(CALLBACK, fault.clone());
        Table::between(&ada, &bob);
        discord.fault("POST /channels", fault);
        ada.in_dm().run("/morris draw").reply();
        discord.find(discord.general, |offer| offer.offers("Accept") && offer.pings(&bob));
        discord.settle();

        assert_eq!(offering(&discord, "d6").len(), earlier + 1);
        assert_eq!(offering(&discord, "Accept").len(), earlier + 1);
    }
}

#[test]
fn a_follow_up_that_may_have_arrived_is_sent_again_by_no_route() {
    let (discord, bot) = running();
    let ada = discord.join(Profile { installed_app: true, ..Profile::named("ada") });
    let (ada, bob) = (ada.at(discord.server_without_bot()), discord.person("bob"));
    let table = Table::between(&ada, &bob.at(ada.channel));
    let menu = ada.click(&table.board(), "⋯").private_reply();
    discord.fault("POST /webhooks", Fault::ErrorAfterApplying);

    ada.click(&menu, "Offer draw").answered();
    discord.until_requests("POST /webhooks", 1);
    discord.until_swept(&bot);

    let messages = discord.messages(ada.channel);
    assert_eq!(messages.iter().filter(|message| message.offers("Accept")).count(), 1);
}

#[test]
fn an_outage_that_outlasts_the_quick_retries_is_mended_by_the_sweep() {
    let (discord, _bot, mut table) = game();
    for _ in 0..4 {
        discord.fault(CALLBACK, Fault::Error(ApiError::Unavailable));
        discord.fault("PATCH /webhooks", Fault::Error(ApiError::Unavailable));
    }

    let _unanswered = table.mover().click(&table.board(), "d6");

    table.expect("d6");
    table.board();
}

#[test]
fn an_answer_that_comes_too_late_is_replaced_by_an_edit() {
    let (discord, _bot, mut table) = game();
    discord.fault(CALLBACK, Fault::Error(ApiError::UnknownInteraction));

    let _unanswered = table.mover().click(&table.board(), "d6");

    table.expect("d6");
    table.board();
}

#[test]
fn a_deferred_press_whose_edit_fails_still_lends_its_token() {
    let (discord, _bot, mut table) = game();
    let board = table.board();
    // A slow first tap holds the board, so the second has to be deferred.
    discord.fault(CALLBACK, Fault::SlowAnswer(Duration::from_millis(2000)));
    table.tap("d6");
    let press = table.mover().click(&discord.latest(&board), "f4");
    let route = format!("PATCH /webhooks/{}/{}", discord.bot_user().id, press.token());
    discord.fault(
        &route,
        Fault::RateLimit { retry_after: Duration::from_millis(2100), global: false },
    );

    press.answered();
    table.expect("f4");

    table.board();
    assert_eq!(discord.requests(&route).len(), 2);
}

#[test]
fn one_games_limit_stalls_no_other() {
    let (discord, _bot, mut stuck) = game();
    let [cleo, dan] = discord.people(["cleo", "dan"]);
    let mut neighbour = Table::between(&cleo, &dan);
    let [eve, fay] = discord.people(["eve", "fay"]);
    let mut elsewhere = Table::between(&eve.at(discord.channel()), &fay);

    discord.fault("PATCH /webhooks", LONG_LIMIT);
    move_from_afar(&mut stuck, "d6");
    discord.until_requests("PATCH /webhooks", 1);
    move_from_afar(&mut neighbour, "d6");
    neighbour.board();

    discord.expire_tokens();
    discord.fault("PATCH /channels", LONG_LIMIT);
    move_from_afar(&mut neighbour, "f4");
    discord.until_requests("PATCH /channels", 1);
    move_from_afar(&mut elsewhere, "d6");
    elsewhere.board();

    assert_eq!(discord.requests("PATCH /channels").len(), 2);
}

#[test]
fn a_global_limit_holds_back_the_bot_token_but_no_press() {
    let (discord, _bot, mut table) = game();
    let [cleo, dan] = discord.people(["cleo", "dan"]);
    let mut other = Table::between(&cleo.at(discord.channel()), &dan);
    let behind = other.board();
    discord.expire_tokens();
    discord
        .fault("PATCH /channels", Fault::RateLimit { retry_after: super::FOR_EVER, global: true });
    move_from_afar(&mut table, "d6");
    discord.until_requests("PATCH /channels", 1);

    move_from_afar(&mut other, "d6");
    dan.click(&behind, "f4").refusal();
    other.tap("f4");

    other.board();
    assert_eq!(discord.requests("PATCH /channels").len(), 1);
}
