//! Ctrl-C and SIGTERM for the subcommands that have nothing to save.

use std::{io, process, thread};

/// From now on, either signal ends the process with code 0.
#[cfg(unix)]
pub(super) fn exit_quietly() -> io::Result<()> {
    use tokio::signal::unix::{SignalKind, signal};

    let runtime = tokio::runtime::Builder::new_current_thread().enable_io().build()?;
    let _context = runtime.enter();
    for kind in [SignalKind::interrupt(), SignalKind::terminate()] {
        let mut signals = signal(kind)?;
        runtime.spawn(async move { signals.recv().await.map(|()| process::exit(0)) });
    }
    thread::spawn(move || runtime.block_on(std::future::pending::<()>()));
    Ok(())
}

#[cfg(not(unix))]
pub(super) fn exit_quietly() -> io::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_io().build()?;
    thread::spawn(move || runtime.block_on(tokio::signal::ctrl_c()).map(|()| process::exit(0)));
    Ok(())
}
