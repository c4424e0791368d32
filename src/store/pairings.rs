//! A tournament's pairings. News of one game touches one row, however many there are.

use rusqlite::{Row, params};

use super::{Result, Tx};
use crate::game::{Game, Outcome, Time, TournamentId};
use crate::tournament::{Obstacle, Pairing, Tournament};

impl Tx<'_> {
    pub(super) fn pairings(&self, id: TournamentId) -> Result<Vec<Pairing>> {
        let sql = "SELECT round, white, black, game, winner, reason, ended_at, moves, obstacle
            FROM pairings WHERE tournament = ? ORDER BY number";
        self.rows(sql, [id], pairing)
    }

    /// Only new ones: a pairing that is stored changes with its game.
    pub(super) fn save_pairings(&self, before: &Tournament, after: &Tournament) -> Result<()> {
        let sql = "INSERT INTO pairings
                (tournament, number, round, white, black, game, winner, reason, ended_at)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)";
        for (number, pairing) in (0_i64..).zip(&after.pairings).skip(before.pairings.len()) {
            let Pairing { round, game, outcome, ended_at, .. } = pairing;
            let (white, black) = (pairing.white as i64, pairing.black.map(|seed| seed as i64));
            let (winner, reason) = (outcome.and_then(|it| it.winner), outcome.map(|it| it.reason));
            let values =
                params![after.id, number, round, white, black, game, winner, reason, ended_at];
            self.run(sql, values)?;
        }
        Ok(())
    }

    /// Takes in how a tournament's game ended, or that its result was changed.
    pub(crate) fn save_result(&self, game: &Game, now: Time) -> Result<()> {
        let (Some(event), Some(Outcome { winner, reason })) = (&game.event, game.outcome()) else {
            return Ok(());
        };
        let sql = "UPDATE pairings
            SET winner = ?, reason = ?, moves = ?, ended_at = ifnull(ended_at, ?), obstacle = NULL
            WHERE game = ?";
        self.run(sql, params![winner, reason, game.line.len() as i64, now, game.id])?;
        self.wake_tournament(event.tournament, now)
    }

    /// Notes what keeps a tournament's game out of chat, or that nothing does.
    pub(crate) fn save_obstacle(
        &self,
        game: &Game,
        obstacle: Option<Obstacle>,
        now: Time,
    ) -> Result<()> {
        let Some(event) = &game.event else { return Ok(()) };
        if obstacle == Some(Obstacle::ChannelGone) {
            self.note_channel_gone(event.tournament, game.place.channel, now)?;
        }
        let sql = "UPDATE pairings SET obstacle = ?1
            WHERE game = ?2 AND obstacle IS NOT ?1 AND reason IS NULL";
        let is_news = self.changes(sql, params![obstacle, game.id])?;
        if is_news { self.wake_tournament(event.tournament, now) } else { Ok(()) }
    }
}

fn pairing(row: &Row<'_>) -> rusqlite::Result<Pairing> {
    let winner = row.get(4)?;
    Ok(Pairing {
        round: row.get(0)?,
        white: row.get::<_, u32>(1)? as usize,
        black: row.get::<_, Option<u32>>(2)?.map(|seed| seed as usize),
        game: row.get(3)?,
        outcome: row.get::<_, Option<_>>(5)?.map(|reason| Outcome { winner, reason }),
        ended_at: row.get(6)?,
        moves: row.get(7)?,
        obstacle: row.get(8)?,
    })
}
