//! Checking that no round is paired twice, and that no pairing or result of a tournament is lost.

use std::collections::BTreeMap;

use super::Verdict;
use super::stored::{each_row, open};
use crate::loopback::Bot;

/// Each query counts what must never be stored.
const FAULTS: [(&str, &str); 4] = [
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
           AND (a.reason IS NULL OR format != 'arena' AND a.round = b.round)",
    ),
    (
        "nothing will ever start the next round",
        "SELECT count(*) FROM tournaments WHERE stage IN ('running', 'closing') AND wake_at IS NULL
           AND id NOT IN (SELECT tournament FROM pairings WHERE reason IS NULL)",
    ),
];

/// By tournament and number: who meets whom in which round and game, and how that ended.
#[derive(Default)]
pub(super) struct Pairings(BTreeMap<(u32, u32), (String, Option<String>)>);

impl Pairings {
    /// Call it with the bot dead.
    pub(super) fn check(&mut self, bot: &Bot) -> Verdict {
        if let Some((fault, _)) = FAULTS.iter().find(|(_, sql)| bot.number(sql) > 0) {
            return Err((*fault).to_owned());
        }
        let mut stored = BTreeMap::new();
        let sql = "SELECT tournament, number, concat_ws(' ', round, white, black, game), reason FROM pairings";
        each_row(&open(bot), sql, |row| {
            stored.insert(
                (row.get(0)?, row.get(1)?),
                (row.get(2)?, row.get::<_, Option<String>>(3)?),
            );
            Ok(())
        });
        for (key, (meeting, reason)) in &self.0 {
            let is_kept = stored.get(key).is_some_and(|(now, ending)| {
                now == meeting
                    && (reason.is_none() || ending == reason || ending.as_deref() == Some("voided"))
            });
            if !is_kept {
                return Err(format!(
                    "pairing {key:?} was {meeting} {reason:?}, is {:?}",
                    stored.get(key)
                ));
            }
        }
        self.0 = stored;
        Ok(())
    }
}
