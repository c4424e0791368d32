//! The games as the database holds them. Names come from `export`, and the rest from columns.

use std::collections::BTreeMap;

use rusqlite::{Connection, OpenFlags};

use crate::loopback::Bot;

pub(super) type Games = BTreeMap<u64, Game>;
/// A game's number, and a side: 0 is White.
pub(super) type Seat = (u64, usize);

#[derive(Clone, Debug, Default)]
pub(super) struct Game {
    /// Goes up by one with each move and each undo.
    pub(super) step: u32,
    /// Each move, after the step at which it was chosen.
    pub(super) moves: Vec<(u32, String)>,
    pub(super) is_over: bool,
    pub(super) is_private: bool,
    pub(super) is_rated: bool,
    pub(super) is_in_tournament: bool,
    /// It was too short to be rated.
    pub(super) is_waived: bool,
    pub(super) computer: Option<usize>,
}

/// The tags of an exported game.
#[derive(Clone, Debug)]
pub(super) struct Record {
    pub(super) names: [String; 2],
    pub(super) white_score: Option<f64>,
}

impl Game {
    /// The pieces after the first `plies` moves, as a board's alt text begins.
    pub(super) fn pieces(&self, plies: usize) -> String {
        const POINTS: &str =
            "a7 d7 g7 b6 d6 f6 c5 d5 e5 a4 b4 c4 e4 f4 g4 c3 d3 e3 b2 d2 f2 a1 d1 g1";
        let mut owners = BTreeMap::new();
        for (ply, (_, mv)) in self.moves[..plies].iter().enumerate() {
            let (step, taken) = mv.split_once('x').unwrap_or((mv, ""));
            let (from, to) = step.split_once('-').unwrap_or(("", step));
            owners.retain(|point, _| ![from, taken].contains(point));
            owners.insert(to, ply % 2);
        }
        let [white, black] = [0, 1].map(|side| {
            let held = POINTS.split(' ').filter(|point| owners.get(point) == Some(&side));
            let held = Vec::from_iter(held).join(" ");
            if held.is_empty() { "none".to_owned() } else { held }
        });
        format!("White: {white}. Black: {black}.")
    }
}

pub(super) fn open(bot: &Bot) -> Connection {
    Connection::open_with_flags(bot.path("morris.db"), OpenFlags::SQLITE_OPEN_READ_ONLY).unwrap()
}

pub(super) fn each_row(
    database: &Connection,
    sql: &str,
    read: impl FnMut(&rusqlite::Row<'_>) -> rusqlite::Result<()>,
) {
    database.prepare(sql).unwrap().query_map([], read).unwrap().for_each(Result::unwrap);
}

/// Every game that has begun here, from one snapshot.
pub(super) fn games(bot: &Bot) -> Games {
    let (mut database, mut games) = (open(bot), Games::new());
    let snapshot = database.transaction().unwrap();
    let sql = "SELECT id, step, status = 'over', private, rated, rating_waived,
                   (SELECT color = 'black' FROM seats WHERE game = games.id AND level IS NOT NULL),
                      tournament IS NOT NULL
               FROM games WHERE status != 'challenge' AND id IN (SELECT game FROM seats)
                   AND ifnull(reason, '') NOT IN ('declined', 'withdrawn', 'expired', 'cancelled')";
    each_row(&snapshot, sql, |row| {
        let game = Game {
            step: row.get(1)?,
            moves: Vec::new(),
            is_over: row.get(2)?,
            is_private: row.get(3)?,
            is_rated: row.get(4)?,
            is_in_tournament: row.get(7)?,
            is_waived: row.get(5)?,
            computer: row.get::<_, Option<bool>>(6)?.map(usize::from),
        };
        games.insert(row.get::<_, u32>(0)?.into(), game);
        Ok(())
    });
    each_row(&snapshot, "SELECT game, step, notation FROM moves ORDER BY game, ply", |row| {
        if let Some(game) = games.get_mut(&row.get::<_, u32>(0)?.into()) {
            game.moves.push((row.get(1)?, row.get(2)?));
        }
        Ok(())
    });
    games
}

/// Each seat's rating after its game.
pub(super) fn ratings(bot: &Bot) -> BTreeMap<Seat, f64> {
    let mut ratings = BTreeMap::new();
    each_row(&open(bot), "SELECT game, color = 'black', rating FROM rating_changes", |row| {
        let seat = (row.get::<_, u32>(0)?.into(), row.get::<_, bool>(1)?.into());
        ratings.insert(seat, row.get(2)?);
        Ok(())
    });
    ratings
}

/// Exporting replays every move by the rules, so this also proves the games legal.
pub(super) fn records(bot: &Bot) -> BTreeMap<u64, Record> {
    let export = bot.run(&["export"]);
    assert_eq!((export.code, export.stderr.as_str()), (Some(0), ""));
    let record = |text: &str| {
        // Game, White, Black and Result come first.
        let tags = Vec::from_iter(text.split('"').skip(1).step_by(2));
        let white_score = [("1-0", 1.0), ("1/2-1/2", 0.5), ("0-1", 0.0)]
            .into_iter()
            .find_map(|(result, score)| (result == tags[3]).then_some(score));
        let names = [tags[1], tags[2]].map(str::to_owned);
        (tags[0].parse().unwrap(), Record { names, white_score })
    };
    export.stdout.split("[Game ").skip(1).map(record).collect()
}

pub(super) fn integrity(bot: &Bot) -> String {
    open(bot).query_row("PRAGMA integrity_check", [], |row| row.get(0)).unwrap()
}
