//! Checking that no round is paired twice, and that no pairing or result of a tournament is lost.

use std::collections::{BTreeMap, BTreeSet};

use super::Verdict;
use super::desk::Desk;
use super::stored::{each_row, open};
use crate::loopback::Bot;

/// Each query counts what must never be stored.
const FAULTS: [(&str, &str); 6] = [
    (
        "a result has not reached its tournament",
        "SELECT count(*) FROM games LEFT JOIN pairings ON game = id
         WHERE games.tournament IS NOT NULL
           AND (game IS NULL OR (games.winner, games.reason) IS NOT (pairings.winner, pairings.reason))",
    ),
    (
        "a pairing has neither a game nor a result",
        "SELECT count(*) FROM pairings WHERE reason IS NULL AND ifnull(game, 0) NOT IN (SELECT id FROM games)",
    ),
    (
        "a round is paired twice",
        "SELECT count(*) FROM pairings AS a JOIN pairings AS b USING (tournament) JOIN tournaments ON id = tournament
         WHERE a.number < b.number AND (a.white IN (b.white, b.black) OR a.black IN (b.white, b.black))
           -- A knockout lists its byes after the first games, which may be of round 2.
           AND (a.reason IS NULL AND (format != 'knockout' OR b.black IS NOT NULL)
             OR format != 'arena' AND a.round = b.round
               AND (format != 'knockout' OR (a.white, a.black) IS NOT (b.white, b.black) AND (a.white, a.black) IS NOT (b.black, b.white)))",
    ),
    (
        "a tie has too many games, or does not swap the colours",
        "SELECT count(*) FROM (
             SELECT white, row_number() OVER tie AS nth, lag(white) OVER tie AS last_white
             FROM pairings JOIN tournaments ON id = tournament WHERE format = 'knockout' AND black IS NOT NULL
             WINDOW tie AS (PARTITION BY tournament, round, min(white, black) ORDER BY number))
         WHERE nth > 4 OR white = last_white",
    ),
    (
        "a round robin repeats a meeting",
        "SELECT count(*) FROM pairings AS a JOIN pairings AS b USING (tournament) JOIN tournaments ON id = tournament
         WHERE a.number < b.number AND format = 'round-robin'
           AND ((a.white, a.black) = (b.white, b.black) OR NOT double AND (a.white, a.black) = (b.black, b.white))",
    ),
    (
        "nothing will ever start the next round",
        "SELECT count(*) FROM tournaments WHERE stage IN ('running', 'closing') AND wake_at IS NULL AND NOT paused
           AND id NOT IN (SELECT tournament FROM pairings WHERE reason IS NULL)",
    ),
];

fn listing(bot: &Bot) -> String {
    let sql = "SELECT group_concat(concat_ws(' ', id, format, double, clock, stage, 'round', round,
                   white || '-' || ifnull(black, 'bye'), '#' || game, winner, reason), char(10))
               FROM tournaments LEFT JOIN pairings ON id = tournament";
    open(bot).query_row(sql, [], |row| row.get(0)).unwrap_or_default()
}

/// A result only wakes its tournament. The sweep then pairs, ends and ranks.
pub(super) fn check_concluded(bot: &Bot) -> Verdict {
    let sql = "SELECT count(*) FROM tournaments
               WHERE wake_at <= (SELECT max(ended_at) FROM pairings WHERE tournament = id)";
    match bot.number(sql) {
        0 => Ok(()),
        _ => Err("a tournament has not drawn the conclusions from a result".to_owned()),
    }
}

#[derive(Debug)]
struct Pairing {
    /// Who meets whom in which round.
    meeting: String,
    game: Option<u32>,
    result: Option<String>,
}

/// As of the last check.
#[derive(Default)]
pub(super) struct Pairings {
    /// By tournament and number.
    known: BTreeMap<(u32, u32), Pairing>,
    paused: BTreeSet<u32>,
    pub(super) corrections: usize,
}

impl Pairings {
    /// Call it with the bot dead.
    pub(super) fn check(&mut self, bot: &Bot, desk: &Desk) -> Verdict {
        if let Some((fault, _)) = FAULTS.iter().find(|(_, sql)| bot.number(sql) > 0) {
            return Err(format!("{fault}:\n{}", listing(bot)));
        }
        let (mut stored, mut paused) = (BTreeMap::new(), BTreeSet::new());
        let sql = "SELECT tournament, number, concat_ws(' ', round, white, black), game,
                       reason || ' ' || ifnull(winner, '') FROM pairings";
        each_row(&open(bot), sql, |row| {
            let pairing = Pairing { meeting: row.get(2)?, game: row.get(3)?, result: row.get(4)? };
            stored.insert((row.get(0)?, row.get(1)?), pairing);
            Ok(())
        });
        each_row(&open(bot), "SELECT id FROM tournaments WHERE paused", |row| {
            paused.insert(row.get::<_, u32>(0)?);
            Ok(())
        });
        for (key, was) in &self.known {
            let is_ruled = was.game.is_some_and(|game| desk.rulings.contains(&game.into()));
            let is = stored.get(key);
            let kept = is.filter(|is| {
                (&is.meeting, is.game) == (&was.meeting, was.game)
                    && (was.result.is_none()
                        || is.result == was.result
                        || is_ruled && is.result.is_some())
            });
            let is = kept.ok_or_else(|| format!("pairing {key:?} was {was:?}, is {is:?}"))?;
            self.corrections += usize::from(was.result.is_some() && is.result != was.result);
        }
        for &id in self.paused.iter().filter(|&&id| !desk.may_have_resumed(id.into())) {
            let has_paired = stored.keys().any(|key| key.0 == id && !self.known.contains_key(key));
            if has_paired || !paused.contains(&id) {
                return Err(format!("tournament {id} went on while it was paused"));
            }
        }
        (self.known, self.paused) = (stored, paused);
        Ok(())
    }
}
