-- The seat of someone who asked to be forgotten.
ALTER TABLE seats ADD COLUMN former INTEGER NOT NULL DEFAULT 0;

-- Erasures whose traces may still be in the file: a row for each, and one for each of its games.
CREATE TABLE erasures (
    id INTEGER PRIMARY KEY,
    game INTEGER,
    erased_at INTEGER NOT NULL,
    -- The tables are clean, and only the write-ahead log remains.
    rewritten INTEGER NOT NULL DEFAULT 0
) STRICT;

-- Earlier versions wrote without secure_delete, so their deleted rows can lie in any page.
ALTER TABLE host ADD COLUMN needs_vacuum INTEGER NOT NULL DEFAULT 0;
UPDATE host SET needs_vacuum = EXISTS (SELECT 1 FROM games);

-- The bans of people who were forgotten, under a keyed hash of server and person.
CREATE TABLE sealed_bans (
    guild INTEGER NOT NULL,
    seal BLOB NOT NULL,
    PRIMARY KEY (guild, seal)
) STRICT, WITHOUT ROWID;
ALTER TABLE host ADD COLUMN seal_key BLOB;
UPDATE host SET seal_key = randomblob(32);
