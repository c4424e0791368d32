-- The server whose ratings a game counts for. Unlike `guild`, it stays if the game moves.
ALTER TABLE games ADD COLUMN rated_in INTEGER;

-- What a game did to one player's rating. Ids follow the order in which games were rated.
CREATE TABLE rating_changes (
    id INTEGER PRIMARY KEY,
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    color TEXT NOT NULL,
    guild INTEGER NOT NULL,
    user INTEGER NOT NULL,
    rated_at INTEGER NOT NULL,
    -- Enough to rate the game again if an earlier one is voided, even with the opponent forgotten.
    winner TEXT,
    opponent_rating REAL NOT NULL,
    opponent_deviation REAL NOT NULL,
    rating_before REAL NOT NULL,
    rating REAL NOT NULL,
    deviation REAL NOT NULL,
    volatility REAL NOT NULL,
    UNIQUE (game, color)
) STRICT;
CREATE INDEX rating_changes_by_user ON rating_changes (user, guild);

-- Each player's newest change, so that a leaderboard reads no history.
CREATE TABLE ratings (
    guild INTEGER NOT NULL,
    user INTEGER NOT NULL,
    name TEXT NOT NULL,
    games INTEGER NOT NULL,
    rating REAL NOT NULL,
    deviation REAL NOT NULL,
    volatility REAL NOT NULL,
    rated_at INTEGER NOT NULL,
    PRIMARY KEY (guild, user)
) STRICT, WITHOUT ROWID;
