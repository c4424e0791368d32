//! A newcomer's first contact: help, commands that can be tapped, and a member's menu.

use crate::loopback::{Profile, Table, running, running_with};

#[test]
fn help_is_short_and_its_topics_link_every_command_in_every_language() {
    let (discord, _bot) =
        running_with("[discord]\nprivacy_policy = \"https://example.org/privacy\"");
    let morris = &discord.commands()[0];

    for locale in ["en-US", "de", "es-ES", "fr", "hu", "pt-BR", "ro"] {
        let reader = discord.join(Profile { locale, ..Profile::named(locale) });
        let help = reader.run("/morris help").private_reply();
        assert!(help.content.split_whitespace().count() <= 80, "{help:?}");
        help.assert_says("<https://example.org/privacy>");

        let mut pages = vec![help.clone()];
        pages.extend(help.buttons()[3..].iter().map(|topic| reader.turn(&help, topic)));
        let text = String::from_iter(pages.iter().map(|page| page.text()));
        assert!(!text.contains("`/"), "a command cannot be tapped: {text}");
        for command in morris["options"].as_array().unwrap() {
            let [name, id] = [&command["name"], &morris["id"]].map(|it| it.as_str().unwrap());
            let link = format!("</morris {name}:{id}>");
            assert!(name == "help" || text.contains(&link), "{locale} lacks {link}");
        }
        if locale == "en-US" {
            pages.iter().for_each(|page| _ = page.snapshot());
        }
    }
}

#[test]
fn a_game_begins_from_help_or_from_a_members_menu() {
    const ENTRY: &str = "Challenge at morris";
    let (discord, _bot) = running();
    let [ada, bob, cleo] = discord.people(["ada", "bob", "cleo"]);

    let open = cleo.click(&cleo.run("/morris help").reply(), "Challenge anyone here").reply();
    assert!(!open.snapshot().is_private());
    assert!(!cleo.in_dm().run("/morris help").reply().offers("Challenge anyone here"));

    let challenge = ada.run_on(&bob, ENTRY).reply();
    assert!(challenge.snapshot().pings(&bob));
    assert_eq!(Table::accept(&challenge, &ada, &bob).board().points().len(), 24);
    ada.run_on(&ada, ENTRY).refusal().snapshot();
    ada.run_on(&discord.bot_user(), ENTRY).refusal().snapshot();
}
