//! The real binary in a temporary folder, with loopback as the only Discord it is told of.

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;

use tempfile::TempDir;

use super::gateway::Outage;
use super::world::{PATIENCE, Shared, TOKEN, World};

/// How a process ended.
#[derive(Debug)]
pub(crate) struct Exit {
    pub(crate) code: Option<i32>,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

pub(crate) struct Bot {
    shared: Arc<Shared>,
    folder: TempDir,
    variables: Vec<(String, Option<String>)>,
    process: Option<Child>,
}

fn registrations(world: &World) -> usize {
    let done = world.requests.iter().filter(|request| request.status == Some(200));
    done.filter(|request| request.route.starts_with("PUT /applications")).count()
}

impl Bot {
    pub(super) fn new(shared: Arc<Shared>) -> Self {
        let variables = [("DISCORD_TOKEN", TOKEN), ("MORRIS_DEV_VETERANS", "1")];
        let variables =
            variables.map(|(name, value)| (name.to_owned(), Some(value.to_owned()))).into();
        Self { shared, folder: TempDir::new().unwrap(), variables, process: None }
    }

    /// Writes `config.toml`.
    pub(crate) fn config(self, text: &str) -> Self {
        fs::write(self.path("config.toml"), text).unwrap();
        self
    }

    pub(crate) fn env(mut self, name: &str, value: &str) -> Self {
        self.variables.push((name.to_owned(), Some(value.to_owned())));
        self
    }

    /// Compiles C that replaces some of the system's functions in the bot. Only Linux loads it.
    pub(crate) fn preload(self, code: &str) -> Self {
        let [source, library] = ["preloaded.c", "preloaded.so"].map(|name| self.path(name));
        fs::write(&source, code).unwrap();
        let mut compiler = Command::new("cc");
        compiler.args(["-shared", "-fPIC", "-pthread", "-o"]).args([&library, &source]);
        assert!(compiler.status().expect("cc is installed").success());
        self.env("LD_PRELOAD", library.to_str().unwrap())
    }

    pub(crate) fn without_env(mut self, name: &str) -> Self {
        self.variables.push((name.to_owned(), None));
        self
    }

    /// The absolute path of a file in the bot's folder.
    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().canonicalize().unwrap().join(name)
    }

    pub(crate) fn process_id(&self) -> u32 {
        self.process.as_ref().expect("the bot is running").id()
    }

    /// `MORRIS_BINARY` names another build to run, such as an earlier release.
    pub(crate) fn command(&self) -> Command {
        let other = std::env::var_os("MORRIS_BINARY").map(|path| fs::canonicalize(path).unwrap());
        let binary = other.unwrap_or(env!("CARGO_BIN_EXE_morris-bot").into());
        // With SIGXFSZ ignored, a limit on file size fails writes as a full disk does.
        let mut command = Command::new("/bin/sh");
        command.args(["-c", r#"trap '' XFSZ; exec "$0" "$@""#]).arg(binary);
        command.current_dir(self.folder.path()).env_clear();
        for (name, value) in &self.variables {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        command.env("MORRIS_DEV_TABLES", "6").env("MORRIS_DEV_NODES", "300");
        command.env("MORRIS_DEV_CLOCK", self.path("skipped"));
        // Set last, so that no test can aim the bot anywhere else.
        command.env("MORRIS_API_URL", format!("http://{}", self.shared.read().address));
        command
    }

    /// Starts the bot without waiting for anything. A test's second bot may begin afresh.
    #[track_caller]
    pub(crate) fn launch(&mut self) {
        let is_second = registrations(&self.shared.read()) > 0 && !self.path("morris.db").exists();
        self.launch_with(if is_second { &["run", "--new-database"] } else { &[] });
    }

    #[track_caller]
    pub(crate) fn launch_with(&mut self, arguments: &[&str]) {
        assert!(self.process.is_none(), "the bot is running already");
        let log = File::options().create(true).append(true).open(self.path("bot.log")).unwrap();
        let child = self
            .command()
            .args(arguments)
            .stdin(Stdio::null())
            .stdout(log.try_clone().unwrap())
            .stderr(log)
            .spawn()
            .unwrap();
        self.process = Some(child);
    }

    /// Starts the bot, and waits until it has registered its commands and every shard is connected.
    #[track_caller]
    pub(crate) fn start(&mut self) {
        let before = registrations(&self.shared.read());
        let noted = |bot: &Self| bot.log().matches("commands registered").count();
        let noted_before = noted(self);
        self.launch();
        let process = self.process.as_mut().unwrap();
        self.shared.wait("the bot to come online", |world| {
            assert_eq!(process.try_wait().unwrap(), None, "the bot ended while starting");
            (registrations(world) > before && world.is_online()).then_some(())
        });
        // Texts link commands only once the bot has read the answer. A quiet log never tells when.
        let limit = std::time::Duration::from_secs(1);
        self.shared.watch(limit, |_| (noted(self) > noted_before).then_some(()));
    }

    /// Moves the bot's clocks on, whether it is running or not.
    pub(crate) fn skip(&self, span: std::time::Duration) {
        // A board is in chat a moment before the bot notes it and starts the clock.
        let starting = "SELECT count(*) FROM games WHERE clock_held
            AND NOT EXISTS (SELECT 1 FROM posts WHERE game = games.id AND failures)";
        let began = std::time::Instant::now();
        while self.process.is_some()
            && began.elapsed() < super::world::PATIENCE
            && self.number(starting) > 0
        {
            std::thread::sleep(std::time::Duration::from_millis(2));
        }
        fs::write(self.path("skipping"), (self.skipped() + span).as_millis().to_string()).unwrap();
        fs::rename(self.path("skipping"), self.path("skipped")).unwrap();
    }

    fn skipped(&self) -> std::time::Duration {
        let text = fs::read_to_string(self.path("skipped"));
        std::time::Duration::from_millis(text.map_or(0, |text| text.parse().unwrap()))
    }

    /// The time since 1970 on the bot's clock, unless that is frozen.
    pub(crate) fn now(&self) -> std::time::Duration {
        std::time::UNIX_EPOCH.elapsed().unwrap() + self.skipped()
    }

    /// The one number that `sql` selects from the bot's database.
    pub(crate) fn number(&self, sql: &str) -> i64 {
        let mode = rusqlite::OpenFlags::SQLITE_OPEN_READ_ONLY;
        let database = rusqlite::Connection::open_with_flags(self.path("morris.db"), mode).unwrap();
        database.query_row(sql, [], |row| row.get(0)).unwrap()
    }

    /// Has the kernel refuse, or allow again, the bot's every write to a file, its log included.
    #[cfg(target_os = "linux")]
    pub(crate) fn set_disk_full(&self, full: bool) {
        let id = self.process_id().to_string();
        let limit = if full { "--fsize=0:" } else { "--fsize=unlimited:" };
        assert!(Command::new("prlimit").args(["--pid", &id, limit]).status().unwrap().success());
    }

    /// `kill -9`.
    pub(crate) fn kill(&mut self) {
        if let Some(mut process) = self.process.take() {
            self.shared.change(|world| world.has_killed = true);
            process.kill().unwrap();
            process.wait().unwrap();
        }
        self.shared.change(|world| {
            world.gateway.interrupt(Outage::Invalidate);
            let deadline = world.settings.deadline;
            let cut_short =
                world.interactions.values_mut().filter(|record| record.is_awaited(deadline));
            cut_short.for_each(|record| record.excused = true);
        });
    }

    #[track_caller]
    pub(crate) fn kill_and_restart(&mut self) {
        self.kill();
        self.start();
    }

    /// Sends SIGTERM, and returns the exit code.
    #[track_caller]
    pub(crate) fn terminate(&mut self) -> Option<i32> {
        self.stop_by("TERM")
    }

    #[track_caller]
    pub(crate) fn stop_by(&mut self, signal: &str) -> Option<i32> {
        self.signal(signal);
        self.exit_code()
    }

    #[track_caller]
    pub(crate) fn signal(&self, signal: &str) {
        let id = self.process_id();
        assert!(
            Command::new("sh")
                .args(["-c", &format!("kill -{signal} {id}")])
                .status()
                .unwrap()
                .success()
        );
    }

    /// Waits for the bot to end by itself.
    #[track_caller]
    pub(crate) fn exit_code(&mut self) -> Option<i32> {
        let process = self.process.as_mut().expect("the bot is running");
        let status = self.shared.wait("the bot to exit", |_| process.try_wait().unwrap());
        self.kill();
        status.code()
    }

    /// All that the bot has printed, over all its starts.
    pub(crate) fn log(&self) -> String {
        fs::read_to_string(self.path("bot.log")).unwrap_or_default()
    }

    #[track_caller]
    pub(crate) fn until_logged(&self, words: &str) {
        self.shared
            .wait(&format!("{words:?} in the log"), |_| self.log().contains(words).then_some(()));
    }

    /// Runs the binary to its end, in the same folder and beside the bot if that is running.
    #[track_caller]
    pub(crate) fn run(&self, arguments: &[&str]) -> Exit {
        self.run_with_input(arguments, "")
    }

    #[track_caller]
    pub(crate) fn run_with_input(&self, arguments: &[&str], input: &str) -> Exit {
        let [stdout, stderr] = ["run.out", "run.err"].map(|name| self.path(name));
        let mut command = self.command();
        command.args(arguments).stdin(Stdio::piped());
        command.stdout(File::create(&stdout).unwrap()).stderr(File::create(&stderr).unwrap());
        let mut child = command.spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        if self.shared.watch(PATIENCE, |_| child.try_wait().unwrap()).is_none() {
            child.kill().unwrap();
        }
        let code = child.wait().unwrap().code();
        Exit {
            code,
            stdout: fs::read_to_string(stdout).unwrap(),
            stderr: fs::read_to_string(stderr).unwrap(),
        }
    }

    /// What `export` prints for one game.
    #[track_caller]
    pub(crate) fn record(&self, game: u64) -> String {
        let exit = self.run(&["export", "--game", &game.to_string()]);
        assert_eq!(exit.code, Some(0), "{exit:?}");
        exit.stdout
    }

    /// A stored game's moves and then its result, without the numbers: `["d6", "f4", "*"]`.
    #[track_caller]
    pub(crate) fn stored(&self, game: u64) -> Vec<String> {
        let record = self.record(game);
        let words =
            record.lines().filter(|line| !line.starts_with('[')).flat_map(str::split_whitespace);
        words.filter(|word| !word.ends_with('.')).map(str::to_owned).collect()
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            // The answers that the bot still owes count, so it gets the time to give them.
            let done = |world: &World| {
                world.is_settled() && world.messages.values().all(|m| !m.loading || m.deleted)
            };
            self.shared.watch(PATIENCE, |world| done(world).then_some(()));
        }
        self.kill();
        // The test runner shows this only if the test fails.
        self.log().lines().for_each(|line| eprintln!("bot: {line}"));
    }
}
