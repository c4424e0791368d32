//! The words for days and times in the bot's seven languages, without accents.

use crate::morris::fold;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    /// Follows the hour, as in `20h30` and `20 Uhr`.
    Hour,
    Am,
    Pm,
    Morning,
    Afternoon,
    Evening,
    Noon,
    Midnight,
    DaysAhead(i16),
    Days,
    Next,
    /// Monday is 0.
    Weekday(i8),
    Month(i8),
    Filler,
}

const MEANINGS: [(Meaning, &str); 15] = [
    (Meaning::Hour, "h hs hr hrs hours uhr heure heures hora horas o ora orakor oratol"),
    (Meaning::Am, "am"),
    (Meaning::Pm, "pm"),
    (
        Meaning::Morning,
        "morning morgens fruh vormittag vormittags matin madrugada manha reggel delelott dimineata",
    ),
    (Meaning::Afternoon, "afternoon nachmittag nachmittags tarde delutan"),
    (Meaning::Evening, "evening night abend abends nacht nachts soir noche noite este seara"),
    (Meaning::Noon, "noon midday mittag mittags midi mediodia delben pranz amiaza"),
    (Meaning::Midnight, "midnight mitternacht minuit medianoche ejfel ejfelkor"),
    (Meaning::DaysAhead(-1), "yesterday gestern hier ayer ontem tegnap ieri"),
    (Meaning::DaysAhead(0), "today heute aujourdhui hoy hoje ma azi astazi"),
    (Meaning::DaysAhead(1), "tomorrow tmrw tmr morgen demain manana amanha holnap maine"),
    (Meaning::DaysAhead(2), "ubermorgen uebermorgen holnaputan poimaine"),
    (Meaning::Days, "day days tag tagen jour jours dias nap zile"),
    (Meaning::Next, "next nachsten nachster kommenden prochain proximo proxima viitoare"),
    (
        Meaning::Filler,
        "at @ t on the of this in time st nd rd th oclock um ab den diesen zeit a le ce er dans \
         el la las de del en por as ao no na da em dia feira kor an ido szerint mulva pe peste",
    ),
];
const WEEKDAYS: [&str; 7] = [
    "monday mon montag mo lundi lun lunes segunda seg hetfo hetfon luni",
    "tuesday tue tues dienstag di mardi martes terca ter kedd kedden marti",
    "wednesday wed mittwoch mi mercredi mer miercoles mie quarta qua szerda szerdan miercuri",
    "thursday thu thur thurs donnerstag do jeudi jeu jueves jue quinta qui csutortok csutortokon joi",
    "friday fri freitag fr vendredi ven viernes vie sexta sex pentek penteken vineri",
    "saturday sat samstag sonnabend sa samedi sam sabado sab szombat szombaton sambata",
    "sunday sun sonntag so dimanche dim domingo dom vasarnap duminica",
];
const MONTHS: [&str; 12] = [
    "january jan januar janner janvier janv enero ene janeiro ianuarie ian",
    "february feb februar febr fevrier fevr fev febrero fevereiro februarie",
    "march mar marz maerz mars marzo marco marcius marc martie",
    "april apr avril avr abril abr aprilis aprilie",
    "may mai mayo maio majus maj",
    "june jun juni juin junio junho junius iunie iun",
    "july jul juli juillet juil julio julho julius iulie iul",
    "august aug aout agosto ago augusztus",
    "september sep sept septembre septiembre setembro set szeptember szept septembrie",
    "october oct oktober okt octobre octubre outubro out octombrie",
    "november nov novembre noviembre novembro noiembrie",
    "december dec dezember dez decembre diciembre dic dezembro decembrie",
];
/// What means something else than its words do one by one, and the words to read in its place.
const PHRASES: [(&str, &str); 25] = [
    ("a m", "am"),
    ("p m", "pm"),
    ("o clock", "oclock"),
    ("aujourd hui", "today"),
    ("day after tomorrow", "ubermorgen"),
    ("apres demain", "ubermorgen"),
    ("pasado manana", "ubermorgen"),
    ("depois de amanha", "ubermorgen"),
    ("tonight", "today evening"),
    ("ce soir", "today evening"),
    ("esta noche", "today evening"),
    ("esta noite", "today evening"),
    ("diseara", "today evening"),
    ("esta tarde", "today afternoon"),
    ("heute morgen", "today morning"),
    ("la manana", "morning"),
    ("du matin", "morning"),
    ("du soir", "evening"),
    ("l apres midi", "afternoon"),
    ("apres midi", "afternoon"),
    ("dupa amiaza", "afternoon"),
    ("meio dia", "noon"),
    ("meia noite", "midnight"),
    ("miezul noptii", "midnight"),
    ("la time", "pt"),
];

pub(super) fn meaning(word: &str) -> Option<Meaning> {
    let place = |lists: &[&str]| (0..).zip(lists).find(|it| is_among(word, it.1)).map(|it| it.0);
    let fixed = MEANINGS.iter().find(|it| is_among(word, it.1)).map(|it| it.0);
    fixed
        .or_else(|| place(&WEEKDAYS).map(Meaning::Weekday))
        .or_else(|| place(&MONTHS).map(|index| Meaning::Month(index + 1)))
}

pub(super) fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

pub(super) fn is_digits(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|it| it.is_ascii_digit())
}

pub(super) fn is_number(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit())
}

/// Folded, with single spaces and one kind of dash.
pub(super) fn plain(typed: &str) -> String {
    // Some clients send a suggestion's label, which goes on after a dot.
    let text = fold(typed.split('·').next().unwrap_or(typed));
    let text = text.replace(['−', '–', '‑'], "-").replace(['`', '\u{200b}', '\u{200e}'], "");
    Vec::from_iter(text.split_whitespace()).join(" ")
}

/// Words, names of zones, offsets, and numbers with the marks in and after them, such as `8.1.`.
pub(super) fn split(text: &str) -> Vec<&str> {
    let (mut words, mut rest) = (Vec::<&str>::new(), text);
    while let Some(first) = rest.chars().next() {
        let (length, is_kept) = match first {
            '0'..='9' => (number_length(rest), true),
            '+' | '-' if is_number(&rest[1..]) => (1 + number_length(&rest[1..]), true),
            '+' => (1, true),
            // A dash is punctuation, except in `UTC - 3`.
            '-' => (1, words.last().is_some_and(|last| is_among(last, "utc gmt"))),
            _ if first.is_alphabetic() => (word_length(rest), true),
            _ => (first.len_utf8(), !" .,()[]'’°".contains(first)),
        };
        words.extend(is_kept.then_some(&rest[..length]));
        rest = &rest[length..];
    }
    for (phrase, reading) in PHRASES {
        let phrase = Vec::from_iter(phrase.split(' '));
        if let Some(at) = words.windows(phrase.len()).position(|it| it == phrase) {
            words.splice(at..at + phrase.len(), reading.split(' '));
        }
    }
    words
}

fn number_length(text: &str) -> usize {
    let goes_on = |&(at, c): &(usize, char)| match c {
        '0'..='9' | '.' => true,
        // After a time of day, a dash begins its offset.
        '-' if text[..at].contains(':') => false,
        ':' | '/' | '-' => is_number(&text[at + 1..]),
        _ => false,
    };
    text.char_indices().find(|it| !goes_on(it)).map_or(text.len(), |(at, _)| at)
}

fn word_length(text: &str) -> usize {
    let letters = text.find(|c: char| !c.is_alphabetic() && c != '_').unwrap_or(text.len());
    match text[letters..].starts_with('/') {
        true => text.find([' ', ',', ')', ']']).unwrap_or(text.len()),
        false => letters,
    }
}
