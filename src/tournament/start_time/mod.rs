//! When a tournament starts, as its organiser types it.

mod calendar;
mod delay;
#[cfg(test)]
mod tests;
mod words;
pub(crate) mod zone;

use std::time::Duration;

use jiff::civil::Date;
use jiff::tz::{AmbiguousOffset, TimeZone};
use jiff::{Timestamp, ToSpan};

use self::calendar::{Day, Written};
use crate::game::Time;

pub(crate) const LATEST_START_DAYS: u64 = 90;
const LATEST_START: Duration = Duration::from_secs(LATEST_START_DAYS * 24 * 3600);
const LONGEST_TEXT: usize = 200;

#[derive(Clone, Debug)]
pub(crate) struct Start {
    pub(crate) at: Time,
    /// The one that the text named, or else the server's.
    pub(crate) zone: Option<TimeZone>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StartError {
    Unreadable,
    /// `20` or `8h`.
    DelayOrTimeOfDay,
    /// `tomorrow at 8`.
    MorningOrEvening,
    /// `8/1`.
    DayOrMonth,
    NoTimeOfDay,
    NoSuchDate,
    WrongWeekday,
    NoZone,
    UnknownZone,
    /// `IST`, or two zones that differ.
    SeveralZones,
    /// The clocks go forward over it.
    Skipped,
    /// The clocks go back over it.
    Repeated,
    Past,
    TooFar,
}

/// `in 10 min`, `morgen 20:15`, `2027-01-08 7:30 pm UTC-5`, or Discord's `<t:1799433000:R>`.
pub(crate) fn read_start(
    typed: &str,
    now: Time,
    server_zone: Option<&TimeZone>,
) -> Result<Start, StartError> {
    if typed.len() > LONGEST_TEXT {
        return Err(StartError::Unreadable);
    }
    let text = words::plain(typed);
    let start = if let Some(at) = discord_timestamp(&text) {
        Start { at, zone: server_zone.cloned() }
    } else if let Some(delay) = delay::read(&text)? {
        Start { at: now + delay, zone: server_zone.cloned() }
    } else {
        let now = Timestamp::from_millisecond(now.0).or(Err(StartError::TooFar))?;
        let written = calendar::read(&text, TimeZone::UTC.to_datetime(now).year())?;
        let zone = written.zones.first().or(server_zone).ok_or(StartError::NoZone)?;
        Start { at: Time(instant(&written, zone, now)?.as_millisecond()), zone: Some(zone.clone()) }
    };
    if start.at < now {
        Err(StartError::Past)
    } else if start.at > now + LATEST_START {
        Err(StartError::TooFar)
    } else {
        Ok(start)
    }
}

fn discord_timestamp(text: &str) -> Option<Time> {
    let seconds = match text.strip_prefix("<t:") {
        Some(rest) => rest.strip_suffix('>')?.split(':').next()?,
        None => Some(text).filter(|it| it.len() == 10 && words::is_digits(it))?,
    };
    Some(Time(seconds.parse::<i64>().ok()?.saturating_mul(1000)))
}

fn instant(written: &Written, zone: &TimeZone, now: Timestamp) -> Result<Timestamp, StartError> {
    let on = |date: Date| {
        let date = if written.ends_the_day { date.tomorrow().ok()? } else { date };
        Some(zone.to_ambiguous_timestamp(date.to_datetime(written.time)))
    };
    let is_weekday = |date: Date| {
        written.weekday.is_none_or(|named| named == date.weekday().to_monday_zero_offset())
    };
    let is_to_come = |date: Date| on(date).and_then(|it| it.later().ok()) >= Some(now);
    let today = zone.to_datetime(now).date();
    let ahead = |days: i16| today.checked_add(i64::from(days).days()).ok();
    let date = match written.day {
        None => (i16::from(written.skips_today)..=7)
            .filter_map(ahead)
            .find(|&date| is_weekday(date) && is_to_come(date)),
        Some(Day::Ahead(days)) => ahead(days),
        Some(Day::Date { year: Some(year), month, day }) => Date::new(year, month, day).ok(),
        // The nearest, so that yesterday is refused as past.
        Some(Day::Date { year: None, month, day }) => (-1..=1)
            .filter_map(|years| Date::new(today.year() + years, month, day).ok())
            .min_by_key(|date| date.duration_since(today).abs()),
    };
    let date = date.ok_or(StartError::NoSuchDate)?;
    if !is_weekday(date) {
        return Err(StartError::WrongWeekday);
    }
    let local = on(date).ok_or(StartError::TooFar)?;
    let at = match local.offset() {
        AmbiguousOffset::Gap { .. } => Err(StartError::Skipped),
        AmbiguousOffset::Fold { .. } => Err(StartError::Repeated),
        _ => local.unambiguous().or(Err(StartError::TooFar)),
    }?;
    let agree = written.zones.iter().all(|other| other.to_offset(at) == zone.to_offset(at));
    if agree { Ok(at) } else { Err(StartError::SeveralZones) }
}
