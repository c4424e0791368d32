use proptest::prelude::*;

use super::*;
use crate::game::testing::NOON;
use crate::morris::testing::seeded;

/// In UTC. It is read at noon UTC on Thursday, 1 January 2026.
fn read(typed: &str, server_zone: Option<&str>) -> Result<String, StartError> {
    let server_zone = server_zone.map(|name| zone::read_lasting(name).unwrap());
    let start = read_start(typed, NOON.time, server_zone.as_ref())?;
    Ok(Timestamp::from_millisecond(start.at.0).unwrap().strftime("%m-%d %H:%M").to_string())
}

/// Each row is a time or an error, and after a bar the texts that give it.
#[track_caller]
fn assert_all(server_zone: Option<&str>, table: &str) {
    let mut wrong = Vec::new();
    for row in table.trim().lines() {
        let (meant, forms) = row.split_once(" | ").unwrap();
        for form in forms.split(';') {
            let found = read(form, server_zone).unwrap_or_else(|error| format!("{error:?}"));
            if found != meant.trim() {
                wrong.push(format!("{form:?} is {found}, not {}", meant.trim()));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_delay_or_a_discord_timestamp_needs_no_zone() {
    let table = "
        01-01 12:10 | 10m;10 min;in 10;in 10 min;dans 10 minutes;10 perc múlva;+10m;１０ｍ
        01-01 12:10 | <t:1767269400:F>;`<t:1767269400>`;1767269400;10 min · 2026-01-01
        01-01 13:00 | 1 h;1h;in an hour;in einer Stunde;dentro de una hora;daqui a 1 hora
        01-01 13:30 | 1h30m;in 1h30;1.5h;1,5 Stunden;1 hour and 30 minutes;90\u{a0}min
        01-02 08:00 | in 20h;20 hours;20 Stunden;peste 20 de ore;20 óra múlva
        01-03 12:00 | 2 days;2d;48h;in 2 Tagen";
    assert_all(None, table);
}

#[test]
fn a_time_of_day_is_read_in_the_servers_zone() {
    let table = "
        01-01 19:00 | 20:00;20h;20 h;20 Uhr;um 20;8pm;8 P.M.;20 heures;2000 hours;20 hs
        01-01 19:00 | tonight at 8;heute Abend um 8;ce soir à 20h;a las 8 de la tarde;às 20h
        01-01 19:00 | ma este 8-kor;20 órakor;la ora 20;aujourd’hui 20h;8 p. m.
        01-01 18:30 | 19.30;1930;19h30;19 h 30;19.30 Uhr;19 Uhr 30;19.30h;1930h;19:30 hrs
        01-01 18:30 | 7:30 p.m.;7.30pm;730pm;１９：３０;7:30\u{202f}PM;às 19h30min;19:30-kor
        01-01 23:00 | midnight;24:00;12am;minuit;meia-noite;00h;12 de la noche
        01-02 11:00 | noon;12pm;12 noon;demain midi;amanhã ao meio-dia;12h00
        01-02 08:00 | 9am;9:00;09h;9h00;9 Uhr;mañana a las 9 de la mañana;morgen früh um 9
        01-02 19:00 | morgen 20:00;demain à 20h;mañana a las 8 pm;8pm tomorrow;holnap 20:00
        01-02 19:00 | mâine la 20:00;Friday 8pm;20:00 am Freitag;sexta-feira às 20h;Fr. 20 Uhr
        01-02 19:00 | este viernes a las 20;pénteken 20:00;vendredi prochain 20h
        01-03 19:00 | übermorgen 20 Uhr;après-demain 20h;pasado mañana 20:00;in 2 days at 8pm
        01-08 09:00 | Thursday 10:00
        01-08 18:30 | 2026-01-08 19:30;2026-01-08T19:30;8.1.2026 19:30;am 8.1. um 19.30
        01-08 18:30 | Jan 8 7:30pm;Thu, January 8th, 2026 at 7:30 PM;8 Jan 1930;08.01 19:30
        01-08 18:30 | 8. Januar 19:30 Uhr;le 8 janvier à 19h30;8 de enero de 2026, 19:30
        01-08 18:30 | 2026. 01. 08. 19:30;2026. január 8-án 19:30;8 ianuarie, ora 19.30
        01-08 18:30 | next Thursday 19:30;8. 1. 2026 19:30;19:30 2026-01-08;8.1.26 - 19:30
        01-25 19:00 | 25/1 20h;1/25 8pm;25/01/2026 20:00;25-01-2026 20:00
        03-30 18:00 | 30.3. 20:00;March 30 8pm CET;March 30 8pm CEST";
    assert_all(Some("Europe/Berlin"), table);
}

#[test]
fn a_zone_in_the_text_comes_before_the_servers() {
    let forms = "20:00 CET;20 Uhr MEZ;21:00 CEST;19:00 UTC;19:00Z;1900z;7pm GMT;20:00+1;20h UTC+1;\
        20:00 utc + 1;16:00 GMT-3;16:00 UTC−03:00;16:00 UTC - 3;16:00-03:00;00:30 +05:30;00:30 +0530;\
        2pm EST;2pm ET;3pm EDT;11am PT;11am LA time;16h BRT;16h horário de Brasília;\
        20:00 Europe/Berlin;EUROPE/BERLIN 20:00;2pm america/new_york;2pm New York time;\
        2pm America/Port-au-Prince;20h heure de Paris;20:00 CET (UTC+1);20:00 UTC+1 today;\
        2026-01-01T19:00:00.000Z;2026-01-01T14:00:00-05:00;2026-01-01T20:00+01:00[Europe/Berlin]";
    for server_zone in [None, Some("Asia/Tokyo")] {
        assert_all(server_zone, &format!("01-01 19:00 | {forms}"));
    }
}

#[test]
fn what_is_unclear_or_out_of_range_is_refused_with_its_cause() {
    assert_all(None, "NoZone | 19:30;19.30;1930;20h30;20h;tomorrow 4pm;2026-01-08 19:30");
    let table = "
        Unreadable       | ;soon;25:00;2575;19:3;13pm;25h30;-5;19,30h;20:00 21:00;Europe/Berlin
        DelayOrTimeOfDay | 20;930;8h;12 h;1h30;20h30m;8 heures;8p;1.30h
        MorningOrEvening | tomorrow at 8;8 o'clock;tonight 1am
        DayOrMonth       | 8/1;8/1 20:00;02/03/2026 8pm
        NoTimeOfDay      | tomorrow;Friday;Jan 8;Jan 8 2026;8.1.2026;8.1.;2026-01-08
        NoSuchDate       | 30.2. 20:00;2026-13-01 20:00
        WrongWeekday     | Friday Jan 8 20:00
        UnknownZone      | 20:00 Europe/Atlantis;20:00 XYZ;19:30+25;20:00 Etc/Unknown
        SeveralZones     | 20:00 IST;20:00 CET UTC+3
        Skipped          | 2026-03-29 02:30;March 8 2:30am ET
        Repeated         | 2026-04-05 02:30 Australia/Sydney
        Past             | today 9am;yesterday 20:00;Dec 31 20:00;2025-12-31 19:00;<t:1:F>
        TooFar           | 91d;June 1 20:00;2027-01-08 19:30;9999-12-31 24:00;9999999 weeks";
    assert_all(Some("Europe/Berlin"), table);
}

#[test]
fn a_servers_zone_is_stored_under_a_name_that_reads_back() {
    let stored = |typed: &str| zone::name(&zone::read_lasting(typed).unwrap());
    let odd = [
        ("CEST", "Europe/Berlin"),
        ("são paulo", "America/Sao_Paulo"),
        ("gmt", "UTC"),
        ("GMT-3", "UTC-03"),
        ("+5:30", "UTC+05:30"),
    ];
    for (typed, name) in odd {
        assert_eq!([stored(typed), stored(name)], [name; 2]);
    }
    assert!(zone::names().count() > 400);
    for name in zone::names() {
        assert_eq!(stored(&name), name);
    }
}

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn any_text_is_refused_or_a_time_to_come(
        text in "\\PC{0,14}|([0-9]{1,4}|[-+:./ é]|h|pm|utc|jan|in |min){1,9}",
    ) {
        let start = read_start(&text, NOON.time, Some(&TimeZone::UTC));
        prop_assert!(start.ok().is_none_or(|start| start.at >= NOON.time));
    }

    #[test]
    fn a_time_of_day_is_never_a_delay(
        hour in 0..24,
        minute in 0..60,
        mark in "[:.,h]| h |",
        tail in "|h| Uhr|z",
    ) {
        let found = read(&format!("{hour}{mark}{minute:02}{tail}"), Some("UTC"));
        let meant = format!("{hour:02}:{minute:02}");
        prop_assert!(found.as_ref().ok().is_none_or(|it| it.ends_with(&meant)), "{found:?}");
    }
}
