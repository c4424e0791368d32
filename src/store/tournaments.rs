//! Loading, saving and finding tournaments.

use std::time::Duration;

use rusqlite::{Row, named_params, params};

use super::{Result, Tx};
use crate::game::{ChannelId, GuildId, Place, Terms, Time, TournamentId};
use crate::morris::Variant;
use crate::tournament::{ArenaClock, Entrant, Format, Plan, Stage, Tournament};

/// A tournament as a list shows it.
#[derive(Clone, Debug)]
pub(crate) struct Listing {
    pub(crate) id: TournamentId,
    pub(crate) name: String,
    pub(crate) format: Format,
    pub(crate) variant: Variant,
    pub(crate) stage: Stage,
    pub(crate) is_paused: bool,
    pub(crate) channel: ChannelId,
}

impl Tx<'_> {
    pub(crate) fn tournament(&self, id: TournamentId) -> Result<Option<Tournament>> {
        let sql = "SELECT tournaments.*, coalesce(language, locale) AS shown_in
            FROM tournaments LEFT JOIN servers USING (guild) WHERE id = ?";
        let Some(mut tournament) = self.row(sql, [id], tournament)? else { return Ok(None) };
        self.load_entrants(&mut tournament)?;
        tournament.pairings = self.pairings(id)?;
        Ok(Some(tournament))
    }

    /// Whether nothing has changed since it was loaded.
    pub(crate) fn is_current(&self, loaded: &Tournament) -> Result<bool> {
        let sql = "SELECT 1 FROM tournaments WHERE id = ? AND revision = ?";
        self.exists(sql, params![loaded.id, loaded.revision])
    }

    /// Stores a new tournament and gives it its number.
    pub(crate) fn insert_tournament(&self, new: &mut Tournament, paint_at: Time) -> Result<()> {
        let sql = "INSERT INTO tournaments (guild, channel, locale, name, format, double, variant,
                theme, created_at, rated, stage, seeds, revision)
            VALUES (?, 0, ?, '', ?, ?, ?, ?, ?, 0, 'sign-up', 0, 0)";
        let Plan { format, variant, theme, .. } = new.plan;
        let Tournament { guild, locale, created_at, .. } = &*new;
        let values =
            params![guild, locale, format.key(), format.is_double(), variant, theme, created_at];
        new.id = TournamentId(self.0.prepare_cached(sql)?.insert(values)?);
        self.save_tournament(&Tournament { revision: 0, ..new.clone() }, new, paint_at)?;
        self.rest_tournament(new, Duration::ZERO)
    }

    /// Writes what has changed since `before`, as a new revision that is to be painted.
    pub(crate) fn save_tournament(
        &self,
        before: &Tournament,
        after: &mut Tournament,
        paint_at: Time,
    ) -> Result<()> {
        after.revision = before.revision + 1;
        let (stage, ending) = match after.stage {
            Stage::SignUp => ("sign-up", None),
            Stage::Running => ("running", None),
            Stage::Closing => ("closing", None),
            Stage::Over(ending) => ("over", Some(ending)),
        };
        let (closes_at_uptime, time_left) = match after.arena_clock {
            Some(ArenaClock::Running { until, .. }) => (Some(until), None),
            Some(ArenaClock::Standing { left }) => (None, Some(Time(0) + left)),
            None => (None, None),
        };
        let columns = named_params! {
            "channel": after.channel,
            "private": after.is_private,
            "channel_gone": after.has_lost_channel,
            "name": after.plan.name,
            "clock": after.plan.terms.clock,
            "rated": after.plan.terms.rated,
            "rounds": after.plan.format.asked_rounds(),
            "minutes": after.plan.format.minutes(),
            "starts_at": after.plan.starts_at,
            "stage": stage,
            "ending": ending,
            "paused": after.is_paused,
            "reminded": after.reminded,
            "closes_at_uptime": closes_at_uptime,
            "closes_at": after.closes_at(),
            "time_left": time_left,
            "seeds": after.entrants.len() as i64,
            "revision": after.revision,
            "paint_at": paint_at,
        };
        self.update("tournaments", after.id.0, columns)?;
        self.save_entrants(before, after)?;
        self.save_pairings(before, after)
    }

    /// For one that has been settled: stores when it is next due, and after its end the places.
    pub(crate) fn rest_tournament(
        &self,
        settled: &Tournament,
        round_break: Duration,
    ) -> Result<()> {
        let sql = "UPDATE tournaments SET wake_at = ? WHERE id = ?";
        self.run(sql, params![settled.due(round_break), settled.id])?;
        if settled.is_over() { self.close_entries(settled) } else { Ok(()) }
    }

    /// Something has changed in it, from which the sweep is to draw the conclusions.
    pub(crate) fn wake_tournament(&self, id: TournamentId, now: Time) -> Result<()> {
        let sql = "UPDATE tournaments SET revision = revision + 1, wake_at = ?1, paint_at = ?1
            WHERE id = ?2";
        self.run(sql, params![now, id])
    }

    /// Does nothing unless `channel` is the tournament's own.
    pub(crate) fn note_channel_gone(
        &self,
        id: TournamentId,
        channel: ChannelId,
        now: Time,
    ) -> Result<()> {
        let sql = "UPDATE tournaments SET channel_gone = 1
            WHERE id = ? AND channel = ? AND NOT channel_gone";
        let is_news = self.changes(sql, params![id, channel])?;
        if is_news { self.wake_tournament(id, now) } else { Ok(()) }
    }

    /// Those that [`Tournament::is_visible_from`] allows. Running ones come first, then those that take
    /// sign-ups, then finished ones; newest first in each.
    pub(crate) fn tournaments_in(
        &self,
        guild: GuildId,
        channel: ChannelId,
        is_organiser: bool,
    ) -> Result<Vec<Listing>> {
        let sql = "SELECT *, locale AS shown_in FROM tournaments WHERE guild = ?
            ORDER BY stage = 'over', stage = 'sign-up', id DESC";
        let mut found = self.rows(sql, [guild], tournament)?;
        found.retain(|it| it.is_visible_from(Place { guild: Some(guild), channel }, is_organiser));
        let listing = |Tournament { id, plan, stage, is_paused, channel, .. }| {
            let Plan { name, format, variant, .. } = plan;
            Listing { id, name, format, variant, stage, is_paused, channel }
        };
        Ok(found.into_iter().map(listing).collect())
    }

    pub(crate) fn tournaments_to_wake(&self, by: Time) -> Result<Vec<TournamentId>> {
        self.column("SELECT id FROM tournaments WHERE wake_at <= ? ORDER BY wake_at", [by])
    }
}

fn format(row: &Row<'_>) -> rusqlite::Result<Format> {
    Ok(match row.get_ref("format")?.as_str()? {
        "swiss" => Format::Swiss { rounds: row.get("rounds")? },
        "round-robin" => Format::RoundRobin { is_double: row.get("double")? },
        "knockout" => Format::Knockout,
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
        theme: row.get("theme")?,
        name: row.get("name")?,
        format: format(row)?,
        variant: row.get("variant")?,
        terms: Terms { clock: row.get("clock")?, rated: row.get("rated")? },
        starts_at: row.get("starts_at")?,
    };
    Ok(Tournament {
        id: row.get("id")?,
        is_private: row.get("private")?,
        has_lost_channel: row.get("channel_gone")?,
        stage: stage(row)?,
        is_paused: row.get("paused")?,
        reminded: row.get("reminded")?,
        arena_clock: arena_clock(row)?,
        entrants: vec![Entrant::FORMER; row.get::<_, u32>("seeds")? as usize],
        revision: row.get("revision")?,
        created_at: row.get("created_at")?,
        ..Tournament::new(plan, row.get("guild")?, row.get("channel")?, row.get("shown_in")?)
    })
}

fn arena_clock(row: &Row<'_>) -> rusqlite::Result<Option<ArenaClock>> {
    Ok(match (row.get("closes_at_uptime")?, row.get::<_, Option<Time>>("time_left")?) {
        (Some(until), _) => Some(ArenaClock::Running { until, at: row.get("closes_at")? }),
        (None, left) => left.map(|left| ArenaClock::Standing { left: left.since(Time(0)) }),
    })
}
