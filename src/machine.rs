//! What this machine has to spare, and letting a background thread give way to games.

use std::fs::read_to_string;
use std::path::{Path, absolute};

/// Only Linux gives each thread a niceness of its own; elsewhere this would slow the games too.
pub(crate) fn lower_priority() {
    // At the usual priority the work is merely less polite.
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(10);
}

/// Bytes that can be written in `folder`, which need not exist yet.
pub(crate) fn free_disk(folder: &Path) -> Option<u64> {
    absolute(folder).ok()?.ancestors().find_map(|path| fs4::available_space(path).ok())
}

/// Bytes that this process could use without swapping or breaking a limit. Only Linux tells.
pub(crate) fn free_memory() -> Option<u64> {
    let available = || {
        let text = read_to_string("/proc/meminfo").ok()?;
        let kibibytes = text.split_once("MemAvailable:")?.1.split_whitespace().next()?;
        Some(kibibytes.parse::<u64>().ok()? << 10)
    };
    [available(), control_group_limit(), process_limit()].into_iter().flatten().min()
}

/// The limit of a container or a systemd unit, in either version of control groups.
fn control_group_limit() -> Option<u64> {
    let groups = read_to_string("/proc/self/cgroup").ok()?;
    let own = groups.lines().find_map(|line| line.strip_prefix("0::/")).unwrap_or_default();
    let root = Path::new("/sys/fs/cgroup");
    let files = Path::new(own).ancestors().map(|group| root.join(group).join("memory.max"));
    let files = files.chain([root.join("memory/memory.limit_in_bytes")]);
    files.filter_map(|file| read_to_string(file).ok()?.trim().parse().ok()).min()
}

fn process_limit() -> Option<u64> {
    let limits = read_to_string("/proc/self/limits").ok()?;
    let soft = |name: &str| limits.split_once(name)?.1.split_whitespace().next()?.parse().ok();
    ["Max address space", "Max data size"].into_iter().filter_map(soft).min()
}
