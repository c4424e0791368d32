//! Where a game's board lives: moving it, copying it, and losing it.

use crate::loopback::{ApiError, Table, permission, running};
use crate::scripts::BEFORE_A_MILL;

#[test]
fn a_player_moves_the_live_board_to_the_bottom() {
    let (discord, _bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let mut table = Table::between(&ada, &bob);
    table.tap("d6");
    let old = table.board();

    let new = ada.run("/morris board").reply();

    assert!(!new.is_private() && table.is_shown_by(&new));
    discord.until(&old, |old| old.deleted);
    table.tap("f4");
    assert_eq!(table.board().id, new.id);
}

#[test]
fn elsewhere_a_player_gets_a_private_copy_to_play_on() {
    let (discord, _bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let mut table = Table::between(&ada, &bob);
    let home = table.board();

    let copy = ada.at(discord.server()).run("/morris board").private_reply();
    ada.click(&copy, "d6").answered();

    table.expect("d6");
    discord.until(&copy, |copy| table.is_shown_by(copy));
    assert_eq!(table.board().id, home.id);
}

#[test]
fn a_deleted_board_comes_back_only_when_asked_for_and_one_can_still_resign() {
    let (discord, bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let mut table = Table::between(&ada, &bob);
    discord.delete_message(&table.board());

    ada.in_dm().run("/morris move move:d6").reply();
    discord.until_requests("PATCH", 1);
    discord.settle();
    table.expect("d6");
    assert!(discord.messages(discord.general).iter().all(|message| message.attachments.is_empty()));

    assert_eq!(ada.run("/morris board").reply(), table.board());
    table.tap("f4");
    ada.click(&ada.run("/morris resign").reply(), "Confirm").answered();
    table.final_board();
    assert_eq!(bot.stored(table.number), ["d6", "f4", "0-1"]);
}

#[test]
fn a_game_whose_channel_is_gone_carries_on_where_a_player_asks_for_it() {
    let (discord, bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let doomed = discord.channel();
    let table = Table::between(&ada.at(doomed), &bob);
    discord.delete_channel(doomed);

    let board = ada.run("/morris board").reply();

    assert!(!board.is_private(), "{board:?}");
    ada.click(&board, "d6").answered();
    bob.click(&discord.until(&board, |board| !board.offers("d6")), "f4").answered();
    assert_eq!(bot.stored(table.number), ["d6", "f4", "*"]);
}

#[test]
fn once_tokens_have_expired_the_board_is_edited_with_the_bots_own() {
    let (discord, _bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let mut table = Table::between(&ada, &bob);
    discord.expire_tokens();

    ada.in_dm().run("/morris move move:d6").reply();

    table.expect("d6");
    assert_eq!(table.board().attachments.len(), 1);
    assert_eq!(discord.requests("PATCH /channels").len(), 1);
}

#[test]
fn a_game_is_playable_by_presses_where_the_bot_cannot_see() {
    let (discord, _bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    discord.deny(discord.general, permission::VIEW_CHANNEL);
    let mut table = Table::between(&ada, &bob);
    table.tap(BEFORE_A_MILL);

    discord.expire_tokens();
    table.tap("d5xb4");

    assert_eq!(table.board().attachments.len(), 1);
}

#[test]
fn a_refused_background_edit_is_not_repeated_and_the_next_press_mends_the_board() {
    let (discord, bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let mut table = Table::between(&ada, &bob);
    table.tap("d6 f4");
    let behind = table.board();
    discord.expire_tokens();
    discord.deny(discord.general, permission::VIEW_CHANNEL);
    discord.forgive(ApiError::MissingAccess);

    ada.in_dm().run("/morris move move:d7").reply();
    table.expect("d7");
    discord.until_requests("GET /users/@me/guilds", 1);
    let sent = discord.requests("").len();
    discord.until_swept(&bot);
    assert_eq!(discord.requests("").len(), sent);

    bob.click(&behind, "b4").refusal();
    table.tap("b4 d5xb4");
    assert_eq!(table.board().id, behind.id);
    assert_eq!(discord.requests("PATCH /channels").len(), 1);
}

#[test]
fn a_board_in_an_archived_thread_is_brought_back_by_asking_for_it() {
    let (discord, _bot) = running();
    let thread = discord.thread(discord.general);
    let [ada, bob] = discord.people(["ada", "bob"]).map(|person| person.at(thread));
    let mut table = Table::between(&ada, &bob);
    discord.archive(thread);

    ada.in_dm().run("/morris move move:d6").reply();
    table.expect("d6");
    bob.run("/morris board").reply();

    table.tap("f4");
    table.board();
}

#[test]
fn without_the_right_to_attach_files_the_board_is_drawn_in_text() {
    let (discord, _bot) = running();
    let ada = discord.person("ada");
    discord.deny(discord.general, permission::ATTACH_FILES);

    let board = ada.run("/morris play difficulty:Easy").reply();
    ada.click(&board, "d6").answered();

    let board = discord.until(&board, |board| board.points().len() == 22);
    assert!(board.assert_says("```").attachments.is_empty());
}
