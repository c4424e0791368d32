//! Ctrl-C and SIGTERM, which end every subcommand with code 0.

use std::{io, process, thread};

/// Listens from now on, and completes at either signal. Needs a runtime's context.
#[cfg(unix)]
pub(super) fn signalled() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
pub(super) fn signalled() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { interrupt.recv().await.unwrap_or(()) })
}

/// For the subcommands that have nothing to save: from now on, either signal ends the process.
pub(super) fn exit_quietly() -> io::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_io().build()?;
    let signal = runtime.block_on(async { signalled() })?;
    thread::spawn(move || {
        runtime.block_on(signal);
        process::exit(0)
    });
    Ok(())
}
