//! When a tournament starts, as its organiser types it.

use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::{Date, Time as TimeOfDay};
use jiff::tz::Offset;

use crate::game::{Time, read_span};
use crate::morris::fold;

pub(crate) const LATEST_START_DAYS: u64 = 90;
const DAY: Duration = Duration::from_secs(24 * 3600);

/// `in 10 min`, `19:30`, `2027-01-08 7:30 pm UTC-5`, or Discord's `<t:1799433000:R>`. A time without
/// an offset is UTC, as Discord tells nobody's zone. `None` also for the past and the far future.
pub(crate) fn read_start(typed: &str, now: Time) -> Option<Time> {
    let text = fold(typed);
    // Some clients send a suggestion's label, which goes on after a dot.
    let text = text.split('·').next()?.trim();
    let at = stamp(text).or_else(|| calendar(text, now)).or_else(|| {
        let lead_ins = ["in ", "dans ", "en ", "em ", "peste ", "+"];
        let span = lead_ins.into_iter().find_map(|lead_in| text.strip_prefix(lead_in));
        // `25:00` is a mistyped time of day, not 25 minutes.
        let span = span.or(Some(text).filter(|text| !text.contains(':')))?;
        Some(now + read_span(span.trim_end_matches(" mulva"))?)
    })?;
    (now <= at && at <= now + DAY * LATEST_START_DAYS as u32).then_some(at)
}

fn stamp(text: &str) -> Option<Time> {
    let seconds = text.strip_prefix("<t:").map_or(Some(text), |rest| rest.split([':', '>']).next());
    let seconds = seconds.filter(|digits| digits.len() == 10)?.parse::<u32>().ok()?;
    Some(Time(i64::from(seconds) * 1000))
}

fn calendar(text: &str, now: Time) -> Option<Time> {
    let dated = text.split_at_checked(10).and_then(|(day, rest)| Some((day.parse().ok()?, rest)));
    let (date, rest): (Option<Date>, &str) = match dated {
        Some((date, rest)) => (Some(date), rest.trim_start_matches(['t', ',', ' '])),
        None => (None, text),
    };
    let (time, zone) = rest.split_at(rest.find(['+', '-', 'u', 'g', 'z']).unwrap_or(rest.len()));
    let (time, offset) = (time_of_day(time.trim())?, offset(zone)?);
    let today = offset.to_datetime(Timestamp::from_millisecond(now.0).ok()?).date();
    let at = offset.to_timestamp(date.unwrap_or(today).to_datetime(time)).ok()?.as_millisecond();
    Some(if date.is_none() && at < now.0 { Time(at) + DAY } else { Time(at) })
}

fn time_of_day(text: &str) -> Option<TimeOfDay> {
    let half = [("am", 0), ("pm", 12)]
        .into_iter()
        .find_map(|(suffix, hours)| Some((text.strip_suffix(suffix)?.trim_end(), hours)));
    let mut parts = half.map_or(text, |(text, _)| text).split(':').map(|it| it.parse::<i8>().ok());
    let hour = parts.next()??;
    let (hour, minute) = match half {
        Some((_, base)) if (1..=12).contains(&hour) => {
            (hour % 12 + base, parts.next().unwrap_or(Some(0))?)
        }
        Some(_) => return None,
        None => (hour, parts.next()??),
    };
    let second = parts.next().unwrap_or(Some(0)).filter(|_| parts.next().is_none())?;
    TimeOfDay::new(hour, minute, second, 0).ok()
}

/// Nothing, `z`, `utc`, `+1`, `gmt-03:30` or `+0100`.
fn offset(text: &str) -> Option<Offset> {
    let bare = ["utc", "gmt", "z"].into_iter().find_map(|name| text.strip_prefix(name));
    let bare = bare.unwrap_or(text).replace([' ', ':'], "");
    if bare.is_empty() {
        return Some(Offset::UTC);
    }
    let number = i32::from(bare.parse::<i16>().ok().filter(|_| bare.starts_with(['+', '-']))?);
    let (hours, minutes) = if bare.len() <= 3 { (number, 0) } else { (number / 100, number % 100) };
    let is_real = hours.abs() <= 14 && minutes.abs() < 60;
    Offset::from_seconds(3600 * hours + 60 * minutes).ok().filter(|_| is_real)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::game::testing::NOON;
    use crate::morris::testing::seeded;

    #[test]
    fn a_start_is_read_as_people_type_it() {
        for (minutes, forms) in [
            (
                10,
                "10;10m;in 10 min;dans 10 minutes;10 perc múlva;+10m;12:10;<t:1767269400:R>;1767269400",
            ),
            (
                90,
                "1h30;in 1.5 hours;13:30 UTC;1:30 PM;14:30+1;14:30 UTC+01:00;8:30am GMT-5;19:00 +0530",
            ),
            (23 * 60, "11:00;11am;2026-01-02 11:00;2026-01-02T11:00:00Z;2026-01-02, 12:00+01:00"),
        ] {
            for form in forms.split(';') {
                let wait = read_start(form, NOON.time).map(|at| at.since(NOON.time).as_secs());
                assert_eq!(wait, Some(60 * minutes), "{form}");
            }
        }
    }

    #[test]
    fn the_past_the_far_future_and_an_unknown_zone_are_refused() {
        for form in
            ";soon;25:00;13pm;19:30 CET;19:30+25;2025-12-31 19:00;2026-01-02;91d;-5".split(';')
        {
            assert_eq!(read_start(form, NOON.time), None, "{form}");
        }
    }

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn any_text_is_refused_or_a_time_to_come(text in "\\PC{0,14}|[0-9:+ apmutc-]{1,16}") {
            prop_assert!(read_start(&text, NOON.time).is_none_or(|at| at >= NOON.time));
        }
    }
}
