-- A game from elsewhere. Its row in `games` only gives it a number: with no seats, server or channel,
-- no list, rating or admin finds it.
CREATE TABLE imports (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    user INTEGER NOT NULL,
    -- In our form. Its tags name people.
    record TEXT NOT NULL
) STRICT;
CREATE INDEX imports_by_user ON imports (user, game);
