//! `/healthz` and `/metrics`.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};

use crate::loopback::{ApiError, Bot, Discord, Fault, Outage, Settings, Table};

const HEALTHY: &str = "gateway: ok\ndatabase: ok\n";

struct Monitor(String);

fn monitored(discord: &Discord) -> (Bot, Monitor) {
    let mut bot = discord.bot().config("[monitor]\nlisten = '127.0.0.1:0'");
    bot.launch();
    bot.until_logged("Monitor: ");
    let log = bot.log();
    let address = log.lines().find_map(|line| line.strip_prefix("Monitor: http://")).unwrap();
    (bot, Monitor(address.to_owned()))
}

fn healthy(discord: &Discord) -> (Bot, Monitor) {
    let (bot, monitor) = monitored(discord);
    monitor.until_health(discord, 200, HEALTHY);
    bot.until_logged("commands registered");
    (bot, monitor)
}

impl Monitor {
    fn ask(&self, request: &str) -> (u16, String) {
        let mut stream = TcpStream::connect(&self.0).unwrap();
        write!(stream, "{request}\r\nHost: localhost\r\nConnection: close\r\n\r\n").unwrap();
        let mut answer = String::new();
        stream.read_to_string(&mut answer).unwrap();
        let (head, body) = answer.split_once("\r\n\r\n").unwrap();
        (head.split(' ').nth(1).unwrap().parse().unwrap(), body.to_owned())
    }

    fn get(&self, path: &str) -> (u16, String) {
        self.ask(&format!("GET {path} HTTP/1.1"))
    }

    fn value(&self, series: &str) -> f64 {
        let (_, page) = self.get("/metrics");
        let value = page.lines().find_map(|line| line.strip_prefix(series)?.strip_prefix(' '));
        value.unwrap_or_else(|| panic!("no {series} in {page}")).parse().unwrap()
    }

    #[track_caller]
    fn until_health(&self, discord: &Discord, status: u16, words: &str) {
        discord.until_true(words, || {
            let (found, page) = self.get("/healthz");
            found == status && page.contains(words)
        });
    }
}

#[test]
fn health_follows_the_gateway() {
    let discord = Discord::new();
    let (_bot, monitor) = healthy(&discord);

    discord.interrupt(Outage::Reconnect);
    discord.until_online();
    monitor.until_health(&discord, 200, HEALTHY);
    discord.mute_gateway();
    discord.interrupt(Outage::Invalidate);

    monitor.until_health(&discord, 503, "gateway: a shard is not connected");
    assert_eq!(monitor.value("morris_gateway_connected"), 0.0);
    assert_eq!(monitor.value("morris_errors_total{kind=\"gateway_lost\"}"), 2.0);
}

#[test]
fn health_needs_every_shard() {
    let discord = Discord::with(Settings { shards: 2, ..Settings::default() });
    let (bot, monitor) = monitored(&discord);

    bot.until_logged("connected shard=0");
    assert_eq!(monitor.get("/healthz").0, 503);

    monitor.until_health(&discord, 200, HEALTHY);
    assert_eq!(discord.gateway().identifies, 2);
}

#[test]
fn health_is_served_before_sign_in() {
    let discord = Discord::with(Settings { starts_remaining: 0, ..Settings::default() });
    let (_bot, monitor) = monitored(&discord);

    assert_eq!(monitor.get("/healthz"), (503, "gateway: not signed in to Discord yet\n".into()));
}

#[test]
fn health_names_a_locked_database() {
    let discord = Discord::new();
    let (bot, monitor) = healthy(&discord);
    let other = rusqlite::Connection::open(bot.path("morris.db")).unwrap();

    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    monitor.until_health(&discord, 503, "database: it is locked by another program");
    drop(other);

    monitor.until_health(&discord, 200, HEALTHY);
    assert!(monitor.value("morris_errors_total{kind=\"database\"}") >= 1.0);
}

#[test]
fn metrics_count_responses_errors_and_unfinished_games() {
    let discord = Discord::new();
    let (_bot, monitor) = healthy(&discord);
    let [ada, bob, eve] = discord.people(["ada", "bob", "eve"]);
    discord.fault("POST /interactions", Fault::Error(ApiError::Unavailable));

    ada.run("/morris play").answered();
    bob.run("/morris play").answered();
    let challenge = eve.run(&format!("/morris challenge opponent:{ada}")).reply();
    eve.run("/morris challenge").answered();
    ada.click(&challenge, "Decline").answered();

    discord.until_true("five responses", || {
        monitor.value("morris_first_response_seconds_count") == 5.0
    });
    assert!(monitor.value("morris_first_response_seconds_sum") > 0.0);
    assert_eq!(monitor.value("morris_games{status=\"live\"}"), 2.0);
    assert_eq!(monitor.value("morris_games{status=\"challenge\"}"), 1.0);
    assert_eq!(monitor.value("morris_errors_total{kind=\"discord_refused\"}"), 1.0);
    assert_eq!(monitor.value("morris_errors_total{kind=\"panic\"}"), 0.0);
}

#[test]
fn searches_that_wait_show_as_queue_depth() {
    let discord = Discord::new();
    let (_bot, monitor) = healthy(&discord);
    assert_eq!(monitor.value("morris_search_queue_depth"), 0.0);

    for number in 0..=std::thread::available_parallelism().unwrap().get() {
        let person = discord.person(&format!("player{number}"));
        let _searching = person.run("/morris play difficulty:Expert color:Black");
    }

    discord.until_true("a queue", || monitor.value("morris_search_queue_depth") >= 1.0);
}

#[test]
fn odd_requests_and_silent_clients_disturb_nothing() {
    let discord = Discord::new();
    let (_bot, monitor) = healthy(&discord);
    let _silent = TcpStream::connect(&monitor.0).unwrap();

    assert_eq!(monitor.get("/").0, 404);
    assert_eq!(monitor.ask("nonsense").0, 400);
    assert_eq!(monitor.ask("HEAD /healthz?probe=1 HTTP/1.1"), (200, String::new()));
    Table::against_computer(&discord.person("ada"), "Easy").tap("d6");
}

#[test]
fn a_bad_or_busy_address_is_one_sentence() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let busy = taken.local_addr().unwrap().to_string();
    for (address, code) in [("9184", 2), (busy.as_str(), 1)] {
        let discord = Discord::new();

        let exit = discord.bot().config(&format!("[monitor]\nlisten = '{address}'")).run(&[]);

        assert_eq!((exit.code, exit.stderr.lines().count()), (Some(code), 1), "{exit:?}");
        assert!(exit.stderr.contains("monitor.listen") && exit.stderr.contains(address));
    }
}

#[test]
fn health_shows_a_refused_registration_and_fails_only_without_earlier_commands() {
    let discord = Discord::new();
    for (status, effect) in [(503, "nobody can use /morris"), (200, "keep working")] {
        discord.fault("PUT", Fault::Error(ApiError::TooManyNewCommands));
        let (bot, monitor) = monitored(&discord);

        monitor.until_health(&discord, status, &format!("{HEALTHY}commands: The commands are not"));

        let (_, page) = monitor.get("/healthz");
        assert!(page.contains("30034") && page.contains(effect), "{page}");
        assert_eq!(monitor.value("morris_commands_refused"), 1.0);
        drop(bot);
        let (_bot, monitor) = healthy(&discord);
        assert_eq!(monitor.get("/healthz"), (200, HEALTHY.into()));
        assert_eq!(monitor.value("morris_commands_refused"), 0.0);
    }
}
