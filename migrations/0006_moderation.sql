-- A server without a row has the defaults.
CREATE TABLE servers (
    guild INTEGER PRIMARY KEY,
    threads INTEGER NOT NULL,
    allows_rated INTEGER NOT NULL
) STRICT;

CREATE TABLE bans (
    user INTEGER NOT NULL,
    guild INTEGER NOT NULL,
    PRIMARY KEY (user, guild)
) STRICT, WITHOUT ROWID;

CREATE INDEX games_by_server ON games (guild, status) WHERE guild IS NOT NULL;

ALTER TABLE posts ADD COLUMN can_open_thread INTEGER NOT NULL DEFAULT 0;
