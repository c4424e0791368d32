//! Games against the computer.

use crate::loopback::{Bot, Discord, Table, running};

#[test]
fn the_computer_answers_a_move_in_a_channel_a_thread_and_a_dm() {
    let (discord, _bot) = running();
    let ada = discord.person("ada");

    for ada in [ada.clone(), ada.at(discord.thread(discord.general)), ada.in_dm()] {
        let mut table = Table::against_computer(&ada, "Easy");
        table.tap("d6");

        let board = table.computer_moves();
        assert_eq!(table.piece_counts(), [1, 1]);
        assert_eq!((board.channel, board.points().len()), (ada.channel, 22));
    }
}

#[test]
fn the_computer_is_adaptive_by_default_and_opens_when_it_has_white() {
    let (discord, bot) = running();
    let ada = discord.person("ada");

    let board = ada.run("/morris play color:Black").reply();

    discord.until(&board, |board| board.points().len() == 23).assert_says("to move:** ada");
    let record = bot.record(board.game_numbers()[0]);
    assert!(
        record.contains("[White \"Computer (Adaptive, step 4)\"]\n[Black \"ada\"]"),
        "{record}"
    );
}

#[test]
fn the_computer_declines_a_draw_while_pieces_are_in_hand() {
    let (discord, bot) = running();
    let ada = discord.person("ada");
    let table = Table::against_computer(&ada, "Easy");

    ada.run("/morris draw").reply().snapshot();

    assert_eq!(bot.stored(table.number), ["*"]);
}

/// What a search deeper than Easy's would play in a stored game.
fn strong_move(bot: &Bot, table: &Table) -> String {
    let mut moves = bot.stored(table.number);
    moves.pop();
    let script = format!(
        "setoption name Seed value 1\nposition startpos moves {}\ngo depth 5\n",
        moves.join(" ")
    );
    let output = bot.run_with_input(&["engine"], &script).stdout;
    output.lines().find_map(|line| line.strip_prefix("bestmove ")).unwrap().to_owned()
}

/// Plays until placing is over with White two pieces ahead. False if the game ends first.
fn gain_the_upper_hand(bot: &Bot, table: &mut Table) -> bool {
    for turn in 1.. {
        table.tap(&strong_move(bot, table));
        if bot.stored(table.number).last().unwrap() != "*"
            || table.computer_moves().points().is_empty()
        {
            break;
        }
        let [white, black] = table.piece_counts();
        if turn >= 9 && white >= black + 2 {
            return true;
        }
    }
    false
}

#[test]
fn the_computer_accepts_a_draw_when_it_stands_worse() {
    let discord = Discord::new();
    // Easy plays at random, and with some seeds loses by a block before it is behind.
    let mut bot = discord.bot().env("MORRIS_DEV_SEED", "1");
    bot.start();
    let ada = discord.person("ada");
    let mut table = Table::against_computer(&ada, "Easy");
    assert!(gain_the_upper_hand(&bot, &mut table), "{}", bot.record(table.number));

    ada.run("/morris draw").reply().assert_says("accepts");

    table.final_board().assert_says("draw");
    assert_eq!(bot.stored(table.number).last().unwrap(), "1/2-1/2");
}

#[test]
fn the_same_press_twice_makes_one_move_and_one_reply() {
    let (discord, bot) = running();
    let ada = discord.person("ada");
    let mut table = Table::against_computer(&ada, "Easy");
    let board = table.board();

    let presses = [ada.click(&board, "d6"), ada.click(&board, "d6")];
    presses.iter().for_each(|press| press.answered());
    table.expect("d6");
    table.computer_moves();

    discord.find(discord.general, |refusal| refusal.is_private());
    assert_eq!(bot.stored(table.number).len(), ["d6", "a reply", "*"].len());
}
