-- `games.variant` has been there from the start. Its default, 'nine', is read as 'standard'.

ALTER TABLE tournaments ADD COLUMN variant TEXT NOT NULL DEFAULT 'standard';

ALTER TABLE rating_changes ADD COLUMN variant TEXT NOT NULL DEFAULT 'standard';
CREATE TABLE ratings_by_variant (
    guild INTEGER NOT NULL,
    season INTEGER NOT NULL,
    variant TEXT NOT NULL,
    user INTEGER NOT NULL,
    name TEXT NOT NULL,
    games INTEGER NOT NULL,
    rating REAL NOT NULL,
    deviation REAL NOT NULL,
    volatility REAL NOT NULL,
    rated_at INTEGER NOT NULL,
    PRIMARY KEY (guild, season, variant, user)
) STRICT, WITHOUT ROWID;
INSERT INTO ratings_by_variant
SELECT guild, season, 'standard', user, name, games, rating, deviation, volatility, rated_at FROM ratings;
DROP TABLE ratings;
ALTER TABLE ratings_by_variant RENAME TO ratings;
CREATE INDEX ratings_by_user ON ratings (user);
