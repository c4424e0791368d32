//! Boards that can no longer be reached, and permissions that change during a game.

use super::{CALLBACK, game, move_from_afar};
use crate::loopback::{ApiError, Fault, Table, permission, running};

#[test]
fn a_route_that_fails_for_good_is_tried_once_and_the_game_goes_on() {
    let (discord, bot) = running();
    let errors = [
        ApiError::UnknownMessage,
        ApiError::UnknownChannel,
        ApiError::UnknownServer,
        ApiError::ThreadArchived,
        ApiError::ThreadLocked,
        ApiError::MissingAccess,
        ApiError::Unauthorized,
    ];
    let games = errors.map(|error| {
        let ([ada, bob], channel) = (discord.people(["ada", "bob"]), discord.channel());
        let route = format!("PATCH /channels/{}", channel.0);
        discord.fault(&route, Fault::Error(error));
        (Table::between(&ada.at(channel), &bob), route)
    });
    discord.expire_tokens();

    let games = games.map(|(mut table, route)| {
        move_from_afar(&mut table, "d6");
        discord.until_requests(&route, 1);
        move_from_afar(&mut table, "f4");
        (table, route)
    });

    discord.until_swept(&bot);
    for (table, route) in games {
        assert_eq!(discord.requests(&route).len(), 1, "{route}");
        assert_eq!(bot.stored(table.number), ["d6", "f4", "*"]);
    }
    assert!(discord.requests("POST /channels").is_empty());
}

#[test]
fn a_press_in_a_thread_that_was_just_archived_is_kept_and_answered() {
    let (discord, bot) = running();
    let thread = discord.thread(discord.general);
    let [ada, bob] = discord.people(["ada", "bob"]).map(|person| person.at(thread));
    let table = Table::between(&ada, &bob);
    discord.archive(thread);

    ada.click(&table.board(), "d6").refusal().snapshot();

    assert_eq!(bot.stored(table.number), ["d6", "*"]);
}

#[test]
fn the_board_turns_to_text_and_back_as_the_right_to_attach_files_goes_and_returns() {
    let (discord, _bot, mut table) = game();
    let board = table.board();

    discord.deny(discord.general, permission::ATTACH_FILES);
    table.tap("d6");
    let text = discord.until(&board, |board| board.says("```"));
    assert!(text.attachments.is_empty());

    discord.allow(discord.general, permission::ATTACH_FILES);
    table.mover().click(&text, "f4").answered();
    table.expect("f4");
    assert!(!table.board().says("```"));
}

#[test]
fn an_edit_whose_picture_is_refused_goes_out_as_text() {
    let (discord, _bot, mut table) = game();
    let board = table.board();
    discord.deny(discord.general, permission::ATTACH_FILES);
    discord.forgive(ApiError::MissingPermissions);

    move_from_afar(&mut table, "d6");

    let text = discord.until(&board, |board| board.says("```"));
    assert!(text.attachments.is_empty() && !text.offers("d6"));
}

#[test]
fn an_answer_whose_picture_is_refused_goes_out_as_text() {
    let (discord, _bot, mut table) = game();
    let board = table.board();
    discord.fault(CALLBACK, Fault::Error(ApiError::MissingPermissions));

    table.tap("d6");

    assert!(!discord.latest(&board).snapshot().offers("d6"));
}
