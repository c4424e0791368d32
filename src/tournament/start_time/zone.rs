//! Time zones by the names that people give them.

use jiff::tz::{Offset, TimeZone};

use super::StartError;
use super::words::{is_among, is_digits, plain};

/// People write `CET` or `EST` all year, and mean what the clocks there show.
const REGIONS: [(&str, &str); 15] = [
    ("UTC", "utc gmt z zulu"),
    ("Europe/London", "uk"),
    ("Europe/Lisbon", "wet"),
    ("Europe/Berlin", "cet mez hec"),
    ("Europe/Budapest", "magyar"),
    ("Europe/Bucharest", "eet oez romaniei bucuresti"),
    ("Europe/Moscow", "msk"),
    ("America/New_York", "et est eastern"),
    ("America/Chicago", "ct cst central"),
    ("America/Denver", "mt mountain"),
    ("America/Los_Angeles", "pt pst pacific"),
    ("America/Sao_Paulo", "brt brasilia"),
    ("America/Argentina/Buenos_Aires", "art"),
    ("Asia/Tokyo", "jst"),
    ("Asia/Seoul", "kst"),
];
/// These name one offset: a summer time, or a standard time that some places keep all year.
const OFFSETS: [(&str, &str, i8); 14] = [
    ("Europe/London", "bst", 1),
    ("Europe/Lisbon", "west", 1),
    ("Europe/Berlin", "cest mesz", 2),
    ("Europe/Bucharest", "eest oesz", 3),
    ("America/New_York", "edt", -4),
    ("America/Chicago", "cdt", -5),
    ("America/Denver", "mdt", -6),
    ("America/Denver", "mst", -7),
    ("America/Los_Angeles", "pdt", -7),
    ("Asia/Singapore", "sgt", 8),
    ("Australia/Sydney", "aest", 10),
    ("Australia/Sydney", "aedt", 11),
    ("Pacific/Auckland", "nzst", 12),
    ("Pacific/Auckland", "nzdt", 13),
];
/// Each stands for zones that are hours apart.
const AMBIGUOUS: &str = "ist ast amt gst sst act";
const CONTINENTS: &str = "Africa America Asia Atlantic Australia Europe Indian Pacific";

/// A zone to keep all year, so that `CEST` is taken for the region that uses it.
pub(crate) fn read_lasting(typed: &str) -> Result<TimeZone, StartError> {
    let text = plain(typed);
    read(OFFSETS.iter().find(|it| is_among(&text, it.1)).map_or(&text, |it| it.0))
}

/// `europe/berlin`, `new york`, `cet`, `utc+1` or `-03:30`.
pub(super) fn read(text: &str) -> Result<TimeZone, StartError> {
    if is_among(text, AMBIGUOUS) {
        return Err(StartError::SeveralZones);
    }
    let by_name = OFFSETS.iter().find(|it| is_among(text, it.1)).map(|it| Offset::constant(it.2));
    if let Some(offset) = by_name.or_else(|| offset(text)) {
        return Ok(TimeZone::fixed(offset));
    }
    let name = REGIONS.iter().find(|it| is_among(text, it.1)).map_or(text, |it| it.0);
    let name = name.replace(' ', "_");
    let by_city = || {
        let is_city =
            |it: &String| it.rsplit('/').next().is_some_and(|it| it.eq_ignore_ascii_case(&name));
        TimeZone::get(&names().find(is_city)?).ok()
    };
    let zone = TimeZone::get(&name).ok().or_else(by_city);
    zone.filter(|zone| !zone.is_unknown()).ok_or(StartError::UnknownZone)
}

/// `+1`, `gmt-03:30` or `utc +0100`.
fn offset(text: &str) -> Option<Offset> {
    let bare = ["utc", "gmt"].into_iter().find_map(|name| text.strip_prefix(name));
    let bare = bare.unwrap_or(text).replace(' ', "");
    let digits = bare.strip_prefix(['+', '-'])?;
    let (hours, minutes) = match digits.split_once(':') {
        Some(parts) => parts,
        None if digits.len() <= 2 => (digits, "00"),
        None => digits.split_at_checked(digits.len() - 2)?,
    };
    let number = |text: &str| text.parse::<u8>().ok().filter(|_| is_digits(text)).map(i32::from);
    let minutes = number(minutes).filter(|&it| it < 60 && minutes.len() == 2)?;
    let seconds = Some(3600 * number(hours)? + 60 * minutes).filter(|&it| it <= 14 * 3600)?;
    Offset::from_seconds(if bare.starts_with('-') { -seconds } else { seconds }).ok()
}

/// As it is shown and stored. [`read_lasting`] reads it back.
pub(crate) fn name(zone: &TimeZone) -> String {
    match (zone.iana_name(), zone.to_fixed_offset()) {
        (Some(name), _) => name.to_owned(),
        (None, Ok(offset)) => format!("UTC{offset}"),
        (None, Err(_)) => String::new(),
    }
}

/// Those that are named after a place.
pub(crate) fn names() -> impl Iterator<Item = String> {
    let all = jiff::tz::db().available().map(|name| name.as_str().to_owned());
    all.filter(|name| name.split_once('/').is_some_and(|(area, _)| is_among(area, CONTINENTS)))
}
