//! `morris-bot bench`: search, rendering and storage speed on this machine.

use std::io::Write;
use std::path::Path;
use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use super::{Failure, interrupt};
use crate::game::Theme;
use crate::game::{Action, Actor, ChannelId, Person, Place, Player, Setup, UserId, Viewpoint};
use crate::i18n::Language;
use crate::morris::{Level, Line};
use crate::render;
use crate::service::{ActError, Caller, Policy, Service};
use crate::store::{Access, Post, Role, Store};

const GAMES: u64 = 6;
const ANIMATED_MOVES: usize = 60;

pub(super) fn run() -> Result<(), Failure> {
    let listener = interrupt::Listener::start()?;
    // Inside the working directory, since the temporary folder may be in memory.
    let scratch = tempfile::tempdir_in(".").or_else(|_| tempfile::tempdir())?;
    let folder = scratch.path().to_owned();
    listener.race(move || measure(&folder)).unwrap_or(Err(Failure::failed(interrupt::INTERRUPTED)))
}

fn measure(folder: &Path) -> Result<(), Failure> {
    let mut output = std::io::stdout();
    let games: Vec<Line> = (0..GAMES).map(random_game).collect();
    writeln!(output, "search   {}", search())?;
    writeln!(output, "render   {}", pictures(&games)?)?;
    writeln!(output, "replay   {}", animations()?)?;
    writeln!(output, "storage  {}", storage(&games, folder)?)?;
    Ok(())
}

fn random_game(seed: u64) -> Line {
    let (mut random, mut line) = (StdRng::seed_from_u64(seed), Line::default());
    while line.position().moves().choose(&mut random).is_some_and(|&mv| line.play(mv).is_ok()) {}
    line
}

fn spread(mut times: Vec<Duration>) -> String {
    times.sort();
    let at = |percent: usize| {
        times.get(times.len() * percent / 100).map_or(0.0, |time| time.as_secs_f64() * 1e3)
    };
    format!("median {:.2} ms, 99th percentile {:.2} ms", at(50), at(99))
}

fn search() -> String {
    let figures = crate::engine::bench::run();
    let (seconds, millions) = (figures.elapsed.as_secs_f64(), figures.nodes as f64 / 1e6);
    format!(
        "Hard to depth {} on {} positions: {seconds:.2} s, {millions:.1} M nodes, {:.1} M nodes/s",
        figures.depth,
        figures.positions,
        millions / seconds,
    )
}

fn pictures(games: &[Line]) -> Result<String, Failure> {
    render::warm_up();
    let (mut times, mut largest) = (Vec::new(), 0);
    for scene in games.iter().flat_map(|line| Language::ENGLISH.scenes(line).split_off(1)) {
        let began = Instant::now();
        let png = render::png(&scene, Theme::default()).map_err(Failure::failed)?;
        times.push(began.elapsed());
        largest = largest.max(png.len());
    }
    let (boards, largest) = (times.len(), largest as f64 / 1e3);
    Ok(format!("{boards} boards as PNG: {}, largest {largest:.1} KB", spread(times)))
}

fn animations() -> Result<String, Failure> {
    let long_games = (0..).map(random_game).filter(|line| line.len() >= ANIMATED_MOVES);
    let (mut times, mut largest) = (Vec::new(), 0);
    for mut line in long_games.take(GAMES as usize) {
        line.truncate(ANIMATED_MOVES);
        let began = Instant::now();
        let gif = render::gif(&Language::ENGLISH.scenes(&line), Theme::default())
            .map_err(Failure::failed)?;
        times.push(began.elapsed());
        largest = largest.max(gif.len());
    }
    let (times, largest) = (spread(times), largest as f64 / 1e3);
    Ok(format!("{GAMES} games of {ANIMATED_MOVES} moves as GIF: {times}, largest {largest:.0} KB"))
}

fn storage(games: &[Line], folder: &Path) -> Result<String, Failure> {
    let path = folder.join("bench.db");
    let runtime = tokio::runtime::Builder::new_current_thread().build()?;
    let started = Store::open(&path)
        .and_then(|store| runtime.block_on(Service::start(store, Policy::default())));
    let (service, _) = started.map_err(|error| Failure::database(&path, &error))?;
    let mut times = Vec::new();
    for line in games {
        let failure = |error| Failure::Failed(format!("Cannot store a game: {error:?}."));
        times.extend(runtime.block_on(store_game(&service, line)).map_err(failure)?);
    }
    Ok(format!("{} moves, each on disk before the next: {}", times.len(), spread(times)))
}

async fn store_game(service: &Service, line: &Line) -> Result<Vec<Duration>, ActError> {
    let person = Person { id: UserId(1), name: "bench".to_owned(), username: String::new() };
    let caller =
        |actor: &Actor| Caller { actor: actor.clone(), at: service.uptime.moment(), command: None };
    let actors = [Actor::Person(person.clone()), Actor::Computer];
    let place = Place { guild: None, channel: ChannelId(1) };
    let (host, guest) = (Player::Person(person), Player::Computer(Level::Easy));
    let setup = Setup::new(place, "en-US".to_owned(), host, guest);
    let board = Post::unsent(Role::Board, place.channel, Access::default());
    let from = Viewpoint { user: UserId(1), place, parent: None };
    let id = service.create(caller(&actors[0]), from, setup, board).await?.id;
    let mut times = Vec::new();
    for ((version, &mv), actor) in (0..).zip(line.moves()).zip(actors.iter().cycle()) {
        let began = Instant::now();
        service.act(id, caller(actor), Action::Play { version, mv }).await?;
        times.push(began.elapsed());
    }
    Ok(times)
}
