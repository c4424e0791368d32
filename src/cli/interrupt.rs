//! Ctrl-C, SIGTERM and the closing of a Windows console, which stop the bot in good order and make
//! any other subcommand fail.

use std::io::Write;
use std::pin::Pin;
use std::{io, panic, process, thread};

use tokio::runtime::{Builder, Runtime};

pub(super) const INTERRUPTED: &str = "Interrupted before the end.";

/// Listens from now on, and completes at the first signal. Needs a runtime's context.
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

/// Windows allows five seconds after the console closes, and a shutdown of the bot takes less.
#[cfg(windows)]
pub(super) fn signalled() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::windows::{ctrl_c, ctrl_close, ctrl_logoff, ctrl_shutdown};

    let (mut interrupt, mut close) = (ctrl_c()?, ctrl_close()?);
    let (mut log_off, mut shutdown) = (ctrl_logoff()?, ctrl_shutdown()?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = close.recv() => {}
            _ = log_off.recv() => {}
            _ = shutdown.recv() => {}
        }
    })
}

/// For the subcommands that have files to clear away: a signal ends their work, and not the process.
pub(super) struct Listener {
    signal: Pin<Box<dyn Future<Output = ()> + Send>>,
    runtime: Runtime,
}

impl Listener {
    pub(super) fn start() -> io::Result<Self> {
        let runtime = Builder::new_current_thread().enable_io().build()?;
        let signal = Box::pin(runtime.block_on(async { signalled() })?);
        Ok(Self { signal, runtime })
    }

    /// Does `work` on a thread of its own. `None` if a signal comes first, and then the thread ends
    /// with the process.
    pub(super) fn race<T: Send + 'static>(
        self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Option<T> {
        let (sender, done) = tokio::sync::oneshot::channel();
        let worker = thread::spawn(move || drop(sender.send(work())));
        self.runtime.block_on(async {
            tokio::select! {
                biased;
                () = self.signal => None,
                outcome = done => {
                    worker.join().unwrap_or_else(|cause| panic::resume_unwind(cause));
                    outcome.ok()
                }
            }
        })
    }
}

/// For the subcommands that have nothing to clear away: from now on, a signal ends the process.
/// Left to the system, a container's first process would ignore it.
pub(super) fn fail_at_signal() -> io::Result<()> {
    let Listener { signal, runtime } = Listener::start()?;
    thread::spawn(move || {
        runtime.block_on(signal);
        let _ = writeln!(io::stderr(), "{INTERRUPTED}");
        process::exit(1)
    });
    Ok(())
}
