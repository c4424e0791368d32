//! `morris-bot doctor`: checks the set-up and says how to mend it. It changes nothing.

use std::fmt::Display;
use std::io::Write;
use std::path::Path;

use super::Failure;
use super::bot::{MISSING_DATABASE_REMEDY, missing_database};
use super::config::Config;
use crate::discord::{Checkup, CheckupError, Credentials, Server};
use crate::endgame::{Goal, Tables};
use crate::store::{BotLock, Files, Inspection, StoreError, is_exposed};

const NEW_TOKEN: &str = "At https://discord.com/developers/applications, open your application's Bot page, \
    choose Reset Token, and put the token in DISCORD_TOKEN or discord.token.";
const CORRECT_CONFIG: &str =
    "Correct that and run doctor again; config.example.toml shows every key.";
const MOST_SERVERS_NAMED: usize = 10;

/// Prints each finding as it is made, since checking a large database takes a while.
#[derive(Default)]
struct Report {
    failures: usize,
    is_misconfigured: bool,
}

impl Report {
    fn print(mark: &str, subject: &str, text: impl Display) {
        // The exit code must be right even if nobody reads on.
        let _ = writeln!(std::io::stdout(), "{mark:<5} {subject:<12} {text}");
    }

    fn ok(&self, subject: &str, finding: impl Display) {
        Self::print("ok", subject, finding);
    }

    /// Neither right nor wrong: a choice of the host's, or a step still to come.
    fn note(&self, subject: &str, finding: impl Display, advice: impl Display) {
        Self::print("note", subject, finding);
        Self::print("", "", advice);
    }

    fn warn(&self, subject: &str, finding: impl Display, remedy: impl Display) {
        Self::print("warn", subject, finding);
        Self::print("", "", remedy);
    }

    fn fail(&mut self, subject: &str, finding: impl Display, remedy: impl Display) {
        Self::print("FAIL", subject, finding);
        Self::print("", "", remedy);
        self.failures += 1;
    }

    /// A failure that would make the bot exit with 2.
    fn reject(&mut self, subject: &str, finding: impl Display, remedy: impl Display) {
        self.fail(subject, finding, remedy);
        self.is_misconfigured = true;
    }

    fn verdict(self) -> Result<(), Failure> {
        let summary = format!("Problems to mend: {}.", self.failures);
        match self.failures {
            0 => Ok(()),
            _ if self.is_misconfigured => Err(Failure::Usage(summary)),
            _ => Err(Failure::Failed(summary)),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Database {
    /// There is none yet.
    Blank,
    Idle,
    InUse,
}

pub(super) fn run(config: Result<Config, Failure>) -> Result<(), Failure> {
    let mut report = Report::default();
    match config {
        Ok(config) => {
            check_config(&report, &config);
            let database = check_database(&report, &config.database).unwrap_or_else(|error| {
                let finding = format!("Cannot use {}: {error}.", config.database.display());
                report.fail("database", finding, error.remedy());
                Database::Idle
            });
            check_tables(&mut report, &config);
            check_discord(&mut report, config, database)?;
        }
        Err(problem) => report.reject("config", problem, CORRECT_CONFIG),
    }
    report.verdict()
}

fn check_config(report: &Report, config: &Config) {
    let Some(file) = &config.file else {
        if Path::new("config.toml.txt").exists() {
            let remedy = "Rename it to config.toml.";
            return report.warn("config", "config.toml.txt is not read.", remedy);
        }
        return report.ok("config", "No config.toml here; variables and defaults apply.");
    };
    let name = file.display();
    report.ok("config", format!("{name} is valid."));
    if config.file_holds_token && is_exposed(file) {
        let finding = format!("{name} holds a token, and other users can read it.");
        report.warn("files", finding, format!("Run: chmod 600 '{name}'"));
    }
}

fn check_database(report: &Report, path: &Path) -> Result<Database, StoreError> {
    let (files, name) = (Files::of(path)?, path.display());
    files.check_writable()?;
    files.check_one_name()?;
    if Inspection::is_blank(&files) {
        report.ok("database", format!("{name} does not exist yet; the first start creates it."));
        return Ok(Database::Blank);
    }
    let inspection = Inspection::of(&files)?;
    inspection.check_fully()?;
    let is_running = BotLock::is_held(&files);
    let state = if is_running {
        "A bot is running on it."
    } else if inspection.needs_migration() {
        "The next start backs it up and upgrades it."
    } else {
        "No bot is running on it."
    };
    report.ok("database", format!("{name} is sound (schema {}). {state}", inspection.schema));
    let exposed =
        Vec::from_iter(files.exposed().iter().map(|path| format!("'{}'", path.display())));
    if exposed.is_empty() {
        report.ok("files", "The database and its folder are writable.");
    } else {
        let remedy = format!("Restart the bot, or run: chmod 600 {}", exposed.join(" "));
        report.warn("files", "Other users can read the database.", remedy);
    }
    Ok(if is_running { Database::InUse } else { Database::Idle })
}

fn check_tables(report: &mut Report, Config { tables: folder, solve, .. }: &Config) {
    let (mut tables, name) = (Tables::default(), folder.path().display());
    let checked = folder.open_contents(&mut tables).and_then(|()| {
        tables.check().map_err(|error| (error, folder.contents().unwrap_or(Goal::Solution)))
    });
    if let Err((error, goal)) = checked {
        let remedy = format!("Run: morris-bot tables build {goal}");
        return report.fail("tables", format!("{error}."), remedy);
    } else if tables.is_solution() {
        return report
            .ok("tables", format!("{name} holds the whole solution, so Perfect can be played."));
    }
    let finding = match tables.most_pieces() {
        0 => format!("{name} holds no tables yet, so Perfect cannot be played."),
        most => format!(
            "{name} holds the tables of up to {most} pieces. Perfect needs the whole solution."
        ),
    };
    if !solve {
        let advice =
            "For Perfect, run `morris-bot tables build --all`, or set engine.solve = true.";
        report.note("tables", finding, advice);
    } else if let Some(shortfall) = folder.shortfall(folder.needs_to_build(Goal::Solution)) {
        let remedy = format!("engine.solve is on, but cannot work here. {shortfall}");
        report.warn("tables", finding, remedy);
    } else {
        report.note("tables", finding, "engine.solve is on, so a running bot builds the rest.");
    }
}

fn check_discord(report: &mut Report, config: Config, database: Database) -> Result<(), Failure> {
    let Some(token) = config.token else {
        report.reject("token", "There is no token.", NEW_TOKEN);
        return Ok(());
    };
    let credentials = Credentials { token, api_url: config.api_url };
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    match runtime.block_on(Checkup::fetch(&credentials)) {
        Ok(checkup) => {
            check_application(report, &checkup);
            let has_run_before = checkup.commands.as_ref().is_ok_and(|held| held.includes_ours);
            if database == Database::Blank && has_run_before {
                let remedy = MISSING_DATABASE_REMEDY.replace('\n', &format!("\n{:19}", ""));
                report.reject("database", missing_database(&config.database), remedy);
            }
            check_commands(report, &checkup, database);
            check_permissions(report, &checkup);
        }
        Err(CheckupError::TokenRejected) => {
            report.reject("token", "Discord rejected the token.", NEW_TOKEN);
        }
        Err(CheckupError::Unreachable(cause)) => {
            let remedy = match credentials.api_url {
                None => "Check that this machine can reach discord.com on port 443.".to_owned(),
                Some(url) => format!(
                    "Check that {url} is running, or unset MORRIS_API_URL (discord.api_url)."
                ),
            };
            report.fail("token", format!("Could not be checked: {cause}."), remedy);
        }
    }
    Ok(())
}

fn check_application(report: &mut Report, checkup: &Checkup) {
    report.ok("token", format!("Accepted, for the application \"{}\".", checkup.application));
    if checkup.has_endpoint_url {
        report.fail(
            "application",
            "Discord sends commands to a web address, so this bot gets none.",
            "In the Developer Portal, under General Information, empty Interactions Endpoint URL.",
        );
    }
    if checkup.needs_code_grant {
        report.warn(
            "application",
            "The invite link cannot add the bot to a server.",
            "On the Bot page of the Developer Portal, switch off Requires OAuth2 Code Grant.",
        );
    }
    if checkup.is_out_of_starts {
        report.fail(
            "application",
            "Too few of Discord's daily connections remain, so a bot started now waits for more.",
            "Stop whatever keeps restarting a bot with this token, and wait up to a day.",
        );
    }
    if !checkup.installs.server {
        report.warn(
            "application",
            "Guild Install is off, so no server can add the bot and there is no /morris-admin or /morris-tournament.",
            "Switch it on, on the Installation page of the Developer Portal, and restart the bot.",
        );
    }
    if !checkup.installs.user {
        report.note(
            "application",
            "User Install is off, so people cannot add the app to their own accounts.",
            "To allow that, switch it on, on the Installation page of the Developer Portal, and restart the bot.",
        );
    }
    if !checkup.has_privacy_policy {
        report.warn(
            "application",
            "It has no privacy policy, which Discord's Developer Terms ask for.",
            "In the Developer Portal, under General Information, fill in Privacy Policy URL.",
        );
    }
}

fn check_commands(report: &mut Report, checkup: &Checkup, database: Database) {
    let held = match &checkup.commands {
        Ok(held) => held,
        Err(cause) => {
            let finding = format!("The registered commands could not be read: {cause}.");
            let remedy = "Try again later. A proxy must pass GET /applications/ID/commands.";
            return report.warn("commands", finding, remedy);
        }
    };
    let finding = format!("On Discord, {}.", held.differences.join(", "));
    if held.differences.is_empty() {
        report.ok("commands", "Registered.");
    } else if database == Database::InUse && !held.includes_ours {
        let remedy =
            "Restart the bot, which registers them. If Discord refuses, the bot's log says why.";
        report.fail("commands", finding, remedy);
    } else {
        report.note("commands", finding, "The next start registers them.");
    }
}

fn check_permissions(report: &Report, checkup: &Checkup) {
    const GRANT: &str = "Someone who manages the server can grant that to the bot's role, in Server Settings, Roles.";
    let servers = match &checkup.servers {
        // There is no invite link to open, and that has been said.
        Ok(servers) if servers.is_empty() && !checkup.installs.server => return,
        Ok(servers) => servers,
        Err(cause) => {
            let finding = format!("The bot's servers could not be listed: {cause}.");
            let remedy = "Try again later. A proxy must pass GET /users/@me/guilds.";
            return report.warn("permissions", finding, remedy);
        }
    };
    let lacking = Vec::from_iter(servers.iter().filter(|server| !server.lacks.is_empty()));
    if servers.is_empty() {
        let remedy = "Start the bot, and open the invite link that it prints.";
        report.warn("permissions", "The bot is in no server yet.", remedy);
    } else if lacking.is_empty() {
        report.ok("permissions", format!("Granted in every server ({}).", servers.len()));
    }
    for Server { name, lacks } in lacking.iter().take(MOST_SERVERS_NAMED) {
        let finding = format!("In \"{name}\" the bot lacks {}.", lacks.join(", "));
        report.warn("permissions", finding, GRANT);
    }
    if lacking.len() > MOST_SERVERS_NAMED {
        let more = lacking.len() - MOST_SERVERS_NAMED;
        report.warn("permissions", format!("Further servers that lack some: {more}."), GRANT);
    }
}
