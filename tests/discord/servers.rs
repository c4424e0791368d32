//! Servers as they really are: without a language, without uploads, or without the bot as a member.

use crate::loopback::{Profile, Table, running};

#[test]
fn only_a_community_imposes_its_language() {
    let (discord, _bot) = running();
    let [english, french] = ["en-US", "fr"].map(|locale| discord.community(locale));
    let uta = discord.join(Profile { locale: "de", ..Profile::named("uta") });

    for (channel, words) in
        [(discord.general, "Weiß am Zug"), (english, "White to move"), (french, "Trait aux Blancs")]
    {
        uta.at(channel).run("/morris play").reply().assert_says(words);
    }
}

#[test]
fn where_uploads_are_limited_boards_are_text_after_one_refusal() {
    let (discord, _bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    discord.limit_uploads(discord.general);

    let board = ada.run("/morris play difficulty:Easy").reply();
    ada.click(board.snapshot(), "d6").answered();
    discord.until(&board, |board| board.says("placed on d6") && board.says("a  b  c"));
    bob.run("/morris puzzle").private_reply().assert_says("a  b  c");

    assert_eq!(discord.requests("").iter().filter(|it| it.status == Some(403)).count(), 1);
}

#[test]
fn an_install_of_the_commands_alone_is_learned_once_and_games_go_on() {
    let (discord, _bot) = running();
    let place = discord.server_with_commands_only();
    let [ada, bob] = discord.people(["ada", "bob"]).map(|person| person.at(place));

    for _ in 0..2 {
        let table = Table::between(&ada, &bob).opened();
        ada.click(&ada.click(&table.board(), "⋯").private_reply(), "Offer draw").answered();
        bob.click(&discord.find(place, |offer| offer.offers("Accept")), "Accept").answered();
        table.final_board().snapshot();
    }

    assert_eq!(discord.requests("").iter().filter(|it| it.status == Some(403)).count(), 1);
    ada.run("/morris challenge").reply().snapshot();
}

#[test]
fn without_the_bot_a_resignation_after_days_still_shows_and_pings() {
    let (discord, _bot) = running();
    let place = discord.server_with_commands_only();
    let [ada, bob] = discord.people(["ada", "bob"]).map(|person| person.at(place));
    let challenge = ada.run(&format!("/morris challenge opponent:{bob} color:White clock:3d"));
    let table = Table::accept(&challenge.reply(), &ada, &bob).opened();
    table.board().snapshot();
    discord.expire_tokens();

    bob.click(&bob.run("/morris resign").private_reply(), "Confirm").answered();

    table.final_board();
    discord.find(place, |it| it.pings(&ada)).snapshot();
}
