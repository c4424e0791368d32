//! Challenges: who is pinged, who may answer, and what is left afterwards.

use crate::loopback::{Profile, Table, running};

#[test]
fn a_challenge_pings_its_addressee_and_leaves_no_trace_on_the_board() {
    let (discord, _bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);

    let challenge = ada.run(&format!("/morris challenge opponent:{bob} color:White")).reply();
    assert!(challenge.pings(&bob) && !challenge.is_private());
    assert_eq!(challenge.buttons(), ["Accept", "Decline", "Withdraw"]);

    let board = Table::accept(&challenge, &ada, &bob).board();
    board.snapshot();
    assert!(!board.says("challenge"), "{board:?}");
    assert_eq!(board.buttons().len(), 25);
    assert!(!discord.latest(&challenge).offers("Accept"));
}

#[test]
fn the_challenger_gets_the_colour_asked_for() {
    let (discord, bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);

    let challenge = ada.run(&format!("/morris challenge opponent:{bob} color:Black")).reply();
    bob.click(&challenge, "Accept").answered();

    let record = bot.record(challenge.game_numbers()[0]);
    assert!(record.contains("[White \"bob\"]\n[Black \"ada\"]"), "{record}");
}

#[test]
fn only_its_addressee_accepts_or_declines_a_challenge_and_only_its_maker_withdraws_it() {
    let (discord, _bot) = running();
    let [ada, bob, cleo] = discord.people(["ada", "bob", "cleo"]);
    let challenge = ada.run(&format!("/morris challenge opponent:{bob}")).reply();

    ada.click(&challenge, "Accept").refusal().snapshot();
    for label in ["Accept", "Decline", "Withdraw"] {
        cleo.click(&challenge, label).refusal();
    }
    bob.click(&challenge, "Withdraw").refusal();

    assert_eq!(discord.latest(&challenge), challenge);
}

#[test]
fn a_declined_or_withdrawn_challenge_says_so_and_can_no_longer_be_accepted() {
    let (discord, _bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);

    for (person, label, outcome) in [(&bob, "Decline", "declined"), (&ada, "Withdraw", "withdr")] {
        let challenge = ada.run(&format!("/morris challenge opponent:{bob}")).reply();
        person.click(&challenge, label).answered();

        let closed = discord.until(&challenge, |message| message.buttons().is_empty());
        assert!(!closed.assert_says(outcome).deleted);
        bob.click(&challenge, "Accept").refusal();
    }
}

#[test]
fn the_first_taker_plays_an_open_challenge() {
    let (discord, _bot) = running();
    let [ada, bob, cleo] = discord.people(["ada", "bob", "cleo"]);
    let challenge = ada.run("/morris challenge color:White").reply();
    assert!(!challenge.pings(&bob) && !challenge.pings(&cleo));

    let mut table = Table::accept(&challenge, &ada, &bob);
    cleo.click(&challenge, "Accept").refusal();

    table.tap("d6 f4");
    table.board();
}

#[test]
fn challenging_oneself_or_a_bot_is_refused_with_the_cause() {
    let (discord, _bot) = running();
    let ada = discord.person("ada");
    let other_bot = discord.join(Profile { bot: true, ..Profile::named("dice") });
    let challenge = |opponent| ada.run(&format!("/morris challenge opponent:{opponent}")).refusal();

    challenge(&ada).snapshot();
    challenge(&other_bot).snapshot();
    challenge(&discord.bot_user()).snapshot();
}

#[test]
fn ten_challenges_ping_once_and_leave_the_addressee_free() {
    let (discord, _bot) = running();
    let [ada, bob, cleo] = discord.people(["ada", "bob", "cleo"]);

    let challenges: Vec<_> =
        (0..10).map(|_| ada.run(&format!("/morris challenge opponent:{bob}"))).collect();
    let replies: Vec<_> = challenges.iter().map(|challenge| challenge.reply()).collect();

    assert_eq!(replies.iter().filter(|reply| !reply.is_private()).count(), 1);
    assert_eq!(
        discord.messages(discord.general).iter().filter(|message| message.pings(&bob)).count(),
        1
    );
    Table::against_computer(&bob, "Easy").board();
    Table::between(&bob, &cleo).board();
}

#[test]
fn a_name_full_of_markup_pings_nobody_and_survives_in_the_record() {
    const NAME: &str = r#"@everyone <@&5> _x_ "q""#;
    let (discord, bot) = running();
    let eve =
        discord.join(Profile { display_name: Some(NAME.to_owned()), ..Profile::named("eve") });
    let bob = discord.person("bob");

    let mut table = Table::between(&eve, &bob);
    table.tap("d6 f4");
    bob.run("/morris games").reply();
    eve.run("/morris draw").reply();

    // Escapes and zero-width spaces do not show.
    let shown = table.board().text().replace(['\\', '\u{200b}'], "");
    assert!(shown.contains(NAME), "{shown}");
    for message in discord.messages(discord.general) {
        assert!(!message.says(" _x_ ") && !message.says(" <@&5>"), "{message:?}");
    }
    let choices = bob.autocomplete("/morris board game:").choices();
    assert!(choices[0].0.contains(NAME), "{choices:?}");
    let record = bot.record(table.number);
    assert!(record.contains(r#"[White "@everyone <@&5> _x_ \"q\""]"#), "{record}");
}
