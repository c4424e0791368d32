-- Whatever names a person moves to four small tables, which an erasure writes afresh. They have no
-- foreign keys, so that SQLite can empty them at once. Every other table holds `people.id`.

-- An erasure that the last version had begun is completed first. The person may be playing again.
INSERT INTO erasures (game, erased_at)
SELECT game, 0 FROM seats WHERE user IN unfinished_erasures AND NOT open;
INSERT INTO erasures (erased_at) SELECT 0 FROM unfinished_erasures;
UPDATE seats SET user = NULL, former = 1 WHERE user IN unfinished_erasures AND NOT open;
DELETE FROM posts WHERE game IN (SELECT game FROM erasures)
    AND (role IN ('notice', 'begun') OR role = 'copy' AND subject IN unfinished_erasures
         OR (SELECT guild IS NULL FROM games WHERE id = posts.game));
UPDATE games SET channel = 0 WHERE id IN (SELECT game FROM erasures) AND guild IS NULL;
DELETE FROM rating_changes WHERE user IN unfinished_erasures;
DELETE FROM ratings WHERE user IN unfinished_erasures;
DELETE FROM entrants WHERE user IN unfinished_erasures;
DELETE FROM footings WHERE user IN unfinished_erasures;
DELETE FROM preferences WHERE user IN unfinished_erasures;
DELETE FROM puzzle_attempts WHERE user IN unfinished_erasures;
DROP TABLE unfinished_erasures;

-- People who were erased, and of whom the file's bytes may still hold traces.
ALTER TABLE erasures RENAME TO old_erasures;
CREATE TABLE erasures (
    id INTEGER PRIMARY KEY,
    person INTEGER NOT NULL,
    erased_at INTEGER NOT NULL
) STRICT;
INSERT INTO erasures (person, erased_at) SELECT -1, 0 FROM old_erasures LIMIT 1;
DROP TABLE old_erasures;

CREATE TABLE people (
    -- AUTOINCREMENT, so that nobody inherits the games of someone who was erased.
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    discord_id INTEGER NOT NULL UNIQUE,
    -- The account's name. Empty until it is known.
    username TEXT NOT NULL DEFAULT ''
) STRICT;
INSERT INTO people (discord_id)
SELECT user FROM seats WHERE user IS NOT NULL
UNION SELECT user FROM rating_changes UNION SELECT user FROM ratings
UNION SELECT user FROM entrants UNION SELECT user FROM bans UNION SELECT user FROM footings
UNION SELECT user FROM preferences UNION SELECT user FROM puzzle_attempts
UNION SELECT user FROM imports;

-- What a person is called in a server. Server 0 stands for everywhere else.
CREATE TABLE names (
    person INTEGER NOT NULL,
    server INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (person, server)
) STRICT, WITHOUT ROWID;
-- The first name found stays. Leaderboards followed changes of name, so theirs are the newest.
INSERT OR IGNORE INTO names
SELECT id, guild, name FROM ratings JOIN people ON discord_id = user;
INSERT OR IGNORE INTO names
SELECT people.id, ifnull(guild, 0), name
FROM seats CROSS JOIN games ON games.id = game CROSS JOIN people ON discord_id = user
ORDER BY game DESC;
INSERT OR IGNORE INTO names
SELECT people.id, guild, entrants.name
FROM entrants JOIN tournaments ON tournaments.id = tournament JOIN people ON discord_id = user
ORDER BY tournament DESC;
INSERT OR IGNORE INTO names
SELECT id, guild, name FROM bans JOIN people ON discord_id = user WHERE name IS NOT NULL;

-- A seat whose person has no row in `people` is a former player's.
DROP INDEX seats_by_user;
ALTER TABLE seats RENAME COLUMN user TO person;
UPDATE seats SET name = NULL, person = iif(former, 0, (SELECT id FROM people WHERE discord_id = person));
ALTER TABLE seats DROP COLUMN name;
ALTER TABLE seats DROP COLUMN former;
CREATE INDEX seats_by_person ON seats (person, open, game) WHERE person IS NOT NULL;

DROP INDEX rating_changes_by_user;
ALTER TABLE rating_changes RENAME COLUMN user TO person;
UPDATE rating_changes SET person = (SELECT people.id FROM people WHERE discord_id = person);
CREATE INDEX rating_changes_by_person ON rating_changes (person, guild);

DROP INDEX ratings_by_user;
ALTER TABLE ratings RENAME COLUMN user TO person;
ALTER TABLE ratings DROP COLUMN name;
UPDATE ratings SET person = (SELECT id FROM people WHERE discord_id = person);
CREATE INDEX ratings_by_person ON ratings (person);

DROP INDEX entrants_by_user;
ALTER TABLE entrants RENAME COLUMN user TO person;
ALTER TABLE entrants DROP COLUMN name;
UPDATE entrants SET person = (SELECT id FROM people WHERE discord_id = person);
CREATE INDEX entrants_by_person ON entrants (person);

DROP INDEX footings_by_user;
ALTER TABLE footings RENAME TO adaptive_ratings;
ALTER TABLE adaptive_ratings RENAME COLUMN user TO person;
UPDATE adaptive_ratings SET person = (SELECT people.id FROM people WHERE discord_id = person);
CREATE INDEX adaptive_ratings_by_person ON adaptive_ratings (person);

ALTER TABLE bans RENAME COLUMN user TO person;
ALTER TABLE bans DROP COLUMN name;
UPDATE bans SET person = (SELECT id FROM people WHERE discord_id = person);

ALTER TABLE preferences RENAME COLUMN user TO person;
UPDATE preferences SET person = (SELECT id FROM people WHERE discord_id = person);

ALTER TABLE puzzle_attempts RENAME COLUMN user TO person;
UPDATE puzzle_attempts SET person = (SELECT people.id FROM people WHERE discord_id = person);

DELETE FROM posts WHERE role = 'copy' AND subject NOT IN (SELECT discord_id FROM people);
UPDATE posts SET subject = (SELECT id FROM people WHERE discord_id = subject) WHERE role = 'copy';

-- Discord tells whose DM a channel is, so its id is as good as a person's. In place of it, a game or
-- a post holds minus the id of a row here, which goes when either player of that game is erased.
CREATE TABLE private_channels (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    discord_id INTEGER NOT NULL,
    -- The lower and the higher `people.id` in the seats, with 0 for a seat that has none.
    low_person INTEGER NOT NULL,
    high_person INTEGER NOT NULL,
    UNIQUE (discord_id, low_person, high_person)
) STRICT;
CREATE VIEW players_of_games AS
SELECT game, min(ifnull(person, 0)) AS low_person, max(ifnull(person, 0)) AS high_person
FROM seats GROUP BY game;
CREATE TABLE channels_to_hide AS
SELECT game, channel, low_person, high_person
FROM (SELECT id AS game, channel FROM games WHERE guild IS NULL
      UNION
      SELECT game, posts.channel FROM posts CROSS JOIN games ON id = posts.game
      WHERE guild IS NULL OR posts.channel NOT IN (
          SELECT games.channel UNION ALL
          SELECT board.channel FROM posts AS board WHERE board.game = games.id AND board.role = 'board'))
JOIN players_of_games USING (game) WHERE channel != 0;
DROP VIEW players_of_games;
INSERT INTO private_channels (discord_id, low_person, high_person)
SELECT DISTINCT channel, low_person, high_person FROM channels_to_hide;
UPDATE games SET channel = -private.id
FROM channels_to_hide AS hidden JOIN private_channels AS private USING (low_person, high_person)
WHERE discord_id = hidden.channel AND games.id = hidden.game AND games.channel = hidden.channel;
UPDATE posts SET channel = -private.id
FROM channels_to_hide AS hidden JOIN private_channels AS private USING (low_person, high_person)
WHERE discord_id = hidden.channel AND posts.game = hidden.game AND posts.channel = hidden.channel;
DROP TABLE channels_to_hide;

-- An import has no row in `games`, and only takes its number from that table's counter. The program
-- fills the two new tables from the text in `import_records`, and then drops that table.
CREATE TABLE import_records AS
SELECT game, people.id AS person, locale, created_at, record
FROM imports JOIN games ON games.id = game JOIN people ON discord_id = user;
DROP TABLE imports;
CREATE TABLE imports (
    game INTEGER PRIMARY KEY,
    person INTEGER NOT NULL,
    locale TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    variant TEXT NOT NULL,
    -- Null for the empty board.
    start TEXT,
    -- With spaces between them.
    moves TEXT NOT NULL,
    score TEXT NOT NULL
) STRICT;
CREATE INDEX imports_by_person ON imports (person, game);
-- A JSON list of names and values.
CREATE TABLE import_tags (game INTEGER PRIMARY KEY, tags TEXT NOT NULL) STRICT;
INSERT INTO sqlite_sequence SELECT 'games', 0
WHERE 'games' NOT IN (SELECT name FROM sqlite_sequence);

-- A review may be of a game or of an import.
ALTER TABLE reviews RENAME TO old_reviews;
CREATE TABLE reviews (game INTEGER PRIMARY KEY, findings TEXT NOT NULL) STRICT;
INSERT INTO reviews SELECT * FROM old_reviews;
DROP TABLE old_reviews;
DELETE FROM posts WHERE game IN (SELECT game FROM import_records);
DELETE FROM games WHERE id IN (SELECT game FROM import_records);

ALTER TABLE sealed_bans RENAME TO hashed_bans;
ALTER TABLE hashed_bans RENAME COLUMN seal TO hash;
DROP INDEX throttles_by_seal;
ALTER TABLE throttles RENAME COLUMN seal TO hash;
CREATE INDEX throttles_by_hash ON throttles (hash, expires_at);
ALTER TABLE host RENAME COLUMN seal_key TO hash_key;

-- The pages of the other tables still hold copies of what has moved. A new file has none.
ALTER TABLE host DROP COLUMN unclean_from;
UPDATE host SET needs_vacuum = 1
WHERE EXISTS (SELECT 1 FROM people) OR EXISTS (SELECT 1 FROM games) OR EXISTS (SELECT 1 FROM erasures);
