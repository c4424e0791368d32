//! Percentiles of times, and what Linux tells about a process.

use std::fs;
use std::time::Duration;

use crate::loopback::Bot;

pub(crate) fn percentile(times: &mut [Duration], percent: usize) -> f64 {
    times.sort();
    times[(times.len() - 1) * percent / 100].as_secs_f64() * 1e3
}

pub(crate) fn spread(mut times: Vec<Duration>) -> String {
    let [p50, p99, most] = [50, 99, 100].map(|percent| percentile(&mut times, percent));
    format!("p50 {p50:.1} ms, p99 {p99:.1} ms, longest {most:.0} ms")
}

pub(crate) fn mebibytes(process: u32, field: &str) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    Some(status.split_once(field)?.1.split_whitespace().next()?.parse::<f64>().ok()? / 1024.0)
}

pub(crate) fn processor_seconds(bot: &Bot) -> f64 {
    let stat = fs::read_to_string(format!("/proc/{}/stat", bot.process_id())).unwrap();
    let ticks = stat.rsplit_once(')').unwrap().1.split_whitespace().skip(11).take(2);
    ticks.map(|ticks| ticks.parse::<f64>().unwrap()).sum::<f64>() / 100.0
}
