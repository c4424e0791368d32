//! A time of day with its date and zone, in whatever order they are written.

use jiff::civil::Time as TimeOfDay;
use jiff::tz::TimeZone;

use super::StartError::{self, Unreadable};
use super::words::{self, Meaning, is_among, is_digits, is_number, meaning};
use super::zone;

pub(super) struct Written {
    pub(super) time: TimeOfDay,
    /// `24:00` and `midnight` fall on the morning after the day that is named.
    pub(super) ends_the_day: bool,
    pub(super) day: Option<Day>,
    /// Monday is 0.
    pub(super) weekday: Option<i8>,
    /// As `next Friday` does on a Friday.
    pub(super) skips_today: bool,
    /// An offset comes first, since it settles an hour that the clocks repeat.
    pub(super) zones: Vec<TimeZone>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Day {
    Ahead(i16),
    Date { year: Option<i16>, month: i8, day: i8 },
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Clock {
    hour: i8,
    minute: i8,
    second: i8,
    /// Nothing but an hour, which may be counted from noon.
    is_bare: bool,
}

#[derive(Default)]
struct Parts<'a> {
    clock: Option<Clock>,
    day: Option<Day>,
    weekday: Option<i8>,
    /// The words that qualify the others, such as `pm` and `next`.
    marks: Vec<Meaning>,
    /// Those that no word next to them explains.
    numbers: Vec<&'a str>,
    offset: Option<String>,
    /// The other words, which must name a zone.
    place: Vec<&'a str>,
}

pub(super) fn read(text: &str, this_year: i16) -> Result<Written, StartError> {
    let words = without_fillers(&words::split(text));
    let (mut parts, mut rest) = (Parts::default(), &words[..]);
    while !rest.is_empty() {
        rest = &rest[parts.take(rest)?..];
    }
    parts.place_numbers(this_year)?;
    let (time, ends_the_day) = parts.time_of_day()?;
    let place = Some(parts.place.join(" ")).filter(|place| !place.is_empty());
    let zones = parts.offset.iter().chain(&place).map(|name| zone::read(name));
    Ok(Written {
        time,
        ends_the_day,
        day: parts.day,
        weekday: parts.weekday,
        skips_today: parts.weekday.is_some() && parts.marks.contains(&Meaning::Next),
        zones: zones.collect::<Result<_, _>>()?,
    })
}

fn without_fillers<'a>(words: &[&'a str]) -> Vec<&'a str> {
    let is_filler = |at: usize, word: &str| {
        let follows_number = words[..at].last().is_some_and(|last| is_number(last));
        let next = words.get(at + 1).copied().unwrap_or_default();
        match word {
            // German for `on`.
            "am" => {
                !follows_number || next.ends_with("tag") || next == "mittwoch" || next.contains('.')
            }
            // Spanish for `this`, and Hungarian for `evening`.
            "este" => matches!(meaning(next), Some(Meaning::Weekday(_))),
            // These also lead in a time or a zone: `ora 20`, `heure de Paris`.
            "ora" if is_number(next) => true,
            "ora" | "hora" | "heure" | "horario" => !follows_number,
            // At the end they are rather a zone.
            "at" | "la" => !next.is_empty(),
            _ => meaning(word) == Some(Meaning::Filler),
        }
    };
    let kept = words.iter().enumerate().filter(|&(at, word)| !is_filler(at, word));
    kept.map(|(_, word)| *word).collect()
}

impl<'a> Parts<'a> {
    /// Reads the part that `words` begin with, and tells how many words it has.
    fn take(&mut self, words: &[&'a str]) -> Result<usize, StartError> {
        let word = |at: usize| words.get(at).copied().unwrap_or_default();
        let is_month = |at: usize| matches!(meaning(word(at)), Some(Meaning::Month(_)));
        let is_ordinal = |at: usize| word(at).strip_suffix('.').is_some_and(is_digits);
        let first = word(0);
        if is_number(first) {
            return match meaning(word(1)) {
                Some(Meaning::Hour) if word(2).len() == 2 && is_digits(word(2)) && !is_month(3) => {
                    set(&mut self.clock, clock(&format!("{first}:{}", word(2)))?)?;
                    Ok(3 + usize::from(is_among(word(3), "m min")))
                }
                Some(Meaning::Hour) => {
                    set(&mut self.clock, Clock { is_bare: false, ..clock(first)? }).and(Ok(2))
                }
                Some(Meaning::Am | Meaning::Pm) => set(&mut self.clock, clock(first)?).and(Ok(1)),
                _ if first.contains(':') => set(&mut self.clock, clock(first)?).and(Ok(1)),
                Some(Meaning::Days) => set(&mut self.day, Day::Ahead(number(first)?)).and(Ok(2)),
                Some(Meaning::Month(month)) if first.len() < 4 => {
                    let day = Day::Date { year: None, month, day: number(first)? };
                    set(&mut self.day, day).and(Ok(2))
                }
                // `8. 1. 2027`, and in Hungarian `2027. 01. 08.`
                _ if is_ordinal(0) && is_ordinal(1) => {
                    set(&mut self.day, date(&[first, word(1), word(2)].concat())?).and(Ok(3))
                }
                _ => {
                    self.numbers.push(first);
                    Ok(1)
                }
            };
        }
        if first.starts_with(['+', '-']) {
            let length = if first.len() == 1 { words.len().min(2) } else { 1 };
            self.place.pop_if(|last| is_among(last, "utc gmt"));
            return set(&mut self.offset, words[..length].concat()).and(Ok(length));
        }
        match meaning(first) {
            Some(Meaning::Month(month)) => {
                let day = Day::Date { year: None, month, day: number(word(1))? };
                return set(&mut self.day, day).and(Ok(2));
            }
            Some(Meaning::DaysAhead(days)) => set(&mut self.day, Day::Ahead(days))?,
            Some(Meaning::Weekday(weekday)) => set(&mut self.weekday, weekday)?,
            Some(Meaning::Hour | Meaning::Days) => return Err(Unreadable),
            Some(mark) => self.marks.push(mark),
            None => self.place.push(first),
        }
        Ok(1)
    }

    /// `19.30` and `1930` are the time of day unless there is another, and `08.01` is then a date.
    fn place_numbers(&mut self, this_year: i16) -> Result<(), StartError> {
        let is_date = |text: &&str| {
            let is_month = |it: &str| number::<i8>(it).is_ok_and(|it| (1..=12).contains(&it));
            let after_dot = text.split_once('.').map(|(_, rest)| rest);
            text.contains(['/', '-'])
                || after_dot.is_some_and(|it| it.len() == 1 || it.ends_with('.') && is_month(it))
                || text.split_terminator('.').count() > 2
        };
        let (dates, mut others): (Vec<&str>, Vec<&str>) = self.numbers.drain(..).partition(is_date);
        for text in dates {
            set(&mut self.day, date(text)?)?;
        }
        if let Some(Day::Date { year: year @ None, .. }) = &mut self.day {
            let spare = self.clock.is_some() || others.len() > 1;
            let is_year = |it: i16| it.abs_diff(this_year) <= 1 || spare && it >= 1000;
            if let Some(at) = others.iter().position(|it| number(it).is_ok_and(is_year)) {
                *year = Some(number(others.remove(at))?);
            }
        }
        if self.clock.is_none() {
            self.clock = others.pop().map(clock).transpose()?;
        }
        others.into_iter().try_for_each(|text| set(&mut self.day, date(text)?))
    }

    /// And whether that is the midnight at the day's end.
    fn time_of_day(&self) -> Result<(TimeOfDay, bool), StartError> {
        use Meaning::{Afternoon, Am, Evening, Midnight, Morning, Noon, Pm};
        let has = |any: &[Meaning]| any.iter().any(|mark| self.marks.contains(mark));
        let twelve = Clock { hour: 12, minute: 0, second: 0, is_bare: true };
        let Some(clock) = self.clock.or(has(&[Noon, Midnight]).then_some(twelve)) else {
            let is_day = (self.day.is_some() || self.weekday.is_some()) && self.place.is_empty();
            return Err(if is_day { StartError::NoTimeOfDay } else { Unreadable });
        };
        let is_early = has(&[Am, Morning]);
        let is_late = has(&[Pm, Noon, Afternoon, Evening, Midnight]);
        let hour = match clock.hour {
            _ if is_early && is_late => return Err(StartError::MorningOrEvening),
            12 if has(&[Evening, Midnight]) => 24,
            _ if has(&[Midnight]) => return Err(Unreadable),
            0..=4 if has(&[Evening]) => return Err(StartError::MorningOrEvening),
            11 if has(&[Noon]) => 11,
            hour @ 1..=11 if is_late => hour + 12,
            12 if has(&[Am]) => 0,
            13.. if is_early || clock.is_bare && has(&[Pm]) => return Err(Unreadable),
            0 if is_late => return Err(Unreadable),
            1..=11 if clock.is_bare && !is_early => return Err(StartError::MorningOrEvening),
            hour => hour,
        };
        let ends_the_day = hour == 24;
        let hour = if ends_the_day { 0 } else { hour };
        let time = TimeOfDay::new(hour, clock.minute, clock.second, 0).or(Err(Unreadable))?;
        Ok((time, ends_the_day))
    }
}

/// A part may be given only once.
fn set<T>(part: &mut Option<T>, value: T) -> Result<(), StartError> {
    part.replace(value).map_or(Ok(()), |_| Err(Unreadable))
}

fn number<T: std::str::FromStr>(text: &str) -> Result<T, StartError> {
    let digits = Some(text.trim_end_matches('.')).filter(|digits| is_digits(digits));
    digits.and_then(|digits| digits.parse().ok()).ok_or(Unreadable)
}

/// `20`, `1930`, `19.30` or `19:30:00.000`.
fn clock(text: &str) -> Result<Clock, StartError> {
    let (hour, minute, second) = match Vec::from_iter(text.split_terminator([':', '.']))[..] {
        [hour] if hour.len() <= 2 => {
            let is_bare = !hour.starts_with('0');
            return Ok(Clock { hour: number(hour)?, minute: 0, second: 0, is_bare });
        }
        [digits] => (&digits[..digits.len() - 2], &digits[digits.len() - 2..], "00"),
        [hour, minute] => (hour, minute, "00"),
        [hour, minute, second] | [hour, minute, second, _] => (hour, minute, second),
        _ => return Err(Unreadable),
    };
    if hour.len() > 2 || minute.len() != 2 || second.len() != 2 {
        return Err(Unreadable);
    }
    let (hour, minute, second) = (number(hour)?, number(minute)?, number(second)?);
    Ok(Clock { hour, minute, second, is_bare: false })
}

/// `2027-01-08`, `8.1.`, or `25/1/27`. Only with dots is the day sure to come before the month.
fn date(text: &str) -> Result<Day, StartError> {
    let (day, month, year) = match Vec::from_iter(text.split_terminator(['.', '/', '-']))[..] {
        [year, month, day] if year.len() == 4 => {
            let year = Some(number(year)?);
            return Ok(Day::Date { year, month: number(month)?, day: number(day)? });
        }
        [day, month] => (day, month, None),
        [day, month, year] if year.len() == 2 => (day, month, Some(2000 + number::<i16>(year)?)),
        [day, month, year] if year.len() == 4 => (day, month, Some(number(year)?)),
        _ => return Err(Unreadable),
    };
    match (number(day)?, number(month)?) {
        (month @ ..=12, day @ 13..) => Ok(Day::Date { year, month, day }),
        (day @ ..=12, month) if day != month && !text.contains('.') => Err(StartError::DayOrMonth),
        (day, month) => Ok(Day::Date { year, month, day }),
    }
}
