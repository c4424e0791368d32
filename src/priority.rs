//! Letting a background thread give way to games.

/// Only Linux gives each thread a niceness of its own; elsewhere this would slow the games too.
pub(crate) fn lower_priority() {
    // At the usual priority the work is merely less polite.
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(10);
}
