//! `kill -9` at the moments that are hardest to recover from.

use std::time::Duration;

use super::{CALLBACK, FOR_EVER, game, offering};
use crate::loopback::{ApiError, Bot, Discord, Fault, running};

/// The bot never learns that this request arrived.
const UNHEARD: Fault = Fault::SlowAnswer(FOR_EVER);
/// The bot is still waiting to send this request again.
const HELD_BACK: Fault =
    Fault::RateLimit { retry_after: Duration::from_millis(1500), global: false };

/// Kills the bot at the next request on `route` that `action` brings about, and starts it again.
fn kill_at<T>(
    discord: &Discord,
    bot: &mut Bot,
    route: &str,
    fault: Fault,
    action: impl FnOnce() -> T,
) -> T {
    let before = discord.requests(route).len();
    discord.forgive(ApiError::UnknownWebhook);
    discord.fault(route, fault);
    let outcome = action();
    discord.until_requests(route, before + 1);
    bot.kill_and_restart();
    outcome
}

#[test]
fn a_move_killed_between_commit_and_reply_reaches_the_board_unasked() {
    let (discord, mut bot, mut table) = game();

    let _press = kill_at(&discord, &mut bot, CALLBACK, HELD_BACK, || {
        table.mover().click(&table.board(), "d6")
    });

    table.expect("d6");
    table.board();
    assert_eq!(bot.stored(table.number), ["d6", "*"]);
}

#[test]
fn a_kill_during_the_first_post_leaves_one_board_whether_or_not_it_arrived() {
    for (fault, mending) in [(UNHEARD, "PATCH /webhooks"), (HELD_BACK, "POST /channels")] {
        let (discord, mut bot) = running();
        let ada = discord.person("ada");

        let _command = kill_at(&discord, &mut bot, CALLBACK, fault, || ada.run("/morris play"));

        discord.until_requests(mending, 1);
        let board = discord.find(discord.general, |board| board.offers("d6"));
        ada.click(&board, "d6").answered();
        discord.until(&board, |board| board.points().len() == 22);
        assert_eq!(discord.messages(discord.general).len(), 1);
    }
}

#[test]
fn a_kill_while_an_offer_is_posted_leaves_one_offer_that_lapses_as_usual() {
    let (discord, mut bot, mut table) = game();

    let command =
        kill_at(&discord, &mut bot, CALLBACK, UNHEARD, || table.mover().run("/morris draw"));

    discord.until_requests(
        &format!("PATCH /webhooks/{}/{}", discord.bot_user().id, command.token()),
        1,
    );
    assert_eq!(offering(&discord, "Accept").len(), 1);
    table.tap("d6 f4");
    discord.until(&command.reply(), |offer| offer.buttons().is_empty());
}

#[test]
fn a_kill_while_an_offer_is_sent_with_the_bot_token_leaves_one_offer() {
    let (discord, mut bot, table) = game();

    let _command = kill_at(&discord, &mut bot, "POST /channels", UNHEARD, || {
        table.mover().in_dm().run("/morris draw")
    });

    discord.until_requests("POST /channels", 2);
    discord.settle();
    assert_eq!(offering(&discord, "Accept").len(), 1);
}

#[test]
fn a_kill_while_the_board_is_posted_anew_leaves_one_keypad() {
    let (discord, mut bot, mut table) = game();

    let command = kill_at(&discord, &mut bot, CALLBACK, UNHEARD, || {
        table.mover().run("/morris move move:d6")
    });

    discord.until(&command.reply(), |unnoted| unnoted.deleted);
    table.expect("d6");
    table.tap("f4");
    assert_eq!(offering(&discord, "a7"), [table.board()]);
}

#[test]
fn a_kill_while_the_second_of_two_requested_boards_is_posted_leaves_one_keypad() {
    let (discord, mut bot, table) = game();
    table.board();
    let before = discord.requests(CALLBACK).len();
    discord.forgive(ApiError::UnknownWebhook);
    discord.fault(CALLBACK, Fault::Delay(Duration::from_millis(300)));
    discord.fault(CALLBACK, UNHEARD);

    let commands = [(); 2].map(|()| table.mover().run("/morris board"));
    commands.iter().for_each(|command| drop(command.reply()));
    discord.until_requests(CALLBACK, before + 2);
    bot.kill_and_restart();

    discord.until_true("one keypad", || offering(&discord, "a7").len() == 1);
}

#[test]
fn a_kill_while_a_confirmed_move_is_posted_leaves_one_keypad() {
    for fault in [UNHEARD, HELD_BACK] {
        let (discord, mut bot, mut table) = game();
        let mover = table.mover().clone();
        mover.click(&mover.run("/morris preferences").reply(), "Confirm each move").answered();
        let question = mover.run("/morris move move:d6").private_reply();

        let _press = kill_at(&discord, &mut bot, "POST /channels", fault, || {
            mover.click(&question, "Confirm")
        });

        discord.until_requests("DELETE", 1);
        discord.settle();
        table.expect("d6");
        assert_eq!(offering(&discord, "a7"), [table.board()]);
    }
}

#[test]
fn a_kill_while_the_former_board_is_deleted_leaves_one_keypad() {
    let (discord, mut bot, mut table) = game();

    let _command = kill_at(&discord, &mut bot, "DELETE", UNHEARD, || {
        table.mover().run("/morris move move:d6")
    });

    discord.until_swept(&bot);
    table.expect("d6");
    assert_eq!(offering(&discord, "a7").len(), 1);
    table.tap("f4");
}

#[test]
fn commands_and_presses_delivered_again_after_a_restart_change_nothing() {
    let (discord, mut bot) = running();
    let ada = discord.person("ada");
    let start = ada.run("/morris play difficulty:Easy");
    let press = ada.click(&start.reply(), "d6");
    let board = discord.until(&start.reply(), |board| board.points().len() == 22);
    bot.kill_and_restart();
    let (before, heard) = (bot.run(&["export"]).stdout, discord.requests(CALLBACK).len());

    start.redeliver();
    press.redeliver();

    discord.until_requests(CALLBACK, heard + 1);
    ada.run("/morris games").reply();
    assert_eq!(bot.run(&["export"]).stdout, before);
    assert_eq!(discord.latest(&board).alt_text(), board.alt_text());
}
