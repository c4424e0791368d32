//! The `starts` option: reading it in the server's zone, and showing how it is read.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use serenity::all::AutocompleteChoice;

use crate::discord::content::{LONGEST_CHOICE, clip};
use crate::discord::interaction::{Authority, Call, Context, Halt, Handled, Suggestions, choices};
use crate::game::Time;
use crate::i18n::say;
use crate::tournament::start_time::{LATEST_START_DAYS, Start, StartError, read_start, zone};

pub(super) async fn start_time(call: &Call, typed: &str) -> Handled<Time> {
    let start = read_start(typed, call.received_at.time, server_zone(call).await?.as_ref());
    start.map(|start| start.at).map_err(|error| {
        Halt::Told(say!(
            call.language,
            match error {
                StartError::Unreadable => "start-unreadable",
                StartError::DelayOrTimeOfDay => "start-delay-or-time",
                StartError::MorningOrEvening => "start-morning-or-evening",
                StartError::DayOrMonth => "start-day-or-month",
                StartError::NoTimeOfDay => "start-no-time",
                StartError::NoSuchDate => "start-no-such-date",
                StartError::WrongWeekday => "start-wrong-weekday",
                StartError::NoZone => "start-no-zone",
                StartError::UnknownZone => "start-unknown-zone",
                StartError::SeveralZones => "zone-several",
                StartError::Skipped => "start-skipped",
                StartError::Repeated => "start-repeated",
                StartError::Past => "start-past",
                StartError::TooFar => "start-too-far",
            },
            days = LATEST_START_DAYS
        ))
    })
}

/// Shows how the text is read. For one that is unclear, offers each way to read it.
pub(super) async fn start_times(context: Context<'_>, typed: &str) -> Suggestions {
    let call = context.data();
    let zone = server_zone(call).await.unwrap_or_default();
    let read = |text: &str| read_start(text, call.received_at.time, zone.as_ref());
    let typed = typed.split('·').next().unwrap_or(typed).trim();
    let texts = match read(typed) {
        _ if typed.is_empty() => ["10 min", "30 min", "1 h", "20:00"].map(String::from).to_vec(),
        Err(StartError::DelayOrTimeOfDay | StartError::MorningOrEvening) => {
            let unit = if typed.parse::<u16>().is_ok() { " min" } else { "" };
            let [delay, time] = [format!("in {typed}{unit}"), format!("at {typed}")];
            vec![delay, time, format!("{typed} am"), format!("{typed} pm")]
        }
        _ => vec![typed.to_owned()],
    };
    let mut offered = std::collections::BTreeSet::new();
    choices(texts.into_iter().filter_map(|mut text| {
        if matches!(read(&text), Err(StartError::NoZone)) {
            text.push_str(" UTC");
        }
        let start = read(&text).ok().filter(|start| offered.insert(start.at))?;
        let label = clip(&format!("{text} · {}", reading(start)?), LONGEST_CHOICE);
        (clip(&text, LONGEST_CHOICE) == text).then(|| AutocompleteChoice::new(label, text))
    }))
}

/// `2027-01-08 19:30 Europe/Berlin (18:30 UTC)`.
fn reading(Start { at, zone }: Start) -> Option<String> {
    let (at, zone) = (Timestamp::from_millisecond(at.0).ok()?, zone.unwrap_or(TimeZone::UTC));
    let local = zone.to_datetime(at).strftime("%F %H:%M");
    Some(match zone::name(&zone).as_str() {
        "UTC" => format!("{local} UTC"),
        name => format!("{local} {name} ({} UTC)", at.strftime("%H:%M")),
    })
}

async fn server_zone(call: &Call) -> Handled<Option<TimeZone>> {
    let guild = call.server_as(Authority::Member)?;
    let settings = call.service().read().server_settings(guild).await?;
    Ok(settings.time_zone.and_then(|name| zone::read_lasting(&name).ok()))
}
