//! Actions that arrive together, and edits that overtake each other.

use super::game;

#[test]
fn of_two_different_taps_at_once_one_is_played_and_one_refused() {
    let (discord, bot, mut table) = game();
    let board = table.board();

    let presses = ["d6", "a7"].map(|point| table.mover().click(&board, point));

    presses.iter().for_each(|press| press.answered());
    discord.find(discord.general, |refusal| refusal.is_private());
    let stored = bot.stored(table.number);
    assert_eq!(stored.len(), ["a move", "*"].len());
    table.expect(&stored[0]);
    table.board();
}

#[test]
fn a_tap_and_a_resignation_at_once_end_on_the_stored_position() {
    let (discord, bot, table) = game();
    let mut table = table.opened();
    let (ada, board) = (table.mover().clone(), table.board());
    let question = ada.run("/morris resign").reply();

    let presses = [ada.click(&board, "d6"), ada.click(&question, "Confirm")];

    presses.iter().for_each(|press| press.answered());
    discord.until(&board, |board| board.points().is_empty());
    let mut stored = bot.stored(table.number);
    assert_eq!(stored.pop().unwrap(), "0-1");
    table.replay(&stored);
    table.final_board();
}

#[test]
fn a_board_set_back_by_a_stray_edit_is_mended_by_the_next_press() {
    let (discord, _bot, mut table) = game();
    let old = table.board();
    table.tap("d6 f4");
    table.board();

    discord.revert(&old);
    table.mover().click(&old, "a7").refusal();

    assert!(table.is_shown_by(&discord.latest(&old)));
}
