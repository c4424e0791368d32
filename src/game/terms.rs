//! The terms of a match, and time controls as people type them and as the database stores them.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use crate::morris::fold;

const MINUTE: u64 = 60;
const HOUR: u64 = 60 * MINUTE;
const DAY: u64 = 24 * HOUR;
/// Any longer span is for each move.
const LONGEST_GAME: u64 = 3 * HOUR;
const LONGEST_MOVE: u64 = 14 * DAY;
const LONGEST_INCREMENT: u64 = 180;

/// In the bot's seven languages, without accents.
const UNITS: [(u64, &str); 5] = [
    (
        1,
        "\" s sec secs second seconds sek sekunde sekunden mp masodperc seconde secondes seg segundo segundos secunda secunde",
    ),
    (MINUTE, "' m mn min mins minute minutes minuten p perc perces minuto minutos minut"),
    (HOUR, "h hr hrs hour hours std stunde stunden o ora oras heure heures hora horas ore"),
    (DAY, "d day days t tag tage tagen n nap napos j jour jours dia dias z zi zile"),
    (7 * DAY, "w week weeks woche wochen het semaine semaines semana semanas saptamana saptamani"),
];
const PER: &str = "/ a per pro je par por pe";
const MOVE: &str = "move zug lepes lepesenkent coup jugada mutare jogada lance";

/// What the players agree on besides colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Terms {
    pub(crate) clock: Option<TimeControl>,
    pub(crate) rated: bool,
}

impl Terms {
    /// Whether the clock is in minutes, so that seconds matter.
    pub(crate) fn is_quick(self) -> bool {
        matches!(self.clock, Some(TimeControl::Minutes { .. }))
    }

    /// With hours or days a move.
    pub(crate) fn is_slow(self) -> bool {
        self.clock.is_some() && !self.is_quick()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TimeControl {
    /// Minutes for the game, and seconds more for each move.
    Minutes { minutes: u8, increment: u8 },
    /// For each move: more than three, and no whole number of days.
    Hours(u16),
    /// For each move.
    Days(u8),
}

impl TimeControl {
    pub(super) fn initial(self) -> Duration {
        Duration::from_secs(match self {
            Self::Minutes { minutes, .. } => MINUTE * u64::from(minutes),
            Self::Hours(hours) => HOUR * u64::from(hours),
            Self::Days(days) => DAY * u64::from(days),
        })
    }

    /// Rounded up to a clock of the same kind.
    pub(crate) fn halved(self) -> Self {
        let hours = match self {
            Self::Minutes { minutes, increment } => {
                let [minutes, increment] = [minutes, increment].map(|it| it.div_ceil(2));
                return Self::Minutes { minutes, increment };
            }
            Self::Hours(hours) => hours.div_ceil(2).max((LONGEST_GAME / HOUR) as u16 + 1),
            Self::Days(days) => 12 * u16::from(days),
        };
        if hours.is_multiple_of(24) { Self::Days((hours / 24) as u8) } else { Self::Hours(hours) }
    }

    /// As PGN's `TimeControl` tag writes it.
    pub(super) fn in_seconds(self) -> String {
        match self {
            Self::Minutes { increment, .. } => format!("{}+{increment}", self.initial().as_secs()),
            Self::Hours(_) | Self::Days(_) => format!("1/{}", self.initial().as_secs()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ParseClockError;

impl FromStr for TimeControl {
    type Err = ParseClockError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        read(&fold(text)).ok_or(ParseClockError)
    }
}

/// The database stores this form, so `from_str` must read it back.
impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Minutes { minutes, increment } => write!(f, "{minutes}+{increment}"),
            Self::Hours(hours) => write!(f, "{hours}h"),
            Self::Days(days) => write!(f, "{days}d"),
        }
    }
}

fn read(text: &str) -> Option<TimeControl> {
    let (base, increment) = match text.split_once(['+', '|']) {
        Some((base, increment)) => (base, Some(Span::read(increment, 1)?.seconds)),
        None => (text, None),
    };
    let Span { seconds, unit, is_per_move } = Span::read(base, MINUTE)?;
    let whole = |unit| (seconds > 0 && seconds.is_multiple_of(unit)).then_some(seconds / unit);
    if seconds <= LONGEST_GAME {
        let increment = increment.unwrap_or(0);
        (!is_per_move && increment <= LONGEST_INCREMENT).then_some(TimeControl::Minutes {
            minutes: whole(MINUTE)?.try_into().ok()?,
            increment: increment.try_into().ok()?,
        })
    } else if increment.is_some() || unit < HOUR || seconds > LONGEST_MOVE {
        // `240` asks for a long game, not for four hours a move.
        None
    } else if let Some(days) = whole(DAY) {
        days.try_into().ok().map(TimeControl::Days)
    } else {
        whole(HOUR)?.try_into().ok().map(TimeControl::Hours)
    }
}

/// A length of time in folded text, such as `1h30`. A bare number is minutes.
pub(crate) fn read_span(text: &str) -> Option<Duration> {
    let span = Span::read(text, MINUTE).filter(|span| !span.is_per_move)?;
    Some(Duration::from_secs(span.seconds))
}

struct Span {
    seconds: u64,
    /// The largest that was named.
    unit: u64,
    is_per_move: bool,
}

impl Span {
    /// `5`, `5:00`, `1.5 h`, `1h30` or `3 days a move`. A bare number counts `usual` seconds.
    fn read(text: &str, usual: u64) -> Option<Self> {
        let mut words = words(text);
        let is_per_move = words.iter().any(|word| is_among(word, MOVE));
        // Romanian counts `20 de ore`.
        words.retain(|&word| {
            word != "de" && !(is_per_move && (is_among(word, PER) || is_among(word, MOVE)))
        });
        if let [clock] = words[..]
            && clock.contains(':')
        {
            return Some(Self { seconds: clock_face(clock)?, unit: MINUTE, is_per_move });
        }
        let (mut seconds, mut units) = (0_u64, Vec::new());
        for pair in words.chunks(2) {
            let unit = match (pair.get(1), units.last()) {
                (Some(name), _) => UNITS.iter().find(|(_, names)| is_among(name, names))?.0,
                (None, None) => usual,
                (None, Some(&HOUR)) => MINUTE,
                (None, Some(_)) => return None,
            };
            if units.last().is_some_and(|&last| last <= unit) {
                return None;
            }
            seconds = seconds.checked_add(times(pair[0], unit)?)?;
            units.push(unit);
        }
        Some(Self { seconds, unit: *units.first()?, is_per_move })
    }
}

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

/// Numbers, names and single signs. The dot of an abbreviation is dropped.
fn words(text: &str) -> Vec<&str> {
    let (mut words, mut rest) = (Vec::new(), text.trim());
    while let Some(first) = rest.chars().next() {
        let after = &rest[first.len_utf8()..];
        let tail = match first {
            '0'..='9' => after.trim_start_matches(|c| matches!(c, '0'..='9' | '.' | ',' | ':')),
            'a'..='z' => after.trim_start_matches(|c: char| c.is_ascii_lowercase()),
            _ => after,
        };
        words.push(&rest[..rest.len() - tail.len()]);
        rest = tail.strip_prefix('.').unwrap_or(tail).trim_start();
    }
    words
}

/// `5:00` or `1:30:00`, in seconds.
fn clock_face(text: &str) -> Option<u64> {
    let mut parts = text.split(':');
    let first = u64::from(parts.next()?.parse::<u16>().ok()?);
    parts.enumerate().try_fold(first, |sum, (at, part)| {
        let sixtieths = part.parse::<u64>().ok().filter(|&it| it < 60 && part.len() == 2 && at < 2);
        Some(sum * 60 + sixtieths?)
    })
}

/// A number with up to two decimals, times `unit`, if that is whole.
fn times(number: &str, unit: u64) -> Option<u64> {
    let (whole, fraction) = number.split_once(['.', ',']).unwrap_or((number, ""));
    let hundredths: u32 = format!("{whole}{fraction:0<2}").parse().ok()?;
    let product = u64::from(hundredths) * unit;
    (!whole.is_empty() && fraction.len() <= 2 && product.is_multiple_of(100))
        .then_some(product / 100)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_is_read_as_people_type_it() {
        for (means, forms) in [
            (
                "5+3",
                " 5 + 3;5|3;５＋３;5 min + 3 s;5m+3s;5:00+0:03;5' + 3\";5 Min. + 3 Sek. pro Zug",
            ),
            ("5+0", "5;5 min;5m;5:00;300 s;5 Minuten;5 perc;5 minutos;5 minute;5mn"),
            ("60+0", "1h;1 hour;1 Stunde;1 óra;1 heure;1 hora;1 oră;1:00:00;60 de minute"),
            ("90+30", "1h30+30;1,5 Std + 30;1.5h+30s;1 h 30 min + 30"),
            ("180+0", "180+0;180;3h"),
            ("4h", "4h;4 ore"),
            ("12h", "12h;12 hours per move;12h/move;0.5d"),
            ("36h", "36h;1d 12h;36 de ore"),
            ("1d", "24h;1 day;1 Tag;1 zi"),
            ("3d", "3d;3 Days;3 Tage;3 jours;3 nap;3 días;3 zile;3 dias;3j;3T;lépésenként 3 nap"),
            ("14d", "336h;2 weeks"),
        ] {
            for form in forms.split(';') {
                let read = form.parse::<TimeControl>().map(|clock| clock.to_string());
                assert_eq!(read.as_deref(), Ok(means), "{form}");
            }
        }
    }

    #[test]
    fn what_no_clock_can_keep_is_refused() {
        let forms = ";0;0+3;181;181+0;240 min;15d;0d;337h;5++3;5+-1;5+;+3;5+181;12h+30;3d+0;1:30;\
                     2.5;30s;4.5h;1h a move;5 3;5 min 3;3 months;1.000;-5;99999999999999999999h";
        for form in forms.split(';') {
            assert_eq!(form.parse::<TimeControl>(), Err(ParseClockError), "{form}");
        }
    }

    #[test]
    fn every_clock_is_read_back_from_its_stored_form() {
        let minutes = (1..=180).flat_map(|minutes| {
            [0, 3, 180].map(|increment| TimeControl::Minutes { minutes, increment })
        });
        let hours = (4..336).filter(|hours| hours % 24 != 0).map(TimeControl::Hours);
        for clock in minutes.chain(hours).chain((1..=14).map(TimeControl::Days)) {
            assert_eq!(clock.to_string().parse(), Ok(clock));
        }
    }
}
