//! `/morris export`, `/morris import` and `morris-bot convert`.

use crate::loopback::{Discord, Message, Person, Profile, Table, running};

const PLAYOK: &str = "[White \"zenobia\"]\r\n[Black \"@everyone\"]\r\n[GameType \"70,0\"]\r\n\r\n1. 5 14 2. 2 11 3.\r\n8x11 11 1-0";

fn import(person: &Person, text: &str) -> Message {
    person.submit(&person.run("/morris import"), &[text]).private_reply()
}

fn export(person: &Person, game: u64) -> Message {
    person.run(&format!("/morris export game:{game}")).private_reply()
}

fn attached(message: &Message) -> &str {
    std::str::from_utf8(&message.attachments[0].bytes).unwrap()
}

/// Every piece is placed, and then two go to and fro.
fn endless(rounds: usize) -> String {
    let placed = "a7 g1 g7 a1 b6 d6 f6 b4 a4 c5 c4 e5 d5 e4 e3 c3 b2 f2";
    format!("{placed} {}", "a7-d7 g1-d1 d7-a7 d1-g1 ".repeat(rounds))
}

#[test]
fn an_export_is_attached_and_shown_and_can_be_imported_again() {
    let (discord, bot) = running();
    let [ada, bob] = discord.people(["````a\"]", "bob"]);
    let mut table = Table::between(&ada, &bob);
    table.tap("d6 f4");

    let exported = ada.run("/morris export").private_reply();

    assert_eq!(attached(&exported), bot.record(table.number));
    assert_eq!(exported.snapshot().content.matches("```").count(), 2);
    let copy = import(&bob, attached(&exported)).game_numbers()[0];
    let renumbered = attached(&exported).replace("[Game \"1\"]", &format!("[Game \"{copy}\"]"));
    assert_eq!(attached(&export(&bob, copy)), renumbered);
    let pasted = import(&bob, &exported.content);
    assert_eq!(pasted.alt_text().split(" In hand").next(), Some("White: d6. Black: f4."));
}

#[test]
fn an_imported_game_is_its_importers_alone_and_is_forgotten_with_them() {
    let (discord, bot) = running();
    let ada = discord.person("ada");
    let admin = discord.join(Profile { admin: true, ..Profile::named("root") });

    let board = import(&ada, PLAYOK);

    board.snapshot();
    assert!(!board.offers("Rematch"));
    discord.until(&ada.click(&board, "Review").private_reply(), |it| it.says("Review of game #1"));
    ada.run("/morris games finished:true").private_reply().snapshot();
    admin.run(&format!("/morris games player:{ada} finished:true")).refusal();
    let away = ada.in_dm();
    assert_eq!(away.autocomplete("/morris replay game:zen").suggestions(), ["1"]);
    away.run("/morris replay").private_reply().snapshot();
    assert!(attached(&export(&away, 1)).ends_with("3. d5xb4 b4 1-0\n"));
    ada.run("/morris resign game:1").refusal();
    assert!(!ada.run("/morris stats").reply().says("zenobia"));
    for command in ["/morris export", "/morris replay", "/morris board"] {
        admin.run(&format!("{command} game:1")).refusal().snapshot();
        assert!(admin.autocomplete(&format!("{command} game:1")).suggestions().is_empty());
    }
    assert!(admin.autocomplete("/morris-admin end game:1").suggestions().is_empty());
    assert_eq!(bot.run(&["export"]).stdout, "");

    let question = ada.run("/morris forget").private_reply();
    ada.click(&question, "Confirm").answered();
    discord.until(&question, |answer| answer.says("are erased"));
    export(&ada, 1).snapshot();
    for file in ["morris.db", "morris.db-wal"] {
        let bytes = std::fs::read(bot.path(file)).unwrap();
        assert!(!bytes.windows(7).any(|window| window == b"zenobia"));
    }
}

#[test]
fn a_bad_record_is_explained_and_takes_no_number() {
    let (discord, _bot) = running();
    let ada = discord.person("ada");

    import(&ada, "1. d6 f4 2. d6").snapshot();
    import(&ada, "[Variant \"**Filja**\"] d6").snapshot();
    import(&ada, "d6 1-0 f4 0-1").snapshot();
    import(&ada, "[White \"ada\"]").snapshot();

    assert_eq!(import(&ada, "d6").game_numbers()[0], 1);
}

#[test]
fn a_pasted_table_is_imported_without_its_row_numbers() {
    let (discord, _bot) = running();
    let ada = discord.person("ada");

    import(&ada, "1 5\n2 14").snapshot();
    import(&ada, "My games\n1 d6 f4\n2 d2 b4\nLog out");

    export(&ada, 1).snapshot();
}

#[test]
fn a_game_past_our_draw_is_shown_with_a_note_and_a_long_record_is_only_attached() {
    let (discord, _bot) = running();
    let ada = discord.person("ada");

    let board = import(&ada, &endless(80));

    board.snapshot();
    ada.run("/morris replay").private_reply().snapshot();
    let exported = export(&ada, 1);
    assert!(!exported.says("```") && attached(&exported).contains("169. d7-a7 d1-g1"));
}

#[test]
fn the_oldest_import_makes_room_for_the_twenty_first() {
    let (discord, _bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    import(&bob, "f4");
    for _ in 0..20 {
        assert!(!import(&ada, "d6").says("made room"));
    }

    import(&ada, "d6").snapshot();

    export(&ada, 2).snapshot();
    export(&ada, 3).snapshot();
    export(&bob, 1).snapshot();
}

#[test]
fn convert_reads_files_and_standard_input() {
    let discord = Discord::new();
    let bot = discord.bot();
    let text = format!("\u{feff}Zoë's games\r\n{PLAYOK}\r\n{}", endless(13));
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    std::fs::write(bot.path("games.txt"), utf16).unwrap();

    let converted = bot.run(&["convert", "games.txt"]);

    let first = "[White \"zenobia\"]\n[Black \"@everyone\"]\n[Result \"1-0\"]\n\n1. d6 f4 2. d7 b4 3. d5xb4 b4 1-0\n\n[";
    assert!(converted.code == Some(0) && converted.stdout.starts_with(first), "{converted:?}");
    assert!(converted.stderr.contains("Game 2: By our rules this game was drawn at move 34"));
    assert_eq!(bot.run_with_input(&["convert", "-"], &converted.stdout).stdout, converted.stdout);
    let refused = bot.run_with_input(&["convert", "-"], "d6 1-0 d6 d6");
    assert_eq!((refused.code, refused.stdout.as_str()), (Some(1), ""));
    assert!(refused.stderr.contains("Game 2, line 1: Move 1 (Black), “d6”"), "{refused:?}");
}
