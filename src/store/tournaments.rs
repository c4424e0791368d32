//! Loading, saving and finding tournaments.

use std::time::Duration;

use rusqlite::{Row, named_params, params};

use super::people::person;
use super::{Result, Tx};
use crate::game::{ChannelId, GuildId, Outcome, Terms, Time, TournamentId, UserId};
use crate::morris::Variant;
use crate::tournament::{Entrant, Format, Pairing, Plan, Stage, Tournament};

/// A tournament as a list shows it.
#[derive(Clone, Debug)]
pub(crate) struct Listing {
    pub(crate) id: TournamentId,
    pub(crate) name: String,
    pub(crate) format: Format,
    pub(crate) variant: Variant,
    pub(crate) stage: Stage,
    pub(crate) channel: ChannelId,
}

/// How a person has done in finished tournaments.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Honours {
    pub(crate) played: u32,
    pub(crate) won: u32,
    /// Wins included.
    pub(crate) podiums: u32,
}

impl Tx<'_> {
    pub(crate) fn tournament(&self, id: TournamentId) -> Result<Option<Tournament>> {
        let sql = "SELECT tournaments.*, coalesce(language, locale) AS shown_in
            FROM tournaments LEFT JOIN servers USING (guild) WHERE id = ?";
        let Some(mut tournament) = self.row(sql, [id], tournament)? else { return Ok(None) };
        let sql = "SELECT * FROM entrants CROSS JOIN people ON id = entrants.person
            LEFT JOIN names ON names.person = id AND server = ? WHERE tournament = ?";
        for (seed, entrant) in self.rows(sql, params![tournament.guild, id], entrant)? {
            tournament.entrants.get_mut(seed).into_iter().for_each(|it| *it = entrant.clone());
        }
        let sql = "SELECT round, white, black, game, winner, reason, ended_at
            FROM pairings WHERE tournament = ? ORDER BY number";
        tournament.pairings = self.rows(sql, [id], pairing)?;
        Ok(Some(tournament))
    }

    /// Stores a new tournament and gives it its number.
    pub(crate) fn insert_tournament(&self, new: &mut Tournament, paint_at: Time) -> Result<()> {
        let sql = "INSERT INTO tournaments (guild, channel, locale, name, format, clock, rated,
                rounds, minutes, starts_at, wake_at, stage, seeds, revision, paint_at, variant,
                created_at)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?10, ?10, 'sign-up', 0, ?, ?, ?, ?)";
        let Plan { name, format, variant, terms, starts_at } = &new.plan;
        let (format, rounds, minutes) = (format.key(), format.rounds(), format.minutes());
        let place = params![new.guild, new.channel, new.locale];
        let plan = params![name, format, terms.clock, terms.rated, rounds, minutes, starts_at];
        let values =
            [place, plan, params![new.revision, paint_at, variant, new.created_at]].concat();
        new.id = TournamentId(self.0.prepare_cached(sql)?.insert(&*values)?);
        Ok(())
    }

    /// Writes what has changed since `before`, as a new revision that is to be painted.
    pub(crate) fn save_tournament(
        &self,
        before: &Tournament,
        after: &mut Tournament,
        round_break: Duration,
        now: Time,
    ) -> Result<()> {
        after.revision = before.revision + 1;
        let sql = "UPDATE tournaments SET rated = :rated, rounds = :rounds, starts_at = :starts_at, stage = :stage,
                ending = :ending, seeds = :seeds, revision = :revision, wake_at = :wake_at,
                paint_at = :paint_at
            WHERE id = :id";
        let (stage, ending) = match after.stage {
            Stage::SignUp => ("sign-up", None),
            Stage::Running => ("running", None),
            Stage::Closing => ("closing", None),
            Stage::Over(ending) => ("over", Some(ending)),
        };
        let values = named_params! {
            ":id": after.id,
            ":rated": after.plan.terms.rated,
            ":rounds": after.plan.format.rounds(),
            ":starts_at": after.plan.starts_at,
            ":stage": stage,
            ":ending": ending,
            ":seeds": after.entrants.len() as i64,
            ":revision": after.revision,
            ":wake_at": after.due(round_break),
            ":paint_at": now,
        };
        self.run(sql, values)?;
        self.save_entrants(before, after)?;
        self.save_pairings(before, after)?;
        if after.is_over() { self.save_ranks(after) } else { Ok(()) }
    }

    fn save_entrants(&self, before: &Tournament, after: &Tournament) -> Result<()> {
        let sql = "DELETE FROM entrants WHERE tournament = ? AND seed >= ?";
        self.run(sql, params![after.id, after.entrants.len() as i64])?;
        let sql =
            "INSERT OR REPLACE INTO entrants (tournament, seed, person, rating, presence, late)
            VALUES (?, ?, ?, ?, ?, ?)";
        for (seed, Entrant { person, rating, presence, is_late }) in
            changed(&before.entrants, &after.entrants)
        {
            let Some(person) = person else { continue };
            let person = self.register_in(Some(after.guild), person)?;
            self.run(sql, params![after.id, seed, person, rating, presence, is_late])?;
        }
        Ok(())
    }

    fn save_pairings(&self, before: &Tournament, after: &Tournament) -> Result<()> {
        let sql = "INSERT OR REPLACE INTO pairings
                (tournament, number, round, white, black, game, winner, reason, ended_at)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)";
        for (number, pairing) in changed(&before.pairings, &after.pairings) {
            let Pairing { round, game, outcome, ended_at, .. } = pairing;
            let (white, black) = (pairing.white as i64, pairing.black.map(|seed| seed as i64));
            let (winner, reason) = (outcome.and_then(|it| it.winner), outcome.map(|it| it.reason));
            let values =
                params![after.id, number, round, white, black, game, winner, reason, ended_at];
            self.run(sql, values)?;
        }
        Ok(())
    }

    fn save_ranks(&self, over: &Tournament) -> Result<()> {
        let sql = "UPDATE entrants SET rank = ? WHERE tournament = ? AND seed = ?";
        let has_podium = over.has_podium();
        over.standings().iter().try_for_each(|tally| {
            let rank = (has_podium && !tally.is_expelled).then_some(tally.rank as i64);
            self.run(sql, params![rank, over.id, tally.seed as i64])
        })
    }

    /// Running ones first, then those that take sign-ups, then finished ones; newest first in each.
    pub(crate) fn tournaments_in(&self, guild: GuildId) -> Result<Vec<Listing>> {
        let sql = "SELECT * FROM tournaments WHERE guild = ?
            ORDER BY stage = 'over', stage = 'sign-up', id DESC";
        let read = |row: &Row<'_>| {
            Ok(Listing {
                id: row.get("id")?,
                name: row.get("name")?,
                format: format(row)?,
                variant: row.get("variant")?,
                stage: stage(row)?,
                channel: row.get("channel")?,
            })
        };
        self.rows(sql, [guild], read)
    }

    /// In one server, or else in all.
    pub(crate) fn open_tournaments_of(
        &self,
        user: UserId,
        guild: Option<GuildId>,
    ) -> Result<Vec<TournamentId>> {
        let sql = "SELECT id FROM entrants CROSS JOIN tournaments ON id = tournament
            WHERE person = ?1 AND stage != 'over' AND guild = ifnull(?2, guild)";
        self.column(sql, params![self.person_id(user)?, guild])
    }

    /// In one server, or else in all.
    pub(crate) fn honours(&self, user: UserId, guild: Option<GuildId>) -> Result<Option<Honours>> {
        let sql = "SELECT count(*), sum(rank = 1), sum(rank <= 3)
            FROM entrants CROSS JOIN tournaments ON id = tournament
            WHERE person = ?1 AND rank IS NOT NULL AND guild = ifnull(?2, guild) GROUP BY person";
        let read = |row: &Row<'_>| {
            Ok(Honours { played: row.get(0)?, won: row.get(1)?, podiums: row.get(2)? })
        };
        self.row(sql, params![self.person_id(user)?, guild], read)
    }

    pub(crate) fn tournaments_to_wake(&self, by: Time) -> Result<Vec<TournamentId>> {
        self.column("SELECT id FROM tournaments WHERE wake_at <= ? ORDER BY wake_at", [by])
    }

    pub(crate) fn tournaments_to_paint(&self, by: Time) -> Result<Vec<TournamentId>> {
        self.column("SELECT id FROM tournaments WHERE paint_at <= ? ORDER BY paint_at", [by])
    }

    /// Says when its messages next need the painter, unless it has changed since `revision`.
    pub(crate) fn paint_tournament_again(
        &self,
        id: TournamentId,
        revision: u32,
        at: Option<Time>,
    ) -> Result<()> {
        let sql = "UPDATE tournaments SET paint_at = ? WHERE id = ? AND revision = ?";
        self.run(sql, params![at, id, revision])
    }
}

/// The items that are new or different, with their places.
fn changed<'a, T: PartialEq>(before: &[T], after: &'a [T]) -> impl Iterator<Item = (i64, &'a T)> {
    (0..).zip(after).filter(|&(place, item)| before.get(place as usize) != Some(item))
}

fn format(row: &Row<'_>) -> rusqlite::Result<Format> {
    Ok(match row.get_ref("format")?.as_str()? {
        "swiss" => Format::Swiss { rounds: row.get("rounds")? },
        "round-robin" => Format::RoundRobin { rounds: row.get("rounds")? },
        _ => Format::Arena { minutes: row.get("minutes")? },
    })
}

fn stage(row: &Row<'_>) -> rusqlite::Result<Stage> {
    Ok(match row.get_ref("stage")?.as_str()? {
        "sign-up" => Stage::SignUp,
        "running" => Stage::Running,
        "closing" => Stage::Closing,
        _ => Stage::Over(row.get("ending")?),
    })
}

/// With a former player at every seed, and no pairings.
fn tournament(row: &Row<'_>) -> rusqlite::Result<Tournament> {
    let plan = Plan {
        name: row.get("name")?,
        format: format(row)?,
        variant: row.get("variant")?,
        terms: Terms { clock: row.get("clock")?, rated: row.get("rated")? },
        starts_at: row.get("starts_at")?,
    };
    Ok(Tournament {
        id: row.get("id")?,
        stage: stage(row)?,
        entrants: vec![Entrant::FORMER; row.get::<_, u32>("seeds")? as usize],
        revision: row.get("revision")?,
        created_at: row.get("created_at")?,
        ..Tournament::new(plan, row.get("guild")?, row.get("channel")?, row.get("shown_in")?)
    })
}

fn entrant(row: &Row<'_>) -> rusqlite::Result<(usize, Entrant)> {
    let entrant = Entrant {
        person: Some(person(row)?),
        rating: row.get("rating")?,
        presence: row.get("presence")?,
        is_late: row.get("late")?,
    };
    Ok((row.get::<_, u32>("seed")? as usize, entrant))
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
    })
}
