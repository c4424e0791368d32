//! Whose language each message is in.

use crate::loopback::{Profile, Table, running};

#[test]
fn private_messages_follow_the_reader_and_boards_the_server() {
    let (discord, _bot) = running();
    let admin = discord.join(Profile { admin: true, ..Profile::named("mod") });
    let ada = discord.person("ada");
    let bob = discord.join(Profile { locale: "es-419", ..Profile::named("bob") });
    let board = Table::between(&ada, &bob).board();
    board.snapshot();

    bob.click(&board, "d6").refusal().snapshot();
    admin.run("/morris-admin settings language:Deutsch").private_reply().snapshot();
    ada.click(&board, "d6").answered();
    discord
        .until(&board, |board| board.says("Schwarz") && board.alt_text().starts_with("Weiß: d6."));

    admin.run("/morris-admin settings language:Automatic").answered();
    bob.click(&discord.latest(&board), "f4").answered();
    discord.until(&board, |board| board.says("White to move"));
}

#[test]
fn descriptions_are_translated_and_names_are_not() {
    let (discord, _bot) = running();

    let mut nodes = discord.commands();
    // An entry of a member's menu has no description.
    nodes.retain(|command| command["type"] == 1);
    while let Some(node) = nodes.pop() {
        for locale in ["de", "hu", "fr", "es-ES", "es-419", "ro", "pt-BR"] {
            assert!(
                node["description_localizations"][locale].is_string(),
                "{} in {locale}",
                node["name"]
            );
        }
        assert!(node["name_localizations"].as_object().is_none_or(|names| names.is_empty()));
        nodes.extend(node["options"].as_array().cloned().unwrap_or_default());
    }
}
