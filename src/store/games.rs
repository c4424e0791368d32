//! Loading and saving one game. The position is never stored: it comes from replaying the moves.

use std::time::Duration;

use rusqlite::types::FromSqlError;
use rusqlite::{OptionalExtension, Row, named_params, params};

use super::people::person;
use super::{PersonId, Result, StoreError, Tx};
use crate::game::{AdaptiveRating, Event, Notice, RatingEffect, Series, Terms, Time, Wait};
use crate::game::{
    Game, GameId, Moment, Offer, Outcome, Place, Player, Seat, Stamp, Status, Timers,
};
use crate::morris::{ByColor, Color, Line, Move, Position};

/// Whoever changes a game paints it. The sweep steps in only if they have not by then.
const HANDLER_HEAD_START: Duration = Duration::from_secs(1);

impl Tx<'_> {
    pub(crate) fn game(&self, id: GameId) -> Result<Option<Game>> {
        let unreadable = |cause: String| StoreError::Unreadable(id, cause);
        let (mut game, moves) = match self.rows_of_game(id) {
            Ok(Some(rows)) => rows,
            Ok(None) => return self.imported_game(id),
            Err(error @ rusqlite::Error::SqliteFailure(..)) => return Err(error.into()),
            Err(error) => return Err(unreadable(error.to_string())),
        };
        for (ply, mv) in moves.into_iter().enumerate() {
            let number = game.line.number(ply);
            game.line.play(mv).map_err(|why| unreadable(format!("move {number}: {why}")))?;
        }
        Ok(Some(game))
    }

    /// The game at its start, and the moves that are still to be replayed on it.
    fn rows_of_game(&self, id: GameId) -> rusqlite::Result<Option<(Game, Vec<Move>)>> {
        let sql = "SELECT games.*, coalesce(language, locale) AS shown_in,
                (SELECT name FROM tournaments WHERE id = games.tournament) AS event,
                iif(channel < 0, ifnull((SELECT discord_id FROM private_channels WHERE id = -channel), 0),
                    channel) AS played_in
                   FROM games LEFT JOIN servers USING (guild) WHERE id = ?";
        let mut select = self.0.prepare_cached(sql)?;
        let read = |row: &Row<'_>| {
            let (moves, stamps) = self.moves(id)?;
            let seats = ByColor::new(self.seat(id, Color::White)?, self.seat(id, Color::Black)?);
            let rated: bool = row.get("rated")?;
            let mut game = Game {
                id,
                place: Place { guild: row.get("guild")?, channel: row.get("played_in")? },
                parent: row.get("parent")?,
                locale: row.get("shown_in")?,
                seed: row.get::<_, i64>("seed")? as u64,
                seats,
                host: row.get("host")?,
                by_lot: row.get("by_lot")?,
                series: series(row)?,
                event: event(row)?,
                terms: Terms { clock: row.get("clock")?, rated },
                theme: row.get("theme")?,
                private: row.get("private")?,
                quiet: row.get("quiet")?,
                import: None,
                status: status(row)?,
                notice: notice(row)?,
                rating: RatingEffect {
                    is_waived: row.get("rating_waived")?,
                    changes: if rated { self.rating_changes(id)? } else { ByColor::default() },
                    ..RatingEffect::default()
                },
                line: Line::new(start(row)?),
                stamps,
                offer: offer(row)?,
                version: row.get("step")?,
                revision: row.get("revision")?,
                board_revision: row.get("board_revision")?,
                created_at: row.get("created_at")?,
                wait: Wait {
                    began_at: row.get("active_at")?,
                    since: row.get("waiting_since")?,
                    is_held: row.get("clock_held")?,
                },
            };
            if game.adaptive_rung().is_some() && game.outcome().is_some() {
                game.rating.next_rung = self.adaptive_rating_after(id)?.map(AdaptiveRating::rung);
            }
            game.rating.present = self.present_ratings(&game)?;
            Ok((game, moves))
        };
        select.query_row([id], read).optional()
    }

    fn seat(&self, id: GameId, color: Color) -> rusqlite::Result<Seat> {
        let sql = "SELECT seats.*, discord_id, username, name FROM seats
                   LEFT JOIN people ON people.id = seats.person
                   LEFT JOIN names ON names.person = seats.person
                       AND server = (SELECT ifnull(guild, 0) FROM games WHERE id = ?1)
                   WHERE game = ?1 AND color = ?2";
        let mut select = self.0.prepare_cached(sql)?;
        let read = |row: &Row<'_>| {
            let is_set = |column: &str| row.get::<_, Option<i64>>(column).map(|id| id.is_some());
            let player = match row.get("level")? {
                Some(level) => Player::Computer(level),
                None if is_set("discord_id")? => Player::Person(person(row)?),
                None if is_set("person")? => Player::Former,
                None => Player::Anyone,
            };
            Ok(Seat {
                player,
                draw_offered_at: row.get("draw_offered_at")?,
                assisted: row.get("assisted")?,
                demoted: row.get("demoted")?,
                has_checked_in: row.get("checked_in")?,
                alert: row.get("alert")?,
            })
        };
        // A missing seat is damage, and must not read as "no such game".
        let missing = || rusqlite::Error::InvalidColumnName(format!("{} seat", color.key()));
        select.query_row(params![id, color], read).optional()?.ok_or_else(missing)
    }

    fn moves(&self, id: GameId) -> rusqlite::Result<(Vec<Move>, Vec<Stamp>)> {
        let sql = "SELECT notation, played_at, clock_left, ifnull(step, ply - 1) FROM moves
                   WHERE game = ? ORDER BY ply";
        let mut select = self.0.prepare_cached(sql)?;
        let played = |row: &Row<'_>| {
            let clock_left = row.get::<_, Option<Time>>(2)?.map(|left| left.since(Time(0)));
            let stamp = Stamp { version: row.get(3)?, at: row.get(1)?, clock_left };
            Ok((row.get::<_, Move>(0)?, stamp))
        };
        select.query_map([id], played)?.collect()
    }

    /// Stores a new game and gives it its number.
    pub(crate) fn insert(&self, game: &mut Game, timers: &Timers, now: Moment) -> Result<()> {
        let sql = "INSERT INTO games (locale, seed, host, by_lot, created_at, private, quiet,
                start, variant, parent, theme, tournament, round,
                active_at, status, channel, step, revision, board_revision, seen)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?5, 'challenge', 0, 0, 0, 0, 0)";
        let start = game.is_set_up().then(|| game.line.start().to_string());
        let (tournament, round) = game.event.as_ref().map(|it| (it.tournament, it.round)).unzip();
        let Game { locale, seed, host, by_lot, created_at, private, quiet, .. } = &*game;
        let origin = params![locale, *seed as i64, host, by_lot, created_at, private, quiet];
        let setting = params![start, game.variant(), game.parent, game.theme, tournament, round];
        game.id = GameId(self.0.prepare_cached(sql)?.insert(&*[origin, setting].concat())?);
        self.save_series(game)?;
        // Discord has just given these names, whereas a rematch has copied stored ones.
        for color in Color::BOTH.into_iter().filter(|_| game.series.is_none()) {
            if let Player::Person(person) = game.player(color) {
                self.rename(game.place.guild, person)?;
            }
        }
        self.save(0, game, timers, now)
    }

    /// Writes `game`, of which `stored` moves were saved before, and marks its messages for painting.
    pub(crate) fn save(
        &self,
        stored: usize,
        game: &Game,
        timers: &Timers,
        now: Moment,
    ) -> Result<()> {
        Color::BOTH.into_iter().try_for_each(|color| self.save_seat(game, color))?;
        let channel = self.channel_key(game.id, game.place.channel, game.place.guild.is_none())?;
        let status = match game.status {
            Status::Challenge => "challenge",
            Status::Live => "live",
            Status::Over(_) => "over",
        };
        let columns = named_params! {
            "guild": game.place.guild,
            "channel": channel.unwrap_or(0),
            "status": status,
            "clock": game.terms.clock,
            "rated": game.terms.rated,
            "rating_waived": game.rating.is_waived,
            "notice_kind": game.notice.map(|notice| notice.kind),
            "notice_revision": game.notice.map(|notice| notice.revision),
            "winner": game.outcome().and_then(|outcome| outcome.winner),
            "reason": game.outcome().map(|outcome| outcome.reason),
            "offer_kind": game.offer.map(|offer| offer.kind),
            "offer_by": game.offer.map(|offer| offer.by),
            "offer_revision": game.offer.map(|offer| offer.revision),
            "offer_made_at": game.offer.map(|offer| offer.made_at),
            "step": game.version,
            "revision": game.revision,
            "board_revision": game.board_revision,
            "active_at": game.wait.began_at,
            "waiting_since": game.wait.since,
            "clock_held": game.wait.is_held,
            "wake_at": game.due(timers),
            "paint_at": now.time + HANDLER_HEAD_START,
        };
        self.update("games", game.id.0, columns)?;
        if game.terms.rated && game.line.is_empty() {
            let sql = "UPDATE games SET rated_in = guild WHERE id = ? AND rated_in IS NULL";
            self.run(sql, [game.id])?;
        }
        self.record_uptime(now.uptime)?;
        self.save_moves(stored, game)
    }

    /// Starts the held clock of the game as it was `shown`, unless its board has changed again.
    pub(crate) fn release_clock(&self, shown: &Game, timers: &Timers, at: Moment) -> Result<()> {
        let is_the_same = |game: &Game| game.board_revision == shown.board_revision;
        let Some(mut game) = self.game(shown.id)?.filter(is_the_same) else { return Ok(()) };
        game.release_clock(at.uptime);
        game.wait.began_at = shown.wait.began_at;
        // A board that was slow to arrive counts down to the wrong moment, and the sweep draws it anew.
        let wake_at = if game.give_back_outages(at) { Some(at.uptime) } else { game.due(timers) };
        let sql = "UPDATE games SET clock_held = 0, active_at = ?, waiting_since = ?, wake_at = ?
                   WHERE id = ?";
        self.run(sql, params![shown.wait.began_at, game.wait.since, wake_at, game.id])?;
        self.record_uptime(at.uptime)
    }

    pub(crate) fn save_series(&self, game: &Game) -> Result<()> {
        let Some(Series { previous, half_points }) = game.series else { return Ok(()) };
        let sql = "UPDATE games SET rematch_of = ?, white_half_points = ?, black_half_points = ?
                   WHERE id = ?";
        let [white, black] = Color::BOTH.map(|color| half_points[color]);
        self.run(sql, params![previous, white, black, game.id])
    }

    fn save_seat(&self, game: &Game, color: Color) -> Result<()> {
        // The WHERE spares an ordinary move from rewriting these pages.
        let sql = "INSERT INTO seats (game, color, person, level, draw_offered_at, open, assisted, alert, demoted,
                       checked_in)
                   VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10)
                   ON CONFLICT DO UPDATE
                   SET (person, level, draw_offered_at, open, assisted, alert, demoted, checked_in)
                       = (?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10)
                   WHERE (person, level, draw_offered_at, open, assisted, alert, demoted, checked_in)
                       IS NOT (?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10)";
        let Seat { player, draw_offered_at, assisted, alert, demoted, has_checked_in } =
            &game.seats[color];
        let seated = "SELECT max(person) FROM seats WHERE game = ? AND color = ?";
        let person: Option<PersonId> = match player {
            Player::Person(person) => Some(self.register_in(game.place.guild, person)?),
            Player::Former => self.value(seated, params![game.id, color])?,
            _ => None,
        };
        let seat = params![game.id, color, person, player.level(), draw_offered_at];
        let marks = params![game.outcome().is_none(), assisted, alert, demoted, has_checked_in];
        self.run(sql, &*[seat, marks].concat())
    }

    fn save_moves(&self, stored: usize, game: &Game) -> Result<()> {
        if game.line.len() < stored {
            let sql = "DELETE FROM moves WHERE game = ? AND ply > ?";
            self.run(sql, params![game.id, game.line.len() as i64])?;
        }
        let sql = "INSERT INTO moves (game, ply, notation, step, played_at, clock_left)
                   VALUES (?, ?, ?, ?, ?, ?)";
        let moves = game.line.moves().iter().zip(&game.stamps);
        for (ply, (mv, stamp)) in (1_i64..).zip(moves).skip(stored) {
            let clock_left = stamp.clock_left.map(|left| Time(0) + left);
            self.run(sql, params![game.id, ply, mv, stamp.version, stamp.at, clock_left])?;
        }
        Ok(())
    }
}

pub(super) fn start(row: &Row<'_>) -> rusqlite::Result<Position> {
    let variant = row.get("variant")?;
    match row.get_ref("start")?.as_str_or_null()? {
        Some(text) => Ok(Position::parse(variant, text).map_err(FromSqlError::other)?),
        None => Ok(Position::start(variant)),
    }
}

fn status(row: &Row<'_>) -> rusqlite::Result<Status> {
    Ok(match row.get_ref("status")?.as_str()? {
        "challenge" => Status::Challenge,
        "live" => Status::Live,
        _ => Status::Over(Outcome { winner: row.get("winner")?, reason: row.get("reason")? }),
    })
}

fn series(row: &Row<'_>) -> rusqlite::Result<Option<Series>> {
    let Some(previous) = row.get("rematch_of")? else { return Ok(None) };
    let half_points = ByColor::new(row.get("white_half_points")?, row.get("black_half_points")?);
    Ok(Some(Series { previous, half_points }))
}

fn event(row: &Row<'_>) -> rusqlite::Result<Option<Event>> {
    let Some(tournament) = row.get("tournament")? else { return Ok(None) };
    Ok(Some(Event { tournament, name: row.get("event")?, round: row.get("round")? }))
}

fn offer(row: &Row<'_>) -> rusqlite::Result<Option<Offer>> {
    let Some(kind) = row.get("offer_kind")? else { return Ok(None) };
    Ok(Some(Offer {
        kind,
        by: row.get("offer_by")?,
        revision: row.get("offer_revision")?,
        made_at: row.get("offer_made_at")?,
    }))
}

fn notice(row: &Row<'_>) -> rusqlite::Result<Option<Notice>> {
    let Some(kind) = row.get("notice_kind")? else { return Ok(None) };
    Ok(Some(Notice { kind, revision: row.get("notice_revision")? }))
}
