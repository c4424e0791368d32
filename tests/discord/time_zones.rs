//! A server's time zone, and the start of a tournament as it is typed.

use jiff::Timestamp;

use crate::loopback::{Discord, Interaction, Person, Profile, running};

fn admin(discord: &Discord) -> Person {
    discord.join(Profile { admin: true, organiser: true, ..Profile::named("olga") })
}

fn create(olga: &Person, starts: &str) -> Interaction {
    olga.run(&format!("/morris-tournament create name:Club night starts:{starts}"))
}

/// The time of day on the card, in UTC.
fn start_of(created: &Interaction) -> String {
    let text = created.reply().text();
    let seconds = text.split("<t:").nth(1).unwrap().split([':', '>']).next().unwrap();
    Timestamp::from_second(seconds.parse().unwrap()).unwrap().strftime("%H:%M").to_string()
}

#[test]
fn a_time_of_day_needs_a_zone_in_the_text_or_in_the_settings() {
    let (discord, mut bot) = running();
    let olga = admin(&discord);
    let set = |zone: &str| olga.run(&format!("/morris-admin settings timezone:{zone}")).reply();

    create(&olga, "20h30")
        .private_reply()
        .assert_says("</morris-admin settings:")
        .assert_says("`timezone`");
    assert_eq!(start_of(&create(&olga, "20:15 Uhr UTC+1")), "19:15");

    set("asia/tokyo").assert_says("Time zone: **Asia/Tokyo**");
    set("Europe/Atlantis").assert_says("do not know that time zone");
    set("IST").assert_says("more than one time zone");
    bot.kill_and_restart();
    olga.run("/morris-admin settings rated:false").reply().assert_says("Asia/Tokyo");
    assert_eq!(start_of(&create(&olga, "20h30")), "11:30");
    create(&olga, "100 days").private_reply().assert_says("90 days");

    set("none").assert_says("Time zone: **not set**");
    create(&olga, "19.30")
        .private_reply()
        .assert_says("</morris-admin settings:")
        .assert_says("`timezone`");
}

#[test]
fn suggestions_name_zones_and_show_how_a_start_is_read() {
    let (discord, _bot) = running();
    let olga = admin(&discord);
    let zones = |typed: &str| {
        olga.autocomplete(&format!("/morris-admin settings timezone:{typed}")).suggestions()
    };
    let starts = |typed: &str| {
        olga.autocomplete(&format!("/morris-tournament create name:Club night starts:{typed}"))
    };

    assert_eq!(zones("new y"), ["America/New_York"]);
    assert_eq!(zones("CEST"), ["Europe/Berlin"]);
    assert_eq!(zones("")[0], "none");
    assert_eq!(starts("19.30").suggestions(), ["19.30 UTC"]);

    olga.run("/morris-admin settings timezone:Tokyo").reply();
    assert_eq!(starts("8").suggestions(), ["in 8 min", "8 am", "8 pm"]);
    let (label, _) = &starts("19.30").choices()[0];
    assert!(label.ends_with(" 19:30 Asia/Tokyo (10:30 UTC)"), "{label}");
    // In a test's command line, a word with a colon begins an option.
    assert_eq!(start_of(&create(&olga, &label.replace(':', "."))), "10:30");
}
