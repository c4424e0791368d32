CREATE TABLE tournaments (
    -- AUTOINCREMENT, so that an old button never meets a reused number.
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    locale TEXT NOT NULL,
    name TEXT NOT NULL,
    format TEXT NOT NULL,
    clock TEXT,
    rated INTEGER NOT NULL,
    rounds INTEGER,
    minutes INTEGER,
    starts_at INTEGER,
    stage TEXT NOT NULL CHECK (stage IN ('sign-up', 'running', 'closing', 'over')),
    ending TEXT,
    -- How many seeds there are. One without a row in `entrants` is a former player's.
    seeds INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    -- Unlike a game's, both are times of the calendar.
    wake_at INTEGER,
    paint_at INTEGER
) STRICT;
CREATE INDEX tournaments_by_server ON tournaments (guild);
CREATE INDEX tournaments_to_wake ON tournaments (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX tournaments_to_paint ON tournaments (paint_at) WHERE paint_at IS NOT NULL;

CREATE TABLE entrants (
    tournament INTEGER NOT NULL REFERENCES tournaments,
    seed INTEGER NOT NULL,
    user INTEGER NOT NULL,
    name TEXT NOT NULL,
    rating INTEGER NOT NULL,
    presence TEXT NOT NULL,
    late INTEGER NOT NULL,
    -- The final place, so that statistics read no pairings.
    rank INTEGER,
    PRIMARY KEY (tournament, seed)
) STRICT, WITHOUT ROWID;
CREATE INDEX entrants_by_user ON entrants (user);

CREATE TABLE pairings (
    tournament INTEGER NOT NULL REFERENCES tournaments,
    number INTEGER NOT NULL,
    round INTEGER NOT NULL,
    -- Seeds. A bye has no black.
    white INTEGER NOT NULL,
    black INTEGER,
    game INTEGER,
    winner TEXT,
    reason TEXT,
    ended_at INTEGER,
    PRIMARY KEY (tournament, number)
) STRICT, WITHOUT ROWID;

-- A tournament's card and podium, with the columns of `posts`.
CREATE TABLE tournament_posts (
    tournament INTEGER NOT NULL REFERENCES tournaments,
    role TEXT NOT NULL,
    subject INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    message INTEGER,
    locale TEXT,
    token TEXT,
    token_expires_at INTEGER,
    token_is_original INTEGER,
    can_see INTEGER NOT NULL,
    can_send INTEGER NOT NULL,
    can_attach INTEGER NOT NULL,
    channel_gone INTEGER NOT NULL,
    shown INTEGER NOT NULL,
    failures INTEGER NOT NULL,
    can_open_thread INTEGER NOT NULL,
    PRIMARY KEY (tournament, role)
) STRICT, WITHOUT ROWID;

ALTER TABLE games ADD COLUMN tournament INTEGER;
ALTER TABLE games ADD COLUMN round INTEGER;

-- The seasons that have ended, numbered from 1. A server is in the one after its last.
CREATE TABLE seasons (
    guild INTEGER NOT NULL,
    season INTEGER NOT NULL,
    ended_at INTEGER NOT NULL,
    PRIMARY KEY (guild, season)
) STRICT, WITHOUT ROWID;
ALTER TABLE rating_changes ADD COLUMN season INTEGER NOT NULL DEFAULT 1;

CREATE TABLE ratings_by_season (
    guild INTEGER NOT NULL,
    season INTEGER NOT NULL,
    user INTEGER NOT NULL,
    name TEXT NOT NULL,
    games INTEGER NOT NULL,
    rating REAL NOT NULL,
    deviation REAL NOT NULL,
    volatility REAL NOT NULL,
    rated_at INTEGER NOT NULL,
    PRIMARY KEY (guild, season, user)
) STRICT, WITHOUT ROWID;
INSERT INTO ratings_by_season
SELECT guild, 1, user, name, games, rating, deviation, volatility, rated_at FROM ratings;
DROP TABLE ratings;
ALTER TABLE ratings_by_season RENAME TO ratings;
CREATE INDEX ratings_by_user ON ratings (user);

-- The one channel for public posts.
ALTER TABLE servers ADD COLUMN only_channel INTEGER;
-- Where the daily puzzle goes and in which language, and the last day since 1970 that had its own.
ALTER TABLE servers ADD COLUMN puzzle_channel INTEGER;
ALTER TABLE servers ADD COLUMN puzzle_locale TEXT;
ALTER TABLE servers ADD COLUMN puzzle_day INTEGER NOT NULL DEFAULT 0;
CREATE INDEX servers_by_puzzle_day ON servers (puzzle_day) WHERE puzzle_channel IS NOT NULL;

-- As the member was called when they were banned.
ALTER TABLE bans ADD COLUMN name TEXT;
CREATE INDEX bans_by_server ON bans (guild);
