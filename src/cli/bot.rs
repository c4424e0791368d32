//! `morris-bot run`: the Discord bot.

use std::io::{ErrorKind, Write};
use std::path::Path;
use std::time::Duration;

use super::config::Config;
use super::{Failure, interrupt, logging};
use crate::discord::{Bot, Credentials, StartError};
use crate::monitor::Monitor;
use crate::store::{Files, Inspection, Lease, Store, StoreError};

const NO_TOKEN: &str = "\
morris-bot needs a Discord bot token. To get one:

  1. Open https://discord.com/developers/applications and choose New Application.
  2. On its Bot page, choose Reset Token and copy the token.
  3. Start again with it: DISCORD_TOKEN=your-token morris-bot

To try the game in this terminal, with no token: morris-bot play";
const IN_THE_PORTAL: &str =
    "on the Installation page of the Developer Portal, and restart the bot.";

pub(super) const MISSING_DATABASE_REMEDY: &str = "\
Start from the bot's usual folder, mount its volume, or set MORRIS_DATABASE to its database.
If the file is lost, put a backup in its place: morris-bot restore FILE
To begin again with no games, start once with: morris-bot run --new-database";

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Arguments {
    /// If there is no database, begin an empty one although this bot has run before
    #[arg(long)]
    new_database: bool,
}

pub(super) fn run(arguments: &Arguments, mut config: Config) -> Result<(), Failure> {
    let token = config.token.take().ok_or_else(|| Failure::usage(NO_TOKEN))?;
    let credentials = Credentials { token, api_url: config.api_url.take() };
    logging::start(config.log_format);
    // serenity can spin on a dead socket, which must not take the only worker.
    let workers = std::thread::available_parallelism().map_or(2, |cores| cores.get().max(2));
    let runtime =
        tokio::runtime::Builder::new_multi_thread().worker_threads(workers).enable_all().build()?;
    let mut lease = None;
    let outcome = runtime.block_on(async {
        let mut stop = std::pin::pin!(interrupt::signalled()?);
        let monitor = Monitor::default();
        let bot = tokio::select! {
            biased;
            () = &mut stop => return Ok(()),
            bot = start(arguments, &credentials, config, &monitor, &mut lease) => bot?,
        };
        announce_links(&bot);
        let served = bot.run(stop, move |failure| {
            monitor.report_unregistered(failure.to_string(), failure.has_no_commands)
        });
        Ok(served.await?)
    });
    runtime.shutdown_timeout(Duration::from_millis(500));
    // Only now has every task let go of the database.
    drop(lease);
    outcome
}

/// The lease is the caller's, since it must outlast a start that fails or is given up.
async fn start(
    arguments: &Arguments,
    credentials: &Credentials,
    config: Config,
    monitor: &Monitor,
    lease: &mut Option<Lease>,
) -> Result<Bot, Failure> {
    let path = config.database.as_path();
    let refusal = |error: StoreError| Failure::database_with_remedy(path, &error);
    let files = Files::of(path).map_err(refusal)?;
    // Under a second name the file has no log, and may look blank.
    files.check_one_name().map_err(refusal)?;
    let (signed_in, store) = if Inspection::is_blank(&files) {
        // Nothing is created before Discord has answered, or the next start would trust an empty file.
        files.check_writable().map_err(refusal)?;
        start_monitor(monitor, config.monitor.as_deref()).await?;
        let signed_in = Bot::sign_in(credentials).await?;
        if !arguments.new_database && signed_in.has_run_before().await? {
            let finding = missing_database(path);
            return Err(Failure::Usage(format!("{finding}\n{MISSING_DATABASE_REMEDY}")));
        }
        (signed_in, open_store(path, lease).await.map_err(refusal)?)
    } else {
        let store = open_store(path, lease).await.map_err(refusal)?;
        if arguments.new_database {
            tracing::warn!("the database exists and is kept; leave out --new-database from now on");
        }
        start_monitor(monitor, config.monitor.as_deref()).await?;
        (Bot::sign_in(credentials).await?, store)
    };
    crate::render::warm_up();
    let bot = Bot::new(signed_in, store, config.policy, config.privacy_policy).await?;
    bot.service().computer.keep_tables_in(config.tables, config.solve);
    monitor.watch(bot.service());
    Ok(bot)
}

pub(super) fn missing_database(path: &Path) -> String {
    format!(
        "The database {} is missing or empty, but this bot has run before: Discord holds its commands.",
        path.display()
    )
}

async fn open_store(path: &Path, lease: &mut Option<Lease>) -> Result<Store, StoreError> {
    let store = lease.insert(Lease::take(path)?).open().await?;
    announce(&format!("Database: {}", path.display()));
    Ok(store)
}

fn announce_links(bot: &Bot) {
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
}

async fn start_monitor(monitor: &Monitor, address: Option<&str>) -> Result<(), Failure> {
    let Some(address) = address else { return Ok(()) };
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

impl From<StartError> for Failure {
    fn from(error: StartError) -> Self {
        match error {
            StartError::TokenRejected => Self::usage(error),
            StartError::Failed(_) => Self::failed(error),
        }
    }
}
