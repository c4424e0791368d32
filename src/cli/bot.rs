//! `morris-bot run`: the Discord bot.

use std::io::{ErrorKind, Write};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use super::config::Config;
use super::{Failure, interrupt, logging};
use crate::discord::{Bot, Credentials, StartError};
use crate::monitor::Monitor;
use crate::store::{BotLock, Store, StoreError};

const NO_TOKEN: &str = "\
morris-bot needs a Discord bot token. To get one:

  1. Open https://discord.com/developers/applications and choose New Application.
  2. On its Bot page, choose Reset Token and copy the token.
  3. Start again with it: DISCORD_TOKEN=your-token morris-bot

To try the game in this terminal, with no token: morris-bot play";
const IN_THE_PORTAL: &str =
    "on the Installation page of the Developer Portal, and restart the bot.";

pub(super) fn run(mut config: Config) -> Result<(), Failure> {
    let token = config.token.take().ok_or_else(|| Failure::usage(NO_TOKEN))?;
    let credentials = Credentials { token, api_url: config.api_url.take() };
    logging::start(config.log_format);
    // serenity can spin on a dead socket, which must not take the only worker.
    let workers = std::thread::available_parallelism().map_or(2, |cores| cores.get().max(2));
    let runtime =
        tokio::runtime::Builder::new_multi_thread().worker_threads(workers).enable_all().build()?;
    let mut stop = Box::pin(runtime.block_on(async { interrupt::signalled() })?);
    let refusal = |error: StoreError| {
        let path = config.database.display();
        Failure::Failed(format!("Cannot use the database {path}: {error}. {}", error.remedy()))
    };
    let lock = Arc::new(BotLock::take(&config.database).map_err(refusal)?);
    let Some(store) = runtime.block_on(open_store(&config.database, &lock, &mut stop)) else {
        return Ok(());
    };
    let store = store.map_err(refusal)?;
    announce(&format!("Database: {}", config.database.display()));
    let monitor = Monitor::default();
    if let Some(address) = &config.monitor {
        runtime.block_on(start_monitor(&monitor, address))?;
    }
    crate::render::warm_up();

    let outcome = runtime.block_on(serve(&credentials, store, config, &monitor, stop));
    runtime.shutdown_timeout(Duration::from_millis(500));
    outcome.map_err(|error| match error {
        StartError::TokenRejected => Failure::usage(error),
        StartError::Failed(_) => Failure::failed(error),
    })
}

/// `None` if stopped first. A migration is one transaction, so the process may end in its midst.
async fn open_store(
    database: &Path,
    lock: &Arc<BotLock>,
    stop: impl Future<Output = ()>,
) -> Option<Result<Store, StoreError>> {
    lock.clear_migration_draft();
    let (database, held) = (database.to_owned(), Arc::clone(lock));
    let open = move || {
        // An abandoned thread writes on until the process ends, and must keep other bots out.
        let _held = held;
        Store::open(&database)
    };
    let opened = interrupt::race(stop, open).await;
    if opened.is_none() {
        lock.clear_migration_draft();
    }
    opened
}

async fn serve(
    credentials: &Credentials,
    store: Store,
    config: Config,
    monitor: &Monitor,
    stop: impl Future<Output = ()>,
) -> Result<(), StartError> {
    let mut stop = std::pin::pin!(stop);
    let bot = tokio::select! {
        biased;
        () = &mut stop => return Ok(()),
        bot = Bot::sign_in(credentials, store, config.policy, config.privacy_policy) => bot?,
    };
    bot.service().keep_tables_in(config.tables, config.solve);
    monitor.watch(bot.service());
    announce(&match bot.invite_link() {
        Some(link) => format!("Invite the bot to a server: {link}"),
        None => format!("To invite the bot to a server, switch on Guild Install {IN_THE_PORTAL}"),
    });
    announce(&match bot.user_install_link() {
        Some(link) => format!("Or add it to your own account: {link}"),
        None => format!(
            "To let people add it to their own accounts, switch on User Install {IN_THE_PORTAL}"
        ),
    });
    let monitor = monitor.clone();
    bot.run(stop, move |failure| {
        monitor.report_unregistered(failure.to_string(), failure.has_no_commands)
    })
    .await
}

async fn start_monitor(monitor: &Monitor, address: &str) -> Result<(), Failure> {
    let bound = monitor.listen(address).await.map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => Failure::Failed(format!(
            "Another program already listens on {address}; stop it or change monitor.listen."
        )),
        // The address may yet appear, as when the network comes up late, so a restart can help.
        _ => Failure::Failed(format!(
            "Cannot listen on {address}: {error}. monitor.listen must be an address of this machine."
        )),
    })?;
    announce(&format!("Monitor: http://{bound}"));
    Ok(())
}

/// The bot keeps running even if nobody reads its output.
fn announce(line: &str) {
    let _ = writeln!(std::io::stdout(), "{line}");
}
